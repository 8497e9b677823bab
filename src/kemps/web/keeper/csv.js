// A sheet for a spreadsheet.

import { html } from "../kit/dom.js";
import { spoken, summary } from "../kit/rules.js";
import { language, say, withoutIsolates } from "../kit/words.js";
import { teamName } from "../tools/teams.js";
import { dealerAfter, standing } from "./scoring.js";
import { shortScore } from "./telling.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

// Where the decimal mark is a comma, Excel expects semicolons between cells.
const [SEPARATOR, OTHER_SEPARATOR] = (0.5).toLocaleString().includes(",") ? ";," : ",;";

/** A spreadsheet reads the months of its own language, in full or cut short. */
const MONTHS = ["en-GB", language, undefined].flatMap((locale) =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month)).flatMap((day) =>
    [day.toLocaleString(locale, { month: "long" }), day.toLocaleString(locale, { month: "short" })]
      .map((name) => name.replace(/[^\p{L}\p{M}]/gu, ""))
      .filter(Boolean),
  ),
);

// Text that a spreadsheet would run, or turn into something else.
const NOT_TEXT = [
  /^[=+\-@]/,
  /^#(?:N\/A|[\w/]+[!?])$/i,
  /^[(.,\p{Sc}\s]*\d[\d\s.,:/%)+\-\p{Sc}]*(?:e[+-]?\d+|[ap]m)?$/iu,
  /^(?:true|false|vrai|faux|verdadero|falso)$/i,
  new RegExp(`^(?=.*\\d)[\\d\\s./-]*(?:sep|${MONTHS.join("|")})[\\d\\s.,/-]*$`, "iu"),
];
// A spreadsheet that expects the other separator starts a cell there, despite the quotes.
const HIDDEN_FORMULA = new RegExp(`${OTHER_SEPARATOR}(?=[\\s"]*[=+\\-@])`, "g");

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return `${value}`;
  const plain = withoutIsolates(value);
  const text = NOT_TEXT.some((kind) => kind.test(plain.normalize("NFKC"))) ? `'${plain}` : plain;
  return `"${text.replace(HIDDEN_FORMULA, "$&'").replaceAll('"', '""')}"`;
}

/** @param {Sheet} sheet */
function rows(sheet) {
  const { teams, rules, entries } = sheet;
  const names = teams.map(teamName);
  const { running } = standing(sheet);
  const headings = ["hand", "dealer", "team", "call", "against", "result", "counted"];
  const hands = entries.map((entry, at) => {
    const { team, player } = dealerAfter(at, teams.length);
    const dealer =
      teams[team].players[player] || say("csv.dealer.unnamed", { team: names[team], player: player + 1 });
    const call = entry
      ? [
          names[entry.team],
          spoken(rules, entry.call, entry.double),
          entry.against === null ? "" : names[entry.against],
          say(entry.right ? "keeper.right" : "keeper.wrong"),
        ]
      : ["", say("keeper.stock_out"), "", ""];
    const scores = running[at]?.map((score) =>
      rules.scoring === "points" ? score : shortScore(rules, score),
    );
    return [at + 1, dealer, ...call, say(scores ? "csv.yes" : "csv.no"), ...(scores ?? names.map(() => ""))];
  });
  // Under each team's column, so that the file has the players who never dealt too.
  const players = [0, 1]
    .filter((player) => teams.some((team) => team.players[player]))
    .map((player) => [
      say("teams.player_hint", { player: player + 1 }),
      ...headings.slice(1).map(() => ""),
      ...teams.map((team) => team.players[player]),
    ]);
  // Under these settings the scores would not add up for a reader who was not told.
  const unusual = rules.scoring === "points" && (rules.floor || rules.wrong_call === "pay");
  const told = unusual
    ? [[say("keeper.rules"), summary(rules), ...Array(headings.length + names.length - 2).fill("")]]
    : [];
  return [[...headings.map((heading) => say(`csv.${heading}`)), ...names], ...hands, ...players, ...told];
}

/** @param {Sheet} sheet */
export function downloadCsv(sheet) {
  const lines = rows(sheet).map((row) => `${row.map(cell).join(SEPARATOR)}\r\n`);
  const day = new Date(sheet.started);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  // Without the byte order mark, Excel does not read the file as UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv;charset=utf-8" }));
  html("a", { href, download: `kemps-${date.join("-")}.csv` }).click();
}
