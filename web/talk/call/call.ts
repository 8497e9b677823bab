// This page's part in the call: a connection to each other caller, and who is sent and played what.
//
// This folder loads on demand. From outside it imports only types, or the page's script would be
// split in two.

import type { Key } from "../../kit/words.ts";
import type { FromClient, FromServer, Player, Players, Call as Report } from "../../protocol/talk.d.ts";
import type { Audience, Huddle } from "../huddle.ts";
import type { Situation } from "../situation.ts";
import { chime } from "./chime.ts";
import { Contact } from "./contact.ts";
import { type DeviceIds, Devices, type Kind } from "./devices.ts";
import { Monitor } from "./monitor.ts";
import { Peer, randomId } from "./peer.ts";
import { keepShowing, Playback } from "./playback.ts";

type Other = { player: Player; peer: Peer; playback: Playback; sending: unknown[] };

/** What the player has chosen: all that a reload needs to come back to the same call. */
export type Choices = {
  /** Whether the microphone is captured. It is not for someone who only listens. */
  microphone: boolean;
  camera: boolean;
  /** The devices that the player has picked, if any. */
  devices: DeviceIds;
  muted: boolean;
  /** Another player's device speaks and listens for both. */
  sameRoom: boolean;
  /** By person. */
  volumes: Record<number, number>;
  huddle: Report["huddle"];
};

type Caller = {
  player: Player;
  route: "connected" | "connecting" | "unreachable";
  /** False if a huddle is between them and this player. */
  heard: boolean;
  speaking: boolean;
  frozen: boolean;
};

/** All that screens show of a call. */
export type CallState = {
  choices: Choices;
  /** As the player has asked, whether or not the microphone has started yet. */
  muted: boolean;
  /** What the others are told is on. */
  sends: { microphone: boolean; camera: boolean };
  /** Whether the camera is running, seen or not. */
  filming: boolean;
  running: DeviceIds;
  speaking: boolean;
  audience: Audience;
  /** Whether the browser wants a tap before it plays someone. */
  blocked: boolean;
  others: Caller[];
};

type Page = {
  situation: () => Situation;
  send: (command: FromClient) => boolean;
  show: (state: CallState) => void;
  /** The microphone's level, from 0 to 1, even while muted. */
  measured: (level: number) => void;
  notify: (key: Key) => void;
  /** It has been out of touch for too long, and must be ended. */
  lapsed: () => void;
};

type Mix = Pick<Choices, "muted" | "sameRoom" | "volumes">;

const TICK_MS = 200;
/** About -36 dB: above a quiet room, and below a murmur. */
const SPEAKING = 0.015;
const RING_MS = 500;
/** The level's scale, in decibels: from a quiet room to a raised voice. */
const [QUIET, LOUD] = [-50, -12];

