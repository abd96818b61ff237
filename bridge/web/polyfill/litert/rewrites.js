// Other forms of steps, which reach LiteRT's faster kernels.

import { powerAsProduct } from "../elementwise.js";
import { stepOf } from "../graph.js";

/** @import { Step } from "../graph.js" */

/** By `op`. @type {Record<string, (step: Step) => Step | undefined>} */
export const REWRITES = {
  pow: powerAsProduct,
  matmul({ dataType, shape, inputs: [a, b] }) {
    if (b.op !== "transpose" || b.inputs[0].shape.length !== 2) return undefined;
    return stepOf(dataType, shape, [a, b.inputs[0]], { op: "matmulByRows" });
  },
};
