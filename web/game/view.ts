// The table as this seat sees it: one whole view from the server, kept up to date by small events.

import type {
  Ending,
  FromClient,
  FromServer,
  Gestured,
  PersonView as Person,
  SeatView as Seat,
  Start,
  Swapped,
  Text,
  View as Told,
} from "../protocol/table.d.ts";

export type { Ending, Person, Seat, Swapped, Text };
export type Level = Start["level"] & string;
export type Gesture = Gestured["gesture"];
export type Call = NonNullable<View["called"]>;
/** `rejoined` is true in the first view of each socket. */
export type View = Told & { rejoined: boolean };
export type Event = Exclude<FromServer, { is: "view" | "ping" | "goodbye" }>;
export type Message = View | Event;
export type Command = Exclude<FromClient, { do: "hello" | "pong" }>;

export const teamOf = (view: View, seat: number) => seat % (view.seats.length / 2);

export const partnerOf = (view: View, seat: number) => (seat + view.seats.length / 2) % view.seats.length;

export const seatsOf = (view: View, team: number) => [team, partnerOf(view, team)];

/** A host need not have a seat. */
export const isHost = ({ me, hosted_by }: View) => me !== null && me.id === hosted_by?.id;

export const hasCompany = ({ seats, waiting, watchers }: View) =>
  seats.filter((seat) => seat && !seat.bot && !seat.vacant).length + waiting.length + watchers > 1;

export const inMatch = ({ phase }: View) => phase !== "lobby" && phase !== "over";

export const inHand = (view: View) => inMatch(view) && view.phase !== "between";

/** Who is in a seat. Only the lobby has empty ones. */
export const sitter = (view: View, seat: number) => view.seats[seat] as Seat;

/** Whether it is one of the server's own bots, whose seat a person may take. */
export const isBuiltInBot = (player: Seat | null) => Boolean(player?.bot) && player?.bot !== "program";

/** Whether the next in the queue would get this seat. */
export const isOpenSeat = (player: Seat | null) => !player || player.vacant || isBuiltInBot(player);

export const isFour = (cards: string[]) =>
  cards.length === 4 && cards.every((card) => card[0] === cards[0][0]);
