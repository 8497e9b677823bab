// Paints the picture of a match's result.

import { roundedRect, trace } from "../../art/cutout.ts";
import { GLYPHS } from "../../art/lettering.tsx";
import { MOODS } from "../../art/moods.ts";
import { type Bounds, CREAM, GOLD, INK, line, oval } from "../../art/pen.tsx";
import { type Pose, poseOf } from "../../art/poses.ts";
import { chair, changingPieces, fixedPieces, placesOf } from "../../art/puppet.ts";
import { cup, MARK_AT, mark } from "../../art/trophy.tsx";
import { characters } from "../../kit/words.ts";
import type { Result } from "./result.ts";

type Pen = CanvasRenderingContext2D;

const [WIDTH, MARGIN, GAP] = [1080, 70, 16];
const INSIDE = WIDTH - 2 * MARGIN;
const [STAGE_TOP, STAGE_END, STANDINGS_TOP] = [230, 640, 800];
const [ROW, AWARD, SIGNAL] = [88, 150, 310];
const DISPLAY = { face: "--display" };
const [NIGHT, DEEP, SOFT] = ["#251a45", "#1a1233", "#d3c9f5"];
/** Words shrink to this share of their size before any are left out. */
const SMALLEST = 0.45;

export function paintResult(canvas: HTMLCanvasElement, { headline, winners, standings, awards }: Result) {
  const awardsTop = STANDINGS_TOP + standings.length * (ROW + GAP) + GAP;
  const height = awardsTop + Math.ceil(awards.length / 2) * (AWARD + GAP) + MARGIN - GAP;
  [canvas.width, canvas.height] = [WIDTH, height];
  const pen = canvas.getContext("2d") as Pen;
  pen.lineCap = pen.lineJoin = "round";
  paintRoom(pen, height);
  paintTitle(pen);
  paintTable(pen, height);
  paintWinners(pen, winners);
  paintWords(pen, headline, [MARGIN, STAGE_END + 46, INSIDE, 105], 88, DEEP, DISPLAY);
  paintWords(pen, headline, [MARGIN, STAGE_END + 40, INSIDE, 105], 88, GOLD, DISPLAY);
  for (const [i, { team, names, score, won, signal }] of standings.entries()) {
    const [y, ink] = [STANDINGS_TOP + i * (ROW + GAP), won ? INK : CREAM];
    paintSlab(pen, [MARGIN, y, INSIDE, ROW], won ? CREAM : DEEP);
    paintAt(pen, MARGIN + 52, y + ROW / 2, 2.8, () => trace(mark(team), pen));
    paintWords(pen, names, [MARGIN + 100, y, INSIDE - 310 - (signal ? SIGNAL : 0), ROW], 42, ink, {
      align: "left",
    });
    if (signal) {
      const x = WIDTH - MARGIN - 200 - SIGNAL;
      paintAt(pen, x + 54, y + 7, 0.6, () =>
        paintCharacter(pen, signal.character, team, poseOf(signal.gesture)),
      );
      paintWords(pen, signal.name, [x + 102, y, SIGNAL - 102, ROW], 32, ink, { ...DISPLAY, align: "left" });
    }
    paintWords(pen, score, [WIDTH - MARGIN - 200, y, 168, ROW], 60, won ? INK : GOLD, {
      ...DISPLAY,
      align: "right",
    });
  }
  for (const [i, { title, name, reason }] of awards.entries()) {
    const alone = i === awards.length - 1 && i % 2 === 0;
    const width = alone ? INSIDE : (INSIDE - GAP) / 2;
    const [x, y] = [MARGIN + (i % 2) * (width + GAP), awardsTop + Math.floor(i / 2) * (AWARD + GAP)];
    paintSlab(pen, [x, y, width, AWARD], DEEP);
    paintWords(pen, title, [x + GAP, y + 10, width - 2 * GAP, 42], 34, GOLD, DISPLAY);
    paintWords(pen, name, [x + GAP, y + 48, width - 2 * GAP, 56], 40, CREAM);
    paintWords(pen, reason, [x + GAP, y + 102, width - 2 * GAP, 38], 25, SOFT);
  }
  return canvas;
}

function paintAt(pen: Pen, x: number, y: number, scale: number, paint: () => void) {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.restore();
}

function paintSlab(pen: Pen, box: Bounds, colour: string | CanvasGradient, radius = 28) {
  const path = new Path2D();
  roundedRect(path, ...box, radius);
  pen.fillStyle = colour;
  pen.fill(path);
}

