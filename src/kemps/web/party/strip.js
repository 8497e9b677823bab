// The line above a party's table: the round, its clock, and the way to the rest of the party.

import { html, region, write } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { roundClock } from "./clock.js";
import { button } from "./parts.js";
import { heading, unapproved } from "./view.js";

/** @param {import("./view.js").Party} party @param {{openControls: () => void, leave: () => void}} ways */
export function strip(party, { openControls, leave }) {
  const [title, end] = [html("b"), html("span", { class: "row" })];
  const drawEnd = region(end);
  const props = { class: "party-strip", "aria-label": say("party.title") };
  return {
    element: html("aside", props, title, roundClock(), end),
    /** @param {boolean} playing */
    update(playing) {
      const { view } = party;
      const organiser = view.role === "organiser";
      const count = unapproved(view).length;
      write(title, heading(view));
      drawEnd([playing, organiser, count], () => {
        if (!playing) return button("", say("party.back"), leave);
        const label = count ? say("party.controls.names", { count }) : say("party.controls");
        return organiser && button(count ? "violet" : "", label, openControls, { "data-key": "controls" });
      });
    },
  };
}
