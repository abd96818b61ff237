// A model on WebGPU moves to the CPU when its device is lost or fails.

import { loadHere } from "./load.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

/**
 * The GPU had the only copy of the weights, so the bundle is loaded again, and the call repeated.
 * @param {Model} model It is changed in place.
 * @param {string} url @param {LoadOptions} options @param {Assets} assets
 * @param {(facts: object) => void} [onFacts]
 */
export function withCpuFallback(model, url, options, assets, onFacts) {
  const keepsState =
    model.links.length > 0 && options.state !== false && !model.metadata.generation;
  const [{ context }, onGpu, life] = [model, { ...model }, new AbortController()];
  /** @type {Promise<Model> | undefined} */
  let onCpu;
  let hasState = false;

  /** @param {any} facts */
  function adopt({ engine, devices, accelerated, threads, fallbackReason }) {
    const facts = { engine, devices, accelerated, threads, fallbackReason };
    Object.assign(model, facts);
    onFacts?.(facts);
  }

  async function move() {
    onGpu.dispose();
    const again = { backend: "polyfill", gpuFailure: context.gpuFailure, signal: life.signal };
    const next = await loadHere(url, { ...options, ...Object(again) }, assets, adopt);
    life.signal.addEventListener("abort", next.dispose);
    adopt(next);
    Object.assign(model, { context: next.context });
    return next;
  }

  /** @param {"run" | "reset" | "prepare" | "createTensor"} name */
  const repeated =
    (name) =>
    async (/** @type {any[]} */ ...args) => {
      try {
        if (!context.gpuFailure) {
          const result = await Object(onGpu)[name](...args);
          hasState = name === "run" ? keepsState : name !== "reset" && hasState;
          return result;
        }
      } catch (error) {
        if (!context.gpuFailure) throw error;
      }
      life.signal.throwIfAborted();
      // A download that failed may be tried again.
      const next = await (onCpu ??= move().catch(
        (error) => ((onCpu = undefined), Promise.reject(error)),
      ));
      hasState &&= name !== "reset";
      if (hasState && name === "run") {
        throw new Error(`the model's state is gone, since ${context.gpuFailure}. Call reset()`);
      }
      return Object(next)[name](...args);
    };

  return Object.assign(model, {
    run: repeated("run"),
    reset: repeated("reset"),
    prepare: repeated("prepare"),
    createTensor: repeated("createTensor"),
    dispose() {
      life.abort(new Error("the model was disposed"));
      onGpu.dispose();
    },
  });
}
