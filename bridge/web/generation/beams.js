// Beam search, with transformers' scores and its rule for stopping.

import { greedy } from "./sampling.js";

/** @import { Cache } from "./cache.js" */
/** @typedef {{ tokens: number[], score: number }} Beam */
/**
 * @typedef {object} Search
 * @property {number} numBeams
 * @property {number} most How many new tokens there may be.
 * @property {number} [lengthPenalty]
 * @property {boolean | "never"} [earlyStopping]
 * @property {boolean} [renormalize]
 * @property {readonly number[]} stopTokens
 * @property {(scores: Float32Array, tokens: number[]) => void} process
 * @property {(tokens: number[]) => boolean} isDone
 * @property {() => Promise<void>} heedSignal
 */

/** @param {Float32Array} logits */
export function logSumExp(logits) {
  const largest = logits[greedy(logits)];
  if (largest === -Infinity) return largest;
  let sum = 0;
  for (let i = 0; i < logits.length; i++) sum += Math.exp(logits[i] - largest);
  return largest + Math.log(sum);
}

/** The indices of the largest finite values, in falling order. @param {ArrayLike<number>} values @param {number} count */
export function topIndices(values, count) {
  /** @type {number[]} */
  const best = [];
  for (let i = 0, least = -Infinity; i < values.length; i++) {
    if (!(values[i] > least)) continue;
    const at = best.findIndex((other) => values[other] < values[i]);
    best.splice(at < 0 ? best.length : at, 0, i);
    if (best.length >= count) least = values[best[(best.length = count) - 1]];
  }
  return best;
}

/** @param {Beam[]} beams @param {number} count */
const bestOf = (beams, count) => beams.sort((a, b) => b.score - a.score).slice(0, count);

/**
 * A cache for each beam. Where several continue one, the others get copies on the CPU. WebNN copies
 * only through the page's memory, so on a GPU they run again from where their tokens differ.
 * @param {Cache[]} caches @param {Beam[]} beams
 */
async function assigned(caches, beams) {
  const pairs = beams.flatMap(({ tokens }, beam) =>
    caches.map((cache) => ({
      beam,
      cache,
      shared: tokens.findIndex((x, i) => x !== cache.tokens[i]) >>> 0,
    })),
  );
  /** @type {Cache[]} */
  const chosen = [];
  for (const { beam, cache } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (!chosen.includes(cache)) chosen[beam] ??= cache;
  }
  for (const [beam, cache] of chosen.entries()) {
    const best = pairs.find((pair) => pair.beam === beam)?.cache ?? cache;
    const [{ tokens }, { accelerated }] = [beams[beam], cache.model];
    const isParent = (/** @type {Cache} */ one) => `${one.tokens}` === `${tokens.slice(0, -1)}`;
    if (!accelerated && !isParent(cache) && isParent(best)) await cache.copy(best);
  }
  return chosen;
}

/** The best text that begins with a prompt, with its stop token. @param {Cache} cache @param {number[]} prompt @param {Search} search */
export async function beamSearch(cache, prompt, search) {
  const { numBeams, most, lengthPenalty = 1, earlyStopping = false, stopTokens } = search;
  const forks = Array.from({ length: numBeams - 1 }, () => cache.fork());
  // Enough that some are left if the best of every beam are stop tokens.
  const kept = Math.max(2, 1 + stopTokens.length) * numBeams;
  /** @type {Beam[][]} */
  let [running, finished] = [[{ tokens: prompt, score: 0 }], []];
  try {
    for (let made = 1; running.length; made++) {
      const caches = await assigned([cache, ...forks], running);
      /** @type {Beam[]} */
      const candidates = [];
      for (const [i, { tokens, score }] of running.entries()) {
        const logits = await caches[i].logitsAfter(tokens, search.heedSignal);
        const total = logSumExp(logits);
        if (!Number.isFinite(total)) {
          throw new Error(`the model's logits after ${tokens.length} tokens are not finite`);
        }
        const scores = logits.map((x) => x - total);
        search.process(scores, tokens);
        const base = search.renormalize ? score - logSumExp(scores) : score;
        for (const token of topIndices(scores, kept)) {
          candidates.push({ tokens: [...tokens, token], score: base + scores[token] });
        }
      }
      running = [];
      bestOf(candidates, kept).forEach(({ tokens, score }, rank) => {
        const ends =
          made >= most || stopTokens.includes(Number(tokens.at(-1))) || search.isDone(tokens);
        if (!ends && running.length < numBeams) running.push({ tokens, score });
        if (ends && rank < numBeams)
          finished.push({ tokens, score: score / made ** lengthPenalty });
      });
      finished = bestOf(finished, numBeams);
      if (finished.length < numBeams || !running.length) continue;
      const length = earlyStopping === "never" && lengthPenalty > 0 ? most : made;
      const mayImprove = running[0].score / length ** lengthPenalty > finished[numBeams - 1].score;
      if (earlyStopping === true || !mayImprove) break;
    }
  } finally {
    for (const fork of forks) fork.destroy();
  }
  if (!finished.length) throw new Error("the model's settings forbid every token");
  return finished[0].tokens;
}
