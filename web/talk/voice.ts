// Joining and leaving the call, and what screens show of it. The call's own code loads on demand.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { arrival } from "../kit/arrival.ts";
import { recall, remember, tabShelf } from "../kit/storage.ts";
import { toast } from "../kit/toast.tsx";
import { listed, say, type Text, tell, text } from "../kit/words.ts";
import { isKind } from "../net/refusals.ts";
import type { FromClient, FromServer } from "../protocol/talk.d.ts";
import type { Call, CallState, Choices } from "./call/call.ts";
import { facesOf } from "./faces.ts";
import { Huddle, isOn, isPrivate } from "./huddle.ts";
import { type Kept, mayResume } from "./resume.ts";
import type { Situation } from "./situation.ts";

type Page = {
  situation: ReadonlySignal<Situation>;
  send: (command: FromClient) => boolean;
  /** A call has begun or ended. */
  changed: () => void;
};

/** The names of those to whom there is no route. */
export const unreachable = ({ others }: CallState) =>
  others.filter(({ route }) => route === "unreachable").map(({ player }) => player.name);

/** Why this page can make no call, if so. */
export const obstacle = () =>
  isSecureContext ? !globalThis.RTCPeerConnection && say("talk.no_webrtc") : say("talk.needs_https");

export class Voice {
  /** Screens call its methods, and read `state` for what to show. */
  call: Call | null = null;
  readonly state = signal<CallState | null>(null);
  /** What was asked for, if the call's code did not load. */
  readonly failed = signal<Partial<Choices> | null>(null);
  readonly isOn = computed(() => this.state.value !== null);
  readonly huddles = computed(() => isOn(this.state.value?.choices.huddle));
  /** How loud the microphone is, from 0 to 1. It is apart from `state`, since it changes all the time. */
  readonly level = signal(0);
  readonly showsFaces = computed(() => this.isOn.value && this.#page.situation.value.showsFaces);
  readonly faces = computed(() => this.state.value && facesOf(this.#page.situation.value, this.state.value));
  /** The last way of joining that was asked for, while the code loads. */
  #wish: Partial<Choices> | null = null;
  /** The partner, while it is private. */
  #privateWith: number | undefined;
  #storageName;
  #page: Page;

  constructor(code: string, page: Page) {
    this.#storageName = `call.${code}`;
    this.#page = page;
  }

  /** @param isTimely Asked once the code has loaded, which may take any time. */
  async join(wish: Partial<Choices>, isTimely = () => true) {
    const { situation, send, changed } = this.#page;
    this.#wish = wish;
    const code = await import("./call/call.ts").catch(() => null);
    if (wish !== this.#wish || this.call || !situation.value.mayCall || !isTimely()) return;
    this.failed.value = code ? null : wish;
    if (!code) return toast(say("talk.not_loaded"));
    this.call = new code.Call(wish, new Huddle(wish.huddle ?? null), {
      situation: () => situation.value,
      send,
      show: (state) => this.#show(state),
      measured: (level) => {
        this.level.value = level;
      },
      notify: (key) => toast(tell({ key })),
      lapsed: () => this.leave(text("talk.ended")),
    });
    changed();
  }

  /** Reloads, since a browser remembers a module's failure, and the server may have a newer release. */
  tryAgain() {
    this.#keep(this.failed.value ?? {});
    location.reload();
  }

  /** Goes back to the call that a reload has just cut off, if there was one. */
  resume() {
    const kept = recall<Kept | null>(this.#storageName, null, tabShelf);
    remember(this.#storageName, null, tabShelf);
    if (!kept) return;
    const reloaded = arrival()?.type === "reload";
    const isTimely = () => mayResume(kept, { now: Date.now(), reloaded, hidden: document.hidden });
    if (isTimely()) this.join(kept.choices, isTimely);
  }

  /** @param why Shown to a player who did not choose to leave. */
  leave(why?: Text) {
    const { call } = this;
    [this.call, this.#wish, this.#privateWith] = [null, null, undefined];
    if (!call) return;
    call.end();
    this.state.value = null;
    if (why) toast(tell(why));
    this.#page.changed();
  }

  /** @param persisted Whether the browser keeps the page for Back, which a reload never does. */
  unload(persisted: boolean) {
    // Written only now, so that a copy of this tab finds nothing.
    if (this.call && !persisted) this.#keep(this.call.choices);
    this.leave();
  }

  hear(message: FromServer) {
    if (!this.call) return;
    if ("why" in message && isKind(message.why, "no_voice")) this.leave(message.why);
    // A late hello of this page's own can replace it. If another tab has, the game's socket says so.
    else if (message.is === "goodbye" && !message.retry && !isKind(message.why, "elsewhere"))
      this.leave(text("talk.ended"));
    else this.call.hear(message);
  }

  update() {
    const { mayCall, view } = this.#page.situation.value;
    if (mayCall) this.call?.update();
    else this.leave(view.talk.voice ? text("error.voice_for_players") : text("error.voice_off"));
  }

  #keep(choices: Partial<Choices>) {
    remember(this.#storageName, { choices, leftAt: Date.now() } satisfies Kept, tabShelf);
  }

  #show(state: CallState) {
    const [lost, before] = [unreachable(state), this.state.value && unreachable(this.state.value)];
    if (lost.some((name) => !before?.includes(name))) toast(say("talk.unreachable", { names: listed(lost) }));
    if (JSON.stringify(state) !== JSON.stringify(this.state.value)) this.state.value = state;
    const { partner, inHand } = this.#page.situation.value;
    const privateWith = isPrivate(state.audience) ? partner?.id : undefined;
    if (privateWith === this.#privateWith) return;
    this.#privateWith = privateWith;
    this.call?.chime(privateWith === undefined ? "open" : "private");
    if (inHand) toast(say("talk.huddle.ended"));
  }
}
