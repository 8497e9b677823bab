// A member's page between tables: what happens next, the tables to watch, and the standings.

import { html } from "../kit/dom.js";
import { toggle } from "../kit/fields.js";
import { say } from "../kit/words.js";
import { headline } from "./clock.js";
import { topBar } from "./menu.js";
import { button, faceOf, note, part, rows, tableCard, tableName } from "./parts.js";
import { realTable } from "./real-deck.js";
import { fullStandings, podium } from "./standings.js";
import { nextNumber, running } from "./view.js";

/** @typedef {import("./view.js").Party} Party */
/** @typedef {import("./view.js").PartyTable} PartyTable */

/** @param {Party} party This member's table in the latest round, or the bot's seat that they could take. */
export function ownTable(party) {
  function draw() {
    const { table, me, podium } = party.view;
    const round = running(party.view);
    if (!table) {
      const offered = round?.bots_seat && me?.standing === "playing";
      return offered && button("gold big", say("party.take_seat"), () => party.send({ do: "take_seat" }));
    }
    if (!round || table.done) return !podium && tableCard(table);
    if (table.code) return [tableCard(table), button("gold", say("party.return"), () => party.goTo(table))];
    return [
      html("p", { class: "go-to" }, say("party.real.go", { number: table.number })),
      tableCard(table),
      ...realTable(party, round, table),
    ];
  }
  function shown() {
    const { table, signal, me, podium } = party.view;
    const round = running(party.view);
    return [table, signal, me?.standing, podium !== null, round?.number, !table && round?.bots_seat];
  }
  return part(html("div", { class: "stack" }), shown, draw);
}

/** @param {Party} party @param {string} key */
export const playToggle = (party, key) =>
  part(
    html("div"),
    () => [party.view.me?.standing, party.view.podium !== null, party.setbacks],
    () =>
      !party.view.podium &&
      toggle(say(key), party.view.me?.standing === "playing", (plays) => party.send({ do: "play", plays })),
  );

/** @param {Party} party @param {PartyTable} table */
export const watchButton = (party, table) =>
  button("small", say("party.watch"), () => party.goTo(table), {
    "aria-label": say("party.watch.table", { table: tableName(table) }),
  });

/** @param {import("./view.js").View} view */
function whatNext(view) {
  const { table, me, organiser, podium } = view;
  const round = running(view);
  if (podium) return say("party.next.over");
  if (round && table && !table.done) return "";
  if (round?.final) return say("party.next.final");
  if (me?.standing === "resting") return say("party.next.resting");
  if (round) return table ? say("party.next.others", { count: round.tables_left }) : say("party.next.late");
  const waiting = say("party.next.waiting", { name: organiser, number: nextNumber(view) });
  return view.settings.real_decks ? waiting : `${waiting} ${say("party.next.stay")}`;
}

/** @param {Party} party */
function greeting(party) {
  function draw() {
    const { me, settings } = party.view;
    if (!me) return null;
    return [
      faceOf(me),
      html(
        "div",
        {},
        html("p", { class: "own-name" }, html("bdi", {}, settings.made_up_names ? me.alias : me.name)),
        settings.made_up_names
          ? note("party.made_up")
          : !me.approved && note("party.unapproved", { alias: me.alias }),
      ),
    ];
  }
  return part(html("div", { class: "greeting" }), () => [party.view.me, party.view.settings], draw);
}

/** @param {Party} party @returns {import("./view.js").Part} */
function tablesToWatch(party) {
  const list = html("ul", { class: "table-cards" });
  const element = html("section", { class: "panel stack" }, html("h2", {}, say("party.watch.title")), list);
  /** @type {(tables: PartyTable[]) => void} */
  const draw = rows(
    list,
    (table) => table.number,
    (table) => tableCard(table, watchButton(party, table)),
  );
  return {
    element,
    update() {
      draw(party.view.tables);
      element.hidden = list.hidden;
    },
  };
}

/** @param {Party} party @returns {import("./view.js").Part} */
export function memberPage(party) {
  const next = () => whatNext(party.view);
  const winners = podium(() => party.view);
  const now = [
    headline(() => party.view),
    greeting(party),
    part(html("p", { class: "lead", role: "status" }), next, () => next() || null),
    ownTable(party),
    playToggle(party, "party.play"),
  ];
  const standings = part(
    html("section", { class: "panel stack" }),
    () => party.view.standings,
    () =>
      party.view.standings.length > 0 && [
        html("h2", {}, say("party.standings")),
        ...fullStandings(party.view),
      ],
  );
  const watching = tablesToWatch(party);
  return {
    element: html(
      "div",
      { class: "page party" },
      topBar(party),
      winners.element,
      html(
        "section",
        { class: "panel stack" },
        now.map(({ element }) => element),
      ),
      watching.element,
      standings.element,
    ),
    update() {
      for (const each of [winners, ...now, watching, standings]) each.update();
    },
  };
}
