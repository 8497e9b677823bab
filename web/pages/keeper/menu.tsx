// What can be done with a whole sheet.

import { summary } from "../../game/rules.ts";
import { TEAMS_LINK } from "../../game/teams.ts";
import { Button } from "../../kit/button.tsx";
import { downloadCsv } from "../../kit/csv.ts";
import { pack } from "../../kit/formats.ts";
import { LanguageButton } from "../../kit/language.tsx";
import { ShareLink } from "../../kit/share.tsx";
import { closeThen, openSheet } from "../../kit/sheet.tsx";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { linkTo } from "../../saved/sheets/format.ts";
import { shelf } from "../../saved/sheets/saved-sheets.ts";
import type { Sheet } from "../../saved/sheets/sheet.ts";
import { rowsOf } from "./csv.ts";
import type { Scorer } from "./scorer.ts";

function share(sheet: Sheet) {
  const link = linkTo(shelf.toSend(sheet));
  openSheet(say("keeper.share"), () => (
    <>
      <p>{say("keeper.share.about")}</p>
      <ShareLink url={link} label={say("keeper.share.link")} />
    </>
  ));
}

const download = (sheet: Sheet) => downloadCsv(rowsOf(sheet), "kemps", new Date(sheet.started));

function Menu({ scorer, close }: { scorer: Scorer; close: () => void }) {
  const { sheet } = scorer.state.value;
  const teams = pack(TEAMS_LINK, { teams: sheet.teams, sheet: sheet.id });
  const closing = (act: (sheet: Sheet) => void) => closeThen(close, () => act(sheet));
  return (
    <>
      <p class="note">{summary(sheet.rules)}</p>
      {sheet.nextRules && <p class="note">{say("keeper.next_rules", { rules: summary(sheet.nextRules) })}</p>}
      <div class="pair menu">
        <Button icon="shuffle" href={address(`picker/#teams=${teams}`)} onClick={close}>
          {say("picker.title")}
        </Button>
        <Button icon="crown" href={`#edit=${sheet.id}`}>
          {say("keeper.edit")}
        </Button>
        <Button icon="share" onClick={closing(share)}>
          {say("keeper.share")}
        </Button>
        <Button icon="download" onClick={closing(download)}>
          {say("keeper.export")}
        </Button>
        <Button icon="play" onClick={closing(scorer.rematch)}>
          {say("keeper.rematch.same")}
        </Button>
        <Button icon="plus" href="#new">
          {say("keeper.new")}
        </Button>
        <Button icon="menu" href="#sheets">
          {say("keeper.sheets")}
        </Button>
      </div>
      <LanguageButton />
    </>
  );
}

export const openMenu = (scorer: Scorer) =>
  openSheet(say("keeper.menu"), (close) => <Menu scorer={scorer} close={close} />);
