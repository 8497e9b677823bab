// Between hands: the partner shows the signal, and everyone gets ready.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { summary } from "../game/rules.ts";
import { isHost, sitter, type View } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { Naming } from "../kit/name.tsx";
import { openSheet } from "../kit/sheet.tsx";
import { remember } from "../kit/storage.ts";
import { listed, say } from "../kit/words.ts";
import type { Table } from "../net/table.ts";
import { AudienceOffer, Queue } from "./audience.tsx";
import { awaitingHost, WaitingButton } from "./host-alerts.tsx";
import { FeltInvitation } from "./lobby/felt.tsx";
import { PaceField } from "./pace-field.tsx";
import { ReactionsButton } from "./reactions.tsx";
import { BriefVerdict } from "./reveal.tsx";
import { RivalIntro } from "./rivals/at-table.tsx";
import { Centre, Foot, Layer, Wing } from "./scene/layer.tsx";
import { useScene } from "./scene/scene.ts";
import type { ScreenProps } from "./screen.ts";
import { useSecondsLeft } from "./seconds-left.ts";
import { useShortcuts } from "./shortcuts.ts";
import { suspectsOf } from "./signals/marks.ts";
import { GuessPrompt, GuessVerdicts, KeptOrNew } from "./signals/naming.tsx";
import { showSuspects } from "./signals/suspects.tsx";
import { Whisper } from "./signals/whisper.tsx";

const isReady = (view: View) => view.you !== null && sitter(view, view.you.seat).ready;

const hasSuspects = (view: View) => view.you !== null && !view.real_faces && view.played > 0;

/** The last verdict, and when the deal comes or whom it waits for. It keeps its room, so that nothing moves under a thumb. */
function Status({ view, seconds }: { view: View; seconds: ReadonlySignal<number> }) {
  const awaited = view.seats.flatMap((seat) => (seat?.link && !seat.ready ? [seat.name] : []));
  const line =
    seconds.value > 0
      ? say("between.dealing", { ms: 1000 * seconds.value })
      : (isReady(view) || !view.you) &&
        awaited.length > 0 &&
        say("between.waiting", { names: listed(awaited) });
  const news = line && !view.paused && view.guessing === null && <Naming names={awaited}>{line}</Naming>;
  if (view.reveal && !view.redeal) return <BriefVerdict view={view} reveal={view.reveal} news={news} />;
  return <p class="status">{news}</p>;
}

function ReadyButton({ table, view }: ScreenProps) {
  const ready = () => table.send({ do: "ready", hand: view.hand });
  // No key of a hand, since a hand can end between two presses.
  useShortcuts({ n: ready });
  return (
    <Button look={table.unanswered("ready") ? "gold sent" : "gold"} onClick={ready}>
      {say("between.ready")}
    </Button>
  );
}

const DealButton = ({ table, view }: ScreenProps) => (
  <Button
    look={table.unanswered("deal") ? "violet sent" : "violet"}
    onClick={() => table.send({ do: "deal", hand: view.hand })}
  >
    {say("between.deal")}
  </Button>
);

function MainButton(props: ScreenProps) {
  const { view } = props;
  if (view.you && !isReady(view)) return <ReadyButton {...props} />;
  if (isHost(view)) return <DealButton {...props} />;
  if (!view.you) return <AudienceOffer {...props} look="gold" />;
  return (
    <Button look="gold" disabled>
      {say("between.is_ready")}
    </Button>
  );
}

function SuspectsButton({ table, view }: ScreenProps) {
  return (
    <Button
      icon="search"
      aria-label={say("suspects.open")}
      data-count={suspectsOf(view).length || undefined}
      onClick={() => showSuspects(table)}
    >
      {say("suspects.open")}
    </Button>
  );
}

function RulesAndPace({ table }: { table: Table }) {
  const view = table.view.value;
  return (
    <>
      <p class="lead">{summary(view.rules)}</p>
      {isHost(view) && <PaceField table={table} view={view} />}
      <p class="note">{say(`pace.${view.pace}.about`)}</p>
      <Queue view={view} />
      {hasSuspects(view) && <SuspectsButton table={table} view={view} />}
    </>
  );
}

/** The felt of someone with no seat, and so no signal. */
function Onlooking({ seconds, ...props }: ScreenProps & { seconds: ReadonlySignal<number> }) {
  const { table, view } = props;
  const invites = view.me?.standing === "board" && !view.party;
  return (
    <Centre class="onlooking">
      {invites ? (
        <FeltInvitation code={table.code} onBoard />
      ) : (
        <p class="felt-card">{summary(view.rules)}</p>
      )}
      {isHost(view) && !view.paused && <AudienceOffer {...props} look="gold small" />}
      <Queue view={view} />
      <Status view={view} seconds={seconds} />
    </Centre>
  );
}

export function BetweenHands(props: ScreenProps) {
  const { table, view } = props;
  const [seconds, { busy }] = [useSecondsLeft(table), useScene()];
  const hasPlayed = view.played > 0 && view.you !== null;
  useLayoutEffect(() => void (hasPlayed && remember("has_played", true)), [hasPlayed]);

  const hand = view.played + Number(view.redeal);
  const board = view.me?.standing === "board";
  return (
    <Layer table={table} title={hand ? say("between.after", { hand }) : say("between.first")} class="between">
      <Foot>
        {!view.paused &&
          (view.guessing === null ? (
            <MainButton {...props} />
          ) : (
            <GuessPrompt {...props} callers={view.guessing} seconds={seconds} />
          ))}
        {!board && (
          <>
            <ReactionsButton table={table} />
            <Button
              look="small"
              aria-label={say("between.more")}
              onClick={() => openSheet(say("between.more"), () => <RulesAndPace table={table} />)}
            >
              {say("between.more.short")}
            </Button>
          </>
        )}
      </Foot>
      {view.you ? (
        <Whisper {...props} you={view.you}>
          <RivalIntro {...props} />
          <Status view={view} seconds={seconds} />
        </Whisper>
      ) : (
        <Onlooking {...props} seconds={seconds} />
      )}
      <Wing side="right">
        {awaitingHost(view).length > 0 ? (
          <WaitingButton {...props} look="bare placard urgent" />
        ) : (
          hasSuspects(view) && <SuspectsButton {...props} />
        )}
      </Wing>
      {!busy && <KeptOrNew view={view} />}
      <GuessVerdicts {...props} />
    </Layer>
  );
}
