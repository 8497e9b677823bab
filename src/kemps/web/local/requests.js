// Answers what the pages would ask a server. Only what needs Python starts the runtime.

import { startRuntime } from "./runtime.js";
import { hasTable, readRecord } from "./saves.js";
import { whileLoading } from "./waiting.js";

/** @param {string} path @param {BodyInit | null} [body] */
async function askPython(path, body) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  try {
    const call = await whileLoading(startRuntime(), "beside");
    return JSON.parse(await call("answer", path, bytes));
  } catch (error) {
    return { why: /** @type {import("./download.js").NoRuntime} */ (error).why };
  }
}

/** @param {string} code @param {string} what @param {string | null} match */
async function askTable(code, what, match) {
  const record =
    match === null || /^[1-9]\d*$/.test(match) ? await readRecord(code, Number(match) || undefined) : null;
  if (!record) return { why: { key: (await hasTable(code)) ? "error.no_match" : "error.no_table" } };
  return what === "record" ? JSON.parse(record) : askPython("story", record);
}

/** Nobody types it or sends it. The table comes to be with its first hello. */
const newCode = () =>
  crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((code, part) => code + part.toString(36), "")
    .toUpperCase();

/** @param {string} asked A path, perhaps with a query. @param {RequestInit} [request] */
export async function answer(asked, request) {
  const [path, query] = asked.split("?");
  const [, code, what] = path.match(/^t\/(.*)\/(record|story)$/) ?? [];
  if (what) return askTable(code, what, new URLSearchParams(query).get("match"));
  if (path === "tables") return { code: newCode() };
  // No feature needs a server's leave, and a page's own worker is always of its release.
  if (path === "features" || path === "release.json") return {};
  return askPython(path, request?.body);
}
