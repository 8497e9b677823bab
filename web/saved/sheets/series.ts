// The matches of a series, and its tally. A match can have several copies: see shelf.ts.
// Each function takes all the sheets of a browser, with the one that was changed last first.

import { hasMark } from "./ancestry.ts";
import { isOver, matchesWon, type Sheet } from "./sheet.ts";

export const sameSeries = (one: Sheet, other: Sheet) =>
  one.series === other.series && one.teams.length === other.teams.length;

export const sameMatch = (one: Sheet, other: Sheet) => sameSeries(one, other) && one.number === other.number;

/** Gives the copies of any match among these, without searching them all each time. */
export function copiesAmong(sheets: readonly Sheet[]) {
  const name = ({ series, teams, number }: Sheet) => `${series} ${teams.length} ${number}`;
  const copies = new Map<string, Sheet[]>();
  for (const sheet of sheets) copies.set(name(sheet), [...(copies.get(name(sheet)) ?? []), sheet]);
  return (sheet: Sheet) => copies.get(name(sheet)) ?? [];
}

/** The only way to tell that two copies are of one match, if one has no series. */
const sameStart = (one: Sheet, other: Sheet) =>
  one.started === other.started && one.teams.length === other.teams.length;

/** `before` is the nearest earlier match that is here. */
function winsBefore({ number, wins, gap, basis }: Sheet, before: Sheet | undefined) {
  if (!before) return wins;
  const back = number - before.number;
  if (gap?.back === back) return matchesWon(before).map((won, team) => won + gap.wins[team]);
  return back === 1 && (!basis || hasMark(before.ancestry, basis)) ? matchesWon(before) : wins;
}

/**
 * One copy of each match, in order. The tally is added up again, since any may have been corrected.
 * @param sheet It is the copy that is used for its own match.
 */
export function seriesOf(sheets: readonly Sheet[], sheet: Sheet) {
  const copies = [sheet, ...sheets.filter((other) => sameSeries(other, sheet))].reverse();
  const matches = [...new Map(copies.map((copy) => [copy.number, copy])).values()];
  const series: Sheet[] = [];
  for (const match of matches.sort((one, other) => one.number - other.number)) {
    series.push({ ...match, wins: winsBefore(match, series.at(-1)) });
  }
  return series;
}

/** The sheet with its tally, and its neighbours in the series. */
export function placeOf(sheets: readonly Sheet[], sheet: Sheet) {
  const series = seriesOf(sheets, sheet);
  const at = series.findIndex(({ number }) => number === sheet.number);
  const [before, after] = [series.slice(0, at).at(-1), series.at(at + 1)];
  const last = series[series.length - 1];
  // Someone has gone back from a new match, to finish this one after all.
  const resumed = last === after && !last.entries.length && !isOver(sheet);
  return { sheet: series[at], before, after, last, inPlay: resumed ? series[at] : last };
}

/** The match after a deleted one, which keeps its tally. */
export function bridged(sheets: readonly Sheet[], deleted: Sheet): Sheet | undefined {
  const { before, after } = placeOf(sheets, deleted);
  if (!after || !before) return after;
  const wins = matchesWon(before).map((won, team) => after.wins[team] - won);
  return { ...after, gap: wins.some((won) => won < 0) ? null : { back: after.number - before.number, wins } };
}

/** Numbers the sheets that were saved with no series, by the sheet that each follows. */
export function numbered(sheets: readonly Sheet[]) {
  const places = new Map<number, Pick<Sheet, "series" | "number">>();
  function place(sheet: Sheet): Pick<Sheet, "series" | "number"> {
    const known = places.get(sheet.started);
    if (known) return known;
    const first = { series: `${sheet.started}`, number: 0 };
    // Set now, so that damaged sheets which follow each other in a ring come to an end.
    places.set(sheet.started, first);
    const copies = sheets.filter((other) => sameStart(other, sheet));
    const before = sheets.find(({ id }) => copies.some((copy) => copy.follows === id));
    const earlier = before && (before.series ? before : place(before));
    const { series, number } =
      copies.find((copy) => copy.series) ?? (earlier ? { ...earlier, number: earlier.number + 1 } : first);
    places.set(sheet.started, { series, number });
    return { series, number };
  }
  return sheets.map((sheet) => (sheet.series ? sheet : { ...sheet, ...place(sheet) }));
}

/** Gives sent matches this browser's name and numbers for their series, if it knows it by others. */
export function aligned(sheets: readonly Sheet[], sent: Sheet[]) {
  if (sheets.some((own) => sameSeries(own, sent[0]))) return sent;
  for (const match of sent) {
    const own = sheets.find((sheet) => sameStart(sheet, match));
    if (!own) continue;
    const shift = own.number - match.number;
    return sent.map((sheet) => ({ ...sheet, series: own.series, number: sheet.number + shift }));
  }
  return numbered(sent);
}
