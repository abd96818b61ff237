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

/** A safetensors file whose tensors can be used as they arrive. */
class WeightsFile {
  #bytes = new Uint8Array();
  #ended = false;
  #wake = () => {};
  /** @type {unknown} */
  #failure;
  /** @type {Promise<{ entries: any, start: number }> | undefined} */
  #header;
  loaded = 0;

  /**
   * @param {URL} url @param {{ byteLength?: number, id?: string }} entry
   * @param {AbortSignal} signal @param {() => void} onChunk
   */
  constructor(url, entry, signal, onChunk) {
    this.url = url;
    this.entry = entry;
    this.#download(signal, onChunk)
      .catch((error) => (this.#failure = error))
      .finally(() => {
        this.#ended = true;
        this.#wake();
      });
  }

  /** @param {AbortSignal} signal @param {() => void} onChunk */
  async #download(signal, onChunk) {
    const response = await request(this.url, signal);
    if (!this.entry.byteLength || !response.body) {
      this.#bytes = new Uint8Array(await response.arrayBuffer());
      this.loaded = this.#bytes.length;
      return onChunk();
    }
    this.#bytes = new Uint8Array(this.entry.byteLength);
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value);) {
      if (this.loaded + chunk.length > this.#bytes.length) throw this.#mismatch();
      this.#bytes.set(chunk, this.loaded);
      this.loaded += chunk.length;
      onChunk();
      this.#wake();
    }
  }

  #mismatch() {
    return new BundleError(
      `${this.url} is not the file that the model was saved with. Is a cache stale?`,
    );
  }

  /** @param {number} start @param {number} end */
  async #range(start, end) {
    while (this.loaded < end && !this.#ended) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    if (this.loaded >= end) return this.#bytes.subarray(start, end);
    if (this.#failure instanceof BundleError) throw this.#failure;
    const message = `${this.url} is truncated, or is not a safetensors file`;
    throw new BundleError(message, { cause: this.#failure });
  }

  async #readHeader() {
    const start = 8 + new DataView((await this.#range(0, 8)).buffer).getUint32(0, true);
    const text = new TextDecoder().decode(await this.#range(8, start));
    let entries;
    try {
      entries = JSON.parse(text);
    } catch (cause) {
      throw new BundleError(`${this.url} is not a safetensors file`, { cause });
    }
    if (this.entry.id && this.entry.id !== entries.__metadata__?.id) throw this.#mismatch();
    return { entries, start };
  }

  /** @param {{ tensor: string, dataType: string, shape: number[] }} constant */
  async bytesOf({ tensor, dataType, shape }) {
    const { entries, start } = await (this.#header ??= this.#readHeader());
    const stored = entries[tensor];
    const dtype = dataType[0].toUpperCase() + dataType.replace(/\D+/, "");
    const fits = dataType.endsWith("int4") || `${stored?.dtype}${stored?.shape}` === dtype + shape;
    if (!stored?.data_offsets || !fits) {
      throw new BundleError(`${this.url} has no tensor "${tensor}" of ${dataType}[${shape}]`);
    }
    return this.#range(start + stored.data_offsets[0], start + stored.data_offsets[1]);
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
