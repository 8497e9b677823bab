import { stillCard } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { lettering } from "../art/lettering.js";
import { portrait } from "../art/portrait.js";
import { openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { address, loadStyle } from "../kit/site.js";
import { loadWords, say } from "../kit/words.js";
import { lessonLink } from "./lesson-offer.js";

/** @param {string} cards */
const spread = (cards) => html("div", { class: "spread" }, cards.split(" ").map(stillCard));

/** @param {string} colour @param {string} words */
const call = (colour, words) => html("span", { class: `button ${colour}` }, lettering(words));

/** @type {Record<string, () => Element[]>} */
const PICTURES = {
  swap: () => [spread("KD"), icon("shuffle"), spread("7D")],
  collect: () => [spread("7S 7H 7C 7D")],
  signal: () => [portrait(2, 0, "ear")],
  kemps: () => [call("gold", "Kemps!")],
  cut: () => [portrait(1, 1, "wink"), call("red", "Cut!")],
};

export async function showHowToPlay() {
  await Promise.all([loadStyle("home/how-to-play.css"), loadWords("how")]);
  // A second tap may have come while it loaded.
  if (document.querySelector("dialog[open] .how")) return;
  const steps = Object.entries(PICTURES).map(([step, draw]) =>
    html(
      "li",
      {},
      html("div", { class: "picture", "aria-hidden": true }, draw()),
      html("div", {}, html("h3", {}, say(`how.${step}.title`)), html("p", {}, say(`how.${step}`))),
    ),
  );
  const tips = ["watch", "natural", "change", "block"].map((tip) => html("li", {}, say(`how.tip.${tip}`)));
  openDialog(
    say("how.title"),
    html("p", {}, say("how.lead")),
    lessonLink("button violet", say("learn.try")),
    // In a tab of its own, because this also opens at a table, which must keep its seat.
    html("a", { class: "button", href: address("rules/"), target: "_blank" }, say("tools.rules")),
    html("ol", { class: "how" }, steps),
    html("h3", {}, say("how.tips")),
    html("ul", { class: "tips" }, tips),
  );
}
