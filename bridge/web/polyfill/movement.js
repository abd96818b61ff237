// Operators that rearrange data.

import { fixed, scalar, stepOf } from "./graph.js";
import { check, isSame, product, saturating } from "./storage.js";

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
  check(valid, () => `[${x.shape}] does not have the axes [${axes}]`);
}

/** @param {Step | undefined} x @param {number[]} shape */
export function checkShape(x, shape) {
  check(
    !x || isSame(x.shape, shape),
    () => `an operand has the shape [${x?.shape}], not [${shape}]`,
  );
}

/** @param {number[][]} shapes */
export function broadcast(...shapes) {
  const result = [...shapes.reduce((a, b) => (b.length > a.length ? b : a))];
  for (const shape of shapes) {
    for (let i = 0, axis = result.length - shape.length; i < shape.length; i++, axis++) {
      if (result[axis] === 1) result[axis] = shape[i];
      if (shape[i] !== 1 && shape[i] !== result[axis])
        check(false, `[${shapes.join("] and [")}] do not broadcast`);
    }
  }
  return result;
}

/** @type {Unary} */
export const reshape = (x, shape) => {
  check(product(shape) === product(x.shape), () => `[${x.shape}] cannot take the shape [${shape}]`);
  if (isSame(shape, x.shape)) return x;
  return Object.assign(viewOf(x, x.dataType, shape), {
    asFloats: x.asFloats && reshape(x.asFloats, shape),
  });
};

/** The same values under another type or shape. @type {Unary} */
export const viewOf = (x, dataType, shape = x.shape) =>
  stepOf(dataType, [...shape], [x.op === "reshape" ? x.inputs[0] : x], {
    op: "reshape",
    host: (values) => values,
  });

/** @type {Unary} */
export const transpose = (x, { permutation = axesOf(x).reverse() } = {}) => {
  const order = [...permutation];
  checkAxes(x, order);
  check(order.length === x.shape.length, () => `[${order}] does not permute [${x.shape}]`);
  if (x.op === "transpose") {
    return transpose(x.inputs[0], { permutation: order.map((axis) => x.args.order[axis]) });
  }
  const shape = order.map((axis) => x.shape[axis]);
  const moved = order.filter((axis) => x.shape[axis] > 1);
  if (moved.every((axis, i) => !i || moved[i - 1] < axis)) return reshape(x, shape);
  return stepOf(x.dataType, shape, [x], { op: "transpose", args: { order } });
};

/** From one layout, such as "nchw", to another. @type {Unary} */
export const relayout = (x, from, to) =>
  transpose(x, { permutation: [...to].map((axis) => from.indexOf(axis)) });

/** @type {Unary} */
export const expand = (x, newShape) => {
  const shape = [...newShape];
  check(
    isSame(broadcast(x.shape, shape), shape),
    () => `[${x.shape}] does not expand to [${shape}]`,
  );
  if (product(shape) === product(x.shape)) return reshape(x, shape);
  return stepOf(x.dataType, shape, [x], { op: "expand" });
};

/** @param {Step[]} inputs @param {number} axis */
export function concat(inputs, axis) {
  const [{ dataType, shape }] = inputs;
  checkAxes(inputs[0], [axis]);
  inputs.forEach((x) => checkShape(x, withSize(shape, axis, x.shape[axis])));
  const size = inputs.reduce((sum, x) => sum + x.shape[axis], 0);
  if (inputs.length === 1) return inputs[0];
  return stepOf(dataType, withSize(shape, axis, size), [...inputs], {
    op: "concat",
    args: { axis },
  });
}

/** The axes before one, that axis, and those after it. @param {Step} x @param {number} axis */
export const around = ({ shape }, axis) => [
  product(shape.slice(0, axis)),
  shape[axis],
  product(shape.slice(axis + 1)),
];

/** Gather by positions that are known to be in range. @type {Unary} */
export function take(x, positions, axis) {
  const shape = withSize(x.shape, axis, ...positions.shape);
  return stepOf(x.dataType, shape, [x, positions], {
    op: "take",
    args: { sizes: around(x, axis) },
  });
}

/** `count` cells along an axis, of which cell i is x's cell `position(i)`.
 * @param {Step} x @param {number} axis @param {number} count @param {(i: number) => number} position
 */
