// The story of a finished match: a table's, one that this browser has kept, or any match record from a file.

import { icon } from "../art/icons.js";
import { fill, html } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { complain, field } from "../kit/fields.js";
import { languageField } from "../kit/language.js";
import { ask, notLoaded, SERVERLESS } from "../kit/site.js";
import { say, tell } from "../kit/words.js";
import { recordLink } from "../table/records.js";
import { handReplay } from "./hand.js";
import { resultLine } from "./result.js";
import { showShare } from "./share.js";
import { summaryTable } from "./summary.js";

const LARGEST_MIB = 16;

const asked = new URLSearchParams(location.search);
const [code, match] = ["table", "match"].map((name) => encodeURIComponent(asked.get(name) ?? ""));
const kept = asked.get("kept");
const body = html("div", { class: "stack" });
/** Shares or saves the match that is open. */
const action = html("span");
/** @type {HTMLInputElement} */
const file = html("input", { type: "file", accept: ".json,application/json", onchange: openFile });

/** @param {"share" | "download"} picture @param {string} label @param {import("../kit/dom.js").Props} props */
function offer(picture, label, props) {
  const tag = "href" in props ? "a" : "button";
  fill(action, html(tag, { class: "icon-button", "aria-label": say(label), ...props }, icon(picture)));
}

async function openFile() {
  const chosen = file.files?.[0];
  if (!chosen) return;
  if (chosen.size > LARGEST_MIB * 2 ** 20)
    return complain(file, say("error.record_too_large", { limit: LARGEST_MIB }));
  const record = await chosen.arrayBuffer();
  if (await openRecord(record, 0)) keep({ record, hand: 0 });
  // So that the same file, once mended, can be chosen again.
  else file.value = "";
}

/** @param {ArrayBuffer} record @param {number} hand @returns {Promise<boolean>} Whether it has a story. */
async function openRecord(record, hand) {
  const answer = await ask("story", { method: "POST", body: record });
  complain(file, answer.why ? tell(inOurWords(answer.why)) : "");
  if (answer.why) return false;
  fill(action);
  show(answer, hand);
  return true;
}

/**
 * A cause that is no key is the parser's own English, which is meant for programmers.
 * @param {import("../kit/words.js").Text} why
 */
function inOurWords(why) {
  if (typeof why.params?.cause !== "string") return why;
  if (!why.params.place) return { key: "replay.unreadable" };
  return { key: why.key, params: { ...why.params, cause: say("replay.malformed") } };
}

/**
 * The tab's history holds what is open, since a change of language reloads the page.
 * @param {{record?: ArrayBuffer, hand: number}} open
 */
function keep(open) {
  try {
    history.replaceState({ ...history.state, ...open }, "");
  } catch {
    // Past the browser's limit, the file must be chosen again.
  }
}

async function openTable() {
  const answer = await ask(`t/${code}/story${match && `?match=${match}`}`);
  showAnswer(answer);
  if (answer.why) return;
  // With no server, a link would work in this browser alone.
  if (SERVERLESS) offer("download", "ending.download", recordLink(code, match));
  else offer("share", "replay.share", { onclick: () => showShare(code, match) });
}

/** @param {string} id Of one of "Your matches". */
async function openKept(id) {
  const { read } = await import("../solo/history/database.js").catch(notLoaded);
  const record = await read("records", id);
  if (!record) return showAnswer({ why: { key: "replay.not_kept" } });
  offer("download", "ending.download", { onclick: () => download([record], `kemps-${id}.json`) });
  showAnswer(await ask("story", { method: "POST", body: record }));
}

/** @param {any} answer A story, or why there is none. */
function showAnswer(answer) {
  if (!answer.why) return show(answer, history.state?.hand ?? 0);
  fill(body, html("p", { class: "panel lead centred", role: "alert" }, tell(inOurWords(answer.why))));
}

/** @param {import("./story.js").Story} story @param {number} first The hand to open. */
function show(story, first) {
  const { hands, rules } = story;
  const place = html("div");
  const tabs = hands.map((_, hand) => {
    const onclick = () => {
      open(hand);
      keep({ hand });
    };
    return html("button", { onclick }, say("between.after", { hand: hand + 1 }));
  });
  /** @param {number} chosen */
  function open(chosen) {
    for (const [i, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${i === chosen}`);
    fill(place, handReplay(hands[chosen], rules));
  }
  if (hands.length === 0) return fill(body, html("p", { class: "panel lead centred" }, say("replay.empty")));
  open(Math.min(first, hands.length - 1));
  fill(body, resultLine(story), html("nav", { class: "tabs" }, tabs), place, summaryTable(story));
}

document.title = say("replay.title");
fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  html(
    "div",
    { class: "page roomy" },
    html(
      "header",
      { class: "top" },
      html(
        "a",
        {
          class: "icon-button",
          href: kept ? "../matches/" : "../",
          "aria-label": say(kept ? "matches.title" : "menu.home"),
        },
        icon("back"),
      ),
      html("h1", {}, say("replay.title")),
      action,
    ),
    body,
    html("section", { class: "panel columns open-file" }, field(say("replay.open"), file), languageField()),
  ),
);
if (history.state?.record) openRecord(history.state.record, history.state.hand);
else if (kept) openKept(kept);
else if (code) openTable();
