// The rules for a real deck, to read or to print.

import { StillCard } from "../../art/cards.tsx";
import { Lettering } from "../../art/lettering.tsx";
import { Portrait } from "../../art/portrait.tsx";
import { ownRules } from "../../game/family.ts";
import { Button } from "../../kit/button.tsx";
import { LanguageButton } from "../../kit/language.tsx";
import { keepOffline } from "../../kit/offline.ts";
import { OfflineNote } from "../../kit/offline-note.tsx";
import { showPage } from "../../kit/page.tsx";
import { HOME } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { ToolScreen, TopBar } from "../../tools/screen.tsx";
import { TOPICS } from "./topics.tsx";

const Gist = () => (
  <div class="felt gist" aria-hidden="true">
    <div class="spread">
      {["7S", "7H", "7C", "7D"].map((card) => (
        <StillCard key={card} card={card} />
      ))}
    </div>
    <Portrait character={2} team={0} gesture="ear" />
    <span class="button gold">
      <Lettering>{ownRules.value.kemps_call}</Lettering>
    </span>
  </div>
);

function turnTo(id: string) {
  const section = document.getElementById(id);
  section?.querySelector("h2")?.focus();
  section?.scrollIntoView();
}

/** Buttons, since links would each add a step to Back. */
const Contents = () => (
  <nav aria-label={say("guide.contents")}>
    {TOPICS.map(({ id }) => (
      <Button key={id} look="link" onClick={() => turnTo(id)}>
        {say(`guide.${id}`)}
      </Button>
    ))}
  </nav>
);

const Column = ({ topics }: { topics: (typeof TOPICS)[number][] }) => (
  <div>
    {topics.map(({ id, body }) => (
      <section key={id} class="panel" id={id}>
        <h2 tabIndex={-1}>{say(`guide.${id}`)}</h2>
        {body}
      </section>
    ))}
  </div>
);

/** Uses Back, since the referrer lacks the fragment that names a sheet or a draw. */
function goBack(event: Event) {
  event.preventDefault();
  history.back();
}

const cameFromUs = document.referrer.startsWith(HOME.href) && history.length > 1;

showPage(
  <ToolScreen look="guide" title={say("guide.title")}>
    <TopBar title={say("guide.title")} {...(cameFromUs && { back: document.referrer, onBack: goBack })}>
      <LanguageButton />
    </TopBar>
    <Gist />
    <p class="aim">{say("guide.lead")}</p>
    <Contents />
    <div class="topics">
      <Column topics={TOPICS.slice(0, 5)} />
      <Column topics={TOPICS.slice(5)} />
    </div>
    <Button look="violet print" icon="print" onClick={() => print()}>
      {say("guide.print")}
    </Button>
    <OfflineNote />
  </ToolScreen>,
);
keepOffline();
