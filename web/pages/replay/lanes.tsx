// A lane for each player, with a slider laid over them.

import { useMemo } from "preact/hooks";
import type { HandStory } from "../../game/story.ts";
import { Name } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import { KINDS, laneOf, lengthOf, type Mark, seatsByTeam, sweepsOf, TICK_MS } from "./timeline.ts";

function Marks({ hand }: { hand: HandStory }) {
  const share = (ms: number) => `${(100 * ms) / lengthOf(hand)}%`;
  const drawn = ({ kind, from, to }: Mark) => (
    <i
      class={`mark ${kind}`}
      style={{ left: share(from), width: to === undefined ? "" : share(to - from) }}
    />
  );
  return (
    <>
      <div class="sweeps">{sweepsOf(hand).map(drawn)}</div>
      {seatsByTeam(hand).map((seat) => (
        <div class="lane">{laneOf(hand, seat).map(drawn)}</div>
      ))}
    </>
  );
}

/** `spoken` is what a screen reader says of `now`. */
type Props = { hand: HandStory; now: number; spoken: string; seek: (ms: number) => void };

export function Lanes({ hand, now, spoken, seek }: Props) {
  // A long hand has thousands of marks, and `now` changes ten times a second.
  const marks = useMemo(() => <Marks hand={hand} />, [hand]);
  const reshuffles = useMemo(() => hand.moments.some((moment) => moment.reshuffled), [hand]);
  return (
    <div class="timeline">
      <div class="names">
        {seatsByTeam(hand).map((seat) => (
          <Name>{hand.players[seat]}</Name>
        ))}
      </div>
      <div class="lanes">
        {marks}
        <input
          type="range"
          max={lengthOf(hand)}
          step={TICK_MS}
          value={now}
          style={{ "--lanes": hand.players.length }}
          aria-label={say("replay.time")}
          aria-valuetext={spoken}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="legend">
        {KINDS.filter((kind) => kind !== "reshuffle" || reshuffles).map((kind) => (
          <li>
            <i class={`mark ${kind}`} />
            {say(`legend.${kind}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
