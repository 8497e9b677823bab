// Adds a sheet up from the game's scoring table. A test compares it with Python's ScoreSheet.

import { DATA, type Rules } from "../../game/rules.ts";
import { characters } from "../../kit/words.ts";

export type Outcome = {
  team: number;
  call: "kemps" | "cut";
  right: boolean;
  against: number | null;
  double: boolean;
};
/** Null says that the stock ran out. */
export type Entry = Outcome | null;
export type Totals = {
  /** Points, or the count of letters. */
  scores: number[];
  /** The scores after each entry that counts. */
  running: number[][];
  winners: number[];
  losers: number[];
};

/** Whose score a call moves, and by how much. */
export function worth({ call, right, double }: Outcome, rules: Rules) {
  const table = DATA.scoring[rules.scoring];
  const { who, change } = table[`${right ? "right" : rules.wrong_call}_${call}`] ?? table.wrong;
  return { who, change: change * (double ? DATA.double_worth : 1) };
}

export const atFloor = (score: number, { scoring, floor, target }: Rules) =>
  scoring === "points" && floor === true && score <= -target;

export function addUp({
  teams,
  rules,
  entries,
}: {
  teams: unknown[];
  rules: Rules;
  entries: Entry[];
}): Totals {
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
  const those = (test: (score: number) => boolean) => [...scores.keys()].filter((team) => test(scores[team]));
  if (!over()) return { scores, running, winners: [], losers: [] };
  const best = points ? Math.max(...scores) : Math.min(...scores);
  const losers = those((score) => (points ? score < best : score >= goal));
  return { scores, running, winners: those((score) => score === best), losers };
}

/** Partners sit opposite, so the deal visits every team before any team's second player. */
export const dealerAfter = (played: number, teams: number) => ({
  team: played % teams,
  player: Math.floor(played / teams) % 2,
});
