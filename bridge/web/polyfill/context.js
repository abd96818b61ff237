import { enqueue, execute } from "./graph.js";
import { OPERATORS } from "./operators.js";
import {
  ANY_TYPE,
  asBytes,
  check,
  checkDescriptor,
  fromBuffer,
  MAX_BYTES,
  MAX_RANK,
  product,
  toBuffer,
  widened,
  workingArray,
} from "./storage.js";

/** @import { Engine, Step, Task } from "./graph.js" */
/** @import { Descriptor } from "./storage.js" */

/**
 * Each context's tensors and graphs that are not destroyed yet, with their private state. That
 * changes only on the timeline. Its `free` disposes what the engine holds for it.
 * @type {WeakMap<MLContext, Map<Resource, any>>}
 */
const resourcesOf = new WeakMap();

/**
 * `lendsConstants` is a caller's promise never to change a buffer that it gave to `constant()`.
 * @typedef {{ engine: Engine, lendsConstants: boolean }} Setup
 * @type {WeakMap<MLContext, Setup>}
 */
const setups = new WeakMap();

/** @param {MLContext} context */
export const setupOf = (context) => /** @type {Setup} */ (setups.get(context));

/** @param {MLContext} context @param {Resource} resource @param {string} what */
export function stateOf(context, resource, what) {
  const state = resourcesOf.get(context)?.get(resource);
  check(state, `${what} is destroyed, or belongs to another context`);
  return state;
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
    if (resources?.delete(this)) enqueue(state.free);
  }
}

export class MLGraph extends Resource {
  /** @param {MLContext} context @param {{ tasks: Task[], free: () => void }} plan */
  constructor(context, plan) {
    super(context, plan);
    const devices = new Set(plan.tasks.map(({ device }) => device));
    this.devices = Object.freeze(devices.size ? [...devices].sort() : ["cpu"]);
  }
}

export class MLTensor extends Resource {
  /** @param {MLContext} context @param {Descriptor & { readable?: boolean, writable?: boolean }} descriptor @param {any} [source] */
  constructor(context, descriptor, source) {
    checkDescriptor(descriptor);
    const { memory } = setupOf(context).engine;
    const values = source && fromBuffer(descriptor, source);
    /** @type {any} */
    const state = { memory, values, free: () => replace(state) };
    super(context, state);
    this.dataType = descriptor.dataType;
    this.shape = Object.freeze([...descriptor.shape]);
    this.constant = Boolean(source);
    this.readable = !source && Boolean(descriptor.readable);
    this.writable = !source && Boolean(descriptor.writable);
    Object.freeze(this);
  }
}

/** Give a tensor new content, or the error that kept it from getting any.
 * @param {any} state @param {any} [value] @param {unknown} [failure]
 */
function replace(state, value, failure) {
  if (state.value) state.memory.free(state.value);
  Object.assign(state, { value, failure });
}

/** @param {any} state @param {Descriptor} descriptor */
function contentOf(state, { dataType, shape }) {
  if (state.failure) throw state.failure;
  return (state.value ??= state.memory.upload(new (workingArray(dataType))(product(shape)), shape));
}

export class MLContext {
  /** @type {(info: { message: string }) => void} */
  #lose = () => {};
  lost = new Promise((resolve) => (this.#lose = resolve));

  #engine;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#engine = setup.engine;
    this.library = this.#engine.library;
    this.engine = this.#engine.backend;
    this.threads = this.#engine.threads;
    this.accelerated = this.engine !== "wasm";
    setups.set(this, setup);
    resourcesOf.set(this, new Map());
  }

  /** @param {Descriptor} descriptor */
  async createTensor(descriptor) {
    return new MLTensor(this, descriptor);
  }

  /** @param {Descriptor} descriptor @param {any} source */
  async createConstantTensor(descriptor, source) {
    return new MLTensor(this, descriptor, source);
  }

  /** @param {MLTensor} tensor @param {any} source */
  writeTensor(tensor, source) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.writable, "the tensor is not writable");
    const values = widened(fromBuffer(tensor, source));
    this.#fill([state], () => [state.memory.upload(values, tensor.shape)]);
  }

  /** @param {MLTensor} tensor @param {any} [target] */
  async readTensor(tensor, target) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.readable, "the tensor is not readable");
    const buffer = toBuffer(
      tensor.dataType,
      await enqueue(() => state.memory.read(contentOf(state, tensor))),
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
    const distinct =
      new Set(targets).size === targets.length && !targets.some((t) => sources.includes(t));
    check(distinct, "an output tensor is also an input, or another output");
    this.#fill(targets, () => {
      const given = new Map(plan.constants);
      [...plan.inputs.values()].forEach((step, i) => given.set(step, contentOf(sources[i], step)));
      return execute(plan.tasks, [...plan.outputs.values()], given, this.#engine.memory);
    });
  }

  /** @param {Map<string, Step>} ports @param {Record<string, MLTensor>} tensors */
  #bind(ports, tensors) {
    check(
      Object.keys(tensors).length === ports.size,
      `the graph takes ${[...ports.keys()].join(", ")}`,
    );
    return [...ports].map(([name, { dataType, shape }]) => {
      const tensor = tensors[name];
      const fits =
        tensor?.dataType === dataType && `${tensor.shape}` === `${shape}` && !tensor.constant;
      check(fits, `"${name}" needs a tensor of ${dataType}[${shape}]`);
      return stateOf(this, tensor, `the tensor for "${name}"`);
    });
  }

  /** A failure stays with the tensors, and surfaces when one is read.
   * @param {any[]} states @param {() => any[] | Promise<any[]>} produce
   */
  #fill(states, produce) {
    enqueue(async () => {
      try {
        (await produce()).forEach((value, i) => replace(states[i], value));
      } catch (failure) {
        states.forEach((state) => replace(state, undefined, failure));
      }
    });
  }

  opSupportLimits() {
    const any = { dataTypes: ANY_TYPE, rankRange: { min: 0, max: MAX_RANK } };
    /** @type {Record<string, any>} */
    const limits = {
      preferredInputLayout: "nhwc",
      maxTensorByteLength: MAX_BYTES,
      input: any,
      constant: any,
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
    enqueue(() => this.#lose({ message: "destroy() was called" }));
  }
}
