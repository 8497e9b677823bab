// The bots' levels, and the one that this player last chose.

import { recall } from "../kit/remembered.js";
import { say } from "../kit/words.js";

/** @typedef {import("../table/view.js").Level} Level */

/** @type {Record<Level, string>} By level, so that the type check notices a new one. */
const WORDS = { easy: "level.easy", normal: "level.normal", hard: "level.hard", expert: "level.expert" };

export const levelOptions = () =>
  /** @type {[Level, string][]} */ (Object.entries(WORDS).map(([level, key]) => [level, say(key)]));

/** @param {string} name @returns {name is Level} */
export const isLevel = (name) => Object.hasOwn(WORDS, name);

export const chosenLevel = () => recall("level", /** @type {Level} */ ("normal"));
