// What a page knows through one connection: the latest view, plus this person's unanswered choices.

import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../kit/words.ts";
import type { Connection } from "./connection.ts";

type AnyView = { is: string; last_id: number; rejoined: boolean };
type Refusal = { is: "refused"; id: number; why: Text };

/** `why` is given if the server refused. Not `saved`, with no `why`: the command never arrived. */
export type Answered = (saved: boolean, why?: Text) => void;

type Model<View, Event, Command> = {
  /** Adjusts a view that has just come, before it is kept. */
  receive?: (view: View, before: View | null) => View;
  /** The view after a small change that the server has told of. */
  follow: (view: View, event: Event) => View;
  /** The view as it will be if the server takes this command. */
  foresee: (view: View, command: Command) => View;
  /** A move is sent and not kept as a choice, since no view answers it. */
  isMove?: (command: Command) => boolean;
};

type Choice<Command> = { id: number; command: Command; askers: Answered[] };

export class Store<View extends AnyView, Event extends { is: string }, Command extends { do: string }> {
  #told = signal<View | null>(null);
  #choices = signal<Choice<Command>[]>([]);
  #listeners = new Set<(message: View | Event, view: View) => void>();
  #model;

  connection: Connection | null = null;
  /** Why it is cut off. */
  readonly outage = signal<Text | null>(null);
  /** Called for a command that never reached the server, unless its sender asked for the answer. */
  onLost = () => {};

  readonly hasView = computed(() => this.#told.value !== null);
  /** What to show, once it `hasView`. While it is cut off, nobody knows what became of a choice. */
  readonly view = computed(() => {
    const choices = this.outage.value ? [] : this.#choices.value;
    return choices.reduce((view, { command }) => this.#model.foresee(view, command), this.told);
  });

  constructor(model: Model<View, Event, Command>) {
    this.#model = model;
  }

  /** The view with no choices: only what the server has said. */
  get told() {
    return this.#told.value as View;
  }

  /** Whether a command of this kind is waiting for its answer. */
  isSending = (kind: Command["do"]) => this.#choices.value.some(({ command }) => command.do === kind);

  /** The latest of this kind that is waiting, for a choice that `foresee` cannot show. */
  unanswered = <Kind extends Command["do"]>(kind: Kind) =>
    (this.outage.value ? [] : this.#choices.value)
      .map(({ command }) => command)
      .filter((command): command is Command & { do: Kind } => command.do === kind)
      .at(-1);

  /** Returns the command's id, or 0 while cut off. A second tap sends nothing until the first is answered. */
  send = (command: Command, answered?: Answered) => {
    const askers = answered ? [answered] : [];
    const last = this.#choices.peek().at(-1);
    if (this.connection?.live && last && JSON.stringify(command) === JSON.stringify(last.command)) {
      last.askers.push(...askers);
      return last.id;
    }
    const id = this.connection?.send(command) ?? 0;
    if (this.#model.isMove?.(command)) return id;
    if (id) this.#choices.value = [...this.#choices.peek(), { id, command, askers }];
    else this.#answer([{ id, command, askers }], () => false);
    return id;
  };

  hear = (message: View | Event) =>
    batch(() => {
      const told = this.#told.peek();
      if ("last_id" in message) {
        this.#told.value = this.#model.receive?.(message, told) ?? message;
        const saved = (id: number) => id <= message.last_id;
        this.#answer(
          this.#take((id) => message.rejoined || saved(id)),
          saved,
        );
      } else if (told) {
        this.#told.value = this.#model.follow(told, message);
        if (message.is === "refused") this.#refused(message as Event & Refusal);
      } else return;
      for (const listener of [...this.#listeners]) listener(message, this.told);
    });

  down = (why: Text | null) => {
    this.outage.value = why;
  };

  /** For what happens and is not shown, such as a sound. Returns a function that stops it. */
  listen(listener: (message: View | Event, view: View) => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A command that could not be read is refused with no id. */
  #refused({ id, why }: Refusal) {
    const refused = id || this.#choices.peek()[0]?.id;
    for (const { askers } of this.#take((other) => other === refused))
      for (const answered of askers) answered(false, why);
  }

  #take(isSettled: (id: number) => boolean) {
    const settled = this.#choices.peek().filter(({ id }) => isSettled(id));
    if (settled.length) this.#choices.value = this.#choices.peek().filter(({ id }) => !isSettled(id));
    return settled;
  }

  #answer(choices: Choice<Command>[], saved: (id: number) => boolean) {
    if (choices.some(({ id, askers }) => !saved(id) && !askers.length)) this.onLost();
    for (const { id, askers } of choices) for (const answered of askers) answered(saved(id));
  }
}

/** Calls `listener` with the view as the component appears, then with each message and the new view. */
export function useMessages<View extends AnyView, Event extends { is: string }>(
  store: { told: View; listen: Store<View, Event, never>["listen"] },
  listener: (message: View | Event, view: View) => void,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    latest.current(store.told, store.told);
    return store.listen((message, view) => latest.current(message, view));
  }, [store]);
}
