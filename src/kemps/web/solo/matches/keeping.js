// The buttons that save the history to a file, merge one in, and delete it.

import { icon } from "../../art/icons.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { html, write } from "../../kit/dom.js";
import { download, isoDate } from "../../kit/download.js";
import { remember } from "../../kit/remembered.js";
import { notLoaded, SERVERLESS } from "../../kit/site.js";
import { listed, say } from "../../kit/words.js";
import { Unreadable } from "../../tools/formats.js";
import { button } from "../../tools/screen.js";
import { catchUp } from "../history/catch-up.js";
import { deleteAll } from "../history/database.js";
import { historyFiles, mergeFile } from "../history/file.js";

/** @typedef {{matches: number, dailies: number, rivals: boolean}} Contents */

async function save() {
  const files = await historyFiles();
  const name = `kemps-matches-${isoDate(new Date())}`;
  if (files.length === 1) return download(files, `${name}.json`);
  // A browser lets one tap start one download.
  const buttons = files.map((file, i) =>
    button("", [icon("download"), say("matches.save.part", { part: i + 1, parts: files.length })], () =>
      download([file], `${name}-part-${i + 1}.json`),
    ),
  );
  openDialog(say("matches.save"), html("p", {}, say("matches.save.parts")), buttons);
}

/** @param {Omit<Contents, "rivals">} contents */
const counted = ({ matches, dailies }) => [
  ...(matches ? [say("matches.count", { count: matches })] : []),
  ...(dailies ? [say("matches.puzzles", { count: dailies })] : []),
];

/** @param {File} file */
async function mergeAndTell(file) {
  const merged = await mergeFile(file);
  catchUp({ stories: true });
  if (merged.matches || merged.dailies) return say("matches.merged", { what: listed(counted(merged)) });
  return say(merged.changed ? "matches.merged.details" : "matches.merged.nothing");
}

/** @returns {Promise<boolean>} Whether nothing is left. */
async function deleteEverything() {
  let tablesGone = true;
  // With no server, the tables are in this browser too, with their records.
  if (SERVERLESS) {
    tablesGone = await (await import("../../local/saves.js").catch(notLoaded)).forgetTables();
    if (tablesGone) remember("last_table", null);
  }
  if (!(await deleteAll())) return false;
  // The table and card back that were won, and the notes on the day's puzzle.
  for (const name of ["looks", "daily"]) remember(name, null);
  return tablesGone;
}

/** @param {() => Promise<void>} drawn Settles once the page above the panel shows the latest change. */
export function keepingPanel(drawn) {
  /** @type {Contents} */
  let contents = { matches: 0, dailies: 0, rivals: false };
  const news = html("p", { class: "news", role: "status" });
  const problem = html("p", { class: "warning", role: "alert" });
  const chooser = html("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: open,
  });

  /** @param {HTMLElement} place @param {string} sentence */
  async function tell(place, sentence) {
    for (const line of [news, problem]) write(line, line === place ? sentence : "");
    await drawn();
    place.scrollIntoView({ block: "nearest" });
  }

  async function open() {
    const file = chooser.files?.[0];
    if (!file) return;
    // So that the same file can be chosen again.
    chooser.value = "";
    tell(news, say("matches.merging"));
    await mergeAndTell(file).then((said) => tell(news, said), tellRefusal);
  }

  /** @param {unknown} error */
  function tellRefusal(error) {
    if (!(error instanceof Unreadable)) throw error;
    tell(problem, `${error.message} ${say("matches.file.unchanged")}`);
  }

  async function erase() {
    if (await deleteEverything()) tell(news, say("matches.deleted"));
    else tell(problem, say("matches.not_deleted"));
  }

  function askToDelete() {
    const what = listed([...counted(contents), ...(contents.rivals ? [say("matches.delete.rivals")] : [])]);
    confirmFirst(
      say("matches.delete.ask"),
      say("matches.delete"),
      erase,
      say("matches.delete.about", { what }),
    );
  }

  const saveButton = button(
    "teal",
    [icon("download"), say("matches.save")],
    () => save().catch(tellRefusal),
    { "data-once": true },
  );
  const deleteButton = html("button", { class: "link", onclick: askToDelete }, say("matches.delete"));
  return {
    element: html(
      "section",
      { class: "panel stack keeping" },
      html("h2", {}, say("matches.keeping")),
      html("p", { class: "note" }, say("matches.keeping.about")),
      saveButton,
      button("", [icon("plus"), say("matches.merge")], () => chooser.click()),
      chooser,
      news,
      problem,
      deleteButton,
    ),
    /** @param {Contents} now */
    update(now) {
      contents = now;
      saveButton.hidden = deleteButton.hidden = now.matches + now.dailies === 0;
    },
  };
}
