// The links to a table's finished matches.

import { icon } from "../art/icons.js";
import { openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { address, ask, SERVERLESS } from "../kit/site.js";
import { toast } from "../kit/toast.js";
import { loadWords, say, tell } from "../kit/words.js";
import { outliveScreens } from "./dialogs.js";

/** @param {string} code @param {number} match A link's attributes. A tab of its own keeps the seat. */
export const storyLink = (code, match) => ({
  href: address(`replay/?table=${code}&match=${match}`),
  target: "_blank",
});

/** @param {string} code @param {number | string} match A link's attributes. "" is the latest match. */
export function recordLink(code, match) {
  const path = `t/${code}/record${match && `?match=${match}`}`;
  /** @param {Event} event With no server, no address has the record. */
  async function save(event) {
    event.preventDefault();
    const record = await ask(path);
    if (record.why) return loadWords("refusals").then(() => toast(tell(record.why)));
    download([JSON.stringify(record)], `kemps-${code}${Number(match) > 1 ? `-${match}` : ""}.json`);
  }
  return SERVERLESS ? { href: "", onclick: save } : { href: address(path), download: true };
}

/** @param {string} code @param {number[]} matches */
export function showRecords(code, matches) {
  const rows = [...matches]
    .reverse()
    .map((match) =>
      html(
        "li",
        { class: "row" },
        html(
          "a",
          { class: "button small", ...storyLink(code, match) },
          icon("play"),
          say("ending.story", { match }),
        ),
        html(
          "a",
          { class: "icon-button", "aria-label": say("ending.record", { match }), ...recordLink(code, match) },
          icon("download"),
        ),
      ),
    );
  outliveScreens(openDialog(say("menu.records"), html("ul", { class: "stack records" }, rows)));
}
