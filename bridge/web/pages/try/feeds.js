// From what the user gave for each input to a run's inputs. Nothing is repeated or cut to fit.

import { sizeOf } from "../../loader/data.js";
import { count } from "./dom.js";
import { WORDS } from "./values.js";

/** @import { Port, Signature } from "../../webnn-bridge.js" */
/** @import { Values } from "./values.js" */
/** @typedef {Map<string, Values | string>} Given Values or a word, by the input's name. */

/** The word for a mask that is 1 on the values given, and 0 on their padding. */
export const AUTO = "auto";
/** A length that most networks take: the strides of their layers divide it. */
const USUAL_SIZE = 64;
const MAX_FILLED = 2 ** 27;
/** Only under these names does 1 surely mean a token. A padding mask has the opposite sense. */
const MASK = /^(.*?)(attention|input)_?mask(:\d+)?$/i;

/** @param {Port} port */
export const isMask = ({ name, shape }) => MASK.test(name) && [1, 2].includes(shape.length);

/**
 * The mask over an input of tokens, such as decoder_attention_mask for decoder_input_ids.
 * @param {Port} port @param {readonly Port[]} inputs
 */
function maskOf(port, inputs) {
  if (isMask(port)) return port;
  if (!port.type.includes("int")) return undefined;
  const prefix = (/** @type {Port} */ mask) => mask.name.replace(MASK, "$1");
  const [mask] = inputs
    .filter((other) => isMask(other) && port.name.startsWith(prefix(other)))
    .sort((a, b) => prefix(b).length - prefix(a).length);
  return mask && `${mask.shape}` === `${port.shape}` ? mask : undefined;
}

/** A shape with axes of 1 added or dropped in front. @param {number[]} shape @param {number} rank */
function withRank(shape, rank) {
  const result = [...shape];
  while (result.length > rank && result[0] === 1) result.shift();
  while (result.length < rank) result.unshift(1);
  return result;
}

/**
 * Whether values of this shape suit a port at some sizes. A mask allows rows that are short.
 * @param {Port} port @param {{ shape: number[] }} values @param {readonly Port[]} inputs
 */
export function mayFit(port, values, inputs) {
  const shape = withRank(values.shape, port.shape.length);
  const padded = maskOf(port, inputs) ? shape.length - 1 : -1;
  /** @type {(axis: number | string, i: number) => boolean} */
  const fits = (axis, i) =>
    typeof axis === "string" || shape[i] === axis || (i === padded && shape[i] < axis);
  return shape.length === port.shape.length && port.shape.every(fits);
}

/**
 * Each dynamic size: as the user set it, else as the values tell it, else a usual one.
 * @param {Signature} signature @param {Given} given @param {Map<string, number>} chosen
 */
function sizesFor({ sizes: ranges, inputs }, given, chosen) {
  const sizes = new Map(chosen);
  /** The input that told each size. @type {Map<string | number, string>} */
  const sources = new Map();
  for (const [name, size] of chosen) {
    if (!(Number.isInteger(size) && size >= 0)) {
      throw new Error(`size "${name}" must be a whole number, or empty to follow the inputs`);
    }
  }
  /** @param {string} name */
  function settle(name) {
    const isBatch = inputs.some(({ shape }) => shape.length > 1 && shape[0] === name);
    const { min, max = Infinity } = ranges[name];
    if (!sizes.has(name)) sizes.set(name, Math.min(Math.max(isBatch ? 1 : USUAL_SIZE, min), max));
  }
  /** @param {Port} port @param {number | string} axis @param {number} size */
  function learn(port, axis, size) {
    if (typeof axis !== "string" || sizes.has(axis)) return;
    sources.set(axis, port.name);
    const isPadded = axis === port.shape.at(-1) && maskOf(port, inputs);
    sizes.set(axis, isPadded ? Math.max(size, ranges[axis].min) : size);
  }
  /** @type {[Port, number][]} */
  const lists = [];
  for (const port of inputs) {
    const values = given.get(port.name);
    if (typeof values !== "object") continue;
    // The sizes of values that cannot be meant for this port would only mislead.
    if (values.shape && !mayFit(port, { shape: values.shape }, inputs)) {
      throw misfit(port, values, port.shape);
    }
    const shape = values.shape && withRank(values.shape, port.shape.length);
    if (shape) port.shape.forEach((axis, i) => learn(port, axis, shape[i]));
    else lists.push([port, values.data.length]);
  }
  /** @param {Port} port */
  const unknownIn = ({ shape }) =>
    [...new Set(shape)].filter((axis) => typeof axis === "string").filter((n) => !sizes.has(n));
  for (const [port, length] of lists.sort(([a], [b]) => a.shape.length - b.shape.length)) {
    // A plain list tells one size: the last that is open.
    unknownIn(port).slice(0, -1).forEach(settle);
    const [name] = unknownIn(port);
    const rest = sizeOf(port.shape.map((n) => (typeof n === "string" ? (sizes.get(n) ?? 1) : n)));
    const size = (length / rest) ** (1 / port.shape.filter((axis) => axis === name).length);
    if (name && Number.isInteger(size)) learn(port, name, size);
  }
  Object.keys(ranges).forEach(settle);
  return { sizes: Object.fromEntries(sizes), sources };
}

/**
 * How many values each row has, if the values are rows that fit the shape or fall short of it.
 * @param {Values} values @param {number[]} shape
 */
