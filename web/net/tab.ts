// Who this tab plays as, and what it came to do.
//
// A token is a person. The browser keeps each that it has used at a table, so a closed tab can come
// back. The tab's own is also in its history, which outlasts a reload even where storage is blocked.

import { isLevel } from "../game/level.ts";
import type { Level } from "../game/view.ts";
import { keepInHistory } from "../kit/back.ts";
import { recall, remember, tabChannel, tabShelf } from "../kit/storage.ts";

/** What the link asked for. It lasts until the table has answered it. */
type Intent = {
  /** The name to join under. */
  name?: string;
  /** The level of bots to start a match against at once. */
  bots?: Level;
  /** The id of a pair of rivals, to start a match against at once. */
  rival?: string;
  /** From a link that moves a seat to this device. */
  claim?: string;
};

const MOST_OTHERS = 12;

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** Empty in a new tab. */
export const tabToken = (code: string): string =>
  recall(`seat.${code}`, "", tabShelf) || history.state?.token || "";

/** The token of the browser's first player at this table, then those of any others. */
export const browserTokens = (code: string): string[] =>
  [recall(`seat.${code}`, ""), ...recall(`other_seats.${code}`, [])].filter(Boolean);

/** Returns whether it will outlast the tab. */
export function keepToken(code: string, token: string): boolean {
  keepInHistory({ token });
  remember(`seat.${code}`, token, tabShelf);
  const [first = token, ...others] = browserTokens(code);
  if (token === first) return remember(`seat.${code}`, token);
  return remember(`other_seats.${code}`, [...new Set([token, ...others])].slice(0, MOST_OTHERS));
}

/** Remembers a name for the next page's form. If storage is blocked, returns a "#…" that carries it. */
export const keepName = (name: string) =>
  remember("name", name) ? "" : `#${new URLSearchParams({ typed: name })}`;

/** Takes the intent out of the address, which people copy for their friends. */
export function readIntent(code: string): Intent {
  const {
    seat: claim,
    name,
    bots,
    rival,
    typed,
  } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (typed && !recall("name", "")) remember("name", typed);
  if (claim || name || typed) {
    // A link must not start a match at a table where this browser already plays.
    const asNewcomer = browserTokens(code).length
      ? {}
      : { name, bots: isLevel(bots) ? bots : undefined, rival };
    keepInHistory({ intent: claim ? { claim } : asNewcomer }, location.pathname + location.search);
  }
  return history.state?.intent ?? {};
}

export const dropIntent = () => keepInHistory({ intent: {} });

/** `close` ends the page's connections as it is left. */
export function reloadOnReturn(close: () => void) {
  // A link to a seat or a replay differs from the page's only after the "#", so it loads no new page.
  addEventListener("hashchange", () => location.reload());
  // A page that comes back from the browser's history has missed too much.
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

const ANSWER_MS = 120;
/** A new tab waits longer: another tab is likely to be playing, and a busy device answers late. */
const NEW_TAB_ANSWER_MS = 700;

/**
 * @param inUse The token that this tab is connected with.
 * @returns A function that asks which tokens the other tabs are using.
 */
export function otherTabs(
  code: string,
  inUse: () => string | null,
): (newTab?: boolean) => Promise<Set<string>> {
  const channel = tabChannel(code);
  if (!channel) return async () => new Set();
  channel.addEventListener("message", ({ data }) => {
    if (data.asks && inUse()) channel.postMessage({ holds: inUse() });
  });
  return async (newTab = false) => {
    const held = new Set<string>();
    const asking = new AbortController();
    channel.addEventListener("message", ({ data }) => data.holds && held.add(data.holds), {
      signal: asking.signal,
    });
    channel.postMessage({ asks: true });
    await new Promise((resolve) => setTimeout(resolve, newTab ? NEW_TAB_ANSWER_MS : ANSWER_MS));
    asking.abort();
    return held;
  };
}
