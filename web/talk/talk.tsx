// The parts of talk that a table's screens show. Each draws nothing while there is no talk.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { isHost } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { showOnTop } from "../kit/sheet.tsx";
import { say } from "../kit/words.ts";
import { ask } from "../net/ask.ts";
import { openSocket } from "../net/handshake.ts";
import type { Table } from "../net/table.ts";
import { CallBar } from "./call-bar.tsx";
import { OpenChat, offersChat } from "./chat-sheet.tsx";
import { SeatFace } from "./face.tsx";
import { Offer, offerOf } from "./offer.tsx";
import { openSettings } from "./settings.tsx";
import { Talk } from "./store.ts";
import { openVoiceSheet } from "./voice-sheet.tsx";

type Props = { table: Table };

/** As in talk.css, with its gap. */
const BUTTON_WIDTH = 44;

const talks = new WeakMap<Table, Talk>();

function talkAt(table: Table) {
  const talk = talks.get(table);
  return talk?.open.value ? talk : null;
}

/** The stage calls it once. The call ends when the stage goes. */
export function useTalk(table: Table) {
  // Not in an effect, so that the first screen is drawn whole.
  const talk = useMemo(() => new Talk(table, { ask, openSocket }), [table]);
  talks.set(table, talk);
  useLayoutEffect(() => talk.start(), [talk]);
  useLayoutEffect(() => showOnTop(<CallBar talk={talk} />), [talk]);
}

/** At the end of the table's bar. In the lobby it takes the scores' room. */
export function TalkButtons({ table }: Props) {
  const talk = talkAt(table);
  return (
    talk && (
      <div class="talk-buttons">
        <Offer talk={talk} />
        <OpenChat talk={talk} />
      </div>
    )
  );
}

/** Over a seat's figure. */
export function TalkFace({ table, person }: Props & { person: number }) {
  const talk = talkAt(table);
  return talk && <SeatFace talk={talk} person={person} />;
}

/** Among the entries of the table's menu. */
export function TalkMenu({ table }: Props) {
  const talk = talkAt(table);
  if (!talk) return null;
  const { view, mayCall } = talk.situation.value;
  return (
    <>
      {(mayCall || view.talk.call_link || !view.talk.voice) && (
        <Button look="bare" icon="microphone" onClick={() => openVoiceSheet(talk)}>
          {say("talk.voice")}
        </Button>
      )}
      {isHost(view) && (
        <Button look="bare" icon="chat" onClick={() => openSettings(table)}>
          {say("talk.settings")}
        </Button>
      )}
    </>
  );
}

/** What the table must make room for. A component is drawn again when a field that it reads changes. */
export function roomForTalk(table: Table) {
  const talk = talkAt(table);
  return {
    /** The width of `TalkButtons`, once there are scores. */
    get width() {
      return talk ? BUTTON_WIDTH * [offerOf(talk), offersChat(talk)].filter(Boolean).length : 0;
    },
    get cameras() {
      return talk?.voice.showsFaces.value === true;
    },
  };
}