/** One line, in any script, that never leaves its box. */
function paintWords(
  pen: Pen,
  words: string,
  [x, y, width, height]: Bounds,
  size: number,
  colour: string,
  { align = "center", face = "--font" }: { align?: "left" | "center" | "right"; face?: string } = {},
) {
  const family = getComputedStyle(document.body).getPropertyValue(face);
  pen.save();
  pen.font = `800 ${size}px ${family}`;
  const share = Math.max(SMALLEST, Math.min(1, width / pen.measureText(words).width));
  pen.font = `800 ${Math.floor(size * share)}px ${family}`;
  let shown = words;
  for (const kept = characters(words); kept.length > 1 && pen.measureText(shown).width > width; ) {
    kept.pop();
    shown = `${kept.join("")}…`;
  }
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(shown, x + width * { left: 0, center: 0.5, right: 1 }[align], y + height * 0.53, width);
  pen.restore();
}

/** A glow with rays, confetti, and a string of lights. */
function paintRoom(pen: Pen, height: number) {
  const [x, y, reach] = [WIDTH / 2, 470, 720];
  const glow = (inner: string, outer: string) => {
    const gradient = pen.createRadialGradient(x, y, 0, x, y, reach);
    gradient.addColorStop(0, inner);
    gradient.addColorStop(1, outer);
    return gradient;
  };
  pen.fillStyle = glow("#7650a8", NIGHT);
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = glow(`${GOLD}55`, `${GOLD}00`);
  for (let ray = 0; ray < 32; ray += 2) {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.arc(x, y, reach, ((ray - 0.5) * Math.PI) / 16, ((ray + 0.5) * Math.PI) / 16);
    pen.fill();
  }
  for (let i = 0; i < 54; i++) {
    paintAt(pen, (i * 397) % WIDTH, 100 + ((i * i * 61) % 520), 1, () => {
      pen.rotate(i);
      paintSlab(pen, [-6, -11, 12, 22], `hsl(${i * 47}, 90%, 68%)`, 3);
    });
  }
  for (let left = 0; left < WIDTH; left += 360) {
    trace(line(`M${left} 8q180 100 360 0`, 3, DEEP), pen);
    for (const along of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const [bulbX, bulbY] = [left + 360 * along, 18 + 200 * along * (1 - along)];
      trace(oval(bulbX, bulbY, 20, 20, `${GOLD}26`), pen);
      trace(oval(bulbX, bulbY, 7, 9, "#ffdf8a"), pen);
    }
  }
}

/** The winners sit at its far edge, and the scores lie on its felt. */
function paintTable(pen: Pen, height: number) {
  const top = STAGE_END - 50;
  const felt = pen.createRadialGradient(WIDTH / 2, top + 140, 0, WIDTH / 2, top + 140, 760);
  felt.addColorStop(0, "#1f9a8d");
  felt.addColorStop(1, "#0d6967");
  paintSlab(pen, [-60, top, WIDTH + 120, height], "#c4834a", 260);
  paintSlab(pen, [-36, top + 24, WIDTH + 72, height], felt, 236);
}

function paintTitle(pen: Pen) {
  paintSlab(pen, [350, 96, 380, 120], "#c4834a", 36);
  paintSlab(pen, [358, 104, 364, 104], "#14807b");
  for (const [i, letter] of [..."KEMPS"].entries())
    paintAt(pen, 408 + i * 57, 126, 3, () => trace(line(GLYPHS[letter], 4.6, GOLD), pen));
}

/** In one row, or two if they are many. */
function paintWinners(pen: Pen, winners: Result["winners"]) {
  const rows = winners.length > 4 ? 2 : 1;
  const inRow = Math.ceil(winners.length / rows);
  const scale = Math.min((STAGE_END - STAGE_TOP) / rows / 130, INSIDE / inRow / 130);
  const [cell, top] = [130 * scale, (STAGE_TOP + STAGE_END - rows * 130 * scale) / 2 + 20];
  for (const [i, { team, character }] of winners.entries()) {
    const row = Math.floor(i / inRow);
    const beside = Math.min(inRow, winners.length - row * inRow);
    const [x, y] = [WIDTH / 2 + ((i % inRow) - (beside - 1) / 2) * cell, top + row * cell];
    if (character === null) paintAt(pen, x, y, scale, () => paintTrophy(pen, team));
    else paintAt(pen, x, y, scale, () => paintCharacter(pen, character, team, MOODS.cheer));
  }
}

function paintTrophy(pen: Pen, team: number) {
  const [x, y, scale] = MARK_AT;
  for (const stroke of cup()) trace(stroke, pen);
  paintAt(pen, x, y, scale, () => trace(mark(team), pen));
}

function paintCharacter(pen: Pen, character: number, team: number, pose: Pose) {
  const pieces = { ...fixedPieces(character), ...changingPieces(character, pose) };
  trace(chair(team), pen);
  for (const [name, x = 0, y = 0, turn = 0, wide = 1, tall = 1] of placesOf(pose)) {
    paintAt(pen, x, y, 1, () => {
      pen.rotate((turn * Math.PI) / 180);
      pen.scale(wide, tall);
      for (const stroke of pieces[name]?.strokes ?? []) trace(stroke, pen);
    });
  }
}
