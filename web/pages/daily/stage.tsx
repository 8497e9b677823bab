// The pair, seen across the table, and a clip played on them.

import { signal } from "@preact/signals";
import { createRef } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { StillCard } from "../../art/cards.tsx";
import { Character } from "../../art/character.tsx";
import { Lettering } from "../../art/lettering.tsx";
import { GESTURE_MS } from "../../art/poses.ts";
import type { Puppeteer } from "../../art/puppeteer.ts";
import { Badge } from "../../art/teams.tsx";
import { sound } from "../../game/sounds.ts";
import { Name } from "../../kit/name.tsx";
import { boxOf, flyIn } from "../../table/scene/flights.ts";
import { Flights, Sky } from "../../table/scene/sky.tsx";
import { type Clip, type ClipEvent, gestureName, middleOf, type Puzzle, TEAM } from "./puzzle.ts";

const CALLS = { kemps: "Kemps!", cut: "Cut!" };

/** One showing of a hand. A new one starts from the beginning. */
export class Showing {
  readonly hand;
  /** How many of its events have happened. */
  readonly reached = signal(0);

  constructor(hand: number) {
    this.hand = hand;
  }
}

type Props = {
  puzzle: Puzzle;
  showing: Showing | null;
  /** The hand just watched. Its call stays on the table until another is shown. */
  ended?: Clip;
  onEnd: () => void;
};

const actorFor = (seat: number) => ({
  seat,
  puppeteer: createRef<Puppeteer>(),
  desk: createRef<HTMLSpanElement>(),
  /** The gesture that is being made. */
  making: signal<(ClipEvent & { kind: "gesture" }) | null>(null),
});

export function Stage({ puzzle, showing, ended, onEnd }: Props) {
  const [actors, flights] = useMemo(() => [puzzle.pair.map(actorFor), new Flights()] as const, []);
  const felt = useRef<HTMLDivElement>(null);
  /** Where the cards go that the player's own side takes. */
  const near = useRef<HTMLSpanElement>(null);

  function actOut(event: ClipEvent, after: (ms: number, act: () => void) => void) {
    const slots = [...(felt.current?.querySelectorAll<HTMLElement>(".daily-slot") ?? [])];
    const actor = event.kind === "sweep" ? undefined : actors.find(({ seat }) => seat === event.seat);
    const desk = boxOf((actor?.desk ?? near).current as HTMLElement);
    if (event.kind === "sweep") for (const [i, slot] of slots.entries()) flyIn(slot, desk, 40 * i);
    if (event.kind === "swap") {
      const slot = slots[event.middle.indexOf(event.give)];
      flyIn(slot, desk);
      if (actor) flights.taken(event.take, boxOf(slot), desk);
    }
    if (event.kind !== "gesture") return sound(event.kind);
    if (!actor) return;
    actor.puppeteer.current?.play(event.gesture);
    actor.making.value = event;
    after(GESTURE_MS, () => {
      if (actor.making.value === event) actor.making.value = null;
    });
  }

  useLayoutEffect(() => {
    if (!showing) return;
    const [clip, timers] = [puzzle.hands[showing.hand], [] as number[]];
    const after = (ms: number, act: () => void) => void timers.push(setTimeout(act, ms));
    for (const [i, event] of clip.events.entries())
      after(event.ms, () => {
        showing.reached.value = i + 1;
        actOut(event, after);
      });
    after(clip.ms, () => {
      sound(clip.call);
      onEnd();
    });
    return () => {
      for (const timer of timers) clearTimeout(timer);
      for (const { puppeteer, making } of actors) {
        puppeteer.current?.hold(null);
        making.value = null;
      }
    };
  }, [showing]);

  const middle = showing ? middleOf(puzzle.hands[showing.hand], showing.reached.value) : [];
  const mood = ended?.call === "kemps" && !showing ? "cheer" : undefined;
  // The notes tell a screen reader all of this, at the reader's own pace.
  return (
    <div class="daily-stage" aria-hidden="true">
      <div class="daily-pair">
        {actors.map(({ seat, puppeteer, desk, making }) => (
          <div key={seat} class="daily-seat">
            <Character character={puzzle.characters[seat]} team={TEAM} mood={mood} puppeteer={puppeteer} />
            <b class="plate">
              <Badge team={TEAM} />
              <Name>{puzzle.players[seat]}</Name>
            </b>
            <span class="daily-caption">{making.value && gestureName(making.value.gesture)}</span>
            <span class="daily-desk" ref={desk} />
          </div>
        ))}
      </div>
      <div class="felt daily-felt" ref={felt}>
        {ended && !showing && (
          <div class="daily-shout" data-call={ended.call} translate={false}>
            <Lettering>{CALLS[ended.call]}</Lettering>
          </div>
        )}
        {[0, 1, 2, 3].map((slot) => (
          <span key={slot} class="daily-slot">
            <StillCard card={middle[slot] ?? null} />
          </span>
        ))}
        <span class="daily-desk near" ref={near} />
      </div>
      <Sky flights={flights} />
    </div>
  );
}
