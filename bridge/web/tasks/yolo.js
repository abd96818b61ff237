// Ultralytics' detectors: non-maximum suppression, and boxes back out of the letterbox.

import { iou } from "../loader/iou.js";
import { pixelsOf } from "./media.js";
import { linearTaps } from "./pixels.js";
import { checkCount, checkShare, rowsOf, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */
/** @typedef {{ corners: number[], score: number, index: number, rest: () => number[] }} Box */

/** Python's `round`, which takes a half to the even number. @param {number} x */
const round = (x) => (x % 1 === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));

/**
 * Each anchor's likeliest class, the best first.
 * @param {any} output [1, 4 + classes + others, anchors] @param {number} classes
 * @param {number} threshold @returns {Box[]}
 */
function candidatesOf(output, classes, threshold) {
  const [data, anchors] = [withoutNaN(output), output.shape[2]];
  const found = [];
  for (let at = 0; at < anchors; at++) {
    const of = (/** @type {number} */ row) => data[row * anchors + at];
    let index = 0;
    for (let c = 1; c < classes; c++) if (of(4 + c) > of(4 + index)) index = c;
    if (of(4 + index) <= threshold) continue;
    const [x, y, w, h] = [0, 1, 2, 3].map(of);
    const corners = [x - w / 2, y - h / 2, x + w / 2, y + h / 2];
    const rest = () =>
      Array.from({ length: output.shape[1] - 4 - classes }, (_, k) => of(4 + classes + k));
    found.push({ corners, score: of(4 + index), index, rest });
  }
  return found.sort((a, b) => b.score - a.score);
}

/**
 * For each axis, the length of the model's input, and the ways between its places and the image's.
 * @param {number[]} sides The image's height and width.
 * @param {{ size: number[], multiple: number }} letterbox
 */
function axesOf(sides, { size, multiple }) {
  /** @param {number[]} box */
  function fitted(box) {
    const gain = Math.min(box[0] / sides[0], box[1] / sides[1]);
    return sides.map((side) => Math.max(round(side * gain), 1));
  }
  const input = multiple > 1 ? fitted(size).map((n, k) => n + ((size[k] - n) % multiple)) : size;
  return fitted(input).map((n, k) => {
    const [bar, gain] = [Math.floor((input[k] - n) / 2), n / sides[k]];
    return {
      length: input[k],
      toImage: (/** @type {number} */ x) => Math.min(Math.max((x - bar) / gain, 0), sides[k]),
      fromImage: (/** @type {number} */ x) => Math.floor((x + 0.5) * gain) + bar,
    };
  });
}

/**
 * A box's mask over the model's input, or undefined if it is empty.
 * @param {Box} box @param {any} prototypes [1, count, rows, columns] @param {number[]} size
 */
function maskOf({ corners: [left, top, right, bottom], rest }, prototypes, [height, width]) {
  const [, , rows, columns] = prototypes.shape;
  const logits = new Float32Array(rows * columns);
  rest().forEach((weight, k) => {
    for (let i = 0; i < logits.length; i++) logits[i] += weight * prototypes[k * logits.length + i];
  });
  const [mask, across] = [new Uint8Array(height * width), linearTaps(columns, width)];
  linearTaps(rows, height).forEach(([above, below, down], y) => {
    const at = (/** @type {number} */ column) =>
      logits[above * columns + column] * (1 - down) + logits[below * columns + column] * down;
    if (y < top || y >= bottom) return;
    for (let x = Math.max(Math.ceil(left), 0); x < Math.min(right, width); x++) {
      const [before, after, share] = across[x];
      mask[y * width + x] = at(before) * (1 - share) + at(after) * share > 0 ? 255 : 0;
    }
  });
  return mask.includes(255) ? mask : undefined;
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function detectByYolo({ model, about }) {
  const { ports, labels, letterbox, suppressed, keypointSize } = about;
  return {
    options: ["threshold", "iou", "max_det", ...(ports.prototypes ? ["masks"] : [])],
    async run(image, { threshold = 0.25, iou: most = 0.7, max_det = 300, masks = false }) {
      checkShare("threshold", threshold);
      checkShare("iou", most);
      checkCount("max_det", max_det);
      const pixels = await pixelsOf(image);
      const results = await model.run({ [ports.image]: pixels });
      const [output, prototypes] = [results[ports.logits], results[ports.prototypes]];
      const boxes = suppressed
        ? rowsOf(output)
            .map((row) => ({
              corners: row.slice(0, 4),
              score: row[4],
              index: row[5],
              rest: () => row.slice(6),
            }))
            .filter(({ score }) => score > threshold)
        : candidatesOf(output, labels.length, threshold);
      /** @type {Box[]} */
      const kept = [];
      for (const box of boxes) {
        if (kept.length === max_det) break;
        const hides = (/** @type {Box} */ better) =>
          better.index === box.index && iou(better.corners, box.corners) > most;
        if (suppressed || !kept.some(hides)) kept.push(box);
      }
      const shape = pixels.shape.slice(0, 2);
      const [y, x] = axesOf(shape, letterbox);
      return kept.flatMap((one) => {
        const mask = prototypes && maskOf(one, prototypes, [y.length, x.length]);
        if (prototypes && !mask) return [];
        const [xmin, ymin, xmax, ymax] = one.corners.map((end, k) =>
          Math.trunc((k % 2 ? y : x).toImage(end)),
        );
        /** @type {Record<string, any>} */
        const found = {
          score: one.score,
          label: labels[one.index],
          box: { xmin, ymin, xmax, ymax },
        };
        if (mask && masks) {
          const data = new Uint8Array(shape[0] * shape[1]).map(
            (_, i) =>
              mask[y.fromImage(Math.floor(i / shape[1])) * x.length + x.fromImage(i % shape[1])],
          );
          found.mask = { data, shape };
        }
        const rest = keypointSize ? one.rest() : [];
        for (let at = 0; at < rest.length; at += keypointSize) {
          const [across, down, score = 1] = rest.slice(at, at + keypointSize);
          (found.keypoints ??= []).push({ x: x.toImage(across), y: y.toImage(down), score });
        }
        return [found];
      });
    },
  };
}
