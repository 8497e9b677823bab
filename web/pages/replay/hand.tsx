// One hand of the replay: the table, its timeline, and what there is to say about it.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Portrait } from "../../art/portrait.tsx";
import { GESTURES } from "../../art/poses.ts";
import { realSignalWords, ScoreMark } from "../../game/marks.tsx";
import type { Rules } from "../../game/rules.ts";
import { describe, type HandStory, type Spent, tableAt } from "../../game/story.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { listed, say, tell } from "../../kit/words.ts";
import { characterAt, FaceUp } from "./face-up.tsx";
import { Lanes } from "./lanes.tsx";
import { Playback } from "./playback.ts";
import { signalWords } from "./signals.tsx";
import { lengthOf, momentAfter, momentBefore, TICK_MS } from "./timeline.ts";

function Player({ hand, playback }: { hand: HandStory; playback: Playback }) {
  const [now, playing, { jump, toggle }] = [playback.now.value, playback.speed.value > 0, playback];
  const time = say("replay.seconds", { ms: Math.round(now / TICK_MS) * TICK_MS });
  const what = describe(hand, tableAt(hand, now).latest);
  return (
    <section class="stack player">
      <div class="transport">
        <div class="row">
          <IconButton
            icon="back"
            label={say("replay.previous")}
            onClick={() => jump(momentBefore(hand, now))}
          />
          <Button
            look="gold"
            icon={playing ? "pause" : "play"}
            aria-label={say(playing ? "menu.pause" : "replay.play")}
            onClick={toggle}
          />
          <IconButton
            look="next"
            icon="back"
            label={say("replay.next")}
            onClick={() => jump(momentAfter(hand, now))}
          />
        </div>
        <p class="now">
          <span>
            <b>{time}</b> <Naming names={hand.players}>{what}</Naming>
          </span>
        </p>
      </div>
      <FaceUp hand={hand} playback={playback} />
      <Lanes hand={hand} now={now} spoken={`${time}. ${what}`} seek={jump} />
    </section>
  );
}

function signalOf({ signals, signal_moments, kept, real_signals }: HandStory, team: number) {
  const [gesture, real] = [signals[team], real_signals[team]];
  if (GESTURES.includes(gesture))
    return say(kept[team] ? "replay.kept_signal" : "replay.signal", {
      gesture: signalWords(gesture, signal_moments[team]),
    });
  return real && realSignalWords(real);
}

function Guess({
  hand,
  guess: { team, gesture, verdict },
}: {
  hand: HandStory;
  guess: HandStory["guesses"][0];
}) {
  const [known, teams] = [GESTURES.includes(gesture), hand.players.length / 2];
  const guessed = say("replay.guessed", {
    team: listed([hand.players[team], hand.players[team + teams]]),
    gesture: known ? say(`gesture.${gesture}`) : gesture,
  });
  return (
    <div class="row guess">
      {known && <Portrait character={characterAt(hand, team)} team={team} gesture={gesture} />}
      <p>
        <b>
          <Naming names={hand.players}>{guessed}</Naming>
        </b>{" "}
        <Naming names={hand.players}>{tell(verdict)}</Naming>
      </p>
    </div>
  );
}

/** `slowly` is a signal to show in slow motion. It is shown each time that it changes. */
type Props = { hand: HandStory; rules: Rules; slowly: Spent | null };

/** Give it a `key` for each hand. */
export function HandReplay({ hand, rules, slowly }: Props) {
  const [playback, element] = [useMemo(() => new Playback(lengthOf(hand)), []), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => playback.pause, []);
  useLayoutEffect(() => {
    if (!slowly) return;
    playback.slowly(slowly);
    element.current?.scrollIntoView();
  }, [slowly]);
  function show(ms: number) {
    playback.jump(ms);
    element.current?.scrollIntoView();
  }
  return (
    <div ref={element} class="columns replayed">
      <Player hand={hand} playback={playback} />
      <section class="panel stack">
        <h2 class="lead">
          <Naming names={hand.players}>
            {hand.verdict ? tell(hand.verdict) : say("replay.unfinished_hand")}
          </Naming>
        </h2>
        {hand.guesses.map((guess) => (
          <Guess hand={hand} guess={guess} />
        ))}
        {hand.remarks.length > 0 && (
          <ul class="remarks">
            {hand.remarks.map(({ ms, text }) => (
              <li>
                <Button look="bare" icon="play" onClick={() => show(ms)}>
                  <span>
                    <Naming names={hand.players}>{tell(text)}</Naming>
                  </span>
                </Button>
              </li>
            ))}
          </ul>
        )}
        <ul class="stack hand-scores">
          {hand.scores.map((score, team) => (
            <li class="row">
              <ScoreMark rules={rules} team={team} score={score} />
              <span class="note">{signalOf(hand, team)}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
