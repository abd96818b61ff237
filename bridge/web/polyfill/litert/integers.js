// Finds products and convolutions of quantized values, which WebNN spells in floats, and gives
// them to kernels that sum in integers.

import { add, clamp, mul, sub } from "../elementwise.js";
import { fixed, onHost, stepOf } from "../graph.js";
import { concat, expand, reshape, tabulate, transpose } from "../movement.js";
import { reduceSum } from "../reductions.js";
import { boundsOf, nearestEven, product } from "../storage.js";

/** @import { Step } from "../graph.js" */

/** A constant's values, if JavaScript can compute them. @param {Step} step @returns {any} */
export function valuesOf(step) {
  const arrays = step.isStatic && step.host && step.inputs.map(valuesOf);
  return arrays && arrays.every(Boolean) ? step.host?.(...arrays) : undefined;
}

/** @param {Step} x */
const isSingle = (x) => product(x.shape) === 1;

/** @param {Step} x @returns {Step} */
const beforeReshape = (x) => (x.op === "reshape" ? beforeReshape(x.inputs[0]) : x);

/**
 * What x is a transpose of, or else x; and a function that moves another step in the same way.
 * @param {Step} x @returns {[Step, (like: Step) => Step]}
 */
function beforeTranspose(x) {
  if (x.op !== "transpose") return [x, (like) => reshape(like, x.shape)];
  const [source] = x.inputs;
  const permutation = x.args.order;
  return [source, (like) => transpose(reshape(like, source.shape), { permutation })];
}

/** The 8-bit type whose values these floats are, if any. @param {Step} floats @returns {string | undefined} */
function byteTypeOf(floats) {
  const { op, args, inputs } = floats;
  if (op === "reshape" && !args) return byteTypeOf(inputs[0]);
  const type = op === "toFloat" ? inputs[0].dataType : args?.dataType;
  return type?.endsWith("int8") ? type : undefined;
}

/** x as `scale * (steps - zero)`, with one zero point and at most one scale. @param {Step} x */
function activationOf(x) {
  const scaled = beforeReshape(x);
  const hasScale = scaled.op === "mul" && isSingle(scaled.inputs[0]);
  const centred = hasScale ? beforeReshape(scaled.inputs[1]) : scaled;
  if (centred.op !== "sub") return undefined;
  const [steps, zero] = centred.inputs;
  const dataType = byteTypeOf(steps);
  if (!dataType || dataType !== byteTypeOf(zero) || !isSingle(zero)) return undefined;
  const scale = hasScale ? reshape(scaled.inputs[0], []) : undefined;
  return { centred, steps, zero: reshape(zero, []), scale, bounds: boundsOf(dataType) };
}

/** Kernels refuse other scales. @param {number} scale */
const isUsual = (scale) => scale > 2 ** -32 && scale < 256;

/**
 * A constant as signed bytes, with a scale and a zero point for each cell of `axis`.
 * @param {Step} weight @param {number} axis
 */
function weightOf(weight, axis) {
  const isMoved = weight.op === "transpose" || weight.op === "reshape";
  const source = isMoved ? weight.inputs[0] : weight;
  if (source.op !== "dequantize") return undefined;
  const [bytes, ...parameters] = source.inputs;
  const count = weight.shape[axis];
  const order = weight.op === "transpose" ? weight.args.order : undefined;
  const from = order?.[axis] ?? (isMoved ? sameAxis(weight, axis, source) : axis);
  const isByChannel = (/** @type {Step} */ x) =>
    isSingle(x) || (x.shape[from] === count && product(x.shape) === count);
  if (!parameters.every(isByChannel)) return undefined;
  const [scales, zeros] = parameters.map(valuesOf);
  if (!scales?.every(isUsual) || !zeros) return undefined;
  const offset = boundsOf(bytes.dataType)[0] + 128;
  const steps = onHost("int8", bytes.shape, [bytes], (values) => signed(values, offset));
  return {
    steps: order ? transpose(steps, { permutation: order }) : reshape(steps, weight.shape),
    scales: tabulate(count, (i) => scales[i % scales.length]),
    zeros: tabulate(count, (i) => zeros[i % zeros.length] - offset),
  };
}

/** The axis that a reshape made `axis` from, or -1. @param {Step} view @param {number} axis @param {Step} source */
const sameAxis = (view, axis, { shape }) =>
  shape.findIndex(
    (size, i) =>
      size === view.shape[axis] &&
      product(shape.slice(0, i)) === product(view.shape.slice(0, axis)),
  );

/** @param {any} values @param {number} offset */
function signed(values, offset) {
  if (values instanceof Int8Array) return values;
  const result = new Int8Array(values.length);
  for (let i = 0; i < result.length; i++) result[i] = values[i] - offset;
  return result;
}

const ANCHORS = 8;
/** Products of one input share its wider copy. @type {WeakMap<Step, Step>} */
const anchoredRows = new WeakMap();

