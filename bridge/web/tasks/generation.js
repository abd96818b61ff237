// The tasks that generate text from text or from an image.

import { generate } from "../generation/index.js";
import { chosen } from "./classify.js";
import { pixelsOf } from "./media.js";
import { asText, checkCount, openTokenizer } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */
/** @typedef {(ids: number[], options?: any) => string} Decode */

/** As in transformers. */
const [MAX_TOKENS, TOP_K] = [256, 50];
/** generate's name for each option that transformers spells otherwise. */
const FROM_TRANSFORMERS = new Map([
  ["max_new_tokens", "maxTokens"],
  ["top_k", "topK"],
  ["top_p", "topP"],
  ["min_p", "minP"],
  ["repetition_penalty", "repetitionPenalty"],
  ["num_beams", "numBeams"],
  ["length_penalty", "lengthPenalty"],
  ["early_stopping", "earlyStopping"],
  ["renormalize_logits", "renormalize"],
]);
/** The same, for those that replace a setting of the model. */
const SETTINGS = new Map([
  ["min_length", "minLength"],
  ["min_new_tokens", "minTokens"],
  ["no_repeat_ngram_size", "noRepeat"],
  ["forced_bos_token_id", "forcedFirst"],
  ["forced_eos_token_id", "forcedLast"],
]);
const SAMPLING = ["temperature", "topK", "topP", "minP"];
const OTHER_OPTIONS = [
  "do_sample",
  "temperature",
  "max_length",
  "stop_strings",
  "seed",
  "stopTokens",
  "pick",
];
export const GENERATION_OPTIONS = [
  ...FROM_TRANSFORMERS,
  [...SETTINGS.keys()],
  OTHER_OPTIONS,
].flat();

/** @param {any} given */
const inOurNames = (given) =>
  Object.fromEntries(
    Object.entries(given).map(([name, x]) => [FROM_TRANSFORMERS.get(name) ?? name, x]),
  );

/**
 * generate's options for a call, with the model's own for those that it leaves out.
 * @param {Setup} setup @param {any} given @param {number} first How many tokens the text starts with.
 */
export function optionsFor({ about }, given, first) {
  const [own, asked] = [about.defaults ?? {}, given].map(inOurNames);
  /** @type {any} */
  const options = { ...own, ...asked, settings: {} };
  const isImplied = SAMPLING.some((name) => name in asked);
  const searches = asked.pick || asked.numBeams > 1;
  const samples = asked.do_sample ?? (isImplied || (own.do_sample && !searches));
  if (!samples || options.temperature === 0) {
    for (const name of SAMPLING) delete options[name];
  } else {
    options.temperature ??= 1;
    if (options.do_sample) options.topK ??= TOP_K;
    if (options.topK === 0) delete options.topK;
  }
  if (asked.pick || options.temperature) options.numBeams = asked.numBeams;
  for (const [theirs, ours] of SETTINGS) {
    if (!theirs.startsWith("forced")) checkCount(theirs, options[theirs], 0);
    if (theirs in options) options.settings[ours] = options[theirs] ?? undefined;
  }
  if (asked.min_new_tokens) options.settings.minLength = 0;
  checkCount("max_length", asked.max_length);
  const limitOf = (/** @type {any} */ { maxTokens, max_length }) =>
    maxTokens ?? (max_length > first ? max_length - first : undefined);
  if (asked.maxTokens === undefined && asked.max_length <= first) {
    throw new RangeError(`max_length is ${asked.max_length}, but the prompt has ${first} tokens`);
  }
  const limit = limitOf(asked) ?? limitOf(own);
  if (!((limit ?? 0) >= 0))
    throw new RangeError(`maxTokens must be a number from 0 up, not ${limit}`);
  return { ...options, maxTokens: limit ?? MAX_TOKENS, hasLimit: limit !== undefined };
}

/**
 * The tokens that follow a prompt. They are `truncated` if a limit that was not given cut them off.
 * @param {Setup} setup @param {Decode} decode @param {any} prompt @param {any} given
 */
