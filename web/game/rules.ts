// The settings, presets and call words, from the same data that the Python rules read.

import data from "../../src/kemps/game/rules.json" with { type: "json" };
import { say, tell } from "../kit/words.ts";
import type { Rules } from "../protocol/table.d.ts";

export type { Rules };

export type SettingName = Exclude<keyof Rules, "preset">;
type Value = Rules[SettingName];
/** As kemps.game.settings describes it. */
export type Setting = {
  kind: "choice" | "switch" | "target" | "word" | "call";
  default: Value;
  values?: Value[];
  new_table?: Value;
  needs?: Partial<Rules>;
  needs_characters?: boolean;
  told?: "always" | "never" | "if_not_default" | "if_not_preset";
  suggestions?: string[];
};

export const DATA = data as object as {
  settings: Record<SettingName, Setting>;
  presets: Record<string, Partial<Rules>>;
  ranks: Record<number, string>;
  double_calls: Record<string, string>;
  common_noun_calls: string[];
  scoring: Record<string, Record<string, { who: "callers" | "cut" | "others"; change: number }>>;
  double_worth: number;
  limits: Record<string, number>;
};

/** The word that a losing team spells, as in kemps.game.rules. */
export const WORD = new RegExp(`^(\\p{L}\\p{M}{0,4}){1,${DATA.limits.longest_word}}$`, "u");

/** In the order of the form. */
export const SETTINGS = Object.entries(DATA.settings) as [SettingName, Setting][];

const DEFAULTS = Object.fromEntries(SETTINGS.map(([name, setting]) => [name, setting.default]));

export const preset = (name: string) => ({ preset: name, ...DEFAULTS, ...DATA.presets[name] }) as Rules;

export const only = (rules: Partial<Rules>, names: string[]): Partial<Rules> =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => names.includes(name)));

/** The settings that a new table has whatever its preset, such as the floor. */
export const OF_NEW_TABLES = SETTINGS.filter(([, setting]) => "new_table" in setting).map(([name]) => name);

/** The settings that have an effect under these rules. */
export const inForce = (rules: Rules) =>
  SETTINGS.filter(([, { needs = {} }]) =>
    SETTINGS.every(([name]) => !(name in needs) || needs[name] === rules[name]),
  );

/** Whether the rules work only where characters make the signals. */
export const needsCharacters = (rules: Rules) =>
  inForce(rules).some(([name, setting]) => setting.needs_characters && rules[name] !== setting.default);

/** Whether a sweep would end the hand. */
export const isLastMiddle = ({ rules, middle, stock }: { rules: Rules; middle: number; stock: number }) =>
  rules.reshuffle ? middle + 1 >= DATA.limits.most_sweeps : stock === 0;

/** What a player shouts for a call. */
export function spoken(rules: Rules, call: "kemps" | "cut", double = false) {
  const words = call === "kemps" ? rules.kemps_call : rules.cut_call;
  if (!double) return words;
  if (Object.hasOwn(DATA.double_calls, words)) return DATA.double_calls[words];
  // These are common words, which lose their capital. "Kemps" is a name.
  const common = DATA.common_noun_calls.includes(words);
  return say("rules.double_call", { call: common ? words.toLowerCase() : words });
}

/** A call for the middle of a sentence, where the "!" of "Kem's !" must not start a line. */
export const unbroken = (call: string) => call.replace(" !", "\u00a0!");

/** For a sentence with `{kemps}` or `{cut}` in it. */
export const callsOf = (rules: Rules) => ({
  kemps: unbroken(rules.kemps_call),
  cut: unbroken(rules.cut_call),
});

/** The name of a table's rules: "Classic", or "Classic, with house rules". */
export function rulesName(rules: Rules) {
  const usual = preset(rules.preset);
  const name = say(`preset.${rules.preset}`);
  const changed = inForce(rules).some(([key, setting]) => rules[key] !== (setting.new_table ?? usual[key]));
  return changed ? say("rules.with_house", { preset: name }) : name;
}

export function summary(rules: Rules) {
  const usual = preset(rules.preset);
  const isTold = ([name, setting]: [SettingName, Setting]) =>
    ({
      always: true,
      never: false,
      if_not_default: rules[name] !== setting.default,
      if_not_preset: rules[name] !== usual[name],
    })[setting.told ?? "if_not_default"];
  const sentence = ([name, { kind, values }]: [SettingName, Setting]) =>
    tell({
      key: values ? `rules.summary.${name}.${rules[name]}` : `rules.summary.${name}`,
      params: {
        count: rules.target,
        [kind]: `${rules[name]}`,
      },
    });
  return inForce(rules).filter(isTold).map(sentence).join(" ");
}
