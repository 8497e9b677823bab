// The last hand, face up, with its verdict and the scores.

import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { html } from "../kit/dom.js";
import { spoken } from "../kit/rules.js";
import { listed, say, tell } from "../kit/words.js";
import { absence, dealerChip, shownCards, shownTeam } from "./marks.js";
import { partnerOf, sitter, teamOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/**
 * How the hand went for this person's team. For anyone who did not play it, only how the call went.
 * @param {View} view @param {NonNullable<View["reveal"]>} reveal
 * @returns {"won" | "lost" | "unharmed" | "right" | "wrong" | "draw"}
 */
function outcomeOf(view, { call, right, changes, ids }) {
  if (!call) return "draw";
  // A hand that an earlier release saved has no ids.
  const seat = ids.length ? ids.indexOf(view.me?.id ?? 0) : (view.you?.seat ?? -1);
  if (seat < 0) return right ? "right" : "wrong";
  const team = teamOf(view, seat);
  if (team === teamOf(view, call.seat)) return right ? "won" : "lost";
  const points = view.rules.scoring === "points";
  if (right) return points || changes[team] > 0 ? "lost" : "unharmed";
  return changes.length === 2 || (points && changes[team] > 0) ? "won" : "unharmed";
}

/** @param {View} view */
export function verdictPanel(view) {
  if (view.redeal)
    return html(
      "section",
      { class: "verdict", role: "status" },
      html("h2", {}, say("reveal.redeal")),
      html("p", {}, say("reveal.redeal.about")),
    );
  if (!view.reveal) return null;
  const { call, late, verdict, players } = view.reveal;
  const tooLate = (call ? late : []).map((other) =>
    say("reveal.late", {
      name: players[other.seat],
      call: spoken(view.rules, other.do, other.double),
      ms: Math.max(10, (other.ms ?? 0) - (call?.ms ?? 0)),
    }),
  );
  const outcome = outcomeOf(view, view.reveal);
  const mark = (outcome === "won" && icon("check")) || (outcome === "lost" && icon("close"));
  return html(
    "section",
    { class: `verdict ${outcome}`, role: "status" },
    html("h2", { class: "row" }, mark, say(`reveal.${outcome}`)),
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
  const id = view.ending?.ids[seat] ?? player.id;
  const replaced = (view.reveal?.ids[seat] ?? id) !== id && view.reveal?.players[seat];
  const between = view.phase === "between";
  const status = absence(player) || (between && player.ready && say("seat.ready"));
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
        replaced && html("small", { class: "note" }, say("seat.in_for", { name: replaced }), " "),
        status && html("small", { class: "note" }, status),
      ),
      between && seat === view.dealer && dealerChip(),
    ),
    cards.length > 0 && shownCards([...cards].sort()),
  );
}
