// The end of a match, at the table: the winners, a last guess, the unmasking, the awards, and what next.

import { useLayoutEffect } from "preact/hooks";
import { Trophy } from "../art/trophy.tsx";
import { Confetti } from "../game/confetti.tsx";
import { sound } from "../game/sounds.ts";
import { type Ending, type Gesture, isHost, seatsOf, teamOf, type View } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { say } from "../kit/words.ts";
import { AudienceOffer } from "./audience.tsx";
import { awaitingHost, WaitingButton } from "./host-alerts.tsx";
import { KeepButton } from "./keep-matches.tsx";
import { useActing } from "./moment/acting.ts";
import { Actions, Keepsakes } from "./moment/actions.tsx";
import { Awarded, Medal, useAwards } from "./moment/award-list.tsx";
import type { Award } from "./moment/awards.ts";
import { type Beat, beatsOf } from "./moment/finale.ts";
import { LastGuess, useDeclineOnLeaving } from "./moment/last-guess.tsx";
import { inSpotlight, overTheTable, sideBySide } from "./moment/places.ts";
import { Podium } from "./moment/podium.tsx";
import { podiumOf } from "./moment/result.ts";
import { useRoom } from "./moment/room.ts";
import { useShow } from "./moment/show.ts";
import { Speech } from "./moment/speech.tsx";
import { Spotlight } from "./moment/spotlight.tsx";
import { Unmasked } from "./moment/unmasking.tsx";
import { ReactionsButton } from "./reactions.tsx";
import { RivalOutcome } from "./rivals/at-table.tsx";
import type { Box } from "./scene/boxes.ts";
import { AtSeat, Centre, Foot, Layer, Wing } from "./scene/layer.tsx";
import { type Staging, useScene, useStaging } from "./scene/scene.ts";
import type { ScreenProps } from "./screen.ts";
import { useSecondsLeft } from "./seconds-left.ts";
import { GuessVerdicts } from "./signals/naming.tsx";

type Props = ScreenProps & { ending: Ending };

const LEAST_TROPHY = 36;

const awardedSeats = ({ seats }: View, { ids }: Award) =>
  seats.flatMap((player, seat) => (player && ids.includes(player.id) ? seat : []));

/** Who is in the spotlight. */
function starsOf({ view, ending }: Props, beat: Beat): number[] {
  if (beat.is === "winners") return ending.winners.flatMap((team) => seatsOf(view, team));
  if (beat.is === "unmask") return seatsOf(view, beat.team);
  return beat.is === "award" ? awardedSeats(view, beat.award) : [];
}

/**
 * Those in the spotlight come forward, if there is room. While signals are shown, nobody else moves.
 * Returns whether they have come forward.
 */
function useCast(props: Props, beat: Beat, room: Box | null) {
  const { view, ending } = props;
  const { plan, places } = useScene();
  const [{ winners }, top] = [podiumOf(view, ending), plan.rest.boxes.bar.h];
  // Teams that share a win stay in their seats, behind their trophies.
  const stars = beat.is === "winners" && winners.length > 1 ? [] : starsOf(props, beat);
  const pose =
    beat.is === "unmask" && !view.real_faces ? (ending.signals[beat.team].at(-1) as Gesture) : undefined;
  const champions = winners.length === 1 && !view.real_faces ? seatsOf(view, winners[0]) : [];
  const first = stars.length > 0 ? stars : champions;
  const stage = room && stars.length > 0 ? overTheTable(room, plan.width, top) : room;
  const boxes = first.map((seat) => places[seat] as Box);
  const forward = stage ? sideBySide(boxes, stage) : [];
  function stagingOf(seat: number): Staging {
    const at = forward[first.indexOf(seat)];
    if (stars.includes(seat))
      return {
        pose,
        mood: pose ? undefined : "cheer",
        at: at ?? inSpotlight(places[seat] as Box, plan.width, top),
      };
    const dim = stars.length > 0;
    if (beat.is === "unmask" || winners.length === 0) return { dim };
    return { dim, at, mood: winners.includes(teamOf(view, seat)) ? "cheer" : "groan" };
  }
  useStaging(view.seats.map((_, seat) => stagingOf(seat)));
  useActing(stars, pose ?? null);
  return forward.length > 0;
}

