// A match's story, as the server tells it from the record.

import { cardName } from "../art/cards.js";
import { GESTURE_MS, GESTURES } from "../art/poses.js";
import { say } from "../kit/words.js";

/**
 * @typedef {object} Moment
 * @property {number} ms
 * @property {"swap" | "four" | "sweep" | "signal" | "noise" | "kemps" | "cut"} kind
 * @property {number} [seat]
 * @property {boolean} [four]
 * @property {string[]} [held]
 * @property {string[]} [middle]
 * @property {string} [give]
 * @property {string} [take]
 * @property {string} [gesture]
 * @property {string | import("../kit/words.js").Text} [words]
 * @property {boolean} [late]
 */

/**
 * @typedef {object} HandStory
 * @property {string[]} players
 * @property {number[]} characters
 * @property {number} dealer
 * @property {string[][]} held
 * @property {string[]} middle
 * @property {string[]} signals
 * @property {string[]} real_signals
 * @property {Moment[]} moments
 * @property {import("../kit/words.js").Text | null} verdict
 * @property {{ms: number, text: import("../kit/words.js").Text}[]} remarks
 * @property {number[]} scores
 */

/** @typedef {{id: number | null, name: string, spotted: number, missed: number, calls: number, right_calls: number, cuts: number, right_cuts: number, quickest_ms: number | null}} Tally */
/** @typedef {{rules: import("../kit/rules.js").Rules, hands: HandStory[], tallies: Tally[], winners: number[]}} Story */

/**
 * The table as it stood at a time.
 * @param {HandStory} hand
 * @param {number} ms
 */
export function tableAt(hand, ms) {
  const held = [...hand.held];
  /** @type {(Moment | null)[]} */
  const gestures = held.map(() => null);
  let { middle } = hand;
  /** @type {Moment[]} All that happened at the latest instant, such as a take and the four that it made. */
  let latest = [];
  for (const moment of hand.moments) {
    if (moment.ms > ms) break;
    const seat = moment.seat ?? 0;
    middle = moment.middle ?? middle;
    held[seat] = moment.held ?? held[seat];
    if (GESTURES.includes(moment.gesture ?? "")) gestures[seat] = ms < moment.ms + GESTURE_MS ? moment : null;
    if (moment.kind !== "noise") latest = [...latest.filter((other) => other.ms === moment.ms), moment];
  }
  return { held, middle, gestures, latest };
}

/** @param {HandStory} hand @param {Moment[]} moments Those of one instant. */
export function describe(hand, moments) {
  const go = moments[0]?.ms ? [] : [say("moment.go", { name: hand.players[hand.dealer] })];
  return [...go, ...moments.map((moment) => sentence(hand, moment))].join(" ");
}

/** @param {HandStory} hand @param {Moment} moment */
function sentence(hand, moment) {
  return say(`moment.${moment.late ? "late" : moment.words ? "call" : moment.kind}`, {
    name: hand.players[moment.seat ?? 0],
    take: moment.take ? cardName(moment.take) : "",
    give: moment.give ? cardName(moment.give) : "",
    ranks: moment.held ? say(`ranks.${moment.held[0][0]}`) : "",
    call: moment.words ?? "",
  });
}
