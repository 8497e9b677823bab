// The suits of each kind of cards, drawn round their middles. All kinds use the letters H, D, S and C.

import { CREAM, GOLD, group, INK, line, oval, type Stroke, shape } from "./pen.tsx";

export const RED = "#d4243b";
const [GREEN, BLUE, AMBER, PLUM, LEAF] = ["#17753d", "#1f5fb8", "#a35a00", "#4b4f86", "#3fae5a"];
const THIN = 1.1;

/** `ink` is for the rank, and `cloth` for a court's clothes. */
export type Suit = { ink: string; cloth: string; pip: () => Stroke[] };

const suit = (ink: string, pip: Suit["pip"]): Suit => ({ ink, cloth: ink === INK ? PLUM : ink, pip });
const plain = (ink: string, outline: string) => suit(ink, () => [shape(outline, ink, 0)]);
const tilted = (...strokes: Stroke[]) => [group("rotate(32)", strokes)];

export const FRENCH: Record<string, Suit> = {
  H: plain(RED, "M0 10C-16-1-9-14 0-5C9-14 16-1 0 10z"),
  D: plain(RED, "M0-11Q4-4 9 0Q4 4 0 11Q-4 4-9 0Q-4-4 0-11z"),
  S: plain(INK, "M0-11C16 0 8 10 1.5 4L4 11h-8l2.5-7C-8 10-16 0 0-11z"),
  C: plain(INK, "M-3-2a5 5 0 1 1 6 0a5 5 0 1 1-1.5 6L4 11h-8l2.5-7A5 5 0 1 1-3-2z"),
};

/** Roses, bells, shields and acorns. */
export const SWISS: Record<string, Suit> = {
  H: suit(RED, () => [
    ...[0, 60, 120, 180, 240, 300].map((turn) =>
      group(`rotate(${turn})`, shape("M0 0L-4-6.9A4 4 0 1 1 4-6.9z", GOLD, THIN)),
    ),
    oval(0, 0, 4.4, 4.4, RED, THIN),
  ]),
  D: suit(AMBER, () => [
    line("M-2-8a2.6 2.6 0 1 1 4 0", 1.6),
    oval(0, 1.5, 9.5, 9.5, GOLD, THIN),
    shape("M-9.3-1Q0 1.5 9.3-1V3Q0 6-9.3 3z", RED, THIN),
    line("M0 7.5v3", 2),
  ]),
  S: suit(INK, () => [
    shape("M-9-9Q-4-7 0-11Q4-7 9-9V1Q9 8 0 11.5Q-9 8-9 1z", GOLD, THIN),
    shape("M0-11Q4-7 9-9V0H-9V1Q-9 8 0 11.5z", INK, 0),
  ]),
  C: suit(GREEN, () => [
    line("M0 7q0 3 2 4.5", 2),
    shape("M-6 1C-7-6-4-10 0-11.5C4-10 7-6 6 1z", "#e8892b", THIN),
    line("M-3-2q0-4 2-6", 1.3, CREAM),
    shape("M-8.5 0Q0-2 8.5 0C8.5 6 4 8 0 8S-8.5 6-8.5 0z", LEAF, THIN),
  ]),
};

/** Cups, coins, swords and clubs. */
export const SPANISH: Record<string, Suit> = {
  H: suit(RED, () => [
    shape("M-2 1V6L-7 11H7L2 6V1z", GOLD, THIN),
    shape("M-9-10H9C9-2 5 3 0 3S-9-2-9-10z", RED, THIN),
    shape("M-9.5-11H9.5V-7H-9.5z", GOLD, THIN),
  ]),
  D: suit(AMBER, () => [
    oval(0, 0, 10.5, 10.5, GOLD, THIN),
    oval(0, 0, 7.2, 7.2, "#ffe38f", 0.7),
    shape("M0-5.5L1.6-1.6L5.5 0L1.6 1.6L0 5.5L-1.6 1.6L-5.5 0L-1.6-1.6z", AMBER, 0),
  ]),
  S: suit(BLUE, () =>
    tilted(
      line("M0 6v6", 3.4),
      shape("M0-15L3.6-10V5H-3.6V-10z", "#6db3f2", THIN),
      line("M0-9V3", 0.9, BLUE),
      shape("M-7.5 4H7.5V7H-7.5z", GOLD, THIN),
      oval(0, 12.5, 2, 2, GOLD, THIN),
    ),
  ),
  C: suit(GREEN, () =>
    tilted(
      shape("M-2 13Q-2 5-3.5 0L-7-3L-4.5-4C-8-17 8-17 5-7L7.5-6L3.8-2Q2 5 2 13z", LEAF, THIN),
      line("M-1.5-9h.1M1.5-4h.1M-.5 1h.1", 2, RED),
    ),
  ),
};
