// The sheets of one browser. Every copy comes in through `#add`, from a tap, a link or another tab.
//
// A copy replaces those that it descends from, and nothing else. So a match keeps each copy that
// none descends from, in whatever order they came. If they differ, it is a fork, and someone chooses.

import { readSaved } from "../../kit/formats.ts";
import { descends, type Mark, marked } from "./ancestry.ts";
import { SAVED_SHEET, sameContents } from "./format.ts";
import { aligned, bridged, copiesAmong, placeOf, sameMatch, sameSeries, seriesOf } from "./series.ts";
import { isOver, newId, nextMatch, type Sheet, shortId } from "./sheet.ts";
import { keyOf, type Storage, Stored } from "./stored.ts";

export class Shelf {
  #storage;
  #now;
  #lastMark: Mark | null = null;
  #stored;

  constructor(storage: Storage, now: () => number) {
    this.#storage = storage;
    this.#stored = new Stored(storage);
    this.#now = now;
  }

  /** Every copy, with the one that was changed last first. Call it when another tab has saved. */
  all() {
    return this.#stored.all();
  }

  /** As `all`, but it reads only this match again. Each tap starts with `find`, which notes new ones. */
  #around(sheet: Sheet) {
    return this.#stored.withFresh((known) => sameMatch(known, sheet));
  }

  /** What a person would count as the sheets, and how many more cannot be read. */
  listed() {
    const all = this.all();
    const copiesOf = copiesAmong(all);
    const sheets = all.filter((sheet) => copiesOf(sheet).find((copy) => sameContents(copy, sheet)) === sheet);
    return { sheets, unreadable: this.#stored.unreadable() };
  }

  open(id: string) {
    const text = this.#storage.load(keyOf(id));
    if (text !== null) readSaved(SAVED_SHEET, text);
    return this.find(id);
  }

  find(id: string) {
    this.#stored.relist();
    const all = this.#stored.withFresh((known) => known.id === id);
    const sheet = all.find((other) => other.id === id);
    return sheet ? placeOf(all, sheet).sheet : null;
  }

  placeOf(sheet: Sheet) {
    return placeOf(this.#around(sheet), sheet);
  }

  #copiesOf(sheet: Sheet) {
    return this.#around(sheet).filter((other) => sameMatch(other, sheet));
  }

  /** The copy of its match that counts, until a fork is ended. */
  copyThatCounts(sheet: Sheet) {
    return this.#copiesOf(sheet).at(0) ?? sheet;
  }

  /** As it is saved now. If it has been deleted, it goes on as a copy. */
  latest(sheet: Sheet) {
    const heir = () => this.#copiesOf(sheet).find((copy) => descends(copy, sheet));
    return this.find(sheet.id) ?? this.placeOf(heir() ?? { ...sheet, id: newId() }).sheet;
  }

  /** The copies of its match that differ, with its own first. */
  versionsOf(sheet: Sheet) {
    const copies = [sheet, ...this.#copiesOf(sheet)];
    return copies.filter((copy, at) => copies.findIndex((other) => sameContents(other, copy)) === at);
  }

  /** The versions of its match if there are several, or else of another in its series. */
  forkNear(sheet: Sheet) {
    const all = this.#around(sheet).filter((other) => sameSeries(other, sheet));
    const copiesOf = copiesAmong(all);
    const isForked = (match: Sheet) =>
      copiesOf(match).some((copy) => copy.id !== match.id && !sameContents(copy, match));
    const forked = [sheet, ...seriesOf(all, sheet)].find(isForked);
    return forked ? this.versionsOf(forked) : null;
  }

  #remove(copies: Sheet[]) {
    if (!copies.length) return;
    // A sheet with no series takes its number from the one that it follows, which may be going.
    const all = this.all();
    const unnumbered = this.#stored.unnumbered();
    for (const sheet of all) if (unnumbered.includes(sheet.id)) this.#stored.write(sheet);
    for (const { id } of copies) this.#storage.forget(keyOf(id));
  }

  /** @returns The copy that holds it: itself, maybe under another id, or one that descends from it. */
  #add(sheet: Sheet): Sheet {
    for (const { id } of this.#copiesOf(sheet)) this.#storage.giveWay(keyOf(id));
    const copies = this.#copiesOf(sheet);
    const heir = copies.find((copy) => descends(copy, sheet));
    if (heir) return heir;
    const replaced = copies.filter((copy) => descends(sheet, copy));
    // Addresses, other tabs and a party know a sheet by its id, so that stays.
    const old = replaced.find(({ id }) => id === sheet.id) ?? replaced.at(0);
    const id = old?.id ?? (this.#storage.load(keyOf(sheet.id)) === null ? sheet.id : newId());
    // Until someone chooses, the copy that was here stands for the match.
    const changed = old ? sheet.changed : Math.min(sheet.changed, ...copies.map((copy) => copy.changed - 1));
    const saved = this.#stored.write({ ...sheet, id, changed, gap: sheet.gap ?? old?.gap ?? null });
    this.#remove(replaced.filter((copy) => copy !== old));
    return saved;
  }

  #change(sheet: Sheet, parents: Sheet[]) {
    // Copies that came to the same contents by different ways go on as one.
    const twins = this.#copiesOf(sheet).filter((copy) => parents.some((one) => sameContents(one, copy)));
    const lines = [...twins, ...parents, sheet].map((copy) => copy.ancestry);
    const ancestry = marked(lines, this.#lastMark, shortId());
    this.#lastMark = ancestry[ancestry.length - 1];
    return this.#add({ ...sheet, ancestry, changed: this.#now() });
  }

  /**
   * @param sheet A new one, or one that has been changed here.
   * @returns As saved.
   */
  save(sheet: Sheet): Sheet {
    const parents = this.#copiesOf(sheet).filter((copy) => descends(sheet, copy));
    return this.#change(sheet, parents);
  }

  /** Starts the match after it, with no mark: one begun on another phone replaces it. */
  startNext(sheet: Sheet) {
    return this.#add(nextMatch(this.placeOf(sheet).sheet, this.#now()));
  }

  /**
   * New names count at once, and new rules from the next match to have a hand.
   * @returns The match to play on in.
   */
  fromNextMatch(sheet: Sheet, { teams, rules }: Pick<Sheet, "teams" | "rules">): Sheet {
    const { last, inPlay } = placeOf(this.all(), sheet);
    const next = isOver(last) ? this.startNext(last) : last;
    if (next.entries.length) return this.save({ ...next, teams, nextRules: rules });
    const changed = this.save({ ...next, teams, rules, nextRules: null });
    return inPlay === last ? changed : this.save({ ...inPlay, teams });
  }

  /**
   * @param sent Matches of one series, from a link or another tab.
   * @returns The first match as sent, the copy that holds it here, and whether it brought anything new.
   */
  receive(sent: Sheet[]): { sent: Sheet; own: Sheet; isNews: boolean } {
    const now = this.#now();
    const matches = aligned(this.all(), sent).map((sheet, at) => ({ ...sheet, changed: now - at }));
    const isNews = !this.#copiesOf(matches[0]).some((copy) => descends(copy, matches[0]));
    const [own] = matches.map((sheet) => this.#add(sheet));
    return { sent: matches[0], own, isNews };
  }

  /** A match, and then the rest of its series, with the one that was changed last first. */
  toSend(sheet: Sheet) {
    const series = seriesOf(this.all(), sheet).sort((one, other) => other.changed - one.changed);
    return [true, false].flatMap((first) => series.filter((match) => sameMatch(match, sheet) === first));
  }

  /**
   * Ends a fork, here and wherever the sheet is sent.
   * @param offered The versions that were shown. Only these are replaced.
   */
  choose(chosen: Sheet, offered: Sheet[]) {
    return this.#change({ ...chosen, id: offered[0].id }, offered);
  }

  /** The first stays in its series, and each of the others starts its own. */
  keepAll(offered: Sheet[]) {
    for (const [at, version] of offered.slice(1).entries()) {
      // With the same start, a link to one would be taken for a copy of the other.
      const started = version.started + at + 1;
      const apart = { ...version, id: newId(), series: shortId(), started, ancestry: [], basis: null };
      this.#stored.write({ ...this.save(apart), changed: offered[0].changed - 1 });
    }
    return this.choose(offered[0], offered);
  }

  /** The matches after it keep their tally. */
  discard(sheet: Sheet) {
    const copies = this.#copiesOf(sheet);
    const doomed = copies.filter((copy) => sameContents(copy, sheet));
    const after = doomed.length === copies.length && bridged(this.all(), sheet);
    if (after) this.#stored.write(after);
    this.#remove(doomed);
  }
}
