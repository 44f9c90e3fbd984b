// SQLite's file in Python's memory. It knows which of its blocks have changed, and can undo that.

const BLOCK = 16384;

export class DatabaseFile {
  #FS;
  #path;
  #node;
  #stream;
  #before = new Map(); // the former bytes of each block that was written since `takeChanges`

  constructor(FS, path) {
    [this.#FS, this.#path] = [FS, path];
    this.#stream = FS.open(path, "w+");
    this.#node = this.#stream.node;
    const { write } = this.#node.stream_ops;
    // Streams take these as they open, so ours, which is open already, is not watched.
    this.#node.stream_ops = {
      ...this.#node.stream_ops,
      write: (stream, buffer, offset, length, position) => {
        this.#remember(position, length);
        return write(stream, buffer, offset, length, position);
      },
    };
  }

  get size() {
    return this.#FS.stat(this.#path).size;
  }

  get blockCount() {
    return Math.ceil(this.size / BLOCK);
  }

  block(number) {
    const bytes = new Uint8Array(BLOCK);
    return bytes.slice(0, this.#FS.read(this.#stream, bytes, 0, BLOCK, number * BLOCK));
  }

  #remember(position, length) {
    for (let number = Math.floor(position / BLOCK); number * BLOCK < position + length; number++) {
      if (!this.#before.has(number)) this.#before.set(number, this.block(number));
    }
  }

  /** The blocks written since the last call, by number, each with its former bytes. */
  takeChanges() {
    const changes = this.#before;
    this.#before = new Map();
    return changes;
  }

  /** Writes numbered blocks, and then gives the file this size. */
  overwrite(blocks, size) {
    this.#FS.truncate(this.#path, Math.max(size, this.size));
    for (const [number, bytes] of blocks) this.#FS.write(this.#stream, bytes, 0, bytes.length, number * BLOCK);
    this.#FS.truncate(this.#path, size);
  }
}
