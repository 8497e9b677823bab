// The guided hand. It waits for the learner at each step.

import { signal } from "@preact/signals";
import { ownRules } from "../../game/family.ts";
import { callsOf } from "../../game/rules.ts";
import type { Call, Command, Gesture } from "../../game/view.ts";
import { recall, remember } from "../../kit/storage.ts";
import { say } from "../../kit/words.ts";
import { NIA, OMAR, Script, SIGNAL, TESS, YOU } from "./script.ts";

export const TASKS = ["swap", "sweep", "collect", "signal", "spot", "watch", "cut"] as const;

type Task = (typeof TASKS)[number];
type Praise = "signalled" | "called" | "caught";
/** What the coach says, with how many tasks are done. It is said `again` after a wrong move. */
export type Advice = { step: Task | Praise; words: string; done: number; again?: boolean };

const FIDGETS: Gesture[] = ["yawn", "scratch", "peek", "shrug", "nose", "stretch", "fold"];
/** As at the relaxed pace, which a first match has. */
const QUIET_MS = 7000;
/** To see the last point land, before the table goes. */
const LAST_POINT_MS = 1200;

export class Lesson extends Script {
  /** Null once the lesson is over. */
  readonly advice = signal<Advice | null>(null);
  #task: Task = TASKS[0];

  constructor() {
    super(recall("name", "") || say("learn.player"), ownRules.value);
  }

  async run() {
    this.deal(0, "7S 7H KD 4C", "2D 7C 9H QS");
    await this.#takeASeven("swap", 1);
    await this.#waitForTheSweep();
    this.sweep("3S JH 7D 5C");
    await this.#takeASeven("collect", 2);
    await this.#step("signal", (command) => command.do === "signal");
    await this.gesture(YOU, SIGNAL);
    await this.#shout("signalled", { do: "kemps", seat: NIA, ms: 0 }, YOU, [
      "2S 2H 8D AC",
      "9S 9C TD 6H",
      "KS KH 3D 8C",
    ]);

    this.deal(1, "2S 5H 9D JC", "3D 8C KH 6S");
    await this.#spotTheSignal();
    await this.#shout("called", { do: "kemps", seat: YOU, ms: 0 }, NIA, [
      "4S 4H 7D QC",
      "AS AH AD AC",
      "TS TH TD 6C",
    ]);

    this.deal(2, "4S 6H 8D TC", "QH QC 5S QD");
    await this.#catchOmar();
    await this.#shout("caught", { do: "cut", seat: YOU, at: OMAR, ms: 0 }, OMAR, [
      "QS QH QC QD",
      "3S 3H 7D AC",
      "JS JH 9D 2C",
    ]);
    remember("offered_lesson", true);
    await this.pause(LAST_POINT_MS);
    this.advice.value = null;
  }

  #set(task: Task) {
    this.#task = task;
    this.advice.value = {
      step: task,
      words: say(`learn.${task}`, callsOf(this.table.told.rules)),
      done: TASKS.indexOf(task),
    };
  }

  #nudge(command: Command) {
    const [step, advice] = [this.#task, say(`learn.${this.#task}.again`, callsOf(this.table.told.rules))];
    const words =
      command.do === "kemps" || command.do === "cut" ? say("learn.wrong_call", { advice }) : advice;
    this.advice.value = { step, words, done: TASKS.indexOf(step), again: true };
  }

  /** Waits, however long it takes, for the one right thing. */
  #step(task: Task, right: (command: Command) => boolean): Promise<Command> {
    this.#set(task);
    return new Promise((resolve) => {
      this.listen = (command, id) => {
        if (right(command)) {
          this.listen = (_, late) => this.refuse(late);
          resolve(command);
        } else {
          this.refuse(id);
          this.#nudge(command);
        }
      };
    });
  }

  async #takeASeven(task: Task, slot: number) {
    const swap = await this.#step(
      task,
      (command) => command.do === "swap" && command.slot === slot && !command.give.startsWith("7"),
    );
    if (swap.do === "swap") this.swap(YOU, slot, swap.give);
  }

  /** Pass is not taught, but it works. */
  async #waitForTheSweep() {
    this.startClock(QUIET_MS);
    await Promise.race([this.pause(QUIET_MS), this.#step("sweep", (command) => command.do === "pass")]);
  }

  async #spotTheSignal() {
    let [shown, called] = [false, false];
    const fidget = async () => {
      for (let turn = 0; !called; turn++) {
        this.gesture(turn % 2 ? OMAR : TESS, FIDGETS[(turn * 3 + 1) % FIDGETS.length]);
        await this.pause(600);
        const signalling = turn % 3 === 2;
        shown ||= signalling;
        if (!called) await this.gesture(NIA, signalling ? SIGNAL : FIDGETS[turn % FIDGETS.length]);
        await this.pause(signalling ? 1400 : 500);
      }
    };
    this.pause(3000).then(fidget);
    await this.#step("spot", (command) => command.do === "kemps" && shown);
    called = true;
  }

  /** A cut is right as soon as he has the third queen, without waiting to be told. */
  async #catchOmar() {
    let [four, caught] = [false, false];
    const collect = async () => {
      await this.pause(900);
      for (const [slot, give] of [
        [0, "2H"],
        [1, "9C"],
        [3, "KS"],
      ] as const) {
        await this.pause(1300);
        this.swap(OMAR, slot, give);
      }
      four = true;
      await this.pause(1300);
      if (!caught) await this.gesture(OMAR, "wink");
      if (!caught) this.#set("cut");
    };
    collect();
    await this.#step("watch", (command) => command.do === "cut" && four);
    caught = true;
  }

  #shout(step: Praise, call: Call, holder: number, others: string[]) {
    this.advice.value = { step, words: say(`learn.${step}`), done: TASKS.indexOf(this.#task) + 1 };
    return this.call(call, holder, others);
  }
}
