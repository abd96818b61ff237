import { buildGraph } from "./build.js";
import { Instance } from "./instance.js";

/** @import { Opened } from "./backends.js" */
/** @import { Sizes } from "./sizes.js" */
/** @import { Weights } from "./weights.js" */

/** What is built of one graph, or of one stage: once, or for each of the latest sizes. */
export class Builds {
  /** From the least to the most recently used. @type {Map<string, Instance>} */
  #instances = new Map();
  #name;
  #weights;
  #limit;

  /** @param {string} name @param {Weights} weights @param {number} limit */
  constructor(name, weights, limit) {
    this.#name = name;
    this.#weights = weights;
    this.#limit = limit;
  }

  /** The MLGraphs that are kept. */
  get graphs() {
    return [...this.#instances.values()].flatMap((instance) => instance.graph ?? []);
  }

  /** @param {string} key All that tells one build from another. */
  find(key) {
    const instance = this.#instances.get(key);
    if (instance) {
      this.#instances.delete(key);
      this.#instances.set(key, instance);
    }
    return instance;
  }

  /**
   * Builds must not overlap each other, or the start of a run.
   * @param {Opened} opened @param {string} key @param {any} description @param {Sizes} sizes
   */
  async build(opened, key, description, sizes) {
    const { context, MLGraphBuilder } = opened;
    // Room is made first, since a build is when memory peaks.
    for (const [old, oldest] of this.#instances) {
      if (this.#instances.size < this.#limit) break;
      this.#instances.delete(old);
      await oldest.destroy();
    }
    const bytesOf = (/** @type {any} */ constant) => this.#weights.bytesOf(constant);
    const builder = new MLGraphBuilder(context);
    const built = await buildGraph(
      builder,
      this.#name,
      description,
      bytesOf,
      sizes,
      (constant, bytes) =>
        builder.packedConstant?.(constant, bytes) ??
        this.#weights.unpack?.(builder, constant, bytes, context),
    );
    const instance = new Instance(context, built);
    this.#instances.set(key, instance);
    return instance;
  }
}
