// Changing the team's signal, and knowing when someone else has.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GESTURES } from "../../art/poses.ts";
import type { Command, Gesture } from "../../game/view.ts";
import { recall, remember, tabShelf } from "../../kit/storage.ts";
import type { Table } from "../../net/table.ts";
import { type Known, knownAt, type Moment, newsOf, signalIn, signalKey } from "./news.ts";

export type Agreement = ReturnType<typeof useAgreement>;

export function useAgreement(table: Table) {
  const kept = `signal.${table.code}`;
  const known = useSignal<Known>(recall(kept, { match: 0, signal: "" }, tabShelf));
  const last = useRef(table.told);
  last.current = table.told;

  function learn(now: Known) {
    known.value = now;
    remember(kept, now, tabShelf);
  }
  useLayoutEffect(() => learn(knownAt(table.told, known.peek())), [table.told.match]);
  // A hand shows the signal, so after one it is known.
  useLayoutEffect(() => () => void (last.current.you && learn(signalIn(last.current))), []);

  /** A player's own change is no news. With no `signal`, it is whichever the table draws. */
  const change = (command: Command, signal?: string) =>
    table.send(command, (saved, why) => {
      const now = signalIn(table.told);
      if (saved) learn({ ...now, signal: signal ?? now.signal });
      else if (!why) table.onLost();
    });

  const yours = () => table.view.peek().you;
  const choose = (gesture: Gesture, moment: Moment = yours()?.moment ?? "now") =>
    change({ do: "choose_signal", gesture, moment }, signalKey(gesture, moment));

  return {
    news: newsOf(table.told, known.value),
    noted: () => learn(signalIn(table.told)),
    choose,
    /** At random, or the other team could count on what comes next. */
    another() {
      const others = (GESTURES as Gesture[]).filter(
        (gesture) => gesture !== yours()?.signal && gesture !== yours()?.named,
      );
      choose(others[Math.floor(Math.random() * others.length)]);
    },
    /** With real faces. */
    draw: () => change({ do: "draw_signal" }),
    agreeOwn: () => change({ do: "draw_signal", own: true }, "own"),
  };
}
