// A puzzle, as `kemps.daily` makes it.

import { ask } from "../../kit/site.js";
import { say } from "../../kit/words.js";

/**
 * @typedef {{ms: number, kind: "gesture", seat: number, gesture: string}
 *   | {ms: number, kind: "swap", seat: number, give: string, take: string, middle: string[]}
 *   | {ms: number, kind: "sweep", middle: string[]}} ClipEvent
 *
 * @typedef {object} Clip The last seconds of a hand.
 * @property {string[]} middle
 * @property {ClipEvent[]} events
 * @property {number} ms When the call comes.
 * @property {"kemps" | "cut"} call
 * @property {number} caller
 * @property {string[][]} held The pair's cards at the call.
 *
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string[]} players
 * @property {number[]} characters
 * @property {number[]} pair The seats of the team whose signal is to be found.
 * @property {Clip[]} hands
 * @property {{signal: string, left: string[][]}} answer `left` is what is still possible after each hand.
 */

/** The pair's team, for their chairs' colour. */
export const TEAM = 1;
export const PRACTICE = "practice-";

/** @param {string} name @returns {Promise<Puzzle | {why: import("../../kit/words.js").Text}>} */
export const fetchPuzzle = (name) => ask(`daily/puzzles/${encodeURIComponent(name)}`);

/** @param {string} name */
export const isPractice = (name) => name.startsWith(PRACTICE);

/** @param {string} gesture */
export const gestureName = (gesture) => say(`gesture.${gesture}`);

/** For a sentence about both. @param {Puzzle} puzzle */
export const pairNames = ({ players, pair }) => ({ one: players[pair[0]], other: players[pair[1]] });
