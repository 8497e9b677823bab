// Which puzzle the page has open: today's, or with `?practice=N` one that does not count.

import { signal } from "@preact/signals";
import { addToHistory } from "../../kit/back.ts";
import type { Text } from "../../kit/words.ts";
import { ask } from "../../net/ask.ts";
import { Attempt, begunPuzzle, dayToPlay } from "./attempt.ts";
import { PRACTICE, type Puzzle } from "./puzzle.ts";

/** While the puzzle is loading, it has neither `attempt` nor `why`. */
export const opened = signal<{ name?: string; attempt?: Attempt; why?: Text }>({});

/** Counts the puzzles asked for, so that a late answer for an earlier one is dropped. */
let asked = 0;

export async function openPuzzle() {
  const mine = ++asked;
  function show(now: typeof opened.value) {
    if (mine === asked) opened.value = now;
  }
  show({ name: opened.peek().name });
  const number = new URLSearchParams(location.search).get("practice");
  const name = number === null ? await dayToPlay() : PRACTICE + number.trim();
  show({ name });
  const puzzle: Puzzle | { why: Text } =
    begunPuzzle(name) ?? (await ask(`daily/puzzles/${encodeURIComponent(name)}`));
  if ("why" in puzzle) return show({ name, why: puzzle.why });
  const attempt = new Attempt(puzzle);
  await attempt.catchUp();
  show({ name, attempt });
}

function go(search: string) {
  if (search !== location.search) addToHistory({}, search || location.pathname);
  openPuzzle();
}

export const openToday = () => go("");
export const practise = () => go(`?practice=${1 + Math.floor(Math.random() * 999_999)}`);
