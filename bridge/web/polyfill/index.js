// WebNN on TensorFlow.js.

import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startEngine } from "./engine.js";

class ML {
  #folders;

  /** @param {URL[]} folders */
  constructor(folders) {
    this.#folders = folders;
  }

  /** @param {{ deviceType?: string, powerPreference?: string }} options */
  async createContext({ deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType ? deviceType !== "cpu" : powerPreference === "high-performance";
    const failures = [];
    for (const folder of this.#folders) {
      try {
        return new MLContext(await startEngine(folder, wantsGpu));
      } catch (error) {
        failures.push(error);
      }
    }
    throw failures[0] ?? new Error("set the option `tfjs`");
  }
}

/**
 * The API's entry points. `ml` stands for `navigator.ml`.
 * @param {{ tfjs?: string | URL, folders?: string[] }} options The folder that holds TensorFlow.js,
 *   or else the folders that may hold `tfjs/`.
 */
export function createWebNN({ tfjs, folders = [import.meta.url] } = {}) {
  const candidates = tfjs
    ? [new URL(`${tfjs}`.replace(/\/?$/, "/"), globalThis.document?.baseURI ?? location.href)]
    : folders.map((folder) => new URL("tfjs/", folder));
  return { ml: new ML(candidates), ML, MLContext, MLGraph, MLGraphBuilder, MLOperand, MLTensor };
}
