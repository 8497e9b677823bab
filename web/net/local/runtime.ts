// The page's side of the worker.

import { address } from "../../kit/site.ts";
import type { Answer, Methods } from "./calls.ts";
import { downloadRuntime, NoRuntime } from "./download.ts";

/** Set by the build. */
declare const PYTHON_WORKER: string;

/** It rejects with a `NoRuntime`. */
type Call = <Name extends keyof Methods>(
  method: Name,
  ...values: Parameters<Methods[Name]>
) => Promise<ReturnType<Methods[Name]>>;

async function start(): Promise<Call> {
  const runtime = await downloadRuntime();
  const worker = new Worker(address(PYTHON_WORKER), { type: "module" });
  const call: Call = (method, ...values) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      worker.onerror = () => reject(new NoRuntime("site.no_download"));
      port1.onmessage = ({ data }: MessageEvent<Answer<never>>) => {
        port1.close();
        if ("result" in data) return resolve(data.result);
        console.error(data.failure);
        reject(new NoRuntime(data.tooOld ? "site.too_old" : "site.failed", data.failure));
      };
      worker.postMessage([method, ...values], [port2]);
    });
  await call("start", runtime).catch((error) => {
    worker.terminate();
    throw error;
  });
  return call;
}

let starting: Promise<Call> | undefined;

/** One worker serves the whole page. If it fails to start, the next call tries again. */
export function startRuntime() {
  starting ??= start().catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

/** Starts it early. A failure is ignored here, since the next `startRuntime` tries again. */
export const startRuntimeAhead = () => void startRuntime().catch(() => {});
