// Talk at one table. It lives outside the screens, so a call and the chat outlast each of them.

import { computed, signal } from "@preact/signals";
import { hasCompany, isHost, type View } from "../game/view.ts";
import { SERVERLESS } from "../kit/site.ts";
import { toast } from "../kit/toast.tsx";
import { text } from "../kit/words.ts";
import type { ask } from "../net/ask.ts";
import type { openSocket } from "../net/handshake.ts";
import type { Table } from "../net/table.ts";
import type { FromServer, Players } from "../protocol/talk.d.ts";
import { Chat } from "./chat.ts";
import { type Situation, situationOf } from "./situation.ts";
import { TalkSocket } from "./socket.ts";
import { Voice } from "./voice.ts";

type Server = { ask: typeof ask; openSocket: typeof openSocket };

/** @param hadTalk Once a page has talk, it keeps it when the others leave. */
function hasTalk(view: View, hadTalk: boolean) {
  if (SERVERLESS || view.me?.standing === "board" || view.me?.standing === "asking") return false;
  const { voice, words, call_link } = view.talk;
  const offered = voice || words || Boolean(call_link) || isHost(view);
  return hadTalk || (offered && (view.phase === "lobby" || hasCompany(view)));
}

export class Talk {
  readonly table;
  readonly open = signal(false);
  /** Whether a relay hides the callers' addresses from each other. */
  readonly relayed = signal(false);
  /** It uses only what the server has said, so that a switch that is refused ends no call. */
  readonly situation = computed(
    (): Situation =>
      situationOf({
        open: this.open.value,
        view: this.table.told,
        cutOff: this.table.outage.value !== null,
        news: this.#news.value,
        live: this.#socket.live.value,
      }),
  );
  readonly chat: Chat;
  readonly voice: Voice;
  #news = signal<Players | null>(null);
  #socket: TalkSocket;
  #server;
  #person;
  #begun = false;

  constructor(table: Table, server: Server) {
    const { situation } = this;
    this.table = table;
    this.#server = server;
    this.#person = table.told.me?.id;
    this.open.value = hasTalk(table.told, false);
    this.#socket = new TalkSocket({
      open: (isWanted) => server.openSocket(`t/${table.code}/talk`, isWanted),
      hello: () => ({ do: "hello", token: table.token, call: this.voice.call?.redial() }),
      hear: (message) => this.#hear(message),
      lost: () => {
        this.chat.cutOff();
        this.#update();
      },
    });
    const { send } = this.#socket;
    this.chat = new Chat({ situation, send, notify: toast });
    this.voice = new Voice(table.code, { situation, send, changed: () => this.#update() });
  }

  /** Returns a function that ends it. */
  start() {
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener("online", () => this.voice.call && this.#update(true), { signal });
    addEventListener("pagehide", ({ persisted }) => this.voice.unload(persisted), { signal });
    this.#take(this.table.told);
    const stops = [
      this.table.listen((message, view) => message.is === "view" && this.#take(view)),
      this.table.outage.subscribe(() => this.#update()),
    ];
    return () => {
      ended.abort();
      for (const stop of stops) stop();
      this.#close();
    };
  }

  #take(view: View) {
    if (!hasTalk(view, this.open.value)) return this.#close();
    this.open.value = true;
    // A party can give this page another person's place, whose call it has not joined.
    if (view.me?.id !== this.#person) this.voice.leave(text("talk.ended"));
    this.#person = view.me?.id;
    if (!this.#begun) this.#begin();
    // The game's socket notices a change of network sooner than this one.
    this.#update(view.rejoined);
  }

  async #begin() {
    this.#begun = true;
    this.voice.resume();
    this.relayed.value = (await this.#server.ask("features")).relayed === true;
  }

  #close() {
    this.voice.leave();
    this.open.value = false;
    this.#update();
  }

  #hear(message: FromServer) {
    if (message.is === "players") this.#news.value = message;
    this.chat.hear(message);
    this.voice.hear(message);
    this.#update();
  }

  /** @param afresh Open a new socket, since the open one is probably dead. */
  #update(afresh = false) {
    this.voice.update();
    const { view, mayCall } = this.situation.value;
    // Someone who is alone costs no socket.
    const useful = this.voice.call !== null || (hasCompany(view) && (view.talk.words || mayCall));
    const wanted = this.open.value && useful;
    if (!wanted) this.#news.value = null;
    this.#socket.want(wanted, afresh);
  }
}