export class Call {
  readonly chime = chime;
  #others = new Map<number, Other>();
  #devices = new Devices({
    capture: (constraints) => navigator.mediaDevices.getUserMedia(constraints),
    changed: () => {
      // A page that captures may play sound without a tap.
      this.play();
      this.update();
    },
    failed: (kind, problem) => this.#page.notify(`talk.${kind}.${problem}`),
  });
  #monitor = new Monitor();
  #spokeAt = new Map<number | undefined, number>();
  #ice: RTCConfiguration | null = null;
  #session = randomId();
  #dial = 0;
  #reported = "";
  #contact = new Contact(Date.now());
  #timer = setInterval(() => this.#tick(), TICK_MS);
  #ended = false;
  #mix: Mix;
  #huddle;
  #page: Page;

  constructor(choices: Partial<Choices>, huddle: Huddle, page: Page) {
    const { microphone = true, camera = false, muted = false, sameRoom = false, volumes = {} } = choices;
    this.#mix = { muted, sameRoom, volumes };
    this.#huddle = huddle;
    this.#page = page;
    this.#devices.picked = choices.devices ?? {};
    this.#devices.want({ audio: microphone, video: camera });
  }

  get choices(): Choices {
    const { audio, video } = this.#devices.wanted;
    return {
      ...this.#mix,
      microphone: audio,
      camera: video,
      devices: this.#devices.picked,
      huddle: this.#huddle.state,
    };
  }

  /** One element serves for each person, so their picture goes on from screen to screen. */
  videoOf(person: number) {
    return person === this.#me ? this.#monitor.video : this.#others.get(person)?.playback.video;
  }

  /** Tries again to play what the browser has blocked. */
  play() {
    for (const { playback } of this.#others.values()) playback.play();
  }

  /** For a new socket's hello. The network may be new too. */
  redial() {
    this.#dial++;
    this.#reported = JSON.stringify(this.#report);
    return this.#report;
  }

  choose(change: Partial<Mix>) {
    this.#mix = { ...this.#mix, ...change };
    this.update();
  }

  setMuted(muted: boolean) {
    if (!muted) this.#want({ audio: true });
    this.choose(muted ? { muted } : { muted, sameRoom: false });
  }

  setDevice(kind: Kind, on: boolean) {
    this.#want({ [kind]: on });
    this.update();
  }

  pickDevice(kind: Kind, id: string) {
    this.#devices.pick(kind, id);
    this.update();
  }

  setHuddle(on: boolean) {
    this.#huddle.choose(on);
    this.update();
  }

  hear(message: FromServer) {
    if (message.is === "players") this.#meet(message);
    else if (message.is === "negotiated") this.#others.get(message.by)?.peer.hear(message.negotiation);
  }

  /** Brings what is captured, sent, played, reported and shown into line with how things stand. */
  update() {
    if (this.#ended) return;
    const { live, me, partner, inHand, mayHaveCamera, cameras } = this.#page.situation();
    const inTouch = live || [...this.#others.values()].some(({ peer }) => peer.connected);
    if (this.#contact.lapsed(inTouch, Date.now())) return this.#page.lapsed();
    if (me) this.#huddle.update(me, partner, inHand, performance.now());
    if (me && this.#devices.wanted.video && !mayHaveCamera) {
      this.#devices.want({ video: false });
      if (cameras === "too_many") this.#page.notify("talk.cameras.too_many");
    }
    this.#monitor.use(this.#devices.tracks);
    for (const other of this.#others.values()) this.#route(other);

    const call = this.#report;
    const report = JSON.stringify(call);
    if (report !== this.#reported && this.#page.send({ do: "report", call })) this.#reported = report;
    this.#page.show(this.#state);
  }

  /** Hangs up on everyone, and lets go of the devices. */
  end() {
    this.#ended = true;
    this.#page.send({ do: "report", call: null });
    clearInterval(this.#timer);
    this.#devices.want({ audio: false, video: false });
    this.#monitor.use(this.#devices.tracks);
    for (const id of this.#others.keys()) this.#hangUp(id);
  }

  #want(change: Partial<Record<Kind, boolean>>) {
    if (!this.#ended) this.#devices.want(change);
  }

  get #me() {
    return this.#page.situation().me?.id;
  }

  get #muted() {
    return this.#mix.muted || this.#mix.sameRoom || !this.#devices.wanted.audio;
  }

  get #speaks() {
    return !this.#muted && this.#devices.tracks.audio !== null;
  }

  get #report(): Report {
    const { audio, video } = this.#devices.tracks;
    return {
      session: this.#session,
      dial: this.#dial,
      microphone: this.#speaks && !audio?.muted,
      camera: this.#page.situation().mayShowFace && video !== null && !video.muted,
      huddle: this.#huddle.state,
    };
  }

  get #state(): CallState {
    const [others, { informed }] = [[...this.#others.values()], this.#page.situation()];
    const { microphone, camera } = this.#report;
    const isSpeaking = (id?: number) => performance.now() - (this.#spokeAt.get(id) ?? -RING_MS) < RING_MS;
    return {
      choices: this.choices,
      muted: this.#muted,
      sends: { microphone, camera },
      filming: this.#devices.tracks.video !== null,
      running: this.#devices.running,
      speaking: isSpeaking(this.#me),
      audience: this.#huddle.audience(others, { informed, sameRoom: this.#mix.sameRoom }),
      blocked: others.some(({ playback }) => playback.blocked),
      others: others.map(({ player, peer, playback }) => ({
        player,
        route: peer.connected ? "connected" : peer.unreachable ? "unreachable" : "connecting",
        heard: this.#huddle.hears(player),
        speaking: isSpeaking(player.id),
        frozen: playback.frozen,
      })),
    };
  }

  #meet({ players, ice }: Players) {
    this.#ice = (ice as RTCConfiguration | null) ?? this.#ice;
    for (const [id, other] of this.#others) {
      const player = players.find((listed) => listed.id === id);
      const { call } = other.player;
      // Someone who has lost the server, as all do when it restarts, is still in the call.
      if (player && !player.connected) other.player = { ...player, call };
      else if (player && player.call?.session === call?.session) other.player = player;
      else this.#hangUp(id);
    }
    for (const player of ice ? players : []) {
      if (player.call && player.id !== this.#me && !this.#others.has(player.id)) this.#add(player);
    }
  }

  #route(other: Other) {
    const { player, peer, playback } = other;
    const { informed, live, mayShowFace, getsPictures } = this.#page.situation();
    const open = this.#huddle.letsThrough(player, informed, performance.now());
    const audio = open && this.#speaks ? this.#devices.tracks.audio : null;
    const video = open && mayShowFace && getsPictures(player) ? this.#devices.tracks.video : null;
    if (audio !== other.sending[0] || video !== other.sending[1])
      peer.send({ audio, video }).then(() => this.update());
    other.sending = [audio, video];
    const { sameRoom, volumes } = this.#mix;
    playback.setVolume(this.#huddle.hears(player) && !sameRoom ? (volumes[player.id] ?? 1) : 0);
    peer.maintain(live && player.connected ? `${this.#dial} ${player.call?.dial}` : null);
  }

  #tick() {
    const [now, { level }] = [performance.now(), this.#monitor];
    this.#page.measured(Math.min(Math.max((20 * Math.log10(level) - QUIET) / (LOUD - QUIET), 0), 1));
    if (this.#speaks && level > SPEAKING) this.#spokeAt.set(this.#me, now);
    keepShowing(this.#monitor.video);
    for (const [id, { player, peer, playback }] of this.#others) {
      if (playback.level > SPEAKING && this.#huddle.hears(player)) this.#spokeAt.set(id, now);
      playback.keepPlaying();
      if (player.call?.camera) playback.checkPicture();
      if (!player.connected && peer.unreachable) this.#hangUp(id);
      else peer.beat();
    }
    this.update();
  }

  #add(player: Player) {
    const { id } = player;
    const playback = new Playback(id);
    const peer = new Peer({
      isOfferer: (this.#me ?? 0) < id,
      ice: () => this.#ice ?? {},
      send: (negotiation) => this.#page.send({ do: "negotiate", to: id, negotiation }),
      receive: (receiver) => playback.receive(receiver),
    });
    this.#others.set(id, { player, peer, playback, sending: [] });
  }

  #hangUp(id: number) {
    this.#others.get(id)?.peer.close();
    this.#others.get(id)?.playback.close();
    this.#others.delete(id);
  }
}
