// Whether this player and their partner are huddling, and so whom this page may send to.
//
// Privacy rests on the two partners' own pages: each stops sending to everyone else.

import { isOn } from "./socket.js";

/** @typedef {import("./protocol.js").Player} Player */

/** When something else ends a huddle, nobody is sent the rest of the sentence. */
const HUSH_MS = 1500;
/** A tap this soon after a huddle's start was meant to start it: a second tap, or the partner's. */
const SETTLE_MS = 1000;

export class Huddle {
  #hushedUntil = 0;
  #settledAt = 0;

  /** @param {import("./protocol.js").Huddle | null} state */
  constructor(state) {
    this.state = state;
  }

  get on() {
    return isOn(this.state);
  }

  tap() {
    if (this.on && performance.now() < this.#settledAt) return;
    this.#toggle();
    this.#settledAt = performance.now() + SETTLE_MS;
  }

  #toggle() {
    if (this.state) this.state = { ...this.state, count: this.state.count + 1 };
  }

  /**
   * @param {Player} me @param {Player | undefined} partner @param {boolean} inHand
   * @returns {boolean} Whether that started or ended it.
   */
  follow(me, partner, inHand) {
    const was = this.on;
    const theirs = partner?.call?.huddle;
    const count = Math.max(
      this.state?.partner === partner?.id ? (this.state?.count ?? 0) : 0,
      theirs?.partner === me.id ? theirs.count : 0,
    );
    this.state = partner ? { partner: partner.id, count } : null;
    if (inHand && this.on) this.#toggle();
    if (!was && this.on) this.#settledAt = performance.now() + SETTLE_MS;
    if (was && !this.on) this.#hushedUntil = performance.now() + HUSH_MS;
    return was !== this.on;
  }

  /**
   * @param {Player} other
   * @param {boolean} informed False while cut off, when a hand may have been dealt unseen.
   */
  letsThrough(other, informed) {
    if (!this.on) return performance.now() >= this.#hushedUntil;
    // Until the partner's page has cut the others off too, its speaker could echo to them.
    return informed && other.id === this.state?.partner && isOn(other.call?.huddle);
  }
}
