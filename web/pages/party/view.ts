// A party as this page sees it. Each view replaces the one before.

import { alphabetically, say } from "../../kit/words.ts";
import type { Marked } from "../../net/connection.ts";
import type {
  FromClient,
  MemberView as Member,
  Named,
  TableView as PartyTable,
  PartyView,
  Refused,
  RoundView as Round,
  Stalled,
} from "../../protocol/party.d.ts";

/** `heardAt` is when its clock was right, by `performance.now`. */
export type Timed<View> = Marked<View> & { heardAt: number };
/** It is `stalled` from when the server cannot save until the next view. */
export type View = Timed<PartyView> & { stalled?: boolean };
export type Event = Refused | Stalled;
export type Command = Exclude<FromClient, { do: "hello" | "pong" }>;
export type { Member, Named, PartyTable, Round };

/** The round that is being played. */
export const running = ({ round }: View) => (round && round.stage !== "done" ? round : null);

/** Whether the viewer could take the bot's seat now, or a leaver's. */
export const isOfferedSeat = (view: View) =>
  !view.table && view.me?.standing === "playing" && Boolean(view.round?.bots_seat || view.leavers_table);

export const nextNumber = ({ round }: View) => (round?.number ?? 0) + 1;

/** Whether characters make the signals in the next round. Only then can a bot play. */
export const hasCharacters = ({ settings }: View) => !(settings.real_decks || settings.real_faces);

/** How many a round needs. */
export const fewestFor = (view: View) => (hasCharacters(view) ? 3 : 4);

export const isPractice = (round: Round | null) => round?.practices.includes(round.number) ?? false;

/** The number by which players know a round, which leaves out practice rounds. */
export const countedNumber = (latest: Round | null, number: number) =>
  number - (latest?.practices.filter((practice) => practice < number).length ?? 0);

/** Of the latest round, or of an earlier one. */
export function roundName(latest: Round, number = latest.number) {
  if (latest.practices.includes(number)) return say("party.practice");
  if (latest.final && number === latest.number) return say("party.final");
  return say("party.round", { number: countedNumber(latest, number) });
}

/** What the party is doing, in a few words. */
export function heading({ round, podium }: View) {
  if (podium) return say("party.podium");
  if (!round) return say("party.gathering");
  if (round.stage !== "done") return roundName(round);
  if (isPractice(round)) return say("party.practice.over");
  return round.final
    ? say("party.final.over")
    : say("party.round.over", { number: countedNumber(round, round.number) });
}

/** What the round's clock says while it is not counting. */
export function clockWords(view: View) {
  const round = running(view);
  if (!round) return "";
  // Real decks play on while the server cannot save.
  if (round.paused || (view.stalled && !round.real_decks)) return say("party.paused");
  if (round.stage === "playing") return null;
  return say(round.real_decks && !round.cut_short ? "party.time_up" : "party.last_hand");
}

export const tableName = ({ number }: PartyTable) => say("party.table", { number });

/** A team of one has a bot. With no bots, one of three takes turns. */
export const teamNames = (team: Named[]) => [
  ...team.map(({ name }) => name),
  ...(team.length === 1 ? [say("seat.bot")] : []),
];

export const scoreOf = ({ scores, done }: PartyTable, team: number) => scores?.[team] ?? (done ? "–" : 0);

/** For a portrait. A party has no teams, so the colour is the member's own. */
export const looksOf = ({ id, character }: Named) => ({ character, team: id % 5 });

/** The tables of the round that the organiser has chosen to see. */
export const shownTables = ({ results, tables }: View) => (results.length ? results : tables);

/** Undefined if this view does not have it. */
export function tableOf(view: View, round: number, number: number) {
  const latest = round === view.round?.number;
  const known = latest ? [view.table, ...view.tables] : round === view.shown_round ? view.results : [];
  return known.find((table) => table?.number === number) ?? undefined;
}

export const isAttending = ({ standing }: Member) => standing === "playing" || standing === "resting";

/** Those whose names wait for approval. Only the organiser's view lists any. */
export const unapproved = ({ members, settings }: View) =>
  settings.made_up_names ? [] : members.filter((member) => isAttending(member) && !member.approved);

/**
 * Whom this member may have been on another phone: those who came earlier and are not connected.
 * Any with a like name come first.
 */
export function formerSelves({ members, me }: View, member: Member): Member[] {
  if (!isAttending(member) || member.id === me?.id) return [];
  const isLike = ({ name }: Member) => member.name.toLowerCase().startsWith(name.toLowerCase());
  return members
    .filter(({ id, here, standing }) => id < member.id && !here && standing !== "removed")
    .sort((one, other) => +isLike(other) - +isLike(one) || alphabetically(one.name, other.name));
}

/** Those whom the organiser has neither vouched for nor removed. */
export const unvouched = ({ members, me }: View) =>
  members.filter(({ id, approved, standing }) => !approved && standing !== "removed" && id !== me?.id);
