// Operators that rearrange data.

import { tf } from "./engine.js";
import { fixed, onDevice, onHost, scalar } from "./graph.js";
import { check, product, saturating } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @typedef {(x: Step, ...rest: any[]) => Step} Unary */

/** @template T @param {number} length @param {(i: number) => T} item */
export const tabulate = (length, item) => Array.from({ length }, (_, i) => item(i));

/** @param {Step} x */
export const axesOf = (x) => x.shape.map((_, axis) => axis);

/** @param {number[]} shape @param {number} axis @param {number[]} sizes */
export const withSize = (shape, axis, ...sizes) => [
  ...shape.slice(0, axis),
  ...sizes,
  ...shape.slice(axis + 1),
];

/** @param {Step} x @param {number[]} axes */
export function checkAxes(x, axes) {
  const valid = axes.every((axis) => axis in x.shape) && new Set(axes).size === axes.length;
  check(valid, `[${x.shape}] does not have the axes [${axes}]`);
}

/** @param {Step | undefined} x @param {number[]} shape */
export function checkShape(x, shape) {
  check(
    !x || `${x.shape}` === `${shape}`,
    `an operand has the shape [${x?.shape}], not [${shape}]`,
  );
}

/** @param {number[][]} shapes */
export function broadcast(...shapes) {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return tabulate(rank, (axis) => {
    const sizes = shapes.map((shape) => shape.at(axis - rank) ?? 1);
    const size = Math.max(...sizes);
    check(
      sizes.every((n) => n === 1 || n === size),
      `[${shapes.join("] and [")}] do not broadcast`,
    );
    return size;
  });
}

/** @type {Unary} */
export const reshape = (x, shape) => {
  check(product(shape) === product(x.shape), `[${x.shape}] cannot take the shape [${shape}]`);
  return onDevice(x.dataType, [...shape], [x], (t) => t);
};

/** @type {Unary} */
export const transpose = (x, { permutation = axesOf(x).reverse() } = {}) => {
  const order = [...permutation];
  checkAxes(x, order);
  check(order.length === x.shape.length, `[${order}] does not permute [${x.shape}]`);
  const shape = order.map((axis) => x.shape[axis]);
  const moved = order.filter((axis) => x.shape[axis] > 1);
  if (moved.every((axis, i) => !i || moved[i - 1] < axis)) return reshape(x, shape);
  return onDevice(x.dataType, shape, [x], (t) => tf.transpose(t, order));
};

/** From one layout, such as "nchw", to another. @type {Unary} */
export const relayout = (x, from, to) =>
  transpose(x, { permutation: [...to].map((axis) => from.indexOf(axis)) });

/** @type {Unary} */
export const expand = (x, newShape) => {
  const shape = [...newShape];
  check(
    `${broadcast(x.shape, shape)}` === `${shape}`,
    `[${x.shape}] does not expand to [${shape}]`,
  );
  if (product(shape) === product(x.shape)) return reshape(x, shape);
  return onDevice(x.dataType, shape, [x], (t) => tf.broadcastTo(t, shape));
};

/** @param {Step[]} inputs @param {number} axis */
export function concat(inputs, axis) {
  const [{ dataType, shape }] = inputs;
  checkAxes(inputs[0], [axis]);
  inputs.forEach((x) => checkShape(x, withSize(shape, axis, x.shape[axis])));
  const size = inputs.reduce((sum, x) => sum + x.shape[axis], 0);
  const flat = (/** @type {any} */ t) => tf.reshape(t, [product(shape.slice(0, axis)), -1]);
  return onDevice(dataType, withSize(shape, axis, size), [...inputs], (...ts) =>
    tf.concat(ts.map(flat), 1),
  );
}

/** The axes before one, that axis, and those after it. @param {Step} x @param {number} axis */
export const around = ({ shape }, axis) => [
  product(shape.slice(0, axis)),
  shape[axis],
  product(shape.slice(axis + 1)),
];

