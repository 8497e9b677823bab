// The ways to arrange a table. Each is told how wide the cards are, and puts the rest around them.

import {
  type Box,
  box,
  CLEAR,
  cardHeight,
  LARGEST,
  LIFT,
  middleSize,
  PARTNER,
  PASS,
  type Plan,
  SMALLEST,
  seatHeight,
} from "./boxes.ts";
import { ring, seatRow } from "./ring.ts";

type Contents = {
  players: number;
  /** Whether there are characters. Without them a seat is a small tile. */
  faces: boolean;
  /** Whether a seat shows its player live, as large as a character. */
  cameras?: boolean;
  /** Whether an upright window has a row to spare for the gestures. */
  tall: boolean;
  /** The width of one of the player's cards. */
  mine: number;
  /** The width of a card in the middle. */
  card: number;
};

const CARD_GAP = 6;
/** The scores, on a phone on its side. */
const LOW_BAR = 38;
/** The table's code over its QR code, as width for height. */
const INVITATION = 0.84;
const ANY_TOP = [1, 3, 5, 7];

function handBox(centre: number, bottom: number, card: number) {
  const w = 4 * card + 3 * CARD_GAP;
  return box(centre - w / 2, bottom - cardHeight(card), w, cardHeight(card));
}

/** The player's own character, Fake and Signal, in one row. */
function gestureRow({ x, y, w, h }: Box) {
  const signal = Math.min(160, w * 0.44);
  const fake = Math.min(w - h - signal - 14, 120);
  return {
    me: box(x, y, h, h),
    fake: box(x + h + 6, y, fake, h),
    signal: box(x + w - signal, y, signal, h),
  };
}

/** The character and Fake are on one side of the hand, and Signal on the other. */
function gestureFlanks(x: number, hand: Box) {
  const [w, floor] = [Math.min(hand.x - x - 6, 150), hand.y + hand.h];
  const [left, right] = [hand.x - 6 - w, hand.x + hand.w + 6];
  const signal = box(right, floor - 60, w, 60);
  if (w > 124)
    return { me: box(left, floor - 60, 60, 60), fake: box(left + 64, floor - 60, w - 64, 60), signal };
  const me = Math.min(w, hand.h + LIFT - 42, 60);
  return {
    me: box(left + (w - me) / 2, floor - 42 - me, me, me),
    fake: box(left, floor - 42, w, 42),
    signal,
  };
}

function callRow({ x, y, w, h }: Box) {
  const half = (w - CLEAR) / 2;
  return { cut: box(x, y, half, h), kemps: box(x + half + CLEAR, y, half, h) };
}

/** A phone held upright, or any window without room for the calls beside the hand. */
export function upright(W: number, H: number, { players, faces, cameras, tall, mine, card }: Contents): Plan {
  const w = Math.min(W - 12, Math.max(640, 7 * mine));
  const x = (W - w) / 2;
  const callH = H >= 740 ? 58 : H < 600 ? 46 : 52;
  const calls = box(x + 2, H - 12 - callH, w - 4, callH);
  const floor = calls.y - CLEAR;

  const ownRow = faces && tall;
  const hand = handBox(W / 2, ownRow ? floor - 68 : floor, mine);
  const gestures = ownRow ? gestureRow(box(x, floor - 56, w, 56)) : gestureFlanks(x - 2, hand);

  const span = Math.min(W - 6, Math.max(760, H * 0.75));
  const area = box((W - span) / 2, 44, span, hand.y - LIFT - 44);
  const largest = faces || cameras ? LARGEST : SMALLEST;
  const { seats, feltY, feltW, ...centre } = ring(area, {
    players,
    largest,
    lead: PARTNER,
    card,
    tops: ANY_TOP,
  });
  const felt = box((W - feltW) / 2, feltY, feltW, hand.y + hand.h * 0.7 - feltY);
  return {
    seats,
    boxes: { bar: box(0, 0, W, 44), felt, hand, ...centre, ...(faces && gestures), ...callRow(calls) },
  };
}

/** A desktop: gestures, hand and calls share the bottom row. */
export function wide(W: number, H: number, { players, faces, cameras, mine, card }: Contents): Plan {
  const hand = handBox(W / 2, H - 22, mine);
  const flank = Math.min(hand.x - 16 - CLEAR - 4, 440);
  const gestures = gestureRow(box(hand.x - CLEAR - 4 - flank, H - 86, flank, 64));
  const calls = callRow(box(hand.x + hand.w + CLEAR + 4, H - 86, flank, 64));
  const span = Math.min(W - 24, H * (1.3 + 0.035 * players));
  const floor = Math.min(hand.y - LIFT, H - 86 - CLEAR);
  const { seats, feltY, feltW, ...centre } = ring(box((W - span) / 2, 50, span, floor - 50), {
    players,
    largest: faces || cameras ? LARGEST : 1.4 * SMALLEST,
    lead: PARTNER,
    card,
    tops: players < 8 ? [1] : ANY_TOP,
  });
  const felt = box((W - feltW) / 2, feltY, feltW, hand.y + hand.h * 0.35 - feltY);
  return {
    seats,
    boxes: { bar: box(8, 4, W - 16, 44), felt, hand, ...centre, ...(faces && gestures), ...calls },
  };
}

