import { encode, isEmpty, partsOf, readNumber } from "./data.js";
import { BundleError, messageOf } from "./errors.js";
import { evaluate } from "./sizes.js";

/** @import { Port } from "../webnn-bridge.js" */
/** @import { Check } from "./checks.js" */
/** @import { Sizes } from "./sizes.js" */
/** @typedef {Omit<Port, "shape"> & { shape: readonly number[] }} FixedPort */
/**
 * In the MLGraph the ports are "i0", "o0" and so on, whatever their own names are.
 * `bound` holds the inputs that the graph reads; WebNN refuses a tensor for any other.
 * @typedef {object} Built
 * @property {{ inputs: FixedPort[], outputs: FixedPort[] }} signature
 * @property {any} graph None if every output is empty.
 * @property {Set<string>} bound
 * @property {Check[]} checks
 * @property {FixedPort} [checked] The MLGraph's output "checks", if it computes any.
 */

/**
 * The operators that WebNN lacks, each as the values, shape and type of the constant that it is.
 * @type {Map<string, (...args: any[]) => [ArrayLike<any>, number[], string]>}
 */
const CONSTANTS = new Map([
  ["sizes", (values, shape, dataType) => [values, shape, dataType]],
  ["iota", (length, dataType) => [new Uint32Array(length).map((_, i) => i), [length], dataType]],
]);

/** @param {any} description */
export const isPacked = ({ constants = {} }) => Object.values(constants).some((x) => x?.steps);

/**
 * The operands' names in a node, in the order of its arguments.
 * @param {any} node @returns {string[]}
 */
export function operandsOf({ args, options = {} }) {
  /** @type {string[]} */
  const names = [];
  /** @type {(item: any) => unknown} */
  const visit = (item) =>
    Array.isArray(item) ? item.forEach(visit) : item?.operand && names.push(item.operand);
  visit([args, Object.values(options)]);
  return names;
}

/**
 * The checks, and the nodes that they and the outputs depend on.
 * @param {any} description
 */
export function liveNodes({ nodes = [], outputs }) {
  const needed = new Set(Object.values(outputs).map((output) => output.operand));
  const live = [];
  for (const node of [...nodes].reverse()) {
    const isRead = node.outputs.some((/** @type {string} */ name) => needed.has(name));
    if (!isRead && node.op !== "check") continue;
    operandsOf(node).forEach((name) => needed.add(name));
    live.push(node);
  }
  return live.reverse();
}

/**
 * A graph's nodes, each replaced by its `fused` calls where the builder has those. The rest of that
 * decomposition is then dead. Only a builder with fused attention scatters into a cache in place.
 * @param {any} builder @param {any} description
 */
function withFused(builder, { inputs = {}, constants = {}, nodes = [] }) {
  const known = new Set([...Object.keys(inputs), ...Object.keys(constants)]);
  const has = (/** @type {string} */ op) =>
    CONSTANTS.has(op) || (op === "scatterND" ? "attention" : op) in builder;
  return nodes.flatMap((/** @type {any} */ node) => {
    /** @type {{ fused: any[], origin: any, options: any }} */
    const { fused = [], origin, options: { label } = {} } = node;
    const own = fused.flatMap((call) => call.outputs);
    // A stage may begin inside a decomposition, and only plain nodes serve empty tensors.
    const fits = (/** @type {any} */ call) =>
      has(call.op) && operandsOf(call).every((name) => known.has(name) || own.includes(name));
    const calls =
      fused.length && !node.results && fused.every(fits)
        ? fused.map((call) => ({ ...call, origin, options: { ...call.options, label } }))
        : [node];
    for (const call of calls) for (const name of call.outputs) known.add(name);
    return calls;
  });
}

/** @param {any} node @param {Map<string, any>} operands @param {Sizes} sizes */
export function argumentsOf(node, operands, sizes) {
  /** @type {(item: any) => any} */
  const read = (item) => {
    if (Array.isArray(item)) return item.map(read);
    if (item?.size !== undefined) return evaluate(item.size, sizes);
    return item?.operand === undefined
      ? (readNumber(item) ?? undefined)
      : operands.get(item.operand);
  };
  const { label = node.outputs[0], ...given } = node.options ?? {};
  const options = Object.fromEntries(Object.entries(given).map(([key, item]) => [key, read(item)]));
  return { args: read(node.args), options, label, read };
}

/**
 * @param {any} builder @param {any} node @param {Map<string, any>} operands @param {Sizes} sizes
 * @returns {any[]}
 */
function call(builder, node, operands, sizes) {
  const { args, options, label, read } = argumentsOf(node, operands, sizes);
  try {
    const results = node.ifEmpty?.(builder, args, options, read);
    if (results) return results;
    const constant = CONSTANTS.get(node.op)?.(...args);
    if (constant) {
      const [values, shape, dataType] = constant;
      return [builder.constant({ dataType, shape }, encode(values, dataType, "it"))];
    }
    if (!(node.op in builder)) throw new Error("there is no such operator");
    return [builder[node.op](...args, { ...options, label })].flat();
  } catch (cause) {
    const source = node.origin?.op ? `, from ${node.origin.op}` : "";
    throw new Error(`layer "${label}" (${node.op}${source}): ${messageOf(cause)}`, { cause });
  }
}

