// Choosing among the tables and card backs that have been won.

import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { backSample, chooseLooks, chosenLooks, tableSample } from "./looks.js";

/** @typedef {import("./ladder.js").Step} Step */

/** @param {"table" | "back"} kind @param {Step[]} steps @param {(id?: string) => HTMLElement} sample */
function options(kind, steps, sample) {
  /** @param {Step} [step] With none, the usual look. */
  function option(step) {
    const owned = !step || step.wins > 0;
    return html(
      "label",
      {},
      html("input", {
        type: "radio",
        name: kind,
        checked: chosenLooks()[kind] === step?.id,
        disabled: !owned,
        "data-key": `${kind} ${step?.id}`,
        onchange: () => chooseLooks({ [kind]: step?.id }),
      }),
      owned ? sample(step?.id) : html("span", { class: "not-won", "aria-hidden": true }, step.step),
      html("span", {}, say(step ? `rival.${step.id}.look` : "rivals.usual")),
    );
  }
  return html(
    "fieldset",
    { class: `looks ${kind}s` },
    html("legend", {}, say(`rivals.${kind}`)),
    html("div", {}, option(), steps.map(option)),
  );
}

/** @param {Step[]} steps */
export const collection = (steps) => [
  html("h2", {}, say("rivals.collection")),
  html("p", { class: "note" }, say("rivals.collection_about")),
  options("table", steps, tableSample),
  options("back", steps, backSample),
];
