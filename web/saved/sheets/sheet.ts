// A score sheet and the changes that can be made to it. Each returns a new sheet.

import type { Rules } from "../../game/rules.ts";
import type { Team } from "../../game/teams.ts";
import type { Ancestry, Mark } from "./ancestry.ts";
import { addUp, type Entry } from "./scoring.ts";

/** Each list holds one entry or none. */
type Change = { at: number; old: Entry[]; fresh: Entry[] };
export type Sheet = {
  id: string;
  /** In milliseconds since 1970, as is `changed`. */
  started: number;
  changed: number;
  teams: Team[];
  rules: Rules;
  /** For the match after this one, if they are to change. */
  nextRules: Rules | null;
  entries: Entry[];
  ancestry: Ancestry;
  /** With `number`, it names the match on every device. Empty if it was made with none. */
  series: string;
  number: number;
  /** With no series, the id of the sheet of the match before. */
  follows: string | null;
  /** Matches won before this one. */
  wins: number[];
  /** The version of the match before that `wins` counts. */
  basis: Mark | null;
  /** The wins of deleted sheets between this match and the one `back` matches before it. */
  gap: { back: number; wins: number[] } | null;
  done: Change[];
  undone: Change[];
};

// Past this many changes, undo takes entries off the end.
const CHANGES_KEPT = 200;

// `crypto.randomUUID` needs a secure context.
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** For what goes in links, and need only differ from a few others. */
export const shortId = () => newId().slice(-7);

export function newSheet(teams: Team[], rules: Rules, now = Date.now()): Sheet {
  const first = { series: shortId(), number: 0, follows: null, basis: null, gap: null };
  const empty = {
    nextRules: null,
    entries: [],
    ancestry: [],
    wins: teams.map(() => 0),
    done: [],
    undone: [],
  };
  return { id: newId(), started: now, changed: now, teams, rules, ...first, ...empty };
}

/** Winners, cached by a sheet's entries, since each tap needs those of every match in the series. */
const judged = new WeakMap<Entry[], Pick<Sheet, "teams" | "rules"> & { winners: number[] }>();

function winnersOf({ teams, rules, entries }: Sheet) {
  const known = judged.get(entries);
  if (known?.teams === teams && known.rules === rules) return known.winners;
  const { winners } = addUp({ teams, rules, entries });
  judged.set(entries, { teams, rules, winners });
  return winners;
}

export const isOver = (sheet: Sheet) => winnersOf(sheet).length > 0;

export function matchesWon(sheet: Sheet) {
  const winners = winnersOf(sheet);
  return sheet.wins.map((wins, team) => wins + Number(winners.includes(team)));
}

export const nextMatch = (sheet: Sheet, now: number): Sheet => ({
  ...newSheet(sheet.teams, sheet.nextRules ?? sheet.rules, now),
  series: sheet.series,
  number: sheet.number + 1,
  wins: matchesWon(sheet),
});

const applied = (entries: Entry[], { at, old, fresh }: Change) => [
  ...entries.slice(0, at),
  ...fresh,
  ...entries.slice(at + old.length),
];

const made = (sheet: Sheet, change: Change, undone: Change[]) => ({
  ...sheet,
  entries: applied(sheet.entries, change),
  done: [...sheet.done, change].slice(-CHANGES_KEPT),
  undone,
});

/** Corrects the entry at a place, deletes it, or adds one at the end. */
export const rewritten = (sheet: Sheet, at: number, fresh: Entry[]) =>
  made(sheet, { at, old: sheet.entries.slice(at, at + 1), fresh }, []);

/** What undo would take back. A sheet that came by link has entries, but no changes. */
export function lastChange({ done, entries }: Sheet): Change | undefined {
  if (done.length || !entries.length) return done.at(-1);
  return { at: entries.length - 1, old: [], fresh: entries.slice(-1) };
}

export function undo(sheet: Sheet) {
  const change = lastChange(sheet);
  if (!change) return sheet;
  const entries = applied(sheet.entries, { at: change.at, old: change.fresh, fresh: change.old });
  return { ...sheet, entries, done: sheet.done.slice(0, -1), undone: [...sheet.undone, change] };
}

export function redo(sheet: Sheet) {
  const change = sheet.undone.at(-1);
  return change ? made(sheet, change, sheet.undone.slice(0, -1)) : sheet;
}
