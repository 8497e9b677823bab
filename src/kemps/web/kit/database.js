// Transactions on an IndexedDB database.

/**
 * Each transaction has its own connection. So an idle page never holds up a later release's upgrade,
 * and it does not matter that Safari closes the connections of a page in the background.
 * @param {string} name
 * @param {number} version A browser refuses to open a database of a later one.
 * @param {(database: IDBDatabase) => void} create Makes its stores.
 */
export function transactionsOn(name, version, create) {
  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => create(request.result);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /**
   * @template T
   * @param {IDBTransactionMode} mode @param {(transaction: IDBTransaction) => T} work
   * @returns {Promise<T>} What `work` returned, once it is committed.
   */
  async function transact(mode, work) {
    const database = await open();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction([...database.objectStoreNames], mode);
      const made = work(transaction);
      transaction.oncomplete = () => resolve(made);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }
  return transact;
}
