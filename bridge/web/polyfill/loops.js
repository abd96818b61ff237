// Loops over flat typed arrays, for steps that run in JavaScript.

import { product } from "./storage.js";

/** How far apart the cells of each axis lie, in `shape` broadcast to `rank` axes.
 * @param {number[]} shape @param {number} [rank]
 */
export function stridesOf(shape, rank = shape.length) {
  const strides = Array(rank).fill(0);
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) {
    if (shape[axis] > 1) strides[axis + rank - shape.length] = stride;
  }
  return strides;
}

/**
 * Visit each run of cells along the last axis that is longer than 1. `visit` gets the run's start
 * and end in the result, and its start and stride in each operand.
 * @param {number[]} shape @param {number[][]} strides One list an operand.
 * @param {(start: number, end: number, offsets: number[], steps: number[]) => void} visit
 */
export function eachRun(shape, strides, visit) {
  const axes = [...shape.keys()].filter((axis) => shape[axis] > 1).reverse();
  const [last = -1, ...outer] = axes;
  const [length, total] = [shape[last] ?? 1, product(shape)];
  const steps = strides.map((list) => list[last] ?? 0);
  const [offsets, counts] = [strides.map(() => 0), shape.map(() => 0)];
  for (let start = 0; start < total; start += length) {
    visit(start, start + length, offsets, steps);
    for (const axis of outer) {
      const wraps = ++counts[axis] === shape[axis];
      const moves = wraps ? 1 - shape[axis] : 1;
      for (let i = 0; i < offsets.length; i++) offsets[i] += moves * strides[i][axis];
      if (!wraps) break;
      counts[axis] = 0;
    }
  }
}

/** A copy of a view: a transpose, a slice or a broadcast.
 * @param {any} values @param {number[]} shape @param {number[]} strides
 */
export function strided(values, shape, strides) {
  const result = new values.constructor(product(shape));
  eachRun(shape, [strides], (start, end, [offset], [step]) => {
    for (let i = start, at = offset; i < end; i++, at += step) result[i] = values[at];
  });
  return result;
}

/** @param {any} values @param {number[]} from @param {number[]} to */
export const expanded = (values, from, to) =>
  product(from) === product(to) ? values : strided(values, to, stridesOf(from, to.length));

/** The cells at `positions` of the middle axis. @param {any} values @param {number[]} sizes @param {ArrayLike<number> & Iterable<number>} positions */
export function taken(values, [outer, size, inner], positions) {
  const result = new values.constructor(outer * positions.length * inner);
  for (let block = 0, i = 0; block < outer; block++) {
    for (const position of positions) {
      const start = (block * size + position) * inner;
      for (let at = start; at < start + inner; at++) result[i++] = values[at];
    }
  }
  return result;
}

/** A range of the middle axis: a view, if it is in one piece. @param {any} values @param {number[]} sizes @param {number} start @param {number} count */
export function sliced(values, [outer, size, inner], start, count) {
  const row = (/** @type {number} */ i) =>
    values.subarray((i * size + start) * inner, (i * size + start + count) * inner);
  if (outer === 1) return row(0);
  const result = new values.constructor(outer * count * inner);
  for (let i = 0; i < outer; i++) result.set(row(i), i * count * inner);
  return result;
}

/** Matrices of `rows` rows each, side by side. @param {any} Kind @param {any[]} parts @param {number} rows */
export function joined(Kind, parts, rows) {
  const result = new Kind(parts.reduce((sum, part) => sum + part.length, 0));
  for (let row = 0, at = 0; row < rows; row++) {
    for (const part of parts) {
      const width = part.length / rows;
      result.set(part.subarray(row * width, (row + 1) * width), at);
      at += width;
    }
  }
  return result;
}
