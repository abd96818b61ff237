// A graph as steps, and how an engine prepares and runs them.

import { workingArray } from "./storage.js";

/**
 * An operand, and up to three ways to compute it from `inputs`. A step with none is an input of
 * the graph.
 * @typedef {object} Step
 * @property {string} dataType
 * @property {number[]} shape
 * @property {Step[]} inputs
 * @property {boolean} isStatic
 * @property {string} [op] The name of an engine's kernel.
 * @property {any} [args] That kernel's other arguments.
 * @property {() => Step} [spelled] The same in simpler steps, for an engine without that kernel.
 * @property {(...arrays: any[]) => any} [host] The same in JavaScript, on flat typed arrays. It
 *   serves constants, and what an engine lacks or gets wrong.
 * @property {Step} [asFloats] For integers, a step that has the same values as floats.
 */
/**
 * A part of a graph that runs as one, on an engine's values. The caller owns the results.
 * @typedef {object} Task
 * @property {Step[]} inputs
 * @property {Step[]} outputs
 * @property {(values: any[]) => Promise<any[]>} run
 * @property {"cpu" | "gpu"} device
 * @property {() => unknown} [free]
 */
/**
 * How values are held.
 * @typedef {object} Memory
 * @property {(values: any, shape: readonly number[]) => any} upload
 * @property {(value: any) => Promise<any>} read
 * @property {(value: any) => any} share Another handle on the same data.
 * @property {(value: any) => void} free
 */
/**
 * @typedef {object} Engine
 * @property {"litert"} library
 * @property {"wasm" | "webgpu"} backend
 * @property {number} threads
 * @property {Memory} memory
 * @property {(step: Step) => boolean} takes Whether it has a kernel for the step.
 * @property {Record<string, (step: Step) => Step | undefined>} rewrites By `op`.
 * @property {(steps: Step[], roots: Step[], constants: Map<Step, any>) => Promise<Task[]>} plan
 */

/** @param {string} dataType @param {number[]} shape @param {Step[]} inputs @param {Partial<Step>} ways @returns {Step} */
export const stepOf = (dataType, shape, inputs, ways) => ({
  dataType,
  shape,
  inputs,
  isStatic: inputs.every((input) => input.isStatic),
  ...ways,
});

/** @param {string} dataType @param {number[]} shape @param {Step[]} inputs @param {Step["host"]} host */
export const onHost = (dataType, shape, inputs, host) => stepOf(dataType, shape, inputs, { host });

/** @param {string} dataType @param {number[]} shape @param {ArrayLike<number>} values */
export const fixed = (dataType, shape, values) =>
  onHost(dataType, shape, [], () => new (workingArray(dataType))(values));

/** @param {Step} like @param {number} value */
export const scalar = (like, value) => fixed(like.dataType, [], [value]);

/** Flat typed arrays, which nobody changes. @type {Memory} */
export const ARRAYS = { upload: (x) => x, read: async (x) => x, share: (x) => x, free() {} };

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

/** @param {Step} step @param {Memory} memory @returns {Task} */
export const hostTask = (step, { upload, read }) => ({
  inputs: step.inputs,
  outputs: [step],
  device: "cpu",
  run: async (values) => [
    upload(step.host?.(...(await Promise.all(values.map(read)))), step.shape),
  ],
});

/**
 * Run tasks in order, freeing each result after its last use. The caller owns the values that
 * are returned for `roots`, and keeps those in `given`.
 * @param {Task[]} tasks @param {Step[]} roots @param {Map<Step, any>} given @param {Memory} memory
 */
export async function execute(tasks, roots, given, { share, free }) {
  const uses = new Map();
  for (const step of [...roots, ...tasks.flatMap(({ inputs }) => inputs)]) {
    uses.set(step, (uses.get(step) ?? 0) + 1);
  }
  const live = new Map();
  const valueOf = (/** @type {Step} */ step) => live.get(step) ?? given.get(step);
  try {
    for (const { inputs, outputs, run } of tasks) {
      (await run(inputs.map(valueOf))).forEach((value, i) => live.set(outputs[i], value));
      for (const input of inputs) {
        uses.set(input, uses.get(input) - 1);
        if (uses.get(input) || !live.has(input)) continue;
        free(live.get(input));
        live.delete(input);
      }
    }
    return roots.map((root) => share(valueOf(root)));
  } finally {
    live.forEach((value) => free(value));
  }
}

