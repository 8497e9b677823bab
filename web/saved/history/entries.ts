// What the history holds. docs/formats.md has the format.

import type { Tally as Told } from "../../game/story.ts";
import type { EntryIn } from "../../kit/database.ts";

/** Of the database and of the file. */
export const VERSION = 1;

export type Player = {
  /** The person's id at that table. */
  id: number;
  name: string;
  character: number;
  /** The level, if it was one of our bots. */
  bot: string | null;
};

export type Tally = Omit<Told, "id" | "name">;

export type MatchSummary = {
  id: string;
  /** When this browser last saw it, in ms. */
  at: number;
  result: "won" | "lost" | "stopped";
  rival: string | null;
  /** The level of the strongest opponent, if all were our bots. */
  level: string | null;
  /** The table's code. */
  table: string;
  /** Among that table's matches. */
  number: number;
  party: boolean;
  real_faces: boolean;
  /** By seat. */
  players: Player[];
  /** The id of this browser's player. */
  me: number;
  /** That player's team. */
  team: number;
  /** Whether they gave up their seat before the end. */
  left: boolean;
  /** By team. */
  scores: number[];
  /** The word to be spelled, if the scores count letters. */
  word: string | null;
  hands: number;
  /** Null until the record has been read. */
  tally: Tally | null;
  /** The same match as played from other seats. These do not count. */
  others?: MatchSummary[];
};

/** `at` is when it began. */
export type Try = { at: number; guesses: string[]; solved: boolean; over: boolean };
/** The try that counts, and any from other devices. */
export type DailyResult = Try & { others?: Try[] };

/** What each store holds. */
export type Stores = {
  /** By id. */
  matches: MatchSummary;
  /** A match's record as JSON, by its id. */
  records: string;
  /** By date. */
  dailies: DailyResult;
  /** By table and number. */
  unfinished: Unfinished;
  /** By id: the matches whose record is still to be fetched, or read for their tally. */
  due: true;
};

/** A match whose end this browser has not seen. */
export type Unfinished = {
  /** As it last stood. */
  summary: MatchSummary;
  /** Whether a call had been made, which may have ended it. */
  called: boolean;
  sittingOut: boolean;
};

export type Entry = EntryIn<Stores, string>;
