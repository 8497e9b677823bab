import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** `text` is the browser's font size, as a share of the usual one. */
export type Room = { width: number; height: number; text: number };

const USUAL_FONT = 16;

/** An invisible box that measures its parent, and the browser's font size. */
export function Gauge({ room }: { room: Signal<Room | null> }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const gauge = element.current as HTMLDivElement;
    const rem = gauge.children[0];
    function measure() {
      const { width, height } = gauge.getBoundingClientRect();
      const now = { width, height, text: rem.getBoundingClientRect().width / USUAL_FONT };
      if (width && height && JSON.stringify(now) !== JSON.stringify(room.peek())) room.value = now;
    }
    measure();
    const sizes = new ResizeObserver(measure);
    for (const measured of [gauge, rem]) sizes.observe(measured);
    // This comes earlier in a frame than the observer.
    addEventListener("resize", measure);
    return () => {
      sizes.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return (
    <div ref={element} class="gauge">
      <div />
    </div>
  );
}
