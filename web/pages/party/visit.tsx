// The table at which a party's page is playing or watching.
//
// It is shown in the same page. So the party's connection stays up, Back has no old tables to go
// through, and an iPhone needs no new tap before it keeps its screen on or makes a sound.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../kit/button.tsx";
import { useClass } from "../../kit/outer-class.ts";
import { closeSheets, sheetIsOpen } from "../../kit/sheet.tsx";
import { toast } from "../../kit/toast.tsx";
import { say, type Text, text } from "../../kit/words.ts";
import { connect } from "../../net/connect.ts";
import type { Hello } from "../../net/connection.ts";
import { Table } from "../../net/table.ts";
import { follow as noteInHistory } from "../../saved/history/follow.ts";
import { NarrowScreen } from "../../table/entrance.tsx";
import { isPlayingOut } from "../../table/moment/show.ts";
import { Outage } from "../../table/outage.tsx";
import { Stage } from "../../table/stage.tsx";

/** `meanwhile` is said until the table has answered. */
type Place = { table: Table; playing: boolean; meanwhile: string };

export class Visit {
  readonly at = signal<Place | null>(null);
  /** The seconds until it leaves a finished table by itself. */
  readonly leavesIn = signal<number | null>(null);
  /** Hears that the table has sent this tab away. */
  onGoodbye = (_why: Text) => {};
  /** Offers to move this member to another device. */
  move?: () => void;
  #resultSeconds;
  #timer = 0;

  /** @param resultSeconds The time to see a match's result. With none, it stays. */
  constructor(resultSeconds = 0) {
    this.#resultSeconds = resultSeconds;
  }

  go(code: string, hello: Hello, meanwhile: string) {
    this.leave();
    closeSheets();
    const table = new Table(code);
    table.token = hello.token;
    table.moveByParty = this.move;
    table.onLost = () => toast(say("connection.lost"));
    table.listen((message) => {
      if (message.is !== "view") return;
      noteInHistory(code, message);
      if (message.phase === "over") this.leaveSoon();
    });
    table.connection = connect(`t/${code}`, hello, {
      message: table.hear,
      down: table.down,
      goodbye: (why) => {
        this.leave();
        this.onGoodbye(why);
      },
    });
    this.at.value = { table, playing: !hello.watch && !hello.board, meanwhile };
  }

  leave = () => {
    if (!this.at.peek()) return;
    this.stay();
    this.hangUp();
    closeSheets();
    [this.at.value, this.#timer] = [null, 0];
  };

  /** Starts the countdown to leaving, once a visit. It pauses while the ending plays or a sheet is open. */
  leaveSoon() {
    if (this.#timer || !this.#resultSeconds || !this.at.peek()) return;
    let left = this.#resultSeconds;
    this.leavesIn.value = left;
    this.#timer = setInterval(() => {
      if (!sheetIsOpen.peek() && !isPlayingOut.peek()) this.leavesIn.value = --left;
      if (left === 0) this.leave();
    }, 1000);
  }

  stay = () => {
    clearInterval(this.#timer);
    this.leavesIn.value = null;
  };

  /** The table stays on the screen, so that a page which is reloading comes back to its voice call. */
  hangUp() {
    this.at.peek()?.table.connection?.close();
  }
}

/** Stands where a rematch would be offered. */
function WayBack({ visit }: { visit: Visit }) {
  const count = visit.leavesIn.value;
  return (
    <>
      <Button look="gold" onClick={visit.leave}>
        {say("party.back")}
      </Button>
      {count !== null && (
        <Button look="small stay" aria-label={say("party.stay")} onClick={visit.stay}>
          {say("party.stay")}
          {!isPlayingOut.value && <b>{count}</b>}
        </Button>
      )}
      {count !== null && <p class="unseen">{say("party.returning", { count })}</p>}
    </>
  );
}

type Props = { visit: Visit; afterMatch?: ComponentChildren; children: ComponentChildren };

/** Shows the table during a visit, and otherwise its children. */
export function TableOr({ visit, afterMatch = <WayBack visit={visit} />, children }: Props) {
  const at = visit.at.value;
  useClass(document.body, "visiting", at !== null);
  if (!at) return children;
  if (at.table.hasView.value) return <Stage key={at.table} table={at.table} afterMatch={afterMatch} />;
  return (
    <NarrowScreen>
      <h2 class="centred" role="status">
        {at.meanwhile}
      </h2>
    </NarrowScreen>
  );
}

/** Says why the page is cut off from its table, or else from the party. */
export function Outages({ visit, party }: { visit: Visit; party: ReadonlySignal<Text | null> }) {
  const why = party.value?.key === "connection.down" ? text("party.down") : party.value;
  return <Outage why={visit.at.value?.table.outage.value ?? why} />;
}
