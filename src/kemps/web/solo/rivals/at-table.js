// A rival's match at the table: who they are before the first deal, and what came of it at the end.

import { icon } from "../../art/icons.js";
import { fill, html, region } from "../../kit/dom.js";
import { address, loadStyle } from "../../kit/site.js";
import { loadWords, say } from "../../kit/words.js";
import { readHistory } from "../history.js";
import { ladder } from "./ladder.js";
import { chooseLooks, chosenLooks, loadLooks, wearLooks } from "./looks.js";
import { habit, introduction, pairHeader, prize, titleOf, variant } from "./parts.js";

/** @typedef {import("./ladder.js").Step} Step */
/** @typedef {import("../../table/view.js").View} View */
/** @typedef {import("../../table/stage.js").Table} Table */
/** @typedef {{news: HTMLElement[], actions: () => HTMLElement}} Outcome The actions stand in place of a rematch. */

/** A second press within this time is dropped, since the table would refuse it. */
const ANSWER_MS = 1000;

const loadParts = () => Promise.all([loadWords("rivals"), loadStyle("solo/rivals/parts.css")]);

/** @param {View} view @param {AbortSignal} closed */
export async function briefing(view, closed) {
  const element = html("section", { class: "panel stack briefing" });
  const redraw = region(element);
  async function draw() {
    const step = ladder(await readHistory()).find(({ id }) => id === view.rival);
    if (!step) return;
    redraw(step, () => [
      pairHeader(step, say("rivals.step", { step: step.step, steps: step.steps })),
      step.wins + step.losses === 0 && introduction(step),
      variant(step),
      step.told && habit(step),
    ]);
  }
  await loadParts();
  // The match before this one may still be on its way into the history.
  addEventListener("historychange", draw, { signal: closed });
  await draw();
  return element;
}

/** @param {Step} step */
function useButton({ id }) {
  const button = html("button", { class: "button violet small", onclick: use });
  function draw() {
    const { table, back } = chosenLooks();
    button.disabled = table === id && back === id;
    fill(button, button.disabled ? [icon("check"), say("rivals.in_use")] : say("rivals.use"));
  }
  function use() {
    chooseLooks({ table: id, back: id });
    wearLooks();
    draw();
  }
  draw();
  return button;
}

/**
 * @param {View} view Of a match that is over, for its player.
 * @param {Table} table
 * @returns {Promise<Outcome | undefined>}
 */
export async function outcome(view, table) {
  const { winners = [] } = view.ending ?? {};
  const result = winners.includes(0) ? "won" : winners.length ? "lost" : "stopped";
  const [{ matches }] = await Promise.all([readHistory(), loadParts(), loadLooks()]);
  // The history may or may not have noted this match yet.
  const earlier = matches.filter((match) => match.table !== table.code || match.number !== view.match);
  const stepsBefore = ladder({ matches: earlier });
  const steps = ladder({ matches: [...earlier, { rival: view.rival, result }] });
  const index = steps.findIndex(({ id }) => id === view.rival);
  if (index < 0) return;
  const [before, step] = [stepsBefore[index], steps[index]];
  const next = result === "won" ? steps.at(index + 1) : undefined;
  const firstWin = step.wins > 0 && before.wins === 0;
  const topped = result === "won" && steps.every(({ wins }) => wins > 0) && !next;

  function headline() {
    if (topped) return say("rivals.all_beaten");
    if (result === "won") return say("rivals.won", { step: step.step, steps: step.steps });
    return step.told && !before.told ? say("rivals.told") : titleOf(step);
  }

  const news = [
    html(
      "section",
      { class: "panel stack rival-outcome" },
      html("h2", {}, headline()),
      firstWin && [prize(step, say("rivals.prize_won")), useButton(step)],
      habit(step),
    ),
  ];
  if (next) {
    const header = pairHeader(next, say("rivals.up_next"));
    news.push(html("section", { class: "panel stack" }, header, introduction(next)));
  }

  let askedAt = Number.NEGATIVE_INFINITY;
  /** @param {string} rival */
  function challenge(rival) {
    if (performance.now() - askedAt < ANSWER_MS) return;
    askedAt = performance.now();
    table.send({ do: "challenge", rival });
  }

  /** @param {string} style @param {string} key @param {string} rival */
  const play = (style, key, rival) =>
    html("button", { class: `button ${style}`, onclick: () => challenge(rival) }, say(key));
  /** @param {string} style */
  const toLadder = (style) =>
    html("a", { class: `button ${style}`, href: address("rivals/") }, say("rivals.title"));

  function buttons() {
    if (next) return [toLadder("violet"), play("gold big", "rivals.next", next.id)];
    if (result === "won") return [play("violet", "ending.rematch", step.id), toLadder("gold big")];
    return [toLadder("violet"), play("gold big", "rivals.again", step.id)];
  }

  return { news, actions: () => html("div", { class: "pair rival-actions" }, buttons()) };
}
