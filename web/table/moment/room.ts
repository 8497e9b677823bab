import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box, box } from "../scene/boxes.ts";
import { useScene } from "../scene/scene.ts";

/** Measures the room that the centre's text leaves. Returns a ref for a child of the centre, and its box. */
export function useRoom<Kind extends HTMLElement>() {
  const { centre } = useScene().plan.rest.boxes;
  const [element, inCentre] = [useRef<Kind>(null), useSignal<Box | null>(null)];
  function measure() {
    const it = element.current;
    const now = it && box(it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight);
    if (JSON.stringify(now) !== JSON.stringify(inCentre.peek())) inCentre.value = now;
  }
  useLayoutEffect(() => {
    measure();
    const sizes = new ResizeObserver(measure);
    if (element.current) sizes.observe(element.current);
    return () => sizes.disconnect();
  });
  const at = inCentre.value;
  return [element, at && box(centre.x + at.x, centre.y + at.y, at.w, at.h)] as const;
}
