// Where in a hand the replay is, and how fast it goes.

import { batch, signal } from "@preact/signals";
import { GESTURE_MS } from "../../art/poses.ts";
import type { Spent } from "../../game/story.ts";
import { TICK_MS } from "./timeline.ts";

const SLOW = 1 / 4;
/** Slow motion starts this early, in the hand's time, so that the viewer can find the seat first. */
const LEAD_MS = 200;

export class Playback {
  readonly now = signal(0);
  /** 0 while it is paused. */
  readonly speed = signal(0);
  /** The seat whose signal is being shown. */
  readonly spotlight = signal<number | null>(null);
  #length;
  #timer = 0;

  constructor(length: number) {
    this.#length = length;
  }

  pause = () => {
    clearInterval(this.#timer);
    this.speed.value = 0;
  };

  jump = (ms: number) =>
    batch(() => {
      this.pause();
      [this.now.value, this.spotlight.value] = [Math.min(Math.max(ms, 0), this.#length), null];
    });

  toggle = () => {
    if (this.speed.peek()) return this.pause();
    this.#play(this.now.peek() % this.#length, this.#length, 1);
  };

  /** From just before the signal's cue, or the signal itself, until it has been made. */
  slowly({ ms, cue_ms, seat }: Spent) {
    this.#play((cue_ms ?? ms) - LEAD_MS, Math.min(ms + GESTURE_MS, this.#length), SLOW);
    this.spotlight.value = seat;
  }

  #play(from: number, until: number, speed: number) {
    this.jump(from);
    this.speed.value = speed;
    this.#timer = setInterval(() => {
      const next = this.now.peek() + TICK_MS * speed;
      if (next < until) this.now.value = next;
      else this.jump(until);
    }, TICK_MS);
  }
}
