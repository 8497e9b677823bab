// The people around the table. A seat lasts from the lobby to the ending, and glides when it moves.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Character } from "../../art/character.tsx";
import { Badge, TEAMS } from "../../art/teams.tsx";
import { absence, ConnectionBars, DealerChip, NameTile } from "../../game/marks.tsx";
import { inHand, inMatch, partnerOf, type Seat, teamOf } from "../../game/view.ts";
import { Icon } from "../../kit/icon.tsx";
import { stillness } from "../../kit/motion.ts";
import { Name } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { TalkFace } from "../../talk/talk.tsx";
import type { ScreenProps } from "../screen.ts";
import { type Box, LARGE_SEAT, roomBeside } from "./boxes.ts";
import { placed } from "./layout.ts";
import { memo } from "./memo.tsx";
import { moodAt } from "./mood.ts";
import { placeOf, type Staging, useScene } from "./scene.ts";

const SMALL_SEAT = 100;
const GLIDE = { duration: 320, easing: "cubic-bezier(.3,0,.2,1)" };

type SeatProps = Omit<Staging, "at"> & {
  table: Table;
  seat: number;
  at: Box;
  /** How far the name may reach past each side. */
  beside: number;
  /** To a watcher, everyone is a player. */
  part: "you" | "partner" | "opponent" | "player";
  player: Seat | null;
  team: number;
  dealing: boolean;
  real: boolean;
  /** The player's own seat in a hand, which has no room for a name. */
  tucked: boolean;
  /** Whether a layer has moved it, and so it lies over the others. */
  moved: boolean;
  ready: boolean;
  calling: boolean;
  accused: boolean;
  /** Of the window's width, from 0 at the left to 1. */
  across: number;
};

/** A seat glides to its new place, unless it moved because the window changed size. */
function useGlide(at: Box) {
  const { width, height } = useScene().plan;
  const [element, last] = [useRef<HTMLDivElement>(null), useRef({ at, width, height })];
  useLayoutEffect(() => {
    const { at: from, ...room } = last.current;
    last.current = { at, width, height };
    if (from === at || room.width !== width || room.height !== height || stillness.matches) return;
    const back = `translate(${from.x - at.x}px,${from.y - at.y}px) scale(${from.w / at.w})`;
    element.current?.animate({ transform: [back, "none"] }, GLIDE);
  }, [at.x, at.y, at.w, width, height]);
  return element;
}

function Figure({ seat, player, team, real, mood, pose }: SeatProps) {
  const { troupe, plan } = useScene();
  return (
    <span class="figure" ref={troupe.figures[seat]}>
      {!player ? (
        <span class="chair" style={{ color: TEAMS[team].colour }} />
      ) : real ? (
        <NameTile name={player.name} team={team} />
      ) : (
        <Character
          // A puppet notices a new size by itself, but not a new scale.
          key={plan.magnified}
          character={player.character}
          team={team}
          mood={mood}
          pose={pose}
          puppeteer={troupe.puppeteers[seat]}
        />
      )}
    </span>
  );
}

const Signs = ({ player, team, part, dealing, tucked, ready }: SeatProps & { player: Seat }) => (
  <span class="signs">
    {dealing && <DealerChip />}
    {player.bot || player.stand_in ? (
      <span class="machine" role="img" aria-label={say("seat.bot")}>
        <Icon name="bot" />
      </span>
    ) : (
      <ConnectionBars player={player} />
    )}
    {ready && (
      <span class="tick" role="img" aria-label={say("seat.ready")}>
        <Icon name="check" />
      </span>
    )}
    {absence(player) && <span class="absent">{absence(player)}</span>}
    {tucked ? (
      <span class="unseen">{say("seat.you")}</span>
    ) : (
      <span class="plate">
        <Badge team={team} />
        <Name>{player.name}</Name>
        {(part === "partner" || part === "you") && <small>{say(`seat.${part}`)}</small>}
      </span>
    )}
  </span>
);

const OneSeat = memo((props: SeatProps) => {
  const { table, seat, at, beside, part, player, tucked, moved, dim, calling, accused, across, real } = props;
  const looks = Object.entries({ empty: !player, tucked, moved, dim, calling, accused, real }).flatMap(
    ([look, on]) => (on ? look : []),
  );
  return (
    <div
      ref={useGlide(at)}
      class={["seat", part, ...looks].join(" ")}
      data-seat={seat}
      data-size={at.w > LARGE_SEAT ? "large" : at.w < SMALL_SEAT ? "small" : "medium"}
      style={{ ...placed(at), "--beside": `${beside}px`, "--across": across }}
    >
      <Figure {...props} />
      {player && <TalkFace table={table} person={player.id} />}
      {player && <Signs {...props} player={player} />}
    </div>
  );
});

export function Seats({ table, view }: ScreenProps) {
  const scene = useScene();
  const { you } = view;
  const call = view.phase === "called" ? view.called : null;
  const beat = scene.troupe.beats.now.value;
  const places = scene.places.flatMap((place) => place ?? []);
  function partOf(seat: number): SeatProps["part"] {
    if (!you) return "player";
    return seat === you.seat ? "you" : seat === partnerOf(view, you.seat) ? "partner" : "opponent";
  }
  return view.seats.map((player, seat) => {
    const [at, part] = [placeOf(scene, seat), partOf(seat)];
    const staging = scene.busy ? undefined : scene.troupe.staging.value[seat];
    // The layer sets the mood of a seat that it has staged, and of every seat once the match is over.
    const acts = !staging && (scene.busy || view.phase !== "over");
    return (
      at && (
        <OneSeat
          key={seat}
          table={table}
          seat={seat}
          at={at}
          beside={part === "partner" ? roomBeside(scene.places[seat] as Box, places) : 0}
          part={part}
          player={player}
          team={teamOf(view, seat)}
          dealing={inMatch(view) && view.dealer === seat}
          real={view.real_faces}
          tucked={part === "you" && inHand(view)}
          moved={at !== scene.places[seat]}
          ready={view.phase === "between" && Boolean(player?.ready && !player.bot)}
          calling={call?.seat === seat}
          accused={call?.do === "cut" && call.at === seat}
          across={at.x / (scene.plan.width - at.w)}
          mood={acts ? moodAt(view, beat, scene.places, seat) : staging?.mood}
          pose={staging?.pose}
          dim={staging?.dim}
        />
      )
    );
  });
}
