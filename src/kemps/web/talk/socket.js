// The talk socket. It answers pings, and reconnects by itself.

import { address } from "../kit/site.js";

/**
 * These mirror talk/messages.py.
 * @typedef {{partner: number, count: number}} Huddle
 * @typedef {{session: number, dial: number, microphone: boolean, camera: boolean, huddle: Huddle | null}} Report
 * @typedef {{id: number, name: string, seat: number | null, team: number | null, partner: number | null, connected: boolean, call: Report | null}} Player
 * @typedef {{is: "players", players: Player[], in_hand: boolean, cameras: "characters" | "too_many" | "seated" | "all", ice: RTCConfiguration | null}} Players
 * @typedef {{connection: number, offer: number, description?: RTCSessionDescriptionInit | null, candidates?: RTCIceCandidateInit[]}} Negotiation
 * @typedef {{is: "written", by: number, name: string, text: string, private: boolean}} Written
 * @typedef {{is: "refused" | "goodbye", why: import("../kit/words.js").Text, retry?: boolean}} Refused
 * @typedef {Players | Written | Refused | {is: "negotiated", by: number, negotiation: Negotiation}} Message
 */

/** The server pings every two seconds. */
const SILENCE_MS = 5000;
const RETRY_MS = 700;
/** After a goodbye that does not invite another try: the table may yet change its mind. */
const LONG_RETRY_MS = 5000;

export class TalkSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #wanted = false;
  #code;
  #listener;
  /** Whether the server has answered the hello. */
  live = false;

  /**
   * @param {string} code
   * @param {{hello: () => object, hear: (message: Message) => void, down: () => void}} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
  }

  /** @param {boolean} wanted @param {boolean} [afresh] When an open socket is probably dead. */
  want(wanted, afresh = false) {
    if (wanted === this.#wanted && !afresh) return;
    this.#wanted = wanted;
    this.#lose(0);
  }

  /** @param {object} command Nothing is queued: the next hello says how things stand. */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  #open() {
    const socket = new WebSocket(address(`t/${this.#code}/talk`).replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#lose(0));
    socket.onopen = () => this.send({ do: "hello", ...this.#listener.hello() });
    socket.onclose = () => this.#lose(RETRY_MS);
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#after(SILENCE_MS, () => this.#lose(0));
      if (message.is === "ping") return this.send({ do: "pong", nonce: message.nonce });
      if (message.is === "goodbye") this.#lose(message.retry ? RETRY_MS : LONG_RETRY_MS);
      else this.live = true;
      this.#listener.hear(message);
    };
  }

  /** @param {number} retryMs */
  #lose(retryMs) {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.live = false;
    this.#after(retryMs, () => this.#wanted && this.#open());
    this.#listener.down();
  }

  /** @param {number} ms @param {() => unknown} act */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
