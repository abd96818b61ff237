// Text generation and translation.

import { createCache, generate } from "../generation/index.js";
import { chatTemplate } from "../jinja/index.js";
import { asText, describe, openTokenizer } from "./text.js";

/** @import { Message } from "../webnn-tasks.js" */
/** @import { Runner, Setup } from "./index.js" */

/** As in transformers' pipelines. */
const MAX_TOKENS = 256;
/** generate's name for each option that transformers spells otherwise. */
const FROM_TRANSFORMERS = new Map([
  ["max_new_tokens", "maxTokens"],
  ["top_k", "topK"],
  ["top_p", "topP"],
  ["repetition_penalty", "repetitionPenalty"],
]);
const OTHER_OPTIONS = ["do_sample", "temperature", "seed", "stopTokens", "pick"];
export const GENERATION_OPTIONS = [...FROM_TRANSFORMERS, OTHER_OPTIONS].flat();

/**
 * The text that follows a prompt. It is `truncated` if a limit that was not given cut it off.
 * @param {Setup} setup @param {(ids: number[]) => string} decode @param {any} prompt @param {any} given
 */
export async function generateText({ model, onReason }, decode, prompt, given) {
  const options = { temperature: given.do_sample ? 1 : undefined, ...given };
  for (const [theirs, ours] of FROM_TRANSFORMERS) options[ours] ??= given[theirs];
  if (given.do_sample === false) options.temperature = options.topK = options.topP = undefined;
  const { maxTokens = MAX_TOKENS } = options;
  if (!(maxTokens >= 0)) {
    throw new RangeError(`maxTokens must be a number from 0 up, not ${maxTokens}`);
  }
  const tokens = generate(model, prompt, { ...options, maxTokens });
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
    onReason(tokens.reason);
  }
  const text = decode(ids);
  show(text);
  const isAsked = tokens.reason === "length" && options.maxTokens !== undefined;
  return tokens.reason === "stop" || isAsked ? { text } : { text, truncated: true };
}

/** @param {unknown} given @returns {Message[]} */
function asMessages(given) {
  if (!Array.isArray(given)) {
    throw new TypeError(`the input must be a string or a list of messages, not ${describe(given)}`);
  }
  const isMessage = (/** @type {any} */ one) =>
    typeof one?.role === "string" && typeof one.content === "string";
  if (given.length && given.every(isMessage)) return [...given];
  throw new TypeError("a chat needs at least one message, each with the strings role and content");
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function chat(setup) {
  const advice = " For more, convert it with a larger --kv-cache";
  const { model, about } = setup;
  const tokenizer = await openTokenizer(setup, model.metadata.generation.capacity, advice);
  const render = about.chatTemplate && chatTemplate(about.chatTemplate, about.tokenizer.config);
  // With it, a chat's earlier turns are not run again.
  const kept = createCache(model);
  let calls = 0;
  /** @param {string} prompt @param {boolean} add_special_tokens @param {any} options */
  async function follow(prompt, add_special_tokens, options) {
    const { ids } = tokenizer.encode(prompt, { add_special_tokens });
    const cache = calls++ ? undefined : kept;
    return generateText(setup, tokenizer.decode, ids, { ...options, cache }).finally(() => calls--);
  }
  return {
    options: [...GENERATION_OPTIONS, "chat", "return_full_text"],
    async run(input, { chat = Boolean(render), return_full_text = true, ...options }) {
      const isText = typeof input === "string";
      if (isText && !chat) {
        const { text, ...cut } = await follow(input, true, options);
        return [{ generated_text: return_full_text ? input + text : text, ...cut }];
      }
      const messages = isText ? [{ role: "user", content: input }] : asMessages(input);
      if (!render) throw new TypeError("this model has no chat template. Give it a plain string");
      const continues = messages[messages.length - 1].role === "assistant";
      const { text, ...cut } = await follow(render(messages), false, options);
      if (isText || !return_full_text) return [{ generated_text: text, ...cut }];
      const content = (continues ? messages.pop()?.content : "") + text;
      return [{ generated_text: [...messages, { role: "assistant", content }], ...cut }];
    },
  };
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

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function translate(setup) {
  const advice = " For more, convert it with a larger --dim sequence_length";
  const { length } = setup.model.metadata.generation.source;
  const tokenizer = await openTokenizer(setup, length, advice);
  return {
    options: [...GENERATION_OPTIONS, "src_lang", "tgt_lang"],
    async run(input, { src_lang, tgt_lang, ...options }) {
      const prefix = prefixFor(setup.about.prefixes, asText(input), src_lang, tgt_lang);
      const { ids } = tokenizer.encode(prefix + input);
      const { text, ...cut } = await generateText(setup, tokenizer.decode, ids, options);
      return [{ translation_text: text, ...cut }];
    },
  };
}
