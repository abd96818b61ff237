import { loadHere } from "./backends.js";
import { answerMessages, loadInWorker, WORKER_NAME } from "./worker.js";

/** @type {typeof import("../webnn-bridge.js").load} */
export async function load(url, options = {}) {
  const address = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  return options.worker ? loadInWorker(address, options) : loadHere(address, options);
}

if (!globalThis.document && /** @type {any} */ (globalThis).name === WORKER_NAME) answerMessages();
