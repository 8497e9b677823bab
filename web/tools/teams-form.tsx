// Two to six teams, with names if people want them.

import { useSignal } from "@preact/signals";
import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "../art/teams.tsx";
import { LONGEST_NAME, readName } from "../game/names.ts";
import { DATA } from "../game/rules.ts";
import { type Team, teamName, unnamedTeam } from "../game/teams.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Switch } from "../kit/controls.tsx";
import { useDraft } from "../kit/drafts.ts";
import { type Field, TextField, useField } from "../kit/form.tsx";
import { say } from "../kit/words.ts";
import { Couple, type Poses } from "./screen.tsx";

const { fewest_teams, most_teams } = DATA.limits;
const TOO_FEW = say("error.too_few_teams", { limit: fewest_teams });

/** Returns the teams, or points at what is wrong with them. */
export type ReadTeams = () => Team[] | null;
type Fields = { name: Field; players: Field[] };

const folded = (name: string) => name.toUpperCase().toLowerCase();

function readTeams(rows: Fields[], withPlayers: boolean) {
  const problems: [Field, string][] = [];
  function tidy(field: Field) {
    const name = readName(field.text.value);
    field.problem.value = "";
    if (name === null) problems.push([field, say("error.name_too_long", { limit: LONGEST_NAME })]);
    return name ?? "";
  }
  const teams = rows.map(({ name, players }) => ({
    name: tidy(name),
    players: withPlayers ? players.map(tidy) : unnamedTeam().players,
  }));
  const names = teams.map(teamName);
  for (const [team, name] of names.entries()) {
    const first = names.findIndex((other) => folded(other) === folded(name));
    if (first === team) continue;
    // Point at a name that was typed, not at one that a team has by default.
    problems.push([rows[teams[team].name ? team : first].name, say("error.same_team_name", { name })]);
  }
  for (const [field, problem] of problems) field.problem.value = problem;
  problems.at(0)?.[0].input.current?.focus();
  return problems.length ? null : teams;
}

const NAME = { dir: "auto", autocomplete: "off", autocapitalize: "words" } as const;

type RowProps = {
  /** It stays when a team above is removed. */
  id: number;
  team: number;
  start: Team;
  withPlayers: boolean;
  poses?: Poses;
  rows: Map<number, Fields>;
  onRemove?: () => void;
};

function TeamRow({ id, team, start, withPlayers, poses, rows, onRemove }: RowProps) {
  const name = useField(start.name, `team-${id}`);
  const players = [useField(start.players[0], `team-${id}-1`), useField(start.players[1], `team-${id}-2`)];
  useLayoutEffect(() => {
    rows.set(id, { name, players });
    return () => rows.delete(id);
  }, []);
  const number = team + 1;
  return (
    <li class="team-row">
      <Couple team={team} poses={poses} />
      <Badge team={team} />
      <TextField
        field={name}
        label={say("teams.name", { number })}
        placeholder={say(`team.${team}`)}
        aria-invalid={!["", TOO_FEW].includes(name.problem.value)}
        {...NAME}
      />
      {/* The next team's button takes this one's place and label. */}
      {onRemove && (
        <IconButton icon="close" label={say("teams.remove", { number })} once onClick={onRemove} />
      )}
      <div class="players" hidden={!withPlayers}>
        {[1, 2].map((player) => (
          <TextField
            key={player}
            field={players[player - 1]}
            label={say("teams.player", { number, player })}
            placeholder={say("teams.player_hint", { player })}
            {...NAME}
          />
        ))}
      </div>
    </li>
  );
}

type Props = {
  start?: Team[];
  /** The number of teams cannot change. */
  fixed?: boolean;
  /** What the first teams' characters do. */
  poses?: Poses[];
  read: Ref<ReadTeams>;
};

export function TeamsForm({ start = [unnamedTeam(), unnamedTeam()], fixed, poses, read }: Props) {
  const ids = useDraft("teams", [...start.keys()]);
  const withPlayers = useDraft(
    "players",
    start.some((team) => team.players.some(Boolean)),
  );
  const tooMany = useSignal(false);
  const [rows, addButton] = [useRef(new Map<number, Fields>()).current, useRef<HTMLElement>(null)];
  const inOrder = () => ids.value.flatMap((id) => rows.get(id) ?? []);
  useImperativeHandle(read, () => () => readTeams(inOrder(), withPlayers.value), []);

  function change(now: number[]) {
    for (const { name } of rows.values()) name.problem.value = "";
    [ids.value, tooMany.value] = [now, false];
  }

  function add() {
    if (ids.value.length >= most_teams) tooMany.value = true;
    else change([...ids.value, Math.max(...start.keys(), ...ids.value) + 1]);
  }

  function remove(id: number, team: number) {
    if (ids.value.length <= fewest_teams) inOrder()[team].name.problem.value = TOO_FEW;
    else {
      change(ids.value.filter((other) => other !== id));
      addButton.current?.focus();
    }
  }

  return (
    <section class="felt teams-form">
      <div class="titled">
        <h2>{say("teams.title")}</h2>
        <p class="note">{say("teams.optional")}</p>
      </div>
      <ol>
        {ids.value.map((id, team) => (
          <TeamRow
            key={id}
            id={id}
            team={team}
            start={start[id] ?? unnamedTeam()}
            withPlayers={withPlayers.value}
            poses={poses?.[team]}
            rows={rows}
            onRemove={fixed ? undefined : () => remove(id, team)}
          />
        ))}
      </ol>
      {!fixed && (
        <div class="add-team">
          <Button look="small" icon="plus" element={addButton} onClick={add}>
            {say("teams.add")}
          </Button>
          <p class="problem" aria-live="polite">
            {tooMany.value && say("error.no_room_for_team", { limit: most_teams })}
          </p>
        </div>
      )}
      <Switch checked={withPlayers.value} onChange={(on) => (withPlayers.value = on)}>
        {say("teams.players")}
      </Switch>
    </section>
  );
}
