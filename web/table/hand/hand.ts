// What a page keeps for one hand, beside the table's view.

import { signal } from "@preact/signals";
import { inHand, type Message, type View } from "../../game/view.ts";
import { useMessages } from "../../net/store.ts";
import type { Table } from "../../net/table.ts";
import type { Troupe } from "../scene/scene.ts";
import { Calls } from "./calls.ts";
import { Cards } from "./cards.ts";
import { Gestures } from "./gestures.ts";
import { keysFor } from "./keys.ts";
import { motion, Spots } from "./motion.ts";
import { Narrator } from "./narrator.ts";

const FLASH_MS = 500;

export type Hand = ReturnType<typeof newHand>;

export function newHand(table: Table, { figures, flights }: Troupe) {
  const first = table.told;
  const [spots, narrator] = [new Spots(figures), new Narrator()];
  function flash(seats: number[]) {
    for (const seat of seats)
      spots.figures[seat].current?.parentElement?.animate({ filter: ["brightness(1.5)", "none"] }, FLASH_MS);
  }
  const parts = {
    table,
    narrator,
    cards: new Cards(table, motion(spots, flights, narrator)),
    calls: new Calls(table, flash),
    gestures: new Gestures(table),
  };
  return {
    ...parts,
    spots,
    flights,
    keys: keysFor(parts),
    /** The slot of the middle that a card is being dragged over, or -1. */
    draggedOver: signal(-1),
    isOn: (view: View) => inHand(view) && view.hand === first.hand && view.you?.seat === first.you?.seat,
  };
}

/** Passes on this hand's messages only. The one that ends it arrives while its layer is still mounted. */
export const useHandMessages = (hand: Hand, listener: (message: Message, view: View) => void) =>
  useMessages(hand.table, (message, view) => hand.isOn(view) && listener(message, view));
