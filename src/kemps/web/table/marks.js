// How several screens show a seat, a team or a hand.

import { stillCard } from "../art/cards.js";
import { badge, TEAMS } from "../art/teams.js";
import { html } from "../kit/dom.js";
import { characters, say } from "../kit/words.js";
import { isFour } from "./view.js";

/** @param {import("./view.js").Seat} player */
export function connectionBars({ link: quality }) {
  if (!quality) return null;
  const label = say(`connection.${quality}`);
  return html(
    "span",
    { class: `bars ${quality}`, role: "img", "aria-label": label, title: label },
    html("i"),
    html("i"),
    html("i"),
  );
}

/** @param {import("./view.js").Seat} player Why nobody is there, if so. */
export function absence({ vacant, stand_in, away }) {
  const key = vacant ? "seat.left" : stand_in ? "seat.stand_in" : away && "seat.away";
  return key && say(key);
}

export const dealerChip = () =>
  html(
    "span",
    { class: "dealer", role: "img", "aria-label": say("seat.dealer"), title: say("seat.dealer") },
    say("seat.dealer_mark"),
  );

/**
 * A team's points, or the word with the letters that it has taken.
 * @param {import("../kit/rules.js").Rules} rules
 * @param {number} team
 * @param {number} score
 * @param {boolean} [spell] False where there is room only for a count.
 */
export function scoreMark(rules, team, score, spell = true) {
  const letters = characters(rules.word);
  const label = say(`score.${rules.scoring}`, { team: say(`team.${team}`), count: score, word: rules.word });
  const goal = rules.scoring === "points" ? rules.target : letters.length;
  const shown =
    rules.scoring === "letters" && spell
      ? html(
          "span",
          { class: "word" },
          letters.map((letter, i) => html(i < score ? "b" : "i", {}, letter)),
        )
      : html("span", {}, html("b", {}, `${score}`.replace("-", "−")), html("small", {}, `/${goal}`));
  return html("span", { class: "score", role: "img", "aria-label": label }, badge(team), shown);
}

/**
 * A team's score and name, over whatever a panel shows of the team.
 * @param {import("./view.js").View} view @param {number} team
 * @param {{name: string, change?: number}} heading `change` is what the last hand did to the score.
 * @param {HTMLElement} shown
 */
export function shownTeam({ rules, scores }, team, { name, change = 0 }, shown) {
  const good = rules.scoring === "points" ? change > 0 : change < 0;
  const heading = [
    scoreMark(rules, team, scores[team]),
    change !== 0 &&
      html("b", { class: `change ${good ? "good" : "bad"}` }, change > 0 ? `+${change}` : `−${-change}`),
    html("span", { class: "note" }, name),
  ];
  return html("div", { class: "shown-team" }, html("div", { class: "row" }, heading), shown);
}

/** @param {string[]} cards A hand, face up. */
export const shownCards = (cards) =>
  html("div", { class: `shown-cards ${isFour(cards) ? "four" : ""}` }, cards.map(stillCard));

/** @param {string} signal With real faces: one of the catalogue, or "own". */
export const realSignalWords = (signal) => say(signal === "own" ? "real.own" : `signal.${signal}`);

/**
 * Stands for a player where faces are real.
 * @param {string} name @param {number} team
 */
export function nameTile(name, team) {
  const tile = html("span", { class: "name-tile", "aria-hidden": true }, characters(name)[0]);
  Object.assign(tile.style, { background: TEAMS[team].tint, borderColor: TEAMS[team].colour });
  return tile;
}
