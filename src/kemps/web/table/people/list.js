// The host's live list of everyone at the table, whatever their standing, and of who may come in.

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/portrait.js";
import { closeDialogs, confirmFirst, openDialog } from "../../kit/dialog.js";
import { html, region } from "../../kit/dom.js";
import { field, toggle } from "../../kit/fields.js";
import { characters, say } from "../../kit/words.js";
import { outliveScreens } from "../dialogs.js";
import { nameTile } from "../marks.js";
import { isHost, sitter, teamOf } from "../view.js";
import { actionsFor, shownName } from "./actions.js";

/** @typedef {import("../view.js").View} View */
/** @typedef {import("../view.js").Person} Person */

/** @type {Person["standing"][]} In the order shown, which leaves the longest near the end. */
const STANDINGS = ["asking", "waiting", "seated", "sitting_out", "board", "removed", "watching"];
const SEARCH_FROM = 13;

/** @param {string} text Without case or accents. */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {View} view @param {Person} person */
function face(view, { name, seat }) {
  if (seat === null)
    return html(
      "span",
      { class: "name-tile", "aria-hidden": true },
      name ? characters(name)[0] : icon("eye"),
    );
  const team = teamOf(view, seat);
  return view.real_faces ? nameTile(name, team) : portrait(sitter(view, seat).character, team);
}

/** @param {View} view @param {Person} person */
const marks = (view, { id, seat, here, program, founder, standing }) =>
  [
    seat !== null && say(`team.${teamOf(view, seat)}`),
    id === view.me?.id ? say("seat.you") : founder && say("people.founder"),
    program && say("seat.bot"),
    !here && standing !== "removed" && say("seat.away"),
  ].filter(Boolean);

/** @param {View} first @param {import("../stage.js").Table} table */
export function openPeople(first, { send }) {
  let view = first;
  /** The id of the person whose actions are shown. */
  let opened = 0;
  const search = html("input", { type: "search", autocomplete: "off", oninput: draw });
  const finder = field(say("people.find"), search);
  const nobody = html("p", { class: "note centred", role: "status" });
  const access = html("div", { class: "access" });
  const drawAccess = region(access);
  const groups = STANDINGS.map((standing) => {
    const element = html("section", { class: "group" });
    return { standing, element, draw: region(element) };
  });

  /** @param {Person} person */
  function row(person) {
    const { id, standing } = person;
    const name = shownName(person);
    function flip() {
      opened = opened === id ? 0 : id;
      draw();
      dialog.querySelector(".choices")?.scrollIntoView({ block: "nearest" });
    }
    const removed = standing === "removed";
    const admit = (standing === "asking" || removed) && `people.admit.${standing}`;
    return html(
      "li",
      {},
      html(
        "div",
        { class: "row" },
        html(
          removed ? "div" : "button",
          {
            class: "person",
            ...(!removed && { "data-key": `person-${id}`, "aria-expanded": opened === id, onclick: flip }),
          },
          face(view, person),
          html(
            "span",
            {},
            html("b", { class: "who" }, html("bdi", {}, name)),
            " ",
            html("small", { class: "note" }, marks(view, person).join(" · ")),
          ),
          !removed && icon("more"),
        ),
        admit &&
          html(
            "button",
            {
              class: "button small gold",
              "data-key": `admit-${id}`,
              "aria-label": say("people.for", { action: say(admit), name }),
              onclick: () => send({ do: "admit", person: id }),
            },
            say(admit),
          ),
      ),
      opened === id &&
        html(
          "div",
          { class: "choices pair", role: "group", "aria-label": name },
          actionsFor(person, view, send).map(({ key, act }) => {
            const style = key === "people.remove" ? "red" : "";
            function onclick() {
              flip();
              act();
            }
            return html(
              "button",
              { class: `button small ${style}`, "data-key": `${key}-${id}`, onclick },
              say(key),
            );
          }),
        ),
    );
  }

  /** @param {Person[]} asking */
  function admitAll(asking) {
    const onclick = () => asking.map(({ id }) => send({ do: "admit", person: id }));
    return html("button", { class: "button small", "data-key": "all", onclick }, say("people.admit_all"));
  }

  /** @param {boolean} watchers */
  function allowWatchers(watchers) {
    send({ do: "set_access", watchers });
    const boards = view.people.filter(({ standing, id }) => standing === "board" && id !== view.me?.id);
    if (watchers || boards.length === 0) return;
    // Any watcher can call itself the board, and only the host knows whether the room has one.
    const question = say("people.boards_too", { count: boards.length });
    confirmFirst(question, say("people.send_away"), () =>
      send({ do: "set_access", watchers, boards_too: true }),
    );
  }

  function draw() {
    if (!isHost(view)) return closeDialogs();
    const { people, locked, approval, watchers_allowed } = view;
    const sought = plain(search.value);
    const found = people.filter((person) => plain(shownName(person)).includes(sought));
    finder.hidden = people.length < SEARCH_FROM && !sought;
    access.hidden = sought !== "";
    nobody.textContent = found.length ? "" : say("people.nobody");
    // A view that follows a cut may undo a switch that the table never heard of.
    drawAccess([locked, approval, watchers_allowed, view.rejoined && Date.now()], () => [
      toggle(say("people.approval"), approval, (approval) => send({ do: "set_access", approval })),
      toggle(say("people.watchers"), watchers_allowed, allowWatchers),
      toggle(say("menu.lock"), locked, (locked) => send({ do: "lock", locked })),
    ]);
    for (const { standing, draw } of groups) {
      const members = found.filter((person) => person.standing === standing);
      if (standing === "seated")
        members.sort((a, b) => teamOf(view, a.seat ?? 0) - teamOf(view, b.seat ?? 0));
      const open = members.find(({ id }) => id === opened);
      const actions = open && [opened, actionsFor(open, view, send)];
      const faces = standing === "seated" && [view.real_faces, view.seats.map((seat) => seat?.character)];
      draw([members, actions, faces], () =>
        members.length === 0
          ? null
          : [
              html("h3", {}, say(`people.${standing}`), " ", html("span", { class: "note" }, members.length)),
              html("ul", {}, members.map(row)),
              standing === "asking" && members.length > 1 && admitAll(members),
            ],
      );
    }
  }

  const [asking, ...others] = groups.map(({ element }) => element);
  const dialog = openDialog(say("menu.people"), finder, asking, access, others, nobody);
  dialog.classList.add("people");
  outliveScreens(dialog, (next) => {
    view = next;
    draw();
  });
  draw();
}
