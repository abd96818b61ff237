import { pipeline } from "./model/webnn-tasks.js";

/** @type {any[]} */
const [status, form, input, ask, stop, output] = [
  ...document.querySelectorAll("#status, form, input, button, output"),
];
addEventListener("error", ({ error }) => (status.textContent = error.message));

// In a worker, the model leaves the page free to respond.
const chat = await pipeline("model/model.json", {
  worker: true,
  onProgress: (/** @type {any} */ { loaded, total }) =>
    (status.textContent = `Loading… ${Math.floor((100 * loaded) / total)}%`),
});
status.textContent = `Ready, on ${chat.model.backend}.`;
ask.disabled = false;

/** A button that is disabled loses the focus. @param {any} off @param {any} on */
function swap(off, on) {
  on.disabled = false;
  if (document.activeElement === off) on.focus();
  off.disabled = true;
}

form.onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const stopper = new AbortController();
  stop.onclick = () => stopper.abort();
  [status.textContent, output.value] = ["Writing…", ""];
  swap(ask, stop);
  const onText = (/** @type {string} */ text) => (output.value = text);
  status.textContent = await chat(input.value, { onText, signal: stopper.signal }).then(
    ([{ truncated }]) => (truncated ? "The answer was cut off at its limit." : "Done."),
    (error) => (stopper.signal.aborted ? "Stopped." : error.message),
  );
  swap(stop, ask);
};
