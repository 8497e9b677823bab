// Choosing the team's signal, seeing it played on the partner's character, and hearing that it has changed.

import { Character } from "../art/character.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { GESTURE_MS, GESTURES } from "../art/poses.js";
import { fill, html, region } from "../kit/dom.js";
import { recall, remember } from "../kit/remembered.js";
import { say } from "../kit/words.js";
import { prefer, preferences, prefers } from "./preferences.js";
import { isSetback, partnerOf, sitter, teamOf } from "./view.js";

/**
 * @param {import("./view.js").View} first
 * @param {import("./view.js").Send} send
 */
export function signalChoice(first, send) {
  const seat = first.you?.seat ?? 0;
  const team = teamOf(first, seat);
  const stage = html("button", {
    class: "rehearsal",
    "aria-label": say("secret.again"),
    onclick: () => rehearse(),
  });
  const name = html("p", { class: "signal-name", "aria-live": "polite" });
  const about = html("p", { class: "note" });
  const gallery = html("div", { class: "gallery", role: "group", "aria-label": say("secret.choose") });
  const change = html(
    "details",
    { open: first.played === 0 },
    html("summary", {}, say("secret.change")),
    gallery,
  );
  const eye = html("button", {
    class: "icon-button",
    "aria-label": say("secret.hide"),
    onclick: () => prefer("hide_signal", !prefers("hide_signal")),
  });
  /** @type {Character} */
  let partner;
  let [signal, face] = ["", -1];
  /** The id of this player's latest choice, which stays shown until the table has answered it. */
  let chosen = 0;
  /** @type {number[]} */
  const timers = [];
  preferences.addEventListener("change", draw);

  // Twice through, ending on the pose: the page must not be in motion for ever.
  function rehearse() {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    partner.hold(null);
    if (prefers("hide_signal")) return;
    partner.play(signal);
    timers.push(
      setTimeout(() => partner.play(signal), GESTURE_MS + 500),
      setTimeout(() => partner.hold(signal), 1.5 * GESTURE_MS + 500),
    );
  }

  function draw() {
    const hidden = prefers("hide_signal");
    name.textContent = say(hidden ? "secret.hidden" : `gesture.${signal}`);
    fill(eye, icon(hidden ? "hidden" : "eye")).setAttribute("aria-pressed", `${hidden}`);
    change.hidden = hidden;
    for (const [i, option] of [...gallery.children].entries())
      option.setAttribute("aria-pressed", `${GESTURES[i] === signal}`);
    rehearse();
  }

  /** @param {import("./view.js").Gesture} gesture */
  function choose(gesture) {
    chosen = send({ do: "choose_signal", gesture });
    if (!chosen) return;
    signal = gesture;
    draw();
  }

  return {
    element: html(
      "section",
      { class: "panel signal-choice" },
      html(
        "div",
        { class: "row" },
        stage,
        html("div", {}, html("h2", { class: "note" }, say("secret.title")), name, about),
        eye,
      ),
      change,
    ),
    /** @param {import("./view.js").View} view @param {import("./view.js").Message} message */
    update(view, message) {
      if (isSetback(message)) chosen = 0;
      const current = chosen > view.last_id ? signal : (view.you?.signal ?? "");
      const other = sitter(view, partnerOf(view, seat));
      about.textContent = say("secret.about", { name: other.name });
      if (other.character === face && current === signal) return;
      if (other.character !== face) {
        face = other.character;
        partner = new Character(face, team);
        fill(stage, partner.element);
        fill(
          gallery,
          /** @type {import("./view.js").Gesture[]} */ (GESTURES).map((gesture) =>
            html(
              "button",
              { onclick: () => choose(gesture) },
              portrait(face, team, gesture),
              say(`gesture.${gesture}`),
            ),
          ),
        );
      }
      signal = current;
      draw();
    },
    close: () => preferences.removeEventListener("change", draw),
  };
}

const ANY = Symbol("whichever signal the table draws");

/** @param {import("./stage.js").Table} table @param {() => void} showSignal */
export function signalNews({ code, send }, showSignal) {
  const element = html("div", { role: "status" });
  const draw = region(element);
  let known = recall(`signal.${code}`, { match: 0, signal: "" }, "sessionStorage");
  let current = known;
  /** @type {Set<unknown>} The signals that this player has asked for and not yet got. */
  const asked = new Set();

  function acknowledge() {
    known = current;
    remember(`signal.${code}`, known, "sessionStorage");
  }

  /** @param {import("./view.js").View} view */
  function update(view) {
    const { you, match } = view;
    if (!you) return;
    const signal = you.signal ?? you.real_signal ?? "";
    const ownChoice = signal !== current.signal && (asked.delete(signal) || asked.delete(ANY));
    current = { match, signal };
    const cameIn = view.reveal && !view.reveal.ids.includes(view.me?.id ?? 0);
    if ((known.match !== match && !cameIn) || ownChoice) acknowledge();
    const advice = you.signal_read && (view.real_faces ? "real.agree_again" : "secret.read");
    const key = known.signal === current.signal ? advice : "secret.changed";
    const onclick = () => {
      showSignal();
      acknowledge();
      update(view);
    };
    const { name } = sitter(view, partnerOf(view, you.seat));
    draw([key, name, current], () => key && html("button", { class: "advice", onclick }, say(key, { name })));
  }

  return {
    element,
    update,
    close: acknowledge,
    /** @type {import("./view.js").Send} For the signal's own panel: a player's own choice is no news. */
    send(command) {
      const id = send(command);
      const signal = command.do === "choose_signal" ? command.gesture : "own" in command ? "own" : ANY;
      if (id && signal !== current.signal) asked.add(signal);
      return id;
    },
  };
}
