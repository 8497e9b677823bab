// The sheet in which a signal is put together: a gesture, and its moment.

import { partnerOf, teamOf } from "../../game/view.ts";
import { Choice } from "../../kit/controls.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { playHistory } from "../../saved/history/history.ts";
import type { Agreement } from "./agreement.ts";
import { Gallery } from "./gallery.tsx";
import type { Moment } from "./news.ts";

const MOMENTS: Moment[] = ["now", "swap", "sweep"];

/** Moments are not offered in a first match, which has enough to learn. */
const hasEndedAMatch = () => Boolean(playHistory.value?.matches.length);

function Signals({ table, agreement, close }: { table: Table; agreement: Agreement; close: () => void }) {
  const view = table.view.value;
  if (!view.you?.signal) return null;
  const { seat, signal, moment, named } = view.you;
  return (
    <>
      {(hasEndedAMatch() || moment !== "now") && (
        <div class="timing">
          <Choice
            label={say("timing.label")}
            options={MOMENTS.map((one) => [one, say(`timing.${one}`)])}
            value={moment}
            onChange={(one) => agreement.choose(signal, one)}
          />
          <p class="note centred">{say(`timing.${moment}.about`)}</p>
        </div>
      )}
      {view.kept[teamOf(view, seat)] && <p class="note centred">{say("secret.keep")}</p>}
      <Gallery
        view={view}
        seat={partnerOf(view, seat)}
        chosen={signal}
        barred={named}
        pick={(gesture) => {
          agreement.choose(gesture);
          close();
        }}
      />
    </>
  );
}

export const showSignals = (table: Table, agreement: Agreement) =>
  openSheet(say("secret.title"), (close) => <Signals table={table} agreement={agreement} close={close} />, {
    class: "gestures",
  });
