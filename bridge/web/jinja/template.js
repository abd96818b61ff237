// Renders a chat template as Python's Jinja does for transformers.

import { builtin, GLOBALS } from "./builtins.js";
import { expression, expressions, filter, logical, suffixes } from "./expressions.js";
import { Tokens } from "./lexer.js";
import { fail, fromJson, list, Namespace, str, truth } from "./values.js";

/** @import { Scope } from "./expressions.js" */
/** @typedef {(scope: Scope, out: string[]) => string | void} Statement It may give "break" or "continue". */

/** Statements up to one of these tags, whose name is left to be read. @param {Tokens} t @param {string[]} ends @returns {Statement} */
function block(t, ...ends) {
  /** @type {Statement[]} */
  const statements = [];
  if (ends.length) t.expect("%}");
  while (t.peek() || ends.length) {
    const { text, value } = t.next();
    if (text === "{%" && t.is(...ends)) break;
    if (text === "{%") statements.push(builtin("tag", TAGS, t.name())(t));
    else {
      const printed = text === "{{" ? expressions(t) : () => value;
      statements.push((scope, out) => void out.push(str(printed(scope))));
    }
    if (text !== "<data>") t.expect(text === "{%" ? "%}" : "}}");
  }
  return (scope, out) => {
    for (const statement of statements) {
      const jump = statement(scope, out);
      if (jump) return jump;
    }
  };
}

/** The text of a block, which has a scope of its own. @param {Tokens} t @param {string} end */
function captured(t, end) {
  const body = block(t, end);
  t.next();
  return (/** @type {Scope} */ scope) => {
    /** @type {string[]} */
    const out = [];
    body(Object.create(scope), out);
    return out.join("");
  };
}

/** What `set` and `for` assign to. @param {Tokens} t @returns {(scope: Scope, value: any) => void} */
function target(t) {
  /** @type {((scope: Scope, value: any) => void)[]} */
  const parts = [];
  do {
    if (t.take("(")) {
      parts.push(target(t));
      t.expect(")");
      continue;
    }
    const [name, key] = [t.name(), t.take(".") && t.name()];
    parts.push((scope, value) => {
      if (!key) scope[name] = value;
      else if (scope[name] instanceof Namespace) scope[name].set(key, value);
      else fail(`${name} is not a namespace`);
    });
  } while (t.take(","));
  if (parts.length === 1) return parts[0];
  return (scope, value) => {
    const values = list(value);
    if (values.length !== parts.length)
      fail(`it unpacks ${values.length} values to ${parts.length}`);
    parts.forEach((assign, i) => assign(scope, values[i]));
  };
}

/** @param {Tokens} t @returns {Statement} */
function ifTag(t) {
  const test = expressions(t, logical);
  const then = block(t, "elif", "else", "endif");
  const tag = t.next().text;
  const otherwise = tag === "elif" ? ifTag(t) : tag === "else" ? block(t, "endif") : undefined;
  if (tag === "else") t.next();
  return (scope, out) => (truth(test(scope)) ? then : otherwise)?.(scope, out);
}

/** The variable `loop`. @param {any[]} items @param {number} i */
function loopState(items, i) {
  const [index0, length] = [BigInt(i), BigInt(items.length)];
  const state = {
    ...{ index0, index: index0 + 1n, revindex: length - index0, revindex0: length - index0 - 1n },
    ...{ first: !i, last: i === items.length - 1, length, depth: 1n, depth0: 0n },
    ...{ previtem: items[i - 1], nextitem: items[i + 1] },
    cycle: (/** @type {any[]} */ args) => args[i % args.length],
  };
  return new Namespace(Object.entries(state));
}

/** @param {Tokens} t @returns {Statement} */
function forTag(t) {
  const assign = target(t);
  t.expect("in");
  const [source, test] = [expressions(t, logical), t.take("if") ? expression(t) : () => true];
  const body = block(t, "else", "endfor");
  const otherwise = t.take("else") ? block(t, "endfor") : undefined;
  t.next();
  return (scope, out) => {
    // Each turn has its own scope, so what it sets is gone by the next.
    /** @param {any} item @returns {Scope} */
    function scopeOf(item) {
      const inner = Object.create(scope);
      assign(inner, item);
      return inner;
    }
    const items = list(source(scope)).filter((item) => truth(test(scopeOf(item))));
    let hasFinishedATurn = false;
    for (const [i, item] of items.entries()) {
      const jump = body(Object.assign(scopeOf(item), { loop: loopState(items, i) }), out);
      if (jump === "break") break;
      hasFinishedATurn ||= !jump;
    }
    if (!hasFinishedATurn) return otherwise?.(Object.create(scope), out);
  };
}

/** @param {Tokens} t @returns {Statement} */
function setTag(t) {
  const assign = target(t);
  if (t.take("=")) {
    const value = expressions(t);
    return (scope) => assign(scope, value(scope));
  }
  const [filters, body] = [suffixes(t), captured(t, "endset")];
  return (scope) => assign(scope, filters(body(scope), scope));
}

/** Reads parameters, and gives what binds a call's arguments to them. @param {Tokens} t */
function signature(t) {
  const read = () => ({ name: t.name(), usual: t.take("=") ? expression(t) : undefined });
  const parameters = t.take("(") ? t.items(")", read) : [];
  /** @param {Scope} scope @param {any[]} args @param {Map<string, any>} named */
  return (scope, args, named) => {
    const inner = Object.create(scope);
    parameters.forEach(({ name, usual }, i) => {
      inner[name] = i < args.length ? args[i] : named.has(name) ? named.get(name) : usual?.(inner);
      named.delete(name);
    });
    return Object.assign(inner, { varargs: args.slice(parameters.length), kwargs: named });
  };
}

/** @param {Tokens} t @returns {Statement} */
function macroTag(t) {
  const [name, bind, body] = [t.name(), signature(t), captured(t, "endmacro")];
  return (scope) => {
    scope[name] = (
      /** @type {any[]} */ args,
      /** @type {any} */ named,
      /** @type {Scope} */ site,
    ) => body(Object.assign(bind(scope, args, named), { caller: site.caller }));
  };
}

/** @param {Tokens} t @returns {Statement} */
function callTag(t) {
  const [bind, call, body] = [signature(t), expression(t), captured(t, "endcall")];
  return (scope, out) => {
    const caller = (/** @type {any[]} */ args, /** @type {any} */ named) =>
      body(bind(scope, args, named));
    out.push(call(Object.assign(Object.create(scope), { caller })));
  };
}

/** @type {Record<string, (t: Tokens) => Statement>} */
const TAGS = {
  break: () => () => "break",
  call: callTag,
  continue: () => () => "continue",
  filter(t) {
    const [filters, body] = [suffixes(t, true, [filter(t)]), captured(t, "endfilter")];
    return (scope, out) => void out.push(str(filters(body(scope), scope)));
  },
  for: forTag,
  generation(t) {
    const body = captured(t, "endgeneration");
    return (scope, out) => void out.push(body(scope));
  },
  if: ifTag,
  macro: macroTag,
  set: setTag,
};

/** @param {string} source @returns {(variables: object) => string} */
export function compileTemplate(source) {
  const body = block(new Tokens(source));
  return (variables) => {
    /** @type {string[]} */
    const out = [];
    body(Object.assign(Object.create(null), GLOBALS, Object.fromEntries(fromJson(variables))), out);
    return out.join("");
  };
}
