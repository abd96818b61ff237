import { OPERATORS } from "./operators.js";
import {
  ANY_TYPE,
  asBytes,
  bitsOf,
  byteLengthOf,
  check,
  checkDescriptor,
  checkedBytes,
  fromBytes,
  isSame,
  MAX_BYTES,
  MAX_RANK,
  NIBBLES,
  toBuffer,
} from "./storage.js";

/** @import { Cells, Engine } from "./graph.js" */
/** @import { Descriptor } from "./storage.js" */

/**
 * Each context's tensors and graphs that are not destroyed yet, with their private state.
 * Its `free` disposes what the engine holds for it.
 * @type {WeakMap<MLContext, Map<Resource, any>>}
 */
const resourcesOf = new WeakMap();

/** @type {WeakMap<MLContext, Engine>} */
const engines = new WeakMap();

/** @param {MLContext} context */
export const engineOf = (context) => /** @type {Engine} */ (engines.get(context));

/** @param {MLContext} context @param {Resource} resource @param {string} what */
export function stateOf(context, resource, what) {
  const state = resourcesOf.get(context)?.get(resource);
  check(state, `${what} is destroyed, or belongs to another context`);
  return state;
}

/**
 * Whether a caller gave a GPUBuffer. One that cannot stand for the tensor is refused.
 * @param {any} given @param {Descriptor} tensor @param {Cells} cells @param {string} usage
 */
function isGpuBuffer(given, tensor, cells, usage) {
  if (!given?.mapAsync) return false;
  const [{ dataType }, bytes] = [tensor, byteLengthOf(tensor)];
  check(cells.copyFrom, "a GPUBuffer needs a context that is on the GPU");
  check(bitsOf(dataType) === 32, `a GPUBuffer holds float32 or int32, not ${dataType}`);
  check(given.size >= bytes, `the GPUBuffer has ${given.size} bytes, not ${bytes}`);
  check(
    given.usage & Object(globalThis).GPUBufferUsage[usage],
    `the GPUBuffer needs the usage ${usage}`,
  );
  check(given.mapState === "unmapped", "the GPUBuffer is mapped");
  return true;
}

class Resource {
  #context;

  /** @param {MLContext} context @param {{ free: () => void }} state */
  constructor(context, state) {
    this.#context = context;
    const resources = resourcesOf.get(context);
    if (!resources) {
      state.free();
      throw new DOMException("the context is lost", "InvalidStateError");
    }
    resources.set(this, state);
  }

  destroy() {
    const resources = resourcesOf.get(this.#context);
    const state = resources?.get(this);
    if (resources?.delete(this)) state.free();
  }
}

export class MLGraph extends Resource {
  /** @param {MLContext} context @param {{ devices: string[], free: () => unknown }} plan */
  constructor(context, plan) {
    super(context, plan);
    this.devices = Object.freeze(plan.devices);
  }
}

export class MLTensor extends Resource {
  /** @param {MLContext} context @param {Descriptor & { readable?: boolean, writable?: boolean }} descriptor */
  constructor(context, descriptor, isConstant = false) {
    checkDescriptor(descriptor, isConstant ? NIBBLES : []);
    const [engine, { dataType }] = [engineOf(context), descriptor];
    const shape = Object.freeze([...descriptor.shape]);
    super(context, engine[isConstant ? "createConstant" : "createTensor"]({ dataType, shape }));
    this.dataType = dataType;
    this.shape = shape;
    this.constant = isConstant;
    this.readable = !isConstant && Boolean(descriptor.readable);
    this.writable = !isConstant && Boolean(descriptor.writable);
    Object.freeze(this);
  }
}

export class MLContext {
  /** @type {(info: { message: string }) => void} */
  #lose = () => {};
  lost = new Promise((resolve) => (this.#lose = resolve));
  /** Beyond WebNN: a tensor may be both an input and an output of a dispatch. */
  updatesInPlace = true;
  /** Beyond WebNN: told of each of the built-in engine's calls. @type {import("./engine/program.js").Profiler | undefined} */
  profiler;

  library = "built-in";

  /** @param {Engine} engine @param {string} [fallbackReason] Why it is not on the GPU that was asked for. */
  constructor(engine, fallbackReason) {
    this.fallbackReason = fallbackReason;
    this.gpuDevice = engine.gpuDevice;
    engine.lost?.then(({ message }) => this.#lose({ message }));
    this.engine = engine.backend;
    this.threads = engine.threads;
    this.accelerated = this.engine !== "wasm";
    engines.set(this, engine);
    resourcesOf.set(this, new Map());
  }

  /** Beyond WebNN: why the GPU can do no more, as soon as that is known. */
  get gpuFailure() {
    return engineOf(this).failure?.()?.message;
  }

  /** @param {Descriptor} descriptor */
  async createTensor(descriptor) {
    return new MLTensor(this, descriptor);
  }

  /** @param {Descriptor} descriptor @param {any} source */
  async createConstantTensor(descriptor, source) {
    return this.writeConstant(checkedBytes(descriptor, source), 0, descriptor);
  }

  /**
   * Beyond WebNN: fill a constant tensor piece by piece, before any graph uses it.
   * @param {Uint8Array} bytes @param {number} offset @param {Descriptor} descriptor
   * @param {MLTensor} [tensor] What the call for the piece before gave.
   */
  writeConstant(bytes, offset, descriptor, tensor = new MLTensor(this, descriptor, true)) {
    stateOf(this, tensor, "the tensor").write(bytes, offset);
    return tensor;
  }

  /** @param {MLTensor} tensor @param {any} source Beyond WebNN, it may be a GPUBuffer. */
  writeTensor(tensor, source) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.writable, "the tensor is not writable");
    if (isGpuBuffer(source, tensor, state, "COPY_SRC")) {
      this.#fill([], [state], () => state.copyFrom(source));
    } else {
      const values = fromBytes(tensor, checkedBytes(tensor, source));
      this.#fill([], [state], () => state.write(values));
    }
  }

  /** @param {MLTensor} tensor @param {any} [target] Beyond WebNN, it may be a GPUBuffer. */
  async readTensor(tensor, target) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.readable, "the tensor is not readable");
    if (state.failure) throw state.failure;
    if (isGpuBuffer(target, tensor, state, "COPY_DST")) return state.copyTo(target);
    const buffer = await state.read((/** @type {any} */ values) =>
      toBuffer(tensor.dataType, values),
    );
    if (!target) return buffer;
    check(
      target.byteLength >= buffer.byteLength,
      `the buffer has fewer than ${buffer.byteLength} bytes`,
    );
    asBytes(target).set(asBytes(buffer));
  }

