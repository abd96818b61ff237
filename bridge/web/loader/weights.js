import { partsOf } from "./data.js";
import { BundleError } from "./errors.js";
import { Reading } from "./safetensors.js";
import { Refused } from "./source.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */
/** @import { Entry, Stored } from "./safetensors.js" */
/** @import { Source } from "./source.js" */

/** Milliseconds before each further try of a download. */
const RETRY_DELAYS = [100, 1000];

/** A weights file whose tensors can be used as they arrive. */
class WeightsFile {
  /** @type {Map<string, Stored>} */
  #tensors = new Map();
  #ended = false;
  #wake = () => {};
  #source;
  #onBytes;
  loaded = 0;

  /**
   * @param {Source} source @param {string} file @param {Entry} entry
   * @param {AbortSignal} signal @param {() => void} onBytes
   */
  constructor(source, file, entry, signal, onBytes) {
    this.#source = source;
    this.#onBytes = onBytes;
    this.url = source.addressOf(file, entry);
    this.entry = entry;
    this.complete = this.#obtain(signal);
    const end = () => {
      this.#ended = true;
      this.#wake();
    };
    this.complete.then(end, end);
  }

  /** @param {AbortSignal} signal */
  async #obtain(signal) {
    const source = this.#source;
    // Without an id, nothing would tell that a cached file is out of date.
    const keeps = source.isCaching && Boolean(this.entry.id);
    const cached = keeps && (await source.cached(this.url));
    if (cached && (await this.#read(cached, false).catch(() => source.forget(this.url)))) return;
    for (let tries = 0; ; tries++) {
      try {
        const response = await source.request(this.url, signal, tries ? "reload" : "default");
        const reading = await this.#read(response, keeps);
        return keeps ? await source.keep(this.url, reading.stream()) : undefined;
      } catch (error) {
        const isFinal = error instanceof Refused || signal.aborted;
        if (isFinal || tries === RETRY_DELAYS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[tries]));
      }
    }
  }

  /** @param {Response} response @param {boolean} verifies Whether tensors wait for the checksum. */
  async #read(response, verifies) {
    const reading = new Reading(this.url, this.entry, response, (position) => {
      this.loaded = Math.max(this.loaded, Math.min(position, this.entry.byteLength ?? position));
      this.#onBytes();
    });
    const offer = (/** @type {Stored} */ tensor) => {
      this.#tensors.set(tensor.name, tensor);
      this.#wake();
    };
    /** @type {Stored[]} */
    const waiting = [];
    await reading.read(verifies ? (tensor) => waiting.push(tensor) : offer);
    if (verifies && !reading.isIntact()) {
      throw new BundleError(`${this.url} is damaged: its checksum is wrong`);
    }
    waiting.forEach(offer);
    return reading;
  }

  /** @param {{ tensor: string, dataType: string, shape: number[] }} constant */
  async bytesOf({ tensor, dataType, shape }) {
    while (!this.#tensors.has(tensor) && !this.#ended) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    const stored = this.#tensors.get(tensor);
    if (!stored) await this.complete;
    const dtype = dataType[0].toUpperCase() + dataType.replace(/\D+/, "");
    const fits = dataType.endsWith("int4") || `${stored?.dtype}${stored?.shape}` === dtype + shape;
    if (!stored || !fits) {
      throw new BundleError(`${this.url} has no tensor "${tensor}" of ${dataType}[${shape}]`);
    }
    return stored.bytes;
  }
}

/** The weights that some graphs use. They start to download at once. */
export class Weights {
  /** Set if any of them are packed. @type {typeof import("./packed.js").unpack | undefined} */
  unpack;
  /** @type {Map<string, WeightsFile>} */
  #files = new Map();
  #downloads = new AbortController();
  /** @type {any[]} */
  #constants;

  /**
   * @param {Source} source @param {any} manifest @param {any[]} descriptions
   * @param {AbortSignal} signal Releases them. @param {LoadOptions["onProgress"]} onProgress
   */
  constructor(source, manifest, descriptions, signal, onProgress) {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.release());
    const report = () => {
      const progress = { loaded: 0, total: 0 };
      for (const file of this.#files.values()) {
        progress.loaded += file.loaded;
        progress.total += file.entry.byteLength ?? file.loaded;
      }
      // Outside the download, which an error in the callback must not end.
      if (onProgress && progress.total) queueMicrotask(() => onProgress(progress));
    };
    const constants = descriptions.flatMap((graph) => Object.values(graph.constants ?? {}));
    this.#constants = constants.flatMap(partsOf).filter(({ file }) => file !== undefined);
    for (const { file } of this.#constants) {
      if (this.#files.has(file)) continue;
      const entry = manifest.weights?.[file] ?? {};
      this.#files.set(file, new WeightsFile(source, file, entry, this.#downloads.signal, report));
    }
  }

  /** To be asked for one constant at a time. @param {any} constant */
  bytesOf(constant) {
    this.#downloads.signal.throwIfAborted();
    return this.#files.get(constant.file)?.bytesOf(constant);
  }

  /** Wait until every file is whole, and has the tensors that the graphs expect. */
  async complete() {
    await Promise.all(Array.from(this.#files.values(), (file) => file.complete));
    for (const constant of this.#constants) await this.bytesOf(constant);
  }

  /** Stop downloading, and free the memory. */
  release() {
    this.#downloads.abort();
    this.#files.clear();
  }
}
