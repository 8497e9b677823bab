// While a puzzle is on its way, and when it does not come.

import { stillCard } from "../../art/cards.js";
import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";

export const waitingScreen = () => ({
  element: html(
    "div",
    { class: "daily-waiting" },
    html("div", { class: "daily-dealing" }, Array(4).fill(null).map(stillCard)),
    html("p", { role: "status" }, say("daily.loading")),
  ),
});

/** @param {string} problem @param {string} remedy @param {() => void} onclick */
export const failedScreen = (problem, remedy, onclick) => ({
  element: html(
    "div",
    { class: "panel daily-waiting" },
    html("p", { role: "alert" }, problem),
    html("button", { class: "button gold", "data-start": true, onclick }, remedy),
  ),
});
