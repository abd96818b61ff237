import { add, div, mul, sqrt, sub } from "./elementwise.js";
import { stepOf } from "./graph.js";
import { axesOf, checkAxes, checkShape, reshape, transpose } from "./movement.js";
import { reduceMean } from "./reductions.js";

/** @import { Step } from "./graph.js" */
/** @import { Unary } from "./movement.js" */

/** A parameter whose axes are `axes` of x, shaped to broadcast against x. @param {Step} parameter @param {Step} x @param {number[]} axes */
function along(parameter, x, axes) {
  checkAxes(x, axes);
  checkShape(
    parameter,
    axes.map((axis) => x.shape[axis]),
  );
  const permutation = axesOf(parameter).sort((a, b) => axes[a] - axes[b]);
  return reshape(
    transpose(parameter, { permutation }),
    x.shape.map((size, axis) => (axes.includes(axis) ? size : 1)),
  );
}

/** @param {Step} centred @param {Step} variance @param {number[]} axes @param {any} options */
function normalized(centred, variance, axes, { scale, bias, epsilon = 1e-5 }) {
  const unit = div(centred, sqrt(add(variance, epsilon)));
  const scaled = scale ? mul(unit, along(scale, unit, axes)) : unit;
  return bias ? add(scaled, along(bias, unit, axes)) : scaled;
}

/** @param {Step} x @param {number[]} axes @returns {[Step, Step]} */
function moments(x, axes) {
  const centred = sub(x, reduceMean(x, { axes, keepDimensions: true }));
  return [centred, reduceMean(mul(centred, centred), { axes, keepDimensions: true })];
}

/** @param {Step} x @param {any} options @param {number} centred */
function alongRows(x, { scale, bias, epsilon = 1e-5 }, centred) {
  const parameters = [scale, bias].filter(Boolean);
  parameters.forEach((parameter) => checkShape(parameter, x.shape.slice(-1)));
  const args = { scale, bias, epsilon, centred };
  return stepOf(x.dataType, x.shape, [x, ...parameters], { op: "normalize", args });
}

/** @type {Unary} */
export const batchNormalization = (x, mean, variance, { axis = 1, ...options } = {}) =>
  normalized(sub(x, along(mean, x, [axis])), along(variance, x, [axis]), [axis], options);

/** @type {Unary} */
export const instanceNormalization = (x, { layout = "nchw", ...options } = {}) =>
  normalized(
    ...moments(x, [layout.indexOf("h"), layout.indexOf("w")]),
    [layout.indexOf("c")],
    options,
  );

/** @type {Unary} */
export const layerNormalization = (x, { axes = axesOf(x).slice(1), ...options } = {}) => {
  const isLast = axes.length === 1 && axes[0] === x.shape.length - 1;
  return isLast ? alongRows(x, options, 1) : normalized(...moments(x, axes), axes, options);
};

/** @type {Unary} */
export const rmsNormalization = (x, options = {}) => alongRows(x, options, 0);
