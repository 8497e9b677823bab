// A sheet that this tab has open, and that other tabs may have open too.

import { DATA } from "../kit/rules.js";
import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { sameMatch } from "./format.js";
import { latest, saveSheet } from "./saved-sheets.js";
import { standing } from "./scoring.js";
import { newId, rewritten } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

export class OpenSheet {
  #tab = newId();
  /** @type {(() => void)[]} For each change made here, what to do if it turns out to be lost. */
  #ifLost = [];
  #changed;

  /** @param {Sheet} sheet @param {() => void} changed */
  constructor(sheet, changed) {
    this.sheet = sheet;
    this.#changed = changed;
  }

  /** Takes in what other tabs have saved. */
  refresh() {
    this.sheet = latest(this.sheet);
    this.#changed();
    // Storage has no lock, so two tabs can save in the same instant. The loser sees it here.
    for (const recover of this.#ifLost.splice(this.sheet.saves[this.#tab] ?? 0)) recover();
  }

  /** @param {import("./scoring.js").Entry} entry It goes after any that another tab has added. */
  record(entry) {
    this.refresh();
    const { sheet } = this;
    const limit = DATA.limits.most_hands;
    if (standing(sheet).winners.length) toast(say("error.match_over"));
    else if (sheet.entries.length >= limit) toast(say("error.too_many_hands", { limit }));
    else this.#keep(rewritten(sheet, sheet.entries.length, [entry]), () => this.record(entry));
  }

  /**
   * Makes a change that was chosen while looking at `seen`, unless another tab has got in first.
   * @param {Sheet} seen @param {(sheet: Sheet) => Sheet} change @param {string} [report]
   */
  amend(seen, change, report) {
    const refuse = () => toast(say("error.sheet_changed"));
    this.refresh();
    if (!sameMatch(seen, this.sheet)) return refuse();
    this.#keep(change(this.sheet), refuse);
    if (report) toast(report);
  }

  /** @param {Sheet} sheet @param {() => void} recover */
  #keep(sheet, recover) {
    this.#ifLost.push(recover);
    this.sheet = saveSheet({ ...sheet, saves: { ...sheet.saves, [this.#tab]: this.#ifLost.length } });
    this.#changed();
  }
}
