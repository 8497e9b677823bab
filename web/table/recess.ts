// Alone among bots, a hand is paused for as long as a sheet covers it.
//
// Each check compares the wanted state with the table's, so a command that was lost is sent again.

import { inMatch, isBuiltInBot, isHost, type View } from "../game/view.ts";
import type { Table } from "../net/table.ts";

/** Whether a hand is on in which this person is the only one, among our bots. */
export const playsAlone = (view: View) =>
  (view.phase === "countdown" || view.phase === "playing") &&
  isHost(view) &&
  view.you !== null &&
  view.seats.every((player, seat) => seat === view.you?.seat || isBuiltInBot(player));

export class Recess {
  /** Whether this has asked for the pause, and not the host by their own Pause. */
  #on = false;
  /** The view at the last command. A refusal leaves it as it was, and asking again would get another. */
  #askedAt: View | null = null;
  #table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Call it when a sheet has opened or closed, and when the table has told or answered anything. */
  check(covered: boolean) {
    const view = this.#table.told;
    if (!inMatch(view) || !isHost(view)) this.#on = false;
    // A stall hides whether the host has paused.
    if (this.#table.isSending("pause") || view.paused === "storage" || view === this.#askedAt) return;
    if (view.paused !== "host") {
      this.#on = covered && playsAlone(view);
      if (this.#on) this.#ask(true);
    } else if (this.#on && !covered) this.#ask(false);
  }

  #ask(paused: boolean) {
    this.#askedAt = this.#table.told;
    this.#table.send({ do: "pause", paused }, () => {});
  }
}
