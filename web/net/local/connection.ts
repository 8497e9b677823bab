// The connection to a table in this page's own worker. A save is stored before its mail is delivered.
// A hidden page leaves the table, which pauses it.

import { signal } from "@preact/signals";
import { closeSheets } from "../../kit/sheet.tsx";
import { tabChannel } from "../../kit/storage.ts";
import { toast } from "../../kit/toast.tsx";
import { say, type Text } from "../../kit/words.ts";
import type { FromServer } from "../../protocol/table.d.ts";
import { type Connection, ELSEWHERE, type Hello, type Listener, PROTOCOL } from "../connection.ts";
import type { Methods, TableMethods } from "./calls.ts";
import { NoRuntime } from "./download.ts";
import { startRuntime } from "./runtime.ts";
import { type Save, savesOf } from "./saves.ts";
import { whileLoading } from "./waiting.tsx";

type Turn = { mail: FromServer[]; wait: number | null; save: Save | null };

/** Why the table cannot go on. */
export const failure = signal<NoRuntime | null>(null);

let warned = false;

/** Resolves once the page has drawn what it has heard. Unlike a timer, it is not slowed in a hidden page. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export class WorkerConnection<Message> implements Connection {
  #joined = false;
  #opened = false;
  #lastId = 0;
  #timer = 0;
  /** One piece of work at a time, so that no mail overtakes a save. */
  #queue = Promise.resolve();
  #closing = new AbortController();
  #saves;
  #tabs;
  #hello;
  #listener;

  /** `place` is as in "t/CODE". */
  constructor(place: string, hello: Hello, listener: Listener<Message>) {
    const code = place.slice("t/".length);
    this.#saves = savesOf(code);
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#closing;
    this.#tabs = tabChannel(`playing.${code}`);
    this.#tabs?.addEventListener("message", () => this.#joined && this.#end(ELSEWHERE), { signal });
    document.addEventListener("visibilitychange", () => this.#followPage(), { signal });
    this.#followPage();
  }

  get live() {
    return this.#joined;
  }

  send = (command: object) => {
    if (!this.#joined) return 0;
    const [said, now] = [JSON.stringify({ ...command, id: ++this.#lastId }), performance.now()];
    // The page may be hidden while this waits in the queue.
    this.#later(async () => this.#joined && this.#turn("hear", said, now));
    return this.#lastId;
  };

  close() {
    this.#joined = false;
    this.#closing.abort();
    this.#tabs?.close();
    clearTimeout(this.#timer);
  }

  get #closed() {
    return this.#closing.signal.aborted;
  }

  #later(work: () => Promise<unknown>) {
    this.#queue = this.#queue
      .then(async () => void (this.#closed || (await work())))
      .catch((error) => {
        if (!(error instanceof NoRuntime)) return reportError(error);
        this.close();
        closeSheets();
        failure.value = error;
      });
  }

  #followPage() {
    const now = performance.now();
    this.#later(() => (document.hidden ? this.#leave(now) : this.#join()));
  }

  async #leave(now: number) {
    if (!this.#joined) return;
    this.#joined = false;
    await this.#turn("hide", now);
  }

  async #join() {
    if (this.#joined) return;
    const [allowed, call] = await Promise.all([
      this.#listener.mayConnect?.() ?? true,
      whileLoading(startRuntime(), "alone"),
    ]);
    if (!allowed || this.#closed || document.hidden) return;
    this.#tabs?.postMessage("playing");
    const changed = await this.#saves.refresh().catch((error) => {
      // A new table needs no storage. One that was saved must not be taken for lost.
      if (!this.#hello.name && !this.#saves.latest) throw new NoRuntime("site.no_storage", error);
    });
    if (changed || !this.#opened) await call("open", this.#saves.latest);
    this.#opened = true;
    const hello = JSON.stringify({ do: "hello", protocol: PROTOCOL, ...this.#hello });
    await this.#turn("hear", hello, performance.now());
  }

  /** The last of the values is the time. */
  async #turn<Name extends keyof TableMethods>(method: Name, ...values: Parameters<Methods[Name]>) {
    const call = await startRuntime();
    const { mail, wait, save }: Turn = JSON.parse(await call(method, ...values));
    const outcome = save && !this.#closed && (await this.#saves.store(save));
    if (this.#closed) return;
    if (outcome === "overtaken") return this.#end(ELSEWHERE);
    clearTimeout(this.#timer);
    if (wait !== null) {
      const advance = () => this.#later(() => this.#turn("advance", performance.now()));
      this.#timer = setTimeout(advance, Math.ceil(Number(values.at(-1)) + wait - performance.now()));
    }
    for (const [at, message] of mail.entries()) {
      // As from a socket. A screen that one message brings must be there to hear the next.
      if (at > 0) await nextTask();
      if (this.#closed) return;
      this.#deliver(message, method === "hear");
    }
    if (outcome === "refused" && !warned) {
      warned = true;
      toast(say("join.unsaved"));
    }
  }

  /** @param heard Whether the message answers something that this page sent. */
  #deliver(message: FromServer, heard: boolean) {
    if (message.is === "goodbye") return this.#end(message.why);
    let extra = {};
    if (message.is === "view" && (this.#joined || heard)) {
      this.#hello = { token: this.#hello.token, guesses: this.#hello.guesses };
      this.#lastId = Math.max(this.#lastId, message.last_id);
      extra = { rejoined: !this.#joined };
      this.#joined = true;
    }
    // A screen that throws must not cost the page the rest of its mail.
    try {
      this.#listener.message({ ...message, ...extra } as Message);
    } catch (error) {
      reportError(error);
    }
  }

  #end(why: Text) {
    this.close();
    this.#listener.goodbye(why);
  }
}
