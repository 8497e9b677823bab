// The host's live list of everyone at the table, whatever their standing, and of who may come in.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Portrait } from "../../art/portrait.tsx";
import { NameTile } from "../../game/marks.tsx";
import { PeopleList, PeopleSearch, PersonRow } from "../../game/people.tsx";
import { isFound } from "../../game/search.ts";
import { type Person, sitter, teamOf, type View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { useField } from "../../kit/form.tsx";
import { Icon } from "../../kit/icon.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { characters, say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { Access } from "./access.tsx";
import { Offers, shownName, whileHost } from "./actions.tsx";

/** Every standing but "asking", in the order shown. The groups that can be long come last. */
const STANDINGS = ["waiting", "seated", "sitting_out", "board", "removed", "watching"] as const;
const SEARCH_FROM = 13;

/** `opened` is the id of the person whose actions are shown. */
type Shared = { table: Table; view: View; opened: Signal<number> };

function Face({ view, person: { name, seat } }: { view: View; person: Person }) {
  if (seat === null)
    return (
      <span class="name-tile" aria-hidden="true" translate={false}>
        {name ? characters(name)[0] : <Icon name="eye" />}
      </span>
    );
  const team = teamOf(view, seat);
  if (view.real_faces) return <NameTile name={name} team={team} />;
  return <Portrait character={sitter(view, seat).character} team={team} />;
}

const marks = (view: View, { id, seat, here, program, founder, standing }: Person) => [
  seat !== null && say(`team.${teamOf(view, seat)}`),
  id === view.me?.id ? say("seat.you") : founder && say("people.founder"),
  program && say("seat.bot"),
  !here && standing !== "removed" && say("seat.away"),
];

function Row({ table, view, opened, person }: Shared & { person: Person }) {
  const { id, standing } = person;
  const [name, removed, expanded] = [shownName(person), standing === "removed", opened.value === id];
  const admit = (standing === "asking" || removed) && say(`people.admit.${removed ? "removed" : "asking"}`);
  const [choices, wasExpanded] = [useRef<HTMLDivElement>(null), useRef(expanded)];
  useLayoutEffect(() => {
    // Scroll only when the host opens it, and not when an open row moves to another group.
    if (!wasExpanded.current) choices.current?.scrollIntoView({ block: "nearest" });
    wasExpanded.current = expanded;
  }, [expanded]);
  return (
    <PersonRow
      name={name}
      face={<Face view={view} person={person} />}
      marks={marks(view, person)}
      onOpen={removed ? undefined : () => (opened.value = expanded ? 0 : id)}
      expanded={expanded && !removed}
      action={
        admit && (
          <Button
            look="small gold"
            aria-label={say("people.for", { action: admit, name })}
            onClick={() => table.send({ do: "admit", person: id })}
          >
            {admit}
          </Button>
        )
      }
    >
      <Offers
        table={table}
        person={person}
        element={choices}
        onChoose={() => {
          // The button is about to go, so the keyboard goes on from the person.
          choices.current?.closest("li")?.querySelector("button")?.focus();
          opened.value = 0;
        }}
      />
    </PersonRow>
  );
}

type GroupProps = Shared & { standing: "asking" | (typeof STANDINGS)[number]; found: Person[] };

function Group({ standing, found, ...shared }: GroupProps) {
  const { table, view } = shared;
  const members = found
    .filter((person) => person.standing === standing)
    .sort((one, other) => teamOf(view, one.seat ?? 0) - teamOf(view, other.seat ?? 0));
  if (members.length === 0) return null;
  const admitAll = () => members.map(({ id }) => table.send({ do: "admit", person: id }));
  return (
    <PeopleList
      title={
        <>
          {say(`people.${standing}`)} <span class="note">{members.length}</span>
        </>
      }
      foot={
        standing === "asking" &&
        members.length > 1 && (
          <Button look="small" onClick={admitAll}>
            {say("people.admit_all")}
          </Button>
        )
      }
    >
      {members.map((person) => (
        <Row key={person.id} person={person} {...shared} />
      ))}
    </PeopleList>
  );
}

function People({ table }: { table: Table }) {
  const [view, search, opened] = [table.view.value, useField(), useSignal(0)];
  const found = view.people.filter((person) => isFound(shownName(person), search.text.value));
  const shared = { table, view, opened, found };
  return (
    <>
      <PeopleSearch field={search} label={say("people.find")} needed={view.people.length >= SEARCH_FROM} />
      <Group standing="asking" {...shared} />
      {search.text.value.trim() === "" && <Access table={table} />}
      {STANDINGS.map((standing) => (
        <Group key={standing} standing={standing} {...shared} />
      ))}
      <p class="note centred" role="status">
        {found.length === 0 && say("people.nobody")}
      </p>
    </>
  );
}

export const showPeople = (table: Table) =>
  openSheet(say("menu.people"), () => <People table={table} />, { ...whileHost(table), class: "people" });
