// For a party's sheet: the round's clock, and news of the round. The sheet needs neither to work.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { HURRY_SECONDS, minutesAndSeconds, useSecondsLeft } from "../../kit/countdown.ts";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { SocketConnection } from "../../net/socket.ts";
import { browserTokens, otherTabs, tabToken } from "../../net/tab.ts";
import type { FromServer, PartyView } from "../../protocol/party.d.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";
import { partyOf } from "./hand-in.ts";

/** `open` is whether the sheet's round is still waiting for this table's result. */
type Heard = Pick<PartyView, "round" | "table" | "clock"> & { code: string; heardAt: number; open: boolean };

/** Null for any other sheet, and until the party has answered. */
export function usePartyRound(sheet: Sheet) {
  const heard = useSignal<Heard | null>(null);
  useLayoutEffect(() => {
    const party = partyOf(sheet);
    const token = party && (tabToken(party.code) || browserTokens(party.code)[0]);
    if (!party || !token) return;
    const { code } = party;
    const heldElsewhere = otherTabs(code, () => null);
    const connection = new SocketConnection<FromServer>(
      `p/${code}`,
      { token },
      {
        // A member has one socket, and the party's own page needs it more.
        mayConnect: async () => !(await heldElsewhere()).has(token),
        message: (message) => {
          if (message.is !== "party_view") return;
          const { round, table, clock } = message;
          const open = round?.number === party.round && table?.done === false;
          heard.value = { code, round, table, clock, open, heardAt: performance.now() };
        },
        goodbye: () => (heard.value = null),
        down: () => {},
      },
    );
    return () => {
      connection.close();
      heard.value = null;
    };
  }, [sheet.id]);
  return heard.value;
}

export function RoundClock({ heard }: { heard: Heard }) {
  const counted = useSecondsLeft(heard);
  const seconds = heard.round?.paused ? Math.ceil((heard.clock ?? 0) / 1000) : counted;
  return (
    <span class={`party-clock ${seconds <= HURRY_SECONDS ? "hurry" : ""}`} role="timer">
      {minutesAndSeconds(seconds)}
    </span>
  );
}

function newsOf({ round, open }: Heard) {
  if (!round || !open) return say("party.real.closed");
  if (round.paused) return say("paused.organiser");
  if (round.stage === "playing") return "";
  return say(round.cut_short ? "party.real.last_hand" : "party.real.time_up");
}

/** It stays on the screen while it is empty, so that a screen reader tells what comes into it. */
export const RoundNews = ({ heard }: { heard: Heard }) => (
  <p class="warning round-news" role="alert">
    {newsOf(heard) || null}
    {!heard.open && <a href={address(`p/${heard.code}`)}>{say("party.back")}</a>}
  </p>
);
