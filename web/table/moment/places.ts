// Where a seat goes when it comes forward.

import { type Box, box, seatHeight, seatIn, seatOn } from "../scene/boxes.ts";

const LARGEST = 280;
const GAP = 4;
/** How much larger someone seems who leans over the table. */
const NEARER = 1.3;
/** A gesture reads from across a room on a seat this wide. */
const LEGIBLE = 104;

/** The partner stands at the foot of the room. In a low room they may reach up over their own place. */
export function leaningIn(own: Box, room: Box) {
  const floor = room.y + room.h;
  const size = Math.max(seatIn(room).w, seatIn(box(0, 0, NEARER * own.w, floor - own.y)).w);
  return size < own.w ? own : seatOn(room.x + room.w / 2, floor, Math.min(size, LARGEST));
}

/** Places for these seats in a row. There are none if every seat would shrink. */
export function sideBySide(seats: Box[], room: Box) {
  const size = Math.min(seatIn({ ...room, w: room.w / seats.length - GAP }).w, LARGEST);
  if (seats.every(({ w }) => size < w)) return [];
  const first = room.x + room.w / 2 - ((seats.length - 1) * (size + GAP)) / 2;
  return seats.map((_, i) => seatOn(first + i * (size + GAP), room.y + room.h, size));
}

/** With the others in the dark, the room reaches over them: up to the bar, and out to the nearer side. */
export function overTheTable(room: Box, width: number, top: number) {
  const middle = room.x + room.w / 2;
  const reach = Math.min(middle, width - middle) - 2 * GAP;
  return box(middle - reach, top + 2 * GAP, 2 * reach, room.y + room.h - top - 2 * GAP);
}

/** A small seat grows where it is, and stays between the bar and its own foot. */
export function inSpotlight(own: Box, width: number, top: number) {
  if (own.w >= LEGIBLE) return own;
  const size = Math.min(LEGIBLE, Math.floor(NEARER * own.w));
  const middle = Math.min(Math.max(own.x + own.w / 2, size / 2 + 2), width - size / 2 - 2);
  return seatOn(middle, Math.max(own.y + own.h, top + seatHeight(size)), size);
}
