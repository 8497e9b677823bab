// The screens for someone who is not inside the table.

import { codeForm } from "../home/code.js";
import { marquee } from "../home/marquee.js";
import { html } from "../kit/dom.js";
import { SERVERLESS } from "../kit/site.js";
import { say, tell } from "../kit/words.js";

/** @param {...import("../kit/dom.js").Child} content Shown under the game's name. */
export const narrowPage = (...content) => html("div", { class: "page narrow" }, marquee(), ...content);

/**
 * @param {import("./view.js").Text} why
 * @param {{about?: string, ways?: Record<string, () => unknown>}} [offer] Keys of words, each button's with its action.
 */
export function notice(why, { about, ways = {} } = {}) {
  const buttons = Object.entries(ways).map(([key, onclick], i) =>
    html("button", { class: `button ${i ? "" : "gold"}`, onclick }, say(key)),
  );
  return narrowPage(
    html(
      "section",
      { class: "panel stack" },
      html("p", { class: "lead centred", role: "alert" }, tell(why)),
      about && html("p", { class: "note centred" }, say(about)),
      /^error\.no_(table|such_party)$/.test(why.key) && !SERVERLESS && codeForm(),
      buttons,
    ),
    html("a", { class: "button", href: "../" }, say("menu.home")),
  );
}

/**
 * @param {import("./view.js").View} _view
 * @param {import("./stage.js").Table} table
 * @returns {import("./view.js").Screen}
 */
export const awaitingApproval = (_view, { send }) => ({
  element: narrowPage(
    html(
      "section",
      { class: "panel stack" },
      html("p", { class: "lead centred", role: "status" }, say("join.asking")),
      html("p", { class: "note centred" }, say("join.asking.about")),
    ),
    html("button", { class: "button", onclick: () => send({ do: "leave" }) }, say("menu.leave")),
  ),
  update() {},
});
