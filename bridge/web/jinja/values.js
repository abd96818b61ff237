// Python's values in JavaScript. An int is a bigint, a float a number, a dict a Map and None null.
// Jinja's Undefined is undefined.

/** @typedef {(args: any[], named: Map<string, any>) => any} Callable */

/** Python's whitespace, as the members of a class. */
export const SPACE = "\\p{White_Space}\\x1c-\\x1f";

export class Tuple extends Array {
  static get [Symbol.species]() {
    return Array;
  }
}
export class Namespace extends Map {}

/** @param {Iterable<any>} items @returns {any[]} */
export const tuple = (items) => Tuple.from(items);

/** @param {string} what @returns {never} */
export function fail(what) {
  throw new Error(`the chat template fails: ${what}`);
}

/** @param {any} json @returns {any} */
export function fromJson(json) {
  if (Array.isArray(json)) return json.map(fromJson);
  if (Number.isInteger(json)) return BigInt(json);
  if (!json || typeof json !== "object") return json;
  const entries = Object.entries(json).filter(([, value]) => value !== undefined);
  return new Map(entries.map(([key, value]) => [key, fromJson(value)]));
}

/** @param {any} x */
export const isNumber = (x) => ["bigint", "number", "boolean"].includes(typeof x);
/** @param {any} x @returns {x is Map<any, any>} */
export const isDict = (x) => x instanceof Map && !(x instanceof Namespace);
/** @param {any} x */
export const isIterator = (x) => typeof x?.next === "function";
/** @param {any} x */
export const truth = (x) => Boolean(Array.isArray(x) ? x.length : isDict(x) ? x.size : x);

/** @param {any} x @returns {any[]} */
export function list(x) {
  if (x === undefined) return [];
  if (isDict(x)) return [...x.keys()];
  return typeof x === "string" || Array.isArray(x) || isIterator(x)
    ? [...x]
    : fail(`${repr(x)} is not iterable`);
}

/** @param {any} a @param {any} b @returns {boolean} */
export function equal(a, b) {
  if (isNumber(a) && isNumber(b)) return a <= b && a >= b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return (
      a.constructor === b.constructor && a.length === b.length && a.every((x, i) => equal(x, b[i]))
    );
  }
  if (!(isDict(a) && isDict(b))) return a === b;
  return a.size === b.size && [...a].every(([key, x]) => b.has(key) && equal(x, b.get(key)));
}

/** Negative, zero or positive. Strings compare by code point. @param {any} a @param {any} b @returns {number} */
export function compare(a, b) {
  if (isNumber(a) && isNumber(b)) return Number(a) - Number(b);
  if (typeof a === "string" && typeof b === "string") {
    [a, b] = [a, b].map((text) => [...text].map((c) => c.codePointAt(0)));
  }
  if (!(Array.isArray(a) && Array.isArray(b))) fail(`${repr(a)} and ${repr(b)} have no order`);
  const at = a.findIndex((x, i) => i >= b.length || !equal(x, b[i]));
  return at < 0 || at >= b.length ? a.length - b.length : compare(a[at], b[at]);
}

/** @param {number} x */
function floatText(x) {
  const [digits, exponent] = x.toExponential().split("e");
  if (+exponent < -4 || +exponent >= 16) return `${digits}e${exponent.replace(/\b\d$/, "0$&")}`;
  return Number.isInteger(x) ? x.toFixed(1) : String(x);
}

/** @param {string} text */
function quoted(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/(?! )[\p{C}\p{Z}\\'"]/gu, (c) => {
    if ("'\"".includes(c)) return c === quote ? `\\${c}` : c;
    if ("\\\n\r\t".includes(c)) return JSON.stringify(c).slice(1, -1);
    const hex = (c.codePointAt(0) ?? 0).toString(16);
    const [letter, width] = hex.length > 4 ? ["U", 8] : hex.length > 2 ? ["u", 4] : ["x", 2];
    return `\\${letter}${hex.padStart(width, "0")}`;
  });
  return quote + escaped + quote;
}

/** @param {any} x @returns {string} */
export function repr(x) {
  if (x === undefined || x === null) return x === null ? "None" : "Undefined";
  if (typeof x === "string") return quoted(x);
  if (typeof x === "boolean") return x ? "True" : "False";
  if (isNumber(x)) return typeof x === "number" ? floatText(x) : String(x);
  if (x instanceof Tuple) return `(${x.map(repr).join(", ")}${x.length === 1 ? "," : ""})`;
  if (Array.isArray(x)) return `[${x.map(repr).join(", ")}]`;
  if (isDict(x)) return `{${[...x].map(([k, v]) => `${repr(k)}: ${repr(v)}`).join(", ")}}`;
  return fail("it prints a value that has no text");
}

