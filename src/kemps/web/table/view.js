// The table as this seat sees it: one whole view from the server, kept up to date by small events.

/** @typedef {import("./protocol.js").Text} Text */
/** @typedef {import("./protocol.js").SeatView} Seat */
/** @typedef {import("./protocol.js").PersonView} Person */
/** @typedef {import("./protocol.js").Swapped} Swapped */
/** @typedef {import("./protocol.js").Start["level"] & string} Level */
/** @typedef {import("./protocol.js").Gestured["gesture"]} Gesture */
/** @typedef {NonNullable<View["called"]>} Call */
/** @typedef {import("./protocol.js").View & {rejoined: boolean}} View `rejoined` marks a socket's first. */
/** @typedef {View | Exclude<import("./protocol.js").FromServer, {is: "view" | "ping" | "goodbye"}>} Message */
/** @typedef {Exclude<import("./protocol.js").FromClient, {do: "hello" | "pong"}>} Command */
/** @typedef {(command: Command, answered?: import("./connection.js").Answered) => number} Send Returns the command's id, or 0 while cut off. */

/**
 * One phase of the table, on the page.
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(view: View, message: Message) => void} update The message has been applied to the view.
 * @property {() => void} [close]
 */

/**
 * @param {View} view Changed in place.
 * @param {Message} message
 */
export function follow(view, message) {
  const { you } = view;
  if (message.is === "swapped") {
    view.cards[message.slot] = message.give;
    if (you?.seat === message.seat) you.cards[you.cards.indexOf(message.give)] = message.take;
  } else if (message.is === "swept") {
    Object.assign(view, { middle: message.middle, cards: message.cards, stock: message.stock });
  } else if (message.is === "passed") {
    view.passes = message.passes;
  } else if (message.is === "linked") {
    Object.assign(view.seats[message.seat] ?? {}, { link: message.link });
  } else if (message.is === "stalled") {
    view.paused = "storage";
  }
  if (message.is === "swapped" || message.is === "swept") {
    Object.assign(view, { passes: 0, clock: message.clock });
    // A player's own swap took their pass back when it was sent, and they may have passed since.
    if (you && !(message.is === "swapped" && message.seat === you.seat)) you.passed = false;
  }
}

/** @param {Message} message After it, a control may show a choice that the table never took. */
export const isSetback = (message) => message.is === "refused" || (message.is === "view" && message.rejoined);

/** @param {View} view @param {number} seat */
export const teamOf = (view, seat) => seat % (view.seats.length / 2);

/** @param {View} view @param {number} seat */
export const partnerOf = (view, seat) => (seat + view.seats.length / 2) % view.seats.length;

/** @param {View} view A host needs no seat. */
export const isHost = ({ me, hosted_by }) => me !== null && me.id === hosted_by?.id;

/** @param {View} view */
export const hasCompany = ({ seats, waiting, watchers }) =>
  seats.filter((seat) => seat && !seat.bot && !seat.vacant).length + waiting.length + watchers > 1;

/** @param {View} view */
export const inMatch = ({ phase }) => phase !== "lobby" && phase !== "over";

/** @param {View} view */
export const inHand = (view) => inMatch(view) && view.phase !== "between";

/**
 * Who is in a seat. Only the lobby has empty ones.
 * @param {View} view @param {number} seat
 */
export const sitter = (view, seat) => /** @type {Seat} */ (view.seats[seat]);

/** @param {Seat | null} player Whether it is one of the server's own bots, whose seat a person may take. */
export const isBuiltInBot = (player) => Boolean(player?.bot) && player?.bot !== "program";

/** @param {Seat | null} player Whether the next in the queue would get this seat. */
export const isOpenSeat = (player) => !player || player.vacant || isBuiltInBot(player);

/** @param {string[]} cards */
export const isFour = (cards) => cards.length === 4 && cards.every((card) => card[0] === cards[0][0]);
