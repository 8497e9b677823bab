// The characters around the table.

import { Character } from "../../art/character.js";
import { icon } from "../../art/icons.js";
import { GESTURE_MS } from "../../art/poses.js";
import { badge } from "../../art/teams.js";
import { html, region } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { absence, connectionBars, dealerChip, nameTile } from "../marks.js";
import { prefers } from "../preferences.js";
import { sitter, teamOf } from "../view.js";
import { LARGE_SEAT } from "./boxes.js";
import { boxOf } from "./flights.js";
import { place } from "./layout.js";

export class SeatAtTable {
  /** @type {Character | null} */
  #character = null;
  #figure = html("span", { class: "figure" });
  #signs = html("span", { class: "signs" });
  #drawFigure = region(this.#figure);
  #drawSigns = region(this.#signs);
  #seat;

  /**
   * @param {number} seat
   * @param {"you" | "partner" | "opponent" | "player"} role
   * @param {HTMLElement} element
   */
  constructor(seat, role, element) {
    this.#seat = seat;
    this.role = role;
    this.element = element;
    element.classList.add("seat", role);
    element.dataset.seat = `${seat}`;
    element.append(this.#figure, this.#signs);
  }

  /**
   * Where a card lands on this player's desk, clear of the face and of the hand that gestures.
   * @returns {import("./layout.js").Box}
   */
  get desk() {
    const { x, y, w } = boxOf(this.#figure);
    const card = Math.max(w * 0.3, 26);
    return { x: x + w * 0.04, y: y + w * 0.72, w: card, h: (card * 4) / 3 };
  }

  /** @param {import("./layout.js").Box} at */
  place(at) {
    place(this.element, at);
    this.element.dataset.size = at.w > LARGE_SEAT ? "large" : at.w < 100 ? "small" : "medium";
  }

  /** @param {string} gesture */
  play(gesture) {
    this.#character?.play(gesture);
    if (!prefers("captions") || this.role === "you") return;
    const caption = html("span", { class: "caption", "aria-hidden": true }, say(`gesture.${gesture}`));
    this.element.append(caption);
    setTimeout(() => caption.remove(), GESTURE_MS);
  }

  /** @param {import("../view.js").View} view */
  update(view) {
    const player = sitter(view, this.#seat);
    const team = teamOf(view, this.#seat);
    const dealing = view.dealer === this.#seat;
    this.#drawFigure([player.character, player.name], () => {
      if (view.real_faces) return nameTile(player.name, team);
      this.#character = new Character(player.character, team);
      return this.#character.element;
    });
    this.#drawSigns([player, dealing], () => [
      dealing && dealerChip(),
      player.bot || player.stand_in
        ? html("span", { class: "machine", role: "img", "aria-label": say("seat.bot") }, icon("bot"))
        : connectionBars(player),
      absence(player) && html("span", { class: "absent" }, absence(player)),
      this.role !== "you" &&
        html(
          "span",
          { class: "plate" },
          badge(team),
          html("bdi", {}, player.name),
          this.role === "partner" && html("small", {}, say("seat.partner")),
        ),
    ]);
  }
}
