// Answers what the pages would ask a server. Only what needs Python starts the runtime.

import type { Key } from "../../kit/words.ts";
import type { NoRuntime } from "./download.ts";
import { startRuntime } from "./runtime.ts";
import { findTable, readRecord } from "./saves.ts";
import { whileLoading } from "./waiting.tsx";

async function askPython(path: string, body?: BodyInit | null) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  try {
    const call = await whileLoading(startRuntime(), "beside");
    return JSON.parse(await call("answer", path, bytes));
  } catch (error) {
    return { why: (error as NoRuntime).why };
  }
}

const refusal = (key: Key) => ({ why: { key } });

/** @param asked The match's number, or null for the latest. */
async function askTable(code: string, what: string, asked: string | null) {
  const table = await findTable(code);
  if (!table) return refusal("error.no_table");
  if (asked !== null && !/^[1-9]\d*$/.test(asked)) return refusal("error.no_match");
  const match = Number(asked) || table.in_play;
  if (match && match === table.in_play) return refusal("error.record_not_yet");
  const record = await readRecord(code, match || undefined);
  if (!record) return refusal("error.no_match");
  return what === "record" ? JSON.parse(record) : askPython("story", record);
}

/** It can be long, since nobody types or sends it. The table is made at its first hello. */
const newCode = () =>
  crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((code, part) => code + part.toString(36), "")
    .toUpperCase();

/** @param asked A path, perhaps with a query. */
export async function answer(asked: string, request?: RequestInit) {
  const [path, query] = asked.split("?");
  const [, code, what] = path.match(/^t\/(.*)\/(record|story)$/) ?? [];
  if (what)
    return askTable(code, what, new URLSearchParams(query).get("match")).catch(() =>
      refusal("site.no_storage"),
    );
  if (path === "tables") return { code: newCode() };
  // There are no server features here, and a page's worker always has the page's release.
  if (path === "features" || path === "release.json") return {};
  return askPython(path, request?.body);
}
