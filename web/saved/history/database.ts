// The history's IndexedDB database. A reading never fails: it gives at least what this page holds.

import { Database, problemOf, type Transaction } from "../../kit/database.ts";
import { recall, remember } from "../../kit/storage.ts";
import { announceChange } from "./changes.ts";
import { type Entry, type Stores, VERSION } from "./entries.ts";
import { merged } from "./merge.ts";

const STORES: (keyof Stores)[] = ["matches", "records", "dailies", "unfinished", "due"];

const database = new Database<Stores, Entry>("kemps.history", {
  version: VERSION,
  create(made) {
    for (const store of STORES) made.createObjectStore(store);
  },
  merged,
});

export const storageProblem = () =>
  database
    .transact("readonly", async () => database.refusal ?? (recall("history_full", false) ? "full" : null))
    .catch(problemOf);

const heldIn = <Name extends keyof Stores>(store: Name) =>
  database.held.flatMap(([name, key, value]) =>
    name === store ? [[key, value as Stores[Name]] as const] : [],
  );

const reading = <T>(work: (all: Transaction<"readonly">) => Promise<T>) =>
  database.transact("readonly", work).catch(() => undefined);

export async function readAll<Name extends keyof Stores>(store: Name) {
  const [keys = [], values = []] =
    (await reading((all) =>
      Promise.all([all.objectStore(store).getAllKeys(), all.objectStore(store).getAll()]),
    )) ?? [];
  const found = new Map<string, Stores[Name]>(keys.map((key, i) => [`${key}`, values[i]]));
  for (const [key, value] of heldIn(store)) found.set(key, merged(store, found.get(key), value));
  return found;
}

export async function read<Name extends keyof Stores>(store: Name, key: string) {
  const stored: Stores[Name] | undefined = await reading((all) => all.objectStore(store).get(key));
  const held = database.heldAt(store, key);
  return held === undefined ? stored : merged(store, stored, held);
}

export async function readRecords(ids: string[]): Promise<(string | undefined)[]> {
  const stored = await reading((all) => Promise.all(ids.map((id) => all.objectStore("records").get(id))));
  return ids.map((id, i) => stored?.[i] ?? database.heldAt("records", id));
}

export async function readKeys(store: keyof Stores) {
  const keys = (await reading((all) => all.objectStore(store).getAllKeys())) ?? [];
  return new Set([...keys.map(String), ...heldIn(store).map(([key]) => key)]);
}

/** Merges each entry with what is there already. Gives those that added something. */
async function write(all: Transaction<"readwrite">, entries: Entry[]) {
  const adds = await Promise.all(
    entries.map(async ([name, key, value]) => {
      const store = all.objectStore(name);
      const old = await store.get(key);
      if (value === null) return store.delete(key).then(() => false);
      const both = merged(name, old, value);
      if (both !== old) await store.put(both, key);
      return both !== old;
    }),
  );
  return entries.filter((_, i) => adds[i]);
}

function noteWritten(taken: Entry[]) {
  if (taken.length > 0 && !database.refusal) remember("history_full", null);
  // For the home page, which chooses its layout before it has read the history.
  if (taken.length > 0) remember("has_history", true);
  announceChange();
}

/** Stores all of the entries or none. */
export async function merge(entries: Entry[]) {
  try {
    const taken = await database.transact("readwrite", (all) => write(all, entries));
    noteWritten(taken);
    return { taken, problem: null };
  } catch (error) {
    return { taken: [], problem: problemOf(error) };
  }
}

async function keepJust(entries: Entry[]) {
  const taken = await database.keep(entries, (all) => write(all, entries));
  if (!taken && database.refusal === "full") remember("history_full", true);
  noteWritten(taken ?? []);
  return taken !== null;
}

/** As `merge`, but this page holds what cannot be stored. Returns whether they will outlast the page. */
export async function keep(entries: Entry[]) {
  const stored = await keepJust(entries);
  // In a second transaction, since there may be room for a result and still none for a replay.
  if (stored && database.refusal) await keepJust(database.held);
  return stored;
}

/** Returns whether nothing is left. */
export async function deleteAll() {
  const cleared = await database.clear();
  for (const name of ["history_full", "has_history"]) remember(name, null);
  announceChange();
  return cleared;
}
