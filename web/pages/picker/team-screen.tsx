// What a team's own link shows.

import { useSignal } from "@preact/signals";
import { teamName } from "../../game/teams.ts";
import { ifReadable, pack } from "../../kit/formats.ts";
import { Naming } from "../../kit/name.tsx";
import { ShareLink } from "../../kit/share.tsx";
import { say } from "../../kit/words.ts";
import { linkTo, SECRET, type Secret, saveDraw, savedDraw } from "../../saved/draws/format.ts";
import { readdress } from "../../tools/route.tsx";
import { Couple, ToolScreen, TopBar } from "../../tools/screen.tsx";
import { holds, looked } from "./looks.ts";
import { Reveal } from "./reveal.tsx";

/** Counts the look if this phone made the draw, since Back can lead to a team's link there. */
function mark(shown: Secret) {
  const draw = ifReadable(savedDraw);
  if (draw && holds(draw, shown)) saveDraw(looked(draw, shown.number));
}

export function TeamScreen({ first }: { first: Secret }) {
  const team = teamName(first.team, first.number);
  const title = say("picker.only", { team });
  const newLink = useSignal("");

  /** The address holds the signal, so a reload keeps the new one. */
  function redrawn(secret: Secret) {
    readdress(`team=${pack(SECRET, secret)}`);
    newLink.value = linkTo(secret);
  }

  return (
    <ToolScreen look="own" title={title}>
      <TopBar title={say("picker.title")} />
      <h2 class="lead">
        <Naming names={[team]}>{title}</Naming>
      </h2>
      {!newLink.value && <Couple team={first.number} />}
      <Reveal first={first} looked={mark} redrawn={redrawn} />
      {newLink.value && (
        <div class="panel stack">
          <h2>{say("picker.link.own")}</h2>
          <ShareLink url={newLink.value} label={say("picker.link.own")} />
        </div>
      )}
    </ToolScreen>
  );
}
