// A sheet in sentences.

import { spoken, unbroken } from "../../game/rules.ts";
import { spokenNames } from "../../game/teams.ts";
import { characters, listed, say, signed } from "../../kit/words.ts";
import { dealerAfter, type Entry, type Outcome, worth } from "../../saved/sheets/scoring.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";

/** Some tables shout the same word for both calls, and point to cut. */
export const callsAlike = (rules: Sheet["rules"]) =>
  rules.kemps_call.toLowerCase() === rules.cut_call.toLowerCase();

/** The name of a hand that ended with no call. */
export const noCall = (rules: Sheet["rules"]) =>
  say(rules.reshuffle ? "keeper.sweeps_out" : "keeper.stock_out");

/** The parameters of a sentence about a call. */
export function about({ teams, rules }: Sheet, { team, call, against, double }: Omit<Outcome, "right">) {
  const names = spokenNames(teams);
  return { team: names[team], call: unbroken(spoken(rules, call, double)), against: names[against ?? team] };
}

export function whatHappened(sheet: Sheet, entry: Entry) {
  if (!entry) return say(sheet.rules.reshuffle ? "entry.sweeps_out" : "entry.stock_out");
  const at = entry.call === "cut" && (sheet.teams.length > 2 || callsAlike(sheet.rules)) ? "_at" : "";
  return say(`entry.${entry.right ? "right" : "wrong"}${at}`, about(sheet, entry));
}

export function whatItDid({ teams, rules }: Sheet, entry: Entry) {
  if (!entry) return say("entry.nobody");
  const { who, change } = worth(entry, rules);
  const count = Math.abs(change);
  const verb = rules.scoring === "letters" ? "take" : change > 0 ? "gain" : "lose";
  // In the scoring table, only the callers ever lose points.
  if (who === "others" && teams.length > 2 && verb !== "lose") return say(`entry.others_${verb}`, { count });
  const team = { callers: entry.team, cut: entry.against ?? 0, others: 1 - entry.team }[who];
  return say(`entry.${verb}`, { team: spokenNames(teams)[team], count });
}

export function namesOf(sheet: Sheet, some: number[]) {
  const names = spokenNames(sheet.teams);
  return listed(some.map((team) => names[team]));
}

export function whoDeals({ teams }: Sheet, played: number) {
  const { team, player } = dealerAfter(played, teams.length);
  const { name, players } = teams[team];
  const params = { name: players[player], team: spokenNames(teams)[team], player: player + 1 };
  if (!players[player]) return say("keeper.dealer.unnamed", params);
  return say(name ? "keeper.dealer" : "keeper.dealer.plain", params);
}

/** Points, or the letters so far. */
export function shortScore(rules: Sheet["rules"], score: number) {
  if (rules.scoring === "points") return signed(score);
  return characters(rules.word).slice(0, score).join("") || "–";
}

export function spokenScore(rules: Sheet["rules"], count: number) {
  if (rules.scoring === "points") return say("keeper.points", { count });
  const letters = characters(rules.word).slice(0, count).join("-");
  return say(count ? "keeper.letters" : "keeper.no_letters", { count, letters });
}
