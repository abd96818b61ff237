// Matrix products and convolutions, which are one kernel: bridge/kernels/products.py.

import { onHost, stepOf, valuesOf } from "../graph.js";
import { pad, reshape, tabulate, transpose } from "../movement.js";
import { stridesOf } from "../loops.js";
import { isFloat, product } from "../storage.js";
import { depthOf } from "./constants.js";
import { BLOCK, BLOCK_BYTES, ENTRY_BYTES, MOST_ROWS, PANEL, WIDE_AT } from "./generated.js";
import { isWhole, traced, whole } from "./views.js";

/** @import { Step } from "../graph.js" */
/** @import { Layout } from "./constants.js" */
/** @import { KernelName } from "./machine.js" */
/** @import { Operand, Plan } from "./plan.js" */
/** @typedef {{ bits: number, b: number, table?: number | Operand, tableStep?: number, tableBytes?: number, fitsBytes?: boolean, mayRound?: boolean }} Packed */

// Fewer integer weights than this are multiplied as floats, which is exact and hardly slower.
const LEAST_PACKED_CELLS = 2 ** 12;
const CACHE_BYTES = 2 ** 18;

/** A view of [columns, depth] as a layout. @param {import("./views.js").View<Step>} view @returns {Layout} */
export function layoutOf({ offset, shape: [columns, length], strides: [columnStride, stride] }) {
  return { start: offset, columns, length, columnStride, stride };
}

/**
 * How far the next column's scale lies, and the next block's, if blocks suit the kernels.
 * @param {Step} dequantized @param {Layout} layout
 */
export function scaleLayoutOf(
  { shape, inputs: [, scale] },
  { start, columns, length, columnStride, stride },
) {
  const found = { first: 0, byColumn: 0, byBlock: 0, block: length };
  const [cellStrides, scaleStrides] = [stridesOf(shape), stridesOf(scale.shape)];
  for (const [axis, size] of shape.entries()) {
    const [count, apart] = [scale.shape[axis], cellStrides[axis]];
    const [index, inner] = [Math.floor(start / apart) % size, start % apart];
    const staysInCell =
      stride % (apart * size) === 0 || (stride > 0 && inner + (length - 1) * stride < apart);
    if (count === 1) continue;
    if (apart === columnStride && count === size && index + columns <= size && staysInCell) {
      [found.first, found.byColumn] = [index * scaleStrides[axis], scaleStrides[axis]];
    } else if (apart === stride && size === length && (size / count) % BLOCK === 0 && !index) {
      [found.byBlock, found.block] = [scaleStrides[axis], size / count];
    } else {
      return undefined;
    }
  }
  // Columns along an axis with one scale must not run over into an axis with several.
  return found.byColumn || product(scale.shape) * found.block === length ? found : undefined;
}

/** The constant that a step is, unchanged but for its shape. @param {Step} step */
function constantIn(step) {
  const view = traced(step);
  const keepsType = view.base.dataType === step.dataType || isFloat(step.dataType);
  return view.base.op === "constant" && isWhole(view) && keepsType ? view.base : undefined;
}

/** @param {Step} step */
function isZero(step) {
  const { base } = traced(step);
  return product(base.shape) === 1 && valuesOf(base)?.[0] === 0;
}

/**
 * A constant's panels, for a matrix of [columns, depth] that is a view of one, perhaps dequantized.
 * @param {Step} matrix @param {boolean} takesIntegers @param {Plan} plan @returns {Packed | undefined}
 */
