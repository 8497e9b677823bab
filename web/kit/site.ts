// The site's addresses. The site may live under any path.

const { root = "", release = "", runtime = "", friends = "" } = document.documentElement.dataset;

export const RELEASE = release;
/** On the static site, the path of the list of the Python runtime's files. */
export const RUNTIME = runtime;
/** Whether this is the static site, where a worker in the browser stands in for the server. */
export const SERVERLESS = runtime !== "";
/** The server to which the static site sends those who want to play with friends, or "". */
export const FRIENDS_SERVER = friends;

export const HOME = new URL(root, location.href);

/** @param path A page or a route. */
export const address = (path: string) => new URL(path, HOME).href;

/** Failures to load that the player has been told of, and that need no second report. */
const told = new WeakSet<Error>();
addEventListener("unhandledrejection", (event) => told.has(event.reason) && event.preventDefault());

/** Tells the player, through `start.js`, and throws again. Use as `import("./x.ts").catch(notLoaded)`. */
export function notLoaded(error: Error): never {
  // Safari's message names no file, so there the message is all that can be shown.
  const detail = error.message.match(/\S+\.js\b/)?.[0] ?? error.message;
  dispatchEvent(new CustomEvent("notloaded", { detail }));
  told.add(error);
  throw error;
}
