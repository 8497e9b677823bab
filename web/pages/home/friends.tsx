// The ways to play with other people, on a server.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { checkName } from "../../game/name-field.tsx";
import { Button } from "../../kit/button.tsx";
import type { Field } from "../../kit/form.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { address } from "../../kit/site.ts";
import { recall, remember } from "../../kit/storage.ts";
import { say } from "../../kit/words.ts";
import { ask } from "../../net/ask.ts";
import { CodeForm } from "../../net/code-form.tsx";
import { keepName } from "../../net/tab.ts";
import { Refusal, type Starter } from "./starter.tsx";
import { Option, Way } from "./way.tsx";

/** Takes the typed name along to `url`. If the name is not allowed, it says so and returns false. */
function goWithName(url: string, field: Field) {
  const name = field.text.value.trim() && checkName(field);
  if (name !== null) location.assign(name ? url + keepName(name) : url);
  return name !== null;
}

/** Until the server says whether it offers quick matches, its last answer is used. */
function QuickMatch({ starter }: { starter: Starter }) {
  const offered = useSignal(recall("quick_match", false));
  useLayoutEffect(() => {
    ask("features").then(({ quick_match }) => {
      offered.value = Boolean(quick_match);
      remember("quick_match", quick_match || null);
    });
  }, []);
  if (!offered.value) return null;
  return (
    <Button look="bare way-chip" onClick={() => goWithName(address("p/QUICK"), starter.name)}>
      {say("home.quick")}
    </Button>
  );
}

function askForCode(name: Field) {
  openSheet(say("home.join"), (close) => <CodeSheet name={name} close={close} />);
}

function CodeSheet({ name, close }: { name: Field; close: () => void }) {
  const element = useRef<HTMLDivElement>(null);
  // After the sheet has opened, which moves the focus itself.
  useEffect(() => element.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={element}>
      <CodeForm go={(url) => goWithName(url, name) || close()} />
    </div>
  );
}

export const Friends = ({ starter }: { starter: Starter }) => (
  <Way way="friends" title={say("home.together")}>
    <div class="way-options">
      <Option about={say("home.start.about")}>
        <Button look="gold" onClick={() => starter.start("friends", "tables")}>
          {say("home.start")}
        </Button>
      </Option>
      <Option about={say("home.party.about")}>
        <Button look="quiet" onClick={() => starter.start("friends", "parties")}>
          {say("home.party")}
        </Button>
      </Option>
    </div>
    <Refusal starter={starter} way="friends" />
    <div class="way-chips">
      <Button look="bare way-chip" onClick={() => askForCode(starter.name)}>
        {say("home.join")}
      </Button>
      <QuickMatch starter={starter} />
    </div>
  </Way>
);
