// A sheet as it is saved and sent. docs/formats.md describes the format.

import * as v from "valibot";
import {
  DATA,
  preset,
  type Rules,
  SETTINGS,
  type Setting,
  type SettingName,
  WORD,
} from "../../game/rules.ts";
import { byTeams, NAME, perTeam, TEAMS } from "../../game/teams.ts";
import {
  asNumber,
  between,
  type Format,
  LAST_DATE,
  pack,
  stamped,
  Unreadable,
  upTo,
} from "../../kit/formats.ts";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { type Ancestry, ancestryFrom, MARKS_KEPT, type Mark } from "./ancestry.ts";
import type { Entry } from "./scoring.ts";
import { newSheet, type Sheet } from "./sheet.ts";

const { highest_target, most_hands } = DATA.limits;
/** Other matches of the series go in a link up to this length, which chat apps and a QR code take. */
const LINK_ROOM = 1500;

const spaceSeparated = <T>(word: v.GenericSchema<string, T>, most: number) =>
  v.pipe(
    v.string(),
    v.transform((words) => words.split(" ").filter(Boolean)),
    v.maxLength(most),
    v.array(word),
  );

/** Null, if it is left out or empty. */
const orNone = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((given) => given || null),
      v.nullable(schema),
    ),
    null,
  );

// Entries are spelled short because a whole match has to fit in a text message.
const ENTRY = /^(?:s|(\d)(?:k|c(\d))(d?)([rw]))$/;

function spell(entry: Entry) {
  if (!entry) return "s";
  const { team, call, against, double, right } = entry;
  return `${team}${call === "cut" ? `c${against}` : "k"}${double ? "d" : ""}${right ? "r" : "w"}`;
}

const spellAll = (entries: Entry[]) => entries.map(spell).join(" ");

function unspell(word: string): Entry {
  const [, team, cut, double, verdict] = word.match(ENTRY) ?? [];
  if (!team) return null;
  const against = cut ? Number(cut) : null;
  return {
    team: Number(team),
    call: cut ? "cut" : "kemps",
    right: verdict === "r",
    against,
    double: !!double,
  };
}

function entriesOf(teams: number) {
  const fits = (entry: Entry) =>
    !entry || (entry.against !== entry.team && Math.max(entry.team, entry.against ?? 0) < teams);
  return spaceSeparated(v.pipe(v.string(), v.regex(ENTRY), v.transform(unspell), v.check(fits)), most_hands);
}

const TYPED = {
  target: between(1, highest_target),
  word: v.pipe(v.string(), v.regex(WORD)),
  call: NAME,
};

const settingOf = ({ kind, values = [] }: Setting) =>
  kind === "choice" || kind === "switch" ? v.union(values.map((value) => v.literal(value))) : TYPED[kind];

const RULE_NAMES: string[] = SETTINGS.map(([name]) => name);
const PRESET = v.object({ preset: v.picklist(Object.keys(DATA.presets)) });
const EVERY_RULE = v.object({
  ...PRESET.entries,
  ...Object.fromEntries(SETTINGS.map(([name, setting]) => [name, settingOf(setting)])),
}) as v.GenericSchema as v.GenericSchema<unknown, Rules>;

function withPreset(json: unknown): unknown {
  const named: object = Object(json);
  const rule = Object.keys(named).find((name) => name !== "preset" && !RULE_NAMES.includes(name));
  // To leave it out could change the score.
  if (rule) throw new Unreadable(say("error.unknown_rule", { rule, choices: RULE_NAMES.join(", ") }));
  return { ...preset(v.parse(PRESET, named).preset), ...named };
}

const RULES = v.pipe(v.unknown(), v.transform(withPreset), EVERY_RULE);

const spellMarks = (marks: Ancestry) => marks.map((mark) => mark.join(".")).join(" ");

const MARKS = spaceSeparated(
  v.pipe(
    v.string(),
    v.regex(/^\w{1,16}\.\d{1,9}$/),
    v.transform((word): Mark => [word.split(".")[0], Number(word.split(".")[1])]),
  ),
  MARKS_KEPT,
);

// These came later, and are left out while they match the preset: a sheet with no series is known by
// the hash of its contents, which must not change.
const NEWER: SettingName[] = ["name_signal", "deck_size", "reshuffle", "no_dealt_threes"];

function rulesToWrite(rules: Rules) {
  const usual = preset(rules.preset);
  const all: Partial<Rules> = { ...usual, ...rules };
  for (const name of NEWER) if (all[name] === usual[name]) delete all[name];
  return all;
}

/** What people put on a sheet. */
const contents = ({ teams, rules, nextRules, entries }: Sheet) => ({
  teams,
  rules: rulesToWrite(rules),
  nextRules: nextRules ? rulesToWrite(nextRules) : undefined,
  entries: spellAll(entries),
});

const alike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export const sameContents = (one: Sheet, other: Sheet) =>
  one === other || alike(contents(one), contents(other));

