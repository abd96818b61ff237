// Whisper on audio of any length. Each window starts where the last one's final timestamp was.

import { logSumExp } from "../generation/beams.js";
import { createCache, greedy } from "../generation/index.js";
import { generateText } from "./generation.js";
import { rangesOf } from "./text.js";

/** @import { Decode } from "./generation.js" */
/** @import { Setup } from "./index.js" */

const FRAMES_A_TIMESTAMP = 2;
/** Below the loudest value, in powers of ten. */
const DYNAMIC_RANGE = 8;

/**
 * The spectrogram of the whole audio, and a way to cut a window from it.
 * @param {Setup} setup @param {Float32Array} samples
 */
async function spectrogramOf(
  { model, about: { hop } },
  samples,
  /** @type {AbortSignal} */ signal,
) {
  const [graph] = model.graphs.filter(({ name }) => name === "spectrogram");
  const [{ max: taken }] = rangesOf(graph, "samples");
  const [, bands, width] = graph.outputs[0].shape.map(Number);
  // Short audio is filled with silence, and both ends are mirrored.
  const [length, margin] = [Math.max(samples.length, width * hop), (taken - width * hop) / 2];
  const sampleAt = (/** @type {number} */ i) =>
    samples[Math.abs(i < length ? i : 2 * length - 2 - i)] ?? 0;
  const frames = Math.floor(length / hop);
  const lines = Array.from({ length: bands }, () => new Float32Array(frames));
  for (let first = 0; first < frames; first += width) {
    signal?.throwIfAborted();
    const piece = new Float32Array(taken).map((_, i) => sampleAt(first * hop + i - margin));
    const { levels } = /** @type {any} */ (
      await model.run({ samples: piece }, { graph: graph.name })
    );
    const count = Math.min(width, frames - first);
    lines.forEach((line, band) =>
      line.set(levels.subarray(band * width, band * width + count), first),
    );
  }
  const floor = Math.max(...lines.map((line) => line[greedy(line)])) - DYNAMIC_RANGE;
  /** @param {number} first */
  function windowAt(first) {
    const data = new Float32Array(bands * width);
    lines.forEach((line, band) =>
      data.set(
        line.subarray(first, first + width).map((x) => (Math.max(x, floor) + 4) / 4),
        band * width,
      ),
    );
    return data;
  }
  return { frames, width, windowAt };
}

/** Timestamps rise, and come in pairs but for the first and last. @param {Setup} setup */
function timestampRules({ model, about: { firstTimestamp: zero, latestStart } }) {
  const [stop] = model.metadata.generation.stopTokens;
  return (/** @type {Float32Array} */ scores, /** @type {number[]} */ tokens) => {
    const ban = (/** @type {number} */ first, end = Infinity) => scores.fill(-Infinity, first, end);
    ban(zero - 1, zero);
    const isAfterOne = Number(tokens.at(-1)) >= zero;
    const endsSegment = isAfterOne && Number(tokens.at(-2)) < zero;
    if (endsSegment) ban(0, stop);
    else if (isAfterOne) ban(zero);
    const latest = tokens.filter((token) => token >= zero).at(-1);
    if (latest !== undefined) ban(zero, endsSegment ? latest : latest + 1);
    if (!tokens.length) {
      ban(0, zero);
      ban(zero + (latestStart ?? Infinity) + 1);
    }
    const words = scores.subarray(0, zero);
    if (logSumExp(scores.subarray(zero)) > words[greedy(words)]) ban(0, zero);
  };
}

/**
 * The texts between timestamps. As in transformers, a timestamp that falls begins a new window.
 * @param {number[]} tokens @param {number} zero @param {number} step Seconds from one timestamp to the next.
 * @param {number} span A window's seconds. @param {Decode} decode
 */
function chunksOf(tokens, zero, step, span, decode) {
  const chunks = [];
  let [offset, last, beforeLast] = [0, 0, 0];
  /** @type {number[]} */
  let words = [];
  /** @type {number | null} */
  let start = null;
  for (const [i, token] of tokens.entries()) {
    if (token < zero) {
      words.push(token);
      continue;
    }
    const seconds = (token - zero) * step;
    if (seconds < last) {
      const followsPair = i < 2 || (tokens[i - 1] >= zero && tokens[i - 2] >= zero);
      offset += followsPair ? (last = beforeLast) : span;
    }
    [beforeLast, last] = [last, seconds];
    const time = Number((offset + seconds).toFixed(2));
    if (start === null || start === time) {
      start = time;
    } else {
      chunks.push({ timestamp: [start, time], text: decode(words) });
      [start, words] = [null, []];
    }
  }
  return words.length ? [...chunks, { timestamp: [start, null], text: decode(words) }] : chunks;
}

/** @param {Setup} setup @param {Decode} decode @param {Float32Array} samples @param {any} options */
export async function transcribeInWindows(
  setup,
  decode,
  samples,
  { decoderPrompt, onText, ...options },
) {
  const { ports, firstTimestamp: zero, hop, samplingRate } = setup.about;
  const { frames, width, windowAt } = await spectrogramOf(setup, samples, options.signal);
  const inputsAt = (/** @type {number} */ frame) => ({ [ports.input_features]: windowAt(frame) });
  const process = timestampRules(setup);
  /** @type {number[]} */
  const tokens = [];
  const cache = createCache(setup.model);
  const shown = onText && ((/** @type {string} */ text) => onText(decode(tokens) + text));
  let isCut = false;
  try {
    for (let seek = 0; seek < frames;) {
      const given = { ...options, decoderPrompt, process, cache, onText: shown };
      const { ids, cut } = await generateText(setup, decode, inputsAt(seek), given);
      // The language that the first window has chosen holds for all.
      if (cache.tokens.length) decoderPrompt = cache.tokens.slice(0, decoderPrompt.length);
      const isTime = ids.map((id) => id >= zero);
      const pair = isTime.map((is, i) => is && isTime[i + 1]).lastIndexOf(true);
      // Words after the last pair are unfinished, unless one more timestamp ends the window.
      const isWhole = pair < 0 || (isTime.at(-1) && !isTime.at(-2));
      tokens.push(...(isWhole ? ids : ids.slice(0, pair + 2)));
      seek += isWhole ? width : (ids[pair] - zero) * FRAMES_A_TIMESTAMP || width;
      isCut ||= Boolean(isWhole && cut.truncated);
    }
  } finally {
    cache.destroy();
  }
  const frameSeconds = hop / samplingRate;
  const chunks = chunksOf(
    tokens,
    zero,
    frameSeconds * FRAMES_A_TIMESTAMP,
    frameSeconds * width,
    decode,
  );
  const text = chunks.map((chunk) => chunk.text).join("");
  onText?.(text);
  return { text, chunks, ...(isCut && { truncated: true }) };
}
