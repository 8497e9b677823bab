// Small pieces of a party's screens.

import { portrait } from "../art/portrait.js";
import { badge } from "../art/teams.js";
import { openDialog } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { outliveScreens } from "../table/dialogs.js";
import { showOutage } from "../table/stage.js";

/** @typedef {import("../kit/dom.js").Child} Child */

/** @param {string} style @param {string} label @param {() => unknown} onclick @param {import("../kit/dom.js").Props} [props] */
export const button = (style, label, onclick, props = {}) =>
  html("button", { class: `button ${style}`, type: "button", "data-key": label, onclick, ...props }, label);

/** @param {string} key @param {import("../kit/words.js").Params} [params] */
export const note = (key, params) => html("p", { class: "note" }, say(key, params));

/** @type {typeof openDialog} It stays open while a table changes screens behind it. */
export const openSheet = (title, ...content) => outliveScreens(openDialog(title, ...content));

/** @param {import("../table/view.js").Text | null} why About the party's connection, and not a table's. */
export const showPartyOutage = (why) =>
  showOutage(why?.key === "connection.down" ? { key: "party.down" } : why, "party");

/** @typedef {{id: number, character: number}} Someone */

/** @param {Someone} member @returns {[character: number, colour: number]} */
export const looksOf = ({ id, character }) => [character, id % 5];

/** @param {Someone} member */
export const faceOf = (member) => portrait(...looksOf(member));

/**
 * A part that is drawn again when what it shows has changed, and hidden while it is empty.
 * @param {HTMLElement} element @param {() => unknown} shown @param {() => Child | Child[]} draw
 * @returns {import("./view.js").Part}
 */
export function part(element, shown, draw) {
  const redraw = region(element);
  return {
    element,
    update() {
      redraw(shown(), draw);
      element.hidden = !element.firstChild;
    },
  };
}

/**
 * A long list, in which only the rows that have changed are drawn again: the others may be under a finger.
 * @template T
 * @param {HTMLElement} list @param {(item: T) => number} keyOf @param {(item: T) => Child | Child[]} draw
 * @returns {(items: T[]) => void}
 */
export function rows(list, keyOf, draw) {
  /** @type {Map<number, {row: HTMLElement, redraw: ReturnType<typeof region>}>} */
  const kept = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, { row }] of kept) if (!keys.has(key) && kept.delete(key)) row.remove();
    let next = list.firstChild;
    for (const item of items) {
      const row = kept.get(keyOf(item))?.row ?? html("li");
      const redraw = kept.get(keyOf(item))?.redraw ?? region(row);
      kept.set(keyOf(item), { row, redraw });
      redraw(item, () => draw(item));
      if (row === next) next = row.nextSibling;
      else list.insertBefore(row, next);
    }
    list.hidden = items.length === 0;
  };
}

/** @param {import("./view.js").Named[]} team A team of one has a bot. With real decks, one of three takes turns. */
export const teamNames = (team) => [
  ...team.map(({ name }) => name),
  ...(team.length === 1 ? [say("seat.bot")] : []),
];

/** @param {import("./view.js").PartyTable} table */
export const tableName = ({ number }) => say("party.table", { number });

/** @param {import("./view.js").PartyTable} table @param {number} team */
export const scoreOf = ({ scores, done }, team) => scores?.[team] ?? (done ? "–" : 0);

/**
 * Who sits at a table, and its score.
 * @param {import("./view.js").PartyTable} table
 * @param {...Child} buttons
 */
export function tableCard(table, ...buttons) {
  const { teams, scores, done } = table;
  const best = Math.max(...(scores ?? []));
  const state = done && say(scores ? "party.table.done" : "party.table.void");
  /** @param {import("./view.js").Named[]} team @param {number} number */
  const line = (team, number) =>
    html(
      "li",
      { class: scores?.[number] === best && scores.some((score) => score < best) && "ahead" },
      badge(number),
      html(
        "span",
        { class: "names" },
        teamNames(team).flatMap((name, i) => [i > 0 && html("i", {}, " & "), html("bdi", {}, name)]),
      ),
      html("b", {}, scoreOf(table, number)),
    );
  return html(
    "div",
    { class: `table-card ${done ? "done" : ""}` },
    html("header", {}, html("b", {}, tableName(table)), html("small", {}, state), buttons),
    html("ul", {}, teams.map(line)),
  );
}
