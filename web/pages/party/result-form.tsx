// Hands in a table's result, or corrects it.

import { useSignal } from "@preact/signals";
import { Badge } from "../../art/teams.tsx";
import { Button } from "../../kit/button.tsx";
import { type Field, Form, TextField, useField } from "../../kit/form.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { listed, say, signed } from "../../kit/words.ts";
import { isKind } from "../../net/refusals.ts";
import type { Party } from "./party.ts";
import { HIGHEST, readScore } from "./scores.ts";
import { type SheetProps, useSender } from "./sheets.tsx";
import { type PartyTable, type Round, roundName, tableOf, teamNames } from "./view.ts";

function ScoreField({ field, team, names }: { field: Field; team: number; names: string[] }) {
  const name = listed(names);
  // A phone's number pad has no minus sign.
  function nudge(by: number) {
    [field.text.value, field.problem.value] = [`${(readScore(field.text.value) ?? 0) + by}`, ""];
  }
  return (
    <div class="score-field">
      <Badge team={team} />
      <TextField
        field={field}
        label={name}
        names={names}
        inputmode="numeric"
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button look="nudge" aria-label={say("party.result.less", { name })} onClick={() => nudge(-1)}>
        −
      </Button>
      <Button look="nudge" aria-label={say("party.result.more", { name })} onClick={() => nudge(1)}>
        +
      </Button>
    </div>
  );
}

type Props = SheetProps & { round: number; table: PartyTable; start: number[] | null };

function ResultForm({ round, table: opened, start, ...sheet }: Props) {
  const view = sheet.party.view.value;
  const table = tableOf(view, round, opened.number) ?? opened;
  const organiser = view.role === "organiser";
  // A table keeps its number of teams, so these are the same hooks each time.
  const fields = table.teams.map((_, team) => useField(`${start?.[team] ?? 0}`));
  const { line, send } = useSender(sheet);
  /** Scores that the rules cannot give, on which the organiser may insist. */
  const queried = useSignal<number[] | null>(null);

  async function enter(scores: number[] | null, sure = false) {
    const why = await send({ do: "enter_result", round, table: table.number, scores, sure });
    queried.value = organiser && why && isKind(why, "impossible_score") ? scores : null;
  }

  function submit() {
    const typed = fields.map(({ text }) => readScore(text.value));
    const wrong = fields.filter((_, team) => typed[team] === null);
    for (const field of wrong.reverse()) field.complain(say("party.result.bad", { limit: HIGHEST }));
    if (wrong.length === 0) enter(typed.map(Number));
  }

  return (
    <Form onSubmit={submit}>
      {table.teams.map((members, team) => (
        <ScoreField field={fields[team]} team={team} names={teamNames(members)} />
      ))}
      {!organiser && <p class="note">{say("party.result.once")}</p>}
      {table.code !== null && !table.done && <p class="note">{say("party.result.stops")}</p>}
      {line}
      <Button look="gold big" type="submit">
        {say(organiser ? "party.result.save" : "party.result.send")}
      </Button>
      {queried.value && (
        <Button look="red" onClick={() => enter(queried.value, true)}>
          {say("party.result.anyway", { score: queried.value.map(signed).join(" : ") })}
        </Button>
      )}
      {organiser && (
        <Button look="small" onClick={() => enter(null)}>
          {say("party.result.void")}
        </Button>
      )}
    </Form>
  );
}

/** The form has the scores of `start` to begin with. */
export const askResult = (party: Party, round: number, table: PartyTable, start = table.scores) =>
  openSheet(
    say("party.result.title", { round: roundName(party.told.round as Round, round), number: table.number }),
    (close) => <ResultForm party={party} close={close} round={round} table={table} start={start} />,
    { lasting: true },
  );
