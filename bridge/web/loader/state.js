import { BundleError } from "./errors.js";
import { evaluate } from "./sizes.js";

/** @import { Signature } from "../webnn-bridge.js" */
/** @import { Graph } from "./graph.js" */

/**
 * What a model carries from one run to the next. Each pair has two tensors, which take turns,
 * since WebNN cannot write to a tensor that it reads.
 */
export class State {
  /** By input. None before the first run. @type {Map<string, any[]>} */
  #tensors = new Map();
  /** The output that feeds each input. @type {Map<string, string>} */
  #feeders;

  /** @param {Record<string, string>} pairs Each output's input. @param {any[]} descriptions */
  constructor(pairs, descriptions) {
    this.pairs = pairs;
    this.#feeders = new Map(Object.entries(pairs).map(([output, input]) => [input, output]));
    for (const [output, input] of Object.entries(pairs)) {
      const isPaired = (/** @type {any} */ { inputs = {}, outputs }) =>
        Object.hasOwn(inputs, input) && Object.hasOwn(outputs, output);
      if (descriptions.every(isPaired) && this.#feeders.get(input) === output) continue;
      throw new BundleError(`"state" cannot pair the output "${output}" with the input "${input}"`);
    }
  }

  /** @param {string} input */
  feeds = (input) => this.#feeders.has(input);

  /** The ports that are left to the caller. @param {Signature} signature */
  without({ inputs, outputs, ...rest }) {
    return {
      ...rest,
      inputs: inputs.filter(({ name }) => !this.feeds(name)),
      outputs: outputs.filter(({ name }) => !Object.hasOwn(this.pairs, name)),
    };
  }

  /**
   * `graph.start`, on the state unless the caller gives one. A failure leaves the state as it was.
   * @param {Graph} graph @param {Parameters<Graph["start"]>} run
   */
  async start(graph, ...run) {
    const [given, sizes, outputs, surroundings] = run;
    // Until something is built, the context may change.
    if (!this.#tensors.size) await graph.prepare(sizes, surroundings.obtain);
    const [feeds, targets] = [[...given], new Map(outputs)];
    const used = new Map();
    try {
      for (const [i, { name, dataType, shape: axes }] of graph.signature.inputs.entries()) {
        const output = this.#feeders.get(name);
        if (output === undefined) continue;
        if (outputs.has(output)) {
          throw new TypeError(`output "${output}" is state. To read it, load with state: false`);
        }
        const shape = axes.map((axis) => evaluate(axis, sizes));
        const create = () =>
          surroundings.context().createTensor({ dataType, shape, readable: true });
        const [now, next] = this.#tensors.get(name) ?? [await create(), await create()];
        used.set(name, [next, now]);
        if (`${now.shape}` !== `${shape}`) {
          const change = `is [${now.shape}], but these inputs need [${shape}]`;
          throw new TypeError(`the state "${name}" ${change}. Call reset() first`);
        }
        feeds[i] ??= now;
        targets.set(output, next);
      }
      const started = await graph.start(feeds, sizes, targets, surroundings);
      if ("isChecked" in started && started.isChecked) await started.results;
      this.#tensors = used;
      return started;
    } catch (error) {
      if (!this.#tensors.size) destroy(used);
      throw error;
    }
  }

  /** New tensors are zeros. */
  reset() {
    destroy(this.#tensors);
    this.#tensors = new Map();
  }
}

/** @param {Map<string, any[]>} tensors */
const destroy = (tensors) => [...tensors.values()].flat().forEach((tensor) => tensor.destroy());
