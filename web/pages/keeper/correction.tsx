// Corrects or deletes one entry.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { teamName } from "../../game/teams.ts";
import { Button } from "../../kit/button.tsx";
import { Choice, Select, Switch } from "../../kit/controls.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Entry } from "../../saved/sheets/scoring.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";
import { callsAlike } from "./telling.ts";

const NOBODY = "nobody";

/** Gets the corrected entry, or an empty list to delete it. */
type Rewrite = (fresh: Entry[]) => void;

function Correction({
  sheet: { teams, rules },
  entry,
  rewrite,
}: {
  sheet: Sheet;
  entry: Entry;
  rewrite: Rewrite;
}) {
  const form = useSignal({
    team: entry?.team ?? (NOBODY as number | typeof NOBODY),
    call: entry?.call ?? "kemps",
    cut: entry?.against ?? (entry?.team === 0 ? 1 : 0),
    right: entry?.right ?? true,
    double: entry?.double ?? false,
  });
  const [problem, cutList] = [useSignal(""), useRef<HTMLSelectElement>(null)];
  const { team, call, cut, right, double } = form.value;

  function change(some: Partial<typeof form.value>) {
    [form.value, problem.value] = [{ ...form.value, ...some }, ""];
  }

  function save() {
    if (team === NOBODY) return rewrite([null]);
    const against = call !== "cut" ? null : teams.length === 2 ? 1 - team : cut;
    if (against !== team) return rewrite([{ team, call, right, against, double }]);
    problem.value = say("error.cut_own_team");
    cutList.current?.focus();
  }

  const names = teams.map((named, number) => [number, teamName(named, number)] as const);
  const calls = (["kemps", "cut"] as const).map(
    (one) => [one, callsAlike(rules) ? say(`rules.${one}_call`) : rules[`${one}_call`]] as const,
  );
  return (
    <>
      <Select<typeof team>
        label={say("keeper.correct.who")}
        names
        options={[...names, [NOBODY, say("keeper.correct.nobody")]]}
        value={team}
        onChange={(team) => change({ team })}
      />
      <div class="stack" hidden={team === NOBODY}>
        <Choice
          label={say("keeper.correct.call")}
          options={calls}
          value={call}
          onChange={(call) => change({ call })}
        />
        {call === "cut" && teams.length > 2 && (
          <Select
            label={say("keeper.correct.against")}
            names
            options={names}
            value={cut}
            problem={problem.value}
            element={cutList}
            onChange={(cut) => change({ cut })}
          />
        )}
        {(rules.doubles || entry?.double) && (
          <Switch checked={double} onChange={(double) => change({ double })}>
            {say("keeper.correct.double")}
          </Switch>
        )}
        <Choice
          label={say("keeper.correct.verdict")}
          options={(["right", "wrong"] as const).map((verdict) => [verdict, say(`keeper.${verdict}`)])}
          value={right ? "right" : "wrong"}
          onChange={(verdict) => change({ right: verdict === "right" })}
        />
      </div>
      <div class="pair">
        <Button onClick={() => rewrite([])}>{say("keeper.correct.delete")}</Button>
        <Button look="gold" onClick={save}>
          {say("keeper.save")}
        </Button>
      </div>
    </>
  );
}

export function askCorrection(sheet: Sheet, at: number, rewrite: Rewrite) {
  function finish(fresh: Entry[]) {
    close();
    rewrite(fresh);
  }
  const close = openSheet(say("keeper.correct", { hand: at + 1 }), () => (
    <Correction sheet={sheet} entry={sheet.entries[at]} rewrite={finish} />
  ));
}
