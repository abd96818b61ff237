// Steps in the forms that the engine's kernels take, and fused with their neighbours.

import { clamp, max, powerAsProduct } from "../elementwise.js";
import { schedule, stepOf } from "../graph.js";
import { expand, reshape, take } from "../movement.js";
import { dequantizeLinear } from "../quantization.js";
import { isFloat, product } from "../storage.js";
import { PRODUCT_REWRITES, withNamedInputs } from "./products.js";
import { isWhole, traced } from "./views.js";

/** @import { Step } from "../graph.js" */
/** @import { Plan } from "./plan.js" */

/** By `op`. @type {Record<string, (step: Step, plan: Plan) => Step | undefined>} */
export const REWRITES = {
  ...PRODUCT_REWRITES,
  pow: powerAsProduct,
  relu: ({ dataType, inputs: [x] }) => (isFloat(dataType) ? clamp(x, { minValue: 0 }) : max(x, 0)),

  depthwiseConv(step) {
    const [x, weights, bias] = step.inputs;
    const [channels, size] = [x.shape[3], step.shape];
    const cells = [product(x.shape), size[3] / channels];
    const repeated = reshape(expand(reshape(x, [cells[0], 1]), cells), [
      ...x.shape.slice(0, 3),
      size[3],
    ]);
    return withNamedInputs(step, "depthwise", { ...step.args, x: repeated, weights, bias, size });
  },

  maxPool(step) {
    const [[padded], { padding }] = [step.inputs, step.args];
    const isOwn = padded.op === "pad" && Math.max(...padding) > 0;
    const args = isOwn ? { x: padded.inputs[0] } : { x: padded, padding: [0, 0, 0, 0] };
    return withNamedInputs(step, "peaks", { ...step.args, ...args, size: step.shape });
  },

  // A stored table stays as it is, and only the rows that are taken are widened.
  take(step, plan) {
    const [[table, positions], [outer, , inner]] = [step.inputs, step.args.sizes];
    const view = traced(table);
    const { base } = view;
    if (outer > 1 || !isWhole(view)) return undefined;
    if (base.op === "constant") {
      const args = { constant: plan.constant(base), inner };
      return stepOf(step.dataType, step.shape, [positions], { op: "lookup", args });
    }
    if (base.op !== "dequantize" || product(base.shape.slice(1)) !== inner) return undefined;
    const [rows, count] = [reshape(positions, [product(positions.shape)]), base.shape[0]];
    if (![1, count].includes(base.inputs[1].shape[0])) return undefined;
    const [steps, ...parameters] = base.inputs.map((x) =>
      x.shape[0] === count ? take(x, rows, 0) : x,
    );
    return reshape(dequantizeLinear(steps, ...parameters), step.shape);
  },
};

/**
 * Let a layer's kernel also add and clamp, where nothing else reads what lies between.
 * @param {Step[]} roots
 */
export function fuse(roots) {
  const steps = schedule(roots, () => false);
  /** @type {Map<Step, number>} */
  const readers = new Map();
  const read = (/** @type {Step} */ step) => readers.set(step, (readers.get(step) ?? 0) + 1);
  roots.forEach(read);
  for (const step of steps) step.inputs.forEach(read);

  /** @param {Step} x @returns {Step | undefined} */
  const soleSource = (x) =>
    readers.get(x) !== 1 ? undefined : x.op === "reshape" ? soleSource(x.inputs[0]) : x;

  /** @param {Step} step @param {Step} operand @param {Step} [other] @returns {Step | undefined} */
  function fused(step, operand, other) {
    const layer = soleSource(operand);
    if (!layer || layer.isStatic || product(layer.shape) !== product(step.shape)) return undefined;
    const { op = "", args } = layer;
    const extended = (/** @type {object} */ more) =>
      withNamedInputs({ ...step, label: layer.label }, op, { ...args, ...more });
    if (step.op === "mul" && op === "sigmoid" && layer.inputs[0] === other) {
      return stepOf(step.dataType, step.shape, [other], { op: "silu" });
    }
    if (step.op === "add" && op === "mul" && other && layer === operand && isFloat(step.dataType)) {
      return stepOf(step.dataType, step.shape, [...layer.inputs, other], { op: "mulAdd" });
    }
    if ((op !== "product" && op !== "depthwise") || args.low !== undefined) return undefined;
    if (step.op === "clamp") return extended(step.args);
    if (step.op !== "add" || op !== "product" || !other || args.addend) return undefined;
    const [cells, columns] = [product(other.shape), args.size.at(-1)];
    const isBias = !args.bias && cells === columns && other.shape.at(-1) === columns;
    return isBias
      ? extended({ bias: other })
      : cells === product(step.shape)
        ? extended({ addend: other })
        : undefined;
  }

  for (const step of steps) {
    if (step.op !== "add" && step.op !== "mul" && step.op !== "clamp") continue;
    const [a, b] = step.inputs;
    Object.assign(step, fused(step, a, b) ?? (b && fused(step, b, a)));
  }
}
