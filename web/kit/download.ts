// Hands the player a file that the page has made.

import { appleStorage, isInsideApp } from "./browser.ts";
import { offerOtherWays } from "./file-sheet.tsx";

/** Safari reads the file only once the player has agreed to download it. */
const KEPT_MS = 5 * 60_000;

export function download(parts: BlobPart[], name: string, type = "application/json") {
  const file = new File(parts, name, { type });
  // In those browsers a link to a blob may do nothing, and the page is not told.
  if (isInsideApp(navigator.userAgent) || appleStorage(navigator) === "app")
    offerOtherWays(file, () => followLinkTo(file));
  else followLinkTo(file);
}

function followLinkTo(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
