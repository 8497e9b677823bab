// The round's clock.

import { HURRY_SECONDS, minutesAndSeconds, useSecondsLeft } from "../../kit/countdown.ts";
import { say } from "../../kit/words.ts";
import { clockWords, heading, type View } from "./view.ts";

/** It is empty between rounds. */
export function RoundClock({ view }: { view: View }) {
  const [seconds, words] = [useSecondsLeft(view), clockWords(view)];
  const hurry = words === null ? seconds <= HURRY_SECONDS : words !== say("party.paused");
  return (
    <span class={`round-clock ${hurry ? "hurry" : ""} ${words === null ? "" : "in-words"}`} role="timer">
      {words ?? minutesAndSeconds(seconds)}
    </span>
  );
}

/** What the party is doing, with the clock. */
export const Headline = ({ view }: { view: View }) => (
  <div class="headline">
    <h2>{heading(view)}</h2>
    <RoundClock view={view} />
  </div>
);