/** @param {any} x */
export const str = (x) => (typeof x === "string" ? x : x === undefined ? "" : repr(x));

/** Python's json.dumps. @param {any} value @param {any} ascii @param {any} indent @param {any} separators @param {any} sorts */
export function toJson(value, ascii, indent = null, separators, sorts) {
  const step = isNumber(indent) ? " ".repeat(Number(indent)) : indent;
  const [comma, colon] = separators ?? [step === null ? ", " : ",", ": "];
  /** @param {any} x @param {string} margin @returns {string} */
  function dump(x, margin) {
    if (typeof x === "bigint" || typeof x === "number") return repr(x);
    if (x === null || typeof x === "string" || typeof x === "boolean") return JSON.stringify(x);
    if (!Array.isArray(x) && !isDict(x)) fail(`${repr(x)} has no JSON form`);
    const inner = step === null ? "" : margin + step;
    const keys = isDict(x) && sorts ? list(x).sort(compare) : list(x);
    const items = keys.map((key) => {
      if (!isDict(x)) return dump(key, inner);
      const name = typeof key === "string" ? key : dump(key, "");
      return JSON.stringify(name) + colon + dump(x.get(key), inner);
    });
    const [opening, closing] = isDict(x) ? "{}" : "[]";
    return opening + (items.length ? inner + items.join(comma + inner) + margin : "") + closing;
  }
  const text = dump(value, step === null ? "" : "\n");
  const escape = (/** @type {string} */ c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return ascii ? text.replace(/[\x7f-\uffff]/g, escape) : text;
}

/** @param {any} x @param {any[]} bounds The start, the stop and the step, each perhaps null. */
export function slice(x, bounds) {
  if (typeof x !== "string" && !Array.isArray(x)) fail(`${repr(x)} cannot be sliced`);
  const items = [...x];
  const step = Number(bounds[2] ?? 1) || fail("a slice's step is zero");
  const [low, high] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const [start, stop] = (step > 0 ? [low, high] : [high, low]).map((usual, i) => {
    const given = Number(bounds[i]);
    if (bounds[i] === null) return usual;
    return Math.max(low, Math.min(high, given < 0 ? given + items.length : given));
  });
  const kept = [];
  for (let i = start; step > 0 ? i < stop : i > stop; i += step) kept.push(items[i]);
  return typeof x === "string" ? kept.join("") : x instanceof Tuple ? tuple(kept) : kept;
}

/** @param {any} container @param {any} x */
export function contains(container, x) {
  if (typeof container !== "string") return list(container).some((item) => equal(item, x));
  return typeof x === "string"
    ? container.includes(x)
    : fail(`it looks for ${repr(x)} in a string`);
}

/** @param {string} operator @param {any} a @param {any} b @returns {any} */
export function arithmetic(operator, a, b) {
  const isSequence = (/** @type {any} */ x) => typeof x === "string" || Array.isArray(x);
  if (operator === "+" && isSequence(a) && a.constructor === b?.constructor) {
    return typeof a === "string" ? a + b : /** @type {any} */ (a.constructor).from([...a, ...b]);
  }
  if (operator === "*" && isSequence(b) && typeof a === "bigint") [a, b] = [b, a];
  if (operator === "*" && isSequence(a) && typeof b === "bigint") {
    const copies = Array(Math.max(0, Number(b))).fill(a);
    return typeof a === "string" ? copies.join("") : copies.flat();
  }
  if (!(isNumber(a) && isNumber(b)) || ("//%".includes(operator) && !truth(b))) {
    fail(`it computes ${repr(a)} ${operator} ${repr(b)}`);
  }
  const isFloat =
    operator === "/" || (operator === "**" && b < 0) || [a, b].some((x) => typeof x === "number");
  [a, b] = [a, b].map((x) => (isFloat ? Number(x) : BigInt(x)));
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "*" || operator === "**") return operator === "*" ? a * b : a ** b;
  // Python's remainder has the divisor's sign.
  const remainder = a % b && a < 0 !== b < 0 ? (a % b) + b : a % b;
  return operator === "%" ? remainder : (operator === "/" ? a : a - remainder) / b;
}
