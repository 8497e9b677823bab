import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "../net/store.ts";
import type { Table } from "../net/table.ts";

const TICK_MS = 250;

/** The seconds left on the table's clock outside a hand, or 0. A layer calls it, and so hears each view as it comes. */
export function useSecondsLeft(table: Table) {
  const [deadline, seconds] = [useRef(0), useSignal(0)];
  function tick() {
    seconds.value = Math.max(Math.ceil((deadline.current - performance.now()) / 1000), 0);
  }
  useMessages(table, (message) => {
    if (message.is !== "view") return;
    deadline.current = performance.now() + (message.clock ?? 0);
    tick();
  });
  useLayoutEffect(() => {
    const ticker = setInterval(tick, TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  return seconds;
}
