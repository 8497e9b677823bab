// What a bot says after a hand or a match. The line is drawn from public facts alone, so every
// screen shows the same one and none can give a secret away.

import { html } from "../../kit/dom.js";
import { say } from "../../kit/words.js";
import { isBuiltInBot, isFour, partnerOf, sitter, teamOf } from "../view.js";
import { facingTeams, outcomeFor, wasAccused } from "./outcome.js";

/** @typedef {import("../view.js").View} View */
/** @typedef {"kemps" | "cut" | "wrong" | "caught" | "fooled" | "beaten" | "won" | "lost"} Occasion */
/** @typedef {{seat: number, key: string}} Line */

/** One hand in this many has no line. */
const QUIET_EVERY = 3;
/** Half of a bot's lines are in character. The rest are one of two that anyone might say. */
const VOICES = ["own", "own", "any1", "any2"];

/**
 * Whole numbers below a limit, the same on every screen.
 * @param {View} view
 */
function lots({ match, played, reveal }) {
  let state = 0;
  /** @param {number} more */
  const stir = (more) => {
    state = Math.imul(state ^ (state >>> 15) ^ more, 0x2c1b3c6d) >>> 0;
    return state;
  };
  for (const letter of `${match} ${played} ${reveal?.held}`) stir(letter.charCodeAt(0));
  return (/** @type {number} */ limit) => Math.floor((stir(limit) / 2 ** 32) * limit);
}

/**
 * @param {View} view
 * @param {(seat: number) => Occasion | null} occasionOf
 * @param {ReturnType<typeof lots>} draw
 * @returns {Line | null}
 */
function drawLine(view, occasionOf, draw) {
  // A stand-in's seat is still a person's, and a bot that has just sat down did not play.
  const speakers = view.seats.flatMap((player, seat) =>
    isBuiltInBot(player) && player?.id === view.reveal?.ids[seat] && occasionOf(seat) ? [seat] : [],
  );
  if (speakers.length === 0) return null;
  const [seat, voice] = [speakers[draw(speakers.length)], VOICES[draw(VOICES.length)]];
  return { seat, key: `line.${voice === "own" ? sitter(view, seat).character : voice}.${occasionOf(seat)}` };
}

/**
 * @param {View} view @param {import("./outcome.js").Reveal} reveal @param {import("../view.js").Call} call
 * @param {number} seat
 * @returns {Occasion | null}
 */
function occasionInHand(view, { right, held }, call, seat) {
  if (seat === call.seat) return right ? call.do : "wrong";
  if (!right) return call.do === "cut" && seat === call.at ? "fooled" : null;
  if (call.do === "cut") return wasAccused(view, seat) && isFour(held[seat]) ? "caught" : null;
  if (seat === partnerOf(view, call.seat)) return "kemps";
  return outcomeFor(view, seat) === "lost" ? "beaten" : null;
}

/** @param {View} view Only those in the scene speak. */
export function lineAfterHand(view) {
  const [reveal, call, draw] = [view.reveal, view.reveal?.call, lots(view)];
  if (!reveal || !call || draw(QUIET_EVERY) === 0) return null;
  const teams = facingTeams(view, reveal, call);
  return drawLine(
    view,
    (seat) => (teams.includes(teamOf(view, seat)) ? occasionInHand(view, reveal, call, seat) : null),
    draw,
  );
}

/** @param {View} view */
export function lineAfterMatch(view) {
  const winners = view.ending?.winners ?? [];
  if (winners.length === 0) return null;
  return drawLine(view, (seat) => (winners.includes(teamOf(view, seat)) ? "won" : "lost"), lots(view));
}

/** @param {View} view @param {Line} line */
export const speech = (view, { seat, key }) =>
  html("div", { class: "speech" }, html("b", {}, html("bdi", {}, sitter(view, seat).name)), " ", say(key));
