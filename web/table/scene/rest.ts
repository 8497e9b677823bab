// The table outside a hand. Everyone keeps their place, and the room that the cards and their buttons
// had goes to the player's own seat, the foot and two wings.

import { type Box, box, LARGE_SEAT, type Plan, SMALLEST, seatHeight, seatOn } from "./boxes.ts";

export type Rest = {
  /** Clockwise from the player's left. The last is their own, or a watcher's seat 0. */
  seats: Box[];
  boxes: Record<"bar" | "felt" | "centre" | "foot" | "left" | "right", Box>;
};

/** The seats at the sides of a phone shrink until the centre is this wide. */
const CENTRE = 208;
const WIDEST_CENTRE = 560;
/** The player's own seat is taller than OWN_SEAT only if that leaves ABOVE_OWN_SEAT for the rest. */
const [OWN_SEAT, ABOVE_OWN_SEAT] = [104, 560];
const GAP = 6;

/** The largest seat that is no taller than this. */
const seatWithin = (height: number) =>
  Math.max(Math.min(Math.floor(((height - 17) * 120) / 124), LARGE_SEAT), SMALLEST);

/** Of the boxes that stand on `bottom` in the middle of the window and touch no seat, the roomiest. */
function clearing(W: number, seats: Box[], bottom: number, widest = WIDEST_CENTRE) {
  const reach = (seat: Box) => Math.max(seat.x - W / 2, W / 2 - seat.x - seat.w) - GAP;
  const most = Math.min(widest, W - 40) / 2;
  const room = ({ w, h }: Box) => Math.min(w, 1.6 * h) * Math.min(h, 1.6 * w);
  return [most, ...seats.map(reach).filter((half) => half > 0 && half < most)]
    .map((half) => {
      const top = Math.max(...seats.map((seat) => (reach(seat) < half ? seat.y + seat.h : 0))) + GAP;
      return box(W / 2 - half, top, 2 * half, Math.max(bottom - top, 0));
    })
    .reduce((best, next) => (room(next) > room(best) ? next : best));
}

export function uprightAtRest(W: number, H: number, { seats, boxes: { bar, felt, hand } }: Plan): Rest {
  const w = Math.min(W - 16, 560);
  const tall = H >= 740 ? 58 : 50;
  const foot = box((W - w) / 2, H - 12 - tall, w, tall);
  const room = Math.min(foot.y - (hand as Box).y + GAP, Math.max(OWN_SEAT, H - ABOVE_OWN_SEAT));
  const own = seatOn(W / 2, foot.y - GAP, seatWithin(room));
  const top = seats[(seats.length - 1) / 2];
  const others = seats.map((seat) => {
    const edge = Math.min(seat.x, W - seat.x - seat.w);
    const size = Math.max(Math.floor((W - CENTRE) / 2 - GAP - edge), SMALLEST);
    if (seat.y < top.y + top.h * 0.55 || seat.w <= size) return seat;
    const x = seat.x < W / 2 ? edge : W - edge - size;
    return box(x, seat.y + (seat.h - seatHeight(size)) / 2, size, seatHeight(size));
  });
  const wing = Math.min(own.x - foot.x - GAP, 170);
  const wingAt = (x: number) => box(x, foot.y - 12 - 58, wing, 58);
  return {
    seats: [...others, own],
    boxes: {
      bar,
      // It reaches the player's own seat, which may be further down than their cards were.
      felt: { ...felt, h: Math.max(felt.h, own.y + own.h * 0.5 - felt.y) },
      centre: clearing(W, others, own.y - GAP),
      foot,
      left: wingAt(own.x - GAP - wing),
      right: wingAt(own.x + own.w + GAP),
    },
  };
}

export function wideAtRest(W: number, H: number, { seats, boxes: { bar, felt, hand } }: Plan): Rest {
  const own = hand ? seatOn(W / 2, H - 8, seatWithin(H - hand.y + 4)) : seats[seats.length - 1];
  const others = hand ? seats : seats.slice(0, -1);
  const flank = Math.min(own.x - 40, 440);
  const wing = (flank - 12) / 2;
  const [left, y] = [own.x - 28 - flank, H - 80];
  return {
    seats: [...others, own],
    boxes: {
      bar,
      felt,
      centre: clearing(W, others, own.y - GAP),
      foot: box(own.x + own.w + 28, y, flank, 60),
      left: box(left, y, wing, 60),
      right: box(left + wing + 12, y, wing, 60),
    },
  };
}

/** The foot is two rows tall, under the right thumb. */
export function sidewaysAtRest(W: number, H: number, { seats, boxes: { bar, felt } }: Plan): Rest {
  const centre = clearing(W, seats, H - GAP, W * 0.4);
  const zone = Math.min(centre.x - 2 * GAP - 2, 260);
  const y = H - 8 - 102;
  const own = seatOn(centre.x - GAP - 38, H - GAP, 76);
  const wing = Math.min(own.x - GAP - 8, 170);
  return {
    seats: [...seats, own],
    boxes: {
      bar,
      felt,
      centre,
      foot: box(W - 8 - zone, y, zone, 100),
      left: box(8, y, wing, 46),
      right: box(8, y + 54, wing, 46),
    },
  };
}
