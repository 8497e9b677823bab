import { characters } from "../kit/words.ts";

export const LONGEST_NAME = 24;

// As in kemps.game.names.
const LONGEST_CHARACTER = 10;
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0]/gu;
const VISIBLE = /[^\p{M}\p{Z}\p{Cf}]/u;

/** Returns the tidied name: null if it is too long, and "" if none of it can be seen. */
export function readName(typed: string): string | null {
  if (typed.length > 100 * LONGEST_NAME) return null;
  const words = typed.split(/\s+/).map((word) => word.replace(UNSEEN, ""));
  const name = words.filter(Boolean).join(" ").normalize();
  const letters = VISIBLE.test(name) ? characters(name) : [];
  if (letters.length > LONGEST_NAME) return null;
  return letters.map((letter) => [...letter].slice(0, LONGEST_CHARACTER).join("")).join("");
}
