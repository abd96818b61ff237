// Convolution, pooling and resampling. The engines work in NHWC.

import { add, div, max, mul, sqrt, sub } from "./elementwise.js";
import { fixed, scalar, stepOf } from "./graph.js";
import {
  checkAxes,
  checkShape,
  concat,
  expand,
  narrow,
  pad,
  pick,
  relayout,
  reshape,
  reverse,
  slice,
  split,
  tabulate,
  transpose,
  where,
  withSize,
} from "./movement.js";
import { reduceMax, reduceSum } from "./reductions.js";
import { check, product } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */
/** @typedef {{ window: number[], padding: number[], strides: number[], dilations: number[] }} Geometry */

/** @param {number[]} window @param {any} options @returns {Geometry} */
function geometryOf(window, { padding = [0, 0, 0, 0], strides = [1, 1], dilations = [1, 1] }) {
  const pairs = [window, strides, dilations].every(
    (pair) => pair.length === 2 && Math.min(...pair) > 0,
  );
  check(pairs && padding.length === 4, "the window, padding, strides or dilations are invalid");
  return {
    window: [...window],
    padding: [...padding],
    strides: [...strides],
    dilations: [...dilations],
  };
}

/** How far the window can slide along the height and the width. @param {Step} x @param {Geometry} geometry */
function slack(x, { window, padding, dilations }) {
  const room = tabulate(
    2,
    (i) =>
      x.shape[1 + i] + padding[2 * i] + padding[2 * i + 1] - (window[i] - 1) * dilations[i] - 1,
  );
  check(Math.min(...room) >= 0, `the window [${window}] is larger than the padded input`);
  return room;
}

/** @param {Step} x @param {Geometry} geometry */
const windowCounts = (x, geometry) =>
  slack(x, geometry).map((room, i) => Math.floor(room / geometry.strides[i]) + 1);

/** NHWC input and OHWI filter.
 * @param {Step} x @param {Step} filter @param {Geometry} geometry @param {number} groups @param {Step} [bias]
 * @returns {Step}
 */
function convolve(x, filter, geometry, groups, bias) {
  const [batch, , , channels] = x.shape;
  const [outputs, , , inputs] = filter.shape;
  const fits = channels === inputs * groups && outputs % groups === 0;
  check(fits, `${channels} channels in ${groups} groups do not suit the filter`);
  checkShape(bias, [outputs]);
  const shape = [batch, ...windowCounts(x, geometry), outputs];
  /** @param {string} op @param {Step} weights */
  const by = (op, weights) =>
    stepOf(x.dataType, shape, [x, weights, ...(bias ? [bias] : [])], { op, args: geometry });
  if (groups === 1) return by("conv", filter);
  if (inputs === 1) return by("depthwiseConv", relayout(filter, "ohwi", "ihwo"));
  const [filters, biases] = [filter, bias].map((whole) => (whole ? split(whole, groups) : []));
  const parts = split(x, groups, { axis: 3 }).map((part, i) =>
    convolve(part, filters[i], geometry, 1, biases[i]),
  );
  return concat(parts, 3);
}

/** @type {Unary} */
export const conv2d = (input, filter, options = {}) => {
  const { groups = 1, inputLayout = "nchw", filterLayout = "oihw", bias } = options;
  const [x, w] = [relayout(input, inputLayout, "nhwc"), relayout(filter, filterLayout, "ohwi")];
  const y = convolve(x, w, geometryOf(w.shape.slice(1, 3), options), groups, bias);
  return relayout(y, "nhwc", inputLayout);
};

/** x with `stride - 1` zeros after each cell of an axis. @param {Step} x @param {number} axis @param {number} stride */
function spaced(x, axis, stride) {
  const cells = reshape(x, [
    product(x.shape.slice(0, axis + 1)),
    1,
    product(x.shape.slice(axis + 1)),
  ]);
  return reshape(
    pad(cells, [0, 0, 0], [0, stride - 1, 0]),
    withSize(x.shape, axis, x.shape[axis] * stride),
  );
}

/**
 * A convolution with channels of their own for each phase of the stride, which are then interleaved.
 * @type {Unary}
 */
