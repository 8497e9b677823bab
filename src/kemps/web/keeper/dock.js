// The buttons under the thumb.

import { icon } from "../art/icons.js";
import { badge } from "../art/teams.js";
import { html, region } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { button } from "../tools/screen.js";
import { teamName } from "../tools/teams.js";
import { lastChange } from "./sheet.js";

/** @param {{called: (team: number) => void} & Record<"stockOut" | "undo" | "redo" | "rematch", () => void>} on */
export function dock(on) {
  const element = html("div", { class: "dock" });
  const draw = region(element);

  /** @param {import("../tools/teams.js").Team} named @param {number} team */
  function caller(named, team) {
    const label = [badge(team), html("bdi", {}, teamName(named, team))];
    return button("violet", label, () => on.called(team), { "data-key": `team-${team}` });
  }

  /** @param {import("../tools/teams.js").Team[]} teams */
  const callers = (teams) =>
    html(
      "fieldset",
      { class: "callers" },
      html("legend", {}, say("keeper.who")),
      html("div", { "data-teams": teams.length }, teams.map(caller)),
    );

  /** @param {"undo" | "redo"} name @param {boolean} possible */
  const step = (name, possible) =>
    // Not `disabled`, which would drop the keyboard's place at the last step.
    button("step", [icon(name), say(`keeper.${name}`)], () => possible && on[name](), {
      "aria-disabled": !possible,
      "data-key": name,
    });

  return {
    element,
    /** @param {import("./sheet.js").Sheet} sheet @param {boolean} over */
    update(sheet, over) {
      const [canUndo, canRedo] = [Boolean(lastChange(sheet)), sheet.undone.length > 0];
      const hadFocus = element.contains(document.activeElement);
      draw([sheet.teams, over, canUndo, canRedo], () => [
        over
          ? button("gold big", say("keeper.rematch"), on.rematch, { "data-key": "rematch" })
          : callers(sheet.teams),
        html(
          "div",
          { class: "steps" },
          step("undo", canUndo),
          !over &&
            button("", say("keeper.stock_out"), on.stockOut, { "data-key": "stock", "data-once": true }),
          step("redo", canRedo),
        ),
      ]);
      if (hadFocus && !element.contains(document.activeElement)) element.querySelector("button")?.focus();
    },
  };
}
