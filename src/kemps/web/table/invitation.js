// A link and QR code that lead to a table or a party from another device.

import { fill, html, svg } from "../kit/dom.js";
import { shareRow } from "../kit/share.js";
import { address, ask } from "../kit/site.js";
import { say, tell } from "../kit/words.js";

const QUIET_ZONE = 4;

/** @param {string[]} rows Of "0" and "1". */
export function qrCode(rows) {
  const dark = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: "img",
      "aria-label": say("invite.qr"),
    },
    svg("path", { d: dark.join(""), "shape-rendering": "crispEdges" }),
  );
}

/**
 * The server supplies the address, since the one in this browser may be `localhost`.
 * @param {string} place The path of its page.
 */
export const askInvitation = (place, fragment = "") =>
  ask(`${place}/invitation`, { method: "POST", body: JSON.stringify({ page: address(place + fragment) }) });

/**
 * @param {string} place
 * @param {import("../kit/dom.js").Child[]} beside What stands next to the QR code.
 * @param {string} [fragment]
 */
export function linkPanel(place, beside, fragment = "") {
  const element = html(
    "div",
    { class: "invitation stack" },
    html("div", { class: "row" }, html("div", {}, beside)),
  );
  askInvitation(place, fragment).then(({ url, qr, why }) =>
    fill(
      element,
      html("div", { class: "row" }, html("div", {}, beside), url && qrCode(qr)),
      url
        ? shareRow(url, say("invite.link"))
        : html("p", { class: "note" }, why ? tell(why) : say("invite.no_address")),
    ),
  );
  return element;
}

/** @param {string} code */
export const invitation = (code, folder = "t", label = say("invite.code")) =>
  linkPanel(`${folder}/${code}`, [
    html("p", { class: "note" }, label),
    html("p", { class: "table-code" }, code),
  ]);
