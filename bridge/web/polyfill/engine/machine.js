// The kernels in their memory, on this thread and on any others.

import { PLAIN, RELAXED, SIGNATURES } from "./generated.js";
import { Memory } from "./memory.js";
import { Threads } from "./threads.js";

/** @typedef {keyof typeof SIGNATURES} KernelName */

const MOST_THREADS = 8;
// Below this many nanoseconds of work, sharing it out costs more than it saves.
const LEAST_SHARED_COST = 4000;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {string} base64 @param {boolean} shared */
function compile(base64, shared) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  // After the import's name and kind come the flags of its limits.
  if (shared) bytes[text.indexOf("memory") + "memory".length + 1] |= 2;
  return WebAssembly.compile(bytes);
}

/** @param {boolean} relaxed @param {boolean} shared @returns {Promise<WebAssembly.Module>} */
function moduleFor(relaxed, shared) {
  const key = `${relaxed} ${shared}`;
  const module =
    modules.get(key) ??
    (relaxed
      ? compile(RELAXED, shared).catch(() => moduleFor(false, shared))
      : compile(PLAIN, shared));
  modules.set(key, module);
  return module;
}

export class Machine {
  /** @param {{ threads?: number, relaxedSimd?: boolean }} options */
  static async start({ threads = MOST_THREADS, relaxedSimd = true }) {
    const cores =
      globalThis.crossOriginIsolated && globalThis.Worker && navigator.hardwareConcurrency;
    const count = Math.max(Math.min(cores || 1, threads), 1);
    const [module, memory] = [await moduleFor(relaxedSimd, count > 1), new Memory(count > 1)];
    const host = { memory: memory.wasm, sin: Math.sin, cos: Math.cos };
    return new Machine(module, await WebAssembly.instantiate(module, { host }), memory, count);
  }

  #threads;

  /** @param {WebAssembly.Module} module @param {WebAssembly.Instance} instance @param {Memory} memory @param {number} threads */
  constructor(module, { exports }, memory, threads) {
    this.memory = memory;
    this.threads = threads;
    /** @type {any[]} */
    this.kernels = Object.values(exports);
    this.numbers = new Map(Object.keys(exports).map((name, i) => [name, i]));
    this.#threads = threads > 1 ? new Threads(module, memory, this.kernels, threads) : undefined;
  }

  /**
   * @param {{ kernel: number, at: number, items: number, cost: number }} call `at` is its arguments.
   * @param {number} scratch @param {number} scratchBytes For each thread.
   */
  run({ kernel, at, items, cost }, scratch, scratchBytes) {
    if (this.#threads && items > 1 && cost > LEAST_SHARED_COST) {
      this.#threads.share(kernel, at, items, cost / LEAST_SHARED_COST, scratch, scratchBytes);
    } else {
      this.kernels[kernel](at, 0, items, scratch);
    }
  }

  /** Run a kernel that needs no scratch, outside any graph. @param {KernelName} name @param {Record<string, number>} args @param {number} items */
  call(name, args, items) {
    const words = Object.keys(SIGNATURES[name]).map((field) => args[field] ?? 0);
    const at = this.memory.allocate(4 * words.length, "a call");
    new Int32Array(this.memory.buffer, at).set(words);
    this.kernels[/** @type {number} */ (this.numbers.get(name))](at, 0, items, 0);
    this.memory.free(at);
  }

  /** Start the workers, unless all this work is too small for them. @param {number[]} costs */
  async expect(costs) {
    if (costs.some((cost) => cost > LEAST_SHARED_COST)) await this.#threads?.start();
  }

  stop() {
    this.#threads?.stop();
  }
}
