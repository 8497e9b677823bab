// After a match, each player may guess another team's signal before it is shown.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Ending, Gesture, View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { listed, say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { otherTeams } from "../signals/marks.ts";
import { askForGuess, Countdown } from "../signals/suspects.tsx";

type Props = { table: Table; view: View; ending: Ending; seconds: ReadonlySignal<number> };

const isAwaited = ({ ending, me }: View) => Boolean(me && ending?.guessing.includes(me.id));

/** Leaving, or pressing a button in the foot, declines the guess, so that the others need not wait. */
export function useDeclineOnLeaving(table: Table) {
  useLayoutEffect(() => {
    function decline({ type, target }: Event) {
      const leaves = type === "pagehide" || (target as Element).closest(".foot .button");
      if (leaves && isAwaited(table.told)) table.send({ do: "last_guess" }, () => {});
    }
    const types = ["click", "pagehide"];
    for (const type of types) addEventListener(type, decline, true);
    return () => {
      for (const type of types) removeEventListener(type, decline, true);
    };
  }, [table]);
}

export function LastGuess({ table, view, ending, seconds }: Props) {
  const mayGuess = () => isAwaited(table.view.value) && !table.unanswered("last_guess");
  const guess = (team: number, gesture: Gesture | null) =>
    table.send(gesture ? { do: "last_guess", team, gesture } : { do: "last_guess" });
  const others = ending.teams.flat().filter(({ id }) => id !== view.me?.id && ending.guessing.includes(id));
  const names = others.map(({ name }) => name);
  return (
    <div class="last-guess">
      <h2>{say("guess.last")}</h2>
      <Countdown seconds={seconds} />
      {mayGuess() ? (
        <div class="row">
          <Button
            look="gold"
            icon="search"
            onClick={() =>
              askForGuess(table, mayGuess, {
                teams: otherTeams(view),
                seconds,
                stakes: say("guess.prize"),
                guess,
              })
            }
          >
            {say("guess.open")}
          </Button>
          <Button look="small" onClick={() => table.send({ do: "last_guess" })}>
            {say("guess.skip")}
          </Button>
        </div>
      ) : (
        names.length > 0 && (
          <p>
            <Naming names={names}>{say("guess.waiting", { names: listed(names) })}</Naming>
          </p>
        )
      )}
    </div>
  );
}
