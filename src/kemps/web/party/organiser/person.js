// What the organiser can do about one member.

import { nameField } from "../../home/name.js";
import { confirmFirst } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { field, select, toggle } from "../../kit/fields.js";
import { say } from "../../kit/words.js";
import { outliveScreens } from "../../table/dialogs.js";
import { button, openSheet } from "../parts.js";
import { isAttending } from "../view.js";

/** @typedef {import("../view.js").Party} Party */
/** @typedef {import("../view.js").Member} Member */

/** @param {Party} party @param {Member} member */
function partnerField({ view, send }, { id, partner }) {
  /** @type {[string, string][]} */
  const others = view.members
    .filter((other) => isAttending(other) && other.id !== id)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((other) => [`${other.id}`, other.name]);
  return field(
    say("party.partner"),
    select([[`${id}`, say("party.partner.none")], ...others], `${partner ?? id}`, (chosen) =>
      send({ do: "pair", member: id, partner: Number(chosen) }),
    ),
  );
}

/** @param {Party} party @param {Member} member */
export function openPerson(party, member) {
  const { view, send } = party;
  const { id, name } = member;
  const attends = isAttending(member);
  const typed = nameField(name, say("party.column.name"));

  /** @param {SubmitEvent} event */
  function rename(event) {
    event.preventDefault();
    const name = typed.check();
    if (name && send({ do: "rename", member: id, name })) dialog.close();
  }

  /** @param {string} key @param {import("../view.js").Command} command */
  const grave = (key, command) =>
    button("small", say(key), () => {
      dialog.close();
      outliveScreens(confirmFirst(say(`${key}.sure`, { name }), say(key), () => send(command)));
    });

  const dialog = openSheet(
    name,
    html(
      "form",
      { class: "code-form", onsubmit: rename },
      typed.element,
      html("button", { class: "button" }, say("party.rename")),
    ),
    attends &&
      toggle(say("party.plays"), member.standing === "playing", (plays) =>
        send({ do: "play", plays, member: id }),
      ),
    attends && view.settings.pairing === "fixed" && partnerField(party, member),
    id !== view.me?.id &&
      html(
        "div",
        { class: "pair" },
        attends && grave("party.make_organiser", { do: "make_organiser", member: id }),
        grave("party.remove", { do: "remove", member: id }),
      ),
  );
}
