// What a service worker asks of the network, and whether its site is still there.

import { ourCaches, ROOT } from "./copy.ts";

declare const self: ServiceWorkerGlobalScope;

// Long enough for a slow connection. A signal too weak to answer by then counts as none.
const PATIENCE_MS = 3000;

export const ON_THIS_DEVICE = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(ROOT).hostname);

/** Revalidated, since a static host may let a browser reuse old files. */
export const fresh = (request: Request) => fetch(request, { cache: "no-cache" });

/** Null if it fails or is late. */
export const inTime = <T>(answer: Promise<T>) =>
  Promise.race([
    answer.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);

/** A page's files are relative to its folder, so `/rules` must become `/rules/`. */
export const toFolder = (url: string) => Response.redirect(url.replace(/[?#]|$/, "/$&"));

/** `home` is what the server has at our root. Every release's worker looks for `data-release` there. */
async function isAnotherProgram(home: Response) {
  // A proxy answers these for a server that is down or busy.
  if ([429, 502, 503, 504].includes(home.status)) return false;
  // On a public host an error may pass, or the site may be gone. Then the copy is all that the player has.
  return (home.ok || ON_THIS_DEVICE) && !/data-release="?[0-9a-f]{10}\b/.test(await home.text());
}

/**
 * A worker outlives its site, and would answer for the next program at this address.
 * Returns whether there is one. What the player has stored stays.
 */
export async function leaveIfReplaced() {
  const replaced = await fetch(ROOT, { cache: "no-store" })
    .then(isAnotherProgram)
    .catch(() => false);
  if (!replaced) return false;
  await self.registration.unregister();
  for (const name of await ourCaches()) await caches.delete(name);
  return true;
}
