/** A response's body, read in pieces of any length. */
export class Body {
  /** What the last chunk held beyond its piece, where the browser chooses the chunks. */
  #rest = new Uint8Array();
  /** @type {any} */
  #reader;
  #isDirect = true;

  /** @param {ReadableStream} stream @param {(length: number) => void} onBytes */
  constructor(stream, onBytes) {
    this.onBytes = onBytes;
    try {
      // Reading into our own buffers spares a copy, which is a fifth of a fast download.
      this.#reader = stream.getReader({ mode: "byob" });
    } catch {
      this.#reader = stream.getReader();
      this.#isDirect = false;
    }
  }

  /**
   * The next bytes in a buffer of their own, or undefined if the body has fewer.
   * @param {number} length
   */
  async take(length) {
    let buffer = new ArrayBuffer(length);
    for (let filled = 0; filled < length;) {
      const room = new Uint8Array(buffer, filled);
      const { value, done } = await (this.#isDirect ? this.#reader.read(room) : this.#copy(room));
      if (done) return undefined;
      buffer = value.buffer;
      filled += value.length;
      this.onBytes(value.length);
    }
    return new Uint8Array(buffer);
  }

  /** Let go of the connection. */
  cancel() {
    this.#reader.cancel().catch(() => {});
  }

  /** @param {Uint8Array} room */
  async #copy(room) {
    const chunk = this.#rest.length ? this.#rest : (await this.#reader.read()).value;
    if (!chunk) return { done: true };
    const part = chunk.subarray(0, room.length);
    room.set(part);
    this.#rest = chunk.subarray(part.length);
    return { value: room.subarray(0, part.length) };
  }
}
