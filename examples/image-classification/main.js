import { load } from "./model/webnn-bridge.js";

// How the model was trained: ImageNet's statistics for red, green and blue.
const MEAN = [0.485, 0.456, 0.406];
const DEVIATION = [0.229, 0.224, 0.225];
const SIDE = 224;

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);
/** @param {string} text */
const say = (text) => (find("#status").textContent = text);
addEventListener("error", (event) => say(event.message));
addEventListener("unhandledrejection", (event) => say(event.reason.message));

/** The middle of a picture, as [1, 3, 224, 224]. @param {ImageBitmap} image */
function pixelsOf(image) {
  const context = find("canvas").getContext("2d", { willReadFrequently: true });
  const crop = Math.min(image.width, image.height);
  const [left, top] = [(image.width - crop) / 2, (image.height - crop) / 2];
  context.clearRect(0, 0, SIDE, SIDE);
  context.drawImage(image, left, top, crop, crop, 0, 0, SIDE, SIDE);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return Float32Array.from({ length: 3 * SIDE * SIDE }, (_, i) => {
    const channel = Math.floor(i / (SIDE * SIDE));
    return (data[4 * (i % (SIDE * SIDE)) + channel] / 255 - MEAN[channel]) / DEVIATION[channel];
  });
}

/** The five likeliest classes. @param {number[]} logits */
function likeliest(logits) {
  const peak = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - peak));
  const total = weights.reduce((a, b) => a + b);
  const classes = weights.map((weight, id) => ({ id, chance: weight / total }));
  return classes.sort((a, b) => b.chance - a.chance).slice(0, 5);
}

const model = await load("model/model.json", {
  worker: true,
  onProgress: ({ loaded, total }) => say(`Loading… ${Math.floor((100 * loaded) / total)}%`),
});
const { id2label } = await (await fetch("model/config.json")).json();
say(`Ready, on ${model.backend} WebNN.`);

find("input").disabled = false;
find("input").onchange = async () => {
  const [file] = find("input").files;
  if (!file) return;
  const { logits } = await model.run({ pixel_values: pixelsOf(await createImageBitmap(file)) });
  const items = likeliest(Array.from(logits, Number)).map(({ id, chance }) => {
    const textContent = `${id2label[id]}: ${(100 * chance).toFixed(1)}%`;
    return Object.assign(document.createElement("li"), { textContent });
  });
  find("ol").replaceChildren(...items);
};
