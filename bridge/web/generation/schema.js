// Holds generated text to a JSON schema, by an automaton over characters that is built as it runs.

/**
 * A state of the automaton: a character and what follows it, or a choice that is made when needed.
 * @typedef {{ accepts?: (c: string) => boolean, next?: Node, expand?: () => Node[], choices?: Node[] }} Node
 */
/** @typedef {{ nodes: Node[], steps: Map<string, State>, allowed?: Uint8Array }} State A set of them. */

const NOTES = [
  "$schema",
  "$id",
  "$comment",
  "$defs",
  "definitions",
  "title",
  "description",
  "default",
  "examples",
];
const BY_TYPE = [
  "type",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "minItems",
  "maxItems",
  "minLength",
  "maxLength",
];
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

/** @type {Node} */
const END = {};
/** @param {() => Node[]} expand @returns {Node} */
const either = (expand) => ({ expand });
/** @param {RegExp} pattern @param {Node} next @returns {Node} */
const one = (pattern, next) => ({ accepts: (c) => pattern.test(c), next });
/** @param {string} text @param {Node} last @returns {Node} */
const literal = (text, last) =>
  [...text].reduceRight((next, own) => ({ accepts: (c) => c === own, next }), last);
/** @param {Node} next */
const spaced = (next) => either(() => [next, literal(" ", next)]);

/** @param {(next: Node, index: number) => Node} item @param {number} least @param {number} most @param {Node} next @returns {Node} */
function repeated(item, least, most, next, count = 0) {
  /** @type {Node} */
  const node = either(() => {
    const loops = count && count >= least && most === Infinity;
    const more =
      count < most
        ? [item(loops ? node : repeated(item, least, most, next, count + 1), count)]
        : [];
    return count >= least ? [next, ...more] : more;
  });
  return node;
}

/** No more digits than a float keeps. @param {number} least @param {Node} next */
const digits = (least, next) => repeated((rest) => one(/\d/, rest), least, 14, next);

/** @param {Node} next */
function integer(next) {
  const whole = either(() => [literal("0", next), one(/[1-9]/, digits(0, next))]);
  return either(() => [whole, literal("-", whole)]);
}

/** @param {any} schema @param {Node} next */
function string({ minLength = 0, maxLength = Infinity }, next) {
  const character = (/** @type {Node} */ rest) =>
    either(() => [one(/[^"\\\p{Cc}]/u, rest), literal("\\", one(/["\\/bfnrt]/, rest))]);
  return literal('"', repeated(character, minLength, maxLength, literal('"', next)));
}

/** The schemas that stand in the place of one, if it is no plain type. @param {any} schema @param {any} root @returns {any[] | undefined} */
function alternativesOf({ $ref, anyOf }, root) {
  if ($ref === undefined) return anyOf;
  const [start, ...path] = String($ref).split("/");
  const found = start === "#" && path.reduce((at, key) => at?.[key], root);
  if (!found) throw new RangeError(`json_schema has no ${$ref}`);
  return [found];
}

/** Refuses a keyword that would not be kept. @param {any} schema @param {any} root */
function check(schema, root, seen = new Set()) {
  if (schema === true || seen.has(schema)) return;
  if (schema?.constructor !== Object) throw new TypeError("json_schema must be made of objects");
  const alone = ["$ref", "anyOf", "const", "enum"].find((key) => key in schema);
  const known = [...NOTES, ...(alone ? [alone, "type"] : BY_TYPE)];
  const { type = [], properties = {}, required = [], items = true, additionalProperties } = schema;
  const [unknown] = [
    ...Object.keys(schema).filter((key) => !known.includes(key)),
    ...[type].flat().filter((name) => !TYPES.includes(name) || alternativesOf(schema, root)),
    ...required.filter((/** @type {string} */ name) => !Object.hasOwn(properties, name)),
  ];
  if (unknown !== undefined)
    throw new RangeError(`json_schema has "${unknown}" where it is not supported`);
  const parts = [
    ...(alternativesOf(schema, root) ?? []),
    ...Object.values(properties),
    items,
    additionalProperties || true,
  ];
  for (const part of parts) check(part, root, seen.add(schema));
}

