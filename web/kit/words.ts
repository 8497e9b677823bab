// Every word on a page comes from the language's file, by key. `start.js` has loaded that file.

import { signal } from "@preact/signals";
import type { Needs } from "./keys.d.ts";

export type Key = keyof Needs;
/** A sentence in no language yet. The server sends these, so its key is unchecked: make one with `text`. */
export type Text = { key: string; params?: Params };
type Params = { [name: string]: string | number | Text };

/** The keys that a key can be. One such as `team.${number}` stands for all that fit it. */
type Fitting<K extends string> = K extends Key ? K : string extends K ? never : Extract<Key, K>;
type Missing<K extends string> = K extends string ? ([Fitting<K>] extends [never] ? K : never) : never;
type Checked<K extends string> = [Missing<K>] extends [never] ? K : Key;
type ParamsOf<K extends string, Names = Needs[Fitting<K>]> = [Names] extends [never]
  ? [params?: Params]
  : [params: Params & Record<Names & string, Params[string]>];

declare const WORDS: Record<string, string>;

/** Each in its own name, which is never translated. */
export const LANGUAGES = { en: "English", fr: "Français", es: "Español", de: "Deutsch" };

export const language = document.documentElement.lang;

const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);
const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/** A name for the middle of a sentence, where one in Arabic or Hebrew would turn the words around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) && !name.includes("\u2068")
    ? `\u2068${name}\u2069`
    : name;

/** For a sentence that is stored or exported, and so must hold no direction marks. */
export const withoutIsolates = (sentence: string) => sentence.replace(/[\u2068\u2069]/g, "");

/** With "swiss", the key `suit.H@swiss` is said in place of `suit.H`. */
export const wording = signal("");
const varied = new Set(Object.keys(WORDS).flatMap((key) => key.split("@").slice(0, -1)));

/**
 * A `count` picks the key's plural form if it has one ("effect.gain.one"), and `ms` is said as
 * `{seconds}`. In French, "de {name}" can give "d’Omar".
 */
export function tell({ key, params = {} }: Text): string {
  if (!WORDS[key]) console.error(`No words for ${key}`);
  const form = typeof params.count === "number" && WORDS[`${key}.${plurals.select(params.count)}`];
  const own = varied.has(key) && WORDS[`${key}@${wording.value}`];
  return (form || own || WORDS[key] || key).replace(/(\b(d|qu)e )?\{(\w+)\}/g, (_, word = "", stem, name) => {
    const value =
      name === "seconds" && "ms" in params ? decimals.format(Number(params.ms) / 1000) : params[name];
    const said = typeof value === "object" ? tell(value) : isolated(`${value}`);
    const elided = stem && language === "fr" && /^[aeiou]/i.test(said.normalize("NFD"));
    return (elided ? `${stem}’` : word) + said;
  });
}

export const text = <K extends string>(key: Checked<K>, ...[params]: ParamsOf<K>): Text => ({ key, params });

export const say = <K extends string>(key: Checked<K>, ...[params]: ParamsOf<K>) => tell({ key, params });

export const listed = (items: string[]) => lists.format(items.map(isolated));

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. */
export function characters(typed: string) {
  // Making one takes far longer than using it.
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(typed), (part) => part.segment);
}

/** With a true minus sign. */
export const signed = (number: number | string) => `${number}`.replace("-", "−");

let collator: Intl.Collator | undefined;

/** Sorts as the page's language does, with "Ann 2" before "Ann 10". */
export function alphabetically(one: string, other: string) {
  collator ??= new Intl.Collator(language, { numeric: true });
  return collator.compare(one, other);
}
