// A task's result is drawn by its form: labels with scores, boxes, masks, images, text or vectors.

import { brief, count, element, notify } from "./dom.js";

/** @typedef {{ data: ArrayLike<number>, shape: number[] }} Picture */
/** @typedef {{ text?: string, image?: HTMLImageElement, areShares: boolean }} Question */

const SHOWN_NUMBERS = 24;
/** A canvas need not have all of a photo's pixels. */
const LONGEST_SIDE = 1024;

/** @param {any} given @returns {given is Picture} */
const isPicture = (given) => ArrayBuffer.isView(given?.data) && Array.isArray(given.shape);

/** Colours that lie far apart, as [r, g, b]. @param {number} n */
const colourOf = (n) =>
  [0, 2.1, 4.2].map((phase) => Math.round(115 + 105 * Math.cos(3.9 + 2.4 * n - phase)));

/** @param {any} one @param {Question} question */
function nameOf(one, { text }) {
  const entity = one.entity_group ?? one.entity;
  if (entity) return `${text?.slice(one.start, one.end)} (${entity})`;
  return one.label ?? one.answer ?? one.sequence;
}

/** A regression's score is no share, and gets no bar. @param {any[]} found @param {Question} question */
function scoreList(found, question) {
  const rows = found.map((one) => {
    const name = element("span", {}, nameOf(one, question));
    const row = element("li", {}, name);
    if (one.colour) name.style.borderLeft = `1em solid rgb(${one.colour})`;
    if (typeof one.score !== "number") return row;
    const score = question.areShares ? `${(100 * one.score).toFixed(1)}%` : brief(one.score);
    row.append(element("b", {}, score));
    if (question.areShares) row.append(element("meter", { value: one.score, ariaLabel: "Score" }));
    return row;
  });
  return element("ol", { className: "labels" }, ...rows);
}

/** @param {number[]} shape @param {string} ariaLabel @param {(at: number) => ArrayLike<number> | undefined} rgbaAt */
function painted([rows, columns], ariaLabel, rgbaAt) {
  const step = Math.max(1, Math.max(rows, columns) / LONGEST_SIDE);
  const [width, height] = [columns, rows].map((side) => Math.ceil(side / step));
  const pixels = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const rgba = rgbaAt(Math.floor(y * step) * columns + Math.floor(x * step));
      if (rgba) pixels.data.set(rgba, 4 * (y * width + x));
    }
  }
  const canvas = element("canvas", { width, height, ariaLabel, role: "img" });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** Gray, RGB or RGBA. @param {Picture} picture @param {string} name */
function pictureOf({ data, shape }, name) {
  const channels = shape[2] ?? 1;
  /** @param {number} at */
  const rgbaAt = (at) =>
    [0, 1, 2, 3].map((c) => (c === 3 && channels < 4 ? 255 : data[at * channels + (c % channels)]));
  return element("figure", { className: "picture" }, painted(shape, name, rgbaAt));
}

/** @param {any} one @param {HTMLImageElement} image */
function boxOf({ label, colour, box: { xmin, ymin, xmax, ymax } }, image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const box = element("div", { className: "box" }, element("span", {}, label));
  const edges = [ymin / height, 1 - xmax / width, 1 - ymax / height, xmin / width];
  box.style.inset = edges.map((share) => `${100 * Math.max(share, 0)}%`).join(" ");
  box.style.setProperty("--colour", `rgb(${colour})`);
  return box;
}

/** A pose's joints, but for those that the model doubts. @param {any} one @param {HTMLImageElement} image */
const dotsOf = ({ keypoints = [], colour }, { naturalWidth, naturalHeight }) =>
  keypoints.flatMap((/** @type {any} */ { x, y, score }) => {
    const place = `left: ${(100 * x) / naturalWidth}%; top: ${(100 * y) / naturalHeight}%`;
    const style = `${place}; background: rgb(${colour})`;
    return score < 0.5 ? [] : element("div", { className: "dot", style });
  });

/** What was found, on the image and as a list. @param {any[]} found @param {Question} question */
function findings(found, question) {
  const { image } = question;
  if (!image || !found.some(({ box, mask }) => box || mask)) return [scoreList(found, question)];
  const kinds = [...new Set(found.map(({ label }) => label))];
  found = found.map((one) => ({ ...one, colour: colourOf(kinds.indexOf(one.label)) }));
  const masked = found.filter(({ mask }) => mask);
  /** @param {number} at */
  const tintAt = (at) => masked.find(({ mask }) => mask.data[at])?.colour.concat(160);
  const masks = masked.slice(0, 1).map(({ mask }) => painted(mask.shape, "Masks", tintAt));
  const boxes = found
    .filter(({ box }) => box)
    .flatMap((one) => [boxOf(one, image), ...dotsOf(one, image)]);
  const figure = element("figure", { className: "over" }, image.cloneNode(), ...masks, ...boxes);
  return [figure, scoreList(found, question)];
}

/** One vector, or one for each token. @param {any[]} result */
function vectors(result) {
  let rows = [result];
  while (Array.isArray(rows[0][0])) rows = rows.flat();
  const [first] = rows;
  const more = first.length > SHOWN_NUMBERS ? ", …" : "";
  const numbers = first.slice(0, SHOWN_NUMBERS).map(brief).join(", ") + more;
  return [
    element("h3", {}, `${count(rows.length, "vector")} of ${count(first.length, "number")}`),
    element("p", { className: "values" }, numbers),
  ];
}

/** @param {{ text: string, timestamp: (number | null)[] }} chunk */
function timedText({ text, timestamp }) {
  const span = timestamp.map((seconds) => seconds?.toFixed(1) ?? "…").join("–");
  return element("p", { className: "text" }, element("small", {}, `${span} s `), text);
}

/** @param {any} result @param {Question} question @returns {HTMLElement[]} */
export function drawn(result, question, name = "Result") {
  if (typeof result === "string") {
    if (!result) notify("The answer is empty.");
    return [element("p", { className: "text" }, result)];
  }
  if (isPicture(result))
    return result.data instanceof Float32Array ? [] : [pictureOf(result, name)];
  if (Array.isArray(result)) {
    if (!result.length) notify("Nothing was found.");
    let [first] = result;
    if (first?.score !== undefined) return findings(result, question);
    while (Array.isArray(first)) [first] = first;
    if (typeof first === "number") return vectors(result);
    return result.flatMap((one) => drawn(one, question, name));
  }
  if (result?.score !== undefined) return findings([result], question);
  if (result?.timestamp) return [timedText(result)];
  if (result?.chunks?.length) return drawn(result.chunks, question);
  if (result?.scores) {
    const { scores, labels, masks } = result;
    const found = scores.map((/** @type {number} */ score, /** @type {number} */ i) => ({
      score,
      label: labels?.[i] ?? `Mask ${i + 1}`,
      mask: masks?.[i],
    }));
    return drawn(found, question);
  }
  return Object.entries(result ?? {})
    .filter(([key, value]) => key !== "input_text" && typeof value !== "boolean")
    .flatMap(([key, value]) => drawn(value, question, key));
}
