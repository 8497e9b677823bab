// The daily signal's page: today's puzzle, or with `?practice=N` one that does not count.

import { closeDialogs, openDialog } from "../../kit/dialog.js";
import { fill, html, write } from "../../kit/dom.js";
import { toggle } from "../../kit/fields.js";
import { languageField } from "../../kit/language.js";
import { say, tell } from "../../kit/words.js";
import { prefer, prefers } from "../../table/preferences.js";
import { topBar } from "../../tools/screen.js";
import { storageNotice } from "../history.js";
import { dayToPlay, openAttempt } from "./attempt.js";
import { facts } from "./facts.js";
import { playScreen } from "./play.js";
import { isPractice, PRACTICE } from "./puzzle.js";
import { resultScreen } from "./result.js";
import { titleOf } from "./sharing.js";
import { today } from "./today.js";
import { failedScreen, waitingScreen } from "./waiting.js";

/** @typedef {{element: HTMLElement, close?: () => void, catchUp?: () => void}} Screen */

const help = html(
  "button",
  { class: "icon-button daily-help", "aria-label": say("daily.help"), onclick: showHelp },
  "?",
);
const header = topBar(say("daily.title"), { end: [help] });
const heading = /** @type {HTMLElement} */ (header.querySelector("h1"));
const body = html("div", { class: "daily-body" });
/** @type {Screen | undefined} */
let screen;
/** Counts the puzzles asked for, so that a late answer for an earlier one is dropped. */
let asked = 0;

/** @param {Screen} next */
function show(next) {
  const first = !screen;
  screen?.close?.();
  screen = next;
  closeDialogs();
  fill(body, next.element);
  if (first) return;
  scrollTo(0, 0);
  /** @type {HTMLElement} */ (body.querySelector("[data-start]") ?? heading).focus({ preventScroll: true });
}

/** @param {string} search */
function go(search) {
  if (search !== location.search) history.pushState(null, "", search || location.pathname);
  load();
}

const openToday = () => go("");
const practise = () => go(`?practice=${1 + Math.floor(Math.random() * 999_999)}`);

async function load() {
  const mine = ++asked;
  show(waitingScreen());
  const number = new URLSearchParams(location.search).get("practice");
  const name = number === null ? await dayToPlay() : PRACTICE + number.trim();
  if (mine !== asked) return;
  document.title = titleOf(name);
  write(heading, titleOf(name));
  const attempt = await openAttempt(name);
  if (mine !== asked) return;
  if (!("why" in attempt)) play(attempt);
  else if (attempt.why.key === "error.no_puzzle")
    show(failedScreen(say("daily.bad_link"), say("daily.to_today"), openToday));
  else show(failedScreen(tell(attempt.why), say("join.again"), load));
}

/** @param {import("./attempt.js").Attempt} attempt */
function play(attempt) {
  const { name } = attempt.puzzle;
  const ended = () => attempt.result && show(resultScreen(attempt, attempt.result, { practise, openToday }));
  if (attempt.result?.over) return ended();
  // The page may have been open since before midnight.
  function mayBegin() {
    if (isPractice(name) || name === today()) return true;
    load();
    return false;
  }
  const aside = isPractice(name)
    ? html("button", { class: "link", onclick: openToday }, say("daily.to_today"))
    : html(
        "div",
        { class: "daily-aside" },
        html("p", { class: "note" }, say("daily.counts")),
        html("button", { class: "link", onclick: practise }, say("daily.practise_first")),
      );
  show(playScreen(attempt, { ended, mayBegin, aside }));
}

function showHelp() {
  openDialog(
    say("daily.help"),
    html("p", {}, say("daily.about")),
    facts(),
    html("p", {}, say("daily.tip")),
    toggle(say("prefer.sound"), prefers("sound"), (on) => prefer("sound", on)),
    languageField(),
  );
}

fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  html("div", { class: "page daily" }, header, storageNotice(), body),
);
addEventListener("popstate", load);
for (const change of ["historychange", "focus"]) addEventListener(change, () => screen?.catchUp?.());
load();
