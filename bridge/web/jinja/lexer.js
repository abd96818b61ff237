// Jinja's tokens, with the settings that transformers uses: trim_blocks and lstrip_blocks.

import { strip } from "./builtins.js";
import { fail, SPACE } from "./values.js";

/** @typedef {{ text: string, value?: any }} Token A literal has a value, and so has the text between tags, "<data>". */

const OPENING = /\{([{%#])([-+]?)/g;
const TOKEN = new RegExp(
  `[${SPACE}]*(?:(?<string>'(?:[^'\\\\]|\\\\.)*'|"(?:[^"\\\\]|\\\\.)*")` +
    "|(?<float>(?<!\\.)\\d+(?:\\.\\d+(?:e[-+]?\\d+)?|e[-+]?\\d+))|(?<int>\\d+(?:_\\d+)*)" +
    "|(?<end>[-+]?%\\}|-?\\}\\})|(?<text>[\\p{L}_][\\p{L}\\d_]*|[=!<>]=|//|\\*\\*|.))",
  "suy",
);
/** @type {Record<string, string>} */
const ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\n": "" };

/** @param {string} text */
const unescaped = (text) =>
  text.replace(/\\(?:(x..|u.{4}|U.{8})|([0-7]{1,3})|(.))/gs, (all, hex, octal, other) => {
    if (!other) return String.fromCodePoint(hex ? parseInt(hex.slice(1), 16) : parseInt(octal, 8));
    return ESCAPES[other] ?? ("\\'\"".includes(other) ? other : all);
  });

/** Adds the tokens of one tag. Gives where it ends. @param {string} source @param {number} at @param {Token[]} tokens */
function readTag(source, at, tokens) {
  for (let braces = 0; ; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const { string, float, int, end, text } =
      TOKEN.exec(source)?.groups ?? fail("a tag is not closed");
    if (end && !braces) return (tokens.push({ text: end.slice(-2) }), TOKEN.lastIndex);
    if (end) TOKEN.lastIndex -= end.length - 1;
    const value = string
      ? unescaped(string.slice(1, -1))
      : float
        ? +float
        : int && BigInt(int.replaceAll("_", ""));
    const symbol = end?.[0] ?? text;
    tokens.push(symbol ? { text: symbol } : { text: "", value });
    braces += Number(symbol === "{") - Number(symbol === "}");
  }
}

/** @param {string} template */
function tokenize(template) {
  const source = template.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {Token[]} */
  const tokens = [];
  for (let at = 0, opening = OPENING; ;) {
    opening.lastIndex = at;
    const {
      0: tag = "",
      1: kind,
      2: sign,
      index = source.length,
    } = opening.exec(source) ?? { 1: "", 2: "" };
    let value = source.slice(at, index);
    const line = value.slice(value.lastIndexOf("\n") + 1);
    const startsLine = line !== value || !at || source[at - 1] === "\n";
    if (sign === "-") value = strip(value, null, false);
    else if (!sign && kind && kind !== "{" && startsLine && !strip(line, null)) {
      value = value.slice(0, value.length - line.length);
    }
    tokens.push({ text: "<data>", value });
    if (!kind) return tokens;
    const start = tokens.length;
    if (kind !== "#") tokens.push({ text: `{${kind}` });
    at =
      kind === "#"
        ? source.indexOf("#}", index + 2) + 2
        : readTag(source, index + tag.length, tokens);
    if (at < 2) fail("a comment is not closed");
    const name = kind === "%" ? tokens[start + 1].text : "";
    if (name === "raw" || name === "endraw") tokens.length = start;
    opening = name === "raw" ? /\{(%)([-+]?)(?=\s*endraw)/g : OPENING;
    if (source[at - 3] === "-")
      at = source.length - strip(source.slice(at), null, true, false).length;
    else if (kind !== "{" && name !== "raw" && source[at - 3] !== "+" && source[at] === "\n") at++;
  }
}

export class Tokens {
  #tokens;
  #at = 0;

  /** @param {string} template */
  constructor(template) {
    this.#tokens = tokenize(template);
  }

  /** @returns {Token | undefined} */
  peek(ahead = 0) {
    return this.#tokens[this.#at + ahead];
  }

  next() {
    return this.#tokens[this.#at++] ?? fail("it ends early");
  }

  /** Whether the next token is one of these. @param {string[]} texts */
  is(...texts) {
    return texts.includes(this.peek()?.text ?? "");
  }

  /** Takes the next token if it is one of these. @param {string[]} texts */
  take(...texts) {
    return this.is(...texts) ? this.next().text : "";
  }

  /** @param {string} text */
  expect(text) {
    if (!this.take(text)) fail(`${text} is expected in place of ${this.peek()?.text}`);
  }

  name() {
    const { text } = this.next();
    return /^[\p{L}_]/u.test(text) ? text : fail(`${text} is not supported there`);
  }

  /** Items apart by commas, up to a closing token. @template T @param {string} closing @param {() => T} read */
  items(closing, read) {
    const items = [];
    while (!this.take(closing)) {
      items.push(read());
      if (!this.is(closing)) this.expect(",");
    }
    return items;
  }
}
