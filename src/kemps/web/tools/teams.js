// Teams at a real table, and their names.

import { CAST } from "../art/cast.js";
import { portrait } from "../art/portrait.js";
import { html } from "../kit/dom.js";
import { readName } from "../kit/names.js";
import { DATA } from "../kit/rules.js";
import { isolated, say, withoutIsolates } from "../kit/words.js";
import { insist } from "./formats.js";

/** @typedef {{name: string, players: string[]}} Team A name that was left out is empty. */

/** @returns {Team} */
export const unnamedTeam = () => ({ name: "", players: ["", ""] });

/**
 * A name from a link or from storage.
 * @param {unknown} json
 */
export function savedName(json) {
  const name = typeof json === "string" ? readName(json) : null;
  insist(name !== null);
  return name;
}

/**
 * @param {any} json
 * @returns {Team}
 */
export function savedTeam(json) {
  insist(json.players.length === 2);
  return { name: savedName(json.name), players: json.players.map(savedName) };
}

/**
 * @param {any} json
 * @returns {Team[]}
 */
export function savedTeams(json) {
  insist(json.length >= DATA.limits.fewest_teams && json.length <= DATA.limits.most_teams);
  return json.map(savedTeam);
}

/**
 * A team with no name goes by its players, or else by its badge.
 * @param {Team} team @param {number} number
 */
export function teamName({ name, players: [one, other] }, number) {
  return name || (one && other ? withoutIsolates(say("team.pair", { one, other })) : say(`team.${number}`));
}

/** @param {Team[]} some @param {Team[]} others */
export const sameTeams = (some, others) => JSON.stringify(some) === JSON.stringify(others);

/** @param {Team[]} teams */
export const spokenNames = (teams) => teams.map((team, number) => isolated(teamName(team, number)));

/**
 * Two of the cast stand for a team wherever it appears.
 * @param {number} team @param {number} player
 */
export const characterOf = (team, player) => (2 * team + 3 * player) % CAST.length;

/**
 * @param {number} team @param {(string | null)[]} [poses]
 */
export const couple = (team, poses = [null, null]) =>
  html(
    "span",
    { class: "couple" },
    poses.map((pose, player) => portrait(characterOf(team, player), team, pose)),
  );

/**
 * What the keeper tells the picker.
 * @type {import("./formats.js").Format<{teams: Team[], sheet: string}>}
 */
export const TEAMS_LINK = {
  format: "kemps-teams",
  version: 1,
  read(json) {
    insist(/^\w{1,32}$/.test(json.sheet));
    return { teams: savedTeams(json.teams), sheet: `${json.sheet}` };
  },
};
