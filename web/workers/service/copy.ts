// A service worker's copy of its release.

declare const self: ServiceWorkerGlobalScope;
/** Set by a line that `kemps.web` puts first: a hash of the whole site, and of each file to keep. */
declare const RELEASE: { id: string; files: Record<string, string> };

export const { id } = RELEASE;
export const ROOT = self.registration.scope;
// Caches belong to the whole origin, where another copy of the site may live under another path.
export const OURS = `kemps ${ROOT} `;
export const COPY = `${OURS}release ${id}`;
const WHOLE = `${ROOT}?whole`;
// The copy is made in the background, perhaps by a whole table of phones behind one tunnel.
const AT_ONCE = 4;

/** A page has one address, with or without its file's name or a query. */
const plain = (url: string) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

const FILES = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [plain(ROOT + path), hash]));

export const isKept = (url: string) => FILES.has(plain(url));

export const lacksSlash = (url: string) => FILES.has(`${plain(url)}/`);

/** Such a file's path has its hash, so any release's cache may answer for it. */
export const isHashed = (url: string) => url.startsWith(`${ROOT}v/`);

export const keptAnywhere = (url: string) => caches.match(url, { ignoreVary: true }).catch(() => undefined);

export const copyOf = (url: string) =>
  caches.match(plain(url), { cacheName: COPY, ignoreVary: true }).catch(() => undefined);

export const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function fetchChecked(url: string, integrity: string) {
  if (isHashed(url)) {
    const fetched = () => fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
    return (await keptAnywhere(url)) ?? fetched();
  }
  if (!url.endsWith("/")) return fetch(url, { integrity, cache: "reload" });
  // Some hosts add to the HTML that they serve, so a page is checked by its release and not its hash.
  const page = await fetch(url, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(`data-release="${id}"`)) throw new Error(`${url} is not of this release.`);
  return new Response(html, { headers: page.headers });
}

/** Fetches whatever the copy lacks. */
export async function fillCopy() {
  const copy = await caches.open(COPY);
  const held = new Set((await copy.keys()).map(({ url }) => url));
  const queue = [...FILES].filter(([url]) => !held.has(url)).values();
  async function work() {
    for (const [url, hash] of queue) await copy.put(url, await fetchChecked(url, hash));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Marks the copy as whole. If the cache was deleted meanwhile, the mark goes with it.
  await copy.put(WHOLE, new Response());
}

/** Shared by all the pages that ask at the same time. */
let mending: Promise<boolean> | undefined;

/** Returns whether the copy is whole. */
function mend(): Promise<boolean> {
  mending ??= fillCopy()
    .then(() => caches.match(WHOLE, { cacheName: COPY }))
    .then(Boolean, () => false)
    .finally(() => {
      mending = undefined;
    });
  return mending;
}

/** A page asks for this with the message "mend", and hears whether the copy is whole. */
export function mendWhenAsked(event: ExtendableMessageEvent) {
  if (event.data === "mend") event.waitUntil(mend().then((whole) => event.ports[0].postMessage(whole)));
}
