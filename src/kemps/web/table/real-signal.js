// With real faces, a team's signal is one that people make. It stays covered until asked for,
// since the opponents are in the room.

import { icon } from "../art/icons.js";
import { fill, html, region } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { realSignalWords } from "./marks.js";
import { partnerOf, sitter } from "./view.js";

/** @param {string} signal @param {{shown: boolean}} [state] Outlasts the button, if it is given. */
export function signalCover(signal, state = { shown: false }) {
  const cover = html("button", { class: "covered", "data-key": "cover", onclick: () => turn(!state.shown) });
  /** @param {boolean} shown @returns {HTMLElement} */
  function turn(shown) {
    state.shown = shown;
    cover.setAttribute("aria-expanded", `${shown}`);
    return fill(cover, icon(shown ? "hidden" : "eye"), shown ? realSignalWords(signal) : say("real.show"));
  }
  return turn(state.shown);
}

/** @param {import("./view.js").Send} send */
export function realSignal(send) {
  const element = html("section", { class: "panel stack" });
  const draw = region(element);
  const cover = { shown: false };

  /** @param {string} key @param {() => unknown} onclick */
  const button = (key, onclick) =>
    html("button", { class: "button small", "data-key": key, onclick }, say(key));

  /** @param {import("./view.js").View} view */
  function update(view) {
    const signal = view.you?.real_signal ?? "own";
    const name = sitter(view, partnerOf(view, view.you?.seat ?? 0)).name;
    draw([signal, name], () => [
      html("h2", { class: "note" }, say("secret.title")),
      signalCover(signal, cover),
      html("p", { class: "note" }, say("real.about", { name })),
      html(
        "div",
        { class: "pair" },
        button("real.draw", () => send({ do: "draw_signal" })),
        button("real.agree", () => send({ do: "draw_signal", own: true })),
      ),
    ]);
  }

  return { element, update };
}
