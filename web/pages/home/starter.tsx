// Starts a table or a party under the typed name, or says why it could not.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { characterName } from "../../game/character.tsx";
import type { Level } from "../../game/level.ts";
import { takeOwnName } from "../../game/name-field.tsx";
import type { Field } from "../../kit/form.tsx";
import { goToNew } from "../../net/new-table.ts";

/** The card whose button was pressed. */
type Way = "alone" | "friends";

export type Starter = ReturnType<typeof useStarter>;

export function useStarter(name: Field, moveToTable: (url: string) => void) {
  const refused = useSignal<{ way: Way; why: string } | null>(null);
  const waiting = useRef<() => unknown>();

  async function start(way: Way, kind: "tables" | "parties", bots?: Level) {
    const who = way === "alone" && !name.text.value.trim() ? characterName() : takeOwnName(name);
    waiting.current = who ? undefined : () => start(way, kind, bots);
    if (!who) return;
    refused.value = null;
    const why = await goToNew(kind, { name: who, bots }, kind === "tables" ? moveToTable : "assign");
    if (why) refused.value = { way, why };
  }

  /** On Enter: retries a start that lacked a name, or else saves the name and closes a phone's keyboard. */
  function named() {
    if (waiting.current) waiting.current();
    else if (!name.text.value.trim() || takeOwnName(name)) name.input.current?.blur();
  }

  return { name, refused, start, named };
}

export const Refusal = ({ starter: { refused }, way }: { starter: Starter; way: Way }) => (
  <p class="problem refusal" role="alert">
    {refused.value?.way === way ? refused.value.why : null}
  </p>
);
