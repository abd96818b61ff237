// Inside the polyfill every float is a float32, and every integer an int32. Only a constant of
// 8-bit integers keeps its own array, until an engine needs it wide.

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
export const MAX_RANK = 5;
export const MAX_BYTES = 2 ** 30;

/** @typedef {{ dataType: string, shape: readonly number[] }} Descriptor */

/** @param {unknown} condition @param {string} message @returns {asserts condition} */
export function check(condition, message) {
  if (!condition) throw new TypeError(message);
}

/** @param {readonly number[]} sizes */
export const product = (sizes) => sizes.reduce((a, b) => a * b, 1);

/** @param {string} dataType */
export const isFloat = (dataType) => FLOATS.includes(dataType);

/** @param {string} dataType @returns {any} */
export const workingArray = (dataType) => (isFloat(dataType) ? Float32Array : Int32Array);

/** @param {Descriptor} descriptor */
export function checkDescriptor({ dataType, shape }) {
  check(ANY_TYPE.includes(dataType), `the data type ${dataType} is not supported`);
  check(shape.length <= MAX_RANK, `the rank of [${shape}] is above ${MAX_RANK}`);
  check(
    shape.every((size) => Number.isInteger(size) && size > 0),
    `[${shape}] is not a valid shape`,
  );
  check(
    product(shape) * STORED[dataType].BYTES_PER_ELEMENT <= MAX_BYTES,
    `[${shape}] is too large`,
  );
}

/** @param {any} source An ArrayBuffer, or a view of one. */
export const asBytes = (source) =>
  ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);

/**
 * A caller's buffer as values: a copy, unless the caller has promised not to change it.
 * @param {Descriptor} descriptor @param {any} source
 */
export function fromBuffer({ dataType, shape }, source, isLent = false) {
  const [Kind, count] = [STORED[dataType], product(shape)];
  const expected = count * Kind.BYTES_PER_ELEMENT;
  check(
    source.byteLength === expected,
    `the buffer has ${source.byteLength} bytes, not ${expected}`,
  );
  const given = asBytes(source);
  const bytes = isLent && given.byteOffset % Kind.BYTES_PER_ELEMENT === 0 ? given : given.slice();
  const stored = new Kind(bytes.buffer, bytes.byteOffset, count);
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

/** @param {number} bits */
function fromHalf(bits) {
  const [exponent, fraction, sign] = [(bits >> 10) & 31, bits & 1023, bits >> 15 ? -1 : 1];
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
