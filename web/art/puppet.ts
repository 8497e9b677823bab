// A character is a puppet: a few flat pieces, and where each lies in a pose.

import { CAST, type Looks } from "./cast.ts";
import { type Bounds, CREAM, GOLD, INK, line, oval, type Stroke, shape, slab } from "./pen.tsx";
import type { Features, Joints } from "./poses.ts";
import { TEAMS } from "./teams.tsx";

/** The wrist is the origin, and the fingers point up. */
const FINGERS: Record<string, string[]> = {
  fist: ["M6-9v-3", "M2-10v-4", "M-2-10v-4.5", "M-6-9v-4"],
  open: ["M5-9l5-8", "M2-10l2.5-11", "M-2-10l-1-12", "M-4-9l-5.5-10", "M-4-4l-9-3"],
  point: ["M-6-9v-2", "M-3-10v-3", "M1-10v-3", "M5-9v-17"],
  pinch: ["M6-8l-1-5", "M3-10l-1-5", "M-1-10q-1-9-8-8", "M-4-5l-6-5"],
  flat: ["M4-9l2-9", "M1.5-10l1-12", "M-1.5-10l-.5-13", "M-4-9l-1.5-11", "M-3-3l-6-5"],
};

function drawHand(kind: string, looks: Looks) {
  const palm = kind === "flat" ? 6.8 : 8.6; // A hand on the table is foreshortened.
  return [
    oval(0, -6, palm, 7.6, looks.hand, 2),
    ...FINGERS[kind].flatMap((d) => [line(d, 7.6), line(d, 4, looks.hand)]),
    oval(0, -6, palm - 1.1, 6.4, looks.hand),
  ];
}

