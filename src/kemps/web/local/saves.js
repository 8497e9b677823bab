// The tables that this browser keeps, in IndexedDB. Where it keeps nothing, they last as long as the page.

/**
 * @typedef {object} Save
 * @property {string} table As Python wrote it, with a version of its own.
 * @property {number} in_play The number of the match that is going on, or 0.
 * @property {Record<number, string>} records Of matches that have just ended, by number.
 */

/**
 * @typedef {object} Row
 * @property {string} table
 * @property {number} in_play
 * @property {string} revision New with each save, so that a tab can tell when another has played on.
 * @property {number} at
 */

const MOST_TABLES = 20;
// Storage that does not answer counts as blocked. The player's next card waits for a save.
const PATIENCE_MS = { readonly: 15_000, readwrite: 3000 };

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("kemps.tables", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tables").createIndex("at", "at");
      request.result.createObjectStore("records");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return opening;
}

/**
 * @template T
 * @param {keyof typeof PATIENCE_MS} mode
 * @param {(tables: IDBObjectStore, records: IDBObjectStore) => {result: T}} work
 * @returns {Promise<T>} Once it is committed.
 */
const transact = (mode, work) =>
  new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS[mode], new Error("The storage did not answer."));
    database()
      .then((open) => {
        const transaction = open.transaction(["tables", "records"], mode);
        const done = work(transaction.objectStore("tables"), transaction.objectStore("records"));
        transaction.oncomplete = () => resolve(done.result);
        transaction.onabort = () => reject(transaction.error);
      })
      .catch((error) => {
        // Safari closes a database under a page that has been in the background.
        opening = undefined;
        reject(error);
      });
  });

/** @param {string} code */
const recordsOf = (code) => IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY]);

/** @param {IDBObjectStore} tables @param {IDBObjectStore} records */
function forgetOldest(tables, records) {
  const codes = tables.index("at").getAllKeys();
  codes.onsuccess = () => {
    for (const code of codes.result.slice(0, -MOST_TABLES)) {
      tables.delete(code);
      records.delete(recordsOf(`${code}`));
    }
  };
}

/** @type {Map<string, {in_play: number, due: Map<number, string>}>} By code, what storage has yet to take. */
const unstored = new Map();

/** One tab's hold on a table. */
export class TableSaves {
  /** @type {Set<string>} A save that was given up on may still have been stored. */
  #ours = new Set();
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /** @returns {Promise<string | undefined>} The save, unless there is none or this tab has it already. */
  async news() {
    /** @type {Row | undefined} */
    const row = await transact("readonly", (tables) => tables.get(this.#code)).catch(() => {});
    if (!row || this.#ours.has(row.revision)) return undefined;
    this.#ours = new Set([row.revision]);
    return row.table;
  }

  /**
   * @param {Save} save
   * @returns {Promise<"stored" | "refused" | "overtaken">} Overtaken by another tab, it stores nothing.
   */
  async store({ table, in_play, records: ended }) {
    const code = this.#code;
    const due = unstored.get(code)?.due ?? new Map();
    unstored.set(code, { in_play, due });
    for (const [match, record] of Object.entries(ended)) due.set(Number(match), record);
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    this.#ours.add(revision);
    const outcome = await transact("readwrite", (tables, records) => {
      /** @type {{result: "stored" | "refused" | "overtaken"}} */
      const done = { result: "overtaken" };
      const before = tables.get(code);
      before.onsuccess = () => {
        if (before.result && !this.#ours.has(before.result.revision)) return;
        tables.put({ table, in_play, revision, at: Date.now() }, code);
        for (const [match, record] of due) records.put(record, [code, match]);
        if (!before.result) forgetOldest(tables, records);
        done.result = "stored";
      };
      return done;
    }).catch(() => /** @type {const} */ ("refused"));
    if (outcome === "stored") this.#ours = new Set([revision]);
    if (outcome !== "refused") unstored.delete(code);
    return outcome;
  }
}

/**
 * @param {string} code @param {number} [match] By default, the latest that has ended.
 * @returns {Promise<string | undefined>} Its record.
 */
export async function readRecord(code, match) {
  const due = unstored.get(code)?.due;
  if (due?.size && (!match || due.has(match))) return due.get(match ?? Math.max(...due.keys()));
  const found = await transact("readonly", (_, records) =>
    records.getAll(match ? [code, match] : recordsOf(code)),
  );
  return found.at(-1);
}

/** @param {string} code @returns {Promise<{in_play: number} | undefined>} */
export const findTable = async (code) =>
  unstored.get(code) ?? transact("readonly", (tables) => tables.get(code));

/** For a player who deletes their matches. */
export const forgetTables = () =>
  transact("readwrite", (tables, records) => {
    records.clear();
    return tables.clear();
  }).catch(() => {});