function packedConstant(matrix, takesIntegers, plan) {
  const view = traced(matrix);
  const [{ base, shape }, layout] = [view, layoutOf(view)];
  if (base.op === "constant" && isFloat(base.dataType)) {
    const constant = plan.constant(base);
    return { bits: constant.bits, b: constant.panels(layout).packed };
  }
  if (base.op !== "dequantize" || !takesIntegers || product(shape) < LEAST_PACKED_CELLS)
    return undefined;
  const [steps, scales, zeros] = base.inputs.map(constantIn);
  const hasZeros = !isZero(base.inputs[2]);
  const order = steps && steps.dataType !== "int32" && scaleLayoutOf(base, layout);
  if (!order || !scales || (hasZeros && !zeros)) return undefined;
  const constant = plan.constant(steps);
  const [{ bits }, panels] = [constant, constant.panels(layout)];
  const entries = order.byBlock ? layout.length / BLOCK : 1;
  const parameters = zeros && hasZeros ? [scales, zeros] : [scales];
  const [scaleCells, zeroCells] = parameters.map((x) => plan.constant(x));
  const args = {
    ...order,
    ...{ scales: scaleCells.pin(), areHalves: Number(scaleCells.bits === 16), entries },
    ...{ zeros: zeroCells?.pin() ?? 0, flip: panels.flip, columns: layout.columns },
    repeats: Math.ceil(order.block / BLOCK),
  };
  const kernel = /** @type {KernelName} */ (`table.${bits}`);
  const count = Math.ceil(layout.columns / PANEL);
  const tableBytes = entries * ENTRY_BYTES;
  // A table of this graph's own constants must go with the graph.
  const table = parameters.every((x) => x.args.stored)
    ? constant.table(
        [[layout, order].flatMap(Object.values).join(), scaleCells, zeroCells],
        count * tableBytes,
        (y) => plan.machine.call(kernel, { ...args, y }, count),
      )
    : plan.call(kernel, { ...args, y: plan.result([(count * tableBytes) / 4], true) }, count, 0);
  const tableStep = order.byBlock && ENTRY_BYTES;
  const fitsBytes = bits === 4 || (constant.hasSevenBits && !hasZeros);
  const { mayRound } = steps.args;
  return { bits, b: panels.packed, table, tableBytes, tableStep, fitsBytes, mayRound };
}

/** A step whose operands have names in `args`. @param {Step} like @param {string} op @param {any} args */
export function withNamedInputs({ dataType, shape, label }, op, args) {
  const inputs = Object.values(args).filter((x) => x?.dataType);
  return Object.assign(stepOf(dataType, shape, inputs, { op, args }), { label });
}

/**
 * `a` is an NHWC image, and `matrix` has a row for each column of the result.
 * @param {Step} step @param {Step} a @param {Step} matrix @param {Plan} plan
 * @param {{ window: number[], strides: number[], dilations: number[], padding: number[], bias?: Step }} options
 */
function productOf(step, a, matrix, plan, options) {
  const takesIntegers = product(options.window) === 1 || a.shape[3] % BLOCK === 0;
  const packed =
    matrix.shape.length === 2 ? packedConstant(matrix, takesIntegers, plan) : undefined;
  // Without their scale, quantized activations are whole numbers, which stay exact.
  const view = packed?.table && traced(a);
  const factors = view && view.base.op === "mul" && isWhole(view) ? view.base.inputs : [];
  const factor = factors.find((x) => product(x.shape) === 1);
  const image = factor ? reshape(factors[1 - factors.indexOf(factor)], a.shape) : a;
  const [top, bottom, left, right] = options.padding;
  const padded = pad(image, [0, top, left, 0], [0, bottom, right, 0]);
  const areBytes = Boolean(view && factor && view.base.args?.bits === 8);
  const takesBytes = packed?.fitsBytes && (areBytes || packed.mayRound);
  const args = { ...options, a: padded, factor, packed, takesBytes, size: step.shape };
  return withNamedInputs(step, "product", packed ? args : { ...args, matrix });
}

/** The rows that pick each matrix, as the kernel's `queues`. @param {Step} picks @param {number} count */
const queuesOf = (picks, count) =>
  onHost("int32", [count + 1 + picks.shape[0]], [picks], (/** @type {Int32Array} */ picked) => {
    const queues = new Int32Array(count + 1 + picked.length);
    for (const matrix of picked) queues[matrix]++;
    for (let i = 0, end = count + 1; i <= count; i++) queues[i] = end += queues[i];
    picked.forEach((matrix, row) => (queues[--queues[matrix]] = row));
    return queues;
  });

export const POINTWISE = {
  window: [1, 1],
  strides: [1, 1],
  dilations: [1, 1],
  padding: [0, 0, 0, 0],
};

/** @typedef {Record<string, (step: Step, plan: Plan) => Step | undefined>} Rewrites */

