// A sheet as it is saved and sent. docs/score-keeper.md describes the format.

import { DATA, preset as presetRules, SETTINGS, WORD } from "../kit/rules.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";
import { insist, isCount, pack, stamped, Unreadable } from "../tools/formats.js";
import { savedName, savedTeams } from "../tools/teams.js";
import { newSheet } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {import("./scoring.js").Entry} Entry */

const { highest_target, most_hands } = DATA.limits;
const LAST_DATE = 8.64e15;

// Entries are spelled short because a whole match has to fit in a text message.
const ENTRY = /^(\d)(?:k|c(\d))(d?)([rw])$/;

/** @param {Entry} entry */
function spell(entry) {
  if (!entry) return "s";
  const { team, call, against, double, right } = entry;
  return `${team}${call === "cut" ? `c${against}` : "k"}${double ? "d" : ""}${right ? "r" : "w"}`;
}

/** @param {Entry[]} entries */
const spellAll = (entries) => entries.map(spell).join(" ");

/**
 * @param {string} spelled @param {number} teams
 * @returns {Entry[]}
 */
function readEntries(spelled, teams) {
  const words = spelled.split(" ").filter(Boolean);
  insist(words.length <= most_hands);
  return words.map((word) => {
    if (word === "s") return null;
    const [, team, cut, double, verdict] = word.match(ENTRY) ?? [];
    insist(Number(team) < teams && cut !== team && Number(cut ?? 0) < teams);
    const against = cut ? Number(cut) : null;
    return {
      team: Number(team),
      call: cut ? "cut" : "kemps",
      right: verdict === "r",
      against,
      double: !!double,
    };
  });
}

/**
 * @param {any} json
 * @returns {Sheet["rules"]}
 */
function readRules({ preset, ...named }) {
  const names = SETTINGS.map(([name]) => `${name}`);
  const rule = Object.keys(named).find((name) => !names.includes(name));
  // To leave it out could change the score.
  if (rule) throw new Unreadable(say("error.unknown_rule", { rule, choices: names.join(", ") }));
  insist(Object.keys(DATA.presets).includes(preset));
  const rules = { ...presetRules(preset), ...named };
  insist(SETTINGS.every(([name, { values }]) => values?.includes(rules[name]) ?? true));
  insist(isCount(rules.target, highest_target) && rules.target > 0);
  insist(rules.word.match(WORD));
  return { ...rules, kemps_call: savedName(rules.kemps_call), cut_call: savedName(rules.cut_call) };
}

/** @type {import("../tools/formats.js").Format<Sheet>} */
export const SHEET_LINK = {
  format: "kemps-sheet",
  version: 1,
  read(json) {
    const teams = savedTeams(json.teams);
    const wins = teams.map((_, team) => json.wins[team]);
    insist(isCount(json.started, LAST_DATE) && wins.every((won) => isCount(won, Number.MAX_SAFE_INTEGER)));
    const entries = readEntries(json.entries, teams.length);
    return { ...newSheet(teams, readRules(json.rules)), started: json.started, entries, wins };
  },
};

/** @type {import("../tools/formats.js").Format<Sheet>} */
export const SAVED_SHEET = {
  ...SHEET_LINK,
  read(json) {
    const sheet = SHEET_LINK.read(json);
    /** @param {[number, string, string][]} changes */
    const readChanges = (changes) =>
      changes.map(([at, old, fresh]) => ({
        at,
        old: readEntries(old, sheet.teams.length),
        fresh: readEntries(fresh, sheet.teams.length),
      }));
    const { id, changed, follows, saves, deletedWins = sheet.deletedWins, links = [] } = json;
    return {
      ...sheet,
      id,
      changed,
      follows,
      saves,
      deletedWins,
      links,
      done: readChanges(json.done),
      undone: readChanges(json.undone),
    };
  },
};

/** @param {Sheet} sheet */
const match = ({ started, teams, rules, entries, wins }) => ({
  started,
  teams,
  rules: readRules(rules),
  entries: spellAll(entries),
  wins,
});

/** @param {Sheet} sheet All that a link to it would hold. */
export const contents = (sheet) => JSON.stringify(match(sheet));

/** @param {Sheet} one @param {Sheet} other */
export const sameMatch = (one, other) => contents(one) === contents(other);

/** @param {Sheet} sheet */
export const linkTo = (sheet) => address(`keeper/#open=${pack(SHEET_LINK, match(sheet))}`);

/** @param {Sheet} sheet */
export function toSave(sheet) {
  const [done, undone] = [sheet.done, sheet.undone].map((changes) =>
    changes.map(({ at, old, fresh }) => [at, spellAll(old), spellAll(fresh)]),
  );
  const { id, changed, follows, deletedWins, links, saves } = sheet;
  const own = { id, changed, follows, deletedWins, links, saves, done, undone };
  return stamped(SAVED_SHEET, { ...match(sheet), ...own });
}
