// WebNN on the built-in engine, and with WebGPU on LiteRT.js.

import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startEngine } from "./engine/index.js";
import { requestGpu, startLiteRt } from "./litert/engine.js";
import { check } from "./storage.js";

/**
 * @typedef {object} Options
 * @property {"litert"} [library]
 * @property {string | URL} [litert] The folder that holds LiteRT.js.
 * @property {string[]} [folders] Where to look for `litert/`, if that is not given.
 * @property {number} [threads] The most threads that the built-in engine may use.
 * @property {boolean} [relaxedSimd] `false` keeps it to plain SIMD, whose results are the same everywhere.
 */

/** The folders that may hold LiteRT.js. @param {Options} options */
function foldersOf({ litert, folders = [import.meta.url] }) {
  if (!litert) return folders.map((folder) => new URL("litert/", folder));
  return [new URL(`${litert}`.replace(/\/?$/, "/"), globalThis.document?.baseURI ?? location.href)];
}

class ML {
  #options;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  /** @param {{ accelerated?: boolean, deviceType?: string, powerPreference?: string }} options */
  async createContext({ accelerated, deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType
      ? deviceType !== "cpu" && accelerated !== false
      : (accelerated ?? powerPreference === "high-performance");
    const { library } = this.#options;
    check(!library || library === "litert", `library must be "litert", not "${library}"`);
    const gpu = wantsGpu ? await requestGpu() : undefined;
    if (!gpu && !library) return new MLContext(await startEngine(this.#options));
    const failures = [];
    for (const folder of foldersOf(this.#options)) {
      try {
        return new MLContext(await startLiteRt(folder, gpu));
      } catch (error) {
        failures.push(`cannot load LiteRT.js from ${folder}: ${Object(error).message ?? error}`);
      }
    }
    const advice = "Run `webnn-bridge polyfill BUNDLE`, or set the option `litert`.";
    throw new Error([...failures, advice].join("\n"));
  }
}

/** The API's entry points. `ml` stands for `navigator.ml`. @param {Options} options */
export function createWebNN(options = {}) {
  return { ml: new ML(options), ML, MLContext, MLGraph, MLGraphBuilder, MLOperand, MLTensor };
}