/** @param {any} schema @param {any} root @param {Node} next @returns {Node} */
function value(schema, root, next) {
  const { properties, required = [], items = true, additionalProperties: others = true } = schema;
  /** @param {Node} node @param {number} index */
  const listed = (node, index) => (index ? literal(",", spaced(node)) : node);
  /** @param {any} inner @param {Node} rest */
  const after = (inner, rest) => literal(":", spaced(value(inner, root, rest)));
  /** In the schema's order. @param {string[]} names @param {number} index @returns {Node} */
  const members = ([name, ...later], index) =>
    either(() => {
      if (name === undefined) return [literal("}", next)];
      const own = listed(
        literal(JSON.stringify(name), after(properties[name], members(later, 1))),
        index,
      );
      return required.includes(name) ? [own] : [own, members(later, index)];
    });
  const anyMembers = () =>
    repeated(
      (rest, i) => listed(string({}, after(others, rest)), i),
      0,
      others ? Infinity : 0,
      literal("}", next),
    );
  const { minItems = 0, maxItems = Infinity } = schema;
  /** @type {Record<string, () => Node>} */
  const types = {
    object: () => literal("{", properties ? members(Object.keys(properties), 0) : anyMembers()),
    array: () =>
      literal(
        "[",
        repeated(
          (rest, i) => listed(value(items, root, rest), i),
          minItems,
          maxItems,
          literal("]", next),
        ),
      ),
    string: () => string(schema, next),
    number: () => integer(either(() => [next, literal(".", digits(1, next))])),
    integer: () => integer(next),
    boolean: () => either(() => [literal("true", next), literal("false", next)]),
    null: () => literal("null", next),
  };
  return either(() => {
    const constants = schema.const === undefined ? schema.enum : [schema.const];
    return (
      constants?.map((/** @type {unknown} */ x) => literal(JSON.stringify(x), next)) ??
      alternativesOf(schema, root)?.map((inner) => value(inner, root, next)) ??
      [schema.type ?? (properties ? "object" : TYPES)].flat().map((name) => types[name]())
    );
  });
}

/**
 * `process` and `until` for `generate`.
 * @param {any} schema @param {string[]} texts What each token adds to a text; nothing for a special one.
 * @param {readonly number[]} stopTokens
 */
export function heldToSchema(schema, texts, stopTokens) {
  check(schema, schema);
  const [ids, states] = [new Map(), new Map()];
  /** @param {Node[]} starts @returns {State} */
  function stateOf(starts) {
    const all = new Set(starts);
    for (const node of all)
      for (const choice of (node.choices ??= node.expand?.() ?? [])) all.add(choice);
    const nodes = [...all].filter((node) => !node.expand);
    const key = `${nodes.map((node) => ids.get(node) ?? ids.set(node, ids.size).get(node))}`;
    return states.get(key) ?? states.set(key, { nodes, steps: new Map() }).get(key);
  }
  /** @param {State} state @param {string} text */
  function read(state, text) {
    for (const c of text) {
      if (!state.nodes.length) break;
      const next =
        state.steps.get(c) ??
        stateOf(state.nodes.flatMap((node) => (node.accepts?.(c) && node.next) || []));
      state.steps.set(c, next);
      state = next;
    }
    return state;
  }
  const first = stateOf([spaced(value(schema, schema, END))]);
  /** @param {number[]} tokens */
  const stateAfter = (tokens) => tokens.reduce((state, id) => read(state, texts[id] ?? ""), first);
  return {
    /** @param {Float32Array} scores @param {number[]} tokens */
    process(scores, tokens) {
      const state = stateAfter(tokens);
      const allowed = (state.allowed ??= Uint8Array.from(scores, (_, id) =>
        Number(
          stopTokens.includes(id)
            ? state.nodes.includes(END)
            : Boolean(texts[id] && read(state, texts[id]).nodes.length),
        ),
      ));
      for (let id = 0; id < scores.length; id++) if (!allowed[id]) scores[id] = -Infinity;
      if (!scores.some(Number.isFinite))
        throw new Error("the model has no token that json_schema allows here");
    },
    /** @param {number[]} tokens */
    until: (tokens) => stateAfter(tokens).nodes.every((node) => node === END),
  };
}
