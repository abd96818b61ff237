/** @import { FixedPort } from "./build.js" */

/** @type {Record<string, any>} */
const ARRAYS = {
  bool: Uint8Array,
  float16: globalThis.Float16Array,
  float32: Float32Array,
  float64: Float64Array,
  int4: Int8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint4: Uint8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
};

/** @param {string} type */
export function arrayOf(type) {
  if (!ARRAYS[type]) throw new TypeError(`this browser has no typed array for ${type}`);
  return ARRAYS[type];
}

/** @param {string} type */
export const bitsOf = (type) => Number(/\d+/.exec(type)?.[0] ?? 8);

/** @param {readonly number[]} shape */
export const sizeOf = (shape) => shape.reduce((a, b) => a * b, 1);

/**
 * Values as a typed array of `type`. An integer type refuses what it cannot hold.
 * @param {any} values @param {string} type @param {string} what
 */
export function convert(values, type, what) {
  const Kind = arrayOf(type);
  const bits = bitsOf(type);
  if (type === "bool") return Kind.from(values, (/** @type {unknown} */ value) => (value ? 1 : 0));
  if (values instanceof Kind && bits > 4) return values;
  const result = new Kind(values.length);
  const isFloat = type.startsWith("float");
  const low = type.startsWith("int") ? -(2 ** (bits - 1)) : 0;
  const end = low + 2 ** bits;
  for (let i = 0; i < result.length; i++) {
    const value = typeof values[i] === "boolean" ? Number(values[i]) : values[i];
    const isNumber = typeof value === "number" || typeof value === "bigint";
    if (!isNumber || !(isFloat || (value >= low && value < end && Number(value) % 1 === 0))) {
      throw new RangeError(`${what} holds ${value} at index ${i}, which does not fit ${type}`);
    }
    result[i] = bits === 64 && !isFloat ? BigInt(value) : Number(value);
  }
  return result;
}

/**
 * Values as WebNN stores them: 4-bit integers go two to a byte, the first in the low half.
 * @param {any} values @param {string} dataType @param {string} what
 */
export function encode(values, dataType, what) {
  const array = convert(values, dataType, what);
  if (bitsOf(dataType) > 4) return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const packed = new Uint8Array(Math.ceil(array.length / 2));
  for (let i = 0; i < array.length; i++) packed[i >> 1] |= (array[i] & 15) << (i % 2 ? 4 : 0);
  return packed;
}

/**
 * An output's bytes as a typed array of its port's type.
 * @param {ArrayBuffer} buffer @param {FixedPort} port
 */
export function decode(buffer, { name, type, dataType, shape }) {
  const stored = new (arrayOf(dataType))(buffer);
  if (bitsOf(dataType) > 4) return convert(stored, type, `output "${name}"`);
  const values = Array.from({ length: sizeOf(shape) }, (_, i) => {
    const high = stored[i >> 1] << (i % 2 ? 24 : 28);
    return dataType === "int4" ? high >> 28 : high >>> 28;
  });
  return convert(values, type, `output "${name}"`);
}

/**
 * Give an array its shape, in a property that loops and JSON do not see.
 * @template T @param {T} array @param {readonly number[]} shape
 */
export const withShape = (array, shape) =>
  Object.defineProperty(array, "shape", { value: [...shape], configurable: true, writable: true });

/**
 * NaN, the infinities and integers beyond 2^53 are strings in JSON.
 * @param {any} item
 */
export function readNumber(item) {
  if (typeof item !== "string" || !/^(-?(\d+|Infinity)|NaN)$/.test(item)) return item;
  const number = Number(item);
  return Number.isFinite(number) && !Number.isSafeInteger(number) ? BigInt(item) : number;
}

/** WebNN has no such operands, so its type stands for one. @param {any} operand */
export const isEmpty = (operand) => operand.shape?.includes(0);

/** The constants that hold a constant's data: itself, or its parts. @param {any} constant @returns {any[]} */
export const partsOf = (constant) =>
  (constant?.steps ? [constant.steps, constant.scale, constant.zeroPoint] : [constant]).filter(
    Boolean,
  );

/** MurmurHash3's finalizer, which turns a counter into random bits. @param {number} x */
export function murmur(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}
