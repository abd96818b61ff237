// Every operator, with the operands that it takes. The builder's checks and opSupportLimits() both
// come from this table.

import {
  abs,
  add,
  cast,
  clamp,
  div,
  elementwise,
  elu,
  exp,
  kernel,
  lesser,
  linear,
  log,
  max,
  min,
  mul,
  pow,
  predicate,
  prelu,
  relu,
  roundEven,
  sigmoid,
  softplus,
  sqrt,
  sub,
  tanh,
} from "./elementwise.js";
import { scalar } from "./graph.js";
import { gather, gatherElements, gatherND, scatterElements, scatterND } from "./indexing.js";
import {
  concat,
  expand,
  pad,
  reshape,
  reverse,
  slice,
  split,
  tile,
  transpose,
  triangular,
  where,
} from "./movement.js";
import { batchNormalization, instanceNormalization, layerNormalization } from "./normalization.js";
import { gemm, matmul } from "./products.js";
import { dequantizeLinear, quantizeLinear } from "./quantization.js";
import { gruStep, lstmStep, once, overTime } from "./recurrent.js";
import {
  argExtreme,
  cumulativeSum,
  reduceLogSumExp,
  reduceMax,
  reduceMean,
  reduceMin,
  reduceProduct,
  reduceSum,
  softmax,
} from "./reductions.js";
import {
  averagePool2d,
  conv2d,
  convTranspose2d,
  l2Pool2d,
  maxPool2d,
  resample2d,
} from "./spatial.js";
import { ANY_TYPE, FLOATS, MAX_RANK, NIBBLES, NUMBERS } from "./storage.js";

/**
 * @typedef {{ dataTypes: string[], rankRange: { min: number, max: number } }} Limits
 * @typedef {Limits & { name: string, ownType: boolean }} Parameter
 * @typedef {{ positional: Parameter[], options: Parameter[], outputs: Parameter[], build: (...args: any[]) => any }} Operator
 */

/**
 * `signature` is "positional | options -> outputs". After a name, ":4" is its rank and ":2+" its
 * lowest rank. Operands share one of `dataTypes`, but for those that `ownTypes` lists.
 * @param {string[]} dataTypes @param {string} signature @param {Operator["build"]} build
 * @param {Record<string, string[]>} ownTypes @returns {Operator}
 */
export function op(dataTypes, signature, build, ownTypes = {}) {
  const parameters = (text = "") =>
    [...text.matchAll(/(\w+)(?::(\d)(\+)?)?/g)].map(([, name, rank, orMore]) => ({
      name,
      ownType: name in ownTypes,
      dataTypes: ownTypes[name] ?? dataTypes,
      rankRange: { min: Number(rank ?? 0), max: rank && !orMore ? Number(rank) : MAX_RANK },
    }));
  const [operands, outputs = "output"] = signature.split("->");
  const [positional, options] = operands.split("|");
  return {
    positional: parameters(positional),
    options: parameters(options),
    outputs: parameters(outputs),
    build,
  };
}

const BOOLEAN = ["uint8"];
const BYTES = ["int8", "uint8"];
const INDICES = { indices: ["int32"] };

/** @typedef {(build: Operator["build"], dataTypes?: string[]) => Operator} Family */
/** @type {Family} */
const unary = (build, dataTypes = FLOATS) => op(dataTypes, "input", (x) => build(x));
/** @type {Family} */
const withOptions = (build, dataTypes = FLOATS) => op(dataTypes, "input", build);
/** @type {Family} */
const binary = (build) => op(NUMBERS, "a b", build);
/** @type {Family} */
const comparison = (build) => op(NUMBERS, "a b", build, { output: BOOLEAN });
/** @type {Family} */
const logical = (build) => op(BOOLEAN, "a b", (a, b) => build(a, b));
/** @type {Family} */
const floatTest = (build) => op(FLOATS, "a", (a) => build(a), { output: BOOLEAN });
/** @type {Family} */
const extreme = (build) => op(ANY_TYPE, "input:1+", build, { output: ["int32"] });
/** @type {Family} */
const image = (build) => op(FLOATS, "input:4 -> output:4", build);
/** @type {Family} */
const convolution = (build) => op(FLOATS, "input:4 filter:4 | bias:1 -> output:4", build);

