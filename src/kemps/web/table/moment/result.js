// A match's result in words, for the podium and the picture.

import { characters, listed, say } from "../../kit/words.js";
import { partnerOf, sitter } from "../view.js";
import { awardReason, awardTitle } from "./awards.js";

/** @typedef {import("../view.js").View} View */
/** @typedef {NonNullable<View["ending"]>} Ending */

/** @param {Ending} ending @param {number} team Everyone in it, with those who took turns. */
export const teamNames = ({ teams }, team) => listed(teams[team].map(({ name }) => name));

/**
 * Several teams go by their own names, since their players would read as one long list.
 * @param {Ending} ending @param {number[]} teams
 */
export const namedTeams = (ending, teams) =>
  teams.length === 1 ? teamNames(ending, teams[0]) : listed(teams.map((team) => say(`team.${team}`)));

/** @param {Ending} ending */
export const winnersLine = (ending) => say("ending.winners", { teams: namedTeams(ending, ending.winners) });

/**
 * @param {View} view @param {Ending} ending @param {import("./awards.js").Award[]} awards
 * @returns {import("./picture.js").Result}
 */
export function resultOf(view, ending, awards) {
  const { rules, scores } = view;
  const points = rules.scoring === "points";
  /** @param {number} taken */
  const spelled = (taken) =>
    characters(rules.word)
      .map((letter, i) => (i < taken ? letter : "·"))
      .join("");
  const standings = scores.map((score, team) => ({
    team,
    names: teamNames(ending, team),
    score: points ? `${score}`.replace("-", "−") : spelled(score),
    won: ending.winners.includes(team),
  }));
  return {
    headline: winnersLine(ending),
    winners: ending.winners.flatMap(
      /** @returns {import("./picture.js").Result["winners"]} */
      (team) =>
        view.real_faces
          ? [{ team, character: null }]
          : [team, partnerOf(view, team)].map((seat) => ({ team, character: sitter(view, seat).character })),
    ),
    standings: standings.sort((a, b) => (scores[b.team] - scores[a.team]) * (points ? 1 : -1)),
    awards: awards.map((award) => ({
      title: awardTitle(award),
      name: award.name,
      reason: awardReason(award),
    })),
  };
}
