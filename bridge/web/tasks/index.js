// From text, an image or audio to an answer, by what importers/huggingface/tasks has written.

import { Source } from "../loader/source.js";
import { load } from "../webnn-bridge.js";
import { classifyImage, classifyText } from "./classify.js";
import { detect } from "./detect.js";
import { embed } from "./embed.js";
import { transcribe } from "./transcribe.js";
import { chat, translate } from "./generation.js";

/** @import { Model } from "../webnn-bridge.js" */
/** @import { PipelineOptions } from "../webnn-tasks.js" */
/**
 * @typedef {object} Setup
 * @property {Model} model
 * @property {any} about The bundle's `metadata.task`.
 * @property {(entry: any) => Promise<any>} json Fetches a file that the metadata lists.
 * @property {(reason?: string) => void} onReason
 */
/** @typedef {{ options: string[], run: (input: any, options: any) => Promise<any> }} Runner */

/** @type {Map<string, (setup: Setup) => Promise<Runner>>} */
const TASKS = new Map([
  ["text-classification", classifyText],
  ["feature-extraction", embed],
  ["image-classification", classifyImage],
  ["object-detection", detect],
  ["text-generation", chat],
  ["translation", translate],
  ["automatic-speech-recognition", transcribe],
]);

const NO_TASK =
  "it names no task. Convert it from a Hugging Face name or folder, or run it with load().";

/** @param {string | URL | Model} source @param {PipelineOptions} [options] */
export async function pipeline(source, options = {}) {
  if (typeof source !== "string" && !(source instanceof URL)) {
    if (source?.metadata) return taskOf(source, options);
    throw new TypeError("pipeline takes the address of a model.json, or a loaded model");
  }
  const model = await load(source, options);
  try {
    return await taskOf(model, options);
  } catch (error) {
    model.dispose();
    throw error;
  }
}

/** @param {Model} model @param {PipelineOptions} loading */
async function taskOf(model, loading) {
  const about = model.metadata.task ?? { problem: NO_TASK };
  const { kind, problem = `its task "${kind}" needs the bundle's own webnn-tasks.js.` } = about;
  const start = TASKS.get(kind);
  if (!start) throw new Error(`pipeline cannot serve this model: ${problem}`);
  const source = await Source.open(model.url ?? location.href, loading, model.redirectedUrl);
  const { signal = new AbortController().signal } = loading;
  const json = (/** @type {any} */ entry) => source.json(entry, signal);
  const onReason = (/** @type {string | undefined} */ reason) => Object.assign(task, { reason });
  const runner = await start({ model, about, json, onReason });
  loading.signal?.throwIfAborted();

  /** @param {any} input @param {Record<string, any>} [options] */
  async function task(input, options = {}) {
    const known = [...runner.options, "onText", "signal"];
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const [name] = given.find(([name]) => !known.includes(name)) ?? [];
    if (name) throw new TypeError(`${kind} has no option "${name}". It has: ${known.join(", ")}`);
    if (!model.metadata.generation) options.signal?.throwIfAborted();
    return runner.run(input, Object.fromEntries(given));
  }
  return Object.assign(task, { kind, model, reason: undefined, dispose: () => model.dispose() });
}
