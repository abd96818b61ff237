// The built-in engine: it plans a graph as calls of the kernels that bridge/kernels generates.

import { adapt, isInput, schedule } from "../graph.js";
import { product, workingArray } from "../storage.js";
import { Constant } from "./constants.js";
import { Machine } from "./machine.js";
import { plannerOf } from "./operators.js";
import { Plan } from "./plan.js";
import { Program } from "./program.js";
import { fuse, REWRITES } from "./rewrites.js";
import { isDense } from "./views.js";

/** @import { Engine, Step } from "../graph.js" */

/** @param {Step} step @param {Plan} plan */
function operandOf(step, plan) {
  if (isInput(step)) return plan.result();
  const planner = plannerOf(step);
  if (planner) return planner(step, plan);
  return step.inputs.length ? plan.onHost() : plan.known(step.host?.(), step.shape);
}

/** @param {Step[]} roots @param {Plan} plan */
function compile(roots, plan) {
  const rewrite = (/** @type {Step} */ step) => REWRITES[step.op ?? ""]?.((plan.step = step), plan);
  adapt(roots, rewrite, (step) => Boolean(plannerOf(step)));
  fuse(roots);
  const steps = schedule(roots, () => false);
  for (const step of steps) plan.operands.set((plan.step = step), operandOf(step, plan));
  const inputs = steps.filter(isInput);
  const ports = inputs.map((step, port) => Object.assign(plan.view(step).base, { port }));
  for (const root of roots) {
    plan.step = root;
    const view = plan.view(root);
    const isOwn = !view.base.isStatic && view.base.port === undefined;
    const fits = isOwn && isDense(view) && view.base.bytes === 4 * product(root.shape);
    const { base } = fits ? view : plan.copy(plan.result(root.shape, false), view);
    ports.push(Object.assign(base, { port: ports.length }));
  }
  return new Program(plan, inputs, ports);
}

/** @param {Parameters<typeof Machine.start>[0]} options @returns {Promise<Engine>} */
export async function startEngine(options) {
  const machine = await Machine.start(options);
  const { memory } = machine;
  return {
    library: "built-in",
    backend: "wasm",
    threads: machine.threads,
    createConstant(descriptor) {
      machine.expect([product(descriptor.shape)]); // While the weights download.
      return new Constant(machine, descriptor);
    },
    createTensor({ dataType, shape }) {
      const [Kind, length] = [workingArray(dataType), product(shape)];
      const address = memory.allocate(4 * length, "a tensor");
      const values = () => new Kind(memory.buffer, address, length);
      values().fill(0);
      return { address, values, free: () => memory.free(address) };
    },
    async compile(roots) {
      const plan = new Plan(machine);
      try {
        const program = compile(roots, plan);
        await machine.expect(plan.calls.map(({ cost }) => cost));
        return program;
      } catch (error) {
        plan.constants.forEach((constant) => constant.free());
        throw error;
      }
    },
    stop: () => machine.stop(),
  };
}