function drawEyes(kind: string, looks: Looks) {
  const open = (x: number, dx = 0, dy = 0, r = 6.2, raised = 0) => [
    oval(x, -1, r, r + 0.8, "#fff", 1.5),
    oval(x + dx, dy - 1, 4.2, 4.8, INK),
    oval(x + dx + 1.4, dy - 2.8, 1.5, 1.5, "#fff"),
    brow(x, raised),
  ];
  const brow = (x: number, raised: number) => line(`M${x - 4.5} ${-11 - raised}q4.5-3 9 0`, 2.2);
  // A closed eye has a lighter lid, or its line is lost on dark skin.
  const lid = (x: number) => oval(x, -1, 8, 6.5, looks.hand);
  const eye: Record<string, (x: number) => Stroke[]> = {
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

const MOUTHS: Record<string, () => Stroke[]> = {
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

function outline(mouth: string, { jaw: [turn, width, chin] }: Looks) {
  const brow = "M-27 0C-27-35 27-35 27 0";
  if (mouth === "puff") return `${brow}C42 8 38 29 19 27Q0 30-19 27C-38 29-42 8-27 0z`;
  const low = mouth === "yawn" ? 37 : chin;
  return `${brow}C27 ${turn} ${width + (low - chin) / 4} ${low} 0 ${low}S-27 ${turn}-27 0z`;
}

function drawHead({ eyes, mouth, accent, face }: Features, looks: Looks) {
  const blush = (side: number) =>
    mouth === "puff" ? oval(side * 23, 15, 9, 8, "#ff5c6caa") : oval(side * 18, 10, 4.5, 3, "#ff5c6c44");
  const beard = looks.beard ?? [];
  const tugged = [oval(35, 4, 12, 9.5, looks.skin, 2), oval(36, 4, 7, 5, "#ff8a94")];
  return [
    ...(looks.back ?? []),
    oval(-28, 3, 5.5, 6.5, looks.skin, 2),
    ...(accent === "ear" ? tugged : [oval(28, 3, 5.5, 6.5, looks.skin, 2)]),
    ...(mouth === "puff" || mouth === "yawn" ? beard : []),
    shape(outline(mouth, looks), looks.skin),
    ...(mouth === "puff" || mouth === "yawn" ? [] : beard),
    blush(-1),
    blush(1),
    ...looks.front,
    ...(face?.(looks) ?? drawEyes(eyes, looks)),
    ...(looks.glasses ?? []),
    accent === "nose" ? oval(0, 6, 6, 5, "#ff5c6c", 1.6) : line("M-3 7q3 3.5 6 0", 1.8),
    ...(face ? [] : MOUTHS[mouth]()),
  ];
}

/** Marks in the air, which make the smaller gestures visible on a small character. */
const ACCENTS = {
  ear: () => [line("M36 27l3-7M44 31l6-5M48 39h7", 3)],
  nose: () => [line("M-38 53h-11M-36 61h-10", 3)],
  spark: () => [shape("M46 22l4 10 9 4-9 4-4 10-4-10-9-4 9-4z", GOLD, 1.8)],
  pat: () => [line("M0 106l-8-2M-1 113h-9M1 119l-7 2", 3, CREAM)],
  breeze: () => [line("M-44 22q7-4 14-2", 2.6)],
};

export type Piece = { bounds: Bounds; strokes: Stroke[] };
type Place = [piece: string, x?: number, y?: number, turn?: number, wide?: number, tall?: number];

/** Hair and elbows can stray a little outside it. */
export const BOX = "-60 0 120 124";
const LIMB = 30;

const piece = (bounds: Bounds, ...strokes: Stroke[]): Piece => ({ bounds, strokes });

/** The chair behind a puppet, in its team's colours. */
export const chair = (team: number) =>
  shape("M-56 106V42q0-40 40-40h32q40 0 40 40v64z", TEAMS[team].tint, 4, TEAMS[team].colour);

/**
 * The pieces that are the same in every gesture.
 * @param character Which of the cast.
 */
export function fixedPieces(character: number): Record<string, Piece> {
  const { shirt, shoulders, clothes } = CAST[character];
  return {
    desk: piece([-62, 100, 124, 26], slab([-59, 103, 118, 20], 8, "#0b4a50", "#d99a5b", 2.5)),
    body: piece(
      [-31, 58, 62, 60],
      shape(`M${-shoulders} 114V82Q${-shoulders} 68-9 68H9Q${shoulders} 68 ${shoulders} 82v32z`, shirt),
      ...clothes,
    ),
    // A sleeve is a bar that stretches, over round joints that do not.
    joint: piece([-9, -9, 18, 18], oval(0, 0, 6.5, 6.5, shirt, 1.8)),
    sleeve: piece(
      [-2, -9, 34, 18],
      slab([0, -7.4, LIMB, 14.8], 0, INK),
      slab([-0.5, -5.6, LIMB + 1, 11.2], 0, shirt),
    ),
    card: piece(
      [-12, -30, 24, 32],
      slab([-9.5, -28, 19, 27], 3, CREAM, INK, 1.5),
      slab([-7, -25.5, 14, 22], 1.5, "#e8404f"),
      shape("M0-20l3.5 5-3.5 5-3.5-5z", CREAM, 0),
    ),
    fist: piece([-12, -20, 24, 24], ...drawHand("fist", CAST[character])),
  };
}

/** The pieces that a gesture changes. */
export const changingPieces = (character: number, features: Features): Record<string, Piece> => ({
  head: piece([-50, -48, 100, 92], ...drawHead(features, CAST[character])),
  hand: piece([-19, -32, 36, 36], ...drawHand(features.hand, CAST[character])),
  ...(features.accent && { accent: piece([-62, 16, 124, 108], ...ACCENTS[features.accent]()) }),
});

/** A sleeve from one point to another. */
function sleeve([x, y]: number[], [toX, toY]: number[]): Place {
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return ["sleeve", x, y, turn, Math.hypot(toX - x, toY - y) / LIMB];
}

/** Where the pieces lie, from back to front. */
export function placesOf({ head, body, left, right, fan }: Joints): Place[] {
  const arms = [left, right].map((arm, side) => ({
    shoulder: [body[0] + (side ? 20 : -20), body[1] + 78],
    elbow: arm.slice(0, 2),
    wrist: arm.slice(2, 4),
  }));
  const joint = ([x, y]: number[]): Place => ["joint", x, y];
  const fanned = (card: number): Place => [
    "card",
    fan[0],
    fan[1],
    fan[2] + (card - 1.5) * fan[3],
    fan[4],
    fan[4],
  ];
  return [
    ...arms.flatMap(({ shoulder, elbow }) => [joint(shoulder), sleeve(shoulder, elbow)]),
    ["body", body[0], body[1]],
    ["head", head[0], head[1], head[2]],
    ["desk"],
    ...arms.flatMap(({ elbow, wrist }) => [joint(elbow), joint(wrist), sleeve(elbow, wrist)]),
    ...[0, 1, 2, 3].map(fanned),
    ["fist", left[2], left[3], left[4], -left[5], left[5]],
    ["hand", right[2], right[3], right[4], right[5], right[5]],
    ["accent"],
  ];
}
