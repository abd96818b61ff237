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
