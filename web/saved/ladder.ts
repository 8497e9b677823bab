// The ladder of rivals, and how far this browser has climbed it.

import cast from "../../src/kemps/table/cast.json" with { type: "json" };
import data from "../../src/kemps/table/rivals.json" with { type: "json" };
import type { Level } from "../game/view.ts";
import { listed } from "../kit/words.ts";

/** Each character's level, by name. */
type Team = Record<string, Level>;
/** As kemps.table.rivals describes it. */
type Rival = {
  id: string;
  pair: Team;
  partner: Team;
  habit_gesture?: string;
  side?: boolean;
};
type Match = { rival: string | null; result: string };
type History = { matches: Match[] };

// TypeScript types a JSON file's strings as `string`, and not as `Level`.
const rivals = data as unknown as Rival[];

/** The habit is told after so many losses. */
export const LOSSES_TO_TELL = 3;

export type Step = ReturnType<typeof ladder>[number];

export function ladder({ matches }: History) {
  const count = (rival: Rival, result: string) =>
    matches.filter((m) => m.rival === rival.id && m.result === result).length;
  const members = (team: Team) =>
    Object.entries(team).map(([name, level]) => ({ name, level, character: cast.indexOf(name) }));
  return rivals.map((rival, index) => {
    const [wins, losses] = [count(rival, "won"), count(rival, "lost")];
    const pair = members(rival.pair);
    // Side steps were added after people had climbed past them, so no later step depends on one.
    const below = rivals.filter(({ side }, place) => place < index && !side).at(-1);
    return {
      id: rival.id,
      step: index + 1,
      steps: rivals.length,
      side: rival.side ?? false,
      name: listed(pair.map(({ name }) => name)),
      characters: pair.map(({ character }) => character),
      levels: [...new Set(pair.map(({ level }) => level))],
      partner: members(rival.partner)[0],
      habitGesture: rival.habit_gesture ?? null,
      wins,
      losses,
      /** The step whose defeat opens this one. */
      needs: below?.id,
      open: !below || wins > 0 || count(below, "won") > 0,
      told: wins > 0 || losses >= LOSSES_TO_TELL,
    };
  });
}

/** The first pair that is not yet beaten. A side step that has been climbed past comes last. */
export function nextAmong(steps: Step[]) {
  const unbeaten = steps.filter(({ wins }) => wins === 0);
  const passed = ({ side, step }: Step) => side && steps.slice(step).some(({ wins }) => wins > 0);
  return unbeaten.find((step) => !passed(step)) ?? unbeaten.at(0) ?? null;
}

/** Its `step` counts from 1. */
export const nextRival = (history: History) => nextAmong(ladder(history));

export type Climb = NonNullable<ReturnType<typeof climbBy>>;

/** What one more match does to the ladder. Null if its rivals are not on it. */
export function climbBy({ matches }: History, match: Match) {
  const steps = ladder({ matches: [...matches, match] });
  const index = steps.findIndex(({ id }) => id === match.rival);
  if (index < 0) return null;
  const [before, step, won] = [ladder({ matches })[index], steps[index], match.result === "won"];
  // From a side step, a player who is already higher up goes back to their own place.
  const next = won ? (step.side ? nextAmong(steps) : steps.at(index + 1)) : null;
  return {
    step,
    won,
    next,
    firstWin: won && before.wins === 0,
    newlyTold: step.told && !before.told,
    topped: won && !next && steps.every(({ wins }) => wins > 0),
  };
}
