// Keeps the whole static site, and opens its pages from that copy whether or not there is a network.
//
// A new release is copied in the background, and takes over only once it is whole. A page that is
// open goes on with its own release, whose copy stays until no such page is left.

import {
  COPY,
  copyOf,
  fillCopy,
  isHashed,
  isKept,
  keptAnywhere,
  lacksSlash,
  mendWhenAsked,
  ourCaches,
  ROOT,
} from "./service/copy.ts";
import { fresh, inTime, leaveIfReplaced, ON_THIS_DEVICE, toFolder } from "./service/network.ts";

declare const self: ServiceWorkerGlobalScope;

// Time for the page that a new one replaces to be gone.
const LEAVING_MS = 1000;

async function install() {
  await fillCopy();
  await self.skipWaiting();
}

/** `opened` is the id of a page that has just been given this release. */
async function forgetOtherCopies(opened: string) {
  const others = (await ourCaches()).filter((name) => name !== COPY);
  if (others.length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const inUse = pages.some((page) => page.id !== opened && page.url.startsWith(ROOT));
  if (inUse || self.registration.installing || self.registration.waiting) return;
  for (const name of others) await caches.delete(name);
}

const fromOwnCopy = async (request: Request) => (await copyOf(request.url)) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", mendWhenAsked);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, mode } = request;
  if (mode !== "navigate") {
    if (isHashed(url)) event.respondWith(keptAnywhere(url).then((kept) => kept ?? fetch(request)));
    else if (isKept(url)) event.respondWith(fromOwnCopy(request));
    return;
  }
  const replaced = leaveIfReplaced();
  event.waitUntil(replaced);
  // Only on this device does a page wait for the check. Elsewhere it takes effect at the next page.
  const known = ON_THIS_DEVICE ? inTime(replaced) : Promise.resolve(false);
  if (isKept(url)) {
    event.respondWith(known.then((gone) => (gone ? fresh(request) : fromOwnCopy(request))));
    event.waitUntil(known.then(() => forgetOtherCopies(event.resultingClientId)));
  } else if (lacksSlash(url))
    event.respondWith(known.then((gone) => (gone ? fresh(request) : toFolder(url))));
});
