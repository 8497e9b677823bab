// A quick match: the queue, the table that it finds, and "Play again".

import { computed, signal } from "@preact/signals";
import { Portrait } from "../../art/portrait.tsx";
import { ownCharacter } from "../../game/character.tsx";
import { stayAwake } from "../../kit/awake.ts";
import { Button } from "../../kit/button.tsx";
import { minutesAndSeconds, useSecondsLeft } from "../../kit/countdown.ts";
import { Naming } from "../../kit/name.tsx";
import { showAbovePage, showPage, useTitle } from "../../kit/page.tsx";
import { say, type Text } from "../../kit/words.ts";
import { reloadIfOutdated } from "../../net/ask.ts";
import { connect } from "../../net/connect.ts";
import { isKind } from "../../net/refusals.ts";
import { Store } from "../../net/store.ts";
import { browserTokens, keepToken, newToken, reloadOnReturn } from "../../net/tab.ts";
import type { QueueView } from "../../protocol/party.d.ts";
import { NarrowScreen, Notice } from "../../table/entrance.tsx";
import { STALLED } from "./party.ts";
import type { Event, Timed } from "./view.ts";
import { Outages, TableOr, Visit } from "./visit.tsx";

type View = Timed<QueueView>;

const SEATS = [0, 1, 2, 3];

const newQueue = () =>
  new Store<View, Event, never>({
    receive: (view) => ({ ...view, heardAt: performance.now() }),
    follow: (view) => view,
    foresee: (view) => view,
  });

const BotsIn = ({ view }: { view: View }) =>
  say("party.quick.bots", { time: minutesAndSeconds(useSecondsLeft(view)) });

/** `view` is null until the server has answered. */
function QueueScreen({ view }: { view: View | null }) {
  const count = view?.waiting ?? 1;
  return (
    <NarrowScreen>
      <section class="panel stack centred">
        <h2>{say("home.quick")}</h2>
        <p class="lead" role="status">
          {say("party.quick.waiting", { count })}
        </p>
        <div class="queue">
          {SEATS.map((seat) => (
            <span key={seat} class={seat < count ? undefined : "empty"}>
              <Portrait character={3 * seat} team={seat} />
            </span>
          ))}
        </div>
        {view && (
          <p>
            <Naming names={[view.name]}>{say("party.quick.name", { name: view.name })}</Naming>
          </p>
        )}
        {view?.held_back && <p class="note">{say("party.quick.held")}</p>}
        <p class="note" role="timer">
          {view && <BotsIn view={view} />}
        </p>
      </section>
      <Button href="../">{say("dialog.cancel")}</Button>
    </NarrowScreen>
  );
}

export function quickMatch(code: string) {
  // One token for the whole browser, so that a new tab goes back to a match that is in play.
  const token = browserTokens(code)[0] ?? history.state?.token ?? newToken();
  const [queue, turnedAway] = [signal(newQueue()), signal<Text | null>(null)];
  const visit = new Visit();

  function turnAway(why: Text) {
    if (isKind(why, "outdated")) reloadIfOutdated();
    stayAwake(false);
    turnedAway.value = why;
  }

  function wait() {
    const store = newQueue();
    visit.leave();
    queue.peek().connection?.close();
    [queue.value, turnedAway.value] = [store, null];
    stayAwake(true);
    store.listen((message, { table }) => {
      if (message.is === "stalled") store.down(STALLED);
      if (!table) return;
      store.connection?.close();
      visit.go(table, { token }, say("party.quick.found"));
    });
    store.connection = connect(
      `p/${code}`,
      { token, character: ownCharacter.value },
      { message: store.hear, down: store.down, goodbye: turnAway },
    );
  }

  const PlayAgain = () => (
    <Button look="gold" onClick={wait}>
      {say("party.quick.again")}
    </Button>
  );

  function Waiting() {
    const why = turnedAway.value;
    useTitle(`${say("app.name")}: ${say("home.quick")}`);
    if (!why) return <QueueScreen view={queue.value.told} />;
    return <Notice why={why}>{!isKind(why, "no_quick_match") && <PlayAgain />}</Notice>;
  }

  const afterMatch = (
    <>
      <PlayAgain />
      <Button look="small" href="../">
        {say("menu.home")}
      </Button>
    </>
  );

  keepToken(code, token);
  visit.onGoodbye = turnAway;
  wait();
  reloadOnReturn(() => {
    queue.peek().connection?.close();
    visit.hangUp();
  });
  showAbovePage(<Outages visit={visit} party={computed(() => queue.value.outage.value)} />);
  showPage(
    <TableOr visit={visit} afterMatch={afterMatch}>
      <Waiting />
    </TableOr>,
  );
}