/** Gather by positions that are known to be in range. @type {Unary} */
function take(x, positions, axis) {
  const [outer, size, inner] = around(x, axis);
  return onDevice(
    x.dataType,
    withSize(x.shape, axis, ...positions.shape),
    [x, positions],
    (t, at) =>
      // gatherND copies whole rows, and is much the faster.
      outer === 1
        ? tf.gatherND(tf.reshape(t, [size, inner]), tf.reshape(at, [-1, 1]))
        : tf.gather(tf.reshape(t, [outer, size, inner]), tf.reshape(at, [-1]), 1),
  );
}

/** `count` cells along an axis, of which cell i is x's cell `position(i)`.
 * @param {Step} x @param {number} axis @param {number} count @param {(i: number) => number} position
 */
export function pick(x, axis, count, position) {
  const cells = tabulate(count, position);
  const inside = count > 0 && cells.every((cell) => cell >= 0 && cell < x.shape[axis]);
  check(inside, `the cells to take are not inside axis ${axis} of [${x.shape}]`);
  if (cells.some((cell, i) => cell !== cells[0] + i))
    return take(x, fixed("int32", [count], cells), axis);
  if (count === x.shape[axis]) return x;
  const [outer, size, inner] = around(x, axis);
  return onDevice(x.dataType, withSize(x.shape, axis, count), [x], (t) =>
    tf.slice(tf.reshape(t, [outer, size * inner]), [0, cells[0] * inner], [outer, count * inner]),
  );
}

/** Apply a function along each axis in turn, after checking that each list has an item for it.
 * @param {Step} x @param {number[][]} lists @param {(x: Step, axis: number) => Step} apply
 */
function eachAxis(x, lists, apply) {
  const valid = lists.every((list) => list.length === x.shape.length && list.every((n) => n >= 0));
  check(valid, `each list needs a size for every axis of [${x.shape}]`);
  return axesOf(x).reduce(apply, x);
}

/** @type {Unary} */
export const slice = (x, starts, sizes, { strides = x.shape.map(() => 1) } = {}) =>
  eachAxis(x, [starts, sizes, strides], (y, axis) => {
    check(strides[axis] > 0, "a stride is 0");
    return pick(
      y,
      axis,
      Math.ceil(sizes[axis] / strides[axis]),
      (i) => starts[axis] + i * strides[axis],
    );
  });

/** @param {Step} x @param {number | number[]} splits */
export function split(x, splits, { axis = 0 } = {}) {
  checkAxes(x, [axis]);
  const sizes =
    typeof splits === "number" ? tabulate(splits, () => x.shape[axis] / splits) : splits;
  const fits = sizes.every(Number.isInteger) && sizes.reduce((a, b) => a + b, 0) === x.shape[axis];
  check(fits, `${x.shape[axis]} cannot be split into ${splits}`);
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return pick(x, axis, size, (i) => end - size + i);
  });
}

/** @type {Unary} */
export const reverse = (x, { axes = axesOf(x) } = {}) => {
  checkAxes(x, axes);
  return [...axes].reduce(
    (y, axis) => pick(y, axis, x.shape[axis], (i) => x.shape[axis] - 1 - i),
    x,
  );
};

/** @type {Unary} */
export const tile = (x, repetitions) =>
  eachAxis(x, [repetitions], (y, axis) =>
    pick(y, axis, x.shape[axis] * repetitions[axis], (i) => i % x.shape[axis]),
  );

/** @type {Unary} */
export const pad = (x, before, after, { mode = "constant", value = 0 } = {}) =>
  eachAxis(x, [before, after], (y, axis) => {
    const last = x.shape[axis] - 1;
    if (mode === "constant") {
      const filler = scalar(x, saturating(x.dataType)(Number(value)));
      const side = (/** @type {number} */ size) =>
        size ? [expand(filler, withSize(y.shape, axis, size))] : [];
      const parts = [...side(before[axis]), y, ...side(after[axis])];
      return parts.length > 1 ? concat(parts, axis) : y;
    }
    check(mode === "edge" || mode === "reflection", `there is no padding mode "${mode}"`);
    return pick(y, axis, before[axis] + last + 1 + after[axis], (i) => {
      const at = i - before[axis];
      if (mode === "edge") return Math.min(Math.max(at, 0), last);
      return at > last ? 2 * last - at : Math.abs(at);
    });
  });

