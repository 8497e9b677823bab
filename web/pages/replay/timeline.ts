// A hand as marks along a line of time.

import type { HandStory, Moment } from "../../game/story.ts";

export const TICK_MS = 100;
/** Time to see the last moment. */
const AFTER_MS = 500;

export const KINDS = ["swap", "four", "signal", "noise", "sweep", "reshuffle", "call"] as const;
/** Only four of a kind has a `to`. The rest are instants. */
export type Mark = { kind: (typeof KINDS)[number]; from: number; to?: number };

export const lengthOf = ({ moments }: HandStory) =>
  Math.ceil(((moments.at(-1)?.ms ?? 0) + AFTER_MS) / TICK_MS) * TICK_MS;

/** Every seat, with partners side by side. */
export const seatsByTeam = ({ players }: HandStory) =>
  players.map((_, i) => (i >> 1) + (i % 2) * (players.length / 2));

const markOf = ({ kind, ms, reshuffled }: Moment): Mark => ({
  kind: kind === "kemps" || kind === "cut" ? "call" : reshuffled ? "reshuffle" : kind,
  from: ms,
});

export const sweepsOf = ({ moments }: HandStory) =>
  moments.filter(({ kind }) => kind === "sweep").map(markOf);

/** Spells with four of a kind come first, since the other marks lie over them. */
export function laneOf(hand: HandStory, seat: number) {
  const [spells, marks]: Mark[][] = [[], []];
  let since: number | null = null;
  for (const moment of hand.moments.filter((moment) => moment.seat === seat)) {
    if (moment.kind === "four") since = moment.ms;
    else marks.push(markOf(moment));
    if (since !== null && !moment.four) {
      spells.push({ kind: "four", from: since, to: moment.ms });
      since = null;
    }
  }
  if (since !== null) spells.push({ kind: "four", from: since, to: lengthOf(hand) });
  return [...spells, ...marks];
}

const timesOf = ({ moments }: HandStory) =>
  moments.filter(({ kind }) => kind !== "noise").map(({ ms }) => ms);

export const momentAfter = (hand: HandStory, now: number) =>
  timesOf(hand).find((ms) => ms > now) ?? lengthOf(hand);

export const momentBefore = (hand: HandStory, now: number) =>
  timesOf(hand)
    .filter((ms) => ms < now)
    .at(-1) ?? 0;
