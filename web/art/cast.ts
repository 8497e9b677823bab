// The twelve people. Each has an outline of their own, and nothing covers the ears, brows, mouth or
// cheeks: gestures need them. A head is drawn round the middle of its face, and a body in the puppet's box.

import { bothSides, CREAM, GOLD, line, oval, type Stroke, shape } from "./pen.tsx";

export type Looks = {
  skin: string;
  hand: string;
  shirt: string;
  /** How low the jaw turns, how wide it is there, and where the chin is. */
  jaw: [turn: number, width: number, chin: number];
  /** Half their width. */
  shoulders: number;
  /** Behind the head. */
  back?: Stroke[];
  /** On the face, under the eyes and mouth. */
  front: Stroke[];
  /** Over the eyes. */
  glasses?: Stroke[];
  /** A yawn or puffed cheeks push in front of it. */
  beard?: Stroke[];
  clothes: Stroke[];
};

const ROUND: Looks["jaw"] = [18, 15, 26];
const SQUARE: Looks["jaw"] = [25, 21, 28];
const POINTED: Looks["jaw"] = [15, 11, 28];
const [BLACK, SHINE, GREY, GINGER] = ["#2e2138", "#66547a", "#e2dfea", "#d9622b"];

const ring = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const freckles = line("M-20 8h.1M-16 10h.1M-21 12h.1M20 8h.1M16 10h.1M21 12h.1", 1.7, "#b9653a");
const lashes = line("M-17-4l-3-2M17-4l3-2", 1.8);
const lapels = (colour: string) =>
  shape("M-10 67L0 96L10 67L17 71L12 80L15 83L0 106L-15 83L-12 80L-17 71z", colour, 1.5);
const shirtFront = (colour: string) => shape("M-10 67L0 96L10 67z", colour, 1.5);

const MAX: Looks = {
  skin: "#f3bf96",
  hand: "#ffd9b8",
  shirt: "#4666d8",
  jaw: SQUARE,
  shoulders: 28,
  front: [
    shape(
      "M-27 1C-33-16-27-29-17-32C-11-42 14-44 36-39C33-36 31-34 27-32C33-24 30-10 27 1L23-2L22-15C10-21-8-22-20-16L-23-2z",
      "#6b3a24",
    ),
    line("M-13-27C-4-37 10-39 23-38M2-27q9-4 17-3", 1.6, "#a4663f"),
  ],
  clothes: [shirtFront(CREAM), lapels("#2f469e")],
};

const OMAR: Looks = {
  skin: "#c98a5a",
  hand: "#eebd90",
  shirt: "#7a55c9",
  jaw: SQUARE,
  shoulders: 28,
  beard: [shape("M-27 6C-28 28-14 34 0 39C14 34 28 28 27 6C24 20 18 26 10 26H-10C-18 26-24 20-27 6z", BLACK)],
  front: [
    shape("M-27 3L-28-16H28L27 3L23 1L22-15H-22L-23 1z", BLACK),
    shape("M-36-19C-38-33-16-37 2-36C22-36 38-31 36-19z", "#8a7a66"),
    shape("M-29-19Q0-28 29-19Q31-14 24-16Q0-21-24-16Q-31-14-29-19z", "#5f5243", 1.8),
    line("M-15-33l-5 9M0-34v8M15-33l5 9", 1.2, "#5f5243"),
  ],
  clothes: [shirtFront("#e8e0ff"), line("M0 96v14", 1.5)],
};

const NIA: Looks = {
  skin: "#8d5638",
  hand: "#d39c72",
  shirt: "#f5b82e",
  jaw: POINTED,
  shoulders: 23,
  back: [
    shape(
      "M-27 12a11 11 0 0 1-14-13a12 12 0 0 1 1-20a13 13 0 0 1 14-12a16 16 0 0 1 19-5a14 14 0 0 1 14 0a16 16 0 0 1 19 5a13 13 0 0 1 14 12a12 12 0 0 1 1 20a11 11 0 0 1-14 13z",
      BLACK,
    ),
    line("M-35-16q1-6 7-8M-18-32q5-4 10-2M30-26q5 2 6 7", 1.6, SHINE),
    ...bothSides((side) => [line(ring(side * 30, 15, 5.5), 2.2, GOLD)]),
  ],
  front: [shape("M-27-5C-29-37 29-37 27-5C22-26-22-26-27-5z", "#e8404f"), lashes],
  clothes: [shape("M-12 68a12 13 0 0 0 24 0z", "#8d5638", 1.5)],
};

