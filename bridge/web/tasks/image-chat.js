// A chat about images, by what importers/huggingface/tasks/image_chat.py has written.

import { concatenated, encodeTiles } from "../generation/images.js";
import { nextTask } from "../generation/index.js";
import { answered, asMessages, CHAT_OPTIONS, openChat } from "./chat.js";
import { remembering } from "./media.js";
import { asText } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */
/** @typedef {{ messages?: any[], text?: string, images?: unknown[] }} Call */

/** The image of a part of a message, in any of transformers' forms. @param {any} part */
function imageIn(part) {
  const { type, base64 } = part ?? {};
  const encoded = base64 && (base64.startsWith("data:") ? base64 : `data:;base64,${base64}`);
  const image = part?.image ?? part?.url ?? part?.path ?? part?.image_url?.url ?? encoded;
  if (image && (type === "image" || type === "image_url")) return image;
  throw new TypeError('a part must be { type: "text", text } or { type: "image", image }');
}

/** Messages as a template reads them, and their images. @param {any[]} chat */
function withoutImages(chat) {
  /** @type {unknown[]} */
  const images = [];
  /** @param {any} part */
  function plain(part) {
    if (part?.type === "text") return { type: "text", text: asText(part.text, "a part's text") };
    images.push(imageIn(part));
    return { type: "image" };
  }
  const messages = chat.map(({ content = [], ...rest }) => ({
    ...rest,
    content: typeof content === "string" ? [{ type: "text", text: content }] : content.map(plain),
  }));
  return { messages, images };
}

/** The question that a token such as Florence-2's <CAPTION> stands for. @param {Record<string, string>} prompts @param {string} text */
function spelledOut(prompts, text) {
  const [token, question] = Object.entries(prompts).find(([key]) => text.includes(key)) ?? [];
  if (!token || !question) return text;
  const rest = text.replaceAll(token, "").trim();
  if (rest && !question.includes("{input}")) throw new RangeError(`${token} must stand alone`);
  return question.split("{input}").join(rest);
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function chatAboutImages(setup) {
  const { model, about } = setup;
  const { token, features } = model.metadata.generation.image;
  const { tokenizer, hasTemplate, promptOf, recentOf, answer } = await openChat(setup);
  const encoded = remembering(async (image, signal) => {
    const { pixel_values, grid } = await model.run({ image }, { graph: "tiles" });
    const pause = () => nextTask().then(() => signal?.throwIfAborted());
    /** @type {number[]} */
    const layout = about.layouts[`${grid}`];
    return {
      ids: layout.flatMap((id) => (id === token ? Array(features[0]).fill(id) : id)),
      rows: await encodeTiles(model, pixel_values, pause),
    };
  });

  /**
   * A call as `messages`, or as plain `text` and `images`.
   * @param {any} input @param {any} options @returns {Call}
   */
  function read(input, { text, chat = hasTemplate }) {
    const isContent = (/** @type {unknown} */ x) => typeof x === "string" || Array.isArray(x);
    if (text === undefined && Array.isArray(input)) {
      return { messages: asMessages(input, isContent) };
    }
    const own = text === undefined ? (input?.text === undefined ? { text: input } : input) : {};
    const images = [own.images ?? own.image ?? (text === undefined ? [] : input)].flat();
    const question = asText(text ?? own.text, "the text that goes with an image");
    if (!chat || question.includes(about.marker)) return { text: question, images };
    const parts = images.map((image) => ({ type: "image", image }));
    const content = [...parts, { type: "text", text: question }];
    return { text: question, messages: [{ role: "user", content }] };
  }

  /** @param {Call} call @param {any} options */
  async function promptFor(call, options) {
    const { messages, images = [] } = call.messages ? withoutImages(call.messages) : call;
    const text = messages ? promptOf(messages, options) : spelledOut(about.prompts, `${call.text}`);
    const { bos_token } = about.tokenizer.config;
    const add_special_tokens = !(messages && bos_token && text.startsWith(bos_token));
    const words = tokenizer.encode(text, { add_special_tokens }).ids;
    const marked = about.leads ? [...images.map(() => token), ...words] : words;
    const places = marked.filter((id) => id === token).length;
    if (places !== images.length) {
      const count = `${images.length} images, but its text has ${places} ${about.marker}`;
      throw new RangeError(`the prompt has ${count}`);
    }
    const found = await encoded(images, options.signal);
    let next = 0;
    return {
      input_ids: marked.flatMap((id) => (id === token ? found[next++].ids : id)),
      image_features: concatenated(found.map(({ rows }) => rows)),
    };
  }

  /** @param {any} input */
  const countTokens = async (input, options = {}) =>
    (await promptFor(read(input, options), options)).input_ids.length;
  return {
    options: [...CHAT_OPTIONS, "text", "skip_special_tokens"],
    members: { ...tokenizer.members, countTokens },
    listOf: (input, { text }) =>
      Array.isArray(input) && text === undefined && input[0]?.role === undefined
        ? input
        : undefined,
    async run(input, { text: question, ...options }) {
      const { return_full_text = true } = options;
      const call = read(input, { ...options, text: question });
      const messages = call.messages && (await recentOf(call.messages, options, countTokens));
      const { text, cut } = await answer(await promptFor({ ...call, messages }, options), options);
      const whole =
        call.text === undefined ? answered(input, text) : messages ? text : call.text + text;
      const generated_text = return_full_text ? whole : text;
      return [{ input_text: call.text ?? input, generated_text, ...cut }];
    },
  };
}
