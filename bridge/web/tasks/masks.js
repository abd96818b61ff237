// SAM: the masks of what a prompt points at, or of all that a grid of points finds.

import { nextTask } from "../generation/index.js";
import { iou } from "../loader/iou.js";
import { remembering } from "./media.js";
import { linearTaps } from "./pixels.js";
import { checkCount, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */
/** @typedef {{ first: number, weights: number[] }} Taps */

/** As in transformers. */
const DEFAULTS = {
  points_per_crop: 32,
  crops_n_layers: 0,
  pred_iou_thresh: 0.88,
  stability_score_thresh: 0.95,
  stability_score_offset: 1,
  mask_threshold: 0,
  crops_nms_thresh: 0.7,
};

/**
 * Along one axis, a mask is enlarged to the padded image, cut, and resized to the original.
 * @param {number} own @param {number} padded @param {number} kept @param {number} original
 * @returns {Taps[]} Each pixel's three neighbours in the mask.
 */
function tapsThrough(own, padded, kept, original) {
  const inner = linearTaps(own, padded);
  return linearTaps(kept, original).map(([a, b, share]) => {
    const [first, weights] = [Math.min(inner[a][0], own - 3), [0, 0, 0]];
    for (const [at, weight] of [
      [a, 1 - share],
      [b, share],
    ]) {
      weights[inner[at][0] - first] += weight * (1 - inner[at][2]);
      weights[inner[at][1] - first] += weight * inner[at][2];
    }
    return { first, weights };
  });
}

/**
 * A mask at the image's size, as the start and end of each run of its pixels.
 * @param {Float32Array} logits @param {number} columns @param {Taps[][]} taps @param {typeof DEFAULTS} options
 */
function scan(logits, columns, [down, across], options) {
  const { mask_threshold: threshold, stability_score_offset: offset } = options;
  const [line, width] = [new Float32Array(columns), across.length];
  const box = [Infinity, Infinity, 0, 0];
  const runs = [];
  let [sure, possible] = [0, 0];
  for (const [y, { first, weights }] of down.entries()) {
    let highest = -Infinity;
    for (let x = 0, at = first * columns; x < columns; x++, at++) {
      line[x] =
        logits[at] * weights[0] +
        logits[at + columns] * weights[1] +
        logits[at + 2 * columns] * weights[2];
      highest = Math.max(highest, line[x]);
    }
    if (highest <= threshold - Math.abs(offset)) continue;
    for (let x = 0, start = -1; x <= width; x++) {
      let value = -Infinity;
      if (x < width) {
        const { first: at, weights: w } = across[x];
        value = line[at] * w[0] + line[at + 1] * w[1] + line[at + 2] * w[2];
      }
      if (value > threshold + offset) sure++;
      if (value > threshold - offset) possible++;
      if (value > threshold) {
        if (start < 0) start = x;
      } else if (start >= 0) {
        runs.push(y * width + start, y * width + x);
        [box[0], box[1]] = [Math.min(box[0], start), Math.min(box[1], y)];
        [box[2], box[3], start] = [Math.max(box[2], x - 1), y, -1];
      }
    }
  }
  const stability = sure / possible;
  return { runs: Uint32Array.from(runs), box: runs.length ? box : [0, 0, 0, 0], stability };
}

/**
 * One object's numbers, however deep a processor would want them nested.
 * @param {string} name @param {any} given @param {number} rank @param {string} form
 */
function numbersOf(name, given, rank, form) {
  const depthOf = (/** @type {any} */ x) => {
    let depth = 0;
    for (; Array.isArray(x); x = x[0]) depth++;
    return depth;
  };
  while (depthOf(given) > rank && given.length === 1) [given] = given;
  const numbers = depthOf(given) === rank ? given.flat(rank - 1) : [];
  const hasPairs = rank === 1 || given.every?.((/** @type {any} */ one) => one?.length === 2);
  if (numbers.length && hasPairs && numbers.every(Number.isFinite)) return numbers;
  throw new TypeError(`${name} must be ${form}, for one object`);
}

/** The decoder's inputs for a call's prompt, in the image's pixels. @param {any} options */
function promptOf({ input_points, input_labels, input_boxes }) {
  const points = input_points && numbersOf("input_points", input_points, 2, "[[x, y], ...]");
  const box = input_boxes && numbersOf("input_boxes", input_boxes, 1, "[x0, y0, x1, y1]");
  if (box && box.length !== 4) throw new TypeError("input_boxes must be [x0, y0, x1, y1]");
  const count = (points?.length ?? 0) / 2;
  const labels = input_labels
    ? numbersOf("input_labels", input_labels, 1, "a 1 or a 0 for each point")
    : Array(count).fill(1);
  if (labels.length !== count) {
    throw new TypeError(`there are ${labels.length} input_labels for ${count} input_points`);
  }
  return points || box ? { points, labels, box } : undefined;
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function findMasks({ model, about: { ports, longerSide, paddedSize } }) {
  const encoded = remembering(async (pixels) => {
    const results = await model.run({ [ports.image]: pixels }, { graph: "vision" });
    return { embeddings: results[ports.image_embeddings], shape: pixels.shape.slice(0, 2) };
  });
  return {
    options: [
      ...["input_points", "input_labels", "input_boxes", "output_bboxes_mask", "points_per_batch"],
      ...Object.keys(DEFAULTS),
    ],
    members: { encode: async (/** @type {unknown} */ image) => void (await encoded([image])) },
    async run(image, given) {
      const [options, prompt] = [{ ...DEFAULTS, ...given }, promptOf(given)];
      for (const name of Object.keys(DEFAULTS)) {
        if (!Number.isFinite(options[name])) throw new TypeError(`${name} must be a number`);
      }
      checkCount("points_per_crop", options.points_per_crop);
      if (options.crops_n_layers) throw new RangeError("crops_n_layers can only be 0");
      const [{ embeddings, shape }] = await encoded([image]);
      const scale = longerSide / Math.max(...shape);
      const resized = shape.map((side) => Math.max(Math.floor(side * scale + 0.5), 1));
      /** @param {number[]} xy */
      const scaled = (xy) => xy.map((n, i) => n * (resized[1 - (i % 2)] / shape[1 - (i % 2)]));
      /** @type {Taps[][] | undefined} */
      let taps;
      /** @type {(ReturnType<typeof scan> & { score: number })[]} */
      const found = [];

      /** @param {{ points?: number[], labels: number[], box?: number[] }} prompt */
      async function decode({ points, labels, box }) {
        const results = await model.run({
          [ports.image_embeddings]: embeddings,
          ...(points && {
            [ports.input_points]: scaled(points),
            [ports.input_labels]: labels,
          }),
          ...(box && { [ports.input_boxes]: scaled(box) }),
        });
        const [masks, scores] = [results[ports.pred_masks], results[ports.iou_scores]];
        const own = masks.shape.slice(-2);
        taps ??= shape.map((side, i) => tapsThrough(own[i], paddedSize[i], resized[i], side));
        const passes = (/** @type {number} */ x, least = 0) => prompt || least <= 0 || x > least;
        for (const [i, score] of Array.from(withoutNaN(scores)).entries()) {
          if (!passes(score, options.pred_iou_thresh)) continue;
          const mask = scan(masks.subarray(i * own[0] * own[1]), own[1], taps, options);
          if (passes(mask.stability, options.stability_score_thresh))
            found.push({ ...mask, score });
        }
      }

      if (prompt) await decode(prompt);
      const side = prompt ? 0 : options.points_per_crop;
      for (let i = 0; i < side * side; i++) {
        const [x, y] = [i % side, Math.floor(i / side)].map((cell) => (cell + 0.5) / side);
        await decode({ points: [x * shape[1], y * shape[0]], labels: [1] });
        await nextTask();
        options.signal?.throwIfAborted();
      }
      /** @type {typeof found} */
      const kept = [];
      for (const one of found.sort((a, b) => b.score - a.score)) {
        const repeats = kept.some(({ box }) => iou(box, one.box) > options.crops_nms_thresh);
        if (prompt || !repeats) kept.push(one);
      }
      const masks = kept.map(({ runs }) => {
        const data = new Uint8Array(shape[0] * shape[1]);
        for (let i = 0; i < runs.length; i += 2) data.fill(1, runs[i], runs[i + 1]);
        return { data, shape };
      });
      const boxes = options.output_bboxes_mask && { bounding_boxes: kept.map(({ box }) => box) };
      return { masks, scores: kept.map(({ score }) => score), ...boxes };
    },
  };
}
