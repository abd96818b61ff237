import { loadHere } from "./backends.js";
import { messageOf } from "./build.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Places } from "./places.js" */

export const WORKER_NAME = "webnn-bridge";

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

/**
 * A stand-in for a model that a worker holds. The worker runs this same module.
 * @param {string} url @param {LoadOptions} options @param {Places} places
 * @returns {Promise<Model>}
 */
export async function loadInWorker(url, { onProgress, signal, ...options }, places) {
  if (options.webnn) throw new TypeError("another implementation of WebNN cannot move to a worker");
  signal?.throwIfAborted();
  const worker = startWorker(places.loader);
  const pending = new Map();
  let count = 0;
  /** @type {unknown} */
  let ended;
  const end = (/** @type {unknown} */ reason) => {
    ended ??= reason;
    worker.terminate();
    pending.forEach(({ reject }) => reject(ended));
    pending.clear();
  };
  /** @type {(method: string, ...args: unknown[]) => Promise<any>} */
  const ask = (method, ...args) =>
    new Promise((resolve, reject) => {
      if (ended) throw ended;
      worker.postMessage({ id: ++count, method, args });
      pending.set(count, { resolve, reject });
    });
  worker.onerror = (event) =>
    end(new Error(`the worker failed: ${event.message ?? "it did not load"}`));
  worker.onmessage = ({ data: { id, progress, result, error } }) => {
    if (progress) return onProgress?.(progress);
    pending.get(id)?.[error ? "reject" : "resolve"](error ?? result);
    pending.delete(id);
  };
  const abort = () => end(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return {
      ...(await ask("load", url, options, places)),
      async run(inputs, runOptions = {}) {
        const results = await ask("run", inputs, runOptions);
        for (const [name, target] of Object.entries(runOptions.outputs ?? {})) {
          /** @type {any} */ (target).set(results[name]);
          results[name] = target;
        }
        return results;
      },
      createTensor: () => Promise.reject(new TypeError("a tensor cannot leave its worker")),
      dispose: () => end(new Error("the model was disposed")),
    };
  } catch (error) {
    end(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

/** The worker's side. */
export function answerMessages() {
  /** @type {Model} */
  let model;
  globalThis.onmessage = async ({ data: { id, method, args } }) => {
    try {
      if (method === "load") {
        const onProgress = (/** @type {unknown} */ progress) => postMessage({ progress });
        model = await loadHere(args[0], { ...args[1], onProgress }, args[2]);
        const facts = Object.entries(model).filter(
          ([name, value]) => name !== "context" && typeof value !== "function",
        );
        postMessage({ id, result: Object.fromEntries(facts) });
      } else {
        const result = await model.run(args[0], args[1]);
        const buffers = Object.values(result).map((array) => array.buffer);
        const transfer = [...new Set(buffers)].filter((buffer) => buffer instanceof ArrayBuffer);
        postMessage({ id, result }, { transfer });
      }
    } catch (error) {
      postMessage({ id, error: error instanceof Error ? error : new Error(messageOf(error)) });
    }
  };
}
