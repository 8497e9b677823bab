// The links to a table's finished matches.

import { icon } from "../art/icons.js";
import { openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";
import { outliveScreens } from "./dialogs.js";

/** @param {string} code @param {number} match A link's attributes. A tab of its own keeps the seat. */
export const storyLink = (code, match) => ({
  href: address(`replay/?table=${code}&match=${match}`),
  target: "_blank",
});

/** @param {string} code @param {number} match */
export const recordLink = (code, match) => ({
  href: address(`t/${code}/record?match=${match}`),
  download: true,
});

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
