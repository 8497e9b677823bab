// A finger on the table: a touch, and a drag.

import { type Signal, useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { boxOf, scaleOf } from "../scene/flights.ts";
import { type Finger, Fingers } from "./fingers.ts";

const fingers = new Fingers();
/** The last finger to land. Null if it was a mouse. */
let latest: Finger | null = null;

const first = { capture: true, passive: true };
addEventListener(
  "pointerdown",
  (event) => {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const magnified = (visualViewport?.scale ?? 1) > 1.01;
    latest = event.pointerType === "mouse" ? null : fingers.land(event, { width, height, magnified });
  },
  first,
);
addEventListener("pointermove", (event) => fingers.move(event), first);
addEventListener("pointerup", (event) => fingers.lift(event), first);
addEventListener("pointercancel", (event) => fingers.cancel(event), first);

/** On a Mac, Control and a click asks for a menu. */
const presses = (event: PointerEvent) => event.button === 0 && !event.ctrlKey;

/** A palm can click too. */
export const isMeant = (click: MouseEvent) => click.detail === 0 || !latest?.spoilt;

const isUsable = (element: Element) => element.isConnected && !element.matches(":disabled");

type Undo = () => void;
/** It is told when the touch began, and may return a way to undo itself. */
// biome-ignore lint/suspicious/noConfusingVoidType: most acts return nothing
type Act = (at: number) => Undo | void;

function touchHandlers(act: Act) {
  let touched = false;
  /** The last finger to play. */
  let played: { finger: Finger; undo: ReturnType<Act> } | undefined;
  /** Fingers that are down and have not yet played. */
  const waiting = new Map<number, { finger: Finger; play: () => void }>();
  return {
    onPointerDown(event: PointerEvent) {
      const [element, finger, at] = [event.currentTarget as Element, latest, performance.now()];
      touched = true;
      if (!presses(event) || !isUsable(element)) return;
      if (!finger) return void act(at);
      const play = () => {
        if (isUsable(element)) played = { finger, undo: act(at) };
      };
      waiting.set(event.pointerId, { finger, play });
      // The two fingers of a pinch come as two events, even when they land as one.
      requestAnimationFrame(() => finger.plain && waiting.delete(event.pointerId) && play());
    },
    onPointerUp({ pointerId, timeStamp }: PointerEvent) {
      const touch = waiting.get(pointerId);
      waiting.delete(pointerId);
      if (touch?.finger.plain || touch?.finger.isTap(timeStamp)) touch.play();
    },
    onPointerCancel({ pointerId, timeStamp }: PointerEvent) {
      // The first finger of a pinch looks like any tap until the browser takes it over.
      if (played?.finger.landing.pointerId === pointerId && played.finger.isFresh(timeStamp)) played.undo?.();
      waiting.delete(pointerId);
      touched = false;
    },
    onClick(event: MouseEvent) {
      if (event.detail === 0 || (!touched && isMeant(event))) act(performance.now());
      touched = false;
    },
  };
}

/**
 * A button's handlers. It acts in the frame in which a finger lands, or as it lifts if `fingers.ts`
 * doubts it. A click that no finger began, from a keyboard or a screen reader, acts too.
 */
export function useTouch(act: Act) {
  const current = useRef(act);
  current.current = act;
  return useMemo(() => touchHandlers((at) => current.current(at)), []);
}

const SLOP = 8;

type Drag = {
  targets: () => HTMLElement[];
  /** Gets the target that the card is over, or -1. */
  over: Signal<number>;
  dropped: (target: number) => void;
};

/** Adds to a slot's handlers, so that its card can be dragged. `offset` is for `translate`, or "". */
export function useDrag(touch: ReturnType<typeof useTouch>, { targets, over, dropped }: Drag) {
  const offset = useSignal("");
  const held = useRef<{ start: PointerEvent; finger: Finger | null }>();
  const grip = ({ pointerId }: PointerEvent) =>
    held.current?.start.pointerId === pointerId ? held.current : null;
  const targetAt = ({ clientX, clientY }: PointerEvent) =>
    targets()
      .map(boxOf)
      .findIndex(({ x, y, w, h }) => clientX >= x && clientX <= x + w && clientY >= y && clientY <= y + h);

  const handlers = {
    ...touch,
    onPointerDown(event: PointerEvent) {
      touch.onPointerDown(event);
      if (!presses(event)) return;
      held.current = { start: event, finger: latest };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const start = grip(event)?.start;
      if (!start) return;
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(dx, dy) < SLOP && !offset.peek()) return;
      const scale = scaleOf(event.currentTarget as HTMLElement);
      [offset.value, over.value] = [`${dx / scale}px ${dy / scale}px`, targetAt(event)];
    },
    onPointerUp(event: PointerEvent) {
      touch.onPointerUp(event);
      const target = grip(event) && !grip(event)?.finger?.spoilt ? targetAt(event) : -1;
      if (target >= 0) dropped(target);
    },
    onLostPointerCapture() {
      [held.current, offset.value, over.value] = [undefined, "", -1];
    },
  };
  return { offset: offset.value, handlers };
}
