// With `name_signal`: the guess after a right Kemps, its verdicts, and whose signal is kept.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { sound } from "../../game/sounds.ts";
import { teamOf, type View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { say, tell } from "../../kit/words.ts";
import { AtSeat } from "../scene/layer.tsx";
import { useScene } from "../scene/scene.ts";
import type { ScreenProps } from "../screen.ts";
import { askForGuess, pairName } from "./suspects.tsx";

const VERDICT_MS = 4500;

type Props = ScreenProps & { callers: number; seconds: ReadonlySignal<number> };

/** Its sheet opens by itself: after the showdown, or over it where the clock leaves no time for both. */
function GuessButton({ table, view, callers, seconds }: Props) {
  const may = () => Boolean(table.view.value.you?.may_guess) && !table.unanswered("name_signal");
  const ask = () =>
    askForGuess(table, may, {
      title: say("guess.scored"),
      teams: [callers],
      seconds,
      stakes: say("guess.stakes"),
      guess: (_, gesture) => table.send({ do: "name_signal", hand: view.hand, gesture }),
    });
  const { busy, troupe } = useScene();
  const waits = busy && view.pace !== "normal";
  useLayoutEffect(() => {
    // After the layer has taken the focus, which the sheet must have.
    if (!waits) queueMicrotask(ask);
  }, [waits]);
  return (
    <Button look="gold" icon="search" onClick={waits ? troupe.skip : ask}>
      {say("guess.open")}
    </Button>
  );
}

/** In place of Ready: the button to guess, or else a line on whose signal is being guessed. */
export function GuessPrompt(props: Props) {
  const { view, callers } = props;
  if (view.you?.may_guess) return <GuessButton {...props} />;
  const ours = view.you !== null && teamOf(view, view.you.seat) === callers;
  return (
    <p class="lead naming" role="status">
      <Naming names={view.reveal?.players ?? []}>
        {ours ? say("guess.at_you") : say("guess.at_them", { team: pairName(view, callers) })}
      </Naming>
    </p>
  );
}

/** The hand whose verdicts have been shown, so that a later layer does not show them again. */
let judged = "";

/** Shown over the table for a few seconds. The hand's details keep them. */
export function GuessVerdicts({ table, view: { reveal, rejoined, match, played } }: ScreenProps) {
  const guesses = reveal?.guesses ?? [];
  const shown = useSignal(false);
  useLayoutEffect(() => {
    const hand = `${table.code} ${match} ${played}`;
    if (guesses.length === 0 || judged === hand) return;
    judged = hand;
    if (rejoined) return;
    shown.value = true;
    sound(guesses.some(({ right }) => right) ? "kemps" : "lost");
    const timer = setTimeout(() => (shown.value = false), VERDICT_MS);
    return () => clearTimeout(timer);
  }, [guesses.length]);
  return (
    <div class="guess-verdicts" role="status">
      {shown.value &&
        guesses.map(({ team, right, verdict }) => (
          <p key={team} class={right ? "right" : undefined}>
            <Naming names={reveal?.players ?? []}>{tell(verdict)}</Naming>
          </p>
        ))}
    </div>
  );
}

/** Before the first hand every signal is new. */
export const KeptOrNew = ({ view }: { view: View }) =>
  view.played > 0 && view.kept.length > 0
    ? view.seats.map((_, seat) => {
        const [team, state] = [teamOf(view, seat), view.kept[teamOf(view, seat)] ? "kept" : "new"] as const;
        const about = say(`secret.${state}.about`, { team: say(`team.${team}`) });
        return (
          <AtSeat key={seat} seat={seat}>
            {/* Once a team is enough for a screen reader. */}
            <span class={`age ${state}`} role="img" aria-label={about} aria-hidden={seat !== team}>
              {say(`secret.${state}`)}
            </span>
          </AtSeat>
        );
      })
    : null;
