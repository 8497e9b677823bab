// A sheet that this tab has open, and that other tabs may have open too.

import { DATA } from "../../game/rules.ts";
import { type Text, text } from "../../kit/words.ts";
import { descends } from "../../saved/sheets/ancestry.ts";
import { sameContents } from "../../saved/sheets/format.ts";
import type { Entry } from "../../saved/sheets/scoring.ts";
import { isOver, rewritten, type Sheet } from "../../saved/sheets/sheet.ts";
import type { Shelf } from "../../saved/sheets/shelf.ts";

type Version = Pick<Sheet, "ancestry">;
/** `added` is a hand put at the end. */
type Save = { before: Version; after: Version; added?: Entry };

export class OpenSheet {
  #saves: Save[] = [];
  #shelf;
  #on;
  sheet: Sheet;

  constructor(shelf: Shelf, sheet: Sheet, on: { changed: () => void; refused: (why: Text) => void }) {
    this.#shelf = shelf;
    this.sheet = sheet;
    this.#on = on;
  }

  /** Takes in what other tabs have saved. */
  refresh() {
    const mine = this.sheet;
    this.sheet = this.#shelf.latest(mine);
    // Storage has no lock, so two tabs can save in the same instant. The loser sees it here.
    const firstLost = descends(this.sheet, mine)
      ? -1
      : this.#saves.findIndex(({ after }) => !descends(this.sheet, after));
    const lost = firstLost < 0 ? [] : this.#saves.splice(firstLost);
    if (lost.length) this.#recover(mine, lost);
    this.#on.changed();
  }

  /** Adds lost hands again, after the other tab's. Any other lost change is kept as a second version. */
  #recover(mine: Sheet, lost: Save[]) {
    const hands = lost.flatMap(({ added }) => (added === undefined ? [] : [added]));
    const raced = descends(this.sheet, lost[0].before) && hands.length === lost.length;
    while (raced && hands.length && !this.#whyFull()) this.#append(hands.shift() ?? null);
    if (!raced || hands.length) this.#shelf.receive([mine]);
  }

  #whyFull() {
    if (isOver(this.sheet)) return text("error.match_over");
    const limit = DATA.limits.most_hands;
    return this.sheet.entries.length >= limit ? text("error.too_many_hands", { limit }) : null;
  }

  /** The hand goes after any that another tab has added. */
  record(entry: Entry) {
    this.refresh();
    const why = this.#whyFull();
    if (why) return this.#on.refused(why);
    this.#append(entry);
    this.#on.changed();
  }

  /**
   * Makes a change that was chosen while looking at `seen`, unless another tab has got in first.
   * @returns Whether it was made.
   */
  amend(seen: Sheet, change: (sheet: Sheet) => Sheet): boolean {
    this.refresh();
    if (!sameContents(seen, this.sheet)) {
      this.#on.refused(text("error.sheet_changed"));
      return false;
    }
    this.#keep(change(this.sheet));
    this.#on.changed();
    return true;
  }

  #append(entry: Entry) {
    this.#keep(rewritten(this.sheet, this.sheet.entries.length, [entry]), entry);
  }

  #keep(sheet: Sheet, added?: Entry) {
    this.sheet = this.#shelf.save(sheet);
    this.#saves.push({ before: sheet, after: this.sheet, added });
  }
}
