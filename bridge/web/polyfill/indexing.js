// Gathers and scatters. Each is a `take` of rows, by numbers that depend on the indices alone.

import { stepOf } from "./graph.js";
import { around, checkAxes, checkShape, reshape, take, withSize } from "./movement.js";
import { check, isSame, product } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** A negative index counts from the end, and one out of range is clamped.
 * @param {number} index @param {number} size
 */
const cellAt = (index, size) => (index < 0 ? Math.max(index + size, 0) : Math.min(index, size - 1));

/** @param {Step} indices @param {number} size */
export const cellsAt = (indices, size) =>
  stepOf("int32", indices.shape, [indices], { op: "cell", args: { size } });

/** @type {Unary} */
export const gather = (x, indices, { axis = 0 } = {}) => {
  checkAxes(x, [axis]);
  return take(x, cellsAt(indices, x.shape[axis]), axis);
};

/** Indices along one axis as offsets in the flattened x. @type {Unary} */
function elementOffsets(x, indices, axis) {
  checkAxes(x, [axis]);
  checkShape(indices, withSize(x.shape, axis, indices.shape[axis]));
  const [, size, inner] = around(x, axis);
  const block = indices.shape[axis] * inner;
  return stepOf("int32", indices.shape, [indices], {
    op: "elementOffsets",
    args: { axis, size },
    host: (/** @type {Int32Array} */ at) =>
      at.map(
        (index, i) => (Math.floor(i / block) * size + cellAt(index, size)) * inner + (i % inner),
      ),
  });
}

/** A cache's layers share these. @type {WeakMap<Step, Step>} */
const latestRows = new WeakMap();

/** Coordinates as the numbers of the rows that they name, and a row's shape.
 * @param {Step} x @param {Step} indices @returns {[Step, number[]]}
 */
function rowNumbers(x, indices) {
  const depth = indices.shape[indices.shape.length - 1];
  check(depth <= x.shape.length, `[${indices.shape}] does not hold coordinates in [${x.shape}]`);
  const sizes = x.shape.slice(0, depth);
  const known = latestRows.get(indices);
  if (known && isSame(known.args.sizes, sizes)) return [known, x.shape.slice(depth)];
  const rows = stepOf("int32", indices.shape.slice(0, -1), [indices], {
    op: "rowNumbers",
    args: { sizes },
    host: (at) =>
      new Int32Array(at.length / depth).map((_, i) =>
        sizes.reduce((row, size, axis) => row * size + cellAt(at[i * depth + axis], size), 0),
      ),
  });
  latestRows.set(indices, rows);
  return [rows, x.shape.slice(depth)];
}

/** @param {Step} x @param {number[]} rowShape */
const asRows = (x, rowShape) => reshape(x, [product(x.shape) / product(rowShape), ...rowShape]);

/** @param {Step} x @param {Step} rows @param {number[]} rowShape */
const gatherRows = (x, rows, rowShape) => take(asRows(x, rowShape), rows, 0);

/** The last update of a row wins. @param {Step} x @param {Step} updates @param {Step} rows @param {number[]} rowShape */
function scatterRows(x, updates, rows, rowShape) {
  checkShape(updates, [...rows.shape, ...rowShape]);
  const [old, fresh] = [x, updates].map((part) => asRows(part, [product(rowShape)]));
  return reshape(stepOf(x.dataType, old.shape, [old, fresh, rows], { op: "scatter" }), x.shape);
}

/** @type {Unary} */
export const gatherElements = (x, indices, { axis = 0 } = {}) =>
  gatherRows(x, elementOffsets(x, indices, axis), []);
/** @type {Unary} */
export const gatherND = (x, indices) => gatherRows(x, ...rowNumbers(x, indices));
/** @type {Unary} */
export const scatterElements = (x, indices, updates, { axis = 0 } = {}) =>
  scatterRows(x, updates, elementOffsets(x, indices, axis), []);
/** @type {Unary} */
export const scatterND = (x, indices, updates) =>
  scatterRows(x, updates, ...rowNumbers(x, indices));
