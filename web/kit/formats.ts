// What is saved or sent is JSON with a format and a version. A link carries it after the "#",
// which a browser never sends to a server.

import * as v from "valibot";
import { type Key, tell } from "./words.ts";

// A sheet of 1,000 hands with twelve of the longest names is under half of this.
const LONGEST_LINK = 100_000;

/** Something saved or sent that cannot be used. Its message is for the player. */
export class Unreadable extends Error {}

export function ifReadable<T>(read: () => T) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const upTo = (most: number) => between(0, most);

/** In milliseconds since 1970: the last that a `Date` can hold. */
export const LAST_DATE = 8.64e15;

/** Whatever is there, as a number. A field that is left out counts as 0. */
export const asNumber = v.optional(v.pipe(v.unknown(), v.transform(Number)), 0);

export type Format<T> = { format: string; version: number; schema: v.GenericSchema<unknown, T> };

function read<T>({ format, version, schema }: Format<T>, text: () => string, damaged: Key) {
  let newer = false;
  try {
    const json = JSON.parse(text());
    newer = json.format === format && json.version > version;
    v.parse(v.object({ format: v.literal(format), version: v.literal(version) }), json);
    return v.parse(schema, json, { abortEarly: true });
  } catch (cause) {
    if (cause instanceof Unreadable) throw cause;
    throw new Unreadable(tell({ key: newer ? "error.newer_format" : damaged }), { cause });
  }
}

export const stamped = ({ format, version }: Format<unknown>, fields: object) => ({
  format,
  version,
  ...fields,
});

export const readSaved = <T>(format: Format<T>, text: string) =>
  read(format, () => text, "error.saved_damaged");

/** As base64url. */
export function pack(format: Format<unknown>, fields: object) {
  const bytes = new TextEncoder().encode(JSON.stringify(stamped(format, fields)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpack<T>(format: Format<T>, packed: string) {
  const text = () => {
    v.parse(v.pipe(v.string(), v.maxLength(LONGEST_LINK)), packed);
    // A link copied out of a message often brings the sentence's last mark with it.
    const base64 = packed.match(/^[\w-]*/)?.[0] ?? "";
    const bytes = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  };
  return read(format, text, "error.link_damaged");
}
