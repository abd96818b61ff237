import { tf, upload } from "./engine.js";
import { workingArray } from "./storage.js";

/**
 * An operand, and how to compute it from `inputs`. A `device` step takes and gives TensorFlow.js
 * tensors. A `host` step takes and gives flat typed arrays: it serves what TensorFlow.js lacks or
 * gets wrong, such as exact integer arithmetic. A step with neither is an input of the graph.
 * @typedef {object} Step
 * @property {string} dataType
 * @property {number[]} shape
 * @property {Step[]} inputs
 * @property {boolean} isStatic
 * @property {(...tensors: any[]) => any} [device]
 * @property {(...arrays: any[]) => any} [host]
 */

/**
 * @param {"device" | "host"} place
 * @returns {(dataType: string, shape: number[], inputs: Step[], run: (...args: any[]) => any) => Step}
 */
const stepOn = (place) => (dataType, shape, inputs, run) => {
  const isStatic = inputs.every((input) => input.isStatic);
  return { dataType, shape, inputs, isStatic, [place]: run };
};
export const onDevice = stepOn("device");
export const onHost = stepOn("host");

/** @param {string} dataType @param {number[]} shape @param {ArrayLike<number>} values */
export const fixed = (dataType, shape, values) =>
  onHost(dataType, shape, [], () => new (workingArray(dataType))(values));

/** @param {Step} like @param {number} value */
export const scalar = (like, value) => fixed(like.dataType, [], [value]);

/**
 * The steps that `roots` depend on, operands first. Those that are `known` are left out.
 * @param {Step[]} roots @param {(step: Step) => boolean} known
 */
export function schedule(roots, known) {
  /** @type {Set<Step>} */
  const order = new Set();
  const stack = [...roots];
  while (stack.length) {
    const step = stack[stack.length - 1];
    const waiting = known(step)
      ? []
      : step.inputs.filter((input) => !known(input) && !order.has(input));
    if (waiting.length) stack.push(...waiting.reverse());
    else if (stack.pop() && !known(step)) order.add(step);
  }
  return [...order];
}

/** Another handle on the same data, which TensorFlow.js counts. @param {any} tensor */
export const share = (tensor, shape = tensor.shape) => tf.reshape(tensor, shape);

/** @param {Step} step @param {any[]} tensors */
async function compute({ device, host, shape }, tensors) {
  if (host) return upload(host(...(await Promise.all(tensors.map((t) => t.data())))), shape);
  return tf.tidy(() => share(device?.(...tensors), shape));
}

/**
 * Run steps in order, freeing each result after its last use. The caller owns the tensors that
 * are returned for `roots`, and keeps those in `given`.
 * @param {Step[]} steps @param {Step[]} roots @param {Map<Step, any>} given
 */
export async function execute(steps, roots, given) {
  const uses = new Map();
  for (const step of [...roots, ...steps.flatMap(({ inputs }) => inputs)]) {
    uses.set(step, (uses.get(step) ?? 0) + 1);
  }
  const live = new Map();
  const valueOf = (/** @type {Step} */ step) => live.get(step) ?? given.get(step);
  try {
    for (const step of steps) {
      live.set(step, await compute(step, step.inputs.map(valueOf)));
      for (const input of step.inputs) {
        uses.set(input, uses.get(input) - 1);
        if (uses.get(input)) continue;
        live.get(input)?.dispose();
        live.delete(input);
      }
    }
    return roots.map((root) => share(valueOf(root)));
  } finally {
    live.forEach((tensor) => tensor.dispose());
  }
}

/**
 * Compute once what depends on no input, such as dequantized or transposed weights.
 * @param {Step[]} roots
 */
export async function compile(roots) {
  const reached = schedule(roots, (step) => step.isStatic);
  const used = new Set([...roots, ...reached.flatMap(({ inputs }) => inputs)]);
  const statics = [...used].filter((step) => step.isStatic);
  const folded = schedule(statics, () => false);
  const tensors = await execute(folded, statics, new Map());
  // Lets go of the builder's copies of the weights.
  for (const step of folded) step.host = undefined;
  const isInput = (/** @type {Step} */ step) => !step.inputs.length;
  return {
    constants: new Map(statics.map((step, i) => [step, tensors[i]])),
    inputs: reached.filter(isInput),
    steps: reached.filter((step) => !isInput(step)),
  };
}
