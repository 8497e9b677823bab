// The top of a member's page, and its menu.

import { showHowToPlay } from "../../game/how-to-play.tsx";
import { summary } from "../../game/rules.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { LanguageButton } from "../../kit/language.tsx";
import { Naming } from "../../kit/name.tsx";
import { closeThen, openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import { Invitation } from "../../table/invitation.tsx";
import { moveDevice } from "../../table/move-device.tsx";
import type { Party } from "./party.ts";
import { askFirst } from "./sheets.tsx";

export const PartyInvitation = ({ code }: { code: string }) => (
  <Invitation code={code} folder="p" label={say("party.code")} />
);

export const showInvitation = (code: string) =>
  openSheet(say("party.invite"), () => <PartyInvitation code={code} />, { lasting: true });

export const offerMove = (party: Party) =>
  moveDevice(party, "p", say(party.told.role === "organiser" ? "party.move.organiser" : "party.move"));

function Menu({ party, close }: { party: Party; close: () => void }) {
  const { role, settings } = party.view.value;
  const organiser = role === "organiser";
  const item = (label: string, act: () => unknown) => (
    <Button look="small" onClick={closeThen(close, act)}>
      {label}
    </Button>
  );
  const leave = () => askFirst(party, say("party.leave.sure"), say("party.leave"), { do: "leave" });
  return (
    <>
      <p class="note">{summary(settings.rules)}</p>
      <div class="pair">
        {item(say("how.title"), showHowToPlay)}
        {item(say("party.invite"), () => showInvitation(party.code))}
        {item(say("menu.move"), () => offerMove(party))}
        {organiser ? (
          <Button look="small" href="../">
            {say("menu.home")}
          </Button>
        ) : (
          item(say("party.leave"), leave)
        )}
      </div>
      <LanguageButton />
    </>
  );
}

export const TopBar = ({ party }: { party: Party }) => (
  <header class="top">
    <IconButton
      icon="menu"
      label={say("menu.title")}
      onClick={() => openSheet(say("menu.title"), (close) => <Menu party={party} close={close} />)}
    />
    <h1>
      <Naming names={[party.code]}>{say("party.title.code", { code: party.code })}</Naming>
    </h1>
  </header>
);
