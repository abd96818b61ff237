// A GPUDevice with its pipelines, its buffers for activations, and the commands not yet submitted.

import { KERNELS, LIBRARY } from "./generated.js";

/** WebGPU's flags, which are not defined where it is absent. */
const [MAP_READ, COPY_SOURCE, COPY_TARGET, UNIFORM, STORAGE, COMPUTE] = [1, 4, 8, 64, 128, 4];
const LIMITS = ["maxBufferSize", "maxStorageBufferBindingSize"];
const ERROR_KINDS = ["validation", "out-of-memory", "internal"];

/** @typedef {keyof typeof KERNELS} KernelName */

export class Device {
  /** Once set, nothing that it computes can be trusted. @type {Error | undefined} */
  failure;
  /** Whether it was ended on purpose, before anything failed. */
  isStopped = false;
  /** @type {(info: { message: string }) => void} */
  #lose = () => {};
  /** @type {Promise<{ message: string }>} */
  lost = new Promise((resolve) => (this.#lose = resolve));
  /** Settles when each error so far is known. @type {Promise<unknown>} */
  #verdicts = Promise.resolve();
  /** @type {Map<string, Promise<any>>} */
  #pipelines = new Map();
  /** @type {Map<number, any>} */
  #layouts = new Map();
  /** @type {((encoder: any) => void)[]} */
  #commands = [];
  /** The buffers for activations, each with the number of graphs that use it. @type {Map<any, number>} */
  #pool = new Map();

  /** @param {any} adapter */
  static async request(adapter) {
    const requiredLimits = Object.fromEntries(LIMITS.map((name) => [name, adapter.limits[name]]));
    return new Device(await adapter.requestDevice({ requiredLimits }));
  }

  /** @param {any} gpu A GPUDevice. */
  constructor(gpu) {
    this.gpu = gpu;
    gpu.lost.then((/** @type {any} */ info) => this.fail(`the GPU was lost: ${info.message}`));
    /** Stands in for an absent operand. */
    this.nothing = this.allocate(16, "a graph");
  }

  /** @param {string} message */
  fail(message) {
    this.failure ??= new Error(message);
    this.#lose(this.failure);
    return this.failure;
  }

  stop() {
    this.isStopped ||= !this.failure;
    this.fail("the context was destroyed");
    this.gpu.destroy();
  }

  /** WebGPU reports errors later, and goes on with wrong data. @template T @param {() => T} task */
  guarded(task) {
    ERROR_KINDS.forEach((kind) => this.gpu.pushErrorScope(kind));
    try {
      return task();
    } finally {
      const report = (/** @type {any} */ error) =>
        error && this.fail(`the GPU failed: ${error.message}`);
      const verdicts = ERROR_KINDS.map(() => this.gpu.popErrorScope().then(report, report));
      this.#verdicts = Promise.all([this.#verdicts, ...verdicts]).then(() => {});
    }
  }

  /** Rejects if anything so far has failed. */
  async verify() {
    await this.#verdicts;
    if (this.failure) throw this.failure;
  }

  /** A buffer of zeros. Kernels read 16 bytes at a time. @param {number} bytes @param {string} purpose */
  allocate(bytes, purpose, usage = STORAGE | COPY_SOURCE | COPY_TARGET) {
    const size = Math.ceil(bytes / 16) * 16;
    const limit = Math.min(...LIMITS.map((name) => this.gpu.limits[name]));
    if (size > limit) {
      throw this.fail(
        `the GPU's buffers hold at most ${limit} bytes, not the ${size} of ${purpose}`,
      );
    }
    return this.guarded(() => this.gpu.createBuffer({ size, usage }));
  }

  /** @param {ArrayBufferView} values */
  filled(values, isUniform = false) {
    const usage = isUniform ? UNIFORM | COPY_TARGET : undefined;
    const buffer = this.allocate(values.byteLength, "a graph's constants", usage);
    this.write(buffer, 0, values);
    return buffer;
  }

  /** @param {any} buffer */
  free(buffer) {
    this.submit();
    buffer.destroy();
  }

  /**
   * A buffer for activations. Graphs run one at a time, so they share these.
   * @param {number} bytes @param {Set<any>} busy @param {Set<any>} held Those that this graph uses.
   */
  borrow(bytes, busy, held) {
    let best;
    for (const buffer of this.#pool.keys()) {
      const fits = bytes <= buffer.size && buffer.size <= 4 * bytes + 2 ** 16;
      if (fits && !busy.has(buffer) && !(best?.size <= buffer.size)) best = buffer;
    }
    best ??= this.allocate(bytes, "a layer's result");
    if (!held.has(best)) this.#pool.set(best, (this.#pool.get(best) ?? 0) + 1);
    held.add(best);
    busy.add(best);
    return best;
  }

  /** @param {Set<any>} held */
  giveBack(held) {
    for (const buffer of held) {
      const users = Number(this.#pool.get(buffer)) - 1;
      if (users) this.#pool.set(buffer, users);
      else if (this.#pool.delete(buffer)) this.free(buffer);
    }
    held.clear();
  }

  /** The bindings of a kernel: its arguments, its result, and what it reads. @param {KernelName} name */
  layout(name) {
    const { reads } = KERNELS[name];
    if (!this.#layouts.has(reads.length)) {
      const types = ["uniform", "storage", ...reads.map(() => "read-only-storage")];
      const entries = types.map((type, binding) => ({
        binding,
        visibility: COMPUTE,
        buffer: { type },
      }));
      this.#layouts.set(reads.length, this.gpu.createBindGroupLayout({ entries }));
    }
    return this.#layouts.get(reads.length);
  }

  /** @param {KernelName} name @param {string} variant The declarations that complete its source. */
  pipeline(name, variant) {
    const key = name + variant;
    if (!this.#pipelines.has(key)) {
      const made = this.guarded(() => {
        const code = variant + KERNELS[name].source + LIBRARY;
        const layout = this.gpu.createPipelineLayout({ bindGroupLayouts: [this.layout(name)] });
        const compute = { module: this.gpu.createShaderModule({ code }) };
        return this.gpu.createComputePipelineAsync({ layout, compute });
      });
      const report = async (/** @type {any} */ error) => {
        await this.#verdicts;
        this.fail(`the GPU cannot compile "${name}": ${error.message}`);
      };
      this.#pipelines.set(key, made.catch(report));
    }
    return this.#pipelines.get(key);
  }

  /** What is asked for in one turn, such as a run and its reads, is one submission. @param {(encoder: any) => void} command */
  record(command) {
    if (this.#commands.push(command) === 1) queueMicrotask(() => this.submit());
  }

  submit() {
    const commands = this.#commands.splice(0);
    if (!commands.length || this.failure) return;
    this.guarded(() => {
      const encoder = this.gpu.createCommandEncoder();
      for (const command of commands) command(encoder);
      this.gpu.queue.submit([encoder.finish()]);
    });
  }

  /** @param {any} from @param {any} to @param {number} bytes */
  copy(from, to, bytes, offset = 0) {
    this.record((encoder) => encoder.copyBufferToBuffer(from, 0, to, offset, bytes));
  }

  /** @param {any} buffer @param {number} offset @param {ArrayBufferView} values */
  write(buffer, offset, values) {
    this.submit();
    this.guarded(() => this.gpu.queue.writeBuffer(buffer, offset, values));
  }

  /** @template T @param {any} buffer @param {number} bytes @param {(content: ArrayBuffer) => T} use */
  async read(buffer, bytes, use) {
    const staging = this.allocate(bytes, "a result", MAP_READ | COPY_TARGET);
    try {
      await this.copy(buffer, staging, bytes);
      this.submit();
      await staging
        .mapAsync(MAP_READ)
        .catch((/** @type {any} */ error) => this.fail(`the GPU was lost: ${error.message}`));
      await this.verify();
      return use(staging.getMappedRange(0, bytes));
    } finally {
      staging.destroy();
    }
  }
}
