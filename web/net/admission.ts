// Gets this tab into a table or a party: chooses whom it says hello as, and answers each way of being refused.

import { signal } from "@preact/signals";
import { arrival } from "../kit/arrival.ts";
import { closeSheets } from "../kit/sheet.tsx";
import { SERVERLESS } from "../kit/site.ts";
import { recall, remember } from "../kit/storage.ts";
import { toast } from "../kit/toast.tsx";
import { say, type Text, tell, text } from "../kit/words.ts";
import type { Sitter } from "../protocol/table.d.ts";
import { reloadIfOutdated } from "./ask.ts";
import { connect } from "./connect.ts";
import { type Connection, ELSEWHERE, type Hello } from "./connection.ts";
import { isKind, kindOf } from "./refusals.ts";
import { browserTokens, dropIntent, keepToken, newToken, otherTabs, tabToken } from "./tab.ts";

/** What a hello asks for. */
type Wish = Omit<Hello, "token">;

/** Where this tab stands. A form's `typed` replaces the remembered name. */
type Door =
  | { at: "waiting" | "inside" }
  | { at: "form"; typed?: string; problem?: Text }
  | { at: "link"; claim: string }
  | { at: "notice"; why: Text };

/** What it uses of the table's or the party's store. */
type Store = {
  connection: Connection | null;
  token: string;
  hear: (message: never) => void;
  down: (why: Text | null) => void;
};

/** How often someone who was removed finds out whether they have been let back. */
const ASK_AGAIN_MS = 3000;

export class Admission {
  readonly door = signal<Door>({ at: "waiting" });
  /** Who is at the table, as shown to someone who has not joined. */
  readonly seated = signal<Sitter[]>([]);
  readonly code;
  /** Called when this tab is no longer inside, or was not let in. */
  onOut = (_why: Text) => {};
  /** A new tab tries each of the browser's tokens until the table knows one. */
  #untried: string[] = [];
  /** A token that a new tab skipped, since another tab is using it. */
  #inOtherTab = "";
  /** A token with no seat that may still join, such as that of a locked table's owner who has left. */
  #mayJoin = "";
  #warned = false;
  #timer = 0;
  #folder;
  #store;
  #heldElsewhere;

  constructor(folder: "t" | "p", code: string, store: Store) {
    this.#folder = folder;
    this.code = code;
    this.#store = store;
    store.token = tabToken(code) || browserTokens(code)[0] || newToken();
    this.#heldElsewhere = otherTabs(code, () => (store.connection?.live ? store.token : null));
  }

  /** Does what the link asked for, or else comes back. */
  arrive({ claim, name }: { claim?: string; name?: string }) {
    if (claim) this.#offer(claim);
    else if (name) this.join(name);
    else this.#comeBack();
  }

  join = (name: string) => this.#ask({ name, character: recall("character", null) });

  watch = (name: string) => this.#ask({ watch: true, watch_as: name || null });

  beTheBoard = () => this.#ask({ board: true });

  playHere = () => this.#ask({}, true);

  tryAgain = () => this.#connect({});

  beSomeoneElse = () => {
    this.#store.token = newToken();
    this.door.value = { at: "form", typed: "" };
  };

  useLink(claim: string) {
    remember(`claim.${this.code}`, { claim, token: this.#store.token });
    this.#ask({ claim }, true);
  }

  close() {
    clearTimeout(this.#timer);
    this.#store.connection?.close();
  }

  /** A one-time link takes a press, since mail scanners open links too. */
  #offer(claim: string) {
    // A link that is opened again leads to the seat that it moved, whoever else plays in this browser.
    const used = recall(`claim.${this.code}`, { claim: "", token: "" });
    if (used.claim === claim) {
      this.#store.token = used.token;
      this.useLink(claim);
    } else this.door.value = { at: "link", claim };
  }

  /** Connects with this tab's token, or else with one of the browser's that no other tab is using. */
  async #comeBack() {
    if (tabToken(this.code)) return this.#connect({});
    const tokens = browserTokens(this.code);
    if (tokens.length === 0) {
      // A newcomer can type their name while the socket opens.
      if (!SERVERLESS && wasFound()) this.door.value = { at: "form" };
      return this.#connect({});
    }
    const held = await this.#heldElsewhere(true);
    this.#untried = tokens.filter((token) => !held.has(token));
    this.#inOtherTab = tokens.find((token) => held.has(token)) ?? "";
    this.#tryNextToken();
  }

  /** The token is kept first, since the table may grant a wish whose answer is then lost. */
  #ask(wish: Wish, takeOver = false) {
    const { token } = this.#store;
    // No other tab can hold a token that was never kept, and asking them takes time.
    const isNew = token !== tabToken(this.code) && !browserTokens(this.code).includes(token);
    keepToken(this.code, token);
    this.#connect(wish, takeOver || isNew);
  }

