// Text to tokens and back, and the checks that all tasks share.

import { createTokenizer } from "../tokenizer/index.js";

/** @import { Token } from "../tokenizer/index.js" */
/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Setup } from "./index.js" */

export const TEXT_OPTIONS = ["truncation", "max_length"];
const STRATEGIES = [false, "do_not_truncate", true, "longest_first", "only_first", "only_second"];
/** No tokenizer makes one token of more characters, so longer text is refused unread. */
const MOST_CHARACTERS_A_TOKEN = 1000;

/** @param {unknown} given */
export function asText(given, what = "the input") {
  if (typeof given === "string") return given;
  throw new TypeError(`${what} must be a string, not ${describe(given)}`);
}

/** @param {any} given */
export const describe = (given) => given?.constructor?.name ?? String(given);

/** @param {string} name @param {any} given */
export function checkCount(name, given, least = 1) {
  if (given === undefined || (Number.isInteger(given) && given >= least)) return;
  throw new RangeError(`${name} must be a whole number from ${least} up, not ${given}`);
}

/** @param {string} name @param {any} given */
export function checkShare(name, given) {
  if (typeof given === "number" && given >= 0 && given <= 1) return;
  throw new RangeError(`${name} must be a number from 0 to 1, not ${given}`);
}

/** How many tokens of each text the Rust library keeps. @param {number[]} lengths @param {number} room @param {any} strategy */
function keptLengths([first, second], room, strategy) {
  if (second === undefined) return [strategy === "only_second" ? first : room];
  if (strategy === "only_first") return [room > second ? room - second : first, second];
  if (strategy === "only_second") return [first, room > first ? room - first : second];
  const shorter = Math.min(first, second, Math.floor(room / 2));
  return first > second ? [room - shorter, shorter] : [shorter, room - shorter];
}

/**
 * @param {Setup} setup
 * @param {number} limit The most tokens that the model takes.
 * @param {string} advice How to raise that.
 */
export async function openTokenizer({ about, json }, limit, advice = "") {
  const { config, sample } = about.tokenizer;
  const data = await json(about.tokenizer);
  let tokenizer = createTokenizer(data, config);
  if (`${tokenizer.encode(sample.text).ids}` !== `${sample.ids}`) {
    throw new Error(
      "pipeline cannot serve this model: its tokenizer does more than its tokenizer.json says",
    );
  }
  if (about.lowerCase) {
    const normalizer = { type: "Sequence", normalizers: [{ type: "Lowercase" }, data.normalizer] };
    tokenizer = createTokenizer({ ...data, normalizer }, config);
  }
  /** @param {string} size */
  const tooLong = (size) =>
    new RangeError(`the text has ${size}, but the model takes at most ${limit} tokens.${advice}`);
  const { split, join } = tokenizer;
  return {
    ...tokenizer,
    /** For the task's users. */
    members: { tokenizer: { encode: tokenizer.encode, decode: tokenizer.decode } },
    limit,
    /**
     * One text, or a pair, as the model's input.
     * @param {string[]} texts
     * @param {{ truncation?: any, max_length?: number, add_special_tokens?: boolean }} [options]
     */
    fit(
      texts,
      { truncation = false, max_length, add_special_tokens = true } = {},
      hasOffsets = false,
    ) {
      if (!STRATEGIES.includes(truncation)) {
        throw new RangeError(
          `truncation must be one of ${STRATEGIES.join(", ")}, not ${truncation}`,
        );
      }
      checkCount("max_length", max_length);
      const truncates = truncation && truncation !== "do_not_truncate";
      const characters = texts.join("").length;
      if (!truncates && characters > limit * MOST_CHARACTERS_A_TOKEN)
        throw tooLong(`${characters} characters`);
      /** @type {Token[][]} */
      let parts = texts.map((text) => split(text, hasOffsets));
      if (truncates) {
        const added = join(
          parts.map(() => []),
          add_special_tokens,
        ).ids.length;
        const room = Math.max(Math.min(max_length ?? limit, limit) - added, 0);
        const kept = keptLengths(
          parts.map(({ length }) => length),
          room,
          truncation,
        );
        parts = parts.map((part, i) =>
          about.tokenizer.truncatesLeft
            ? part.slice(Math.max(part.length - kept[i], 0))
            : part.slice(0, kept[i]),
        );
      }
      const encoded = join(parts, add_special_tokens);
      if (encoded.ids.length > limit) throw tooLong(`${encoded.ids.length} tokens`);
      if (!encoded.ids.length) throw new RangeError("the text is empty");
      return encoded;
    },
  };
}

/** The least and greatest size of each axis of an input. @param {Signature} graph @param {string} port */
export function rangesOf({ inputs, sizes }, port) {
  const axes = inputs.find(({ name }) => name === port)?.shape ?? [];
  const ends = axes.map((n) => (typeof n === "number" ? { min: n, max: n } : sizes[n]));
  return ends.map(({ min, max = Infinity }) => ({ min, max }));
}

/** @param {ArrayLike<number>} values */
export function withoutNaN(values) {
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) throw new Error("the model's result has a NaN");
  }
  return values;
}

/** One item of a batch, as rows of its last axis. @param {any} output */
export function rowsOf(output, item = 0, start = 0, end = Infinity) {
  const width = output.shape[output.shape.length - 1];
  const count = output.length / output.shape[0] / width;
  return Array.from({ length: Math.min(end, count) - start }, (_, row) => {
    const at = (item * count + start + row) * width;
    return Array.from(withoutNaN(output.subarray(at, at + width)));
  });
}
