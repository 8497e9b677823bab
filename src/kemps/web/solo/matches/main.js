// "Your matches": the figures, the list, and the way to take it all to another device.

import { html, region } from "../../kit/dom.js";
import { languageMenu } from "../../kit/language.js";
import { address } from "../../kit/site.js";
import { say } from "../../kit/words.js";
import { button, cast, showScreen, topBar } from "../../tools/screen.js";
import { catchUp } from "../history/catch-up.js";
import { readAll, readKeys, storageProblem } from "../history/database.js";
import { readHistory, storageNotice } from "../history.js";
import { figures } from "./figures.js";
import { keepingPanel } from "./keeping.js";
import { matchRow } from "./row.js";

const ROWS_AT_ONCE = 20;

const overview = html("div", { class: "stack overview" });
const list = html("section", { class: "panel stack played" });
const [drawOverview, drawList] = [overview, list].map(region);
const keeping = keepingPanel(() => drawing);

/** @type {[import("../history.js").MatchSummary, import("./row.js").State][]} Newest first. */
let rows = [];
/** Kept in the tab's history, so that Back from a replay finds the list as long as it was. */
let shown = history.state?.shown ?? ROWS_AT_ONCE;

const invitation = () =>
  html(
    "section",
    { class: "stack invitation" },
    cast(["wink", null, null, "ear"]),
    html(
      "div",
      { class: "felt headline" },
      html("h2", {}, say("matches.empty")),
      html("p", {}, say("matches.empty.about")),
    ),
    html("a", { class: "button gold big", href: address("") }, say("matches.empty.play")),
  );

function showMore() {
  const first = shown;
  shown += 2 * ROWS_AT_ONCE;
  history.replaceState({ shown }, "");
  showRows();
  list.querySelectorAll("li")[first]?.querySelector("a")?.focus();
}

function showRows() {
  const [some, more] = [rows.slice(0, shown), rows.length > shown];
  list.hidden = rows.length === 0;
  drawList([some, more], () => [
    html("h2", {}, say("matches.list")),
    html(
      "ol",
      {},
      some.map((row) => matchRow(...row)),
    ),
    more && button("", say("matches.more"), showMore, { "data-key": "more" }),
  ]);
}

async function draw() {
  const [{ matches, dailies }, unfinished, records, due, problem] = await Promise.all([
    readHistory(),
    readAll("unfinished"),
    readKeys("records"),
    readKeys("due"),
    storageProblem(),
  ]);
  rows = matches.map((match) => [match, records.has(match.id) ? "kept" : due.has(match.id) ? "due" : "gone"]);
  for (const { summary } of unfinished.values()) rows.push([summary, "unfinished"]);
  rows.sort(([one], [other]) => other.at - one.at);
  // Where nothing can be kept, the page must not promise that it will be.
  const empty = rows.length === 0 && !problem;
  drawOverview([matches, empty], () => (matches.length > 0 ? figures(matches) : empty && invitation()));
  showRows();
  keeping.update({
    matches: rows.length,
    dailies: Object.keys(dailies).length,
    rivals: matches.some(({ rival }) => rival !== null),
  });
}

let drawing = Promise.resolve();
let waiting = false;

// Changes come in bursts, and one drawing serves all that came before it.
addEventListener("historychange", () => {
  if (waiting) return;
  waiting = true;
  drawing = drawing.then(() => {
    waiting = false;
    return draw();
  });
});

drawing = draw();
await drawing;
showScreen(
  "your-matches",
  say("matches.title"),
  topBar(say("matches.title"), { end: [languageMenu()] }),
  storageNotice(),
  html("div", { class: "sections" }, overview, list, keeping.element),
);
catchUp({ stories: true });
addEventListener("online", () => catchUp({ stories: true }));
