// The operators that no WebNN graph can hold. They run on the host, between two stages.

import { murmur } from "./data.js";
import { iou } from "./iou.js";
import { resizeImage } from "./resize.js";

/** @typedef {{ data: any, shape: readonly number[] }} Data */

/** @param {Data} input @returns {Data} */
function nonzero({ data, shape }) {
  const places = [];
  for (let at = 0; at < data.length; at++) if (data[at]) places.push(at);
  const coordinates = new Int32Array(shape.length * places.length);
  for (const [column, place] of places.entries()) {
    let rest = place;
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      coordinates[axis * places.length + column] = rest % shape[axis];
      rest = Math.floor(rest / shape[axis]);
    }
  }
  return { data: coordinates, shape: [shape.length, places.length] };
}

/** NaN is the largest. @param {number | bigint} a @param {number | bigint} b */
const compare = (a, b) => +(a > b) - +(a < b) || +Number.isNaN(a) - +Number.isNaN(b);

/**
 * The places of each row's `k` extremes. Equal values keep their order.
 * @param {Data} input @param {number} k @param {boolean} largest @returns {Data}
 */
function argsort({ data, shape: [rows, size] }, k, largest) {
  const places = new Int32Array(rows * k);
  const sign = largest ? -1 : 1;
  for (let row = 0; row < rows; row++) {
    const keys = data.subarray(row * size, (row + 1) * size);
    const order = Array.from({ length: size }, (_, at) => at);
    order.sort((a, b) => sign * compare(keys[a], keys[b]));
    places.set(order.slice(0, k), row * k);
  }
  return { data: places, shape: [rows, k] };
}

/**
 * @param {Data} boxes @param {Data} scores @param {Data} iouThreshold
 * @param {Data} scoreThreshold @param {number} maxOutput @returns {Data}
 */
function nonMaxSuppression(boxes, scores, iouThreshold, scoreThreshold, maxOutput) {
  const [batches, classes, count] = scores.shape;
  const rows = new Int32Array(batches * classes * maxOutput * 3).fill(-1);
  let end = 0;
  for (let group = 0; group < batches * classes; group++) {
    const batch = Math.floor(group / classes);
    const own = scores.data.subarray(group * count, (group + 1) * count);
    const candidates = [];
    for (let at = 0; at < count; at++) if (own[at] > scoreThreshold.data[0]) candidates.push(at);
    /** @type {Float32Array[]} */
    const kept = [];
    for (const at of candidates.sort((a, b) => own[b] - own[a] || a - b)) {
      if (kept.length === maxOutput) break;
      const start = (batch * count + at) * 4;
      const box = boxes.data.subarray(start, start + 4);
      if (kept.some((better) => iou(better, box) > iouThreshold.data[0])) continue;
      kept.push(box);
      rows.set([batch, group % classes, at], 3 * end++);
    }
  }
  return { data: rows, shape: [rows.length / 3, 3] };
}

/** Each takes its operands' data, and gives its result's. @type {Map<string, (...args: any[]) => Data>} */
export const HOST_OPERATORS = new Map(
  Object.entries({ argsort, nonzero, nonMaxSuppression, resizeImage }),
);

/** A generator of random numbers: a counter, through the finalizer of MurmurHash3. */
export class Random {
  #counter = 0;
  #key;

  /** @param {number} stream @param {number} [seed] */
  constructor(stream, seed = Math.floor(Math.random() * 2 ** 32)) {
    this.#key = murmur(murmur(seed) + stream);
  }

  /** From 0 up to 1, in steps that float32 holds. */
  uniform() {
    this.#counter = (this.#counter + 1) >>> 0;
    return (murmur(murmur(this.#counter) ^ this.#key) >>> 8) / 2 ** 24;
  }

  normal() {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }
}
