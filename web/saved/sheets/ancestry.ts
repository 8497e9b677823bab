// What a copy of a sheet descends from. Clocks cannot tell, and nor can a count of hands.
//
// Every change leaves a mark, and a copy descends from another if it has that one's last mark.
// Changes that one page makes in a row share an id and are counted, which keeps links short.

/** Stands for the lower counts of its id too. */
export type Mark = [id: string, count: number];
/** The latest is last. Empty for a match that nobody has touched. */
export type Ancestry = Mark[];

/** A copy from before the oldest of these is taken for a fork, so it is asked about and not lost. */
export const MARKS_KEPT = 40;

export const hasMark = (ancestry: Ancestry, [id, count]: Mark) =>
  ancestry.some((own) => own[0] === id && own[1] >= count);

/** True of a copy and itself. */
export const descends = (one: { ancestry: Ancestry }, other: { ancestry: Ancestry }) =>
  other.ancestry.slice(-1).every((last) => hasMark(one.ancestry, last));

/**
 * @param last This page's last mark. Its count goes on only in a copy that has it.
 * @returns The ancestry of the changed copy.
 */
export function marked(parents: Ancestry[], last: Mark | null, unusedId: string): Ancestry {
  const inherited = parents.flat();
  const mark: Mark = last && hasMark(inherited, last) ? [last[0], last[1] + 1] : [unusedId, 1];
  const counts = new Map<string, number>();
  // The parents' own last marks go at the end, where they are kept longest.
  for (const [id, count] of [...inherited, ...parents.flatMap((parent) => parent.slice(-1)), mark]) {
    const highest = Math.max(count, counts.get(id) ?? 0);
    counts.delete(id);
    counts.set(id, highest);
  }
  return [...counts].slice(-MARKS_KEPT);
}

/** For a copy that was made with no ancestry. Only one with the same contents gets the same mark. */
export function ancestryFrom(contents: string): Ancestry {
  const PRIME = 2n ** 61n - 1n;
  let hash = 0n;
  for (const byte of new TextEncoder().encode(contents)) hash = (hash * 1_000_003n + BigInt(byte)) % PRIME;
  return [[hash.toString(36), 0]];
}
