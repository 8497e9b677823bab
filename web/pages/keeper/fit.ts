// Measures the room that each team has on the board, for board.css.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The heights of a team's place at which board.css lays it out differently. */
const HEIGHTS = [84, 110, 170, 190];

/**
 * `width` and `height` are a team's place, and `plate` is the height of the tallest name.
 * `page` is the window's height and font size. `cutIn` is the `setting` in which a name did not fit.
 */
const UNMEASURED = { width: 0, height: 0, plate: 22, page: "", cutIn: "" };

const isCut = (name: Element) => name.scrollWidth > name.clientWidth;

/** The board's class and style, from the room that a team has. They can change that room, so it measures again. */
export function useFit(names: string[]) {
  const [board, [room, setRoom]] = [useRef<HTMLDivElement>(null), useState(UNMEASURED)];
  // Once names wrap, none measures as too long. So they stay wrapped until the names or their room change.
  const setting = JSON.stringify([names, room.width, room.page]);
  const wraps = room.cutIn === setting;
  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const all = (selector: string) => [...element.querySelectorAll(selector)];
    function measure() {
      const [{ clientWidth: width, clientHeight: height }] = all("li");
      const plate = Math.max(...all(".plate").map(({ clientHeight }) => clientHeight));
      const page = `${innerHeight} ${getComputedStyle(element).fontSize}`;
      const now = { width, height, plate, page, cutIn: wraps || all("bdi").some(isCut) ? setting : "" };
      if (JSON.stringify(now) !== JSON.stringify(room)) setRoom(now);
    }
    measure();
    // A frame later, since fitting the names may change the board's own height.
    let frame = 0;
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(measure);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });
  const heights = HEIGHTS.filter((least) => room.height >= least).map((least) => `over-${least}`);
  return {
    ref: board,
    class: ["board felt", ...heights, ...(wraps ? ["long-names"] : [])].join(" "),
    style: { "--w": `${room.width / 100}px`, "--h": `${room.height / 100}px`, "--plate": `${room.plate}px` },
  };
}
