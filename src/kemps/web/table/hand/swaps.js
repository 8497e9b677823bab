// The cards as the player should see them: what the server last said, plus swaps that are still on their way.

import { isFour } from "../view.js";

/** @typedef {{id: number, middle: number, slot: number, give: string, take: string}} Swap */

/**
 * Cards stay where they were shown. Of two twins, the one that goes is the one that was lifted.
 * @param {string[]} cards @param {string[]} shown @param {number} lifted
 */
function inPlace(cards, shown, lifted) {
  const left = [...cards];
  /** @type {(string | undefined)[]} */
  const kept = [];
  for (const i of [...shown.keys()].sort((a, b) => Number(a === lifted) - Number(b === lifted))) {
    if (left.includes(shown[i])) [kept[i]] = left.splice(left.indexOf(shown[i]), 1);
  }
  return cards.map((_, i) => kept[i] ?? left.shift() ?? "");
}

export class Swaps {
  /** @type {Swap[]} */
  #pending = [];
  /** @type {string[]} */
  middle = [];
  /** @type {string[]} */
  mine = [];
  /** Which of the player's cards goes next, or -1. */
  lifted = -1;
  #byChoice = false;

  /** @param {number} index */
  lift(index) {
    this.lifted = index;
    this.#byChoice = true;
  }

  /** @param {Swap} swap @param {import("../view.js").View} view */
  add(swap, view) {
    this.#pending.push(swap);
    this.#byChoice = false;
    this.settle(view);
  }

  /**
   * Whether a swap of the player's own is one that is already shown.
   * @param {import("../view.js").Swapped} swap
   */
  confirms({ slot, give, take }) {
    const index = this.#pending.findIndex(
      (swap) => swap.slot === slot && swap.give === give && swap.take === take,
    );
    if (index >= 0) this.#pending.splice(index, 1);
    return index >= 0;
  }

  /**
   * Works out the cards again.
   * @param {import("../view.js").View} view
   * @param {(swap: Swap) => boolean} [failed]
   * @returns {Swap[]} The swaps that can no longer happen.
   */
  settle(view, failed = () => false) {
    const shown = this.mine;
    [this.middle, this.mine] = [[...view.cards], [...(view.you?.cards ?? [])]];
    const before = this.#pending;
    this.#pending = before.filter((swap) => {
      const index = this.mine.indexOf(swap.give);
      if (failed(swap) || swap.middle !== view.middle || index < 0 || this.middle[swap.slot] !== swap.take)
        return false;
      [this.middle[swap.slot], this.mine[index]] = [swap.give, swap.take];
      return true;
    });
    this.mine = inPlace(this.mine, shown, this.lifted);
    if (!this.#byChoice) this.lifted = this.#loneliest();
    return before.filter((swap) => !this.#pending.includes(swap));
  }

  /** The card with the fewest of its rank in the hand. A rank that is also in the middle counts a half more. */
  #loneliest() {
    if (isFour(this.mine)) return -1;
    const company = this.mine.map(
      ([rank]) =>
        this.mine.filter((card) => card[0] === rank).length +
        (this.middle.some((card) => card[0] === rank) ? 0.5 : 0),
    );
    const least = Math.min(...company);
    return company[this.lifted] === least ? this.lifted : company.lastIndexOf(least);
  }
}
