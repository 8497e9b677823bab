// Single-key shortcuts, on any keyboard layout. A player can turn them off.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefers } from "../game/preferences.ts";
import { toast } from "../kit/toast.tsx";
import { stillTyping, takesText } from "../kit/typing.ts";

/** By key in lower case, or by place, such as "KeyQ". */
export type Shortcuts = Record<string, (shift: boolean) => void>;

/** What each place on this keyboard types. Only Chromium tells, so elsewhere it is learnt from presses. */
const typed = signal<Record<string, string>>({});

const { keyboard }: { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } } = navigator as object;
keyboard?.getLayoutMap().then(
  (layout) => (typed.value = Object.fromEntries(layout)),
  () => {}, // A page in a frame is refused.
);

/**
 * Which shortcut a press names. Digits go by their place, since a French keyboard needs Shift to type
 * them. So do letters of another script, whose keys also show the Latin ones.
 */
export function nameOf({ key, code }: { key: string; code: string }, shortcuts: Shortcuts) {
  // Without Num Lock the number pad is arrows, and a screen reader's own keys.
  const digit = code.match(/^Digit(\d)$/)?.[1] ?? (code === `Numpad${key}` && key);
  const letter = /^[a-z]$/i.test(key) ? key : (code.match(/^Key(.)$/)?.[1] ?? key);
  return (digit ? [digit] : [letter.toLowerCase(), code]).find((name) => name in shortcuts);
}

/** What is on the key at a place, if that is known and its letter has no other job. */
export function keyAt(code: string, shortcuts: Shortcuts) {
  const key = typed.value[code];
  return key && nameOf({ key, code }, shortcuts) === code ? key.toUpperCase() : undefined;
}

const isForSomethingElse = (event: KeyboardEvent) =>
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  event.getModifierState("AltGraph") ||
  event.isComposing ||
  event.key === "Process" ||
  takesText(event.target) ||
  document.querySelector("dialog[open]");

/** `whileTyping` is shown to someone who types on after their text field has gone. Their keys do nothing. */
export function useShortcuts(shortcuts: Shortcuts, whileTyping?: string) {
  const current = useRef(shortcuts);
  current.current = shortcuts;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const { key, code, repeat, shiftKey } = event;
      if (repeat || !prefers.keys.value || isForSomethingElse(event)) return;
      if (stillTyping()) return whileTyping && toast(whileTyping);
      if (key.length === 1 && !shiftKey && typed.value[code] !== key)
        typed.value = { ...typed.value, [code]: key };
      const name = nameOf(event, current.current);
      if (!name) return;
      event.preventDefault();
      current.current[name](shiftKey);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
