// A try in progress: watch a hand, name the signal, and again.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { today } from "../../game/today.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { stillness } from "../../kit/motion.ts";
import { Naming } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import type { Attempt } from "./attempt.ts";
import { askForGuess } from "./guess.tsx";
import { Facts } from "./help.tsx";
import { Notes } from "./notes.tsx";
import { openPuzzle, openToday, practise } from "./open.ts";
import { gestureName, isPractice, outcome, pairNames } from "./puzzle.ts";
import { Showing, Stage } from "./stage.tsx";

type Props = { attempt: Attempt };

function WrongGuess({ gesture }: { gesture: string }) {
  const told = say("daily.was_wrong", { gesture: gestureName(gesture) });
  return (
    <li class="wrong" title={told}>
      <Icon name="close" />
      <span class="unseen">{told}</span>
    </li>
  );
}

const Steps = ({ attempt: { puzzle, guesses } }: Props) => (
  <ol class="daily-steps" aria-label={say("daily.guesses")}>
    {puzzle.hands.map((_, hand) =>
      hand < guesses.length ? (
        <WrongGuess key={hand} gesture={guesses[hand]} />
      ) : (
        <li key={hand} aria-current={hand === guesses.length && "step"}>
          {hand + 1}
        </li>
      ),
    )}
  </ol>
);

const Introduction = ({ attempt }: Props) => (
  <div class="stack">
    <div class="panel">
      <Facts />
    </div>
    {isPractice(attempt.puzzle.name) ? (
      <Button look="link" onClick={openToday}>
        {say("daily.to_today")}
      </Button>
    ) : (
      <div class="daily-aside">
        <p class="note">{say("daily.counts")}</p>
        <Button look="link" onClick={practise}>
          {say("daily.practise_first")}
        </Button>
      </div>
    )}
  </div>
);

function Crossable({ attempt, gesture, children }: Props & { gesture: string; children: ComponentChildren }) {
  const guessed = attempt.guesses.includes(gesture);
  const [crossed, name] = [guessed || attempt.crossed.value.includes(gesture), gestureName(gesture)];
  return (
    <button
      type="button"
      class={crossed ? "daily-mark crossed" : "daily-mark"}
      disabled={guessed}
      aria-label={crossed ? `${name} ${say("daily.crossed")}` : name}
      onClick={() => attempt.cross(gesture)}
    >
      {children}
    </button>
  );
}

type HandNotesProps = Props & {
  hand: number;
  showing: Showing | null;
  isLatest: boolean;
  watch: (hand: number) => void;
};

/** They scroll into view when the hand's showing ends. */
function HandNotes({ attempt, hand, showing, isLatest, watch }: HandNotesProps) {
  const [element, wasShown] = [useRef<HTMLElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (wasShown.current && !showing)
      element.current?.scrollIntoView({ block: "nearest", behavior: stillness.matches ? "auto" : "smooth" });
    wasShown.current = showing?.hand === hand;
  }, [showing]);
  const again = say("daily.again", { hand: hand + 1 });
  return (
    <Notes
      puzzle={attempt.puzzle}
      hand={hand}
      upTo={hand < attempt.watched.value ? undefined : showing?.hand === hand ? showing.reached.value : 0}
      mark={(gesture, label) => (
        <Crossable attempt={attempt} gesture={gesture}>
          {label}
        </Crossable>
      )}
      action={<IconButton icon="play" label={again} title={again} onClick={() => watch(hand)} />}
      element={element}
    >
      {isLatest && !showing && <p class="note centred">{say("daily.tip")}</p>}
    </Notes>
  );
}

function prompt(
  { puzzle, guesses, watched }: Attempt,
  showing: Showing | null,
): [status: string, action: string] {
  const hand = guesses.length;
  const watchNext = say("daily.watch", { hand: hand + 1 });
  if (showing) return [say("daily.watching", { hand: showing.hand + 1 }), say("daily.skip")];
  if (watched.value > hand) return [outcome(puzzle, hand), say("daily.name")];
  if (hand === 0) return [say("daily.lead", pairNames(puzzle)), watchNext];
  const gesture = gestureName(guesses[hand - 1]);
  return [say("daily.wrong", { gesture, count: puzzle.hands.length - hand }), watchNext];
}

export function Play({ attempt }: Props) {
  const { puzzle, result, watched } = attempt;
  const [showing, pressed] = [useSignal<Showing | null>(null), useRef(false)];

  function stop() {
    if (showing.value) attempt.haveWatched(showing.value.hand);
    showing.value = null;
  }

  function watch(hand: number) {
    stop();
    showing.value = new Showing(hand);
    scrollTo(0, 0);
  }

  async function goOn() {
    // The page may have been open since before midnight.
    if (!result.value && !isPractice(puzzle.name) && puzzle.name !== today()) return openPuzzle();
    await attempt.begin();
    if (result.value?.over) return;
    if (watched.value > attempt.guesses.length) askForGuess(attempt);
    else watch(attempt.guesses.length);
  }

  async function press() {
    if (showing.value) return stop();
    if (pressed.current) return;
    pressed.current = true;
    await goOn();
    pressed.current = false;
  }

  const [hand, [status, action]] = [attempt.guesses.length, prompt(attempt, showing.value)];
  const begun = Math.max(watched.value, (showing.value?.hand ?? -1) + 1);
  const latestFirst = Array.from({ length: begun }, (_, i) => begun - 1 - i);
  return (
    <div class="daily-columns">
      <div class="daily-side">
        <Steps attempt={attempt} />
        <Stage
          puzzle={puzzle}
          showing={showing.value}
          ended={watched.value > hand ? puzzle.hands[hand] : undefined}
          onEnd={stop}
        />
        <p class="daily-status" role="status">
          <span>
            <Naming names={puzzle.players}>{status}</Naming>
          </span>
        </p>
        <div class="action-bar">
          {/* One button throughout, so that the keyboard keeps its place. */}
          <Button look={showing.value ? "big" : "gold big"} once onClick={press}>
            {action}
          </Button>
        </div>
      </div>
      <div class="stack">
        {begun === 0 && <Introduction attempt={attempt} />}
        {latestFirst.map((each, i) => (
          <HandNotes
            key={each}
            attempt={attempt}
            hand={each}
            showing={showing.value}
            isLatest={i === 0}
            watch={watch}
          />
        ))}
      </div>
    </div>
  );
}
