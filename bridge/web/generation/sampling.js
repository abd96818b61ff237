// From logits to a token. A seed gives the same tokens here as in bridge/generation/sampling.py.

import { murmur } from "../loader/data.js";

/** @import { GenerateOptions } from "../webnn-generate.js" */

const WORD = 2 ** 32;
const BUCKET_OF_ONE = 0x3ff0;

/** The index of the largest logit. @param {ArrayLike<number>} logits */
export function greedy(logits) {
  let best = 0;
  for (let i = 1; i < logits.length; i++) if (logits[i] > logits[best]) best = i;
  return best;
}

/** @param {string} name @param {any} given @param {string} kind @param {number} low */
export function checkNumber(name, given, kind, low, high = Infinity) {
  const isKind = kind === "number" ? Number.isFinite : Number.isInteger;
  if (given === undefined || (isKind(given) && given >= low && given <= high)) return;
  const ends = high === Infinity ? `of at least ${low}` : `from ${low} to ${high}`;
  throw new RangeError(`${name} must be a ${kind} ${ends}, not ${given}`);
}

/**
 * A function from logits and the tokens so far to the next token.
 * @param {GenerateOptions} options @returns {(logits: Float32Array, tokens: number[]) => number}
 */
export function sampler({ topK, topP, minP, repetitionPenalty: penalty, pick, ...options }) {
  const isCut = topK !== undefined || topP !== undefined || minP !== undefined;
  const { temperature = Number(isCut), seed = Math.floor(Math.random() * WORD) } = options;
  checkNumber("temperature", temperature, "number", 0);
  checkNumber("topK", topK, "whole number", 1);
  checkNumber("topP", topP, "number", 0, 1);
  checkNumber("minP", minP, "number", 0, 1);
  checkNumber("repetitionPenalty", penalty, "number", 0.01);
  checkNumber("seed", seed, "whole number", 0, WORD - 1);
  if (pick && temperature) throw new TypeError("pick replaces temperature, topK and topP");
  return (logits, tokens) => {
    if (pick) return pick(logits);
    const best = greedy(logits);
    if (!Number.isFinite(logits[best])) {
      throw new Error(`the model's logits after ${tokens.length} tokens are not finite`);
    }
    if (!temperature) return best;
    const weights = new Float64Array(logits.length);
    for (let i = 0; i < logits.length; i++)
      weights[i] = Math.exp((logits[i] - logits[best]) / temperature);
    let least = topK ? leastKept(weights, topK, true) : 0;
    if (topP !== undefined && topP < 1)
      least = Math.max(least, leastKept(weights, topP * sum(weights, least, topK), false));
    least = Math.max(least, minP ?? 0);
    let rest = (mixed(mixed(seed) + tokens.length) / WORD) * sum(weights, least);
    for (let i = 0; i < weights.length; i++)
      if (weights[i] >= least && (rest -= weights[i]) < 0) return i;
    return best;
  };
}

/** Of the weights from `least` up. Beyond a `count`, its ties are left out. @param {Float64Array} weights @param {number} least */
function sum(weights, least, count = weights.length) {
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] < least) continue;
    total += weights[i];
    count--;
  }
  return total + Math.min(count, 0) * least;
}

/**
 * The weight with which the largest ones reach a count, or else a sum. Sorting a vocabulary takes
 * as long as a small model's token, so they go in buckets by their top 16 bits, and one is sorted.
 * @param {Float64Array} weights @param {number} rest @param {boolean} isCount
 */
function leastKept(weights, rest, isCount) {
  const [words, totals] = [new Uint16Array(weights.buffer), new Float64Array(BUCKET_OF_ONE + 1)];
  for (let i = 0; i < weights.length; i++) totals[words[4 * i + 3]] += isCount ? 1 : weights[i];
  let bucket = BUCKET_OF_ONE;
  while (bucket && totals[bucket] < rest) rest -= totals[bucket--];
  const own = [];
  for (let i = 0; i < weights.length; i++) if (words[4 * i + 3] === bucket) own.push(weights[i]);
  const best = Float64Array.from(own).sort().reverse();
  return best.find((weight) => (rest -= isCount ? 1 : weight) <= 0) ?? best.at(-1) ?? 0;
}

/** The step keeps 0 from staying 0. @param {number} x */
const mixed = (x) => murmur(x + 0x9e3779b9);

/**
 * Change logits as the model's settings say, after tokens of which `made` are new.
 * @param {Float32Array} logits @param {any} settings @param {number[]} tokens @param {number} made
 * @param {readonly number[]} stops @param {number} [penalty] For repetition.
 */
export function processLogits(logits, settings, tokens, made, stops, penalty) {
  for (const token of penalty ? new Set(tokens) : []) {
    const [logit, factor] = [logits[token], Math.fround(Number(penalty))];
    logits[token] = logit < 0 ? logit * factor : logit / factor;
  }
  const { forcedFirst, banned = [], bannedFirst = [], noRepeat, minLength, minTokens } = settings;
  const isForcing = forcedFirst !== undefined && tokens.length - made === 1;
  if (isForcing && !made) {
    logits.fill(-Infinity)[forcedFirst] = 0;
    return;
  }
  const ban = (/** @type {number} */ token) => (logits[token] = -Infinity);
  const earlier = noRepeat
    ? tokens.slice(noRepeat - 1).map((_, i) => tokens.slice(i, i + noRepeat))
    : [];
  for (const run of [...banned, ...earlier]) {
    /** @type {number[]} */
    const lead = run.slice(0, -1);
    if (lead.every((token, i) => token === tokens.at(i - lead.length))) ban(run.at(-1));
  }
  if (made === Number(isForcing)) bannedFirst.forEach(ban);
  if (tokens.length < minLength || made < minTokens) stops.forEach(ban);
}
