// LiteRT's WebAssembly knows no cache sizes, and reads all of a product's weights for every few
// rows. So large weights go in blocks that stay in the cache.

import { add } from "../elementwise.js";
import { stepOf } from "../graph.js";
import { concat, split, tabulate, transpose, withSize } from "../movement.js";
import { matmul } from "../products.js";
import { product } from "../storage.js";

/** @import { Step } from "../graph.js" */

const BLOCK_CELLS = 2 ** 17;
// Kernels take at most this many rows, and columns, at a time.
const TILE = 8;
// A shallower block would cost more in adding up than it saves.
const LEAST_DEPTH = 128;

/**
 * The sizes of blocks along an axis of the weight, in multiples of `unit`, if any pay.
 * @param {Step} step @param {Step} weight @param {number} axis @param {number} unit
 */
function blocksOf(step, { isStatic, shape }, axis, unit) {
  const count = Math.ceil(product(shape) / BLOCK_CELLS);
  const size = Math.ceil(shape[axis] / count / unit) * unit;
  if (!isStatic || count <= 2 || product(step.shape.slice(0, -1)) <= TILE || size >= shape[axis]) {
    return undefined;
  }
  return tabulate(Math.ceil(shape[axis] / size), (i) => Math.min(size, shape[axis] - i * size));
}

/** Blocks along a weight's first axis are views, and others are copies. @param {Step} step */
export function productInBlocks(step) {
  const [a, b] = step.inputs;
  const isByRows = b.op === "transpose";
  if (!isByRows && LEAST_DEPTH * b.shape[1] <= 4 * BLOCK_CELLS) {
    const depths = blocksOf(step, b, 0, LEAST_DEPTH);
    if (!depths) return undefined;
    const parts = split(a, depths, { axis: 1 });
    const products = split(b, depths).map((block, i) => matmul(parts[i], block));
    return products.reduce((sum, y) => add(sum, y));
  }
  const widths = blocksOf(step, b, 1, TILE);
  if (!widths) return undefined;
  const blocks = isByRows
    ? split(b.inputs[0], widths).map((block) => transpose(block))
    : split(b, widths, { axis: 1 });
  return concat(
    blocks.map((block) => matmul(a, block)),
    1,
  );
}

/** @param {Step} step */
export function convolutionInBlocks(step) {
  const { op, args, dataType, shape } = step;
  const [x, ...weights] = step.inputs;
  const sizes = blocksOf(step, weights[0], 0, TILE);
  if (!sizes) return undefined;
  const blocks = weights.map((weight) => split(weight, sizes));
  const parts = sizes.map((size, i) =>
    stepOf(dataType, withSize(shape, 3, size), [x, ...blocks.map((all) => all[i])], { op, args }),
  );
  return concat(parts, 3);
}
