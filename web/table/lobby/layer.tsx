// Before a match: friends gather at the table.

import { inMode } from "../../game/family.ts";
import { chosenLevel } from "../../game/level.ts";
import { ModeChoice } from "../../game/mode-choice.tsx";
import { modeOf } from "../../game/modes.ts";
import { rulesName } from "../../game/rules.ts";
import { isHost } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { SERVERLESS } from "../../kit/site.ts";
import { listed, say } from "../../kit/words.ts";
import { sharing } from "../../net/sharing.ts";
import { AudienceOffer } from "../audience.tsx";
import { awaitingHost, WaitingButton } from "../host-alerts.tsx";
import { showPeople } from "../people/list.tsx";
import { Centre, Foot, Layer, Wing } from "../scene/layer.tsx";
import { useScene } from "../scene/scene.ts";
import type { ScreenProps } from "../screen.ts";
import { useArrivals } from "./arrivals.ts";
import { FeltInvitation } from "./felt.tsx";
import { LobbySeat } from "./seats.tsx";
import { openRules, openTableSettings } from "./settings-sheet.tsx";

/** Height for width, from which the code lies under the QR code and not beside it. */
const TALL = 1.55;

/** Under this height, the computer's owner has more on the felt than fits at full size. */
const LOW = 230;

function WhatNext(props: ScreenProps) {
  const { table, view } = props;
  if (view.paused === "storage") return null;
  if (isHost(view))
    return (
      <>
        <Button key="start" look="gold" onClick={() => table.send({ do: "start", level: chosenLevel.value })}>
          {say("lobby.start")}
        </Button>
        <Button look="small" icon="settings" onClick={() => openTableSettings(table)}>
          <span>{say("lobby.settings")}</span>
        </Button>
      </>
    );
  if (!view.you && view.me?.standing !== "board") return <AudienceOffer {...props} look="gold" />;
  const name = view.hosted_by?.name ?? "";
  return (
    <p class="lead" role="status">
      <Naming names={[name]}>{say("lobby.waiting", { name: name || say("lobby.the_host") })}</Naming>
    </p>
  );
}

function RulesLine({ table, view: { rules } }: ScreenProps) {
  const name = say(`preset.${rules.preset}`);
  const mode = modeOf(rules);
  const goal =
    rules.scoring === "points"
      ? say("rules.summary.target", { count: rules.target })
      : say("rules.summary.word", { word: rules.word });
  const house = rulesName(rules) !== name && say("lobby.house_rules");
  // Only one of these fits, and a title such as "Spies" has already named the mode.
  const about =
    mode === "classic" ? [goal, house] : [(rules.preset === mode && house) || say(`mode.${mode}.about`)];
  return (
    <Button look="bare placard" aria-haspopup="dialog" onClick={() => openRules(table)}>
      <b>{rules.preset === "classic" ? say("lobby.rules") : name}</b>{" "}
      <span>{about.filter(Boolean).join(" ")}</span>
    </Button>
  );
}

/** Those who have no seat. */
function Onlookers(props: ScreenProps) {
  const { table, view } = props;
  if (awaitingHost(view).length > 0) return <WaitingButton {...props} look="bare placard urgent" />;
  const watching = view.watchers > 0 && say("watch.count", { count: view.watchers });
  if (isHost(view))
    return (
      <Button look="bare placard" aria-haspopup="dialog" onClick={() => showPeople(table)}>
        <b>{say("menu.people")}</b> <span>{watching || say("lobby.people.about")}</span>
      </Button>
    );
  const next = view.waiting.length > 0 && say("watch.next", { names: listed(view.waiting) });
  const news = next || watching;
  return news ? (
    <p class="placard">
      <span>
        <Naming names={view.waiting}>{news}</Naming>
      </span>
    </p>
  ) : null;
}

function Arrivals({ view }: ScreenProps) {
  const names = useArrivals(view);
  return (
    <p class="unseen" role="status">
      {names.length > 0 && <Naming names={names}>{say("lobby.arrived", { names: listed(names) })}</Naming>}
    </p>
  );
}

function Felt(props: ScreenProps) {
  const { table, view } = props;
  const { w, h } = useScene().plan.rest.boxes.centre;
  const looks = [
    isHost(view) && "hosting",
    sharing.value && (h < LOW ? "owning cramped" : "owning"),
    h > TALL * w && "tall",
  ];
  return (
    <Centre class={looks.filter(Boolean).join(" ")}>
      {!SERVERLESS && <FeltInvitation code={table.code} onBoard={view.me?.standing === "board"} />}
      {isHost(view) && (
        <>
          <ModeChoice
            value={modeOf(view.rules)}
            onChange={(mode) => table.send({ do: "set_rules", rules: inMode(view.rules, mode) })}
            characters={!view.real_faces}
            explained={SERVERLESS}
          />
          <AudienceOffer {...props} look="small" />
        </>
      )}
    </Centre>
  );
}

export function Lobby(props: ScreenProps) {
  const { table, view } = props;
  return (
    <Layer table={table} title={say("lobby.title")} class="lobby">
      <Foot>
        <WhatNext {...props} />
      </Foot>
      <Felt {...props} />
      <Wing side="left">
        <RulesLine {...props} />
      </Wing>
      {!SERVERLESS && (
        <Wing side="right">
          <Onlookers {...props} />
        </Wing>
      )}
      {view.seats.map((_, seat) => (
        <LobbySeat key={seat} seat={seat} {...props} />
      ))}
      <Arrivals {...props} />
    </Layer>
  );
}
