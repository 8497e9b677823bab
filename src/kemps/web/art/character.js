// A character that moves. It is a canvas: twelve SVG puppets in motion are too much for a slow phone.

import { html, stillness } from "../kit/dom.js";
import { picture } from "./pen.js";
import { GESTURE_MS, jointsAt, poseOf, REST } from "./poses.js";
import { BOX, chair, changingPieces, fixedPieces, placesOf } from "./puppet.js";

/** One piece of a puppet as pixels, which cost far less to move than its strokes do. */
export class Cutout {
  canvas = document.createElement("canvas");
  /** @type {import("./puppet.js").Bounds} */
  bounds = [0, 0, 0, 0];

  /** @param {() => void} wiped Called if the browser has had to drop the pixels. */
  constructor(wiped) {
    this.canvas.addEventListener("contextrestored", wiped);
  }

  /**
   * @param {import("./puppet.js").Piece} piece
   * @param {number} scale Pixels for each of the puppet's units.
   */
  cut({ bounds: [x, y, width, height], strokes }, scale) {
    const { canvas } = this;
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    this.bounds = [x, y, canvas.width / scale, canvas.height / scale];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.lineCap = pen.lineJoin = "round";
    for (const stroke of strokes) trace(stroke, pen);
  }
}

/** @param {SVGElement} stroke A path, an ellipse or a rect. @param {CanvasRenderingContext2D} pen */
export function trace(stroke, pen) {
  /** @param {string} name */
  const text = (name) => stroke.getAttribute(name) ?? "";
  /** @param {...string} names */
  const numbers = (...names) => names.map((name) => Number(text(name)));
  const [x, y, width, height, cx, cy, rx, ry] = numbers("x", "y", "width", "height", "cx", "cy", "rx", "ry");
  const path = new Path2D(text("d"));
  if (stroke.tagName === "ellipse") path.ellipse(cx, cy, rx, ry, 0, 0, 2 * Math.PI);
  if (stroke.tagName === "rect") roundedRect(path, x, y, width, height, rx);
  if (text("fill") !== "none") {
    pen.fillStyle = text("fill");
    pen.fill(path);
  }
  if (Number(text("stroke-width"))) {
    [pen.strokeStyle, pen.lineWidth] = [text("stroke"), Number(text("stroke-width"))];
    pen.stroke(path);
  }
}

/**
 * Safari has `roundRect` only from version 16.
 * @type {(path: Path2D, x: number, y: number, width: number, height: number, radius: number) => void}
 */
export function roundedRect(path, x, y, width, height, radius) {
  const [right, bottom] = [x + width, y + height];
  path.moveTo(x + radius, y);
  path.arcTo(right, y, right, bottom, radius);
  path.arcTo(right, bottom, x, bottom, radius);
  path.arcTo(x, bottom, x, y, radius);
  path.arcTo(x, y, right, y, radius);
  path.closePath();
}

/** The face and the hand change this long after a gesture starts, and before it ends. */
const FLIP_MS = 100;
/** A gesture's name is taken off this early, so that it never runs into the next. */
const GAP_MS = 50;
/** The canvas, in the puppet's units. It reaches 6 past the box on each side, as base.css does. */
const [LEFT, TOP, WIDTH] = [-66, -6, 132];

export class Character {
  #canvas = html("canvas", { width: 0, height: 0 });
  /** @type {Record<string, Cutout>} */
  #cutouts = {};
  /** @type {import("./poses.js").Joints} */
  #joints = REST;
  #features = REST;
  #pixelRatio = devicePixelRatio;
  #frame = 0;
  #timer = 0;
  #character;

