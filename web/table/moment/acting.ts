import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GESTURE_MS } from "../../art/poses.ts";
import type { Gesture } from "../../game/view.ts";
import { stillness } from "../../kit/motion.ts";
import { useScene } from "../scene/scene.ts";

const BREATH_MS = 350;

/**
 * Seats make a gesture twice, and end on its pose: the page must not be in motion for ever.
 * Their staging must hold that pose. Returns what starts it again.
 */
export function useActing(seats: number[], gesture: Gesture | null) {
  const { troupe } = useScene();
  const runs = useSignal(0);
  useLayoutEffect(() => {
    if (!gesture || stillness.matches) return;
    const after = (ms: number, act: "play" | "hold") =>
      setTimeout(() => {
        for (const seat of seats) troupe.puppeteers[seat].current?.[act](gesture);
      }, ms);
    const again = GESTURE_MS + BREATH_MS;
    const timers = [after(0, "play"), after(again, "play"), after(again + GESTURE_MS / 2, "hold")];
    return () => timers.forEach(clearTimeout);
  }, [`${seats}`, gesture, runs.value]);
  return () => void runs.value++;
}
