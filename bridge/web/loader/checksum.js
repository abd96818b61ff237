// The browser's own CRC-32, which it offers only as the check at the end of a gzip stream. Unlike
// `crypto.subtle`, that is there on insecure origins too, and takes its data in pieces.

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0];
const MAX_BLOCK_BYTES = 0xffff;

/** The header of an uncompressed deflate block. @param {number} length */
const blockHeader = (length, isLast = false) =>
  Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8);

/** @param {Uint8Array[]} pieces @param {number} crc */
function* asGzip(pieces, crc) {
  yield Uint8Array.from(GZIP_HEADER);
  let size = 0;
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; start += MAX_BLOCK_BYTES) {
      const block = piece.subarray(start, start + MAX_BLOCK_BYTES);
      yield* [blockHeader(block.length), block];
    }
    size += piece.length;
  }
  yield blockHeader(0, true);
  yield new Uint8Array(Uint32Array.of(crc, size).buffer);
}

/** Free an array's own buffer now, not at the next garbage collection. @param {ArrayBufferView} bytes */
export function discard({ buffer, byteLength }) {
  if (byteLength === buffer.byteLength) /** @type {any} */ (buffer).transfer?.(0);
}

/**
 * Whether the pieces, joined, have this CRC-32.
 * @param {Uint8Array[]} pieces @param {string} crc In hexadecimal.
 */
export function hasCrc32(pieces, crc) {
  const chunks = asGzip(pieces, parseInt(crc, 16));
  const gzip = new ReadableStream({
    pull(stream) {
      const { value, done } = chunks.next();
      return done ? stream.close() : stream.enqueue(value);
    },
  });
  return gzip
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write: discard }))
    .then(
      () => true,
      () => false,
    );
}
