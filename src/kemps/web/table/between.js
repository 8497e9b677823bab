// Between hands: the reveal, the score, a chance to change the signal, and Ready.

import { html, region } from "../kit/dom.js";
import { remember } from "../kit/remembered.js";
import { summary } from "../kit/rules.js";
import { notLoaded } from "../kit/site.js";
import { listed, say } from "../kit/words.js";
import { audienceOffer, offerKey } from "./audience.js";
import { awaitingHost, waitingButton } from "./host-alerts.js";
import { invitation } from "./invitation.js";
import { titleBar } from "./menu.js";
import { pauseKey, pausePanel } from "./pause.js";
import { reactions } from "./reactions.js";
import { paceField } from "./settings.js";
import { signalChoice, signalNews } from "./signal-choice.js";
import { teamsPanel } from "./teams.js";
import { isHost, isSetback, sitter } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{update: (view: View) => void, close?: () => void}} Part */
/** @typedef {Part & {news: HTMLElement[], teams: HTMLElement}} Results */
/** @typedef {typeof import("./reveal.js") & typeof import("./real-signal.js")} Later */

/** @returns {Results} The rules and the teams, while there is no hand to show. */
function lineUp() {
  const teams = html("div", { class: "stack" });
  const draw = region(teams);
  return {
    news: [],
    teams,
    update: (view) =>
      draw([view.seats, view.waiting], () => [
        html("p", { class: "lead centred" }, summary(view.rules)),
        teamsPanel(view),
      ]),
  };
}

/**
 * @param {View} first
 * @param {import("./stage.js").Table} table
 * @param {Later} [later] What a first hand with characters does without.
 * @returns {import("./view.js").Screen}
 */
export function betweenHands(first, table, later) {
  const { send } = table;
  let view = first;
  let dealAt = Number.POSITIVE_INFINITY;
  let setbacks = 0;
  if (view.played > 0 && view.you) remember("has_played", true);

  const news = signalNews(table, () => signal?.element.scrollIntoView({ block: "center" }));
  /** @type {import("./view.js").Screen | null} */
  const signal =
    view.you && (later && view.real_faces ? later.realSignal(news.send) : signalChoice(view, news.send));
  const aside = signal
    ? signal.element
    : table.board && !view.party && html("section", { class: "panel" }, invitation(table.code));
  const emoji = reactions(send);
  const waiting = html("div");
  const actions = html("div", { class: "actions" });
  const [drawWaiting, drawActions] = [waiting, actions].map(region);
  const status = html("p", { class: "note centred" });
  const ticker = setInterval(drawStatus, 250);
  const results = later && (view.reveal || view.redeal) ? later.revealed(view, table) : lineUp();
  const emojiRow = !table.board && emoji.element;
  // On a phone, what is new comes first.
  const [above, below] = results.news.length ? [results.news, [emojiRow, aside]] : [[aside, emojiRow], []];
  const columns = [
    html("div", { class: "stack" }, above),
    html("div", { class: "tall" }, results.teams),
    below.length > 0 && html("div", { class: "stack" }, below),
  ];

  /** @type {HTMLElement | undefined} */
  let briefing;
  const closing = new AbortController();
  if (view.rival && view.you && view.played === 0) {
    import("../solo/rivals/at-table.js").then(async (rivals) => {
      briefing = await rivals.briefing(view, closing.signal);
      if (view.rival) signal?.element.before(briefing);
    }, notLoaded);
  }

  const isReady = () => view.you !== null && sitter(view, view.you.seat).ready;

  function statusLine() {
    if (view.paused) return "";
    const seconds = Math.ceil((dealAt - performance.now()) / 1000);
    if (Number.isFinite(seconds) && seconds > 0) return say("between.dealing", { seconds });
    const awaited = view.seats.flatMap((seat) => (seat?.link && !seat.ready ? [seat.name] : []));
    return isReady() && awaited.length ? say("between.waiting", { names: listed(awaited) }) : "";
  }

  function drawStatus() {
    status.textContent = statusLine();
  }

  function whatNext() {
    if (view.paused) return pausePanel(view, table);
    const host = isHost(view);
    if (view.you) return [host && paceField(view, send), mainButton()];
    return [
      host && paceField(view, send),
      host && dealButton(),
      audienceOffer(view, table, host ? "gold" : undefined),
    ];
  }

  /** @param {string} key @param {string} style @param {import("./view.js").Command | null} command */
  const button = (key, style, command) =>
    html(
      "button",
      {
        class: `button ${style}`,
        "data-key": "main",
        disabled: !command,
        onclick: (event) => command && send(command) && event.currentTarget.classList.add("sent"),
      },
      say(key),
    );

  const dealButton = () => button("between.deal", "", { do: "deal", hand: view.hand });

  function mainButton() {
    if (!isReady()) return button("between.ready", "gold big", { do: "ready", hand: view.hand });
    return isHost(view) ? dealButton() : button("between.is_ready", "gold big", null);
  }

  const hand = view.played + Number(view.redeal);
  return {
    element: html(
      "div",
      { class: `page roomy ${aside || results.news.length ? "" : "single"}` },
      titleBar(hand ? say("between.after", { hand }) : say("between.first"), () => view, table),
      html("div", { class: "columns" }, columns),
      html("div", { class: "action-bar" }, emoji.cloud, waiting, news.element, status, actions),
    ),
    update(next, message) {
      view = next;
      if (message.is === "view") dealAt = performance.now() + (view.clock ?? Number.POSITIVE_INFINITY);
      if (isSetback(message)) setbacks++;
      if (!view.rival) briefing?.remove();
      signal?.update(view, message);
      emoji.hear(message);
      results.update(view);
      drawWaiting(awaitingHost(view), () => waitingButton(() => view, table));
      drawActions([isReady(), isHost(view), view.pace, pauseKey(view), offerKey(view), setbacks], whatNext);
      news.update(view);
      drawStatus();
    },
    close() {
      clearInterval(ticker);
      closing.abort();
      signal?.close?.();
      results.close?.();
      news.close();
    },
  };
}