/** Each kind of product as a convolution. @param {typeof productOf} convolve @returns {Rewrites} */
export const productRewrites = (convolve) => ({
  matmul(step, plan) {
    const [a, b] = step.inputs;
    return convolve(step, reshape(a, [1, 1, ...a.shape]), transpose(b), plan, POINTWISE);
  },
  stackedMatmul(step, plan) {
    const [a, b] = step.inputs;
    const image = reshape(a, [a.shape[0], 1, a.shape[1], a.shape[2]]);
    return convolve(step, image, transpose(b, { permutation: [0, 2, 1] }), plan, POINTWISE);
  },
  conv(step, plan) {
    const [x, filter, bias] = step.inputs;
    const matrix = reshape(filter, [filter.shape[0], product(filter.shape.slice(1))]);
    return convolve(step, x, matrix, plan, { ...step.args, bias });
  },
});

/** The matrix that a gatherMatmul's were split from, with a row for each output. @param {Step} step */
export function joinedMatrices({ inputs: [, , ...matrices], args: { transposed } }) {
  const [[source], height] = [matrices[0].inputs, matrices[0].shape[0]];
  const isPart = (/** @type {Step} */ { op, inputs, args }, /** @type {number} */ i) =>
    op === "slice" &&
    inputs[0] === source &&
    !args.axis &&
    args.start === i * height &&
    args.stride === 1;
  if (!matrices.every(isPart)) return undefined;
  return transposed ? source : transpose(source);
}

/** @type {Rewrites} */
export const PRODUCT_REWRITES = {
  ...productRewrites(productOf),
  // The matrices are packed as the one that they were split from.
  gatherMatmul(step, plan) {
    const [[x, picks, ...matrices], { transposed }] = [step.inputs, step.args];
    const [matrix, height] = [joinedMatrices(step), matrices[0].shape[0]];
    if (!matrix || height % (transposed ? PANEL : BLOCK)) return undefined;
    const packed = packedConstant(matrix, true, plan);
    const { bits = 32, tableBytes = 0, tableStep = 0 } = packed ?? {};
    const panelStride = depthOf(matrix.shape[1], bits) * bits;
    const [matrixStride, tableMatrixStride] = transposed
      ? [panelStride, tableBytes].map((bytes) => (bytes * height) / PANEL)
      : [height * bits, (height / BLOCK) * tableStep];
    return withNamedInputs(step, "product", {
      ...{ ...POINTWISE, a: reshape(x, [1, 1, ...x.shape]), size: step.shape },
      ...(packed ? { packed } : { matrix }),
      queues: queuesOf(picks, matrices.length),
      stack: { count: matrices.length, panelStride, matrixStride, tableMatrixStride },
    });
  },
};

/** A matrix or a stack that is no constant, packed by the graph. @param {Step} matrix @param {Plan} plan */
function packedOperand(matrix, plan) {
  const plain = plan.view(matrix);
  const [length, columns, count = 1] = [...plain.shape].reverse();
  const [stride, columnStride, matrixStride] = [...plain.strides].reverse();
  const panels = count * Math.ceil(columns / PANEL);
  const y = plan.result([panels, length, PANEL], matrix.isStatic);
  const args = {
    y,
    packed: y,
    plain,
    columns,
    length,
    columnStride,
    stride,
    matrixStride,
    depth: length,
    group: 1,
  };
  return plan.call("pack.32", args, panels, 0.5 * panels * length * PANEL);
}

/**
 * Activations in blocks of integers, as a view that counts their words.
 * @param {Step} a @param {Step | undefined} factor @param {number} bits Of the weights.
 * @param {1 | 2} size Of an integer. @param {Plan} plan
 */
