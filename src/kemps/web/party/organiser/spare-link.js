// A link to keep elsewhere, which gets the party back if the organiser's device is lost.

import { fill, html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { seatLink } from "../../table/move-device.js";
import { button, note, openSheet } from "../parts.js";

/** @param {import("../view.js").Party} party */
export function offerSpareLink({ code, view, send }) {
  const body = html("div", { class: "stack" });

  /** @param {HTMLElement} lead */
  const ask = (lead) =>
    fill(
      body,
      lead,
      view.has_spare && note("party.spare.replaces"),
      button("gold", say("party.spare.make"), make),
    );

  function make() {
    const link = seatLink(
      `p/${code}`,
      say("party.spare.keep"),
      (token, answered) => send({ do: "keep_spare", token }, answered),
      () => ask(html("p", { role: "alert" }, say("menu.move.failed"))),
    );
    fill(body, link);
  }

  openSheet(say("party.spare"), ask(html("p", {}, say("party.spare.about"))));
}
