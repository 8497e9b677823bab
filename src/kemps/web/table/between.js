// Between hands: the reveal, the score, a chance to change the signal, and Ready.

import { html, region } from "../kit/dom.js";
import { remember } from "../kit/remembered.js";
import { summary } from "../kit/rules.js";
import { listed, say } from "../kit/words.js";
import { audienceOffer, offerKey } from "./audience.js";
import { awaitingHost, waitingButton } from "./host-alerts.js";
import { invitation } from "./invitation.js";
import { titleBar } from "./menu.js";
import { pauseKey, pausePanel } from "./pause.js";
import { reactions } from "./reactions.js";
import { realSignal } from "./real-signal.js";
import { teamsPanel, verdictPanel } from "./reveal.js";
import { paceField } from "./settings.js";
import { signalChoice } from "./signal-choice.js";
import { signalNews } from "./signal-news.js";
import { isHost, isSetback, sitter } from "./view.js";

/**
 * @param {import("./view.js").View} first
 * @param {import("./stage.js").Table} table
 * @returns {import("./view.js").Screen}
 */
export function betweenHands(first, table) {
  const { send } = table;
  let view = first;
  let dealAt = Number.POSITIVE_INFINITY;
  let setbacks = 0;
  if (view.played > 0 && view.you) remember("has_played", true);

  const news = signalNews(table, () => signal?.element.scrollIntoView({ block: "center" }));
  /** @type {{element: HTMLElement, update: (view: import("./view.js").View) => void, close?: () => void} | null} */
  const signal = view.you && (view.real_faces ? realSignal(news.send) : signalChoice(view, news.send));
  const aside = signal
    ? signal.element
    : table.board && !view.party && html("section", { class: "panel" }, invitation(table.code));
  const emoji = reactions(send);
  const [verdict, teams, waiting] = [html("div"), html("div"), html("div")];
  const actions = html("div", { class: "actions" });
  const [drawVerdict, drawTeams, drawWaiting, drawActions] = [verdict, teams, waiting, actions].map(region);
  const status = html("p", { class: "note centred" });
  const ticker = setInterval(drawStatus, 250);
  const results = html("div", { class: "stack results" }, verdict, teams);
  const emojiRow = !table.board && emoji.element;
  // On a phone, what is new comes first.
  const columns =
    view.reveal || view.redeal || !aside
      ? [results, html("div", { class: "stack" }, emojiRow, aside)]
      : [html("div", { class: "stack" }, aside, emojiRow), results];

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
        onclick: () => command && send(command),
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
      { class: "page roomy" },
      titleBar(hand ? say("between.after", { hand }) : say("between.first"), () => view, table),
      html("div", { class: "columns" }, columns),
      html("div", { class: "action-bar" }, emoji.cloud, waiting, news.element, status, actions),
    ),
    update(next, message) {
      view = next;
      if (message.is === "view") dealAt = performance.now() + (view.clock ?? Number.POSITIVE_INFINITY);
      if (isSetback(message)) setbacks++;
      signal?.update(view);
      emoji.hear(message);
      drawVerdict(
        [view.reveal, view.redeal],
        () => verdictPanel(view) ?? html("p", { class: "lead centred" }, summary(view.rules)),
      );
      drawTeams([view.seats, view.waiting], () => teamsPanel(view));
      drawWaiting(awaitingHost(view), () => waitingButton(() => view, table));
      drawActions([isReady(), isHost(view), view.pace, pauseKey(view), offerKey(view), setbacks], whatNext);
      news.update(view);
      drawStatus();
    },
    close() {
      clearInterval(ticker);
      signal?.close?.();
      news.close();
    },
  };
}
