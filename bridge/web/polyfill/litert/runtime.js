// LiteRT.js's WebAssembly, through its own bindings. Its JavaScript layer is left out: that cannot
// load in a module worker, copies each model twice, and allows one instance.

import { schedule } from "../graph.js";
import { asBytes, product } from "../storage.js";
import { gpuPort, heapPort, readGpu, readHeap } from "./buffers.js";
import { modelFile } from "./flatbuffer.js";
import { afterAll } from "./kernels.js";

/** @import { Port } from "./buffers.js" */
/** @import { Tensor } from "./flatbuffer.js" */
/** @typedef {{ run: (arrays: any[]) => Promise<any[]>, free: () => Promise<void> }} Program */

const MOST_THREADS = 8;
// A WebAssembly memory holds at most 2 GiB and never shrinks. So large models get an instance
// each, and small ones share one.
const SHARED_BYTES = 2 ** 27;
// An idle instance waits this long for another model, such as the next size of a flexible one. The
// memory of an ended one stays until the browser collects garbage.
const IDLE_MILLISECONDS = 3000;

/** A module with one function, which uses `i8x16.relaxed_swizzle`. */
const RELAXED_SIMD = "AGFzbQEAAAABBwFgAnt7AXsDAgEACgsBCQAgACAB/YACCw==";

function chooseBuild() {
  const probe = Uint8Array.from(atob(RELAXED_SIMD), (character) => character.charCodeAt(0));
  if (!WebAssembly.validate(probe)) return { name: "compat_", threads: 1 };
  const cores = globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
  return { name: cores > 1 ? "threaded_" : "", threads: Math.min(cores, MOST_THREADS) };
}

