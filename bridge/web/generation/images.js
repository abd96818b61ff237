// Images in a prompt. bridge/generation/images.py describes them.

/** @import { Model } from "../webnn-bridge.js" */
/** @typedef {{ token: number, tile: number[], features: [rows: number, width: number] }} Image */

/** A processor also gives these, which say nothing unless they mark padding. */
const MASKS = ["attention_mask", "pixel_attention_mask"];

/** @param {Float32Array[]} parts */
export function concatenated(parts) {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/**
 * The features of any number of tiles.
 * @param {Model} model @param {any} pixels @param {() => Promise<void>} beforeRun
 */
export async function encodeTiles(model, pixels, beforeRun) {
  const { tile } = /** @type {Image} */ (model.metadata.generation.image);
  const [data, size] = [pixels.data ?? pixels, tile.reduce((a, b) => a * b)];
  if (data.length % size !== 0 || `${(pixels.shape ?? tile).slice(-3)}` !== `${tile.slice(-3)}`) {
    throw new TypeError(`pixel_values must be whole tiles of [${tile.slice(-3)}]`);
  }
  const parts = [];
  for (let at = 0; at < data.length; at += size) {
    await beforeRun();
    const inputs = { pixel_values: data.slice(at, at + size) };
    parts.push((await model.run(inputs, { graph: "vision" })).image_features);
  }
  return concatenated(parts);
}

/**
 * The features of a prompt, a row for each of its image tokens.
 * @param {Model} model @param {number[]} tokens @param {Record<string, any>} prompt
 * @param {() => Promise<void>} beforeRun @returns {Promise<Float32Array>}
 */
export async function featuresOf(model, tokens, prompt, beforeRun) {
  const { token, features } = /** @type {Image} */ (model.metadata.generation.image);
  const { pixel_values = [], image_features } = prompt;
  const known = ["input_ids", image_features ? "image_features" : "pixel_values", ...MASKS];
  for (const [name, given] of Object.entries(prompt)) {
    if (!known.includes(name)) {
      throw new TypeError(`the prompt takes input_ids and pixel_values, but no ${name}`);
    }
    if (MASKS.includes(name) && !(given.data ?? given).every(Boolean)) {
      throw new RangeError(`the prompt's ${name} marks padding. Give one prompt, without any`);
    }
  }
  const found = image_features ?? (await encodeTiles(model, pixel_values, beforeRun));
  const [places, rows] = [tokens.filter((id) => id === token).length, found.length / features[1]];
  if (places === rows) return Float32Array.from(found);
  throw new RangeError(
    `the prompt has the image token ${token} ${places} times, but its images fill ${rows} places`,
  );
}

/** Where each image token is. @param {Image} image @param {readonly number[]} tokens */
export const placesIn = ({ token }, tokens) => tokens.flatMap((id, i) => (id === token ? i : []));

/**
 * The inputs for `length` tokens from `start`. Tokens beyond the features are plain ones.
 * @param {Image} image @param {readonly number[]} tokens @param {Float32Array} features
 * @param {number} start @param {number} length
 */
export function imageInputs(image, tokens, features, start, length) {
  const [, width] = image.features;
  const [image_features, is_image] = [new Float32Array(length * width), new Uint8Array(length)];
  for (const [row, place] of placesIn(image, tokens).entries()) {
    const at = place - start;
    if (at < 0 || at >= length || row * width >= features.length) continue;
    image_features.set(features.subarray(row * width, (row + 1) * width), at * width);
    is_image[at] = 1;
  }
  return { image_features, is_image };
}
