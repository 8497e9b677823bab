// The page's side of the worker.

import { downloadRuntime, NoRuntime } from "./download.js";

/** @typedef {(method: string, ...values: unknown[]) => Promise<any>} Call It rejects with a `NoRuntime`. */

/** @returns {Promise<Call>} */
async function start() {
  const runtime = await downloadRuntime();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Call} */
  const call = (...values) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      worker.onerror = () => reject(new NoRuntime("site.no_download"));
      port1.onmessage = ({ data: { result, failure, tooOld } }) => {
        port1.close();
        if (!failure) return resolve(result);
        console.error(failure);
        reject(new NoRuntime(tooOld ? "site.too_old" : "site.failed", failure));
      };
      worker.postMessage(values, [port2]);
    });
  await call("start", runtime).catch((error) => {
    worker.terminate();
    throw error;
  });
  return call;
}

/** @type {Promise<Call> | undefined} */
let starting;

/** One worker serves the whole page. If it fails to start, the next call tries again. */
export function startRuntime() {
  starting ??= start().catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}
