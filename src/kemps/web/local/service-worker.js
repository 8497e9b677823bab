// Keeps the whole static site, and opens its pages from that copy whether or not there is a network.
//
// A new release is copied in the background, and takes over only once it is whole. A page that is
// open goes on with its own release, whose copy stays until no such page is left.

const AT_ONCE = 6;
// Time for the page that a new one replaces to be gone.
const LEAVING_MS = 1000;

/**
 * TypeScript cannot load a worker's types beside a page's.
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting
 * @typedef {Lasting & {request: Request, resultingClientId: string,
 *   respondWith: (response: Response | Promise<Response>) => void}} Asking
 */
const worker = /** @type {any} */ (self);

/**
 * Set by a line that `kemps.web` puts first: a hash of the whole site, and of each file to keep.
 * @type {{id: string, files: Record<string, string>}}
 */
const { id, files } = worker.RELEASE;

/** @type {string} */
const ROOT = worker.registration.scope;
// Caches belong to the whole origin, where another copy of the site may live under another path.
const OURS = `kemps ${ROOT} `;
const COPY = `${OURS}release ${id}`;

/** @param {string} url A page has one address, with or without its file's name or a query. */
const plain = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} url Its path has a hash, so any cache may answer for it. */
const isVersioned = (url) => url.startsWith(`${ROOT}v/`);

const FILES = new Map(Object.entries(files).map(([path, hash]) => [plain(ROOT + path), hash]));

/** @param {string} url */
const keptAnywhere = (url) => caches.match(url, { ignoreVary: true }).catch(() => undefined);

/** @param {string} url @param {string} integrity */
async function fetchChecked(url, integrity) {
  if (isVersioned(url)) {
    const fetched = () => fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
    return (await keptAnywhere(url)) ?? fetched();
  }
  if (!url.endsWith("/")) return fetch(url, { integrity, cache: "reload" });
  // Some hosts add to the HTML that they serve, so a page is held to its release and not its hash.
  const page = await fetch(url, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(`data-release="${id}"`)) throw new Error(`${url} is not of this release.`);
  return new Response(html, { headers: page.headers });
}

async function install() {
  const copy = await caches.open(COPY);
  const queue = FILES.entries();
  async function work() {
    for (const [url, hash] of queue) await copy.put(url, await fetchChecked(url, hash));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Marks the copy as whole, for `progress.js`.
  await copy.put(`${ROOT}?whole`, new Response());
  await worker.skipWaiting();
}

/** @param {string} opened The id of a page that has just been given this release. */
async function forgetOtherCopies(opened) {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== COPY);
  if (others.length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  /** @type {{id: string, url: string}[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const inUse = pages.some((page) => page.id !== opened && page.url.startsWith(ROOT));
  if (inUse || worker.registration.installing || worker.registration.waiting) return;
  for (const name of others) await caches.delete(name);
}

/** @param {Request} request */
const fromOwnCopy = async (request) =>
  (await caches.match(plain(request.url), { cacheName: COPY, ignoreVary: true }).catch(() => {})) ??
  fetch(request);

worker.addEventListener("install", (/** @type {Lasting} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {Lasting} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("fetch", (/** @type {Asking} */ event) => {
  const { request } = event;
  const { url, mode } = request;
  if (isVersioned(url)) event.respondWith(keptAnywhere(url).then((kept) => kept ?? fetch(request)));
  else if (FILES.has(plain(url))) {
    event.respondWith(fromOwnCopy(request));
    if (mode === "navigate") event.waitUntil(forgetOtherCopies(event.resultingClientId));
  }
  // A page's files are relative to its folder, so `/daily` must become `/daily/`, as a host has it.
  else if (mode === "navigate" && FILES.has(`${plain(url)}/`))
    event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
});
