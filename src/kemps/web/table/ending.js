// The end of a match: who won, every team's signals, and what next.

import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { badge } from "../art/teams.js";
import { html, region, stillness } from "../kit/dom.js";
import { listed, say } from "../kit/words.js";
import { audienceOffer, offerKey } from "./audience.js";
import { awaitingHost, waitingButton } from "./host-alerts.js";
import { invitation } from "./invitation.js";
import { realSignalWords, shownTeam } from "./marks.js";
import { titleBar } from "./menu.js";
import { pausePanel } from "./pause.js";
import { reactions } from "./reactions.js";
import { recordLink, storyLink } from "./records.js";
import { teamsPanel, verdictPanel } from "./reveal.js";
import { isHost, partnerOf, sitter, teamOf } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {NonNullable<View["ending"]>} Ending */

/** @param {Ending} ending @param {number} team Everyone in it, with those who took turns. */
const teamNames = ({ teams }, team) => listed(teams[team].map(({ name }) => name));

/** @param {View} view @param {Ending} ending */
function podium(view, ending) {
  const { winners, losers } = ending;
  const won = winners.some((team) => ending.teams[team].some(({ id }) => id === view.me?.id));
  // Several teams go by their own names, since their players would read as one long list.
  /** @param {number[]} teams */
  const named = (teams) =>
    teams.length === 1 ? teamNames(ending, teams[0]) : listed(teams.map((team) => say(`team.${team}`)));
  const seats = winners.flatMap((team) => [team, partnerOf(view, team)]);
  return html(
    "section",
    { class: "podium" },
    won && !stillness.matches && confetti(),
    html(
      "div",
      { class: "row" },
      view.real_faces
        ? winners.map(badge)
        : seats.map((seat) => portrait(sitter(view, seat).character, teamOf(view, seat), "stretch")),
    ),
    html("h2", {}, winners.length ? say("ending.winners", { teams: named(winners) }) : say("ending.stopped")),
    winners.length > 1 &&
      winners.map((team) => html("p", { class: "row" }, badge(team), teamNames(ending, team))),
    view.rules.scoring === "letters" &&
      losers.length > 0 &&
      html("p", { class: "note" }, say("ending.spelled", { teams: named(losers), word: view.rules.word })),
  );
}

export function confetti() {
  const pieces = Array.from({ length: 36 }, (_, i) => {
    const piece = html("i");
    piece.style.cssText = `left:${(i * 37) % 100}%;animation-delay:${(i * 83) % 900}ms;background:hsl(${i * 47} 90% 65%)`;
    return piece;
  });
  return html("div", { class: "confetti" }, pieces);
}

/** @param {View} view @param {Ending} ending */
function signalsPanel(view, ending) {
  /** @param {string} signal @param {number} team */
  const shown = (signal, team) =>
    view.real_faces
      ? realSignalWords(signal)
      : [portrait(sitter(view, team).character, team, signal), say(`gesture.${signal}`)];
  const teams = ending.signals.map((used, team) => {
    const items = used.map((signal) => html("li", {}, shown(signal, team)));
    const list = html("ul", { class: view.real_faces ? "tips" : "gallery" }, items);
    return shownTeam(view, team, { name: teamNames(ending, team) }, list);
  });
  return html("section", { class: "panel stack" }, html("h2", {}, say("ending.signals")), teams);
}

/**
 * @param {View} first
 * @param {import("./stage.js").Table} table
 * @returns {import("./view.js").Screen}
 */
export function matchOver(first, table) {
  let view = first;
  const ending = /** @type {Ending} */ (view.ending);
  const actions = html("div", { class: "stack" });
  const drawActions = region(actions);
  const emoji = reactions(table.send);
  const recorded = view.records.includes(view.match);
  const bar = html("div", { class: "action-bar" }, emoji.cloud, actions);

  /** @param {string} style @param {string} key @param {import("./view.js").Command} command */
  const button = (style, key, command) =>
    html("button", { class: `button ${style}`, onclick: () => table.send(command) }, say(key));

  function whatNext() {
    if (view.paused === "storage") return pausePanel(view, table);
    if (view.party) return table.afterMatch?.();
    if (isHost(view)) {
      const rotate = button("violet", "ending.rotate", { do: "rematch", rotate: true });
      return [
        waitingButton(() => view, table),
        audienceOffer(view, table, "small"),
        html("div", { class: "pair" }, rotate, button("gold big", "ending.rematch", { do: "rematch" })),
      ];
    }
    if (!view.you) return audienceOffer(view, table);
    const name = view.hosted_by?.name || say("seat.host");
    return html("p", { class: "lead centred" }, say("ending.waiting", { name }));
  }

  return {
    element: html(
      "div",
      { class: "page roomy" },
      titleBar(say("ending.title"), () => view, table),
      podium(view, ending),
      recorded &&
        html(
          "a",
          { class: "button teal story", ...storyLink(table.code, view.match) },
          icon("play"),
          say("replay.title"),
        ),
      html(
        "div",
        { class: "columns" },
        html("div", { class: "stack results" }, verdictPanel(view), teamsPanel(view)),
        html(
          "div",
          { class: "stack" },
          !table.board && emoji.element,
          signalsPanel(view, ending),
          table.board && !view.party && html("section", { class: "panel" }, invitation(table.code)),
          recorded &&
            html(
              "a",
              { class: "button", ...recordLink(table.code, view.match) },
              icon("download"),
              say("ending.download"),
            ),
        ),
      ),
      bar,
    ),
    update(next, message) {
      view = next;
      emoji.hear(message);
      drawActions(
        [isHost(view) || view.hosted_by?.name, view.paused, offerKey(view), awaitingHost(view)],
        whatNext,
      );
    },
  };
}
