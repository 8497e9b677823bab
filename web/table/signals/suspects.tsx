// Working out another team's signal: the marks that partners share, and a guess.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { Badge } from "../../art/teams.tsx";
import { type Gesture, partnerOf, seatsOf, sitter, type View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { Gallery } from "./gallery.tsx";
import { markOn, nextMark, otherTeams, suspectsOf } from "./marks.ts";

const namesOf = (view: View, team: number) => seatsOf(view, team).map((seat) => sitter(view, seat).name);

export function pairName(view: View, team: number) {
  const [one, other] = namesOf(view, team);
  return say("team.pair", { one, other });
}

type WhoseProps = { view: View; teams: number[]; team: number; choose: (team: number) => void };

const Whose = ({ view, teams, team, choose }: WhoseProps) => (
  // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
  <div class="whose" role="group" aria-label={say("suspects.team")}>
    {teams.length > 1 &&
      teams.map((one) => (
        <Button
          key={one}
          look="bare"
          aria-label={pairName(view, one)}
          aria-pressed={one === team}
          onClick={() => choose(one)}
        >
          <Badge team={one} />
        </Button>
      ))}
    <p>
      {teams.length === 1 && <Badge team={team} />}
      <span>
        <Naming names={namesOf(view, team)}>{pairName(view, team)}</Naming>
      </span>
    </p>
  </div>
);

function Suspects({ table }: { table: Table }) {
  const view = table.view.value;
  const teams = otherTeams(view);
  const whose = useSignal(teams[0]);
  const [team, { name }] = [whose.value, sitter(view, partnerOf(view, view.you?.seat ?? 0))];
  return (
    <>
      <Whose view={view} teams={teams} team={team} choose={(one) => (whose.value = one)} />
      <Gallery
        view={view}
        seat={team}
        pick={(gesture) =>
          table.send({ do: "mark", team, gesture, mark: nextMark(markOn(view, team, gesture)) })
        }
      />
      <p class="note centred">
        <Naming names={[name]}>{say("suspects.how", { name })}</Naming>
      </p>
    </>
  );
}

export const showSuspects = (table: Table) =>
  openSheet(say("suspects.title"), () => <Suspects table={table} />, { class: "gestures" });

/** Shown only for the last of a long wait, so that nobody feels hurried. */
const HURRY_SECONDS = 10;

export const Countdown = ({ seconds: { value } }: { seconds: ReadonlySignal<number> }) =>
  value > 0 && value <= HURRY_SECONDS ? (
    <b class="seconds" aria-hidden="true">
      {say("guess.left", { ms: 1000 * value })}
    </b>
  ) : null;

type Guess = {
  title?: string;
  /** Those whose signal may be named. The first is offered. */
  teams: number[];
  seconds: ReadonlySignal<number>;
  stakes: string;
  /** Null declines. */
  guess: (team: number, gesture: Gesture | null) => void;
};

/** A guess cannot be taken back, so it takes two presses, unless the team has one suspect. */
function Guessing({ table, teams, seconds, stakes, guess }: Guess & { table: Table }) {
  const view = table.view.value;
  const [whose, picked] = [useSignal(teams[0]), useSignal<Record<number, Gesture>>({})];
  const [team, suspects] = [whose.value, suspectsOf(view, whose.value)];
  const chosen = picked.value[team] ?? (suspects.length === 1 ? suspects[0] : null);
  return (
    <>
      <Whose view={view} teams={teams} team={team} choose={(one) => (whose.value = one)} />
      <Gallery
        view={view}
        seat={team}
        chosen={chosen}
        pick={(gesture) => (picked.value = { ...picked.value, [team]: gesture })}
      />
      <div class="guess-actions">
        <p class="note">
          <Countdown seconds={seconds} /> {stakes}
        </p>
        <Button look="small" onClick={() => guess(team, null)}>
          {say("guess.skip")}
        </Button>
        <Button look="gold" disabled={!chosen} onClick={() => guess(team, chosen)}>
          {say("guess.name")}
        </Button>
      </div>
    </>
  );
}

/** The sheet is open for as long as this person `may` guess. */
export const askForGuess = (table: Table, may: () => boolean, guess: Guess) =>
  openSheet(guess.title ?? say("suspects.title"), () => <Guessing table={table} {...guess} />, {
    class: "gestures",
    when: may,
  });
