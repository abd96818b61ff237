// Fewer dispatches for a transformer's layers, where starting one costs more than running it.

import { withNamedInputs } from "../engine/products.js";
import { isWhole, traced } from "../engine/views.js";
import { schedule, stepOf, valuesOf } from "../graph.js";
import { reshape } from "../movement.js";
import { product } from "../storage.js";
import { Constant } from "./constants.js";
import { LEAST_TILED_PIXELS } from "./products.js";

/** @import { Step } from "../graph.js" */

const PARAMETERS = ["b", "scale", "zero", "bias"];

/** The tensor of weights that a step is all of. @param {Step} step @returns {Constant | undefined} */
function storedIn(step) {
  const view = traced(step);
  return isWhole(view) ? view.base.args?.stored : undefined;
}

/** What products must have in common to be joined. Nothing, if this one cannot be. @param {Step} step */
function kindOf({ args }) {
  const { size, view = traced(args.b), blocks, zero } = args;
  const hasOwnScales = !blocks || product(args.scale.shape) === size[1] * blocks.byColumn;
  const isPlain = size.length === 2 && !args.picks && !args.addend && args.low === undefined;
  if (!isPlain || !hasOwnScales || !isWhole(view) || !isWhole(traced(args.a))) return undefined;
  const types = PARAMETERS.map((name) =>
    args[name] ? storedIn(args[name])?.descriptor.dataType : "none",
  );
  if (zero && product(traced(zero).base.shape) === 1) types[2] = valuesOf(traced(zero).base)?.[0];
  return types.includes(undefined) ? undefined : JSON.stringify([args.a.shape, types, blocks]);
}

/** Make each product a slice of one whose weights are theirs, end to end. @param {Step[]} siblings */
function join(siblings) {
  const [first, outputs] = [siblings[0].args, siblings.map(({ args }) => args.size[1])];
  const size = [first.size[0], outputs.reduce((a, b) => a + b)];
  const names = PARAMETERS.filter((name) => first[name] && storedIn(first[name]));
  const lists = names.map((name) => siblings.map(({ args }) => Object(storedIn(args[name]))));
  if (!lists.every(Constant.canJoin) || new Set(lists.flat()).size < lists.flat().length) return;
  const args = { ...first, size, view: undefined };
  for (const [i, name] of names.entries()) {
    const stored = Constant.join(lists[i]);
    const shape = [size[1], product(stored.descriptor.shape) / size[1]];
    args[name] = stepOf(stored.descriptor.dataType, shape, [], {
      op: "constant",
      args: { stored },
    });
  }
  const all = withNamedInputs({ ...siblings[0], shape: size }, "product", args);
  let start = 0;
  for (const [i, step] of siblings.entries()) {
    const slice = { op: "slice", args: { axis: 1, start, count: outputs[i], stride: 1 } };
    const own = stepOf(step.dataType, [size[0], outputs[i]], [all], slice);
    Object.assign(step, { op: "reshape", inputs: [own] });
    start += outputs[i];
  }
}

/** A product of a few rows reads each of them whole, so it can take its RMS normalization too. @param {Step} step */
function normalizeWithin(step) {
  const [{ a, size, picks }, view] = [step.args, traced(step.args.a)];
  const { op, args, inputs, shape } = view.base;
  const isFew = size.length === 2 && size[0] < LEAST_TILED_PIXELS && !picks;
  if (!isFew || op !== "normalize" || args.centred || args.bias || !args.scale) return;
  if (!isWhole(view) || shape.at(-1) !== a.shape[3]) return;
  const more = { a: reshape(inputs[0], a.shape), gain: args.scale, epsilon: args.epsilon };
  Object.assign(step, withNamedInputs(step, "product", { ...step.args, ...more }));
}

/** @param {Step[]} roots */
export function fuseLayers(roots) {
  const products = () => schedule(roots, () => false).filter(({ op }) => op === "product");
  /** By their input, and then by their kind. @type {Map<Step, Record<string, Step[]>>} */
  const readers = new Map();
  for (const step of products()) {
    const [kind, { base }] = [kindOf(step), traced(step.args.a)];
    const kinds = readers.get(base) ?? {};
    if (kind) readers.set(base, { ...kinds, [kind]: [...(kinds[kind] ?? []), step] });
  }
  for (const siblings of [...readers.values()].flatMap(Object.values)) {
    if (siblings.length > 1) join(siblings);
  }
  products().forEach(normalizeWithin);
}
