// What a hand meant for each team and seat. All of it follows from the reveal, which is public.

import { isFour, partnerOf, teamOf } from "../view.js";

/** @typedef {import("../view.js").View} View */
/** @typedef {NonNullable<View["reveal"]>} Reveal */
/** @typedef {import("../view.js").Call} Call */

/**
 * @param {View} view @param {number} seat
 * @returns {"won" | "lost" | "unharmed"} For the seat's team.
 */
export function outcomeFor(view, seat) {
  if (!view.reveal?.call) return "unharmed";
  const { call, right, changes } = view.reveal;
  const team = teamOf(view, seat);
  if (team === teamOf(view, call.seat)) return right ? "won" : "lost";
  const points = view.rules.scoring === "points";
  if (right) return points || changes[team] > 0 ? "lost" : "unharmed";
  return changes.length === 2 || (points && changes[team] > 0) ? "won" : "unharmed";
}

/** @param {View} view @param {number} seat Whether a cut pointed at this seat's team. */
export const wasAccused = (view, seat) =>
  view.reveal?.call?.do === "cut" && teamOf(view, view.reveal.call.at) === teamOf(view, seat);

/**
 * @param {View} view @param {number} seat
 * @returns {import("../../art/moods.js").Mood | null}
 */
export function moodOf(view, seat) {
  if (!view.reveal?.call) return null;
  const { call, right, held } = view.reveal;
  if (wasAccused(view, seat) && !right) return "cheer";
  const outcome = outcomeFor(view, seat);
  if (outcome !== "lost") return outcome === "won" ? "cheer" : null;
  const wronged = right ? wasAccused(view, seat) && isFour(held[seat]) : seat !== call.seat;
  return wronged ? "glare" : "groan";
}

/**
 * The seats whose cards settled the call: those with four, or else the one that was thought to have it.
 * @param {View} view @param {Reveal} reveal @param {Call} call
 */
export function decidingSeats(view, { held, right }, call) {
  const suspect = call.do === "cut" ? call.at : partnerOf(view, call.seat);
  const pair = [suspect, partnerOf(view, suspect)];
  if (call.double) return pair;
  const either = right && call.do === "cut" && view.rules.cut === "team";
  return either ? pair.filter((seat) => isFour(held[seat])) : [suspect];
}

/**
 * The caller's team, and the one that the call touched most. They are the same on every screen.
 * @param {View} view @param {Reveal} reveal @param {Call} call
 */
export function facingTeams(view, { changes }, call) {
  const callers = teamOf(view, call.seat);
  if (call.do === "cut") return [callers, teamOf(view, call.at)];
  const others = changes.map((_, i) => (callers + i) % changes.length).slice(1);
  return [callers, others.find((team) => changes[team] !== 0) ?? others[0]];
}
