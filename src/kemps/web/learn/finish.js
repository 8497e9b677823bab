// The end of the lesson, and the way into a real match.

import { nameField } from "../home/name.js";
import { html } from "../kit/dom.js";
import { complain } from "../kit/fields.js";
import { recall, remember } from "../kit/remembered.js";
import { address, ask, HOME } from "../kit/site.js";
import { say, tell } from "../kit/words.js";
import { doorway } from "../table/doorway.js";
import { storedToken } from "../table/token.js";

/** The table or party that the lesson was opened from, such as "t/ABCDEF". */
const cameFrom = document.referrer.startsWith(HOME.href)
  ? document.referrer.slice(HOME.href.length).match(/^[tp]\/(\w+)/)
  : null;

/** The attributes of a link out of the lesson, to where the learner came from. */
export const wayBack = {
  href: address(cameFrom?.[0] ?? ""),
  // Their seat is in the tab behind this one. If the browser keeps this tab, the link is followed.
  onclick: () => cameFrom && storedToken(cameFrom[1]) && close(),
};

/** One press starts a match against bots, so someone who has given no name is lent one. */
function playBots() {
  const lent = say("learn.player");
  const name = nameField(recall("name", "") || lent);
  let busy = false;
  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const who = name.input.value === lent ? lent : name.read();
    if (!who || busy) return;
    busy = true;
    const answer = await ask("tables", { method: "POST" });
    busy = false;
    if (!answer.code) return complain(name.input, tell(answer.why));
    remember(`wish.${answer.code}`, { name: who, bots: recall("level", "normal") }, "sessionStorage");
    location.assign(address(`t/${answer.code}`));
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
  doorway(
    html(
      "section",
      { class: "panel stack" },
      html("h2", { class: "centred" }, say("learn.done")),
      html("p", { class: "centred" }, say("learn.done.about")),
      cameFrom ? html("a", { class: "button gold big", ...wayBack }, say("learn.play")) : playBots(),
      html("button", { class: "button", onclick: () => location.reload() }, say("learn.again")),
    ),
  );
