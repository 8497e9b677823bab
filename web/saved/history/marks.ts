// Which matches this browser deleted or left, which their tables cannot tell. Each is kept as a hash.

import type { View } from "../../game/view.ts";
import { recall, remember } from "../../kit/storage.ts";
import type { Summary } from "../../protocol/table.d.ts";
import type { MatchSummary } from "./entries.ts";
import { fingerprint, placeOf } from "./summary.ts";

/** Far more than anyone's tables that a server still has. */
const MOST = 500;

const hashOf = (table: string, number: number) => fingerprint(placeOf(table, number));

/** Each with the number of hands that it had. The latest is last. */
const deleted = () => recall<[hash: string, hands: number][]>("deleted_matches", []);
const left = () => recall<string[]>("left_matches", []);

/** A table outlives "Delete everything", and would have its match noted again. */
export function markDeleted(matches: MatchSummary[]) {
  const fresh = [...matches]
    .sort((one, other) => one.at - other.at)
    .map(({ table, number, hands }) => [hashOf(table, number), hands]);
  remember("deleted_matches", [...deleted(), ...fresh].slice(-MOST));
  remember("left_matches", null);
}

/** Whether this view shows a deleted match, and not one that the player is playing on. */
export function isDeleted(code: string, { match, played, phase, ending }: View) {
  const hands = new Map(deleted()).get(hashOf(code, match));
  return hands !== undefined && (Boolean(ending) || (played <= hands && phase !== "called"));
}

const hasLeft = (table: string, number: number) => left().includes(hashOf(table, number));

/**
 * A record still names a leaver in their seat if the match ended as they went, or nobody took it.
 * This is not in the database, since the page closes before a transaction could end.
 */
export function markLeft(table: string, number: number, gone: boolean) {
  if (gone === hasLeft(table, number)) return;
  const hash = hashOf(table, number);
  remember("left_matches", gone ? [...left(), hash].slice(-MOST) : left().filter((other) => other !== hash));
}

/** One who left as the winning call was being shown has the result all the same. */
export const leftEarly = (table: string, number: number, { winners }: Summary) =>
  winners.length === 0 && hasLeft(table, number);
