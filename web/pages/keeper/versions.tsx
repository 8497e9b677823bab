// Copies of a match that differ: the notice, and the question of which is right.

import { summary } from "../../game/rules.ts";
import { spokenNames } from "../../game/teams.ts";
import { Button } from "../../kit/button.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { listed, say } from "../../kit/words.ts";
import { shelf } from "../../saved/sheets/saved-sheets.ts";
import { addUp } from "../../saved/sheets/scoring.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";
import { ScoreLine } from "./history.tsx";
import { whatHappened } from "./telling.ts";
import { Told } from "./told.tsx";

/** With `older`, the first version is this browser's and the second is the link's. */
export type Doubt = { why: "fork" | "older"; versions: Sheet[] };

const HANDS_TOLD = 4;

/** What sets a sheet apart from the other versions. */
function Differences({ sheet, versions }: { sheet: Sheet; versions: Sheet[] }) {
  const differs = (part: (version: Sheet) => unknown) =>
    new Set(versions.map((version) => JSON.stringify(part(version)))).size > 1;
  const { teams, rules, nextRules } = sheet;
  const hands = sheet.entries.flatMap((entry, at) =>
    differs(({ entries }) => entries[at])
      ? say("keeper.version.hand", { hand: at + 1, what: whatHappened(sheet, entry) })
      : [],
  );
  return [
    differs((version) => version.teams) && listed(spokenNames(teams)),
    differs((version) => version.rules) && summary(rules),
    nextRules &&
      differs((version) => version.nextRules) &&
      say("keeper.next_rules", { rules: summary(nextRules) }),
    ...hands.slice(0, HANDS_TOLD),
    hands.length > HANDS_TOLD && "…",
  ].map(
    (line) =>
      line && (
        <p class="note">
          <Told sheet={sheet}>{line}</Told>
        </p>
      ),
  );
}

function Version({ doubt: { why, versions }, at, keep }: { doubt: Doubt; at: number; keep: () => void }) {
  const sheet = versions[at];
  const name = why === "fork" ? "keeper.version.name" : at ? "keeper.version.link" : "keeper.version.own";
  const title = say(name, { number: at + 1 });
  return (
    <fieldset class="stack version" aria-label={title}>
      <h3>{title}</h3>
      <ScoreLine sheet={sheet} scores={addUp(sheet).scores} />
      <p>{say("keeper.listed.playing", { count: sheet.entries.length })}</p>
      <Differences sheet={sheet} versions={versions} />
      <Button look="small violet" onClick={keep}>
        {say("keeper.version.keep")}
      </Button>
    </fieldset>
  );
}

export function askWhich(doubt: Doubt, settled: (kept: Sheet) => void) {
  const { why, versions } = doubt;
  openSheet(say("keeper.version.ask"), () => (
    <>
      <p>{say(`keeper.version.${why}`)}</p>
      {versions.map((sheet, at) => (
        <Version key={sheet} doubt={doubt} at={at} keep={() => settled(shelf.choose(sheet, versions))} />
      ))}
      <Button look="small" onClick={() => settled(shelf.keepAll(versions))}>
        {say("keeper.version.keep_all")}
      </Button>
    </>
  ));
}

export const DoubtNotice = ({ doubt: { why }, compare }: { doubt: Doubt; compare: () => void }) => (
  <div class="other-version row">
    <p role="status">{say(`keeper.version.${why}`)}</p>
    <Button look="small" onClick={compare}>
      {say("keeper.version.compare")}
    </Button>
  </div>
);
