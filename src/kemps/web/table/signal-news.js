// Says beside Ready that the team's signal has changed, or should: its panel may be out of sight.

import { html, region } from "../kit/dom.js";
import { recall, remember } from "../kit/remembered.js";
import { say } from "../kit/words.js";
import { partnerOf, sitter } from "./view.js";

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
    if (known.match !== match || ownChoice) acknowledge();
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
