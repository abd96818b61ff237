// The kernel calls of each kind of step.

import { isFloat, product, workingArray } from "../storage.js";
import { FLIPS } from "./constants.js";
import { CHUNK, QUERIES } from "./generated.js";
import { operatorNumber } from "./plan.js";
import { planProduct } from "./products.js";
import { broadcastTo, narrowed, permuted, VIEWS, whole } from "./views.js";

/** @import { Step } from "../graph.js" */
/** @import { Constant } from "./constants.js" */
/** @import { KernelName } from "./machine.js" */
/** @import { Operand, Plan } from "./plan.js" */
/** @typedef {(step: Step, plan: Plan) => Operand} Planner */

/** The operators that take about a nanosecond a cell. */
const COSTLY = new Set([
  "exp",
  "expm1",
  "log",
  "sigmoid",
  "tanh",
  "erf",
  "gelu",
  "geluTanh",
  "silu",
  "sin",
  "cos",
]);

/** @param {string | undefined} op @param {Step} operand */
export const typed = (op, { dataType }) => `${op}.${isFloat(dataType) ? "f" : "i"}`;

/** @param {Plan} plan @param {number} value */
export const number = (plan, value, dataType = "float32") =>
  plan.known(workingArray(dataType).of(value));

/** @param {Plan} plan @param {Operand} x @param {number} low @param {number} high */
const clamped = (plan, x, low, high) =>
  plan.map("clamp.f", plan.result(), [x, number(plan, low), number(plan, high)]);

/** @type {Planner} */
export function elementwise({ op = "", inputs }, plan) {
  const operands = inputs.map((x) => plan.view(x));
  return plan.map(typed(op, inputs[0]), plan.result(), operands, COSTLY.has(op) ? 1 : undefined);
}

/** @type {Planner} */
function view(step, plan) {
  const [[x], change] = [step.inputs, VIEWS[step.op ?? ""]];
  return /** @type {Operand} */ (change(plan.view(x), step) ?? change(plan.dense(x), step));
}

/** Rows of a constant as 32-bit cells; without positions, its only row. @param {Plan} plan @param {Constant} constant @param {number} inner @param {Operand} [positions] */
function lookup(plan, constant, inner, positions) {
  const { dataType } = constant.descriptor;
  const panels = positions && constant.rowsInPanels(inner);
  // Flipping a signed integer's top bit, and subtracting that bit, extends its sign.
  const zero = /^int[48]/.test(dataType) ? 2 ** (constant.bits - 1) : 0;
  const flip = zero ^ (panels ? (FLIPS[dataType] ?? 0) : 0);
  const table = { x: panels?.packed ?? constant.pin(), depth: panels?.depth, group: panels?.group };
  const [y, rows] = [plan.result(), product(positions?.shape ?? [])];
  const kernel = /** @type {KernelName} */ (`lookup.${constant.bits}`);
  if (panels || constant.bits < 32)
    return plan.call(kernel, { ...table, y, positions, inner, flip, zero }, rows, rows * inner);
  return plan.call(
    "gather",
    { ...table, y, positions, count: rows, inner },
    rows,
    0.2 * rows * inner,
  );
}

/** @param {string} operator @returns {Planner} */
const reduction =
  (operator) =>
  ({ inputs: [x] }, plan) => {
    const [outer, size, inner] = x.shape;
    const name = typed(operator, x);
    const args = {
      x: plan.dense(x),
      y: plan.result(),
      size,
      inner,
      operator: operatorNumber(name),
    };
    const cost = 0.3 * product(x.shape);
    if (inner === 1)
      return plan.call(/** @type {KernelName} */ (`reduceRows.${name}`), args, outer, cost);
    return plan.call("reduceColumns", args, outer * Math.ceil(inner / CHUNK), cost);
  };

/** @param {KernelName} kernel @returns {Planner} */
const alongRows =
  (kernel) =>
  ({ shape, inputs, args }, plan) => {
    const [x, scale, bias] = [inputs[0], args?.scale, args?.bias].map((x) => x && plan.dense(x));
    const [length, cells] = [shape[shape.length - 1], product(shape)];
    return plan.call(
      kernel,
      { ...args, x, scale, bias, y: plan.result(), length },
      cells / length,
      cells,
    );
  };

/** The kernels' names for a window's moves. @param {any} args @param {number[]} from NHWC, as `to` is. @param {number[]} to */
export const geometryOf = (
  { window, strides, dilations, padding, low = -Infinity, high = Infinity },
  from,
  to,
) => ({
  ...{ low, high, height: from[1], width: from[2], channels: from[3], rows: to[1], columns: to[2] },
  ...{ windowHeight: window[0], rowStep: strides[0], rowDilation: dilations[0], top: padding[0] },
  ...{
    windowWidth: window[1],
    columnStep: strides[1],
    columnDilation: dilations[1],
    left: padding[2],
  },
});

/** @param {KernelName} kernel @returns {Planner} */
const windows =
  (kernel) =>
  ({ args }, plan) => {
    const { window, size } = args;
    const [x, weights, bias] = [args.x, args.weights, args.bias].map((x) => x && plan.dense(x));
    const call = { x, weights, bias, y: plan.result(), ...geometryOf(args, x.shape, size) };
    return plan.call(
      kernel,
      call,
      size[0] * size[1],
      0.1 * product(size) * product(window),
      8 * product(window),
    );
  };

