// Why the table is paused, and what the host can do about it.

import { confirmFirst, openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { listed, say } from "../kit/words.js";
import { audienceOffer, offerKey } from "./audience.js";
import { invitation } from "./invitation.js";
import { isHost } from "./view.js";

/** @param {import("./view.js").View} view @param {import("./stage.js").Table} table */
export function pausePanel(view, table) {
  const { code, send } = table;
  const away = /** @type {import("./view.js").Seat[]} */ (view.seats.filter((player) => player?.away));
  const dropped = view.paused === "dropped";
  const why = dropped && away.length === 0 ? "vacant" : view.paused;
  const pauser = view.party ? "organiser" : isHost(view) ? "you" : "host";
  /** @param {string} words @param {() => unknown} onclick */
  const button = (words, onclick) =>
    html("button", { class: "button gold", "data-key": "main", onclick }, words);

  /** @param {import("./view.js").Seat} player They join the queue, so they can come back. */
  function giveAway({ name, id }) {
    const words = say("paused.give_away", { name });
    const ask = () => confirmFirst(words, say("paused.free_seat"), () => send({ do: "unseat", person: id }));
    return html("button", { class: "button small", onclick: ask }, words);
  }

  const offers = [
    why === "host" && button(say("menu.resume"), () => send({ do: "pause", paused: false })),
    why === "vacant" && button(say("menu.invite"), () => openDialog(say("menu.invite"), invitation(code))),
    // One at a time: the next is offered once this seat is dealt with.
    why === "dropped" && giveAway(away[0]),
  ];
  return html(
    "div",
    { class: "panel stack paused" },
    html(
      "p",
      { class: "lead centred" },
      say(`paused.${why === "host" ? pauser : why}`, {
        names: listed(away.map(({ name }) => name)),
      }),
    ),
    isHost(view) && offers,
    view.paused !== "storage" && audienceOffer(view, table, "gold"),
  );
}

/** @param {import("./view.js").View} view What the panel depends on. */
export const pauseKey = (view) => view.paused && [view.paused, view.seats, isHost(view), offerKey(view)];
