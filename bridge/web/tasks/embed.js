import { chosen } from "./classify.js";
import { asText, openEncoder } from "./text.js";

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
    options: ["pooling", "normalize", "prompt_name"],
    async run(input, { pooling = about.pooling ?? "none", prompt_name = about.prompt, normalize }) {
      const modes = pooling === "none" ? [] : [pooling].flat();
      const pools = modes.map((mode) => chosen("pooling", POOLINGS, mode));
      const prompt = prompt_name ? chosen("prompt_name", about.prompts ?? {}, prompt_name) : "";
      const { rows, start, count } = await encoder("last_hidden_state", prompt + asText(input));
      const tokens = rows.slice(start, start + count);
      if (!pools.length) return [normalize ? tokens.map(normalized) : tokens];
      const features = tokens[0].map((_, i) => tokens.map((token) => token[i]));
      const vector = pools.flatMap((pool) => features.map(pool));
      // The Normalize module comes before the truncation, and the option after it.
      const whole = (normalize ?? about.normalize) ? normalized(vector) : vector;
      const kept = whole.slice(0, about.dimensions ?? undefined);
      return normalize ? normalized(kept) : kept;
    },
  };
}
