// Element-wise calls as formulas. One that only another reads becomes part of that one.

import { isDense, mergedAxes, reshaped } from "../engine/views.js";
import { bitsOf, product } from "../storage.js";
import { KERNELS, MOST_NUMBERS, MOST_OPERANDS, OPERATORS } from "./generated.js";

/** @import { Buffer, Call, Operand } from "../engine/plan.js" */
/**
 * An operand is broadcast to the result's shape. The operator "take" reads its first input further
 * on, by its second input times its third. Likewise "put", which comes last, writes it further on.
 * @typedef {Operand | { operator: string, inputs: Formula[] }} Formula
 */

// Longer formulas would save little, and differ so often that compiling them would cost more.
const MOST_TERMS = 32;

/** Each distinct term, after its inputs. @param {Formula} formula @param {Set<Formula>} terms */
function termsOf(formula, terms = new Set()) {
  if ("inputs" in formula && !terms.has(formula)) formula.inputs.forEach((x) => termsOf(x, terms));
  return terms.add(formula);
}

/** @param {Formula} formula @returns {Operand[]} */
const leavesOf = (formula) => [...termsOf(formula)].filter((term) => "base" in term);

/** One known number is an argument, and needs no buffer. @param {Operand} operand */
const isNumber = ({ base }) => base.values?.length === 1;

/** The bits of a first value. @param {Float32Array | Int32Array} values */
export const wordOf = ({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, 1)[0];

/** @param {Formula} formula */
export const operandsOf = (formula) => leavesOf(formula).filter((leaf) => !isNumber(leaf));

/** Nothing, if some leaf has no replacement. @param {Formula} formula @param {(leaf: Operand) => Formula | undefined} replace */
function substituted(formula, replace) {
  const made = new Map();
  for (const term of termsOf(formula)) {
    const own =
      "base" in term ? replace(term) : { ...term, inputs: term.inputs.map((x) => made.get(x)) };
    if (!own) return undefined;
    made.set(term, own);
  }
  return /** @type {Formula} */ (made.get(formula));
}

/** The reader's result and formula with the writer's inside, in either's shape. @param {Call} reader @param {Call} writer */
function joined(reader, writer) {
  const { base, shape } = /** @type {Operand} */ (writer.args.y);
  const [own, terms] = [/** @type {Operand} */ (reader.args.y), [...termsOf(reader.formula)]];
  const isAll = (/** @type {Operand} */ x) => isDense(x) && 4 * product(x.shape) === base.bytes;
  const uses = operandsOf(reader.formula).filter((x) => x.base === base);
  const isTable = terms.some(
    (x) => "inputs" in x && x.operator === "take" && uses.includes(Object(x.inputs[0])),
  );
  // A scatter in place could not read an input, which may be its own result.
  const readsInput = operandsOf(writer.formula).some((x) => x.base.port !== undefined);
  if (readsInput && reader.formula.operator === "put") return undefined;
  if (isTable || ![Object(writer.args.y), ...uses].every(isAll)) return undefined;
  for (const common of [own.shape, shape]) {
    const y = reshaped(own, common);
    const inner = substituted(writer.formula, (x) => reshaped(x, common));
    const formula =
      inner && substituted(reader.formula, (x) => (x.base === base ? inner : reshaped(x, common)));
    if (!y || !formula) continue;
    const [leaves, operands] = [leavesOf(formula), operandsOf(formula)];
    const fits =
      operands.length <= MOST_OPERANDS &&
      leaves.length - operands.length <= MOST_NUMBERS &&
      termsOf(formula).size <= MOST_TERMS;
    return fits ? { args: { y }, formula, operands: [...operands, y] } : undefined;
  }
}

/** The calls that are left. @param {Call[]} calls @param {Call[]} others They may read its results too. */
export function fuseFormulas(calls, others) {
  /** @type {Map<Buffer, Set<Call>>} */
  const users = new Map();
  for (const call of [...calls, ...others]) {
    for (const { base } of call.operands) users.set(base, (users.get(base) ?? new Set()).add(call));
  }
  const left = new Set(calls);
  for (const reader of calls.filter((call) => call.formula && !call.isCopy)) {
    for (const { base } of operandsOf(reader.formula)) {
      const [writer, ...readers] = users.get(base) ?? [];
      const isOwn = readers.length === 1 && base.port === undefined && left.has(writer);
      const fused =
        isOwn && writer.formula && Object(writer.args.y).base === base && joined(reader, writer);
      if (!fused) continue;
      Object.assign(reader, fused);
      left.delete(writer);
    }
  }
  return [...left];
}

/** The arguments of the kernel "map" for a formula, and the WGSL that completes it. @param {Formula} formula @param {Operand} y */
export function toWgsl(formula, y) {
  const [terms, operands] = [[...termsOf(formula)], operandsOf(formula)];
  const { reads } = KERNELS.map;
  /** @type {number[]} */
  const numbers = [];
  /** @type {Set<string>} */
  const functions = new Set();
  const name = (/** @type {Formula} */ term) => `v${terms.indexOf(term)}`;
  /** @param {Operand} leaf */
  function read(leaf, further = "") {
    const { values } = leaf.base;
    const slot = operands.indexOf(leaf);
    if (slot >= 0 || !values) return `${reads[slot]}_bits(at[${slot}]${further})`;
    const at = numbers.push(wordOf(values)) - 1;
    return `u32(args.numbers[${at >> 2}][${at & 3}])`;
  }
  /** @param {Formula} term */
  function expression(term) {
    if ("base" in term) return read(term);
    const [table, position, stride] = term.inputs;
    if (term.operator === "put") return `vec2(${name(table)}, ${name(position)} * ${name(stride)})`;
    if (term.operator !== "take") {
      functions.add(Object(OPERATORS)[term.operator]);
      return `${term.operator.replace(".", "_")}(${term.inputs.map(name)})`;
    }
    return isNumber(Object(table))
      ? name(table)
      : read(Object(table), ` + i32(${name(position)} * ${name(stride)})`);
  }
  const body = terms.map((term) => `let ${name(term)} = ${expression(term)};`).join("");
  const header = `fn formula(at: array<i32, ${MOST_OPERANDS}>) -> vec2u`;
  const result = Object(formula).operator === "put" ? name(formula) : `vec2(${name(formula)}, 0)`;
  const axes = mergedAxes([y, ...operands]).map(([size, ...strides]) => [
    size,
    0,
    0,
    0,
    ...strides,
    ...Array(MOST_OPERANDS - operands.length).fill(0),
  ]);
  return {
    args: {
      ...Object.fromEntries(operands.map((operand, i) => [reads[i], operand])),
      ...{ y, axes: axes.flat(), rank: axes.length, numbers },
    },
    source: `${[...functions].join("")}${header} {${body} return ${result};}`,
  };
}

/** How kernels are told of a buffer's cells: their bits, negative for signed integers. @param {Buffer} [buffer] */
export function typeOf(buffer) {
  const dataType = buffer?.dataType ?? "float32";
  return bitsOf(dataType) * (/^int[48]/.test(dataType) ? -1 : 1);
}
