import { BundleError } from "./errors.js";
import { isFed } from "./inputs.js";
import { Links } from "./links.js";
import { evaluate } from "./sizes.js";

/** @import { Port, Signature } from "../webnn-bridge.js" */
/** @import { Graph } from "./graph.js" */

/** The links that `model.run` keeps by itself, whose ports the caller does not see. */
export class KeptLinks extends Links {
  /** @param {Graph[]} graphs @param {ConstructorParameters<typeof Links>} given */
  constructor(graphs, ...given) {
    super(...given);
    for (const { source, output, target, input } of this.links) {
      const rival = this.links.find((link) => link.target === target && link.input === input);
      const suits = (/** @type {Graph} */ { signature: { component }, description }) =>
        (component !== source || Object.hasOwn(description.outputs, output)) &&
        (component !== target || Object.hasOwn(description.inputs ?? {}, input));
      if (rival?.output === output && graphs.every(suits)) continue;
      throw new BundleError(`cannot link the output "${output}" with the input "${input}"`);
    }
    const own = this.links.filter(({ source, target }) => source === target);
    this.state = Object.fromEntries(own.map(({ output, input }) => [output, input]));
  }

  /** The ports that are left to the caller. @param {Signature} signature */
  without(signature) {
    const isKept = (/** @type {string} */ name) =>
      this.links.some(({ source, output }) => source === signature.component && output === name);
    return {
      ...signature,
      inputs: signature.inputs.filter(({ name }) => !isFed(this.links, signature, name)),
      outputs: signature.outputs.filter(({ name }) => !isKept(name)),
    };
  }

  /**
   * `graph.start`, on the linked tensors unless the caller gives an input.
   * @param {Graph} graph @param {Parameters<Graph["start"]>} run
   */
  start(graph, ...run) {
    const [given, sizes, outputs, surroundings] = run;
    /** A dynamic output's signature has its formulas only as text. @param {Port} port */
    function shapeOf(port) {
      const isRecorded = graph.buildsLater && graph.signature.outputs.includes(port);
      const { shape } = isRecorded ? graph.description.outputs[port.name] : port;
      return shape.map((/** @type {any} */ axis) => evaluate(axis.size ?? axis, sizes));
    }
    return this.run(graph.signature, shapeOf, async (inputs, targets) => {
      for (const name of [...targets.keys()].filter((y) => outputs.has(y))) {
        throw new TypeError(`output "${name}" is state. To read it, load with state: false`);
      }
      const feeds = graph.signature.inputs.map(({ name }, i) => {
        const feed = given[i] ?? inputs.get(name);
        if (feed) return feed;
        throw new TypeError(`input "${name}" is missing. Run the component that gives it first`);
      });
      const all = new Map([...outputs, ...targets]);
      const started = await graph.start(feeds, sizes, all, surroundings);
      if (started.isChecked) await started.results;
      return started;
    });
  }
}
