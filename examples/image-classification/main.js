import { pipeline } from "./model/webnn-tasks.js";

/** @type {any[]} */
const [status, input, output] = [...document.querySelectorAll("#status, input, output")];
addEventListener("error", ({ error }) => (status.textContent = error.message));

// In a worker, the model leaves the page free to respond.
const classify = await pipeline("model/model.json", {
  worker: true,
  onProgress: (/** @type {any} */ { loaded, total }) =>
    (status.textContent = `Loading… ${Math.floor((100 * loaded) / total)}%`),
});
const ready = () => `Ready, on ${classify.model.backend}.`;
[status.textContent, input.disabled] = [ready(), false];

input.onchange = async () => {
  const [file] = input.files;
  [status.textContent, output.value] = [file ? "Classifying…" : ready(), ""];
  if (!file) return;
  const answer = await classify(file).then(
    (/** @type {any[]} */ labels) =>
      labels.map(({ label, score }) => `${label}: ${(100 * score).toFixed(1)}%`),
    (error) => [error.message],
  );
  if (file === input.files[0]) [status.textContent, output.value] = [ready(), answer.join("\n")];
};
