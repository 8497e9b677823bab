// A countdown that starts from the time left that the server sent.

import { useLayoutEffect, useState } from "preact/hooks";

/** `clock` is the milliseconds that were left at `heardAt`, by `performance.now`. */
type Reading = { clock: number | null; heardAt: number };

/** With so few left, a clock of minutes looks urgent. */
export const HURRY_SECONDS = 30;

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** The component is drawn again as each second passes. */
export function useSecondsLeft({ clock, heardAt }: Reading) {
  const left = () => Math.max(0, Math.ceil(((clock ?? 0) + heardAt - performance.now()) / 1000));
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(left()), 250);
    return () => clearInterval(timer);
  }, [clock, heardAt]);
  return left();
}
