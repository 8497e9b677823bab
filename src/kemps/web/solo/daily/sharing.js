// The result as a few lines for friends. They tell how each guess went, and name no gesture.

import { icon } from "../../art/icons.js";
import { html } from "../../kit/dom.js";
import { copyFrom, openShareSheet } from "../../kit/share.js";
import { address } from "../../kit/site.js";
import { toast } from "../../kit/toast.js";
import { say } from "../../kit/words.js";
import { isPractice, PRACTICE } from "./puzzle.js";
import { puzzleNumber } from "./today.js";

export const SQUARES = { right: "🟩", possible: "🟨", ruled_out: "🟥" };

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./attempt.js").Result} Result */

/** @param {Puzzle} puzzle @param {Result} result @param {number} hand */
export function judge({ answer }, { guesses, solved }, hand) {
  if (solved && hand === guesses.length - 1) return "right";
  return answer.left[hand].includes(guesses[hand]) ? "possible" : "ruled_out";
}

/** @param {string} name */
export const titleOf = (name) =>
  isPractice(name) ? say("daily.practice") : say("daily.numbered", { number: puzzleNumber(name) });

/** @param {Puzzle} puzzle @param {Result} result */
function lines(puzzle, result) {
  const { name, hands } = puzzle;
  const score = `${result.solved ? result.guesses.length : "X"}/${hands.length}`;
  return [
    `Kemps · ${titleOf(name)} · ${score}`,
    ...result.guesses.map((_, hand) => "🃏".repeat(hand + 1) + SQUARES[judge(puzzle, result, hand)]),
    address(isPractice(name) ? `daily/?practice=${name.slice(PRACTICE.length)}` : "daily/"),
  ];
}

/** @param {Puzzle} puzzle @param {Result} result */
export function sharing(puzzle, result) {
  const all = lines(puzzle, result);
  const text = all.join("\n");
  const field = html(
    "textarea",
    {
      class: "daily-lines",
      readonly: true,
      rows: all.length,
      wrap: "off",
      "aria-label": say("daily.result"),
    },
    text,
  );
  const canSend = "share" in navigator;
  /** @param {Event & {currentTarget: HTMLElement}} event */
  function copy({ currentTarget: button }) {
    if (!copyFrom(field)) return toast(say("daily.copy_by_hand"));
    field.setSelectionRange(0, 0);
    button.focus();
    toast(say("daily.copied"));
  }
  return [
    field,
    html(
      "div",
      { class: canSend ? "pair" : "stack" },
      html("button", { class: canSend ? "button" : "button gold", onclick: copy }, say("daily.copy")),
      canSend &&
        html(
          "button",
          { class: "button gold", onclick: () => openShareSheet({ text }) },
          icon("share"),
          say("daily.share"),
        ),
    ),
  ];
}
