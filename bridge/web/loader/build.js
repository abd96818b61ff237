import { encode, readNumber } from "./data.js";
import { BundleError } from "./weights.js";

/** @import { Port, Signature } from "../webnn-bridge.js" */
/**
 * In the MLGraph the ports are "i0", "o0" and so on, whatever their own names are.
 * `bound` holds the inputs that the graph reads; WebNN refuses a tensor for any other.
 * @typedef {{ signature: Signature, graph: any, bound: Set<string> }} Built
 */

/**
 * The operands' names in a node, in the order of its arguments.
 * @param {any} node @returns {string[]}
 */
function operandsOf({ args, options = {} }) {
  return [...args, ...Object.values(options)].flat().flatMap((item) => item?.operand ?? []);
}

/**
 * The nodes that the outputs depend on.
 * @param {any} description
 */
function liveNodes({ nodes = [], outputs }) {
  const needed = new Set(Object.values(outputs).map((output) => output.operand));
  const live = [];
  for (const node of [...nodes].reverse()) {
    if (!node.outputs.some((/** @type {string} */ name) => needed.has(name))) continue;
    operandsOf(node).forEach((name) => needed.add(name));
    live.push(node);
  }
  return live.reverse();
}

/**
 * @param {any} builder @param {any} node @param {Map<string, any>} operands
 * @returns {any[]}
 */
function call(builder, node, operands) {
  /** @type {(item: any) => any} */
  const read = (item) => {
    if (Array.isArray(item)) return item.map(read);
    return item?.operand === undefined
      ? (readNumber(item) ?? undefined)
      : operands.get(item.operand);
  };
  const { label = node.outputs[0], ...given } = node.options ?? {};
  const options = Object.fromEntries(Object.entries(given).map(([key, item]) => [key, read(item)]));
  try {
    if (!(node.op in builder)) throw new Error("there is no such operator");
    return [builder[node.op](...read(node.args), { ...options, label })].flat();
  } catch (cause) {
    const source = node.origin?.op ? `, from ${node.origin.op}` : "";
    throw new Error(`layer "${label}" (${node.op}${source}): ${messageOf(cause)}`, { cause });
  }
}

/** @param {any} error @returns {string} */
export const messageOf = (error) => error?.message ?? String(error);

/**
 * Replay a graph's calls on an MLGraphBuilder, each as soon as its weights have arrived.
 * @param {any} builder @param {string} name @param {any} description
 * @param {(constant: any) => Promise<Uint8Array> | undefined} bytesOf
 * @returns {Promise<Built>}
 */
export async function buildGraph(builder, name, description, bytesOf) {
  const { inputs = {}, constants = {}, outputs } = description;
  /** @type {string[]} */
  const inputNames = description.inputOrder ?? Object.keys(inputs);
  const operands = new Map();
  const bound = new Set();

  /** @param {string} operand */
  async function declare(operand) {
    const isInput = Object.hasOwn(inputs, operand);
    if (!isInput && !Object.hasOwn(constants, operand)) {
      throw new BundleError(`graph "${name}" uses "${operand}" before anything defines it`);
    }
    const source = isInput ? inputs[operand] : constants[operand];
    const descriptor = { dataType: source.dataType, shape: source.shape };
    const what = `${isInput ? "input" : "constant"} "${operand}"`;
    const bytes = source.data
      ? encode(source.data.map(readNumber), source.dataType, what)
      : await bytesOf(source);
    try {
      const key = `i${inputNames.indexOf(operand)}`;
      operands.set(
        operand,
        isInput ? builder.input(key, descriptor) : builder.constant(descriptor, bytes),
      );
    } catch (cause) {
      throw new Error(`${what}: ${messageOf(cause)}`, { cause });
    }
    if (isInput) bound.add(operand);
  }

  const computed = new Set();
  for (const node of liveNodes(description)) {
    for (const operand of operandsOf(node)) if (!operands.has(operand)) await declare(operand);
    call(builder, node, operands).forEach((result, i) => {
      operands.set(node.outputs[i], result);
      computed.add(node.outputs[i]);
    });
  }

  /** @type {Record<string, any>} */
  const results = {};
  /** @type {Port[]} */
  const outputPorts = [];
  for (const output of description.outputOrder ?? Object.keys(outputs)) {
    const { operand, portType } = outputs[output];
    if (!operands.has(operand)) await declare(operand);
    // WebNN takes no input or constant as an output, and no operand as two.
    const [result] = computed.delete(operand)
      ? [operands.get(operand)]
      : call(builder, { op: "identity", args: [{ operand }], outputs: [output] }, operands);
    results[`o${outputPorts.length}`] = result;
    outputPorts.push(
      describePort(output, { dataType: result.dataType, shape: result.shape, portType }),
    );
  }
  const inputPorts = inputNames.map((input) => describePort(input, inputs[input]));
  const signature = { name, inputs: inputPorts, outputs: outputPorts };
  return { signature, graph: await builder.build(results), bound };
}

/** @param {string} name @param {any} descriptor @returns {Port} */
function describePort(name, { dataType, shape, portType }) {
  return { name, type: portType ?? dataType, dataType, shape: [...shape] };
}
