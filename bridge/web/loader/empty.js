// WebNN has no empty tensors, but a count that the data decides may be 0.
import { encode, isEmpty } from "./data.js";

/** @typedef {{ dataType: string, shape: number[] }} Type */

/** What an operator gives where its input has no elements. @type {Record<string, number>} */
const FILLS = {
  gemm: 0,
  matmul: 0,
  reduceL1: 0,
  reduceL2: 0,
  reduceLogSum: -Infinity,
  reduceLogSumExp: -Infinity,
  reduceMax: -Infinity,
  reduceMean: NaN,
  reduceMin: Infinity,
  reduceProduct: 1,
  reduceSum: 0,
  reduceSumSquare: 0,
};

/** @param {any} builder @param {number} value @param {Type} type */
function filled(builder, value, { dataType, shape }) {
  if (dataType.startsWith("float")) {
    const one = builder.constant({ dataType: "float32", shape: [1] }, Float32Array.of(value));
    return builder.expand(builder.reshape(builder.cast(one, dataType), []), shape);
  }
  const [bits, isSigned] = [BigInt(dataType.replace(/\D+/, "")), dataType.startsWith("int")];
  const low = isSigned ? -(1n << (bits - 1n)) : 0n;
  const whole = value === -Infinity ? low : value === Infinity ? low + (1n << bits) - 1n : value;
  const one = builder.constant({ dataType, shape: [] }, encode([whole], dataType, "it"));
  return builder.expand(one, shape);
}

/**
 * The results of a call that has an empty operand or result. Nothing if it has neither.
 * @param {any} builder @param {string} op @param {any[]} args @param {any} options
 * @param {Type[]} types Of its results.
 * @returns {any[] | undefined}
 */
function callWithEmpties(builder, op, args, options, types) {
  if (types.every(isEmpty)) return types;
  if (op === "split" && types.some(isEmpty)) {
    const parts = builder.split(args[0], args[1].filter(Boolean), options);
    return types.map((type) => (isEmpty(type) ? type : parts.shift()));
  }
  if (!args.flat().some(isEmpty)) return undefined;
  if (op === "concat") {
    const parts = args[0].filter((/** @type {any} */ part) => !isEmpty(part));
    return [builder.concat(parts, args[1], options)];
  }
  if (op.startsWith("scatter")) return [builder.identity(args[0])];
  const isPadding = op === "pad" && (options.mode ?? "constant") === "constant";
  const value = isPadding ? (options.value ?? 0) : FILLS[op];
  if (value === undefined || options.c) throw new Error("its input is empty");
  return [filled(builder, value, types[0])];
}

/** A node with `ifEmpty`, if it lists its `results`. @param {any} node */
export function mindingEmpties(node) {
  /** @type {(builder: any, args: any[], options: any, read: (item: any) => any) => any} */
  const ifEmpty = (builder, args, options, read) => {
    const sized = (/** @type {Type} */ type) => ({ ...type, shape: read(type.shape) });
    return callWithEmpties(builder, node.op, args, options, node.results.map(sized));
  };
  return node.results ? { ...node, ifEmpty } : node;
}
