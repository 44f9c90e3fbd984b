// The database's blocks in IndexedDB, under a name that depends on neither path nor version.
// Each write counts a revision, and is refused if another tab has written since this one read.

const NAME = "annales-games";
const STORES = ["blocks", "facts"];

export class OutdatedError extends Error {}

const resultOf = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

const revisionIn = async (transaction) => (await resultOf(transaction.objectStore("facts").get("revision"))) ?? 0;

export class BlockStore {
  #connection;
  #revision;

  async #begin(mode) {
    const begin = () => this.#connection.transaction(STORES, mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      // There is no connection yet, or the browser has closed it, as Safari does to a hidden tab.
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
      this.#connection = await resultOf(opening);
      this.#connection.onversionchange = ({ target }) => target.close();
      return begin();
    }
  }

  /** All the blocks in order, or undefined if this tab has them already. */
  async readIfChanged() {
    const transaction = await this.#begin("readonly");
    const revision = await revisionIn(transaction);
    if (revision === this.#revision) return undefined;
    const blocks = await resultOf(transaction.objectStore("blocks").getAll());
    this.#revision = revision;
    return blocks;
  }

  /** Stores all of the changed blocks or none, and ends once they are on the disk. */
  async write(changed, count) {
    const transaction = await this.#begin("readwrite");
    if ((await revisionIn(transaction)) !== this.#revision) throw new OutdatedError();
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error ?? new Error("the browser gave no reason"));
      try {
        const blocks = transaction.objectStore("blocks");
        for (const [number, bytes] of changed) blocks.put(bytes, number);
        blocks.delete(IDBKeyRange.lowerBound(count));
        transaction.objectStore("facts").put(this.#revision + 1, "revision");
      } catch (fault) {
        fail(fault);
        transaction.abort();
      }
    });
    this.#revision += 1;
  }
}
