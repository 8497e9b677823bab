// Draws signals as kemps.signals.picker does, from the same catalogue.

import catalogue from "../data/catalogue.json.js";

/**
 * @typedef {object} Pick One team's secret.
 * @property {string} signal
 * @property {string | null} decoy
 * @property {string[]} kinds What this team draws from. No other team has any of them.
 */

/** @type {Record<string, Record<string, string | null>>} For each kind, its signals and their gestures. */
export const CATALOGUE = catalogue;

export const UNDER_THE_TABLE = "under";

export const KIND_OF = new Map(
  Object.entries(CATALOGUE).flatMap(([kind, signals]) =>
    Object.keys(signals).map((signal) => [signal, kind]),
  ),
);

/** @param {string} signal The character's gesture that shows it, if there is one. */
export const gestureOf = (signal) => CATALOGUE[KIND_OF.get(signal) ?? ""][signal];

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const order = crypto.getRandomValues(new Uint32Array(items.length));
  return [...items.keys()].sort((one, other) => order[one] - order[other]).map((at) => items[at]);
}

/** @param {string[]} signals @param {string} [unlike] A signal whose kind is avoided if it can be. */
function choose(signals, unlike = "") {
  const order = shuffled(signals);
  return order.find((signal) => KIND_OF.get(signal) !== KIND_OF.get(unlike)) ?? order[0];
}

/**
 * @param {string[]} kinds @param {boolean} decoys @param {Pick} [old]
 * @returns {Pick}
 */
function drawFrom(kinds, decoys, old) {
  const all = kinds.flatMap((kind) => Object.keys(CATALOGUE[kind]));
  const unspent = all.filter((signal) => signal !== old?.signal && signal !== old?.decoy);
  const signal = choose(unspent, old?.signal);
  // A decoy is there to be seen.
  const seen = unspent.filter((other) => other !== signal && KIND_OF.get(other) !== UNDER_THE_TABLE);
  return { signal, decoy: decoys ? choose(seen, signal) : null, kinds };
}

/** @param {number} teams @param {{decoys: boolean, under: boolean}} options */
export function pickSignals(teams, { decoys, under }) {
  const kinds = shuffled(Object.keys(CATALOGUE).filter((kind) => kind !== UNDER_THE_TABLE));
  // Dealt last, so that its team also has a kind to draw a decoy from.
  if (under) kinds.push(UNDER_THE_TABLE);
  // The kinds are dealt out for good. If a team redrew from whichever kinds were free,
  // a few redraws would show it which were taken.
  const shares = Array.from({ length: teams }, (_, team) => kinds.filter((_, at) => at % teams === team));
  return shuffled(shares).map((share) => drawFrom(share, decoys));
}

/** @param {Pick} pick */
export const redraw = (pick) => drawFrom(pick.kinds, pick.decoy !== null, pick);
