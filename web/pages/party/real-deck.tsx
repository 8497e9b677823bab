// A member's table with real decks: the team's signal, and the way to and from the score keeper.

import { LONGEST_NAME, readName } from "../../game/names.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { address } from "../../kit/site.ts";
import { recall, remember } from "../../kit/storage.ts";
import { toast } from "../../kit/toast.tsx";
import { characters, listed, say } from "../../kit/words.ts";
import { shelf } from "../../saved/sheets/saved-sheets.ts";
import { newSheet } from "../../saved/sheets/sheet.ts";
import { SignalCover } from "../../table/real-signal.tsx";
import type { Party } from "./party.ts";
import { askResult } from "./result-form.tsx";
import { TableCard } from "./table-card.tsx";
import { type PartyTable, type Round, teamNames, type View } from "./view.ts";

/** If the names are too long together, each is cut short. */
function oneName(names: string[]) {
  const most = Math.floor(LONGEST_NAME / names.length) - ", ".length;
  const short = names
    .map(characters)
    .map((letters) => (letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters).join(""));
  return readName(listed(names)) ?? short.join(", ");
}

function keepScore(code: string, round: Round, table: PartyTable) {
  const teams = table.teams.map((team) => ({
    // A sheet's team has two players, so a third can only be in its name.
    name: team.length > 2 ? oneName(teamNames(team)) : "",
    players: teamNames(team).slice(0, 2),
  }));
  // `pages/keeper/hand-in.ts` parses this.
  const back = `p/${code}#round=${round.number}`;
  const before = recall("hand_in", { back: "", sheet: "" });
  const sheet =
    (before.back === back && shelf.find(before.sheet)) || shelf.save(newSheet(teams, round.rules));
  if (remember("hand_in", { back, sheet: sheet.id })) location.assign(address(`keeper/#sheet=${sheet.id}`));
  else toast(say("party.real.unsaved"));
}

type Props = { party: Party; view: View; round: Round; table: PartyTable };

export function RealTable({ party, view: { signal, me }, round, table }: Props) {
  const team = table.teams.find((members) => members.some(({ id }) => id === me?.id));
  const partners = team?.filter(({ id }) => id !== me?.id).map(({ name }) => name) ?? [];
  return (
    <div class="stack">
      <p class="go-to">{say("party.real.go", { number: table.number })}</p>
      <TableCard table={table} />
      <h3>{say("secret.title")}</h3>
      <SignalCover signal={signal ?? "own"} />
      <p class="note">
        <Naming names={partners}>
          {say(partners.length > 1 ? "party.real.three" : "party.real.partner", { name: listed(partners) })}
        </Naming>
      </p>
      <Button look="gold" onClick={() => keepScore(party.code, round, table)}>
        {say("party.real.keep")}
      </Button>
      <Button look="small" onClick={() => askResult(party, round.number, table)}>
        {say("party.result.enter")}
      </Button>
    </div>
  );
}

/** Asks before it hands in the scores that the keeper put in the address. */
export function handIn(party: Party, fragment: URLSearchParams) {
  const { round, table } = party.told;
  const scores = fragment.get("scores")?.split(",").map(Number);
  if (!scores?.every(Number.isInteger)) return;
  if (round && table && `${round.number}` === fragment.get("round"))
    askResult(party, round.number, table, scores);
  else toast(say("party.result.late"));
}
