// The browser's own CRC-32, which it offers only as the check at the end of a gzip stream. Unlike
// `crypto.subtle`, that is there on insecure origins too, and takes its data in pieces.

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0];
const MAX_BLOCK_BYTES = 0xffff;

/** The header of an uncompressed deflate block. @param {number} length */
const blockHeader = (length, isLast = false) =>
  Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8);

/** Free an array's own buffer now, not at the next garbage collection. @param {ArrayBufferView} bytes */
export function discard({ buffer, byteLength }) {
  if (byteLength === buffer.byteLength) /** @type {any} */ (buffer).transfer?.(0);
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
    this.#write(Uint8Array.from(GZIP_HEADER));
  }

  /** @param {Uint8Array} bytes */
  #write(bytes) {
    return this.#writer.write(/** @type {any} */ (bytes)).catch(() => {});
  }

  /** The bytes may change once this has settled. @param {Uint8Array} bytes */
  async add(bytes) {
    for (let start = 0; start < bytes.length; start += MAX_BLOCK_BYTES) {
      const block = bytes.subarray(start, start + MAX_BLOCK_BYTES);
      this.#write(blockHeader(block.length));
      await this.#write(block);
    }
    this.#size += bytes.length;
  }

  /** Whether all that was added has this checksum. @param {string} crc In hexadecimal. */
  matches(crc) {
    this.#write(blockHeader(0, true));
    this.#write(new Uint8Array(Uint32Array.of(parseInt(crc, 16), this.#size).buffer));
    this.#writer.close().catch(() => {});
    return this.#matched;
  }
}
