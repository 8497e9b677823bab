// One team's signal, which is in the page only while someone holds the button.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StillCard } from "../../art/cards.tsx";
import { Portrait } from "../../art/portrait.tsx";
import { Badge } from "../../art/teams.tsx";
import { characterOf, teamName } from "../../game/teams.ts";
import { Button } from "../../kit/button.tsx";
import { Naming } from "../../kit/name.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import { gestureOf, redraw } from "../../saved/draws/draw.ts";
import type { Secret } from "../../saved/draws/format.ts";
import { useHideOnLeaving } from "./face-down.ts";

/** A system swipe starts as a touch, and is cancelled within this time. It must not show the signal. */
const HOLD_MS = 200;

/** Nothing, for a signal that no character can make. */
export function SignalPicture({ signal, team, player }: { signal: string; team: number; player: number }) {
  const gesture = gestureOf(signal);
  return gesture ? <Portrait character={characterOf(team, player)} team={team} gesture={gesture} /> : null;
}

const FourOfAKind = () => (
  <div class="four" aria-hidden="true">
    {["AS", "AH", "AC", "AD"].map((card) => (
      <StillCard key={card} card={card} />
    ))}
  </div>
);

const Deed = ({ part, signal }: { part: "signal" | "decoy"; signal: string }) => (
  <div>
    <p class="label">{say(`picker.${part}`)}</p>
    <p class="deed">{say(`signal.${signal}`)}</p>
    <p class="meaning">{say(part === "signal" ? "picker.means" : "picker.decoy.means")}</p>
  </div>
);

const Face = ({ number, pick: { signal, decoy } }: Secret) => (
  <>
    <div class="signal">
      {gestureOf(signal) || decoy ? (
        <SignalPicture signal={signal} team={number} player={0} />
      ) : (
        <FourOfAKind />
      )}
      <Deed part="signal" signal={signal} />
    </div>
    {decoy && (
      <div class="decoy">
        <SignalPicture signal={decoy} team={number} player={1} />
        <Deed part="decoy" signal={decoy} />
      </div>
    )}
  </>
);

function askRedraw(team: string, agreed: () => void) {
  function agree() {
    close();
    agreed();
  }
  const close = openSheet(
    say("picker.redraw.ask", { team }),
    () => (
      <>
        <p>{say("picker.redraw.about")}</p>
        <Button look="gold" onClick={agree}>
          {say("picker.redraw.yes")}
        </Button>
        <Button onClick={close}>{say("dialog.cancel")}</Button>
      </>
    ),
    { names: [team] },
  );
}

type Props = { first: Secret; looked: (secret: Secret) => void; redrawn: (secret: Secret) => void };

export function Reveal({ first, looked, redrawn }: Props) {
  const secret = useSignal(first);
  const side = useSignal<"down" | "up" | "new">("down");
  const holding = useRef(0);
  const team = teamName(first.team, first.number);

  function show() {
    if (side.value !== "up") looked(secret.value);
    side.value = "up";
  }

  function hide() {
    clearTimeout(holding.current);
    if (side.value === "up") side.value = "down";
  }

  function press({ button, pointerType }: PointerEvent) {
    clearTimeout(holding.current);
    if (pointerType === "touch") holding.current = setTimeout(show, HOLD_MS);
    else if (button === 0) show();
  }

  function offerRedraw() {
    hide();
    askRedraw(team, () => {
      [secret.value, side.value] = [{ ...secret.value, pick: redraw(secret.value.pick) }, "new"];
      redrawn(secret.value);
    });
  }

  useHideOnLeaving(hide);
  useLayoutEffect(() => () => clearTimeout(holding.current), []);
  const isUp = side.value === "up";
  return (
    <>
      <div class={isUp ? "secret face-up" : "secret"} aria-live="polite">
        {isUp ? (
          <Face {...secret.value} />
        ) : (
          <>
            <Badge team={first.number} />
            <p>
              <Naming names={[team]}>
                {side.value === "new" ? say("picker.redrawn", { team }) : say("picker.look_away")}
              </Naming>
            </p>
          </>
        )}
      </div>
      <div class="pair">
        {/* For anyone who cannot hold a button down, as with a switch or a screen reader. */}
        <Button look="small" once onClick={isUp ? hide : show}>
          {say(isUp ? "picker.hide" : "picker.show")}
        </Button>
        <Button look="small" onClick={offerRedraw}>
          {say("picker.redraw")}
        </Button>
      </div>
      <Button
        look="gold big hold"
        icon="eye"
        onPointerDown={press}
        onPointerUp={hide}
        onPointerLeave={({ buttons }: PointerEvent) => buttons > 0 && hide()}
        onPointerCancel={hide}
        onKeyDown={({ key, repeat }: KeyboardEvent) => [" ", "Enter"].includes(key) && !repeat && show()}
        onKeyUp={hide}
        onBlur={hide}
        // A long press would open the phone's own menu.
        onContextMenu={(event: Event) => event.preventDefault()}
      >
        {say("picker.hold")}
      </Button>
    </>
  );
}
