// Parses Jinja's expressions into functions of the variables in scope.

import { builtin, COMPARISONS, FILTERS, member, TESTS } from "./builtins.js";
import { arithmetic, fail, list, slice, str, truth, tuple } from "./values.js";

/** @import { Tokens } from "./lexer.js" */
/** @typedef {Record<string, any>} Scope Its prototype is the scope around it. */
/** @typedef {(scope: Scope) => any} Expression */
/** @typedef {(value: any, scope: Scope) => any} Suffix */

const CONSTANTS = new Map(
  Object.entries({ true: true, false: false, none: null, True: true, False: false, None: null }),
);
/** From the loosest to the tightest. */
const OPERATORS = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]];
/** @type {Record<string, (t: Tokens) => Suffix>} */
const SUFFIXES = { ".": attribute, "[": subscript, "(": call, "|": filter, is: test };

/** One expression, or a tuple of several without brackets. @param {Tokens} t @returns {Expression} */
export function expressions(t, read = expression) {
  const items = [read(t)];
  if (!t.is(",")) return items[0];
  while (t.take(",") && !t.is(")", "%}", "}}")) items.push(read(t));
  return (scope) => tuple(items.map((item) => item(scope)));
}

/** @param {Tokens} t @returns {Expression} */
export function expression(t) {
  const then = logical(t);
  if (!t.take("if")) return then;
  const [test, otherwise] = [logical(t), t.take("else") ? expression(t) : undefined];
  return (scope) => (truth(test(scope)) ? then(scope) : otherwise?.(scope));
}

/** @param {Tokens} t @returns {Expression} */
export function logical(t, word = "or") {
  const first = word === "or" ? logical(t, "and") : comparison(t);
  if (!t.take(word)) return first;
  const rest = logical(t, word);
  return (scope) => {
    const value = first(scope);
    return truth(value) === (word === "or") ? value : rest(scope);
  };
}

/** @param {Tokens} t @returns {Expression} */
function comparison(t) {
  if (t.take("not")) {
    const inner = comparison(t);
    return (scope) => !truth(inner(scope));
  }
  const first = binary(t);
  /** @type {[boolean, string, Expression][]} */
  const links = [];
  while (t.is("not", ...Object.keys(COMPARISONS)))
    links.push([!t.take("not"), t.next().text, binary(t)]);
  if (!links.length) return first;
  return (scope) => {
    let left = first(scope);
    return links.every(
      ([wanted, name, right]) => COMPARISONS[name](left, (left = right(scope))) === wanted,
    );
  };
}

/** @param {Tokens} t @returns {Expression} */
function binary(t, level = 0) {
  if (level === OPERATORS.length) return unary(t);
  let result = binary(t, level + 1);
  while (t.is(...OPERATORS[level])) {
    const [left, operator, right] = [result, t.next().text, binary(t, level + 1)];
    result = (scope) =>
      operator === "~"
        ? str(left(scope)) + str(right(scope))
        : arithmetic(operator, left(scope), right(scope));
  }
  return result;
}

/** @param {Tokens} t @returns {Expression} */
function unary(t, takesFilters = true) {
  const sign = t.take("-", "+");
  const operand = sign ? unary(t, false) : primary(t);
  const rest = suffixes(t, takesFilters);
  return (scope) => rest(sign ? arithmetic(sign, 0n, operand(scope)) : operand(scope), scope);
}

/** Attributes, items and calls, and then filters and tests. @param {Tokens} t @returns {Suffix} */
export function suffixes(t, takesFilters = true, all = /** @type {Suffix[]} */ ([])) {
  while (t.is(".", "[", "(") || (takesFilters && t.is("|", "is"))) {
    all.push(SUFFIXES[t.next().text](t));
  }
  return (first, scope) => all.reduce((value, suffix) => suffix(value, scope), first);
}

/** @param {Tokens} t @returns {Suffix} */
function attribute(t) {
  const { text, value } = t.next();
  return (x) => member(x, value ?? text, true);
}

/** @param {Tokens} t @returns {Suffix} */
function subscript(t) {
  /** @type {Expression[]} */
  const parts = [];
  do parts.push(t.is(":", "]") ? () => null : expression(t));
  while (t.take(":"));
  t.expect("]");
  if (parts.length === 1) return (x, scope) => member(x, parts[0](scope));
  return (x, scope) =>
    slice(
      x,
      parts.map((part) => part(scope)),
    );
}

/** Reads arguments up to their closing bracket. @param {Tokens} t @returns {(scope: Scope) => [any[], Map<string, any>]} */
function callArguments(t) {
  const given = t.items(")", () => {
    const name = t.peek(1)?.text === "=" ? t.name() : t.take("*", "**");
    t.take("=");
    return { name, value: expression(t) };
  });
  return (scope) => {
    const [args, named] = [/** @type {any[]} */ ([]), new Map()];
    for (const { name, value } of given) {
      if (name === "**") for (const [key, x] of value(scope)) named.set(key, x);
      else if (name === "*") args.push(...list(value(scope)));
      else if (name) named.set(name, value(scope));
      else args.push(value(scope));
    }
    return [args, named];
  };
}

/** @param {Tokens} t @returns {Suffix} */
function call(t) {
  const [name, given] = [t.peek(-2)?.text, callArguments(t)];
  return (callee, scope) =>
    typeof callee === "function"
      ? callee(...given(scope), scope)
      : fail(`it calls ${name}, which is not supported`);
}

/** @param {Tokens} t @returns {Suffix} */
export function filter(t) {
  const [name, given] = [t.name(), t.take("(") ? callArguments(t) : undefined];
  return (x, scope) => {
    const [args, named] = given?.(scope) ?? [[], new Map()];
    return builtin("filter", FILTERS, name)([x, ...args], named);
  };
}

/** @param {Tokens} t @returns {Suffix} */
function test(t) {
  const [wanted, name] = [!t.take("not"), t.name()];
  const takesArgument =
    /^([\p{L}_[(]|\{?$)/u.test(t.peek()?.text ?? "") && !t.is("else", "or", "and");
  const other = takesArgument ? unary(t, false) : undefined;
  return (x, scope) => builtin("test", TESTS, name)(x, other?.(scope)) === wanted;
}

/** @param {Tokens} t @returns {Expression} */
function primary(t) {
  if (t.take("(")) {
    const inner = t.is(")") ? () => tuple([]) : expressions(t);
    t.expect(")");
    return inner;
  }
  if (t.take("[")) {
    const items = t.items("]", () => expression(t));
    return (scope) => items.map((item) => item(scope));
  }
  if (t.take("{")) {
    const pairs = t.items("}", () => [expression(t), (t.expect(":"), expression(t))]);
    return (scope) => new Map(pairs.map(([key, value]) => [key(scope), value(scope)]));
  }
  if (t.is("")) {
    let { value } = t.next();
    while (typeof value === "string" && t.is("")) value += t.next().value;
    return () => value;
  }
  const name = t.name();
  return CONSTANTS.has(name) ? () => CONSTANTS.get(name) : (scope) => scope[name];
}
