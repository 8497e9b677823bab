// The WebRTC connection to one other player.
//
// It always has one audio and one video channel, and tracks are swapped in and out of them. So
// nothing is renegotiated but the route, and only one side, the offerer, ever makes an offer.

import type { Negotiation } from "../../protocol/talk.d.ts";
import { KINDS, type Kind, type Tracks } from "./devices.ts";
import { Pulse } from "./pulse.ts";

/** After this long without a route the players are told, and the offerer starts afresh. */
const PATIENCE_MS = 10_000;
/** Candidates come in bursts, and each burst goes as one message. */
const GATHER_MS = 40;
const BITS_A_SECOND = { audio: 32_000, video: 300_000 };

export const randomId = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Peer {
  #connection: RTCPeerConnection | null = null;
  #pulse: Pulse | null = null;
  #id = 0;
  #offers = 0;
  #dials = "";
  #triedAt = 0;
  #connectedAt = performance.now();
  #sending: Tracks = { audio: null, video: null };
  /** Negotiation goes one step at a time, so that candidates follow their description. */
  #steps = Promise.resolve();
  #lastSwap: Promise<unknown> | undefined;
  #options;
  /** Whether sound or a picture may be leaving. A browser takes a moment to stop. */
  sends = false;

  constructor(options: {
    isOfferer: boolean;
    ice: () => RTCConfiguration;
    send: (negotiation: Negotiation) => void;
    receive: (receiver: RTCRtpReceiver) => void;
  }) {
    this.#options = options;
  }

  get connected() {
    return this.#connection?.connectionState === "connected";
  }

  get unreachable() {
    return !this.connected && performance.now() - this.#connectedAt > PATIENCE_MS;
  }

  /**
   * Called often, to find a route and to keep one.
   * @param dials It changes when either side may have moved. Null if either is cut off.
   */
  maintain(dials: string | null) {
    const now = performance.now();
    if (this.connected) [this.#connectedAt, this.#triedAt] = [now, now];
    if (!this.#options.isOfferer || dials === null) return;
    const moved = dials !== this.#dials;
    this.#dials = dials;
    if (moved && this.connected) this.#offer();
    else if (moved || now - this.#triedAt > PATIENCE_MS) this.#startAfresh();
  }

  /** Called on every tick. */
  beat() {
    if (this.#options.isOfferer && this.#pulse?.beat()) this.#offer();
  }

  /** For a null track, nothing at all leaves this browser. */
  async send(tracks: Tracks) {
    const any = tracks.audio !== null || tracks.video !== null;
    this.#sending = tracks;
    this.sends ||= any;
    // Replace even a track that looks the same: an earlier swap may still be under way.
    const swap = Promise.allSettled(
      (this.#connection?.getTransceivers() ?? []).map(({ sender, receiver }) =>
        sender.replaceTrack(tracks[receiver.track.kind as Kind]),
      ),
    );
    this.#lastSwap = swap;
    this.#step((connection) => this.#tune(connection));
    await swap;
    if (swap === this.#lastSwap) this.sends = any;
  }

  hear({ connection: id, offer, description, candidates }: Negotiation) {
    if (description?.type === "offer" && !this.#options.isOfferer) {
      if (id !== this.#id) this.#open(id);
      this.#offers = offer;
    }
    if (id !== this.#id || offer !== this.#offers) return;
    if (description?.type === (this.#options.isOfferer ? "answer" : "offer")) {
      this.#step(async (connection) => {
        await connection.setRemoteDescription(description);
        if (!this.#options.isOfferer) await this.#answer(connection, offer);
        await this.#tune(connection);
      });
    }
    for (const candidate of candidates) this.#step((connection) => connection.addIceCandidate(candidate));
  }

  close() {
    this.#connection?.close();
    [this.#connection, this.sends] = [null, false];
  }

  #startAfresh() {
    const connection = this.#open(randomId());
    for (const kind of KINDS) connection.addTransceiver(kind);
    this.send(this.#sending);
    this.#offer();
  }

  /** Every offer after the first looks for a new route, while sound goes on over the old one. */
  #offer() {
    const offer = ++this.#offers;
    this.#step(async (connection) => {
      this.#renewCredentials(connection);
      await connection.setLocalDescription(await connection.createOffer({ iceRestart: offer > 1 }));
      this.#describe(connection, offer);
    });
  }

  async #answer(connection: RTCPeerConnection, offer: number) {
    for (const transceiver of connection.getTransceivers()) transceiver.direction = "sendrecv";
    this.send(this.#sending);
    this.#renewCredentials(connection);
    await connection.setLocalDescription();
    this.#describe(connection, offer);
  }

  #describe(connection: RTCPeerConnection, offer: number) {
    const description = connection.localDescription as Negotiation["description"];
    this.#options.send({ connection: this.#id, offer, description, candidates: [] });
  }

  async #tune(connection: RTCPeerConnection) {
    if (!connection.remoteDescription) return;
    for (const { sender, receiver } of connection.getTransceivers()) {
      const kind = receiver.track.kind as Kind;
      const parameters = sender.getParameters();
      // With no track, an active sender may still pad or repeat itself.
      const wanted = { active: this.#sending[kind] !== null, maxBitrate: BITS_A_SECOND[kind] };
      for (const encoding of parameters.encodings) Object.assign(encoding, wanted);
      // On a poor network a picture gets coarser, and keeps its winks.
      if (kind === "video") parameters.degradationPreference = "maintain-framerate";
      await sender.setParameters(parameters);
    }
  }

  #renewCredentials(connection: RTCPeerConnection) {
    try {
      connection.setConfiguration({ ...connection.getConfiguration(), ...this.#options.ice() });
    } catch {
      // A browser that will not change them gets new ones when the offerer starts afresh.
    }
  }

  #open(id: number) {
    this.close();
    const connection = new RTCPeerConnection({ ...this.#options.ice(), bundlePolicy: "max-bundle" });
    [this.#connection, this.#id, this.#offers, this.#triedAt] = [connection, id, 0, performance.now()];
    this.#steps = Promise.resolve();
    this.#pulse = new Pulse(connection, this.#options.isOfferer);
    const found: Negotiation["candidates"] = [];
    const sendFound = async () =>
      this.#options.send({
        connection: id,
        offer: this.#offers,
        description: null,
        candidates: found.splice(0),
      });
    connection.onicecandidate = ({ candidate }) => {
      if (candidate?.candidate && found.push(candidate) === 1)
        setTimeout(() => connection === this.#connection && this.#step(sendFound), GATHER_MS);
    };
    connection.ontrack = ({ receiver }) => this.#options.receive(receiver);
    connection.onconnectionstatechange = () => {
      if (this.#options.isOfferer && connection.connectionState === "disconnected") this.#offer();
    };
    return connection;
  }

  #step(step: (connection: RTCPeerConnection) => Promise<unknown>) {
    const connection = this.#connection;
    const run = async () => {
      if (connection && connection === this.#connection) await step(connection);
    };
    // The other page can send anything. Whatever fails here ends as a pair who cannot connect.
    this.#steps = this.#steps.then(run).catch((error) => console.warn(error));
  }
}