function rowLengths({ data, shape: own, lengths }, shape) {
  const rows = sizeOf(shape.slice(0, -1));
  if (!own && data.length === sizeOf(shape)) return Array(rows).fill(shape.at(-1) ?? 1);
  const stated = withRank(own ?? [data.length], shape.length);
  const [width = 1, room = 1] = [stated.at(-1), shape.at(-1)];
  const fits = `${stated.slice(0, -1)}` === `${shape.slice(0, -1)}` && width <= room;
  return fits && stated.length === shape.length ? (lengths ?? Array(rows).fill(width)) : undefined;
}

/** @param {Port} port @param {Values} values @param {readonly any[]} shape @param {Map<string | number, string>} [sources] */
function misfit(port, { data, shape: own, lengths }, shape, sources) {
  const axes = `${shape}` === `${port.shape}` ? `[${shape}]` : `[${port.shape}] = [${shape}]`;
  const amount = count(sizeOf(shape), "value");
  const problem = own
    ? `has ${lengths ? `rows of ${lengths.join(" and ")} values` : `the shape [${own}]`}, but needs ${axes}`
    : `has ${count(data.length, "value")}, but needs ${amount} for ${axes}`;
  const told = [...new Set(port.shape)]
    .filter((axis) => (sources?.get(axis) ?? port.name) !== port.name)
    .map((axis) => `. Its size "${axis}" comes from input "${sources?.get(axis)}"`);
  return new Error(`input "${port.name}" ${problem}${told.join("")}`);
}

/** @param {string} name @param {number[]} shape @param {(column: number, row: number) => number} valueAt */
function filled(name, shape, valueAt) {
  const [length, width] = [sizeOf(shape), shape.at(-1) ?? 1];
  if (length > MAX_FILLED) {
    throw new Error(`input "${name}" would have ${length} values. The limit is ${MAX_FILLED}`);
  }
  return new Float32Array(length).map((_, i) => valueAt(i % width, Math.floor(i / width)));
}

/** @param {any} data @param {number[]} lengths @param {number} width @param {number} pad */
function padded(data, lengths, width, pad) {
  let next = 0;
  return lengths.flatMap((length) =>
    Array.from({ length: width }, (_, i) => (i < length ? data[next++] : pad)),
  );
}

/**
 * A run's sizes and inputs. Tokens that fall short are padded where a mask can hide that.
 * @param {Signature} signature @param {Given} given @param {Map<string, number>} chosen
 * @param {number} padToken @param {(notice: string) => void} notify
 */
export function feedsFor(signature, given, chosen, padToken, notify) {
  const { inputs } = signature;
  const { sizes, sources } = sizesFor(signature, given, chosen);
  const shapeOf = (/** @type {Port} */ { shape }) =>
    shape.map((axis) => (typeof axis === "string" ? sizes[axis] : axis));
  /** For each mask, the first input that it covers. @type {Map<Port, { name: string, lengths: number[] }>} */
  const covered = new Map();

  /** @param {Port} port @param {Values} values */
  function fitted(port, values) {
    const [{ name }, shape, mask] = [port, shapeOf(port), maskOf(port, inputs)];
    const [lengths, width] = [rowLengths(values, shape), shape.at(-1) ?? 1];
    const isShort = lengths?.some((length) => length < width);
    if (!lengths || (isShort && !mask)) throw misfit(port, values, shape, sources);
    if (port.type === "bool" && values.data.some((/** @type {any} */ x) => x && Number(x) !== 1)) {
      throw new Error(`input "${name}" is bool, and takes only 0 and 1`);
    }
    // A whole mask may go with tokens that are short, if it hides their padding.
    if (!mask || (mask === port && !isShort)) return values.data;
    const first = covered.get(mask) ?? { name, lengths };
    if (`${first.lengths}` !== `${lengths}`) {
      const amounts = `${first.lengths.join(" and ")} values, but "${name}" has ${lengths.join(" and ")}`;
      throw new Error(`input "${first.name}" has ${amounts}`);
    }
    covered.set(mask, first);
    if (!isShort) return values.data;
    const pad = /input_ids/.test(name) ? padToken : 0;
    const hidden = mask === port ? "" : `, which "${mask.name}" hides`;
    notify(`"${name}" was padded to ${width} values with ${pad}${hidden}.`);
    return padded(values.data, lengths, width, pad);
  }

  /** @param {Port} port */
  function dataFor(port) {
    const [values, shape] = [given.get(port.name) ?? AUTO, shapeOf(port)];
    const valueAt = typeof values === "string" && WORDS.get(values)?.(port.type);
    /** @type {(column: number, row: number) => number} */
    const isToken = (column, row) => Number(column < (covered.get(port)?.lengths[row] ?? Infinity));
    const data =
      typeof values === "object"
        ? fitted(port, values)
        : filled(port.name, shape, valueAt || isToken);
    const width = shape.at(-1) ?? 1;
    /** @type {(value: any, i: number) => boolean} */
    const showsPadding = (value, i) => value && !isToken(i % width, Math.floor(i / width));
    if (covered.has(port) && data.some(showsPadding)) {
      const tokens = covered.get(port)?.name;
      throw new Error(
        `input "${port.name}" does not hide the padding of "${tokens}". Type ${AUTO}`,
      );
    }
    return { data, shape };
  }

  const masksLast = [...inputs].sort((a, b) => Number(isMask(a)) - Number(isMask(b)));
  const feeds = Object.fromEntries(masksLast.map((port) => [port.name, dataFor(port)]));
  return { sizes, feeds };
}
