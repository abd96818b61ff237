import { openEncoder } from "./encoder.js";
import { audioFor, pixelsOf } from "./media.js";
import { asText, rowsOf, TEXT_OPTIONS } from "./text.js";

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
 * @param {any} about @param {number | null} usual How many labels it gives by default.
 * @param {(input: any, options: any) => Promise<number[]>} logitsOf @returns {Runner}
 */
function classifier({ labels, scores }, usual, logitsOf) {
  return {
    options: ["top_k", "function_to_apply"],
    async run(input, options) {
      const { top_k = usual, function_to_apply = scores } = options;
      if (top_k !== null && !(Number.isInteger(top_k) && top_k > 0)) {
        throw new RangeError(`top_k must be a whole number from 1 up, or null, not ${top_k}`);
      }
      const toScores = chosen("function_to_apply", FUNCTIONS, function_to_apply);
      return toScores(await logitsOf(input, options))
        .map((score, i) => ({ label: labels[i], score }))
        .sort((a, b) => b.score - a.score)
        .slice(0, top_k ?? Infinity);
    },
  };
}

/** @param {Setup} setup @param {Awaited<ReturnType<typeof openEncoder>>} encoder @returns {Runner} */
function textClassifier(setup, encoder) {
  const { options, run } = classifier(setup.about, 1, async (input, given) => {
    const { text, text_pair = "" } = input?.text === undefined ? { text: input } : input;
    const texts = [asText(input instanceof Blob ? input : text)];
    if (asText(text_pair, "text_pair")) texts.push(text_pair);
    return (await encoder.run(encoder.tokenizer.fit(texts, given), given)).whole("logits");
  });
  return {
    ...encoder.runner,
    options: [...options, ...TEXT_OPTIONS],
    run,
    gather: (answers, { top_k }) => (top_k === undefined ? answers.flat() : answers),
  };
}

/** @param {Setup} setup */
export const classifyText = async (setup) => textClassifier(setup, await openEncoder(setup));

/** The labels that a call offers, and a sentence about each. @param {any} given @param {unknown} template */
function candidatesOf(given, template) {
  const listed =
    typeof given === "string"
      ? given
          .split(",")
          .map((x) => x.trim())
          .filter(Boolean)
      : given;
  if (!Array.isArray(listed) || !listed.length) {
    throw new TypeError("candidate_labels must be a list of at least one label");
  }
  const parts = asText(template, "hypothesis_template").split(/\{0?\}/);
  if (parts.length < 2) throw new RangeError("hypothesis_template needs {} in the label's place");
  const labels = listed.map((label) => asText(label, "a label"));
  return { labels, sentences: labels.map((label) => parts.join(label)) };
}

/** Without labels of the caller's, it gives the model's own. @param {Setup} setup @returns {Promise<Runner>} */
export async function classifyZeroShot(setup) {
  const encoder = await openEncoder(setup);
  const [plain, { entailment }] = [textClassifier(setup, encoder), setup.about];
  return {
    ...plain,
    options: [...plain.options, "candidate_labels", "hypothesis_template", "multi_label"],
    async run(input, options) {
      const { candidate_labels, hypothesis_template = "This example is {}." } = options;
      if (candidate_labels === undefined) return plain.run(input, options);
      const { labels, sentences } = candidatesOf(candidate_labels, hypothesis_template);
      const fitting = { truncation: "only_first", ...options };
      const pairs = sentences.map((one) => encoder.tokenizer.fit([asText(input), one], fitting));
      const outputs = await Promise.all(pairs.map((pair) => encoder.run(pair, options)));
      const rows = outputs.map((one) => one.whole("logits"));
      const scores =
        options.multi_label || labels.length === 1
          ? rows.map((row) => softmax([row[entailment ? 0 : row.length - 1], row[entailment]])[1])
          : softmax(rows.map((row) => row[entailment]));
      const order = [...labels.keys()].sort((a, b) => scores[b] - scores[a]);
      return {
        sequence: input,
        labels: order.map((i) => labels[i]),
        scores: order.map((i) => scores[i]),
      };
    },
  };
}

/** Each tower gives a vector of length 1. @param {Setup} setup @returns {Promise<Runner>} */
export async function classifyImageZeroShot(setup) {
  const { model, about } = setup;
  const encoder = await openEncoder(setup);
  /** The last call's, since a page often asks the same of many images. @type {Map<string, number[]>} */
  let known = new Map();
  return {
    options: ["candidate_labels", "hypothesis_template", ...TEXT_OPTIONS],
    members: encoder.runner.members,
    async run(image, options) {
      const { candidate_labels, hypothesis_template = "This is a photo of {}." } = options;
      const { labels, sentences } = candidatesOf(candidate_labels, hypothesis_template);
      const encoded = sentences.map((one) => encoder.tokenizer.fit([one], options));
      const texts = await Promise.all(
        encoded.map(
          async (one) =>
            known.get(`${one.ids}`) ?? (await encoder.run(one, options)).whole("text_embeds"),
        ),
      );
      known = new Map(encoded.map(({ ids }, i) => [`${ids}`, texts[i]]));
      const results = await model.run(
        { [about.ports.image]: await pixelsOf(image) },
        { graph: "vision" },
      );
      const [vector] = rowsOf(results[about.ports.image_embeds]);
      const cosines = texts.map((text) => text.reduce((sum, x, i) => sum + x * vector[i], 0));
      return FUNCTIONS[about.scores](cosines.map((x) => x * about.scale + about.bias))
        .map((score, i) => ({ score, label: labels[i] }))
        .sort((a, b) => b.score - a.score);
    },
  };
}

/** @param {Setup} setup */
export async function classifyAudio(setup) {
  const { model, about } = setup;
  return classifier(about, null, async (audio) => {
    const results = await model.run(await audioFor(setup, audio));
    return rowsOf(results[about.ports.logits])[0];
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
