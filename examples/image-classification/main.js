import { pipeline } from "./model/webnn-tasks.js";

/** @type {any[]} */
const [status, input, output] = [...document.querySelectorAll("#status, input, output")];
addEventListener("error", ({ error }) => (status.textContent = error.message));

const classify = await pipeline("model/model.json");
status.textContent = `Ready, on ${classify.model.backend}.`;
input.disabled = false;

input.onchange = async () => {
  const [file] = input.files;
  output.value = "";
  const answer = await classify(file).then(
    (/** @type {any[]} */ labels) =>
      labels.map(({ label, score }) => `${label}: ${(100 * score).toFixed(1)}%`),
    (error) => [error.message],
  );
  if (file && file === input.files[0]) output.value = answer.join("\n");
};
