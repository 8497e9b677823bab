import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { CREAM, GOLD, Picture, shape } from "../../art/pen.tsx";
import { Portrait } from "../../art/portrait.tsx";
import { NameTile } from "../../game/marks.tsx";
import { teamOf, type View } from "../../game/view.ts";
import { Name } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import { ask } from "../../net/ask.ts";
import type { Table } from "../../net/table.ts";
import { type Award, awardReason, awardsOf, awardTitle, codeBreakers } from "./awards.ts";

/** If the server is too busy to tell the story, the match ends without awards. */
export function useAwards({ code, view }: Table) {
  const { records, match, party } = view.value;
  const awards = useSignal<Award[]>([]);
  // A party's tables end together, and their stories would hit the rate limit of the venue's one IP address.
  const given = records.includes(match) && !party;
  useLayoutEffect(() => {
    if (given)
      ask(`t/${code}/story?match=${match}`).then(({ tallies = [] }) => (awards.value = awardsOf(tallies)));
  }, [given, match]);
  return useComputed(() => [...codeBreakers(view.value.ending?.guesses ?? []), ...awards.value]);
}

export const Medal = () => (
  <Picture class="medal" viewBox="-15 -14 30 38">
    {shape("M-8 6-12 20-6 18-2 22 0 10 2 22 6 18 12 20 8 6z", "#d4243b", 1.6)}
    {shape("M0-12a12 12 0 1 0 .01 0z", GOLD, 1.6)}
    {shape("M0-7.5 2.4-2.8 7.5-2 3.8 1.7 4.7 6.9 0 4.4-4.7 6.9-3.8 1.7-7.5-2-2.4-2.8z", CREAM, 1)}
  </Picture>
);

function Winner({ view, award }: { view: View; award: Award }) {
  const seat = view.seats.findIndex((player) => player?.id === award.ids[0]);
  const [player, team] = [view.seats[seat], teamOf(view, Math.max(seat, 0))];
  return (
    <li>
      {player && !view.real_faces ? (
        <Portrait character={player.character} team={team} mood="cheer" />
      ) : (
        <NameTile name={award.name} team={team} />
      )}
      <div>
        <h4>{awardTitle(award)}</h4>
        <b>
          <Name>{award.name}</Name>
        </b>
        <p class="note">{awardReason(award)}</p>
      </div>
    </li>
  );
}

/** An award, as it is given at the table. */
export const Awarded = ({ award }: { award: Award }) => (
  <div class="unmasked">
    <h2 class="stamped">
      <Medal />
      {awardTitle(award)}
    </h2>
    <p class="was">
      <Name>{award.name}</Name>
    </p>
    <p>{awardReason(award)}</p>
  </div>
);

export const AwardList = ({ view, awards }: { view: View; awards: Award[] }) => (
  <section class="stack awards">
    <h3>{say("award.title")}</h3>
    <ul>
      {awards.map((award) => (
        <Winner key={award.kind} view={view} award={award} />
      ))}
    </ul>
  </section>
);