/**
 * Turn steps into views of their replacements, readers first.
 * @param {Step[]} roots @param {(step: Step) => Step | undefined} replacementOf
 */
function replaceAll(roots, replacementOf) {
  const seen = new Set(roots);
  const host = (/** @type {unknown} */ values) => values;
  for (const step of seen) {
    const replacement = step.isStatic && step.host ? undefined : replacementOf(step);
    if (replacement) Object.assign(step, { op: "reshape", inputs: [replacement], host });
    step.inputs.forEach((input) => seen.add(input));
  }
  return seen;
}

/** Leave only steps that the engine takes, or that run on the host. @param {Step[]} roots @param {Engine} engine */
function adapt(roots, { rewrites, takes }) {
  const rewritten = (/** @type {Step} */ step) => rewrites[step.op ?? ""]?.(step);
  // First, so that rewrites see their operands before those are spelled out.
  replaceAll(roots, rewritten);
  const steps = replaceAll(roots, (x) => rewritten(x) ?? (takes(x) ? undefined : x.spelled?.()));
  // These would keep the weights that they name alive.
  for (const step of steps) step.spelled = step.asFloats = undefined;
}

/** A step on arrays, by a kernel that is made for this one run. @param {Step} step @param {Engine} engine @returns {Task} */
const passingTask = (step, { plan, memory }) => ({
  ...hostTask(step, ARRAYS),
  async run(arrays) {
    const tasks = await plan([step], [step], new Map());
    const given = new Map(step.inputs.map((x, i) => [x, arrays[i]]));
    given.forEach((values, x) => given.set(x, memory.upload(values, x.shape)));
    const results = [];
    try {
      results.push(...(await execute(tasks, [step], given, memory)));
      return [await memory.read(results[0])];
    } finally {
      [...given.values(), ...results].forEach((value) => memory.free(value));
      await freeTasks(tasks);
    }
  },
});

/** @param {Task[]} tasks */
export const freeTasks = (tasks) => Promise.all(tasks.map((task) => task.free?.()));

/**
 * Prepare a graph, and compute once what depends on no input, such as dequantized weights.
 * @param {Step[]} roots @param {Engine} engine
 */
export async function compile(roots, engine) {
  const isInput = (/** @type {Step} */ step) => !step.inputs.length;
  adapt(roots, engine);
  const reached = schedule(roots, (step) => step.isStatic);
  const used = new Set([...roots, ...reached.flatMap(({ inputs }) => inputs)]);
  const statics = [...used].filter((step) => step.isStatic);
  const folded = schedule(statics, () => false);
  const folding = folded.map((s) => (s.host ? hostTask(s, ARRAYS) : passingTask(s, engine)));
  const arrays = await execute(folding, statics, new Map(), ARRAYS);
  // Lets go of the builder's copies of the weights.
  for (const step of folded) step.host = undefined;
  const known = new Map(statics.map((step, i) => [step, arrays[i]]));
  const steps = reached.filter((step) => !isInput(step));
  const tasks = await engine.plan(steps, roots, known);
  const read = new Set([...roots, ...tasks.flatMap(({ inputs }) => inputs)]);
  const constants = new Map();
  for (const [step, values] of known) {
    if (read.has(step)) constants.set(step, engine.memory.upload(values, step.shape));
  }
  known.clear();
  return { constants, tasks, inputs: reached.filter(isInput) };
}

let timeline = Promise.resolve();

/**
 * Run a task after all earlier ones. Contexts share a library, so they take turns.
 * @template T @param {() => T} task @returns {Promise<Awaited<T>>}
 */
export function enqueue(task) {
  const result = timeline.then(task);
  const ignore = () => {};
  timeline = result.then(ignore, ignore);
  return /** @type {any} */ (result);
}
