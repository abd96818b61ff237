// Steps as TFLite operators. A result may have any shape of the right size.

import { isFloat, product, widened } from "../storage.js";

/** @import { Step } from "../graph.js" */
/** @import { Tensor } from "./flatbuffer.js" */
/** @typedef {(step: Step, ...tensors: Tensor[]) => Tensor} Kernel */

const [SAME, VALID, NO_ACTIVATION, INT32] = [0, 1, 0, 2];
const LARGEST_FLOAT = 3.4028234663852886e38;

/** LiteRT's buffers have at least one axis. @param {number[]} shape */
const sized = (shape) => (shape.length ? shape : [1]);

/** @param {Step} step @param {ArrayBufferView} [data] @returns {Tensor} */
export const tensorOf = ({ dataType, shape }, data) => ({
  type: isFloat(dataType) ? "float32" : "int32",
  shape: sized(shape),
  inputs: [],
  data,
});

/** @param {number[]} values @returns {Tensor} */
const integers = (values, shape = [values.length]) => ({
  type: "int32",
  shape,
  inputs: [],
  data: Int32Array.from(values),
});

/** @param {Tensor} like @param {number} value @returns {Tensor} */
const number = ({ type }, value) =>
  type === "int32" ? integers([value]) : { ...integers([0]), type, data: Float32Array.of(value) };

/** A constant of 8-bit integers is as wide as its type says only once an operator reads it. @param {Tensor} x */
const wide = (x) =>
  x.data && x.type === "int32" ? Object.assign(x, { data: widened(x.data) }) : x;

/**
 * @param {string} op @param {number[]} shape @param {Tensor[]} inputs @param {number[]} [options]
 * @param {Tensor["type"]} [type] @returns {Tensor}
 */
const node = (op, shape, inputs, options, type = inputs[0].type) => ({
  op,
  type,
  shape: sized(shape),
  inputs: inputs.map(wide),
  options,
});

/** @param {Tensor} x @param {number[]} shape @returns {Tensor} */
export function shaped(x, shape) {
  const sizes = sized(shape);
  if (`${x.shape}` === `${sizes}`) return x;
  if (x.data) return { ...x, shape: sizes };
  if (x.op === "RESHAPE") return shaped(x.inputs[0], sizes);
  // So that `truth` finds a comparison's own result.
  if (x.op === "CAST" && x.inputs[0].type === "bool") return as(shaped(x.inputs[0], sizes), x.type);
  return node("RESHAPE", sizes, [x, integers(sizes)]);
}

/** An element-wise operator. A number takes the first tensor's type.
 * @param {string} op @param {(Tensor | number)[]} operands
 */
function each(op, ...operands) {
  const like = operands.find((x) => typeof x !== "number" && x.type !== "bool") ?? operands[0];
  const inputs = operands.map((x) =>
    typeof x === "number" ? number(/** @type {Tensor} */ (like), x) : x,
  );
  const rank = Math.max(...inputs.map(({ shape }) => shape.length));
  const shape = Array.from({ length: rank }, (_, axis) =>
    Math.max(...inputs.map((x) => x.shape.at(axis - rank) ?? 1)),
  );
  return node(op, shape, inputs, [], inputs[inputs.length - 1].type);
}

/** @param {Tensor} x @param {Tensor["type"]} type @returns {Tensor} */
const as = (x, type) => (x.type === type ? x : node("CAST", x.shape, [x], [], type));

/** Begins with `x`, an integer, and is computed only after `others`. @param {Tensor} x @param {Tensor[]} others */
export function afterAll(x, others) {
  const firstOf = (/** @type {Tensor} */ y) =>
    node("SLICE", [1], [shaped(y, [product(y.shape)]), integers([0]), integers([1])]);
  const parts = [x, ...others.map((y) => as(firstOf(y), "int32"))];
  return node("CONCATENATION", [parts.length], parts, [0]);
}

/** @param {string} op @param {Tensor} a @param {Tensor | number} b @returns {Tensor} */
const compare = (op, a, b) => ({ ...each(op, a, b), type: "bool" });

/** @param {Tensor} x */
const truth = (x) =>
  x.op === "CAST" && x.inputs[0].type === "bool" ? x.inputs[0] : compare("NOT_EQUAL", x, 0);

/** @param {Tensor} x @param {number} low @param {number} high */
function clamped(x, low, high) {
  if (low === 0 && high === 6) return each("RELU6", x);
  const raised = low === -Infinity ? x : each("MAXIMUM", x, low);
  return high === Infinity ? raised : each("MINIMUM", raised, high);
}

