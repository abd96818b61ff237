// Images and audio, through the browser's own decoders. The graph does all the rest.

import { messageOf } from "../loader/errors.js";
import { isImage, readPixels } from "../loader/images.js";
import { withoutOrientation } from "./orientation.js";
import { describe, rangesOf } from "./text.js";

/** @import { Setup } from "./index.js" */

/** The file at an address, and any other input as it is. @param {unknown} input */
async function fetched(input) {
  if (typeof input !== "string" && !(input instanceof URL)) return input;
  const response = await fetch(input);
  if (!response.ok) throw new Error(`cannot fetch ${input}: HTTP ${response.status}`);
  return response.blob();
}

/** An image's pixels, upright and on white, as [height, width, 3]. @param {any} image */
export async function pixelsOf(image) {
  if (!isImage(image)) image = await fetched(image);
  if (!(image instanceof Blob || isImage(image))) {
    throw new TypeError(
      `the input must be a Blob, a canvas, a video, an ImageBitmap or an img, not ${describe(image)}`,
    );
  }
  if (!(image instanceof Blob || image.decode)) return readPixels(image);
  let bitmap;
  let orientation = 1;
  try {
    if (image instanceof Blob) [image, orientation] = await withoutOrientation(image);
    await image.decode?.();
    // Models are trained on a file's own numbers, whatever its colour profile.
    bitmap = await createImageBitmap(image, { colorSpaceConversion: "none" });
  } catch (cause) {
    throw new Error(`the browser cannot read this as an image: ${messageOf(cause)}`, { cause });
  }
  try {
    return readPixels(bitmap, orientation);
  } finally {
    bitmap.close();
  }
}

/**
 * Gives `work`'s result for each of some images, and keeps those until the next call.
 * @template T @param {(pixels: Awaited<ReturnType<typeof pixelsOf>>, signal?: AbortSignal) => Promise<T>} work
 */
export function remembering(work) {
  /** @type {{ image: unknown, pixels: Awaited<ReturnType<typeof pixelsOf>>, result: T }[]} */
  let known = [];
  /** @param {unknown[]} images @param {AbortSignal} [signal] */
  return async (images, signal) => {
    const found = [];
    for (const image of images) {
      // Any other kind may show something else by now.
      const isConstant = image instanceof Blob || image instanceof ImageBitmap;
      let same = isConstant ? known.find((one) => one.image === image) : undefined;
      const pixels = same?.pixels ?? (await pixelsOf(image));
      same ??= known.find(
        ({ pixels: { data, shape } }) =>
          `${shape}` === `${pixels.shape}` && data.every((level, i) => level === pixels.data[i]),
      );
      found.push({ image, pixels, result: same?.result ?? (await work(pixels, signal)) });
    }
    known = found;
    return found.map(({ result }) => result);
  };
}

/** The mean of a file's channels. @param {Blob} file @param {number} rate */
async function decodeAudio(file, rate) {
  const context = new OfflineAudioContext(1, 1, rate);
  const audio = await context.decodeAudioData(await file.arrayBuffer()).catch((cause) => {
    throw new Error(`the browser cannot read this as audio: ${messageOf(cause)}`, { cause });
  });
  const mean = new Float32Array(audio.length);
  for (let channel = 0; channel < audio.numberOfChannels; channel++) {
    audio.getChannelData(channel).forEach((x, i) => (mean[i] += x / audio.numberOfChannels));
  }
  return mean;
}

/** One channel at the model's rate. @param {Setup} setup @param {any} given */
export async function samplesOf({ about: { samplingRate } }, given) {
  const { sampling_rate = samplingRate, raw, array = raw } = given ?? {};
  if (sampling_rate !== samplingRate) {
    throw new RangeError(`the model takes audio at ${samplingRate} Hz, not ${sampling_rate}`);
  }
  const audio = array ?? (await fetched(given));
  const data = audio instanceof Blob ? await decodeAudio(audio, samplingRate) : audio;
  if (!(data instanceof Float32Array)) {
    throw new TypeError(`the input must be a Float32Array or a Blob, not ${describe(audio)}`);
  }
  if (!data.every(Number.isFinite)) throw new RangeError("the audio has a NaN or an infinity");
  return data;
}

/** The inputs of an audio model. @param {Setup} setup @param {unknown} audio */
export async function audioFor(setup, audio) {
  const { model, about } = setup;
  const { ports, samplingRate } = about;
  const data = await samplesOf(setup, audio);
  const ranges = model.graphs.flatMap((graph) => rangesOf(graph, ports.audio));
  const least = Math.min(...ranges.map(({ min }) => min));
  const most = Math.max(...ranges.map(({ max }) => max));
  /** @param {number} count */
  const span = (count) => `${+(count / samplingRate).toFixed(3)} seconds (${count} samples)`;
  if (data.length < least || data.length > most) {
    const limit = data.length > most ? `at most ${span(most)}` : `at least ${span(least)}`;
    throw new RangeError(`the audio lasts ${span(data.length)}, but the model takes ${limit}`);
  }
  return { [ports.audio]: { data, shape: [data.length] } };
}
