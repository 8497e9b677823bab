// The tabs of one browser tell each other whose seats they have, so that they never fight over one.

import { tabChannel } from "../kit/remembered.js";

const ANSWER_MS = 120;
/** A tab that has just been opened is likely to have a rival, and a busy device answers late. */
const NEW_TAB_ANSWER_MS = 700;

/**
 * @param {string} code
 * @param {() => string | null} inUse The token that this tab is connected with.
 * @returns {(newTab?: boolean) => Promise<Set<string>>} Asks for those of the other tabs.
 */
export function otherTabs(code, inUse) {
  const channel = tabChannel(code);
  if (!channel) return async () => new Set();
  channel.addEventListener("message", ({ data }) => {
    if (data.asks && inUse()) channel.postMessage({ holds: inUse() });
  });
  return async (newTab = false) => {
    const held = new Set();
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
