// The browser's own CRC-32, which it offers only as the check at the end of a gzip stream. Unlike
// `crypto.subtle`, that is there on insecure origins too, and takes its data in pieces.

const MAX_BLOCK_BYTES = 0xffff;

/** The header of an uncompressed deflate block. @param {number} length */
const blockHeader = (length, isLast = 0) =>
  Uint8Array.of(isLast, length, length >> 8, ~length, ~length >> 8);

/** A port whose other end is closed drops what it is sent. */
const { port1: bin, port2: end } = new MessageChannel();
end.close();

/**
 * Free an array's own buffer now, not at the next garbage collection. `transfer(0)` would not do:
 * Chromium then keeps a buffer of its own making, and no longer counts it toward a collection.
 * @param {ArrayBufferView} bytes
 */
export function discard({ buffer, byteLength }) {
  if (byteLength === buffer.byteLength) bin.postMessage(0, [buffer]);
}

export class Crc32 {
  #size = 0;
  #writer;
  #matched;

  constructor() {
    const { readable, writable } = new DecompressionStream("gzip");
    this.#writer = writable.getWriter();
    this.#matched = readable.pipeTo(new WritableStream({ write: discard })).then(
      () => true,
      () => false,
    );
    this.#write(Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0)); // A gzip header.
  }

  /** @param {ArrayBufferView} bytes */
  #write(bytes) {
    return this.#writer.write(/** @type {any} */ (bytes)).catch(() => {});
  }

  /** The bytes may change once this has settled. @param {Uint8Array} bytes */
  add(bytes) {
    let last;
    for (let start = 0; start < bytes.length; start += MAX_BLOCK_BYTES) {
      const block = bytes.subarray(start, start + MAX_BLOCK_BYTES);
      this.#write(blockHeader(block.length));
      last = this.#write(block);
    }
    this.#size += bytes.length;
    return last;
  }

  /** Whether all that was added has this checksum. @param {string} crc In hexadecimal. */
  matches(crc) {
    this.#write(blockHeader(0, 1));
    this.#write(Uint32Array.of(parseInt(crc, 16), this.#size));
    this.#writer.close().catch(() => {});
    return this.#matched;
  }
}