/**
 * LiteRT's integer product takes floats, and quantizes each row by its own range. Each row gains
 * the type's lowest and highest value, with weights of zero, so it finds the very same steps again.
 * @param {Step} step
 */
export function integerProduct({ dataType, shape, inputs: [a, b] }) {
  const [rows, depth] = a.shape;
  const activation = activationOf(a);
  const weight = activation && weightOf(b, 1);
  // Beyond this, a sum could leave int32.
  if (!weight || depth >= 2 ** 16) return undefined;
  const { centred, steps, zero, scale, bounds } = activation;
  let wide = anchoredRows.get(centred);
  if (wide?.shape[0] !== rows) {
    const ends = tabulate(ANCHORS, (i) => bounds[i % 2]);
    const anchors = expand(fixed("float32", [ANCHORS], ends), [rows, ANCHORS]);
    anchoredRows.set(centred, (wide = sub(concat([reshape(steps, a.shape), anchors], 1), zero)));
  }
  const byRows = onHost(
    "int8",
    [shape[1], depth + ANCHORS],
    [transpose(weight.steps)],
    (values) => {
      const result = new Int8Array(shape[1] * (depth + ANCHORS));
      for (let row = 0; row < shape[1]; row++) {
        result.set(values.subarray(row * depth, (row + 1) * depth), row * (depth + ANCHORS));
      }
      return result;
    },
  );
  const ways = { op: "integerMatmul", args: { scales: weight.scales } };
  let y = stepOf(dataType, shape, [wide, byRows], ways);
  // The kernel knows no zero point for weights.
  if (weight.zeros.some(Boolean)) {
    const sums = reduceSum(reshape(centred, a.shape), { axes: [1], keepDimensions: true });
    const shifts = weight.zeros.map((point, i) => point * weight.scales[i]);
    y = sub(y, mul(sums, fixed("float32", [shape[1]], shifts)));
  }
  return scale ? mul(y, scale) : y;
}

/** The one number in a constant. @param {Step | undefined} x @returns {number} */
const numberOf = (x) => (x && isSingle(x) ? valuesOf(x)?.[0] : undefined) ?? NaN;

/**
 * A convolution between two quantizations with fixed scales, perhaps clamped. As in the source's
 * runtime, a result on the edge between two steps may fall on either side.
 * @param {Step} step The second quantization.
 */
export function integerConvolution({
  args: { dataType },
  inputs: [result, scaleAfter, zeroAfter],
}) {
  const [y, asResult] = beforeTranspose(result);
  const limits = y.op === "relu" ? { low: 0, high: Infinity } : y.op === "clamp" && y.args;
  const [conv, asY] = beforeTranspose(limits ? y.inputs[0] : y);
  if (conv.op !== "conv" && conv.op !== "depthwiseConv") return undefined;
  const [image, filter, bias] = conv.inputs;
  const [x, asImage] = beforeTranspose(image);
  const activation = activationOf(x);
  const weight = activation && weightOf(filter, conv.op === "conv" ? 0 : 3);
  if (!weight || weight.zeros.some(Boolean)) return undefined;
  const [before, after] = [numberOf(activation.scale), numberOf(scaleAfter)];
  const zeros = [
    numberOf(activation.zero) - activation.bounds[0] - 128,
    numberOf(zeroAfter) - boundsOf(dataType)[0] - 128,
  ];
  const scales = weight.scales.map((scale) => (scale * before) / after);
  const biases = bias ? valuesOf(bias) : weight.zeros;
  const sums = weight.scales.map((scale, i) => biases?.[i] / (scale * before));
  const isWhole = (/** @type {number} */ sum) =>
    Math.abs(sum) < 2 ** 30 && Math.abs(sum - Math.round(sum)) <= Math.abs(sum) * 2 ** -22;
  if (!scales.every(isUsual) || !sums.every(isWhole) || zeros.some(Number.isNaN)) return undefined;
  const inputs = [
    asImage(activation.centred),
    weight.steps,
    fixed("int32", [sums.length], sums.map(Math.round)),
  ];
  const args = { ...conv.args, op: conv.op, scales, zeros };
  const centred = stepOf("float32", conv.shape, inputs, { op: "integerConv", args });
  const [minValue, maxValue] = [limits?.low ?? -Infinity, limits?.high ?? Infinity].map((limit) =>
    nearestEven(Math.fround(limit / after)),
  );
  const isTighter = minValue > -128 - zeros[1] || maxValue < 127 - zeros[1];
  const kept = isTighter ? clamp(centred, { minValue, maxValue }) : centred;
  return add(asResult(asY(kept)), zeroAfter);
}

/** Where one integer convolution feeds the next, its zero point is added and taken off again.
 * @param {Step} step A subtraction.
 */
export function withoutZeroPoint({ inputs: [steps, zero] }) {
  const { op, inputs } = beforeReshape(steps);
  const cancels =
    op === "add" && inputs[0].op === "integerConv" && numberOf(inputs[1]) === numberOf(zero);
  return cancels ? inputs[0] : undefined;
}
