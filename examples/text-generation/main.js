import { pipeline } from "./model/webnn-tasks.js";

/** @type {any[]} */
const [status, form, input, ask, stop, output] = [
  ...document.querySelectorAll("#status, form, input, button, output"),
];
addEventListener("error", ({ error }) => (status.textContent = error.message));

// In a worker, the model leaves the page free to respond.
const chat = await pipeline("model/model.json", { worker: true });
status.textContent = `Ready, on ${chat.model.backend}.`;
ask.disabled = false;

form.onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const stopper = new AbortController();
  stop.onclick = () => stopper.abort();
  [ask.disabled, stop.disabled, status.textContent, output.value] = [true, false, "Writing…", ""];
  const onText = (/** @type {string} */ text) => (output.value = text);
  status.textContent = await chat(input.value, { onText, signal: stopper.signal }).then(
    ([{ truncated }]) => (truncated ? "The answer was cut off at its limit." : "Done."),
    (error) => (stopper.signal.aborted ? "Stopped." : error.message),
  );
  [ask.disabled, stop.disabled] = [false, true];
};
