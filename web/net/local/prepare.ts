// Gets the static site ready while the player is on the home page: Python running, and a copy for offline.

import { signal } from "@preact/signals";
import { keepOffline, mendCopy } from "../../kit/offline.ts";
import { HOME, RELEASE } from "../../kit/site.ts";
import { type Text, text } from "../../kit/words.ts";
import { checkBrowser, downloadRuntime, type NoRuntime } from "./download.ts";
import { startRuntimeAhead } from "./runtime.ts";

/** Another try may help what has "failed", and will not help what is "settled". */
type Readiness = { state: "loading" | "ready" | "failed" | "settled"; said: Text };

export const readiness = signal<Readiness | null>(null);

/** Resolves once the worker is active, or has failed to install. */
const installed = (worker?: ServiceWorker | null) =>
  new Promise((resolve) => {
    if (!worker) return resolve(null);
    worker.addEventListener(
      "statechange",
      () => /^(activated|redundant)$/.test(worker.state) && resolve(null),
    );
  });

/** Whether a service worker has finished its copy of this release. Plain http has neither, and blocked storage refuses. */
async function hasCopy() {
  try {
    const { active } = (await navigator.serviceWorker.getRegistration(HOME)) ?? {};
    const cacheName = `kemps ${HOME} release ${RELEASE}`;
    return Boolean(active && (await caches.match(`${HOME}?whole`, { cacheName })));
  } catch {
    return false;
  }
}

async function makeCopy(): Promise<Readiness> {
  if (!(await hasCopy())) {
    readiness.value = { state: "loading", said: text("site.downloading") };
    await downloadRuntime();
    readiness.value = { state: "loading", said: text("site.keeping") };
    const registration = await keepOffline();
    // An earlier release's worker may be there, and registering again does not replace it.
    if (registration?.active) await registration.update().catch(() => {});
    await installed(registration?.installing ?? registration?.waiting);
    await mendCopy(registration);
    if (!(await hasCopy()))
      return { state: registration ? "failed" : "settled", said: text("site.not_kept") };
  }
  keepOffline();
  return { state: "ready", said: text("offline.ready") };
}

export async function prepare() {
  try {
    checkBrowser();
    startRuntimeAhead();
    readiness.value = await makeCopy();
  } catch (error) {
    const { why, isFinal } = error as NoRuntime;
    readiness.value = { state: isFinal ? "settled" : "failed", said: why };
  }
}
