// A member's table with real decks: the team's signal, and the way to and from the score keeper.

import { html } from "../kit/dom.js";
import { LONGEST_NAME, readName } from "../kit/names.js";
import { recall, remember } from "../kit/remembered.js";
import { address, notLoaded } from "../kit/site.js";
import { toast } from "../kit/toast.js";
import { characters, listed, loadWords, say } from "../kit/words.js";
import { signalCover } from "../table/real-signal.js";
import { button, note, teamNames } from "./parts.js";
import { askResult } from "./result-form.js";

/** @typedef {import("./view.js").Party} Party */
/** @typedef {import("./view.js").PartyTable} PartyTable */
/** @typedef {import("./view.js").Round} Round */

/** @param {string[]} names If they are too long together, each is cut short. */
function oneName(names) {
  const most = Math.floor(LONGEST_NAME / names.length) - ", ".length;
  const short = names
    .map(characters)
    .map((letters) => (letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters).join(""));
  return readName(listed(names)) ?? short.join(", ");
}

/** @param {Party} party @param {Round} round @param {PartyTable} table */
async function keepScore({ code }, round, table) {
  const [{ newSheet }, { readIfThere, saveSheet }] = await Promise.all([
    import("../keeper/sheet.js"),
    import("../keeper/saved-sheets.js"),
    loadWords("tools"),
  ]).catch(notLoaded);
  const teams = table.teams.map((team) => ({
    // A sheet's team has two players, so a third can only be in its name.
    name: team.length > 2 ? oneName(teamNames(team)) : "",
    players: teamNames(team).slice(0, 2),
  }));
  // keeper/hand-in.js reads this.
  const back = `p/${code}#round=${round.number}`;
  const before = recall("hand_in", { back: "", sheet: "" });
  const sheet =
    (before.back === back && readIfThere(before.sheet)) || saveSheet(newSheet(teams, round.rules));
  if (remember("hand_in", { back, sheet: sheet.id })) location.assign(address(`keeper/#sheet=${sheet.id}`));
  else toast(say("party.real.unsaved"));
}

/** @param {Party} party @param {Round} round @param {PartyTable} table */
export function realTable(party, round, table) {
  const { signal, me } = party.view;
  const team = table.teams.find((members) => members.some(({ id }) => id === me?.id));
  const partners = team?.filter(({ id }) => id !== me?.id).map(({ name }) => name) ?? [];
  return [
    html("h3", {}, say("secret.title")),
    signalCover(signal ?? "own"),
    note(partners.length > 1 ? "party.real.three" : "party.real.partner", { name: listed(partners) }),
    button("gold", say("party.real.keep"), () => keepScore(party, round, table)),
    button("small", say("party.result.enter"), () => askResult(party, round.number, table)),
  ];
}

/**
 * Asks before it hands in the scores that the keeper put in the address.
 * @param {Party} party @param {URLSearchParams} fragment
 */
export function handIn(party, fragment) {
  const { round, table } = party.view;
  const scores = fragment.get("scores")?.split(",").map(Number);
  if (!scores?.every(Number.isInteger)) return;
  if (round && table && `${round.number}` === fragment.get("round"))
    askResult(party, round.number, table, scores);
  else toast(say("party.result.late"));
}
