// Offers the host what can be done about one person, and does it, or asks what more that needs.

import type { Ref } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Badge } from "../../art/teams.tsx";
import { checkName } from "../../game/name-field.tsx";
import { inHand, isHost, type Person, seatsOf, teamOf } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Form, TextField, useField } from "../../kit/form.tsx";
import { Name } from "../../kit/name.tsx";
import { confirmFirst, openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Answered } from "../../net/store.ts";
import type { Table } from "../../net/table.ts";
import { type Offer, offersFor } from "./offers.ts";

type Props = { table: Table; person: Person; close: () => void };

export const shownName = ({ name, standing, id }: Person) =>
  name || say(standing === "board" ? "people.the_board" : "people.unnamed", { id });

/** The options of a sheet that stays over any screen for as long as this is the host. */
export const whileHost = (table: Table) => ({
  lasting: true,
  when: () => isHost(table.view.value),
});

/** A refusal needs nothing here, since `upkeep.tsx` shows a toast for it. */
const closeIfSaved =
  ({ table, close }: Props): Answered =>
  (saved, why) =>
    saved ? close() : why || table.onLost();

function Rename(props: Props) {
  const field = useField(props.person.name);
  useLayoutEffect(() => {
    // By now its sheet has opened, and taken the focus.
    queueMicrotask(() => {
      field.input.current?.focus();
      field.input.current?.select();
    });
  }, []);
  function submit() {
    const name = checkName(field);
    if (name) props.table.send({ do: "rename", person: props.person.id, name }, closeIfSaved(props));
  }
  return (
    <Form onSubmit={submit}>
      <TextField field={field} label={say("people.new_name")} autocomplete="off" enterkeyhint="go" />
      <Button look="gold" type="submit">
        {say("people.save")}
      </Button>
    </Form>
  );
}

function SeatChoice(props: Props) {
  const { table, person } = props;
  const view = table.view.value;
  const seated = view.people.some(({ id, seat }) => id === person.id && seat !== null);

  function seatButton(seat: number) {
    const [there, team] = [view.seats[seat]?.vacant ? null : view.seats[seat], teamOf(view, seat)];
    return (
      <Button
        key={seat}
        look="small"
        aria-label={`${there?.name ?? say("lobby.empty")}, ${say(`team.${team}`)}`}
        disabled={there?.id === person.id}
        onClick={() => table.send({ do: "give_seat", person: person.id, seat }, closeIfSaved(props))}
      >
        <Badge team={team} />
        <span class="who">{there ? <Name>{there.name}</Name> : say("lobby.empty")}</span>
      </Button>
    );
  }

  return (
    <>
      <p class="note">{say(seated ? "people.seat.swap" : "people.seat.replace")}</p>
      <div class="pair seat-choice">
        {view.scores.flatMap((_, team) => seatsOf(view, team).map(seatButton))}
      </div>
    </>
  );
}

function act(offer: Offer, person: Person, table: Table) {
  const [{ id }, name] = [person, shownName(person)];
  const options = { ...whileHost(table), names: [person.name] };
  switch (offer) {
    case "give_seat":
    case "put_first":
      return table.send({ do: "give_seat", person: id });
    case "make_watcher":
    case "free_seat":
      return table.send({ do: "unseat", person: id });
    case "remove":
      return table.send({ do: "remove", person: id });
    case "choose_seat":
      return openSheet(
        say("people.seat.title", { name }),
        (close) => <SeatChoice table={table} person={person} close={close} />,
        { ...options, when: () => options.when() && !inHand(table.view.value) },
      );
    case "rename":
      return openSheet(
        say("people.for", { action: say("people.rename"), name }),
        (close) => <Rename table={table} person={person} close={close} />,
        options,
      );
    case "host":
      return confirmFirst(
        say(table.told.me?.founder ? "people.host.sure" : "people.host.for_now", { name }),
        say("people.host"),
        () => table.send({ do: "make_host", person: id }),
        undefined,
        options,
      );
  }
}

type OffersProps = { table: Table; person: Person; onChoose: () => void; element?: Ref<HTMLDivElement> };

export const Offers = ({ table, person, onChoose, element }: OffersProps) => (
  // biome-ignore lint/a11y/useSemanticElements: these are buttons, not the fields of a form
  <div ref={element} class="choices pair" role="group" aria-label={shownName(person)}>
    {offersFor(person, table.view.value).map((offer) => (
      <Button
        key={offer}
        look={offer === "remove" ? "small red" : "small"}
        onClick={() => {
          onChoose();
          act(offer, person, table);
        }}
      >
        {say(`people.${offer}`)}
      </Button>
    ))}
  </div>
);
