// Chooses among copies of one match's record that differ. All but one of them have been damaged.

import { byRank, canonical } from "./merge.ts";

/** Whether it is sound, or null if nobody can say now. */
type Judge = (record: string) => Promise<boolean | null>;

/** Damage that the rules allow is mostly something left out. */
const fullestFirst = byRank((text: string) => [-text.length]);

/**
 * @param copies As JSON. Of those that say the same, the first stands for all.
 * @param isSound It is asked only if they differ.
 * @returns Null if they could not be judged.
 */
export async function bestRecord(copies: string[], isSound: Judge): Promise<string | null> {
  if (copies.every((copy) => copy === copies[0])) return copies[0];
  const distinct = new Map([...copies].reverse().map((copy) => [canonical(JSON.parse(copy)), copy]));
  if (distinct.size === 1) return copies[0];
  const ranked = [...distinct].sort(([one], [other]) => fullestFirst(one, other)).map(([, copy]) => copy);
  for (const copy of ranked) {
    const sound = await isSound(copy);
    if (sound !== false) return sound && copy;
  }
  return ranked[0];
}
