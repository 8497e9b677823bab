// A sheet in sentences.

import { spoken } from "../kit/rules.js";
import { characters, listed, say } from "../kit/words.js";
import { spokenNames } from "../tools/teams.js";
import { dealerAfter, worth } from "./scoring.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {import("./scoring.js").Entry} Entry */
/** @typedef {import("./scoring.js").Outcome} Outcome */

/** @param {Sheet["rules"]} rules Some tables shout the same word for both calls, and point to cut. */
export const callsAlike = (rules) => rules.kemps_call.toLowerCase() === rules.cut_call.toLowerCase();

/** @param {Sheet} sheet @param {Omit<Outcome, "right">} call The parameters of a sentence about it. */
export function about({ teams, rules }, { team, call, against, double }) {
  const names = spokenNames(teams);
  return { team: names[team], call: spoken(rules, call, double), against: names[against ?? team] };
}

/** @param {Sheet} sheet @param {Entry} entry */
export function whatHappened(sheet, entry) {
  if (!entry) return say("entry.stock_out");
  const at = entry.call === "cut" && (sheet.teams.length > 2 || callsAlike(sheet.rules)) ? "_at" : "";
  return say(`entry.${entry.right ? "right" : "wrong"}${at}`, about(sheet, entry));
}

/** @param {Sheet} sheet @param {Entry} entry */
export function whatItDid({ teams, rules }, entry) {
  if (!entry) return say("entry.nobody");
  const { who, change } = worth(entry, rules);
  const count = Math.abs(change);
  const verb = rules.scoring === "letters" ? "take" : change > 0 ? "gain" : "lose";
  if (who === "others" && teams.length > 2) return say(`entry.others_${verb}`, { count });
  const team = { callers: entry.team, cut: entry.against ?? 0, others: 1 - entry.team }[who];
  return say(`entry.${verb}`, { team: spokenNames(teams)[team], count });
}

/** @param {Sheet} sheet @param {number[]} some */
export function namesOf(sheet, some) {
  const names = spokenNames(sheet.teams);
  return listed(some.map((team) => names[team]));
}

/** @param {Sheet} sheet @param {number} played */
export function whoDeals({ teams }, played) {
  const { team, player } = dealerAfter(played, teams.length);
  const { name, players } = teams[team];
  const params = { name: players[player], team: spokenNames(teams)[team], player: player + 1 };
  if (!players[player]) return say("keeper.dealer.unnamed", params);
  return say(name ? "keeper.dealer" : "keeper.dealer.plain", params);
}

/** @param {Sheet["rules"]} rules @param {number} score Points, or the letters so far. */
export function shortScore(rules, score) {
  if (rules.scoring === "points") return `${score}`.replace("-", "−");
  return characters(rules.word).slice(0, score).join("") || "–";
}

/** @param {Sheet["rules"]} rules @param {number} count */
export function spokenScore(rules, count) {
  if (rules.scoring === "points") return say("keeper.points", { count });
  const letters = characters(rules.word).slice(0, count).join("-");
  return say(count ? "keeper.letters" : "keeper.no_letters", { count, letters });
}
