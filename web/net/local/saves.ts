// The tables that this browser keeps, in IndexedDB. Where it keeps nothing, they last as long as the page.

import { Database, type Transaction } from "../../kit/database.ts";

export type Save = {
  /** As Python wrote it, with a version of its own. */
  table: string;
  /** The number of the match that is going on, or 0. */
  in_play: number;
  /** Of matches that have just ended, by number. */
  records: Record<number, string>;
};

type Row = {
  table: string;
  in_play: number;
  /** New with each save, so that a tab can tell when another has played on. */
  revision: string;
  at: number;
};

type RecordEntry = [store: "records", key: [code: string, match: number], record: string];
type Entry = [store: "tables", code: string, row: Row] | RecordEntry;

/** How many finished tables are kept. One with a match going on is deleted only by the player. */
const MOST_FINISHED = 20;

const database = new Database<{ tables: Row; records: string }, Entry>("kemps.tables", {
  version: 1,
  create(made) {
    made.createObjectStore("tables").createIndex("at", "at");
    made.createObjectStore("records");
  },
  // The player's next card waits for a save.
  patienceMs: { readonly: 15_000, readwrite: 3000 },
});

const recordsOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY]);

/** Oldest first. */
const heldRecords = (code: string) =>
  database.held.filter((entry): entry is RecordEntry => entry[0] === "records" && entry[1][0] === code);

const storedRow = (code: string) =>
  database.transact("readonly", (all): Promise<Row | undefined> => all.objectStore("tables").get(code));

async function forgetOldestFinished(all: Transaction<"readwrite">) {
  const [tables, records] = [all.objectStore("tables"), all.objectStore("records")];
  const [codes, rows] = await Promise.all([tables.index("at").getAllKeys(), tables.index("at").getAll()]);
  const oldest = codes.filter((_, i) => !rows[i].in_play).slice(0, -MOST_FINISHED);
  await Promise.all(oldest.flatMap((code) => [tables.delete(code), records.delete(recordsOf(`${code}`))]));
}

/** One table's saves, as this page knows them. */
class TableSaves {
  /** The latest, whether or not storage has taken it. */
  latest: string | undefined;
  /** This page's revisions. A save that timed out may still have been stored. */
  #ours = new Set<string>();
  #code;

  constructor(code: string) {
    this.#code = code;
  }

  /** Returns whether storage had a save that is new to this page. It rejects if storage fails. */
  async refresh() {
    const row = await storedRow(this.#code);
    if (!row || this.#ours.has(row.revision)) return false;
    [this.latest, this.#ours] = [row.table, new Set([row.revision])];
    database.drop([["tables", this.#code, row], ...heldRecords(this.#code)]);
    return true;
  }

  /** If another tab has saved since, it stores nothing and returns "overtaken". */
  async store({ table, in_play, records }: Save) {
    const [code, revision] = [this.#code, crypto.getRandomValues(new Uint32Array(2)).join()];
    this.latest = table;
    this.#ours.add(revision);
    const entries: Entry[] = [
      ["tables", code, { table, in_play, revision, at: Date.now() }],
      ...heldRecords(code),
      ...Object.entries(records).map(([match, record]): Entry => ["records", [code, Number(match)], record]),
    ];
    const outcome = await database.keep(entries, async (all) => {
      const before: Row | undefined = await all.objectStore("tables").get(code);
      if (before && !this.#ours.has(before.revision)) return "overtaken" as const;
      await Promise.all(entries.map(([store, key, value]) => all.objectStore(store).put(value, key)));
      if (!before) await forgetOldestFinished(all);
      return "stored" as const;
    });
    if (outcome === "stored") this.#ours = new Set([revision]);
    return outcome ?? "refused";
  }
}

/** By code. They outlive a connection, since storage may have none of them. */
const known = new Map<string, TableSaves>();

export function savesOf(code: string) {
  const saves = known.get(code) ?? new TableSaves(code);
  known.set(code, saves);
  return saves;
}

/** With no `match`, the record of the last match that ended. */
export async function readRecord(code: string, match?: number): Promise<string | undefined> {
  const held = match ? database.heldAt("records", [code, match]) : heldRecords(code).at(-1)?.[2];
  if (held) return held;
  const found = await database.transact("readonly", (all) =>
    all.objectStore("records").getAll(match ? [code, match] : recordsOf(code)),
  );
  return found.at(-1);
}

export const findTable = async (code: string) => database.heldAt("tables", code) ?? storedRow(code);

/** Returns whether none is left. */
export const forgetTables = () => database.clear();
