// The organiser's page. While they play, the same controls open over their table.

import { fill, html } from "../../kit/dom.js";
import { choice } from "../../kit/fields.js";
import { say } from "../../kit/words.js";
import { linkPanel } from "../../table/invitation.js";
import { headline } from "../clock.js";
import { ownTable, playToggle } from "../member.js";
import { partyInvitation, showInvitation, topBar } from "../menu.js";
import { button, note, openSheet, part } from "../parts.js";
import { fullStandings, podium } from "../standings.js";
import { running, unapproved } from "../view.js";
import { downloadStandings } from "./csv.js";
import { people } from "./people.js";
import { results } from "./results.js";
import { roundControls } from "./round-controls.js";
import { settings } from "./settings.js";
import { offerSpareLink } from "./spare-link.js";

/** @typedef {import("../view.js").Party} Party */
/** @typedef {import("../view.js").Part} Part */

/** @param {Party} party */
function showBoardLink({ code, view }) {
  const fragment = `#board=${view.board_key}`;
  openSheet(
    say("party.board"),
    html("p", {}, say("party.board.about")),
    html("a", { class: "button gold", href: fragment, target: "_blank" }, say("party.board.open")),
    linkPanel(`p/${code}`, [note("party.board.elsewhere")], fragment),
  );
}

/** @param {import("../view.js").View} view */
function progress(view) {
  const round = running(view);
  if (view.podium) return say("party.next.over");
  return round
    ? say("party.next.others", { count: round.tables_left })
    : say("party.present", { count: view.present });
}

/** @param {Party} party */
const standings = (party) =>
  part(
    html("div", { class: "stack" }),
    () => party.view.standings,
    () =>
      party.view.standings.length
        ? [
            button("small teal", say("party.csv"), () => downloadStandings(party.view)),
            ...fullStandings(party.view),
          ]
        : [note("party.standings.none"), note("party.standings.rule")],
  );

/** @param {Party} party @returns {Part} Only the part in sight is kept up to date. */
function tabs(party) {
  const parts = {
    people: people(party),
    tables: results(party),
    standings: standings(party),
    settings: settings(party),
  };
  const names = /** @type {(keyof typeof parts)[]} */ (Object.keys(parts));
  const shown = html("div");
  let chosen = names[0];
  let finished = false;

  /** @param {keyof typeof parts} name */
  function choose(name) {
    chosen = name;
    parts[name].update();
    fill(shown, parts[name].element);
  }

  const options = names.map(
    (name) => /** @type {[typeof name, string]} */ ([name, say(`party.tab.${name}`)]),
  );
  const chooser = choice(say("party.tabs"), options, chosen, choose);
  chooser.querySelector("legend")?.classList.add("unseen");
  const radios = chooser.querySelectorAll("input");
  choose(chosen);
  return {
    element: html("section", { class: "panel stack tabs" }, chooser, shown),
    update() {
      if (party.view.podium && !finished) {
        radios[names.indexOf("standings")].checked = true;
        choose("standings");
      }
      finished = party.view.podium !== null;
      radios[0].parentElement?.classList.toggle("calls-you", unapproved(party.view).length > 0);
      parts[chosen].update();
    },
  };
}

/** @param {Party} party @returns {import("../attend.js").Page} */
export function organiserPage(party) {
  const status = () => progress(party.view);
  const gathering = () => party.view.round === null;
  const winners = podium(() => party.view);
  const now = [
    headline(() => party.view),
    part(html("div"), gathering, () => gathering() && partyInvitation(party)),
    part(html("p", { class: "lead", role: "status" }), status, status),
    ownTable(party),
    playToggle(party, "party.play.organiser"),
    part(html("div", { class: "row wide-buttons" }), gathering, () => [
      !gathering() && button("small", say("party.invite"), () => showInvitation(party)),
      button("small teal", say("party.board"), () => showBoardLink(party)),
    ]),
    part(html("div", { class: "stack" }), gathering, () =>
      html("button", { class: "link", onclick: () => offerSpareLink(party) }, say("party.spare")),
    ),
  ];
  const [rest, controls] = [tabs(party), roundControls(party)];
  const body = html(
    "div",
    { class: "desk" },
    html(
      "div",
      { class: "stack" },
      winners.element,
      html(
        "section",
        { class: "panel stack" },
        now.map(({ element }) => element),
      ),
    ),
    rest.element,
    controls.element,
  );
  const element = html("div", { class: "page party organiser" }, topBar(party), body);
  return {
    element,
    update() {
      for (const each of [winners, ...now, rest, controls]) each.update();
    },
    open() {
      const dialog = openSheet(say("party.controls"), body);
      dialog.classList.add("over-table");
      dialog.addEventListener("close", () => body.closest("dialog")?.open || element.append(body));
    },
  };
}
