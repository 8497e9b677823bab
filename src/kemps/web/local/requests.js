// Answers what the pages would ask a server. Only what needs Python starts the runtime.

import { startRuntime } from "./runtime.js";
import { findTable, readRecord } from "./saves.js";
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

/** @param {string} key */
const refusal = (key) => ({ why: { key } });

/** @param {string} code @param {string} what @param {string | null} asked By default, the latest match. */
async function askTable(code, what, asked) {
  const table = await findTable(code);
  if (!table) return refusal("error.no_table");
  if (asked !== null && !/^[1-9]\d*$/.test(asked)) return refusal("error.no_match");
  const match = Number(asked) || table.in_play;
  if (match && match === table.in_play) return refusal("error.record_not_yet");
  const record = await readRecord(code, match || undefined);
  if (!record) return refusal("error.no_match");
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
  if (what)
    return askTable(code, what, new URLSearchParams(query).get("match")).catch(() =>
      refusal("site.no_storage"),
    );
  if (path === "tables") return { code: newCode() };
  // No feature needs a server's leave, and a page's own worker is always of its release.
  if (path === "features" || path === "release.json") return {};
  return askPython(path, request?.body);
}
