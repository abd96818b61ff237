import { argumentsOf, inputPorts, operandsOf, outputNames } from "./build.js";
import { arrayOf, sizeOf } from "./data.js";
import { mindingEmpties } from "./empty.js";
import { BundleError } from "./errors.js";
import { HOST_OPERATORS, Random } from "./host-operators.js";
import { checkSizes, evaluate, namesIn } from "./sizes.js";

/** @import { Builds } from "./builds.js" */
/** @import { Obtain } from "./graph.js" */
/** @import { Sizes } from "./sizes.js" */

/**
 * An operand on its way between stages. `feed` is a tensor or a typed array, unless it is empty.
 * `inner` is its type in a graph, if that is not the type in which it travels.
 * @typedef {{ dataType: string, shape: readonly number[], feed?: any, inner?: string }} Passed
 */
/** @typedef {Map<string, Passed>} Values */
/** @typedef {{ obtain: Obtain, context: () => any, seed?: number }} Surroundings */
/**
 * A WebNN graph, whose `description` lacks the inputs that it `takes`; or a host operator's `node`.
 * @typedef {{ description: any, takes: string[], sizeNames: string[], builds: Builds }} GraphStage
 * @typedef {GraphStage | { node: any, body: Stage[] }} Stage
 */

/** A stage without weights costs little to keep, and a count changes with most runs. */
const KEPT_LIGHT_STAGES = 16;
/** Begins the name of an output that stays on the device. WebNN refuses it in a port's name. */
const PASSED = "\0";

/** @param {any} node @returns {string[]} */
const sizesOf = ({ args, options = {} }) =>
  [...args, ...Object.values(options)].flat().flatMap((item) => namesIn(item?.size));

/** Runs a graph's `stages`. Each is built again only for sizes that it uses. */
export class Staged {
  #description;
  /** Each operand's node. @type {Map<string, any>} */
  #makers;
  #stages;
  /** @type {Builds[]} */
  #builds = [];
  /** For each random node. @type {Map<any, Random>} */
  #generators = new Map();

  /** @param {any} description @param {(kept?: number) => Builds} newBuilds */
  constructor(description, newBuilds) {
    this.#description = description;
    /** @type {any[]} */
    const nodes = description.nodes.map(mindingEmpties);
    this.#makers = new Map(
      nodes.flatMap((node) => node.outputs.map((/** @type {string} */ y) => [y, node])),
    );
    const { inputs = {}, constants = {}, outputs } = description;
    const unwritten = new Set(outputNames(description));

    /** @type {(gives: string[], known: Set<string>, isLater: boolean) => GraphStage} */
    const graphStage = (gives, known, isLater) => {
      const read = new Set(gives);
      const own = [...nodes].reverse().filter((node) => {
        const isRead = node.outputs.some((/** @type {string} */ y) => read.has(y) && !known.has(y));
        if (isRead) operandsOf(node).forEach((name) => read.add(name));
        return isRead;
      });
      const ports = [...unwritten].filter((name) => gives.includes(outputs[name].operand));
      const inside = new Set(own);
      const wanted = new Set(nodes.filter((node) => !inside.has(node)).flatMap(operandsOf));
      const passed = [...new Set(gives)].filter((name) => wanted.has(name));
      const results = new Map([
        ...ports.map((name) => /** @type {const} */ ([name, outputs[name]])),
        ...passed.map(
          (operand) => /** @type {const} */ ([PASSED + operand, { operand, isPassed: true }]),
        ),
      ]);
      const takes = [...read].filter((name) => known.has(name));
      ports.forEach((name) => unwritten.delete(name));
      passed.forEach((name) => known.add(name));
      const isLight = isLater && ![...read].some((x) => constants[x] && !constants[x].data);
      this.#builds.push(newBuilds(isLight ? KEPT_LIGHT_STAGES : undefined));
      return {
        description: {
          constants,
          nodes: own.reverse(),
          outputs: Object.fromEntries(results),
          outputOrder: [...results.keys()],
        },
        takes,
        sizeNames: [...new Set(own.flatMap(sizesOf))],
        builds: /** @type {Builds} */ (this.#builds.at(-1)),
      };
    };

    /** @type {(stages: any[], known: Set<string>) => Stage[]} */
    const plan = (stages, known) =>
      stages.map((stage, i) => {
        if (Array.isArray(stage)) return graphStage(stage, known, i > 0);
        const node = this.#makers.get(stage.run);
        if (!node) throw new BundleError(`a stage runs "${stage.run}", which no node gives`);
        const state = stage.body ? operandsOf(node).slice(0, node.outputs.length) : [];
        const body = plan(stage.body ?? [], new Set([...known, ...state]));
        node.outputs.forEach((/** @type {string} */ name) => known.add(name));
        return { node, body };
      });
    this.#stages = plan(description.stages, new Set(Object.keys(inputs)));
  }

