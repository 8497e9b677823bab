// This page's part in the call: a connection to each other caller, and who is sent and played what.

import { remember } from "../kit/remembered.js";
import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { Devices } from "./devices.js";
import { Huddle, isOn } from "./huddle.js";
import { Peer, randomId } from "./peer.js";
import { Playback } from "./playback.js";

/** @typedef {import("./socket.js").Player} Player */
/** @typedef {{player: Player, peer: Peer, playback: Playback, sending: unknown[]}} Other */

/**
 * What the player has chosen. The tab keeps it, so that a reload comes back to the same call.
 * @typedef {object} Choices
 * @property {boolean} microphone Whether it is captured. Someone who only listens has none.
 * @property {boolean} camera
 * @property {boolean} muted
 * @property {boolean} sameRoom Another player's device speaks and listens for both.
 * @property {Record<number, number>} volumes By person.
 * @property {import("./socket.js").Huddle | null} huddle
 */

const TICK_MS = 200;
/** About -36 dB: above a quiet room, and below a murmur. */
const SPEAKING = 0.015;
const RING_MS = 500;

export class Call {
  /** @type {Map<number, Other>} */
  others = new Map();
  devices = new Devices(() => this.update());
  /** @type {Map<number, number>} */
  #spokeAt = new Map();
  /** @type {RTCConfiguration | null} */
  #ice = null;
  #session = randomId();
  #dial = 0;
  #reported = "";
  #left = false;
  #timer = setInterval(() => this.#tick(), TICK_MS);
  #talk;

  /** @param {import("./talk.js").Talk} talk @param {Choices} choices */
  constructor(talk, choices) {
    this.#talk = talk;
    this.choices = choices;
    this.huddle = new Huddle(choices.huddle);
    /** Whether the devices that were chosen before a reload are still being asked for. */
    this.starting = true;
  }

