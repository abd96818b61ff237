// Other spellings of steps, which reach LiteRT's faster kernels.

import { mul } from "../elementwise.js";
import { stepOf } from "../graph.js";
import { product } from "../storage.js";
import { convolutionInBlocks, productInBlocks } from "./blocks.js";
import { integerConvolution, integerProduct, valuesOf, withoutZeroPoint } from "./integers.js";

/** @import { Engine } from "../graph.js" */

/** @type {Engine["rewrites"]} */
export const GPU_REWRITES = {
  // LiteRT's own power is slow, and stops short of infinity.
  pow({ inputs: [x, exponent] }) {
    const power = product(exponent.shape) === 1 && valuesOf(exponent)?.[0];
    return power === 2 ? mul(x, x) : power === 3 ? mul(mul(x, x), x) : undefined;
  },
  matmul({ dataType, shape, inputs: [a, b] }) {
    if (b.op !== "transpose" || b.inputs[0].shape.length !== 2) return undefined;
    return stepOf(dataType, shape, [a, b.inputs[0]], { op: "matmulByRows" });
  },
};

/** @type {Engine["rewrites"]} */
export const CPU_REWRITES = {
  ...GPU_REWRITES,
  matmul: (step) => integerProduct(step) ?? productInBlocks(step) ?? GPU_REWRITES.matmul(step),
  conv: convolutionInBlocks,
  sub: withoutZeroPoint,
  quantize: integerConvolution,
};
