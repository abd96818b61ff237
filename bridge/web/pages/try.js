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
import { isNumpy } from "./try/numpy.js";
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
 * @property {(model: Model) => Node[] | Promise<Node[]>} render
 * @property {(model: Model, files: File[]) => Promise<void>} take
 * @property {(model: Model, signal: AbortSignal) => Promise<void>} run
 */
/**
 * Stop what is running, make a change, and run: by default after a change, or if the view is ready.
 * @typedef {(change?: (model: Model) => unknown, runs?: boolean) => void} Update
 */

/** Milliseconds that a run has to stop by itself, as a generation does after its next token. */
const PATIENCE = 500;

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
      if (!change) await showView(model);
      if (runs ?? viewOf(model).isReady(model)) await run(model, mine.signal, Boolean(change));
    } catch (error) {
      if (mine.signal.aborted) {
        notify("Stopped.");
      } else {
        for (const id of ["outputs", "notices"]) show(id);
        show("error", messageOf(error));
      }
    }
    if (running !== mine) return;
    if (change && runs) revealResult();
    setBusy(false);
  });
}

const onFiles = (/** @type {File[]} */ files) => update((model) => take(model, files));
const views = [taskView(update, onFiles), tokenView(update), tensorView(update)];
const tabs = views.map((view) => {
  const onclick = () => {
    chosenView = view;
    update();
  };
  return element("button", { type: "button", onclick }, view.title);
});

/** On a phone it lies below the input. */
const revealResult = () => byId("result").scrollIntoView({ block: "nearest" });

/** @param {Model} model */
function viewOf(model) {
  const suitable = views.filter((view) => view.suits(model));
  return suitable.find((view) => view === chosenView) ?? suitable[0];
}

/** @param {Model} model */
async function showView(model) {
  const current = viewOf(model);
  const suitable = tabs.filter((_, i) => views[i].suits(model));
  tabs.forEach((tab, i) => (tab.ariaPressed = String(views[i] === current)));
  // Moving a field takes the focus from it.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const { problem } = model.metadata.task ?? {};
  show("no-task", problem ? `This page cannot serve its task: ${problem}` : "");
  show("views", ...(suitable.length > 1 ? suitable : []));
  show("inputs", ...(await current.render(model)));
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

/** A button that is disabled loses the focus, so the other one takes it. @param {boolean} isBusy */
function setBusy(isBusy) {
  const [on, off] = (isBusy ? ["stop", "run"] : ["run", "stop"]).map(byId);
  on.disabled = false;
  if (document.activeElement === off) on.focus({ preventScroll: true });
  off.disabled = true;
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
  await showView(model);
  return model;
}

/** @param {Model} model @param {AbortSignal} signal @param {boolean} isAsked */
async function run(model, signal, isAsked) {
  signal.throwIfAborted();
  show("status", "Running…");
  if (isAsked) revealResult();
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
  const stopped = running;
  stopped.abort();
  loading.abort();
  setTimeout(() => {
    if (running !== stopped || byId("stop").disabled) return;
    // Nothing interrupts a graph but the end of its worker. The next run loads the model again.
    loaded?.model.dispose();
    loaded = undefined;
  }, PATIENCE);
};

/** Arrays are for the view that takes tensors. @param {Model} model @param {File[]} files */
async function take(model, files) {
  if (viewOf(model) === views[0] && (await isNumpy(files[0]))) {
    chosenView = views.slice(1).find((view) => view.suits(model));
    await showView(model);
  }
  await viewOf(model).take(model, files);
  // The files may be for another graph.
  if (viewOf(model) !== views[0]) await showView(model);
}

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    const files = [...event.dataTransfer.files];
    if (type === "drop" && files.length) onFiles(files);
  });
}
update();
