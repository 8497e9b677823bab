// What a bot says after a hand or a match. The line is drawn from public facts alone, so every
// screen shows the same one and none can give a secret away.

import { type Call, isBuiltInBot, isFour, partnerOf, sitter, teamOf, type View } from "../../game/view.ts";
import { facingTeams, outcomeFor, type Reveal, wasAccused } from "./outcome.ts";

type Occasion = "kemps" | "cut" | "wrong" | "caught" | "fooled" | "beaten" | "won" | "lost";
export type Line = { seat: number; key: `line.${string}.${Occasion}` };

/** One hand in this many has no line. */
const QUIET_EVERY = 3;
/** Half of a bot's lines are in character. The rest are one of two that anyone might say. */
const VOICES = ["own", "own", "any1", "any2"];

/** Returns a random draw of whole numbers below a limit, seeded so that every screen gets the same. */
function lots({ match, played, reveal }: View) {
  let state = 0;
  const stir = (more: number) => {
    state = Math.imul(state ^ (state >>> 15) ^ more, 0x2c1b3c6d) >>> 0;
    return state;
  };
  for (const letter of `${match} ${played} ${reveal?.held}`) stir(letter.charCodeAt(0));
  return (limit: number) => Math.floor((stir(limit) / 2 ** 32) * limit);
}

function drawLine(
  view: View,
  occasionOf: (seat: number) => Occasion | null,
  draw: ReturnType<typeof lots>,
): Line | null {
  // A stand-in's seat is still a person's, and a bot that has just sat down did not play.
  const speakers = view.seats.flatMap((player, seat) =>
    isBuiltInBot(player) && player?.id === view.reveal?.ids[seat] && occasionOf(seat) ? [seat] : [],
  );
  if (speakers.length === 0) return null;
  const [seat, voice] = [speakers[draw(speakers.length)], VOICES[draw(VOICES.length)]];
  const speaker = voice === "own" ? sitter(view, seat).character : voice;
  return { seat, key: `line.${speaker}.${occasionOf(seat) as Occasion}` };
}

function occasionInHand(view: View, { right, held }: Reveal, call: Call, seat: number): Occasion | null {
  if (seat === call.seat) return right ? call.do : "wrong";
  if (!right) return call.do === "cut" && seat === call.at ? "fooled" : null;
  if (call.do === "cut") return wasAccused(view, seat) && isFour(held[seat]) ? "caught" : null;
  if (seat === partnerOf(view, call.seat)) return "kemps";
  return outcomeFor(view, seat) === "lost" ? "beaten" : null;
}

/** Only the two teams that the call concerns may speak. */
export function lineAfterHand(view: View) {
  const [reveal, call, draw] = [view.reveal, view.reveal?.call, lots(view)];
  if (!reveal || !call || draw(QUIET_EVERY) === 0) return null;
  const teams = facingTeams(view, reveal, call);
  return drawLine(
    view,
    (seat) => (teams.includes(teamOf(view, seat)) ? occasionInHand(view, reveal, call, seat) : null),
    draw,
  );
}

export function lineAfterMatch(view: View) {
  const winners = view.ending?.winners ?? [];
  if (winners.length === 0) return null;
  return drawLine(view, (seat) => (winners.includes(teamOf(view, seat)) ? "won" : "lost"), lots(view));
}
