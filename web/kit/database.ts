// An IndexedDB database. What the browser refuses to store is held until the page closes.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

type Problem = "full" | "blocked" | "newer";
export type Transaction<Mode extends Access> = IDBPTransaction<unknown, string[], Mode>;
type Access = "readonly" | "readwrite";

/** `Stores` gives what each store holds. A null value deletes. */
export type EntryIn<Stores, Key = IDBValidKey> = {
  [Name in keyof Stores]: [store: Name, key: Key, value: Stores[Name] | null];
}[keyof Stores];

type Options<Stores> = {
  /** A browser refuses to open a database that has a later version. */
  version: number;
  create: (database: IDBPDatabase) => void;
  /** Merges a held value with a later one. By default the later wins. */
  merged?: <Name extends keyof Stores>(store: Name, held: Stores[Name], later: Stores[Name]) => Stores[Name];
  /** Storage that does not answer in this time counts as blocked. */
  patienceMs?: Record<Access, number>;
};

const PROBLEMS: Record<string, Problem> = { VersionError: "newer", QuotaExceededError: "full" };

export const problemOf = (error: unknown) => PROBLEMS[(error as Error | null)?.name ?? ""] ?? "blocked";

const heldKey = (store: unknown, key: IDBValidKey) => JSON.stringify([store, key]);

export class Database<Stores, Entry extends EntryIn<Stores> = EntryIn<Stores>> {
  /** Why the latest `keep` was refused, until all that is held has been stored. */
  refusal: Problem | null = null;
  #held = new Map<string, Entry>();
  #name;
  #options;

  constructor(name: string, options: Options<Stores>) {
    this.#name = name;
    this.#options = options;
  }

  /** Returns the result of `work`, once committed. `work` must await only the transaction's requests. */
  transact<Mode extends Access, T>(mode: Mode, work: (all: Transaction<Mode>) => Promise<T>) {
    const ms = this.#options.patienceMs?.[mode];
    return new Promise<T>((resolve, reject) => {
      const timer = ms && setTimeout(reject, ms, new Error("The storage did not answer."));
      this.#onOwnConnection(mode, work)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /**
   * Each transaction has its own connection. So an idle page never blocks a later release's upgrade,
   * and it does not matter that Safari closes the connections of a page in the background.
   */
  async #onOwnConnection<Mode extends Access, T>(mode: Mode, work: (all: Transaction<Mode>) => Promise<T>) {
    const database = await openDB(this.#name, this.#options.version, { upgrade: this.#options.create });
    try {
      const all = database.transaction([...database.objectStoreNames], mode);
      const [made] = await Promise.all([work(all), all.done]).catch((error) => {
        // An abort fails each request too, but only the transaction has the reason.
        if (all.error) throw all.error;
        all.abort();
        throw error;
      });
      return made;
    } finally {
      database.close();
    }
  }

  /** Stores the entries with `write`. If the browser refuses, it holds them in memory and returns null. */
  async keep<T>(entries: Entry[], write: (all: Transaction<"readwrite">) => Promise<T>) {
    const made = await this.transact("readwrite", write).catch((error) => {
      this.refusal = problemOf(error);
      return null;
    });
    for (const entry of entries) this.#settle(entry, made !== null);
    if (made !== null && this.#held.size === 0) this.refusal = null;
    return made;
  }

  #settle([store, key, value]: Entry, stored: boolean) {
    const held = this.heldAt(store, key);
    const addsToIt = value !== null && held !== undefined && held !== value;
    const both = (addsToIt ? this.#options.merged?.(store, held, value) : null) ?? value;
    if (both === null || (stored && both === value)) this.#held.delete(heldKey(store, key));
    else this.#held.set(heldKey(store, key), [store, key, both] as Entry);
  }

  /** What storage has yet to take. Give it to a later `keep`, since there may be room by then. */
  get held() {
    return [...this.#held.values()];
  }

  heldAt = <Name extends keyof Stores>(store: Name, key: IDBValidKey) =>
    this.#held.get(heldKey(store, key))?.[2] as Stores[Name] | undefined;

  drop(entries: Entry[]) {
    for (const [store, key] of entries) this.#held.delete(heldKey(store, key));
  }

  /** Returns whether nothing is left. */
  async clear() {
    const cleared = await this.transact("readwrite", (all) =>
      Promise.all([...all.objectStoreNames].map((store) => all.objectStore(store).clear())),
    ).catch(() => null);
    this.#held.clear();
    this.refusal = null;
    return cleared !== null;
  }
}