  /** @param {MLGraph} graph @param {Record<string, MLTensor>} inputs @param {Record<string, MLTensor>} outputs */
  dispatch(graph, inputs, outputs) {
    const plan = stateOf(this, graph, "the graph");
    const [sources, targets] = [this.#bind(plan.inputs, inputs), this.#bind(plan.outputs, outputs)];
    check(new Set(targets).size === targets.length, "a tensor is given for two outputs");
    this.#fill(sources, targets, () => plan.program.run(sources, targets, this.profiler));
  }

  /** @param {[string, Descriptor][]} ports @param {Record<string, MLTensor>} tensors */
  #bind(ports, tensors) {
    check(
      Object.keys(tensors).length === ports.length,
      () => `the graph takes ${ports.map(([name]) => name).join(", ")}`,
    );
    return ports.map(([name, { dataType, shape }]) => {
      const tensor = tensors[name];
      const fits = tensor?.dataType === dataType && isSame(tensor.shape, shape) && !tensor.constant;
      check(fits, () => `"${name}" needs a tensor of ${dataType}[${shape}]`);
      return stateOf(this, tensor, `the tensor for "${name}"`);
    });
  }

  /** A failure stays with the targets, and surfaces when one is read.
   * @param {any[]} sources @param {any[]} targets @param {() => any} write
   */
  #fill(sources, targets, write) {
    let failure = sources.find((source) => source.failure)?.failure;
    try {
      if (!failure) write();
    } catch (error) {
      failure = error;
    }
    for (const target of targets) target.failure = failure;
  }

  opSupportLimits() {
    const any = { dataTypes: ANY_TYPE, rankRange: { min: 0, max: MAX_RANK } };
    /** @type {Record<string, any>} */
    const limits = {
      preferredInputLayout: "nhwc",
      maxTensorByteLength: MAX_BYTES,
      input: any,
      constant: { ...any, dataTypes: [...ANY_TYPE, ...NIBBLES] },
      output: any,
    };
    for (const [op, { positional, options, outputs }] of Object.entries(OPERATORS)) {
      limits[op] = {};
      for (const { name, dataTypes, rankRange } of [...positional, ...options, ...outputs]) {
        limits[op][name] = { dataTypes, rankRange };
      }
    }
    return structuredClone(limits);
  }

  destroy() {
    resourcesOf.get(this)?.forEach((_, resource) => resource.destroy());
    resourcesOf.delete(this);
    this.#lose({ message: "destroy() was called" });
    engineOf(this).stop();
  }
}