export function pick(x, axis, count, position) {
  const cells = tabulate(count, position);
  const inside = count > 0 && cells.every((cell) => cell >= 0 && cell < x.shape[axis]);
  check(inside, () => `the cells to take are not inside axis ${axis} of [${x.shape}]`);
  if (count === x.shape[axis] && cells.every((cell, i) => cell === i)) return x;
  return take(x, fixed("int32", [count], cells), axis);
}

/** `count` evenly spaced cells along an axis. @param {Step} x @param {number} axis @param {number} start @param {number} count */
export function narrow(x, axis, start, count, stride = 1) {
  const inside = [start, start + (count - 1) * stride].every(
    (cell) => cell >= 0 && cell < x.shape[axis],
  );
  check(count > 0 && inside, () => `the cells to take are not inside axis ${axis} of [${x.shape}]`);
  if (count === x.shape[axis] && !start) return x;
  const args = { axis, start, count, stride };
  return stepOf(x.dataType, withSize(x.shape, axis, count), [x], { op: "slice", args });
}

/** @param {Step} x @param {number[][]} lists */
function checkLists(x, ...lists) {
  const valid = lists.every((list) => list.length === x.shape.length && list.every((n) => n >= 0));
  check(valid, () => `each list needs a size for every axis of [${x.shape}]`);
}

/** Apply a function along each axis in turn, after checking that each list has an item for it.
 * @param {Step} x @param {number[][]} lists @param {(x: Step, axis: number) => Step} apply
 */
function eachAxis(x, lists, apply) {
  checkLists(x, ...lists);
  return axesOf(x).reduce(apply, x);
}

/** @type {Unary} */
export const slice = (x, starts, sizes, { strides = x.shape.map(() => 1) } = {}) =>
  eachAxis(x, [starts, sizes, strides], (y, axis) => {
    check(strides[axis] > 0, "a stride is 0");
    return narrow(y, axis, starts[axis], Math.ceil(sizes[axis] / strides[axis]), strides[axis]);
  });

/** @param {Step} x @param {number | number[]} splits */
export function split(x, splits, { axis = 0 } = {}) {
  checkAxes(x, [axis]);
  const sizes =
    typeof splits === "number" ? tabulate(splits, () => x.shape[axis] / splits) : splits;
  const fits = sizes.every(Number.isInteger) && sizes.reduce((a, b) => a + b, 0) === x.shape[axis];
  check(fits, () => `${x.shape[axis]} cannot be split into ${splits}`);
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return narrow(x, axis, end - size, size);
  });
}

/** @type {Unary} */
export const reverse = (x, { axes = axesOf(x) } = {}) => {
  checkAxes(x, axes);
  return [...axes].reduce((y, axis) => narrow(y, axis, x.shape[axis] - 1, x.shape[axis], -1), x);
};

/** @type {Unary} */
export const tile = (x, repetitions) =>
  eachAxis(x, [repetitions], (y, axis) =>
    pick(y, axis, x.shape[axis] * repetitions[axis], (i) => i % x.shape[axis]),
  );

/** @param {Step} x @param {number[]} before @param {number[]} after @param {number} value */
function padWith(x, before, after, value) {
  checkLists(x, before, after);
  const shape = x.shape.map((size, axis) => before[axis] + size + after[axis]);
  if (isSame(shape, x.shape)) return x;
  const args = { before: [...before], after: [...after], value };
  return stepOf(x.dataType, shape, [x], { op: "pad", args });
}

/** @type {Unary} */
export const pad = (x, before, after, { mode = "constant", value = 0 } = {}) => {
  if (mode === "constant") return padWith(x, before, after, saturating(x.dataType)(Number(value)));
  return eachAxis(x, [before, after], (y, axis) => {
    const last = x.shape[axis] - 1;
    check(mode === "edge" || mode === "reflection", () => `there is no padding mode "${mode}"`);
    return pick(y, axis, before[axis] + last + 1 + after[axis], (i) => {
      const at = i - before[axis];
      if (mode === "edge") return Math.min(Math.max(at, 0), last);
      return at > last ? 2 * last - at : Math.abs(at);
    });
  });
};

/** @type {Unary} */
export const where = (condition, a, b) => {
  const shape = broadcast(condition.shape, a.shape, b.shape);
  return stepOf(a.dataType, shape, [condition, a, b], { op: "where" });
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
