/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Places } from "./places.js" */

/** @param {Model["backend"]} backend @param {LoadOptions} options @param {Places} places */
async function implementation(backend, { webnn, tfjs }, { polyfill, folders }) {
  if (webnn) return webnn;
  if (backend === "polyfill") return (await import(polyfill)).createWebNN({ tfjs, folders });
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
  const { deviceType, powerPreference } = options;
  return { context: await ml.createContext({ deviceType, powerPreference }), MLGraphBuilder };
}

/** What a model says about where it runs. @param {any} context */
export const factsOf = (context) => ({ engine: context.engine });
