// Choosing the team's signal, and seeing it played on the partner's character.

import { Character } from "../art/character.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/portrait.js";
import { GESTURE_MS, GESTURES } from "../art/poses.js";
import { fill, html } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { prefer, preferences, prefers } from "./preferences.js";
import { partnerOf, sitter, teamOf } from "./view.js";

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
    if (!send({ do: "choose_signal", gesture })) return;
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
    /** @param {import("./view.js").View} view */
    update(view) {
      const other = sitter(view, partnerOf(view, seat));
      about.textContent = say("secret.about", { name: other.name });
      if (other.character === face && view.you?.signal === signal) return;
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
      signal = view.you?.signal ?? "";
      draw();
    },
    close: () => preferences.removeEventListener("change", draw),
  };
}
