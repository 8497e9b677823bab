// One hand of the replay: the table, its timeline, and what there is to say about it.

import { icon } from "../art/icons.js";
import { GESTURES } from "../art/poses.js";
import { fill, html } from "../kit/dom.js";
import { say, tell } from "../kit/words.js";
import { realSignalWords, scoreMark } from "../table/marks.js";
import { faceUp } from "./face-up.js";
import { describe, tableAt } from "./story.js";
import { timeline } from "./timeline.js";

const TICK_MS = 100;

/**
 * @param {import("./story.js").HandStory} hand
 * @param {import("../kit/rules.js").Rules} rules
 */
export function handReplay(hand, rules) {
  const length = Math.ceil(((hand.moments.at(-1)?.ms ?? 0) + 500) / TICK_MS) * TICK_MS;
  const table = faceUp(hand);
  const { slider, element: lanes } = timeline(hand, length, jump);
  const caption = html("p", { class: "now" });
  const play = html("button", { class: "button gold", onclick: () => run(!timer) });
  let [now, timer] = [0, 0];

  /** @param {number} ms */
  function show(ms) {
    now = Math.min(ms, length);
    const state = tableAt(hand, now);
    const [time, what] = [
      say("replay.seconds", { ms: Math.round(now / TICK_MS) * TICK_MS }),
      describe(hand, state.latest),
    ];
    table.show(state);
    fill(caption, html("b", {}, time), " ", what);
    slider.valueAsNumber = now;
    slider.setAttribute("aria-valuetext", `${time}. ${what}`);
    if (now === length) run(false);
  }

  /** @param {boolean} playing */
  function run(playing) {
    clearInterval(timer);
    if (playing && now === length) show(0);
    timer = playing
      ? setInterval(() => (element.isConnected ? show(now + TICK_MS) : run(false)), TICK_MS)
      : 0;
    fill(play, icon(playing ? "pause" : "play")).setAttribute(
      "aria-label",
      say(playing ? "menu.pause" : "replay.play"),
    );
  }

  /** @param {number} ms */
  function jump(ms) {
    run(false);
    show(ms);
  }

  /** @param {1 | -1} direction */
  function step(direction) {
    const times = hand.moments.filter((moment) => moment.kind !== "noise").map((moment) => moment.ms);
    jump(
      direction > 0 ? (times.find((ms) => ms > now) ?? length) : (times.filter((ms) => ms < now).at(-1) ?? 0),
    );
  }

  /** @param {1 | -1} direction @param {string} name */
  const stepButton = (direction, name) =>
    html(
      "button",
      { class: `icon-button ${name}`, "aria-label": say(`replay.${name}`), onclick: () => step(direction) },
      icon("back"),
    );

  /** @param {(typeof hand.remarks)[number]} remark */
  function remarkButton({ ms, text }) {
    const onclick = () => {
      jump(ms);
      element.scrollIntoView();
    };
    return html("li", {}, html("button", { onclick }, icon("play"), tell(text)));
  }

  /** @param {number} team */
  function signalOf(team) {
    const [gesture, real] = [hand.signals[team], hand.real_signals[team]];
    if (GESTURES.includes(gesture)) return say("replay.signal", { gesture: say(`gesture.${gesture}`) });
    return real && realSignalWords(real);
  }

  const scores = hand.scores.map((score, team) =>
    html(
      "li",
      { class: "row" },
      scoreMark(rules, team, score),
      html("span", { class: "note" }, signalOf(team)),
    ),
  );

  /** @type {HTMLElement} */
  const element = html(
    "div",
    { class: "columns" },
    html(
      "section",
      { class: "panel stack" },
      html(
        "div",
        { class: "transport" },
        table.middle,
        html("div", { class: "row" }, stepButton(-1, "previous"), play, stepButton(1, "next")),
        caption,
      ),
      table.seats,
      lanes,
    ),
    html(
      "section",
      { class: "panel stack" },
      html("h2", { class: "lead" }, hand.verdict ? tell(hand.verdict) : say("replay.unfinished_hand")),
      hand.remarks.length > 0 && html("ul", { class: "remarks" }, hand.remarks.map(remarkButton)),
      html("ul", { class: "stack" }, scores),
    ),
  );
  jump(0);
  return element;
}
