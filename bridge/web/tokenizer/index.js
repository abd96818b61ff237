// Runs a tokenizer.json as Hugging Face's Rust library does.

import { cleanUp, decoder } from "./decoders.js";
import { model } from "./models.js";
import { normalizer } from "./normalizers.js";
import { aligningNormalizer, byCharacter, spansIn, trimmed, trimmerOf } from "./offsets.js";
import { literal } from "./patterns.js";
import { postProcessor } from "./post-processors.js";
import { preTokenizer } from "./pre-tokenizers.js";
import { regex, trimEnd, trimStart, WORD } from "./unicode.js";

/** @import { Piece } from "./pre-tokenizers.js" */
/**
 * A token, its offsets in the text and those of its word. They are 0 unless they were asked for.
 * @typedef {{ id: number, start: number, end: number, word: number[] }} Token
 */
/** @typedef {Piece & { id?: number }} Word An added token has its id. */

const NO_WORD = [0, 0];
const [ENDS_IN_WORD, STARTS_WITH_WORD] = [`[${WORD}]$`, `^[${WORD}]`].map(regex);

/**
 * Splits off the added tokens in a text, the leftmost and then the longest first.
 * @param {Map<string, any>} tokens By their text. @param {boolean} skipsSpecial
 * @returns {(piece: Piece, splitRest: (piece: Piece) => Word[]) => Word[]}
 */
function addedTokenSplitter(tokens, skipsSpecial) {
  const texts = [...tokens.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const pattern = regex(texts.map(literal).join("|") || "[]");
  return ({ text, isFirst, at }, splitRest) => {
    /** @param {number} start @param {number} [end] @param {number} [id] @returns {Word} */
    const part = (start, end, id) => ({
      id,
      text: text.slice(start, end),
      isFirst: isFirst && !start,
      at: at?.slice(start, end),
    });
    const parts = [];
    let start = 0;
    for (const { 0: match, index } of text.matchAll(pattern)) {
      const { id, special, single_word, lstrip, rstrip } = tokens.get(match);
      const [before, after] = [text.slice(start, index), text.slice(index + match.length)];
      const touchesWord = () =>
        text.slice(0, index).slice(-2).match(ENDS_IN_WORD) || after.match(STARTS_WITH_WORD);
      if ((special && skipsSpecial) || (single_word && touchesWord())) continue;
      const first = lstrip ? start + trimEnd(before).length : index;
      const end = text.length - (rstrip ? trimStart(after) : after).length;
      parts.push(part(start, first), part(first, end, id));
      start = end;
    }
    parts.push(part(start));
    return parts.flatMap((x) => (x.id !== undefined ? x : x.text ? splitRest(x) : []));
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

  /** @type {((piece: Piece) => Piece) | undefined} */
  let align;

  /** @param {Piece} piece */
  function splitPiece(piece) {
    const [first] = piece.text;
    const changed = piece.at
      ? (align ??= aligningNormalizer(data.normalizer))(piece)
      : { text: normalize(piece.text) };
    // Where the normalizer drops the first character, no piece begins where the input does.
    const isFirst = piece.isFirst && normalize(first) !== "";
    return splitNormalized({ ...changed, isFirst }, (part) => preTokenize([part]));
  }

  /** A text's tokens, without those that the post-processor adds. @param {string} given @returns {Token[]} */
  function split(given, hasOffsets = false) {
    // Half of a surrogate pair becomes U+FFFD, as it does in UTF-8.
    const text = given.replace(/\p{Cs}/gu, "\ufffd");
    const places = hasOffsets
      ? byCharacter(String)(text, [...Array(text.length).keys()], "")
      : undefined;
    const words = splitRaw({ text, isFirst: true, at: places }, splitPiece);
    const trimmer = trimmerOf(data.post_processor);
    const endOf = (/** @type {number} */ at) =>
      at + (Number(text.codePointAt(at)) > 0xffff ? 2 : 1);
    return words.flatMap(({ id, text: spelled, at }, n) => {
      const ids = id === undefined ? encodeWord(spelled) : [id];
      if (!at || !ids.length) return ids.map((id) => ({ id, start: 0, end: 0, word: NO_WORD }));
      const texts = id === undefined ? ids.map((id) => tokens[id]) : [spelled];
      const spans = spansIn(spelled, texts, id === undefined ? data.model : {}).map(
        ([first, last], i) => {
          const [start, end] = [at[first], endOf(at[last])];
          const mayBeAdded = trimmer?.add_prefix_space && (!start || !(n + i));
          return trimmer ? trimmed(texts[i], start, end, mayBeAdded) : { start, end };
        },
      );
      const word = [spans[0].start, spans[spans.length - 1].end];
      return ids.map((id, i) => ({ id, ...spans[i], word }));
    });
  }

  /** One text or a pair as a model's input. `tokens` has a hole for each that is added. @param {Token[][]} texts */
  function join(texts, add_special_tokens = true) {
    const all = postProcess(
      texts.map((tokens, type) => ({ ids: tokens.map(({ id }) => id), type, tokens })),
    );
    const segments = all.filter(({ isSpecial }) => add_special_tokens || !isSpecial);
    return {
      ids: segments.flatMap(({ ids }) => ids),
      token_type_ids: segments.flatMap(({ ids, type }) => ids.map(() => type)),
      tokens: segments.flatMap(({ ids, tokens }) => ids.map((_, i) => tokens?.[i])),
    };
  }

  /** @param {string[]} list */
  const spell = (list) => decodeTokens(list).join("");

  return {
    /** The text of each token, by its id. */
    vocabulary: tokens,
    marksSubwords: Boolean(data.model.continuing_subword_prefix),
    split,
    join,
    spell,
    /** @param {string} text @param {{ text_pair?: string, add_special_tokens?: boolean }} [options] */
    encode(text, { text_pair, add_special_tokens = true } = {}) {
      const texts = (text_pair ? [text, text_pair] : [text]).map((one) => split(one));
      const { ids, token_type_ids } = join(texts, add_special_tokens);
      return { ids, token_type_ids };
    },
    /** Leaves out ids that a model has beyond its tokenizer's. @param {number[]} ids */
    decode(ids, { skip_special_tokens = true } = {}) {
      const known = ids.flatMap((id) => tokens[id] ?? []);
      const text = spell(known.filter((token) => !(skip_special_tokens && specials.has(token))));
      return config.clean_up_tokenization_spaces ? cleanUp(text) : text;
    },
  };
}