  /** @returns {any[]} */
  get graphs() {
    return this.#builds.flatMap((builds) => builds.graphs);
  }

  /**
   * Build the first stage, which is all that the inputs' sizes decide.
   * @param {Sizes} sizes @param {Obtain} obtain
   */
  async prepare(sizes, obtain) {
    const values = this.#inputs([], sizes);
    for (const stage of this.#stages) {
      if (!("node" in stage)) return void (await instanceOf(stage, values, sizes, obtain));
      if (stage.node.op !== "random") return;
      const [shape] = argumentsOf(stage.node, values, sizes).args;
      values.set(stage.node.outputs[0], { dataType: "float32", shape });
    }
  }

  /**
   * No other run may start before this one ends, since stages keep the tensors that they pass on.
   * @param {any[]} feeds Each input's bytes or tensor. @param {Sizes} sizes
   * @param {Map<string, any>} outputs The caller's own arrays and tensors.
   * @param {Surroundings} surroundings
   */
  async start(feeds, sizes, outputs, surroundings) {
    const { seed } = surroundings;
    if (seed !== undefined && seed !== seed >>> 0) {
      throw new TypeError(`seed must be a whole number from 0 to 2^32 - 1, not ${seed}`);
    }
    const names = outputNames(this.#description);
    const unknown = [...outputs.keys()].find((name) => !names.includes(name));
    if (unknown !== undefined) throw new TypeError(`there is no output "${unknown}"`);
    const values = this.#inputs(feeds, sizes);
    const results = await this.#run(this.#stages, values, new Map(sizes), outputs, surroundings);
    return Object.fromEntries(names.filter((y) => results.has(y)).map((y) => [y, results.get(y)]));
  }

  /** @param {any[]} feeds @param {Sizes} sizes @returns {Values} */
  #inputs(feeds, sizes) {
    return new Map(
      inputPorts(this.#description).map(({ name, dataType, shape }, i) => [
        name,
        { dataType, shape: shape.map((axis) => evaluate(axis, sizes)), feed: feeds[i] },
      ]),
    );
  }

  /**
   * @param {Stage[]} stages @param {Values} values @param {Sizes} sizes
   * @param {Map<string, any>} outputs @param {Surroundings} surroundings
   */
  async #run(stages, values, sizes, outputs, surroundings) {
    const results = new Map();
    for (const stage of stages) {
      if ("node" in stage) {
        await this.#runOnHost(stage, values, sizes, surroundings);
        continue;
      }
      const instance = await instanceOf(stage, values, sizes, surroundings.obtain);
      const feeds = stage.takes.map((name) => values.get(name)?.feed);
      const targets = new Map(
        [...outputs].filter(([y]) => Object.hasOwn(stage.description.outputs, y)),
      );
      for (const port of instance.outputs.filter(({ name }) => name.startsWith(PASSED))) {
        const { dataType, shape, type: inner } = port;
        const feed = sizeOf(shape) ? await instance.tensor(port, "readable") : undefined;
        values.set(port.name.slice(1), { dataType, shape, feed, inner });
        if (feed) targets.set(port.name, feed);
      }
      const started = await instance.start(feeds, instance.destinations(targets));
      for (const [name, array] of Object.entries(await started.results)) results.set(name, array);
    }
    return results;
  }

  /**
   * @param {{ node: any, body: Stage[] }} stage @param {Values} values @param {Sizes} sizes
   * @param {Surroundings} surroundings
   */
  async #runOnHost({ node, body }, values, sizes, surroundings) {
    const { context, seed } = surroundings;
    /** An argument, with an operand's values as its `feed`. @param {any} given @returns {Promise<any>} */
    async function read(given) {
      if (!given?.dataType || ArrayBuffer.isView(given.feed)) return given;
      const bytes = given.feed ? await context().readTensor(given.feed) : 0;
      return { ...given, feed: new (arrayOf(given.dataType))(bytes) };
    }
    const [result] = node.outputs;
    if (node.op === "bind") {
      const [{ operand }, { size }] = node.args;
      const { feed } = await read(values.get(operand));
      checkDataDependent(this.#description, sizes.set(size, feed[0]), size, node.options?.label);
    } else if (node.op === "boundary") {
      values.set(result, /** @type {Passed} */ (values.get(node.args[0].operand)));
    } else if (node.op === "loop") {
      const after = operandsOf(node);
      const before = after.splice(0, node.outputs.length);
      let state = before.map((name) => values.get(this.#makers.get(name).args[0].operand));
      while ((await read(state[0])).feed[0]) {
        const inner = new Map([
          ...values,
          ...before.map((name, i) => /** @type {any} */ ([name, state[i]])),
        ]);
        await this.#run(body, inner, sizes, new Map(), surroundings);
        // The next step overwrites the body's tensors.
        state = await Promise.all(after.map((name) => read(inner.get(name))));
      }
      state.forEach((value, i) => values.set(node.outputs[i], /** @type {Passed} */ (value)));
    } else if (node.op === "random") {
      const { args, options } = argumentsOf(node, values, sizes);
      const [shape, distribution, stream] = args;
      if (!this.#generators.has(node)) this.#generators.set(node, new Random(stream, options.seed));
      const random = seed === undefined ? this.#generators.get(node) : new Random(stream, seed);
      const draw = () => Number(distribution === "normal" ? random?.normal() : random?.uniform());
      const feed = new Float32Array(sizeOf(shape)).map(draw);
      values.set(result, { dataType: "float32", shape, feed });
    } else {
      const args = await Promise.all(argumentsOf(node, values, sizes).args.map(read));
      const operator = /** @type {Function} */ (HOST_OPERATORS.get(node.op));
      const { data, shape } = operator(...args.map((x) => (x?.feed ? { ...x, data: x.feed } : x)));
      values.set(result, {
        dataType: data instanceof Int32Array ? "int32" : "float32",
        shape,
        feed: data,
      });
    }
  }
}

/** @param {GraphStage} stage @param {Values} values @param {Sizes} sizes @param {Obtain} obtain */
function instanceOf({ description, takes, sizeNames, builds }, values, sizes, obtain) {
  const ports = takes.map((name) => {
    const { dataType, shape, inner } = /** @type {Passed} */ (values.get(name));
    return [name, { dataType, shape, inner }];
  });
  const key = JSON.stringify([sizeNames.map((name) => sizes.get(name)), ports]);
  const whole = { ...description, inputs: Object.fromEntries(ports), inputOrder: takes };
  return obtain(builds, key, whole, sizes);
}

/**
 * Refuse a size that the data has just decided.
 * @param {any} description @param {Sizes} sizes @param {string} name @param {string} [layer]
 */
function checkDataDependent(description, sizes, name, layer = name) {
  const range = description.boundSizes?.[name];
  if (!range) throw new BundleError(`"boundSizes" does not list "${name}"`);
  try {
    checkSizes({ ...description, sizes: { [name]: range } }, sizes);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RangeError(`layer "${layer}" decides a size, and ${cause.message}`, { cause });
  }
}
