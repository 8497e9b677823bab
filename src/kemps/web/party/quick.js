// A quick match: the queue, the table that it finds, and "Play again".

import { portrait } from "../art/portrait.js";
import { marquee } from "../home/marquee.js";
import { stayAwake } from "../kit/awake.js";
import { closeDialogs } from "../kit/dialog.js";
import { html, region, write } from "../kit/dom.js";
import { reloadIfOutdated } from "../kit/site.js";
import { say } from "../kit/words.js";
import { Connection } from "../table/connection.js";
import { notice } from "../table/notices.js";
import { browserTokens, keepToken, newToken } from "../table/tab.js";
import { minutesAndSeconds } from "./clock.js";
import { button, note, showPartyOutage } from "./parts.js";
import { Visit } from "./visit.js";

/** @typedef {import("./view.js").QueueView} QueueView */

const SEATS = [0, 1, 2, 3];

function queueScreen() {
  const [who, clock] = [html("div", { class: "stack" }), html("p", { class: "note", role: "timer" })];
  const status = html("p", { class: "lead", role: "status" });
  const drawWho = region(who);
  let botsAt = 0;

  function drawClock() {
    const seconds = Math.max(0, Math.ceil((botsAt - performance.now()) / 1000));
    write(clock, botsAt ? say("party.quick.bots", { time: minutesAndSeconds(seconds) }) : "");
  }
  setInterval(drawClock, 250);

  return {
    element: html(
      "div",
      { class: "page narrow" },
      marquee(),
      html(
        "section",
        { class: "panel stack centred" },
        html("h2", {}, say("home.quick")),
        status,
        who,
        clock,
      ),
      html("a", { class: "button", href: "../" }, say("dialog.cancel")),
    ),
    /** @param {QueueView | null} view Null before the first. */
    update(view) {
      botsAt = view ? performance.now() + (view.clock ?? 0) : 0;
      const count = view?.waiting ?? 1;
      write(status, say("party.quick.waiting", { count }));
      drawWho([count, view?.name, view?.held_back], () => [
        html(
          "div",
          { class: "queue" },
          SEATS.map((seat) => html("span", { class: seat >= count && "empty" }, portrait(3 * seat, seat))),
        ),
        view && html("p", {}, say("party.quick.name", { name: view.name })),
        view?.held_back && note("party.quick.held"),
      ]);
      drawClock();
    },
  };
}

/**
 * @param {string} code
 * @returns {() => void} Closes its connections.
 */
export function quickMatch(code) {
  // One token for the whole browser, so that a new tab goes back to a match that is in play.
  const token = browserTokens(code)[0] ?? history.state?.token ?? newToken();
  keepToken(code, token);
  /** @type {Connection<QueueView | Exclude<import("./view.js").Message, {is: "party_view"}>> | null} */
  let queue = null;
  const screen = queueScreen();
  const visit = new Visit({
    afterMatch: () =>
      html(
        "div",
        { class: "row homecoming" },
        html("a", { class: "button", href: "../" }, say("menu.home")),
        button("gold big", say("party.quick.again"), wait),
      ),
    over() {},
    left: (why) => (why ? turnAway(why) : wait()),
  });

  /** @param {import("../table/view.js").Text} why */
  function turnAway(why) {
    if (why.key === "error.other_protocol") reloadIfOutdated();
    closeDialogs();
    stayAwake(false);
    const ways = why.key === "error.no_quick_match" ? undefined : { "party.quick.again": wait };
    visit.stage.show(notice(why, { ways }));
  }

  function wait() {
    visit.close();
    queue?.close();
    screen.update(null);
    visit.stage.show(screen.element);
    stayAwake(true);
    queue = new Connection(
      `p/${code}`,
      { token },
      {
        mayConnect: async () => true,
        down: showPartyOutage,
        goodbye: turnAway,
        message(message) {
          if (message.is === "stalled") showPartyOutage({ key: "party.stalled" });
          if (message.is !== "queue_view") return;
          if (!message.table) return screen.update(message);
          queue?.close();
          visit.go(message.table, { token }, say("party.quick.found"));
        },
      },
    );
  }

  document.title = `${say("app.name")}: ${say("home.quick")}`;
  wait();
  return () => {
    queue?.close();
    visit.close();
  };
}
