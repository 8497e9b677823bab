// What was entered in a form outlasts a reload, such as a change of language, and a trip to another page.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { arrival } from "./arrival.ts";
import { recall, remember, tabShelf } from "./storage.ts";

type Drafts = { hash: string; entered: Record<string, unknown> };

const storageName = () => `drafts.${location.pathname}`;
const saved = recall<Drafts | null>(storageName(), null, tabShelf);
const toRestore = saved?.hash === location.hash && arrival()?.type !== "navigate" ? saved.entered : {};
const onScreen = new Map<string, () => unknown>();

addEventListener("pagehide", () => {
  const entered = Object.fromEntries(Array.from(onScreen, ([name, read]) => [name, read()]));
  remember(storageName(), onScreen.size ? { hash: location.hash, entered } : null, tabShelf);
});

/** State for a form. Only a changed value is kept, so an untouched one gets the next page's `start`. */
export function useDraft<T>(name: string | undefined, start: T) {
  const draft = useSignal(((name && toRestore[name]) ?? start) as T);
  useLayoutEffect(() => {
    if (!name) return;
    delete toRestore[name];
    onScreen.set(name, () => (draft.value === start ? null : draft.value));
    return () => onScreen.delete(name);
  }, [name]);
  return draft;
}
