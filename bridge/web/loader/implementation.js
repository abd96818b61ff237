/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Places } from "./places.js" */

/** @param {Model["backend"]} backend @param {LoadOptions} options @param {Places} places */
async function implementation(backend, { webnn, library, litert, tfjs }, { polyfill, folders }) {
  if (webnn) return webnn;
  if (backend === "polyfill") {
    const { createWebNN } = await import(polyfill);
    return createWebNN({ library, litert, tfjs, folders, lendsConstants: true });
  }
  const { navigator, MLGraphBuilder } = /** @type {any} */ (globalThis);
  if (!navigator?.ml) throw new Error("this browser has no WebNN");
  return { ml: navigator.ml, MLGraphBuilder };
}

/**
 * A context of one implementation of WebNN, and that implementation's builder.
 * @param {Model["backend"]} backend @param {LoadOptions} options @param {Places} places
 */
export async function openContext(backend, options, places) {
  const { ml, MLGraphBuilder } = await implementation(backend, options, places);
  // The specification has replaced `deviceType`, which browsers still read, by `accelerated`.
  const { deviceType, powerPreference, accelerated = deviceType && deviceType !== "cpu" } = options;
  const context = await ml.createContext({ accelerated, deviceType, powerPreference });
  return { context, MLGraphBuilder };
}

/** What a model says about where it runs. @param {any} context @param {any[]} graphs Its MLGraphs. */
export function factsOf({ library, engine, threads, accelerated }, graphs) {
  const devices = [...new Set(graphs.flatMap((graph) => graph.devices ?? []))];
  const isGpuIdle = engine === "webgpu" && devices.length && !devices.includes("gpu");
  return {
    library,
    engine: isGpuIdle ? "wasm" : engine,
    threads,
    devices,
    accelerated: accelerated && !isGpuIdle,
  };
}
