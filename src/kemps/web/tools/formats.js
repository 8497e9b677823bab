// What is saved or sent is JSON with a format and a version. A link carries it after the "#",
// which a browser never sends to a server.

import { say } from "../kit/words.js";

// A sheet of 1,000 hands with twelve of the longest names is under half of this.
const LONGEST_LINK = 100_000;

/** Something saved or sent that cannot be used. Its message is for the player. */
export class Unreadable extends Error {}

/**
 * @template T
 * @param {() => T} read
 */
export function ifReadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/**
 * @param {unknown} holds
 * @returns {asserts holds}
 */
export function insist(holds) {
  if (!holds) throw new TypeError("not in the format");
}

/** @param {unknown} value @param {number} most */
export const isCount = (value, most) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/**
 * @template T
 * @typedef {{format: string, version: number, read: (json: any) => T}} Format `read` throws at a flaw.
 */

/**
 * @template T
 * @param {Format<T>} format @param {() => string} text @param {string} damaged
 */
function read(format, text, damaged) {
  let newer = false;
  try {
    const json = JSON.parse(text());
    insist(json.format === format.format);
    newer = json.version > format.version;
    insist(json.version === format.version);
    return format.read(json);
  } catch (cause) {
    if (cause instanceof Unreadable) throw cause;
    throw new Unreadable(say(newer ? "error.newer_format" : damaged), { cause });
  }
}

/** @param {Format<unknown>} format @param {object} fields */
export const stamped = ({ format, version }, fields) => ({ format, version, ...fields });

/**
 * @template T
 * @param {Format<T>} format @param {string} text
 */
export const readSaved = (format, text) => read(format, () => text, "error.saved_damaged");

/** @param {Format<unknown>} format @param {object} fields As base64url. */
export function pack(format, fields) {
  const bytes = new TextEncoder().encode(JSON.stringify(stamped(format, fields)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @template T
 * @param {Format<T>} format @param {string} packed
 */
export function unpack(format, packed) {
  const text = () => {
    insist(packed.length <= LONGEST_LINK);
    // A link copied out of a message often brings the sentence's last mark with it.
    const base64 = packed.match(/^[\w-]*/)?.[0] ?? "";
    const bytes = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  };
  return read(format, text, "error.link_damaged");
}
