// A page's connection: to a server's socket, or to the static site's worker.

import { type Text, text } from "../kit/words.ts";
import type { Sitter, Hello as WholeHello } from "../protocol/table.d.ts";

export const PROTOCOL = 1;

/** Why a connection ends when another tab plays as the same person. */
export const ELSEWHERE = text("goodbye.replaced");

export type Hello = Omit<WholeHello, "do" | "protocol" | "board"> & { board?: boolean | string };

/** A connection marks its first view, and the first after each time that it was cut off. */
export type Marked<View> = View & { rejoined: boolean };

export type Listener<Message> = {
  message: (message: Message) => void;
  /** The connection has ended for good. */
  goodbye: (why: Text, seated?: Sitter[]) => void;
  /** Called with the reason when it is cut off, and with null once it is up again. */
  down: (why: Text | null) => void;
  /** Asked before every try. */
  mayConnect?: () => Promise<boolean>;
};

export type Connection = {
  readonly live: boolean;
  /** Returns the command's id, or 0 while cut off. Nothing is queued: the moment would have passed. */
  send: (command: object) => number;
  close: () => void;
};

/** @param place The path of a table's or a party's page. */
export type Connect = <Message>(place: string, hello: Hello, listener: Listener<Message>) => Connection;
