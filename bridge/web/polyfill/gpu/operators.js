// The GPU's calls for each kind of step. Most are the CPU's, whose kernels have the same arguments.

import { lesser, max, min, sub } from "../elementwise.js";
import {
  attention,
  copyToUpdate,
  elementwise,
  number,
  PLANNERS,
  typed,
} from "../engine/operators.js";
import { REWRITES as SHARED_REWRITES } from "../engine/rewrites.js";
import { broadcastTo, narrowed, reshaped, VIEWS, whole } from "../engine/views.js";
import { isInput, stepOf } from "../graph.js";
import { around, reshape, take, where } from "../movement.js";
import { product, workingArray } from "../storage.js";
import { MOST_DEPTH, OPERATORS } from "./generated.js";
import { planProduct, PRODUCT_REWRITES } from "./products.js";

/** @import { Operand } from "../engine/plan.js" */
/** @import { Step } from "../graph.js" */
/** @import { GpuPlan } from "./plan.js" */
/** @typedef {(step: Step, plan: GpuPlan) => Operand} Planner */

const SHARED = "depthwise peaks softmax normalize clamp cell toInteger toHalf concat pad";

/**
 * A KV cache's update is a gather from its old rows and the new ones, joined. Reading those where
 * they lie makes it one formula.
 * @param {Step} step
 */
function takeFromCache({ shape, inputs: [joined, positions], args }) {
  const [old, fresh, more] = joined.inputs;
  const isUpdate = joined.op === "concat" && !more && old.op === "take" && isInput(old.inputs[0]);
  if (!isUpdate || `${around(joined, joined.args.axis)}` !== `${args.sizes}`) return undefined;
  const [[outer, count, inner], [cache, places]] = [around(old, joined.args.axis), old.inputs];
  if (old.args.sizes[0] !== outer || old.args.sizes[2] !== inner) return undefined;
  const rows = reshape(positions, [product(positions.shape)]);
  const slots = take(reshape(places, [count]), min(rows, count - 1), 0);
  const kept = take(reshape(cache, old.args.sizes), slots, 1);
  const added = take(reshape(fresh, around(fresh, joined.args.axis)), max(sub(rows, count), 0), 1);
  return reshape(where(reshape(lesser(rows, count), [rows.shape[0], 1]), kept, added), shape);
}

/** By `op`. @type {typeof SHARED_REWRITES} */
export const REWRITES = {
  ...SHARED_REWRITES,
  ...PRODUCT_REWRITES,
  take: (step, plan) => SHARED_REWRITES.take(step, plan) ?? takeFromCache(step),
  // Threads have no order, so only the last update of a row may be left.
  scatter({ dataType, shape, inputs: [old, x, rows] }) {
    if (rows.op === "lastUpdates") return undefined;
    const last = stepOf("int32", rows.shape, [rows], { op: "lastUpdates", args: shape[0] });
    return stepOf(dataType, shape, [old, x, last], { op: "scatter" });
  },
};

/** @param {GpuPlan} plan @param {number} value */
const integer = (plan, value) => number(plan, value, "int32");

/** An operator on integers, of the first one's shape. @param {GpuPlan} plan @param {string} name @param {Operand} first @param {(Operand | number)[]} rest */
const compute = (plan, name, first, ...rest) =>
  plan.map(`${name}.i`, plan.result(first.shape), [
    first,
    ...rest.map((x) => (typeof x === "number" ? integer(plan, x) : x)),
  ]);

/** A step's cells in another shape, moved only if they must be. @param {GpuPlan} plan @param {Step} step @param {number[]} shape */
const shaped = (plan, step, shape) =>
  /** @type {Operand} */ (reshaped(plan.view(step), shape) ?? reshaped(plan.dense(step), shape));

/** @param {GpuPlan} plan @param {number[]} shape */
const counting = (plan, shape) =>
  plan.known(
    new Int32Array(product(shape)).map((_, i) => i),
    shape,
  );

/** @param {GpuPlan} plan @param {Operand} table Of [outer, size, inner]. @param {Operand} positions Of [count, 1]. */
function taken(plan, table, positions, shape = plan.step.shape) {
  const y = plan.result([table.shape[0], positions.shape[0], table.shape[2]]);
  const inputs = [narrowed(table, 1, 0, 1), positions, integer(plan, table.strides[1])];
  return whole(plan.map("take", y, inputs).base, shape);
}

/** A kernel along the middle of three axes. @param {string} kernel @param {string} operator @returns {Planner} */
const alongLines =
  (kernel, operator) =>
  ({ inputs: [x], args }, plan) => {
    const [outer, length, inner] = args.sizes;
    const name = typed(operator, x);
    const source = Object(OPERATORS)[name].replace(name.replace(".", "_"), "combine");
    const call = { ...args, x: plan.dense(x), y: plan.result(), length, inner };
    return plan.dispatch(kernel, call, outer * inner, source);
  };

