// Images of the browser's own, such as a camera's frame, as the inputs of a model.

import { discard } from "./checksum.js";

/** @import { Model, Port } from "../webnn-bridge.js" */

const STRIP_PIXELS = 2 ** 20;

/** The matrix that undoes each EXIF orientation, from 1 to 8. */
// prettier-ignore
const UPRIGHT = [
  [1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1],
  [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0],
];

/** The width of an image, a video, a frame or a canvas, and then its height. @param {any} image */
const sidesOf = (image) => [
  image.videoWidth ?? image.displayWidth ?? image.naturalWidth ?? image.width,
  image.videoHeight ?? image.displayHeight ?? image.naturalHeight ?? image.height,
];

/** @param {any} given */
export const isImage = (given) => Boolean(given) && !given.shape && sidesOf(given)[0] >= 0;

/** [height, width, 3] bytes, perhaps in a batch. @param {Pick<Port, "type" | "shape">} port */
export const takesImages = ({ type, shape }) =>
  type === "uint8" && shape.at(-1) === 3 && [3, 4].includes(shape.length);

/** Lays RGBA pixels on white. @param {Uint8ClampedArray} rgba @param {Uint8Array} rgb @param {number} to */
function dropAlpha(rgba, rgb, to) {
  for (let from = 0; from < rgba.length; from += 4, to += 3) {
    const alpha = rgba[from + 3];
    rgb[to] = rgba[from];
    rgb[to + 1] = rgba[from + 1];
    rgb[to + 2] = rgba[from + 2];
    if (alpha === 255) continue;
    for (let at = to; at < to + 3; at++) rgb[at] = (rgb[at] * alpha) / 255 + 255.5 - alpha;
  }
}

/**
 * An image's pixels as they are now, upright and on white.
 * @param {any} image @param {number} orientation
 */
export function readPixels(image, orientation = 1) {
  const [a, b, c, d] = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
  const [width, height] = a ? sidesOf(image) : sidesOf(image).reverse();
  // Drawing a video or an img that has not loaded does nothing, and says nothing.
  if (!(width * height) || image.readyState < 2 || image.complete === false) {
    throw new TypeError("the image has no pixels: it is empty, closed, or still loading");
  }
  const data = new Uint8Array(width * height * 3);
  const pixels = { data, shape: [height, width, 3] };
  if (image.data) {
    const isPlain =
      image.data.byteLength === 4 * width * height && image.colorSpace !== "display-p3";
    if (isPlain) return (dropAlpha(image.data, data, 0), pixels);
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    image = canvas;
  }
  // In strips, since a whole canvas and its copy would take 8 bytes a pixel. A video may move on.
  const isStill = image instanceof ImageBitmap;
  const rows = isStill ? Math.min(height, Math.ceil(STRIP_PIXELS / width)) : height;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  for (let top = 0; top < height; top += rows) {
    context.resetTransform();
    context.fillRect(0, 0, width, rows);
    context.imageSmoothingEnabled = !isStill;
    context.setTransform(a, b, c, d, a + c < 0 ? width : 0, (b + d < 0 ? height : 0) - top);
    context.drawImage(image, 0, 0);
    const rgba = context.getImageData(0, 0, width, Math.min(rows, height - top)).data;
    // Past its largest size, a canvas stays blank and says nothing.
    if (rgba[3] !== 255) {
      throw new RangeError(`an image of ${width} by ${height} is too large for this browser`);
    }
    dropAlpha(rgba, data, 3 * top * width);
    discard(rgba);
  }
  return pixels;
}

/**
 * Lets `run` take images. Each is read at the call, so that the caller may close or redraw it.
 * @param {Model} model It is changed in place.
 */
export function withImages(model) {
  const { run } = model;
  const ports = model.graphs.flatMap(({ inputs }) => inputs).filter(takesImages);
  /** @param {[string, any]} input */
  function read([name, given]) {
    const port = ports.find((one) => one.name === name);
    if (!port || !isImage(given)) return [name, given];
    const { data, shape } = readPixels(given);
    return [name, { data, shape: port.shape.length > 3 ? [1, ...shape] : shape }];
  }
  model.run = async (inputs, options) =>
    run(Object.fromEntries(Object.entries(inputs).map(read)), options);
  return model;
}
