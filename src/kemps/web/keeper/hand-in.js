// The way back to a party, for a sheet that the party's page has made.

import { html } from "../kit/dom.js";
import { recall } from "../kit/remembered.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";
import { standing } from "./scoring.js";

/** @param {import("./sheet.js").Sheet} sheet @param {string} style @returns {HTMLElement | null} Null for any other. */
export function handInLink(sheet, style) {
  const { sheet: id, back } = recall("hand_in", { sheet: "", back: "" });
  if (id !== sheet.id) return null;
  const href = address(`${back}&scores=${standing(sheet).scores}`);
  return html("a", { class: `button ${style}`, href, "data-key": "hand-in" }, say("party.result.send"));
}
