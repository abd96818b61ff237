import { chain, component } from "./components.js";
import { replace } from "./normalizers.js";
import { BYTE_CHARACTERS, utf8 } from "./unicode.js";

/** @typedef {(tokens: string[]) => string[]} Decoder */

const BYTES = new Map(BYTE_CHARACTERS.map((character, byte) => [character, byte]));
const APART = [" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're"];

/** Removes the spaces before punctuation and contractions. @param {string} text */
export const cleanUp = (text) =>
  APART.reduce((all, part) => all.replaceAll(part, part.trim()), text);

/** The Rust library's version has one more rule than transformers'. @param {string} token */
const cleanUpToken = (token) => cleanUp(token).replaceAll(" do not", " don't");

/** @param {number[]} bytes */
const fromUtf8 = (bytes, fatal = false) =>
  new TextDecoder("utf-8", { fatal, ignoreBOM: true }).decode(Uint8Array.from(bytes));

/** @param {string} token */
function bytesOf(token) {
  const bytes = Array.from(token, (character) => BYTES.get(character) ?? -1);
  return bytes.includes(-1) ? [...utf8(token)] : bytes;
}

/** @type {Decoder} */
function byteFallback(tokens) {
  /** @type {(string | number[])[]} */
  const runs = [];
  for (const token of tokens) {
    const [byte, last] = [/^<0x[\da-f]{2}>$/i.test(token) ? +token.slice(1, -1) : -1, runs.at(-1)];
    if (byte >= 0 && Array.isArray(last)) last.push(byte);
    else runs.push(byte >= 0 ? [byte] : token);
  }
  return runs.flatMap((run) => {
    if (!Array.isArray(run)) return run;
    try {
      return fromUtf8(run, true);
    } catch {
      return run.map(() => "\ufffd");
    }
  });
}

/** @param {any} config @returns {(token: string) => string} */
const strip =
  ({ content, start, stop }) =>
  (token) => {
    for (let n = 0; n < start && token.startsWith(content); n++)
      token = token.slice(content.length);
    for (let n = 0; n < stop && token.endsWith(content); n++)
      token = token.slice(0, -content.length);
    return token;
  };

/** @param {(token: string, i: number, all: string[]) => string} change @returns {Decoder} */
const each = (change) => (tokens) => tokens.map(change);

/** @type {Record<string, (config: any) => Decoder>} */
const DECODERS = {
  BPEDecoder: ({ suffix }) =>
    each((token, i, all) => token.replaceAll(suffix, i < all.length - 1 ? " " : "")),
  ByteFallback: () => byteFallback,
  ByteLevel: () => (tokens) => [fromUtf8(tokens.flatMap(bytesOf))],
  Fuse: () => (tokens) => [tokens.join("")],
  Metaspace: ({ replacement, prepend_scheme }) =>
    each((token, i) => token.replaceAll(replacement, i || prepend_scheme === "never" ? " " : "")),
  Replace: (config) => each(replace(config)),
  Sequence: (config) => chain(config.decoders.map(decoder)),
  Strip: (config) => each(strip(config)),
  WordPiece: ({ prefix, cleanup }) =>
    each((token, i) => {
      if (i) token = token.startsWith(prefix) ? token.slice(prefix.length) : ` ${token}`;
      return cleanup ? cleanUpToken(token) : token;
    }),
};

/** @param {any} config @returns {Decoder} */
export const decoder = (config) =>
  config ? component("decoder", DECODERS, config) : (tokens) => [tokens.join(" ")];
