// The buttons under the organiser's thumb: start, pause and end a round, and end the party.

import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { button, note, openSheet, part } from "../parts.js";
import { nextNumber, running } from "../view.js";

/** @typedef {import("../view.js").Party} Party */

/**
 * @param {Party} party @param {string} title
 * @param {[key: string, style: string, command: import("../view.js").Command][]} ways Each key has an ".about".
 */
function askHow({ send }, title, ways) {
  const dialog = openSheet(
    title,
    ways.flatMap(([key, style, command]) => [
      button(style, say(key), () => send(command) && dialog.close()),
      note(`${key}.about`),
    ]),
  );
}

/** @param {Party} party @param {import("../view.js").Round} round */
function askToEnd(party, { number, stage, real_decks }) {
  /** @type {Parameters<typeof askHow>[2]} */
  const ways = [
    ["party.end.after_hand", "gold", { do: "end_round", round: number }],
    [
      real_decks ? "party.end.without" : "party.end.now",
      "red",
      { do: "end_round", round: number, at_once: true },
    ],
  ];
  askHow(party, say("party.end"), ways.slice(stage === "playing" ? 0 : 1));
}

/** @param {Party} party */
const askToFinish = (party) =>
  askHow(party, say("party.finish"), [
    ["party.finish.final", "gold", { do: "start_round", round: nextNumber(party.view), final: true }],
    ["party.finish.podium", "", { do: "finish" }],
  ]);

/** @param {Party} party */
export function roundControls(party) {
  function draw() {
    const { view, send } = party;
    const round = running(view);
    if (view.podium) return button("", say("party.play_on"), () => send({ do: "finish", over: false }));
    if (round) {
      const { paused } = round;
      return [
        button("", say("party.end"), () => askToEnd(party, running(party.view) ?? round)),
        button(
          paused ? "gold" : "violet",
          say(paused ? "menu.resume" : "menu.pause"),
          () => send({ do: "pause", paused: !paused }),
          { "data-key": "main" },
        ),
      ];
    }
    const start = () => send({ do: "start_round", round: nextNumber(view) });
    return [
      view.standings.length > 0 && button("violet", say("party.finish"), () => askToFinish(party)),
      button("gold big", say("party.start"), start, { "data-key": "main" }),
    ];
  }
  function shown() {
    const { view } = party;
    return [view.podium !== null, nextNumber(view), running(view)?.paused, view.standings.length > 0];
  }
  return part(html("div", { class: "action-bar" }), shown, draw);
}
