// One side of a race of whole tasks, in a fresh page: from the input to the answer.

import { openTransformers } from "./generation.js";

/**
 * @typedef {object} Job
 * @property {keyof typeof PIPELINES} library
 * @property {string} model Its folder.
 * @property {string} kind
 * @property {string} dtype As transformers.js names it.
 * @property {number} threads
 * @property {string} input The address of a JSON file, a JPEG file, or float32 samples.
 * @property {object} options
 */

const PIPELINES = {
  /** @param {Job} job */
  async ours({ model, threads }) {
    const { pipeline } = await import(`${model}/webnn-tasks.js`);
    return pipeline(`${model}/model.json`, { threads });
  },
  /** @param {Job} job */
  async transformers({ model, kind, dtype, threads }) {
    const { pipeline } = await openTransformers(threads);
    return pipeline(kind, model.slice(1), { dtype, device: "wasm" });
  },
};

/** @param {string} url */
async function inputAt(url) {
  const response = await fetch(url);
  if (url.endsWith(".json")) return response.json();
  return url.endsWith(".jpg") ? response.blob() : new Float32Array(await response.arrayBuffer());
}

/** @type {() => Promise<any>} */
let ask;

export async function takeTurn() {
  const started = performance.now();
  const answer = await ask();
  const milliseconds = performance.now() - started;
  return { milliseconds, answer: answer.tolist?.() ?? answer };
}

/** Load, and take a first turn. @param {Job} job */
export async function start(job) {
  const input = await inputAt(job.input);
  const started = performance.now();
  const task = await PIPELINES[job.library](job);
  const loading = performance.now() - started;
  ask = () => task(input, job.options);
  const turn = await takeTurn();
  return { ...turn, first: (loading + turn.milliseconds) / 1000 };
}
