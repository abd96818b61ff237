import { Body } from "./body.js";
import { hasCrc32 } from "./checksum.js";
import { BundleError } from "./errors.js";

/** @import { Chunk, Entry } from "./source.js" */

const MAX_HEADER_BYTES = 1e8;

/**
 * Read and check a whole safetensors file. Each tensor is a chunk with a buffer of its own.
 * @param {string} url @param {Entry} entry @param {Response} response
 * @param {(position: number) => void} onBytes @returns {Promise<Chunk[]>}
 */
export async function readSafetensors(url, entry, response, onBytes) {
  let position = 0;
  const stream = response.body ?? new Blob().stream();
  const body = new Body(stream, (length) => onBytes((position += length)));
  /** @type {Chunk[]} */
  const chunks = [];
  /** @param {number} length @param {Omit<Chunk, "bytes">} [tensor] */
  async function take(length, tensor) {
    const bytes = await body.take(length);
    if (!bytes) throw new RangeError("the file ends early");
    chunks.push({ ...tensor, bytes });
    return bytes;
  }
  const stale = () =>
    new BundleError(`${url} is not the file that the model was saved with. Is a cache stale?`);
  try {
    const length = new DataView((await take(8)).buffer).getUint32(0, true);
    if (length > MAX_HEADER_BYTES) throw new RangeError("the header is too long");
    const header = new TextDecoder().decode(await take(length));
    const { __metadata__: metadata, ...tensors } = JSON.parse(header);
    if (entry.id && entry.id !== metadata?.id) throw stale();
    const inOrder = Object.entries(tensors).sort(
      ([, { data_offsets: a }], [, { data_offsets: b }]) => a[0] - b[0] || a[1] - b[1],
    );
    for (const [name, { dtype, shape, data_offsets: at }] of inOrder) {
      await take(8 + length + at[0] - position);
      await take(at[1] - at[0], { name, type: `${dtype}[${shape}]` });
    }
    if ((await body.take(1)) && position > (entry.byteLength ?? Infinity)) throw stale();
    if (metadata?.producer === "webnn-bridge" && !(await isIntact(chunks, header, metadata.id))) {
      throw new BundleError(`${url} is damaged: its checksum is wrong`);
    }
    return chunks;
  } catch (cause) {
    if (cause instanceof BundleError) throw cause;
    throw new BundleError(`${url} is truncated, or is not a safetensors file`, { cause });
  } finally {
    body.cancel();
  }
}

/**
 * The id of a file that the converter wrote is its CRC-32, with a blank id and without padding.
 * @param {Chunk[]} chunks @param {string} header @param {string} id
 */
function isIntact([length, , ...data], header, id) {
  const blank = new TextEncoder().encode(header.replace(`"${id}"`, '"00000000"'));
  const tensors = data.filter(({ name }) => !name?.endsWith(".padding"));
  return hasCrc32([length.bytes, blank, ...tensors.map(({ bytes }) => bytes)], id);
}
