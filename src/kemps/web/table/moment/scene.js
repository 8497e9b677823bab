// The call, acted out: two teams behind the table, and on it the cards that settled the hand.

import { stillCard } from "../../art/cards.js";
import { actor } from "../../art/moods.js";
import { html } from "../../kit/dom.js";
import { isFour, partnerOf, sitter, teamOf } from "../view.js";
import { lineAfterHand, speech } from "./lines.js";
import { decidingSeats, facingTeams, moodOf } from "./outcome.js";

/** @typedef {import("../view.js").View} View */

/** @param {View} view @param {{cast: boolean}} options `cast` is whether characters take part. */
export function scene(view, { cast }) {
  const { reveal } = view;
  if (!reveal?.call) return null;
  const hands = decidingSeats(view, reveal, reveal.call).map((seat) =>
    html(
      "figure",
      { class: isFour(reveal.held[seat]) ? "shown-off four" : "shown-off" },
      html("div", {}, [...reveal.held[seat]].sort().map(stillCard)),
      html("figcaption", {}, html("bdi", {}, reveal.players[seat])),
    ),
  );
  return html(
    "div",
    { class: "acted" },
    cast && players(view, facingTeams(view, reveal, reveal.call)),
    html("div", { class: "baize" }, hands),
  );
}

/** @param {View} view @param {number[]} teams */
function players(view, teams) {
  const mine = teamOf(view, view.you?.seat ?? 0);
  const seats = (teams[1] === mine ? [mine, teams[0]] : teams).flatMap((team) => [
    team,
    partnerOf(view, team),
  ]);
  const line = lineAfterHand(view);
  const bubble = line && speech(view, line);
  bubble?.style.setProperty("--place", `${seats.indexOf(line?.seat ?? 0)}`);
  const figures = seats.map((seat) => {
    const { character, name } = sitter(view, seat);
    const figure = actor(character, teamOf(view, seat), moodOf(view, seat));
    return html("div", {}, figure, html("bdi", {}, name));
  });
  return html("div", {}, bubble, html("div", { class: "cast", "aria-hidden": true }, figures));
}
