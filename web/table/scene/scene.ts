// What a layer knows of the scene that it lies on, and what it can ask of it.

import { signal } from "@preact/signals";
import { createContext, createRef } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Mood } from "../../art/moods.ts";
import type { Puppeteer } from "../../art/puppeteer.ts";
import type { Gesture } from "../../game/view.ts";
import { MOST_SEATS } from "../sizes.ts";
import { Beats } from "./beats.ts";
import type { Box } from "./boxes.ts";
import type { Layout } from "./layout.ts";
import { Flights } from "./sky.tsx";

/** How a seat is shown. */
export type Staging = {
  /** Where it goes, and how large. `seatIn` makes such a box. */
  at?: Box;
  mood?: Mood;
  /** A gesture that is held. */
  pose?: Gesture;
  /** Out of the light. */
  dim?: boolean;
};

const forEachSeat = <Thing>() => Array.from({ length: MOST_SEATS }, () => createRef<Thing>());

/** What lasts for as long as the table is on the screen. */
export class Troupe {
  readonly figures = forEachSeat<HTMLSpanElement>();
  readonly puppeteers = forEachSeat<Puppeteer>();
  /** By team. */
  readonly scores = forEachSeat<HTMLSpanElement>();
  readonly beats = new Beats();
  readonly flights = new Flights();
  readonly staging = signal<Record<number, Staging | undefined>>({});

  /** Cuts the end of a hand short. */
  skip = this.beats.skip;

  /** Once, from rest to rest. With real faces nothing happens. */
  play = (seat: number, gesture: Gesture) => this.puppeteers[seat].current?.play(gesture);
}

export type Scene = {
  troupe: Troupe;
  plan: Layout;
  /** By seat, before any staging. With real faces, a player has none in a hand. */
  places: (Box | undefined)[];
  /** Whether a call is being acted out. The layer's centre and its staging are then not shown. */
  busy: boolean;
};

export const SceneContext = createContext<Scene | null>(null);

export const useScene = () => useContext(SceneContext) as Scene;

/** Stages these seats for as long as the caller is mounted. One component of a layer calls it. */
export function useStaging(staging: Record<number, Staging | undefined>) {
  const { troupe } = useScene();
  useLayoutEffect(() => {
    troupe.staging.value = staging;
    return () => {
      troupe.staging.value = {};
    };
  }, [JSON.stringify(staging)]);
}

/** Where a seat is now. */
export const placeOf = ({ troupe, places, busy }: Scene, seat: number) =>
  (!busy && troupe.staging.value[seat]?.at) || places[seat];
