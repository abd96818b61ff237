// Constants that a bundle ships quantized. See docs/bundle-format.md.

import { fromBytes } from "../polyfill/storage.js";
import { arrayOf, bitsOf, partsOf, sizeOf } from "./data.js";

/** @param {any} constant @param {any} quantized @param {Float32Array} scales @param {any} zeros */
function dequantized(constant, quantized, scales, zeros) {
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
    for (let i = start; i < start + run; i++) result[i] = (quantized[first + i] - zero) * scale;
  }
  return new Uint8Array(result.buffer);
}

/** @param {any} constant @param {Uint8Array[]} bytes Those of its parts. */
function check({ shape, steps: quantized, scale, zeroPoint, firstRow = 0 }, bytes) {
  const fits =
    scale?.shape.length === quantized.shape.length &&
    quantized.shape.every(
      (/** @type {number} */ n, /** @type {number} */ i) => !(n % scale.shape[i]),
    ) &&
    `${shape.slice(1)}` === `${quantized.shape.slice(1)}` &&
    firstRow + shape[0] <= quantized.shape[0] &&
    (!zeroPoint ||
      `${zeroPoint.dataType}${zeroPoint.shape}` === quantized.dataType + scale.shape) &&
    partsOf({ steps: quantized, scale, zeroPoint }).every(
      (part, i) => bytes[i].length === Math.ceil((sizeOf(part.shape) * bitsOf(part.dataType)) / 8),
    );
  if (!fits) throw new Error("its quantized values, scale and zero point do not fit it");
}

/**
 * A packed constant as floats, for native WebNN. LiteRT and ONNX Runtime would dequantize it on
 * every run, which makes ONNX Runtime 12 times slower than floats do, and can crash LiteRT. Only
 * the int32 biases of their integer kernels stay quantized.
 * @param {any} builder @param {any} constant @param {Uint8Array[]} bytes Those of its parts.
 * @param {any} context
 */
export function unpack(builder, constant, bytes, context) {
  check(constant, bytes);
  const { dataType, shape, steps: quantized, scale, zeroPoint } = constant;
  const [values, scales] = [fromBytes(quantized, bytes[0]), fromBytes(scale, bytes[1])];
  const zeros = zeroPoint ? fromBytes(zeroPoint, bytes[2]) : new Int32Array(scales.length);
  const isBias =
    quantized.dataType === "int32" && dataType === "float32" && shape[0] === quantized.shape[0];
  if (
    !isBias ||
    !context.opSupportLimits?.().dequantizeLinear?.input?.dataTypes.includes("int32")
  ) {
    return builder.constant({ dataType, shape }, dequantized(constant, values, scales, zeros));
  }
  return builder.dequantizeLinear(
    builder.constant({ dataType: "int32", shape }, values),
    builder.constant({ dataType, shape: scale.shape }, scales),
    builder.constant({ dataType: "int32", shape: scale.shape }, zeros),
  );
}
