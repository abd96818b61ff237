// An output as a few numbers, and as an image where its shape suggests one.

import { brief, element, typeOf } from "./dom.js";

/** @import { TypedArray } from "../../webnn-bridge.js" */

const FIRST_VALUES = 8;
const LISTED_ROWS = 512;
const SMALLEST_SIDE = 8;
const COLOUR_CHANNELS = [1, 3, 4];

/** The index of the largest, or of the first NaN as in NumPy. @param {number} length @param {(i: number) => any} at */
function argmax(length, at) {
  let best = 0;
  for (let i = 1; i < length && !Number.isNaN(at(best)); i++) if (!(at(i) <= at(best))) best = i;
  return best;
}

/** The range of the finite values, and how many others there are. @param {TypedArray} data */
function extent(data) {
  /** @type {(number | bigint)[]} */
  let [low, high] = [Infinity, -Infinity];
  let [nan, infinite] = [0, 0];
  for (let i = 0; i < data.length; i++) {
    const value = data[i];
    if (Number.isNaN(value)) nan++;
    else if (value === Infinity || value === -Infinity) infinite++;
    else [low, high] = [value < low ? value : low, value > high ? value : high];
  }
  return { low, high, nan, infinite };
}

/** @param {number} length @param {number} most @param {(i: number) => number | bigint} at */
const listed = (length, most, at) =>
  Array.from({ length: Math.min(length, most) }, (_, i) => brief(at(i))).join(", ") +
  (length > most ? ", …" : "");

/** @param {TypedArray} data @param {number[]} shape */
function summary(data, shape) {
  const lines = [["Values", listed(data.length, FIRST_VALUES, (i) => data[i]) || "none"]];
  if (data.length < 2) return lines;
  const { low, high, nan, infinite } = extent(data);
  const range = low <= high && `${brief(low)} to ${brief(high)}`;
  const parts = [range, nan && `${nan} NaN`, infinite && `${infinite} infinite`];
  // Axes of 1 at the end, as in [2, 1000, 1, 1], make no rows.
  const width = shape.filter((size) => size > 1).at(-1) ?? 1;
  const rows = data.length / width;
  const largest = listed(rows, LISTED_ROWS, (row) => argmax(width, (i) => data[row * width + i]));
  return [
    ...lines,
    ["Range", parts.filter(Boolean).join("; ")],
    [rows > 1 ? "Largest in each row" : "Largest at", largest],
  ];
}

/**
 * How a shape reads as an image, if it does: with channels first, last, or as one plane.
 * @param {readonly number[]} shape @param {boolean} takesPlanes
 */
export function layoutOf(shape, takesPlanes = false) {
  if (shape.length < 2 || shape.length > 4) return undefined;
  const [a, b, c] = [1, ...shape].slice(-3);
  const first = { channels: a, height: b, width: c, pixelStep: 1, channelStep: b * c };
  const last = { channels: c, height: a, width: b, pixelStep: c, channelStep: 1 };
  const fitting = [first, last].filter((one) => Math.min(one.height, one.width) >= SMALLEST_SIDE);
  // Without an axis of channels, as many tensors hold a sentence's features as an image.
  if (shape.length < 4 && a === 1 && b !== c && !takesPlanes) return undefined;
  const plain = fitting.find(({ channels }) => COLOUR_CHANNELS.includes(channels));
  if (plain || shape.length < 4) return plain;
  return fitting.length > 1 && a === b && b !== c ? last : fitting[0];
}

/** A colour for each class, far from its neighbours'. @param {number} index */
const classColour = (index) =>
  [0, 2.1, 4.2].map((phase) => 140 + 100 * Math.cos(2.4 * index + phase));

/** @param {TypedArray} data @param {string} type @param {NonNullable<ReturnType<typeof layoutOf>>} layout */
function drawn(data, type, { channels, height, width, pixelStep, channelStep }) {
  const range = extent(data);
  let [low, high] = [Number(range.low), Number(range.high)];
  if (low >= 0 && high <= 1) [low, high] = [0, 1];
  else if (type === "uint8" && channels > 1) [low, high] = [0, 255];
  const isColour = COLOUR_CHANNELS.includes(channels);
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = (/** @type {number} */ c) => Number(data[pixel * pixelStep + c * channelStep]);
    const colour = isColour ? undefined : classColour(argmax(channels, at));
    for (let c = 0; c < (channels === 4 ? 4 : 3); c++) {
      image.data[4 * pixel + c] = colour?.[c] ?? (255 * (at(c % channels) - low)) / (high - low);
    }
  }
  const canvas = element("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const meaning = isColour
    ? `${brief(low)} is darkest, and ${brief(high)} brightest.`
    : `A colour for the largest of ${channels} channels.`;
  const part = data.length > channels * height * width ? "The first of the batch. " : "";
  return element("figure", {}, canvas, element("figcaption", {}, part + meaning));
}

/**
 * @param {{ name: string, type: string }} port @param {TypedArray & { shape: number[] }} data
 * @param {boolean} [seesImages] Whether the model's input is one.
 */
export function renderOutput({ name, type }, data, seesImages) {
  const { shape } = data;
  const title = element("h3", {}, name, element("code", {}, typeOf({ type, shape })));
  const lines = summary(data, shape).flatMap(([term, text]) => [
    element("dt", {}, term),
    element("dd", { className: "values" }, text),
  ]);
  const layout = data.length ? layoutOf(shape, seesImages) : undefined;
  const figure = layout ? [drawn(data, type, layout)] : [];
  return element("div", { className: "port" }, title, ...figure, element("dl", {}, ...lines));
}