export async function generateText(setup, decode, prompt, given) {
  const start =
    given.decoderPrompt ?? setup.model.metadata.generation.start ?? prompt.input_ids ?? prompt;
  const options = optionsFor(setup, given, start.length);
  const stops = [options.stop_strings ?? []].flat().map((stop) => asText(stop, "a stop string"));
  /** @param {number[]} ids */
  function until(ids) {
    if (given.until?.(ids)) return true;
    const text = decode(ids, { skip_special_tokens: false });
    return stops.some((stop) => text.includes(stop));
  }
  const tokens = generate(setup.model, prompt, stops.length ? { ...options, until } : options);
  const ids = [];
  let shown = "";
  /** @param {string} text */
  const show = (text) => text !== shown && given.onText?.((shown = text));
  try {
    for await (const id of tokens) {
      ids.push(id);
      // A character may take several tokens.
      if (given.onText) show(decode(ids).replace(/\uFFFD+$/, ""));
    }
  } finally {
    setup.onReason(tokens.reason);
  }
  const text = decode(ids);
  show(text);
  const isWhole = tokens.reason === "stop" || (tokens.reason === "length" && options.hasLimit);
  return { text, ids, cut: isWhole ? {} : { truncated: true } };
}

/**
 * The prefix that tells a model such as T5 which languages are meant, unless the text has it already.
 * @param {{ prefix: string, from?: string, to?: string }[]} prefixes @param {string} text
 * @param {string} [source] @param {string} [target]
 */
function prefixFor(prefixes, text, source, target) {
  const pairs = prefixes.filter(({ to }) => to);
  if (!source && !target) return "";
  const pair = pairs.find(({ from, to }) => (source ?? from) === from && (target ?? to) === to);
  if (pair) return text.startsWith(pair.prefix) ? "" : pair.prefix;
  const known = pairs.map(({ from, to }) => `${from} to ${to}`).join(", ");
  throw new RangeError(
    known ? `the model translates only ${known}` : "the model has no choice of languages",
  );
}

/** @param {Setup} setup */
function openSourceTokenizer(setup) {
  const advice = " Pass truncation: true, or convert it with a larger --dim sequence_length";
  return openTokenizer(setup, setup.model.metadata.generation.source.length, advice);
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function summarize(setup) {
  const tokenizer = await openSourceTokenizer(setup);
  return {
    options: [...GENERATION_OPTIONS, "truncation"],
    members: tokenizer.members,
    gather: (answers) => answers.flat(),
    async run(input, { truncation, ...options }) {
      const { prefix } = setup.about;
      const { ids } = tokenizer.fit([asText(input).startsWith(prefix) ? input : prefix + input], {
        truncation,
      });
      const { text, cut } = await generateText(setup, tokenizer.decode, ids, options);
      return [{ summary_text: text, ...cut }];
    },
  };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function translate(setup) {
  const tokenizer = await openSourceTokenizer(setup);
  // Some models have a token for each language: in the text for its own, and first in the answer.
  const { prefixes, languages } = setup.about;
  const { start, forcedFirst } = setup.model.metadata.generation;
  const marks = new Set(Object.values(languages ?? {}));
  return {
    options: [...GENERATION_OPTIONS, "truncation", "src_lang", "tgt_lang"],
    members: tokenizer.members,
    gather: (answers) => answers.flat(),
    async run(input, { src_lang, tgt_lang, truncation, ...options }) {
      const text = asText(input);
      const prefix = languages ? "" : prefixFor(prefixes, text, src_lang, tgt_lang);
      const encoded = tokenizer.fit([prefix + text], { truncation });
      const ids = encoded.ids.map((id, i) =>
        src_lang && marks.has(id) && !encoded.tokens[i]
          ? chosen("src_lang", languages, src_lang)
          : id,
      );
      if (languages && tgt_lang) {
        const target = chosen("tgt_lang", languages, tgt_lang);
        Object.assign(
          options,
          marks.has(start[0]) ? { decoderPrompt: [target] } : { forced_bos_token_id: target },
        );
      } else if (
        languages &&
        ![start[0], forcedFirst, options.forced_bos_token_id].some((id) => marks.has(id))
      ) {
        throw new TypeError(`this model needs tgt_lang, such as "${Object.keys(languages)[0]}"`);
      }
      const { text: translation_text, cut } = await generateText(
        setup,
        tokenizer.decode,
        ids,
        options,
      );
      return [{ translation_text, ...cut }];
    },
  };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function caption(setup) {
  const tokenizer = await openTokenizer(setup, Infinity);
  return {
    options: GENERATION_OPTIONS,
    async run(image, options) {
      const inputs = { [setup.about.ports.image]: await pixelsOf(image) };
      const { text, cut } = await generateText(setup, tokenizer.decode, inputs, options);
      return [{ generated_text: text, ...cut }];
    },
  };
}
