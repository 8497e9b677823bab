// Every word on a page comes from the language's file, by key.

import { recall } from "./remembered.js";
import { fetchJson } from "./site.js";

/** @typedef {{key: string, params?: Params}} Text */
/** @typedef {{[name: string]: string | number | Text}} Params */

/** Each in its own name, which is never translated. */
export const LANGUAGES = { en: "English", fr: "Français", es: "Español" };

/** The one chosen from the menu, or else the browser's first that we have. */
export const language =
  [recall("language", ""), ...navigator.languages]
    .map((tag) => tag.slice(0, 2).toLowerCase())
    .find((tag) => tag in LANGUAGES) ?? "en";
document.documentElement.lang = language;

/** @type {Record<string, string>} */
const words = {};

/** @param {string} path */
const addWords = async (path) => Object.assign(words, await fetchJson(`words/${path}.json`));

const loaded = new Set();

/** @param {string} part One that `pages.toml` lists as on demand. */
export async function loadWords(part) {
  if (!loaded.has(part)) await addWords(`${language}/${part}`);
  loaded.add(part);
}

/** `run.js` waits for these before it runs the page. */
export function loadFirstWords() {
  const parts = document.documentElement.dataset.words?.match(/\S+/g) ?? [];
  return Promise.all([addWords(language), ...parts.map(loadWords)]);
}

const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);
const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/**
 * A name for the middle of a sentence, where one in Arabic or Hebrew would turn the words around it.
 * @param {string} name
 */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) && !name.includes("\u2068")
    ? `\u2068${name}\u2069`
    : name;

/** @param {string} sentence For one that is stored or exported, and so must hold no direction marks. */
export const withoutIsolates = (sentence) => sentence.replace(/[\u2068\u2069]/g, "");

/**
 * A `count` picks the key's plural form if it has one ("effect.gain.one"), and `ms` is said as
 * `{seconds}`. In French, "de {name}" can give "d’Omar".
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function say(key, params = {}) {
  if (!words[key]) console.error(`No words for ${key}`);
  const form = typeof params.count === "number" && words[`${key}.${plurals.select(params.count)}`];
  return (form || words[key] || key).replace(/(\b(d|qu)e )?\{(\w+)\}/g, (_, word = "", stem, name) => {
    const value =
      name === "seconds" && "ms" in params ? decimals.format(Number(params.ms) / 1000) : params[name];
    const said = typeof value === "object" ? tell(value) : isolated(`${value}`);
    const elided = stem && language === "fr" && /^[aeiou]/i.test(said.normalize("NFD"));
    return (elided ? `${stem}’` : word) + said;
  });
}

/** @param {Text} text A sentence from the server. */
export const tell = (text) => say(text.key, text.params);

/** @param {string[]} items */
export const listed = (items) => lists.format(items.map(isolated));

/**
 * Characters as a reader counts them.
 * @param {string} text
 */
export const characters = (text) => Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
