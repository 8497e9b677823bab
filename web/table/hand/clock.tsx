// The sweep clock, which is the border of the middle, and the count before go.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Lettering } from "../../art/lettering.tsx";
import { sound } from "../../game/sounds.ts";
import type { Message, View } from "../../game/view.ts";
import { countAt } from "./countdown.ts";
import { type Hand, useHandMessages } from "./hand.ts";

/** A smooth sweep would restyle and repaint the middle in every frame. */
const STEP_MS = 80;
/** The clock is heard as it passes each of these, in milliseconds to go. */
const TICKS = [1400, 850, 400];
/** The share of the ring that is gone when it changes colour. */
const PRESSING = 0.65;
const FRAME = { width: "100%", height: "100%", rx: 16 };

/**
 * Calls `tick` with the time that is left in this phase, or null, whenever a message sets the clock.
 * If `tick` returns a number, it is called again after so many milliseconds, with no message.
 */
function useClock(
  hand: Hand,
  phase: View["phase"],
  tick: (left: number | null, message?: Message) => number | null,
) {
  const timer = useRef(0);
  useHandMessages(hand, (message, view) => {
    if (!["view", "swapped", "swept", "stalled"].includes(message.is)) return;
    clearTimeout(timer.current);
    const ms = view.phase === phase && !view.paused ? view.clock : null;
    const endsAt = performance.now() + (ms ?? 0);
    function wait(pause: number | null) {
      if (pause !== null) timer.current = setTimeout(() => wait(tick(endsAt - performance.now())), pause);
    }
    wait(tick(ms, message));
  });
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
}

export function Ring({ hand }: { hand: Hand }) {
  const spent = useSignal<number | null>(null);
  /** The time that fills the ring: a new middle's. */
  const full = useRef(0);
  const lastLeft = useRef(0);
  useClock(hand, "playing", (left, message) => {
    const running = left !== null && left > 0;
    if (running) full.current = message?.is === "swept" ? left : Math.max(full.current, left);
    if (running && !message && TICKS.some((ms) => left <= ms && ms < lastLeft.current)) sound("tick");
    lastLeft.current = left ?? 0;
    spent.value = running ? 1 - left / full.current : null;
    return running ? STEP_MS : null;
  });
  return (
    <svg class="ring" aria-hidden="true">
      <rect {...FRAME} />
      <rect
        {...FRAME}
        class={(spent.value ?? 0) > PRESSING ? "left pressing" : "left"}
        pathLength={1}
        style={{ strokeDashoffset: `${spent.value ?? ""}` }}
      />
    </svg>
  );
}

export function Count({ hand }: { hand: Hand }) {
  const shown = useSignal<number | null>(null);
  useClock(hand, "countdown", (left) => {
    const count = left === null ? null : countAt(left);
    shown.value = count?.number ?? null;
    return count?.lasts ?? null;
  });
  return (
    <div class="count" aria-hidden="true">
      {shown.value && (
        <b key={shown.value}>
          <Lettering>{`${shown.value}`}</Lettering>
        </b>
      )}
    </div>
  );
}
