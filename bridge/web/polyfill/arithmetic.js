// Element-wise operators, reductions and matrix products. Floats go to TensorFlow.js; integers,
// which it would round or floor, stay in JavaScript.

import { tf } from "./engine.js";
import { onDevice, onHost, scalar } from "./graph.js";
import {
  around,
  axesOf,
  broadcast,
  checkAxes,
  checkShape,
  expand,
  pick,
  reshape,
  tabulate,
  transpose,
  where,
} from "./movement.js";
import {
  check,
  isFloat,
  nearestEven,
  product,
  saturating,
  workingArray,
  wrapped,
} from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */
/** @typedef {(a: number, b: number) => number | boolean} Scalar */

/** @param {string} dataType @param {Step[]} inputs @param {Scalar} apply */
export function eachElement(dataType, inputs, apply) {
  const shape = broadcast(...inputs.map((x) => x.shape));
  const full = inputs.map((x) => (product(x.shape) > 1 ? expand(x, shape) : x));
  return onHost(dataType, shape, full, (a, b = a) => {
    const result = new (workingArray(dataType))(product(shape));
    for (let i = 0; i < result.length; i++) result[i] = apply(a[i % a.length], b[i % b.length]);
    return result;
  });
}

/**
 * An element-wise operator. A number as the second operand takes the first one's type.
 * @param {string | null} kernel Its name in TensorFlow.js. @param {Scalar} [exact] @param {string} [resultType]
 * @returns {(a: Step, b?: Step | number) => Step}
 */
export const elementwise = (kernel, exact, resultType) => (a, b) => {
  const inputs = b === undefined ? [a] : [a, typeof b === "number" ? scalar(a, b) : b];
  const dataType = resultType ?? a.dataType;
  if (exact && !(kernel && isFloat(a.dataType))) return eachElement(dataType, inputs, exact);
  return onDevice(dataType, broadcast(...inputs.map((x) => x.shape)), inputs, (...tensors) => {
    const result = tf[`${kernel}`](...tensors);
    return resultType ? tf.cast(result, "int32") : result;
  });
};

/** @type {Scalar} */
function integerPower(base, exponent) {
  if (exponent < 0) return Math.abs(base) === 1 ? base ** (exponent & 1) : 0;
  let result = 1;
  for (; exponent; exponent >>= 1, base = Math.imul(base, base)) {
    if (exponent & 1) result = Math.imul(result, base);
  }
  return result;
}

export const add = elementwise("add", (a, b) => a + b);
export const sub = elementwise("sub", (a, b) => a - b);
export const mul = elementwise("mul", Math.imul);
export const div = elementwise("div", (a, b) => a / b);
export const max = elementwise("maximum", Math.max);
export const min = elementwise("minimum", Math.min);
export const pow = elementwise("pow", integerPower);
export const abs = elementwise("abs", Math.abs);
export const lesser = elementwise("less", (a, b) => a < b, "uint8");
export const notEqual = elementwise("notEqual", (a, b) => a !== b, "uint8");
export const exp = elementwise("exp");
export const log = elementwise("log");
export const sqrt = elementwise("sqrt");
export const sigmoid = elementwise("sigmoid");
export const tanh = elementwise("tanh");
export const relu = elementwise("relu", (a) => Math.max(a, 0));
export const roundEven = elementwise(null, nearestEven);

/** @type {Unary} */
export const clamp = (x, { minValue = NaN, maxValue = NaN } = {}) => {
  const bound = (/** @type {unknown} */ given, /** @type {number} */ none) =>
    saturating(x.dataType)(Number.isNaN(Number(given)) ? none : Number(given));
  const [low, high] = [bound(minValue, -Infinity), bound(maxValue, Infinity)];
  check(low <= high, `the minimum ${low} is above the maximum ${high}`);
  if (!isFloat(x.dataType)) return min(max(x, low), high);
  return onDevice(x.dataType, x.shape, [x], (t) => {
    if (tf.getBackend() !== "wasm") return tf.minimum(tf.maximum(t, low), high);
    // On wasm, clipByValue turns NaN into the minimum, and maximum is slower than this loop.
    const values = t.dataSync();
    for (let i = 0; i < values.length; i++) values[i] = Math.min(Math.max(values[i], low), high);
    return tf.tensor(values);
  });
};

