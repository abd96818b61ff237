// Generation for a bundle that was converted with --kv-cache.

import { beamSearch } from "./beams.js";
import { Cache, settingsOf } from "./cache.js";
import { featuresOf, imageInputs } from "./images.js";
import { isIterable, readPrompt } from "./prompt.js";
import { checkNumber, greedy, processLogits, sampler } from "./sampling.js";

/** @import { Model } from "../webnn-bridge.js" */
/** @import { GenerateOptions, Reason } from "../webnn-generate.js" */
/** @typedef {Omit<GenerateOptions, "cache"> & { cache?: Cache }} Options */

export { greedy };

/** @param {Model} model */
export const createCache = (model) => new Cache(model);

/**
 * Yield the tokens that follow a prompt. Afterwards, `reason` says why they ended.
 * @param {Model} model @param {any} prompt @param {Options} [options]
 */
export function generate(model, prompt, options = {}) {
  /** @type {AsyncGenerator<number, void> & { reason?: Reason }} */
  const tokens = run();
  return tokens;

  async function* run() {
    const cache = options.cache ?? createCache(model);
    if (cache.model !== model) throw new TypeError("the cache must come from createCache(model)");
    if (cache.isBusy) throw new TypeError("another generation is still using the cache");
    cache.isBusy = true;
    try {
      tokens.reason = yield* continuation(cache, prompt, options);
    } catch (error) {
      if (options.signal?.aborted) tokens.reason = "aborted";
      throw error;
    } finally {
      cache.isBusy = false;
      if (!options.cache) cache.destroy();
    }
  }
}

/** @param {Cache} cache @param {any} prompt @param {Options} options @returns {AsyncGenerator<number, Reason>} */
async function* continuation(cache, prompt, options) {
  const settings = { ...settingsOf(cache.model), ...options.settings };
  const { maxTokens = Infinity, stopTokens = settings.stopTokens, numBeams = 1, signal } = options;
  checkNumber("numBeams", numBeams, "whole number", 1);
  checkNumber("lengthPenalty", options.lengthPenalty, "number", -Infinity);
  const { temperature = Number((options.topK ?? options.topP ?? options.minP) !== undefined) } =
    options;
  if (numBeams > 1 && (temperature || options.pick)) {
    throw new TypeError("a beam search does not sample. Ask for one beam, or for no sampling");
  }
  const { repetitionPenalty = settings.repetitionPenalty } = options;
  const sample = sampler({ ...options, repetitionPenalty });
  const { start, inputs } = readPrompt(settings, prompt, options.decoderPrompt);

  async function heedSignal() {
    // The polyfill may compute on this thread, where the click that aborts must get its turn.
    if (signal && cache.model.backend === "polyfill") await nextTask();
    signal?.throwIfAborted();
  }

  await heedSignal();
  if (settings.image) {
    const ids = inputs?.input_ids ?? start;
    const given = isIterable(prompt) ? {} : prompt;
    const image_features = await featuresOf(cache.model, ids, given, heedSignal);
    const placed = inputs && imageInputs(settings.image, ids, image_features, 0, ids.length);
    await cache.encode(
      inputs
        ? { input_ids: ids, attention_mask: inputs.attention_mask, ...placed }
        : { image_features },
    );
  } else if (inputs) await cache.encode(inputs);
  /** @type {number[]} */
  const tokens = [];
  for (const one of start) {
    if (typeof one === "number") {
      tokens.push(one);
    } else {
      const logits = await cache.logitsAfter(tokens, heedSignal);
      tokens.push(one[greedy(one.map((token) => logits[token]))]);
    }
  }
  const first = tokens.length;
  /** @param {Float32Array} scores @param {number[]} text */
  function process(scores, text) {
    const made = text.length - first;
    processLogits(scores, settings, text, made, stopTokens, repetitionPenalty);
    if (settings.forcedLast !== undefined && made === maxTokens - 1) {
      scores.fill(-Infinity);
      for (const token of [settings.forcedLast].flat()) scores[token] = 0;
    }
    options.process?.(scores, text.slice(first));
  }
  const isDone = (/** @type {number[]} */ text) => Boolean(options.until?.(text.slice(first)));

  if (numBeams > 1 && maxTokens > 0) {
    const most = Math.min(maxTokens, settings.capacity + 1 - first);
    const search = { ...options, numBeams, most, stopTokens, process, isDone, heedSignal };
    const best = await beamSearch(cache, tokens, search);
    const hasStop = stopTokens.includes(best[best.length - 1]);
    yield* best.slice(first, hasStop ? -1 : undefined);
    return hasStop || isDone(best) ? "stop" : most < maxTokens ? "capacity" : "length";
  }
  for (let made = 0; made < maxTokens; made++) {
    if (tokens.length > settings.capacity) return "capacity";
    const logits = await cache.logitsAfter(tokens, heedSignal);
    signal?.throwIfAborted();
    process(logits, tokens);
    const token = sample(logits, tokens);
    if (stopTokens.includes(token)) return "stop";
    tokens.push(token);
    yield token;
    if (isDone(tokens)) return "stop";
  }
  return "length";
}

/** Sooner than a timer, which also waits a second in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}
