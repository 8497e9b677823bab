// The sheet with all that the ending showed, to read at leisure.

import type { ReadonlySignal } from "@preact/signals";
import { Portrait } from "../../art/portrait.tsx";
import { ShownTeam } from "../../game/marks.tsx";
import { type Ending, sitter, type View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { closeThen, openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { KeepMatches } from "../keep-matches.tsx";
import { recordLink } from "../records.tsx";
import { AwardList } from "./award-list.tsx";
import type { Award } from "./awards.ts";
import { ranking, signalsOf } from "./finale.ts";
import { podiumOf, teamNames, whatCounts } from "./result.ts";
import { Speech } from "./speech.tsx";
import { HowItWasGuessed, signalName } from "./unmasking.tsx";

const Signals = ({ view, ending }: { view: View; ending: Ending }) => (
  <section class="stack used-signals">
    <h3>{say("ending.signals")}</h3>
    {ranking(view, ending).map((team) => (
      <ShownTeam
        key={team}
        view={whatCounts(view)}
        team={team}
        name={<Naming names={ending.teams[team].map(({ name }) => name)}>{teamNames(ending, team)}</Naming>}
      >
        <ul class={view.real_faces ? "real-signals" : "sixteen"}>
          {signalsOf(ending, team).map(({ signal, moment }) => (
            <li>
              {!view.real_faces && (
                <Portrait character={sitter(view, team).character} team={team} gesture={signal} />
              )}
              {signalName(view, signal)}
              {moment && <small>{say(`timing.${moment}`)}</small>}
            </li>
          ))}
        </ul>
        <HowItWasGuessed view={view} ending={ending} team={team} />
      </ShownTeam>
    ))}
  </section>
);

type Props = { table: Table; awards: ReadonlySignal<Award[]>; again: () => void };

function Results({ table, awards, again }: Props) {
  const view = table.view.value;
  const ending = view.ending as Ending;
  const { line } = podiumOf(view, ending);
  return (
    <>
      {line && <Speech view={view} line={line} />}
      {awards.value.length > 0 && <AwardList view={view} awards={awards.value} />}
      <Signals view={view} ending={ending} />
      {view.played > 0 && !ending.entered && (
        <Button look="violet" icon="redo" onClick={again}>
          {say("unmask.again")}
        </Button>
      )}
      {view.records.includes(view.match) && (
        <Button icon="download" {...recordLink(table.code, view.match)}>
          {say("ending.download")}
        </Button>
      )}
      {view.you && <KeepMatches />}
    </>
  );
}

export const showResults = ({ again, ...props }: Props) =>
  openSheet(say("ending.more"), (close) => <Results {...props} again={closeThen(close, again)} />, {
    when: () => props.table.view.value.ending !== null,
  });
