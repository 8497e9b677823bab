import { icon } from "../art/icons.js";
import { fill, html } from "../kit/dom.js";
import { choice } from "../kit/fields.js";
import { keepOfflineInALull, offlineNote } from "../kit/install.js";
import { languageField } from "../kit/language.js";
import { recall, remember } from "../kit/remembered.js";
import { ask, notLoaded } from "../kit/site.js";
import { say } from "../kit/words.js";
import { codeForm } from "./code.js";
import { lessonOffer } from "./lesson-offer.js";
import { chosenLevel, levelOptions } from "./level.js";
import { marquee } from "./marquee.js";
import { nameField } from "./name.js";
import { goToNew } from "./new-table.js";

const name = nameField();
let level = chosenLevel();
const refusals = [0, 1, 2].map(() => html("p", { class: "problem refusal", role: "alert" }));
const [botsRefusal, tableRefusal, partyRefusal] = refusals;

/** @param {"tables" | "parties"} kind @param {boolean} [bots] Whether to skip the lobby. */
async function start(kind, bots) {
  const who = name.read();
  if (!who) return;
  for (const refusal of refusals) fill(refusal);
  const refusal = bots ? botsRefusal : kind === "tables" ? tableRefusal : partyRefusal;
  fill(refusal, (await goToNew(kind, { name: who, bots: bots ? level : undefined })) || null);
}

const levels = choice(say("home.level"), levelOptions(), level, (value) => {
  level = value;
  remember("level", value);
});

/** @param {SubmitEvent} event */
function playBots(event) {
  event.preventDefault();
  start("tables", true);
}

async function howToPlay() {
  const { showHowToPlay } = await import("./how-to-play.js").catch(notLoaded);
  showHowToPlay();
}

const quickMatch = html(
  "button",
  { class: "button teal", hidden: !recall("quick_match", false), onclick: () => location.assign("p/QUICK") },
  say("home.quick"),
);
ask("features").then(({ quick_match }) => {
  quickMatch.hidden = !quick_match;
  remember("quick_match", quick_match || null);
});

const [lastTable, lastParty] = [recall("last_table", ""), recall("last_party", "")];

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
      html("button", { class: "link", onclick: howToPlay }, say("how.title")),
    ),
    html(
      "div",
      { class: "stack" },
      lessonOffer(),
      lastParty &&
        html(
          "a",
          { class: "button teal", href: `p/${lastParty}` },
          say("home.back_party", { code: lastParty }),
        ),
      lastTable &&
        html("a", { class: "button teal", href: `t/${lastTable}` }, say("home.back", { code: lastTable })),
      html(
        "form",
        { class: "panel stack", onsubmit: playBots },
        name.element,
        html("button", { class: "button gold big" }, say("home.bots")),
        botsRefusal,
        levels,
      ),
      html(
        "section",
        { class: "panel stack" },
        html("button", { class: "button violet big", onclick: () => start("tables") }, say("home.start")),
        tableRefusal,
        html(
          "div",
          { class: "row crowds" },
          html("button", { class: "button", onclick: () => start("parties") }, say("home.party")),
          quickMatch,
        ),
        partyRefusal,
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
