import { absolute, alsoBeside, importAsset, loaderAssets } from "./assets.js";
import { loadHere } from "./load.js";

/** @param {string | URL} url @param {import("../webnn-bridge.js").LoadOptions} options */
export async function load(url, options = {}) {
  const [address, assets] = [absolute(url), loaderAssets()];
  if (!options.worker) return loadHere(address, options, assets);
  const { loadInWorker } = await importAsset(alsoBeside(assets, address), "webnn-worker.js");
  return loadInWorker(address, options, assets);
}
