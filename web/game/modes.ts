// Classic, Quick and Spies: three ways to play, each of which can be laid over any family's game.

import { DATA, inForce, only, preset, type Rules, type SettingName } from "./rules.ts";

export const MODES = ["classic", "quick", "spies"] as const;
export type Mode = (typeof MODES)[number];

const settingsOf = (mode: Mode) => Object.keys(DATA.presets[mode]) as SettingName[];

function modesOf(rules: Rules) {
  const counted = inForce(rules).map(([name]) => name);
  const fits = (mode: Mode) =>
    settingsOf(mode).every((name) => counted.includes(name) && rules[name] === DATA.presets[mode][name]);
  return MODES.filter(fits);
}

/** If the rules fit several modes, the last in `MODES`. */
export const modeOf = (rules: Rules) => modesOf(rules).pop() as Mode;

/** The settings that a mode sets, and those that they depend on. */
const changesOf = (mode: Mode): Partial<Rules> =>
  Object.assign({}, ...settingsOf(mode).map((name) => DATA.settings[name].needs), DATA.presets[mode]);

/**
 * The calls and house rules stay, but for any that the mode cannot be played with.
 * @param before The same game in Classic mode, if known. It restores what the last mode changed.
 */
export function withMode(rules: Rules, mode: Mode, before?: Rules): Rules {
  const isPlain = MODES.some((name) => name === rules.preset);
  const game = isPlain ? "classic" : rules.preset;
  const usual = before?.preset === game ? before : preset(game);
  const changed = modesOf(rules).flatMap((old) => Object.keys(changesOf(old)));
  return { ...rules, ...only(usual, changed), ...changesOf(mode), preset: isPlain ? mode : game };
}
