// A link to keep elsewhere, which gets the party back if the organiser's device is lost.

import { fill, html } from "../../kit/dom.js";
import { toast } from "../../kit/toast.js";
import { say } from "../../kit/words.js";
import { linkPanel } from "../../table/invitation.js";
import { newToken } from "../../table/tab.js";
import { button, note, openSheet } from "../parts.js";

/** @param {import("../view.js").Party} party */
export function offerSpareLink({ code, view, send }) {
  function make() {
    const token = newToken();
    if (!send({ do: "keep_spare", token })) return toast(say("party.down"));
    fill(body, linkPanel(`p/${code}`, [html("p", {}, say("party.spare.keep"))], `#seat=${token}`));
  }
  const body = html(
    "div",
    { class: "stack" },
    html("p", {}, say("party.spare.about")),
    view.has_spare && note("party.spare.replaces"),
    button("gold", say("party.spare.make"), make),
  );
  openSheet(say("party.spare"), body);
}