/** @param {Tensor} x @returns {any} */
const dataOf = (x) => x.data;

/** These pass on a NaN in the first operand only. @type {(op: string) => Kernel} */
const extreme = (op) => (_, first, second) => {
  const [a, b] = first.data ? [second, first] : [first, second];
  const result = each(op, a, b);
  const isSafe = b.type === "int32" || (b.data && !dataOf(b).some(Number.isNaN));
  return isSafe ? result : each("ADD", result, clamped(b, 0, 0));
};

/** @type {(op: string) => Kernel} */
const direct =
  (op) =>
  (_, ...operands) =>
    each(op, ...operands);

/** @type {(op: string) => Kernel} */
const comparison = (op) => (_, a, b) => as(compare(op, a, b), "int32");

/** @type {(op: string) => Kernel} */
const logical =
  (op) =>
  (_, ...operands) =>
    as(each(op, ...operands.map(truth)), "int32");

/** The fast kernels want the last axis, and do not look past one of size 1.
 * @param {string} op @param {Tensor} x @param {number[]} options @param {Tensor["type"]} type
 */
function alongLines(op, x, options, type) {
  const [outer, size, inner] = x.shape;
  const rest = inner > 1 ? [inner] : [];
  const inputs = [shaped(x, [outer, size, ...rest]), integers([1])];
  return node(op, [outer, ...rest], inputs, options, type);
}

/** @type {(op: string) => Kernel} */
const reduction = (op) => (_, x) => alongLines(op, x, [0], x.type);

/** @type {(op: string) => Kernel} */
const position = (op) => (_, x) => alongLines(op, x, [INT32], "int32");

/** @param {Tensor} x @param {number[]} before @param {number[]} after @param {number} value */
function padded(x, before, after, value) {
  const shape = x.shape.map((size, axis) => before[axis] + size + after[axis]);
  const sides = before.flatMap((size, axis) => [size, after[axis]]);
  const inputs = [x, integers(sides, [shape.length, 2])];
  if (!Object.is(value, 0)) return node("PADV2", shape, [...inputs, number(x, value)]);
  return node("PAD", shape, inputs);
}

/** The input of a convolution, and the kind of padding that is left to it.
 * @param {Step} step @param {Tensor} x @returns {[Tensor, number]}
 */
function framed({ args: { window, padding, strides, dilations } }, x) {
  if (!Math.max(...padding)) return [x, VALID];
  const same = [0, 1].flatMap((i) => {
    const size = x.shape[1 + i];
    const covered =
      (Math.ceil(size / strides[i]) - 1) * strides[i] + (window[i] - 1) * dilations[i];
    const total = Math.max(covered + 1 - size, 0);
    return [Math.floor(total / 2), Math.ceil(total / 2)];
  });
  if (`${same}` === `${padding}`) return [x, SAME];
  return [padded(x, [0, padding[0], padding[2], 0], [0, padding[1], padding[3], 0], 0), VALID];
}

/** XNNPACK takes no convolution without a bias. @param {Step} step @returns {Tensor} */
const noBias = ({ shape }) => ({
  ...integers([], [shape[3]]),
  type: "float32",
  data: new Float32Array(shape[3]),
});

/** @type {Kernel} */
function convolution(step, x, filter, bias = noBias(step)) {
  const [image, padding] = framed(step, x);
  const [strides, dilations] = [step.args.strides, step.args.dilations].map(([h, w]) => [w, h]);
  const isDepthwise = step.op === "depthwiseConv";
  const multiplier = isDepthwise ? [step.shape[3] / x.shape[3]] : [];
  const options = [padding, ...strides, ...multiplier, NO_ACTIVATION, ...dilations];
  return node(
    isDepthwise ? "DEPTHWISE_CONV_2D" : "CONV_2D",
    step.shape,
    [image, filter, bias],
    options,
  );
}