  async start() {
    if (this.choices.microphone) await this.devices.start("audio");
    if (this.choices.camera && !this.#left) await this.devices.start("video");
    this.starting = false;
    // A page that captures may play sound without a tap.
    this.play();
    this.update();
  }

  /** Tries again to play what the browser has blocked. */
  play() {
    for (const { playback } of this.others.values()) playback.play();
  }

  get speaks() {
    const { audio } = this.devices.tracks;
    return audio !== null && !this.choices.muted && !this.choices.sameRoom;
  }

  /** @returns {import("./socket.js").Report} */
  get report() {
    const { video } = this.devices.tracks;
    const camera = video !== null && !video.muted;
    return {
      session: this.#session,
      dial: this.#dial,
      microphone: this.speaks,
      camera,
      huddle: this.huddle.state,
    };
  }

  /** For a new socket's hello. The network may be new too. */
  redial() {
    this.#dial++;
    this.#reported = JSON.stringify(this.report);
    return this.report;
  }

  /** @param {Partial<Choices>} change */
  choose(change) {
    Object.assign(this.choices, change);
    this.update();
  }

  async toggleMute() {
    if (this.speaks) return this.choose({ muted: true });
    this.choose({ muted: false, sameRoom: false });
    if (!this.devices.tracks.audio) await this.toggleDevice("audio");
  }

  /** @param {"audio" | "video"} kind */
  async toggleDevice(kind) {
    if (this.devices.tracks[kind]) this.devices.stop(kind);
    else await this.devices.start(kind);
    this.update();
  }

  toggleHuddle() {
    this.huddle.toggle();
    this.update();
  }

  /** @param {number} id */
  isSpeaking(id) {
    return performance.now() - (this.#spokeAt.get(id) ?? -RING_MS) < RING_MS;
  }

  /** @param {import("./socket.js").Players} news */
  meet({ players, ice }) {
    this.#ice = ice ?? this.#ice;
    for (const [id, other] of this.others) {
      const player = players.find((listed) => listed.id === id);
      const { call } = other.player;
      // Someone who has lost the server, as all do when it restarts, is still in the call.
      if (player && !player.connected) other.player = { ...player, call };
      else if (player && player.call?.session === call?.session) other.player = player;
      else this.#hangUp(id);
    }
    for (const player of ice ? players : []) {
      if (player.call && player.id !== this.#talk.me?.id && !this.others.has(player.id)) this.#add(player);
    }
  }

  /** Brings what is captured, sent, played and reported into line with how things stand. */
  update() {
    if (this.#left) return;
    const talk = this.#talk;
    const { devices, choices, huddle } = this;
    if (talk.me && huddle.follow(talk.me, talk.partner, talk.inHand)) {
      const name = talk.partner?.name ?? "";
      toast(say(huddle.on ? "talk.huddle.began" : "talk.huddle.ended", { name }));
    }
    if (talk.me && devices.tracks.video && !talk.mayShowFace) {
      devices.stop("video");
      if (talk.cameras === "too_many") toast(say("talk.cameras.too_many"));
    }
    for (const other of this.others.values()) this.#route(other);

    const report = JSON.stringify(this.report);
    if (report !== this.#reported && talk.socket.send({ do: "report", call: this.report }))
      this.#reported = report;
    const { audio, video } = devices.tracks;
    if (!this.starting) Object.assign(choices, { microphone: audio !== null, camera: video !== null });
    choices.huddle = huddle.state;
    this.#keep();
    talk.draw();
  }

  /** Hangs up on everyone. */
  close() {
    this.#left = true;
    clearInterval(this.#timer);
    this.devices.stop("audio", "video");
    for (const id of this.others.keys()) this.#hangUp(id);
  }

  #kept = "";

  #keep() {
    const choices = JSON.stringify(this.choices);
    if (choices !== this.#kept) remember(this.#talk.memory, this.choices, "sessionStorage");
    this.#kept = choices;
  }

  /** @param {Other} other */
  #route(other) {
    const { player, peer, playback } = other;
    const talk = this.#talk;
    const open = this.huddle.letsThrough(player, talk.informed);
    const audio = open && this.speaks ? this.devices.tracks.audio : null;
    const video = open && talk.getsPictures(player) ? this.devices.tracks.video : null;
    if (audio !== other.sending[0] || video !== other.sending[1]) peer.send({ audio, video });
    other.sending = [audio, video];
    playback.setVolume(
      this.hears(player) && !this.choices.sameRoom ? (this.choices.volumes[player.id] ?? 1) : 0,
    );
    const reachable = talk.socket.live && player.connected;
    peer.maintain(reachable ? `${this.#dial} ${player.call?.dial}` : null);
  }

  /** @param {Player} player A partner's page that has missed the deal is not listened to. */
  hears(player) {
    return this.huddle.on ? player.id === this.huddle.state?.partner : !isOn(player.call?.huddle);
  }

  #tick() {
    const now = performance.now();
    if (this.speaks && this.devices.level > SPEAKING) this.#spokeAt.set(this.#talk.me?.id ?? 0, now);
    for (const [id, { player, peer, playback }] of this.others) {
      if (playback.level > SPEAKING && this.hears(player)) this.#spokeAt.set(id, now);
      if (player.call?.camera) playback.checkPicture();
      if (!player.connected && peer.unreachable) this.#hangUp(id);
    }
    this.update();
  }

  /** @param {Player} player */
  #add(player) {
    const { id } = player;
    const playback = new Playback(id);
    const peer = new Peer({
      calls: (this.#talk.me?.id ?? 0) < id,
      ice: () => this.#ice ?? {},
      send: (negotiation) => this.#talk.socket.send({ do: "negotiate", to: id, negotiation }),
      receive: (receiver) => playback.receive(receiver),
    });
    this.others.set(id, { player, peer, playback, sending: [] });
  }

  /** @param {number} id */
  #hangUp(id) {
    this.others.get(id)?.peer.close();
    this.others.get(id)?.playback.close();
    this.others.delete(id);
  }
}