const TESS: Looks = {
  skin: "#fbd0b4",
  hand: "#ffe6d2",
  shirt: "#2f9e6b",
  jaw: POINTED,
  shoulders: 23,
  back: [
    shape("M-10-29C-12-47-40-48-44-26C-46-14-41-8-47 3C-33 1-30-12-27-20z", GINGER),
    line("M-20-38c-12-2-17 8-17 22", 1.5, "#f79a5c"),
  ],
  front: [
    shape("M-27-1C-33-39 32-39 27-1C24-9 20-14 14-16C4-17-6-19-11-24C-16-15-23-12-27-1z", GINGER),
    line("M-21-26l8-6", 4.5, "#2f9e6b"),
    freckles,
    lashes,
  ],
  clothes: [
    shape("M-19 69Q0 60 19 69Q16 83 0 82Q-16 83-19 69z", "#237a52", 1.6),
    line("M-5 82v11M5 82v13", 1.8, CREAM),
  ],
};

const MEI: Looks = {
  skin: "#f2c79b",
  hand: "#ffe0bd",
  shirt: "#3f8fd6",
  jaw: POINTED,
  shoulders: 23,
  back: [shape("M-29-14C-35-2-36 14-41 27Q-28 33-14 27V0H14V27Q28 33 41 27C36 14 35-2 29-14z", BLACK)],
  front: [
    shape("M-28 1C-36-42 36-42 28 1L23-4L21-17H-21L-23-4z", BLACK),
    line("M-17-24q8-5 17-4M6-28l5 1", 2, SHINE),
    line("M17-25l8 5", 2.6, "#ff7d9b"),
    lashes,
  ],
  clothes: [shape("M-11 64h22v12q-11 5-22 0z", "#2c6aa3", 1.6)],
};

const LEO: Looks = {
  skin: "#f3bf96",
  hand: "#ffd9b8",
  shirt: "#4b4f86",
  jaw: POINTED,
  shoulders: 25,
  front: [
    shape(
      "M-27-2L-39-16L-29-19L-36-33L-21-30L-19-41L-8-32L2-42L9-32L23-40L22-29L38-31L29-19L38-13L27-2L21-17L11-16L6-21L-5-16L-11-21L-21-16z",
      "#eab63e",
    ),
    line("M-14-31l3 6M3-35v8M18-31l-4 6", 1.5, "#b9821a"),
  ],
  clothes: [
    line("M-16 68q16 20 32 0", 3.5),
    ...bothSides((side) => [oval(side * 15, 75, 6, 7.5, "#e8404f", 1.8)]),
  ],
};

const KOFI: Looks = {
  skin: "#7d4c33",
  hand: "#cb946d",
  shirt: "#58b9c9",
  jaw: SQUARE,
  shoulders: 28,
  back: bothSides((side) => [
    shape(`M${side * 22} -19q${side * 12} -2 ${side * 11} 7q${side * 3} 6 ${side * -4} 12z`, GREY, 1.8),
  ]),
  front: [
    line("M-13-22q6-3 11-2", 2.4, "#b07c5a"),
    line("M-9-18q9-2 18 0M-22 2l-2 2M22 2l2 2", 1.1, "#56301e"),
  ],
  clothes: [shirtFront(CREAM), shape("M0 80l-11-5v11zM0 80l11-5v11z", "#e8404f", 1.5)],
};

const RUTH: Looks = {
  skin: "#e9b48f",
  hand: "#fbd3b3",
  shirt: "#8d4bb0",
  jaw: ROUND,
  shoulders: 25,
  back: [oval(0, -33, 13, 9.5, GREY, 2), line("M-21-39L19-32", 2.2, "#8d4bb0")],
  front: [
    shape(
      "M-27 0a8 8 0 0 1-6-13a10 10 0 0 1 9-12Q-12-34 0-29Q12-34 24-25a10 10 0 0 1 9 12a8 8 0 0 1-6 13C24-14 10-16 0-23C-10-16-24-14-27 0z",
      GREY,
    ),
    line("M-24-17q5-7 14-8M24-17q-5-7-14-8", 1.3, "#a9a2bd"),
    line("M-13 12q-2 3-1 6M13 12q2 3 1 6", 1.1, "#b97f5c"),
  ],
  glasses: [line(`${ring(-11.5, -1, 9.8)}${ring(11.5, -1, 9.8)}M-21-3l-6-2M21-3l6-2`, 1.3, "#a3306b")],
  clothes: [-12, -7, 0, 7, 12].map((x) => oval(x, 81 - (x * x) / 16, 3.2, 3.2, CREAM, 1.2)),
};

