// What each player may switch on or off for themselves.

import { recall, remember } from "../kit/remembered.js";

export const AT_FIRST = {
  sound: true,
  vibration: true,
  hints: true,
  hide_signal: false,
  captions: false,
  keys: true,
};

/** @typedef {keyof typeof AT_FIRST} Preference */

/** Fires "change". */
export const preferences = new EventTarget();

/** @param {Preference} name */
export const prefers = (name) => recall(name, AT_FIRST[name]);

/** @param {Preference} name @param {boolean} on */
export function prefer(name, on) {
  remember(name, on);
  preferences.dispatchEvent(new Event("change"));
}
