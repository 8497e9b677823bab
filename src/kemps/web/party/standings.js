// The standings and the podium.

import { actor } from "../art/moods.js";
import { html, stillness } from "../kit/dom.js";
import { language, say } from "../kit/words.js";
import { confetti } from "../table/confetti.js";
import { looksOf, note, part } from "./parts.js";

/** @typedef {import("./protocol.js").Row} Row */

const MOST_ON_A_STEP = 4;

const twoPlaces = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const averages = new Intl.NumberFormat(language, twoPlaces);
const leads = new Intl.NumberFormat(language, { ...twoPlaces, signDisplay: "exceptZero" });

const COLUMNS = {
  rounds: (/** @type {Row} */ row) => row.rounds,
  lead: (/** @type {Row} */ row) => leads.format(row.lead / row.rounds),
  average: (/** @type {Row} */ row) => averages.format(row.points / row.rounds),
};

/** @param {Row[]} standings @param {(keyof typeof COLUMNS)[]} columns @param {number} [me] */
export function standingsTable(standings, columns, me) {
  const headings = ["rank", "name", ...columns].map((column) =>
    html(
      "th",
      { scope: "col", class: column },
      html("span", { class: column === "rank" && "unseen" }, say(`party.column.${column}`)),
    ),
  );
  /** @param {Row} row */
  const line = (row) =>
    html(
      "tr",
      { "aria-current": row.id === me ? "true" : null, "data-rank": row.rank },
      html("td", { class: "rank" }, html("span", {}, row.rank)),
      html("th", { scope: "row" }, html("bdi", {}, row.name)),
      columns.map((column) => html("td", { class: column }, COLUMNS[column](row))),
    );
  return html(
    "table",
    { class: "standings", "aria-label": say("party.standings") },
    html("thead", {}, html("tr", {}, headings)),
    html("tbody", {}, standings.map(line)),
  );
}

/** @param {import("./view.js").View} view */
export const fullStandings = ({ standings, me }) => [
  standingsTable(standings, ["rounds", "lead", "average"], me?.id),
  note("party.standings.rule"),
];

/** @param {import("./view.js").Named[]} members @param {number} place From 0. */
function step(members, place) {
  const shown = members.slice(0, MOST_ON_A_STEP);
  const count = members.length - shown.length;
  return html(
    "li",
    { class: `place-${place + 1}` },
    html(
      "div",
      { class: "winners" },
      shown.slice(0, 2).map((member) => actor(...looksOf(member), "cheer")),
    ),
    html(
      "div",
      { class: "step" },
      html("b", {}, place + 1),
      shown.map(({ name }) => html("bdi", {}, name)),
      count > 0 && html("small", {}, say("party.more", { count })),
    ),
  );
}

/** @param {() => import("./view.js").View} view */
export const podium = (view) =>
  part(
    html("section", { class: "party-podium", "aria-label": say("party.podium") }),
    () => view().podium,
    () => {
      const places = view().podium;
      return places?.length ? [!stillness.matches && confetti(), html("ol", {}, places.map(step))] : null;
    },
  );
