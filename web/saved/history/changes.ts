// Tells this page and the browser's other tabs that the history has changed.

import { signal } from "@preact/signals";
import { tabChannel } from "../../kit/storage.ts";

const announceHere = () => dispatchEvent(new Event("historychange"));
const otherTabs = tabChannel("history");
otherTabs?.addEventListener("message", announceHere);
// A page that Back restores has missed any changes.
addEventListener("pageshow", (event) => event.persisted && announceHere());

export function announceChange() {
  announceHere();
  otherTabs?.postMessage(null);
}

/** Returns a function that stops it. */
export function onChange(listener: () => void) {
  addEventListener("historychange", listener);
  return () => removeEventListener("historychange", listener);
}

/** What `read` gives: null at first, and read again after each change for as long as a screen shows it. */
export function live<T>(read: () => Promise<T>) {
  let [reading, waiting] = [Promise.resolve(), false];
  // Changes come in bursts, and one reading serves all that came before it.
  function refresh() {
    if (waiting) return;
    waiting = true;
    reading = reading
      .then(async () => {
        waiting = false;
        latest.value = await read();
      })
      .catch(reportError);
  }
  let stop = () => {};
  const latest = signal<T | null>(null, {
    watched() {
      stop = onChange(refresh);
      refresh();
    },
    unwatched() {
      stop();
      latest.value = null;
    },
  });
  return {
    get value() {
      return latest.value;
    },
    /** Settles once `value` has every change so far. */
    settled: () => reading,
  };
}
