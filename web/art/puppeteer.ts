// Moves a puppet on a canvas: twelve SVG puppets in motion are too much for a slow phone.

import { stillness } from "../kit/motion.ts";
import { Cutout } from "./cutout.ts";
import { GESTURE_MS, type Joints, jointsAt, type Pose, poseOf, REST } from "./poses.ts";
import { changingPieces, fixedPieces, type Piece, placesOf } from "./puppet.ts";

/** The face and the hand change this long after a gesture starts, and before it ends. */
const FLIP_MS = 100;
/** `data-gesture` is removed this early, so that two gestures in a row can be told apart. */
const GAP_MS = 50;
/** The canvas, in the puppet's units. It reaches 6 past the box on each side, as base.css does. */
const [LEFT, TOP, WIDTH] = [-66, -6, 132];

export class Puppeteer {
  #cutouts: Record<string, Cutout> = {};
  #joints: Joints = REST;
  #features = REST;
  #pixelRatio = devicePixelRatio;
  #frame = 0;
  #timer = 0;
  #character;
  #canvas;
  #sizes = new ResizeObserver(() => this.#fit());

  /** The canvas's parent gets `data-gesture` while a gesture is being made. */
  constructor(canvas: HTMLCanvasElement, character: number) {
    this.#canvas = canvas;
    this.#character = character;
    this.#sizes.observe(canvas);
    canvas.addEventListener("contextrestored", this.#fit);
  }

  /** Frees its canvases at once, since a phone limits their memory. */
  close() {
    this.#begin(null);
    this.#sizes.disconnect();
    this.#canvas.removeEventListener("contextrestored", this.#fit);
    for (const { canvas } of Object.values(this.#cutouts)) canvas.width = 0;
    this.#canvas.width = 0;
  }

  /** @param gesture Null is at rest. */
  hold(gesture: string | null) {
    const pose = this.#begin(gesture);
    this.#show(pose, pose);
  }

  /** Plays a gesture once, from rest to rest. With reduced motion it is a held pose. */
  play(gesture: string) {
    const [peak, began, still] = [this.#begin(gesture), performance.now(), stillness.matches];
    const move = (now: number) => {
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
   * @param moving Null once it is over.
   */
  act(pose: Pose, moving: (ms: number) => Joints | null) {
    this.#begin(null);
    const began = performance.now();
    const move = (now = began) => {
      const joints = stillness.matches ? null : moving(Math.max(now - began, 0));
      this.#show(joints ?? pose, pose);
      if (joints) this.#frame = requestAnimationFrame(move);
    };
    move();
  }

  #begin(gesture: string | null) {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    if (this.#pixelRatio !== devicePixelRatio) this.#fit(); // The window is on another screen.
    this.#name(gesture);
    return poseOf(gesture);
  }

  #name(gesture: string | null) {
    const { dataset } = this.#canvas.parentElement as HTMLElement;
    if (gesture) dataset.gesture = gesture;
    else delete dataset.gesture;
  }

  #show(joints: Joints, features: Pose) {
    if (joints === this.#joints && features === this.#features) return;
    if (features !== this.#features) this.#cut(changingPieces(this.#character, features));
    [this.#joints, this.#features] = [joints, features];
    this.#paint();
  }

  #fit = () => {
    const canvas = this.#canvas;
    // A page that scales a character up says by how much.
    const magnified = Number(getComputedStyle(canvas).getPropertyValue("--magnified")) || 1;
    canvas.width = Math.round(canvas.clientWidth * magnified * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * magnified * devicePixelRatio);
    this.#pixelRatio = devicePixelRatio;
    for (const cutout of Object.values(this.#cutouts)) cutout.canvas.width = 0;
    if (!canvas.width) return;
    this.#cut({ ...fixedPieces(this.#character), ...changingPieces(this.#character, this.#features) });
    this.#paint();
  };

  #cut(pieces: Record<string, Piece>) {
    // Finer than the screen, or the pieces would blur as they turn.
    const scale = (this.#canvas.width / WIDTH) * (devicePixelRatio > 2 ? 1.5 : 2);
    for (const [name, piece] of Object.entries(pieces)) {
      this.#cutouts[name] ??= new Cutout(this.#fit);
      this.#cutouts[name].cut(piece, scale);
    }
  }

  #paint() {
    const { width, height } = this.#canvas;
    if (!width) return;
    const pen = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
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
