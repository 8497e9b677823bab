// What the organiser can do about one member.

import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { checkName, NameField } from "../../../game/name-field.tsx";
import { Button } from "../../../kit/button.tsx";
import { Select, Switch } from "../../../kit/controls.tsx";
import { Form, useField } from "../../../kit/form.tsx";
import { closeThen, openSheet } from "../../../kit/sheet.tsx";
import { alphabetically, say } from "../../../kit/words.ts";
import type { Party } from "../party.ts";
import { askFirst, type SheetProps, useSender } from "../sheets.tsx";
import { type Command, formerSelves, isAttending, type Member, type View } from "../view.ts";

type Props = SheetProps & { view: View; member: Member };

const options = (members: Member[]) => members.map(({ id, name }) => [id, name] as const);

/** The sheet shows the member as they are now, and closes if the party forgets them. */
function openAbout(party: Party, { id, name }: Member, title: string, About: ComponentType<Props>) {
  const now = () => party.view.value.members.find((member) => member.id === id);
  openSheet(
    title,
    (close) => <About party={party} close={close} view={party.view.value} member={now() as Member} />,
    { lasting: true, names: [name], when: () => now() !== undefined },
  );
}

/** For a member who has joined again, as a newcomer. */
function GiveBack({ view, member, ...sheet }: Props) {
  const earlier = formerSelves(view, member);
  const chosen = useSignal(earlier[0]?.id);
  const { line, send } = useSender(sheet);
  return (
    <>
      <Select
        label={say("party.give_back.who", { name: member.name })}
        names
        options={options(earlier)}
        value={chosen.value}
        onChange={(id) => (chosen.value = id)}
      />
      <p class="note">{say("party.give_back.about")}</p>
      {line}
      <Button
        look="gold"
        // If the chosen member connects again, they cannot be this newcomer.
        disabled={!earlier.some(({ id }) => id === chosen.value)}
        onClick={() => send({ do: "give_back", member: chosen.value, to: member.id })}
      >
        {say("party.give_back.sure")}
      </Button>
    </>
  );
}

function Person({ view, member, ...sheet }: Props) {
  const { party, close } = sheet;
  const { id, name } = member;
  const attends = isAttending(member);
  const typed = useField(name);
  const { line, send } = useSender(sheet);
  const change = (command: Command) => send(command, { stayOpen: true });
  const others = view.members
    .filter((other) => isAttending(other) && other.id !== id)
    .sort((one, other) => alphabetically(one.name, other.name));

  function rename() {
    const name = checkName(typed);
    if (name) send({ do: "rename", member: id, name });
  }

  const further = (label: string, open: () => unknown) => (
    <Button look="small" onClick={closeThen(close, open)}>
      {label}
    </Button>
  );
  const confirmed = (act: "make_organiser" | "remove") =>
    further(say(`party.${act}`), () =>
      askFirst(party, say(`party.${act}.sure`, { name }), say(`party.${act}`), { do: act, member: id }, [
        name,
      ]),
    );

  return (
    <>
      <Form class="code-form" onSubmit={rename}>
        <NameField field={typed} label={say("party.column.name")} />
        <Button type="submit">{say("party.rename")}</Button>
      </Form>
      {attends && (
        <Switch
          checked={member.standing === "playing"}
          onChange={(plays) => change({ do: "play", plays, member: id })}
        >
          {say("party.plays")}
        </Switch>
      )}
      {attends && view.settings.pairing === "fixed" && (
        <Select
          label={say("party.partner")}
          names
          options={[[id, say("party.partner.none")], ...options(others)]}
          value={member.partner ?? id}
          onChange={(partner) => change({ do: "pair", member: id, partner })}
        />
      )}
      {line}
      {formerSelves(view, member).length > 0 &&
        further(say("party.give_back"), () => openAbout(party, member, say("party.give_back"), GiveBack))}
      {id !== view.me?.id && (
        <div class="pair">
          {attends && confirmed("make_organiser")}
          {confirmed("remove")}
        </div>
      )}
    </>
  );
}

export const openPerson = (party: Party, member: Member) => openAbout(party, member, member.name, Person);
