// The script webnn-worker.js. A page imports it for `loadInWorker`, which starts it as a worker,
// and for `Staged`.

import { Channel, Moved } from "./channel.js";
import { withShape } from "./data.js";
import { loadHere } from "./load.js";

export { Staged } from "./staged.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Places } from "./places.js" */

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

/** A message drops a typed array's `shape`, so that travels beside it. @param {Record<string, any>} arrays */
const pack = (arrays) =>
  Object.entries(arrays).map(([name, given]) => [
    name,
    given,
    ArrayBuffer.isView(given) && Reflect.get(given, "shape"),
  ]);

/** @param {any[][]} packed */
const unpack = (packed) =>
  Object.fromEntries(
    packed.map(([name, given, shape]) => [name, shape ? withShape(given, shape) : given]),
  );

/**
 * A stand-in for a model that a worker holds.
 * @param {string} url @param {LoadOptions} options @param {Places} places
 * @returns {Promise<Model>}
 */
export async function loadInWorker(url, { onProgress, signal, fetch, ...options }, places) {
  if (options.webnn) throw new TypeError("another implementation of WebNN cannot move to a worker");
  signal?.throwIfAborted();
  const worker = startWorker(places.worker);
  const downloads = new AbortController();
  const channel = new Channel(worker, {
    progress: (progress) => onProgress?.(progress),
    facts: (facts) => Object.assign(model, facts),
    async fetch(address, cache) {
      const init = { cache, signal: downloads.signal };
      const { status, body } = await /** @type {NonNullable<typeof fetch>} */ (fetch)(
        address,
        init,
      );
      return new Moved({ status, body }, body ? [body] : []);
    },
  });
  const end = (/** @type {unknown} */ reason) => {
    worker.terminate();
    downloads.abort();
    channel.end(reason);
  };
  /** @type {Pick<Model, "run" | "prepare" | "createTensor" | "dispose">} */
  const model = {
    async run(inputs, runOptions = {}) {
      const results = unpack(await channel.ask("run", pack(inputs), runOptions));
      for (const [name, target] of Object.entries(runOptions.outputs ?? {})) {
        /** @type {any} */ (target).set(results[name]);
        results[name] = withShape(target, results[name].shape);
      }
      return results;
    },
    prepare: (sizes, prepareOptions) => channel.ask("prepare", sizes, prepareOptions),
    createTensor: () => Promise.reject(new TypeError("a tensor cannot leave its worker")),
    dispose: () => end(new Error("the model was disposed")),
  };
  worker.onerror = (event) =>
    end(new Error(`the worker failed: ${event.message ?? "it did not load"}`));
  const abort = () => end(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return Object.assign(model, await channel.ask("load", url, options, places, Boolean(fetch)));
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
    const { status, body } = await channel.ask("fetch", url, cache);
    return new Response(body, { status });
  };
  const channel = new Channel(globalThis, {
    async load(url, given, places, pageFetches) {
      /** @type {LoadOptions} */
      const options = {
        ...given,
        fetch: pageFetches ? fetchOnPage : undefined,
        onProgress: (progress) => channel.tell("progress", progress),
      };
      model = await loadHere(url, options, places, (facts) => channel.tell("facts", facts));
      return Object.fromEntries(
        Object.entries(model).filter(
          ([name, value]) => name !== "context" && typeof value !== "function",
        ),
      );
    },
    async run(inputs, options) {
      const results = await model.run(unpack(inputs), options);
      const buffers = new Set(Object.values(results).map((array) => array.buffer));
      const transfer = [...buffers].filter((buffer) => buffer instanceof ArrayBuffer);
      return new Moved(pack(results), transfer);
    },
    prepare: (sizes, options) => model.prepare(sizes, options),
  });
}

if (!globalThis.document && /** @type {any} */ (globalThis).name === WORKER_NAME) answerMessages();
