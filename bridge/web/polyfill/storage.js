// Inside the polyfill every float is a float32, and every integer an int32. Only a constant keeps
// its own type, until an engine needs it wide.

/** @type {Record<string, any>} */
const STORED = {
  float32: Float32Array,
  float16: Uint16Array,
  int32: Int32Array,
  int8: Int8Array,
  uint8: Uint8Array,
};
export const FLOATS = ["float32", "float16"];
export const NUMBERS = [...FLOATS, "int32"];
export const ANY_TYPE = Object.keys(STORED);
/** Only constants have these, and only `dequantizeLinear` reads them. */
export const NIBBLES = ["int4", "uint4"];
export const MAX_RANK = 5;
export const MAX_BYTES = 2 ** 30;

/** @typedef {{ dataType: string, shape: readonly number[] }} Descriptor */

/**
 * @param {unknown} condition @param {string | (() => string)} message A function, where builds would wait for it.
 * @returns {asserts condition}
 */
export function check(condition, message) {
  if (!condition) throw new TypeError(typeof message === "string" ? message : message());
}

/** @param {readonly number[]} a @param {readonly number[]} b */
export const isSame = (a, b) => a.length === b.length && a.every((size, i) => size === b[i]);

/** @param {readonly number[]} sizes */
export const product = (sizes) => sizes.reduce((a, b) => a * b, 1);

/** @param {string} dataType */
export const isFloat = (dataType) => FLOATS.includes(dataType);

/** @param {string} dataType @returns {any} */
export const workingArray = (dataType) => (isFloat(dataType) ? Float32Array : Int32Array);

/** @param {string} dataType */
export const bitsOf = (dataType) => 8 * (STORED[dataType]?.BYTES_PER_ELEMENT ?? 0.5);

/** @param {Descriptor} descriptor */
export const byteLengthOf = ({ dataType, shape }) =>
  Math.ceil((product(shape) * bitsOf(dataType)) / 8);

/** @param {Descriptor} descriptor @param {string[]} [moreTypes] */
export function checkDescriptor(descriptor, moreTypes) {
  const { dataType, shape } = descriptor;
  const isKnown = ANY_TYPE.includes(dataType) || moreTypes?.includes(dataType);
  check(isKnown, () => `the data type ${dataType} is not supported`);
  check(shape.length <= MAX_RANK, () => `the rank of [${shape}] is above ${MAX_RANK}`);
  check(
    shape.every((size) => Number.isInteger(size) && size > 0),
    () => `[${shape}] is not a valid shape`,
  );
  check(byteLengthOf(descriptor) <= MAX_BYTES, () => `[${shape}] is too large`);
}

/** @param {any} source An ArrayBuffer, or a view of one. */
export const asBytes = (source) =>
  ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);

/** A caller's buffer as bytes. @param {Descriptor} descriptor @param {any} source */
export function checkedBytes(descriptor, source) {
  const expected = byteLengthOf(descriptor);
  check(
    source.byteLength === expected,
    `the buffer has ${source.byteLength} bytes, not ${expected}`,
  );
  return asBytes(source);
}

/** Stored bytes as values, which may be a view of them. @param {Descriptor} descriptor @param {Uint8Array} bytes */
export function fromBytes({ dataType, shape }, bytes) {
  const [Kind, count] = [STORED[dataType], product(shape)];
  if (!Kind) {
    const [values, sign] = [new Int8Array(count), dataType === "int4" ? 8 : 0];
    for (let i = 0; i < count; i++)
      values[i] = (((bytes[i >> 1] >> (4 * (i & 1))) & 15) ^ sign) - sign;
    return values;
  }
  const { buffer, byteOffset } = bytes.byteOffset % Kind.BYTES_PER_ELEMENT ? bytes.slice() : bytes;
  const stored = new Kind(buffer, byteOffset, count);
  if (dataType !== "float16") return stored;
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) values[i] = fromHalf(stored[i]);
  return values;
}

/** @param {any} values @returns {Float32Array | Int32Array} */
export const widened = (values) =>
  values.BYTES_PER_ELEMENT === 1 ? new Int32Array(values) : values;

/** @param {string} dataType @param {any} values @returns {ArrayBuffer} */
export const toBuffer = (dataType, values) =>
  new STORED[dataType](dataType === "float16" ? values.map(toHalf) : values).buffer;

/** @param {number} number */
export function nearestEven(number) {
  const rounded = Math.round(number);
  return rounded - number === 0.5 && rounded % 2 ? rounded - 1 : rounded;
}

const HALF_STEPS = Array.from({ length: 31 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));

/** Without Float16Array, which older browsers lack. @param {number} bits */
export function fromHalf(bits) {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : fraction) * HALF_STEPS[exponent];
}

/** @param {number} number */
function toHalf(number) {
  if (Number.isNaN(number)) return 0x7e00;
  const sign = number < 0 || Object.is(number, -0) ? 0x8000 : 0;
  const size = Math.abs(number);
  if (size >= 65520) return sign | 0x7c00;
  const exponent = Math.max(Math.floor(Math.log2(size)) + 15, 1);
  return sign | (((exponent - 1) << 10) + nearestEven(size / HALF_STEPS[exponent]));
}

/** The lowest and the highest value of an integer type. @param {string} dataType */
export function boundsOf(dataType) {
  const span = 256 ** STORED[dataType].BYTES_PER_ELEMENT;
  const low = dataType === "uint8" ? 0 : -span / 2;
  return [low, low + span - 1];
}

/**
 * How a number becomes a value of this type: integers truncate and saturate, and NaN gives 0.
 * @param {string} dataType @returns {(number: number) => number}
 */
export function saturating(dataType) {
  if (isFloat(dataType)) return dataType === "float16" ? (v) => fromHalf(toHalf(v)) : Math.fround;
  const [low, high] = boundsOf(dataType);
  return (v) => Math.trunc(Math.min(Math.max(v, low), high)) || 0;
}

/** How an integer wraps into an integer type. @param {string} dataType @param {Int32Array} values */
export const wrapped = (dataType, values) => new Int32Array(new STORED[dataType](values));