/** For any data type. @type {Record<string, Kernel>} */
export const KERNELS = {
  add: direct("ADD"),
  sub: direct("SUB"),
  mul: direct("MUL"),
  abs: direct("ABS"),
  max: extreme("MAXIMUM"),
  min: extreme("MINIMUM"),
  equal: comparison("EQUAL"),
  notEqual: comparison("NOT_EQUAL"),
  greater: comparison("GREATER"),
  greaterOrEqual: comparison("GREATER_EQUAL"),
  lesser: comparison("LESS"),
  lesserOrEqual: comparison("LESS_EQUAL"),
  logicalAnd: logical("LOGICAL_AND"),
  logicalOr: logical("LOGICAL_OR"),
  logicalXor: logical("NOT_EQUAL"),
  logicalNot: logical("LOGICAL_NOT"),
  where: (_, condition, a, b) => each("SELECT_V2", truth(condition), a, b),
  toFloat: (_, x) => as(x, "float32"),
  toHalf: (_, x) => as(as(as(x, "float32"), "float16"), "float32"),
  reduceMax: reduction("REDUCE_MAX"),
  reduceMin: reduction("REDUCE_MIN"),
  reduceSum: reduction("SUM"),
  argMax: position("ARG_MAX"),
  argMin: position("ARG_MIN"),

  reshape: (_, x) => x,
  transpose: ({ shape, args }, x) => node("TRANSPOSE", shape, [x, integers(args.order)]),
  expand: ({ shape }, x) => node("BROADCAST_TO", shape, [x, integers(shape)]),
  concat: ({ shape, args }, ...parts) => node("CONCATENATION", shape, parts, [args.axis]),
  slice({ args: { sizes, start, count } }, x) {
    const shape = [sizes[0], count, sizes[2]];
    return node("SLICE", shape, [shaped(x, sizes), integers([0, start, 0]), integers(shape)]);
  },
  cell({ args: { size } }, index) {
    const forward = each("ADD", each("MAXIMUM", each("MINIMUM", index, 0), -size), size);
    return each("SELECT_V2", compare("LESS", index, 0), forward, each("MINIMUM", index, size - 1));
  },
  take({ args: { sizes } }, x, positions) {
    const count = product(positions.shape);
    // A quantized embedding stays in 8 bits.
    const narrow = x.data instanceof Int8Array ? "int8" : x.data instanceof Uint8Array && "uint8";
    const table = { ...shaped(x, sizes), type: narrow || x.type };
    const inputs = [narrow ? table : shaped(x, sizes), shaped(positions, [count])];
    return as(node("GATHER", [sizes[0], count, sizes[2]], inputs, [1]), x.type);
  },
};

/** @type {Record<string, Kernel>} */
export const FLOAT_KERNELS = {
  div: direct("DIV"),
  exactDiv: direct("DIV"),
  ceil: direct("CEIL"),
  floor: direct("FLOOR"),
  roundEven: direct("ROUND"),
  exp: direct("EXP"),
  sqrt: direct("SQRT"),
  relu: direct("RELU"),
  sigmoid: direct("LOGISTIC"),
  tanh: direct("TANH"),
  elu: direct("ELU"),
  gelu: direct("GELU"),
  hardSwish: direct("HARD_SWISH"),
  prelu: direct("PRELU"),
  clamp: ({ args }, x) => clamped(x, args.low, args.high),
  isNaN: (_, x) => as(compare("NOT_EQUAL", x, x), "int32"),
  isInfinite: (_, x) => as(compare("EQUAL", each("ABS", x), Infinity), "int32"),
  // The kernel is wrong at both ends of the range, and for infinity and NaN.
  log(_, x) {
    const middle = clamped(x, 2 ** -100, 2 ** 100);
    const finite = each("ADD", each("LOG", middle), each("LOG", each("DIV", x, middle)));
    return each("ADD", finite, each("SUB", x, each("MINIMUM", x, LARGEST_FLOAT)));
  },
  toInteger({ args: [low, high] }, x) {
    const defined = each("SELECT_V2", compare("EQUAL", x, x), x, 0);
    // No float32 is the largest int32.
    const whole = as(clamped(defined, low, Math.min(high, 2 ** 31 - 128)), "int32");
    return each("SELECT_V2", compare("GREATER_EQUAL", x, high), integers([high]), whole);
  },
  reduceProduct: reduction("REDUCE_PROD"),
  softmax: ({ shape }, x) => node("SOFTMAX", shape, [x], [1]),
  pad: ({ args }, x) => padded(x, args.before, args.after, args.value),
  matmul: ({ shape }, a, b) => node("BATCH_MATMUL", shape, [a, b], [0, 0]),
  stackedMatmul: ({ shape }, a, b) => node("BATCH_MATMUL", shape, [a, b], [0, 0]),
  matmulByRows: ({ shape }, a, rows) => node("FULLY_CONNECTED", shape, [a, rows]),
  conv: convolution,
  groupedConv: convolution,
  depthwiseConv: convolution,
  maxPool({ shape, args: { window, strides } }, x) {
    return node("MAX_POOL_2D", shape, [x], [VALID, strides[1], strides[0], window[1], window[0]]);
  },
};
