import { absolute, alsoBeside, importAsset, loaderAssets } from "./assets.js";
import { loadHere } from "./load.js";

/** These are relative to the page, which a worker does not know. */
const URL_OPTIONS = /** @type {const} */ (["litert", "tfjs"]);

/** @param {string | URL} url @param {import("../webnn-bridge.js").LoadOptions} given */
export async function load(url, given = {}) {
  const options = { ...given };
  for (const name of URL_OPTIONS) options[name] &&= absolute(options[name]);
  const [address, assets] = [absolute(url), loaderAssets()];
  if (!options.worker) return loadHere(address, options, assets);
  const { loadInWorker } = await importAsset(alsoBeside(assets, address), "webnn-worker.js");
  return loadInWorker(address, options, assets);
}
