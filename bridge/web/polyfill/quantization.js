import { add, cast, clamp, div, mul, roundEven, sub } from "./elementwise.js";
import { stepOf } from "./graph.js";
import { eachRun, stridesOf } from "./loops.js";
import { axesOf, checkShape, pick } from "./movement.js";
import { bitsOf, boundsOf, check, product } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** @param {Step} blocks @param {Step} x */
function checkBlocks(blocks, x) {
  const divides = x.shape.every(
    (/** @type {number} */ size, /** @type {number} */ axis) => size % blocks.shape[axis] === 0,
  );
  check(
    divides && blocks.shape.length === x.shape.length,
    `[${blocks.shape}] does not divide [${x.shape}] into blocks`,
  );
}

/** A scale or zero point with one value a block, repeated to broadcast against x. @type {Unary} */
function spread(blocks, x) {
  checkBlocks(blocks, x);
  return axesOf(x).reduce((y, axis) => {
    const [count, size] = [blocks.shape[axis], x.shape[axis]];
    return count === 1 || count === size
      ? y
      : pick(y, axis, size, (i) => Math.floor((i * count) / size));
  }, blocks);
}

/** @type {Unary} */
export const quantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  const [scales, zeros] = [scale, cast(zeroPoint, "float32")].map((blocks) => spread(blocks, x));
  const [minValue, maxValue] = boundsOf(zeroPoint.dataType);
  const steps = roundEven(div(cast(x, "float32"), scales));
  const asFloats = clamp(add(steps, zeros), { minValue, maxValue });
  return Object.assign(cast(asFloats, zeroPoint.dataType), { asFloats });
};

/** @type {Unary} */
export const dequantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  const inputs = [x, scale, zeroPoint];
  if (!inputs.every(({ isStatic }) => isStatic)) {
    const whole = sub(cast(x, "float32"), spread(cast(zeroPoint, "float32"), x));
    return Object.assign(mul(spread(scale, x), whole), { args: { bits: bitsOf(x.dataType) } });
  }
  checkBlocks(scale, x);
  // Each axis as its blocks and their cells, so that no scale is repeated in memory.
  const counts = /** @type {number[]} */ (scale.shape);
  const cells = counts.flatMap((count, axis) => [count, x.shape[axis] / count]);
  const strides = [stridesOf(counts.flatMap((count) => [count, 1]))];
  return stepOf(scale.dataType, x.shape, inputs, {
    op: "dequantize",
    host(steps, scales, zeros) {
      const result = new Float32Array(product(x.shape));
      eachRun(cells, strides, (start, end, [j], [step]) => {
        for (let i = start; i < end; i++, j += step) result[i] = (steps[i] - zeros[j]) * scales[j];
      });
      return result;
    },
  });
};
