// WebNN on TensorFlow.js.

import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startEngine } from "./engine.js";

class ML {
  #folder;

  /** @param {URL} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {{ deviceType?: string, powerPreference?: string }} options */
  async createContext({ deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType ? deviceType !== "cpu" : powerPreference === "high-performance";
    return new MLContext(await startEngine(this.#folder, wantsGpu));
  }
}

/**
 * The API's entry points. `ml` stands for `navigator.ml`.
 * @param {{ tfjs?: string | URL }} options The folder that holds TensorFlow.js.
 */
export function createWebNN({ tfjs } = {}) {
  const base = tfjs ? (globalThis.document?.baseURI ?? location.href) : import.meta.url;
  const folder = new URL(`${tfjs || "tfjs"}`.replace(/\/?$/, "/"), base);
  return { ml: new ML(folder), ML, MLContext, MLGraph, MLGraphBuilder, MLOperand, MLTensor };
}
