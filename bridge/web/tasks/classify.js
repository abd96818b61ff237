import { pixelsOf } from "./media.js";
import { asText, openEncoder, rowsOf } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {number[]} logits */
export function softmax(logits) {
  const largest = logits.reduce((a, b) => Math.max(a, b));
  const powers = logits.map((x) => Math.exp(x - largest));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((x) => x / sum);
}

/** @param {number[]} logits */
export const sigmoid = (logits) => logits.map((x) => 1 / (1 + Math.exp(-x)));

/** @type {Record<string, (logits: number[]) => number[]>} */
const FUNCTIONS = { softmax, sigmoid, none: (logits) => logits };

/** @template T @param {string} option @param {Record<string, T>} choices @param {string} name */
export function chosen(option, choices, name) {
  if (Object.hasOwn(choices, name)) return choices[name];
  const known = Object.keys(choices).join(", ");
  throw new RangeError(`${option} cannot be "${name}". This model has: ${known || "none"}`);
}

/**
 * @param {any} about @param {number} usual How many labels it gives by default.
 * @param {(input: any) => Promise<number[]>} logitsOf @returns {Runner}
 */
function classifier({ labels, scores }, usual, logitsOf) {
  return {
    options: ["top_k", "function_to_apply"],
    async run(input, { top_k = usual, function_to_apply = scores }) {
      if (top_k !== null && !(Number.isInteger(top_k) && top_k > 0)) {
        throw new RangeError(`top_k must be a whole number from 1 up, or null, not ${top_k}`);
      }
      const toScores = chosen("function_to_apply", FUNCTIONS, function_to_apply);
      return toScores(await logitsOf(input))
        .map((score, i) => ({ label: labels[i], score }))
        .sort((a, b) => b.score - a.score)
        .slice(0, top_k ?? Infinity);
    },
  };
}

/** @param {Setup} setup */
export async function classifyText(setup) {
  const encoder = await openEncoder(setup);
  return classifier(setup.about, 1, async (input) => {
    const { text, text_pair = "" } = input?.text === undefined ? { text: input } : input;
    const plain = asText(input instanceof Blob ? input : text);
    return (await encoder("logits", plain, asText(text_pair, "text_pair"))).rows[0];
  });
}

/** @param {Setup} setup */
export async function classifyImage({ model, about }) {
  const { ports } = about;
  return classifier(about, 5, async (image) => {
    const results = await model.run({ [ports.image]: await pixelsOf(image) });
    return rowsOf(results[ports.logits])[0];
  });
}
