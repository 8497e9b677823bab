// The pictures on the court cards, drawn round the middle of the face.

import { CREAM, GOLD, group, INK, line, oval, type Stroke, shape } from "./pen.tsx";
import { RED, type Suit } from "./suits.ts";

const [SKIN, BROWN] = ["#f3bf96", "#a4663f"];
const THIN = 1.3;

const robe = (cloth: string) => shape("M-18 21q0-13 13-13h10q13 0 13 13z", cloth, THIN);
const face = () => [oval(0, 0, 9, 10, SKIN, THIN), line("M-3.6-1h.1M3.6-1h.1", 2.4)];

export type Court = (suit: Suit) => Stroke[];

export const jack: Court = ({ cloth }) => [
  robe(cloth),
  shape("M-8 8L0 13L8 8L9 16L0 13L-9 16z", CREAM, THIN),
  shape("M-10-6q-4 7-1 13h22q3-6-1-13z", BROWN, THIN),
  ...face(),
  line("M-3 4.5q4 2.5 7-1", THIN),
  shape("M4-12Q7-24 18-23Q17-13 4-12z", GOLD, THIN),
  shape("M-13-5Q-12-16 2-15Q13-14 11-7z", cloth, THIN),
];

export const queen: Court = ({ cloth }) => [
  shape("M-9-8C-17 0-12 6-16 13H16C12 6 17 0 9-8z", "#d9622b", THIN),
  robe(cloth),
  shape("M-7 8a7 8 0 0 0 14 0z", SKIN, THIN),
  ...face(),
  shape("M-3 4.5q3-1.5 6 0q-3 4-6 0z", RED, 0),
  shape("M-9-6L-11-15Q-5-10 0-19Q5-10 11-15L9-6Q0-9-9-6z", GOLD, THIN),
  oval(0, -20, 2, 2, cloth, 1),
];

export const king: Court = ({ cloth }) => [
  robe(cloth),
  line("M-13 19q1-6 6-8M13 19q-1-6-6-8", 3, CREAM),
  ...face(),
  shape("M-9 0Q-12 13 0 19Q12 13 9 0Q6 5 0 3Q-6 5-9 0z", "#fff", THIN),
  line("M-2.5 8h5", THIN),
  shape("M-10-6L-13-20L-6-14L0-22L6-14L13-20L10-6z", GOLD, THIN),
  oval(0, -11, 2, 2, cloth, 0),
];

export const under: Court = ({ cloth }) => [
  robe(cloth),
  shape("M-6 8H6L4 21H-4z", CREAM, THIN),
  shape("M-10-6q-3 5-1 10h22q2-5-1-10z", GOLD, THIN),
  ...face(),
  line("M-3.5 4q3.5 3.5 7 0", THIN),
  shape("M-10-7C-10-22 9-26 15-10L9-12L10-7z", cloth, THIN),
  line("M-9.5-6.5h19", 3),
  oval(15, -7, 2.8, 2.8, GOLD, THIN),
];

export const ober: Court = ({ cloth }) => [
  robe(cloth),
  line("M-10 11L8 20", 3, GOLD),
  ...face(),
  line("M2 6.5l7 4h4", 1.6),
  shape("M11 6h5v4a2.5 2.5 0 0 1-5 0z", BROWN, THIN),
  shape("M0 2Q-4 1-8 3Q-4 8 0 4Q4 8 8 3Q4 1 0 2z", BROWN, 0.8),
  shape("M5-11Q6-23 16-23Q16-14 5-11z", RED, THIN),
  shape("M-8-8L-6-19H6L8-8z", INK, THIN),
  line("M-7-11H7", 2.4, GOLD),
  line("M-15-9Q0-4 15-9", 3.2),
];

export const banner: Court = ({ cloth, pip }) => [
  line("M-22-16V19", 2.6, BROWN),
  shape("M-21-14Q-11-18-2-15T16-16L12-2L16 11Q7 15-2 12T-21 13z", "#fff", 2.4, cloth),
  group("translate(-4 -1.5) scale(.95)", pip()),
];

export const horse: Court = ({ cloth }) => [
  shape("M-1-19C12-21 19-8 17 12L8 8z", INK, THIN),
  shape("M-6-16L-5-23L0-17C10-15 13-2 14 14H-8Q-8 5-1-1Q-5 0-8 0Q-13 6-17 2T-17-5z", "#c98a52", THIN),
  line("M-13-8L-9 0M-11-3L3-8M-9 0Q-2 10 10 8", 1.6, cloth),
  line("M-5-10h.1", 2.4),
  line("M-16-1h.1", 1.5),
  shape("M-12 21Q-12 13-7 12H14Q18 13 18 21z", cloth, THIN),
  line("M-8 17H14", 1.8, GOLD),
];
