// From text, an image or audio to an answer, by what importers/huggingface/tasks has written.

import { nextTask } from "../generation/index.js";
import { Source } from "../loader/source.js";
import { load } from "../webnn-bridge.js";
import { chat } from "./chat.js";
import {
  classifyAudio,
  classifyImage,
  classifyImageZeroShot,
  classifyText,
  classifyZeroShot,
} from "./classify.js";
import { detect } from "./detect.js";
import { textToImage } from "./diffusion.js";
import { embed, embedImage } from "./embed.js";
import { findEntities } from "./entities.js";
import { fillMask } from "./fill-mask.js";
import { caption, summarize, translate } from "./generation.js";
import { chatAboutImages } from "./image-chat.js";
import { findMasks } from "./masks.js";
import { segmentPanoptically } from "./panoptic.js";
import { estimateDepth, removeBackground, segment } from "./pixels.js";
import { answerQuestion } from "./questions.js";
import { checkCount } from "./text.js";
import { transcribe } from "./transcribe.js";

/** @import { Model } from "../webnn-bridge.js" */
/** @import { PipelineOptions } from "../webnn-tasks.js" */
/**
 * @typedef {object} Setup
 * @property {Model} model
 * @property {any} about The bundle's `metadata.task`.
 * @property {(entry: any) => Promise<any>} json Fetches a file that the metadata lists.
 * @property {(reason?: string) => void} onReason
 */
/**
 * @typedef {object} Runner
 * @property {string[]} options
 * @property {(input: any, options: any) => Promise<any>} run Takes one input.
 * @property {boolean} [batches] A list's inputs start together, so that its encoder joins them.
 * @property {(input: any, options: any) => any[] | undefined} [listOf] The inputs, if there are several.
 * @property {(answers: any[], options: any) => any} [gather] A list's result, if not its answers.
 * @property {object} [members] More properties of the task.
 */

/** @type {Map<string, (setup: Setup) => Promise<Runner>>} */
const TASKS = new Map([
  ["text-classification", classifyText],
  ["feature-extraction", embed],
  ["image-classification", classifyImage],
  ["object-detection", detect],
  ["zero-shot-classification", classifyZeroShot],
  ["token-classification", findEntities],
  ["question-answering", answerQuestion],
  ["fill-mask", fillMask],
  ["image-segmentation", (setup) => (setup.about.panoptic ? segmentPanoptically : segment)(setup)],
  ["background-removal", removeBackground],
  ["mask-generation", findMasks],
  ["depth-estimation", estimateDepth],
  ["image-feature-extraction", embedImage],
  ["zero-shot-image-classification", classifyImageZeroShot],
  ["image-to-text", caption],
  ["image-text-to-text", chatAboutImages],
  ["audio-classification", classifyAudio],
  ["summarization", summarize],
  ["text-generation", chat],
  ["translation", translate],
  ["text-to-image", textToImage],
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
    const known = [...runner.options, "batch_size", "onText", "signal"];
    const { generate_kwargs, ...direct } = options;
    const given = Object.entries({ ...generate_kwargs, ...direct }).filter(
      ([, value]) => value !== undefined,
    );
    const [name] = given.find(([name]) => !known.includes(name)) ?? [];
    if (name) throw new TypeError(`${kind} has no option "${name}". It has: ${known.join(", ")}`);
    const own = Object.fromEntries(given);
    checkCount("batch_size", own.batch_size);
    /** @param {any} one */
    async function run(one) {
      if (model.metadata.generation) return runner.run(one, own);
      own.signal?.throwIfAborted();
      const answer = await runner.run(one, own);
      // The engine may compute on this thread, where the click that aborts must get its turn.
      if (own.signal) await nextTask();
      own.signal?.throwIfAborted();
      return answer;
    }
    const list = runner.listOf ? runner.listOf(input, own) : Array.isArray(input) && input;
    if (!list) return run(input);
    const answers = runner.batches ? await Promise.all(list.map(run)) : [];
    for (const one of runner.batches ? [] : list) answers.push(await run(one));
    return runner.gather ? runner.gather(answers, own) : answers;
  }
  const dispose = () => model.dispose();
  return Object.assign(task, runner.members, {
    kind,
    options: runner.options,
    model,
    reason: undefined,
    dispose,
  });
}
