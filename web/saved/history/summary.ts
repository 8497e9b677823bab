// A match as one of its players keeps it. How it ended is the `Summary` that Python gives.

import { LEVELS } from "../../game/level.ts";
import type { Story } from "../../game/story.ts";
import type { View } from "../../game/view.ts";
import type { Summary } from "../../protocol/table.d.ts";
import type { MatchSummary, Player, Unfinished } from "./entries.ts";

/** The part of a record that is read here. */
type MatchRecord = {
  players: string[];
  ids: number[];
  hands: { players: string[]; ids: number[]; signals: string[]; real_signals: string[] }[];
};

export const placeOf = (table: string, number: number) => `${table}-${number}`;

/** FNV-1a. A page on plain http has no `crypto.subtle`. */
export function fingerprint(value: unknown) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = Math.imul(hash ^ byte, 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function levelAgainst(players: Player[], team: number) {
  const levels = players.filter((_, seat) => seat % (players.length / 2) !== team).map(({ bot }) => bot);
  if (levels.includes(null)) return null;
  return LEVELS.filter((level) => levels.includes(level)).at(-1) ?? null;
}

/** The match as it stands, which is all that is kept if its end is never learned. */
export function soFar(table: string, view: View, me: number, team: number): MatchSummary {
  const players = view.seats.map((seat) => ({
    id: seat?.id ?? 0,
    name: seat?.name ?? "",
    character: seat?.character ?? 0,
    bot: seat?.level ?? null,
  }));
  const at = Date.now();
  return {
    id: `${placeOf(table, view.match)}-${fingerprint([players, at])}`,
    at,
    result: "stopped",
    rival: view.rival ?? null,
    level: levelAgainst(players, team),
    table,
    number: view.match,
    party: view.party !== null,
    real_faces: view.real_faces,
    players,
    me,
    team,
    left: true,
    scores: view.scores,
    word: view.rules.scoring === "letters" ? view.rules.word : null,
    hands: view.played,
    tally: null,
  };
}

/** A code may be used again, so the id also depends on how the match ended. Every device finds the same. */
const idOf = (
  { table, number }: MatchSummary,
  { players, ids, signals, scores, hands }: Omit<Summary, "winners">,
) => `${placeOf(table, number)}-${fingerprint([players, ids, signals, scores, hands])}`;

/** Whether this is that match's record. It needs no story, which a busy server may refuse. */
export function isRecordOf({ players, ids, hands }: MatchRecord, match: MatchSummary) {
  const last = hands.at(-1);
  if (!last) return false;
  const signals = last.signals.length ? last.signals : last.real_signals;
  return idOf(match, { players, ids, signals, scores: match.scores, hands: match.hands }) === match.id;
}

/** Whether this is that match, and not one at a later table with the same code. */
export function isEndOf(
  { summary: { me, hands, scores, players } }: Unfinished,
  record: MatchRecord,
  story: Story,
) {
  const name = players.find(({ id }) => id === me)?.name;
  const played = [record, ...record.hands].some((hand) => hand.players[hand.ids.indexOf(me)] === name);
  return played && (hands === 0 || `${story.hands[hands - 1]?.scores}` === `${scores}`);
}

export function withTally(match: MatchSummary, { tallies }: Story): MatchSummary {
  const {
    spotted = 0,
    missed = 0,
    calls = 0,
    right_calls = 0,
    cuts = 0,
    right_cuts = 0,
    quickest_ms = null,
  } = tallies.find(({ id }) => id === match.me) ?? {};
  return { ...match, tally: { spotted, missed, calls, right_calls, cuts, right_cuts, quickest_ms } };
}

/** `teamAtEnd` is the player's team, or -1 if they had left. */
export function ended(before: MatchSummary, end: Summary, teamAtEnd: number): MatchSummary {
  const left = teamAtEnd < 0;
  const team = left ? before.team : teamAtEnd;
  const players = end.ids.map((id, seat) => ({
    character: seat,
    bot: null,
    ...before.players.find((player) => player.id === id),
    id,
    name: end.players[seat],
  }));
  const decided = !left && end.winners.length > 0;
  return {
    ...before,
    id: idOf(before, end),
    result: !decided ? "stopped" : end.winners.includes(team) ? "won" : "lost",
    level: left ? before.level : levelAgainst(players, team),
    // One who left is shown with those they played with.
    players: left ? before.players : players,
    team,
    left,
    scores: end.scores,
    hands: end.hands,
  };
}
