// A draw, face down, and the three ways to hand it out.

import { icon } from "../art/icons.js";
import { badge } from "../art/teams.js";
import { closeDialogs, openDialog } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { shareRow } from "../kit/share.js";
import { say } from "../kit/words.js";
import { button, showScreen, topBar, warning } from "../tools/screen.js";
import { isUnsaved } from "../tools/storage.js";
import { couple, spokenNames } from "../tools/teams.js";
import { DRAW_KEY, linkTo, saveDraw, savedDraw, secretOf } from "./format.js";
import { askToPrint } from "./print.js";
import { reveal } from "./reveal.js";

/** @typedef {import("./format.js").Draw} Draw */

/** @param {Draw} draw */
function openLinks(draw) {
  const rows = spokenNames(draw.teams).map((team, number) =>
    html(
      "div",
      { class: "stack team-link", role: "group", "aria-label": team },
      html("h3", { class: "row" }, badge(number), team),
      shareRow(linkTo(secretOf(draw, number)), say("picker.link", { team })),
    ),
  );
  openDialog(say("picker.links"), html("p", { class: "note" }, say("picker.links.about")), rows);
}

/**
 * @param {Draw} draw
 * @param {{sheet: string | undefined, again: () => void}} ways `sheet` is the address to go back to.
 * @returns {() => void} Shows what another tab has changed.
 */
export function showDraw(draw, { sheet, again }) {
  const unsaved = warning();
  const list = html("ul", { class: "felt places" });
  const drawList = region(list);

  /** @param {Partial<Draw>} changes */
  function keep(changes) {
    draw = { ...draw, ...changes };
    saveDraw(draw);
    show();
  }

  /** @param {string} team @param {number} number */
  function place(team, number) {
    const [count, redraws] = [draw.looks[number], draw.redraws[number]];
    /** @param {number[]} counts */
    const oneMore = (counts) => counts.map((old, at) => old + Number(at === number));
    const open = () =>
      openDialog(
        say("picker.only", { team }),
        reveal(secretOf(draw, number), {
          looked: () => keep({ looks: oneMore(draw.looks) }),
          redrawn: (pick) =>
            keep({
              picks: draw.picks.map((old, at) => (at === number ? pick : old)),
              redraws: oneMore(draw.redraws),
            }),
        }),
      ).addEventListener("close", () => list.querySelectorAll("button")[number]?.focus());
    return html(
      "li",
      {},
      html(
        "button",
        { onclick: open, "data-key": `team-${number}` },
        couple(number, count ? ["peek", "peek"] : undefined),
        html("span", { class: "name" }, badge(number), team),
        html("span", { class: "looks" }, say(count ? "picker.seen" : "picker.unseen", { count })),
        redraws > 0 && html("span", { class: "redraws" }, say("picker.redraws", { count: redraws })),
      ),
    );
  }

  function show() {
    unsaved.textContent = isUnsaved(DRAW_KEY) ? say("tools.unsaved") : "";
    drawList([draw.teams, draw.looks, draw.redraws], () => spokenNames(draw.teams).map(place));
  }

  show();
  showScreen(
    "drawn",
    say("picker.title"),
    topBar(say("picker.title"), { back: sheet }),
    unsaved,
    html("p", { class: "lead" }, say("picker.pass")),
    list,
    html(
      "div",
      { class: "action-bar" },
      html(
        "div",
        { class: "ways" },
        button("violet", [icon("share"), say("picker.links")], () => openLinks(draw)),
        button("violet", [icon("print"), say("picker.print")], () => askToPrint(draw)),
        button("", [icon("shuffle"), say("picker.again")], again),
      ),
      sheet && html("a", { class: "button gold", href: sheet }, say("picker.to_sheet")),
    ),
  );
  return () => {
    const now = savedDraw() ?? draw;
    if (JSON.stringify(now.picks) !== JSON.stringify(draw.picks)) closeDialogs();
    draw = now;
    show();
  };
}
