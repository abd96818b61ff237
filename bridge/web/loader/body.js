import { fromNode } from "./assets.js";

const PIECE_BYTES = 2 ** 20;

/** A response's body, read in runs of any length. */
export class Body {
  position = 0;
  /** What has arrived, and is not taken yet. */
  #rest = new Uint8Array();
  /** @type {any} */
  #reader;
  /** One buffer serves every read, where the stream allows. @type {ArrayBuffer | undefined} */
  #buffer;

  /** @param {ReadableStream} stream @param {(position: number) => void} onBytes */
  constructor(stream, onBytes) {
    this.onBytes = onBytes;
    try {
      // Node's checksum reads a piece late, and its responses may never end such a read.
      if (!fromNode("url")) {
        this.#reader = stream.getReader({ mode: "byob" });
        this.#buffer = new ArrayBuffer(PIECE_BYTES);
      }
    } catch {
      // It is no byte stream.
    }
    this.#reader ??= stream.getReader();
  }

  async isOver() {
    while (!this.#rest.length) {
      const { value, done } = await this.#reader.read(this.#buffer && new Uint8Array(this.#buffer));
      if (done) return true;
      this.#buffer &&= value.buffer;
      this.#rest = value;
      this.onBytes(this.position + value.length);
    }
    return false;
  }

  /**
   * Pass on the next bytes in pieces, each of which lasts until its call has settled.
   * @param {number} length @param {(piece: Uint8Array, offset: number) => unknown} use
   */
  async take(length, use) {
    if (!(length >= 0)) throw new RangeError("its parts overlap");
    for (let offset = 0; offset < length;) {
      if (await this.isOver()) throw new RangeError("the file ends early");
      const piece = this.#rest.subarray(0, length - offset);
      this.#rest = this.#rest.subarray(piece.length);
      this.position += piece.length;
      await use(piece, offset);
      offset += piece.length;
    }
  }

  /** @param {number} length */
  async bytes(length) {
    const bytes = new Uint8Array(length);
    await this.take(length, (piece, offset) => bytes.set(piece, offset));
    return bytes;
  }

  /** Let go of the connection. */
  cancel() {
    this.#reader.cancel().catch(() => {});
  }
}
