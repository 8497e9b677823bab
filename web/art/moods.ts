// How a character takes a call and the end of a hand. No mood may be mistaken for a gesture, so
// each has a face of its own, or no cards.

import type { Looks } from "./cast.ts";
import { bothSides, GOLD, INK, line, oval, shape } from "./pen.tsx";
import { blend, type Pose, REST } from "./poses.ts";
import type { Puppeteer } from "./puppeteer.ts";

type Side = "left" | "right";
export type Mood =
  "cheer" | "groan" | "glare" | "calm" | "tense" | "shout" | `point_${Side | "up" | "down"}` | `turn_${Side}`;

const TEAR = "#7fd4ff";
const MOUTH = "#47132e";
const RISE_MS = 220;
/** The page must not be in motion for ever. */
const MOVING_MS = 3600;

function star(x: number, y: number, radius: number) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const [reach, angle] = [i % 2 ? radius / 2 : radius, (i * Math.PI) / 5];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return shape(`M${points.join(" ")}z`, GOLD, 1.5);
}

const starryEyed = () => [
  ...bothSides((side) => [star(side * 12, -3, 10)]),
  shape("M-13 11Q0 13 13 11Q12 24 0 24T-13 11z", MOUTH, 1.8),
  oval(0, 20.5, 5.5, 2.8, "#f2677e"),
  line("M-9 13.4Q0 15 9 13.4", 2.4, "#fff"),
  star(-40, -20, 6),
  star(-31, -36, 4),
];

const tearful = (looks: Looks) => [
  ...bothSides((side) => [
    oval(side * 11, -1, 8, 6, looks.hand),
    line(`M${side * 15} 2q${side * 3} 9 ${side * 2} 19`, 5.5, TEAR),
    line(`M${side * 5} -1l${side * 13} 2`, 3),
    line(`M${side * 5} -13q${side * 4} 5 ${side * 12} 5`),
    shape(`M${side * 35} -12q${side * 12} -6 ${side * 11} 2t${side * -11} -2z`, TEAR, 1.4),
  ]),
  shape("M-10 22Q-9 12 0 12T10 22Q0 19-10 22z", MOUTH, 1.8),
];

const angry = () => [
  oval(0, 8, 23, 8, "#ff3b3b44"),
  ...bothSides((side) => [
    shape(`M${side * 4} -1L${side * 19} -6q0 11 ${side * -8} 10.5t${side * -7} -5.5z`, "#fff", 1.5),
    oval(side * 11, 0.5, 3, 3.2, INK),
    line(`M${side * 3} -3L${side * 20} -10`, 4),
  ]),
  shape("M-10 14h20q2 4 0 7h-20q-2-3 0-7z", "#fff", 1.8),
  line("M-4 14v7M4 14v7", 1.2),
  line("M31-36q1 6-5 6M37-36q-1 6 5 6M31-19q1-6-5-6M37-19q-1-6 5-6", 3, "#e8203a"),
];

/** `look` is how far the eyes go to the right. */
const yelling =
  (brows: "raised" | "knit", look = 0) =>
  () => [
    ...bothSides((side) => [
      oval(side * 11, -2, 6.6, 7, "#fff", 1.5),
      oval(side * 11 + look, -2, 3, 3.4, INK),
      line(
        brows === "knit"
          ? `M${side * 4} -7L${side * 19} -13`
          : `M${side * 6} -14q${side * 6} -4 ${side * 11} 0`,
        3.2,
      ),
    ]),
    shape("M-13 11Q0 8 13 11Q12 30 0 30T-13 11z", MOUTH, 1.8),
    oval(0, 25, 6, 3.4, "#f2677e"),
    line("M-9 12.6Q0 10.6 9 12.6", 2.6, "#fff"),
  ];

const staring = (look: number) =>
  bothSides((side) => [
    oval(side * 11 + look / 2, -1, 7.2, 8, "#fff", 1.5),
    oval(side * 11 + look * 1.4, -1, 3, 3.4, INK),
    line(`M${side * 11 - 4.5} -14q4.5-3 9 0`, 2.2),
  ]);

const anxious = () => [
  ...staring(0),
  line("M-8 17q2-3 4 0t4 0 4 0 4 0", 2.2),
  shape("M24-20q7 10 0 11t0-11z", TEAR, 1.4),
];

