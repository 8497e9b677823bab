// Talk at a table. It lives outside the stage, so a call outlasts every screen.

import { recall, remember } from "../kit/remembered.js";
import { ask, loadStyle, notLoaded } from "../kit/site.js";
import { toast } from "../kit/toast.js";
import { say, tell } from "../kit/words.js";
import { tabToken } from "../table/tab.js";
import { hasCompany, inHand } from "../table/view.js";
import { Chat } from "./chat.js";
import { Panel } from "./panel.js";
import { TalkSocket } from "./socket.js";

/** @typedef {import("./socket.js").Player} Player */
/** @typedef {import("../table/view.js").View} View */

const ABOUT_WORDS = /^error\.(words_|lines?_|note_)/;
const ABOUT_VOICE = /^error\.(call_full|voice_)/;

/** It sends a "draw" event whenever anything may have changed. */
export class Talk extends EventTarget {
  /** @type {Player[]} */
  players = [];
  /** @type {import("./socket.js").Players["cameras"]} */
  cameras = "characters";
  /** @type {import("./call.js").Call | null} */
  call = null;
  /** @type {typeof import("./joined.js") | null} What only a caller needs. */
  joined = null;
  /** Whether the operator relays every call, so that players' addresses stay hidden. */
  relayed = false;
  /** False while this tab shows a form or a notice in the table's place. */
  #inside = true;
  #cutOff = false;
  #dealt = false;
  #joining = false;
  #open = new AbortController();
  #screens = new MutationObserver(() => this.draw());
  #room = "false false";

  /** @param {import("../table/stage.js").Table} table @param {View} view */
  constructor(table, view) {
    super();
    this.table = table;
    this.view = view;
    this.memory = `call.${table.code}`;
    this.socket = new TalkSocket(table.code, {
      hello: () => ({ token: table.token ?? tabToken(table.code), call: this.call?.redial() ?? null }),
      hear: (message) => this.#hear(message),
      down: () => this.#update(),
    });
    this.chat = new Chat(this);
    this.panel = new Panel(this);
    ask("features").then(({ relayed }) => {
      this.relayed = relayed === true;
      this.draw();
    });
    const stage = /** @type {Element} */ (document.querySelector("main"));
    this.#screens.observe(stage, { childList: true });
    addEventListener("online", () => this.#connect(true), { signal: this.#open.signal });
    // The tab remembers the call, so a reload joins it again.
    addEventListener("pagehide", () => this.#hangUp(), { signal: this.#open.signal });
    const before = recall(this.memory, null, "sessionStorage");
    if (before && this.mayCall) this.join(before);
  }

  get me() {
    return this.players.find(({ id }) => id === this.view.me?.id);
  }

  get partner() {
    return this.players.find(({ id }) => id === this.me?.partner);
  }

  /** By whichever socket has said so first. */
  get inHand() {
    return this.#dealt || inHand(this.view);
  }

  get informed() {
    return this.socket.live && !this.#cutOff;
  }

  get mayCall() {
    const { talk, you, awaiting_seat, me } = this.view;
    return this.#inside && talk.voice && (you !== null || awaiting_seat || me?.standing === "sitting_out");
  }

  get mayShowFace() {
    return this.view.you !== null && (this.cameras === "all" || this.cameras === "seated");
  }

  get showsFaces() {
    return this.call !== null && this.me !== undefined && this.getsPictures(this.me);
  }

  /** @param {Player} player */
  getsPictures(player) {
    return this.cameras === "all" || (this.cameras === "seated" && player.seat !== null);
  }

  /** @param {View | null} view Null when this tab has been turned away from the table. */
  follow(view) {
    const [before, fresh] = [this.view, view !== this.view];
    this.#inside = view !== null;
    this.view = view ?? before;
    if (this.call && !this.mayCall) {
      if (view) toast(say(view.talk.voice ? "error.voice_for_players" : "error.voice_off"));
      this.leave();
    }
    // The game's socket notices a change of network sooner than this one.
    this.#connect(fresh && view?.rejoined);
    this.#update();
  }

  /** @param {boolean} cutOff Whether the game's socket is down. */
  down(cutOff) {
    this.#cutOff = cutOff;
    this.#update();
  }

  /** @param {Partial<import("./call.js").Choices>} choices */
  async join(choices) {
    if (!isSecureContext) return toast(say("talk.needs_https"));
    if (!globalThis.RTCPeerConnection || !navigator.mediaDevices) return toast(say("talk.no_webrtc"));
    if (this.call || this.#joining) return;
    this.#joining = true;
    try {
      [this.joined] = await Promise.all([
        import("./joined.js").catch(notLoaded),
        loadStyle("talk/joined.css"),
      ]);
    } finally {
      this.#joining = false;
    }
    if (!this.mayCall) return;
    const usual = {
      microphone: true,
      camera: false,
      muted: false,
      sameRoom: false,
      volumes: {},
      huddle: null,
    };
    this.call = new this.joined.Call(this, { ...usual, ...choices });
    this.#connect();
    this.call.start();
    this.#update();
  }

  leave() {
    this.#hangUp();
    remember(this.memory, null, "sessionStorage");
    this.#connect();
    this.draw();
  }

  close() {
    this.follow(null);
    this.#open.abort();
    this.#screens.disconnect();
    this.panel.close();
    this.chat.close();
  }

  draw() {
    if (this.#open.signal.aborted) return;
    // A hand makes room for Mute and for the cameras as it does for a new window.
    const room = `${this.call !== null} ${this.showsFaces}`;
    if (room !== this.#room) dispatchEvent(new Event("resize"));
    this.#room = room;
    this.panel.draw();
    this.chat.draw();
    this.joined?.drawSeats(this);
    this.dispatchEvent(new Event("draw"));
  }

  #hangUp() {
    if (this.call) this.socket.send({ do: "report", call: null });
    this.call?.close();
    this.call = null;
  }

  /** Someone who is alone costs no socket. */
  #connect(afresh = false) {
    const { view } = this;
    const wanted = this.call !== null || (hasCompany(view) && (view.talk.words || this.mayCall));
    if (!wanted) [this.players, this.#dealt] = [[], false];
    this.socket.want(this.#inside && wanted, afresh);
  }

  #update() {
    if (this.call) this.call.update();
    else this.draw();
  }

  /** @param {import("./socket.js").Message} message */
  #hear(message) {
    if (message.is === "negotiated") return this.call?.others.get(message.by)?.peer.hear(message.negotiation);
    if (message.is === "players") {
      [this.players, this.cameras, this.#dealt] = [message.players, message.cameras, message.in_hand];
      this.call?.meet(message);
    } else if (message.is === "written") {
      this.chat.hear(message);
    } else if (ABOUT_WORDS.test(message.why.key)) {
      this.chat.refused(message.why);
    } else if (this.call && ABOUT_VOICE.test(message.why.key)) {
      toast(tell(message.why));
      this.leave();
    }
    this.#update();
  }
}