const MATCH = byTeams((teams) => {
  const wins = perTeam(teams, upTo(Number.MAX_SAFE_INTEGER));
  const gapOf = orNone(v.object({ back: asNumber, wins }));
  return v.pipe(
    v.object({
      teams: TEAMS,
      started: upTo(LAST_DATE),
      series: v.optional(v.pipe(v.string(), v.regex(/^\w{0,16}$/)), ""),
      number: v.optional(v.pipe(v.number(), v.safeInteger()), 0),
      rules: RULES,
      nextRules: orNone(RULES),
      entries: entriesOf(teams),
      wins,
      basis: v.nullish(MARKS, ""),
      // Which of these count depends on the rest. Release 0.2 wrote a gap as `deletedWins`.
      ancestry: v.optional(v.unknown()),
      gap: v.optional(v.unknown()),
      deletedWins: v.nullish(v.array(v.unknown()), []),
    }),
    v.transform(({ basis, ancestry, gap, deletedWins, ...read }): Sheet => {
      const sheet = {
        ...newSheet(read.teams, read.rules, read.started),
        ...read,
        basis: basis.at(0) ?? null,
        gap: v.parse(gapOf, deletedWins.some(Boolean) ? { back: 1, wins: deletedWins } : gap),
      };
      const marks = sheet.series ? v.parse(MARKS, ancestry) : ancestryFrom(JSON.stringify(contents(sheet)));
      return { ...sheet, ancestry: marks };
    }),
  );
});

const spellMatch = (sheet: Sheet) => ({
  started: sheet.started,
  ...contents(sheet),
  wins: sheet.wins,
  series: sheet.series,
  number: sheet.number,
  ancestry: spellMarks(sheet.ancestry),
  basis: sheet.basis ? spellMarks([sheet.basis]) : undefined,
  gap: sheet.gap ?? undefined,
});

/** A match, and then others of its series. */
export const SHEET_LINK: Format<Sheet[]> = {
  format: "kemps-sheet",
  version: 1,
  schema: v.pipe(
    v.looseObject({ others: v.optional(v.array(v.looseObject({})), []) }),
    v.check(({ series, others }) => others.length === 0 || Boolean(series)),
    v.transform(({ others, ...first }): unknown[] => {
      const { teams, rules, series } = first;
      return [first, ...others.map((other) => ({ teams, rules, ...other, series }))];
    }),
    v.array(MATCH),
    v.check((matches) => matches.every(({ teams }) => teams.length === matches[0].teams.length)),
  ),
};

/** Only this browser writes it, and a flaw in it is no reason to lose a match. */
const UNCHECKED = v.optional(v.any());

export const SAVED_SHEET: Format<Sheet> = {
  ...SHEET_LINK,
  schema: byTeams((teams) => {
    const change = v.pipe(
      v.tuple([UNCHECKED, entriesOf(teams), entriesOf(teams)]),
      v.transform(([at, old, fresh]) => ({ at, old, fresh })),
    );
    const own = v.object({
      id: UNCHECKED,
      changed: UNCHECKED,
      follows: UNCHECKED,
      done: v.array(change),
      undone: v.array(change),
    });
    return v.pipe(
      v.unknown(),
      v.transform((json): Sheet => {
        const match = v.parse(MATCH, json, { abortEarly: true });
        const { id, changed, follows = null, done, undone } = v.parse(own, json);
        return { ...match, id, changed, follows, done, undone };
      }),
    );
  }),
};

/** Packs the first `count` of its matches. */
function packed(series: Sheet[], count: number) {
  const [first, ...rest] = series.slice(0, count).map((sheet) => {
    const left = series.slice(count).find(({ number }) => number === sheet.number - 1);
    // Whoever opens the link may have only an older copy of a match that is left out.
    return spellMatch({ ...sheet, basis: left?.ancestry.at(-1) ?? sheet.basis });
  });
  const others = rest.map(({ teams, rules, series: _, ...own }) => ({
    ...own,
    ...(!alike(teams, first.teams) && { teams }),
    ...(!alike(rules, first.rules) && { rules }),
  }));
  return pack(SHEET_LINK, others.length ? { ...first, others } : first);
}

/** The first match goes in the link, with as many of the next as fit. */
export function linkTo(series: Sheet[]) {
  let count = 1;
  while (count < series.length && packed(series, count + 1).length <= LINK_ROOM) count++;
  return address(`keeper/#open=${packed(series, count)}`);
}

export function toSave(sheet: Sheet) {
  const [done, undone] = [sheet.done, sheet.undone].map((changes) =>
    changes.map(({ at, old, fresh }) => [at, spellAll(old), spellAll(fresh)]),
  );
  const own = { id: sheet.id, changed: sheet.changed, follows: sheet.follows, done, undone };
  return stamped(SAVED_SHEET, { ...spellMatch(sheet), ...own });
}
