// Which characters of the input each token stands for, as the Rust library aligns them.

import { chain } from "./components.js";
import { normalizer } from "./normalizers.js";
import { patternOf } from "./patterns.js";
import { trimStart, utf8 } from "./unicode.js";

/** @import { Piece } from "./pre-tokenizers.js" */
/**
 * From a text, the place of each of its code units, and the changed text, to that one's places.
 * @typedef {(text: string, at: number[], changed: string) => number[]} Align
 */

/** @param {number} place @param {number} count @returns {number[]} */
const repeated = (place, count) => Array(count).fill(place);

/** @type {Align} */
export const afterPrefix = (text, at, changed) =>
  repeated(at[0], changed.length - text.length).concat(at);

/** @param {(text: string) => string} change @returns {Align} */
export const byCharacter = (change) => (text, at) =>
  [...text.matchAll(/./gsu)].flatMap((c) => repeated(at[c.index], change(c[0]).length));

/** Characters that are composed take the places of the first. @param {(text: string) => string} change @returns {Align} */
function byGrapheme(change) {
  const [graphemes, apart] = [new Intl.Segmenter("en"), byCharacter(change)];
  return (text, at) =>
    [...graphemes.segment(text)].flatMap(({ segment, index }) => {
      const [own, { length }] = [at.slice(index, index + segment.length), change(segment)];
      const places = apart(segment, own, "");
      if (places.length === length) return places;
      return Array.from({ length }, (_, i) => own[Math.min(i, own.length - 1)]);
    });
}

/** The normalizers that look beyond one grapheme. @type {Record<string, (config: any) => Align>} */
const ALIGNS = {
  Prepend: () => afterPrefix,
  Replace:
    ({ pattern, content }) =>
    (text, at) => {
      let start = 0;
      const places = [...text.matchAll(patternOf(pattern))].flatMap(({ 0: match, index }) => {
        const before = at.slice(start, index);
        start = index + match.length;
        return before.concat(repeated(at[Math.max(start - 1, 0)], content.length));
      });
      return places.concat(at.slice(start));
    },
  Strip: (config) => (text, at, changed) => {
    const start = config.strip_left ? text.length - trimStart(text).length : 0;
    return at.slice(start, start + changed.length);
  },
};

/** A normalizer that keeps a piece's places. @param {any} config @returns {(piece: Piece) => Piece} */
export function aligningNormalizer(config) {
  if (config?.type === "Sequence") return chain(config.normalizers.map(aligningNormalizer));
  const normalize = normalizer(config);
  const align = ALIGNS[config?.type]?.(config) ?? byGrapheme(normalize);
  return (piece) => {
    const text = normalize(piece.text);
    return { ...piece, text, at: align(piece.text, piece.at ?? [], text) };
  };
}

/**
 * The first and last code unit of a word that each of its tokens spells.
 * @param {string} word @param {string[]} tokens @param {any} config The subword model's.
 */
export function spansIn(word, tokens, config) {
  const prefix = config.continuing_subword_prefix ?? "";
  const suffix = config.end_of_word_suffix ?? "";
  const texts = tokens.map((token, i) =>
    token.slice(
      i ? prefix.length : 0,
      i === tokens.length - 1 ? -suffix.length || undefined : undefined,
    ),
  );
  let [start, bytes] = [0, 0];
  return texts.map((text, i) => {
    const [first, character] = [start, String.fromCodePoint(word.codePointAt(start) ?? 0)];
    if (word.startsWith(text, start)) {
      start += text.length;
    } else if (/^<0x..>$/.test(tokens[i])) {
      if (++bytes === utf8(character).length) [start, bytes] = [start + character.length, 0];
    } else {
      // The unknown token reaches up to the next one.
      const next = i + 1 < texts.length ? word.indexOf(texts[i + 1], start + 1) : word.length;
      start = next < 0 ? start + character.length : next;
    }
    return [first, Math.max(first, start - 1)];
  });
}

/** The post-processor that takes spaces out of offsets, if there is one. @param {any} config @returns {any} */
export const trimmerOf = (config) =>
  config?.processors
    ? config.processors.map(trimmerOf).find(Boolean)
    : config?.trim_offsets && config;

/**
 * A token's offsets without the spaces at its ends, but for one that was put before the text.
 * @param {string} token @param {number} start @param {number} end @param {boolean} mayBeAdded
 */
export function trimmed(token, start, end, mayBeAdded) {
  const [leading, trailing] = [/^[\u0120\s]*/, /[\u0120\s]*$/].map(
    (x) => token.match(x)?.[0].length ?? 0,
  );
  start = Math.min(start + (mayBeAdded && leading === 1 ? 0 : leading), end);
  return { start, end: end >= trailing ? Math.max(end - trailing, start) : end };
}
