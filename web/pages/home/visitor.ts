// Who has come to the home page. It is known before the page draws, so that nothing moves later.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { recall } from "../../kit/storage.ts";

const visitor = () => ({
  regular: recall("has_played", false) || recall("has_history", false),
  // Someone who has only tried a daily puzzle is both a regular and a newcomer.
  newcomer: !recall("has_played", false) && !recall("offered_lesson", false),
  table: recall("last_table", ""),
  party: recall("last_party", ""),
});

export type Visitor = ReturnType<typeof visitor>;

export function useVisitor() {
  const drawnFor = useMemo(visitor, []);
  useLayoutEffect(() => {
    // Back restores the page as it was left, which may be before a match.
    const check = () => JSON.stringify(visitor()) === JSON.stringify(drawnFor) || location.reload();
    addEventListener("pageshow", check);
    return () => removeEventListener("pageshow", check);
  }, []);
  return drawnFor;
}
