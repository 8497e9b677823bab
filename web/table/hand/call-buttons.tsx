// The call buttons, and what makes an opponent a target.

import type { ComponentChildren } from "preact";
import { Lettering } from "../../art/lettering.tsx";
import { spoken } from "../../game/rules.ts";
import type { View } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Name } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import type { Box } from "../scene/boxes.ts";
import { Cover } from "../scene/layer.tsx";
import { placed } from "../scene/layout.ts";
import { memo } from "../scene/memo.tsx";
import type { Calls } from "./calls.ts";
import { useTouch } from "./touch.ts";

/** Longer words do not fit a double's button, which then shows "×2". */
const LONGEST_DOUBLE = 16;

const LOOKS = { kemps: { colour: "gold", key: "K" }, cut: { colour: "red", key: "C" } };

type Row = Pick<View, "rules" | "phase"> & { calls: Calls };
type One = Row & { call: "kemps" | "cut"; double?: boolean; children?: ComponentChildren };

function Words({ words, double }: { words: string; double: boolean }) {
  if (!double) return <Lettering>{words}</Lettering>;
  if (words.length <= LONGEST_DOUBLE) return words;
  return (
    <span class="twice">
      <span aria-hidden="true">×2</span>
      <span class="unseen">{words}</span>
    </span>
  );
}

function CallButton({ calls, rules, phase, call, double = false, children }: One) {
  const { colour, key } = LOOKS[call];
  return (
    <Button
      look={double ? `${colour} double` : colour}
      data-hotkey={double ? `⇧${key}` : key}
      // In the moment after a call it still works, so that the reveal can say who was late.
      disabled={phase === "countdown"}
      {...useTouch(() => calls[call](double))}
    >
      <Words words={spoken(rules, call, double)} double={double} />
      {children}
    </Button>
  );
}

export const KempsButtons = memo(({ at, ...row }: Row & { at: Box }) => (
  <div class="calls" style={placed(at)}>
    <CallButton {...row} call="kemps" />
    {row.rules.doubles && <CallButton {...row} call="kemps" double />}
  </div>
));

export const CutButtons = memo(({ at, seats, ...row }: Row & Pick<View, "seats"> & { at: Box }) => {
  const { needsAim, aim } = row.calls;
  return (
    <div class={needsAim && aim.value === null ? "calls idle" : "calls"} style={placed(at)}>
      {row.rules.doubles && <CallButton {...row} call="cut" double />}
      <CallButton {...row} call="cut">
        {needsAim && (
          <small>{aim.value === null ? say("hand.aim") : <Name>{seats[aim.value]?.name}</Name>}</small>
        )}
      </CallButton>
    </div>
  );
});

type Opponent = Pick<View, "rules"> & { calls: Calls; seat: number; name: string };

/** Lies over an opponent's seat. */
export function Target({ calls, rules, seat, name }: Opponent) {
  const aimed = calls.aim.value === seat;
  return (
    <>
      <Cover
        label={say("hand.point_at", { name })}
        aria-pressed={aimed}
        {...useTouch(() => calls.point(seat))}
      />
      {aimed && (
        <span class="ribbon" aria-hidden="true">
          <Lettering>{spoken(rules, "cut")}</Lettering>
        </span>
      )}
    </>
  );
}
