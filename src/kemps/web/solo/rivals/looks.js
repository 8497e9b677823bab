// The table and the card back that this browser has chosen, from those that it has won.

import { stillCard } from "../../art/cards.js";
import { html } from "../../kit/dom.js";
import { recall, remember } from "../../kit/remembered.js";
import { loadStyle } from "../../kit/site.js";

/** @typedef {{table?: string, back?: string}} Looks Each is the id of the pair that it was won from. */

/** @returns {Looks} */
export const chosenLooks = () => recall("looks", {});

/** @param {Looks} change */
export function chooseLooks(change) {
  const looks = { ...chosenLooks(), ...change };
  remember("looks", looks.table || looks.back ? looks : null);
}

export const loadLooks = () => loadStyle("solo/rivals/looks.css");

/** Puts the chosen looks on this page. */
export async function wearLooks() {
  await loadLooks();
  Object.assign(document.documentElement.dataset, chosenLooks());
}

/** @param {string} [id] With none, the usual table. @param {...HTMLElement} cards */
export const tableSample = (id, ...cards) =>
  html("span", { class: "sample", "data-table": id }, html("span", { class: "felt" }, cards));

/** @param {string} [id] */
export const backSample = (id) => html("span", { class: "back-sample", "data-back": id }, stillCard(null));