/** @type {Record<string, Operator>} */
export const OPERATORS = {
  add: binary(add),
  sub: binary(sub),
  mul: binary(mul),
  div: binary(div),
  max: binary(max),
  min: binary(min),
  pow: binary(pow),

  equal: comparison(predicate("equal", (a, b) => a === b)),
  notEqual: comparison(predicate("notEqual", (a, b) => a !== b)),
  greater: comparison(predicate("greater", (a, b) => a > b)),
  greaterOrEqual: comparison(predicate("greaterOrEqual", (a, b) => a >= b)),
  lesser: comparison(lesser),
  lesserOrEqual: comparison(predicate("lesserOrEqual", (a, b) => a <= b)),
  logicalAnd: logical(predicate("logicalAnd", (a, b) => Boolean(a && b))),
  logicalOr: logical(predicate("logicalOr", (a, b) => Boolean(a || b))),
  logicalXor: logical(predicate("logicalXor", (a, b) => !a !== !b)),
  logicalNot: op(BOOLEAN, "a", (a) => predicate("logicalNot", (value) => !value)(a)),
  isNaN: floatTest(predicate("isNaN", Number.isNaN)),
  isInfinite: floatTest(predicate("isInfinite", (value) => Math.abs(value) === Infinity)),
  where: op(ANY_TYPE, "condition trueValue falseValue", where, { condition: BOOLEAN }),

  abs: unary(abs, NUMBERS),
  neg: unary((x) => mul(x, -1), NUMBERS),
  sign: unary(elementwise("sign", Math.sign), NUMBERS),
  ceil: unary(elementwise("ceil", Math.ceil)),
  floor: unary(elementwise("floor", Math.floor)),
  roundEven: unary(roundEven),
  cos: unary(elementwise("cos", Math.cos)),
  sin: unary(elementwise("sin", Math.sin)),
  tan: unary(elementwise("tan", Math.tan)),
  erf: unary(kernel("erf")),
  exp: unary(exp),
  log: unary(log),
  sqrt: unary(sqrt),
  reciprocal: unary((x) => div(scalar(x, 1), x)),
  cast: withOptions(cast, ANY_TYPE),
  quantizeLinear: op(FLOATS, "input scale zeroPoint", quantizeLinear, {
    zeroPoint: BYTES,
    output: BYTES,
  }),
  dequantizeLinear: op([...BYTES, ...NIBBLES, "int32"], "input scale zeroPoint", dequantizeLinear, {
    scale: FLOATS,
    output: FLOATS,
  }),

  relu: unary(relu, NUMBERS),
  sigmoid: unary(sigmoid),
  tanh: unary(tanh),
  gelu: unary(kernel("gelu")),
  hardSwish: unary(kernel("hardSwish")),
  softplus: unary(softplus),
  softsign: unary((x) => div(x, add(abs(x), 1))),
  clamp: withOptions(clamp, ANY_TYPE),
  linear: withOptions(linear),
  elu: withOptions(elu),
  leakyRelu: withOptions((x, { alpha = 0.01 } = {}) => prelu(x, scalar(x, alpha))),
  hardSigmoid: withOptions((x, { alpha = 0.2, beta = 0.5 } = {}) =>
    clamp(linear(x, { alpha, beta }), { minValue: 0, maxValue: 1 }),
  ),
  prelu: op(NUMBERS, "input slope", (x, slope) => prelu(x, slope)),
  softmax: op(FLOATS, "input:1+ -> output:1+", softmax),

  reduceSum: withOptions(reduceSum, NUMBERS),
  reduceMax: withOptions(reduceMax, ANY_TYPE),
  reduceMin: withOptions(reduceMin, ANY_TYPE),
  reduceMean: withOptions(reduceMean),
  reduceProduct: withOptions(reduceProduct),
  reduceL1: withOptions((x, options) => reduceSum(abs(x), options), NUMBERS),
  reduceL2: withOptions((x, options) => sqrt(reduceSum(mul(x, x), options))),
  reduceSumSquare: withOptions((x, options) => reduceSum(mul(x, x), options), NUMBERS),
  reduceLogSum: withOptions((x, options) => log(reduceSum(x, options))),
  reduceLogSumExp: withOptions(reduceLogSumExp),
  argMax: extreme(argExtreme("argMax", (a, b) => a > b)),
  argMin: extreme(argExtreme("argMin", (a, b) => a < b)),
  cumulativeSum: op(NUMBERS, "input:1+ -> output:1+", cumulativeSum),

  identity: unary((x) => x, ANY_TYPE),
  reshape: withOptions(reshape, ANY_TYPE),
  expand: withOptions(expand, ANY_TYPE),
  transpose: withOptions(transpose, ANY_TYPE),
  slice: withOptions(slice, ANY_TYPE),
  reverse: withOptions(reverse, ANY_TYPE),
  tile: withOptions(tile, ANY_TYPE),
  pad: withOptions(pad, ANY_TYPE),
  triangular: op(ANY_TYPE, "input:2+ -> output:2+", triangular),
  concat: op(ANY_TYPE, "inputs:1+ -> output:1+", concat),
  split: op(ANY_TYPE, "input:1+ -> outputs:1+", split),
  gather: op(ANY_TYPE, "input:1+ indices", gather, INDICES),
  gatherElements: op(ANY_TYPE, "input:1+ indices:1+ -> output:1+", gatherElements, INDICES),
  gatherND: op(ANY_TYPE, "input:1+ indices:1+", gatherND, INDICES),
  scatterElements: op(
    ANY_TYPE,
    "input:1+ indices:1+ updates:1+ -> output:1+",
    scatterElements,
    INDICES,
  ),
  scatterND: op(ANY_TYPE, "input:1+ indices:1+ updates -> output:1+", scatterND, INDICES),

  matmul: op(FLOATS, "a:2+ b:2+ -> output:2+", matmul),
  gemm: op(FLOATS, "a:2 b:2 | c -> output:2", gemm),
  conv2d: convolution(conv2d),
  convTranspose2d: convolution(convTranspose2d),
  averagePool2d: image(averagePool2d),
  l2Pool2d: image(l2Pool2d),
  maxPool2d: image(maxPool2d),
  resample2d: image(resample2d),
  batchNormalization: op(
    FLOATS,
    "input:1+ mean:1 variance:1 | scale:1 bias:1 -> output:1+",
    batchNormalization,
  ),
  instanceNormalization: op(FLOATS, "input:4 | scale:1 bias:1 -> output:4", instanceNormalization),
  layerNormalization: op(FLOATS, "input | scale bias", layerNormalization),

  gruCell: op(
    FLOATS,
    "input:2 weight:2 recurrentWeight:2 hiddenState:2 | bias:1 recurrentBias:1 -> output:2",
    (x, w, r, hidden, size, options) => once(gruStep, [x, w, r, hidden], size, options)[0],
  ),
  lstmCell: op(
    FLOATS,
    `input:2 weight:2 recurrentWeight:2 hiddenState:2 cellState:2
      | bias:1 recurrentBias:1 peepholeWeight:1 -> output0:2 output1:2`,
    (x, w, r, hidden, cell, size, options) =>
      once(lstmStep, [x, w, r, hidden, cell], size, options),
  ),
  gru: op(
    FLOATS,
    `input:3 weight:3 recurrentWeight:3
      | bias:2 recurrentBias:2 initialHiddenState:3 -> output0:3 output1:4`,
    overTime(gruStep, ["initialHiddenState"]),
  ),
  lstm: op(
    FLOATS,
    `input:3 weight:3 recurrentWeight:3
      | bias:2 recurrentBias:2 peepholeWeight:2 initialHiddenState:3 initialCellState:3
      -> output0:3 output1:3 output2:4`,
    overTime(lstmStep, ["initialHiddenState", "initialCellState"]),
  ),
};
