// Steps that move no data, but only change how it is read.

import { stridesOf } from "../loops.js";
import { product } from "../storage.js";

/** @import { Step } from "../graph.js" */
/**
 * The offset and the strides count cells. An axis of size 1 has the stride 0.
 * @template T @typedef {{ base: T, offset: number, shape: number[], strides: number[] }} View
 */

/** @template T @param {T} base @param {number[]} shape @returns {View<T>} */
export const whole = (base, shape) => ({ base, offset: 0, shape, strides: stridesOf(shape) });

/** @param {View<unknown>} view */
export function isDense({ shape, strides }) {
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) {
    if (shape[axis] > 1 && strides[axis] !== stride) return false;
  }
  return true;
}

/** Nothing, where the cells would have to move. @template T @param {View<T>} view @param {number[]} shape @returns {View<T> | undefined} */
export function reshaped(view, shape) {
  const strides = shape.map(() => 0);
  // What is left of a run of evenly spaced cells, from the last axis on.
  let [from, left, stride] = [view.shape.length, 1, 0];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (shape[axis] === 1) continue;
    while (left % shape[axis]) {
      const size = view.shape[--from];
      if (left === 1) stride = view.strides[from];
      else if (size > 1 && view.strides[from] !== left * stride) return undefined;
      left *= size;
    }
    strides[axis] = stride;
    [left, stride] = [left / shape[axis], stride * shape[axis]];
  }
  return { base: view.base, offset: view.offset, shape, strides };
}

/** @template T @param {View<T>} view @param {number[]} shape @returns {View<T>} */
export function broadcastTo({ base, offset, strides }, shape) {
  const added = shape.length - strides.length;
  return { base, offset, shape, strides: shape.map((_, axis) => strides[axis - added] ?? 0) };
}

/** @template T @param {View<T>} view @param {number} axis @param {number} start @param {number} count @returns {View<T>} */
export function narrowed(view, axis, start, count, step = 1) {
  const [shape, strides] = [[...view.shape], [...view.strides]];
  [shape[axis], strides[axis]] = [count, count > 1 ? strides[axis] * step : 0];
  return { base: view.base, offset: view.offset + start * view.strides[axis], shape, strides };
}

/** @template T @param {View<T>} view @param {number[]} order @returns {View<T>} */
export const permuted = (view, order) => ({
  ...view,
  shape: order.map((axis) => view.shape[axis]),
  strides: order.map((axis) => view.strides[axis]),
});

/** From the last axis on, merged where all views allow: a size, and each view's stride. @param {View<unknown>[]} views */
export function mergedAxes(views) {
  /** @type {number[][]} */
  const axes = [];
  for (let axis = views[0].shape.length - 1; axis >= 0; axis--) {
    const [size, inner] = [views[0].shape[axis], axes.at(-1)];
    if (size === 1) continue;
    if (inner && views.every((x, i) => x.strides[axis] === inner[0] * inner[i + 1]))
      inner[0] *= size;
    else axes.push([size, ...views.map((x) => x.strides[axis])]);
  }
  return axes;
}

/** By `op`. @type {Record<string, <T>(view: View<T>, step: Step) => View<T> | undefined>} */
export const VIEWS = {
  reshape: (view, { shape }) => reshaped(view, shape),
  transpose: (view, { args }) => permuted(view, args.order),
  expand: (view, { shape }) => broadcastTo(view, shape),
  slice: (view, { args }) => narrowed(view, args.axis, args.start, args.count, args.stride),
};

/** A step as a view of the first step behind it that is none. @param {Step} step @returns {View<Step>} */
export function traced(step) {
  const change = VIEWS[step.op ?? ""];
  return change?.(traced(step.inputs[0]), step) ?? whole(step, step.shape);
}

/** Whether a view is all of its step, in order. @param {View<Step>} view */
export const isWhole = (view) => isDense(view) && product(view.shape) === product(view.base.shape);
