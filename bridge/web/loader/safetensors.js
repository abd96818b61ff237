import { Body } from "./body.js";
import { crc32 } from "./checksum.js";
import { BundleError } from "./errors.js";

/** @typedef {{ byteLength?: number, id?: string }} Entry What model.json says of a file. */
/** @typedef {{ name: string, dtype: string, shape: number[], bytes: Uint8Array }} Stored */

const MAX_HEADER_BYTES = 1e8;

/** One reading of a safetensors file, from its first byte to its last. */
export class Reading {
  #url;
  #entry;
  #body;
  #position = 0;
  /** The file so far. Tensors are named. @type {{ name?: string, bytes: Uint8Array }[]} */
  #pieces = [];
  /** @type {any} */
  #metadata;

  /**
   * @param {string} url @param {Entry} entry @param {Response} response
   * @param {(position: number) => void} onBytes
   */
  constructor(url, entry, response, onBytes) {
    this.#url = url;
    this.#entry = entry;
    const stream = response.body ?? new Blob().stream();
    this.#body = new Body(stream, (length) => onBytes((this.#position += length)));
  }

  /** Hand over each tensor as it arrives. @param {(tensor: Stored) => void} onTensor */
  async read(onTensor) {
    try {
      const spans = await this.#readHeader();
      const dataStart = this.#position;
      for (const [index, { name, dtype, shape, start, end }] of spans.entries()) {
        await this.#take(dataStart + start - this.#position);
        const bytes = await this.#take(end - start, name);
        const goesOn = index === spans.length - 1 && (await this.#body.take(1));
        if (goesOn && this.#position > (this.#entry.byteLength ?? Infinity)) throw this.#mismatch();
        onTensor({ name, dtype, shape, bytes });
      }
    } catch (cause) {
      this.#body.cancel();
      if (cause instanceof BundleError) throw cause;
      throw new BundleError(`${this.#url} is truncated, or is not a safetensors file`, { cause });
    }
  }

  /** The tensors, in the order of their data. */
  async #readHeader() {
    const length = new DataView((await this.#take(8)).buffer).getUint32(0, true);
    if (length > MAX_HEADER_BYTES) throw new RangeError("the header is too long");
    const text = new TextDecoder().decode(await this.#take(length));
    const { __metadata__: metadata, ...entries } = JSON.parse(text);
    if (this.#entry.id && this.#entry.id !== metadata?.id) throw this.#mismatch();
    this.#metadata = metadata;
    return Object.entries(entries)
      .map(([name, { dtype, shape, data_offsets: at }]) => ({
        name,
        dtype,
        shape,
        start: at[0],
        end: at[1],
      }))
      .sort((a, b) => a.start - b.start || a.end - b.end);
  }

  /** @param {number} length @param {string} [name] */
  async #take(length, name) {
    const bytes = await this.#body.take(length);
    if (!bytes) throw new RangeError("the file ends early");
    this.#pieces.push({ name, bytes });
    return bytes;
  }

  #mismatch() {
    return new BundleError(
      `${this.#url} is not the file that the model was saved with. Is a cache stale?`,
    );
  }

  /** Whether what was read has the checksum that is its id. Only the converter's files have one. */
  isIntact() {
    const { producer, id } = this.#metadata ?? {};
    if (producer !== "webnn-bridge") return true;
    const [length, header, ...data] = this.#pieces;
    const blank = new TextDecoder().decode(header.bytes).replace(`"${id}"`, '"00000000"');
    const tensors = data.filter(({ name }) => !name?.endsWith(".padding"));
    const summed = [length.bytes, new TextEncoder().encode(blank), ...tensors.map((t) => t.bytes)];
    return summed.reduce((crc, bytes) => crc32(bytes, crc), 0) === parseInt(id, 16);
  }

  /** What was read, without a copy. */
  stream() {
    return new ReadableStream({
      start: (stream) => {
        for (const { bytes } of this.#pieces) if (bytes.length) stream.enqueue(bytes);
        stream.close();
      },
    });
  }
}