/** @type {Planner} */
export function attention({ shape, inputs, args: { scale } }, plan) {
  const [query, key, value] = inputs.slice(0, 3).map((x) => plan.rows(x));
  const [[batch, heads, queries, width], [, keyHeads, keys, depth]] = [shape, key.shape];
  const mask = inputs[3] && plan.dense(inputs[3]);
  const ends = !mask
    ? number(plan, keys, "int32")
    : plan.shared(inputs[3], "ends", () => {
        const y = plan.result([...mask.shape.slice(0, -1), 1], inputs[3].isStatic);
        return plan.call("maskEnds", { mask, y, length: keys }, product(y.shape), 0);
      });
  // Heads lie side by side, as the next layer mostly wants them.
  const y = permuted(plan.result([batch, queries, heads, width]), [0, 2, 1, 3]);
  const strides = [query, key, value, mask ?? ends, ends, y].flatMap((x) =>
    broadcastTo(x, shape)
      .strides.slice(0, 3)
      .map((cells) => 4 * cells),
  );
  const args = {
    query,
    key,
    value,
    mask,
    ends,
    y,
    strides,
    heads,
    group: heads / keyHeads,
    queries,
    depth,
    width,
    scale,
  };
  const cost = 0.05 * batch * heads * (queries + 1) * keys * (depth + width);
  const scratch = 4 * QUERIES * (depth + width + keys + 4);
  if (queries < QUERIES / 2)
    return plan.call("attendOne", args, batch * heads * queries, cost, scratch);
  return plan.call(
    "attendEight",
    args,
    batch * heads * Math.ceil(queries / QUERIES),
    cost,
    scratch,
  );
}

/** What a scatter starts from. The copy is skipped where the result is its source. @param {Step} step @param {Plan} plan */
export function copyToUpdate(step, plan) {
  const old = plan.dense(step);
  const y = plan.copy(plan.result(), old);
  if (!y.base.isStatic && old.base.bytes === y.base.bytes)
    plan.calls[plan.calls.length - 1].isCopy = true;
  return y;
}

/** By `op`. @type {Record<string, Planner>} */
export const PLANNERS = {
  ...Object.fromEntries(Object.keys(VIEWS).map((op) => [op, view])),
  product: planProduct,
  depthwise: windows("depthwise"),
  peaks: windows("maxPool"),
  softmax: alongRows("softmax"),
  normalize: alongRows("normalize"),
  reduceSum: reduction("add"),
  reduceProduct: reduction("mul"),
  reduceMax: reduction("max"),
  reduceMin: reduction("min"),

  constant(step, plan) {
    const cells = product(step.shape);
    if (!step.args.stored && cells <= CHUNK)
      return plan.known(workingArray(step.dataType).from(step.host?.()), step.shape);
    const constant = plan.constant(step);
    if (constant.bits < 32) return lookup(plan, constant, cells);
    return whole({ bytes: 4 * cells, isStatic: true, address: constant.pin() }, step.shape);
  },
  lookup: ({ inputs: [positions], args }, plan) =>
    lookup(plan, args.constant, args.inner, plan.dense(positions)),

  clamp: ({ inputs: [x], args }, plan) => clamped(plan, plan.view(x), args.low, args.high),
  cell: ({ inputs: [x], args }, plan) =>
    plan.map("cell.i", plan.result(), [plan.view(x), number(plan, args.size, "int32")]),
  toInteger({ dataType, inputs: [x], args: [low, high] }, plan) {
    const bounded = dataType === "int32" ? plan.view(x) : clamped(plan, plan.view(x), low, high);
    return plan.map("toInteger.f", plan.result(), [bounded]);
  },
  toHalf({ inputs: [x] }, plan) {
    const floats = isFloat(x.dataType)
      ? plan.view(x)
      : plan.map("toFloat.i", plan.result(), [plan.view(x)]);
    return plan.map("toHalf.f", plan.result(), [floats]);
  },

  concat({ inputs, args: { axis } }, plan) {
    const y = plan.result();
    inputs.reduce((start, x) => {
      plan.copy(narrowed(y, axis, start, x.shape[axis]), plan.view(x));
      return start + x.shape[axis];
    }, 0);
    return y;
  },

  pad({ dataType, shape, inputs: [x], args: { before, after, value } }, plan) {
    const [y, filling] = [plan.result(), number(plan, value, dataType)];
    const inside = x.shape.reduce((rest, size, axis) => {
      if (before[axis]) plan.copy(narrowed(rest, axis, 0, before[axis]), filling);
      if (after[axis])
        plan.copy(narrowed(rest, axis, shape[axis] - after[axis], after[axis]), filling);
      return narrowed(rest, axis, before[axis], size);
    }, y);
    plan.copy(inside, plan.view(x));
    return y;
  },

  take(
    {
      inputs,
      args: {
        sizes: [outer, size, inner],
      },
    },
    plan,
  ) {
    const [x, positions] = inputs.map((x) => plan.dense(x));
    const count = product(positions.shape);
    const args = { x, y: plan.result(), positions, size, count, inner };
    return plan.call("gather", args, outer * count, outer * count * (2 + 0.2 * inner));
  },

  scatter({ shape: [size, inner], inputs }, plan) {
    const [x, positions] = inputs.slice(1).map((x) => plan.dense(x));
    const y = copyToUpdate(inputs[0], plan);
    const count = product(positions.shape);
    // On one thread, so that the last update of a row wins.
    return plan.call("scatter", { x, y, positions, size, count, inner }, count, 0);
  },
};

/** How the engine's kernels compute a step, if they do. @param {Step} step @returns {Planner | undefined} */
export function plannerOf({ op = "", inputs }) {
  if (op === "attention")
    return inputs.slice(1, 3).some((x) => x.shape[3] % 4) ? undefined : attention;
  if (Object.hasOwn(PLANNERS, op)) return PLANNERS[op];
  return inputs.length && operatorNumber(typed(op, inputs[0])) !== undefined
    ? elementwise
    : undefined;
}
