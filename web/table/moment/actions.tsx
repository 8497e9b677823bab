// The buttons at the end of a match: what to keep of it, and what to do next.

import type { ReadonlySignal } from "@preact/signals";
import { type Ending, isHost } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";
import { AudienceOffer } from "../audience.tsx";
import { showInvitation } from "../invitation.tsx";
import { storyLink } from "../records.tsx";
import { RivalActions } from "../rivals/at-table.tsx";
import type { ScreenProps } from "../screen.ts";
import type { Award } from "./awards.ts";
import { resultOf } from "./result.ts";
import { showResults } from "./results.tsx";
import { ResultPicture } from "./share.tsx";

type Props = ScreenProps & { ending: Ending; awards: ReadonlySignal<Award[]>; again: () => void };

export function Keepsakes({ table, view, ending, awards, again }: Props) {
  function share() {
    const result = resultOf(view, ending, awards.value);
    const when = () => !table.view.value.ending?.entered;
    openSheet(say("picture.title"), () => <ResultPicture result={result} />, { when });
  }
  return (
    <div class="keepsakes">
      {ending.winners.length > 0 && !ending.entered && (
        <Button key="share" look="violet" icon="share" aria-label={say("picture.open")} onClick={share}>
          {say("picture.share")}
        </Button>
      )}
      {view.records.includes(view.match) && (
        <Button
          key="story"
          look="violet"
          icon="play"
          aria-label={say("replay.title")}
          {...storyLink(table.code, view.match)}
        >
          {say("ending.replay")}
        </Button>
      )}
      <Button key="results" look="violet" icon="crown" onClick={() => showResults({ table, awards, again })}>
        {say("ending.more")}
      </Button>
    </div>
  );
}

function Rematch({ look, ...props }: ScreenProps & { look: string }) {
  const { table, view } = props;
  if (isHost(view))
    return (
      <>
        <Button look={look} onClick={() => table.send({ do: "rematch" })}>
          {say("ending.rematch")}
        </Button>
        <Button look="small" onClick={() => table.send({ do: "rematch", rotate: true })}>
          {say("ending.rotate")}
        </Button>
      </>
    );
  if (!view.you) return <AudienceOffer {...props} look={look} />;
  const name = view.hosted_by?.name || say("seat.host");
  return (
    <p class="lead">
      <Naming names={[view.hosted_by?.name ?? ""]}>{say("ending.waiting", { name })}</Naming>
    </p>
  );
}

/** The main button keeps its place from the first beat, so taps that hurry the show along never land on it. */
export function Actions({ look, ...props }: ScreenProps & { look: string }) {
  const { table, view } = props;
  if (view.paused === "storage") return null;
  if (view.party) return props.afterMatch;
  if (view.me?.standing === "board")
    return (
      <Button icon="people" onClick={() => showInvitation(table.code)}>
        {say("menu.invite")}
      </Button>
    );
  return (
    <>
      <RivalActions {...props} look={look}>
        <Rematch {...props} look={look} />
      </RivalActions>
      {/* An installed app has no Back button. */}
      <Button key="home" look="small" icon="home" aria-label={say("menu.home")} href={address("")} />
    </>
  );
}
