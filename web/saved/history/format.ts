// The history as a file's JSON. docs/formats.md describes it.

import * as v from "valibot";
import { CAST } from "../../art/cast.ts";
import { TEAMS } from "../../art/teams.tsx";
import { between, LAST_DATE, Unreadable, upTo } from "../../kit/formats.ts";
import { say } from "../../kit/words.ts";
import { type Entry, VERSION } from "./entries.ts";
import { merged } from "./merge.ts";

export const HISTORY = { format: "kemps-history", version: VERSION };

const LARGEST_NUMBER = 1e9;
/** Seats at one match, or tries at one puzzle. */
const MOST_OTHERS = 100;
/** A record's cards and moves are four levels down. */
const DEEPEST_RECORD = 8;
const TOO_DEEP = "too deep";

const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.nullish(schema, null);
const listOf = <Schema extends v.GenericSchema>(schema: Schema, most: number) =>
  v.pipe(v.array(schema), v.maxLength(most));

const count = upTo(LARGEST_NUMBER);
const time = upTo(LAST_DATE);
const text = v.pipe(v.string(), v.maxLength(500));
const slug = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

const Player = v.object({ id: count, name: text, character: upTo(CAST.length - 1), bot: orNull(slug) });

const Tally = v.pipe(
  v.object({
    spotted: count,
    missed: count,
    calls: count,
    right_calls: count,
    cuts: count,
    right_cuts: count,
    quickest_ms: orNull(count),
  }),
  v.check((tally) => tally.right_calls <= tally.calls && tally.right_cuts <= tally.cuts),
);

const Seat = v.pipe(
  v.object({
    id: slug,
    at: time,
    result: v.picklist(["won", "lost", "stopped"]),
    rival: orNull(slug),
    level: orNull(slug),
    table: slug,
    number: count,
    party: v.boolean(),
    real_faces: v.boolean(),
    players: listOf(Player, 2 * TEAMS.length),
    me: count,
    team: count,
    left: v.boolean(),
    scores: listOf(between(-LARGEST_NUMBER, LARGEST_NUMBER), TEAMS.length),
    word: orNull(text),
    hands: count,
    tally: orNull(Tally),
  }),
  v.forward(
    v.check(({ players, scores }) => scores.length >= 2 && players.length === 2 * scores.length),
    ["players"],
  ),
  v.forward(
    v.check(({ team, scores }) => team < scores.length),
    ["team"],
  ),
);

const fits = (value: unknown, levels: number): boolean =>
  typeof value !== "object" ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => fits(inner, levels - 1)));

const Outline = v.object({ format: v.literal("kemps-match"), hands: v.custom(Array.isArray) });

/** It is kept as it came. The rules judge it when its replay is opened. */
const MatchRecord = v.pipe(
  v.custom((json) => v.is(Outline, json)),
  v.check((json) => fits(json, DEEPEST_RECORD), TOO_DEEP),
  v.transform((json) => JSON.stringify(json)),
);

const Match = v.pipe(
  v.intersect([Seat, v.object({ others: orNull(listOf(Seat, MOST_OTHERS)), record: orNull(MatchRecord) })]),
  v.forward(
    v.check(({ id, others }) => (others ?? []).every((other) => other.id === id)),
    ["others"],
  ),
);

const Try = v.object({ at: time, guesses: listOf(text, 100), solved: v.boolean(), over: v.boolean() });

const Day = v.pipe(
  v.string(),
  v.check((date) => new Date(date).toJSON()?.slice(0, 10) === date),
);

/** By way of a map, since `v.record` would take an array, and pass over a key such as "constructor". */
const Dailies = v.pipe(
  v.custom<object>((json) => typeof json === "object" && json !== null && !Array.isArray(json)),
  v.transform((json) => new Map(Object.entries(json))),
  v.map(Day, v.object({ ...Try.entries, others: orNull(listOf(Try, MOST_OTHERS)) })),
);

function parse<Schema extends v.GenericSchema>(schema: Schema, json: unknown) {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [{ path: steps = [], message }] = issues;
  const path = steps.map(({ type, key }) => (type === "array" ? `[${key}]` : `.${key}`)).join("");
  const key = message === TOO_DEEP ? "matches.file.deep" : "matches.file.damaged";
  throw new Unreadable(say(key, { path: path.slice(1, 61) }));
}

function checkHeader(json: unknown) {
  const format = v.is(v.object({ format: v.string() }), json) && json.format;
  if (format === "kemps-match") throw new Unreadable(say("matches.file.record"));
  if (format === "kemps-sheet") throw new Unreadable(say("matches.file.sheet"));
  if (format !== HISTORY.format) throw new Unreadable(say("matches.file.other"));
  const { version } = parse(v.object({ version: between(1, LARGEST_NUMBER) }), json);
  if (version > VERSION) throw new Unreadable(say("matches.file.newer"));
}

/** Gives one for each key, but for records, of which there may be several copies. */
export function entriesOf(json: unknown): Entry[] {
  checkHeader(json);
  const { matches, dailies } = parse(v.object({ matches: v.array(Match), dailies: Dailies }), json);
  const [once, records] = [new Map<string, Entry>(), [] as Entry[]];
  function add(...[store, key, value]: Entry) {
    const earlier = once.get(`${store} ${key}`)?.[2] ?? undefined;
    once.set(`${store} ${key}`, [store, key, value && merged(store, earlier, value)] as Entry);
  }
  for (const { record, others, ...match } of matches) {
    add("matches", match.id, { ...match, others: others ?? [] });
    if (record) records.push(["records", match.id, record]);
    if (record && !match.tally) add("due", match.id, true);
  }
  for (const [date, { others, ...own }] of dailies) add("dailies", date, { ...own, others: others ?? [] });
  return [...once.values(), ...records];
}
