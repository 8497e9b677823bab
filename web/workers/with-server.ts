// Keeps the home page and the tools for when there is no network.
//
// A page comes from the server if it answers, and else from the copy. Either way it names its files by
// their hashes, so it never mixes releases. A kept page reaches the server only while the server still has
// its release. Only the files listed in RELEASE are ever stored, so nothing of a table is.

import {
  COPY,
  copyOf,
  fillCopy,
  id,
  isHashed,
  isKept,
  lacksSlash,
  mendWhenAsked,
  OURS,
  ourCaches,
  ROOT,
} from "./service/copy.ts";
import { fresh, inTime, leaveIfReplaced, toFolder } from "./service/network.ts";

declare const self: ServiceWorkerGlobalScope;

// In a cache, because the browser stops an idle worker and its variables go with it.
const KEPT_PAGES = `${OURS}kept pages`;
// Far more than anyone has open. A worker cannot list the pages that Back would restore.
const MOST_KEPT_PAGES = 200;

/** Pages that the home page leads to, and that are not kept. */
const NEED_THE_SERVER = ["daily/", "rivals/", "learn/", "matches/"].map((page) => ROOT + page);

const noteOn = (client: string) => `${ROOT}?page=${client}`;

async function serverHasThisRelease() {
  const response = await fetch(`${ROOT}release.json`, { cache: "no-store" });
  return (await response.json()).id === id;
}

async function install() {
  await fillCopy();
  if (!(await serverHasThisRelease())) throw new Error("The site changed while it was being copied.");
  await self.skipWaiting();
}

async function activate() {
  for (const name of await ourCaches()) {
    if (name.startsWith(`${OURS}release `) && name !== COPY) await caches.delete(name);
  }
  await self.clients.claim();
}

async function openPage({ request, resultingClientId }: FetchEvent, replaced: Promise<boolean | null>) {
  const live = fresh(request);
  const answer = await inTime(live);
  // A proxy answers 502 or 503 for a server that is down.
  if (answer && answer.status < 500) return answer;
  const copy = await copyOf(request.url);
  if (!copy || (await replaced)) return live;
  const notes = await caches.open(KEPT_PAGES);
  await notes.put(noteOn(resultingClientId), new Response(id));
  for (const old of (await notes.keys()).slice(0, -MOST_KEPT_PAGES)) await notes.delete(old);
  return copy;
}

async function load({ request, clientId }: FetchEvent) {
  if (isHashed(request.url)) return (await copyOf(request.url)) ?? fetch(request);
  const note = await caches.match(noteOn(clientId), { cacheName: KEPT_PAGES });
  if (!note) return fresh(request);
  if ((await note.text()) === id) {
    const copy = request.method === "GET" && (await copyOf(request.url));
    if (copy) return copy;
    if (await serverHasThisRelease()) return fetch(request);
  }
  // The page is older than the server, which is back: start it again, live.
  const page = await self.clients.get(clientId);
  page?.postMessage("outdated");
  return Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", mendWhenAsked);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, mode } = request;
  if (mode !== "navigate") {
    if (url.startsWith(ROOT)) event.respondWith(load(event));
    return;
  }
  const replaced = leaveIfReplaced();
  event.waitUntil(replaced);
  const known = inTime(replaced);
  if (isKept(url)) event.respondWith(openPage(event, known));
  else if (lacksSlash(url)) event.respondWith(known.then((gone) => (gone ? fresh(request) : toFolder(url))));
  else if (NEED_THE_SERVER.includes(url))
    event.respondWith(fetch(request).catch(() => Response.redirect(`${ROOT}?no-server`)));
});