/**
 * TensorFlow.js's maximum and minimum pass on a NaN in the first operand only.
 * @param {typeof max} extreme @returns {Unary}
 */
export const keepingNaN = (extreme) => (a, b) =>
  isFloat(a.dataType) ? where(notEqual(b, b), b, extreme(a, b)) : extreme(a, b);

/** @param {Step} x @param {Step} negative What to give where x is below 0. */
export const belowZero = (x, negative) => where(lesser(x, 0), negative, x);

/** @type {Unary} */
export const cast = (x, dataType) => {
  if (dataType === x.dataType || (isFloat(x.dataType) && dataType === "float32")) {
    return onDevice(dataType, x.shape, [x], (t) => t);
  }
  if (isFloat(x.dataType) || isFloat(dataType))
    return eachElement(dataType, [x], saturating(dataType));
  return onHost(dataType, x.shape, [x], (values) => wrapped(dataType, values));
};

/** A scale or zero point with one value a block, repeated to broadcast against x. @type {Unary} */
function spread(blocks, x) {
  const divides = x.shape.every(
    (/** @type {number} */ size, /** @type {number} */ axis) => size % blocks.shape[axis] === 0,
  );
  check(
    divides && blocks.shape.length === x.shape.length,
    `[${blocks.shape}] does not divide [${x.shape}] into blocks`,
  );
  return axesOf(x).reduce((y, axis) => {
    const [count, size] = [blocks.shape[axis], x.shape[axis]];
    return count === 1 ? y : pick(y, axis, size, (i) => Math.floor((i * count) / size));
  }, blocks);
}

/** @type {Unary} */
export const quantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  // A GPU's division is not exact enough to round by.
  const steps = eachElement("float32", [x, spread(scale, x)], (v, step) =>
    nearestEven(Math.fround(v / step)),
  );
  return cast(add(steps, spread(cast(zeroPoint, "float32"), x)), zeroPoint.dataType);
};

/** @type {Unary} */
export const dequantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  return mul(spread(scale, x), sub(cast(x, "float32"), spread(cast(zeroPoint, "float32"), x)));
};

/** x as a matrix with a row for each result, and the result's shape.
 * @param {Step} x @param {number[]} axes @param {boolean} keep @returns {[Step, number[]]}
 */
function asRows(x, axes, keep) {
  checkAxes(x, axes);
  const others = axesOf(x).filter((axis) => !axes.includes(axis));
  const sizes = (/** @type {number[]} */ some) => some.map((axis) => x.shape[axis]);
  const moved = transpose(x, { permutation: [...others, ...axes] });
  const shape = keep
    ? x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size))
    : sizes(others);
  return [reshape(moved, [product(sizes(others)), product(sizes(axes))]), shape];
}

/** @param {string} dataType @param {Step} rows @param {number[]} shape @param {(row: number[]) => number} apply */
function eachRow(dataType, rows, shape, apply) {
  const [count, width] = rows.shape;
  return onHost(dataType, shape, [rows], (values) =>
    workingArray(dataType).from(
      { length: count },
      (/** @type {unknown} */ _, /** @type {number} */ i) =>
        apply(values.subarray(i * width, (i + 1) * width)),
    ),
  );
}

// Beyond this, a sum in float32 drifts.
const LONGEST_FLOAT32_SUM = 4096;

/** @param {string} kernel @param {(a: number, b: number) => number} exact @returns {Unary} */
const reduction =
  (kernel, exact) =>
  (x, { axes = axesOf(x), keepDimensions = false } = {}) => {
    const [rows, shape] = asRows(x, axes, keepDimensions);
    const floats = isFloat(x.dataType);
    if (floats && rows.shape[1] <= LONGEST_FLOAT32_SUM)
      return onDevice(x.dataType, shape, [rows], (t) => tf[kernel](t, 1));
    return eachRow(x.dataType, rows, shape, (row) =>
      row.reduce((a, b) => (floats ? exact(a, b) : exact(a, b) | 0)),
    );
  };
