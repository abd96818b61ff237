import { chain, component } from "./components.js";
import { patternOf } from "./patterns.js";
import * as unicode from "./unicode.js";

/** @typedef {(text: string) => string} Normalizer */

/** SentencePiece's character map: a double-array trie of bytes, and then the replacements. @param {any} config @returns {Normalizer} */
function precompiled({ precompiled_charsmap }) {
  const bytes = Uint8Array.from(atob(precompiled_charsmap), (c) => c.charCodeAt(0));
  const [size] = new Uint32Array(bytes.buffer, 0, 1);
  const [units, texts] = [new Uint32Array(bytes.buffer, 4, size / 4), bytes.subarray(4 + size)];
  const offset = (/** @type {number} */ unit) => (unit >>> 10) << ((unit & 512) >> 6);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /** The replacement of the shortest prefix that has one. @param {Uint8Array} key */
  function lookUp(key) {
    let node = offset(units[0]);
    for (const byte of key) {
      const unit = units[(node ^= byte)];
      if (!byte || (unit & 0x800000ff) !== byte) return undefined;
      node ^= offset(unit);
      const start = units[node] & 0x7fffffff;
      if (unit & 256) return decoder.decode(texts.subarray(start, texts.indexOf(0, start)));
    }
  }
  /** @param {{ segment: string }} grapheme */
  function replaced({ segment }) {
    const key = unicode.utf8(segment);
    const whole = key.length < 6 ? lookUp(key) : undefined;
    return whole ?? segment.replace(/./gsu, (c) => lookUp(unicode.utf8(c)) ?? c);
  }
  const graphemes = new Intl.Segmenter("en");
  return (text) => Array.from(graphemes.segment(text), replaced).join("");
}

/** @param {any} config @returns {Normalizer} */
function bert({ clean_text, handle_chinese_chars, strip_accents, lowercase }) {
  return (text) => {
    if (clean_text) text = text.replace(unicode.CONTROL, "").replace(/\p{White_Space}/gu, " ");
    if (handle_chinese_chars) text = text.replace(unicode.CHINESE, " $& ");
    if (strip_accents ?? lowercase) {
      text = unicode.normalize(text, "NFD").replace(unicode.NONSPACING, "");
    }
    return lowercase ? unicode.lowercase(text) : text;
  };
}

/** @param {any} config @returns {Normalizer} */
export function replace({ pattern, content }) {
  const regex = patternOf(pattern);
  return (text) => text && text.replace(regex, () => content);
}

/** @param {any} config @returns {Normalizer} */
function unicodeForm({ type }) {
  return (text) => unicode.normalize(text, type);
}

/** @type {Record<string, (config: any) => Normalizer>} */
const NORMALIZERS = {
  BertNormalizer: bert,
  ByteLevel: () => unicode.asByteCharacters,
  Lowercase: () => unicode.lowercase,
  NFC: unicodeForm,
  NFD: unicodeForm,
  NFKC: unicodeForm,
  NFKD: unicodeForm,
  Nmt: () => (text) =>
    text
      .replace(/[\t\n\f\r\u1680\u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]/g, " ")
      .replace(/(?=\p{Cc})[^\0\x80-\x8e\x90-\x9e]/gu, ""),
  Precompiled: precompiled,
  Prepend: (config) => (text) => text && config.prepend + text,
  Replace: replace,
  Sequence: (config) => chain(config.normalizers.map(normalizer)),
  Strip: (config) =>
    chain(
      [config.strip_left && unicode.trimStart, config.strip_right && unicode.trimEnd].filter(
        Boolean,
      ),
    ),
  StripAccents: () => (text) => text.replace(unicode.MARK, ""),
};

/** @param {any} config @returns {Normalizer} */
export const normalizer = (config) =>
  config ? component("normalizer", NORMALIZERS, config) : String;
