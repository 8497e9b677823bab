// The tables of any round, each with a way to enter or correct its result.

import { html } from "../../kit/dom.js";
import { field, select } from "../../kit/fields.js";
import { say } from "../../kit/words.js";
import { watchButton } from "../member.js";
import { button, note, part, rows, tableCard, tableName } from "../parts.js";
import { askResult } from "../result-form.js";
import { nextNumber, roundName } from "../view.js";

/** @typedef {{table: import("../view.js").PartyTable, round: number, watchable: boolean}} Line */

/** @param {import("../view.js").Party} party @returns {import("../view.js").Part} */
export function results(party) {
  function chooser() {
    const { round, shown_round } = party.view;
    if (!round) return note("party.tables.none");
    /** @type {[string, string][]} */
    const options = Array.from({ length: round.number }, (_, i) => [
      `${i + 1}`,
      roundName({ ...round, number: i + 1, final: round.final && i + 1 === round.number }),
    ]);
    // 0 follows the latest round, whichever that comes to be.
    const show = (/** @type {string} */ chosen) =>
      party.send({ do: "show_round", round: Number(chosen) % round.number });
    const menu = select(options, `${shown_round}`, show, { "data-key": "round" });
    return options.length > 1 && field(say("party.results.round"), menu);
  }

  /** @param {Line} line */
  function card({ table, round, watchable }) {
    const key = table.done && table.scores ? "party.result.correct" : "party.result.enter.short";
    const enter = button("small", say(key), () => askResult(party, round, table), {
      "aria-label": `${say(key)}: ${tableName(table)}`,
    });
    return tableCard(table, watchable && watchButton(party, table), enter);
  }

  const top = part(
    html("div"),
    () => [nextNumber(party.view), party.view.shown_round, party.setbacks],
    chooser,
  );
  const list = html("ul", { class: "table-cards" });
  const draw = rows(list, ({ table }) => table.number, card);
  return {
    element: html("div", { class: "stack" }, top.element, list),
    update() {
      const { results, tables, shown_round: round, table: own } = party.view;
      const free = !own || own.done;
      top.update();
      const shown = results.length ? results : tables;
      draw(shown.map((table) => ({ table, round, watchable: free && table.code !== null && !table.done })));
    },
  };
}
