// Jinja's filters, tests and globals, and the methods of Python's strings and dicts.
// One that is not here, or an argument that it does not name, is an error and never a guess.

import {
  arithmetic,
  compare,
  contains,
  equal,
  fail,
  isDict,
  isIterator,
  isNumber,
  list,
  Namespace,
  repr,
  SPACE,
  str,
  toJson,
  truth,
  tuple,
} from "./values.js";

/** @import { Callable } from "./values.js" */

/** A function that takes its arguments by position or by name. @param {string} names @param {(...args: any[]) => any} body @returns {Callable} */
function def(names, body) {
  const parameters = names.split(" ").filter(Boolean);
  return (args, named) => {
    const unknown = [...named.keys()].find((name) => !parameters.includes(name));
    if (unknown || args.length > parameters.length)
      fail(`the argument ${unknown ?? repr(args.at(-1))} is not supported`);
    return body(...parameters.map((name, i) => (i < args.length ? args[i] : named.get(name))));
  };
}

/** @template T @param {string} kind @param {Record<string, T>} table @param {string} name */
export const builtin = (kind, table, name) =>
  Object.hasOwn(table, name) ? table[name] : fail(`the ${kind} ${name} is not supported`);

const IS_SPACE = new RegExp(`[${SPACE}]`, "u");

/** @param {string} text @param {string | null | undefined} characters */
export function strip(text, characters, left = true, right = true) {
  const all = [...text];
  const stays = (/** @type {string} */ c) => !(characters?.includes(c) ?? IS_SPACE.test(c));
  let [start, end] = [0, all.length];
  while (left && start < end && !stays(all[start])) start++;
  while (right && start < end && !stays(all[end - 1])) end--;
  return all.slice(start, end).join("");
}

/** @param {string} text @param {string | null | undefined} separator @param {bigint} most @returns {string[]} */
function split(text, separator, most = -1n) {
  if (separator === "") fail("it splits at an empty separator");
  const parts = [];
  for (let count = 0n; ; count++) {
    if (!separator) text = strip(text, null, true, false);
    const at = count === most ? -1 : separator ? text.indexOf(separator) : text.search(IS_SPACE);
    if (at < 0) return separator || text ? [...parts, text] : parts;
    parts.push(text.slice(0, at));
    text = text.slice(at + (separator?.length ?? 0));
  }
}

/** @param {string} text */
const reversed = (text) => [...text].reverse().join("");

/** @param {string} text */
function splitLines(text) {
  // eslint-disable-next-line no-control-regex
  const lines = text.split(/\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/);
  return lines.at(-1) ? lines : lines.slice(0, -1);
}

