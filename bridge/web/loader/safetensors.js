import { Body } from "./body.js";
import { Crc32 } from "./checksum.js";
import { BundleError } from "./errors.js";

/** @import { Entry } from "./source.js" */
/** @typedef {{ type: string, length: number }} Stored */

const MAX_HEADER_BYTES = 1e8;

/**
 * Stream a safetensors file. The pieces are not to be trusted until this has settled.
 * @param {string} url @param {Entry} entry @param {Response} response
 * @param {(position: number) => void} onBytes
 * @param {(name: string, stored: Stored, piece: Uint8Array, offset: number) => void} onPiece
 * @returns {Promise<Map<string, Stored>>}
 */
export async function readSafetensors(url, entry, response, onBytes, onPiece) {
  const body = new Body(response.body ?? new Blob().stream(), onBytes);
  const stale = () =>
    new BundleError(`${url} is not the file that the model was saved with. Is a cache stale?`);
  try {
    const start = await body.bytes(8);
    const length = new DataView(start.buffer).getUint32(0, true);
    if (length > MAX_HEADER_BYTES) throw new RangeError("the header is too long");
    const header = new TextDecoder().decode(await body.bytes(length));
    const { __metadata__: metadata, ...tensors } = JSON.parse(header);
    if (entry.id && entry.id !== metadata?.id) throw stale();
    // The id of a file that the converter wrote is its CRC-32, with a blank id and without padding.
    const crc = metadata?.producer === "webnn-bridge" ? new Crc32() : undefined;
    await crc?.add(start);
    await crc?.add(new TextEncoder().encode(header.replace(`"${metadata.id}"`, '"00000000"')));
    const inOrder = Object.entries(tensors).sort(
      ([, { data_offsets: a }], [, { data_offsets: b }]) => a[0] - b[0] || a[1] - b[1],
    );
    const found = new Map();
    for (const [name, { dtype, shape, data_offsets: at }] of inOrder) {
      const stored = { type: `${dtype}[${shape}]`, length: at[1] - at[0] };
      found.set(name, stored);
      await body.take(8 + length + at[0] - body.position, (gap) => crc?.add(gap));
      await body.take(stored.length, (piece, offset) => {
        onPiece(name, stored, piece, offset);
        return name.endsWith(".padding") || crc?.add(piece);
      });
    }
    if (body.position >= (entry.byteLength ?? Infinity) && !(await body.isOver())) throw stale();
    if (crc && !(await crc.matches(metadata.id))) {
      throw new BundleError(`${url} is damaged: its checksum is wrong`);
    }
    return found;
  } catch (cause) {
    if (cause instanceof BundleError) throw cause;
    throw new BundleError(`${url} is truncated, or is not a safetensors file`, { cause });
  } finally {
    body.cancel();
  }
}
