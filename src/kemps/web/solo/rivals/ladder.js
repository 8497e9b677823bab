// The ladder of rivals, and how far this browser has climbed it.

import cast from "../../data/cast.json.js";
import data from "../../data/rivals.json.js";
import { listed } from "../../kit/words.js";

/**
 * @typedef {Record<string, import("../../table/view.js").Level>} Team Each character's level, by name.
 * @typedef {object} Rival As kemps.table.rivals describes it.
 * @property {string} id
 * @property {Team} pair
 * @property {Team} partner
 * @property {string} [habit_gesture]
 * @typedef {{matches: {rival: string | null, result: string}[]}} History
 */

/** @type {Rival[]} */
const rivals = data;

/** The habit is told after so many losses. */
export const LOSSES_TO_TELL = 3;

/**
 * @typedef {ReturnType<typeof ladder>[number]} Step
 * @param {History} history
 */
export function ladder({ matches }) {
  /** @param {Rival} rival @param {string} result */
  const count = (rival, result) => matches.filter((m) => m.rival === rival.id && m.result === result).length;
  /** @param {Team} team */
  const members = (team) =>
    Object.entries(team).map(([name, level]) => ({ name, level, character: cast.indexOf(name) }));
  return rivals.map((rival, index) => {
    const [wins, losses] = [count(rival, "won"), count(rival, "lost")];
    const pair = members(rival.pair);
    return {
      id: rival.id,
      step: index + 1,
      steps: rivals.length,
      name: listed(pair.map(({ name }) => name)),
      characters: pair.map(({ character }) => character),
      levels: [...new Set(pair.map(({ level }) => level))],
      partner: members(rival.partner)[0],
      habitGesture: rival.habit_gesture ?? null,
      wins,
      losses,
      open: index === 0 || wins > 0 || count(rivals[index - 1], "won") > 0,
      told: wins > 0 || losses >= LOSSES_TO_TELL,
    };
  });
}

/**
 * The first pair that is not yet beaten. Its `step` counts from 1.
 * @param {History} history
 */
export const nextRival = (history) => ladder(history).find(({ wins }) => wins === 0) ?? null;
