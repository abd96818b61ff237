// Constants that a bundle ships as quantized steps. See docs/json-format.md.

import { arrayOf, bitsOf, partsOf, sizeOf } from "./data.js";

/**
 * The quantized types that a context is to dequantize itself. Native WebNN gets only the biases of
 * its integer kernels: LiteRT and ONNX Runtime dequantize weights on every run, which makes ONNX
 * Runtime 12 times slower than floats do, and can crash LiteRT.
 * @param {{ backend: string, context: any }} opened @returns {string[]}
 */
function typesToDequantize({ backend, context }) {
  /** @type {string[]} */
  const types = context.opSupportLimits?.().dequantizeLinear?.input?.dataTypes ?? [];
  return backend === "polyfill" ? types : types.filter((type) => type === "int32");
}

/** Steps or zero points as a typed array. @param {Uint8Array} bytes @param {string} dataType @param {number} count */
function integers(bytes, dataType, count) {
  const Kind = arrayOf(dataType);
  if (bitsOf(dataType) === 8) return new Kind(bytes.buffer, bytes.byteOffset, count);
  if (bitsOf(dataType) > 8) return new Kind(bytes.slice().buffer);
  const values = new Kind(count);
  const sign = dataType === "int4" ? 8 : 0;
  for (let i = 0; i < count; i++)
    values[i] = (((bytes[i >> 1] >> ((i & 1) * 4)) & 15) ^ sign) - sign;
  return values;
}

/** Without Float16Array, which older browsers lack. @param {number} bits */
function fromHalf(bits) {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

/** @param {Uint8Array} bytes @param {string} dataType */
function floats(bytes, dataType) {
  const { buffer } = bytes.slice();
  if (dataType === "float32") return new Float32Array(buffer);
  return new Float32Array(new Uint16Array(buffer)).map(fromHalf);
}

/** @param {any} constant @param {any} steps @param {Float32Array} scales @param {any} zeros */
function dequantized(constant, steps, scales, zeros) {
  const [shape, counts] = [constant.steps.shape, constant.scale.shape];
  const result = new (arrayOf(constant.dataType))(sizeOf(constant.shape));
  const first = (constant.firstRow ?? 0) * sizeOf(shape.slice(1));
  /** The block that a cell lies in. @param {number} cell */
  const blockOf = (cell) => {
    let block = 0;
    for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= counts[axis--]) {
      block += stride * Math.floor(((cell % shape[axis]) * counts[axis]) / shape[axis]);
      cell = Math.floor(cell / shape[axis]);
    }
    return block;
  };
  const run = shape.length > 1 ? shape.at(-1) / counts.at(-1) : 1;
  for (let start = 0; start < result.length; start += run) {
    const block = blockOf(first + start);
    const [scale, zero] = [scales[block], zeros[block]];
    for (let i = start; i < start + run; i++) result[i] = (steps[first + i] - zero) * scale;
  }
  return new Uint8Array(result.buffer);
}

/** @param {any} constant @param {Uint8Array[]} bytes Those of its parts. */
function check({ shape, steps, scale, zeroPoint, firstRow = 0 }, bytes) {
  const fits =
    scale?.shape.length === steps.shape.length &&
    steps.shape.every(
      (/** @type {number} */ n, /** @type {number} */ i) => !(n % scale.shape[i]),
    ) &&
    `${shape.slice(1)}` === `${steps.shape.slice(1)}` &&
    firstRow + shape[0] <= steps.shape[0] &&
    (!zeroPoint || `${zeroPoint.dataType}${zeroPoint.shape}` === steps.dataType + scale.shape) &&
    partsOf({ steps, scale, zeroPoint }).every(
      (part, i) => bytes[i].length === Math.ceil((sizeOf(part.shape) * bitsOf(part.dataType)) / 8),
    );
  if (!fits) throw new Error("its steps, scale and zero point do not fit it");
}

/**
 * The operand for a packed constant, in the fewest bits that the backend does well with.
 * @param {any} builder @param {any} constant @param {Uint8Array[]} bytes Those of its parts.
 * @param {{ backend: string, context: any }} opened
 */
export function unpack(builder, constant, bytes, opened) {
  const types = typesToDequantize(opened);
  check(constant, bytes);
  const { dataType, shape, steps, scale } = constant;
  const blocks = sizeOf(scale.shape);
  const none = new Uint8Array(Math.ceil((blocks * bitsOf(steps.dataType)) / 8));
  const [stepBytes, scaleBytes, zeroBytes = none] = bytes;
  const scales = floats(scaleBytes, scale.dataType);
  const widened = () => [
    integers(stepBytes, steps.dataType, sizeOf(steps.shape)),
    integers(zeroBytes, steps.dataType, blocks),
  ];
  const type = [steps.dataType, steps.dataType.replace("4", "8")].find((t) => types.includes(t));
  if (!type || shape[0] !== steps.shape[0]) {
    const [values, zeros] = widened();
    return builder.constant({ dataType, shape }, dequantized(constant, values, scales, zeros));
  }
  const [values, zeros] = type === steps.dataType ? [stepBytes, zeroBytes] : widened();
  const isHalf = dataType === "float16" && scale.dataType === dataType;
  const result = builder.dequantizeLinear(
    builder.constant({ dataType: type, shape }, values),
    builder.constant(
      { dataType: isHalf ? dataType : "float32", shape: scale.shape },
      isHalf ? scaleBytes : scales,
    ),
    builder.constant({ dataType: type, shape: scale.shape }, zeros),
  );
  return result.dataType === dataType ? result : builder.cast(result, dataType);
}