export const convTranspose2d = (input, filter, options = {}) => {
  const {
    groups = 1,
    inputLayout = "nchw",
    filterLayout = "iohw",
    outputPadding = [0, 0],
    bias,
  } = options;
  const [x, w] = [relayout(input, inputLayout, "nhwc"), relayout(filter, filterLayout, "hwio")];
  const [height, width, inputs, outputs] = w.shape;
  const { window, padding, strides, dilations } = geometryOf([height, width], options);
  check(
    inputs === x.shape[3] && inputs % groups === 0,
    `${x.shape[3]} channels in ${groups} groups do not suit the filter`,
  );
  const reach = tabulate(2, (i) => (window[i] - 1) * dilations[i] + 1);
  const sizes =
    options.outputSizes ??
    tabulate(
      2,
      (i) =>
        (x.shape[1 + i] - 1) * strides[i] +
        reach[i] -
        padding[2 * i] -
        padding[2 * i + 1] +
        outputPadding[i],
    );
  const taps = tabulate(2, (i) => Math.ceil(reach[i] / strides[i]));
  const dilated = [0, 1].reduce((y, i) => narrow(spaced(y, i, dilations[i]), i, 0, reach[i]), w);
  const filled = pad(
    dilated,
    [0, 0, 0, 0],
    [...tabulate(2, (i) => taps[i] * strides[i] - reach[i]), 0, 0],
  );
  const byPhase = reshape(filled, [
    taps[0],
    strides[0],
    taps[1],
    strides[1],
    groups,
    inputs / groups,
    outputs,
  ]);
  const mirrored = transpose(reverse(byPhase, { axes: [0, 2] }), {
    permutation: [4, 1, 3, 6, 0, 2, 5],
  });
  const channels = [groups, ...strides, outputs];
  checkShape(bias, [groups * outputs]);
  const biases =
    bias && reshape(expand(reshape(bias, [groups, 1, 1, outputs]), channels), [product(channels)]);
  const counts = tabulate(2, (i) => Math.ceil((padding[2 * i] + sizes[i]) / strides[i]));
  const margins = counts.flatMap((count, i) => [taps[i] - 1, Math.max(count - x.shape[1 + i], 0)]);
  const filters = reshape(mirrored, [product(channels), ...taps, inputs / groups]);
  const phases = convolve(x, filters, geometryOf(taps, { padding: margins }), groups, biases);
  const [batch, rows, columns] = phases.shape;
  const y = reshape(
    transpose(reshape(phases, [batch, rows, columns, ...channels]), {
      permutation: [0, 1, 4, 2, 5, 3, 6],
    }),
    [batch, rows * strides[0], columns * strides[1], groups * outputs],
  );
  const kept = slice(y, [0, padding[0], padding[2], 0], [batch, ...sizes, y.shape[3]]);
  return relayout(kept, "nhwc", inputLayout);
};

/** @param {(x: Step, geometry: Geometry) => Step} pool @returns {Unary} */
const pooling =
  (pool) =>
  (input, options = {}) => {
    const { layout = "nchw", outputShapeRounding = "floor", outputSizes } = options;
    const x = relayout(input, layout, "nhwc");
    const geometry = geometryOf(options.windowDimensions ?? x.shape.slice(1, 3), options);
    if (
      outputSizes
        ? `${outputSizes}` !== `${windowCounts(x, geometry)}`
        : outputShapeRounding === "ceil"
    ) {
      slack(x, geometry).forEach((room, i) => {
        geometry.padding[2 * i + 1] +=
          Math.ceil(room / geometry.strides[i]) * geometry.strides[i] - room;
      });
    }
    check(
      !outputSizes || `${outputSizes}` === `${windowCounts(x, geometry)}`,
      `[${outputSizes}] are not the output's sizes`,
    );
    return relayout(pool(x, geometry), "nhwc", layout);
  };

const WHOLE_IMAGE = { axes: [1, 2], keepDimensions: true };

/** @param {Step} x @param {Geometry} geometry */
const isGlobal = (x, { window, padding }) =>
  `${window}` === `${x.shape.slice(1, 3)}` && !Math.max(...padding);

