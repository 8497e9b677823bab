// Everyone at the party, with the names that wait for approval first.

import { useRef } from "preact/hooks";
import { PeopleList, PeopleSearch, PersonRow } from "../../../game/people.tsx";
import { isFound } from "../../../game/search.ts";
import { Button, IconButton } from "../../../kit/button.tsx";
import type { Field } from "../../../kit/form.tsx";
import { alphabetically, say } from "../../../kit/words.ts";
import type { Party } from "../party.ts";
import type { PartyProps } from "../screen.ts";
import { askHow } from "../sheets.tsx";
import { isAttending, type Member, running, unapproved, unvouched, type View } from "../view.ts";
import { openPerson } from "./person.tsx";

const SEARCH_FROM = 12;

const idsOf = (members: Member[]) => members.map(({ id }) => id);

/** The number of each player's table. */
const seating = (view: View) =>
  new Map(
    (running(view) ? view.tables : []).flatMap(({ number, teams }) =>
      teams.flat().map(({ id }) => [id, number]),
    ),
  );

type RowProps = { party: Party; view: View; member: Member; table?: number; waiting?: boolean };

function MemberRow({ party, view: { me, settings, members }, member, table, waiting }: RowProps) {
  const { id, name, alias, standing, here } = member;
  const partner = settings.pairing === "fixed" ? members.find(({ id }) => id === member.partner) : undefined;
  const buttons =
    standing === "removed" ? (
      <Button
        look="small"
        aria-label={`${say("party.let_back")}: ${name}`}
        onClick={() => party.send({ do: "play", plays: true, member: id })}
      >
        {say("party.let_back")}
      </Button>
    ) : (
      <>
        {waiting && (
          <Button
            look="small teal"
            aria-label={say("party.approve.name", { name })}
            onClick={() => party.send({ do: "approve", members: [id] })}
          >
            {say("party.approve")}
          </Button>
        )}
        <IconButton
          icon="more"
          label={say("party.person", { name })}
          onClick={() => openPerson(party, member)}
        />
      </>
    );
  return (
    <PersonRow
      name={name}
      marks={[
        id === me?.id && say("seat.you"),
        settings.made_up_names && alias,
        standing !== "playing" && say(`party.standing.${standing}`),
        isAttending(member) && !here && !settings.real_decks && say("seat.away"),
        table !== undefined && say("party.table", { number: table }),
        partner && say("party.with", { name: partner.name }),
      ]}
      names={[settings.made_up_names ? alias : "", partner?.name ?? ""]}
      action={buttons}
    />
  );
}

function ApproveAll({ party, members }: { party: Party; members: Member[] }) {
  // The names listed when the press began. One that arrives during the press has not been read.
  const read = useRef<Member[] | null>(null);
  function approve({ detail: taps }: MouseEvent) {
    // With a keyboard `taps` is 0, and `read` may be left over from a finger that slid off.
    party.send({ do: "approve", members: idsOf((taps && read.current) || members) });
    read.current = null;
  }
  return (
    <Button look="small violet" onPointerDown={() => (read.current = members)} onClick={approve}>
      {say("party.approve.all", { count: members.length })}
    </Button>
  );
}

/** Only those who were `listed`, and nobody who has come since. */
function askWhomToRemove(party: Party, listed: number[]) {
  askHow(party, say("party.clear"), () => {
    const all = unvouched(party.view.value).filter(({ id }) => listed.includes(id));
    const groups = { away: all.filter(({ here }) => !here), all };
    return (["away", "all"] as const)
      .filter((id) => groups[id].length > 0)
      .map((id) => ({
        id,
        look: "red",
        label: say(`party.clear.${id}`, { count: groups[id].length }),
        about: say(`party.clear.${id}.about`),
        command: { do: "remove_all", members: idsOf(groups[id]) },
      }));
  });
}

export function People({ party, view, search }: PartyProps & { search: Field }) {
  const typed = search.text.value;
  const found = ({ name, alias }: Member) =>
    isFound(view.settings.made_up_names ? `${name} ${alias}` : name, typed);
  // A search narrows these too, so that nobody who is out of sight is approved or removed.
  const [waiting, strangers] = [unapproved(view).filter(found), unvouched(view).filter(found)];
  const others = view.members
    .filter((member) => found(member) && !waiting.includes(member))
    .sort((one, other) => +isAttending(other) - +isAttending(one) || alphabetically(one.name, other.name));
  const crowded = view.members.length >= SEARCH_FROM || typed !== "";
  const [count, tables] = [view.members.filter(isAttending).length, seating(view)];
  const rows = (members: Member[]) =>
    members.map((member) => (
      <MemberRow
        key={member.id}
        party={party}
        view={view}
        member={member}
        table={tables.get(member.id)}
        waiting={members === waiting}
      />
    ));
  return (
    <div class="members stack">
      <PeopleSearch field={search} label={say("party.search")} needed={crowded} />
      {crowded && strangers.length > 1 && (
        <Button look="small" onClick={() => askWhomToRemove(party, idsOf(strangers))}>
          {say("party.clear")}
        </Button>
      )}
      {waiting.length > 0 && (
        <div class="stack">
          <div class="row spread">
            <h3>{say("party.approve.title")}</h3>
            {waiting.length > 1 && <ApproveAll party={party} members={waiting} />}
          </div>
          <p class="note">{say("party.approve.about")}</p>
          <PeopleList>{rows(waiting)}</PeopleList>
        </div>
      )}
      <h3>{say("party.people", { count })}</h3>
      {count === 1 && <p class="note">{say("party.people.none")}</p>}
      {others.length > 0 && <PeopleList>{rows(others)}</PeopleList>}
    </div>
  );
}
