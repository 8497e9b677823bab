// Keeps the home page and the tools for when there is no network.
//
// A page comes from the server if it answers, and else from the copy. Either way its files name its
// release, so it never mixes two. A kept page reaches the server only while the server still has that
// release. Only the files listed in RELEASE are ever stored, so nothing of a table is.

// Long enough for a slow connection; a signal too weak to answer by then counts as none.
const PATIENCE_MS = 3000;
// The copy is made in the background, perhaps by a whole table of phones behind one tunnel.
const AT_ONCE = 4;

/**
 * TypeScript cannot load a worker's types beside a page's.
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting
 * @typedef {{request: Request, clientId: string, resultingClientId: string,
 *   respondWith: (response: Response | Promise<Response>) => void}} Asking
 */
const worker = /** @type {any} */ (self);

/**
 * Set by a line that `kemps.web` puts first: a hash of the whole site, and of each file to keep.
 * @type {{id: string, files: Record<string, string>}}
 */
const RELEASE = worker.RELEASE;

/** @type {string} */
const ROOT = worker.registration.scope;
// Caches belong to the whole origin, where another copy of the site may live under another path.
const COPIES = `kemps ${ROOT} release `;
const COPY = COPIES + RELEASE.id;
// In a cache, because the browser stops an idle worker and its variables go with it.
const KEPT_PAGES = `kemps ${ROOT} kept pages`;
// Far more than anyone has open. A worker cannot list the pages that Back would bring to life.
const MOST_KEPT_PAGES = 200;

/** @param {string} url A page has one address, with or without its file's name or a query. */
const plain = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
/** @param {string} client */
const noteOn = (client) => `${ROOT}?page=${client}`;

/** @param {string} url Such a file never changes, so any cache may answer for it. */
const isVersioned = (url) => url.startsWith(`${ROOT}v/`);

const FILES = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [plain(ROOT + path), hash]));

async function serverHasThisRelease() {
  const response = await fetch(`${ROOT}release.json`, { cache: "no-store" });
  return (await response.json()).id === RELEASE.id;
}

async function install() {
  const copy = await caches.open(COPY);
  const queue = FILES.entries();
  async function work() {
    for (const [url, hash] of queue) {
      // Some hosts add to the HTML that they serve, so a page's hash cannot be held to.
      const integrity = url.endsWith("/") ? "" : hash;
      await copy.add(new Request(url, { cache: isVersioned(url) ? "default" : "no-cache", integrity }));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (!(await serverHasThisRelease())) throw new Error("The site changed while it was being copied.");
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(COPIES) && name !== COPY) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url */
const copyOf = (url) => caches.match(plain(url), { cacheName: COPY, ignoreVary: true });

/** @param {Request} request Revalidated, since a static host may let a browser reuse old files. */
const fresh = (request) => fetch(request, { cache: "no-cache" });

/** @param {Asking} event */
async function openPage({ request, resultingClientId }) {
  const live = fresh(request);
  /** @type {Response | null} */
  const answer = await Promise.race([
    live.catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  // A proxy answers 502 or 503 for a server that is down.
  if (answer && answer.status < 500) return answer;
  const copy = await copyOf(request.url);
  if (!copy) return live;
  const notes = await caches.open(KEPT_PAGES);
  await notes.put(noteOn(resultingClientId), new Response(RELEASE.id));
  for (const old of (await notes.keys()).slice(0, -MOST_KEPT_PAGES)) await notes.delete(old);
  return copy;
}

/** @param {Asking} event */
async function load({ request, clientId }) {
  if (isVersioned(request.url)) return (await copyOf(request.url)) ?? fetch(request);
  const note = await caches.match(noteOn(clientId), { cacheName: KEPT_PAGES });
  if (!note) return fresh(request);
  if ((await note.text()) === RELEASE.id) {
    const copy = request.method === "GET" && (await copyOf(request.url));
    if (copy) return copy;
    if (await serverHasThisRelease()) return fetch(request);
  }
  // The page is older than the server, which is back: start it again, live.
  const page = await worker.clients.get(clientId);
  page?.postMessage("outdated");
  return Response.error();
}

worker.addEventListener("install", (/** @type {Lasting} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {Lasting} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {Asking} */ event) => {
  const { url, mode } = event.request;
  if (mode !== "navigate") {
    if (url.startsWith(ROOT)) event.respondWith(load(event));
  } else if (FILES.has(plain(url))) event.respondWith(openPage(event));
  // A page's files are relative to its folder, so `/keeper` must become `/keeper/`, as the server has it.
  else if (FILES.has(`${plain(url)}/`)) event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
});
