import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { html } from "../kit/dom.js";
import { listed, say } from "../kit/words.js";
import { absence, dealerChip, shownCards, shownTeam } from "./marks.js";
import { partnerOf, sitter, teamOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/**
 * Each team with its score and players, and their cards if a hand has just been shown.
 * @param {View} view
 * @param {(seat: number) => Element} [face]
 */
export function teamsPanel(
  view,
  face = (seat) => portrait(sitter(view, seat).character, teamOf(view, seat)),
) {
  const mine = teamOf(view, view.you?.seat ?? 0);
  const teams = view.scores.map((_, i) => (mine + i) % view.scores.length);
  return html(
    "section",
    { class: "panel stack", role: "group", "aria-label": say("hand.scores") },
    teams.map((team) => {
      const name = say(team === mine && view.you ? "reveal.your_team" : `team.${team}`);
      const seats = [team, partnerOf(view, team)].map((seat) =>
        shownSeat(view, seat, !view.real_faces && face(seat)),
      );
      const pair = html("div", { class: "pair" }, seats);
      return shownTeam(view, team, { name, change: view.reveal?.changes[team] }, pair);
    }),
    view.waiting.length > 0 &&
      html("p", { class: "note" }, say("watch.next", { names: listed(view.waiting) })),
  );
}

/** @param {View} view @param {number} seat @param {Element | false} face */
function shownSeat(view, seat, face) {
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
      face,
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
