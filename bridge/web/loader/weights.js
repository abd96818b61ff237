import { discard } from "./checksum.js";
import { bitsOf, partsOf, sizeOf } from "./data.js";
import { BundleError } from "./errors.js";
import { readSafetensors } from "./safetensors.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */
/** @import { Chunk, Source } from "./source.js" */
/**
 * Takes `bytes`, which lie at `offset` in a stored tensor, and returns what is to be kept of that
 * tensor, such as its address. One that spans shards comes in several calls, in any order; `kept`
 * is what the call before returned.
 * @typedef {(bytes: Uint8Array, offset: number, tensor: StoredTensor, kept: any) => any} Consumer
 */
/** @typedef {{ dataType: string, shape: number[], byteLength: number }} StoredTensor */
/** @typedef {{ constant: any, offset: number, length: number }} Span What a shard holds of a constant. */

/** Each is in memory until its checksum is known. */
const SHARDS_IN_FLIGHT = 2;

/** @type {Consumer} */
function keepBytes(bytes, offset, { byteLength }, whole) {
  if (bytes.length === byteLength) return bytes;
  (whole ??= new Uint8Array(byteLength)).set(bytes, offset);
  return whole;
}

/** @param {any} constant */
const keyOf = ({ file, tensor }) => `${file}\0${tensor}`;

/** @param {any} constant @returns {StoredTensor} */
const describe = ({ dataType, shape }) => ({
  dataType,
  shape,
  byteLength: Math.ceil((sizeOf(shape) * bitsOf(dataType)) / 8),
});

/** The files that hold a constant, each with its span. @param {any} constant @returns {[string, Span][]} */
function spansOf(constant) {
  const starts = [[constant.file, 0], ...(constant.continues ?? [])];
  return starts.map(([file, offset], i) => {
    const end = starts[i + 1]?.[1] ?? describe(constant).byteLength;
    return [file, { constant, offset, length: end - offset }];
  });
}

/** @param {Chunk | undefined} stored @param {Span} span */
function holds(stored, { constant: { dataType, shape, continues }, length }) {
  const isFlat = continues || bitsOf(dataType) < 8;
  const dtype = dataType[0].toUpperCase() + bitsOf(dataType);
  return stored?.bytes.length === length && (isFlat || stored.type === `${dtype}[${shape}]`);
}

/** The weights that some graphs use. They start to download at once. */
export class Weights {
  /** Set if any of them are packed. @type {typeof import("./packed.js").unpack | undefined} */
  unpack;
  /** Settles when a shard's tensors are handed over. @type {Map<string, Promise<void>>} */
  #shards = new Map();
  /** @type {Map<string, { tensor: StoredTensor, kept: any }>} */
  #tensors = new Map();
  #consume = keepBytes;
  #downloads = new AbortController();

  /**
   * @param {Source} source @param {any} manifest @param {any[]} descriptions
   * @param {AbortSignal} signal Releases them. @param {LoadOptions["onProgress"]} onProgress
   */
  constructor(source, manifest, descriptions, signal, onProgress) {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.release());
    const constants = descriptions.flatMap((graph) => Object.values(graph.constants ?? {}));
    const stored = constants.flatMap(partsOf).filter(({ file }) => file !== undefined);
    /** @type {Map<string, { entry: any, spans: Span[], loaded: number }>} */
    const files = new Map();
    for (const [file, span] of stored.flatMap(spansOf)) {
      const entry = manifest.weights?.[file] ?? {};
      if (!files.has(file)) files.set(file, { entry, spans: [], loaded: 0 });
      files.get(file)?.spans.push(span);
    }
    const report = () => {
      const progress = { loaded: 0, total: 0 };
      for (const { loaded, entry } of files.values()) {
        progress.loaded += Math.min(loaded, entry.byteLength ?? loaded);
        progress.total += entry.byteLength ?? loaded;
      }
      // Outside the download, which an error in the callback must not end.
      if (onProgress && progress.total) queueMicrotask(() => onProgress(progress));
    };
    const lanes = Array(SHARDS_IN_FLIGHT).fill(Promise.resolve());
    for (const [file, shard] of files) {
      /** @param {number} position */
      const onBytes = (position) => ((shard.loaded = Math.max(shard.loaded, position)), report());
      const done = lanes.shift().then(async () => {
        const read = (/** @type {string} */ url, /** @type {Response} */ response) =>
          readSafetensors(url, shard.entry, response, onBytes);
        const chunks = await source.download(file, shard.entry, this.#downloads.signal, read);
        this.#handOver(file, chunks, shard.spans);
      });
      done.catch(() => {}); // Whoever needs the shard gets the error.
      lanes.push(done);
      this.#shards.set(file, done);
    }
  }

  /** @param {string} file @param {Chunk[]} chunks @param {Span[]} spans */
  #handOver(file, chunks, spans) {
    this.#downloads.signal.throwIfAborted();
    const byName = new Map(chunks.map((chunk) => [chunk.name, chunk]));
    for (const { constant } of spans.filter((x) => !holds(byName.get(x.constant.tensor), x))) {
      const { tensor, dataType, shape } = constant;
      throw new BundleError(`${file} has no tensor "${tensor}" of ${dataType}[${shape}]`);
    }
    for (const [key, { constant, offset }] of new Map(spans.map((x) => [keyOf(x.constant), x]))) {
      const { bytes } = /** @type {Chunk} */ (byName.get(constant.tensor));
      this.#give(key, bytes, offset, describe(constant), this.#tensors.get(key)?.kept);
    }
  }

  /** @param {string} key @param {Parameters<Consumer>} given */
  #give(key, ...given) {
    const [[bytes, , tensor], kept] = [given, this.#consume(...given)];
    this.#tensors.set(key, { tensor, kept });
    if (kept?.buffer !== bytes.buffer) discard(bytes);
  }

  /**
   * Give `consume` the tensors that are here, and each later one once its shard is verified. The
   * bytes are freed when it returns, unless it returns a view of them. Call this at most once.
   * From then on, `bytesOf` gives what `consume` returned.
   * @param {Consumer} consume
   */
  streamTo(consume) {
    this.#consume = consume;
    for (const [key, { tensor, kept }] of this.#tensors)
      this.#give(key, kept, 0, tensor, undefined);
  }

  /** A stored constant's bytes, once they are verified. @param {any} constant @returns {Promise<any>} */
  async bytesOf(constant) {
    await Promise.all(spansOf(constant).map(([file]) => this.#shards.get(file)));
    this.#downloads.signal.throwIfAborted();
    return this.#tensors.get(keyOf(constant))?.kept;
  }

  /** Wait until every shard is verified, and has the tensors that the graphs expect. */
  async complete() {
    await Promise.all(this.#shards.values());
  }

  /** Stop downloading, and free the memory. */
  release() {
    this.#downloads.abort();
    this.#tensors.clear();
  }
}
