import { Noise, SELECTIONS } from "./between.js";
import { argumentsOf, inputPorts, operandsOf, outputNames } from "./build.js";
import { Builds } from "./builds.js";
import { arrayOf, sizeOf } from "./data.js";
import { BundleError } from "./errors.js";
import { resizeImage } from "./resize.js";
import { checkSizes, evaluate } from "./sizes.js";
import { plan } from "./stages.js";

/** @import { Obtain } from "./graph.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { Weights } from "./weights.js" */

/**
 * An operand on its way between stages. `feed` is a tensor or a typed array, unless it is empty.
 * `inner` is its type in a graph, if that is not the type in which it travels.
 * @typedef {{ dataType: string, shape: readonly number[], feed?: any, inner?: string }} Carried
 */
/** @typedef {{ obtain: Obtain, context: () => any, seed?: number }} Surroundings */

/** A stage without weights costs little to keep, and a count changes with most runs. */
const KEPT_LIGHT_STAGES = 16;

/**
 * Refuse a size that the data has just decided.
 * @param {any} description @param {Sizes} sizes @param {string} name @param {string} [layer]
 */
function checkBoundSize(description, sizes, name, layer = name) {
  const range = description.boundSizes?.[name];
  if (!range) throw new BundleError(`"boundSizes" does not list "${name}"`);
  try {
    checkSizes({ ...description, sizes: { [name]: range } }, sizes);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RangeError(`layer "${layer}" decides a size, and ${cause.message}`, { cause });
  }
}

/** Runs a graph stage by stage. Each is built again only for sizes that it uses. */
export class Staged {
  #description;
  #stages;
  /** For each random node. @type {Map<any, Noise>} */
  #noises = new Map();
  /** For each loop. @type {Map<any, Staged>} */
  #bodies = new Map();

