// The socket to a table or a party. It answers pings, notices when it has gone dead, and reconnects by itself.

import { type Text, text } from "../kit/words.ts";
import type { FromServer as FromParty } from "../protocol/party.d.ts";
import type { FromServer } from "../protocol/table.d.ts";
import { type Connection, type Hello, type Listener, PROTOCOL } from "./connection.ts";
import { blockedSockets, openSocket } from "./handshake.ts";

// The server sends something every second. Once that is late, a second socket races the first:
// a phone that has slept or changed network holds a dead one that still looks open.
const LATE_MS = 1300;
const SILENCE_MS = 3500;
// A proxy may need this long to find a live server. Fresh tries start meanwhile.
const CONNECTING_MS = 8000;
const RETRY_MS = 1000;
// Tries that may be under way at once.
const MOST_TRIES = 4;
// Sockets that fail this often in a row, while HTTP works, are being blocked. Where one has opened
// before it takes more, since a table that is moving between servers looks the same for a while.
const FAILURES_IF_NEW = 3;
const FAILURES_IF_KNOWN = 30;

const CUT_OFF = text("connection.down");
const BLOCKED = text("connection.blocked");

let hasEverOpened = false;

export class SocketConnection<Message> implements Connection {
  #socket: WebSocket | null = null;
  #tries: Set<WebSocket> = new Set();
  #joined = false;
  #heardAt = 0;
  #lateTimer = 0;
  #lastId = 0;
  #asking = 0;
  #closing = new AbortController();
  #path;
  #hello;
  #listener;

  /** @param place The path of a table's or a party's page. */
  constructor(place: string, hello: Hello, listener: Listener<Message>) {
    this.#path = `${place}/socket`;
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#closing;
    const timer = setInterval(() => this.#check(), RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    this.#check();
  }

  get live() {
    return this.#joined;
  }

  send(command: object) {
    if (!this.#joined) return 0;
    this.#socket?.send(JSON.stringify({ ...command, id: ++this.#lastId }));
    return this.#lastId;
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
    this.#listener.down(null);
  }

  get #closed() {
    return this.#closing.signal.aborted;
  }

  get #wanted() {
    return !this.#closed && (!this.#socket || Date.now() - this.#heardAt >= LATE_MS);
  }

  async #check() {
    if (this.#socket && Date.now() - this.#heardAt > SILENCE_MS) this.#lose();
    if (!this.#wanted || this.#tries.size + this.#asking >= MOST_TRIES) return;
    if ((await this.#listener.mayConnect?.()) === false || !this.#wanted) return;
    this.#asking++;
    const socket = await openSocket(this.#path, () => this.#wanted);
    this.#asking--;
    if (socket) this.#try(socket);
    else if (!this.#closed && !this.#socket) this.#failed();
  }

  #try(socket: WebSocket) {
    const timeout = setTimeout(() => socket.close(), CONNECTING_MS);
    this.#tries.add(socket);
    socket.onopen = () => {
      clearTimeout(timeout);
      hasEverOpened = true;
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

  #failed() {
    const blocked = blockedSockets() >= (hasEverOpened ? FAILURES_IF_KNOWN : FAILURES_IF_NEW);
    this.#listener.down(blocked ? BLOCKED : CUT_OFF);
  }

  #hear(message: FromServer | FromParty) {
    this.#heardAt = Date.now();
    clearTimeout(this.#lateTimer);
    this.#lateTimer = setTimeout(() => this.#check(), LATE_MS + 5);
    if (message.is === "ping") {
      this.#socket?.send(JSON.stringify({ do: "pong", nonce: message.nonce }));
    } else if (message.is === "goodbye" && message.retry) {
      // `no_hello` means that this page was too slow to say hello. Its words are meant for programs.
      this.#lose(message.why.key === "error.no_hello" ? CUT_OFF : message.why);
    } else if (message.is === "goodbye") {
      this.close();
      this.#listener.goodbye(message.why, message.seated);
    } else if (message.is === "view" || message.is === "party_view" || message.is === "queue_view") {
      // Later hellos ask for nothing new, but repeat `watch`: a crowded table may forget a watcher.
      const { token, board, guesses } = this.#hello;
      const standing = message.is === "view" && message.me?.standing;
      this.#hello = standing
        ? { token, guesses, watch: standing === "watching", board: standing === "board" }
        : { token, board };
      this.#lastId = Math.max(this.#lastId, message.last_id);
      const rejoined = !this.#joined;
      this.#joined = true;
      this.#listener.message({ ...message, rejoined } as Message);
      if (this.#joined) this.#listener.down(null);
    } else if (this.#joined) {
      this.#listener.message(message as Message);
    } else if (message.is === "stalled") {
      // There is no view to show until the table can be saved.
      this.#listener.down(text("error.storage_away"));
    }
  }

  #lose(why: Text = CUT_OFF) {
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
