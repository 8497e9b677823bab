// This player's microphone and camera.

import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { picture, soundEngine } from "./playback.js";

const MICROPHONE = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
// Above 15 frames a second with some to spare, or a wink can fall between two.
const CAMERA = { facingMode: "user", width: 320, height: 240, frameRate: 24 };

/** @type {Record<string, string>} */
const PROBLEMS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

export class Devices {
  /** @type {import("./peer.js").Tracks} */
  tracks = { audio: null, video: null };
  /** What the camera sees. */
  video = picture();
  /** @type {AnalyserNode | null} */
  #meter = null;
  /** @type {MediaStreamAudioSourceNode | null} */
  #source = null;
  #samples = new Float32Array(1024);
  #requests = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** From 0 to 1. */
  get level() {
    if (!this.tracks.audio) return 0;
    this.#meter?.getFloatTimeDomainData(this.#samples);
    return Math.hypot(...this.#samples) / Math.sqrt(this.#samples.length);
  }

  /** @param {"audio" | "video"} kind Turns it on, or says why not. */
  async start(kind) {
    const request = ++this.#requests;
    // Both are asked for together, since on iOS a second request may silence the first.
    const [audio, video] = [kind === "audio" || this.tracks.audio, kind === "video" || this.tracks.video];
    try {
      const wanted = { audio: audio ? MICROPHONE : false, video: video ? CAMERA : false };
      const stream = await navigator.mediaDevices.getUserMedia(wanted);
      if (request === this.#requests) this.#use(stream);
      else for (const track of stream.getTracks()) track.stop();
    } catch (error) {
      const problem = PROBLEMS[/** @type {Error} */ (error).name] ?? "busy";
      if (request === this.#requests) toast(say(`talk.${kind}.${problem}`));
    }
  }

  /** @param {...("audio" | "video")} kinds A request that is still waiting for permission is dropped. */
  stop(...kinds) {
    this.#requests++;
    for (const kind of kinds) {
      this.tracks[kind]?.stop();
      this.tracks[kind] = null;
    }
  }

  close() {
    this.stop("audio", "video");
    this.#source?.disconnect();
    this.video.srcObject = null;
  }

  /** @param {MediaStream} stream */
  #use(stream) {
    this.close();
    for (const track of stream.getTracks()) {
      const kind = /** @type {"audio" | "video"} */ (track.kind);
      this.tracks[kind] = track;
      // A phone mutes its camera while the page is hidden.
      track.onmute = track.onunmute = this.#changed;
      track.onended = () => {
        this.stop(kind);
        toast(say(`talk.${kind}.lost`));
        this.#changed();
      };
    }
    if (this.tracks.video) this.video.srcObject = new MediaStream([this.tracks.video]);
    if (this.tracks.audio) {
      this.#meter = new AnalyserNode(soundEngine(), { fftSize: this.#samples.length });
      this.#source = soundEngine().createMediaStreamSource(stream);
      this.#source.connect(this.#meter);
    }
  }
}
