import { discard } from "./checksum.js";
import { bitsOf, partsOf, sizeOf } from "./data.js";
import { BundleError } from "./errors.js";
import { readSafetensors } from "./safetensors.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */
/** @import { Stored } from "./safetensors.js" */
/** @import { Source } from "./source.js" */
/**
 * Takes `bytes`, which lie at `offset` in a stored tensor, and returns what is to be kept of that
 * tensor, such as its address. It comes in pieces, in any order, and again after a failed try;
 * `kept` is what the call before returned. The bytes last only for the call.
 * @typedef {(bytes: Uint8Array, offset: number, tensor: StoredTensor, kept: any) => any} Consumer
 */
/** @typedef {{ dataType: string, shape: number[], byteLength: number }} StoredTensor */
/** @typedef {{ constant: any, offset: number, length: number }} Span What a shard holds of a constant. */

/**
 * A browser may hold all of a shard that arrives faster than it is read, so shards take turns. The
 * next is asked for after this share of one, which hides its latency.
 */
const NEARLY_READ = 0.8;

/** @type {Consumer} */
function keepBytes(bytes, offset, { byteLength }, whole) {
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

/** @param {Stored | undefined} stored @param {Span} span */
function holds(stored, { constant: { dataType, shape, continues }, length }) {
  const isFlat = continues || bitsOf(dataType) < 8;
  const dtype = dataType[0].toUpperCase() + bitsOf(dataType);
  return stored?.length === length && (isFlat || stored.type === `${dtype}[${shape}]`);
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
    /** @type {Promise<unknown>} */
    let turn = Promise.resolve();
    for (const [file, shard] of files) {
      /** @type {(value?: unknown) => void} */
      let passOn;
      /** @param {number} position */
      const onBytes = (position) => {
        shard.loaded = Math.max(shard.loaded, position);
        if (position > NEARLY_READ * shard.entry.byteLength) passOn();
        report();
      };
      const done = turn.then(async () => {
        const spans = new Map(shard.spans.map((span) => [span.constant.tensor, span]));
        /** @param {string} url @param {Response} response */
        const read = (url, response) =>
          readSafetensors(url, shard.entry, response, onBytes, (name, stored, piece, offset) => {
            const span = spans.get(name);
            if (span && holds(stored, span))
              this.#give(
                keyOf(span.constant),
                piece,
                span.offset + offset,
                describe(span.constant),
              );
          });
        const found = await source.download(file, shard.entry, this.#downloads.signal, read);
        const missing = shard.spans.find((span) => !holds(found.get(span.constant.tensor), span));
        if (!missing) return;
        const { tensor, dataType, shape } = missing.constant;
        throw new BundleError(`${file} has no tensor "${tensor}" of ${dataType}[${shape}]`);
      });
      // Whoever needs the shard gets its error.
      turn = new Promise((resolve) => done.then((passOn = resolve), resolve));
      this.#shards.set(file, done);
    }
  }

  /** @param {string} key @param {Uint8Array} bytes @param {number} offset @param {StoredTensor} tensor */
  #give(key, bytes, offset, tensor) {
    if (this.#downloads.signal.aborted) return;
    try {
      const kept = this.#consume(bytes, offset, tensor, this.#tensors.get(key)?.kept);
      this.#tensors.set(key, { tensor, kept });
    } catch (error) {
      this.#downloads.abort(error); // Trying again would not find more memory.
    }
  }

  /**
   * Give `consume` what is here, and the rest as it arrives. Call this at most once. From then on,
   * `bytesOf` gives what `consume` returned.
   * @param {Consumer} consume
   */
  streamTo(consume) {
    const here = this.#tensors;
    [this.#consume, this.#tensors] = [consume, new Map()];
    for (const [key, { tensor, kept }] of here) {
      this.#give(key, kept, 0, tensor);
      discard(kept);
    }
  }

  /** A stored constant's bytes, once they are verified. @param {any} constant @returns {Promise<any>} */
  async bytesOf(constant) {
    await this.complete(spansOf(constant).map(([file]) => file));
    return this.#tensors.get(keyOf(constant))?.kept;
  }

  /** Wait until the shards are verified, and have the tensors that the graphs expect. */
  async complete(files = [...this.#shards.keys()]) {
    const shards = Promise.all(files.map((file) => this.#shards.get(file)));
    await shards.finally(() => this.#downloads.signal.throwIfAborted());
  }

  /** Stop downloading, and free the memory. */
  release() {
    this.#downloads.abort();
    this.#tensors.clear();
  }
}
