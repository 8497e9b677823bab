// Loads the rest of talk/, unless this table has no use for it.

import { loadStyle, notLoaded } from "../kit/site.js";
import { loadWords } from "../kit/words.js";
import { isHost } from "../table/view.js";

/** @typedef {import("../table/view.js").View} View */

/** @type {View | null} */
let latest = null;
/** @type {object | null} Stands for the loading that is under way, or done. */
let asked = null;

/** @param {import("../table/stage.js").Table} table @param {View | null} view Null if it has turned this tab away. */
export async function follow(table, view) {
  latest = view?.me && view.me.standing !== "asking" && !table.board ? view : null;
  table.talk?.follow(latest);
  const first = latest;
  if (asked || !first || !(first.talk.voice || first.talk.words || first.talk.call_link || isHost(first)))
    return;
  const mine = {};
  asked = mine;
  const loading = import("./talk.js").catch(notLoaded);
  const [{ Talk }] = await Promise.all([loading, loadWords("talk"), loadStyle("talk/talk.css")]);
  if (asked !== mine) return;
  table.talk = new Talk(table, latest ?? first);
  table.talk.follow(latest);
}

/** @param {import("../table/stage.js").Table} table For a page that goes on to another table. */
export function end(table) {
  table.talk?.close();
  [table.talk, latest, asked] = [undefined, null, null];
}
