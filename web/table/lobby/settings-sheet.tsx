// The host's settings for the match to come, and the rules for anyone to read.

import { createRef, type Ref } from "preact";
import { chosenLevel, type Level, levelOptions } from "../../game/level.ts";
import { rulesName, summary } from "../../game/rules.ts";
import { type RulesCheck, RulesForm } from "../../game/rules-form.tsx";
import { isBuiltInBot, isHost } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Choice } from "../../kit/controls.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { SERVERLESS } from "../../kit/site.ts";
import { toast } from "../../kit/toast.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { PaceField } from "../pace-field.tsx";
import { SIZES } from "../sizes.ts";

type Props = { table: Table; check: Ref<RulesCheck> };

function TableRules({ table, check, unfolded }: Props & { unfolded?: boolean }) {
  const { rules, real_faces } = table.view.value;
  return (
    <RulesForm
      rules={rules}
      onChange={(rules) => table.send({ do: "set_rules", rules })}
      characters={!real_faces}
      unfolded={unfolded}
      check={check}
    />
  );
}

/** Sets the level of the seated bots, and of those that will fill the empty seats. */
function BotsLevel({ table }: { table: Table }) {
  function choose(level: Level) {
    chosenLevel.value = level;
    for (const [seat, player] of table.view.value.seats.entries())
      if (isBuiltInBot(player) && player?.level !== level) table.send({ do: "set_bot", seat, level });
  }
  return (
    <Choice label={say("lobby.bots")} options={levelOptions()} value={chosenLevel.value} onChange={choose} />
  );
}

function Settings({ table, check }: Props) {
  const view = table.view.value;
  return (
    <div class="settings">
      <div class="stack">
        <Choice
          label={say("lobby.seats")}
          options={SIZES.map((size) => [size, `${size}`])}
          value={table.unanswered("set_seats")?.seats ?? view.seats.length}
          onChange={(seats) => table.send({ do: "set_seats", seats })}
        />
        <Button look="small" icon="shuffle" onClick={() => table.send({ do: "shuffle" })}>
          {say("lobby.shuffle")}
        </Button>
        {!SERVERLESS && (
          <Choice
            label={say("real.label")}
            options={[
              ["characters", say("real.characters")],
              ["real", say("real.faces")],
            ]}
            value={view.real_faces ? "real" : "characters"}
            onChange={(chosen) => table.send({ do: "set_faces", real: chosen === "real" })}
          />
        )}
        {view.real_faces ? (
          <p class="note">
            {say("real.explained")} {say("lobby.how.real")}
          </p>
        ) : (
          <BotsLevel table={table} />
        )}
      </div>
      <div class="stack">
        <PaceField table={table} view={view} />
        <p class="note">{say(`pace.${view.pace}.about`)}</p>
        <TableRules table={table} check={check} />
      </div>
    </div>
  );
}

function Rules({ table, check }: Props) {
  const view = table.view.value;
  if (isHost(view)) return <TableRules table={table} check={check} unfolded />;
  return (
    <>
      <h3>{rulesName(view.rules)}</h3>
      <p>{summary(view.rules)}</p>
      <p>{say(`pace.${view.pace}.about`)}</p>
      {view.real_faces && <p>{say("real.explained")}</p>}
    </>
  );
}

/** However the sheet is closed, a half-typed rule is applied, or a toast says that it was not. */
function openWithRules(title: string, Content: typeof Rules, table: Table, options = {}) {
  const check = createRef<RulesCheck>();
  openSheet(title, () => <Content table={table} check={check} />, {
    ...options,
    onClose: () => check.current?.() === false && toast(say("lobby.rule_not_taken")),
  });
}

export const openTableSettings = (table: Table) =>
  openWithRules(say("lobby.settings"), Settings, table, {
    class: "broad",
    when: () => isHost(table.view.value),
  });

export const openRules = (table: Table) => openWithRules(say("lobby.rules"), Rules, table);
