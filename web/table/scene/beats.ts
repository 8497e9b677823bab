// The beats in which the end of a hand is played out. They follow from the reveal, which is public.

import { signal } from "@preact/signals";
import { inHand, type View } from "../../game/view.ts";

/** When each begins. From "after" the phase's layer is shown again, and only a bot's line is left. */
const BEATS = { cards: 0, verdict: 950, scored: 1500, after: 2300, over: 5200 };

export type Beat = keyof typeof BEATS;

export class Beats {
  readonly now = signal<Beat>("over");
  #timer = 0;
  #last: View | null = null;

  /** With `still`, everything is shown at once, and held. */
  hear(view: View, still: boolean) {
    const last = this.#last;
    this.#last = view;
    if (inHand(view) || view.match !== last?.match) return this.stop();
    const judged = inHand(last) && view.played > last.played && view.reveal !== null;
    if (judged && !view.rejoined && !view.ending?.entered) this.#playFrom(still ? "scored" : "cards", 0);
  }

  skip = () => isBusy(this.now.peek()) && this.#playFrom("after", BEATS.after);

  stop = () => this.#playFrom("over", BEATS.over);

  /** Each beat is timed from the one before, so a phone that stalls skips none. */
  #playFrom(beat: Beat, elapsed: number) {
    clearTimeout(this.#timer);
    this.now.value = beat;
    const next = Object.entries(BEATS).find(([, at]) => at > BEATS[beat]) as [Beat, number] | undefined;
    if (next) this.#timer = setTimeout(() => this.#playFrom(...next), next[1] - elapsed);
  }
}

export const hasReached = (now: Beat, beat: Beat) => BEATS[now] >= BEATS[beat];

export const isBusy = (now: Beat) => !hasReached(now, "after");
