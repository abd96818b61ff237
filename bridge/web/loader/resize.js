// Pillow's resizing, on an image's bytes. A graph would first widen each of them to four.

/** @typedef {{ data: any, shape: readonly number[] }} Data */

/** Pillow's weights are fixed-point numbers with this many bits after the point. */
const BITS = 22;

/** @param {number} x */
const sinc = (x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);

/** Each filter's radius, and its weight at a distance. @type {Record<string, [number, (x: number) => number]>} */
const FILTERS = {
  bilinear: [1, (x) => 1 - x],
  bicubic: [2, (x) => (x < 1 ? (1.5 * x - 2.5) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.5)],
  lanczos: [3, (x) => sinc(x) * sinc(x / 3)],
};

/**
 * For each of the `kept` middle pixels of a resized axis, where its weights start, and those.
 * @param {number} old @param {number} size @param {number} kept @param {string} filter
 */
function tapsOf(old, size, kept, filter) {
  const [[support, weightAt], scale] = [FILTERS[filter], old / size];
  const stretch = Math.max(scale, 1);
  return Array.from({ length: kept }, (_, i) => {
    const center = (i + ((size - kept) >> 1) + 0.5) * scale;
    const start = Math.max(Math.trunc(center - support * stretch + 0.5), 0);
    const end = Math.min(Math.trunc(center + support * stretch + 0.5), old);
    const exact = new Float64Array(end - start).map((_, k) =>
      weightAt(Math.abs(start + k - center + 0.5) / stretch),
    );
    const sum = exact.reduce((a, b) => a + b);
    const weights = Int32Array.from(exact, (w) => (w / sum) * 2 ** BITS + Math.sign(w) / 2);
    return { start, weights };
  });
}

/** A level from every `stride`th one at `at`. @param {Uint8Array} levels @param {number} at @param {number} stride @param {Int32Array} weights */
function blend(levels, at, stride, weights) {
  let sum = 1 << (BITS - 1);
  for (let k = 0; k < weights.length; k++, at += stride) {
    sum = (sum + Math.imul(levels[at], weights[k])) | 0;
  }
  return Math.min(Math.max(sum >> BITS, 0), 255);
}

/**
 * @param {Data} image [height, width, channels] @param {number[]} size @param {number[]} crop
 * @param {string} filter @returns {Data} The planes of the middle of the resized image.
 */
export function resizeImage({ data, shape: [height, width, channels] }, size, crop, filter) {
  const down = tapsOf(height, size[0], crop[0], filter);
  const across = tapsOf(width, size[1], crop[1], filter);
  const [first, last] = [down[0], down[down.length - 1]];
  const narrow = new Uint8Array(channels * crop[1] * height);
  for (let y = first.start; y < last.start + last.weights.length; y++) {
    for (let x = 0; x < crop[1]; x++) {
      const { start, weights } = across[x];
      for (let c = 0; c < channels; c++) {
        const level = blend(data, (y * width + start) * channels + c, channels, weights);
        narrow[(c * crop[1] + x) * height + y] = level;
      }
    }
  }
  const planes = new Float32Array(channels * crop[0] * crop[1]);
  for (let c = 0, at = 0; c < channels; c++) {
    for (const { start, weights } of down) {
      for (let x = 0; x < crop[1]; x++) {
        planes[at++] = blend(narrow, (c * crop[1] + x) * height + start, 1, weights);
      }
    }
  }
  return { data: planes, shape: [channels, ...crop] };
}
