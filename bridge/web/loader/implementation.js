import { importAsset } from "./assets.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

/** @param {Model["backend"]} backend @param {LoadOptions} options @param {Assets} assets */
async function implementation(backend, { webnn, ...options }, assets) {
  if (webnn) return webnn;
  if (backend === "polyfill") {
    const { createWebNN } = await importAsset(assets, "webnn-polyfill.js");
    return createWebNN({ ...options, assets });
  }
  const { navigator, MLGraphBuilder } = /** @type {any} */ (globalThis);
  if (!navigator?.ml) throw new Error("this browser has no WebNN");
  return { ml: navigator.ml, MLGraphBuilder };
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
  const context = await ml.createContext({ accelerated, deviceType, powerPreference });
  return { context, MLGraphBuilder };
}

/** What a model says about where it runs. @param {any} context @param {any[]} graphs Its MLGraphs. */
export function factsOf({ library, engine, threads, accelerated }, graphs) {
  const devices = [...new Set(graphs.flatMap((graph) => graph.devices ?? []))];
  return { library, engine, threads, devices, accelerated };
}
