// A puzzle, as `kemps.daily` makes it.

import { puzzleNumber } from "../../game/today.ts";
import { isFour } from "../../game/view.ts";
import { say } from "../../kit/words.ts";
import type { Try } from "../../saved/history/entries.ts";

export type ClipEvent =
  | { ms: number; kind: "gesture"; seat: number; gesture: string }
  | { ms: number; kind: "swap"; seat: number; give: string; take: string; middle: string[] }
  | { ms: number; kind: "sweep"; middle: string[] };
/** The last seconds of a hand. */
export type Clip = {
  middle: string[];
  events: ClipEvent[];
  /** When the call comes. */
  ms: number;
  call: "kemps" | "cut";
  caller: number;
  /** The pair's cards at the call. */
  held: string[][];
};
export type Puzzle = {
  name: string;
  players: string[];
  characters: number[];
  /** The seats of the team whose signal is to be found. */
  pair: number[];
  hands: Clip[];
  /** `left` is what is still possible after each hand. */
  answer: { signal: string; left: string[][] };
};

/** The pair's team, for their chairs' colour. */
export const TEAM = 1;
export const PRACTICE = "practice-";

export const isPractice = (name: string) => name.startsWith(PRACTICE);

export const gestureName = (gesture: string) => say(`gesture.${gesture}`);

/** For a sentence about both. */
export const pairNames = ({ players, pair }: Puzzle) => ({ one: players[pair[0]], other: players[pair[1]] });

export const titleOf = (name: string) =>
  isPractice(name) ? say("daily.practice") : say("daily.numbered", { number: puzzleNumber(name) });

/** The cards in the middle after the first `events` events. */
export const middleOf = (clip: Clip, events: number) =>
  clip.events
    .slice(0, events)
    .reduce((middle, event) => ("middle" in event ? event.middle : middle), clip.middle);

/** How a hand ended. */
export function outcome(puzzle: Puzzle, hand: number) {
  const { call, caller, held } = puzzle.hands[hand];
  const holders = puzzle.pair.filter((_, i) => isFour(held[i])).map((seat) => puzzle.players[seat]);
  if (call === "kemps") return say("daily.kemps", { name: puzzle.players[caller], holder: holders[0] });
  if (holders.length === 1) return say("daily.cut_right", { holder: holders[0] });
  return say(holders.length ? "daily.cut_both" : "daily.cut_wrong", pairNames(puzzle));
}

/** How the guess at a hand went. */
export function judge({ answer }: Puzzle, { guesses, solved }: Try, hand: number) {
  if (solved && hand === guesses.length - 1) return "right";
  return answer.left[hand].includes(guesses[hand]) ? "possible" : "ruled_out";
}
