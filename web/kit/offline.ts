// Makes the site an app for the home screen, whose home page and tools open with no network.

import { address } from "./site.ts";

const LULL_MS = 2500;
// A browser may stop a worker before it has answered.
const ANSWER_MS = 120_000;

// Only a secure context has service workers. On plain http a loaded page simply goes on working.
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;

// The service worker sends this when a page that opened offline reaches a server with a newer release.
workers?.addEventListener("message", ({ data }) => data === "outdated" && location.reload());

/**
 * Caches belong to the origin, so another app on this host may have deleted ours. The worker makes it again.
 * Returns whether there is a whole copy.
 */
export async function mendCopy(registration?: ServiceWorkerRegistration): Promise<boolean> {
  const active = registration?.active;
  if (!active) return false;
  const { port1, port2 } = new MessageChannel();
  active.postMessage("mend", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS, false);
  });
}

const addLink = (rel: string, path: string) =>
  document.head.append(Object.assign(document.createElement("link"), { rel, href: address(path) }));

/** Downloads the icons, home page and tools in the background, so call it when the network is idle. */
export function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) {
    addLink("manifest", "app.webmanifest");
    addLink("apple-touch-icon", "icon-192.png");
    workers?.ready.then(mendCopy, () => {});
  }
  const script = address("service-worker.js");
  // Registering again would bring back a worker that has just given way to another program.
  const registering =
    workers?.controller?.scriptURL === script ? workers.getRegistration() : workers?.register(script);
  // This fails offline, or where the browser stores nothing. The page works all the same.
  return registering?.catch(() => undefined);
}

/**
 * Waits until the player leaves the page alone, so that one who goes straight to play pays nothing.
 * Returns a function that cancels it.
 */
export function keepOfflineInALull() {
  const waiting = new AbortController();
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(keepOffline, LULL_MS);
  }
  for (const busy of ["pointerdown", "keydown", "input"])
    addEventListener(busy, wait, { signal: waiting.signal });
  wait();
  return () => {
    waiting.abort();
    clearTimeout(timer);
  };
}

/** Calls `then` once the offline copy is whole. Returns a function that stops listening. */
export function whenKeptOffline(then: () => void) {
  async function check() {
    // A browser that blocks storage refuses this too.
    const registration = await workers?.ready.catch(() => undefined);
    if (await mendCopy(registration)) then();
  }
  check();
  workers?.addEventListener("controllerchange", check, { once: true });
  return () => workers?.removeEventListener("controllerchange", check);
}
