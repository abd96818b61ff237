import { messageOf } from "./build.js";
import { arrayOf, bitsOf, convert, decode, encode, sizeOf } from "./data.js";

/** @import { Built } from "./build.js" */
/** @import { Model, Port, RunOptions, Signature } from "../webnn-bridge.js" */

/** @param {any} given */
const isTensor = (given) => typeof given?.destroy === "function";

/**
 * Why an input or an output buffer does not suit its port, if it does not.
 * @param {Port} port @param {any} given
 */
function misfit({ shape, dataType }, given) {
  if (given?.shape && `${given.shape}` !== `${shape}`) {
    return `must have the shape [${shape}], not [${given.shape}]`;
  }
  if (isTensor(given)) {
    return given.dataType !== dataType && `must be a tensor of ${dataType}, not ${given.dataType}`;
  }
  const { length } = given?.data ?? given ?? {};
  if (length === undefined) return "must be an array, a typed array or a tensor";
  return (
    length !== sizeOf(shape) && `must have ${sizeOf(shape)} values for [${shape}], not ${length}`
  );
}

/**
 * Why a graph cannot take these inputs, if it cannot.
 * @param {Signature} signature @param {Record<string, any>} inputs
 */
function refusal(signature, inputs) {
  const names = signature.inputs.map((port) => port.name);
  const unknown = Object.keys(inputs).find((name) => !names.includes(name));
  if (unknown !== undefined)
    return `there is no input "${unknown}". The inputs are: ${names.join(", ")}`;
  for (const port of signature.inputs) {
    const reason = Object.hasOwn(inputs, port.name)
      ? misfit(port, inputs[port.name])
      : "is missing";
    if (reason) return `input "${port.name}" ${reason}`;
  }
}

/** @param {Built[]} graphs @param {Record<string, any>} inputs @param {string} [name] */
function choose(graphs, inputs, name) {
  const namesOf = (/** @type {Built[]} */ some) =>
    some.map((g) => `"${g.signature.name}"`).join(", ");
  const candidates = graphs.filter((graph) => name === undefined || graph.signature.name === name);
  if (!candidates.length)
    throw new TypeError(`there is no graph "${name}". Loaded: ${namesOf(graphs)}`);
  const reasons = candidates.map((graph) => refusal(graph.signature, inputs));
  const fitting = candidates.filter((_, i) => !reasons[i]);
  if (fitting.length === 1) return fitting[0];
  if (fitting.length) {
    throw new TypeError(
      `the inputs fit the graphs ${namesOf(fitting)}. Pass { data, shape }, or name a graph.`,
    );
  }
  if (candidates.length === 1) throw new TypeError(reasons[0]);
  const lines = candidates.map((graph, i) => `\n  ${graph.signature.name}: ${reasons[i]}`);
  throw new TypeError(`the inputs fit no graph:${lines.join("")}`);
}

/**
 * The caller's own array or tensor for each output, where there is one.
 * @param {Signature} signature @param {Record<string, any>} outputs
 */
function destinations(signature, outputs) {
  for (const [name, given] of Object.entries(outputs)) {
    const port = signature.outputs.find((output) => output.name === name);
    if (!port) throw new TypeError(`there is no output "${name}"`);
    const Kind = isTensor(given) ? Object : arrayOf(port.type);
    const reason = given instanceof Kind ? misfit(port, given) : `must be a ${Kind.name}`;
    if (reason) throw new TypeError(`output "${name}" ${reason}`);
  }
  return signature.outputs.map(({ name }) =>
    Object.hasOwn(outputs, name) ? outputs[name] : undefined,
  );
}

/** @param {Port} port @param {any} given */
function inputBytes({ name, type, dataType }, given) {
  const what = `input "${name}"`;
  const values = given.data ?? given;
  return encode(type === dataType ? values : convert(values, type, what), dataType, what);
}

/**
 * @param {any} context @param {Built[]} graphs
 * @param {Pick<Model, "backend" | "devices" | "fallbackReason" | "metadata">} facts
 * @returns {Model}
 */
export function createModel(context, graphs, facts) {
  /** @type {Map<Port, Promise<any>>} */
  const ownTensors = new Map();
  /** @type {string | undefined} */
  let ended;
  context.lost?.then(
    (/** @type {any} */ info) => (ended ??= `the WebNN context was lost: ${info.message}`),
  );

  /** @param {Port} port @param {any} given @param {"readable" | "writable"} usage */
  function tensorFor(port, given, usage) {
    if (isTensor(given)) return given;
    const { dataType, shape } = port;
    if (!ownTensors.has(port))
      ownTensors.set(port, context.createTensor({ dataType, shape, [usage]: true }));
    return ownTensors.get(port);
  }

  /** @param {Port} port @param {any} tensor @param {any} target */
  async function read(port, tensor, target) {
    if (target && port.type === port.dataType && bitsOf(port.type) > 4) {
      await context.readTensor(
        tensor,
        new Uint8Array(target.buffer, target.byteOffset, target.byteLength),
      );
      return target;
    }
    const values = decode(await context.readTensor(tensor), port);
    target?.set(values);
    return target ?? values;
  }

  /** @param {Record<string, any>} inputs @param {RunOptions} [options] */
  async function run(inputs, options = {}) {
    if (ended) throw new Error(ended);
    const { signature, graph, bound } = choose(graphs, inputs, options.graph);
    const targets = destinations(signature, options.outputs ?? {});
    const feeds = signature.inputs
      .map((port, i) => ({ port, key: `i${i}`, given: inputs[port.name] }))
      .filter(({ port }) => bound.has(port.name));
    const bytes = feeds.map(({ port, given }) =>
      isTensor(given) ? undefined : inputBytes(port, given),
    );
    try {
      const [fed, filled] = await Promise.all([
        Promise.all(feeds.map(({ port, given }) => tensorFor(port, given, "writable"))),
        Promise.all(signature.outputs.map((port, i) => tensorFor(port, targets[i], "readable"))),
      ]);
      // Nothing waits between the writes and the reads, so overlapping runs can share tensors.
      bytes.forEach((data, i) => data && context.writeTensor(fed[i], data));
      context.dispatch(
        graph,
        Object.fromEntries(feeds.map(({ key }, i) => [key, fed[i]])),
        Object.fromEntries(filled.map((tensor, i) => [`o${i}`, tensor])),
      );
      const reads = signature.outputs.flatMap((port, i) =>
        isTensor(targets[i])
          ? []
          : read(port, filled[i], targets[i]).then((data) => [port.name, data]),
      );
      return Object.fromEntries(await Promise.all(reads));
    } catch (cause) {
      throw new Error(ended ?? `graph "${signature.name}" failed: ${messageOf(cause)}`, { cause });
    }
  }

  const { inputs, outputs } = graphs[0].signature;
  return {
    ...facts,
    graphs: graphs.map((graph) => graph.signature),
    inputs,
    outputs,
    context,
    run,
    createTensor: ({ dataType, shape }) =>
      context.createTensor({ dataType, shape, readable: true, writable: true }),
    dispose() {
      ended = "the model was disposed";
      context.destroy();
    },
  };
}
