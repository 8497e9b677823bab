// The game as this browser's family plays it: what they call it, their calls and their house rules.

import { computed } from "@preact/signals";
import { ownGame } from "../art/faces.ts";
import { remembered } from "../kit/storage.ts";
import { type Mode, modeOf, withMode } from "./modes.ts";
import { DATA, needsCharacters, OF_NEW_TABLES, only, preset, type Rules, SETTINGS } from "./rules.ts";

/** The presets that are the game under another name. */
export const NAMES = ["classic", "kems", "gemsch", "cuadrado", "cash", "carre-coupe"];

const USUAL_NAMES: Record<string, string> = { fr: "kems", de: "gemsch", es: "cuadrado" };

export const likelyName = (language: string) => USUAL_NAMES[language] ?? "classic";

/** A preset as a new table has it. */
export function newRules(name: string): Rules {
  const ofTable = OF_NEW_TABLES.map((key) => [key, DATA.settings[key].new_table]);
  return { ...preset(name), ...Object.fromEntries(ofTable) };
}

/** What was stored may lack a setting, or come from a later release. */
export function restored(stored: Partial<Rules>): Rules {
  const name = stored.preset ?? "";
  if (!Object.hasOwn(DATA.presets, name)) return newRules("classic");
  const known = SETTINGS.filter(([key, setting]) => {
    const value = stored[key];
    return typeof value === typeof setting.default && (setting.values?.includes(value as never) ?? true);
  });
  return { ...newRules(name), ...Object.fromEntries(known.map(([key]) => [key, stored[key]])) };
}

const kept = remembered<Partial<Rules>>("rules", {});
/** The last rules that were kept in Classic mode. */
const keptPlain = remembered<Partial<Rules>>("plain_rules", {});
/** A score sheet's own values for `OF_NEW_TABLES`. It has the preset's until they are changed. */
const keptForSheets = remembered<Partial<Rules>>("sheet_rules", {});

/** What a new table starts with, in the mode that was last chosen. */
export const ownRules = computed(() => restored(kept.value));

/** Changes mode, and gives back the house rules that the last one set aside. */
export const inMode = (rules: Rules, mode: Mode) => withMode(rules, mode, restored(keptPlain.value));

/** `ownRules` in Classic mode. */
export const familyRules = () => inMode(ownRules.value, "classic");

export function keepRules(rules: Rules) {
  if (modeOf(rules) === "classic") keptPlain.value = rules;
  kept.value = rules;
  ownGame.value = rules.preset;
}

/** Changes to the game under one of its names, in the same mode. */
export function takeUp(name: string) {
  const mode = modeOf(ownRules.value);
  keepRules(newRules(name));
  keepRules(withMode(ownRules.value, mode));
}

/** Whether these are the rules that a new table has anyway. */
export const areUsual = (rules: Rules) => JSON.stringify(rules) === JSON.stringify(newRules("classic"));

const NEED_CHARACTERS = SETTINGS.filter(([, setting]) => setting.needs_characters).map(([name]) => name);
const OF_TABLES = [...NEED_CHARACTERS, ...OF_NEW_TABLES];

/** What a new score sheet starts with: as much of the family's game as a real table can use. */
export function sheetRules() {
  const rules = needsCharacters(preset(modeOf(ownRules.value))) ? familyRules() : ownRules.value;
  return restored({ ...rules, ...only(preset(rules.preset), OF_TABLES), ...keptForSheets.value });
}

/** Keeps a score sheet's rules as the family's, but for the settings in `OF_TABLES`. */
export function keepSheetRules(rules: Rules) {
  keptForSheets.value = only(rules, OF_NEW_TABLES);
  if (JSON.stringify(rules) !== JSON.stringify(sheetRules()))
    keepRules({ ...rules, ...only(familyRules(), OF_TABLES) });
}
