// At the end of a match, everyone learns the others' signals.

import { realSignalWords } from "../../game/marks.tsx";
import type { Ending, Gesture, View } from "../../game/view.ts";
import { Naming } from "../../kit/name.tsx";
import { listed, say } from "../../kit/words.ts";
import { signalsOf } from "./finale.ts";
import { teamNames } from "./result.ts";

type Props = { view: View; ending: Ending };

export const signalName = ({ real_faces }: View, signal: string) =>
  real_faces ? realSignalWords(signal) : say(`gesture.${signal as Gesture}`);

/** Who named a team's signal, or else what this person thought that it was. */
export function HowItWasGuessed({ view, ending, team }: Props & { team: number }) {
  const guesses = ending.guesses.filter((guess) => guess.team === team);
  const names = guesses.flatMap(({ name, right }) => (right ? name : []));
  const own = guesses.find(({ id, right }) => id === view.me?.id && !right);
  return (
    <>
      {names.length > 0 && (
        <p class="cracked">
          <Naming names={names}>{say("unmask.cracked", { names: listed(names) })}</Naming>
        </p>
      )}
      {own && <p>{say("unmask.missed", { gesture: say(`gesture.${own.gesture}`) })}</p>}
    </>
  );
}

export function Unmasked({ view, ending, team }: Props & { team: number }) {
  const [{ signal, moment }, ...earlier] = signalsOf(ending, team).reverse();
  const before = [...new Set(earlier.map((one) => one.signal))].filter((one) => one !== signal).reverse();
  return (
    <div class="unmasked">
      <p class="was">
        <Naming names={ending.teams[team].map(({ name }) => name)}>
          {say("unmask.was", { team: teamNames(ending, team) })}
        </Naming>
      </p>
      <h2 class={view.real_faces ? "stamped long" : "stamped"}>
        {signalName(view, signal)}
        {moment && <small> {say(`timing.${moment}`)}</small>}
      </h2>
      <div class="afterwards">
        {view.real_faces && <p class="cracked">{say("unmask.show")}</p>}
        <HowItWasGuessed view={view} ending={ending} team={team} />
        {!view.real_faces && before.length > 0 && (
          <p class="before">
            {say("unmask.before", { signals: listed(before.map((one) => signalName(view, one))) })}
          </p>
        )}
      </div>
    </div>
  );
}
