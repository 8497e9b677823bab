// Runs the ending's beats.

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { sheetIsOpen } from "../../kit/sheet.tsx";
import { recall, remember, tabShelf } from "../../kit/storage.ts";
import { BEAT_MS, type Beat } from "./finale.ts";

/** Whether an ending is still being played out. A party does not call anyone away from it. */
export const isPlayingOut = signal(false);

/**
 * @param match Names the match, so that a reload does not play its ending again.
 * @param held Whether the clock stands still.
 */
export function useShow(match: string, beats: Beat[], held: boolean) {
  const at = useSignal(recall("ending", "", tabShelf) === match ? Number.POSITIVE_INFINITY : 0);
  const index = Math.min(at.value, beats.length - 1);
  const beat = beats[index];
  const ms = held || sheetIsOpen.value ? null : BEAT_MS[beat.is];
  const next = () => (at.value = index + 1);
  useLayoutEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(next, ms);
    return () => clearTimeout(timer);
  }, [index, ms]);
  const over = beat.is === "rest";
  useLayoutEffect(() => {
    isPlayingOut.value = !over;
    if (over) {
      // Stay on the last beat, even if late awards add more before it.
      at.value = Number.POSITIVE_INFINITY;
      remember("ending", match, tabShelf);
    }
    return () => {
      isPlayingOut.value = false;
    };
  }, [over]);
  return { beat, index, next, again: () => (at.value = 1) };
}
