// The menu of a table: what there is to do now, and the ways out.

import { useRef } from "preact/hooks";
import { showHowToPlayWith } from "../game/how-to-play.tsx";
import { summary } from "../game/rules.ts";
import { hasCompany, inHand, inMatch, isHost } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import type { IconName } from "../kit/icon.tsx";
import { closeThen, confirmFirst, openSheet } from "../kit/sheet.tsx";
import { address, SERVERLESS } from "../kit/site.ts";
import { say } from "../kit/words.ts";
import { useMessages } from "../net/store.ts";
import type { Table } from "../net/table.ts";
import { TalkMenu } from "../talk/talk.tsx";
import { awaitingHost } from "./host-alerts.tsx";
import { showInvitation } from "./invitation.tsx";
import { moveDevice } from "./move-device.tsx";
import { OwnSettings } from "./own-settings.tsx";
import { LockSwitch } from "./people/access.tsx";
import { showPeople } from "./people/list.tsx";
import { playsAlone } from "./recess.ts";
import { showRecords } from "./records.tsx";

type Props = { table: Table; close: () => void };

/** A player must not miss a deal. */
function useCloseAtDeal({ table, close }: Props) {
  const wasInHand = useRef(inHand(table.view.value));
  useMessages(table, (_, now) => {
    if (now.you && inHand(now) && !wasInHand.current) close();
    wasInHand.current = inHand(now);
  });
}

function Settings(props: Props) {
  useCloseAtDeal(props);
  return <OwnSettings view={props.table.view.value} />;
}

const openSettings = (table: Table) =>
  openSheet(say("menu.settings"), (close) => <Settings table={table} close={close} />, { lasting: true });

function Menu({ table, close }: Props) {
  useCloseAtDeal({ table, close });
  const { code, send } = table;
  const view = table.view.value;
  const [host, playing, waiting] = [isHost(view), inMatch(view), awaitingHost(view).length];
  const plays = view.you !== null || view.awaiting_seat;
  const open = !view.party && !SERVERLESS;
  // The menu itself pauses a hand against bots.
  const paused = view.paused === "host" || playsAlone(view);

  const item = (look: string, icon: IconName, words: string, act: () => unknown) => (
    <Button look={look} icon={icon} onClick={closeThen(close, act)}>
      {words}
    </Button>
  );
  const askFirst = (way: "end" | "leave") =>
    confirmFirst(say(`menu.${way}.sure`), say(`menu.${way}`), () => send({ do: way }));

  return (
    <>
      {host &&
        playing &&
        item("gold", paused ? "play" : "pause", say(paused ? "menu.resume" : "menu.pause"), () =>
          send({ do: "pause", paused: !paused }),
        )}
      <div class="tiles">
        {item("tile", "help", say("how.title"), () => showHowToPlayWith(view.rules))}
        {open && item("tile", "share", say("menu.invite"), () => showInvitation(code, { lasting: true }))}
        {host &&
          !SERVERLESS &&
          item(
            waiting ? "tile violet" : "tile",
            "people",
            waiting ? say("menu.people.waiting", { count: waiting }) : say("menu.people"),
            () => showPeople(table),
          )}
        {item("tile", "settings", say("menu.settings"), () => openSettings(table))}
      </div>
      {host && !SERVERLESS && <LockSwitch table={table} />}
      <div class="entries">
        <TalkMenu table={table} />
        {host &&
          (view.phase === "over" || (view.phase === "between" && view.played === 0)) &&
          item("bare", "shuffle", say("menu.lobby"), () => send({ do: "back_to_lobby" }))}
        {view.records.length > 0 && item("bare", "tally", say("menu.records"), () => showRecords(table))}
        {(plays || host) && open && item("bare", "device", say("menu.move"), () => moveDevice(table))}
        {table.moveByParty && item("bare", "device", say("menu.move"), table.moveByParty)}
        {!view.party && !hasCompany(view) && (
          // The menu stays open, so that the hand stays paused while the next page loads.
          <Button look="bare" icon="home" onClick={() => location.assign(address(""))}>
            {say("menu.home")}
          </Button>
        )}
        {host && playing && item("bare way-out", "flag", say("menu.end"), () => askFirst("end"))}
        {item("bare way-out", "leave", say("menu.leave"), () =>
          plays ? askFirst("leave") : send({ do: "leave" }),
        )}
      </div>
      {playing && <p class="note centred">{summary(view.rules)}</p>}
      {view.watchers > 0 && <p class="note centred">{say("watch.count", { count: view.watchers })}</p>}
    </>
  );
}

export const openMenu = (table: Table) =>
  openSheet(say("menu.title"), (close) => <Menu table={table} close={close} />, { lasting: true });
