// Teams at a real table, and their names.

import * as v from "valibot";
import { CAST } from "../art/cast.ts";
import type { Format } from "../kit/formats.ts";
import { isolated, say, withoutIsolates } from "../kit/words.ts";
import { readName } from "./names.ts";
import { DATA } from "./rules.ts";

/** A name that was left out is empty. */
export type Team = { name: string; players: string[] };

export const unnamedTeam = (): Team => ({ name: "", players: ["", ""] });

/** A name from a link or from storage. */
export const NAME = v.pipe(v.string(), v.transform(readName), v.string());

export const TEAM = v.object({ name: NAME, players: v.pipe(v.array(NAME), v.length(2)) });

export const TEAMS = v.pipe(
  v.array(TEAM),
  v.minLength(DATA.limits.fewest_teams),
  v.maxLength(DATA.limits.most_teams),
);

/** A list with an item for each team. Any past those are ignored. */
export const perTeam = <T>(teams: number, item: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.nonNullish(v.unknown()),
    v.transform((list) => Array.from({ length: teams }, (_, team): unknown => Object(list)[team])),
    v.array(item),
  );

const HAS_TEAMS = v.object({ teams: v.array(v.unknown()) });

/** For a schema that depends on how many teams there are. Each is made once. */
export function byTeams<Schema extends v.GenericSchema>(schemaFor: (teams: number) => Schema) {
  const made = new Map<number, Schema>();
  return v.lazy((json) => {
    const { length } = v.parse(HAS_TEAMS, json).teams;
    const schema = made.get(length) ?? schemaFor(length);
    made.set(length, schema);
    return schema;
  });
}

/** A team with no name goes by its players, or else by its badge. */
export function teamName({ name, players: [one, other] }: Team, number: number) {
  return name || (one && other ? withoutIsolates(say("team.pair", { one, other })) : say(`team.${number}`));
}

export const sameTeams = (some: Team[], others: Team[]) => JSON.stringify(some) === JSON.stringify(others);

export const spokenNames = (teams: Team[]) => teams.map((team, number) => isolated(teamName(team, number)));

/** Two of the cast stand for a team wherever it appears. */
export const characterOf = (team: number, player: number) => (2 * team + 3 * player) % CAST.length;

/** The link by which the score keeper gives its teams to the signal picker. */
export const TEAMS_LINK: Format<{ teams: Team[]; sheet?: string }> = {
  format: "kemps-teams",
  version: 1,
  schema: v.object({
    teams: TEAMS,
    sheet: v.optional(v.pipe(v.unknown(), v.transform(String), v.regex(/^\w{1,32}$/))),
  }),
};
