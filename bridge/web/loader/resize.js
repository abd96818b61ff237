// Pillow's resizing, on an image's bytes. A graph would first widen each of them to four.

/** @typedef {{ data: any, shape: readonly number[] }} Data */

/** Pillow's weights are fixed-point numbers with this many bits after the point. */
const BITS = 22;
const HALF = 1 << (BITS - 1);

/** @param {number} x */
const sinc = (x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);

/** @param {number} x */
const triangle = (x) => 1 - x;

/** Each filter's radius, and its weight at a distance. @type {Record<string, [number, (x: number) => number]>} */
const FILTERS = {
  linear: [1, triangle],
  bilinear: [1, triangle],
  bicubic: [2, (x) => (x < 1 ? (1.5 * x - 2.5) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.5)],
  lanczos: [3, (x) => sinc(x) * sinc(x / 3)],
};

/**
 * For each pixel of a resized axis that a window shows, where its weights start, and those.
 * @param {number} old @param {number} size @param {number} first @param {number} length
 * @param {string} filter
 */
function tapsOf(old, size, first, length, filter) {
  const scale = old / size;
  const taps = [];
  // Pillow adds up the step for "nearest", and its rounding errors decide between two as near.
  for (let i = 0, sum = scale / 2; i < Math.min(first + length, size); i++, sum += scale) {
    if (i < first) continue;
    const nearest = { start: Math.trunc(sum), weights: Int32Array.of(2 ** BITS) };
    taps.push(filter === "nearest" ? nearest : tapAt((i + 0.5) * scale, old, scale, filter));
  }
  return taps;
}

/** @param {number} center @param {number} old @param {number} scale @param {string} filter */
function tapAt(center, old, scale, filter) {
  const [support, weightAt] = FILTERS[filter];
  const stretch = filter === "linear" ? 1 : Math.max(scale, 1);
  const start = Math.max(Math.trunc(center - support * stretch + 0.5), 0);
  const end = Math.min(Math.trunc(center + support * stretch + 0.5), old);
  const [exact, weights] = [new Float64Array(end - start), new Int32Array(end - start)];
  let sum = 0;
  for (let k = 0; k < exact.length; k++) {
    sum += exact[k] = weightAt(Math.abs(start + k - center + 0.5) / stretch);
  }
  exact.forEach((w, k) => (weights[k] = (w / sum) * 2 ** BITS + Math.sign(w) / 2));
  return { start, weights };
}

/**
 * Resizes the rows of an RGB image from `top` on, and gives them as columns.
 * @param {Uint8Array} source @param {number} width @param {number} top @param {number} rows
 * @param {{ start: number, weights: Int32Array }[]} taps @param {number} skipped Of each row.
 */
function resizeRows(source, width, top, rows, taps, skipped) {
  const target = new Uint8ClampedArray(3 * rows * taps.length);
  const words = new DataView(source.buffer, source.byteOffset, source.length);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < taps.length; x++) {
      const { start, weights } = taps[x];
      let r = HALF;
      let g = HALF;
      let b = HALF;
      let k = 0;
      let at = 3 * ((top + y) * width + start - skipped);
      // Four pixels are three words, which load faster than twelve bytes.
      for (; k + 4 <= weights.length; k += 4, at += 12) {
        const p = words.getInt32(at, true);
        const q = words.getInt32(at + 4, true);
        const s = words.getInt32(at + 8, true);
        const w0 = weights[k];
        const w1 = weights[k + 1];
        const w2 = weights[k + 2];
        const w3 = weights[k + 3];
        r =
          (r +
            Math.imul(p & 255, w0) +
            Math.imul(p >>> 24, w1) +
            Math.imul((q >> 16) & 255, w2) +
            Math.imul((s >> 8) & 255, w3)) |
          0;
        g =
          (g +
            Math.imul((p >> 8) & 255, w0) +
            Math.imul(q & 255, w1) +
            Math.imul(q >>> 24, w2) +
            Math.imul((s >> 16) & 255, w3)) |
          0;
        b =
          (b +
            Math.imul((p >> 16) & 255, w0) +
            Math.imul((q >> 8) & 255, w1) +
            Math.imul(s & 255, w2) +
            Math.imul(s >>> 24, w3)) |
          0;
      }
      for (; k < weights.length; k++, at += 3) {
        const weight = weights[k];
        r = (r + Math.imul(source[at], weight)) | 0;
        g = (g + Math.imul(source[at + 1], weight)) | 0;
        b = (b + Math.imul(source[at + 2], weight)) | 0;
      }
      at = 3 * (x * rows + y);
      target[at] = r >> BITS;
      target[at + 1] = g >> BITS;
      target[at + 2] = b >> BITS;
    }
  }
  return new Uint8Array(target.buffer);
}

/**
 * @param {Data} image [height, width, 3] @param {number[]} size @param {number[]} start
 * @param {number[]} window @param {string} filter @param {number[]} fill
 * @returns {Data} The planes of a window on the resized image.
 */
export function resizeImage({ data, shape }, size, start, window, filter, fill) {
  const [down, across] = [0, 1].map((i) => tapsOf(shape[i], size[i], start[i], window[i], filter));
  const [top, last] = [down[0].start, down[down.length - 1]];
  const rows = last.start + last.weights.length - top;
  // An earlier stage gives its bytes as int32, where its ports have no uint8.
  const bytes = data.BYTES_PER_ELEMENT === 1 ? data : new Uint8Array(data);
  const columns = resizeRows(bytes, shape[1], top, rows, across, 0);
  const pixels = resizeRows(columns, rows, 0, across.length, down, top);
  const [area, above, before] = [window[0] * window[1], ...start.map((n) => Math.max(-n, 0))];
  const planes = new Float32Array(3 * area);
  for (let c = 0; c < 3; c++) {
    planes.fill(fill[c], c * area, (c + 1) * area);
    for (let y = 0, from = c; y < down.length; y++) {
      const at = c * area + (above + y) * window[1] + before;
      for (let x = 0; x < across.length; x++, from += 3) planes[at + x] = pixels[from];
    }
  }
  return { data: planes, shape: [3, ...window] };
}
