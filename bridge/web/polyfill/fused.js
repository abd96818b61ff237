// Operators beyond WebNN, which a bundle names beside their decompositions.

import { add, kernel, lesser, mul } from "./elementwise.js";
import { fixed, stepOf } from "./graph.js";
import { cellsAt } from "./indexing.js";
import { broadcast, checkShape, expand, reshape, reverse, transpose, where } from "./movement.js";
import { rmsNormalization } from "./normalization.js";
import { op } from "./operators.js";
import { matmul } from "./products.js";
import { softmax } from "./reductions.js";
import { check, FLOATS, isSame } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** Consecutive query heads share a key head. @type {Unary} */
const attention = (query, key, value, { mask, scale = 1 } = {}) => {
  const [[batch, heads, queries, depth], [, keyHeads, keys, width]] = [query.shape, value.shape];
  checkShape(key, [batch, keyHeads, keys, depth]);
  checkShape(value, [batch, keyHeads, keys, width]);
  const all = [batch, heads, queries, keys];
  const fits = heads % keyHeads === 0 && isSame(broadcast(all, mask?.shape ?? []), all);
  check(fits, "the heads or the mask do not suit the keys");
  const shape = [batch, heads, queries, width];
  const masks = mask ? [expand(mask, [...mask.shape.slice(0, -1), keys])] : [];
  function decomposed() {
    const grouped = reshape(mul(query, scale), [
      batch,
      keyHeads,
      (heads / keyHeads) * queries,
      depth,
    ]);
    const scores = reshape(matmul(grouped, transpose(key, { permutation: [0, 1, 3, 2] })), all);
    const weights = softmax(mask ? add(scores, mask) : scores, 3);
    return reshape(matmul(reshape(weights, [...grouped.shape.slice(0, 3), keys]), value), shape);
  }
  return stepOf(query.dataType, shape, [query, key, value, ...masks], {
    op: "attention",
    args: { scale },
    decomposed,
  });
};

/** The layers of a model share these. @type {WeakMap<Step, Step>} */
const signedSines = new WeakMap();

/** Each cell of the last axis turns with the one that is half its length away. @type {Unary} */
const rotaryEmbedding = (x, cos, sin) => {
  const width = x.shape[x.shape.length - 1];
  const halved = (/** @type {Step} */ y) => reshape(y, [...y.shape.slice(0, -1), 2, width / 2]);
  const signs = fixed(x.dataType, [2, 1], [-1, 1]);
  const sines =
    signedSines.get(sin) ?? mul(halved(expand(sin, [...sin.shape.slice(0, -1), width])), signs);
  signedSines.set(sin, sines);
  const swapped = reverse(halved(x), { axes: [x.shape.length - 1] });
  return add(mul(x, cos), reshape(mul(swapped, sines), x.shape));
};

/** Each row of x times the matrix that its index picks. @type {Unary} */
const gatherMatmul = (x, indices, matrices, { transposed = false } = {}) => {
  checkShape(indices, x.shape.slice(0, 1));
  for (const matrix of matrices) checkShape(matrix, matrices[0].shape);
  const [depth, width] = transposed ? [...matrices[0].shape].reverse() : matrices[0].shape;
  checkShape(x, [x.shape[0], depth]);
  const picks = cellsAt(reshape(indices, [x.shape[0], 1]), matrices.length);
  const decomposed = () =>
    /** @type {Step[]} */ (matrices)
      .map((matrix) => matmul(x, transposed ? transpose(matrix) : matrix))
      .reduce((y, own, i) => where(lesser(picks, i), y, own));
  const ways = { op: "gatherMatmul", args: { transposed }, decomposed };
  return stepOf(x.dataType, [x.shape[0], width], [x, picks, ...matrices], ways);
};

export const FUSED_OPERATORS = {
  attention: op(FLOATS, "query:4 key:4 value:4 | mask -> output:4", attention),
  rmsNormalization: op(FLOATS, "input:1+ | scale:1", rmsNormalization),
  rotaryEmbedding: op(FLOATS, "input:1+ cos sin", rotaryEmbedding),
  gatherMatmul: op(FLOATS, "input:2 indices:1 inputs:2 -> output:2", gatherMatmul, {
    indices: ["int32"],
  }),
  geluTanh: op(FLOATS, "input", kernel("geluTanh")),
};
