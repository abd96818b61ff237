import { chain, component } from "./components.js";
import { afterPrefix, byCharacter } from "./offsets.js";
import { literal, patternOf } from "./patterns.js";
import { asByteCharacters, PUNCTUATION, regex, SPACE, WORD } from "./unicode.js";

/** @import { Align } from "./offsets.js" */
/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {boolean} isFirst It begins where the input does.
 * @property {number[]} [at] Where each code unit came from in the input, if offsets are wanted.
 */
/** @typedef {(pieces: Piece[]) => Piece[]} PreTokenizer */

const GPT2 = "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";

/** Whether a span joins the one before it, by which of the two are matches. @type {Record<string, (before: boolean, now: boolean) => boolean>} */
const JOINS = {
  Removed: () => false,
  Isolated: () => false,
  Contiguous: (before, now) => before === now,
  MergedWithPrevious: (before, now) => !before && now,
  MergedWithNext: (before, now) => before && !now,
};

/** @param {RegExp} pattern @param {string} behavior @returns {PreTokenizer} */
function split(pattern, behavior, invert = false) {
  const joins = JOINS[behavior];
  /** @param {Piece} piece */
  function splitOne({ text, isFirst, at }) {
    /** @type {Piece[]} */
    const pieces = [];
    let [start, before] = [0, false];
    /** @param {number} end @param {boolean} isMatch */
    function add(end, isMatch) {
      const [span, last] = [text.slice(start, end), pieces.at(-1)];
      if (last && joins(before, isMatch)) {
        last.text += span;
        last.at &&= at?.slice(end - last.text.length, end);
      } else if (!(isMatch && behavior === "Removed")) {
        pieces.push({ text: span, isFirst: isFirst && !start, at: at?.slice(start, end) });
      }
      [start, before] = [end, isMatch];
    }
    for (const { 0: match, index } of text.matchAll(pattern)) {
      // Rust finds no empty match where another match has just ended.
      if (!match && index && index === start) continue;
      if (index > start) add(index, invert);
      add(index + match.length, !invert);
    }
    if (start < text.length) add(text.length, invert);
    return pieces.filter((piece) => piece.text);
  }
  return (pieces) => pieces.flatMap(splitOne);
}

/** @param {(piece: Piece) => string} change @param {Align} align @returns {PreTokenizer} */
const each =
  (change, align = afterPrefix) =>
  (pieces) =>
    pieces.map((piece) => {
      const text = change(piece);
      return { ...piece, text, at: piece.at && align(piece.text, piece.at, text) };
    });

/** @param {string} prefix @param {string} text */
const startingWith = (prefix, text) => (text.startsWith(prefix) ? text : prefix + text);

/** @param {any} config */
function metaspace({ replacement, prepend_scheme: scheme = "always", split: splits = true }) {
  const marked = each(({ text, isFirst }) => {
    const prepends = scheme === "always" || (scheme === "first" && isFirst);
    return startingWith(prepends ? replacement : "", text.split(" ").join(replacement));
  });
  return splits ? chain([marked, split(regex(literal(replacement)), "MergedWithNext")]) : marked;
}

/** @param {any} config */
function byteLevel({ add_prefix_space, use_regex = true }) {
  return chain([
    each(({ text }) => startingWith(add_prefix_space ? " " : "", text)),
    ...(use_regex ? [split(patternOf({ Regex: GPT2 }), "Isolated")] : []),
    each(({ text }) => asByteCharacters(text), byCharacter(asByteCharacters)),
  ]);
}

/** @type {Record<string, (config: any) => PreTokenizer>} */
const PRE_TOKENIZERS = {
  BertPreTokenizer: () => chain([split(regex(SPACE), "Removed"), split(PUNCTUATION, "Isolated")]),
  ByteLevel: byteLevel,
  CharDelimiterSplit: (config) => split(regex(literal(config.delimiter)), "Removed"),
  Digits: (config) => split(/\p{N}/gu, config.individual_digits ? "Isolated" : "Contiguous"),
  FixedLength: (config) => split(regex(`[^]{1,${config.length}}`), "Isolated"),
  Metaspace: metaspace,
  Punctuation: (config) => split(PUNCTUATION, config.behavior ?? "Isolated"),
  Sequence: (config) => chain(config.pretokenizers.map(preTokenizer)),
  Split: (config) => split(patternOf(config.pattern), config.behavior, config.invert),
  Whitespace: () => split(regex(`[${WORD}]+|[^${WORD}${SPACE}]+`), "Removed", true),
  WhitespaceSplit: () => split(regex(SPACE), "Removed"),
};

/** @param {any} config @returns {PreTokenizer} */
export const preTokenizer = (config) =>
  config ? component("pre-tokenizer", PRE_TOKENIZERS, config) : (pieces) => pieces;
