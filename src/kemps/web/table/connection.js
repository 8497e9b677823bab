// The socket to a table or a party. It answers pings, notices when it has gone dead, and reconnects by itself.

import { address, ask } from "../kit/site.js";

const PROTOCOL = 1;
// The server sends something every second. Once that is late, a second socket races the first:
// a phone that has slept or changed network holds a dead one that still looks open.
const LATE_MS = 1300;
const SILENCE_MS = 3500;
// A proxy may need this long to find a live server. Fresh tries start meanwhile.
const CONNECTING_MS = 8000;
const RETRY_MS = 1000;
// Sockets that fail this often running, while HTTP works, are being blocked. Where one has opened
// before it takes more, since a table that is moving between servers looks the same for a while.
const FAILURES_IF_NEW = 3;
const FAILURES_IF_KNOWN = 30;

const CUT_OFF = { key: "connection.down" };
const BLOCKED = { key: "connection.blocked" };

let hasEverOpened = false;

/** @typedef {Omit<import("./protocol.js").Hello, "do" | "protocol" | "board"> & {board?: boolean | string}} Hello */
/** @typedef {import("./view.js").Text} Text */

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(why: Text) => void} goodbye The connection has ended for good.
 * @property {(why: Text | null) => void} down Null once it is up again.
 * @property {() => Promise<boolean>} mayConnect Asked before every try.
 */

/** @template [Message=import("./view.js").Message] @template [Command=import("./view.js").Command] */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Set<WebSocket>} */
  #tries = new Set();
  #joined = false;
  #closed = false;
  #heardAt = 0;
  #lateTimer = 0;
  #lastId = 0;
  #failures = 0;
  #blocked = false;
  #watch = new AbortController();
  #path;
  #hello;
  #listener;

  /**
   * @param {string} place The path of a table's or a party's page.
   * @param {Hello} hello
   * @param {Listener<Message>} listener
   */
  constructor(place, hello, listener) {
    this.#path = `${place}/socket`;
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#watch;
    const timer = setInterval(() => this.#check(), RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    this.#check();
  }

  get live() {
    return this.#joined;
  }

  /** @type {(command: Command) => number} */
  send = (command) => {
    // Nothing is queued: a tap made while cut off was meant for a moment that will have passed.
    if (!this.#joined) return 0;
    this.#socket?.send(JSON.stringify({ ...command, id: ++this.#lastId }));
    return this.#lastId;
  };

  close() {
    this.#closed = true;
    this.#watch.abort();
    this.#hangUp();
    this.#listener.down(null);
  }

  get #wanted() {
    return !this.#closed && (!this.#socket || Date.now() - this.#heardAt >= LATE_MS);
  }

  async #check() {
    if (this.#socket && Date.now() - this.#heardAt > SILENCE_MS) this.#lose();
    if (this.#wanted && this.#tries.size <= 3 && (await this.#listener.mayConnect()) && this.#wanted)
      this.#try();
  }

  #try() {
    const socket = new WebSocket(address(this.#path).replace(/^http/, "ws"));
    const timeout = setTimeout(() => socket.close(), CONNECTING_MS);
    this.#tries.add(socket);
    socket.onopen = () => {
      clearTimeout(timeout);
      [hasEverOpened, this.#failures, this.#blocked] = [true, 0, false];
      // A socket that has not been answered yet may be waiting for the server's database.
      if (!this.#wanted || (this.#socket && !this.#joined)) return socket.close();
      this.#tries.delete(socket);
      this.#hangUp();
      this.#socket = socket;
      this.#heardAt = Date.now();
      socket.send(JSON.stringify({ do: "hello", protocol: PROTOCOL, ...this.#hello }));
    };
    socket.onmessage = (event) => socket === this.#socket && this.#hear(JSON.parse(event.data));
    socket.onclose = () => {
      if (socket === this.#socket) this.#lose();
      else if (this.#tries.delete(socket) && !this.#socket) this.#failed();
    };
  }

  async #failed() {
    this.#listener.down(this.#blocked ? BLOCKED : CUT_OFF);
    const { why } = await ask(this.#path);
    // That is the server's answer to plain HTTP at the socket's address.
    this.#failures = why?.key === "error.not_a_socket" ? this.#failures + 1 : 0;
    this.#blocked = this.#failures >= (hasEverOpened ? FAILURES_IF_KNOWN : FAILURES_IF_NEW);
  }

  /** @param {import("./protocol.js").FromServer | import("../party/protocol.js").FromServer} message */
  #hear(message) {
    this.#heardAt = Date.now();
    clearTimeout(this.#lateTimer);
    this.#lateTimer = setTimeout(() => this.#check(), LATE_MS + 5);
    if (message.is === "ping") {
      this.#socket?.send(JSON.stringify({ do: "pong", nonce: message.nonce }));
    } else if (message.is === "goodbye" && message.retry) {
      // That one comes when this page has been starved of time, and is worded for a program.
      this.#lose(message.why.key === "error.no_hello" ? CUT_OFF : message.why);
    } else if (message.is === "goodbye") {
      this.close();
      this.#listener.goodbye(message.why);
    } else if (message.is === "view" || message.is === "party_view" || message.is === "queue_view") {
      // From now on it asks for nothing new. A crowded table may forget a watcher who has dropped.
      const { token, board } = this.#hello;
      const standing = message.is === "view" && message.me?.standing;
      this.#hello = standing
        ? { token, watch: standing === "watching", board: standing === "board" }
        : { token, board };
      this.#lastId = Math.max(this.#lastId, message.last_id);
      const rejoined = !this.#joined;
      this.#joined = true;
      this.#listener.down(null);
      this.#listener.message(/** @type {Message} */ ({ ...message, rejoined }));
    } else if (this.#joined) {
      this.#listener.message(/** @type {Message} */ (message));
    } else if (message.is === "stalled") {
      // There is no view to show until the table can be saved.
      this.#listener.down({ key: "error.storage_away" });
    }
  }

  /** @param {Text} why */
  #lose(why = CUT_OFF) {
    this.#socket?.close();
    this.#socket = null;
    this.#joined = false;
    this.#listener.down(why);
  }

  #hangUp() {
    for (const socket of [this.#socket, ...this.#tries]) socket?.close();
    this.#tries.clear();
    this.#socket = null;
    this.#joined = false;
  }
}
