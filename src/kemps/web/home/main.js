import { icon } from "../art/icons.js";
import { fill, html } from "../kit/dom.js";
import { choice, complain } from "../kit/fields.js";
import { keepOfflineInALull, offlineNote } from "../kit/install.js";
import { languageField } from "../kit/language.js";
import { recall, remember } from "../kit/remembered.js";
import { address, ask } from "../kit/site.js";
import { say, tell } from "../kit/words.js";
import { codeForm } from "./code.js";
import { showHowToPlay } from "./how-to-play.js";
import { lessonOffer } from "./lesson-offer.js";
import { chosenLevel, levelOptions } from "./level.js";
import { marquee } from "./marquee.js";
import { nameField } from "./name.js";

const name = nameField();
let level = chosenLevel();
let busy = false;

/** @param {boolean} bots Whether to skip the lobby. */
async function newTable(bots) {
  const who = name.read();
  if (!who || busy) return;
  busy = true;
  const answer = await ask("tables", { method: "POST" });
  busy = false;
  if (!answer.code) return complain(name.input, tell(answer.why));
  remember(`wish.${answer.code}`, { name: who, bots: bots ? level : null }, "sessionStorage");
  location.assign(address(`t/${answer.code}`));
}

const levels = choice(say("home.level"), levelOptions(), level, (value) => {
  level = value;
  remember("level", value);
});

/** @param {SubmitEvent} event */
function playBots(event) {
  event.preventDefault();
  newTable(true);
}

const lastTable = recall("last_table", "");

fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  html(
    "div",
    { class: "page home" },
    html(
      "div",
      { class: "stack" },
      marquee(),
      html("p", { class: "tagline" }, say("home.tagline")),
      html("button", { class: "link", onclick: showHowToPlay }, say("how.title")),
    ),
    html(
      "div",
      { class: "stack" },
      lessonOffer(),
      lastTable &&
        html("a", { class: "button teal", href: `t/${lastTable}` }, say("home.back", { code: lastTable })),
      html(
        "form",
        { class: "panel stack", onsubmit: playBots },
        name.element,
        html("button", { class: "button gold big" }, say("home.bots")),
        levels,
      ),
      html(
        "section",
        { class: "panel stack" },
        html("button", { class: "button violet big", onclick: () => newTable(false) }, say("home.start")),
        codeForm(),
      ),
      html("h2", { class: "note centred" }, say("home.real_deck")),
      html(
        "nav",
        { class: "pair" },
        html("a", { class: "button", href: "keeper/" }, icon("tally"), say("keeper.title")),
        html("a", { class: "button", href: "picker/" }, icon("eye"), say("picker.title")),
      ),
      offlineNote(),
      html(
        "footer",
        { class: "pair" },
        languageField(),
        html("a", { class: "link", href: "replay/" }, say("replay.open")),
      ),
    ),
  ),
);

keepOfflineInALull();
