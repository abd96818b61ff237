// Operators that combine the cells along some axes.

import { add, div, elementwise, exp, log, sub } from "./elementwise.js";
import { stepOf } from "./graph.js";
import { around, axesOf, checkAxes, pad, reshape, transpose } from "./movement.js";
import { check, isFloat, product } from "./storage.js";

/** @import { Scalar } from "./elementwise.js" */
/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** x with three axes, of which the middle one stands for `axes`; and the result's shape.
 * @param {Step} x @param {number[]} axes @param {boolean} keep @returns {[Step, number[]]}
 */
function asLines(x, axes, keep) {
  checkAxes(x, axes);
  const others = axesOf(x).filter((axis) => !axes.includes(axis));
  const sizes = (/** @type {number[]} */ some) => some.map((axis) => x.shape[axis]);
  const shape = keep
    ? x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size))
    : sizes(others);
  const last = Math.max(...axes);
  const groups = [others.filter((a) => a < last), [...axes].sort(), others.filter((a) => a > last)];
  const moved = transpose(x, { permutation: groups.flat() });
  return [reshape(moved, groups.map(sizes).map(product)), shape];
}

/** @param {string} op @param {string} dataType @param {Step} lines @param {Step["host"]} [host] */
function eachLine(op, dataType, lines, host) {
  const [outer, , inner] = lines.shape;
  return stepOf(dataType, [outer, 1, inner], [lines], { op, args: { sizes: lines.shape }, host });
}

// Beyond this, a sum in float32 drifts, so longer ones are sums of sums.
const LONGEST_SUM = 4096;

/** The same lines in parts that are short enough, each as a line. @param {Step} lines */
function inParts(lines) {
  const [outer, size, inner] = lines.shape;
  let length = LONGEST_SUM / 4;
  while (length > 32 && size % length) length--;
  const parts = Math.ceil(size / length);
  const filled = pad(lines, [0, 0, 0], [0, parts * length - size, 0]);
  return reshape(filled, [outer * parts, length, inner]);
}

/** @param {string} op @returns {Unary} */
function reduction(op) {
  /** @param {Step} lines @returns {Step} */
  function reduce(lines) {
    const [{ dataType }, [outer, size, inner]] = [lines, lines.shape];
    if (size === 1) return lines;
    if (isFloat(dataType) && op === "reduceSum" && size > LONGEST_SUM) {
      const sums = reduce(inParts(lines));
      return reduce(reshape(sums, [outer, sums.shape[0] / outer, inner]));
    }
    return eachLine(op, dataType, lines);
  }
  return (x, { axes = axesOf(x), keepDimensions = false } = {}) => {
    const [lines, shape] = asLines(x, axes, keepDimensions);
    return reshape(reduce(lines), shape);
  };
}
export const reduceSum = reduction("reduceSum");
export const reduceMax = reduction("reduceMax");
export const reduceMin = reduction("reduceMin");
export const reduceProduct = reduction("reduceProduct");

/** @type {Unary} */
export const reduceMean = (x, options) => {
  const sum = reduceSum(x, options);
  return div(sum, product(x.shape) / product(sum.shape));
};

/** @type {Unary} */
export const reduceLogSumExp = (x, options) => {
  const peaks = reduceMax(x, { ...options, keepDimensions: true });
  const shift = elementwise("finiteOrZero", (peak) => (Number.isFinite(peak) ? peak : 0))(peaks);
  const result = log(reduceSum(exp(sub(x, shift)), options));
  return add(result, reshape(shift, result.shape));
};

/** The first of equal extremes wins. @param {string} op @param {Scalar} beats @returns {Unary} */
export const argExtreme =
  (op, beats) =>
  (x, axis, { keepDimensions = false, outputDataType = "int32" } = {}) => {
    check(outputDataType === "int32", `indices of ${outputDataType} are not supported`);
    const [lines, shape] = asLines(x, [axis], keepDimensions);
    const [outer, size, inner] = lines.shape;
    /** @type {Step["host"]} */
    const host = (values) =>
      new Int32Array(outer * inner).map((_, line) => {
        const first = Math.floor(line / inner) * size * inner + (line % inner);
        let at = 0;
        for (let i = 1; i < size; i++) {
          if (beats(values[first + i * inner], values[first + at * inner])) at = i;
        }
        return at;
      });
    return reshape(eachLine(op, "int32", lines, host), shape);
  };

/** @type {Unary} */
export const cumulativeSum = (x, axis, { exclusive = false, reversed = false } = {}) => {
  checkAxes(x, [axis]);
  const [outer, size, inner] = around(x, axis);
  /** @type {Step["host"]} */
  const host = (values) => {
    const result = values.slice();
    for (let line = 0; line < outer * inner; line++) {
      const first = Math.floor(line / inner) * size * inner + (line % inner);
      for (let i = 0, sum = 0; i < size; i++) {
        const at = first + (reversed ? size - 1 - i : i) * inner;
        result[at] = exclusive ? sum : sum + values[at];
        sum += values[at];
      }
    }
    return result;
  };
  const args = { sizes: [outer, size, inner], exclusive, reversed };
  return stepOf(x.dataType, x.shape, [x], { op: "cumulativeSum", args, host });
};

/** @type {Unary} */
export const softmax = (x, axis) => {
  checkAxes(x, [axis]);
  if (axis === x.shape.length - 1 && x.shape[axis] > 1)
    return stepOf(x.dataType, x.shape, [x], { op: "softmax" });
  const along = { axes: [axis], keepDimensions: true };
  const powers = exp(sub(x, reduceMax(x, along)));
  return div(powers, reduceSum(powers, along));
};
