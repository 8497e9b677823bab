// The story of a finished match.

import { useSignal } from "@preact/signals";
import { useFacesOf } from "../../art/faces.ts";
import { Badge } from "../../art/teams.tsx";
import { rulesName, summary } from "../../game/rules.ts";
import type { Spent, Story } from "../../game/story.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { download } from "../../kit/download.ts";
import { LanguageButton } from "../../kit/language.tsx";
import { Naming } from "../../kit/name.tsx";
import { Screen, showPage } from "../../kit/page.tsx";
import { SERVERLESS } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { recordLink } from "../../table/records.tsx";
import { wearLooks } from "../../table/rivals/looks.tsx";
import { FileField } from "./file-field.tsx";
import { HandReplay } from "./hand.tsx";
import { chooseHand, chosenHand, keptId, openFirst, problem, source, story } from "./opened.ts";
import { resultLine } from "./result.ts";
import { showShare } from "./share.tsx";
import { Signals } from "./signals.tsx";
import { Summary } from "./summary.tsx";

/** Shares or saves the match that is open. */
function PassOn() {
  const open = source.value;
  if (!open || open.from === "file") return null;
  const save = { icon: "download", label: say("ending.download") } as const;
  if (open.from === "history")
    return <IconButton {...save} onClick={() => download([open.record], `kemps-${open.id}.json`)} />;
  // With no server, a link would work in this browser alone.
  if (SERVERLESS) return <IconButton {...save} {...recordLink(open.code, open.match)} />;
  return (
    <IconButton
      icon="share"
      label={say("replay.share")}
      once
      onClick={() => showShare(open.code, open.match)}
    />
  );
}

function Match({ story }: { story: Story }) {
  const { hands, rules, winners } = story;
  useFacesOf(rules.preset);
  const slowly = useSignal<Spent | null>(null);
  function open(hand: number, spent: Spent | null = null) {
    // A copy, so that pressing the same signal again shows it again.
    slowly.value = spent && { ...spent };
    chooseHand(hand);
  }
  if (hands.length === 0) return <p class="panel lead centred">{say("replay.empty")}</p>;
  const chosen = Math.min(chosenHand.value, hands.length - 1);
  return (
    <>
      <p class="result">
        {winners.map((team) => (
          <Badge team={team} />
        ))}
        <span>
          <Naming names={hands[hands.length - 1].players}>{resultLine(story)}</Naming>
        </span>
      </p>
      <Signals story={story} show={(spent) => open(spent.hand, spent)} />
      <nav class="tabs">
        {hands.map((_, hand) => (
          <Button look="bare" aria-pressed={hand === chosen} onClick={() => open(hand)}>
            {say("between.after", { hand: hand + 1 })}
          </Button>
        ))}
      </nav>
      <HandReplay key={hands[chosen]} hand={hands[chosen]} rules={rules} slowly={slowly.value} />
      <Summary story={story} />
      <p class="note centred">
        <b>{rulesName(rules)}.</b> {summary(rules)}
      </p>
    </>
  );
}

const Replay = () => (
  <Screen class="page roomy" title={say("replay.title")}>
    <header class="top">
      <IconButton
        icon="back"
        href={keptId ? "../matches/" : "../"}
        label={say(keptId ? "matches.title" : "menu.home")}
      />
      <h1>{say("replay.title")}</h1>
      <span>
        <PassOn />
      </span>
    </header>
    <div class="stack">
      {problem.value && (
        <p class="panel lead centred" role="alert">
          {problem.value}
        </p>
      )}
      {story.value && <Match key={story.value} story={story.value} />}
    </div>
    <section class="panel columns open-file">
      <FileField />
      <LanguageButton />
    </section>
  </Screen>
);

wearLooks();
showPage(<Replay />);
openFirst();
