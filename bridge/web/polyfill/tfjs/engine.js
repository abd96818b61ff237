// The engine on TensorFlow.js, which runs a graph one step at a time.

import { enqueue, hostTask } from "../graph.js";
import { isFloat, widened } from "../storage.js";
import { FLOAT_KERNELS, KERNELS, REWRITES, useLibrary } from "./kernels.js";

/** @import { Engine, Memory, Step, Task } from "../graph.js" */

/** @type {any} */
let tf;

/** @param {URL} folder @param {string} name */
const importScript = (folder, name) => import(new URL(name, folder).href);

/**
 * Load TensorFlow.js with a backend, and return the backend's name.
 * @param {URL} folder @param {boolean} wantsGpu
 */
async function startBackend(folder, wantsGpu) {
  if (!Reflect.get(globalThis, "tf")?.engine) await importScript(folder, "tf-core.es2017.min.js");
  useLibrary((tf = Reflect.get(globalThis, "tf")));
  if (wantsGpu && (await Reflect.get(navigator, "gpu")?.requestAdapter())) {
    if (!tf.findBackendFactory("webgpu")) {
      await importScript(folder, "tf-backend-webgpu.es2017.min.js");
      // Small tensors would go to a CPU backend, which is not loaded.
      tf.env().set("WEBGPU_CPU_FORWARD", false);
    }
    if (await enqueue(undefined, () => tf.setBackend("webgpu"))) return "webgpu";
  }
  if (!tf.findBackendFactory("wasm")) {
    await importScript(folder, "tf-backend-wasm.es2017.min.js");
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
    tf.wasm.setWasmPaths(folder.href);
  }
  if (await enqueue(undefined, () => tf.setBackend("wasm"))) return "wasm";
  throw new Error("its WebAssembly did not start");
}

/** @type {Memory} */
const TENSORS = {
  upload(values, shape) {
    const isInteger = !(values instanceof Float32Array);
    const isLarge = (/** @type {number} */ value) => Math.abs(value) > 2 ** 24;
    // The GPU kernels pass integers through float32.
    if (isInteger && tf.getBackend() !== "wasm" && values.some(isLarge)) {
      throw new RangeError('integers beyond 2^24 are not exact on the GPU. Use deviceType "cpu".');
    }
    return tf.tensor(widened(values), shape, isInteger ? "int32" : "float32");
  },
  read: (tensor) => tensor.data(),
  share: (tensor) => tf.reshape(tensor, tensor.shape),
  free: (tensor) => tensor.dispose(),
};

/** TensorFlow.js would round or floor in integer arithmetic. @param {Step} step */
const kernelOf = ({ op = "", inputs }) =>
  KERNELS[op] ?? (isFloat(inputs[0]?.dataType) ? FLOAT_KERNELS[op] : undefined);

/** @param {Step} step @param {Task["device"]} device @returns {Task} */
function taskOf(step, device) {
  const kernel = kernelOf(step);
  if (!kernel) return hostTask(step, TENSORS);
  const run = async (/** @type {any[]} */ tensors) => [
    tf.tidy(() => tf.reshape(kernel(step, ...tensors), step.shape)),
  ];
  return { inputs: step.inputs, outputs: [step], device, run };
}

/** @param {URL} folder @param {boolean} wantsGpu @returns {Promise<Engine>} */
export async function startTfjs(folder, wantsGpu) {
  const backend = await startBackend(folder, wantsGpu);
  return {
    library: "tfjs",
    backend,
    threads: 1,
    memory: TENSORS,
    // TensorFlow.js has one current backend.
    enter: () => tf.getBackend() === backend || tf.setBackend(backend),
    takes: (step) => Boolean(kernelOf(step)),
    rewrites: REWRITES,
    plan: async (steps) => steps.map((step) => taskOf(step, backend === "wasm" ? "cpu" : "gpu")),
  };
}
