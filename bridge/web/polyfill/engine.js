/** TensorFlow.js, once `startEngine` has loaded it. @type {any} */
export let tf;

/** @param {URL} folder @param {string} name */
async function importScript(folder, name) {
  const url = new URL(name, folder).href;
  try {
    await import(url);
  } catch (cause) {
    const advice = "Add it with `webnn-bridge polyfill BUNDLE`, or set the option `tfjs`.";
    throw new Error(`cannot load TensorFlow.js from ${url}. ${advice}`, { cause });
  }
}

/**
 * Load TensorFlow.js with a backend, and return the backend's name.
 * @param {URL} folder @param {boolean} wantsGpu
 */
export async function startEngine(folder, wantsGpu) {
  if (!Reflect.get(globalThis, "tf")?.engine) await importScript(folder, "tf-core.es2017.min.js");
  tf = Reflect.get(globalThis, "tf");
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
  throw new Error(`TensorFlow.js could not start its WebAssembly from ${folder}`);
}

let timeline = Promise.resolve();

/**
 * Run a task after all earlier ones. TensorFlow.js has one current backend, so contexts take turns.
 * @template T @param {string | undefined} engine @param {() => T} task @returns {Promise<Awaited<T>>}
 */
export function enqueue(engine, task) {
  const result = timeline.then(async () => {
    if (engine && tf.getBackend() !== engine) await tf.setBackend(engine);
    return task();
  });
  const ignore = () => {};
  timeline = result.then(ignore, ignore);
  return /** @type {any} */ (result);
}

/** @param {Float32Array | Int32Array} values @param {readonly number[]} shape */
export function upload(values, shape) {
  const isInteger = values instanceof Int32Array;
  // The GPU kernels pass integers through float32.
  if (isInteger && tf.getBackend() !== "wasm" && values.some((v) => Math.abs(v) > 2 ** 24)) {
    throw new RangeError('integers beyond 2^24 are not exact on the GPU. Use deviceType "cpu".');
  }
  return tf.tensor(values, shape, isInteger ? "int32" : "float32");
}
