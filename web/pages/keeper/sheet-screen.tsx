// A sheet in use: the board, the last entry, the history, and the buttons under the thumb.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../kit/button.tsx";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";
import { readdress, useOtherTabs } from "../../tools/route.tsx";
import { RulesLink, ToolScreen, TopBar, Warning } from "../../tools/screen.tsx";
import { ActionBar } from "./action-bar.tsx";
import { Board } from "./board.tsx";
import { HandByHand } from "./history.tsx";
import { openMenu } from "./menu.tsx";
import { News } from "./news.tsx";
import { RoundClock, RoundNews, usePartyRound } from "./party-round.tsx";
import { type Arrival, Scorer } from "./scorer.ts";
import { DoubtNotice } from "./versions.tsx";

export function SheetScreen({ first, arrival }: { first: Sheet; arrival?: Arrival }) {
  const scorer = useMemo(() => new Scorer(first, arrival), []);
  const { sheet, totals, unsaved, doubt } = scorer.state.value;
  const history = useRef<HTMLHeadingElement>(null);
  const party = usePartyRound(sheet);
  useOtherTabs(scorer.catchUp);
  // If another tab deletes the sheet, this one goes on with a copy, which has a new id.
  useLayoutEffect(() => readdress(`sheet=${sheet.id}`), [sheet.id]);
  useLayoutEffect(() => void (arrival && doubt?.why === "fork" && scorer.compare()), []);

  function toHistory() {
    history.current?.focus();
    history.current?.scrollIntoView();
  }

  return (
    <ToolScreen look="sheet" title={say("keeper.title")}>
      <TopBar
        title={party?.open ? say("party.table", { number: party.table?.number ?? 0 }) : say("keeper.title")}
        back={party ? address(`p/${party.code}`) : undefined}
      >
        {party?.open && <RoundClock heard={party} />}
        <RulesLink />
        {/* On a small phone the board fills the screen, and nothing hints at what lies below. */}
        <IconButton look="to-history" icon="tally" label={say("keeper.history")} onClick={toHistory} />
        <IconButton icon="menu" label={say("keeper.menu")} onClick={() => openMenu(scorer)} />
      </TopBar>
      <div class="notices">
        <Warning>{unsaved && say("keeper.unsaved")}</Warning>
        {party && <RoundNews heard={party} />}
        {doubt && <DoubtNotice doubt={doubt} compare={scorer.compare} />}
      </div>
      <div class="table-top">
        <Board sheet={sheet} totals={totals} />
        <News sheet={sheet} totals={totals} />
      </div>
      <section class="panel stack history">
        <h2 ref={history} tabIndex={-1}>
          {say("keeper.history")}
        </h2>
        <HandByHand sheet={sheet} running={totals.running} correct={scorer.correct} />
      </section>
      <ActionBar scorer={scorer} />
    </ToolScreen>
  );
}
