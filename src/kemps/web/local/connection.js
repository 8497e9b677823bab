// Stands in for `table/connection.js`: the table is in this page's worker. A save is stored before
// its mail is delivered. A hidden page leaves the table, which pauses it.

import { tabChannel } from "../kit/remembered.js";
import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { NoRuntime } from "./download.js";
import { startRuntime } from "./runtime.js";
import { savesOf } from "./saves.js";
import { showFailure, whileLoading } from "./waiting.js";

/** @typedef {import("../table/connection.js").Hello} Hello */
/** @typedef {import("../table/protocol.js").FromServer} FromServer */
/** @typedef {{mail: FromServer[], wait: number | null, save: import("./saves.js").Save | null}} Turn */

const PROTOCOL = 1;
const ELSEWHERE = { key: "goodbye.replaced" };

// Started at once, since it takes longer than all else. `#join` reports a failure.
startRuntime().catch(() => {});

let warned = false;

/** @template Message @template Command */
export class Connection {
  /** The worker answers too soon for it to matter. */
  sending = false;
  #joined = false;
  #opened = false;
  #lastId = 0;
  #timer = 0;
  /** One piece of work at a time, so that no mail overtakes a save. */
  #queue = Promise.resolve();
  #watch = new AbortController();
  #saves;
  #tabs;
  #hello;
  #listener;

  /**
   * @param {string} place "t/CODE"
   * @param {Hello} hello
   * @param {import("../table/connection.js").Listener<Message>} listener
   */
  constructor(place, hello, listener) {
    const code = place.slice("t/".length);
    this.#saves = savesOf(code);
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#watch;
    this.#tabs = tabChannel(`playing.${code}`);
    this.#tabs?.addEventListener("message", () => this.#joined && this.#end(ELSEWHERE), { signal });
    document.addEventListener("visibilitychange", () => this.#followPage(), { signal });
    this.#followPage();
  }

  get live() {
    return this.#joined;
  }

  /** @type {(command: Command) => number} */
  send = (command) => {
    if (!this.#joined) return 0;
    const [said, now] = [JSON.stringify({ ...command, id: ++this.#lastId }), performance.now()];
    // The page may be hidden while this waits in the queue.
    this.#later(async () => this.#joined && this.#turn("hear", said, now));
    return this.#lastId;
  };

  close() {
    this.#joined = false;
    this.#watch.abort();
    this.#tabs?.close();
    clearTimeout(this.#timer);
  }

  get #closed() {
    return this.#watch.signal.aborted;
  }

  /** @param {() => Promise<unknown>} work */
  #later(work) {
    this.#queue = this.#queue
      .then(async () => void (this.#closed || (await work())))
      .catch((error) => {
        if (!error.why) return reportError(error);
        this.close();
        showFailure(error.why);
      });
  }

  #followPage() {
    const now = performance.now();
    this.#later(() => (document.hidden ? this.#leave(now) : this.#join()));
  }

  /** @param {number} now */
  async #leave(now) {
    if (!this.#joined) return;
    this.#joined = false;
    await this.#turn("hide", now);
  }

  async #join() {
    if (this.#joined) return;
    const [allowed, call] = await Promise.all([
      this.#listener.mayConnect(),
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

  /** @param {string} method @param {...unknown} values The last is the time. */
  async #turn(method, ...values) {
    const call = await startRuntime();
    /** @type {Turn} */
    const { mail, wait, save } = JSON.parse(await call(method, ...values));
    const outcome = save && !this.#closed && (await this.#saves.store(save));
    if (this.#closed) return;
    if (outcome === "overtaken") return this.#end(ELSEWHERE);
    clearTimeout(this.#timer);
    if (wait !== null) {
      const advance = () => this.#later(() => this.#turn("advance", performance.now()));
      this.#timer = setTimeout(advance, Math.ceil(Number(values.at(-1)) + wait - performance.now()));
    }
    for (const message of mail) this.#deliver(message, method === "hear");
    if (outcome === "refused" && !warned) {
      warned = true;
      toast(say("join.unsaved"));
    }
  }

  /** @param {FromServer} message @param {boolean} heard Whether it answers something that this page said. */
  #deliver(message, heard) {
    if (message.is === "goodbye") return this.#end(message.why);
    let extra = {};
    if (message.is === "view" && (this.#joined || heard)) {
      this.#hello = { token: this.#hello.token };
      this.#lastId = Math.max(this.#lastId, message.last_id);
      extra = { rejoined: !this.#joined };
      this.#joined = true;
    }
    // A screen that throws must not cost the page the rest of its mail.
    try {
      if (!this.#closed) this.#listener.message(/** @type {Message} */ ({ ...message, ...extra }));
    } catch (error) {
      reportError(error);
    }
  }

  /** @param {import("../kit/words.js").Text} why */
  #end(why) {
    this.close();
    this.#listener.goodbye(why);
  }
}
