// Whether there is anything to tell a player of their team's signal.

import type { Gesture, View } from "../../game/view.ts";

type News = "secret.changed" | "secret.read" | "real.agree_again";
export type Moment = NonNullable<View["you"]>["moment"];

/** The signal that a player last knew to be theirs. */
export type Known = { match: number; signal: string };

export const signalKey = (gesture: Gesture, moment: Moment = "now") =>
  moment === "now" ? gesture : `${gesture} ${moment}`;

export const signalIn = ({ match, you }: View): Known => ({
  match,
  signal: you?.signal ? signalKey(you.signal, you.moment) : (you?.real_signal ?? ""),
});

/** A match's first signal is no news, except to one who came in after a hand. */
export function knownAt(view: View, known: Known) {
  const cameIn = view.reveal !== null && !view.reveal.ids.includes(view.me?.id ?? 0);
  return view.you && known.match !== view.match && !cameIn ? signalIn(view) : known;
}

export function newsOf(view: View, known: Known): News | null {
  if (!view.you) return null;
  if (knownAt(view, known).signal !== signalIn(view).signal) return "secret.changed";
  if (!view.you.signal_read) return null;
  return view.real_faces ? "real.agree_again" : "secret.read";
}