/** Everyone in one row with the middle under them. Those who do not fit sit under its ends. */
function lowTable(
  W: number,
  H: number,
  {
    count,
    lead,
    card,
    largest,
    mostAtEnd,
  }: { count: number; lead: number; card: number; largest: number; mostAtEnd: number },
) {
  const span = { x: 4, y: LOW_BAR, w: W - 8 };
  const over = Math.ceil((count - Math.floor(span.w / (SMALLEST + 2) - (lead - 1))) / 2);
  const atEnd = Math.max(0, Math.min(over, mostAtEnd));
  const top = count - 2 * atEnd;
  const [w, h] = middleSize(card);
  let size = Math.floor(Math.min(span.w / (top - 1 + lead) - 2, atEnd ? SMALLEST : largest));
  while (size > SMALLEST && LOW_BAR + seatHeight(size * lead) + h + 9 > H) size--;
  size = Math.max(size, SMALLEST);

  const tall = seatHeight(size);
  const column = (x: number) =>
    Array.from({ length: atEnd }, (_, i) => box(x, LOW_BAR + (i + 1) * (tall + 2), size, tall));
  const below = LOW_BAR + seatHeight(size * lead) + 3;
  return {
    seats: [
      ...column(4).reverse(),
      ...seatRow(span, top, { size, lead, spread: 1.7 }),
      ...column(W - 4 - size),
    ],
    margin: atEnd ? size + 8 : 8,
    bar: box(0, 0, W, LOW_BAR),
    felt: box(-30, LOW_BAR + size * 0.88, W + 60, H),
    middle: box((W - w) / 2, below + (H - 6 - below - h) / 2, w, h),
  };
}

/** A phone on its side: the controls lie under the thumbs, on each side of the middle. */
export function sideways(W: number, H: number, { players, faces, cameras, mine, card }: Contents): Plan {
  const callY = H - 56;
  const floor = callY - CLEAR;
  const passY = floor - (faces ? 60 : 0) - PASS.h;
  const headroom = Math.min(passY, floor - cardHeight(mine) - LIFT) - LOW_BAR;
  const { seats, margin, ...table } = lowTable(W, H, {
    count: players - 1,
    lead: PARTNER,
    card,
    largest: faces || cameras ? Math.min((headroom - 24) / 1.04, LARGEST) : SMALLEST,
    mostAtEnd: 1,
  });
  const { x } = table.middle;
  const [zone, call] = [x - 16, x - CLEAR - 8];
  return {
    seats,
    boxes: {
      ...table,
      pass: box(x - 8 - PASS.w, passY, PASS.w, PASS.h),
      stock: box(x - 12 - PASS.w - 62, passY, 62, PASS.h),
      hand: handBox(W - 4 - zone / 2, floor, mine),
      ...(faces && gestureRow(box(8, floor - 52, zone, 52))),
      cut: box(8, callY, call, 46),
      kemps: box(W - 8 - call, callY, call, 46),
    },
  };
}

/** A watcher's phone on its side has one more in the row, and no controls. */
export function lowAudience(W: number, H: number, { players, faces, cameras, card }: Contents): Plan {
  const largest = faces || cameras ? H * 0.29 : SMALLEST;
  const { seats, margin, ...table } = lowTable(W, H, {
    count: players,
    lead: 1,
    card,
    largest,
    mostAtEnd: 2,
  });
  const { x, y } = table.middle;
  const qr = Math.min(H - 8 - y, (x - margin - 8) / INVITATION, 200);
  return {
    seats,
    boxes: {
      ...table,
      pass: box(x - 8 - PASS.w, y + 8, PASS.w, PASS.h),
      stock: box(x - 12 - PASS.w - 62, y + 8, 62, PASS.h),
      caption: box(margin, H - 58, x - margin - 8, 50),
      invitation: box(W - margin - qr * INVITATION, H - 8 - qr, qr * INVITATION, qr),
    },
  };
}

/** For someone who watches, or the board that a room shares: seat 0 sits where the hand would be. */
export function audience(W: number, H: number, { players, faces, cameras, card }: Contents): Plan {
  // Across a wide window the invitation has a margin to itself. Else it shares seat 0's row.
  const inMargin = W > 1.2 * H ? Math.min(H * 0.28, W * 0.17) : 0;
  const span = Math.min(W - 6 - (inMargin && 2 * (inMargin * INVITATION + 12)), H * (0.9 + 0.07 * players));
  // A board is read from across the room.
  const bar = inMargin ? H / 11 : 44;
  for (let size = Math.floor(Math.min(faces || cameras ? H / 4 : H / 9, LARGEST)); ; size -= 4) {
    size = Math.max(size, SMALLEST);
    const foot = seatHeight(size) + 8;
    const { seats, feltY, feltW, ...centre } = ring(box((W - span) / 2, bar, span, H - foot - bar - 4), {
      players,
      largest: size,
      lead: 1,
      card,
      tops: players < 8 && W > H ? [1] : ANY_TOP,
    });
    if (seats[0].w < size) continue;
    const corner = (W - size) / 2 - 16;
    const qr = inMargin || Math.min(corner / INVITATION, foot - 6);
    return {
      seats: [...seats, box((W - size) / 2, H - foot, size, seatHeight(size))],
      boxes: {
        bar: box(0, 0, W, bar),
        felt: box((W - feltW) / 2, feltY, feltW, H - foot * 0.6 - feltY),
        ...centre,
        caption: box(8, H - 58, corner, 50),
        invitation: box(W - 8 - qr * INVITATION, H - 8 - qr, qr * INVITATION, qr),
      },
    };
  }
}