  /** @param takeOver Connect even if another tab is using the token. */
  #connect(wish: Wish, takeOver = false) {
    this.close();
    const store = this.#store;
    const connection: Connection = connect<never>(
      `${this.#folder}/${this.code}`,
      { token: store.token, ...wish },
      {
        mayConnect: async () => {
          if (takeOver || !(await this.#heldElsewhere()).has(store.token)) return true;
          if (connection === store.connection) this.#turnedAway(ELSEWHERE, wish);
          return false;
        },
        message: (message) => {
          [takeOver, wish] = [false, {}];
          store.hear(message);
          if (this.door.peek().at !== "inside") this.#enter();
        },
        goodbye: (why, seated = []) => {
          if (kindOf(why) === "stranger") this.seated.value = seated;
          this.#turnedAway(why, wish);
        },
        down: store.down,
      },
    );
    store.connection = connection;
  }

  #enter() {
    [this.door.value, this.#untried, this.#inOtherTab, this.#mayJoin] = [{ at: "inside" }, [], "", ""];
    if (keepToken(this.code, this.#store.token) || this.#warned) return;
    this.#warned = true;
    toast(say("join.unsaved"));
  }

  #tryNextToken(): void {
    const next = this.#untried.shift();
    this.#store.token = next ?? this.#inOtherTab;
    if (next) this.#connect({});
    else {
      this.#inOtherTab = "";
      this.#turnedAway(ELSEWHERE, {});
    }
  }

  /** @param wish What the hello asked for, unless it was granted. */
  #turnedAway(why: Text, wish: Wish) {
    const [kind, door] = [kindOf(why), this.door.peek()];
    this.close();
    if (isKind(why, "stranger", "moved", "locked") && (this.#untried.length || this.#inOtherTab)) {
      if (kind === "stranger") this.#mayJoin ||= this.#store.token;
      return this.#tryNextToken();
    }
    if (kind === "locked" && this.#mayJoin) {
      [this.#store.token, this.#mayJoin] = [this.#mayJoin, ""];
      return this.#connect({});
    }
    if (kind === "already_in" && wish.claim) {
      this.#store.token = newToken();
      return this.useLink(wish.claim);
    }
    const wishRefused =
      isKind(why, "bad_name", "full", "locked", "no_watchers") && Object.keys(wish).length > 0;
    if (door.at === "inside") closeSheets();
    if (wishRefused && door.at === "inside") {
      // A watcher who cannot have a seat goes on watching.
      toast(tell(why));
      return this.#connect({});
    }
    dropIntent();
    this.onOut(why);
    if (kind === "left") location.assign("../");
    else if (kind === "stranger") this.door.value = door.at === "form" ? door : { at: "form" };
    else if (wishRefused || kind === "no_watchers") this.#showProblem(why, door);
    else this.#showNotice(kind === "removed" ? text("goodbye.removed") : why, door);
  }

  #showProblem(problem: Text, door: Door) {
    const form = door.at === "form" ? door : null;
    // Or a second try would seem to do nothing.
    if (form?.problem?.key === problem.key) toast(tell(problem));
    this.door.value = { at: "form", typed: form?.typed, problem };
  }

  #showNotice(why: Text, door: Door) {
    const kind = kindOf(why);
    if (kind === "outdated") reloadIfOutdated();
    if (kind === "removed") this.#timer = setTimeout(this.tryAgain, ASK_AGAIN_MS);
    // Or Try again would seem to do nothing.
    if (kind === "locked" && door.at === "notice" && isKind(door.why, "locked")) toast(tell(why));
    this.door.value = { at: "notice", why };
  }
}

/** Whether the server knew the code, as far as the browser tells. */
const wasFound = () => (arrival()?.responseStatus ?? 200) < 400;
