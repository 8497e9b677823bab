// Plays the server's part for the real table's screen, for a hand that is written out beforehand.

import { GESTURE_MS } from "../../art/poses.ts";
import { preset, type Rules } from "../../game/rules.ts";
import { type Call, type Command, type Gesture, sitter, type View } from "../../game/view.ts";
import { Table } from "../../net/table.ts";

export const [YOU, OMAR, NIA, TESS] = [0, 1, 2, 3];
export const SIGNAL = "ear";
const SHOUT_MS = 1200;
const SHOWDOWN_MS = 2300;

function dealt(you: string, rules: Rules, hand: number, mine: string, middle: string): View {
  const names = [you, "Omar", "Nia", "Tess"];
  const seats = names.map((name, character) => ({
    name,
    character,
    bot: null,
    away: false,
    stand_in: false,
    ready: false,
    link: null,
    vacant: false,
    id: character + 1,
    level: null,
  }));
  // biome-ignore format: a table of facts
  return {
    is: "view", rejoined: false, phase: "playing", paused: null, rules: rules as View["rules"], pace: "relaxed",
    seats, host: null, real_faces: false, locked: false, waiting: [], watchers: 0, awaiting_seat: false,
    you: { seat: YOU, cards: mine.split(" "), signal: SIGNAL, real_signal: null, signal_read: false, passed: false,
      moment: "now", armed: false, marks: [], may_guess: false, guess: null, named: null },
    last_id: 0, match: 1, played: hand, scores: [hand, 0], dealer: hand, hand, middle: 0, cards: middle.split(" "),
    stock: 32, passes: 0, clock: null, kept: [], guessing: null, called: null, reveal: null, ending: null, protocol: 1,
    me: null, hosted_by: null, people: [], approval: false, watchers_allowed: true, grows: false, redeal: false, records: [],
    talk: { voice: false, words: false, call_link: null }, notes: [], party: null, last_hand: false,
    rival: null,
  };
}

export class Script {
  readonly table = new Table("");
  /** Hears what the player does. */
  listen = (_command: Command, id: number) => this.refuse(id);
  #you;
  #rules;
  #ids = 0;
  #stopped = false;

  /** `you` is the name at the nearest seat. The rules are the classic ones, but for the calls. */
  constructor(you: string, { kemps_call, cut_call } = preset("classic")) {
    this.#you = you;
    this.#rules = { ...preset("classic"), kemps_call, cut_call };
    const send = (command: object) => {
      const id = ++this.#ids;
      setTimeout(() => this.listen(command as Command, id));
      return id;
    };
    this.table.connection = { live: true, send, close() {} };
  }

  /** No pause ends after this, so whatever follows the script goes no further. */
  stop() {
    this.#stopped = true;
  }

  pause = (ms: number) => new Promise<void>((resolve) => setTimeout(() => this.#stopped || resolve(), ms));

  refuse(id: number) {
    this.table.hear({ is: "refused", id, why: { key: "error.before_go" } });
  }

  /** The player's team has won each hand before this one. */
  deal(hand: number, mine: string, middle: string) {
    this.table.hear(dealt(this.#you, this.#rules, hand, mine, middle));
  }

  startClock(ms: number) {
    this.table.hear({ ...this.table.told, clock: ms });
  }

  sweep(cards: string) {
    const { middle, stock } = this.table.told;
    this.table.hear({
      is: "swept",
      middle: middle + 1,
      cards: cards.split(" "),
      stock: stock - 4,
      clock: null,
    });
  }

  swap(seat: number, slot: number, give: string) {
    this.table.hear({ is: "swapped", seat, slot, give, take: this.table.told.cards[slot], clock: null });
  }

  gesture(seat: number, gesture: Gesture) {
    this.table.hear({ is: "gestured", seat, gesture });
    return this.pause(GESTURE_MS);
  }

  /** A right call by the player's team. `others` are the hands of everyone else. */
  async call(call: Call, holder: number, others: string[]) {
    const view = this.table.told;
    this.table.hear({ ...view, phase: "called", called: call });
    await this.pause(SHOUT_MS);
    const held = [view.you?.cards ?? [], ...others.map((cards) => cards.split(" "))];
    const players = view.seats.map((_, seat) => sitter(view, seat).name);
    const params = { name: players[holder], ranks: { key: `ranks.${held[holder][0][0]}` } };
    const verdict = { key: "why.held", params };
    const reveal = {
      held,
      call,
      right: true,
      late: [],
      guesses: [],
      changes: [1, 0],
      verdict,
      players,
      ids: [],
    };
    this.table.hear({
      ...view,
      phase: "between",
      reveal,
      played: view.played + 1,
      scores: [view.scores[0] + 1, 0],
    });
    await this.pause(SHOWDOWN_MS);
  }
}
