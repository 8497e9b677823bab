// The teams and rules of a new sheet, of one in use, or of the match after it.

import { useRef } from "preact/hooks";
import { inMode, keepSheetRules, sheetRules } from "../../game/family.ts";
import { ModeChoice } from "../../game/mode-choice.tsx";
import { modeOf } from "../../game/modes.ts";
import { summary } from "../../game/rules.ts";
import { type RulesCheck, RulesForm } from "../../game/rules-form.tsx";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/drafts.ts";
import { Form } from "../../kit/form.tsx";
import { ifReadable } from "../../kit/formats.ts";
import { OfflineNote } from "../../kit/offline-note.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { toast } from "../../kit/toast.tsx";
import { say } from "../../kit/words.ts";
import { renameInDraw, savedDraw } from "../../saved/draws/format.ts";
import { sameContents } from "../../saved/sheets/format.ts";
import { shelf } from "../../saved/sheets/saved-sheets.ts";
import { addUp } from "../../saved/sheets/scoring.ts";
import { isOver, newSheet, type Sheet } from "../../saved/sheets/sheet.ts";
import { goOnTo } from "../../tools/route.tsx";
import { RulesLink, ToolScreen, TopBar } from "../../tools/screen.tsx";
import { type ReadTeams, TeamsForm } from "../../tools/teams-form.tsx";
import { PasteButton } from "./paste.tsx";
import { namesOf } from "./telling.ts";
import { Told } from "./told.tsx";

type Setup = Pick<Sheet, "teams" | "rules">;

const begin = (sheet: Sheet) => goOnTo(`sheet=${shelf.save(sheet).id}`);

function change(sheet: Sheet, setup: Setup) {
  renameInDraw(sheet.teams, setup.teams);
  const newRules = !sameContents(sheet, { ...sheet, rules: setup.rules });
  begin({ ...sheet, ...setup, nextRules: newRules ? null : sheet.nextRules });
}

function playOn(sheet: Sheet, setup: Setup) {
  renameInDraw(sheet.teams, setup.teams);
  const inPlay = shelf.fromNextMatch(shelf.latest(sheet), setup);
  goOnTo(`sheet=${inPlay.id}`);
  if (inPlay.entries.length) toast(say("keeper.next_rules", { rules: summary(setup.rules) }));
}

/** Asks first, if the match would have another result. */
function amend(sheet: Sheet, setup: Setup) {
  const rescored = { ...sheet, ...setup };
  const [before, after] = [sheet, rescored].map((one) => addUp(one).winners);
  if (`${before}` === `${after}`) return change(sheet, setup);
  const teams = namesOf(rescored, after);
  openSheet(say("keeper.rescore.ask"), () => (
    <>
      <p>
        {isOver(sheet) && (
          <Told sheet={sheet}>{`${say("keeper.rescore.won", { teams: namesOf(sheet, before) })} `}</Told>
        )}
        <Told sheet={rescored}>
          {say(after.length ? "keeper.rescore.winners" : "keeper.rescore.unfinished", { teams })}
        </Told>
      </p>
      <Button look="gold" onClick={() => playOn(sheet, setup)}>
        {say("keeper.rescore.next")}
      </Button>
      <Button onClick={() => change(shelf.latest(sheet), setup)}>{say("keeper.rescore.yes")}</Button>
    </>
  ));
}

type Props = {
  /** The one to change. */
  sheet?: Sheet;
  /** Leaves `sheet` as it is, and sets up the match after it. */
  next?: boolean;
  /** The sheet to go back to, unless this browser has none. */
  back?: Sheet;
};

export function SetupScreen({ sheet, next, back = sheet }: Props) {
  const rules = useDraft("rules", (next && sheet?.nextRules) || sheet?.rules || sheetRules());
  const [readTeams, checkRules] = [useRef<ReadTeams>(null), useRef<RulesCheck>(null)];

  function submit() {
    const teams = readTeams.current?.();
    if (!teams || !checkRules.current?.()) return;
    if (sheet) return (next ? playOn : amend)(shelf.latest(sheet), { teams, rules: rules.value });
    keepSheetRules(rules.value);
    begin(newSheet(teams, rules.value));
  }

  const title = say(next ? "keeper.rematch" : sheet ? "keeper.edit" : back ? "keeper.new" : "keeper.title");
  return (
    <ToolScreen look="setup" title={title}>
      <TopBar title={title} back={back && `#sheet=${back.id}`}>
        {sheet && <RulesLink />}
      </TopBar>
      <Form onSubmit={submit}>
        <TeamsForm
          start={sheet?.teams ?? (back ? undefined : ifReadable(savedDraw)?.teams)}
          fixed={Boolean(sheet)}
          read={readTeams}
        />
        <section class="panel stack">
          <h2 class="unseen">{say("keeper.rules")}</h2>
          <ModeChoice
            value={modeOf(rules.value)}
            onChange={(mode) => (rules.value = inMode(rules.value, mode))}
            characters={false}
          />
          <RulesForm rules={rules.value} onChange={(changed) => (rules.value = changed)} check={checkRules} />
        </section>
        {!back && <PasteButton />}
        <OfflineNote />
        <div class="action-bar">
          <Button look="gold big" type="submit">
            {say(sheet && !next ? "keeper.save" : "keeper.start")}
          </Button>
        </div>
      </Form>
    </ToolScreen>
  );
}
