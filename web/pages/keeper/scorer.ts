// What the screen of a sheet shows, and what its buttons do.

import { signal } from "@preact/signals";
import { confirmFirst } from "../../kit/sheet.tsx";
import { browserShelf } from "../../kit/storage.ts";
import { toast } from "../../kit/toast.tsx";
import { say, tell } from "../../kit/words.ts";
import { shelf } from "../../saved/sheets/saved-sheets.ts";
import { addUp, type Entry } from "../../saved/sheets/scoring.ts";
import { isOver, lastChange, redo, rewritten, type Sheet, undo } from "../../saved/sheets/sheet.ts";
import { keyOf } from "../../saved/sheets/stored.ts";
import { goOnTo, goTo } from "../../tools/route.tsx";
import { askCall } from "./call.tsx";
import { askCorrection } from "./correction.tsx";
import { handInLink } from "./hand-in.ts";
import { OpenSheet } from "./open-sheet.ts";
import { askWhich, type Doubt } from "./versions.tsx";

/** Given if the sheet was opened from a link. `older` is set if the link has an older version than ours. */
export type Arrival = { older?: { own: Sheet; sent: Sheet } };

/** The match before a sheet, if all that Undo could take back is the start of this one. */
function undoLeadsTo(sheet: Sheet) {
  if (lastChange(sheet) || sheet.undone.length) return undefined;
  const { before, after } = shelf.placeOf(sheet);
  return after ? undefined : before;
}

export class Scorer {
  #open;
  #older;
  state;

  constructor(first: Sheet, arrival?: Arrival) {
    this.#older = arrival?.older;
    this.#open = new OpenSheet(shelf, first, {
      changed: () => (this.state.value = this.#read(this.#open.sheet)),
      refused: (why) => toast(tell(why)),
    });
    this.state = signal(this.#read(first));
  }

  #read(sheet: Sheet) {
    const { after, last } = shelf.placeOf(sheet);
    return {
      sheet,
      totals: addUp(sheet),
      unsaved: browserShelf.isUnsaved(keyOf(sheet.id)),
      doubt: this.#doubt(sheet),
      /** Later matches have been played. */
      earlier: after !== undefined && (after !== last || last.entries.length > 0),
      /** Undo leads to the match before. */
      justBegun: Boolean(undoLeadsTo(sheet)),
      handIn: handInLink(sheet),
    };
  }

  #doubt(sheet: Sheet): Doubt | undefined {
    const fork = shelf.forkNear(sheet);
    if (fork) return { why: "fork", versions: fork };
    return this.#older && { why: "older", versions: [shelf.latest(this.#older.own), this.#older.sent] };
  }

  /** Another tab may have changed any match of the series. */
  catchUp = () => {
    shelf.all();
    this.#open.refresh();
  };

  record = (entry: Entry) => {
    this.#older = undefined;
    this.#open.record(entry);
    scrollTo(0, 0);
  };

  called = (team: number) => askCall(this.#open.sheet, team, this.record);

  correct = (at: number) => {
    const seen = this.#open.sheet;
    askCorrection(seen, at, (fresh) => {
      const report = say(fresh.length ? "keeper.corrected" : "keeper.deleted", { hand: at + 1 });
      if (this.#open.amend(seen, (now) => rewritten(now, at, fresh))) toast(report);
    });
  };

  undo = () => {
    const seen = this.#open.sheet;
    const now = shelf.latest(seen);
    const before = undoLeadsTo(now);
    if (before) {
      shelf.discard(now);
      return goOnTo(`sheet=${before.id}`);
    }
    const change = lastChange(seen);
    if (!change) return;
    const report = say(change.old.length ? "keeper.undone" : "keeper.taken_back", { hand: change.at + 1 });
    if (this.#open.amend(seen, undo)) toast(report);
  };

  redo = () => this.#open.amend(this.#open.sheet, redo);

  /** A series has only one match in play. From an earlier match, this goes to the latest and starts none. */
  rematch = () => {
    const { last } = shelf.placeOf(shelf.latest(this.#open.sheet));
    const start = () => goTo(`sheet=${shelf.startNext(shelf.latest(last)).id}`);
    if (last.number !== this.#open.sheet.number) goTo(`sheet=${last.id}`);
    else if (isOver(last)) start();
    else if (last.entries.length) confirmFirst(say("keeper.rematch.ask"), say("keeper.rematch.yes"), start);
    else toast(say("keeper.rematch.empty"));
  };

  compare = () => {
    const doubt = this.#doubt(this.#open.sheet);
    if (!doubt) return;
    askWhich(doubt, (kept) => {
      goOnTo(`sheet=${shelf.placeOf(kept).inPlay.id}`);
      toast(say("keeper.version.kept"));
    });
  };
}
