// What can be typed for an input: a word that fills it, or its values.

/**
 * Values in row-major order. A plain list has no shape. Rows that differ in length have `lengths`,
 * and the shape of the longest.
 * @typedef {{ data: any, shape?: number[], lengths?: number[] }} Values
 */

/** @type {Record<string, number>} */
const NAMED = { true: 1, false: 0, nan: NaN, inf: Infinity, "-inf": -Infinity };

/** @param {string} type @returns {() => number} */
function randomOf(type) {
  if (type.startsWith("float")) return Math.random;
  const bits = Number(/\d+/.exec(type)?.[0] ?? 1);
  // Wider integers are mostly indices, and every table has the rows 0 and 1.
  const choices = bits > 8 ? 2 : 2 ** bits;
  const lowest = bits <= 8 && type.startsWith("int") ? -choices / 2 : 0;
  return () => lowest + Math.floor(Math.random() * choices);
}

/** Each word, as a function from an input's type to the value at each place in a row. */
export const WORDS = new Map(
  /** @type {[string, (type: string) => (column: number) => number][]} */ ([
    ["zeros", () => () => 0],
    ["ones", () => () => 1],
    ["range", () => (column) => column],
    ["random", randomOf],
  ]),
);

/** @param {string} word */
function readNumber(word) {
  if (Object.hasOwn(NAMED, word.toLowerCase())) return NAMED[word.toLowerCase()];
  if (/^-?\d{16,}$/.test(word)) return BigInt(word);
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(word)) return Number(word);
  throw new Error(`"${word.slice(0, 40)}" is not a number`);
}

/** @param {any} item @returns {number[]} */
function shapeOf(item) {
  if (!Array.isArray(item)) return [];
  const [first = [], ...others] = item.map(shapeOf);
  if (others.some((shape) => `${shape}` !== `${first}`)) throw new Error("its rows differ in size");
  return [item.length, ...first];
}

/** Numbers with commas or spaces between them, in brackets or not. @param {string} text @returns {Values} */
export function readValues(text) {
  /** @type {any[][]} */
  const open = [[]];
  for (const word of text.replaceAll("−", "-").match(/[[\]]|[^\s,[\]]+/g) ?? []) {
    if (word === "[") open.unshift([]);
    else if (word !== "]") open[0].push(readNumber(word));
    else if (open.length > 1) open[1].push(open.shift());
    else throw new Error('a "]" has no "["');
  }
  if (open.length > 1) throw new Error('a "[" has no "]"');
  const list = open[0].length === 1 && Array.isArray(open[0][0]) ? open[0][0] : open[0];
  const data = list.flat(Infinity);
  if (!data.length) throw new Error("it has no values");
  if (!list.some(Array.isArray)) return { data };
  if (list.every((row) => Array.isArray(row) && !row.some(Array.isArray))) {
    const lengths = list.map((row) => row.length);
    if (new Set(lengths).size > 1) {
      return { data, shape: [list.length, Math.max(...lengths)], lengths };
    }
  }
  return { data, shape: shapeOf(list) };
}
