// Talk's place at the top of every screen but a hand, and in the menu.

import { icon } from "../art/icons.js";
import { html, region } from "../kit/dom.js";
import { notLoaded } from "../kit/site.js";
import { listed, loadWords, say } from "../kit/words.js";
import { hasCompany, isHost } from "../table/view.js";
import { isOn } from "./socket.js";

/** @typedef {import("./talk.js").Talk} Talk */

/** @param {string} key @param {() => unknown} onclick @param {import("../kit/dom.js").Props} [props] @param {Node} [picture] */
export const button = (key, onclick, props, picture) =>
  html("button", { class: "button small", "data-key": key, onclick, ...props }, picture, say(key));

export class Panel {
  faces = html("div", { class: "talkers" });
  #controls = html("div", { class: "stack" });
  #element = html(
    "section",
    { class: "panel talk", "aria-label": say("talk.title") },
    this.faces,
    this.#controls,
  );
  #chat = html("button", {
    class: "button small open-chat",
    onclick: async () => (await this.#talk.loadChat()).open(),
  });
  #drawControls = region(this.#controls);
  #drawChat = region(this.#chat);
  /** @type {ReturnType<typeof region> | null} */
  #drawMenu = null;
  #talk;

  /** @param {Talk} talk */
  constructor(talk) {
    this.#talk = talk;
  }

  menuSection() {
    const section = html("div", { class: "stack talk-menu" });
    this.#drawMenu = region(section);
    this.draw();
    return section;
  }

  draw() {
    const talk = this.#talk;
    const { view, call, mayCall } = talk;
    const shown = [view.talk, mayCall, talk.relayed, isHost(view), call?.controls.shown ?? whoTalks(talk)];
    this.#drawMenu?.(shown, () => [
      ...this.#content(),
      !view.talk.voice && html("p", { class: "note" }, say("error.voice_off")),
      isHost(view) && button("talk.settings", () => openSettings(talk)),
    ]);

    const top = document.querySelector("main .roomy > .top");
    // Once play has begun it keeps out of the way until there is a call. A party's table has no lobby.
    const early = view.phase === "lobby" || (view.party && view.played === 0);
    const offered = mayCall && (early || talk.players.some((player) => player.call));
    if (!(call || offered || view.talk.call_link)) this.#element.remove();
    else if (top?.nextElementSibling !== this.#element) top?.after(this.#element);
    this.#drawControls(shown, () => this.#content());
    call?.draw();

    const count = talk.chat?.unread ?? 0;
    if (!talk.mayChat || !hasCompany(view)) this.#chat.remove();
    else if (this.#chat.parentNode !== top) top?.append(this.#chat);
    this.#drawChat(count, () => [
      icon("chat"),
      html("span", {}, say("chat.title")),
      count > 0 && html("b", { role: "img", "aria-label": say("chat.unread", { count }) }, count),
    ]);
  }

  #content() {
    const talk = this.#talk;
    const href = talk.view.talk.call_link;
    const link = { class: "call-link", href, target: "_blank", rel: "noopener noreferrer" };
    return [
      ...(talk.call?.controls.elements() ?? (talk.mayCall ? offer(talk) : [])),
      href && html("a", link, say("talk.link.open", { site: siteOf(href) })),
    ];
  }
}

/** @param {string} link Its host as the browser will read it, so that nobody is misled. */
export const siteOf = (link) => html("a", { href: link }).host || link;

/** @param {Talk} talk */
function whoTalks({ players }) {
  /** @param {string} key @param {typeof players} some */
  const line = (key, some) => (some.length ? say(key, { names: listed(some.map(({ name }) => name)) }) : "");
  const callers = players.filter(({ call }) => call);
  const huddlers = callers.filter(({ call }) => isOn(call?.huddle));
  return `${line("talk.huddlers", huddlers)} ${line("talk.callers", callers)}`.trim();
}

/** @param {Talk} talk Its height never changes, so that nothing moves under a thumb. */
function offer(talk) {
  const who = whoTalks(talk);
  return [
    html(
      "div",
      { class: "row" },
      button("talk.join", () => talk.join({}), { class: "button small teal" }, icon("microphone")),
      button("talk.listen", () => talk.join({ microphone: false })),
    ),
    html(
      "p",
      { class: "note" },
      html(who ? "b" : "span", {}, who || say("talk.nobody")),
      say(talk.relayed ? "talk.address.hidden" : "talk.address.seen"),
    ),
  ];
}

/** @param {Talk} talk */
async function openSettings(talk) {
  (await Promise.all([import("./settings.js").catch(notLoaded), loadWords("talk")]))[0].openSettings(talk);
}