  /** @param {number} character Which of the cast. @param {number} team */
  constructor(character, team) {
    this.#character = character;
    const behind = picture("backrest", BOX, chair(team));
    this.element = html("span", { class: "character", "aria-hidden": true }, behind, this.#canvas);
    new ResizeObserver(() => this.#fit()).observe(this.#canvas);
    this.#canvas.addEventListener("contextrestored", () => this.#fit());
  }

  /** @param {string | null} gesture Null is at rest. */
  hold(gesture) {
    const pose = this.#begin(gesture);
    this.#show(pose, pose);
  }

  /**
   * Plays a gesture once, from rest to rest. With reduced motion it is a held pose.
   * @param {string} gesture
   */
  play(gesture) {
    const [peak, began, still] = [this.#begin(gesture), performance.now(), stillness.matches];
    /** @param {number} now */
    const move = (now) => {
      const ms = Math.max(now - began, 0);
      if (ms >= GESTURE_MS) return this.#show(REST, REST);
      this.#show(jointsAt(peak, ms), ms > FLIP_MS && ms < GESTURE_MS - FLIP_MS ? peak : REST);
      this.#frame = requestAnimationFrame(move);
    };
    if (still) this.#show(peak, peak);
    else this.#frame = requestAnimationFrame(move);
    // By the clock, since a hidden tab has no frames.
    this.#timer = setTimeout(() => (still ? this.hold(null) : this.#name(null)), GESTURE_MS - GAP_MS);
  }

  /**
   * Moves for a while, then holds the pose. With reduced motion it only holds it.
   * @param {import("./poses.js").Pose} pose
   * @param {(ms: number) => import("./poses.js").Joints | null} moving Null once it is over.
   */
  act(pose, moving) {
    this.#begin(null);
    const began = performance.now();
    const move = (now = began) => {
      const joints = stillness.matches ? null : moving(Math.max(now - began, 0));
      this.#show(joints ?? pose, pose);
      if (joints) this.#frame = requestAnimationFrame(move);
    };
    move();
  }

  /** @param {string | null} gesture */
  #begin(gesture) {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    if (this.#pixelRatio !== devicePixelRatio) this.#fit(); // The window is on another screen.
    this.#name(gesture);
    return poseOf(gesture);
  }

  /** @param {string | null} gesture */
  #name(gesture) {
    if (gesture) this.element.dataset.gesture = gesture;
    else delete this.element.dataset.gesture;
  }

  /** @param {import("./poses.js").Joints} joints @param {import("./poses.js").Pose} features */
  #show(joints, features) {
    if (joints === this.#joints && features === this.#features) return;
    if (features !== this.#features) this.#cut(changingPieces(this.#character, features));
    [this.#joints, this.#features] = [joints, features];
    this.#paint();
  }

  #fit() {
    const canvas = this.#canvas;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.#pixelRatio = devicePixelRatio;
    // Off the page the pixels are given up at once, since a phone limits them.
    for (const cutout of Object.values(this.#cutouts)) cutout.canvas.width = 0;
    if (!canvas.width) return;
    this.#cut({ ...fixedPieces(this.#character), ...changingPieces(this.#character, this.#features) });
    this.#paint();
  }

  /** @param {Record<string, import("./puppet.js").Piece>} pieces */
  #cut(pieces) {
    // Finer than the screen, or the pieces would blur as they turn.
    const scale = (this.#canvas.width / WIDTH) * (devicePixelRatio > 2 ? 1.5 : 2);
    for (const [name, piece] of Object.entries(pieces)) {
      this.#cutouts[name] ??= new Cutout(() => this.#fit());
      this.#cutouts[name].cut(piece, scale);
    }
  }

  #paint() {
    const { width, height } = this.#canvas;
    if (!width) return;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const scale = width / WIDTH;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    for (const [name, x = 0, y = 0, turn = 0, wide = 1, tall = 1] of placesOf(this.#joints)) {
      if (name === "accent" && !this.#features.accent) continue;
      const angle = (turn * Math.PI) / 180;
      const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
      pen.setTransform(
        wide * cos,
        wide * sin,
        -tall * sin,
        tall * cos,
        scale * (x - LEFT),
        scale * (y - TOP),
      );
      pen.drawImage(this.#cutouts[name].canvas, ...this.#cutouts[name].bounds);
    }
  }
}
