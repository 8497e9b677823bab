// Before a match: the invitation, the seats and the rules.

import { icon } from "../art/icons.js";
import { chosenLevel } from "../home/level.js";
import { html, region } from "../kit/dom.js";
import { choice } from "../kit/fields.js";
import { summary } from "../kit/rules.js";
import { rulesForm } from "../kit/rules-form.js";
import { listed, say } from "../kit/words.js";
import { audienceOffer, offerKey } from "./audience.js";
import { invitation } from "./invitation.js";
import { lobbyTeams } from "./lobby-seats.js";
import { titleBar } from "./menu.js";
import { pausePanel } from "./pause.js";
import { paceField } from "./settings.js";
import { isHost, isSetback } from "./view.js";

/**
 * @param {import("./view.js").View} first
 * @param {import("./stage.js").Table} table
 * @returns {import("./view.js").Screen}
 */
export function lobby(first, table) {
  const { send } = table;
  let view = first;
  /** @type {ReturnType<typeof rulesForm> | null} */
  let form = null;
  let [setbacks, staleForms] = [0, 0];

  const [seating, rules, pace] = [0, 1, 2].map(() => html("div", { class: "stack" }));
  const dock = html("div", { class: "dock" });
  const [drawSeating, drawRules, drawPace, drawDock] = [seating, rules, pace, dock].map(region);

  const sizes = () =>
    choice(
      say("lobby.seats"),
      [4, 6, 8, 10, 12].map((size) => [size, `${size}`]),
      view.seats.length,
      (seats) => send({ do: "set_seats", seats }),
    );

  const faces = () =>
    choice(
      say("real.label"),
      [
        ["characters", say("real.characters")],
        ["real", say("real.faces")],
      ],
      view.real_faces ? "real" : "characters",
      (chosen) => send({ do: "set_faces", real: chosen === "real" }),
    );

  const shuffle = () =>
    html(
      "button",
      { class: "button small", "data-key": "shuffle", onclick: () => send({ do: "shuffle" }) },
      icon("shuffle"),
      say("lobby.shuffle"),
    );

  function start() {
    if (form?.valid()) send({ do: "start", level: chosenLevel() });
  }

  function rulesPart() {
    form = isHost(view) ? rulesForm(view.rules, (rules) => send({ do: "set_rules", rules })) : null;
    const preset = html("b", {}, say(`preset.${view.rules.preset}`));
    return form?.element ?? html("p", {}, preset, " · ", summary(view.rules));
  }

  /** @param {string} hostName */
  function whatNext(hostName) {
    if (view.paused === "storage") return pausePanel(view, table);
    if (!view.you) return audienceOffer(view, table);
    if (isHost(view)) return html("button", { class: "button gold big", onclick: start }, say("lobby.start"));
    return html("p", { class: "lead centred" }, say("lobby.waiting", { name: hostName }));
  }

  return {
    element: html(
      "div",
      { class: "page roomy" },
      titleBar(say("lobby.title"), () => view, table),
      html(
        "div",
        { class: "columns" },
        html("section", { class: "panel" }, invitation(table.code)),
        html("section", { class: "panel tall" }, seating),
        html("section", { class: "panel stack" }, html("h2", {}, say("lobby.rules")), rules, pace),
      ),
      dock,
    ),
    update(next, message) {
      view = next;
      const host = isHost(view);
      if (isSetback(message)) setbacks++;
      // While the host was cut off, their change may have been lost, or another host may have made one.
      const rejoined = message.is === "view" && message.rejoined;
      if (rejoined && JSON.stringify(form?.rules()) !== JSON.stringify(view.rules)) staleForms++;
      drawSeating([view.seats, view.host, view.you, view.real_faces, view.waiting, setbacks], () => [
        host && faces(),
        view.real_faces && html("p", { class: "note" }, say("real.explained")),
        host && sizes(),
        lobbyTeams(view, send),
        html("p", { class: "note" }, say(view.real_faces ? "lobby.how.real" : "lobby.how")),
        view.waiting.length > 0 && html("p", {}, say("watch.next", { names: listed(view.waiting) })),
        host && shuffle(),
      ]);
      // The host's form is otherwise the source of the rules, and is not drawn again under their fingers.
      drawRules(host ? staleForms : view.rules, rulesPart);
      drawPace([host, view.pace, setbacks], () => [
        host && paceField(view, send),
        html("p", { class: "note" }, say(`pace.${view.pace}.about`)),
      ]);
      const hostName = view.seats[view.host ?? 0]?.name ?? "";
      drawDock([host || hostName, view.paused, view.you ? null : offerKey(view)], () => whatNext(hostName));
    },
  };
}
