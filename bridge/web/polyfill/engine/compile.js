// From steps to a plan, for the CPU and the GPU alike.

import { adapt, isInput, schedule } from "../graph.js";
import { product } from "../storage.js";
import { isDense } from "./views.js";

/** @import { Step } from "../graph.js" */
/** @import { plannerOf as PlannerOf } from "./operators.js" */
/** @import { Buffer, Plan } from "./plan.js" */
/** @import { REWRITES } from "./rewrites.js" */

/** @param {Step} step @param {Plan} plan @param {ReturnType<typeof PlannerOf>} planner */
function operandOf(step, plan, planner) {
  if (isInput(step)) return plan.result();
  if (planner) return planner(step, plan);
  return step.inputs.length ? plan.onHost() : plan.known(step.host?.(), step.shape);
}

/** The buffer that holds a root's cells, and nothing else. @param {Step} root @param {Plan} plan */
function outputOf(root, plan) {
  const view = plan.view((plan.step = root));
  const isOwn = !view.base.isStatic && view.base.port === undefined;
  const fits = isOwn && isDense(view) && view.base.bytes === 4 * product(root.shape);
  return (fits ? view : plan.copy(plan.result(root.shape, false), view)).base;
}

/**
 * @template T @param {Step[]} roots @param {Plan} plan
 * @param {typeof REWRITES} rewrites @param {typeof PlannerOf} plannerOf
 * @param {(plan: Plan, inputs: Step[], ports: Buffer[]) => Promise<T>} build Makes the program.
 */
export async function compile(roots, plan, rewrites, plannerOf, build) {
  try {
    const rewrite = (/** @type {Step} */ step) =>
      rewrites[step.op ?? ""]?.((plan.step = step), plan);
    adapt(roots, rewrite, (step) => Boolean(plannerOf(step)));
    plan.fuse(roots);
    const steps = schedule(roots, () => false);
    for (const step of steps) {
      plan.operands.set((plan.step = step), operandOf(step, plan, plannerOf(step)));
    }
    const inputs = steps.filter(isInput);
    const ports = inputs.map((step, port) => Object.assign(plan.view(step).base, { port }));
    for (const root of roots)
      ports.push(Object.assign(outputOf(root, plan), { port: ports.length }));
    return await build(plan, inputs, ports);
  } catch (error) {
    plan.constants.forEach((constant) => constant.free());
    throw error;
  }
}
