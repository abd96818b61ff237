// The tasks that generate text from text or from an image.

import { createCache, generate } from "../generation/index.js";
import { heldToSchema } from "../generation/schema.js";
import { chatTemplate } from "../jinja/index.js";
import { chosen } from "./classify.js";
import { pixelsOf } from "./media.js";
import { asText, checkCount, describe, openTokenizer } from "./text.js";

/** @import { Message } from "../webnn-tasks.js" */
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
  const start = given.decoderPrompt ?? setup.model.metadata.generation.start ?? prompt;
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

/** @param {unknown} given @returns {Message[]} */
function asMessages(given) {
  if (!Array.isArray(given)) {
    throw new TypeError(`the input must be a string or a list of messages, not ${describe(given)}`);
  }
  const isMessage = (/** @type {any} */ one) =>
    typeof one?.role === "string" && (typeof one.content === "string" || one.tool_calls);
  if (given.length && given.every(isMessage)) return [...given];
  throw new TypeError("a chat needs at least one message, each with the strings role and content");
}

/** A chat without its oldest turn, if it has another. The system's messages stay. @param {Message[]} messages */
function withoutOldestTurn(messages) {
  const first = messages.findIndex(({ role }) => role !== "system");
  const next = messages.findIndex(({ role }, i) => i > first && role === "user");
  return next < 0 ? undefined : messages.filter(({ role }, i) => role === "system" || i >= next);
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function chat(setup) {
  const advice = " Pass truncation: true, or convert it with a larger --kv-cache";
  const { model, about } = setup;
  const { capacity } = model.metadata.generation;
  const tokenizer = await openTokenizer(setup, capacity, advice);
  const [render, renderTools = render] = [about.chatTemplate, about.toolTemplate].map((source) =>
    source ? chatTemplate(source, about.tokenizer.config) : undefined,
  );
  /** The messages of an input, unless it is plain text. @param {unknown} input @param {any} options */
  function messagesOf(input, { chat = Boolean(render) }) {
    if (typeof input !== "string") return asMessages(input);
    return chat ? [{ role: "user", content: input }] : undefined;
  }
  /** @param {Message[]} messages @param {any} options */
  function promptOf(messages, { tools = null, documents = null, chat_template_kwargs }) {
    const template = tools ? renderTools : render;
    if (!template) throw new TypeError("this model has no chat template. Give it a plain string");
    return template(messages, { tools, documents, ...chat_template_kwargs });
  }
  /** @param {any} input */
  function countTokens(input, options = {}) {
    const messages = messagesOf(input, options);
    const text = messages ? promptOf(messages, options) : input;
    return tokenizer.encode(text, { add_special_tokens: !messages }).ids.length;
  }
  /** @type {string[] | undefined} */
  let texts;
  /** @param {any} options */
  function rulesFor({ json_schema, stopTokens = model.metadata.generation.stopTokens }) {
    if (json_schema === undefined) return {};
    // A decoder treats a text's first token apart, so each is decoded after another.
    const lead = tokenizer.split("a").map(({ id }) => id);
    const { length } = tokenizer.decode(lead);
    texts ??= Array.from(tokenizer.vocabulary, (_, id) =>
      tokenizer.decode([...lead, id]).slice(length),
    );
    return heldToSchema(json_schema, texts, stopTokens);
  }
  // With it, a chat's earlier turns are not run again.
  const kept = createCache(model);
  let calls = 0;
  return {
    options: [
      ...GENERATION_OPTIONS,
      "chat",
      "return_full_text",
      "truncation",
      "tools",
      "documents",
      "chat_template_kwargs",
      "json_schema",
    ],
    members: { ...tokenizer.members, countTokens },
    listOf: (input) =>
      Array.isArray(input) && (typeof input[0] === "string" || Array.isArray(input[0]))
        ? input
        : undefined,
    async run(input, options) {
      const { return_full_text = true, truncation } = options;
      const messages = messagesOf(input, options);
      // The answer needs room too.
      const max_length =
        capacity - Math.min(optionsFor(setup, options, 0).maxTokens, capacity >> 1);
      let recent = messages;
      while (truncation && recent && countTokens(recent, options) > max_length) {
        const fewer = withoutOldestTurn(recent);
        if (!fewer) break;
        recent = fewer;
      }
      const { ids } = recent
        ? tokenizer.fit([promptOf(recent, options)], { add_special_tokens: false })
        : tokenizer.fit([input], { truncation, max_length });
      const rules = rulesFor(options);
      const cache = calls++ ? undefined : kept;
      const { text, cut } = await generateText(setup, tokenizer.decode, ids, {
        ...options,
        ...rules,
        cache,
      }).finally(() => calls--);
      if (!messages) return [{ generated_text: return_full_text ? input + text : text, ...cut }];
      if (typeof input === "string" || !return_full_text) return [{ generated_text: text, ...cut }];
      const continues = messages[messages.length - 1].role === "assistant";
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
