// Tells that the route to another player has died. A browser takes six seconds to say so.
//
// The offerer sends a byte on every tick, and the other page sends it back. So it makes no difference
// whether anyone speaks. It counts beats and not time, since on a slow link the echoes are late but
// as frequent as ever, and a page whose timers are slowed also sends fewer.

/** 1.6 s of beats. A link that loses a fifth of its packets misses so many in a row once in 3,500. */
const MOST_MISSED = 8;

export class Pulse {
  /** Null until an echo has come, so that one outage raises one alarm. */
  #missed: number | null = null;
  #channel;

  constructor(connection: RTCPeerConnection, isOfferer: boolean) {
    const unreliable = { ordered: false, maxRetransmits: 0 };
    this.#channel = connection.createDataChannel("pulse", { negotiated: true, id: 0, ...unreliable });
    this.#channel.onmessage = () => {
      if (isOfferer) this.#missed = 0;
      else this.#send();
    };
  }

  /** Returns whether the echoes have just stopped. */
  beat(): boolean {
    this.#send();
    if (this.#missed === null || this.#missed++ < MOST_MISSED) return false;
    this.#missed = null;
    return true;
  }

  #send() {
    if (this.#channel.readyState === "open") this.#channel.send(".");
  }
}