const PRIYA: Looks = {
  skin: "#b9774a",
  hand: "#e6b083",
  shirt: "#d8437c",
  jaw: POINTED,
  shoulders: 23,
  back: [
    shape("M-42 41l2-9h-7z", BLACK),
    ...[
      [-41, 29],
      [-37, 20],
      [-33, 11],
      [-29, 1],
    ].map(([x, y], i) => oval(x, y, 5.5 + i, 6.5, BLACK, 2)),
    line("M-39 16l6 3M-43 25l5 3", 1.4, SHINE),
  ],
  front: [
    shape("M-28 0C-34-40 34-40 28 0C25-12 10-15 0-25C-10-15-25-12-28 0z", BLACK),
    line("M-22-17q6-8 14-10M22-17q-6-8-14-10", 1.6, SHINE),
    ...bothSides((side) => [shape(`M${side * 29} 9l3 7h-6z`, GOLD, 1)]),
    lashes,
  ],
  clothes: [shape("M-10 68L0 82L10 68z", "#b9774a", 1.5), line("M-13 70L0 87L13 70", 2.4, GOLD)],
};

const JO: Looks = {
  skin: "#fbd0b4",
  hand: "#ffe6d2",
  shirt: "#f5b82e",
  jaw: ROUND,
  shoulders: 23,
  back: bothSides((side) => [
    oval(side * 27, -30, 13, 13, "#8a5bd6", 2),
    line(`M${side * 21} -35q${side * 8} -5 ${side * 13} 4`, 1.6, "#c3a4f7"),
  ]),
  front: [shape("M-28 0C-33-39 33-39 28 0L22-14L14-20L9-16L0-21L-9-16L-14-20L-22-14z", "#8a5bd6"), lashes],
  clothes: [shape("M-15 68h5v15h20V68h5v46h-30z", "#4666d8", 1.5), line("M-12 86h.1M12 86h.1", 3, CREAM)],
};

const DANI: Looks = {
  skin: "#c98a5a",
  hand: "#eebd90",
  shirt: "#2f9e6b",
  jaw: ROUND,
  shoulders: 26,
  front: [
    shape("M-27 1L-28-18H28L27 1L22-14H-22z", BLACK),
    shape("M-21-23L-18-39Q-9-44 0-39Q9-44 18-39L21-23z", "#e9c98a"),
    shape("M-21-23l1-8h40l1 8z", "#d4243b", 1.5),
    shape("M-47-22Q0-30 47-22Q42-13 24-17Q0-21-24-17Q-42-13-47-22z", "#e9c98a"),
  ],
  clothes: [
    shape("M-10 67L0 84L10 67z", "#c98a5a", 1.5),
    shape("M-10 67L0 84L-15 80zM10 67L0 84L15 80z", CREAM, 1.5),
  ],
};

const FINN: Looks = {
  skin: "#fbd0b4",
  hand: "#ffe6d2",
  shirt: "#4666d8",
  jaw: [17, 17, 24],
  shoulders: 21,
  back: [oval(23, -35, 7.5, 7.5, CREAM, 2)],
  front: [
    shape("M-27-1l-9-4 7-4-5-5 10-4h48l10 4-5 5 7 4-9 4-6-14h-42z", "#c8502a"),
    shape("M-26-22C-24-38 0-43 16-36Q25-31 26-22z", "#1fbf92"),
    shape("M-29-15Q0-22 29-15L28-24Q0-31-28-24z", "#0f7370"),
    freckles,
  ],
  clothes: [line("M-18 79h36M-19 88h38M-19 97h38", 3.5, CREAM)],
};

/** In the order of `cast.json`. */
export const CAST = [MAX, OMAR, NIA, TESS, MEI, LEO, KOFI, RUTH, PRIYA, JO, DANI, FINN];