/**
 * Replay a graph's calls on an MLGraphBuilder, each as soon as its weights have arrived.
 * @param {any} builder @param {string} name @param {any} description
 * @param {(constant: any) => Promise<Uint8Array> | undefined} bytesOf
 * @param {Sizes} [sizes] @param {(constant: any, bytes: any[]) => any} [unpack]
 * @returns {Promise<Built>}
 */
export async function buildGraph(builder, name, description, bytesOf, sizes = new Map(), unpack) {
  const { inputs = {}, constants = {}, outputs } = description;
  const fixedInputs = inputPorts(description).map((port) => ({
    ...port,
    shape: port.shape.map((axis) => evaluate(axis, sizes)),
  }));
  const operands = new Map();
  const bound = new Set();
  /** The inputs behind each operand. An empty one has none. @type {Map<string, Set<string>>} */
  const reads = new Map();

  /** @param {string} operand */
  async function declare(operand) {
    const isInput = Object.hasOwn(inputs, operand);
    if (!isInput && !Object.hasOwn(constants, operand)) {
      throw new BundleError(`graph "${name}" uses "${operand}" before anything defines it`);
    }
    const source = isInput ? inputs[operand] : constants[operand];
    const index = fixedInputs.findIndex((port) => port.name === operand);
    const { dataType, shape } = isInput ? fixedInputs[index] : source;
    const what = `${isInput ? "input" : "constant"} "${operand}"`;
    /** @type {any[]} */
    const bytes = [];
    for (const part of partsOf(source)) {
      const { data, dataType } = part;
      bytes.push(data ? encode(data.map(readNumber), dataType, what) : await bytesOf(part));
    }
    if (isInput && shape.includes(0)) {
      operands.set(operand, { dataType: source.inner ?? dataType, shape });
      return;
    }
    try {
      const descriptor = { dataType, shape };
      const made = isInput
        ? builder.input(`i${index}`, descriptor)
        : source.steps && unpack
          ? unpack(source, bytes)
          : builder.constant(descriptor, bytes[0]);
      const isWidened = source.inner && source.inner !== dataType;
      operands.set(operand, isWidened ? builder.cast(made, source.inner) : made);
    } catch (cause) {
      throw new Error(`${what}: ${messageOf(cause)}`, { cause });
    }
    if (isInput) reads.set(operand, new Set([operand]));
  }

  /** @type {Check[]} */
  const checks = [];
  /** @type {any[]} */
  const tested = [];
  /** @param {any} node */
  async function addCheck(node) {
    const [{ operand }] = node.args;
    const input = fixedInputs.findIndex((port) => port.name === operand);
    if (input < 0 && !operands.has(operand)) await declare(operand);
    const [value, low, high, message] = argumentsOf(node, operands, sizes).args;
    if (input >= 0) {
      checks.push({ low, high, message, input, count: 0 });
    } else if (!isEmpty(value)) {
      checks.push({ low, high, message, count: value.shape[0] });
      tested.push(value);
      reads.get(operand)?.forEach((name) => bound.add(name));
    }
  }

  const computed = new Set();
  for (const node of liveNodes({ outputs, nodes: withFused(builder, description) })) {
    if (node.op === "check") {
      await addCheck(node);
      continue;
    }
    const behind = new Set();
    for (const operand of operandsOf(node)) {
      if (!operands.has(operand)) await declare(operand);
      reads.get(operand)?.forEach((input) => behind.add(input));
    }
    call(builder, node, operands, sizes).forEach((result, i) => {
      operands.set(node.outputs[i], result);
      if (!isEmpty(result)) reads.set(node.outputs[i], behind);
      if (!CONSTANTS.has(node.op)) computed.add(node.outputs[i]);
    });
  }

  /** @type {Record<string, any>} */
  const results = {};
  /** @type {any[]} */
  const outputPorts = [];
  for (const output of outputNames(description)) {
    const { operand, isPassed } = outputs[output];
    if (!operands.has(operand)) await declare(operand);
    let result = operands.get(operand);
    const portType = isPassed ? result.dataType : outputs[output].portType;
    if (!isEmpty(result)) {
      if (isPassed && portType.endsWith("int8")) {
        // The specification asks for no 8-bit ports.
        result = builder.cast(result, "int32");
      } else if (!computed.delete(operand)) {
        // WebNN takes no input or constant as an output, and no operand as two.
        const copy = { op: "identity", args: [{ operand }], outputs: [output] };
        [result] = call(builder, copy, operands, sizes);
      }
      results[`o${outputPorts.length}`] = result;
      reads.get(operand)?.forEach((input) => bound.add(input));
    }
    outputPorts.push(
      describePort(output, { dataType: result.dataType, shape: result.shape, portType }),
    );
  }
  const signature = { inputs: fixedInputs, outputs: outputPorts };
  if (tested.length) results.checks = builder.concat(tested, 0);
  const checked = results.checks && describePort("checks", results.checks);
  const graph = Object.keys(results).length ? await builder.build(results) : undefined;
  return { signature, graph, bound, checks, checked };
}

/** @param {any} description @returns {Port[]} */
export const inputPorts = ({ inputs = {}, inputOrder = Object.keys(inputs) }) =>
  inputOrder.map((/** @type {string} */ name) => describePort(name, inputs[name]));

/** @param {any} description @returns {string[]} */
export const outputNames = ({ outputs, outputOrder }) => outputOrder ?? Object.keys(outputs);

/** @param {string} name @param {any} descriptor @returns {Port} */
export function describePort(name, { dataType, shape, portType }) {
  return { name, type: portType ?? dataType, dataType, shape: [...shape] };
}
