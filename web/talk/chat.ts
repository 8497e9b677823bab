// The table's chat, and notes to a partner. Lines live only in this page, until it closes.

import { type ReadonlySignal, signal } from "@preact/signals";
import { characters, say, tell } from "../kit/words.ts";
import { isKind } from "../net/refusals.ts";
import type { FromClient, FromServer, Written } from "../protocol/talk.d.ts";
import { Draft } from "./draft.ts";
import type { Situation } from "./situation.ts";

const MOST_LINES = 100;
const PREVIEW = 80;

type Line = Written & { id: number; mine: boolean };

type Page = {
  situation: ReadonlySignal<Situation>;
  send: (command: FromClient) => boolean;
  /** Tells someone whose chat is closed. */
  notify: (sentence: string) => void;
};

export class Chat {
  readonly lines = signal<Line[]>([]);
  readonly unread = signal(0);
  readonly draft = new Draft();
  /** Why the last line was not sent. */
  readonly problem = signal("");
  #isOpen = false;
  #page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Whom a note can go to. After a change of partner both are listed, so a draft keeps its reader. */
  get readers() {
    const [{ partner }, to] = [this.#page.situation.value, this.draft.to.value];
    return [to?.id === partner?.id ? null : to, partner].flatMap((reader) => reader ?? []);
  }

  opened(huddling: boolean) {
    [this.#isOpen, this.unread.value, this.problem.value] = [true, 0, ""];
    this.draft.opened(this.#page.situation.value.partner, huddling);
  }

  closed() {
    this.#isOpen = false;
  }

  send() {
    const [text, to, { situation, send }] = [this.draft.text.value, this.draft.to.value, this.#page];
    if (!text.trim()) return;
    const sent = situation.value.live && send({ do: "write", text, to: to?.id ?? null });
    this.problem.value = sent ? "" : say("chat.cut_off");
    if (sent) this.draft.sent();
  }

  hear(message: FromServer) {
    if (message.is === "written") this.#add(message);
    if (message.is !== "refused" || !isKind(message.why, "line_not_sent")) return;
    this.draft.failed();
    this.#complain(tell(message.why));
  }

  cutOff() {
    while (this.draft.failed()) this.#complain(say("chat.cut_off"));
  }

  #complain(problem: string) {
    if (this.#isOpen) this.problem.value = problem;
    else this.#page.notify(problem);
  }

  #add(written: Written) {
    const { by, name, text, private: note } = written;
    const mine = by === this.#page.situation.value.view.me?.id;
    const id = (this.lines.value.at(-1)?.id ?? 0) + 1;
    this.lines.value = [...this.lines.value, { ...written, id, mine }].slice(-MOST_LINES);
    if (mine) return this.draft.arrived();
    if (note) this.draft.noted({ id: by, name }, this.#isOpen);
    if (this.#isOpen) return;
    this.unread.value++;
    const letters = characters(text);
    const start = letters.length > PREVIEW ? `${letters.slice(0, PREVIEW).join("")}…` : text;
    // An opponent may be looking at the same screen.
    this.#page.notify(note ? say("chat.note_from", { name }) : say("chat.line_from", { name, text: start }));
  }
}
