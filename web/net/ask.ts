// Plain requests: to the server, or on the static site to what stands in for it.

import { address, RELEASE, SERVERLESS } from "../kit/site.ts";
import { text } from "../kit/words.ts";
import { answer } from "./local/requests.ts";

/** Never rejects. The answer has `why` if the server refused or could not be reached. */
export const ask = (path: string, request?: RequestInit) =>
  (SERVERLESS
    ? answer(path, request)
    : fetch(address(path), request).then((response) => response.json())
  ).catch(() => ({ why: text("home.no_server") }));

export async function isOutdated() {
  const { id } = await ask("release.json");
  return Boolean(id) && id !== RELEASE;
}

/** A page that has outlived its server's release reloads, and gets its seat back as after any reload. */
export async function reloadIfOutdated() {
  if (await isOutdated()) location.reload();
}
