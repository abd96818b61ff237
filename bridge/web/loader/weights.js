import { Body } from "./body.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */

/** The bundle is at fault, not the backend, so no other backend is tried. */
export class BundleError extends Error {}

/** @param {URL} url @param {AbortSignal | undefined} signal */
export async function request(url, signal) {
  const response = await fetch(url, { signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw new BundleError(`cannot fetch ${url}: ${cause.message}`, { cause });
  });
  if (!response.ok) throw new BundleError(`cannot fetch ${url}: status ${response.status}`);
  return response;
}

const MAX_HEADER_BYTES = 1e8;

/** A safetensors file whose tensors can be used as they arrive. */
class WeightsFile {
  /** @type {Map<string, { dtype: string, shape: number[], bytes: Uint8Array }>} */
  #tensors = new Map();
  #ended = false;
  #wake = () => {};
  /** @type {unknown} */
  #failure;
  loaded = 0;

  /**
   * @param {URL} url @param {{ byteLength?: number, id?: string }} entry
   * @param {AbortSignal} signal @param {() => void} onChunk
   */
  constructor(url, entry, signal, onChunk) {
    this.url = url;
    this.entry = entry;
    this.#download(signal, onChunk)
      .catch((cause) => {
        this.#failure = cause instanceof BundleError ? cause : this.#malformed(cause);
      })
      .finally(() => {
        this.#ended = true;
        this.#wake();
      });
  }

  /** @param {AbortSignal} signal @param {() => void} onChunk */
  async #download(signal, onChunk) {
    const stream = (await request(this.url, signal)).body ?? new Blob().stream();
    const body = new Body(stream, (length) => {
      this.loaded += length;
      onChunk();
    });
    const spans = await this.#readHeader(body);
    const dataStart = this.loaded;
    for (const [index, { name, dtype, shape, start, end }] of spans.entries()) {
      await this.#take(body, dataStart + start - this.loaded);
      const bytes = await this.#take(body, end - start);
      const goesOn = index === spans.length - 1 && (await body.take(1));
      if (goesOn && this.loaded > (this.entry.byteLength ?? Infinity)) throw this.#mismatch();
      this.#tensors.set(name, { dtype, shape, bytes });
      this.#wake();
    }
  }

  /** The tensors, in the order of their data. @param {Body} body */
  async #readHeader(body) {
    const length = new DataView((await this.#take(body, 8)).buffer).getUint32(0, true);
    if (length > MAX_HEADER_BYTES) throw this.#malformed();
    const text = new TextDecoder().decode(await this.#take(body, length));
    const { __metadata__: metadata, ...entries } = JSON.parse(text);
    if (this.entry.id && this.entry.id !== metadata?.id) throw this.#mismatch();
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

  /** @param {Body} body @param {number} length */
  async #take(body, length) {
    const bytes = await body.take(length);
    if (!bytes) throw this.#malformed();
    return bytes;
  }

  /** @param {unknown} [cause] */
  #malformed(cause) {
    return new BundleError(`${this.url} is truncated, or is not a safetensors file`, { cause });
  }

  #mismatch() {
    return new BundleError(
      `${this.url} is not the file that the model was saved with. Is a cache stale?`,
    );
  }

  /** @param {{ tensor: string, dataType: string, shape: number[] }} constant */
  async bytesOf({ tensor, dataType, shape }) {
    while (!this.#tensors.has(tensor) && !this.#ended) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    const stored = this.#tensors.get(tensor);
    if (!stored && this.#failure) throw this.#failure;
    const dtype = dataType[0].toUpperCase() + dataType.replace(/\D+/, "");
    const fits = dataType.endsWith("int4") || `${stored?.dtype}${stored?.shape}` === dtype + shape;
    if (!stored || !fits) {
      throw new BundleError(`${this.url} has no tensor "${tensor}" of ${dataType}[${shape}]`);
    }
    return stored.bytes;
  }
}

/**
 * Start to download the files that these graphs use. Returns a function from a constant to its
 * bytes, to be called for one constant at a time.
 * @param {any} manifest @param {any[]} graphs @param {URL} base @param {AbortSignal} signal
 * @param {LoadOptions["onProgress"]} onProgress
 */
export function fetchWeights(manifest, graphs, base, signal, onProgress) {
  /** @type {Map<string, WeightsFile>} */
  const files = new Map();
  const report = () => {
    const progress = { loaded: 0, total: 0 };
    for (const file of files.values()) {
      progress.loaded += file.loaded;
      progress.total += file.entry.byteLength ?? file.loaded;
    }
    // Outside the download, which an error in the callback must not end.
    if (onProgress) queueMicrotask(() => onProgress(progress));
  };
  for (const { file } of graphs.flatMap((graph) => Object.values(graph.constants ?? {}))) {
    if (file === undefined || files.has(file)) continue;
    const steps = file.split("/");
    if (steps.some((/** @type {string} */ step) => /^\.{0,2}$|\\/.test(step))) {
      throw new BundleError(`the weights file "${file}" is outside the model's folder`);
    }
    const url = new URL(steps.map(encodeURIComponent).join("/"), base);
    files.set(file, new WeightsFile(url, manifest.weights?.[file] ?? {}, signal, report));
  }
  return (/** @type {any} */ constant) => files.get(constant.file)?.bytesOf(constant);
}
