// The preset and house rules, for the lobby and the score keeper.

import { html } from "./dom.js";
import { field, select } from "./fields.js";
import { DATA, preset, SETTINGS, summary } from "./rules.js";
import { notLoaded } from "./site.js";
import { loadWords, say } from "./words.js";

/** @typedef {import("./rules.js").Rules} Rules */

/**
 * @param {Rules} start
 * @param {(rules: Rules) => void} [changed] Hears only of valid rules.
 * @param {object} [options]
 * @param {boolean} [options.characters] Whether characters make the signals, as some settings need.
 * @param {boolean} [options.onlyPoints] Whether letters are left out, as a party's standings need.
 * @param {typeof import("./house-rules.js").houseRules} [options.houseRules] Or it loads when they are opened.
 * @returns {{element: HTMLElement, rules: () => Rules, valid: () => boolean}} `valid` points at any problem.
 */
export function rulesForm(start, changed, { characters = false, onlyPoints = false, houseRules } = {}) {
  let rules = start;
  const told = html("p", { class: "note" }, summary(rules));
  const house = html("div", { class: "stack" });
  const details = html("details", { ontoggle: loadHouse }, html("summary", {}, say("rules.house")), house);
  const offered = SETTINGS.filter(
    ([name, setting]) => (characters || !setting.needs_characters) && !(onlyPoints && name === "scoring"),
  );
  const drawHouse = () => houseRules?.(house, rules, change, offered);

  async function loadHouse() {
    const [module] = await Promise.all([import("./house-rules.js").catch(notLoaded), loadWords("house")]);
    houseRules = module.houseRules;
    if (!house.firstChild) drawHouse();
  }

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    rules = { ...rules, ...changes };
    told.textContent = summary(rules);
    changed?.(rules);
    return rules;
  }

  const presets = select(
    Object.keys(DATA.presets)
      .filter((name) => !onlyPoints || preset(name).scoring === "points")
      .map((name) => [name, say(`preset.${name}`)]),
    rules.preset,
    (name) => {
      // What a new table has whatever its preset, such as the floor, stays as it is.
      const kept = SETTINGS.filter(([, setting]) => "new_table" in setting).map(([key]) => [key, rules[key]]);
      change({ ...preset(name), ...Object.fromEntries(kept) });
      drawHouse();
    },
  );
  drawHouse();

  return {
    element: html("div", { class: "stack" }, field(say("rules.preset"), presets), told, details),
    rules: () => rules,
    valid() {
      // Typing clears a complaint, and the browser reports no change if the same text is typed again.
      for (const input of house.querySelectorAll(".field input")) input.dispatchEvent(new Event("change"));
      const wrong = house.querySelector("[aria-invalid=true]");
      if (!(wrong instanceof HTMLElement)) return true;
      details.open = true;
      wrong.focus();
      return false;
    },
  };
}
