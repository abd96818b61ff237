// The page's side of `bridge.run`. Tensors travel as binary files beside the model.

import { load } from "../webnn-bridge.js";
import { createCache } from "../webnn-generate.js";
import { recordRuns } from "./timing.js";

/**
 * Each input is a name, a typed array's name and a shape.
 * @typedef {{ folder: string, options: object, inputs: [string, string, number[]][], isTimed?: boolean }} Job
 */

/** The models that are in use, by folder or by the name under which they are kept. */
const loaded = new Map();

/** @param {Job} job */
async function download({ folder, inputs }) {
  const downloads = inputs.map(async ([name, kind, shape], i) => {
    const buffer = await (await fetch(`${folder}input/${i}`)).arrayBuffer();
    return [name, { data: new (Reflect.get(globalThis, kind))(buffer), shape }];
  });
  return Object.fromEntries(await Promise.all(downloads));
}

/**
 * A Blob, unlike an array, is not also copied to the process that drives the browser.
 * @param {string} folder @param {BlobPart[]} arrays
 */
const upload = (folder, arrays) =>
  fetch(`${folder}outputs`, { method: "POST", body: new Blob(arrays) });

/**
 * Run one graph once, and upload its outputs. With `keep`, the graph stays loaded under that name.
 * @param {Job & { graph: string, outputs: string[], keep?: string }} job
 */
export async function run(job) {
  const { folder, graph, options, outputs, keep = folder } = job;
  const inputs = download(job);
  if (loaded.get(keep)?.graph !== graph) {
    release({ folder: keep });
    const own = { ...options, graphs: [graph], state: false, keepSizes: 1 };
    const model = await load(`${folder}model/model.json`, own);
    loaded.set(keep, { graph, model, runs: job.isTimed ? recordRuns(model) : [] });
  }
  const { model, runs } = loaded.get(keep);
  try {
    const results = await model.run(await inputs);
    const shapes = Object.fromEntries(outputs.map((name) => [name, results[name].shape]));
    await upload(
      folder,
      outputs.map((name) => results[name]),
    );
    const { engine, fallbackReason } = model;
    return { shapes, runs: runs.splice(0), engine, fallbackReason };
  } finally {
    release({ folder });
  }
}

/** Load a generating model, and run its encoder if it has inputs. @param {Job} job */
export async function startSteps(job) {
  const model = await load(`${job.folder}model/model.json`, job.options);
  const cache = createCache(model);
  const state = { model, cache };
  loaded.set(job.folder, state);
  if (job.inputs.length) await cache.encode(await download(job));
  if (job.isTimed) Object.assign(state, { runs: recordRuns(model) });
  return { engine: model.engine, fallbackReason: model.fallbackReason };
}

/** Upload the logits that follow these tokens. @param {Job & { tokens: number[] }} job */
export async function step({ folder, tokens }) {
  const { cache, runs } = loaded.get(folder);
  await upload(folder, [await cache.logitsAfter(tokens)]);
  return { runs: runs?.splice(0) };
}

/** @param {{ folder: string }} job */
export function release({ folder }) {
  loaded.get(folder)?.model.dispose();
  loaded.delete(folder);
}

/** Native WebNN's `opSupportLimits()`. */
export async function supportLimits() {
  const { ml } = /** @type {any} */ (navigator);
  if (!ml) throw new Error("this browser has no WebNN");
  const context = await ml.createContext();
  try {
    return context.opSupportLimits();
  } finally {
    context.destroy();
  }
}