/** Towards the left, -1, or the right, 1. */
const turned = (side: number) => ({
  ...REST,
  face: () => [...staring(3.5 * side), oval(3.5 * side, 17, 3.6, 4.4, MOUTH, 1.5)],
  head: [9 * side, 41, 9 * side],
  body: [4 * side, -2],
  swingMs: Infinity,
});

export const EMPTY_HANDED: Pose = { ...REST, fan: [0, 110, 0, 0, 0] };

/** `swingMs` is one swing to `sway` and back. */
// biome-ignore format: a mood reads as a table
export const MOODS: Record<Mood, Pose & {swingMs: number}> = {
  cheer: { ...EMPTY_HANDED, face: starryEyed, hand: "point", swingMs: 450,
    head: [-4, 39, -8], body: [-1, -4], left: [-44, 94, -30, 82, 35, 1.2], right: [50, 72, 45, 44, 4, 1.3],
    sway: { head: [-2, 46, -2], body: [0, 2], left: [-44, 98, -28, 90, 45, 1.2], right: [50, 88, 48, 64, 12, 1.3] } },
  groan: { ...EMPTY_HANDED, face: tearful, swingMs: 900,
    head: [-3, 54, -9], body: [0, 7], left: [-34, 100, -40, 108, -140, 1], right: [34, 100, 40, 108, 140, 1],
    sway: { head: [3, 56, 9], body: [0, 9] } },
  glare: { ...EMPTY_HANDED, face: angry, swingMs: 300,
    head: [0, 48, 0], body: [0, -2], left: [-50, 86, -32, 100, 160, 1.25], right: [50, 86, 32, 100, -160, 1.25],
    sway: { head: [0, 49, 2], right: [52, 80, 36, 90, -130, 1.25] } },
  calm: { ...EMPTY_HANDED, swingMs: Infinity },
  tense: { ...EMPTY_HANDED, face: anxious, swingMs: Infinity, head: [0, 47, 0], body: [0, 2] },
  shout: { ...EMPTY_HANDED, face: yelling("raised"), hand: "open", swingMs: 260,
    head: [0, 38, -4], body: [0, -6], left: [-46, 62, -48, 36, -12, 1.3], right: [46, 62, 46, 38, 14, 1.25],
    sway: { head: [0, 40, 4], left: [-48, 66, -50, 44, -20, 1.3], right: [48, 66, 47, 45, 22, 1.25] } },
  point_left: { ...EMPTY_HANDED, face: yelling("knit", -2.5), hand: "point", swingMs: 260,
    head: [4, 39, -9], body: [2, -5], left: [-34, 100, -30, 108, -140, 1], right: [16, 92, -16, 86, -92, 1.75],
    sway: { right: [20, 92, -9, 86, -88, 1.75] } },
  point_right: { ...EMPTY_HANDED, face: yelling("knit", 2.5), hand: "point", swingMs: 260,
    head: [-10, 39, 9], body: [-9, -5], left: [-44, 96, -34, 108, -140, 1], right: [4, 94, 16, 80, 82, 1.75],
    sway: { right: [0, 95, 9, 81, 80, 1.75] } },
  point_up: { ...EMPTY_HANDED, face: yelling("knit"), hand: "point", swingMs: 260,
    head: [-8, 41, -6], body: [-4, -4], right: [48, 74, 42, 44, 0, 1.75], sway: { right: [49, 79, 42, 51, 0, 1.75] } },
  point_down: { ...EMPTY_HANDED, face: yelling("knit"), hand: "point", swingMs: 260,
    head: [-8, 44, 6], body: [-4, -2], right: [48, 60, 34, 78, 176, 1.75], sway: { right: [48, 55, 34, 71, 176, 1.75] } },
  turn_left: turned(-1),
  turn_right: turned(1),
};

/** Shows a mood for a few seconds, and then keeps its pose. */
export function actOut(puppeteer: Puppeteer, character: number, mood: Mood) {
  const pose = MOODS[mood];
  const swung = { ...pose, ...pose.sway };
  // Each has a pace of their own, or partners would move as one.
  const swing = pose.swingMs * (0.9 + (character % 5) / 20);
  const swings = Math.round(MOVING_MS / swing);
  puppeteer.act(pose, (ms) => {
    if (ms < RISE_MS) return blend({ ...REST, fan: pose.fan }, pose, ms / RISE_MS);
    const done = (ms - RISE_MS) / swing;
    return done < swings ? blend(pose, swung, Math.sin(Math.PI * done) ** 2) : null;
  });
}
