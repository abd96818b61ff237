import { importAsset } from "./assets.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

export const nativeMl = () => /** @type {any} */ (globalThis.navigator)?.ml;

/** @param {Model["backend"]} backend @param {LoadOptions} options @param {Assets} assets */
async function implementation(backend, options, assets) {
  if (options.webnn) return options.webnn;
  if (backend === "polyfill") {
    const { createWebNN } = await importAsset(assets, "webnn-polyfill.js");
    return createWebNN(options, assets);
  }
  const ml = nativeMl();
  if (!ml) throw new Error("this browser has no WebNN");
  return { ml, MLGraphBuilder: /** @type {any} */ (globalThis).MLGraphBuilder };
}

/**
 * A context of one implementation of WebNN, and that implementation's builder.
 * @param {Model["backend"]} backend @param {LoadOptions} options @param {Assets} assets
 */
export async function openContext(backend, options, assets) {
  const { ml, MLGraphBuilder } = await implementation(backend, options, assets);
  // The specification has replaced `deviceType`, which browsers still read, by `accelerated`.
  const { powerPreference, deviceType = options.accelerated ? "gpu" : undefined } = options;
  const { accelerated = deviceType && deviceType !== "cpu" } = options;
  return {
    context: await ml.createContext({ accelerated, deviceType, powerPreference }),
    MLGraphBuilder,
  };
}
