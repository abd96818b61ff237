// Writes a graph of TFLite operators as a model file. The numbers are those of TFLite's schema.

import { schedule } from "../graph.js";

/**
 * A tensor, with the operator that makes it, or with its data, or else an input of the model.
 * @typedef {object} Tensor
 * @property {keyof typeof TYPES} type
 * @property {number[]} shape
 * @property {Tensor[]} inputs
 * @property {string} [op]
 * @property {number[]} [options] The fields of the operator's options, in the schema's order.
 * @property {ArrayBufferView} [data]
 * @property {{ scales: ArrayLike<number>, zero?: number, axis?: number }} [quantization]
 */

const TYPES = { float32: 0, float16: 1, int32: 2, uint8: 3, bool: 6, int8: 9 };

/**
 * Each operator's code. Then its options' code and the types of their fields (byte, integer or
 * float), where it has any.
 * @type {Record<string, [number, number?, string?]>}
 */
const OPERATORS = {
  ABS: [101],
  ADD: [0, 11],
  ARG_MAX: [56, 40, "b"],
  ARG_MIN: [79, 57, "b"],
  BATCH_MATMUL: [126, 101, "bb"],
  BROADCAST_TO: [130],
  CAST: [53],
  CEIL: [104],
  CONCATENATION: [2, 10, "i"],
  CONV_2D: [3, 1, "biibii"],
  DEPTHWISE_CONV_2D: [4, 2, "biiibii"],
  DEQUANTIZE: [6],
  DIV: [42, 29],
  ELU: [111],
  EQUAL: [71],
  EXP: [47],
  FLOOR: [8],
  FULLY_CONNECTED: [9, 8, "bbbb"],
  GATHER: [36, 23, "i"],
  GELU: [150, 116],
  GREATER: [61],
  GREATER_EQUAL: [62],
  HARD_SWISH: [117],
  LESS: [58],
  LESS_EQUAL: [63],
  LOG: [73],
  LOGICAL_AND: [86],
  LOGICAL_NOT: [87],
  LOGICAL_OR: [84],
  LOGISTIC: [14],
  MAXIMUM: [55],
  MAX_POOL_2D: [17, 5, "biiii"],
  MINIMUM: [57],
  MUL: [18, 21],
  NOT_EQUAL: [72],
  PAD: [34],
  PADV2: [60],
  PRELU: [54],
  QUANTIZE: [114],
  REDUCE_MAX: [82, 27, "b"],
  REDUCE_MIN: [89, 27, "b"],
  REDUCE_PROD: [81, 27, "b"],
  RELU: [19],
  RELU6: [21],
  RESHAPE: [22],
  ROUND: [116],
  SELECT_V2: [123],
  SLICE: [65],
  SOFTMAX: [25, 9, "f"],
  SQRT: [75],
  SUB: [41, 28],
  SUM: [74, 27, "b"],
  TANH: [28],
  TRANSPOSE: [39],
  TRANSPOSE_CONV: [67, 49, "bii"],
};

/** @type {Record<string, string>} */
const FIELDS = { b: "Int8", i: "Int32", f: "Float32", l: "Int64", o: "Offset" };
const SCHEMA_VERSION = 3;
const LARGEST_OLD_CODE = 127;
// Kernels read a little beyond a tensor's end.
const ALIGNMENT = 64;
const aligned = (/** @type {number} */ size) => (Math.floor(size / ALIGNMENT) + 2) * ALIGNMENT;

/** Tables and vectors, on a Builder of the flatbuffers package. @param {any} builder */
function writerOn(builder) {
  builder.forceDefaults(true);
  return {
    /** @param {string} types @param {any[]} fields Those that are undefined are left out. */
    table(types, ...fields) {
      builder.startObject(fields.length);
      fields.forEach((field, slot) => {
        if (field !== undefined) builder[`addField${FIELDS[types[slot]]}`](slot, field);
      });
      return builder.endObject();
    },
    /** @param {string} type @param {ArrayLike<any>} items */
    vector(type, items) {
      const width = type === "l" ? 8 : 4;
      builder.startVector(width, items.length, width);
      for (let i = items.length; i--;) builder[`add${FIELDS[type]}`](items[i]);
      return builder.endVector();
    },
  };
}