/** @param {Step} x @param {Geometry} geometry */
function windowSums(x, geometry) {
  if (isGlobal(x, geometry) && !Math.max(...slack(x, geometry))) return reduceSum(x, WHOLE_IMAGE);
  return convolve(
    x,
    expand(scalar(x, 1), [x.shape[3], ...geometry.window, 1]),
    geometry,
    x.shape[3],
  );
}

/** How many cells of each window are not padding. @param {Step} x @param {Geometry} geometry */
function realCells(x, geometry) {
  const { window, padding, strides, dilations } = geometry;
  const [rows, columns] = windowCounts(x, geometry).map((count, i) =>
    tabulate(count, (at) => {
      const cells = tabulate(
        window[i],
        (tap) => at * strides[i] + tap * dilations[i] - padding[2 * i],
      );
      return cells.filter((cell) => cell >= 0 && cell < x.shape[1 + i]).length;
    }),
  );
  return {
    shape: [rows.length, columns.length, 1],
    counts: rows.flatMap((row) => columns.map((column) => row * column)),
  };
}

/** @param {Step} x @param {Geometry} geometry */
function windowPeaks(x, geometry) {
  const { window, padding, strides, dilations } = geometry;
  const counts = windowCounts(x, geometry);
  if (isGlobal(x, geometry)) return reduceMax(x, WHOLE_IMAGE);
  const padded = pad(x, [0, padding[0], padding[2], 0], [0, padding[1], padding[3], 0], {
    value: -Infinity,
  });
  const skipsCells = strides.some((stride, i) => stride > window[i]);
  if (product(dilations) === 1 && product(window) > 1 && !skipsCells) {
    const shape = [x.shape[0], ...counts, x.shape[3]];
    return stepOf(x.dataType, shape, [padded], { op: "maxPool", args: geometry });
  }
  return [0, 1].reduce((y, i) => {
    const taps = tabulate(window[i], (tap) =>
      narrow(y, 1 + i, tap * dilations[i], counts[i], strides[i]),
    );
    return taps.reduce((a, b) => max(a, b));
  }, padded);
}

export const averagePool2d = pooling((x, geometry) => {
  const { shape, counts } = realCells(x, geometry);
  return div(
    windowSums(x, geometry),
    fixed(
      x.dataType,
      shape,
      counts.map((count) => count || 1),
    ),
  );
});

export const l2Pool2d = pooling((x, geometry) => sqrt(windowSums(mul(x, x), geometry)));

export const maxPool2d = pooling((x, geometry) => {
  const { shape, counts } = realCells(x, geometry);
  const peaks = windowPeaks(x, geometry);
  return counts.includes(0)
    ? where(fixed("uint8", shape, counts.map(Math.sign)), peaks, scalar(x, 0))
    : peaks;
});

/** @type {Unary} */
export const resample2d = (
  x,
  { mode = "nearest-neighbor", scales = [1, 1], sizes, axes = [2, 3] } = {},
) => {
  checkAxes(x, axes);
  check(mode === "nearest-neighbor" || mode === "linear", `there is no mode "${mode}"`);
  return [0, 1].reduce((y, i) => {
    const [axis, size] = [axes[i], x.shape[axes[i]]];
    const count = sizes?.[i] ?? Math.floor(size * Math.fround(scales[i]));
    const centres = tabulate(count, (at) =>
      Math.min(Math.max(((2 * at + 1) * size) / (2 * count) - 0.5, 0), size - 1),
    );
    if (mode !== "linear" || count === size)
      return pick(y, axis, count, (at) => Math.ceil(centres[at] - 0.5));
    const [low, high] = [Math.floor, Math.ceil].map((edge) =>
      pick(y, axis, count, (at) => edge(centres[at])),
    );
    const weight = fixed(
      x.dataType,
      withSize([1, 1, 1, 1], axis, count),
      centres.map((centre) => centre % 1),
    );
    return add(mul(low, sub(scalar(x, 1), weight)), mul(high, weight));
  }, x);
};
