// A link that moves this player to another device.

import { openDialog } from "../kit/dialog.js";
import { fill, html } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { outliveScreens } from "./dialogs.js";
import { linkPanel } from "./invitation.js";
import { newToken } from "./tab.js";

/** @typedef {import("./connection.js").Answered} Answered */

/** As in kemps.table.pace. */
const OFFER_MS = 5 * 60_000;

/**
 * A link with a new token in it. It is shown only once the server has saved that token.
 * @param {string} place @param {string} about
 * @param {(token: string, answered: Answered) => unknown} offer @param {() => void} failed
 */
export function seatLink(place, about, offer, failed) {
  const token = newToken();
  const saved = new Promise((answered) => offer(token, answered));
  const fragment = new Promise((show) => saved.then((yes) => (yes ? show(`#seat=${token}`) : failed())));
  return linkPanel(place, [html("p", {}, about)], fragment);
}

/** @param {{code: string, send: (command: import("./protocol.js").HandOver, answered: Answered) => number}} table Or a party. */
export function moveDevice({ code, send }, folder = "t", about = say("menu.move.about")) {
  const body = html("div", { class: "stack" });
  let timer = 0;

  /** @param {string} why */
  function offerAnother(why) {
    clearTimeout(timer);
    fill(
      body,
      html("p", { role: "alert" }, say(why)),
      html("button", { class: "button gold", onclick: makeLink }, say("menu.move.again")),
    );
  }

  function makeLink() {
    const link = seatLink(
      `${folder}/${code}`,
      about,
      (token, answered) => send({ do: "hand_over", token }, answered),
      () => offerAnother("menu.move.failed"),
    );
    fill(body, link);
    timer = setTimeout(() => offerAnother("menu.move.lapsed"), OFFER_MS);
  }

  makeLink();
  outliveScreens(openDialog(say("menu.move"), body)).addEventListener("close", () => clearTimeout(timer));
}
