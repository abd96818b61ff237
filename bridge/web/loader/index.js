import { loadHere } from "./backends.js";
import { absolute, placesFor } from "./places.js";
import { answerMessages, loadInWorker, WORKER_NAME } from "./worker.js";

/** These are relative to the page, which a worker does not know. */
const URL_OPTIONS = /** @type {const} */ (["litert", "tfjs"]);

/** @type {typeof import("../webnn-bridge.js").load} */
export async function load(url, given = {}) {
  const options = { ...given };
  for (const name of URL_OPTIONS) options[name] &&= absolute(options[name]);
  const address = absolute(url);
  return (options.worker ? loadInWorker : loadHere)(address, options, placesFor(address));
}

if (!globalThis.document && /** @type {any} */ (globalThis).name === WORKER_NAME) answerMessages();
