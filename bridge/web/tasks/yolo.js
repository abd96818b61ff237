// Ultralytics' detectors: non-maximum suppression, and boxes back out of the letterbox.

import { pixelsOf } from "./media.js";
import { checkCount, checkShare, rowsOf, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */
/** @typedef {{ corners: number[], score: number, index: number }} Box */

/** Python's `round`, which takes a half to the even number. @param {number} x */
const round = (x) => (x % 1 === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));

/** @param {number[]} a @param {number[]} b */
function iou(a, b) {
  const side = (/** @type {number} */ k) =>
    Math.max(Math.min(a[k + 2], b[k + 2]) - Math.max(a[k], b[k]), 0);
  const area = (/** @type {number[]} */ box) => (box[2] - box[0]) * (box[3] - box[1]);
  const shared = side(0) * side(1);
  return shared / (area(a) + area(b) - shared);
}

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
    found.push({ corners, score: of(4 + index), index });
  }
  return found.sort((a, b) => b.score - a.score);
}

/**
 * From a place in the model's input to the image's pixel, for each axis.
 * @param {number[]} sides The image's height and width.
 * @param {{ size: number[], multiple: number }} letterbox
 */
function placesIn(sides, { size, multiple }) {
  /** @param {number[]} box */
  function fitted(box) {
    const gain = Math.min(box[0] / sides[0], box[1] / sides[1]);
    return sides.map((side) => Math.max(round(side * gain), 1));
  }
  const input = multiple > 1 ? fitted(size).map((n, k) => n + ((size[k] - n) % multiple)) : size;
  return fitted(input).map((n, k) => (/** @type {number} */ x) => {
    const place = ((x - Math.floor((input[k] - n) / 2)) * sides[k]) / n;
    return Math.trunc(Math.min(Math.max(place, 0), sides[k]));
  });
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function detectByYolo({ model, about: { ports, labels, letterbox, suppressed } }) {
  return {
    options: ["threshold", "iou", "max_det"],
    async run(image, { threshold = 0.25, iou: most = 0.7, max_det = 300 }) {
      checkShare("threshold", threshold);
      checkShare("iou", most);
      checkCount("max_det", max_det);
      const pixels = await pixelsOf(image);
      const output = (await model.run({ [ports.image]: pixels }))[ports.logits];
      const boxes = suppressed
        ? rowsOf(output)
            .map((row) => ({ corners: row.slice(0, 4), score: row[4], index: row[5] }))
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
      const [y, x] = placesIn(pixels.shape.slice(0, 2), letterbox);
      return kept.map(({ corners: [left, top, right, bottom], score, index }) => ({
        score,
        label: labels[index],
        box: { xmin: x(left), ymin: y(top), xmax: x(right), ymax: y(bottom) },
      }));
    },
  };
}