/** A negative index counts from the end, and one out of range is clamped.
 * @param {number} index @param {number} size
 */
const cellAt = (index, size) => (index < 0 ? Math.max(index + size, 0) : Math.min(index, size - 1));

/** @type {Unary} */
export const gather = (x, indices, { axis = 0 } = {}) => {
  checkAxes(x, [axis]);
  const cells = onHost("int32", indices.shape, [indices], (/** @type {Int32Array} */ at) =>
    at.map((index) => cellAt(index, x.shape[axis])),
  );
  return take(x, cells, axis);
};

/** Indices along one axis as offsets in the flattened x. @type {Unary} */
function elementOffsets(x, indices, axis) {
  checkAxes(x, [axis]);
  checkShape(indices, withSize(x.shape, axis, indices.shape[axis]));
  const [, size, inner] = around(x, axis);
  const block = indices.shape[axis] * inner;
  return onHost("int32", indices.shape, [indices], (/** @type {Int32Array} */ at) =>
    at.map(
      (index, i) => (Math.floor(i / block) * size + cellAt(index, size)) * inner + (i % inner),
    ),
  );
}

/** Coordinates as the numbers of the rows that they name, and a row's shape.
 * @param {Step} x @param {Step} indices @returns {[Step, number[]]}
 */
function rowNumbers(x, indices) {
  const depth = indices.shape[indices.shape.length - 1];
  check(depth <= x.shape.length, `[${indices.shape}] does not hold coordinates in [${x.shape}]`);
  const sizes = x.shape.slice(0, depth);
  const rows = onHost("int32", indices.shape.slice(0, -1), [indices], (at) =>
    new Int32Array(at.length / depth).map((_, i) =>
      sizes.reduce((row, size, axis) => row * size + cellAt(at[i * depth + axis], size), 0),
    ),
  );
  return [rows, x.shape.slice(depth)];
}

/** @param {Step} x @param {Step} rows @param {number[]} rowShape */
const gatherRows = (x, rows, rowShape) =>
  take(reshape(x, [product(x.shape) / product(rowShape), ...rowShape]), rows, 0);

/** The last update of a row wins. @param {Step} x @param {Step} updates @param {Step} rows @param {number[]} rowShape */
function scatterRows(x, updates, rows, rowShape) {
  checkShape(updates, [...rows.shape, ...rowShape]);
  const width = product(rowShape);
  return onHost(
    x.dataType,
    x.shape,
    [x, updates, rows],
    (old, values, /** @type {Int32Array} */ at) => {
      const result = old.slice();
      at.forEach((row, i) => result.set(values.subarray(i * width, (i + 1) * width), row * width));
      return result;
    },
  );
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

/** @type {Unary} */
export const where = (condition, a, b) => {
  const shape = broadcast(condition.shape, a.shape, b.shape);
  const flat = [condition, a, b].map((x) => reshape(expand(x, shape), [product(shape)]));
  return onDevice(a.dataType, shape, flat, (c, s, t) =>
    tf.where(tf.notEqual(c, tf.scalar(0, "int32")), s, t),
  );
};

/** @type {Unary} */
export const triangular = (x, { upper = true, diagonal = 0 } = {}) => {
  const [rows, columns] = x.shape.slice(-2);
  const kept = tabulate(rows * columns, (i) => {
    const above = (i % columns) - Math.floor(i / columns) - diagonal;
    return Number(upper ? above >= 0 : above <= 0);
  });
  return where(fixed("uint8", [rows, columns], kept), x, scalar(x, 0));
};
