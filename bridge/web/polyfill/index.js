// WebNN on LiteRT.js.

import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startLiteRt } from "./litert/engine.js";
import { check } from "./storage.js";

/**
 * @typedef {object} Options
 * @property {"litert"} [library]
 * @property {string | URL} [litert] The folder that holds LiteRT.js.
 * @property {string[]} [folders] Where to look for `litert/`, if that is not given.
 * @property {boolean} [lendsConstants] A promise never to change a buffer that `constant()` was
 *   given, which then is not copied.
 */

/** The folders that may hold LiteRT.js. @param {Options} options */
function foldersOf({ library = "litert", litert, folders = [import.meta.url] }) {
  check(library === "litert", `library must be "litert", not "${library}"`);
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
    const { lendsConstants = false } = this.#options;
    const failures = [];
    for (const folder of foldersOf(this.#options)) {
      try {
        return new MLContext({ engine: await startLiteRt(folder, wantsGpu), lendsConstants });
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
