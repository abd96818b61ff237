import { loadHere } from "./load.js";
import { absolute, placesFor } from "./places.js";

/** These are relative to the page, which a worker does not know. */
const URL_OPTIONS = /** @type {const} */ (["litert", "tfjs"]);

/** @param {string | URL} url @param {import("../webnn-bridge.js").LoadOptions} given */
export async function load(url, given = {}) {
  const options = { ...given };
  for (const name of URL_OPTIONS) options[name] &&= absolute(options[name]);
  const address = absolute(url);
  const places = placesFor(address);
  const start = options.worker ? (await import(places.worker)).loadInWorker : loadHere;
  return Object.assign(await start(address, options, places), { url: address });
}
