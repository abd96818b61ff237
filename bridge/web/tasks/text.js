// Text to tokens and back, and a run of an encoder on them.

import { createTokenizer } from "../tokenizer/index.js";

/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Setup } from "./index.js" */

/** A dynamic graph is built for each length that it meets, so it meets few: 32, 128 and 512. */
const SHORTEST = 32;
const GROWTH = 4;
/** No tokenizer makes one token of more characters, so longer text is refused unread. */
const MOST_CHARACTERS_A_TOKEN = 1000;

/** @param {unknown} given */
export function asText(given, what = "the input") {
  if (typeof given === "string") return given;
  throw new TypeError(`${what} must be a string, not ${describe(given)}`);
}

/** @param {any} given */
export const describe = (given) => given?.constructor?.name ?? String(given);

/**
 * @param {Setup} setup
 * @param {number} limit The most tokens that the model takes.
 * @param {string} advice How to raise that.
 */
export async function openTokenizer({ about, json }, limit, advice = "") {
  const { config, sample } = about.tokenizer;
  const data = await json(about.tokenizer);
  let tokenizer = createTokenizer(data, config);
  if (`${tokenizer.encode(sample.text).ids}` !== `${sample.ids}`) {
    throw new Error(
      "pipeline cannot serve this model: its tokenizer does more than its tokenizer.json says",
    );
  }
  if (about.lowerCase) {
    const normalizer = { type: "Sequence", normalizers: [{ type: "Lowercase" }, data.normalizer] };
    tokenizer = createTokenizer({ ...data, normalizer }, config);
  }
  /** @param {string} size */
  const tooLong = (size) =>
    new RangeError(`the text has ${size}, but the model takes at most ${limit} tokens.${advice}`);
  return {
    /** @param {string} text @param {{ text_pair?: string, add_special_tokens?: boolean }} [options] */
    encode(text, options = {}) {
      const characters = text.length + (options.text_pair?.length ?? 0);
      if (characters > limit * MOST_CHARACTERS_A_TOKEN) throw tooLong(`${characters} characters`);
      const encoded = tokenizer.encode(text, options);
      if (encoded.ids.length > limit) throw tooLong(`${encoded.ids.length} tokens`);
      if (!encoded.ids.length) throw new RangeError("the text is empty");
      return encoded;
    },
    decode: tokenizer.decode,
  };
}

/** The least and greatest size of each axis of an input. @param {Signature} graph @param {string} port */
export function rangesOf({ inputs, sizes }, port) {
  const axes = inputs.find(({ name }) => name === port)?.shape ?? [];
  const ends = axes.map((n) => (typeof n === "number" ? { min: n, max: n } : sizes[n]));
  return ends.map(({ min, max = Infinity }) => ({ min, max }));
}

/** Runs a model that reads a whole text at once. @param {Setup} setup */
export async function openEncoder(setup) {
  const { ports, padding, longest = Infinity } = setup.about;
  const graphs = setup.model.graphs
    .map((graph) => ({ name: graph.name, axes: rangesOf(graph, ports.input_ids) }))
    .map(({ name, axes: [batch, length] }) => ({ name, batch: batch.min, ...length }))
    .sort((a, b) => a.max - b.max || a.batch - b.batch);
  const limit = Math.min(longest, graphs[graphs.length - 1].max);
  const flag = `--dim sequence_length=1..${Number.isFinite(longest) ? longest : ""}`;
  const advice = limit < longest ? ` For more, convert it with ${flag}` : "";
  const tokenizer = await openTokenizer(setup, limit, advice);

  /** @param {number} count */
  function graphFor(count) {
    const pads = padding && count <= (padding.longest ?? Infinity);
    const graph = graphs.find(({ min, max }) => count <= max && (pads || count >= min));
    if (!graph) {
      throw new RangeError(
        `the text has ${count} tokens, and this model cannot be padded. Convert it with ${flag}`,
      );
    }
    if (!pads) return { ...graph, length: count };
    let length = SHORTEST;
    while (length < count) length *= GROWTH;
    return { ...graph, length: Math.max(graph.min, Math.min(length, graph.max, limit)) };
  }

  // Gives the rows of an output, and where the tokens lie among the padding.
  return async (/** @type {string} */ output, /** @type {string} */ text, text_pair = "") => {
    const { ids, token_type_ids } = tokenizer.encode(text, { text_pair });
    const { name, batch, length } = graphFor(ids.length);
    /** @type {[string, number[], number][]} */
    const rows = [
      [ports.input_ids, ids, padding?.token ?? 0],
      [ports.attention_mask, ids.map(() => 1), 0],
      [ports.token_type_ids, setup.about.segments ? token_type_ids : [], 0],
    ];
    const start = padding?.side === "left" ? length - ids.length : 0;
    const feeds = rows
      .filter(([port]) => port)
      .map(([port, values, pad]) => {
        const data = new Int32Array(batch * length).fill(pad);
        for (let row = 0; row < batch; row++) data.set(values, row * length + start);
        return [port, { data, shape: [batch, length] }];
      });
    const results = await setup.model.run(Object.fromEntries(feeds), { graph: name });
    return { rows: rowsOf(results[ports[output]]), start, count: ids.length };
  };
}

/** An output's first item, as rows of its last axis. @param {ArrayLike<number> & { shape: number[] }} output */
export function rowsOf(output) {
  if (Array.prototype.includes.call(output, NaN)) throw new Error("the model's result has a NaN");
  const width = output.shape[output.shape.length - 1];
  const count = output.length / output.shape[0] / width;
  return Array.from({ length: count }, (_, row) =>
    Array.from({ length: width }, (_, i) => output[row * width + i]),
  );
}