/** @param {string} text */
function capitalize(text) {
  const [first = ""] = text;
  const [head = "", ...rest] = first.toUpperCase();
  return head + rest.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

/** @param {string} text @param {string} old @param {string} now @param {bigint | null} [count] */
const replace = (text, old, now, count) => split(text, old, count ?? -1n).join(now);

/** @param {string} text @param {number} at An index in UTF-16 units, or -1. */
const position = (text, at) => BigInt(at < 0 ? -1 : [...text.slice(0, at)].length);

/** @type {Record<string, Callable>} */
const STRING_METHODS = {
  capitalize: def("s", capitalize),
  count: def("s sub", (s, sub) => BigInt(split(s, sub).length - 1)),
  endswith: def("s suffix", (s, suffix) => [suffix].flat().some((one) => s.endsWith(one))),
  find: def("s sub", (s, sub) => position(s, s.indexOf(sub))),
  format: ([s, ...args], named) =>
    s.replace(/\{\{|\}\}|\{(.*?)\}/g, (/** @type {string} */ field, /** @type {string} */ name) => {
      if (name === undefined) return field[0];
      const value = name ? (named.get(name) ?? args[+name]) : args.shift();
      return value === undefined ? fail(`the format ${field} is not supported`) : str(value);
    }),
  join: def("s items", (s, items) => list(items).join(s)),
  lower: def("s", (s) => s.toLowerCase()),
  lstrip: def("s chars", (s, chars) => strip(s, chars, true, false)),
  removeprefix: def("s prefix", (s, prefix) => (s.startsWith(prefix) ? s.slice(prefix.length) : s)),
  removesuffix: def("s end", (s, end) => (s.endsWith(end) ? s.slice(0, s.length - end.length) : s)),
  replace: def("s old new count", replace),
  rfind: def("s sub", (s, sub) => position(s, s.lastIndexOf(sub))),
  rsplit: def("s sep maxsplit", (s, sep, most) =>
    split(reversed(s), sep && reversed(sep), most)
      .map(reversed)
      .reverse(),
  ),
  rstrip: def("s chars", (s, chars) => strip(s, chars, false)),
  split: def("s sep maxsplit", split),
  splitlines: def("s", splitLines),
  startswith: def("s prefix", (s, prefix) => [prefix].flat().some((one) => s.startsWith(one))),
  strip: def("s chars", strip),
  title: def("s", (s) => s.replace(/\p{Cased}+/gu, capitalize)),
  upper: def("s", (s) => s.toUpperCase()),
};

/** @type {Record<string, Callable>} */
const DICT_METHODS = {
  get: def("d key default", (d, key, otherwise = null) => (d.has(key) ? d.get(key) : otherwise)),
  items: def("d", (d) => [...d].map(tuple)),
  keys: def("d", list),
  values: def("d", (d) => [...d.values()]),
};

/** `x.key` looks for a method first, and `x[key]` for an item. @param {any} x @param {any} key */
export function member(x, key, isAttribute = false) {
  if (x === undefined) fail(`it reads ${repr(key)} of an undefined value`);
  const methods = typeof x === "string" ? STRING_METHODS : isDict(x) ? DICT_METHODS : {};
  if (typeof key === "bigint" && (typeof x === "string" || Array.isArray(x)))
    return [...x].at(Number(key));
  const item = x instanceof Map ? x.get(key) : undefined;
  if (!Object.hasOwn(methods, key) || (item !== undefined && !isAttribute)) return item;
  return /** @type {Callable} */ ((args, named) => methods[key]([x, ...args], named));
}

/** @type {Record<string, (a: any, b: any) => boolean>} */
export const COMPARISONS = {
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => compare(a, b) < 0,
  "<=": (a, b) => compare(a, b) <= 0,
  ">": (a, b) => compare(a, b) > 0,
  ">=": (a, b) => compare(a, b) >= 0,
  in: (a, b) => contains(b, a),
};

/** @param {any} x */
const isSequence = (x) => x === undefined || typeof x === "string" || Array.isArray(x) || isDict(x);

/** @type {Record<string, (x: any, other: any) => boolean>} */
export const TESTS = {
  ...COMPARISONS,
  ...{ eq: equal, equalto: equal, ne: COMPARISONS["!="], lt: COMPARISONS["<"] },
  ...{ le: COMPARISONS["<="], gt: COMPARISONS[">"], ge: COMPARISONS[">="] },
  boolean: (x) => typeof x === "boolean",
  callable: (x) => x === undefined || typeof x === "function",
  defined: (x) => x !== undefined,
  divisibleby: (x, n) => !arithmetic("%", x, n),
  even: (x) => !arithmetic("%", x, 2n),
  false: (x) => x === false,
  float: (x) => typeof x === "number",
  integer: (x) => typeof x === "bigint",
  iterable: (x) => isSequence(x) || isIterator(x),
  lower: (x) => /\p{Lowercase}/u.test(str(x)) && !/[\p{Uppercase}\p{Lt}]/u.test(str(x)),
  mapping: isDict,
  none: (x) => x === null,
  number: isNumber,
  odd: (x) => equal(arithmetic("%", x, 2n), 1n),
  sameas: (x, other) => x === other,
  sequence: isSequence,
  string: (x) => typeof x === "string",
  true: (x) => x === true,
  undefined: (x) => x === undefined,
  upper: (x) => /\p{Uppercase}/u.test(str(x)) && !/[\p{Lowercase}\p{Lt}]/u.test(str(x)),
};

/** Follows a path such as "function.name". @param {any} x @param {any} [path] @returns {any} */
const attribute = (x, path) =>
  split(str(path ?? ""), ".").reduce(
    (at, key) => (key ? member(at, /^\d+$/.test(key) ? BigInt(key) : key) : at),
    x,
  );

/** @param {any} isCased @param {any} [path] */
const sortKey = (isCased, path) => (/** @type {any} */ item) => {
  const key = attribute(item, path);
  return typeof key === "string" && !isCased ? key.toLowerCase() : key;
};

/** @param {any[]} items @param {(item: any) => any} key @param {any} descends */
const sorted = (items, key, descends) =>
  items.sort((a, b) => compare(key(a), key(b)) * (descends ? -1 : 1));

/** Like Jinja's, these give iterators, which are true even when empty. @param {boolean} keeps @param {boolean} byAttribute @returns {Callable} */
const select =
  (keeps, byAttribute) =>
  ([items, ...args]) => {
    const [path, name, other] = byAttribute ? args : [null, ...args];
    const test = name ? builtin("test", TESTS, name) : truth;
    return list(items || [])
      .filter((item) => test(attribute(item, path), other) === keeps)
      .values();
  };

/** @param {any} x */
const length = (x) => (isIterator(x) ? fail("an iterator has no length") : BigInt(list(x).length));

/** @param {any} x @param {any} otherwise @param {(x: number) => any} cast */
function numeric(x, otherwise, cast) {
  const isDecimal = typeof x === "string" && /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(x);
  return isNumber(x) || isDecimal ? cast(Number(x)) : otherwise;
}

const withDefault = def("x default_value boolean", (x, otherwise = "", ifFalse) =>
  x === undefined || (ifFalse && !truth(x)) ? otherwise : x,
);

/** @type {Record<string, Callable>} */
export const FILTERS = {
  abs: def("x", (x) => (x < 0 ? -x : x)),
  capitalize: def("s", (s) => capitalize(str(s))),
  count: def("x", length),
  d: withDefault,
  default: withDefault,
  dictsort: def("d case_sensitive by reverse", (d, isCased, by, descends) =>
    sorted([...d].map(tuple), sortKey(isCased, by === "value" ? "1" : "0"), descends),
  ),
  first: def("x", (x) => list(x)[0]),
  float: def("x default", (x, otherwise = 0) => numeric(x, otherwise, Number)),
  indent: def("s width first blank", (s, width = 4n, first, blank) => {
    const margin = typeof width === "string" ? width : " ".repeat(Number(width));
    const lines = splitLines(`${s}\n`);
    return lines.map((line, i) => ((i ? line || blank : first) ? margin + line : line)).join("\n");
  }),
  int: def("x default", (x, otherwise = 0n) => numeric(x, otherwise, (n) => BigInt(Math.trunc(n)))),
  items: def("d", (d) =>
    d === undefined || isDict(d)
      ? [...(d ?? [])].map(tuple).values()
      : fail("only a dict has items"),
  ),
  join: def("x d attribute", (x, between, path) =>
    list(x)
      .map((item) => str(attribute(item, path)))
      .join(str(between)),
  ),
  last: def("x", (x) => list(x).at(-1)),
  length: def("x", length),
  list: def("x", list),
  lower: def("s", (s) => str(s).toLowerCase()),
  map: ([items, name, ...args], named) => {
    const [all, path] = [list(items || []), named.get("attribute")];
    if (name) return all.map((x) => builtin("filter", FILTERS, name)([x, ...args], named)).values();
    const found = all.map((item) => attribute(item, path));
    return found.map((x) => (x === undefined ? named.get("default") : x)).values();
  },
  max: def("x", (x) => sorted(list(x), sortKey(false), true)[0]),
  min: def("x", (x) => sorted(list(x), sortKey(false), false)[0]),
  reject: select(false, false),
  rejectattr: select(false, true),
  replace: def("s old new count", (s, old, now, count) =>
    replace(str(s), str(old), str(now), count),
  ),
  reverse: def("x", (x) => (typeof x === "string" ? reversed(x) : list(x).reverse().values())),
  safe: def("x", str),
  select: select(true, false),
  selectattr: select(true, true),
  sort: def("x reverse case_sensitive attribute", (x, descends, isCased, path) =>
    sorted(list(x), sortKey(isCased, path), descends),
  ),
  string: def("x", str),
  sum: def("x", (x) => list(x).reduce((a, b) => arithmetic("+", a, b), 0n)),
  title: def("s", (s) =>
    str(s).replace(
      new RegExp(`([^-${SPACE}({[<])([^-${SPACE}({[<]*)`, "gu"),
      (_, head, rest) => head.toUpperCase() + rest.toLowerCase(),
    ),
  ),
  tojson: def("x ensure_ascii indent separators sort_keys", toJson),
  trim: def("s chars", (s, chars) => strip(str(s), chars)),
  unique: def("x case_sensitive attribute", (x, isCased, path) => {
    const items = list(x);
    const keys = items.map(sortKey(isCased, path));
    return items.filter((_, i) => keys.findIndex((key) => equal(key, keys[i])) === i).values();
  }),
  upper: def("s", (s) => str(s).toUpperCase()),
};

/** Local time, with the English names that Python gives whatever the user's language. @param {string} format */
function strftimeNow(format) {
  const now = new Date();
  const local = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString();
  const [Y, m, d, H, M, S] = local.split(/\D/);
  const [a, A, b, B] = ["weekday", "month"].flatMap((part) =>
    ["short", "long"].map((form) => now.toLocaleDateString("en-US", { [part]: form })),
  );
  const fields = { a, A, b, B, d, m, Y, H, M, S, y: Y.slice(2), "-d": `${+d}`, "%": "%" };
  return format.replace(/%(-?.)/g, (_, name) => builtin("date field", fields, name));
}

/** @param {any} first @param {Map<string, any>} named @returns {[any, any][]} */
const entries = (first, named) => [...(isDict(first) ? first : list(first)), ...named];

/** @type {Record<string, Callable>} */
export const GLOBALS = {
  dict: ([first], named) => new Map(entries(first, named)),
  namespace: ([first], named) => new Namespace(entries(first, named)),
  raise_exception: ([message]) => fail(str(message)),
  range: (args) => {
    const [start, stop, step = 1n] = args.length > 1 ? args : [0n, ...args];
    const count = Math.max(0, Math.ceil(Number(stop - start) / Number(step)));
    return Array.from({ length: count }, (_, i) => start + BigInt(i) * step);
  },
  strftime_now: def("format", strftimeNow),
};
