// The sizes of the things on a table, and whether they keep out of each other's way.

export type Box = { x: number; y: number; w: number; h: number };

/** Parts that only a player has, or only a watcher. */
type Optional = "hand" | "me" | "fake" | "signal" | "cut" | "kemps" | "caption" | "invitation";

export type Plan = {
  boxes: Record<"bar" | "felt" | "middle" | "pass" | "stock", Box> & Partial<Record<Optional, Box>>;
  /** Everyone else, clockwise from the player's left. The partner is top centre. */
  seats: Box[];
};

/** The smallest character on which all sixteen gestures can be told apart. */
export const SMALLEST = 64;
export const LARGEST = 168;
/** The partner is this much larger than the others. */
export const PARTNER = 1.25;
/** A seat this wide has a larger name. */
export const LARGE_SEAT = 130;
/** A slip onto a call button ends the hand, so nothing comes this close to one. */
export const CLEAR = 24;
/** Room above the hand for the lifted card. */
export const LIFT = 14;
export const MIDDLE_FRAME = 24;
export const PASS = { w: 76, h: 42 };

export const box = (x: number, y: number, w: number, h: number): Box => ({ x, y, w, h });
export const centreOf = ({ x, y, w, h }: Box) => ({ x: x + w / 2, y: y + h / 2 });
export const cardHeight = (width: number) => (width * 4) / 3;
export const seatHeight = (size: number) => (size * 124) / 120 + (size > LARGE_SEAT ? 23 : 17);
/** A seat of this size, centred on `x` and standing on `bottom`. */
export const seatOn = (x: number, bottom: number, size: number) =>
  box(x - size / 2, bottom - seatHeight(size), size, seatHeight(size));
/** The largest seat that fits in a box, at its top centre. */
export function seatIn({ x, y, w, h }: Box) {
  const size = Math.floor(Math.min(w, ((h - 23) * 120) / 124));
  return box(x + (w - size) / 2, y, size, seatHeight(size));
}
export const middleSize = (card: number) => [2 * card + MIDDLE_FRAME, 2 * cardHeight(card) + MIDDLE_FRAME];

const gap = (a: Box, b: Box) => Math.max(a.x - b.x - b.w, b.x - a.x - a.w, a.y - b.y - b.h, b.y - a.y - a.h);

/** How far a seat's name may reach past each of its sides, and stay clear of the others. */
export const roomBeside = (seat: Box, seats: Box[]) =>
  Math.min(CLEAR, ...seats.map((other) => (other === seat ? CLEAR : gap(seat, other))));

/** Whether everything is in the window, nothing overlaps, and the calls stand clear. */
export function fits(plan: { seats: Box[]; boxes: Partial<Record<string, Box>> }, W: number, H: number) {
  const {
    seats,
    boxes: { felt, hand, cut, kemps, ...others },
  } = plan;
  const held = hand && box(hand.x, hand.y - LIFT, hand.w, hand.h + LIFT);
  const all = [...seats, ...Object.values(others), held, cut, kemps].flatMap((it) =>
    it && it.w > 0 ? [it] : [],
  );
  const ROUNDING = 0.01;
  return all.every(
    (a, i) =>
      Math.min(a.x, a.y, W - a.x - a.w, H - a.y - a.h) > -ROUNDING &&
      all.slice(0, i).every((b) => gap(a, b) > (a === cut || a === kemps ? CLEAR : 0) - ROUNDING),
  );
}
