// The home page of the folder that `kemps tools` writes.

import { icon } from "../art/icons.js";
import { lettering } from "../art/lettering.js";
import { html } from "../kit/dom.js";
import { keepOffline, offlineNote } from "../kit/install.js";
import { languageField } from "../kit/language.js";
import { say } from "../kit/words.js";
import { cast, showScreen } from "./screen.js";

/** @param {"keeper" | "picker"} tool @param {string} colour @param {"tally" | "shuffle"} picture */
const door = (tool, colour, picture) =>
  html(
    "div",
    { class: "panel stack centred" },
    html("a", { class: `button big ${colour}`, href: `${tool}/` }, icon(picture), say(`${tool}.title`)),
    html("p", { class: "note" }, say(`tools.${tool}`)),
  );

showScreen(
  "tools-home",
  say("tools.title"),
  html("h1", { tabindex: -1 }, lettering(say("app.name"))),
  cast(["ear", "peek", "wink", "flat"]),
  html("p", { class: "centred" }, say("tools.intro")),
  door("keeper", "gold", "tally"),
  door("picker", "violet", "shuffle"),
  html("a", { class: "button", href: "rules/" }, say("tools.rules")),
  languageField(),
  offlineNote(),
);
keepOffline();
