// The page of `webnn-bridge serve`. It keeps the model current, and runs one of its views.

import { load } from "../webnn-bridge.js";
import { byId, duration, element, messageOf, notify, show } from "./try/dom.js";
import {
  clearFacts,
  clearLatency,
  notifyOfFallbacks,
  showBackend,
  showReport,
} from "./try/facts.js";
import { taskView } from "./try/task.js";
import { tensorView } from "./try/tensors.js";
import { tokenView } from "./try/tokens.js";

/** @import { Model } from "../webnn-bridge.js" */

/**
 * One way to give a model its input and show its result. It outlives the model, and so do its fields.
 * @typedef {object} View
 * @property {string} title
 * @property {(model: Model) => boolean} suits
 * @property {(model: Model) => boolean} isReady Whether to run without being asked.
 * @property {(model: Model) => Node[]} render
 * @property {(model: Model, file: File) => Promise<void>} take
 * @property {(model: Model, signal: AbortSignal) => Promise<void>} run
 */
/**
 * Stop what is running, make a change, and run: by default after a change, or if the view is ready.
 * @typedef {(change?: (model: Model) => unknown, runs?: boolean) => void} Update
 */

/** @type {{ model: Model, version: string, settings: string } | undefined} */
let loaded;
/** @type {View | undefined} */
let chosenView;
let queue = Promise.resolve();
let running = new AbortController();
let loading = new AbortController();

/** @type {Update} */
function update(change, runs = change && true) {
  running.abort();
  const mine = (running = new AbortController());
  setBusy(true);
  queue = queue.then(async () => {
    for (const id of ["outputs", "error", "notices"]) show(id);
    clearLatency();
    try {
      const model = await currentModel();
      await change?.(model);
      if (!change) showView(model);
      if (runs ?? viewOf(model).isReady(model)) await run(model, mine.signal);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") {
        notify("Stopped.");
      } else {
        for (const id of ["outputs", "notices"]) show(id);
        show("error", messageOf(error));
      }
    }
    if (running === mine) setBusy(false);
  });
}

const views = [taskView(update), tokenView(update), tensorView(update)];

/** @param {Model} model */
function viewOf(model) {
  const suitable = views.filter((view) => view.suits(model));
  return suitable.find((view) => view === chosenView) ?? suitable[0];
}

/** @param {Model} model */
function showView(model) {
  const current = viewOf(model);
  const tabs = views
    .filter((view) => view.suits(model))
    .map((view) => {
      const onclick = () => {
        chosenView = view;
        update();
      };
      const ariaPressed = String(view === current);
      return element("button", { type: "button", ariaPressed, onclick }, view.title);
    });
  // Moving a field takes the focus from it.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const { problem } = model.metadata.task ?? {};
  show("no-task", problem ? `This page cannot serve its task: ${problem}` : "");
  show("views", ...(tabs.length > 1 ? tabs : []));
  show("inputs", ...current.render(model));
  focused?.focus();
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  byId("run").disabled = isBusy;
  byId("stop").disabled = !isBusy;
  if (!isBusy) show("status");
}

/** What names the bundle as it is on disk now. */
async function bundleVersion() {
  const response = await fetch("model/version").catch(() => {});
  if (!response?.ok) throw new Error("webnn-bridge serve has stopped. Start it again.");
  const { version, error } = await response.json();
  if (error) throw new Error(error);
  return version;
}

/** The model, loaded anew if the bundle or the settings have changed. */
async function currentModel() {
  const version = await bundleVersion();
  const [backend, device] = [byId("backend").value, byId("device").value];
  const settings = `${backend} ${device}`;
  if (loaded?.version === version && loaded?.settings === settings) return loaded.model;
  if (loaded && loaded.version !== version) notify("The bundle has changed, and was loaded again.");
  loaded?.model.dispose();
  loaded = undefined;
  clearFacts();
  show("status", "Loading…");
  loading = new AbortController();
  const start = performance.now();
  const model = await load("model/model.json", {
    backend,
    deviceType: device || undefined,
    worker: true,
    signal: loading.signal,
    onProgress: ({ loaded, total }) =>
      show("status", `Loading… ${Math.floor((100 * loaded) / total)}%`),
  });
  loaded = { model, version, settings };
  show("load-time", duration(performance.now() - start));
  showBackend(model);
  showReport(model.metadata.report);
  showView(model);
  return model;
}

/** @param {Model} model @param {AbortSignal} signal */
async function run(model, signal) {
  signal.throwIfAborted();
  show("status", "Running…");
  await viewOf(model).run(model, signal);
  showBackend(model);
  notifyOfFallbacks(model, byId("device").value);
}

byId("backend").onchange = byId("device").onchange = () => update();
byId("form").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  update(() => {});
};
byId("stop").onclick = () => {
  running.abort();
  loading.abort();
};
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    const files = [...event.dataTransfer.files];
    if (type !== "drop") return;
    update(async (model) => {
      for (const file of files) await viewOf(model).take(model, file);
    });
  });
}
update();
