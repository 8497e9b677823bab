// What a hand meant for each team and seat. All of it follows from the reveal, which is public.

import type { Mood } from "../../art/moods.ts";
import { type Call, isFour, partnerOf, teamOf, type View } from "../../game/view.ts";

export type Reveal = NonNullable<View["reveal"]>;

/** How the hand went for a seat's team. */
export function outcomeFor(view: View, seat: number): "won" | "lost" | "unharmed" {
  if (!view.reveal?.call) return "unharmed";
  const { call, right, changes } = view.reveal;
  const team = teamOf(view, seat);
  if (team === teamOf(view, call.seat)) return right ? "won" : "lost";
  const points = view.rules.scoring === "points";
  if (right) return points || changes[team] > 0 ? "lost" : "unharmed";
  return changes.length === 2 || (points && changes[team] > 0) ? "won" : "unharmed";
}

/** How the hand went for this person's team. For anyone who did not play it, only how the call went. */
export function bannerOf(view: View) {
  if (!view.reveal?.call) return "draw";
  const { right, ids } = view.reveal;
  // A hand that an earlier release saved has no ids.
  const seat = ids.length ? ids.indexOf(view.me?.id ?? 0) : (view.you?.seat ?? -1);
  if (seat < 0) return right ? "right" : "wrong";
  return outcomeFor(view, seat);
}

/** Whether a cut pointed at this seat's team. */
export const wasAccused = (view: View, seat: number) =>
  view.reveal?.call?.do === "cut" && teamOf(view, view.reveal.call.at) === teamOf(view, seat);

export function moodOf(view: View, seat: number): Mood | null {
  if (!view.reveal?.call) return null;
  const { call, right, held } = view.reveal;
  if (wasAccused(view, seat) && !right) return "cheer";
  const outcome = outcomeFor(view, seat);
  if (outcome !== "lost") return outcome === "won" ? "cheer" : null;
  const wronged = right ? wasAccused(view, seat) && isFour(held[seat]) : seat !== call.seat;
  return wronged ? "glare" : "groan";
}

/** The seats whose cards settled the call: those with four, or else the one that was thought to have it. */
export function decidingSeats(view: View, { held, right }: Reveal, call: Call) {
  const suspect = call.do === "cut" ? call.at : partnerOf(view, call.seat);
  const pair = [suspect, partnerOf(view, suspect)];
  if (call.double) return pair;
  const either = right && call.do === "cut" && view.rules.cut === "team";
  return either ? pair.filter((seat) => isFour(held[seat])) : [suspect];
}

/** The caller's team, and the one that the call touched most. They are the same on every screen. */
export function facingTeams(view: View, { changes }: Reveal, call: Call) {
  const callers = teamOf(view, call.seat);
  if (call.do === "cut") return [callers, teamOf(view, call.at)];
  const others = changes.map((_, i) => (callers + i) % changes.length).slice(1);
  return [callers, others.find((team) => changes[team] !== 0) ?? others[0]];
}
