// One try at a puzzle. A day's guesses are kept in the history, so no reload or other tab can undo one.

import { batch, signal } from "@preact/signals";
import { today, yesterday } from "../../game/today.ts";
import { browserShelf, recall, remember, tabShelf } from "../../kit/storage.ts";
import { keep, read } from "../../saved/history/database.ts";
import type { DailyResult, Try } from "../../saved/history/entries.ts";
import { isPractice, type Puzzle } from "./puzzle.ts";

/** A try that began this recently goes on past midnight. */
const GRACE_MS = 2 * 3_600_000;

/** A try's notes. They include the puzzle, since an update to the bots could change it in mid-try. */
type Draft = {
  puzzle: Puzzle;
  /** When its try began. */
  at: number;
  /** Only for a practice try. A day's result is in the history. */
  result?: Try;
  watched: number;
  crossed: string[];
};

/** The day's draft belongs to the browser, and a practice one to its tab. */
const shelfFor = (name: string) => (isPractice(name) ? tabShelf : browserShelf);

function readDraft(name: string) {
  const draft = recall<Draft | null>("daily", null, shelfFor(name));
  return draft?.puzzle?.name === name ? draft : null;
}

export const begunPuzzle = (name: string) => readDraft(name)?.puzzle;

const readResult = async (name: string): Promise<DailyResult | undefined> =>
  isPractice(name) ? readDraft(name)?.result : read("dailies", name);

/** Today's, unless a try at yesterday's is still going on. */
export async function dayToPlay() {
  const last = await readResult(yesterday());
  return last && !last.over && Date.now() - last.at < GRACE_MS ? yesterday() : today();
}

export class Attempt {
  readonly puzzle;
  /** None until the first hand is started. */
  readonly result = signal<DailyResult | undefined>(undefined);
  /** How many hands have been seen to their end. */
  readonly watched = signal(0);
  readonly crossed = signal<string[]>([]);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  get guesses() {
    return this.result.value?.guesses ?? [];
  }

  /** Takes in what has been stored, perhaps by another tab. */
  catchUp = () => this.#inTurn(() => {});

  begin = () =>
    this.#inTurn(async () => {
      if (!this.result.value) await this.#note({ at: Date.now(), guesses: [], solved: false, over: false });
    });

  /** `hand` counts from 0. */
  haveWatched(hand: number) {
    this.watched.value = Math.max(this.watched.value, hand + 1);
    this.#keepDraft();
  }

  /** Crosses a gesture out, or brings it back. */
  cross(gesture: string) {
    const others = this.crossed.value.filter((other) => other !== gesture);
    this.crossed.value = others.length < this.crossed.value.length ? others : [...others, gesture];
    this.#keepDraft();
  }

  /** Does nothing if this hand already has a guess. */
  guess = (gesture: string, hand: number) =>
    this.#inTurn(async () => {
      const result = this.result.value;
      if (!result || result.over || this.guesses.length !== hand) return;
      const [guesses, solved] = [[...this.guesses, gesture], gesture === this.puzzle.answer.signal];
      await this.#note({
        at: result.at,
        guesses,
        solved,
        over: solved || guesses.length === this.puzzle.hands.length,
      });
    });

  /** Storage takes a moment, so tasks run one by one, each on what is stored by then. */
  #inTurn(task: () => unknown) {
    this.#queue = this.#queue
      .then(() => this.#read())
      .then(task)
      .catch(reportError);
    return this.#queue;
  }

  async #read() {
    const [result, most] = [await readResult(this.puzzle.name), this.puzzle.hands.length];
    const stored = readDraft(this.puzzle.name);
    const draft = stored?.at === result?.at ? stored : null;
    batch(() => {
      // It may have come from a file, with more guesses than there are hands.
      this.result.value = result && {
        ...result,
        guesses: result.guesses.slice(0, most),
        over: result.over || result.guesses.length >= most,
      };
      this.watched.value = Math.max(draft?.watched ?? 0, this.guesses.length);
      this.crossed.value = draft?.crossed ?? [];
    });
  }

  /** Stores the result before showing it, so that a reload cannot take a guess back. */
  async #note(result: Try) {
    this.#keepDraft(result);
    if (!isPractice(this.puzzle.name)) await keep([["dailies", this.puzzle.name, result]]);
    this.result.value = { ...this.result.value, ...result };
  }

  #keepDraft(result = this.result.value) {
    if (!result) return;
    const { puzzle } = this;
    const draft = { puzzle, at: result.at, watched: this.watched.value, crossed: this.crossed.value };
    remember("daily", isPractice(puzzle.name) ? { ...draft, result } : draft, shelfFor(puzzle.name));
  }
}
