// The cards as the player should see them: what the server last said, plus swaps that are still on their way.

import { isFour, type Swapped, type View } from "../../game/view.ts";

type Swap = { id: number; middle: number; slot: number; give: string; take: string };

/** Cards stay where they were shown. Of two identical cards, the one that goes is the one that was lifted. */
function inPlace(cards: string[], shown: string[], lifted: number) {
  const left = [...cards];
  const kept: (string | undefined)[] = [];
  for (const i of [...shown.keys()].sort((a, b) => Number(a === lifted) - Number(b === lifted))) {
    if (left.includes(shown[i])) [kept[i]] = left.splice(left.indexOf(shown[i]), 1);
  }
  return cards.map((_, i) => kept[i] ?? left.shift() ?? "");
}

export class Swaps {
  #pending: Swap[] = [];
  middle: string[] = [];
  mine: string[] = [];
  /** Which of the player's cards goes next, or -1. */
  lifted = -1;
  #byChoice = false;

  lift(index: number) {
    this.lifted = index;
    this.#byChoice = true;
  }

  add(swap: Swap, view: View) {
    this.#pending.push(swap);
    this.#byChoice = false;
    this.settle(view);
  }

  /** Whether a swap of the player's own is one that is already shown. */
  confirms({ slot, give, take }: Swapped) {
    const index = this.#pending.findIndex(
      (swap) => swap.slot === slot && swap.give === give && swap.take === take,
    );
    if (index >= 0) this.#pending.splice(index, 1);
    return index >= 0;
  }

  /**
   * Works out the cards again.
   * @returns The swaps that can no longer happen.
   */
  settle(view: View, failed: (swap: Swap) => boolean = () => false): Swap[] {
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
