// The sheets in this browser. Each has a key of its own, and is read again before every change,
// so that no tab writes over another's work.

import { askToPersist } from "../kit/persist.js";
import { say } from "../kit/words.js";
import { ifReadable, readSaved, Unreadable } from "../tools/formats.js";
import { forget, isOvertaken, keysFrom, load, save } from "../tools/storage.js";
import { SAVED_SHEET, toSave } from "./format.js";
import { isOver, matchesWon, newId } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const PREFIX = "kemps.sheet.";

/** @param {string} id */
export const keyOf = (id) => PREFIX + id;

/** @param {string} id */
function read(id) {
  const text = load(keyOf(id));
  if (text === null) throw new Unreadable(say("error.sheet_missing"));
  return readSaved(SAVED_SHEET, text);
}

/** @param {string | null} id */
export const readIfThere = (id) => (id === null ? null : ifReadable(() => read(id)));

/**
 * The tally is added up again, since an earlier match may have been corrected.
 * @param {string} id
 */
export function openSaved(id) {
  const series = [read(id)];
  for (let earlier = readIfThere(series[0].follows); earlier; earlier = readIfThere(earlier.follows)) {
    series.push(earlier);
  }
  return series.reduceRight((before, sheet) => ({
    ...sheet,
    wins: matchesWon(before).map((won, team) => won + sheet.deletedWins[team]),
  }));
}

/**
 * The sheet as it is saved now. If another tab has deleted it, or made it unreadable, it goes on as a copy.
 * @param {Sheet} sheet
 */
export function latest(sheet) {
  if (readIfThere(sheet.id)) return openSaved(sheet.id);
  return { ...sheet, id: newId() };
}

/**
 * @param {Sheet} sheet
 * @param {number} [changed] The keeper opens with what was changed last.
 * @returns {Sheet} As saved, which may be under a new id.
 */
export function saveSheet(sheet, changed = Date.now()) {
  const key = keyOf(sheet.id);
  const saved = { ...sheet, id: isOvertaken(key) ? newId() : sheet.id, changed };
  save(keyOf(saved.id), toSave(saved));
  askToPersist();
  return saved;
}

/** @param {Sheet} sheet The matches after it keep their tally, and follow the match before it. */
export function discard({ id }) {
  const follows = readIfThere(id)?.follows ?? null;
  const earlier = readIfThere(follows) && matchesWon(openSaved(`${follows}`));
  for (const later of allSheets().sheets.filter((other) => other.follows === id)) {
    const { wins } = openSaved(later.id);
    const deletedWins = wins.map((won, team) => (earlier ? won - earlier[team] : 0));
    saveSheet({ ...later, wins, follows, deletedWins }, later.changed);
  }
  forget(keyOf(id));
}

/** The latest comes first. */
export function allSheets() {
  const found = keysFrom(PREFIX).map((key) => readIfThere(key.slice(PREFIX.length)));
  const sheets = found.filter((sheet) => sheet !== null).sort((one, other) => other.changed - one.changed);
  return { sheets, unreadable: found.length - sheets.length };
}

/** @param {Sheet} sheet The last match of its series, which may be itself. */
export function lastMatch(sheet) {
  const { sheets } = allSheets();
  /** @param {Sheet} one @returns {Sheet} */
  function onFrom(one) {
    const next = sheets.find((other) => other.follows === one.id);
    return next ? onFrom(next) : one;
  }
  return onFrom(sheet);
}

/** @param {Sheet} sheet Where the scoring of its series goes on. */
export function matchInPlay(sheet) {
  const last = lastMatch(sheet);
  // Someone has gone back from a new match, to finish this one after all.
  const resumed = last.follows === sheet.id && !last.entries.length && !isOver(sheet);
  return resumed ? sheet : last;
}
