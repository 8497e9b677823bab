// Makes sure that the host knows who is waiting, for approval or for a seat.

import { useRef } from "preact/hooks";
import type { Person, View } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { Naming } from "../kit/name.tsx";
import { toast } from "../kit/toast.tsx";
import { say } from "../kit/words.ts";
import { useMessages } from "../net/store.ts";
import type { Table } from "../net/table.ts";
import { showPeople } from "./people/list.tsx";
import type { ScreenProps } from "./screen.ts";

/** Those who ask for approval come first. Only the host's view lists any. */
export const awaitingHost = ({ people, me }: View) =>
  ["asking", "waiting"].flatMap((standing) =>
    people.filter((person) => person.standing === standing && person.here && person.id !== me?.id),
  );

/** Names the first who waits, or counts all who wait for the same thing. */
function sentence(waiting: Person[]) {
  const [{ standing, name }] = waiting;
  const count = waiting.filter((person) => person.standing === standing).length;
  const key = standing === "asking" ? "alert.asking" : "alert.waiting";
  return count > 1 ? say(key, { count }) : say(`${key}_alone`, { name: name || say("watch.someone") });
}

/** A toast for each newcomer. */
export function useHostAlerts(table: Table) {
  const announced = useRef<Person[]>([]);
  useMessages(table, (message) => {
    if (message.is !== "view") return;
    const waiting = awaitingHost(message);
    const fresh = waiting.filter(
      ({ id, standing }) => !announced.current.some((one) => one.id === id && one.standing === standing),
    );
    announced.current = waiting;
    if (fresh.length > 0) toast(sentence(fresh));
  });
}

/** Stands beside a screen's main button for as long as anyone waits. */
export function WaitingButton({ table, view, look = "bare advice" }: ScreenProps & { look?: string }) {
  const waiting = awaitingHost(view);
  if (waiting.length === 0) return null;
  return (
    <Button look={look} onClick={() => showPeople(table)}>
      <span>
        <Naming names={[waiting[0].name]}>{sentence(waiting)}</Naming>
      </span>
    </Button>
  );
}
