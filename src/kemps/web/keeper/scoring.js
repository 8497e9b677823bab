// Adds a sheet up from the game's scoring table. A test holds it to Python's ScoreSheet.

import { DATA } from "../kit/rules.js";
import { characters } from "../kit/words.js";

/**
 * @typedef {import("../kit/rules.js").Rules} Rules
 * @typedef {{team: number, call: "kemps" | "cut", right: boolean, against: number | null, double: boolean}} Outcome
 * @typedef {Outcome | null} Entry Null says that the stock ran out.
 * @typedef {object} Standing
 * @property {number[]} scores Points, or the count of letters.
 * @property {number[][]} running The scores after each entry that counts.
 * @property {number[]} winners
 * @property {number[]} losers
 */

/**
 * Whose score a call moves, and by how much.
 * @param {Outcome} entry @param {Rules} rules
 */
export function worth({ call, right, double }, rules) {
  const table = DATA.scoring[rules.scoring];
  const { who, change } = table[`${right ? "right" : rules.wrong_call}_${call}`] ?? table.wrong;
  return { who, change: change * (double ? DATA.double_worth : 1) };
}

/** @param {number} score @param {Rules} rules */
export const atFloor = (score, { scoring, floor, target }) =>
  scoring === "points" && floor === true && score <= -target;

/**
 * @param {{teams: unknown[], rules: Rules, entries: Entry[]}} sheet
 * @returns {Standing}
 */
export function standing({ teams, rules, entries }) {
  const points = rules.scoring === "points";
  const goal = points ? rules.target : characters(rules.word).length;
  let scores = teams.map(() => 0);
  const running = [];
  const over = () => scores.some((score) => score >= goal || atFloor(score, rules));
  for (const entry of entries) {
    if (over()) break;
    if (entry) {
      const { who, change } = worth(entry, rules);
      scores = scores.map((old, team) => {
        const moves = {
          callers: team === entry.team,
          cut: team === entry.against,
          others: team !== entry.team,
        };
        return Math.min(moves[who] ? old + change : old, points ? Infinity : goal);
      });
    }
    running.push(scores);
  }
  /** @param {(score: number) => boolean} test */
  const those = (test) => [...scores.keys()].filter((team) => test(scores[team]));
  if (!over()) return { scores, running, winners: [], losers: [] };
  const best = points ? Math.max(...scores) : Math.min(...scores);
  const losers = those((score) => (points ? score < best : score >= goal));
  return { scores, running, winners: those((score) => score === best), losers };
}

/**
 * Partners sit opposite, so the deal visits every team before any team's second player.
 * @param {number} played @param {number} teams
 */
export const dealerAfter = (played, teams) => ({
  team: played % teams,
  player: Math.floor(played / teams) % 2,
});
