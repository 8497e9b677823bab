// The days that have been played, and when the next one comes.

import { fill, html, write } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { readHistory } from "../history.js";
import { msUntilTomorrow, today } from "./today.js";

/**
 * @param {import("./attempt.js").Attempt} attempt One that is over.
 * @param {() => void} openToday
 */
export function daysPanel({ puzzle, result }, openToday) {
  const [figures, wait] = [html("div", { class: "stack" }), html("p", { class: "centred daily-next" })];
  const ready = html("button", { class: "button gold", onclick: openToday }, say("daily.next_ready"));

  function tick() {
    const minutes = Math.ceil(msUntilTomorrow() / 60_000);
    write(wait, say("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
    wait.hidden = today() !== puzzle.name;
    ready.hidden = !wait.hidden;
  }
  tick();
  const timer = setInterval(tick, 1000);

  readHistory().then(({ dailies }) => {
    const days = Object.values(dailies).filter((day) => day.over);
    const found = days.filter((day) => day.solved).map((day) => day.guesses.length);
    const counts = puzzle.hands.map((_, hand) => found.filter((hands) => hands === hand + 1).length);
    const own = result?.solved ? result.guesses.length : 0;
    fill(
      figures,
      html("div", { class: "pair" }, figure(days.length, "daily.days"), figure(found.length, "daily.found")),
      html(
        "ol",
        { class: "daily-bars" },
        counts.map((count, hand) => bar(hand + 1, count, Math.max(...counts), hand + 1 === own)),
      ),
    );
  });
  return {
    element: html("section", { class: "panel stack" }, figures, wait, ready),
    close: () => clearInterval(timer),
  };
}

/** @param {number} count @param {string} key */
const figure = (count, key) =>
  html("p", { class: "daily-figure" }, html("b", {}, count), " ", say(key, { count }));

/** @param {number} hands @param {number} count @param {number} most @param {boolean} own */
function bar(hands, count, most, own) {
  const length = html("b", { class: own ? "own" : null }, count);
  length.style.width = `${most && (100 * count) / most}%`;
  return html("li", {}, html("span", {}, say("daily.hands", { count: hands })), html("div", {}, length));
}