/** By `op`. @type {Record<string, Planner>} */
const GPU_PLANNERS = {
  ...Object.fromEntries(
    [...Object.keys(VIEWS), ...SHARED.split(" ")].map((op) => [op, PLANNERS[op]]),
  ),
  product: planProduct,
  reduceSum: alongLines("reduce", "add"),
  reduceProduct: alongLines("reduce", "mul"),
  reduceMax: alongLines("reduce", "max"),
  reduceMin: alongLines("reduce", "min"),
  argMax: alongLines("argExtreme", "greater"),
  argMin: alongLines("argExtreme", "lesser"),
  cumulativeSum: alongLines("runningSum", "add"),

  constant(step, plan) {
    const isNumber = !step.args.stored && product(step.shape) === 1;
    if (isNumber) return plan.known(workingArray(step.dataType).from(step.host?.()), step.shape);
    return Object(plan.constant(step)).view(step.shape);
  },
  lookup({ inputs: [positions], args: { constant, inner } }, plan) {
    const table = constant.view([1, product(constant.descriptor.shape) / inner, inner]);
    return taken(plan, table, shaped(plan, positions, [product(positions.shape), 1]));
  },
  take: ({ inputs: [x, positions], args }, plan) =>
    taken(
      plan,
      shaped(plan, x, args.sizes),
      shaped(plan, positions, [product(positions.shape), 1]),
    ),

  dequantize({ shape, inputs: [x, ...parameters] }, plan) {
    const counts = parameters[0].shape;
    const cells = counts.flatMap((count, axis) => [count, shape[axis] / count]);
    const blocks = parameters.map((y) =>
      shaped(
        plan,
        y,
        counts.flatMap((count) => [count, 1]),
      ),
    );
    const y = plan.map("dequantize.i", plan.result(cells), [shaped(plan, x, cells), ...blocks]);
    return whole(y.base, shape);
  },
  toByte: ({ inputs: [x], args: [low] }, plan) => compute(plan, "toByte", plan.view(x), low),

  elementOffsets({ shape, inputs: [indices], args: { axis, size } }, plan) {
    const [outer, count, inner] = around(indices, axis);
    const cells = compute(plan, "cell", shaped(plan, indices, [outer, count, inner]), size);
    const starts = new Int32Array(outer).map((_, i) => i * size);
    const rows = compute(plan, "add", cells, plan.known(starts, [outer, 1, 1]));
    const y = compute(plan, "add", compute(plan, "mul", rows, inner), counting(plan, [inner]));
    return whole(y.base, shape);
  },
  rowNumbers({ shape, inputs: [indices], args: { sizes } }, plan) {
    const cells = /** @type {number[]} */ (sizes).map((size, axis) =>
      compute(plan, "cell", narrowed(plan.view(indices), shape.length, axis, 1), size),
    );
    const rows = cells.reduce((row, cell, axis) =>
      compute(plan, "add", compute(plan, "mul", row, sizes[axis]), cell),
    );
    return whole(rows.base, shape);
  },
  scatter({ shape, inputs: [old, x, rows] }, plan) {
    const [y, count] = [copyToUpdate(old, plan), product(rows.shape)];
    const inputs = [
      shaped(plan, x, [count, shape[1]]),
      shaped(plan, rows, [count, 1]),
      integer(plan, shape[1]),
    ];
    plan.map("put", broadcastTo(narrowed(y, 0, 0, 1), [count, shape[1]]), inputs);
    return y;
  },
  lastUpdates({ shape, inputs: [rows], args: size }, plan) {
    const [positions, count] = [plan.dense(rows), product(shape)];
    if (count === 1) return positions;
    return plan.shared(positions.base, `last of ${[positions.offset, shape, size]}`, () => {
      const y = plan.copy(plan.result([1, size, 1]), integer(plan, -1));
      plan.dispatch("claim", { positions, y }, count);
      const winners = taken(plan, y, shaped(plan, rows, [count, 1]));
      const isLast = compute(plan, "equal", winners, counting(plan, shape));
      return compute(plan, "where", isLast, positions, -1);
    });
  },
};

/** How the GPU's kernels compute a step, if they do. @param {Step} step @returns {any} */
export function plannerOf({ op = "", inputs }) {
  if (op === "attention")
    return inputs.slice(1, 3).some((x) => x.shape[3] > MOST_DEPTH) ? undefined : attention;
  if (Object.hasOwn(GPU_PLANNERS, op)) return GPU_PLANNERS[op];
  return inputs.length && typed(op, inputs[0]) in OPERATORS ? elementwise : undefined;
}
