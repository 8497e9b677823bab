// The settings, presets and call words, from the same data that the Python rules read.

import data from "../data/rules.json.js";
import { say } from "./words.js";

/** @typedef {import("../table/protocol.js").Rules} Rules */

/**
 * @typedef {Exclude<keyof Rules, "preset">} SettingName
 * @typedef {object} Setting As kemps.game.settings describes it.
 * @property {"choice" | "switch" | "target" | "word" | "call"} kind
 * @property {any} default
 * @property {any[]} [values]
 * @property {any} [new_table]
 * @property {Partial<Rules>} [needs]
 * @property {boolean} [needs_characters]
 * @property {"always" | "never" | "if_not_default" | "if_not_preset"} [told]
 * @property {string[]} [suggestions]
 */

/**
 * @type {{
 *   settings: Record<SettingName, Setting>,
 *   presets: Record<string, Partial<Rules>>,
 *   common_noun_calls: string[],
 *   scoring: Record<string, Record<string, {who: "callers" | "cut" | "others", change: number}>>,
 *   double_worth: number,
 *   limits: Record<string, number>,
 * }}
 */
export const DATA = data;

/** A word that can lose, as in kemps.game.rules. */
export const WORD = new RegExp(`^(\\p{L}\\p{M}{0,4}){1,${DATA.limits.longest_word}}$`, "u");

/** In the order of the form. */
export const SETTINGS = /** @type {[SettingName, Setting][]} */ (Object.entries(DATA.settings));

const DEFAULTS = Object.fromEntries(SETTINGS.map(([name, setting]) => [name, setting.default]));

/** @param {string} name */
export const preset = (name) => /** @type {Rules} */ ({ preset: name, ...DEFAULTS, ...DATA.presets[name] });

/**
 * The settings that have an effect under these rules.
 * @param {Rules} rules
 */
export const inForce = (rules) =>
  SETTINGS.filter(([, { needs = {} }]) =>
    SETTINGS.every(([name]) => !(name in needs) || needs[name] === rules[name]),
  );

/**
 * What a player shouts for a call.
 * @param {Rules} rules
 * @param {"kemps" | "cut"} call
 */
export function spoken(rules, call, double = false) {
  const words = call === "kemps" ? rules.kemps_call : rules.cut_call;
  if (!double) return words;
  // These are common words, which lose their capital. "Kemps" is a name.
  const common = DATA.common_noun_calls.includes(words);
  return say("rules.double_call", { call: common ? words.toLowerCase() : words });
}

/**
 * The name of a table's rules: "Classic", or "Classic, with house rules".
 * @param {Rules} rules
 */
export function rulesName(rules) {
  const usual = preset(rules.preset);
  const name = say(`preset.${rules.preset}`);
  const changed = inForce(rules).some(([key, setting]) => rules[key] !== (setting.new_table ?? usual[key]));
  return changed ? say("rules.with_house", { preset: name }) : name;
}

/** @param {Rules} rules */
export function summary(rules) {
  const usual = preset(rules.preset);
  /** @param {[SettingName, Setting]} entry */
  const isTold = ([name, setting]) =>
    ({
      always: true,
      never: false,
      if_not_default: rules[name] !== setting.default,
      if_not_preset: rules[name] !== usual[name],
    })[setting.told ?? "if_not_default"];
  /** @param {[SettingName, Setting]} entry */
  const sentence = ([name, { kind, values }]) =>
    say(values ? `rules.summary.${name}.${rules[name]}` : `rules.summary.${name}`, {
      count: rules.target,
      [kind]: `${rules[name]}`,
    });
  return inForce(rules).filter(isTold).map(sentence).join(" ");
}
