// One other player's sound and picture, and whether they are really arriving.

/** A wink lasts less than this, so a longer gap between frames is marked. */
const FROZEN_MS = 600;
const SILENT_MS = 300;
/** The system may pause it again at once, as during a phone call. */
const RESTART_MS = 1000;

let engine: AudioContext | undefined;

export function soundEngine() {
  engine ??= new AudioContext();
  if (engine.state !== "running") engine.resume().catch(() => {});
  return engine;
}

export function picture() {
  const video = document.createElement("video");
  video.setAttribute("playsinline", "");
  return Object.assign(video, { autoplay: true, muted: true, ariaHidden: "true" });
}

/** The system may pause a picture, as it may a voice. */
export function keepShowing(video: HTMLVideoElement) {
  if (video.isConnected && video.paused && video.srcObject) video.play().catch(() => {});
}

export class Playback {
  video = picture();
  #audio = document.createElement("audio");
  #receivers: Partial<Record<string, RTCRtpReceiver>> = {};
  #quieter: { source: MediaStreamAudioSourceNode; gain: GainNode } | null = null;
  #sound = { stamp: 0, at: 0 };
  #frames = { count: 0, at: 0, checkedAt: 0 };
  #triedAt = 0;
  /** Whether the browser wants a tap before it plays sound. */
  blocked = false;

  constructor(id: number) {
    this.#audio.dataset.person = `${id}`;
    document.body.append(this.#audio);
  }

  receive(receiver: RTCRtpReceiver) {
    const { track } = receiver;
    this.#receivers[track.kind] = receiver;
    if (track.kind === "video") this.video.srcObject = new MediaStream([track]);
    else {
      this.#stopQuieter();
      this.#audio.srcObject = new MediaStream([track]);
      this.play();
    }
  }

  play() {
    if (!this.#audio.srcObject) return;
    this.#triedAt = performance.now();
    if (this.#quieter) soundEngine();
    this.#audio.play().then(
      () => {
        this.blocked = false;
      },
      (error) => {
        this.blocked = error.name === "NotAllowedError";
      },
    );
  }

  /** Called on every tick. The system pauses sound for a phone call, or when headphones come off. */
  keepPlaying() {
    keepShowing(this.video);
    const stopped = this.#audio.paused || (this.#quieter && engine?.state !== "running");
    if (stopped && performance.now() - this.#triedAt > RESTART_MS) this.play();
  }

  /** @param volume From 0 to 1. iOS ignores an element's own, so Web Audio turns it down. */
  setVolume(volume: number) {
    const stream = this.#audio.srcObject;
    const turnedDown = volume < 1;
    if (this.#audio.muted !== turnedDown) {
      this.#audio.muted = turnedDown;
      // A browser that let it play muted may pause it now.
      this.play();
    }
    if (volume === 0 || volume === 1 || !(stream instanceof MediaStream)) return this.#stopQuieter();
    if (!this.#quieter) {
      const [source, gain] = [soundEngine().createMediaStreamSource(stream), soundEngine().createGain()];
      source.connect(gain).connect(soundEngine().destination);
      this.#quieter = { source, gain };
    }
    this.#quieter.gain.gain.value = volume;
  }

  /** How loud they are now, from 0 to 1. */
  get level() {
    const [source] = this.#receivers.audio?.getSynchronizationSources() ?? [];
    const now = performance.now();
    if (source && source.rtpTimestamp !== this.#sound.stamp)
      this.#sound = { stamp: source.rtpTimestamp, at: now };
    return now - this.#sound.at < SILENT_MS ? (source?.audioLevel ?? 0) : 0;
  }

  get frozen() {
    return this.#frames.checkedAt - this.#frames.at > FROZEN_MS || this.#frames.at === 0;
  }

  /** Counts frames, for `frozen`. */
  async checkPicture() {
    let count = 0;
    const stats = await this.#receivers.video?.getStats().catch(() => null);
    for (const stat of stats?.values() ?? [])
      if (stat.type === "inbound-rtp") count = stat.framesDecoded ?? 0;
    const checkedAt = performance.now();
    this.#frames = {
      count,
      checkedAt,
      at: count && count !== this.#frames.count ? checkedAt : this.#frames.at,
    };
  }

  close() {
    this.#stopQuieter();
    this.#audio.srcObject = this.video.srcObject = null;
    this.#audio.remove();
  }

  #stopQuieter() {
    this.#quieter?.source.disconnect();
    this.#quieter?.gain.disconnect();
    this.#quieter = null;
  }
}
