// Tasks that answer for each pixel. Results are resized here, a row at a time: in the graph, the
// scores of every class at a photo's size would take gigabytes.

import { greedy } from "../generation/index.js";
import { pixelsOf } from "./media.js";
import { withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** Where each new pixel's middle lies among the old ones. @param {number} old @param {number} length */
const centres = (old, length) => Array.from({ length }, (_, i) => ((i + 0.5) * old) / length - 0.5);

/** PyTorch's bilinear neighbours, and the share of the second. @param {number} old @param {number} length */
export const linearTaps = (old, length) =>
  centres(old, length).map((centre) => {
    const first = Math.floor(Math.max(centre, 0));
    return [first, Math.min(first + 1, old - 1), Math.max(centre, 0) - first];
  });

/** One plane, by PyTorch's bilinear interpolation. @param {Float32Array} plane @param {number[]} old @param {number[]} shape */
export function resized(plane, [rows, columns], [height, width]) {
  const [across, result] = [linearTaps(columns, width), new Float32Array(height * width)];
  let at = 0;
  for (const [top, bottom, down] of linearTaps(rows, height)) {
    const line = plane
      .slice(top * columns, (top + 1) * columns)
      .map((x, i) => x * (1 - down) + plane[bottom * columns + i] * down);
    for (const [left, right, share] of across) {
      result[at++] = line[left] * (1 - share) + line[right] * share;
    }
  }
  return result;
}

/** PyTorch's bicubic neighbours and their weights. @param {number} old @param {number} length */
const cubicTaps = (old, length) =>
  centres(old, length).map((centre) =>
    [-1, 0, 1, 2].map((step) => {
      const at = Math.floor(centre) + step;
      const x = Math.abs(centre - at);
      const weight = x <= 1 ? (1.25 * x - 2.25) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.75;
      return { at: Math.min(Math.max(at, 0), old - 1), weight };
    }),
  );

/** The image's height and width, and an output for it. @param {Setup} setup @param {string} role @param {unknown} image */
async function runOn({ model, about: { ports } }, role, image) {
  const pixels = await pixelsOf(image);
  const output = (await model.run({ [ports.image]: pixels }))[ports[role]];
  return { shape: pixels.shape.slice(0, 2), values: withoutNaN(output), axes: output.shape };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function segment(setup) {
  return {
    options: ["subtask"],
    async run(image, { subtask = "semantic" }) {
      if (subtask !== "semantic")
        throw new RangeError('this model has only the subtask "semantic"');
      const { shape, values, axes } = await runOn(setup, "logits", image);
      const [, classes, rows, columns] = axes;
      const across = linearTaps(columns, shape[1]);
      const line = Array.from({ length: columns }, () => new Float32Array(classes));
      const mixed = new Float32Array(classes);
      /** @type {Uint8Array[]} */
      const masks = [];
      linearTaps(rows, shape[0]).forEach(([top, bottom, share], y) => {
        const winners = line.map((scores, x) => {
          for (let c = 0, at = x; c < classes; c++, at += rows * columns) {
            scores[c] =
              values[at + top * columns] * (1 - share) + values[at + bottom * columns] * share;
          }
          return greedy(scores);
        });
        across.forEach(([left, right, share], x) => {
          let winner = winners[left];
          // A class that wins on both sides wins between them.
          if (winner !== winners[right]) {
            for (let c = 0; c < classes; c++)
              mixed[c] = line[left][c] * (1 - share) + line[right][c] * share;
            winner = greedy(mixed);
          }
          (masks[winner] ??= new Uint8Array(shape[0] * shape[1]))[y * shape[1] + x] = 255;
        });
      });
      return masks.flatMap((data, i) => ({
        score: null,
        label: setup.about.labels[i],
        mask: { data, shape },
      }));
    },
  };
}

/**
 * The logit of all classes but one.
 * @param {ArrayLike<number>} logits @param {number} area @param {number} background
 */
const foregroundOf = (logits, area, background) =>
  Float32Array.from({ length: area }, (_, i) => {
    const others = [];
    for (let c = 0; c * area < logits.length; c++) {
      if (c !== background) others.push(logits[c * area + i]);
    }
    const most = Math.max(...others);
    const sum = others.reduce((total, x) => total + Math.exp(x - most), 0);
    return most + Math.log(sum) - logits[background * area + i];
  });

/** Gives the image as RGBA. @param {Setup} setup @returns {Promise<Runner>} */
export async function removeBackground({ model, about: { ports, output, isLogits, background } }) {
  const graph = model.graphs.find(({ inputs }) => inputs.some(({ name }) => name === ports.image));
  return {
    options: [],
    async run(image) {
      const pixels = await pixelsOf(image);
      const result = (await model.run({ [ports.image]: pixels }))[`${graph?.outputs[output].name}`];
      const [[rows, columns], [height, width]] = [result.shape.slice(-2), pixels.shape];
      withoutNaN(result);
      const matte =
        background === undefined ? result : foregroundOf(result, rows * columns, background);
      // A resized sigmoid may overshoot a little.
      const squashes = isLogits || matte.some((x) => Math.abs(x - 0.5) > 0.6);
      const data = new Uint8ClampedArray(height * width * 4);
      resized(matte, [rows, columns], [height, width]).forEach((x, i) => {
        for (let c = 0; c < 3; c++) data[4 * i + c] = pixels.data[3 * i + c];
        data[4 * i + 3] = 255 * (squashes ? 1 / (1 + Math.exp(-x)) : x);
      });
      return { data, shape: [height, width, 4] };
    },
  };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function estimateDepth(setup) {
  return {
    options: [],
    async run(image) {
      const { shape, values, axes } = await runOn(setup, "predicted_depth", image);
      const [, rows, columns] = axes;
      const [across, data] = [cubicTaps(columns, shape[1]), new Float32Array(shape[0] * shape[1])];
      let [at, low, high] = [0, Infinity, -Infinity];
      for (const down of cubicTaps(rows, shape[0])) {
        const line = new Float64Array(columns);
        for (const { at, weight } of down) {
          for (let x = 0; x < columns; x++) line[x] += values[at * columns + x] * weight;
        }
        for (const taps of across) {
          let sum = 0;
          for (const tap of taps) sum += line[tap.at] * tap.weight;
          data[at++] = sum = Math.fround(sum);
          [low, high] = [Math.min(low, sum), Math.max(high, sum)];
        }
      }
      const levels = new Uint8Array(data.length).map(
        (_, i) => ((data[i] - low) / (high - low)) * 255,
      );
      return { predicted_depth: { data, shape }, depth: { data: levels, shape } };
    },
  };
}
