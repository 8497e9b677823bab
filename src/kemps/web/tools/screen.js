// The frame of a tool's screens, and the parts that they share.

import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { closeDialogs } from "../kit/dialog.js";
import { fill, html } from "../kit/dom.js";
import { languageMenu } from "../kit/language.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";

/** @typedef {import("../kit/dom.js").Child} Child */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * @param {string} name The screen's class. @param {string} title @param {...(Child | Child[])} content
 */
export function showScreen(name, title, ...content) {
  const first = main.childElementCount === 0;
  closeDialogs();
  document.title = title;
  main.className = `page ${name}`;
  fill(main, ...content);
  scrollTo(0, 0);
  if (!first) main.querySelector("h1")?.focus();
}

export const rulesLink = () =>
  html(
    "a",
    {
      class: "icon-button to-rules",
      href: address("rules/"),
      "aria-label": say("tools.rules"),
      title: say("tools.rules"),
    },
    html("span", { "aria-hidden": true }, "?"),
  );

/**
 * @param {string} title
 * @param {{back?: string, end?: Child[]}} [options] Unless given: Home; the rules and the language menu.
 */
export const topBar = (title, { back, end = [rulesLink(), languageMenu()] } = {}) =>
  html(
    "header",
    { class: "top" },
    html(
      "a",
      {
        class: "icon-button",
        href: back ?? address(""),
        "aria-label": say(back ? "tools.back" : "menu.home"),
      },
      icon("back"),
    ),
    html("h1", { tabindex: -1 }, title),
    end,
  );

/** @param {string} [problem] */
export const warning = (problem) => html("p", { class: "warning", role: "alert" }, problem);

/** @param {(string | null)[]} poses A row of the cast, to head a screen. */
export const cast = (poses) =>
  html(
    "div",
    { class: "cast" },
    poses.map((pose, seat) => portrait([0, 2, 3, 1][seat], seat % 2, pose)),
  );

/**
 * @param {string} style @param {Child | Child[]} label @param {() => void} onclick
 * @param {import("../kit/dom.js").Props} [props]
 */
export const button = (style, label, onclick, props = {}) =>
  html("button", { class: `button ${style}`, type: "button", onclick, ...props }, label);
