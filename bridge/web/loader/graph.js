import { buildGraph, describePort, inputPorts, outputNames } from "./build.js";
import { BundleError } from "./errors.js";
import { Instance } from "./instance.js";
import { formula } from "./sizes.js";

/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Opened } from "./backends.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { Weights } from "./weights.js" */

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
  return { name, sizes: description.sizes, inputs: inputPorts(description), outputs };
}

/** One of a bundle's graphs, and what is built of it: once, or for each of the latest sizes. */
export class Graph {
  /** From the least to the most recently used. @type {Map<string, Instance>} */
  #instances = new Map();
  #weights;
  #limit;
  /** A fixed graph has this once it is built. @type {Signature} */
  signature;

  /** @param {string} name @param {any} description @param {Weights} weights @param {number} limit */
  constructor(name, description, weights, limit) {
    this.#weights = weights;
    this.#limit = limit;
    this.description = description;
    this.sizeNames = Object.keys(description.sizes ?? {});
    this.signature = this.sizeNames.length
      ? recordedSignature(name, description)
      : { name, sizes: {}, inputs: [], outputs: [] };
  }

  /** The MLGraphs that are kept. */
  get built() {
    return Array.from(this.#instances.values(), (instance) => instance.graph);
  }

  /** @param {Sizes} sizes */
  #key(sizes) {
    return this.sizeNames.map((name) => sizes.get(name)).join();
  }

  /** What is built for these sizes, if anything is. @param {Sizes} sizes */
  find(sizes) {
    const key = this.#key(sizes);
    const instance = this.#instances.get(key);
    if (instance) {
      this.#instances.delete(key);
      this.#instances.set(key, instance);
    }
    return instance;
  }

  /** Builds must not overlap each other, or the start of a run. @param {Opened} opened @param {Sizes} sizes */
  async build({ context, MLGraphBuilder }, sizes) {
    // Room is made first, since a build is when memory peaks.
    for (const [key, oldest] of this.#instances) {
      if (this.#instances.size < this.#limit) break;
      this.#instances.delete(key);
      await oldest.destroy();
    }
    const built = await buildGraph(
      new MLGraphBuilder(context),
      this.signature.name,
      this.description,
      (constant) => this.#weights.bytesOf(constant),
      sizes,
    );
    if (!this.sizeNames.length) this.signature = { ...this.signature, ...built.signature };
    const instance = new Instance(context, built);
    this.#instances.set(this.#key(sizes), instance);
    return instance;
  }
}
