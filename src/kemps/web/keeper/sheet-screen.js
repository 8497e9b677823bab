// A sheet in use: the board, the last entry, the history, and the buttons under the thumb.

import { icon } from "../art/icons.js";
import { confirmFirst } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { toast } from "../kit/toast.js";
import { say } from "../kit/words.js";
import { goOnTo, readdress } from "../tools/route.js";
import { button, rulesLink, showScreen, topBar, warning } from "../tools/screen.js";
import { isUnsaved } from "../tools/storage.js";
import { actionBar } from "./action-bar.js";
import { board, fitBoard } from "./board.js";
import { askCall } from "./call.js";
import { askCorrection } from "./correction.js";
import { handByHand } from "./history.js";
import { openMenu } from "./menu.js";
import { news } from "./news.js";
import { OpenSheet } from "./open-sheet.js";
import { discard, keyOf, lastMatch, latest, readIfThere, saveSheet } from "./saved-sheets.js";
import { standing } from "./scoring.js";
import { isOver, lastChange, nextMatch, redo, rewritten, undo } from "./sheet.js";

/** @param {import("./link.js").OtherVersion} other */
function offerOf({ which, take }) {
  return html(
    "div",
    { class: "other-version row" },
    html("p", { role: "status" }, say(`keeper.version.${which}`)),
    button("small", say(`keeper.version.${which}.open`), () => location.assign(`#sheet=${take().id}`)),
  );
}

/** @param {import("./sheet.js").Sheet} sheet Whether all that Undo could take back is the start of this match. */
const justBegun = (sheet) =>
  !lastChange(sheet) &&
  !sheet.undone.length &&
  readIfThere(sheet.follows) !== null &&
  lastMatch(sheet).id === sheet.id;

/**
 * @param {import("./sheet.js").Sheet} first
 * @param {import("./link.js").OtherVersion} [other]
 * @returns {() => void} Shows what another tab has changed.
 */
export function showSheet(first, other) {
  const open = new OpenSheet(first, draw);
  const unsaved = warning();
  const offer = other && offerOf(other);
  const parts = {
    board: html("div", { class: "board felt", role: "group", "aria-label": say("keeper.scores") }),
    news: html("div", { class: "news", role: "status" }),
    history: html("div"),
  };
  const [drawBoard, drawNews, drawHistory] = Object.values(parts).map(region);
  const buttons = actionBar({
    called: (team) => askCall(open.sheet, team, record),
    stockOut: () => record(null),
    undo: takeBack,
    redo: () => open.amend(open.sheet, redo),
    rematch,
  });
  /** @type {number[]} */
  let shownScores = [];
  let shownId = first.id;

  /** @param {import("./scoring.js").Entry} entry */
  function record(entry) {
    offer?.remove();
    open.record(entry);
    scrollTo(0, 0);
  }

  /** @param {number} at */
  function correct(at) {
    const seen = open.sheet;
    askCorrection(seen, at, (fresh) => {
      const report = say(fresh.length ? "keeper.corrected" : "keeper.deleted", { hand: at + 1 });
      open.amend(seen, (now) => rewritten(now, at, fresh), report);
    });
  }

  function takeBack() {
    const now = latest(open.sheet);
    if (justBegun(now)) {
      discard(now);
      return goOnTo(`sheet=${now.follows}`);
    }
    const change = lastChange(open.sheet);
    if (!change) return;
    const report = say(change.old.length ? "keeper.undone" : "keeper.taken_back", { hand: change.at + 1 });
    open.amend(open.sheet, undo, report);
  }

  /** A series has one match in play, so this may only lead to it. */
  function rematch() {
    const last = latest(lastMatch(open.sheet));
    const start = () => location.assign(`#sheet=${saveSheet(nextMatch(latest(last))).id}`);
    if (last.id !== open.sheet.id) location.assign(`#sheet=${last.id}`);
    else if (isOver(last)) start();
    else if (last.entries.length) confirmFirst(say("keeper.rematch.ask"), say("keeper.rematch.yes"), start);
    else toast(say("keeper.rematch.empty"));
  }

  function draw() {
    const { sheet } = open;
    const { id, teams, rules, entries, wins } = sheet;
    const now = standing(sheet);
    // It goes on as a copy if another tab has deleted it.
    if (id !== shownId) readdress(`sheet=${id}`);
    unsaved.textContent = isUnsaved(keyOf(id)) ? say("keeper.unsaved") : "";
    drawBoard([teams, rules, wins, now.scores], () => board(sheet, now, shownScores));
    drawNews([teams, rules, entries], () => news(sheet, now));
    drawHistory([teams, rules, entries], () => handByHand(sheet, now.running, correct));
    const last = lastMatch(sheet);
    buttons.update(sheet, {
      over: now.winners.length > 0,
      earlier: last.id !== id && (last.follows !== id || last.entries.length > 0),
      canUndo: Boolean(lastChange(sheet)) || justBegun(sheet),
    });
    fitBoard(parts.board);
    [shownScores, shownId] = [now.scores, id];
  }

  draw();
  const menu = html(
    "button",
    { class: "icon-button", "aria-label": say("keeper.menu"), onclick: () => openMenu(open.sheet, rematch) },
    icon("menu"),
  );
  const heading = html("h2", { tabindex: -1 }, say("keeper.history"));
  // On a small phone the board fills the screen, and nothing hints at what lies below.
  const toHistory = html(
    "button",
    {
      class: "icon-button to-history",
      "aria-label": say("keeper.history"),
      onclick() {
        heading.focus();
        heading.scrollIntoView();
      },
    },
    icon("tally"),
  );
  showScreen(
    "sheet",
    say("keeper.title"),
    topBar(say("keeper.title"), { end: [rulesLink(), toHistory, menu] }),
    html("div", { class: "notices" }, unsaved, offer),
    html("div", { class: "table-top" }, parts.board, parts.news),
    html("section", { class: "panel stack history" }, heading, parts.history),
    buttons.element,
  );
  fitBoard(parts.board);
  // A frame later, since fitting the names may change the board's own height.
  new ResizeObserver(() => requestAnimationFrame(() => fitBoard(parts.board))).observe(parts.board);
  return () => open.refresh();
}
