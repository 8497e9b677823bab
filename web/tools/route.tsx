// Which of a tool's screens an address shows.

import { type ComponentChild, Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addToHistory, keepInHistory } from "../kit/back.ts";
import { Unreadable } from "../kit/formats.ts";
import { keepOffline } from "../kit/offline.ts";
import { showPage } from "../kit/page.tsx";
import { browserShelf } from "../kit/storage.ts";

type Tool = {
  /** For an address like `#place=value`. It is called once on arriving there, so it may save. */
  screenAt: (place: string, value: string) => ComponentChild;
  /** For a link or a save that cannot be read. */
  problemScreen: (problem: string) => ComponentChild;
  /** The prefixes of the storage keys that it saves under. */
  keys: string[];
};

let tool: Tool;
let shownAt = "";

/** Each arrival starts its screen afresh. */
const show = (screen: ComponentChild) => showPage(<Fragment key={Symbol()}>{screen}</Fragment>);

function attempt(act: () => void) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    show(tool.problemScreen(error.message));
  }
}

function arrive() {
  shownAt = location.hash;
  const [place, value = ""] = shownAt.slice(1).split("=");
  attempt(() => show(tool.screenAt(place, value)));
}

/** Changes the address of the screen that is shown. */
export function readdress(fragment: string) {
  keepInHistory({}, `#${fragment}`);
  shownAt = location.hash;
}

/** Shows another screen, as a link would. */
export function goTo(fragment: string) {
  addToHistory({}, `#${fragment}`);
  arrive();
}

/** Shows a screen in place of this one, with no step for Back, even if the address is the same. */
export function goOnTo(fragment: string) {
  readdress(fragment);
  arrive();
}

/** For a screen that shows something that another tab can change. It keeps the first `catchUp`. */
export function useOtherTabs(catchUp: () => void) {
  useLayoutEffect(() => {
    const saved = () => attempt(catchUp);
    // A page that Back restores has missed any `storage` events.
    const returned = () => document.hidden || saved();
    addEventListener("storage", saved);
    document.addEventListener("visibilitychange", returned);
    return () => {
      removeEventListener("storage", saved);
      document.removeEventListener("visibilitychange", returned);
    };
  }, []);
}

export function startTool(started: Tool) {
  tool = started;
  // The Back that closes a sheet can change the address and change it back.
  addEventListener("hashchange", () => location.hash !== shownAt && arrive());
  // The browser then asks before a reload, or a link to the other tool, loses what it would not store.
  addEventListener("beforeunload", (event) => {
    if (tool.keys.flatMap(browserShelf.keysFrom).some(browserShelf.isUnsaved)) event.preventDefault();
  });
  arrive();
  keepOffline();
}
