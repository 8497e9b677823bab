// The end of the lesson, and the way into a real match.

import { chosenLevel } from "../home/level.js";
import { nameField } from "../home/name.js";
import { goToNew } from "../home/new-table.js";
import { html } from "../kit/dom.js";
import { complain } from "../kit/fields.js";
import { recall } from "../kit/remembered.js";
import { address, codeIn, HOME } from "../kit/site.js";
import { say } from "../kit/words.js";
import { narrowPage } from "../table/notices.js";
import { browserTokens } from "../table/tab.js";

/** The page of the table or party that the lesson was opened from. */
const cameFrom = ["t/", "p/"].some((folder) => document.referrer.startsWith(address(folder)))
  ? new URL(document.referrer)
  : null;

/** The attributes of a link out of the lesson, to where the learner came from. */
export const wayBack = {
  href: (cameFrom ?? HOME).href,
  // Their seat is in the tab behind this one. If the browser keeps this tab, the link is followed.
  onclick: () => cameFrom && browserTokens(codeIn(cameFrom)).length > 0 && close(),
};

/** One press starts a match against bots, so someone who has given no name is lent one. */
function playBots() {
  const lent = say("learn.player");
  const name = nameField(recall("name", "") || lent);
  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const who = name.input.value === lent ? lent : name.read();
    if (who) complain(name.input, await goToNew("tables", { name: who, bots: chosenLevel() }, "replace"));
  }
  name.input.addEventListener("focus", () => name.input.value === lent && name.input.select());
  return html(
    "form",
    { class: "stack", onsubmit: start },
    name.element,
    html("button", { class: "button gold big" }, say("learn.play")),
  );
}

export const finish = () =>
  narrowPage(
    html(
      "section",
      { class: "panel stack" },
      html("h2", { class: "centred" }, say("learn.done")),
      html("p", { class: "centred" }, say("learn.done.about")),
      cameFrom ? html("a", { class: "button gold big", ...wayBack }, say("learn.play")) : playBots(),
      html("button", { class: "button", onclick: () => location.reload() }, say("learn.again")),
    ),
  );
