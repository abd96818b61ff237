// Runs a tokenizer.json as Hugging Face's Rust library does.

import { cleanUp, decoder } from "./decoders.js";
import { model } from "./models.js";
import { normalizer } from "./normalizers.js";
import { literal } from "./patterns.js";
import { postProcessor } from "./post-processors.js";
import { preTokenizer } from "./pre-tokenizers.js";
import { regex, trimEnd, trimStart, WORD } from "./unicode.js";

/** @import { Piece } from "./pre-tokenizers.js" */

const [ENDS_IN_WORD, STARTS_WITH_WORD] = [`[${WORD}]$`, `^[${WORD}]`].map(regex);

/**
 * Encodes the added tokens in a text, the leftmost and then the longest first, and then the rest.
 * @param {Map<string, any>} tokens By their text. @param {boolean} skipsSpecial
 * @returns {(piece: Piece, encodeRest: (piece: Piece) => number[]) => number[]}
 */
function addedTokenSplitter(tokens, skipsSpecial) {
  const texts = [...tokens.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const pattern = regex(texts.map(literal).join("|") || "[]");
  return ({ text, isFirst }, encodeRest) => {
    const parts = [];
    let start = 0;
    for (const { 0: match, index } of text.matchAll(pattern)) {
      const { id, special, single_word, lstrip, rstrip } = tokens.get(match);
      const [before, after] = [text.slice(start, index), text.slice(index + match.length)];
      const touchesWord = () =>
        text.slice(0, index).slice(-2).match(ENDS_IN_WORD) || after.match(STARTS_WITH_WORD);
      if ((special && skipsSpecial) || (single_word && touchesWord())) continue;
      parts.push({ text: lstrip ? trimEnd(before) : before, isFirst: isFirst && !start }, id);
      start = text.length - (rstrip ? trimStart(after) : after).length;
    }
    parts.push({ text: text.slice(start), isFirst: isFirst && !start });
    return parts.flatMap((x) => (typeof x === "number" ? x : x.text ? encodeRest(x) : []));
  };
}

/**
 * @param {any} data The content of tokenizer.json.
 * @param {{ clean_up_tokenization_spaces?: boolean, split_special_tokens?: boolean }} config
 */
export function createTokenizer(data, config) {
  const normalize = normalizer(data.normalizer);
  const preTokenize = preTokenizer(data.pre_tokenizer);
  const { tokens, encode: encodeWord } = model(data.model);
  const postProcess = postProcessor(data.post_processor);
  const decodeTokens = decoder(data.decoder);
  const [raw, normalized, specials] = [new Map(), new Map(), new Set()];
  for (const token of data.added_tokens) {
    const text = token.normalized ? normalize(token.content) : token.content;
    (token.normalized ? normalized : raw).set(text, token);
    tokens[token.id] = text;
    if (token.special) specials.add(token.content);
  }
  const [splitRaw, splitNormalized] = [raw, normalized].map((added) =>
    addedTokenSplitter(added, Boolean(config.split_special_tokens)),
  );

  /** @param {Piece} piece */
  function encodePiece({ text, isFirst }) {
    // Where the normalizer drops the first character, no piece begins where the input does.
    const [first] = text;
    const piece = { text: normalize(text), isFirst: isFirst && normalize(first) !== "" };
    return splitNormalized(piece, (part) => preTokenize([part]).flatMap((x) => encodeWord(x.text)));
  }
  /** Half of a surrogate pair becomes U+FFFD, as it does in UTF-8. @param {string} text */
  const encodeText = (text) =>
    splitRaw({ text: text.replace(/\p{Cs}/gu, "\ufffd"), isFirst: true }, encodePiece);

  return {
    /** @param {string} text @param {{ text_pair?: string, add_special_tokens?: boolean }} [options] */
    encode(text, { text_pair, add_special_tokens = true } = {}) {
      const texts = text_pair ? [text, text_pair] : [text];
      const all = postProcess(texts.map((one, type) => ({ ids: encodeText(one), type })));
      const segments = all.filter(({ isSpecial }) => add_special_tokens || !isSpecial);
      return {
        ids: segments.flatMap(({ ids }) => ids),
        token_type_ids: segments.flatMap(({ ids, type }) => ids.map(() => type)),
      };
    },
    /** Leaves out special tokens, and ids that a model has beyond its tokenizer's. @param {number[]} ids */
    decode(ids) {
      const known = ids.flatMap((id) => tokens[id] ?? []);
      const text = decodeTokens(known.filter((token) => !specials.has(token))).join("");
      return config.clean_up_tokenization_spaces ? cleanUp(text) : text;
    },
  };
}
