// What kind of refusal a key is. A page acts on the kind, and uses the key only for its words.

import type { Key, Text } from "../kit/words.ts";

const KINDS = {
  /** The table or party does not know the token. */
  stranger: ["error.no_seat", "error.not_a_member"],
  locked: ["error.table_locked", "error.party_locked"],
  full: ["error.table_full", "error.party_full", "error.too_many_watchers", "error.seats_reserved"],
  bad_name: ["error.name_empty", "error.name_too_long", "error.name_too_large"],
  no_watchers: ["error.no_watchers"],
  removed: ["error.removed", "goodbye.removed"],
  moved: ["error.seat_moved", "goodbye.moved", "goodbye.party_moved"],
  left: ["goodbye.left", "goodbye.left_party"],
  elsewhere: ["goodbye.replaced"],
  already_in: ["error.claim_has_seat", "error.already_a_member"],
  no_such_place: ["error.no_table", "error.no_such_party"],
  no_quick_match: ["error.no_quick_match"],
  no_such_match: ["error.no_match"],
  not_over: ["error.record_not_yet"],
  no_puzzle: ["error.no_puzzle"],
  bad_record: [
    "error.record_at",
    "error.record_too_large",
    "error.record_too_full",
    "error.record_too_deep",
    "error.record_not_json",
    "error.record_other_format",
    "error.record_version",
    "error.story_too_heavy",
  ],
  outdated: ["error.other_protocol"],
  impossible_score: ["error.impossible_score"],
  no_voice: ["error.call_full", "error.voice_off", "error.voice_for_players"],
  line_not_sent: [
    "error.words_off",
    "error.words_in_hand",
    "error.words_need_name",
    "error.line_too_long",
    "error.line_empty",
    "error.lines_too_fast",
    "error.lines_busy",
    "error.note_not_partner",
    "error.note_partner_away",
  ],
  /** Someone else was quicker. */
  lost_race: ["error.stale", "error.card_gone"],
  /** A move that came a moment too soon or too late. */
  mistimed: ["error.card_not_held", "error.before_go", "error.paused", "error.only_in_match"],
} satisfies Record<string, Key[]>;

type Kind = keyof typeof KINDS;

export const kindOf = ({ key }: Text) =>
  (Object.keys(KINDS) as Kind[]).find((kind) => (KINDS[kind] as string[]).includes(key));

export const isKind = (why: Text, ...kinds: Kind[]) => kinds.some((kind) => kind === kindOf(why));
