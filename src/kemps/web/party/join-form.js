// Asks a newcomer's name.

import { showHowToPlay } from "../home/how-to-play.js";
import { lessonOffer } from "../home/lesson-offer.js";
import { nameField } from "../home/name.js";
import { html } from "../kit/dom.js";
import { languageField } from "../kit/language.js";
import { say } from "../kit/words.js";
import { namePanel } from "../table/join-form.js";
import { narrowPage } from "../table/notices.js";

/** @type {typeof import("../table/join-form.js").joinForm} */
export const partyForm = (code, { join }, { typed, problem } = {}) =>
  narrowPage(
    namePanel(say("party.join", { code }), nameField(typed), join, problem),
    lessonOffer(),
    html("button", { class: "link", onclick: showHowToPlay }, say("how.title")),
    languageField(),
  );
