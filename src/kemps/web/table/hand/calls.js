// The call buttons, and aiming a cut at an opponent.

import { lettering } from "../../art/lettering.js";
import { fill, html } from "../../kit/dom.js";
import { spoken } from "../../kit/rules.js";
import { say } from "../../kit/words.js";
import { sitter } from "../view.js";
import { onTouch } from "./touch.js";

const AIM_MS = 4000;
/** Longer words do not fit a double's button, which then shows "×2". */
const LONGEST_DOUBLE = 16;
/** A second tap sooner than this is a bounce of the first. */
const BOUNCE_MS = 180;

export class Calls {
  cut = html("div", { class: "calls" });
  kemps = html("div", { class: "calls" });
  /** @type {Map<number, HTMLElement>} */
  #opponents = new Map();
  /** @type {number | null} */
  #aim = null;
  #aimedAt = 0;
  #timer = 0;
  #cutButtons;
  #ribbon;
  #view;
  #send;

  /** @param {import("../view.js").View} view @param {import("../view.js").Send} send */
  constructor(view, send) {
    this.#view = view;
    this.#send = send;
    const doubles = view.rules.doubles ? [false, true] : [false];
    /** @param {string} colour @param {string} key @param {boolean} double @param {() => void} act */
    const button = (colour, key, double, act) =>
      onTouch(
        html("button", {
          class: `button ${colour} ${double ? "double" : ""}`,
          "data-hotkey": double ? `⇧${key}` : key,
        }),
        act,
      );
    this.#cutButtons = doubles.map((double) => button("red", "C", double, () => this.callCut(double)));
    fill(this.cut, [...this.#cutButtons].reverse());
    fill(
      this.kemps,
      doubles.map((double) =>
        fill(
          button("gold", "K", double, () => this.callKemps(double)),
          this.#words("kemps", double),
        ),
      ),
    );
    this.#ribbon = html(
      "span",
      { class: "ribbon", "aria-hidden": true },
      lettering(spoken(view.rules, "cut")),
    );
  }

  /** With one team to cut, and either partner good enough, there is nothing to aim at. */
  get #oneTap() {
    const { rules, seats } = this.#view;
    return seats.length === 4 && rules.cut === "team" && rules.cut_call !== rules.kemps_call;
  }

  /** @param {number} seat @returns {HTMLElement} What the opponent sits in. */
  opponent(seat) {
    const cover = onTouch(html("button", { class: "cover" }), () => this.#point(seat));
    this.#opponents.set(seat, cover);
    return html("div", {}, !this.#oneTap && cover);
  }

  aimAtNext() {
    const seats = [...this.#opponents.keys()];
    if (!this.#oneTap) this.#aimAt(seats[(seats.indexOf(this.#aim ?? -1) + 1) % seats.length]);
  }

  callKemps(double = false) {
    this.#call({ do: "kemps", double });
  }

  callCut(double = false) {
    const at = this.#oneTap ? [...this.#opponents.keys()][0] : this.#aim;
    if (at !== null) this.#call({ do: "cut", at, double });
    else
      for (const element of this.#opponents.values())
        element.parentElement?.animate({ filter: ["brightness(1.5)", "none"] }, 500);
  }

  /** @param {import("../view.js").View} view */
  update(view) {
    this.#view = view;
    // In the moment after a call the buttons still work, so that the reveal can say who was late.
    const live = view.phase === "playing" || view.phase === "called";
    for (const button of [...this.cut.children, ...this.kemps.children])
      button.toggleAttribute("disabled", !live);
    this.#draw();
  }

  /** @param {({do: "kemps"} | {do: "cut", at: number}) & {double: boolean}} call */
  #call(call) {
    const { phase, hand, rules } = this.#view;
    if (phase !== "countdown" && (rules.doubles || !call.double)) this.#send({ ...call, hand });
  }

  /** @param {number} seat */
  #point(seat) {
    if (seat !== this.#aim) this.#aimAt(seat);
    else if (performance.now() - this.#aimedAt > BOUNCE_MS) this.callCut();
  }

  /** @param {number | null} seat */
  #aimAt(seat) {
    [this.#aim, this.#aimedAt] = [seat, performance.now()];
    clearTimeout(this.#timer);
    if (seat !== null) this.#timer = setTimeout(() => this.#aimAt(null), AIM_MS);
    this.#draw();
  }

  /** @param {"kemps" | "cut"} call @param {boolean} double */
  #words(call, double) {
    const words = spoken(this.#view.rules, call, double);
    if (!double) return lettering(words);
    if (words.length <= LONGEST_DOUBLE) return words;
    return html(
      "span",
      { class: "twice" },
      html("span", { "aria-hidden": true }, "×2"),
      html("span", { class: "unseen" }, words),
    );
  }

  #draw() {
    const aim = this.#aim;
    this.#ribbon.remove();
    for (const [seat, element] of this.#oneTap ? [] : this.#opponents) {
      element.setAttribute("aria-label", say("hand.point_at", { name: sitter(this.#view, seat).name }));
      element.setAttribute("aria-pressed", `${seat === aim}`);
      if (seat === aim) element.parentElement?.append(this.#ribbon);
    }
    const idle = !this.#oneTap && aim === null;
    this.cut.classList.toggle("idle", idle);
    for (const [i, button] of this.#cutButtons.entries()) {
      const target = aim === null ? say("hand.aim") : html("bdi", {}, sitter(this.#view, aim).name);
      fill(button, this.#words("cut", i === 1), i === 0 && !this.#oneTap && html("small", {}, target));
    }
  }
}
