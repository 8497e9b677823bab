// What a player does with the cards, and what they see before the server has answered.

import { type Signal, signal } from "@preact/signals";
import type { Message, Swapped, View } from "../../game/view.ts";
import { isKind } from "../../net/refusals.ts";
import type { Table } from "../../net/table.ts";
import { Swaps } from "./swaps.ts";

/** A touch this soon after a slot changed was aimed at the card that lay there before. */
const SETTLE_MS = 200;
/** One this soon after the player's own swap there is the second of a double tap. */
const DOUBLE_TAP_MS = 400;

export const PLACES = [0, 1, 2, 3];

/** What is seen and heard as cards move. A `slot` is in the middle, and a `place` in the player's hand. */
export type Motion = {
  dealt: (dealer: number) => void;
  laid: (dealer: number, before: string[], swept: boolean) => void;
  /** By the player. A card that was dragged is at the slot already. */
  gave: (place: number, slot: number, dragged: boolean) => void;
  /** By anyone, in a swap that was not yet shown. */
  taken: (swap: Swapped) => void;
  /** The player's swap did not happen. Its `place` is -1 if the card is no longer theirs. */
  cameBack: (place: number, slot: number, tooSlow: boolean) => void;
  keptFour: (slot: number) => void;
};

function show(shown: Signal<string[]>, cards: string[]) {
  if (`${shown.peek()}` !== `${cards}`) shown.value = cards;
}

export class Cards {
  /** Empty while it lies face down. */
  readonly middle = signal<string[]>([]);
  readonly mine = signal<string[]>([]);
  readonly lifted = signal(-1);
  /** Whether the player's latest move was a pass. Null means that the view decides. */
  #passing = signal<boolean | null>(null);
  #passId = 0;
  #swaps = new Swaps();
  #settlesAt = PLACES.map(() => 0);
  #table;
  #motion;

  constructor(table: Table, motion: Motion) {
    this.#table = table;
    this.#motion = motion;
  }

  hasPassed(view: View) {
    return this.#passing.value ?? view.you?.passed ?? false;
  }

  lift(place: number) {
    this.#swaps.lift(place);
    this.#show();
  }

  /** The step is -1 for left, or 1. */
  liftNext(step: number) {
    this.lift((Math.max(this.#swaps.lifted, 0) + step + PLACES.length) % PLACES.length);
  }

  /** `at` is when the touch began. Returns a way to swap back, if it swapped. */
  take(slot: number, { at = performance.now(), dragged = false } = {}) {
    const [view, { lifted, mine, middle }] = [this.#table.told, this.#swaps];
    if (view.phase !== "playing" || !view.you || at < this.#settlesAt[slot]) return;
    if (lifted < 0) return void this.#motion.keptFour(slot);
    const [give, take] = [mine[lifted], middle[slot]];
    this.#swap(lifted, slot, dragged);
    return () => {
      const place = this.#swaps.mine.indexOf(take);
      if (place < 0 || this.#swaps.middle[slot] !== give || this.#table.told.phase !== "playing") return;
      this.#swaps.lift(place);
      this.#swap(place, slot, false);
    };
  }

  #swap(place: number, slot: number, dragged: boolean) {
    const [view, { mine, middle }] = [this.#table.told, this.#swaps];
    const swap = { middle: view.middle, slot, give: mine[place], take: middle[slot] };
    const id = this.#table.send({ do: "swap", hand: view.hand, ...swap });
    if (!id) return;
    this.#passing.value = false;
    this.#swaps.add({ id, ...swap }, view);
    this.#show();
    this.#settlesAt[slot] = performance.now() + DOUBLE_TAP_MS;
    this.#motion.gave(place, slot, dragged);
  }

  pass = () => {
    const view = this.#table.told;
    if (view.phase !== "playing" || !view.you || this.hasPassed(view)) return;
    const { hand, middle } = view;
    this.#passId = this.#table.send({ do: "pass", hand, middle, cards: this.#swaps.middle });
    this.#passing.value = this.#passId > 0;
  };

  hear(message: Message, view: View) {
    const { middle: before, mine: held } = this.#swaps;
    const own = message.is === "swapped" && message.seat === view.you?.seat;
    const shown = own && this.#swaps.confirms(message);
    const refuses = (id: number) => message.is === "refused" && message.id === id;
    // After a rejoin, a swap that the server has not heard of never arrived.
    const lost = this.#swaps.settle(view, ({ id }) =>
      message.is === "view" ? message.rejoined : refuses(id),
    );
    this.#show();

    // A player's own swap took their pass back when it was sent, and they may have passed since.
    if (["view", "swept", "swapped"].includes(message.is) && !own) this.#passing.value = null;
    else if (refuses(this.#passId)) this.#passing.value = false;

    const tooSlow = message.is !== "refused" || isKind(message.why, "lost_race");
    for (const { give, slot } of message.is === "view" ? [] : lost)
      this.#motion.cameBack(this.#swaps.mine.indexOf(give), slot, tooSlow);
    if (message.is === "swapped" && !shown) this.#motion.taken(message);
    else if (message.is === "swept" || (before.length === 0 && view.cards.length > 0)) {
      this.#settlesAt.fill(performance.now() + SETTLE_MS);
      this.#motion.laid(view.dealer, before, message.is === "swept");
    }
    if (held.length === 0 && view.you) this.#motion.dealt(view.dealer);
  }

  #show() {
    const middle = this.#table.told.paused ? [] : this.#swaps.middle;
    for (const slot of PLACES)
      if (middle[slot] !== this.middle.peek()[slot]) this.#settlesAt[slot] = performance.now() + SETTLE_MS;
    show(this.middle, middle);
    show(this.mine, this.#swaps.mine);
    this.lifted.value = this.#swaps.lifted;
  }
}
