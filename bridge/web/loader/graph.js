import { describePort, inputPorts, outputNames } from "./build.js";
import { Builds } from "./builds.js";
import { BundleError } from "./errors.js";
import { formula } from "./sizes.js";

/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Instance } from "./instance.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { Staged, Surroundings } from "./staged.js" */

/**
 * Finds what is built under a key, or builds it.
 * @typedef {(builds: Builds, key: string, description: any, sizes: Sizes) => Promise<Instance>} Obtain
 */

/** A dynamic graph's ports, as the bundle records them. @param {any} description */
function recordedPorts(description) {
  const outputs = outputNames(description).map((output) => {
    const { dataType, shape, portType } = description.outputs[output];
    if (!dataType || !shape) {
      throw new BundleError(`output "${output}" of a dynamic graph needs a dataType and a shape`);
    }
    const axes = shape.map((/** @type {any} */ axis) => axis.size ?? axis);
    const sizes = axes.map((/** @type {any} */ axis) => (axis.length ? formula(axis) : axis));
    return describePort(output, { dataType, shape: sizes, portType });
  });
  return { inputs: inputPorts(description), outputs };
}

/** One of a bundle's graphs. */
export class Graph {
  #builds;
  /** A fixed graph has this once it is built. @type {Signature} */
  signature;

  /**
   * @param {string} name @param {string} component @param {any} description
   * @param {Builds | Staged} builds
   */
  constructor(name, component, description, builds) {
    this.#builds = builds;
    this.description = description;
    this.sizeNames = Object.keys(description.sizes ?? {});
    this.buildsLater = this.sizeNames.length > 0 || Boolean(description.stages);
    const ports = this.buildsLater ? recordedPorts(description) : { inputs: [], outputs: [] };
    this.signature = { name, component, sizes: description.sizes ?? {}, ...ports };
  }

  /** Whether a run may still fail, or read an input, after it has written an output. */
  get writesEarly() {
    const { stages, inputs = {}, nodes = [] } = this.description;
    const isComputed = (/** @type {any} */ { op, args }) =>
      op === "check" && !Object.hasOwn(inputs, args[0].operand);
    return Boolean(stages) || nodes.some(isComputed);
  }

  /** The MLGraphs that are kept. */
  get built() {
    return this.#builds.graphs;
  }

  /** Build all that these sizes decide. @param {Sizes} sizes @param {Obtain} obtain */
  async prepare(sizes, obtain) {
    const builds = this.#builds;
    if (builds instanceof Builds) await this.#whole(builds, sizes, obtain);
    else await builds.prepare(sizes, obtain);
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
    const results = await builds.start(feeds, sizes, outputs, surroundings);
    return { results: Promise.resolve(results), isChecked: false };
  }

  /** @param {Builds} builds @param {Sizes} sizes @param {Obtain} obtain */
  async #whole(builds, sizes, obtain) {
    const key = this.sizeNames.map((name) => sizes.get(name)).join();
    const instance = await obtain(builds, key, this.description, sizes);
    const { inputs, outputs } = instance;
    if (!this.buildsLater) this.signature = { ...this.signature, inputs, outputs };
    return instance;
  }
}
