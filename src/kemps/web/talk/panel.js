// Talk's place at the top of every screen but a hand, and in the menu.

import { closeDialogs, openDialog } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { field, toggle } from "../kit/fields.js";
import { listed, say } from "../kit/words.js";
import { outliveScreens } from "../table/dialogs.js";
import { isHost } from "../table/view.js";
import { talkIcon } from "./icons.js";

/** @typedef {import("./talk.js").Talk} Talk */

/** @param {string} key @param {() => unknown} onclick @param {import("../kit/dom.js").Props} [props] @param {Node} [icon] */
export const button = (key, onclick, props, icon) =>
  html("button", { class: "button small", "data-key": key, onclick, ...props }, icon, say(key));

export class Panel {
  #faces = html("div", { class: "callers" });
  #controls = html("div", { class: "stack" });
  #element = html(
    "section",
    { class: "panel talk", "aria-label": say("talk.title") },
    this.#faces,
    this.#controls,
  );
  #drawControls = region(this.#controls);
  /** @type {ReturnType<typeof region> | null} */
  #drawMenu = null;
  #talk;

  /** @param {Talk} talk */
  constructor(talk) {
    this.#talk = talk;
  }

  close() {
    this.#element.remove();
  }

  menuSection() {
    const section = html("div", { class: "stack talk-menu" });
    this.#drawMenu = region(section);
    this.draw();
    return section;
  }

  draw() {
    const talk = this.#talk;
    const { view, call, joined } = talk;
    const callers = talk.players.filter((player) => player.call);
    const shown = [
      view.talk,
      talk.mayCall,
      talk.relayed,
      isHost(view),
      call ? joined?.controlsKey(talk, call) : callers,
    ];
    this.#drawMenu?.(shown, () => this.#content(true));

    // Past the lobby it keeps out of the way until there is a call.
    const offered = talk.mayCall && (view.phase === "lobby" || callers.length > 0);
    const top = document.querySelector("main .roomy > .top");
    if (!top || !(call || offered || view.talk.call_link)) return this.#element.remove();
    if (top.nextElementSibling !== this.#element) top.after(this.#element);
    this.#drawControls(shown, () => this.#content(false));
    joined?.drawCallers(talk, this.#faces);
  }

  /** @param {boolean} inMenu */
  #content(inMenu) {
    const talk = this.#talk;
    const { view, call, joined } = talk;
    const link = view.talk.call_link;
    return [
      ...(call && joined ? joined.controls(talk, call) : talk.mayCall ? offer(talk) : []),
      inMenu && !view.talk.voice && html("p", { class: "note" }, say("error.voice_off")),
      link &&
        html(
          "a",
          { class: "call-link", href: link, target: "_blank", rel: "noopener noreferrer" },
          say("talk.link.open", { site: siteOf(link) }),
        ),
      inMenu && isHost(view) && button("talk.settings", () => openSettings(talk)),
    ];
  }
}

/** @param {string} link Its host as the browser will read it, so that nobody is misled. */
function siteOf(link) {
  try {
    return new URL(link).host;
  } catch {
    return link;
  }
}

/** @param {Talk} talk */
function offer(talk) {
  const callers = talk.players.filter((player) => player.call);
  /** @param {typeof callers} players */
  const names = (players) => listed(players.map(({ name }) => name));
  const huddlers = callers.filter(({ call }) => (call?.huddle?.count ?? 0) % 2 === 1);
  return [
    html(
      "div",
      { class: "row" },
      button("talk.join", () => talk.join({}), { class: "button small teal" }, talkIcon("microphone")),
      button("talk.listen", () => talk.join({ microphone: false })),
    ),
    html(
      "p",
      { class: "note" },
      callers.length > 0 && html("b", {}, say("talk.callers", { names: names(callers) }), " "),
      huddlers.length > 0 && html("b", {}, say("talk.huddlers", { names: names(huddlers) }), " "),
      say(talk.relayed ? "talk.address.hidden" : "talk.address.seen"),
    ),
  ];
}

/** @param {Talk} talk The host's. */
function openSettings(talk) {
  const { send } = talk.table;
  const { voice, words, call_link } = talk.view.talk;
  const link = html("input", { inputmode: "url", autocapitalize: "off", value: call_link });
  const pinned = html("p", { class: "note", role: "status" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    send({ do: "set_talk", call_link: link.value });
  }
  closeDialogs();
  const dialog = openDialog(
    say("talk.settings"),
    toggle(say("talk.settings.voice"), voice, (voice) => send({ do: "set_talk", voice })),
    toggle(say("talk.settings.words"), words, (words) => send({ do: "set_talk", words })),
    html(
      "form",
      { class: "code-form", onsubmit },
      field(say("talk.link.label"), link),
      html("button", { class: "button small" }, say("talk.link.pin")),
    ),
    pinned,
  );
  /** @param {import("../table/view.js").View} view */
  function update(view) {
    if (!isHost(view)) dialog.close();
    const site = view.talk.call_link && siteOf(view.talk.call_link);
    pinned.textContent = site ? say("talk.link.pinned", { site }) : say("talk.link.about");
  }
  outliveScreens(dialog, update);
  update(talk.view);
}
