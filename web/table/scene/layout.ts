// Where everything goes in a hand and at rest, for any window and any number of seats.
//
// The cards come first: they take a share of the window, so zooming in, which leaves a window fewer
// pixels, never makes one smaller on the screen. The rest is drawn at the scale of the browser's
// font if it fits around them, and else at the largest scale at which it does.

import { type Box, fits } from "./boxes.ts";
import { sidewaysAtRest, uprightAtRest, wideAtRest } from "./rest.ts";
import { audience, lowAudience, sideways, upright, wide } from "./shapes.ts";

type Company = {
  players: number;
  /** False for someone who watches. */
  seated: boolean;
  /** Whether there are characters. */
  faces: boolean;
  /** Whether real faces are shown live, and so need as much room. */
  cameras?: boolean;
};

/** The least room that the words on each shape's buttons need. */
const LEAST = { upright: [360, 540], sideways: [640, 300], wide: [900, 520] };
/** A larger font must leave this much width, or it would crowd the calls' words that it is meant to help. */
const AMPLE = { upright: 360, sideways: 640, wide: 1024 };
/** In a window larger than this, everything grows. */
const FULL = [1280, 800];
/** Width for height, up to which a window is upright. */
const UPRIGHT = 1.205;
const SCALE_STEP = 0.98;
/** A window that holds no table at a third of the scale gets the table anyway. */
const MOST_STEPS = 55;

/** Whether there is a row to spare for the gestures. Four players need less height for their seats. */
const isTall = (W: number, H: number, players: number) => H >= (players > 4 ? 1.9 : 1.7) * W;

/**
 * The width of one of the player's cards, and of one in the middle. Zooming in turns a wide window
 * into a sideways one, so a sideways window's shares must be no smaller.
 */
function cardWidths(
  shape: keyof typeof LEAST,
  W: number,
  H: number,
  { players, seated, faces, cameras }: Company,
) {
  const { min } = Math;
  if (shape === "upright") {
    if (!seated) return [0, min(W * 0.17, H * 0.115)];
    const mine = min(
      W * (!(faces || cameras) || isTall(W, H, players) ? 0.21 : 0.15),
      H * (faces || cameras || players > 8 ? 0.096 : 0.11),
      120,
    );
    return [mine, min(mine, W * 0.18, H * 0.09)];
  }
  const low = shape === "sideways";
  if (!seated) return [0, min(W * 0.1, H * (low ? 0.17 : 0.135))];
  const across = W * (players > 10 ? 0.068 : 0.08);
  return low
    ? [min(across, H * 0.18, 120), min(W * 0.08, H * 0.16, 120)]
    : [min(across, H * 0.125), min(across, H * 0.11)];
}

const SHAPES = {
  upright: { seated: upright, watched: audience, atRest: uprightAtRest },
  sideways: { seated: sideways, watched: lowAudience, atRest: sidewaysAtRest },
  wide: { seated: wide, watched: audience, atRest: wideAtRest },
};

export type Layout = ReturnType<typeof layout>;

/**
 * The boxes are in pixels before scaling, of which the window has `width` by `height`.
 * `text` is the browser's font size, as a share of the usual one.
 */
export function layout(W: number, H: number, company: Company, text = 1) {
  const shape: keyof typeof LEAST = W < UPRIGHT * H ? "upright" : H < LEAST.wide[1] ? "sideways" : "wide";
  const { seated, watched, atRest } = SHAPES[shape];
  const wanted = Math.max(Math.min(text, W / AMPLE[shape]), Math.min(W / FULL[0], H / FULL[1]), 1);
  let scale = Math.min(wanted, W / LEAST[shape][0], H / LEAST[shape][1]);
  for (let step = 0; ; step++) {
    const [width, height] = [W / scale, H / scale];
    const arrange = (playing: boolean) => {
      const [mine, card] = cardWidths(shape, W, H, { ...company, seated: playing });
      const contents = {
        ...company,
        tall: isTall(W, H, company.players),
        mine: mine / scale,
        card: card / scale,
      };
      return (playing ? seated : watched)(width, height, contents);
    };
    const plan = arrange(company.seated);
    // On a phone, a watcher's plan leaves no room for buttons.
    const rest = atRest(width, height, company.seated || shape === "wide" ? plan : arrange(true));
    if (step === MOST_STEPS || (fits(plan, width, height) && fits(rest, width, height)))
      return { ...plan, rest, shape, scale, magnified: Math.max(scale, 1), text, width, height };
    // Full size is always tried, so that a larger font never makes anything smaller.
    scale = scale > 1 ? Math.max(scale * SCALE_STEP, 1) : scale * SCALE_STEP;
  }
}

/** The style that puts something in a box. Its rules can read the size as `--w` and `--h`. */
export function placed({ x, y, w, h }: Box) {
  const [width, height] = [`${Math.max(w, 0)}px`, `${h}px`];
  return { left: `${x}px`, top: `${y}px`, width, height, "--w": width, "--h": height };
}
