// GRU and LSTM, unrolled.

import { add, mul, relu, sigmoid, sub, tanh } from "./elementwise.js";
import { scalar } from "./graph.js";
import { checkShape, concat, expand, reshape, split, tabulate, transpose } from "./movement.js";
import { matmul } from "./products.js";
import { check } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** One time step: from the input's share of the gates, and the states, to the new states. @typedef {(fed: Step, states: Step[]) => Step[]} Cell */
/** @typedef {(recurrentWeight: Step, options: any) => Cell} CellMaker */

/** @param {string[]} names */
const activationsOf = (names) =>
  names.map((name) => {
    const activation = { relu, sigmoid, tanh }[name];
    check(activation, `there is no activation "${name}"`);
    return activation;
  });

/** A function from x to `x @ weight.T + bias`. @param {Step} weight @param {Step | undefined} bias */
function dense(weight, bias) {
  checkShape(bias, weight.shape.slice(0, 1));
  const flipped = transpose(weight);
  return (/** @type {Step} */ x) => (bias ? add(matmul(x, flipped), bias) : matmul(x, flipped));
}

/** The gates, by the layout's letters. @param {Step} sums @param {string} layout */
const gatesOf = (sums, layout) =>
  Object.fromEntries(split(sums, layout.length, { axis: 1 }).map((part, i) => [layout[i], part]));

/** @type {CellMaker} */
export function gruStep(recurrentWeight, options) {
  const {
    recurrentBias,
    resetAfter = true,
    layout = "zrn",
    activations = ["sigmoid", "tanh"],
  } = options;
  const [gate, candidate] = activationsOf(activations);
  const keep = dense(recurrentWeight, recurrentBias);
  return (x, [hidden]) => {
    const [fed, kept] = [x, keep(hidden)].map((sums) => gatesOf(sums, layout));
    const [update, reset] = [gate(add(fed.z, kept.z)), gate(add(fed.r, kept.r))];
    const memory = resetAfter ? mul(reset, kept.n) : gatesOf(keep(mul(reset, hidden)), layout).n;
    return [
      add(mul(update, hidden), mul(sub(scalar(x, 1), update), candidate(add(fed.n, memory)))),
    ];
  };
}

/** @type {CellMaker} */
export function lstmStep(recurrentWeight, options) {
  const {
    recurrentBias,
    peepholeWeight,
    layout = "iofg",
    activations = ["sigmoid", "tanh", "tanh"],
  } = options;
  const [gate, candidate, squash] = activationsOf(activations);
  const keep = dense(recurrentWeight, recurrentBias);
  const peepholes = peepholeWeight ? split(peepholeWeight, 3) : [];
  return (x, [hidden, cell]) => {
    const sums = gatesOf(add(keep(hidden), x), layout);
    const [input, output, forget] = [..."iof"].map((name, i) =>
      gate(peepholes[i] ? add(sums[name], mul(cell, peepholes[i])) : sums[name]),
    );
    const next = add(mul(forget, cell), mul(input, candidate(sums.g)));
    return [mul(output, squash(next)), next];
  };
}

/** @param {Cell} cell @param {Step} fed @param {Step[]} states @param {number} hiddenSize */
function advance(cell, fed, states, hiddenSize) {
  states.forEach((state) => checkShape(state, [fed.shape[0], hiddenSize]));
  return cell(fed, states);
}

/**
 * @param {CellMaker} makeCell @param {Step[]} operands The input, the two weights and the states.
 * @param {number} hiddenSize @param {any} options
 */
export const once = (makeCell, [x, weight, recurrentWeight, ...states], hiddenSize, options = {}) =>
  advance(makeCell(recurrentWeight, options), dense(weight, options.bias)(x), states, hiddenSize);

/** @param {Step} x @param {number} count */
const unstack = (x, count) => {
  checkShape(x, [count, ...x.shape.slice(1)]);
  return split(x, count).map((part) => reshape(part, x.shape.slice(1)));
};

/** @param {Step[]} parts */
const stack = (parts) =>
  concat(
    parts.map((part) => reshape(part, [1, ...part.shape])),
    0,
  );

/**
 * The operator that gives the final states, then the hidden state at each step if it is asked for.
 * @param {CellMaker} makeCell @param {string[]} stateNames
 * @returns {(input: Step, weight: Step, recurrentWeight: Step, steps: number, hiddenSize: number, options?: any) => Step[]}
 */
export const overTime =
  (makeCell, stateNames) =>
  (input, weight, recurrentWeight, steps, hiddenSize, options = {}) => {
    const { direction = "forward", returnSequence = false } = options;
    const count = direction === "both" ? 2 : 1;
    const zeros = expand(scalar(input, 0), [input.shape[1], hiddenSize]);
    const sides = tabulate(count, (side) => {
      const ofSide = (/** @type {any} */ given) =>
        given?.shape ? unstack(given, count)[side] : given;
      const own = Object.fromEntries(
        Object.entries(options).map(([name, given]) => [name, ofSide(given)]),
      );
      const cell = makeCell(ofSide(recurrentWeight), own);
      // All steps' inputs take one product, which reads the weight once.
      const frames = unstack(dense(ofSide(weight), own.bias)(input), steps);
      let states = stateNames.map((name) => own[name] ?? zeros);
      const sequence = [];
      for (let i = 0; i < steps; i++) {
        const time = side || direction === "backward" ? steps - 1 - i : i;
        states = advance(cell, frames[time], states, hiddenSize);
        sequence[time] = states[0];
      }
      return { states, sequence };
    });
    const finals = stateNames.map((_, i) => stack(sides.map(({ states }) => states[i])));
    if (!returnSequence) return finals;
    return [
      ...finals,
      stack(tabulate(steps, (time) => stack(sides.map(({ sequence }) => sequence[time])))),
    ];
  };
