// What stops a hand: a call, an empty stock or a pause.

import { lettering } from "../../art/lettering.js";
import { html } from "../../kit/dom.js";
import { spoken } from "../../kit/rules.js";
import { say } from "../../kit/words.js";
import { pausePanel } from "../pause.js";
import { sitter } from "../view.js";

/** @param {import("../view.js").View} view @param {import("../stage.js").Table} table */
export function interruption(view, table) {
  const { called, paused, phase } = view;
  if (called) {
    const { name } = sitter(view, called.seat);
    const at = called.do === "cut" ? sitter(view, called.at).name : null;
    return html(
      "div",
      { class: `shout ${called.do}` },
      html("span", { class: "caller" }, at === null ? name : say("hand.points_at", { name, at })),
      lettering(spoken(view.rules, called.do, called.double)),
    );
  }
  if (phase === "called") return html("div", { class: "shout plain" }, say("hand.stock_out"));
  return paused && pausePanel(view, table);
}
