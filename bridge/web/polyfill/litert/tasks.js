// How LiteRT.js's engine runs a graph: as tasks on typed arrays, which nobody changes.

import { adapt, isInput, schedule } from "../graph.js";

/** @import { Program, Step } from "../graph.js" */
/**
 * A part of a graph that runs as one.
 * @typedef {object} Task
 * @property {Step[]} inputs
 * @property {Step[]} outputs
 * @property {(values: any[]) => Promise<any[]>} run
 * @property {"cpu" | "gpu"} device
 * @property {() => unknown} [free]
 * @typedef {(steps: Step[], roots: Step[], constants: Map<Step, any>) => Promise<Task[]>} Planner
 */

/** @param {Step} step @returns {Task} */
export const hostTask = (step) => ({
  inputs: step.inputs,
  outputs: [step],
  device: "cpu",
  run: async (values) => [step.host?.(...values)],
});

/** @param {Task[]} tasks */
export const freeTasks = (tasks) => Promise.all(tasks.map((task) => task.free?.()));

/**
 * Run tasks in order, letting go of each result after its last use.
 * @param {Task[]} tasks @param {Step[]} roots @param {Map<Step, any>} live What is given.
 */
async function execute(tasks, roots, live) {
  const lastUses = new Map(tasks.flatMap((task) => task.inputs.map((x) => [x, task])));
  roots.forEach((root) => lastUses.delete(root));
  for (const task of tasks) {
    const results = await task.run(task.inputs.map((x) => live.get(x)));
    results.forEach((value, i) => live.set(task.outputs[i], value));
    for (const input of task.inputs) if (lastUses.get(input) === task) live.delete(input);
  }
  return roots.map((root) => live.get(root));
}

/** A step, by a kernel that is made for this one run. @param {Step} step @param {Planner} plan @returns {Task} */
const passingTask = (step, plan) => ({
  ...hostTask(step),
  async run(arrays) {
    const tasks = await plan([step], [step], new Map());
    const given = new Map(step.inputs.map((x, i) => [x, arrays[i]]));
    return execute(tasks, [step], given).finally(() => freeTasks(tasks));
  },
});

/**
 * Prepare a graph, and compute once what depends on no input, such as dequantized weights.
 * @param {Step[]} roots @param {Parameters<typeof adapt>[1]} rewrite
 * @param {(step: Step) => boolean} takes @param {Planner} plan @returns {Promise<Program>}
 */
export async function compile(roots, rewrite, takes, plan) {
  adapt(roots, rewrite, takes);
  const reached = schedule(roots, (step) => step.isStatic);
  const used = new Set([...roots, ...reached.flatMap(({ inputs }) => inputs)]);
  const statics = [...used].filter((step) => step.isStatic);
  const folded = schedule(statics, () => false);
  const folding = folded.map((step) => (step.host ? hostTask(step) : passingTask(step, plan)));
  const arrays = await execute(folding, statics, new Map());
  // Lets go of the builder's copies of the weights.
  for (const step of folded) step.host = step.args = undefined;
  const constants = new Map(statics.map((step, i) => [step, arrays[i]]));
  const inputs = reached.filter(isInput);
  const tasks = await plan(
    reached.filter((step) => !isInput(step)),
    roots,
    constants,
  );
  const read = new Set([...roots, ...tasks.flatMap(({ inputs }) => inputs)]);
  for (const step of statics) if (!read.has(step)) constants.delete(step);
  return {
    inputs,
    devices: tasks.length ? [...new Set(tasks.map(({ device }) => device))].sort() : ["cpu"],
    async run(sources, targets) {
      const given = new Map(constants);
      inputs.forEach((step, i) => given.set(step, sources[i].values()));
      // A result may be an input itself, which an earlier result may overwrite.
      const results = (await execute(tasks, roots, given)).map((values) => values.slice());
      results.forEach((values, i) => targets[i].values().set(values));
    },
    free: () => freeTasks(tasks),
  };
}
