// The seats around the middle.

import { type Box, box, middleSize, PASS, SMALLEST, seatHeight } from "./boxes.ts";

/**
 * Seats side by side, centred in a span. The one in the centre is `lead` times the size.
 * Neighbours are up to `spread` sizes apart, and each sits `droop` lower.
 */
export function seatRow(
  { x, y, w }: { x: number; y: number; w: number },
  count: number,
  { size, lead, spread, droop = 0 }: { size: number; lead: number; spread: number; droop?: number },
) {
  const extra = size * (lead - 1);
  const step = Math.min((w - size - extra) / Math.max(count - 1, 1), size * spread);
  return Array.from({ length: count }, (_, i) => {
    const k = i - (count - 1) / 2;
    const own = k === 0 ? size + extra : size;
    const centre = x + w / 2 + k * step + (Math.sign(k) * extra) / 2;
    return box(centre - own / 2, y + Math.abs(k) * droop, own, seatHeight(own));
  });
}

/**
 * Seats up the left, along the top and down the right, around the middle. It tries every way to
 * share the room out, and keeps the one with the largest characters.
 */
export function ring(
  area: Box,
  {
    players,
    largest,
    lead,
    card,
    tops,
  }: {
    players: number;
    /** Of a seat. */
    largest: number;
    /** How much larger the seat at the top centre is. */
    lead: number;
    /** The width of a card in the middle. */
    card: number;
    /** How many may sit along the top. */
    tops: number[];
  },
) {
  const [w, h] = middleSize(card);
  const ways = tops
    .filter((top) => top < players)
    .flatMap((top) =>
      [true, false].map((beside) => {
        const side = (players - 1 - top) / 2;
        const wide = Math.max(w + (beside ? 2 * (PASS.w + 8) : 0), 2 * PASS.w - 12);
        const tall = h + (beside ? 4 : PASS.h + 10);
        const height = (size: number) =>
          Math.max((side + 1) * (seatHeight(size) + 2), seatHeight(size * lead) + tall);
        const across = side ? (area.w - wide) / 2 - 4 : wide <= area.w ? largest : 0;
        // A lone partner is taller than the rest, and reaches down between those at the sides.
        const along = top === 1 ? area.w / (2 + lead) : (area.w - 2 * top) / (top - 1 + lead);
        let size = Math.floor(Math.min(largest, along, across));
        while (size > 0 && height(size) > area.h) size--;
        return { size, top, side, beside, spare: area.h - height(size) };
      }),
    );
  const best = ways.reduce((best, way) => (way.size > best.size ? way : best));
  const { top, side, beside, spare } = best;
  const size = Math.max(best.size, SMALLEST);

  const centre = area.x + area.w / 2;
  const tall = seatHeight(size);
  const under = beside ? 0 : PASS.h + 6;
  const topY = area.y + Math.min(Math.max(spare, 0) / 4, 24);
  const [below, belowLead] = [topY + tall + 2, topY + seatHeight(size * lead) + 2];
  const bottom = area.y + area.h;
  const middle = box(centre - w / 2, belowLead + (bottom - belowLead - h - under) * 0.6, w, h);

  // With nobody at the sides, those along the top sit in an arc.
  const droop = side ? 0 : Math.min(Math.max(middle.y - below - 2, 0), 60) / ((top - 1) / 2);
  const row = seatRow({ ...area, y: topY }, top, { size, lead, spread: 1.3, droop });
  const edge = (area.w - size) / 2;
  // A lone partner leaves the top corners free, so the sides can start higher.
  const rise = top === 1 && edge > (size * (1 + lead)) / 2 + 8 ? Math.min(tall / 2, 70) : 0;
  const room = bottom - below + rise;
  const pitch = Math.min(room / Math.max(side, 1), tall + 26);
  const firstY = below - rise + (room - pitch * (side - 1) - tall) / 2;
  const column = (direction: number) =>
    Array.from({ length: side }, (_, i) =>
      box(centre + direction * edge - size / 2, firstY + i * pitch, size, tall),
    );

  const rowY = beside ? middle.y + (h - PASS.h) / 2 : middle.y + h + 6;
  const half = beside ? PASS.w : Math.min(PASS.w, Math.max(w, 2 * PASS.w - 12) / 2 - 2);
  const apart = beside ? w / 2 + 8 : 2;
  return {
    seats: [...column(-1).reverse(), ...row, ...column(1)],
    middle,
    stock: box(centre - apart - half, rowY, half, PASS.h),
    pass: box(centre + apart, rowY, half, PASS.h),
    feltY: topY + size * 0.88,
    feltW: side ? area.w - size / 2 : area.w,
  };
}
