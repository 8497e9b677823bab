// The host's settings for talk.

import { closeDialogs, openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { field, toggle } from "../kit/fields.js";
import { say } from "../kit/words.js";
import { outliveScreens } from "../table/dialogs.js";
import { isHost } from "../table/view.js";
import { siteOf } from "./panel.js";

/** @param {import("./talk.js").Talk} talk */
export function openSettings(talk) {
  const { send } = talk.table;
  const { voice, words, call_link } = talk.view.talk;
  const link = html("input", { inputmode: "url", autocapitalize: "off", value: call_link });
  const pinned = html("p", { class: "note", role: "status" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    send({ do: "set_talk", call_link: link.value });
  }
  closeDialogs();
  const dialog = openDialog(
    say("talk.settings"),
    toggle(say("talk.settings.voice"), voice, (voice) => send({ do: "set_talk", voice })),
    toggle(say("talk.settings.words"), words, (words) => send({ do: "set_talk", words })),
    html(
      "form",
      { class: "code-form", onsubmit },
      field(say("talk.link.label"), link),
      html("button", { class: "button small" }, say("talk.link.pin")),
    ),
    pinned,
  );
  /** @param {import("../table/view.js").View} view */
  function update(view) {
    if (!isHost(view)) dialog.close();
    const site = view.talk.call_link && siteOf(view.talk.call_link);
    pinned.textContent = site ? say("talk.link.pinned", { site }) : say("talk.link.about");
  }
  outliveScreens(dialog, update);
  update(talk.view);
}