export const reduceSum = reduction("sum", (a, b) => a + b);
export const reduceMax = reduction("max", (a, b) => Math.max(a, b));
export const reduceMin = reduction("min", (a, b) => Math.min(a, b));
export const reduceProduct = reduction("prod", (a, b) => a * b);

/** @type {Unary} */
export const reduceMean = (x, options) => {
  const sum = reduceSum(x, options);
  return div(sum, product(x.shape) / product(sum.shape));
};

/** @type {Unary} */
export const reduceLogSumExp = (x, options) => {
  const peaks = reduceMax(x, { ...options, keepDimensions: true });
  const shift = eachElement(x.dataType, [peaks], (peak) => (Number.isFinite(peak) ? peak : 0));
  const result = log(reduceSum(exp(sub(x, shift)), options));
  return add(result, reshape(shift, result.shape));
};

/** The first of equal extremes wins. @param {Scalar} beats @returns {Unary} */
export const argExtreme =
  (beats) =>
  (x, axis, { keepDimensions = false, outputDataType = "int32" } = {}) => {
    check(outputDataType === "int32", `indices of ${outputDataType} are not supported`);
    const best = (/** @type {number[]} */ row) =>
      row.reduce((at, value, i) => (beats(value, row[at]) ? i : at), 0);
    return eachRow("int32", ...asRows(x, [axis], keepDimensions), best);
  };

/** @type {Unary} */
export const cumulativeSum = (x, axis, { exclusive = false, reversed = false } = {}) => {
  checkAxes(x, [axis]);
  const [outer, size, inner] = around(x, axis);
  return onHost(x.dataType, x.shape, [x], (values) => {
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
  });
};

/** @type {Unary} */
export const softmax = (x, axis) => {
  checkAxes(x, [axis]);
  if (axis === x.shape.length - 1 && x.shape[axis] > 1)
    return onDevice(x.dataType, x.shape, [x], (t) => tf.softmax(t));
  const along = { axes: [axis], keepDimensions: true };
  const powers = exp(sub(x, reduceMax(x, along)));
  return div(powers, reduceSum(powers, along));
};

/** @type {WeakMap<object, string>} */
const packedShapes = new WeakMap();

/** The wasm backend packs a right operand once for its data, whatever shape it is given later.
 * @param {any} left @param {any} right
 */
function matrixProduct(left, right) {
  if (!packedShapes.has(right.dataId)) packedShapes.set(right.dataId, `${right.shape}`);
  return tf.matMul(
    left,
    packedShapes.get(right.dataId) === `${right.shape}` ? right : tf.clone(right),
  );
}

/** @type {Unary} */
export const matmul = (a, b) => {
  const [[rows, inner], [depth, columns]] = [a.shape.slice(-2), b.shape.slice(-2)];
  check(inner === depth, `cannot multiply [${a.shape}] by [${b.shape}]`);
  const batch = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...batch, rows, columns];
  if (product(b.shape) === depth * columns) {
    const flat = [reshape(a, [product(batch) * rows, inner]), reshape(b, [depth, columns])];
    return onDevice(a.dataType, shape, flat, matrixProduct);
  }
  const stacks = [a, b].map((x) => {
    const matrix = x.shape.slice(-2);
    return reshape(expand(x, [...batch, ...matrix]), [product(batch), ...matrix]);
  });
  return onDevice(a.dataType, shape, stacks, (s, t) => {
    if (tf.getBackend() !== "wasm" || rows * depth * columns < 2 ** 14) return tf.matMul(s, t);
    // Only single matrices reach the wasm backend's SIMD kernel. Unlike slice, gatherND takes one
    // without copying them all.
    const one = (/** @type {number} */ i) => tf.matMul(tf.gatherND(s, [i]), tf.gatherND(t, [i]));
    return tf.concat(tabulate(product(batch), one));
  });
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
