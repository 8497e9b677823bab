// The house rules' part of the rules form. It needs the words of `house`.

import { fill, html } from "./dom.js";
import { choice, complain, field, toggle } from "./fields.js";
import { LONGEST_NAME, readName } from "./names.js";
import { DATA, inForce, WORD } from "./rules.js";
import { say, tell } from "./words.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./rules.js").SettingName} SettingName */
/** @typedef {import("./rules.js").Setting} Setting */

const { highest_target, longest_word } = DATA.limits;

/** @param {string} typed */
function readTarget(typed) {
  const points = Number(typed.normalize("NFKC"));
  return Number.isInteger(points) && points >= 1 && points <= highest_target ? points : null;
}

/** @param {string} typed People spell the word out, too: K-E-M-P-S. */
function readWord(typed) {
  const letters = typed.replace(/[\s.-]/g, "");
  return letters.toUpperCase().normalize().match(WORD)?.[0] ?? null;
}

/** @param {string} typed */
const readCall = (typed) => readName(typed) || null;

/** For each kind of setting that is typed, what reads it, and what to say if that gives null. */
const TYPED = {
  target: { read: readTarget, problem: { key: "error.bad_target", params: { limit: highest_target } } },
  word: { read: readWord, problem: { key: "error.bad_word", params: { limit: longest_word } } },
  call: { read: readCall, problem: { key: "error.bad_call_words", params: { limit: LONGEST_NAME } } },
};

/**
 * @param {HTMLElement} house Its controls go here.
 * @param {Rules} start
 * @param {(changes: Partial<Rules>) => Rules} apply Returns the rules as they then are.
 * @param {[SettingName, Setting][]} offered
 */
export function houseRules(house, start, apply, offered) {
  let rules = start;

  /** @param {Partial<Rules>} changes */
  function change(changes) {
    rules = apply(changes);
    showRows();
  }

  /** @param {SettingName} name @param {keyof typeof TYPED} kind @param {string[]} [suggestions] */
  function typed(name, kind, suggestions) {
    const { read, problem } = TYPED[kind];
    const id = `${name}-suggestions`;
    const input = html("input", {
      value: rules[name],
      inputmode: kind === "target" && "numeric",
      list: suggestions ? id : false,
      autocomplete: "off",
      onchange: () => {
        const value = read(input.value);
        if (value === null) complain(input, tell(problem));
        else if (value !== rules[name]) change({ [name]: value });
      },
    });
    const row = field(say(`rules.${name}`), input);
    const options = suggestions?.map((value) => html("option", { value }));
    if (options) row.append(html("datalist", { id }, options));
    return row;
  }

  /** @param {SettingName} name @param {Setting} setting */
  function control(name, { kind, values = [], suggestions }) {
    const label = say(`rules.${name}`);
    if (kind === "switch") {
      return toggle(label, rules[name] === values[1], (on) => change({ [name]: values[Number(on)] }));
    }
    if (kind !== "choice") return typed(name, kind, suggestions);
    /** @type {[string, string][]} */
    const options = values.map((value) => [value, say(`rules.${name}.${value}`)]);
    return choice(label, options, `${rules[name]}`, (value) => change({ [name]: value }));
  }

  /** Rows come and go one by one, so that the one in use keeps the focus. */
  function showRows() {
    const shown = new Set(inForce(rules).map(([name]) => name));
    /** @type {HTMLElement | undefined} */
    let last;
    for (const [name, row] of rows) {
      if (!shown.has(name)) row.remove();
      else {
        if (!row.parentNode) house.insertBefore(row, last ? last.nextSibling : house.firstChild);
        last = row;
      }
    }
  }

  const rows = new Map(offered.map(([name, setting]) => [name, control(name, setting)]));
  fill(house);
  showRows();
}