const BEAT_SOUNDS = { winners: "cheer", guess: null, unmask: "go", award: "kemps", rest: null } as const;

export function MatchOver(given: ScreenProps) {
  const { table, view } = given;
  const ending = view.ending as Ending;
  const props = { ...given, ending };
  const { busy } = useScene();
  const [awards, seconds] = [useAwards(table), useSecondsLeft(table)];
  const { beat, index, next, again } = useShow(
    `${table.code} ${view.match}`,
    beatsOf(view, ending, awards.value),
    busy,
  );
  const [element, room] = useRoom<HTMLDivElement>();
  const forward = useCast(props, beat, room);
  useDeclineOnLeaving(table);

  const { won, winners, line, headline } = podiumOf(view, ending);
  const effect = !busy && (beat.is !== "winners" || won) && BEAT_SOUNDS[beat.is];
  useLayoutEffect(() => void (effect && sound(effect)), [effect, index]);

  const resting = beat.is === "rest";
  const onPodium = resting || beat.is === "winners";
  const movesOn = !busy && !resting && beat.is !== "guess";
  return (
    <Layer
      table={table}
      title={say("ending.title")}
      class={resting ? "match-over" : "match-over playing-out"}
    >
      <Foot class={view.party ? "" : "own"}>
        <Actions {...given} look={resting || beat.is === "award" ? "gold" : ""} />
      </Foot>
      {movesOn && <Spotlight seats={starsOf(props, beat)} next={next} />}
      <Centre class={`finale at-${beat.is}`}>
        {beat.is !== "guess" && (
          <div ref={element} class="room">
            {onPodium &&
              !forward &&
              room &&
              room.h > LEAST_TROPHY &&
              winners.map((team) => <Trophy key={team} team={team} />)}
          </div>
        )}
        <Podium view={view} ending={ending} unseen={!onPodium && beat.is !== "guess"} />
        {line && beat.is === "winners" && <Speech view={view} line={line} />}
        <div class="beat" aria-live="polite">
          {beat.is === "guess" && <LastGuess {...props} seconds={seconds} />}
          {beat.is === "unmask" && <Unmasked key={index} {...props} team={beat.team} />}
          {beat.is === "award" && <Awarded key={index} award={beat.award} />}
        </div>
        {resting && <RivalOutcome {...given} />}
        {resting && isHost(view) && !view.party && <AudienceOffer {...given} look="small" />}
        {resting && <Keepsakes {...props} awards={awards} again={again} />}
        {resting && view.you && !view.party && <KeepButton />}
      </Centre>
      <Wing side="right">
        {movesOn ? (
          <Button key="next" look="gold" onClick={next}>
            {say("unmask.next")}
          </Button>
        ) : !view.party && awaitingHost(view).length > 0 ? (
          <WaitingButton {...given} look="bare placard urgent" />
        ) : (
          resting && view.me?.standing !== "board" && <ReactionsButton table={table} />
        )}
      </Wing>
      {resting &&
        [...new Set(awards.value.flatMap((award) => awardedSeats(view, award)))].map((seat) => (
          <AtSeat key={seat} seat={seat} class="decorated">
            <Medal />
          </AtSeat>
        ))}
      <GuessVerdicts {...given} />
      {!busy && won && beat.is === "winners" && <Confetti />}
      {/* The podium appears together with the centre, so a screen reader would not announce it. */}
      <p class="unseen" aria-live="polite">
        {!busy && beat.is === "winners" && headline}
      </p>
    </Layer>
  );
}
