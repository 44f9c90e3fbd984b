// Keeping SQLite's file and the browser's copy of it the same. What cannot be stored is undone.

import { BlockStore, OutdatedError } from "./block_store.js";
import { dropSnapshot } from "./snapshot.js";

export class Storage {
  /** Why changes were last undone. A request that sees this change under it may have lost its own. */
  failure;
  /** True if the browser held nothing when it was last read. */
  empty;

  #store = new BlockStore();
  #queue = Promise.resolve();
  #unstored = new Set(); // blocks that the browser lacks, though no request has changed them
  #size; // the file's, with no request's changes
  #unusable;
  #file;
  #app;

  constructor(file, app) {
    [this.#file, this.#app] = [file, app];
  }

  #inTurn(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Before each request: takes up whatever another tab, or an earlier visit, has stored. */
  catchUp() {
    return this.#inTurn(async () => {
      await this.#save();
      const blocks = await this.#store.readIfChanged().catch((fault) => {
        if (this.#size === undefined) throw fault; // later, the games in memory can still be exported
      });
      if (blocks) this.#load(blocks);
      if (this.#unusable) this.#open(); // a migration may have lacked a download
      if (this.#unusable) throw new Error(this.#unusable);
    });
  }

  /** After each request: ends once its changes are either stored or undone. True if it stored any. */
  save() {
    return this.#inTurn(() => this.#save());
  }

  #load(blocks) {
    this.#app.close();
    if (this.#file.takeChanges().size) this.failure = new OutdatedError();
    this.empty = !blocks.length;
    const parts = this.empty ? [this.#app.empty_database.toJs()] : blocks;
    this.#file.overwrite(parts.entries(), parts.reduce((sum, part) => sum + part.length, 0));
    this.#unstored = new Set(Array(this.empty ? this.#file.blockCount : 0).keys());
    this.#open();
  }

  /** A migration is stored with the next change, so that games open even if the store is full. */
  #open() {
    this.#unusable = this.#app.open();
    for (const number of this.#file.takeChanges().keys()) this.#unstored.add(number);
    this.#size = this.#file.size;
  }

  async #save() {
    const [changes, size, count] = [this.#file.takeChanges(), this.#file.size, this.#file.blockCount];
    if (!changes.size) return false;
    const numbers = [...new Set([...changes.keys(), ...this.#unstored])];
    try {
      await this.#write(numbers.map((number) => [number, this.#file.block(number)]), count);
      this.#unstored.clear();
      this.#size = size;
      return true;
    } catch (fault) {
      this.#app.close();
      // Other requests may have written meanwhile. The oldest bytes go back last.
      this.#file.overwrite([...this.#file.takeChanges(), ...changes], this.#size);
      this.failure = fault;
      return false;
    }
  }

  async #write(blocks, count) {
    try {
      await this.#store.write(blocks, count);
    } catch (fault) {
      // Games come before a quick start.
      if (fault.name !== "QuotaExceededError" || !(await dropSnapshot())) throw fault;
      await this.#store.write(blocks, count);
    }
  }
}
