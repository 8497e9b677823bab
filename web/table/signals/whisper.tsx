// The partner leans over the table and shows the team's signal.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { GESTURE_MS } from "../../art/poses.ts";
import { prefers } from "../../game/preferences.ts";
import { partnerOf, sitter, type View } from "../../game/view.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Naming } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import { useMessages } from "../../net/store.ts";
import { useActing } from "../moment/acting.ts";
import { leaningIn } from "../moment/places.ts";
import { useRoom } from "../moment/room.ts";
import { SignalCover } from "../real-signal.tsx";
import type { Box } from "../scene/boxes.ts";
import { Fleeting } from "../scene/fleeting.ts";
import { AtSeat, Centre, Cover } from "../scene/layer.tsx";
import { useScene, useStaging } from "../scene/scene.ts";
import type { ScreenProps } from "../screen.ts";
import { type Agreement, useAgreement } from "./agreement.ts";
import { showSignals } from "./choice.tsx";
import { signalIn } from "./news.ts";

/** After a hand, the partner first takes in how it went. */
const LINGER_MS = 1400;
/** A longer name is set smaller. */
const SHORT = 14;
const ROOM_TO_EXPLAIN = 180;
const ROOM_FOR_ICONS = 250;

type Props = ScreenProps & { you: NonNullable<View["you"]> };
type Part = Props & { agreement: Agreement };

function GestureSignal({ table, view, you: { signal, moment }, agreement }: Part) {
  const hidden = prefers.hide_signal.value;
  const words = signal && !hidden ? say(`gesture.${signal}`) : say("secret.hidden");
  const fixed = hidden || view.guessing !== null;
  const roomy = useScene().plan.rest.boxes.centre.w >= ROOM_FOR_ICONS;
  const timed = moment !== "now" && !hidden;
  return (
    <>
      <p class={timed ? "timed" : undefined} aria-live="polite">
        <b class={words.length > SHORT ? "signal-name long" : "signal-name"}>{words}</b>
        {timed && <b class="signal-moment">{say(`timing.${moment}`)}</b>}
      </p>
      <div class="row">
        <Button
          look="violet small"
          icon={roomy ? "shuffle" : undefined}
          disabled={fixed}
          onClick={agreement.another}
        >
          {say("secret.another")}
        </Button>
        <Button
          look="violet small"
          icon={roomy ? "grid" : undefined}
          aria-label={say("secret.change")}
          disabled={fixed}
          onClick={() => showSignals(table, agreement)}
        >
          {say("secret.change.short")}
        </Button>
        <IconButton
          icon={hidden ? "hidden" : "eye"}
          label={say("secret.hide")}
          aria-pressed={hidden}
          onClick={() => (prefers.hide_signal.value = !hidden)}
        />
      </div>
    </>
  );
}

const RealSignal = ({ you, agreement }: Part) => (
  <>
    <SignalCover signal={you.real_signal ?? "own"} />
    <div class="row">
      <Button look="violet small" onClick={agreement.draw}>
        {say("real.draw")}
      </Button>
      <Button look="small" onClick={agreement.agreeOwn}>
        {say("real.agree")}
      </Button>
    </div>
  </>
);

/** Each partner can make the signal for the other to see. */
function Rehearsal({ table, view, you, again }: Props & { again: () => void }) {
  const { troupe } = useScene();
  const answers = useMemo(() => new Fleeting<string>(), []);
  const partner = partnerOf(view, you.seat);
  const { name } = sitter(view, partner);
  useMessages(table, (message) => {
    if (message.is !== "rehearsed" || message.seat !== partner) return;
    again();
    answers.add(name, 2 * GESTURE_MS);
  });
  function rehearse() {
    if (you.signal) troupe.play(you.seat, you.signal);
    table.send({ do: "rehearse" });
  }
  return (
    <>
      <AtSeat seat={you.seat}>
        <Button look="bare try-it" onClick={rehearse}>
          <span>
            <Icon name="play" />
            {say("secret.try")}
          </span>
        </Button>
      </AtSeat>
      <AtSeat seat={partner}>
        <div role="status">
          {answers.shown.value.slice(-1).map(({ id }) => (
            <p key={id} class="seat-tag">
              {say("secret.tried")}
            </p>
          ))}
        </div>
      </AtSeat>
    </>
  );
}

function useLeaning({ reveal }: View) {
  const { busy } = useScene();
  const leaning = useSignal(reveal === null);
  useLayoutEffect(() => {
    if (busy) return;
    const timer = setTimeout(() => (leaning.value = true), LINGER_MS);
    return () => clearTimeout(timer);
  }, [busy]);
  return leaning;
}

/** The `children` lie on the felt, under the partner's words. */
export function Whisper({ children, ...props }: Props & { children: ComponentChildren }) {
  const { table, view, you } = props;
  const { plan, places, busy } = useScene();
  const [agreement, leaning, [element, room]] = [
    useAgreement(table),
    useLeaning(view),
    useRoom<HTMLDivElement>(),
  ];
  const partner = partnerOf(view, you.seat);
  const { name } = sitter(view, partner);
  const shown = leaning.value && !prefers.hide_signal.value ? you.signal : null;
  const at = room && leaningIn(places[partner] as Box, room);
  useStaging(leaning.value && at ? { [partner]: { at, pose: shown ?? undefined } } : {});
  const act = useActing([partner], shown);
  function again() {
    leaning.value = true;
    act();
  }
  const Signal = view.real_faces ? RealSignal : GestureSignal;
  const { news } = agreement;
  return (
    <>
      <Centre class={leaning.value ? "whisper leaning" : "whisper"}>
        <div ref={element} class="room" />
        <div class="words">
          <section class="signal-choice" aria-label={say("secret.title")}>
            <div role="status">
              {news && (
                <Button
                  look="bare advice"
                  onClick={() => {
                    agreement.noted();
                    if (news === "secret.read") agreement.another();
                    again();
                  }}
                >
                  {/* A screen reader then hears of a second change too. */}
                  <span key={signalIn(table.told).signal}>
                    <Naming names={[name]}>{say(news, { name })}</Naming>
                  </span>
                </Button>
              )}
            </div>
            {!news && <h2>{say("secret.whisper")}</h2>}
            <Signal {...props} agreement={agreement} />
          </section>
          <p
            class={
              view.played === 0 && !view.rival && !news && plan.rest.boxes.centre.h >= ROOM_TO_EXPLAIN
                ? "about"
                : "unseen"
            }
          >
            <Naming names={[name]}>{say(view.real_faces ? "real.about" : "secret.about", { name })}</Naming>
          </p>
          {children}
        </div>
      </Centre>
      {you.signal && !prefers.hide_signal.value && !busy && (
        <>
          <AtSeat seat={partner} class="rehearsal">
            <Cover label={say("secret.again")} onClick={again} />
          </AtSeat>
          <Rehearsal {...props} again={again} />
        </>
      )}
    </>
  );
}