/**
 * Finds the largest of `views` that holds a given one, as a tied embedding holds its blocks.
 * @param {ArrayBufferView[]} views @returns {(view: ArrayBufferView) => ArrayBufferView}
 */
function enclosing(views) {
  const bySize = [...views].sort((a, b) => a.byteLength - b.byteLength);
  const largest = new Map(bySize.map((view) => [view.buffer, view]));
  return (view) => {
    const whole = largest.get(view.buffer) ?? view;
    const start = view.byteOffset - whole.byteOffset;
    return start >= 0 && start + view.byteLength <= whole.byteLength ? whole : view;
  };
}

/**
 * The file as parts and their offsets. Weights follow the flatbuffer, so nothing here copies them.
 * @param {any} Builder @param {Tensor[]} inputs @param {Tensor[]} outputs
 * @returns {{ size: number, parts: Map<ArrayBufferView, number> }}
 */
export function modelFile(Builder, inputs, outputs) {
  const tensors = schedule([...inputs, ...outputs], () => false);
  const numbers = new Map(tensors.map((tensor, i) => [tensor, i]));
  const weights = [...new Set(tensors.flatMap(({ data }) => data ?? []))];
  // Buffer 0 stands for none.
  const buffers = new Map(weights.map((data, i) => [data, i + 1]));
  const wholeOf = enclosing(weights);
  const ops = [...new Set(tensors.flatMap(({ op }) => op ?? []))];
  const builder = new Builder();
  const { table, vector } = writerOn(builder);
  const list = (/** @type {Tensor[]} */ some) =>
    vector(
      "i",
      some.map((tensor) => numbers.get(tensor)),
    );

  /** @param {NonNullable<Tensor["quantization"]>} quantization */
  function writeQuantization({ scales, zero = 0, axis = 0 }) {
    const zeros = vector("l", Array(scales.length).fill(BigInt(zero)));
    const none = undefined;
    return table("ooooboi", none, none, vector("f", scales), zeros, none, none, axis);
  }

  /** @param {Tensor} tensor @param {number} number */
  function writeTensor({ type, shape, data, quantization }, number) {
    const [sizes, name] = [vector("i", shape), builder.createString(`t${number}`)];
    const scales = quantization && writeQuantization(quantization);
    return table("obioo", sizes, TYPES[type], data && buffers.get(data), name, scales);
  }

  /** @param {Tensor} tensor */
  function writeOperator(tensor) {
    const { op = "", options = [] } = tensor;
    const [, kind, types = ""] = OPERATORS[op];
    const fields = kind && table(types, ...options);
    return table("ioobo", ops.indexOf(op), list(tensor.inputs), list([tensor]), kind, fields);
  }

  const operators = vector("o", tensors.filter(({ op }) => op).map(writeOperator));
  const written = vector("o", tensors.map(writeTensor));
  const graphs = vector("o", [table("oooo", written, list(inputs), list(outputs), operators)]);
  const codes = ops
    .map((op) => OPERATORS[op][0])
    .map((code) =>
      table(
        "boii",
        Math.min(code, LARGEST_OLD_CODE),
        undefined,
        code === OPERATORS.BROADCAST_TO[0] ? 2 : 1,
        code,
      ),
    );
  const codeList = vector("o", codes);

  // What is still to be written takes less than ALIGNMENT bytes a buffer.
  let size = aligned(builder.offset() + ALIGNMENT * (weights.length + 2));
  const parts = new Map();
  const places = weights.map((data) => {
    const whole = wholeOf(data);
    if (!parts.has(whole)) {
      parts.set(whole, size);
      size += aligned(whole.byteLength);
    }
    const offset = parts.get(whole) + data.byteOffset - whole.byteOffset;
    return table("oll", undefined, BigInt(offset), BigInt(data.byteLength));
  });
  const bufferList = vector("o", [table(""), ...places]);
  builder.finish(table("ioooo", SCHEMA_VERSION, codeList, graphs, undefined, bufferList), "TFL3");
  return { size, parts: parts.set(builder.asUint8Array(), 0) };
}
