// The patterns of tokenizer.json are Oniguruma's regular expressions. JavaScript's have the same
// look and other meanings: there, \w, \d and \b know only ASCII.

import { unsupported } from "./components.js";
import { regex, SPACE } from "./unicode.js";

const WORD = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}";
/** Outside brackets, Oniguruma also counts Latin-1's superscripts and fractions. */
const W = `[${WORD}²³¹¼½¾]`;
/** @type {Record<string, string>} */
const IN_CLASS = { w: WORD, d: "\\p{Nd}", D: "\\P{Nd}", s: SPACE, S: "\\P{White_Space}" };
/** @type {Record<string, string>} */
const ATOMS = {
  "\\w": W,
  "\\W": W.replace("[", "[^"),
  "\\b": `(?:(?<!${W})(?=${W})|(?<=${W})(?!${W}))`,
  "\\B": `(?:(?<!${W})(?!${W})|(?<=${W})(?=${W}))`,
  "\\A": "^",
  "\\z": "$",
  "\\Z": "(?=\\n?$)",
  "^": "(?:^|(?<=\\n)(?!$))",
  $: "(?=\\n|$)",
  ".": "[^\\n]",
};
const TOKEN =
  /\\[pPx]\{.*?\}|\\u\w{4}|\\x\w\w|\\.|\(\?(?:<?[=!]|i?:|>)|\[\^?|(?:[*+?]|\{\d+,\d*\})[?+]?|\{\d+\}\+?|\{,|&&|./gsu;

/** @param {string} text */
export const literal = (text) => text.replace(/[\^$\\.*+?()[\]{}|/]/g, "\\$&");

/** @param {{ String?: string, Regex?: string }} pattern */
export function patternOf({ String: text, Regex: source = "" }) {
  try {
    return regex(text === undefined ? translated(source) : literal(text));
  } catch {
    throw unsupported(`a regular expression that cannot be translated: ${source}`);
  }
}

/** A character or an escape, as it stands in a class. @param {string} token */
function member(token) {
  const [, kind, rest] = /^\\(.)(.*)/su.exec(token) ?? [];
  if (!kind) return token === "-" ? token : literal(token);
  if (kind in IN_CLASS) return IN_CLASS[kind];
  if (kind === "p" || kind === "P") {
    try {
      return regex(token).source;
    } catch {
      return token.replace("{", "{Script=");
    }
  }
  if (kind === "x" && rest[0] === "{") return `\\u${rest}`;
  if (/^\\([tnrfvu]|x[0-7])/.test(token)) return token;
  if (/\w/.test(kind)) throw new SyntaxError(token);
  return kind === "-" ? "\\x2d" : literal(kind);
}

/** Reads a class up to its bracket. Nested classes add to it. @param {string[]} tokens @returns {string} */
function members(tokens) {
  let source = "";
  for (let token; (token = tokens.shift()) !== "]";) {
    if (!token || token === "&&" || token === "[^" || (token === "[" && tokens[0] === ":")) break;
    source += token === "[" ? members(tokens) : member(token);
    if (tokens[0] === "]") return (tokens.shift(), source);
  }
  throw new SyntaxError("class");
}

/** @param {string} source */
function translated(source) {
  const tokens = source.match(TOKEN) ?? [];
  let groups = 0;
  // JavaScript has no atomic group, but it never backtracks into a lookahead.
  const atomic = (/** @type {string} */ inner) =>
    `(?:(?=(?<g${++groups}>${inner}))\\k<g${groups}>)`;

  /** @param {boolean} ignoresCase @returns {string} */
  function group(ignoresCase) {
    /** @type {string[]} */
    const atoms = [];
    for (let token; (token = tokens.shift()) && token !== ")";) {
      const [, quantifier, mode] = /^([*+?]|\{\d.*\})([?+]?)$/.exec(token) ?? [];
      if (quantifier) {
        const repeated = `(?:${atoms.pop()})${quantifier}`;
        // After braces, a plus repeats. After any other quantifier, it is possessive.
        const plus = quantifier[0] === "{" ? `(?:${repeated})+` : atomic(repeated);
        atoms.push(mode === "+" ? plus : repeated + mode);
      } else if (token[0] === "(") {
        if (tokens[0]?.[0] === "?") throw new SyntaxError("flags");
        const inner = group(ignoresCase || token === "(?i:");
        atoms.push(
          token === "(?>" ? atomic(inner) : `${/[=!]/.test(token) ? token : "(?:"}${inner})`,
        );
      } else if (token === "|") atoms.push(token);
      else if (token in ATOMS) atoms.push(ATOMS[token]);
      else if (token === "{,") throw new SyntaxError(token);
      else if (token === "&&") atoms.push("&", "&");
      else {
        const [opening, inner] = token[0] === "[" ? [token, members(tokens)] : ["[", member(token)];
        atoms.push(`${opening}${ignoresCase ? bothCases(inner) : inner}]`);
      }
    }
    return atoms.join("");
  }
  return group(false);
}

/** @param {string} members */
function bothCases(members) {
  if (!/^[\w' ]+$/.test(members)) throw new SyntaxError(members);
  // The long s and the Kelvin sign fold to ASCII.
  const lower = members.toLowerCase().replace("s", "s\u017f").replace("k", "k\u212a");
  return lower + members.toUpperCase();
}
