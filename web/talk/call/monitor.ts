// What a player sees of their own camera, and how loud their own microphone is.

import type { Tracks } from "./devices.ts";
import { picture, soundEngine } from "./playback.ts";

export class Monitor {
  video = picture();
  #tracks: Tracks = { audio: null, video: null };
  #sound: { source: MediaStreamAudioSourceNode; meter: AnalyserNode } | null = null;
  #samples = new Float32Array(1024);

  /** From 0 to 1. */
  get level() {
    if (!this.#sound) return 0;
    this.#sound.meter.getFloatTimeDomainData(this.#samples);
    return Math.hypot(...this.#samples) / Math.sqrt(this.#samples.length);
  }

  use({ audio, video }: Tracks) {
    if (video !== this.#tracks.video) this.video.srcObject = video && new MediaStream([video]);
    if (audio !== this.#tracks.audio) {
      this.#sound?.source.disconnect();
      this.#sound = audio && {
        source: soundEngine().createMediaStreamSource(new MediaStream([audio])),
        meter: new AnalyserNode(soundEngine(), { fftSize: this.#samples.length }),
      };
      this.#sound?.source.connect(this.#sound.meter);
    }
    this.#tracks = { audio, video };
  }
}
