// The script webnn-worker.js. A page imports it for `loadInWorker`, which starts it as a worker,
// and for what few models need.

import { Channel, Moved } from "./channel.js";
import { withShape } from "./data.js";
import { withImages } from "./images.js";
import { loadHere } from "./load.js";

export { withCpuFallback } from "./fallback.js";
export { withImages };
export { unpack } from "./packed.js";
export { KeptLinks } from "./kept-links.js";
export { Staged } from "./staged.js";
export { upgraded } from "./versions.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

const WORKER_NAME = "webnn-bridge";

/** @param {string} script */
function startWorker(script) {
  const options = /** @type {const} */ ({ type: "module", name: WORKER_NAME });
  if (new URL(script).origin === location.origin) return new Worker(script, options);
  // A worker must start on the page's origin, but may import from any.
  const source = new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" });
  const starter = URL.createObjectURL(source);
  try {
    return new Worker(starter, options);
  } finally {
    URL.revokeObjectURL(starter);
  }
}

/** The number under which a worker keeps each tensor that a page has a stand-in for. */
const numbers = new WeakMap();
/** In a worker, its tensors by those numbers. */
const tensors = new Map();
let tensorCount = 0;

/** A message drops a typed array's `shape`, so that travels beside it. @param {Record<string, any>} arrays */
const pack = (arrays) =>
  Object.entries(arrays).map(([name, given]) => [
    name,
    numbers.has(given) ? { tensor: numbers.get(given) } : given,
    ArrayBuffer.isView(given) && Reflect.get(given, "shape"),
  ]);

/** @param {any[][]} packed */
const unpack = (packed) =>
  Object.fromEntries(
    packed.map(([name, given, shape]) => [name, shape ? withShape(given, shape) : orTensor(given)]),
  );

/** @param {any} given */
function orTensor(given) {
  if (!given?.tensor) return given;
  if (tensors.has(given.tensor)) return tensors.get(given.tensor);
  throw new TypeError("a tensor is destroyed, or belongs to another model");
}

/**
 * A stand-in for a model that a worker holds.
 * @param {string} url @param {LoadOptions} options @param {Assets} assets
 * @returns {Promise<Model>}
 */
export async function loadInWorker(url, { onProgress, signal, fetch, ...options }, assets) {
  if (options.webnn) throw new TypeError("another implementation of WebNN cannot move to a worker");
  signal?.throwIfAborted();
  const worker = startWorker(import.meta.url);
  const downloads = new AbortController();
  const channel = new Channel(worker, {
    progress: (progress) => onProgress?.(progress),
    facts: (facts) => Object.assign(model, facts),
    async fetch(address, cache) {
      const init = { cache, signal: downloads.signal };
      const { status, body, url, redirected } = await /** @type {NonNullable<typeof fetch>} */ (
        fetch
      )(address, init);
      return new Moved({ status, body, url, redirected }, body ? [body] : []);
    },
  });
  const end = (/** @type {unknown} */ reason) => {
    worker.terminate();
    downloads.abort();
    channel.end(reason);
  };
  /** @type {Pick<Model, "run" | "reset" | "prepare" | "createTensor" | "dispose">} */
  const model = {
    async run(inputs, { outputs = {}, ...rest } = {}) {
      const results = unpack(await channel.ask("run", pack(inputs), pack(outputs), rest));
      for (const [name, target] of Object.entries(outputs)) {
        if (numbers.has(target)) continue;
        /** @type {any} */ (target).set(results[name]);
        results[name] = withShape(target, results[name].shape);
      }
      return results;
    },
    reset: () => channel.ask("reset"),
    prepare: (sizes, prepareOptions) => channel.ask("prepare", sizes, prepareOptions),
    async createTensor({ dataType, shape }) {
      const number = ++tensorCount;
      await channel.ask("createTensor", number, { dataType, shape });
      /** @type {any} */
      const tensor = { dataType, shape, destroy: () => channel.tell("destroyTensor", number) };
      numbers.set(tensor, number);
      return tensor;
    },
    dispose: () => end(new Error("the model was disposed")),
  };
  worker.onerror = (event) =>
    end(new Error(`the worker failed: ${event.message ?? "it did not load"}`));
  const abort = () => end(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    const facts = await channel.ask("load", url, options, assets, Boolean(fetch));
    return withImages(Object.assign(model, facts));
  } catch (error) {
    end(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

/** The worker's side. */
function answerMessages() {
  /** @type {Model} */
  let model;
  /** @type {LoadOptions["fetch"]} */
  const fetchOnPage = async (url, { cache }) => {
    const { status, body, ...final } = await channel.ask("fetch", url, cache);
    return Object.defineProperties(new Response(body, { status }), {
      url: { value: final.url },
      redirected: { value: final.redirected },
    });
  };
  const channel = new Channel(globalThis, {
    async load(url, given, assets, pageFetches) {
      /** @type {LoadOptions} */
      const options = {
        ...given,
        fetch: pageFetches ? fetchOnPage : undefined,
        onProgress: (progress) => channel.tell("progress", progress),
      };
      model = await loadHere(url, options, assets, (facts) => channel.tell("facts", facts));
      return Object.fromEntries(
        Object.entries(model).filter(
          ([name, value]) => name !== "context" && typeof value !== "function",
        ),
      );
    },
    async createTensor(number, port) {
      tensors.set(number, await model.createTensor(port));
    },
    destroyTensor(number) {
      tensors.get(number)?.destroy();
      tensors.delete(number);
    },
    async run(inputs, outputs, options) {
      const results = await model.run(unpack(inputs), { ...options, outputs: unpack(outputs) });
      const buffers = new Set(Object.values(results).map((array) => array.buffer));
      const transfer = [...buffers].filter((buffer) => buffer instanceof ArrayBuffer);
      return new Moved(pack(results), transfer);
    },
    reset: () => model.reset(),
    prepare: (sizes, options) => model.prepare(sizes, options),
  });
}

if (!globalThis.document && /** @type {any} */ (globalThis).name === WORKER_NAME) answerMessages();
