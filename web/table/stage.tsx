// Shows the table, with the layer for its phase.

import type { ComponentType } from "preact";
import { inHand, type View } from "../game/view.ts";
import { useTalk } from "../talk/talk.tsx";
import { AwaitingApproval } from "./approval.tsx";
import { BetweenHands } from "./between.tsx";
import { MatchOver } from "./ending.tsx";
import { HandLayer } from "./hand/layer.tsx";
import { Lobby } from "./lobby/layer.tsx";
import { TableScene } from "./scene/table.tsx";
import type { ScreenProps } from "./screen.ts";
import { Upkeep } from "./upkeep.tsx";

function layerFor(view: View): ComponentType<ScreenProps> {
  if (view.me?.standing === "asking") return AwaitingApproval;
  if (inHand(view)) return HandLayer;
  return view.phase === "lobby" ? Lobby : view.phase === "over" ? MatchOver : BetweenHands;
}

export function Stage(props: Omit<ScreenProps, "view">) {
  const view = props.table.view.value;
  useTalk(props.table);
  const Phase = layerFor(view);
  // A layer starts afresh when this changes. The lobby's outlasts a change of seat.
  const madeFor = `${view.me?.standing === "board"} ${Phase === Lobby || [view.hand, view.you?.seat]}`;
  const layer = <Phase key={madeFor} view={view} {...props} />;
  return (
    <>
      {Phase === AwaitingApproval ? (
        layer
      ) : (
        <TableScene view={view} {...props}>
          {layer}
        </TableScene>
      )}
      <Upkeep table={props.table} view={view} />
    </>
  );
}
