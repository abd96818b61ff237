// A model on WebGPU moves to the CPU when its device is lost or fails.

/** @import { Model } from "../webnn-bridge.js" */
/** @typedef {(reason: string, signal?: AbortSignal, onFacts?: (facts: object) => void) => Promise<Model>} LoadOnCpu */

/**
 * The GPU had the only copy of the weights, so the bundle is loaded again, and the call repeated.
 * @param {Model} model It is changed in place. @param {LoadOnCpu} loadOnCpu
 * @param {boolean} keepsState @param {(facts: object) => void} [onFacts]
 */
export function withCpuFallback(model, loadOnCpu, keepsState, onFacts) {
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
    const next = await loadOnCpu(context.gpuFailure, life.signal, adopt);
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
