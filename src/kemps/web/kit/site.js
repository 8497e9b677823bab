// The site's addresses, and files loaded on demand. The site may live under any path.

const { root = "", release: RELEASE, serverless, friends = "" } = document.documentElement.dataset;

/** Whether this is the static site, where a worker in the browser stands in for the server. */
export const SERVERLESS = serverless !== undefined;
/** The server to which the static site sends those who want to play with friends, or "". */
export const FRIENDS_SERVER = friends;

export const HOME = new URL(root, location.href);

/** @param {string} path A page or a route. */
export const address = (path) => new URL(path, HOME).href;

/** @param {string} code A static host has one page for all tables. */
export const tableAddress = (code) => address(SERVERLESS ? `t/?table=${code}` : `t/${code}`);

/** @param {URL | Location} page A table's. */
export const codeIn = (page) =>
  (SERVERLESS ? new URLSearchParams(page.search).get("table") : page.pathname.split("/").pop()) ?? "";

/** @param {string} path A file of this page's own release. */
const file = (path) => new URL(`../${path}`, import.meta.url).href;

/** @type {WeakSet<Error>} Failures to load. Each stops what needed the file, and has been told. */
const told = new WeakSet();
addEventListener("unhandledrejection", (event) => told.has(event.reason) && event.preventDefault());

/**
 * Has `start.js` tell the player. For a module on demand: `await import("./x.js").catch(notLoaded)`.
 * @param {Error} error
 * @returns {never}
 */
export function notLoaded(error) {
  // Safari's message names no file, so there the message is all that can be shown.
  const detail = error.message.match(/\S+\.(?:css|json|js)\b/)?.[0] ?? error.message;
  dispatchEvent(new CustomEvent("notloaded", { detail }));
  told.add(error);
  throw error;
}

/** @param {string} path One of the site's own data files. */
export const fetchJson = (path) =>
  fetch(file(path))
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .catch(() => notLoaded(new Error(`${path} did not load`)));

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} path A stylesheet, which is added once however often it is asked for. */
export async function loadStyle(path) {
  if (!styles.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: file(path) });
    styles.set(path, new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    document.head.append(link);
  }
  await styles.get(path)?.catch(() => {
    styles.delete(path);
    notLoaded(new Error(`${path} did not load`));
  });
}

/**
 * Asks the server for something. A refusal has `why`, and so has a server that cannot be reached.
 * @param {string} path
 * @param {RequestInit} [request]
 */
export const ask = (path, request) =>
  (SERVERLESS
    ? import("../local/requests.js").then(({ answer }) => answer(path, request))
    : fetch(address(path), request).then((response) => response.json())
  ).catch(() => ({ why: { key: "home.no_server" } }));

/** A page that has outlived its server's release reloads, and gets its seat back as after any reload. */
export async function reloadIfOutdated() {
  const { id } = await ask("release.json");
  if (id && id !== RELEASE) location.reload();
}