function quantized(a, factor, bits, size, plan) {
  const [x, length] = [plan.dense(a), a.shape[3]];
  const shape = [...a.shape.slice(0, 3), (Math.ceil(length / BLOCK) * BLOCK_BYTES[size]) / 4];
  const rows = product(shape.slice(0, 3));
  const make = () => {
    const args = {
      x,
      y: plan.result(shape, a.isStatic && (factor?.isStatic ?? true)),
      length,
      factor: factor && plan.view(factor),
    };
    return plan.call(
      /** @type {KernelName} */ (`quantize.${bits}.${size}`),
      args,
      rows,
      0.3 * rows * length,
    ).base;
  };
  const number = factor && plan.view(factor);
  const owner = plan.shared(
    x.base,
    [x.offset, rows, length, bits, size, number?.offset].join(),
    Object,
  );
  return whole(plan.shared(owner, number?.base, make), shape);
}

/** @param {Step} step @param {Plan} plan */
export function planProduct({ args }, plan) {
  const {
    window,
    strides,
    dilations,
    matrix,
    bias,
    addend,
    size,
    low = -Infinity,
    high = Infinity,
  } = args;
  const weights = args.packed ?? {
    bits: 32,
    b: plan.shared(matrix, "packed", () => packedOperand(matrix, plan)),
  };
  const { bits } = weights;
  // A few rows wait for memory, not for arithmetic.
  const hasRows = product(size) > 2 * size.at(-1);
  const inBytes = args.takesBytes && hasRows && plan.machine.numbers.has("product.8.1");
  const cell = bits > 8 ? 4 : inBytes ? 1 : 2;
  const a = cell === 4 ? plan.rows(args.a) : quantized(args.a, args.factor, bits, cell, plan);
  const [imageStride, rowStride, columnStride] = a.strides.map((cells) => 4 * cells);
  const pixelBytes = 4 * a.shape[3];
  const merged = columnStride * dilations[1] === pixelBytes ? window[1] : 1;
  const offsets = tabulate(window[0], (i) =>
    tabulate(
      window[1] / merged,
      (j) => i * dilations[0] * rowStride + j * dilations[1] * columnStride,
    ),
  ).flat();
  const depth = product(window) * depthOf(args.a.shape[3], bits);
  const [height, width] = size.length === 4 ? size.slice(1, 3) : [1, a.shape[2]];
  const [stacked, columns] = [size.length === 3 ? size[0] : 1, size.at(-1)];
  const [rows, panels] = [product(size) / stacked / columns, Math.ceil(columns / PANEL)];
  const count = args.stack?.count ?? stacked;

  // Rows stay in the cache while the panels pass, and each panel while the rows do.
  const isSmall = 4 * depth * columns <= CACHE_BYTES / 2;
  const mostRows = Math.min(
    Math.max(isSmall ? 0 : CACHE_BYTES / (product(window) * pixelBytes), 64),
    MOST_ROWS,
  );
  const down = Math.ceil(rows / mostRows);
  const rowBlock = Math.min(Math.ceil(rows / down / 12) * 12, MOST_ROWS);
  const { threads } = plan.machine;
  const across =
    threads > 1
      ? Math.ceil(((rows > 2 ? 8 : 2) * threads) / (Math.min(count, rows * stacked) * down))
      : 1;
  const panelBlock = Math.ceil(panels / across);

  const call = {
    ...{
      panelStride: depth * bits,
      matrixStride: panels * depth * bits,
      ...weights,
      ...args.stack,
    },
    queues: args.queues && plan.dense(args.queues),
    ...{
      a,
      // Outliers are read from the floats, which must last until then.
      floats: cell === 4 ? undefined : plan.dense(args.a),
      factor: args.factor && plan.view(args.factor),
      y: plan.result(),
      bias: bias && plan.dense(bias),
      addend: addend && plan.dense(addend),
      low,
      high,
    },
    ...{ rows, columns, height, width, imageStride, rowBlock, panelBlock },
    ...{ rowStride: rowStride * strides[0], columnStride: columnStride * strides[1] },
    ...{ taps: offsets.length, offsets, run: merged * pixelBytes, panelBytes: depth * bits },
  };
  const items = count * Math.ceil(rows / rowBlock) * Math.ceil(panels / panelBlock);
  const cost = 0.04 * stacked * (rows + 1) * columns * depth;
  const scratch = WIDE_AT + (bits < 32 ? 32 * depth : 0);
  return plan.call(
    /** @type {KernelName} */ (`product.${bits}.${cell}`),
    call,
    items,
    cost,
    scratch,
  );
}