  /** @param {string} name @param {any} description @param {Weights} weights @param {number} limit */
  constructor(name, description, weights, limit) {
    this.#description = description;
    this.#stages = plan(description).map((stage, level) => {
      for (const node of stage.before.filter(({ body }) => body)) {
        this.#bodies.set(node, new Staged(name, node.body, weights, limit));
      }
      const { constants = {}, nodes } = stage.description;
      const isLight =
        level &&
        !nodes
          .flatMap(operandsOf)
          .some((/** @type {string} */ x) => constants[x]?.file ?? constants[x]?.steps);
      const kept = isLight ? Math.max(limit, KEPT_LIGHT_STAGES) : limit;
      return { ...stage, builds: new Builds(name, weights, kept) };
    });
  }

  /** @returns {any[]} */
  get graphs() {
    const parts = [...this.#stages.map((stage) => stage.builds), ...this.#bodies.values()];
    return parts.flatMap((part) => part.graphs);
  }

  /**
   * Build the first stage, which is all that the inputs' sizes decide.
   * @param {Sizes} sizes @param {Obtain} obtain
   */
  async prepare(sizes, obtain) {
    const values = this.#inputs([], sizes);
    for (const node of this.#stages[0].before) {
      const [shape] = argumentsOf(node, values, sizes).args;
      values.set(node.outputs[0], { dataType: "float32", shape });
    }
    await this.#instance(0, values, sizes, obtain);
  }

  /**
   * No other run may start before this one ends, since stages keep the tensors that they pass on.
   * @param {any[]} feeds Each input's bytes or tensor. @param {Sizes} sizes
   * @param {Map<string, any>} outputs The caller's own arrays and tensors.
   * @param {Surroundings} surroundings
   */
  start(feeds, sizes, outputs, surroundings) {
    for (const name of outputs.keys()) {
      if (Object.hasOwn(this.#description.outputs, name)) continue;
      throw new TypeError(`there is no output "${name}"`);
    }
    return this.#run(this.#inputs(feeds, sizes), sizes, outputs, surroundings);
  }

  /** @param {any[]} feeds @param {Sizes} sizes @returns {Map<string, Carried>} */
  #inputs(feeds, sizes) {
    return new Map(
      inputPorts(this.#description).map(({ name, dataType, shape }, i) => [
        name,
        { dataType, shape: shape.map((axis) => evaluate(axis, sizes)), feed: feeds[i] },
      ]),
    );
  }

  /**
   * @param {Map<string, Carried>} inputs @param {Sizes} given @param {Map<string, any>} outputs
   * @param {Surroundings} surroundings
   */
  async #run(inputs, given, outputs, surroundings) {
    const [values, sizes] = [new Map(inputs), new Map(given)];
    /** @type {Record<string, any>} */
    const results = {};
    for (const [level, { before, takes, passes, description }] of this.#stages.entries()) {
      for (const node of before) await this.#runBetween(node, values, sizes, surroundings);
      const instance = await this.#instance(level, values, sizes, surroundings.obtain);
      const feeds = takes.map((name) => values.get(name)?.feed);
      const targets = new Map(
        [...outputs].filter(([name]) => Object.hasOwn(description.outputs, name)),
      );
      for (const port of instance.outputs.filter(({ name }) => passes.has(name))) {
        const { dataType, shape, type: inner } = port;
        const feed = sizeOf(shape) ? await instance.tensor(port, "readable") : undefined;
        values.set(String(passes.get(port.name)), { dataType, shape, feed, inner });
        if (feed) targets.set(port.name, feed);
      }
      const started = await instance.start(feeds, instance.destinations(targets));
      Object.assign(results, await started.results);
    }
    const names = outputNames(this.#description).filter((name) => Object.hasOwn(results, name));
    return Object.fromEntries(names.map((name) => [name, results[name]]));
  }

  /**
   * @param {number} level @param {Map<string, Carried>} values @param {Sizes} sizes
   * @param {Obtain} obtain
   */
  #instance(level, values, sizes, obtain) {
    const { description, takes, sizeNames, builds } = this.#stages[level];
    const ports = takes.map((name) => {
      const { dataType, shape, inner } = /** @type {Carried} */ (values.get(name));
      return [name, { dataType, shape, inner }];
    });
    const key = JSON.stringify([sizeNames.map((name) => sizes.get(name)), ports]);
    const whole = { ...description, inputs: Object.fromEntries(ports), inputOrder: takes };
    return obtain(builds, key, whole, sizes);
  }

  /**
   * @param {any} node @param {Map<string, Carried>} values @param {Sizes} sizes
   * @param {Surroundings} surroundings
   */
  async #runBetween(node, values, sizes, surroundings) {
    const { context, seed } = surroundings;
    /** @param {Carried | number | boolean} given */
    async function read(given) {
      if (typeof given !== "object") return given;
      const { dataType, shape, feed } = given;
      return { data: new (arrayOf(dataType))(feed ? await context().readTensor(feed) : 0), shape };
    }
    const [result] = node.outputs;
    if (node.op === "bind") {
      const [{ operand }, { size }] = node.args;
      const { data } = /** @type {any} */ (await read(/** @type {any} */ (values.get(operand))));
      checkBoundSize(this.#description, sizes.set(size, data[0]), size, node.options?.label);
    } else if (node.op === "boundary") {
      values.set(result, /** @type {Carried} */ (values.get(node.args[0].operand)));
    } else if (node.op === "loop") {
      const body = /** @type {Staged} */ (this.#bodies.get(node));
      /** @type {Carried[]} */
      const given = argumentsOf(node, values, sizes).args;
      let going = /** @type {any} */ (await read(given[0])).data[0];
      while (going) {
        const inputs = new Map(given.map((value, i) => [node.names[i], value]));
        const next = Object.values(await body.#run(inputs, sizes, new Map(), surroundings));
        next.forEach(
          (feed, i) => (given[i] = { dataType: given[i].dataType, shape: feed.shape, feed }),
        );
        going = next[0][0];
      }
      node.outputs.forEach((/** @type {string} */ name, /** @type {number} */ i) =>
        values.set(name, given[i]),
      );
    } else if (node.op === "resizeImage") {
      const [image, size, crop, filter] = argumentsOf(node, values, sizes).args;
      const given = ArrayBuffer.isView(image.feed) && { ...image, data: image.feed };
      const { data, shape } = resizeImage(given || (await read(image)), size, crop, filter);
      values.set(result, { dataType: "float32", shape, feed: data });
    } else if (node.op === "random") {
      const { args, options } = argumentsOf(node, values, sizes);
      const [shape, distribution, stream] = args;
      if (!this.#noises.has(node)) this.#noises.set(node, new Noise(stream, options.seed));
      const noise = seed === undefined ? this.#noises.get(node) : new Noise(stream, seed);
      const draw = () => Number(distribution === "normal" ? noise?.normal() : noise?.uniform());
      const feed = new Float32Array(sizeOf(shape)).map(draw);
      values.set(result, { dataType: "float32", shape, feed });
    } else {
      const args = await Promise.all(argumentsOf(node, values, sizes).args.map(read));
      const { data, shape } = /** @type {Function} */ (SELECTIONS.get(node.op))(...args);
      values.set(result, { dataType: "int32", shape, feed: data });
    }
  }
}
