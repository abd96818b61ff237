// Images and audio, through the browser's own decoders. The graph does all the rest.

import { discard } from "../loader/checksum.js";
import { messageOf } from "../loader/errors.js";
import { withoutOrientation } from "./orientation.js";
import { describe, rangesOf } from "./text.js";

/** @import { Setup } from "./index.js" */

const STRIP_PIXELS = 2 ** 20;

/** The matrix that undoes each EXIF orientation, from 1 to 8. */
// prettier-ignore
const UPRIGHT = [
  [1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1],
  [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0],
];

/** The file at an address, and any other input as it is. @param {unknown} input */
async function fetched(input) {
  if (typeof input !== "string" && !(input instanceof URL)) return input;
  const response = await fetch(input);
  if (!response.ok) throw new Error(`cannot fetch ${input}: HTTP ${response.status}`);
  return response.blob();
}

/** An image's pixels, upright and on white, as [height, width, 3]. @param {any} image */
export async function pixelsOf(image) {
  image = await fetched(image);
  if (typeof image !== "object" || !(image instanceof Blob || image?.width !== undefined)) {
    throw new TypeError(
      `the input must be a Blob, a canvas, an ImageBitmap or an img, not ${describe(image)}`,
    );
  }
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
  const [a, b, c, d] = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
  const [width, height] = a ? [bitmap.width, bitmap.height] : [bitmap.height, bitmap.width];
  // In strips, since a whole canvas and its copy would take 8 bytes a pixel.
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  context.imageSmoothingEnabled = false;
  const data = new Uint8Array(width * height * 3);
  for (let top = 0, to = 0; top < height; top += rows) {
    context.resetTransform();
    context.fillRect(0, 0, width, rows);
    context.setTransform(a, b, c, d, a + c < 0 ? width : 0, (b + d < 0 ? height : 0) - top);
    context.drawImage(bitmap, 0, 0);
    const rgba = context.getImageData(0, 0, width, Math.min(rows, height - top)).data;
    // Past its largest size, a canvas stays blank and says nothing.
    if (rgba[3] !== 255) {
      throw new RangeError(`an image of ${width} by ${height} is too large for this browser`);
    }
    for (let from = 0; from < rgba.length; from += 4, to += 3) {
      data[to] = rgba[from];
      data[to + 1] = rgba[from + 1];
      data[to + 2] = rgba[from + 2];
    }
    discard(rgba);
  }
  bitmap.close();
  return { data, shape: [height, width, 3] };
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
  const [
    {
      model,
      about: { ports, samplingRate },
    },
    data,
  ] = [setup, await samplesOf(setup, audio)];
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
