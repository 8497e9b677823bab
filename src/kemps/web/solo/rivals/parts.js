// What is shown of a pair, on the ladder and at the table.

import { moodPortrait } from "../../art/moods.js";
import { portrait } from "../../art/portrait.js";
import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { LOSSES_TO_TELL } from "./ladder.js";
import { backSample, tableSample } from "./looks.js";

/** @typedef {import("./ladder.js").Step} Step */

const PAIRS_TEAM = 1;

/** @param {Step} step */
export const titleOf = (step) => say(`rival.${step.id}.title`);

/** @param {Step} step @param {import("../../art/moods.js").Mood} [mood] */
export const pairPortraits = (step, mood) =>
  html(
    "span",
    { class: "rival-pair" },
    step.characters.map((who) => (mood ? moodPortrait(who, PAIRS_TEAM, mood) : portrait(who, PAIRS_TEAM))),
  );

/** @param {Step} step */
export const introduction = (step) => html("p", { class: "rival-intro" }, say(`rival.${step.id}.intro`));

/**
 * The pair's portraits beside their title.
 * @param {Step} step @param {string} above @param {"h2" | "h3"} [heading]
 */
export const pairHeader = (step, above, heading = "h2") =>
  html(
    "div",
    { class: "rival-header" },
    pairPortraits(step),
    html("div", {}, html("p", { class: "note" }, above), html(heading, {}, titleOf(step))),
  );

/** @param {Node} picture @param {string} title @param {string} words */
const fact = (picture, title, words) =>
  html("div", { class: "rival-fact" }, picture, html("p", {}, html("b", {}, title), " ", words));

/** @param {Step} step How the match differs from the classic game. */
export const variant = (step) =>
  html(
    "p",
    { class: "rival-variant" },
    html("b", {}, say(`rival.${step.id}.variant`)),
    " ",
    say(`rival.${step.id}.rules`),
  );

/** @param {Step} step The habit, or else how to be told it. */
export function habit(step) {
  if (step.told) {
    const caught = portrait(step.characters[0], PAIRS_TEAM, step.habitGesture);
    return fact(caught, say("rivals.habit"), say(`rival.${step.id}.habit`));
  }
  const unknown = html("span", { class: "rival-unknown", "aria-hidden": true }, "?");
  const count = LOSSES_TO_TELL - step.losses;
  return fact(unknown, say("rivals.habit_hidden"), say("rivals.habit_when", { count }));
}

/** @param {Step} step @param {string} title */
export const prize = (step, title) =>
  fact(
    tableSample(step.id, backSample(step.id)),
    title,
    say("rivals.prize", { look: say(`rival.${step.id}.look`) }),
  );
