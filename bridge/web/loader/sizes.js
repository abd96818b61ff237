// Dynamic sizes. An expression is data: an integer, a size's name, or [operator, ...operands].

import { BundleError } from "./errors.js";

/** @typedef {number | string | any[]} Expression */
/** @typedef {Map<string, number>} Sizes */

/** @type {Map<string, (a: number, b: number) => number>} */
const OPERATORS = new Map([
  ["+", (a, b) => a + b],
  ["*", (a, b) => a * b],
  ["//", (a, b) => Math.floor(a / b)],
  ["min", Math.min],
  ["max", Math.max],
]);

/** @param {Expression} expression @param {Sizes} sizes @returns {number} */
export function evaluate(expression, sizes) {
  if (Number.isInteger(expression)) return Number(expression);
  if (typeof expression === "string" && sizes.has(expression)) return Number(sizes.get(expression));
  const [name, ...operands] = Array.isArray(expression) ? expression : [];
  const operator = OPERATORS.get(name);
  if (!operator || (name === "//" ? operands.length !== 2 : !operands.length)) {
    throw new BundleError(`${JSON.stringify(expression)} is not a size of this graph`);
  }
  return operands
    .map((operand) => evaluate(operand, sizes))
    .reduce((a, b) => {
      // Adding 0 turns -0 into 0.
      const value = operator(a, b) + 0;
      if (Number.isSafeInteger(value)) return value;
      throw new RangeError(`cannot compute ${formula(expression)} where ${formatSizes(sizes)}`);
    });
}

/** An expression as people write it. @param {Expression} expression @returns {string} */
export function formula(expression) {
  if (!Array.isArray(expression)) return String(expression);
  const [name, ...operands] = expression;
  if (name === "min" || name === "max") return `${name}(${operands.map(formula).join(", ")})`;
  const terms = operands.map((operand) => {
    const inner = Array.isArray(operand) && operand[0];
    const isLoose = name !== "+" && (inner === "+" || inner === "//" || inner === "*");
    return isLoose ? `(${formula(operand)})` : formula(operand);
  });
  if (name !== "+") return terms.join(` ${name} `);
  return terms.reduce((sum, term) =>
    /^-\d+$|^-\d+ \* /.test(term)
      ? `${sum} - ${term.replace(/^-(1 \* )?/, "")}`
      : `${sum} + ${term}`,
  );
}

/** @param {Iterable<[string, number]>} sizes */
export const formatSizes = (sizes) =>
  Array.from(sizes, ([name, value]) => `"${name}" is ${value}`).join(" and ");

/** @param {Expression | undefined} expression @returns {string[]} */
export function namesIn(expression) {
  if (Array.isArray(expression)) return expression.slice(1).flatMap(namesIn);
  return typeof expression === "string" ? [expression] : [];
}

/**
 * The sizes that a graph's ranges leave one value.
 * @param {any} description @returns {Sizes}
 */
export function pinnedSizes({ sizes = {} }) {
  const pinned = Object.entries(sizes).filter(([, { min, max }]) => min === max);
  return new Map(pinned.map(([name, { min }]) => [name, min]));
}

/**
 * Refuse sizes that the graph does not hold for.
 * @param {any} description @param {Sizes} sizes
 */
export function checkSizes({ sizes: ranges = {}, boundSizes = {}, requires = [] }, sizes) {
  for (const [name, { min, max }] of Object.entries(ranges)) {
    const value = sizes.get(name);
    if (value === undefined) throw new TypeError(`size "${name}" is missing`);
    if (!Number.isSafeInteger(value)) {
      throw new TypeError(`size "${name}" must be an integer, not the ${typeof value} ${value}`);
    }
    if (value < min || value > max) {
      const range = max === undefined ? `at least ${min}` : `from ${min} to ${max}`;
      throw new RangeError(`size "${name}" must be ${range}, not ${value}`);
    }
  }
  for (const { size, is, text, layer } of requires) {
    if (is !== "zero" && is !== "nonnegative") {
      throw new BundleError(`a requirement "is" "zero" or "nonnegative", not "${is}"`);
    }
    const names = namesIn(size);
    if (names.some((name) => Object.hasOwn(boundSizes, name) && !sizes.has(name))) continue;
    const value = evaluate(size, sizes);
    if (is === "zero" ? value === 0 : value >= 0) continue;
    const culprits = formatSizes([...sizes].filter(([name]) => names.includes(name)));
    const rule = text ?? `${formula(size)} must be ${is}`;
    throw new RangeError(`${rule}${layer ? ` for layer "${layer}"` : ""}, but ${culprits}`);
  }
}
