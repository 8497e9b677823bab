// Keeps this player's microphone and camera as they asked, in whatever order the browser answers.

export type Kind = "audio" | "video";
export type Tracks = Record<Kind, MediaStreamTrack | null>;
export type DeviceIds = Partial<Record<Kind, string | undefined>>;
type Problem = "refused" | "missing" | "busy" | "lost";

export const KINDS = ["audio", "video"] as const;
const CONSTRAINTS = {
  audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true },
  // Above 15 frames a second with some to spare, or a wink can fall between two.
  video: { facingMode: "user", width: 320, height: 240, frameRate: 24 },
};

const PROBLEMS: Record<string, Problem> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
};

export class Devices {
  /** What the player has asked for. A device that fails is no longer wanted: only a tap tries again. */
  wanted = { audio: false, video: false };
  /** A pick that fails is forgotten, so that the next tap gets the browser's own choice. */
  picked: DeviceIds = {};
  tracks: Tracks = { audio: null, video: null };
  #asking = false;
  #browser;

  constructor(browser: {
    capture: (constraints: MediaStreamConstraints) => Promise<MediaStream>;
    /** Not called for `want` itself. */
    changed: () => void;
    failed: (kind: Kind, problem: Problem) => void;
  }) {
    this.#browser = browser;
  }

  get running(): DeviceIds {
    const { audio, video } = this.tracks;
    return { audio: audio?.getSettings().deviceId, video: video?.getSettings().deviceId };
  }

  /** The old one stops first: a phone runs one of a kind at a time. It starts no kind that is off. */
  pick(kind: Kind, id: string) {
    this.picked = { ...this.picked, [kind]: id };
    this.#release(kind);
    this.#startMissing();
  }

  /** A device that is no longer wanted stops at once. */
  want(change: Partial<Record<Kind, boolean>>) {
    Object.assign(this.wanted, change);
    for (const kind of KINDS) if (!this.wanted[kind]) this.#release(kind);
    this.#startMissing();
  }

  /** One request at a time, and one new device in each, so that a failure names its device. */
  async #startMissing() {
    const kind = KINDS.find((kind) => this.wanted[kind] && !this.tracks[kind]);
    if (!kind || this.#asking) return;
    this.#asking = true;
    const asked = this.picked;
    const isStale = (kind: Kind) => asked[kind] !== this.picked[kind];
    try {
      for (const track of (await this.#browser.capture(this.#request(kind))).getTracks())
        if (isStale(track.kind as Kind)) track.stop();
        else this.#take(track);
      if (!isStale(kind) && this.tracks[kind]?.readyState !== "live") this.#fail(kind, "busy");
    } catch (error) {
      const { name } = error as Error;
      // A picked device has gone, or has a new id since a reload. The browser then chooses.
      if (name === "OverconstrainedError" && (asked.audio || asked.video)) this.picked = {};
      else if (!isStale(kind)) this.#fail(kind, PROBLEMS[name] ?? "busy");
    }
    this.#asking = false;
    // WebKit can end a track because of a request, even one that fails. It is still wanted.
    for (const kind of KINDS) if (this.tracks[kind]?.readyState === "ended") this.#release(kind);
    this.#startMissing();
    this.#browser.changed();
  }

  /** A running device is asked for again, by its id, or WebKit may silence or end it. */
  #request(added: Kind) {
    const request: MediaStreamConstraints = {};
    for (const kind of KINDS) {
      if (kind !== added && !this.tracks[kind]) continue;
      const exact = this.picked[kind];
      // A browser may pass over an id that is not exact.
      const deviceId = exact ? { exact } : this.running[kind];
      request[kind] = { ...CONSTRAINTS[kind], ...(deviceId && { deviceId }) };
    }
    return request;
  }

  #take(track: MediaStreamTrack) {
    const kind = track.kind as Kind;
    if (!this.wanted[kind]) return track.stop();
    this.#release(kind);
    this.tracks[kind] = track;
    // A phone mutes its camera while the page is hidden, and its microphone for a phone call.
    track.onmute = track.onunmute = this.#browser.changed;
    track.onended = () => {
      if (this.#asking || track !== this.tracks[kind]) return;
      this.#fail(kind, "lost");
      this.#browser.changed();
    };
  }

  #fail(kind: Kind, problem: Problem) {
    if (this.wanted[kind]) this.#browser.failed(kind, problem);
    this.wanted[kind] = false;
    this.picked = { ...this.picked, [kind]: undefined };
    this.#release(kind);
  }

  #release(kind: Kind) {
    this.tracks[kind]?.stop();
    this.tracks[kind] = null;
  }
}
