// A link that moves this player to another device.

import { openDialog } from "../kit/dialog.js";
import { fill, html } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { outliveScreens } from "./dialogs.js";
import { linkPanel } from "./invitation.js";
import { newToken } from "./tab.js";

/** As in kemps.table.pace. */
const OFFER_MS = 5 * 60_000;

/** @param {{code: string, send: (command: import("./protocol.js").HandOver) => number}} table Or a party. */
export function moveDevice({ code, send }, folder = "t", about = say("menu.move.about")) {
  const body = html("div", { class: "stack" });
  let timer = 0;

  /** @param {string} why */
  const offerAnother = (why) =>
    fill(
      body,
      html("p", { role: "alert" }, say(why)),
      html("button", { class: "button gold", onclick: makeLink }, say("menu.move.again")),
    );

  function makeLink() {
    const token = newToken();
    if (!send({ do: "hand_over", token })) return offerAnother("connection.down");
    fill(body, linkPanel(`${folder}/${code}`, [html("p", {}, about)], `#seat=${token}`));
    timer = setTimeout(() => offerAnother("menu.move.lapsed"), OFFER_MS);
  }

  makeLink();
  outliveScreens(openDialog(say("menu.move"), body)).addEventListener("close", () => clearTimeout(timer));
}
