// GRU and LSTM, unrolled.

import { add, mul, relu, sigmoid, sub, tanh } from "./elementwise.js";
import { scalar } from "./graph.js";
import { checkShape, concat, expand, reshape, split, tabulate, transpose } from "./movement.js";
import { matmul } from "./products.js";
import { check } from "./storage.js";

/** @import { Step } from "./graph.js" */
/** One time step: from an input and the states to the new states. @typedef {(x: Step, states: Step[]) => Step[]} Cell */
/** @typedef {(weight: Step, recurrentWeight: Step, options: any) => Cell} CellMaker */

/** @param {string[]} names */
const activationsOf = (names) =>
  names.map((name) => {
    const activation = { relu, sigmoid, tanh }[name];
    check(activation, `there is no activation "${name}"`);
    return activation;
  });

/** A function from x to `x @ weight.T + bias`, in parts by the layout's letters.
 * @param {Step} weight @param {Step | undefined} bias @param {string} layout
 */
function gatesOf(weight, bias, layout) {
  checkShape(bias, weight.shape.slice(0, 1));
  const flipped = transpose(weight);
  return (/** @type {Step} */ x) => {
    const sums = bias ? add(matmul(x, flipped), bias) : matmul(x, flipped);
    return Object.fromEntries(
      split(sums, layout.length, { axis: 1 }).map((part, i) => [layout[i], part]),
    );
  };
}

/** @type {CellMaker} */
export function gruStep(weight, recurrentWeight, options) {
  const {
    bias,
    recurrentBias,
    resetAfter = true,
    layout = "zrn",
    activations = ["sigmoid", "tanh"],
  } = options;
  const [gate, candidate] = activationsOf(activations);
  const [feed, keep] = [
    gatesOf(weight, bias, layout),
    gatesOf(recurrentWeight, recurrentBias, layout),
  ];
  return (x, [hidden]) => {
    const [fed, kept] = [feed(x), keep(hidden)];
    const [update, reset] = [gate(add(fed.z, kept.z)), gate(add(fed.r, kept.r))];
    const memory = resetAfter ? mul(reset, kept.n) : keep(mul(reset, hidden)).n;
    return [
      add(mul(update, hidden), mul(sub(scalar(x, 1), update), candidate(add(fed.n, memory)))),
    ];
  };
}

/** @type {CellMaker} */
export function lstmStep(weight, recurrentWeight, options) {
  const {
    bias,
    recurrentBias,
    peepholeWeight,
    layout = "iofg",
    activations = ["sigmoid", "tanh", "tanh"],
  } = options;
  const [gate, candidate, squash] = activationsOf(activations);
  const [feed, keep] = [
    gatesOf(weight, bias, layout),
    gatesOf(recurrentWeight, recurrentBias, layout),
  ];
  const peepholes = peepholeWeight ? split(peepholeWeight, 3) : [];
  return (x, [hidden, cell]) => {
    const [fed, kept] = [feed(x), keep(hidden)];
    const [input, output, forget] = [..."iof"].map((name, i) => {
      const sum = add(fed[name], kept[name]);
      return gate(peepholes[i] ? add(sum, mul(cell, peepholes[i])) : sum);
    });
    const next = add(mul(forget, cell), mul(input, candidate(add(fed.g, kept.g))));
    return [mul(output, squash(next)), next];
  };
}

/** @param {Cell} cell @param {Step} x @param {Step[]} states @param {number} hiddenSize */
export function once(cell, x, states, hiddenSize) {
  states.forEach((state) => checkShape(state, [x.shape[0], hiddenSize]));
  return cell(x, states);
}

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
    const frames = unstack(input, steps);
    const count = direction === "both" ? 2 : 1;
    const zeros = expand(scalar(input, 0), [input.shape[1], hiddenSize]);
    const sides = tabulate(count, (side) => {
      const ofSide = (/** @type {any} */ given) =>
        given?.shape ? unstack(given, count)[side] : given;
      const own = Object.fromEntries(
        Object.entries(options).map(([name, given]) => [name, ofSide(given)]),
      );
      const cell = makeCell(ofSide(weight), ofSide(recurrentWeight), own);
      let states = stateNames.map((name) => own[name] ?? zeros);
      const sequence = [];
      for (let i = 0; i < steps; i++) {
        const time = side || direction === "backward" ? steps - 1 - i : i;
        states = once(cell, frames[time], states, hiddenSize);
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
