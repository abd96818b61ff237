/** @param {any} given */
export const isIterable = (given) => typeof given?.[Symbol.iterator] === "function";

/** @param {string} what @param {any} given @param {number} most */
function readTokens(what, given, most, vocabulary = Infinity) {
  if (!isIterable(given) || typeof given === "string") {
    throw new TypeError(`${what} must be a list of token ids from the model's tokenizer`);
  }
  const tokens = Array.from(given, Number);
  if (!tokens.length || tokens.length > most) {
    throw new RangeError(`${what} has ${tokens.length} tokens, but must have from 1 to ${most}`);
  }
  const stray = tokens.find((t) => !(Number.isInteger(t) && t >= 0 && t < vocabulary));
  if (stray === undefined) return tokens;
  throw new RangeError(`${what} has the token ${stray}, which the model's vocabulary lacks`);
}

/** The model chooses among the tokens of an inner list. @param {any} given @param {number} most @param {number} vocabulary */
function readStart(given, most, vocabulary) {
  const read = (/** @type {any} */ list, limit = most) =>
    readTokens("decoderPrompt", list, limit, vocabulary);
  if (!Array.isArray(given)) return read(given);
  const firsts = read(given.map((one) => (Array.isArray(one) ? one[0] : one)));
  return firsts.map((token, i) => (Array.isArray(given[i]) ? read(given[i], vocabulary) : token));
}

/** @param {{ length: number, pad: number, vocabulary: number }} source @param {any} given */
function padded({ length, pad, vocabulary }, given) {
  const [tokens, mask] = [given.input_ids, given.attention_mask].map((x) => x?.data ?? x);
  const ids = readTokens("the prompt", tokens, length, vocabulary);
  const room = Array(length - ids.length);
  return {
    ...given,
    input_ids: [...ids, ...room.fill(pad)],
    attention_mask: [...(mask ?? ids.map(() => 1)), ...room.fill(0)],
  };
}

/**
 * The decoder's first tokens, and the inputs of the encoder if there is one.
 * @param {any} settings @param {any} prompt @param {any} decoderPrompt
 * @returns {{ start: (number | number[])[], inputs?: any }}
 */
export function readPrompt(settings, prompt, decoderPrompt) {
  const { capacity, vocabulary, source, image, placeholders = [] } = settings;
  let { start } = settings;
  if (!start) {
    if (decoderPrompt) throw new TypeError("decoderPrompt is for a model with an encoder");
    if (prompt?.pixel_values && !image) {
      throw new TypeError("this model takes no pixel_values: only a language model was converted");
    }
    const ids =
      image && !isIterable(prompt) ? (prompt?.input_ids?.data ?? prompt?.input_ids) : prompt;
    const tokens = readTokens("the prompt", ids, capacity, vocabulary);
    const place = tokens.find((token) => placeholders.includes(token));
    if (place === undefined) return { start: tokens };
    throw new RangeError(
      `the prompt's token ${place} stands for an image, a video or audio, but only the language model was converted`,
    );
  }
  if (decoderPrompt) start = readStart(decoderPrompt, capacity, vocabulary);
  const isTokens = isIterable(prompt);
  if (source)
    return { start, inputs: padded(source, isTokens ? { input_ids: prompt } : { ...prompt }) };
  if (!isTokens) return { start, inputs: { ...prompt } };
  throw new TypeError("this model's encoder takes no tokens. Give an object of its inputs by name");
}
