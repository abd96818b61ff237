import { chosen } from "./classify.js";
import { openEncoder } from "./encoder.js";
import { pixelsOf } from "./media.js";
import { asText, TEXT_OPTIONS, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b);

/** sentence-transformers' modes, each of one feature over the tokens. @type {Record<string, (values: number[]) => number>} */
const POOLINGS = {
  cls: (values) => values[0],
  max: (values) => values.reduce((a, b) => Math.max(a, b)),
  mean: (values) => sum(values) / values.length,
  mean_sqrt_len_tokens: (values) => sum(values) / Math.sqrt(values.length),
  weightedmean: (values) =>
    sum(values.map((x, i) => x * (i + 1))) / sum(values.map((_, i) => i + 1)),
  lasttoken: (values) => values[values.length - 1],
};

/** @param {number[]} vector */
function normalized(vector) {
  const length = Math.max(Math.sqrt(sum(vector.map((x) => x * x))), 1e-12);
  return vector.map((x) => x / length);
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function embed(setup) {
  const { about } = setup;
  const encoder = await openEncoder(setup);
  return {
    ...encoder.runner,
    options: ["pooling", "normalize", "prompt_name", ...TEXT_OPTIONS],
    async run(input, options) {
      const { pooling = about.pooling ?? "none", prompt_name = about.prompt, normalize } = options;
      const modes = pooling === "none" ? [] : [pooling].flat();
      const pools = modes.map((mode) => chosen("pooling", POOLINGS, mode));
      const prompt = prompt_name ? chosen("prompt_name", about.prompts ?? {}, prompt_name) : "";
      const outputs = await encoder.run(
        encoder.tokenizer.fit([prompt + asText(input)], options),
        options,
      );
      const isOwn = `${pooling}` === `${about.pooling}` && (normalize !== false || about.dense);
      let vector;
      if (isOwn && about.ports.sentence_embedding) {
        vector = outputs.whole("sentence_embedding");
      } else {
        const tokens = outputs.tokens("last_hidden_state");
        if (!pools.length) return [normalize ? tokens.map(normalized) : tokens];
        const features = tokens[0].map((_, i) => tokens.map((token) => token[i]));
        vector = pools.flatMap((pool) => features.map(pool));
        if (normalize ?? about.normalize) vector = normalized(vector);
      }
      // The Normalize module comes before the truncation, and the option after it.
      const kept = vector.slice(0, about.dimensions ?? undefined);
      return normalize ? normalized(kept) : kept;
    },
  };
}

/** @param {any} values @param {number[]} shape @returns {any[]} */
function nested(values, [length, ...inner]) {
  if (!inner.length) return Array.from(withoutNaN(values));
  const size = values.length / length;
  return Array.from({ length }, (_, i) => nested(values.subarray(i * size, (i + 1) * size), inner));
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function embedImage({ model, about: { ports } }) {
  return {
    options: ["pool"],
    async run(image, { pool }) {
      const name = pool ? ports.pooler_output : ports.last_hidden_state;
      if (!name) throw new TypeError("this model has no pooled output");
      const output = (await model.run({ [ports.image]: await pixelsOf(image) }))[name];
      return nested(output, output.shape);
    },
  };
}
