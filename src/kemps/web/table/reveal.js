// The last hand, face up, with its verdict and the scores.

import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { html } from "../kit/dom.js";
import { spoken } from "../kit/rules.js";
import { listed, say, tell } from "../kit/words.js";
import { dealerChip, shownCards, shownTeam } from "./marks.js";
import { partnerOf, sitter, teamOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view */
export function verdictPanel(view) {
  if (!view.reveal) return null;
  const { call, right, late, verdict, players } = view.reveal;
  const tooLate = (call ? late : []).map((other) =>
    say("reveal.late", {
      name: players[other.seat],
      call: spoken(view.rules, other.do, other.double),
      ms: Math.max(10, (other.ms ?? 0) - (call?.ms ?? 0)),
    }),
  );
  const outcome = call ? (right ? "right" : "wrong") : "draw";
  return html(
    "section",
    { class: `verdict ${outcome}`, role: "status" },
    html("h2", { class: "row" }, call && icon(right ? "check" : "close"), say(`reveal.${outcome}`)),
    html("p", {}, tell(verdict)),
    tooLate.map((sentence) => html("p", { class: "late" }, sentence)),
  );
}

/**
 * Each team with its score and players, and their cards if a hand has just been shown.
 * @param {View} view
 */
export function teamsPanel(view) {
  const mine = teamOf(view, view.you?.seat ?? 0);
  const teams = view.scores.map((_, i) => (mine + i) % view.scores.length);
  return html(
    "section",
    { class: "panel stack", role: "group", "aria-label": say("hand.scores") },
    teams.map((team) => {
      const name = say(team === mine && view.you ? "reveal.your_team" : `team.${team}`);
      const seats = [team, partnerOf(view, team)].map((seat) => shownSeat(view, seat));
      const pair = html("div", { class: "pair" }, seats);
      return shownTeam(view, team, { name, change: view.reveal?.changes[team] }, pair);
    }),
    view.waiting.length > 0 &&
      html("p", { class: "note" }, say("watch.next", { names: listed(view.waiting) })),
  );
}

/** @param {View} view @param {number} seat */
function shownSeat(view, seat) {
  const player = sitter(view, seat);
  const cards = view.reveal?.held[seat] ?? [];
  const name = view.ending?.players[seat] ?? player.name;
  const before = view.reveal?.players[seat] ?? name;
  const between = view.phase === "between";
  const status = player.stand_in
    ? "seat.stand_in"
    : player.away
      ? "seat.away"
      : between && player.ready && "seat.ready";
  return html(
    "div",
    { class: "shown-seat" },
    html(
      "div",
      { class: "row" },
      !view.real_faces && portrait(player.character, teamOf(view, seat)),
      html(
        "div",
        {},
        html("b", { class: "who" }, player.bot && icon("bot"), html("bdi", {}, name)),
        before !== name && html("small", { class: "note" }, say("seat.in_for", { name: before }), " "),
        status && html("small", { class: "note" }, say(status)),
      ),
      between && seat === view.dealer && dealerChip(),
    ),
    cards.length > 0 && shownCards([...cards].sort()),
  );
}
