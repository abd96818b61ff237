import { describePort, inputPorts, outputNames } from "./build.js";
import { Builds } from "./builds.js";
import { BundleError } from "./errors.js";
import { evaluate, formula } from "./sizes.js";
import { Staged } from "./staged.js";
import { hasStages } from "./stages.js";

/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Instance } from "./instance.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { Surroundings } from "./staged.js" */
/** @import { Weights } from "./weights.js" */

/**
 * Finds what is built under a key, or builds it.
 * @typedef {(builds: Builds, key: string, description: any, sizes: Sizes) => Promise<Instance>} Obtain
 */

/** A flexible graph's ports, as the bundle records them. @param {string} name @param {any} description */
function recordedSignature(name, description) {
  const outputs = outputNames(description).map((output) => {
    const { dataType, shape, portType } = description.outputs[output];
    if (!dataType || !shape) {
      throw new BundleError(`output "${output}" of a flexible graph needs a dataType and a shape`);
    }
    const axes = shape.map((/** @type {any} */ axis) => axis.size ?? axis);
    const spelled = axes.map((/** @type {any} */ axis) => (axis.length ? formula(axis) : axis));
    return describePort(output, { dataType, shape: spelled, portType });
  });
  return { name, sizes: description.sizes ?? {}, inputs: inputPorts(description), outputs };
}

/** One of a bundle's graphs. */
export class Graph {
  #builds;
  /** A fixed graph has this once it is built. @type {Signature} */
  signature;

  /** @param {string} name @param {any} description @param {Weights} weights @param {number} limit */
  constructor(name, description, weights, limit) {
    this.#builds = hasStages(description)
      ? new Staged(name, description, weights, limit)
      : new Builds(name, weights, limit);
    this.description = description;
    this.sizeNames = Object.keys(description.sizes ?? {});
    this.buildsLater = this.sizeNames.length > 0 || this.#builds instanceof Staged;
    this.signature = this.buildsLater
      ? recordedSignature(name, description)
      : { name, sizes: {}, inputs: [], outputs: [] };
  }

  /** The MLGraphs that are kept. */
  get built() {
    return this.#builds.graphs;
  }

  /** Build all that these sizes decide. @param {Sizes} sizes @param {Obtain} obtain */
  async prepare(sizes, obtain) {
    const builds = this.#builds;
    if (builds instanceof Staged) await builds.prepare(this.#carried([], sizes), sizes, obtain);
    else await this.#whole(builds, sizes, obtain);
  }

  /**
   * The next run may start as soon as this returns, before `results` come.
   * @param {any[]} feeds Each input's bytes or tensor. @param {Sizes} sizes
   * @param {Map<string, any>} outputs The caller's own arrays and tensors.
   * @param {Surroundings & { explain: (cause: unknown) => never }} surroundings
   */
  async start(feeds, sizes, outputs, surroundings) {
    const builds = this.#builds;
    if (builds instanceof Builds) {
      const instance = await this.#whole(builds, sizes, surroundings.obtain);
      return instance.start(feeds, instance.destinations(outputs)).catch(surroundings.explain);
    }
    for (const name of outputs.keys()) {
      if (Object.hasOwn(this.description.outputs, name)) continue;
      throw new TypeError(`there is no output "${name}"`);
    }
    const results = await builds.run(this.#carried(feeds, sizes), sizes, outputs, surroundings);
    return { results: Promise.resolve(results) };
  }

  /** @param {Builds} builds @param {Sizes} sizes @param {Obtain} obtain */
  async #whole(builds, sizes, obtain) {
    const key = this.sizeNames.map((name) => sizes.get(name)).join();
    const instance = await obtain(builds, key, this.description, sizes);
    const { inputs, outputs } = instance;
    if (!this.buildsLater) this.signature = { ...this.signature, inputs, outputs };
    return instance;
  }

  /** @param {any[]} feeds @param {Sizes} sizes */
  #carried(feeds, sizes) {
    return new Map(
      this.signature.inputs.map(({ name, dataType, shape }, i) => [
        name,
        { dataType, shape: shape.map((axis) => evaluate(axis, sizes)), feed: feeds[i] },
      ]),
    );
  }
}
