// What this browser keeps. What it refuses to store is held in memory until the page closes.

import { effect, signal } from "@preact/signals";

class Shelf {
  /** By key: the text that was refused, and what the browser had stored at that time. */
  #unsaved = new Map<string, { text: string; instead: string | null }>();
  #where;

  constructor(where: "localStorage" | "sessionStorage") {
    this.#where = where;
  }

  #stored(key: string) {
    try {
      return globalThis[this.#where].getItem(key);
    } catch {
      return null;
    }
  }

  load = (key: string) => this.#unsaved.get(key)?.text ?? this.#stored(key);

  /** Returns whether it will outlast the page. */
  save = (key: string, value: unknown) => {
    const text = JSON.stringify(value);
    try {
      globalThis[this.#where].setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, { text, instead: this.#stored(key) });
    }
    return !this.#unsaved.has(key);
  };

  forget = (key: string) => {
    this.#unsaved.delete(key);
    if (this.#stored(key) !== null) globalThis[this.#where].removeItem(key);
  };

  keysFrom = (prefix: string) => {
    const keys = new Set(this.#unsaved.keys());
    try {
      for (const key of Object.keys(globalThis[this.#where])) keys.add(key);
    } catch {
      // Storage is blocked, so there is only what this page holds.
    }
    return [...keys].filter((key) => key.startsWith(prefix));
  };

  isUnsaved = (key: string) => this.#unsaved.has(key);

  /** Drops this page's unsaved text if another tab has since saved under the key. */
  giveWay = (key: string) => {
    if (this.#unsaved.get(key)?.instead !== this.#stored(key)) this.#unsaved.delete(key);
  };
}

export const browserShelf = new Shelf("localStorage");
export const tabShelf = new Shelf("sessionStorage");

export function recall<T>(name: string, otherwise: T, shelf = browserShelf): T {
  try {
    return JSON.parse(shelf.load(`kemps.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. Returns whether it will outlast the page. */
export function remember(name: string, value: unknown, shelf = browserShelf) {
  if (value !== null) return shelf.save(`kemps.${name}`, value);
  shelf.forget(`kemps.${name}`);
  return true;
}

/** A signal that is remembered whenever it changes, and follows what other pages remember. */
export function remembered<T>(name: string, otherwise: T) {
  const kept = signal(recall(name, otherwise));
  let last = kept.value;
  effect(() => {
    if (kept.value !== last) remember(name, kept.value);
    last = kept.value;
  });
  function readAgain() {
    last = recall(name, otherwise);
    kept.value = last;
  }
  addEventListener("storage", ({ key }) => key === `kemps.${name}` && readAgain());
  // A page that Back restores has missed any `storage` events.
  addEventListener("pageshow", ({ persisted }) => persisted && readAgain());
  return kept;
}

/** A channel to this browser's other tabs. Firefox gives none where storage is blocked. */
export function tabChannel(name: string) {
  try {
    return new BroadcastChannel(`kemps.${name}`);
  } catch {
    return null;
  }
}
