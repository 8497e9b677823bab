// The standings and the podium.

import { Character } from "../../art/character.tsx";
import { Confetti } from "../../game/confetti.tsx";
import { Name } from "../../kit/name.tsx";
import { language, say, signed } from "../../kit/words.ts";
import type { Row } from "../../protocol/party.d.ts";
import { looksOf, type Named, type View } from "./view.ts";

const MOST_ON_A_STEP = 4;

const twoPlaces = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const averages = new Intl.NumberFormat(language, twoPlaces);
const leads = new Intl.NumberFormat(language, { ...twoPlaces, signDisplay: "exceptZero" });

const COLUMNS = {
  rounds: (row: Row) => row.rounds,
  lead: (row: Row) => signed(leads.format(row.lead / row.rounds)),
  average: (row: Row) => signed(averages.format(row.points / row.rounds)),
};

type Props = { rows: Row[]; columns: (keyof typeof COLUMNS)[]; me?: number };

export const Standings = ({ rows, columns, me }: Props) => (
  <table class="standings" aria-label={say("party.standings")}>
    <thead>
      <tr>
        {(["rank", "name", ...columns] as const).map((column) => (
          <th key={column} scope="col" class={column}>
            <span class={column === "rank" ? "unseen" : undefined}>{say(`party.column.${column}`)}</span>
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr key={row.id} aria-current={row.id === me || undefined} data-rank={row.rank}>
          <td class="rank">
            <span>{row.rank}</span>
          </td>
          <th scope="row">
            <Name>{row.name}</Name>
          </th>
          {columns.map((column) => (
            <td key={column} class={column}>
              {COLUMNS[column](row)}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export const FullStandings = ({ view }: { view: View }) => (
  <>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keys only what has the focus */}
    <div class="standings-room paper" tabIndex={0}>
      <Standings rows={view.standings} columns={["rounds", "lead", "average"]} me={view.me?.id} />
    </div>
    <p class="note">{say("party.standings.rule")}</p>
  </>
);

/** `place` is from 1. */
function Step({ members, place }: { members: Named[]; place: number }) {
  const shown = members.slice(0, MOST_ON_A_STEP);
  const count = members.length - shown.length;
  return (
    <li class={`place-${place}`}>
      <div class="winners">
        {shown.slice(0, 2).map((member) => (
          <Character key={member.id} {...looksOf(member)} mood="cheer" />
        ))}
      </div>
      <div class="step">
        <b>{place}</b>
        {shown.map(({ id, name }) => (
          <Name key={id}>{name}</Name>
        ))}
        {count > 0 && <small>{say("party.more", { count })}</small>}
      </div>
    </li>
  );
}

export const Podium = ({ view: { podium } }: { view: View }) =>
  podium?.length ? (
    <section class="party-podium" aria-label={say("party.podium")}>
      <Confetti />
      <ol>
        {podium.map((members, at) => (
          <Step members={members} place={at + 1} />
        ))}
      </ol>
    </section>
  ) : null;
