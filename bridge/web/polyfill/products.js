// Matrix products.

import { add, mul } from "./elementwise.js";
import { stepOf } from "./graph.js";
import { broadcast, checkShape, expand, reshape, transpose } from "./movement.js";
import { check, product } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** @type {Unary} */
export const matmul = (a, b) => {
  const [[rows, inner], [depth, columns]] = [a.shape.slice(-2), b.shape.slice(-2)];
  check(inner === depth, `cannot multiply [${a.shape}] by [${b.shape}]`);
  const batch = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...batch, rows, columns];
  if (product(b.shape) === depth * columns) {
    const flat = [reshape(a, [product(batch) * rows, inner]), reshape(b, [depth, columns])];
    const y = stepOf(a.dataType, [product(batch) * rows, columns], flat, { op: "matmul" });
    return reshape(y, shape);
  }
  const stacks = [a, b].map((x) => {
    const matrix = x.shape.slice(-2);
    return reshape(expand(x, [...batch, ...matrix]), [product(batch), ...matrix]);
  });
  const y = stepOf(a.dataType, [product(batch), rows, columns], stacks, { op: "stackedMatmul" });
  return reshape(y, shape);
};

/** @param {Step} x @param {number} factor */
const times = (x, factor) => (factor === 1 ? x : mul(x, factor));

/** @type {Unary} */
export const gemm = (
  a,
  b,
  { c, alpha = 1, beta = 1, aTranspose = false, bTranspose = false } = {},
) => {
  const result = times(matmul(aTranspose ? transpose(a) : a, bTranspose ? transpose(b) : b), alpha);
  const sum = c ? add(result, times(c, beta)) : result;
  checkShape(sum, result.shape);
  return sum;
};
