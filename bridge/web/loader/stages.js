// Cuts a graph where the loader must read a value back, and after the preprocessing.
import { BETWEEN, liveNodes, operandsOf, outputNames } from "./build.js";
import { mindingEmpties } from "./empty.js";
import { BundleError } from "./errors.js";
import { withBodies } from "./loops.js";
import { namesIn } from "./sizes.js";

/**
 * `before` are the nodes that the loader runs itself, first. `description` is a graph without
 * `inputs`, which are the operands that it `takes`. It also gives the operands in `passes`, by
 * their outputs' names.
 * @typedef {object} Stage
 * @property {any[]} before
 * @property {any} description
 * @property {string[]} takes
 * @property {Map<string, string>} passes
 * @property {string[]} sizeNames The sizes that its nodes name.
 */

/** @param {any} node @returns {string[]} */
const sizesOf = ({ args, options = {} }) =>
  [...args, ...Object.values(options)].flat().flatMap((item) => namesIn(item?.size));

/**
 * Each node runs as early as it can, so that a new count rebuilds the least. One that reads no
 * data, such as the widening of a weight, runs in each stage that needs it.
 * @param {any} description @returns {Stage[]}
 */
export function plan(description) {
  const { inputs = {}, constants, outputs, boundSizes = {} } = description;
  const nodes = withBodies(description, new Set(Object.keys(inputs))).map(mindingEmpties);
  /** The first stage that can have each operand, and each bound size. */
  const [levels, sizeLevels] = [new Map(), new Map()];
  /** The operands that a stage must be given, unless it computes them. */
  const carried = new Set(Object.keys(inputs));
  /** @type {{ before: any[], nodes: any[], gives: Map<string, any>, passes: Map<string, string> }[]} */
  const stages = [];
  const stage = (level = 0) => {
    while (stages.length <= level) {
      stages.push({ before: [], nodes: [], gives: new Map(), passes: new Map() });
    }
    return stages[level];
  };
  const pass = (/** @type {string} */ operand) => {
    const { gives, passes } = stage(levels.get(operand));
    // No port's name has this character, which WebNN refuses.
    gives.set(`\0${operand}`, { operand, isPassed: true });
    passes.set(`\0${operand}`, operand);
  };
  /** The operands that a stage computes. */
  const computed = new Set();
  const floating = new Set();

  for (const node of nodes) {
    const [operands, isBetween] = [operandsOf(node), BETWEEN.has(node.op)];
    const named = node.op === "bind" ? [] : sizesOf(node);
    const unbound = named.find((name) => Object.hasOwn(boundSizes, name) && !sizeLevels.has(name));
    if (unbound) throw new BundleError(`size "${unbound}" is used before a node binds it`);
    const level = Math.max(
      0,
      ...operands.map((operand) => (levels.get(operand) ?? 0) + Number(isBetween)),
      ...named.map((name) => sizeLevels.get(name) ?? 0),
    );
    if (node.op === "bind") sizeLevels.set(node.args[1].size, level);
    const readsData =
      isBetween || node.op === "check" || operands.some((operand) => carried.has(operand));
    for (const operand of operands) {
      // An image is too large to be widened for a graph's port.
      if (node.op === "resizeImage" && Object.hasOwn(inputs, operand)) continue;
      if (isBetween || (computed.has(operand) && levels.get(operand) < level)) pass(operand);
    }
    for (const output of node.outputs) {
      levels.set(output, level);
      if (readsData) carried.add(output);
      if (readsData && !isBetween) computed.add(output);
    }
    if (readsData) stage(level)[isBetween ? "before" : "nodes"].push(node);
    else floating.add(node);
  }
  for (const name of outputNames(description)) {
    stage(levels.get(outputs[name].operand)).gives.set(name, outputs[name]);
  }

  return stages.map(({ before, nodes: own, gives, passes }) => {
    const kept = new Set([...own, ...floating]);
    const part = { constants, outputs: Object.fromEntries(gives), outputOrder: [...gives.keys()] };
    const live = liveNodes({ ...part, nodes: nodes.filter((/** @type {any} */ n) => kept.has(n)) });
    const made = new Set(live.flatMap((node) => node.outputs));
    const read = [...live.flatMap(operandsOf), ...Array.from(gives.values(), (y) => y.operand)];
    const takes = [...new Set(read)].filter((name) => carried.has(name) && !made.has(name));
    const sizeNames = [...new Set(live.flatMap(sizesOf))];
    return { before, description: { ...part, nodes: live }, takes, passes, sizeNames };
  });
}
