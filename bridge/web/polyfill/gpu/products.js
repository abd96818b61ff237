// Matrix products and convolutions, which are one kernel: bridge/kernels/wgsl/products.py.

import { geometryOf } from "../engine/operators.js";
import {
  joinedMatrices,
  layoutOf,
  POINTWISE,
  productRewrites,
  scaleLayoutOf,
  withNamedInputs,
} from "../engine/products.js";
import { narrowed, traced } from "../engine/views.js";
import { reshape } from "../movement.js";
import { product } from "../storage.js";
import { typeOf } from "./formulas.js";
import { STRIP, TILE } from "./generated.js";

/** @import { Operand } from "../engine/plan.js" */
/** @import { Step } from "../graph.js" */
/** @import { GpuPlan } from "./plan.js" */

// With fewer pixels than this, most of a tile would be idle.
export const LEAST_TILED_PIXELS = 8;
const UNSCALED = { first: 0, byColumn: 0, byBlock: 0, block: 1 };

/** The integers that a matrix is a dequantized view of, if the kernel can read those. @param {Step} matrix */
function quantizedOf(matrix) {
  const view = traced(matrix);
  if (view.base.op !== "dequantize" || view.shape.length !== 2) return undefined;
  const [b, scale, zero] = view.base.inputs;
  const blocks = scaleLayoutOf(view.base, layoutOf(view));
  const { base, offset, strides } = traced(b);
  const isStored =
    base.op === "constant" && !offset && `${strides}` === `${traced(view.base).strides}`;
  return blocks && isStored && base.dataType !== "int32"
    ? { b, scale, zero, blocks, view }
    : undefined;
}

/** @param {Step} step @param {Step} a @param {Step} matrix @param {unknown} _ @param {object} options */
function productOf(step, a, matrix, _, options) {
  const weights = quantizedOf(matrix) ?? { b: matrix };
  return withNamedInputs(step, "product", { ...options, a, ...weights, size: step.shape });
}

/** @type {import("../engine/products.js").Rewrites} */
export const PRODUCT_REWRITES = {
  ...productRewrites(productOf),
  // Each row is a product of its own, with the part of one matrix that it picks.
  gatherMatmul(step, plan) {
    const [[x, picks, first], matrix] = [step.inputs, joinedMatrices(step)];
    const part = { axis: step.args.transposed ? 0 : 1, height: first.shape[0] };
    const { byBlock, block } = (matrix && quantizedOf(matrix)?.blocks) ?? UNSCALED;
    if (!matrix || (part.axis && byBlock && part.height % block)) return undefined;
    return productOf(step, reshape(x, [1, 1, ...x.shape]), matrix, plan, {
      ...POINTWISE,
      picks,
      part,
    });
  },
};

/** A stack of weights, and how far apart its matrices' scales lie. @param {any} args @param {Operand} stored */
function stackOf({ view, picks, part, blocks = UNSCALED }, stored) {
  const b = view ? { ...view, base: stored.base, offset: stored.offset + view.offset } : stored;
  if (!picks) return { b, byMatrix: 0 };
  const { axis, height } = part;
  const { shape, strides } = narrowed(b, axis, 0, height);
  return {
    b: { ...b, shape: [picks.shape[0], ...shape], strides: [height * b.strides[axis], ...strides] },
    byMatrix: axis ? (height / blocks.block) * blocks.byBlock : height * blocks.byColumn,
  };
}

/** @param {Step} step @param {GpuPlan} plan */
export function planProduct({ args }, plan) {
  const { size, window, padding, blocks = UNSCALED } = args;
  const [a, { b, byMatrix }] = [plan.view(args.a), stackOf(args, plan.view(args.b))];
  const [depth, outputs, matrices = 1] = [...b.shape].reverse();
  const [depthStride, outputStride, matrixStride = 0] = [...b.strides].reverse();
  const [imageStride, rowStride, columnStride, channelStride] = a.strides;
  const pixels = product(size) / matrices / outputs;
  const isOneZero = args.zero && !plan.view(args.zero).strides.some(Boolean);
  const [scale, bias, addend, picks] = [args.scale, args.bias, args.addend, args.picks].map(
    (x) => x && plan.dense(x),
  );
  const areMultiples = (/** @type {number} */ unit, /** @type {number[]} */ ...numbers) =>
    numbers.every((number) => number % unit === 0);
  const call = {
    ...geometryOf(args, a.shape, size.length === 4 ? size : a.shape),
    ...{ a, b, scale, bias, addend, picks, y: plan.result(), pixels, outputs, depth, ...blocks },
    ...{ imageStride, rowStride, columnStride, channelStride },
    ...{ matrixStride, outputStride, depthStride, byMatrix, byZero: !isOneZero },
    zero: isOneZero ? plan.view(args.zero) : args.zero && plan.dense(args.zero),
    IS_QUANTIZED: Boolean(scale),
    IS_POINTWISE: product(window) === 1 && !Math.max(...padding),
    IS_A_ALIGNED:
      channelStride === 1 &&
      typeOf(a.base) === 32 &&
      areMultiples(4, a.offset, a.shape[3], imageStride, rowStride, columnStride),
    IS_B_ALIGNED:
      depthStride === 1 &&
      areMultiples(128 / Math.abs(typeOf(b.base)), b.offset, depth, outputStride, matrixStride),
  };
  if (pixels < LEAST_TILED_PIXELS) {
    const normalization = args.gain && { gain: plan.dense(args.gain), epsilon: args.epsilon };
    return plan.dispatch(
      normalization ? "normalizedStrips" : "strips",
      { ...call, ...normalization },
      matrices * pixels * Math.ceil(outputs / STRIP),
    );
  }
  const tiles = matrices * Math.ceil(pixels / TILE) * Math.ceil(outputs / TILE);
  return plan.dispatch("tiles", call, tiles);
}