/** @param {URL} folder */
export async function loadRuntime(folder) {
  const { name, threads } = chooseBuild();
  const path = new URL(`litert_wasm_${name}internal`, folder).href;
  const download = async () => {
    const { body } = await fetch(`${path}.wasm`);
    // Whatever type the host gives it.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(body, { headers }));
  };
  const [{ default: factory }, { Builder }, module] = await Promise.all([
    import(`${path}.js`),
    import(new URL("builder.js", folder).href),
    download(),
  ]);
  // A worker's own script must have the page's origin.
  const script =
    folder.origin === location.origin
      ? `${path}.js`
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(`${path}.js`)};`], { type: "text/javascript" }),
        );
  const start = () => new Instance().start(factory, module, script, threads);
  const instances = new Set([await start()]);

  /** An instance with room for a model of this size. @param {number} size */
  async function instanceFor(size) {
    for (const instance of instances) {
      const hasRoom = !instance.programs || instance.bytes + size <= SHARED_BYTES;
      if (hasRoom && !instance.isBroken) return instance;
    }
    const instance = await start();
    instances.add(instance);
    return instance;
  }

  /** @param {Instance} instance */
  function endIfIdle(instance) {
    const isKept = instances.size === 1 && instance.bytes <= SHARED_BYTES && !instance.isBroken;
    if (instance.programs || isKept) return;
    instance.end();
    instances.delete(instance);
  }

  /**
   * @param {Tensor[]} inputs @param {Tensor[]} outputs @param {{ threads: number, gpu?: any }} options
   * @returns {Promise<Program | undefined>} Nothing, if the GPU does not take all of it.
   */
  async function compile(inputs, outputs, options) {
    const canary = options.gpu ? undefined : canaryFor(inputs, outputs);
    if (canary)
      [inputs, outputs] = [
        [...inputs, canary[0]],
        [...outputs, canary[1]],
      ];
    const file = modelFile(Builder, inputs, outputs);
    const instance = await instanceFor(file.size);
    const release = () => {
      instance.programs--;
      clearTimeout(instance.timer);
      instance.timer = setTimeout(endIfIdle, IDLE_MILLISECONDS, instance);
    };
    instance.programs++;
    let program;
    try {
      program = await instance.compile(file, inputs, outputs, options);
    } finally {
      if (!program) release();
    }
    if (!program) return undefined;
    const { run, free } = program;
    /** @param {any[]} arrays */
    async function runChecked(arrays) {
      const number = crypto.getRandomValues(new Int32Array(1));
      const results = await run([...arrays, number]);
      if (results.pop()[0] === number[0]) return results;
      throw new RangeError("LiteRT.js failed: out of memory, of which it has 2 GiB");
    }
    return { run: canary ? runChecked : run, free: async () => free().finally(release) };
  }
  return { threads, compile };
}

/** LiteRT would ignore that its memory cannot grow, and return unwritten buffers. @param {any} imports */
function failingWhenFull(imports) {
  const [host] = Object.values(imports);
  for (const [name, grow] of Object.entries(host)) {
    if (grow?.name !== "_emscripten_resize_heap") continue;
    host[name] = (/** @type {number} */ bytes) => {
      if (grow(bytes)) return true;
      throw new RangeError(`out of memory: it needs ${Math.ceil((bytes >>> 0) / 2 ** 20)} MiB`);
    };
  }
  return imports;
}

/**
 * An allocation above 2 GiB fails before the memory is asked to grow. So a model that may need one
 * also passes a number through, after all its outputs.
 * @param {Tensor[]} inputs @param {Tensor[]} outputs @returns {[Tensor, Tensor] | undefined}
 */
function canaryFor(inputs, outputs) {
  const tensors = schedule([...inputs, ...outputs], () => false).filter(({ data }) => !data);
  if (tensors.reduce((sum, { shape }) => sum + 4 * product(shape), 0) < 2 ** 29) return undefined;
  /** @type {Tensor} */
  const given = { type: "int32", shape: [1], inputs: [] };
  return [given, afterAll(given, outputs)];
}

class Instance {
  programs = 0;
  timer = 0;
  isBroken = false;
  /** @type {any} */
  #wasm;
  /** @type {Map<Worker, Promise<unknown>>} */
  #workers = new Map();
  #environments = new Map();
  /** What LiteRT has logged about the current call. @type {string[]} */
  #errors = [];

  get bytes() {
    return this.#wasm.HEAPU8.length;
  }

  /** @param {any} factory @param {WebAssembly.Module} module @param {string} script @param {number} threads */
  async start(factory, module, script, threads) {
    const workers = this.#workers;
    const log = (/** @type {string} */ line) =>
      /^(INFO|WARNING)/.test(line) || this.#errors.push(line);
    this.#wasm = await new Promise((resolve, reject) => {
      /** @param {unknown} _ @param {WorkerOptions} options */
      function startWorker(_, options) {
        const worker = new Worker(script, { ...options, type: "module" });
        const loaded = new Promise((settle) => {
          worker.addEventListener("message", settle);
          worker.addEventListener("error", settle);
        });
        worker.addEventListener("error", () => reject(new Error("its threads did not start")));
        workers.set(worker, loaded);
        return worker;
      }
      const { userAgent } = navigator;
      const host = {
        Worker: startWorker,
        navigator: { userAgent, hardwareConcurrency: threads - 1 || 1 },
        dbg: log,
      };
      /** @param {WebAssembly.Imports} imports @param {Function} done */
      const instantiateWasm = (imports, done) =>
        WebAssembly.instantiate(module, failingWhenFull(imports)).then(
          (made) => done(made, module),
          reject,
        );
      factory(host)({ instantiateWasm, print: log, printErr: log }).then(resolve, reject);
    });
    this.#wasm.setupLogging();
    return this;
  }

  end() {
    this.#workers.forEach((_, worker) => worker.terminate());
  }

  /** @template T @param {() => T} call @returns {Promise<Awaited<T>>} */
  async #guarded(call) {
    this.#errors = [];
    try {
      return await call();
    } catch (cause) {
      this.isBroken = true;
      const reason = this.#errors[0] ?? /** @type {any} */ (cause)?.message ?? cause;
      throw new Error(`LiteRT.js failed: ${reason}`, { cause });
    }
  }

  /**
   * @param {ReturnType<typeof modelFile>} file @param {Tensor[]} inputs @param {Tensor[]} outputs
   * @param {{ threads: number, gpu?: any }} options @returns {Promise<Program | undefined>}
   */
  compile(file, inputs, outputs, { threads, gpu = null }) {
    const wasm = this.#wasm;
    const kinds = outputs.map(({ type }) => (type === "int32" ? Int32Array : Float32Array));
    return this.#guarded(async () => {
      if (!this.#environments.has(gpu))
        this.#environments.set(gpu, wasm.LiteRtEnvironment.create(gpu));
      const environment = this.#environments.get(gpu);
      const address = wasm._malloc(file.size);
      if (!address) throw new Error("out of memory");
      file.parts.forEach((offset, part) => wasm.HEAPU8.set(asBytes(part), address + offset));
      file.parts.clear();
      const model = wasm.loadModel(environment, address, file.size);
      const compiled = await wasm.compileModel(environment, model, {
        accelerator: gpu ? "webgpu" : "wasm",
        cpuOptions: { numThreads: threads },
        gpuOptions: { precision: "fp32" },
        webNNOptions: {},
      });
      /** @type {Port[]} */
      const ports = [];
      const free = async () => {
        // Ending a thread waits for it, and a worker starts only while this thread is idle.
        await Promise.all(this.#workers.values());
        if (this.isBroken) return;
        ports.forEach((port) => port.free());
        [compiled, model].forEach((object) => object.delete());
        wasm._free(address);
      };
      if (gpu && !compiled.isFullyAccelerated()) return void (await free());
      for (const i of inputs.keys()) {
        const type = model.getInputTensorType(0, i);
        ports.push(gpu ? gpuPort(wasm, environment, type, gpu) : heapPort(wasm, environment, type));
        type.delete();
      }
      const run = (/** @type {any[]} */ arrays) =>
        this.#guarded(async () => {
          arrays.forEach((values, i) => ports[i].write(asBytes(values)));
          /** @type {any[]} */
          const results = await compiled.run(
            0,
            ports.map(({ buffer }) => buffer),
          );
          const read = results.map((result) =>
            result.isWebGpuMemory() ? readGpu(wasm, result, gpu) : readHeap(wasm, result),
          );
          results.forEach((result) => result.delete());
          return (await Promise.all(read)).map((bytes, i) => new kinds[i](bytes));
        });
      return { run, free };
    });
  }
}
