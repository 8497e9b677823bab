// Asks a newcomer's name, and whether they play or watch.

import { lessonOffer } from "../home/lesson-offer.js";
import { nameField } from "../home/name.js";
import { openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { languageField } from "../kit/language.js";
import { notLoaded, SERVERLESS } from "../kit/site.js";
import { say, tell } from "../kit/words.js";
import { isDialogOpen, outliveScreens } from "./dialogs.js";
import { narrowPage } from "./notices.js";

const howToPlay = async () => (await import("../home/how-to-play.js").catch(notLoaded)).showHowToPlay();

/** @param {ReturnType<typeof nameField>} name @param {(name: string) => void} join */
function nameForm(name, join) {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const who = name.read();
    if (who) join(who);
  }
  const button = html("button", { class: "button gold big" }, say("join.join"));
  return html("form", { class: "stack", onsubmit: submit }, name.element, button);
}

/**
 * @param {string} title @param {ReturnType<typeof nameField>} name @param {(name: string) => void} join
 * @param {import("./view.js").Text} [problem]
 */
export const namePanel = (title, name, join, problem) =>
  html(
    "section",
    { class: "panel stack" },
    html("h2", { class: "centred" }, title),
    problem && html("p", { class: "problem centred", role: "alert" }, tell(problem)),
    nameForm(name, join),
  );

/**
 * @param {string} code
 * @param {{join: (name: string) => void, watch: (name: string) => void, board: () => void}} ways
 * @param {{typed?: string, problem?: import("./view.js").Text}} [options] `typed` replaces the remembered name.
 */
export function joinForm(code, { join, watch, board }, { typed, problem } = {}) {
  const name = nameField(typed);
  function justWatch() {
    const who = name.input.value.trim() && name.read();
    if (who !== null) watch(who);
  }
  return narrowPage(
    namePanel(say("join.title", { code }), name, join, problem),
    !SERVERLESS &&
      html(
        "div",
        { class: "pair" },
        html("button", { class: "button small", onclick: justWatch }, say("watch.watch")),
        html("button", { class: "button small", onclick: board }, say("watch.board")),
      ),
    lessonOffer(),
    html("button", { class: "link", onclick: howToPlay }, say("how.title")),
    languageField(),
  );
}

/** @param {(name: string) => void} join For a watcher who wants a seat. The table stays in sight. */
export function askName(join) {
  if (isDialogOpen()) return;
  const form = nameForm(nameField(), (name) => {
    dialog.close();
    join(name);
  });
  const dialog = outliveScreens(openDialog(say("watch.sit"), form));
}
