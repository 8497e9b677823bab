// How each character takes a call and its verdict.

import type { Mood } from "../../art/moods.ts";
import type { View } from "../../game/view.ts";
import { moodOf } from "../moment/outcome.ts";
import type { Beat } from "./beats.ts";
import { type Box, centreOf } from "./boxes.ts";

type Places = (Box | undefined)[];

/** The direction from one seat to another. With real faces the viewer has no place, but no mood is shown. */
function way(places: Places, from: number, to: number) {
  const [own, other] = [places[from], places[to]].map((place) => (place ? centreOf(place) : { x: 0, y: 0 }));
  const [across, down] = [other.x - own.x, other.y - own.y];
  const side = across < 0 ? "left" : "right";
  return { side, bearing: Math.abs(down) < Math.abs(across) ? side : down < 0 ? "up" : "down" } as const;
}

export function moodAt(view: View, beat: Beat, places: Places, seat: number): Mood | undefined {
  const { phase, called, reveal } = view;
  if (phase === "called" && called) {
    if (seat !== called.seat) return `turn_${way(places, seat, called.seat).side}`;
    return called.do === "cut" ? `point_${way(places, seat, called.at).bearing}` : "shout";
  }
  if (!reveal || (phase !== "between" && phase !== "over")) return;
  return beat === "cards" ? "tense" : (moodOf(view, seat) ?? "calm");
}
