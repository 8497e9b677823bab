// A draw as it is saved, and one team's part as it is sent. docs/formats.md describes both.

import * as v from "valibot";
import { DATA } from "../../game/rules.ts";
import { byTeams, perTeam, sameTeams, TEAM, TEAMS, type Team } from "../../game/teams.ts";
import { asNumber, type Format, ifReadable, pack, readSaved, stamped, upTo } from "../../kit/formats.ts";
import { address } from "../../kit/site.ts";
import { browserShelf } from "../../kit/storage.ts";
import { CATALOGUE, KIND_OF, type Pick, UNDER_THE_TABLE } from "./draw.ts";

export type Secret = { number: number; team: Team; pick: Pick };
export type Draw = {
  teams: Team[];
  picks: Pick[];
  /** How often each team's signal has been shown, so that a peek leaves a trace. */
  looks: number[];
  /** How many of those looks were at its link. */
  links: number[];
  /** How often the cards have been laid out to print. */
  prints: number;
  /** How often each team's has been drawn again. */
  redraws: number[];
  options: { decoys: boolean; under: boolean };
};

export const DRAW_KEY = "kemps.draw";

const SIGNAL = v.picklist([...KIND_OF.keys()]);
const KIND = v.picklist(Object.keys(CATALOGUE));

const PICK = v.object({
  signal: SIGNAL,
  decoy: v.nullable(SIGNAL),
  kinds: v.pipe(
    v.array(v.unknown()),
    // A later release may have more kinds.
    v.transform((kinds) => [...new Set(kinds)].filter((kind) => v.is(KIND, kind))),
    v.someItem((kind) => kind !== UNDER_THE_TABLE),
  ),
});

const OPTION = v.fallback(v.boolean(), false);

const DRAW: Format<Draw> = {
  format: "kemps-draw",
  version: 1,
  schema: byTeams((teams) =>
    v.object({
      teams: TEAMS,
      picks: perTeam(teams, PICK),
      looks: perTeam(teams, asNumber),
      links: v.nullish(perTeam(teams, asNumber), []),
      prints: asNumber,
      redraws: v.nullish(perTeam(teams, asNumber), []),
      options: v.pipe(
        v.nonNullish(v.unknown()),
        v.transform(Object),
        v.object({ decoys: OPTION, under: OPTION }),
      ),
    }),
  ),
};

export const SECRET: Format<Secret> = {
  format: "kemps-signal",
  version: 1,
  schema: v.object({ number: upTo(DATA.limits.most_teams - 1), team: TEAM, pick: PICK }),
};

export function savedDraw() {
  const text = browserShelf.load(DRAW_KEY);
  return text === null ? null : readSaved(DRAW, text);
}

export const saveDraw = (draw: Draw) => browserShelf.save(DRAW_KEY, stamped(DRAW, draw));

/** A sheet knows its draw by the teams' names, so a change of names must reach both. */
export function renameInDraw(old: Team[], teams: Team[]) {
  const draw = ifReadable(savedDraw);
  if (draw && sameTeams(draw.teams, old)) saveDraw({ ...draw, teams });
}

export const secretOf = ({ teams, picks }: Draw, number: number): Secret => ({
  number,
  team: teams[number],
  pick: picks[number],
});

export const linkTo = (secret: Secret) => address(`picker/#team=${pack(SECRET, secret)}`);
