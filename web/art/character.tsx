import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { actOut, type Mood } from "./moods.ts";
import { Picture } from "./pen.tsx";
import { BOX, chair } from "./puppet.ts";
import { Puppeteer } from "./puppeteer.ts";

type Props = {
  character: number;
  team: number;
  /** Shown for a few seconds, and then held. */
  mood?: Mood;
  /** A gesture that is held. */
  pose?: string;
  /** Receives the puppeteer, with which the caller can play gestures. */
  puppeteer?: Ref<Puppeteer>;
};

/** A character that moves. */
export function Character({ character, team, mood, pose, puppeteer }: Props) {
  const [canvas, own] = [useRef<HTMLCanvasElement>(null), useRef<Puppeteer>()];
  useLayoutEffect(() => {
    own.current = new Puppeteer(canvas.current as HTMLCanvasElement, character);
    return () => own.current?.close();
  }, [character]);
  useLayoutEffect(() => {
    if (pose || !mood) own.current?.hold(pose ?? null);
    else actOut(own.current as Puppeteer, character, mood);
  }, [character, mood, pose]);
  useImperativeHandle(puppeteer ?? null, () => own.current as Puppeteer, [character]);
  return (
    <span class="character" aria-hidden="true" data-mood={mood}>
      <Picture class="backrest" viewBox={BOX}>
        {chair(team)}
      </Picture>
      <canvas ref={canvas} width={0} height={0} />
    </span>
  );
}
