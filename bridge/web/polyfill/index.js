// WebNN on LiteRT.js or TensorFlow.js.

import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startLiteRt } from "./litert/engine.js";
import { check } from "./storage.js";
import { startTfjs } from "./tfjs/engine.js";

/**
 * @typedef {object} Options
 * @property {"litert" | "tfjs"} [library] The only library to try.
 * @property {string | URL} [litert] The folder that holds LiteRT.js.
 * @property {string | URL} [tfjs] The folder that holds TensorFlow.js.
 * @property {string[]} [folders] Where to look for `litert/` and `tfjs/`, if neither is given.
 * @property {boolean} [lendsConstants] A promise never to change a buffer that `constant()` was
 *   given, which then is not copied.
 */

const LIBRARIES = {
  litert: { title: "LiteRT.js", start: startLiteRt },
  tfjs: { title: "TensorFlow.js", start: startTfjs },
};

/** The libraries to try, the fastest first, each with a folder. @param {Options} options */
function candidatesOf({ library, folders = [import.meta.url], ...given }) {
  const all = /** @type {const} */ (["litert", "tfjs"]);
  check(!library || all.includes(library), `library must be "litert" or "tfjs", not "${library}"`);
  const named = all.filter((name) => given[name]);
  const page = globalThis.document?.baseURI ?? location.href;
  return (library ? [library] : named.length ? named : all).flatMap((name) => {
    const places = given[name]
      ? [new URL(`${given[name]}`.replace(/\/?$/, "/"), page)]
      : folders.map((folder) => new URL(`${name}/`, folder));
    return places.map((folder) => ({ ...LIBRARIES[name], folder }));
  });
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
    for (const { title, start, folder } of candidatesOf(this.#options)) {
      try {
        return new MLContext({ engine: await start(folder, wantsGpu), lendsConstants });
      } catch (error) {
        failures.push(`cannot load ${title} from ${folder}: ${Object(error).message ?? error}`);
      }
    }
    const advice = "Run `webnn-bridge polyfill BUNDLE`, or set the option `litert` or `tfjs`.";
    throw new Error([...failures, advice].join("\n"));
  }
}

/** The API's entry points. `ml` stands for `navigator.ml`. @param {Options} options */
export function createWebNN(options = {}) {
  return { ml: new ML(options), ML, MLContext, MLGraph, MLGraphBuilder, MLOperand, MLTensor };
}
