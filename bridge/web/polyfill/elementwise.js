// Element-wise operators.

import { scalar, stepOf, valuesOf } from "./graph.js";
import { eachRun, stridesOf } from "./loops.js";
import { broadcast, viewOf, where } from "./movement.js";
import {
  boundsOf,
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

/** @param {string} dataType @param {Step[]} inputs @param {Scalar} apply @param {Partial<Step>} [ways] */
export function eachElement(dataType, inputs, apply, ways) {
  const shape = broadcast(...inputs.map((x) => x.shape));
  const shapes = [inputs[0].shape, (inputs[1] ?? inputs[0]).shape];
  /** @type {Step["host"]} */
  const host = (a, b = a) => {
    const strides = shapes.map((own) => stridesOf(own, shape.length));
    const result = new (workingArray(dataType))(product(shape));
    eachRun(shape, strides, (start, end, [j, k], [jStep, kStep]) => {
      for (let i = start; i < end; i++, j += jStep, k += kStep) result[i] = apply(a[j], b[k]);
    });
    return result;
  };
  return stepOf(dataType, shape, inputs, { host, ...ways });
}

/**
 * An element-wise operator. A number as the second operand takes the first one's type.
 * @param {string} op @param {Scalar} apply @param {{ integers?: Scalar, resultType?: string }} options
 * @returns {(a: Step, b?: Step | number) => Step}
 */
export const elementwise =
  (op, apply, { integers = apply, resultType } = {}) =>
  (a, b) => {
    const inputs = b === undefined ? [a] : [a, typeof b === "number" ? scalar(a, b) : b];
    const exact = isFloat(a.dataType) ? apply : integers;
    return eachElement(resultType ?? a.dataType, inputs, exact, { op });
  };

/** @param {string} op @param {Scalar} holds */
export const predicate = (op, holds) => elementwise(op, holds, { resultType: "uint8" });

/** A function of floats that every engine has a kernel for. @param {string} op @returns {Unary} */
export const kernel = (op) => (x) => stepOf(x.dataType, x.shape, [x], { op });

/** @type {Scalar} */
function integerPower(base, exponent) {
  if (exponent < 0) return Math.abs(base) === 1 ? base ** (exponent & 1) : 0;
  let result = 1;
  for (; exponent; exponent >>= 1, base = Math.imul(base, base)) {
    if (exponent & 1) result = Math.imul(result, base);
  }
  return result;
}

/** Unlike JavaScript's, the power of 1 is always 1, and an infinite power of -1 too. @type {Scalar} */
const floatPower = (base, exponent) =>
  base === 1 || (base === -1 && Math.abs(exponent) === Infinity) ? 1 : base ** exponent;

export const add = elementwise("add", (a, b) => a + b);
export const sub = elementwise("sub", (a, b) => a - b);
export const mul = elementwise("mul", (a, b) => a * b, { integers: Math.imul });
export const div = elementwise("div", (a, b) => a / b);
export const max = elementwise("max", Math.max);
export const min = elementwise("min", Math.min);
export const pow = elementwise("pow", floatPower, { integers: integerPower });
export const abs = elementwise("abs", Math.abs);
export const exp = elementwise("exp", Math.exp);
export const log = elementwise("log", Math.log);
export const sqrt = elementwise("sqrt", Math.sqrt);
export const sigmoid = elementwise("sigmoid", (a) => 1 / (1 + Math.exp(-a)));
export const tanh = elementwise("tanh", Math.tanh);
export const relu = elementwise("relu", (a) => Math.max(a, 0));
export const roundEven = elementwise("roundEven", nearestEven);
export const lesser = predicate("lesser", (a, b) => a < b);

/** A square or a cube as a product, which is quicker than a power and reaches infinity. @param {Step} step */
export function powerAsProduct({ inputs: [x, exponent] }) {
  const power = product(exponent.shape) === 1 && valuesOf(exponent)?.[0];
  return power === 2 ? mul(x, x) : power === 3 ? mul(mul(x, x), x) : undefined;
}

/** @type {Unary} */
export const linear = (x, { alpha = 1, beta = 0 } = {}) => add(mul(x, alpha), beta);

/** @type {Unary} */
export const clamp = (x, { minValue = NaN, maxValue = NaN } = {}) => {
  const bound = (/** @type {unknown} */ given, /** @type {number} */ none) =>
    saturating(x.dataType)(Number.isNaN(Number(given)) ? none : Number(given));
  const [low, high] = [bound(minValue, -Infinity), bound(maxValue, Infinity)];
  check(low <= high, () => `the minimum ${low} is above the maximum ${high}`);
  if (!isFloat(x.dataType)) return min(max(x, low), high);
  const ways = { op: "clamp", args: { low, high } };
  return eachElement(x.dataType, [x], (v) => Math.min(Math.max(v, low), high), ways);
};

/** @type {Unary} */
export const cast = (x, dataType) => {
  const [fromFloat, toFloat] = [isFloat(x.dataType), isFloat(dataType)];
  if (dataType === x.dataType) return x;
  if (x.asFloats && dataType === "float32") return x.asFloats;
  if (dataType === (fromFloat ? "float32" : "int32")) return viewOf(x, dataType);
  if (!fromFloat && !toFloat) {
    const host = (/** @type {Int32Array} */ values) => wrapped(dataType, values);
    return stepOf(dataType, x.shape, [x], { op: "toByte", args: boundsOf(dataType), host });
  }
  const ways = toFloat
    ? { op: dataType === "float16" ? "toHalf" : "toFloat" }
    : { op: "toInteger", args: boundsOf(dataType) };
  return eachElement(dataType, [x], saturating(dataType), ways);
};

/** @type {Unary} */
export const prelu = (x, slope) =>
  isFloat(x.dataType)
    ? stepOf(x.dataType, broadcast(x.shape, slope.shape), [x, slope], { op: "prelu" })
    : where(lesser(x, 0), mul(x, slope), x);

/** @type {Unary} */
export const elu = (x, { alpha = 1 } = {}) => {
  const unit = where(lesser(x, 0), kernel("expm1")(x), x);
  return alpha === 1 ? unit : prelu(unit, scalar(x, alpha));
};

/** From 0 to 1 only, as the series of 2 atanh(x / (2 + x)). @param {Step} x */
function log1p(x) {
  const ratio = div(x, add(x, 2));
  const square = mul(ratio, ratio);
  /** @type {(sum: Step, power: number) => Step} */
  const horner = (sum, power) => add(mul(sum, square), 2 / power);
  return mul(ratio, [11, 9, 7, 5, 3, 1].reduce(horner, scalar(x, 2 / 13)));
}

/** @type {Unary} */
export const softplus = (x) => add(relu(x), log1p(exp(mul(abs(x), -1))));
