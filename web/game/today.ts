// Which puzzle is today's. Days go by the player's own calendar.

import { isoDate } from "../kit/dates.ts";

const DAY_MS = 86_400_000;
const FIRST = Date.parse("2026-01-01");

/** Midnight at the start of the day that is `days` from today. */
function dayFromNow(days: number) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days);
}

/** As "YYYY-MM-DD". */
export const today = () => isoDate(dayFromNow(0));

export const yesterday = () => isoDate(dayFromNow(-1));

/** A day is not always 24 hours long. */
export const msUntilTomorrow = () => dayFromNow(1).getTime() - Date.now();

export const puzzleNumber = (date: string) => (Date.parse(date) - FIRST) / DAY_MS + 1;
