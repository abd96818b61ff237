// A graph as steps, and what an engine does with them.

import { workingArray } from "./storage.js";

/** @import { Descriptor } from "./storage.js" */
/**
 * An operand, and up to three ways to compute it from `inputs`. A step with none is an input of
 * the graph.
 * @typedef {object} Step
 * @property {string} dataType
 * @property {number[]} shape
 * @property {Step[]} inputs
 * @property {boolean} isStatic
 * @property {string} [label] The layer that it is part of.
 * @property {string} [op] The name of an engine's kernel.
 * @property {any} [args] That kernel's other arguments.
 * @property {() => Step} [decomposed] The same in simpler steps, where an engine has no kernel for it.
 * @property {(...arrays: any[]) => any} [host] The same in JavaScript, on flat typed arrays. It
 *   serves what the CPU has no kernel for, and `valuesOf`.
 * @property {Step} [asFloats] For integers, a step that has the same values as floats.
 */
/**
 * A graph that an engine has prepared. Its sources are the tensors for `inputs`.
 * @typedef {object} Program
 * @property {Step[]} inputs
 * @property {string[]} devices
 * @property {(sources: any[], targets: any[], profiler?: any) => unknown} run
 * @property {() => unknown} free
 */
/**
 * A tensor's cells have 32 bits each. The values that `read` gives last until `use` returns.
 * @typedef {object} Cells
 * @property {unknown} address
 * @property {(values: any) => void} write
 * @property {<T>(use: (values: any) => T) => T | Promise<T>} read
 * @property {(buffer: any) => void} [copyFrom] Takes a GPUBuffer, as `copyTo` does.
 * @property {(buffer: any) => Promise<void>} [copyTo]
 * @property {() => void} free
 */
/**
 * A constant has `bytes` if JavaScript can read it. They last until the engine is next called.
 * @typedef {object} Stored
 * @property {(bytes: Uint8Array, offset: number) => void} write
 * @property {() => Uint8Array} [bytes]
 * @property {() => void} free
 */
/**
 * @typedef {object} Engine
 * @property {"wasm" | "webgpu"} backend
 * @property {number} threads
 * @property {any} [gpuDevice]
 * @property {Promise<{ message: string }>} [lost] Settles if it can do no more.
 * @property {() => Error | undefined} [failure] Why, once it is lost.
 * @property {(descriptor: Descriptor) => Cells} createTensor
 * @property {(descriptor: Descriptor) => Stored} createConstant
 * @property {(roots: Step[]) => Promise<Program>} compile
 * @property {() => void} stop
 */

/** @type {string | undefined} */
let label;

/** Give the steps that `make` creates a layer's name. @template T @param {string | undefined} name @param {() => T} make */
export function labelled(name, make) {
  const outer = label;
  label = name;
  try {
    return make();
  } finally {
    label = outer;
  }
}

/** @param {string} dataType @param {number[]} shape @param {Step[]} inputs @param {Partial<Step>} ways @returns {Step} */
export const stepOf = (dataType, shape, inputs, ways) => ({
  dataType,
  shape,
  inputs,
  isStatic: inputs.every((input) => input.isStatic),
  label,
  op: ways.op,
  args: ways.args,
  decomposed: ways.decomposed,
  host: ways.host,
  asFloats: undefined,
});

/** @param {Step} step */
export const isInput = (step) => !step.isStatic && !step.inputs.length;

/** A constant's values, if JavaScript can compute them. @param {Step} step @returns {any} */
export function valuesOf(step) {
  const arrays = step.isStatic && step.host && step.inputs.map(valuesOf);
  return arrays && arrays.every(Boolean) ? step.host?.(...arrays) : undefined;
}

/** @param {string} dataType @param {number[]} shape @param {Step[]} inputs @param {Step["host"]} host */
export const onHost = (dataType, shape, inputs, host) => stepOf(dataType, shape, inputs, { host });

/** @param {string} dataType @param {number[]} shape @param {ArrayLike<number>} values */
export const fixed = (dataType, shape, values) =>
  onHost(dataType, shape, [], () => new (workingArray(dataType))(values));

/** @param {Step} like @param {number} value */
export const scalar = (like, value) => fixed(like.dataType, [], [value]);

/**
 * The nodes that `roots` depend on, operands first. Those that are `known` are left out.
 * @template {{ inputs: T[] }} T @param {T[]} roots @param {(node: T) => boolean} known
 */
export function schedule(roots, known) {
  /** @type {Set<T>} */
  const order = new Set();
  const stack = [...roots];
  while (stack.length) {
    const node = stack[stack.length - 1];
    const waiting = known(node)
      ? []
      : node.inputs.filter((input) => !known(input) && !order.has(input));
    if (waiting.length) stack.push(...waiting.reverse());
    else if (stack.pop() && !known(node)) order.add(node);
  }
  return [...order];
}

/**
 * Turn steps into views of their replacements, readers first.
 * @param {Step[]} roots @param {(step: Step) => Step | undefined} replacementOf
 */
function replaceAll(roots, replacementOf) {
  const seen = new Set(roots);
  const host = (/** @type {unknown} */ values) => values;
  for (const step of seen) {
    const isKnown = step.isStatic && step.host;
    const replacement = isKnown ? undefined : labelled(step.label, () => replacementOf(step));
    if (replacement) Object.assign(step, { op: "reshape", inputs: [replacement], host });
    step.inputs.forEach((input) => seen.add(input));
  }
  return seen;
}

/**
 * Leave only steps that an engine takes, or that run on the host.
 * @param {Step[]} roots @param {(step: Step) => Step | undefined} rewrite @param {(step: Step) => boolean} takes
 */
export function adapt(roots, rewrite, takes) {
  const steps = replaceAll(roots, (x) => rewrite(x) ?? (takes(x) ? undefined : x.decomposed?.()));
  // These would keep the weights that they name alive.
  for (const step of steps) step.decomposed = step.asFloats = undefined;
}
