// A language model's chat, and what it shares with a chat about images.

import { createCache } from "../generation/index.js";
import { heldToSchema } from "../generation/schema.js";
import { chatTemplate } from "../jinja/index.js";
import { generateText, GENERATION_OPTIONS, optionsFor } from "./generation.js";
import { describe, openTokenizer } from "./text.js";

/** @import { Message } from "../webnn-tasks.js" */
/** @import { Runner, Setup } from "./index.js" */

export const CHAT_OPTIONS = [
  ...GENERATION_OPTIONS,
  ...["chat", "return_full_text", "truncation", "json_schema"],
  ...["tools", "documents", "chat_template_kwargs"],
];
/** transformers decodes an answer about images after its prompt, which keeps a first space. */
const LEAD = 16;

/** @param {unknown} given @param {(content: unknown) => boolean} isContent @returns {any[]} */
export function asMessages(given, isContent) {
  if (!Array.isArray(given)) {
    throw new TypeError(`the input must be a string or a list of messages, not ${describe(given)}`);
  }
  const isMessage = (/** @type {any} */ one) =>
    typeof one?.role === "string" && (isContent(one.content) || one.tool_calls);
  if (given.length && given.every(isMessage)) return [...given];
  throw new TypeError("a chat needs at least one message, each with the strings role and content");
}

/** @param {any} content */
function isText(content) {
  if (!Array.isArray(content) || content.every((part) => part?.type === "text")) {
    return typeof content === "string";
  }
  throw new TypeError("this model takes only text, and no image, audio or video");
}

/** A chat without its oldest turn, if it has another. The system's messages stay. @param {Message[]} messages */
function withoutOldestTurn(messages) {
  const first = messages.findIndex(({ role }) => role !== "system");
  const next = messages.findIndex(({ role }, i) => i > first && role === "user");
  return next < 0 ? undefined : messages.filter(({ role }, i) => role === "system" || i >= next);
}

/** @param {Setup} setup */
export async function openChat(setup) {
  const advice = " Pass truncation: true, or convert it with a larger --kv-cache";
  const { model, about } = setup;
  const { capacity, stopTokens: ownStops, source, image } = model.metadata.generation;
  const tokenizer = await openTokenizer(setup, source?.length ?? capacity, advice);
  const [render, renderTools = render] = [about.chatTemplate, about.toolTemplate].map((source) =>
    source ? chatTemplate(source, about.tokenizer.config) : undefined,
  );
  /** @type {string[] | undefined} */
  let texts;
  /** @param {any} options */
  function rulesFor({ json_schema, stopTokens = ownStops }) {
    if (json_schema === undefined) return {};
    const lead = tokenizer.split("a").map(({ id }) => id);
    const { length } = tokenizer.decode(lead);
    texts ??= Array.from(tokenizer.vocabulary, (_, id) =>
      tokenizer.decode([...lead, id]).slice(length),
    );
    return heldToSchema(json_schema, texts, stopTokens);
  }
  /** The longest prompt that leaves the answer room. @param {any} options */
  const roomFor = (options) =>
    source?.length ?? capacity - Math.min(optionsFor(setup, options, 0).maxTokens, capacity >> 1);
  // With it, a chat's earlier turns are not run again.
  const kept = createCache(model);
  let calls = 0;
  return {
    tokenizer,
    hasTemplate: Boolean(render),
    roomFor,
    /** @param {Message[]} messages @param {any} options */
    promptOf(messages, { tools = null, documents = null, chat_template_kwargs }) {
      const template = tools ? renderTools : render;
      if (!template) throw new TypeError("this model has no chat template. Give it a plain string");
      return template(messages, { tools, documents, ...chat_template_kwargs });
    },
    /**
     * With `truncation`, the latest turns that fit.
     * @param {Message[]} messages @param {any} options
     * @param {(messages: Message[], options: any) => number | Promise<number>} countTokens
     */
    async recentOf(messages, options, countTokens) {
      while (options.truncation && (await countTokens(messages, options)) > roomFor(options)) {
        const fewer = withoutOldestTurn(messages);
        if (!fewer) break;
        messages = fewer;
      }
      return messages;
    },
    /** @param {any} prompt @param {any} options */
    answer(prompt, options) {
      /** @type {number[]} */
      const ids = image && !source ? prompt.input_ids : [];
      const lead = ids.filter((id) => id !== image?.token).slice(-LEAD);
      const { skip_special_tokens = true } = options;
      /** @param {number[]} ids */
      const decode = (ids, how = { skip_special_tokens }) =>
        tokenizer.decode([...lead, ...ids], how).slice(tokenizer.decode(lead, how).length);
      const rules = rulesFor(options);
      const given = { ...options, ...rules, cache: calls++ ? undefined : kept };
      return generateText(setup, decode, prompt, given).finally(() => calls--);
    },
  };
}

/** The chat with an answer, which goes on from the assistant's last message. @param {any[]} messages @param {string} text */
export function answered(messages, text) {
  const { role, content } = messages[messages.length - 1];
  if (role !== "assistant") return [...messages, { role: "assistant", content: text }];
  const last = content.at(-1);
  const longer = Array.isArray(content)
    ? [...content.slice(0, -1), { ...last, text: last.text + text }]
    : content + text;
  return [...messages.slice(0, -1), { role, content: longer }];
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function chat(setup) {
  const { tokenizer, hasTemplate, roomFor, promptOf, recentOf, answer } = await openChat(setup);
  /** The messages of an input, unless it is plain text. @param {unknown} input @param {any} options */
  function messagesOf(input, { chat = hasTemplate }) {
    if (typeof input !== "string") return asMessages(input, isText);
    return chat ? [{ role: "user", content: input }] : undefined;
  }
  /** @param {any} input */
  function countTokens(input, options = {}) {
    const messages = messagesOf(input, options);
    const text = messages ? promptOf(messages, options) : input;
    return tokenizer.encode(text, { add_special_tokens: !messages }).ids.length;
  }
  return {
    options: CHAT_OPTIONS,
    members: { ...tokenizer.members, countTokens },
    listOf: (input) =>
      Array.isArray(input) && (typeof input[0] === "string" || Array.isArray(input[0]))
        ? input
        : undefined,
    async run(input, options) {
      const { return_full_text = true, truncation } = options;
      const messages = messagesOf(input, options);
      const recent = messages && (await recentOf(messages, options, countTokens));
      const { ids } = recent
        ? tokenizer.fit([promptOf(recent, options)], { add_special_tokens: false })
        : tokenizer.fit([input], { truncation, max_length: roomFor(options) });
      const { text, cut } = await answer(ids, options);
      if (!messages) return [{ generated_text: return_full_text ? input + text : text, ...cut }];
      const isAlone = typeof input === "string" || !return_full_text;
      return [{ generated_text: isAlone ? text : answered(messages, text), ...cut }];
    },
  };
}
