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
const site = /** @type {any} */ (self);

/**
 * Set by a line that `kemps.web` puts first: a hash of the whole site, and of each file to keep.
 * @type {{id: string, files: Record<string, string>}}
 */
const { id, files } = site.RELEASE;

/** @type {string} */
const home = site.registration.scope;
// Caches belong to the whole origin, where another copy of the site may live under another path.
const OURS = `kemps ${home} `;
const OWN_COPY = `${OURS}release ${id}`;

/** @param {string} url A page has one address, with or without its file's name or a query. */
const pageOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} url Its path has a hash, so any cache may answer for it. */
const neverChanges = (url) => url.startsWith(`${home}v/`);

const HASHES = new Map(Object.entries(files).map(([path, hash]) => [pageOf(home + path), hash]));

/** @param {string} url */
const keptAnywhere = (url) => caches.match(url, { ignoreVary: true }).catch(() => undefined);

/** @param {string} url @param {string} integrity */
async function fetchChecked(url, integrity) {
  if (neverChanges(url)) {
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

async function copySite() {
  const copy = await caches.open(OWN_COPY);
  const queue = HASHES.entries();
  async function work() {
    for (const [url, hash] of queue) await copy.put(url, await fetchChecked(url, hash));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // `progress.js` looks for this.
  await copy.put(`${home}?whole`, new Response());
  await site.skipWaiting();
}

/** @param {string} opened The id of a page that has just been given this release. */
async function forgetOtherCopies(opened) {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OWN_COPY);
  if (others.length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  /** @type {{id: string, url: string}[]} */
  const pages = await site.clients.matchAll({ includeUncontrolled: true });
  const inUse = pages.some((page) => page.id !== opened && page.url.startsWith(home));
  if (inUse || site.registration.installing || site.registration.waiting) return;
  for (const name of others) await caches.delete(name);
}

/** @param {Request} request */
const fromOwnCopy = async (request) =>
  (await caches.match(pageOf(request.url), { cacheName: OWN_COPY, ignoreVary: true }).catch(() => {})) ??
  fetch(request);

site.addEventListener("install", (/** @type {Lasting} */ event) => event.waitUntil(copySite()));
site.addEventListener("activate", (/** @type {Lasting} */ event) => event.waitUntil(site.clients.claim()));
site.addEventListener("fetch", (/** @type {Asking} */ event) => {
  const { request } = event;
  const { url, mode } = request;
  if (neverChanges(url)) event.respondWith(keptAnywhere(url).then((kept) => kept ?? fetch(request)));
  else if (HASHES.has(pageOf(url))) {
    event.respondWith(fromOwnCopy(request));
    if (mode === "navigate") event.waitUntil(forgetOtherCopies(event.resultingClientId));
  }
  // A page's files are relative to its folder, so `/daily` must become `/daily/`, as a host has it.
  else if (mode === "navigate" && HASHES.has(`${pageOf(url)}/`))
    event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
});
