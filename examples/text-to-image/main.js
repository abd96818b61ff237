import { pipeline } from "./model/webnn-tasks.js";

/** @type {any[]} */
const [status, form, draw, stop, canvas] = [
  ...document.querySelectorAll("#status, form, button, canvas"),
];
addEventListener("error", ({ error }) => (status.textContent = error.message));

const paint = await pipeline("model/model.json", {
  deviceType: "gpu",
  worker: true,
  onProgress: (/** @type {any} */ { loaded, total }) =>
    (status.textContent = `Loading… ${Math.floor((100 * loaded) / total)}%`),
});
status.textContent = `Ready, on ${paint.model.backend}.`;
draw.disabled = false;

/** @param {{ data: Uint8Array, shape: number[] }} image */
function show({ data, shape: [height, width] }) {
  const pixels = new ImageData(width, height);
  pixels.data.forEach((_, i) => (pixels.data[i] = i % 4 === 3 ? 255 : data[i - (i >> 2)]));
  Object.assign(canvas, { width, height }).getContext("2d").putImageData(pixels, 0, 0);
}

form.onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const stopper = new AbortController();
  stop.onclick = () => stopper.abort();
  [draw.disabled, stop.disabled, status.textContent] = [true, false, "Drawing…"];
  try {
    const { images } = await paint(form.prompt.value, {
      num_inference_steps: form.steps.valueAsNumber,
      guidance_scale: form.guidance.valueAsNumber,
      seed: form.seed.valueAsNumber,
      signal: stopper.signal,
      onStep: (/** @type {number} */ done, /** @type {number} */ total) =>
        (status.textContent = `Step ${done} of ${total}…`),
    });
    show(images[0]);
    status.textContent = "Done.";
  } catch (error) {
    status.textContent = stopper.signal.aborted ? "Stopped." : /** @type {Error} */ (error).message;
  }
  [draw.disabled, stop.disabled] = [false, true];
};
