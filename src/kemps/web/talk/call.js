// This page's part in the call: a connection to each other caller, and who is sent and played what.

import { remember } from "../kit/remembered.js";
import { toast } from "../kit/toast.js";
import { say, tell } from "../kit/words.js";
import { Controls } from "./controls.js";
import { Devices } from "./devices.js";
import { Faces } from "./faces.js";
import { Huddle } from "./huddle.js";
import { Peer, randomId } from "./peer.js";
import { Playback } from "./playback.js";
import { isOn } from "./socket.js";

/** @typedef {import("./protocol.js").Player} Player */
/** @typedef {{player: Player, peer: Peer, playback: Playback, sending: unknown[]}} Other */

/**
 * What the player has chosen. The tab keeps it, so that a reload comes back to the same call.
 * @typedef {object} Choices
 * @property {boolean} microphone Whether it is captured. Someone who only listens has none.
 * @property {boolean} camera
 * @property {boolean} muted
 * @property {boolean} sameRoom Another player's device speaks and listens for both.
 * @property {Record<number, number>} volumes By person.
 * @property {import("./protocol.js").Huddle | null} huddle
 */

/** @type {Choices} */
const AT_FIRST = {
  microphone: true,
  camera: false,
  muted: false,
  sameRoom: false,
  volumes: {},
  huddle: null,
};
const ABOUT_VOICE = /^error\.(call_full|voice_)/;
const TICK_MS = 200;
/** About -36 dB: above a quiet room, and below a murmur. */
const SPEAKING = 0.015;
const RING_MS = 500;

export class Call {
  /** @type {Map<number, Other>} */
  others = new Map();
  devices = new Devices(() => this.#talk.update());
  /** @type {Map<number, number>} */
  #spokeAt = new Map();
  /** @type {RTCConfiguration | null} */
  #ice = null;
  #session = randomId();
  #dial = 0;
  #reported = "";
  #kept = "";
  /** Whether the camera was on until its player had to sit out. */
  #cameraRests = false;
  #ended = new AbortController();
  #timer = setInterval(() => this.#tick(), TICK_MS);
  #talk;
  #faces;

  /** @param {import("./talk.js").Talk} talk @param {Partial<Choices>} choices */
  constructor(talk, choices) {
    this.#talk = talk;
    this.choices = { ...AT_FIRST, ...choices };
    this.huddle = new Huddle(this.choices.huddle);
    this.controls = new Controls(talk, this);
    this.#faces = new Faces(talk, this);
    /** Whether the devices that were chosen at first are still being asked for. */
    this.starting = true;
    const { signal } = this.#ended;
    addEventListener("online", () => talk.update(true), { signal });
    // The choices stay, for a reload.
    addEventListener("pagehide", () => this.#end(), { signal });
    this.#start();
  }

  async #start() {
    if (this.choices.microphone) await this.devices.start("audio");
    if (this.choices.camera && !this.#ended.signal.aborted) await this.devices.start("video");
    this.starting = false;
    // A page that captures may play sound without a tap.
    this.play();
    this.#talk.update();
  }

  /** Tries again to play what the browser has blocked. */
  play() {
    for (const { playback } of this.others.values()) playback.play();
  }

  /** Whether both sockets are up, so that no deal can go unseen. */
  get informed() {
    return this.#talk.socket.live && !this.#talk.cutOff;
  }

  get cameras() {
    return this.#talk.news?.cameras;
  }

  get mayShowFace() {
    return this.#talk.view.you !== null && (this.cameras === "all" || this.cameras === "seated");
  }

  get showsFaces() {
    const { me } = this.#talk;
    return me !== undefined && this.getsPictures(me);
  }

  /** @param {Player} player */
  getsPictures(player) {
    return this.cameras === "all" || (this.cameras === "seated" && player.seat !== null);
  }

  /** Whether the browser wants a tap before it plays someone. */
  get blocked() {
    return [...this.others.values()].some(({ playback }) => playback.blocked);
  }

  get speaks() {
    const { audio } = this.devices.tracks;
    return audio !== null && !this.choices.muted && !this.choices.sameRoom;
  }

  /** @returns {import("./protocol.js").Call} */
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
    this.#talk.update();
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
    this.#talk.update();
  }

  toggleHuddle() {
    this.huddle.tap();
    this.#talk.update();
  }

  /** @param {number} id */
  isSpeaking(id) {
    return performance.now() - (this.#spokeAt.get(id) ?? -RING_MS) < RING_MS;
  }

  /** @param {import("./protocol.js").FromServer} message */
  hear(message) {
    if (message.is === "players") this.#meet(message);
    else if (message.is === "negotiated") this.others.get(message.by)?.peer.hear(message.negotiation);
    else if ("why" in message && ABOUT_VOICE.test(message.why.key)) this.leave(message.why);
  }

  /** @param {import("./protocol.js").Players} news */
  #meet({ players, ice }) {
    this.#ice = /** @type {RTCConfiguration | null} */ (ice) ?? this.#ice;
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
    const talk = this.#talk;
    if (!talk.mayCall)
      return this.leave({ key: talk.view.talk.voice ? "error.voice_for_players" : "error.voice_off" });
    const { devices, choices, huddle } = this;
    if (talk.me && huddle.follow(talk.me, talk.partner, talk.inHand)) {
      const name = talk.partner?.name ?? "";
      toast(say(huddle.on ? "talk.huddle.began" : "talk.huddle.ended", { name }));
    }
    if (talk.me) this.#followSeat();
    for (const other of this.others.values()) this.#route(other);

    const report = JSON.stringify(this.report);
    if (report !== this.#reported && talk.socket.send({ do: "report", call: this.report }))
      this.#reported = report;
    const { audio, video } = devices.tracks;
    if (!this.starting) Object.assign(choices, { microphone: audio !== null, camera: video !== null });
    choices.huddle = huddle.state;
    this.#keep();
  }

  draw() {
    this.#faces.draw();
    this.controls.drawOptions();
  }

  /** @param {import("../kit/words.js").Text} [why] If it is not by choice. */
  leave(why) {
    if (why) toast(tell(why));
    this.#end();
    remember(this.#talk.memory, null, "sessionStorage");
    this.#talk.update();
  }

  /** Hangs up on everyone. */
  #end() {
    this.#talk.call = null;
    this.#talk.socket.send({ do: "report", call: null });
    this.#ended.abort();
    clearInterval(this.#timer);
    this.devices.close();
    for (const id of this.others.keys()) this.#hangUp(id);
    this.controls.close();
    this.#faces.close();
  }

  /** The camera is on only while its player has a seat. */
  #followSeat() {
    if (this.devices.tracks.video && !this.mayShowFace) {
      this.devices.stop("video");
      this.#cameraRests = true;
      if (this.cameras === "too_many") toast(say("talk.cameras.too_many"));
    } else if (this.#cameraRests && this.mayShowFace) {
      toast(say("talk.camera.back"));
      this.toggleDevice("video");
    }
    this.#cameraRests &&= this.#talk.view.me?.standing === "sitting_out";
  }

  #keep() {
    const choices = JSON.stringify(this.choices);
    if (choices !== this.#kept) remember(this.#talk.memory, this.choices, "sessionStorage");
    this.#kept = choices;
  }

  /** @param {Other} other */
  #route(other) {
    const { player, peer, playback } = other;
    const talk = this.#talk;
    const open = this.huddle.letsThrough(player, this.informed);
    const audio = open && this.speaks ? this.devices.tracks.audio : null;
    const video = open && this.getsPictures(player) ? this.devices.tracks.video : null;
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
      else peer.beat();
    }
    this.#talk.update();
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
