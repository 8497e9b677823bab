// What someone with no seat is told and offered.

import { html } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { isHost, isOpenSeat } from "./view.js";

/** @param {import("./view.js").View} view */
function standingLine({ me, waiting, seats, real_faces, phase }) {
  const place = waiting.indexOf(me?.name ?? "") + 1;
  if (me?.standing === "sitting_out") return say("watch.sitting_out");
  if (me?.standing !== "waiting") return say("watch.locked");
  if (place <= seats.filter(isOpenSeat).length) return say("watch.after_hand");
  if (place > 1) return say("watch.queued", { place });
  return say(
    real_faces && phase !== "lobby" && phase !== "over" ? "watch.sitting_out" : "watch.queued_first",
  );
}

/**
 * @param {import("./view.js").View} view @param {import("./stage.js").Table} table
 * @param {string} [style] Of the button.
 */
export function audienceOffer(view, table, style = "gold big") {
  if (view.you || table.board || (view.party && !view.awaiting_seat)) return null;
  if (view.awaiting_seat || (view.locked && !isHost(view)))
    return html("p", { class: "lead centred", role: "status" }, standingLine(view));
  return html(
    "button",
    { class: `button ${style}`, "data-key": "sit", onclick: table.takeSeat },
    say("watch.sit"),
  );
}

/** @param {import("./view.js").View} view What the offer depends on. */
export const offerKey = (view) =>
  !view.you && [view.locked, isHost(view), view.me?.standing, standingLine(view)];
