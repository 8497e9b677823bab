// Faces and hands, which are redrawn when a gesture starts and ends.

import { CREAM, INK, line, oval, shape } from "./pen.js";

/** @typedef {import("./cast.js").Looks} Looks */
/** @typedef {import("./poses.js").Features} Features */

/**
 * The wrist is the origin, and the fingers point up.
 * @type {Record<string, string[]>}
 */
const FINGERS = {
  fist: ["M6-9v-3", "M2-10v-4", "M-2-10v-4.5", "M-6-9v-4"],
  open: ["M5-9l5-8", "M2-10l2.5-11", "M-2-10l-1-12", "M-4-9l-5.5-10", "M-4-4l-9-3"],
  point: ["M-6-9v-2", "M-3-10v-3", "M1-10v-3", "M5-9v-17"],
  pinch: ["M6-8l-1-5", "M3-10l-1-5", "M-1-10q-1-9-8-8", "M-4-5l-6-5"],
  flat: ["M4-9l2-9", "M1.5-10l1-12", "M-1.5-10l-.5-13", "M-4-9l-1.5-11", "M-3-3l-6-5"],
};

/** @param {string} kind @param {Looks} looks */
export function drawHand(kind, looks) {
  const palm = kind === "flat" ? 6.8 : 8.6; // A hand on the table is foreshortened.
  return [
    oval(0, -6, palm, 7.6, looks.hand, 2),
    ...FINGERS[kind].flatMap((d) => [line(d, 7.6), line(d, 4, looks.hand)]),
    oval(0, -6, palm - 1.1, 6.4, looks.hand),
  ];
}

/** @param {string} kind @param {Looks} looks */
function drawEyes(kind, looks) {
  /** @param {number} x */
  const open = (x, dx = 0, dy = 0, r = 6.2, raised = 0) => [
    oval(x, -1, r, r + 0.8, "#fff", 1.5),
    oval(x + dx, dy - 1, 4.2, 4.8, INK),
    oval(x + dx + 1.4, dy - 2.8, 1.5, 1.5, "#fff"),
    brow(x, raised),
  ];
  /** @param {number} x @param {number} raised */
  const brow = (x, raised) => line(`M${x - 4.5} ${-11 - raised}q4.5-3 9 0`, 2.2);
  // A closed eye has a lighter lid, or its line is lost on dark skin.
  /** @param {number} x */
  const lid = (x) => oval(x, -1, 8, 6.5, looks.hand);
  /** @type {Record<string, (x: number) => SVGElement[]>} */
  const eye = {
    open: (x) => open(x),
    side: (x) => open(x, 2),
    up: (x) => open(x, 1.2, -2.2, 6.2, 1),
    down: (x) => open(x, 0.5, 2.2),
    cross: (x) => open(x, -x / 6, 1.2),
    wide: (x) => open(x, 0, 0, 7.2, 2),
    heavy: (x) => [
      ...open(x, 0, 1.6, 6.2, -1),
      shape(`M${x - 6.6} -1.5a6.6 7 0 0 1 13.2 0z`, looks.skin, 1.6),
    ],
    shut: (x) => [lid(x), line(`M${x - 6} -2q6 6 12 0`, 3), brow(x, -1)],
    wink: (x) =>
      x < 0 ? open(x, 0, 0, 8.2, 3) : [lid(x + 1), line("M18-5L6-1l12 3", 3.8), line("M6-10l11-2")],
  };
  return [-11, 11].flatMap(eye[kind]);
}

/** @type {Record<string, () => SVGElement[]>} */
const MOUTHS = {
  smile: () => [line("M-6 15q6 5 12 0")],
  flat: () => [line("M-5 17h10")],
  frown: () => [line("M-7 19q7-6 14 0")],
  oh: () => [oval(0, 17, 3, 3.4, INK)],
  grin: () => [shape("M-12 12Q2 15 15 8Q13 23 1 23Q-8 23-12 12z", "#fff", 1.8)],
  yawn: () => [oval(0, 20, 10, 12, "#47132e", 2), oval(0, 27, 6, 3.6, "#f2677e")],
  puff: () => [line("M-3 16h6M-5 12q3 4 0 8M5 12q-3 4 0 8", 2)],
  tongue: () => [
    shape("M-9 15v14a9 9.5 0 0 0 18 0v-14z", "#ff7d9b", 1.8),
    line("M0 16v13", 1.4),
    line("M-12 14q12 3 24 0"),
  ],
};

/** @type {Record<string, string>} */
const JAWS = {
  plain: "M-27 0C-27-35 27-35 27 0C27 18 15 26 0 26S-27 18-27 0z",
  yawn: "M-27 0C-27-35 27-35 27 0C27 18 17 37 0 37S-27 18-27 0z",
  puff: "M-27 0C-27-35 27-35 27 0C42 8 38 29 19 27Q0 30-19 27C-38 29-42 8-27 0z",
};

/** @param {Features} features @param {Looks} looks */
export function drawHead({ eyes, mouth, accent, face }, looks) {
  /** @param {number} side */
  const blush = (side) =>
    mouth === "puff" ? oval(side * 23, 15, 9, 8, "#ff5c6caa") : oval(side * 18, 10, 4.5, 3, "#ff5c6c44");
  const tugged = [oval(35, 4, 12, 9.5, looks.skin, 2), oval(36, 4, 7, 5, "#ff8a94")];
  return [
    ...(looks.hair.back ? [shape(looks.hair.back, looks.dye)] : []),
    oval(-28, 3, 5.5, 6.5, looks.skin, 2),
    ...(accent === "ear" ? tugged : [oval(28, 3, 5.5, 6.5, looks.skin, 2)]),
    shape(JAWS[mouth] ?? JAWS.plain, looks.skin),
    blush(-1),
    blush(1),
    shape(looks.hair.front, looks.dye),
    ...(face?.(looks) ?? drawEyes(eyes, looks)),
    accent === "nose" ? oval(0, 6, 6, 5, "#ff5c6c", 1.6) : line("M-3 7q3 3.5 6 0", 1.8),
    ...(face ? [] : MOUTHS[mouth]()),
  ];
}

/** Marks in the air, which carry the smaller gestures on a small character. */
export const ACCENTS = {
  ear: () => [line("M36 27l3-7M44 31l6-5M48 39h7", 3)],
  nose: () => [line("M-38 53h-11M-36 61h-10", 3)],
  spark: () => [shape("M46 22l4 10 9 4-9 4-4 10-4-10-9-4 9-4z", "#ffc93c", 1.8)],
  pat: () => [line("M0 106l-8-2M-1 113h-9M1 119l-7 2", 3, CREAM)],
  breeze: () => [line("M-44 22q7-4 14-2", 2.6)],
};
