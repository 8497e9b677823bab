import { html, svg } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { GLYPHS } from "./lettering.js";
import { CREAM, group, INK, line, picture } from "./pen.js";

const RED = "#d4243b";

/** @type {Record<string, [colour: string, pip: string]>} */
const SUITS = {
  H: [RED, "M0 10C-16-1-9-14 0-5C9-14 16-1 0 10z"],
  D: [RED, "M0-11Q4-4 9 0Q4 4 0 11Q-4 4-9 0Q-4-4 0-11z"],
  S: [INK, "M0-11C16 0 8 10 1.5 4L4 11h-8l2.5-7C-8 10-16 0 0-11z"],
  C: [INK, "M-3-2a5 5 0 1 1 6 0a5 5 0 1 1-1.5 6L4 11h-8l2.5-7A5 5 0 1 1-3-2z"],
};

/** @param {string} card Such as "TH". */
export const cardName = (card) =>
  say("card.name", { rank: say(`rank.${card[0]}`), suit: say(`suit.${card[1]}`) });

/** @param {string} card */
export function cardFace(card) {
  const [fill, d] = SUITS[card[1]];
  return picture(
    "face",
    "0 0 60 80",
    group("translate(9 9) scale(1.3)", line(GLYPHS[card[0] === "T" ? 10 : card[0]], 4, fill)),
    group("translate(48 14) scale(.6)", svg("path", { d, fill })),
    group("translate(38 57) scale(1.45)", svg("path", { d, fill })),
  );
}

export const cardBack = () =>
  picture(
    "face card-back",
    "0 0 60 80",
    svg("rect", { x: 5, y: 5, width: 50, height: 70, rx: 5, fill: "#e8404f" }),
    svg("path", { d: "M30 25l11 15-11 15-11-15z", fill: CREAM }),
  );

/**
 * A card to look at, not to press.
 * @param {string | null} card Null lies face down.
 */
export const stillCard = (card) =>
  html(
    "span",
    { class: "card", role: card && "img", "aria-label": card && cardName(card) },
    card ? cardFace(card) : cardBack(),
  );
