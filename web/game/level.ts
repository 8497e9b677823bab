// The bots' levels, and the one that this player last chose.

import { remembered } from "../kit/storage.ts";
import { say } from "../kit/words.ts";
import type { Level } from "./view.ts";

export type { Level };

/** A record, so that the type check fails if a level is missing. */
const KNOWN: Record<Level, true> = { easy: true, normal: true, hard: true, expert: true };

/** Weakest first. */
export const LEVELS = Object.keys(KNOWN) as Level[];

export const levelOptions = () => LEVELS.map((level): [Level, string] => [level, say(`level.${level}`)]);

export const isLevel = (name: string): name is Level => Object.hasOwn(KNOWN, name);

export const chosenLevel = remembered<Level>("level", "normal");
