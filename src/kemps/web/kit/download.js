import { html } from "./dom.js";

/** @param {Date} day As in "2026-03-09", by this device's calendar. */
export const isoDate = (day) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");

/** Safari reads the file only once the player has agreed to download it. */
const KEPT_MS = 5 * 60_000;

/** @param {BlobPart[]} parts @param {string} name @param {string} [type] */
export function download(parts, name, type = "application/json") {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
