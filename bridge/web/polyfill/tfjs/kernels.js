// Steps as calls of TensorFlow.js. A result may have any shape of the right size.

import { add } from "../elementwise.js";
import { stepOf } from "../graph.js";
import { relayout, reshape, tabulate } from "../movement.js";
import { product } from "../storage.js";

/** @import { Engine, Step } from "../graph.js" */
/** @typedef {(step: Step, ...tensors: any[]) => any} Kernel */

/** @type {any} */
let tf;

/** @param {any} library */
export const useLibrary = (library) => (tf = library);

/** @type {(name: string) => Kernel} */
const call =
  (name) =>
  (_, ...tensors) =>
    tf[name](...tensors);

/** @type {(name: string) => Kernel} */
const comparison = (name) => (_, a, b) => tf.cast(tf[name](a, b), "int32");

/** @type {(name: string) => Kernel} */
const reduction = (name) => (step, x) =>
  tf[name](step.args.sizes[2] === 1 ? tf.reshape(x, step.args.sizes.slice(0, 2)) : x, 1);

/** @param {any} condition @param {any} a @param {any} b @param {number[]} shape */
const select = (condition, a, b, shape) =>
  tf.where(...[condition, a, b].map((x) => tf.reshape(tf.broadcastTo(x, shape), [-1])));

/** These pass on a NaN in the first operand only. @type {(name: string) => Kernel} */
const extreme = (name) => (step, a, b) => select(tf.notEqual(b, b), b, tf[name](a, b), step.shape);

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

/** For any data type. @type {Record<string, Kernel>} */
export const KERNELS = {
  reshape: (_, x) => x,
  transpose: ({ args }, x) => tf.transpose(x, args.order),
  expand: ({ shape }, x) => tf.broadcastTo(x, shape),
  concat: ({ args, shape }, ...parts) =>
    tf.concat(
      parts.map((part) => tf.reshape(part, [product(shape.slice(0, args.axis)), -1])),
      1,
    ),
  take: ({ args: { sizes } }, x, at) =>
    // gatherND copies whole rows, and is much the faster.
    sizes[0] === 1
      ? tf.gatherND(tf.reshape(x, sizes.slice(1)), tf.reshape(at, [-1, 1]))
      : tf.gather(tf.reshape(x, sizes), tf.reshape(at, [-1]), 1),
  slice({ args: { sizes, start, count } }, x) {
    const [outer, size, inner] = sizes;
    const rows = tf.reshape(x, [outer, size * inner]);
    return tf.slice(rows, [0, start * inner], [outer, count * inner]);
  },
  where: ({ shape }, condition, a, b) =>
    select(tf.notEqual(condition, tf.scalar(0, "int32")), a, b, shape),
};

const SAME_NAME =
  "abs add ceil div erf exp expm1 floor log log1p mul pow relu sigmoid sqrt sub tanh";

/** @type {Record<string, Kernel>} */
export const FLOAT_KERNELS = {
  ...Object.fromEntries(SAME_NAME.split(" ").map((name) => [name, call(name)])),
  max: extreme("maximum"),
  min: extreme("minimum"),
  equal: comparison("equal"),
  notEqual: comparison("notEqual"),
  greater: comparison("greater"),
  greaterOrEqual: comparison("greaterEqual"),
  lesser: comparison("less"),
  lesserOrEqual: comparison("lessEqual"),
  clamp({ args: { low, high } }, x) {
    if (tf.getBackend() !== "wasm") return tf.minimum(tf.maximum(x, low), high);
    // On wasm, clipByValue turns NaN into the minimum, and maximum is slower than this loop.
    const values = x.dataSync();
    for (let i = 0; i < values.length; i++) values[i] = Math.min(Math.max(values[i], low), high);
    return tf.tensor(values);
  },
  reduceSum: reduction("sum"),
  reduceMax: reduction("max"),
  reduceMin: reduction("min"),
  reduceProduct: reduction("prod"),
  softmax: call("softmax"),
  matmul: (_, a, b) => matrixProduct(a, b),
  stackedMatmul(_, a, b) {
    const [[count, rows, depth], [, , columns]] = [a.shape, b.shape];
    if (tf.getBackend() !== "wasm" || rows * depth * columns < 2 ** 14) return tf.matMul(a, b);
    // Only single matrices reach the wasm backend's SIMD kernel. Unlike slice, gatherND takes one
    // without copying them all.
    return tf.concat(tabulate(count, (i) => tf.matMul(tf.gatherND(a, [i]), tf.gatherND(b, [i]))));
  },
  // Unlike tf.conv2d, the kernels take strides and dilations together.
  hwioConv({ args: { kernel, padding, strides, dilations } }, x, filter) {
    const pad = [[0, 0], padding.slice(0, 2), padding.slice(2), [0, 0]];
    const attributes = { strides, dilations, pad, dataFormat: "NHWC" };
    return tf.engine().runKernel(kernel, { x, filter }, attributes);
  },
  maxPool: ({ args }, x) => tf.maxPool(x, args.window, args.strides, "valid"),
};

/** @param {Step} step @param {string} kernel @param {Step} filter */
function hwioConv({ dataType, shape, args, inputs: [x, , bias] }, kernel, filter) {
  const y = stepOf(dataType, shape, [x, filter], { op: "hwioConv", args: { ...args, kernel } });
  return bias ? add(y, bias) : y;
}

/** @type {Engine["rewrites"]} */
export const REWRITES = {
  conv: (step) => hwioConv(step, "Conv2D", relayout(step.inputs[1], "ohwi", "hwio")),
  depthwiseConv(step) {
    const [x, filter] = step.inputs;
    const sizes = [...step.args.window, x.shape[3], step.shape[3] / x.shape[3]];
    return hwioConv(step, "DepthwiseConv2dNative", reshape(filter, sizes));
  },
};
