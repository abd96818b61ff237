// WebNN on the built-in engine: in WebAssembly, or on WebGPU.

import { alsoBeside, importAsset } from "../loader/assets.js";
import { messageOf } from "../loader/errors.js";
import { MLGraphBuilder, MLOperand } from "./builder.js";
import { MLContext, MLGraph, MLTensor } from "./context.js";
import { startEngine } from "./engine/index.js";
import { check } from "./storage.js";

/** @import { Assets } from "../loader/assets.js" */
/**
 * @typedef {object} Options
 * @property {string} [library] "litert" is accepted, and changes nothing.
 * @property {string} [gpuFailure] Why the GPU is not to be tried again.
 * @property {number} [threads] The most threads that the built-in engine may use.
 * @property {boolean} [relaxedSimd] `false` keeps it to plain SIMD, whose results are the same everywhere.
 */

/** The GPU engine, whose script is fetched only now. @param {Assets} assets @param {string} [powerPreference] */
async function startGpuEngine(assets, powerPreference) {
  const { gpu } = Object(globalThis.navigator);
  const adapter = await gpu?.requestAdapter(
    powerPreference === "default" ? {} : { powerPreference },
  );
  if (!adapter) throw new Error(gpu ? "WebGPU has no adapter here" : "there is no WebGPU here");
  const { startEngine } = await importAsset(alsoBeside(assets, import.meta.url), "webnn-gpu.js");
  return startEngine(adapter);
}

class ML {
  #options;
  #assets;

  /** @param {Options} options @param {Assets} assets */
  constructor(options, assets) {
    this.#assets = assets;
    this.#options = options;
  }

  /** @param {{ accelerated?: boolean, deviceType?: string, powerPreference?: string }} options */
  async createContext({ accelerated, deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType
      ? deviceType !== "cpu" && accelerated !== false
      : (accelerated ?? powerPreference === "high-performance");
    const { library } = this.#options;
    check(
      !library || library === "litert",
      `there is no library "${library}": leave the option out`,
    );
    let reason = this.#options.gpuFailure;
    try {
      if (wantsGpu && !reason)
        return new MLContext(await startGpuEngine(this.#assets, powerPreference));
    } catch (error) {
      reason = messageOf(error);
    }
    return new MLContext(await startEngine(this.#options), reason);
  }
}

/**
 * The API's entry points. `ml` stands for `navigator.ml`.
 * @param {Options} options @param {Assets} assets Where to look for webnn-gpu.js first.
 */
export function createWebNN(options = {}, assets = { scripts: {}, folders: [] }) {
  return {
    ml: new ML(options, assets),
    ML,
    MLContext,
    MLGraph,
    MLGraphBuilder,
    MLOperand,
    MLTensor,
  };
}
