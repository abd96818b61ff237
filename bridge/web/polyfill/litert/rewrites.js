// Other spellings of steps, which reach LiteRT's faster kernels.

import { mul } from "../elementwise.js";
import { stepOf } from "../graph.js";
import { product } from "../storage.js";

/** @import { Engine, Step } from "../graph.js" */

/** The number in a constant of one cell. @param {Step} x @returns {number | undefined} */
function numberOf(x) {
  if (x.op === "reshape") return numberOf(x.inputs[0]);
  return !x.inputs.length && product(x.shape) === 1 ? x.host?.()[0] : undefined;
}

/** @type {Engine["rewrites"]} */
export const REWRITES = {
  // LiteRT's own power is slow, and stops short of infinity.
  pow({ inputs: [x, exponent] }) {
    const power = numberOf(exponent);
    return power === 2 ? mul(x, x) : power === 3 ? mul(mul(x, x), x) : undefined;
  },
  matmul({ dataType, shape, inputs: [a, b] }) {
    if (b.op !== "transpose" || b.inputs[0].shape.length !== 2) return undefined;
    return stepOf(dataType, shape, [a, b.inputs[0]], { op: "matmulByRows" });
  },
};
