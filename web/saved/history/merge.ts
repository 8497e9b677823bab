// Merges two entries under one key. Neither their order nor a repeat changes the result.
//
// A day can be tried on two devices, and a match played from two seats. One try or seat counts, and the
// rest are kept beside it as `others`. Only an earlier stage of one that is kept is ever dropped.

import type { MatchSummary, Stores, Try } from "./entries.ts";

/** The same text whatever the order of its keys. */
export const canonical = (entry: unknown) =>
  JSON.stringify(entry, (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value,
  );

/** A total order, with the lowest rank first. */
export const byRank =
  <T>(rank: (entry: T) => number[]): ((one: T, other: T) => number) =>
  (one, other) => {
    const [ours, theirs] = [rank(one), rank(other)];
    const at = ours.findIndex((part, i) => part !== theirs[i]);
    if (at >= 0) return ours[at] - theirs[at];
    const [a, b] = [canonical(one), canonical(other)];
    return +(a > b) - +(a < b);
  };

/**
 * @param rank The lowest counts.
 * @param covers Whether the worse one adds nothing. It must be transitive.
 */
const keepingOthers =
  <T extends { others?: unknown[] }>(
    rank: (entry: T) => number[],
    covers: (better: T, worse: T) => boolean,
  ): ((one: T, other: T) => T) =>
  (one, other) => {
    const all = [one, other].flatMap(({ others = [], ...own }) => [own, ...others]) as T[];
    const [first, ...others] = all
      .sort(byRank(rank))
      .filter((entry, i) => !all.slice(0, i).some((better) => covers(better, entry)));
    return others.length > 0 ? { ...first, others } : first;
  };

const goesOnFrom = (later: Try, earlier: Try) =>
  earlier.guesses.every((guess, i) => guess === later.guesses[i]) &&
  (!earlier.over || (later.guesses.length === earlier.guesses.length && later.solved === earlier.solved));

const unfinishedRank = ({ summary, called }: Stores["unfinished"]) => [summary.me, -summary.at, +called];

const MERGES: { [Name in keyof Stores]: (old: Stores[Name], fresh: Stores[Name]) => Stores[Name] } = {
  matches: keepingOthers(
    // The ladder is read from the seats that count. Of two players, the one who came first has the lower id.
    ({ rival, result, left, me, tally, at }: MatchSummary) => [
      +!(rival && result === "won"),
      +(result === "stopped"),
      +left,
      me,
      +!tally,
      at,
    ],
    (better, worse) =>
      better.me === worse.me && (better.result === worse.result || worse.result === "stopped"),
  ),
  dailies: keepingOthers(
    ({ over, guesses, at }: Stores["dailies"]) => [+!over, over ? 0 : -guesses.length, at],
    goesOnFrom,
  ),
  unfinished: (old, fresh) => [old, fresh].sort(byRank(unfinishedRank))[0],
  // Only the rules can tell a damaged record from a sound one, so `records.ts` has chosen already.
  records: (_, fresh) => fresh,
  due: () => true,
};

/** Gives `old` itself, if `fresh` adds nothing. */
export function merged<Name extends keyof Stores>(
  store: Name,
  old: Stores[Name] | undefined,
  fresh: Stores[Name],
): Stores[Name] {
  const both = MERGES[store](old ?? fresh, fresh);
  return old !== undefined && canonical(both) === canonical(old) ? old : both;
}
