// Runs a model that reads whole texts. The texts of one call share batches.

import { nextTask } from "../generation/index.js";
import { openTokenizer, rangesOf, rowsOf } from "./text.js";

/** @import { Setup } from "./index.js" */
/** @typedef {{ ids: number[], token_type_ids: number[] }} Encoded */
/**
 * The outputs of one text, by their roles: `whole` for those that describe it, and `tokens` for
 * those with a row for each token.
 * @typedef {{ whole: (role: string) => number[], tokens: (role: string, first?: number, end?: number) => number[][] }} Outputs
 */
/** @typedef {{ encoded: Encoded, resolve: (outputs: Outputs) => void, reject: (error: unknown) => void }} Request */

/** Native WebNN builds a graph for each size, so it meets few lengths (32, 128, 512) and batches. */
const SHORTEST = 32;
const GROWTH = 4;
/** The tokens of a batch. More would only take more memory. */
const BATCH_TOKENS = 512;

/** @param {number} count @param {number} first */
function bucketOf(count, first) {
  while (first < count) first *= GROWTH;
  return first;
}

/** @param {Setup} setup */
export async function openEncoder(setup) {
  const { model, about } = setup;
  const { ports, padding, longest = Infinity } = about;
  const graphs = model.graphs
    .filter(({ component }) => component === (about.component ?? component))
    .map((graph) => ({ name: graph.name, axes: rangesOf(graph, ports.input_ids) }))
    .filter(({ axes }) => axes.length)
    .map(({ name, axes: [batch, length] }) => ({ name, batch, ...length }))
    .sort((a, b) => a.max - b.max || a.batch.min - b.batch.min);
  const limit = Math.min(longest, graphs[graphs.length - 1].max);
  const flag = `--dim sequence_length=1..${Number.isFinite(longest) ? longest : ""}`;
  const more = limit < longest ? `, or convert it with ${flag}` : "";
  const tokenizer = await openTokenizer(setup, limit, ` Pass truncation: true${more}`);
  const isNative = () => model.backend === "native";

  /** @param {number} count */
  function graphFor(count) {
    const pads = Boolean(padding) && count <= (padding.longest ?? Infinity);
    const graph = graphs.find(({ min, max }) => count <= max && (pads || count >= min));
    if (!graph) {
      throw new RangeError(
        `the text has ${count} tokens, and this model cannot be padded. Convert it with ${flag}`,
      );
    }
    const length =
      pads && isNative() ? Math.min(bucketOf(count, SHORTEST), graph.max, limit) : count;
    return { ...graph, pads, length: Math.max(graph.min, length) };
  }

  /** Runs the first of these, which is the longest, with as many more as suit it. @param {Request[]} waiting @param {number} [asked] */
  async function runBatch(waiting, asked) {
    const { name, batch: range, pads, length } = graphFor(waiting[0].encoded.ids.length);
    const usual = Math.max(1, Math.floor(BATCH_TOKENS / length));
    const most = about.batches ? Math.min(Math.max(asked ?? usual, range.min), range.max) : 1;
    const misfit = waiting
      .slice(0, most)
      .findIndex(({ encoded }) => !pads && encoded.ids.length < length);
    const requests = waiting.slice(0, misfit < 0 ? most : misfit);
    const rounded = isNative() ? Math.min(bucketOf(requests.length, 1), most) : requests.length;
    const batch = Math.max(rounded, range.min);
    const startOf = (/** @type {Encoded} */ { ids }) =>
      padding?.side === "left" ? length - ids.length : 0;
    /** @type {[string, (encoded: Encoded) => number[], number][]} */
    const columns = [
      [ports.input_ids, ({ ids }) => ids, padding?.token ?? 0],
      [ports.attention_mask, ({ ids }) => ids.map(() => 1), about.attendsToPadding ? 1 : 0],
      [ports.token_type_ids, (encoded) => (about.segments ? encoded.token_type_ids : []), 0],
    ];
    const feeds = columns
      .filter(([port]) => port)
      .map(([port, valuesOf, pad]) => {
        const data = new Int32Array(batch * length).fill(pad);
        for (let row = 0; row < batch; row++) {
          const { encoded } = requests[row] ?? requests[0];
          data.set(valuesOf(encoded), row * length + startOf(encoded));
        }
        return [port, { data, shape: [batch, length] }];
      });
    const results = await model.run(Object.fromEntries(feeds), { graph: name });
    waiting.splice(0, requests.length).forEach(({ encoded, resolve }, row) => {
      const start = startOf(encoded);
      resolve({
        whole: (role) => rowsOf(results[ports[role]], row)[0],
        tokens(role, first = 0, end = encoded.ids.length) {
          const output = results[ports[role]];
          if (output.shape.length > 2) return rowsOf(output, row, start + first, start + end);
          return rowsOf(output, row)[0]
            .slice(start + first, start + end)
            .map((x) => [x]);
        },
      });
    });
  }

  /** By the options of their call. @type {Map<object, Request[]>} */
  const calls = new Map();

  /** @param {any} options @param {Request[]} waiting */
  async function runAll(options, waiting) {
    calls.delete(options);
    waiting.sort((a, b) => b.encoded.ids.length - a.encoded.ids.length);
    try {
      while (waiting.length) {
        options.signal?.throwIfAborted();
        await runBatch(waiting, options.batch_size);
        if (options.signal) await nextTask();
      }
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }

  /** @param {Encoded} encoded @param {object} options Those of the call. @returns {Promise<Outputs>} */
  function run(encoded, options) {
    const waiting = calls.get(options) ?? [];
    if (!waiting.length) queueMicrotask(() => runAll(options, waiting));
    calls.set(options, waiting);
    return new Promise((resolve, reject) => waiting.push({ encoded, resolve, reject }));
  }
  return { tokenizer, run, runner: { batches: true, members: tokenizer.members } };
}
