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
 * @param {string | Promise<string>} [fragment]
 */
export function linkPanel(place, beside, fragment = "") {
  const element = html("div", { class: "invitation stack" });
  /** @param {import("../kit/dom.js").Child} code @param {HTMLElement} below */
  const draw = (code, below) =>
    fill(element, html("div", { class: "row" }, html("div", {}, beside), code), below);
  Promise.resolve(fragment).then(async (known) => {
    const { url, qr, why } = await askInvitation(place, known);
    if (url) return draw(qrCode(qr), shareRow(url, say("invite.link")));
    element.style.minHeight = `${element.offsetHeight}px`;
    draw(null, html("p", { class: "note" }, why ? tell(why) : say("invite.no_address")));
  });
  // Unseen, these keep the room, so that nothing moves under a thumb when the answer comes.
  const [code, below] = [qrCode([]), shareRow("", "")];
  code.style.visibility = below.style.visibility = "hidden";
  return draw(code, below);
}

/** @param {string} code */
export const invitation = (code, folder = "t", label = say("invite.code")) =>
  linkPanel(`${folder}/${code}`, [
    html("p", { class: "note" }, label),
    html("p", { class: "table-code" }, code),
  ]);
