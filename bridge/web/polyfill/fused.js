// Operators beyond WebNN, which a bundle names beside their decompositions.

import { add, linear, mul, tanh } from "./elementwise.js";
import { stepOf } from "./graph.js";
import { broadcast, checkShape, expand, reshape, transpose } from "./movement.js";
import { rmsNormalization } from "./normalization.js";
import { op } from "./operators.js";
import { matmul } from "./products.js";
import { softmax } from "./reductions.js";
import { check, FLOATS, isSame } from "./storage.js";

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
  function spelled() {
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
    spelled,
  });
};

/** @type {Unary} */
const geluTanh = (x) => {
  const root = Math.sqrt(2 / Math.PI);
  const inner = () => mul(x, linear(mul(x, x), { alpha: 0.044715 * root, beta: root }));
  const spelled = () => mul(x, linear(tanh(inner()), { alpha: 0.5, beta: 0.5 }));
  return stepOf(x.dataType, x.shape, [x], { op: "geluTanh", spelled });
};

export const FUSED_OPERATORS = {
  attention: op(FLOATS, "query:4 key:4 value:4 | mask -> output:4", attention),
  rmsNormalization: op(FLOATS, "input:1+ | scale:1", rmsNormalization),
  geluTanh: op(FLOATS, "input", geluTanh),
};
