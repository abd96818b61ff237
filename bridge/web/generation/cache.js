/** @import { Input, Model, Port, Signature, Tensor } from "../webnn-bridge.js" */
/** @typedef {Record<string, Tensor>} Tensors */

/** What `--kv-cache` noted of a model. bridge/generation/settings.py describes it. @param {Model} model */
export function settingsOf(model) {
  const settings = model.metadata.generation;
  if (!settings) throw new TypeError("this model was not converted with --kv-cache");
  return settings;
}

/** Of a cache that grows. Each size needs graphs of its own, so there are few. */
const GROWTH = 4;

/** @param {Tensors} tensors */
const destroyAll = (tensors) => Object.values(tensors).forEach((tensor) => tensor.destroy());

/** All that a model carries from one token to the next. It stays on the device. */
export class Cache {
  /** The tokens that it has taken in. @type {number[]} */
  tokens = [];
  isBusy = false;
  #settings;
  /** Two sets that swap after each run, since a graph cannot write to its own input. @type {Tensors[]} */
  #sets = [];
  /** How many tokens those have room for. */
  #slots = 0;
  /** The encoder's outputs. @type {Tensors} */
  #cross = {};

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.#settings = settingsOf(model);
  }

  /** @param {string} name */
  #find(name) {
    return this.model.graphs.find((graph) => graph.name === name);
  }

  /** @param {string} name @returns {Signature} */
  #need(name) {
    const graph = this.#find(name);
    if (!graph) throw new TypeError(`generating needs the graph "${name}", which is not loaded`);
    return graph;
  }

  /** @param {readonly Port[]} ports @returns {Promise<Tensors>} */
  async #zeros(ports) {
    const made = ports.map(async (port) => [port.name, await this.model.createTensor(port)]);
    return Object.fromEntries(await Promise.all(made));
  }

  /** Start anew, from these inputs of the encoder. @param {Record<string, Input>} inputs */
  async encode(inputs) {
    this.destroy();
    this.#cross = await this.#zeros(this.#need("encode").outputs);
    await this.model.run(inputs, { graph: "encode", outputs: this.#cross });
  }

  /**
   * The scores of the token that follows these. What it holds of their start is not run again.
   * @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun]
   */
  async logitsAfter(tokens, beforeRun) {
    const { capacity, rewinds = true } = this.#settings;
    if (!tokens.length || tokens.length > capacity) {
      throw new RangeError(`the cache takes from 1 to ${capacity} tokens, not ${tokens.length}`);
    }
    await this.#keepStartOf(tokens, rewinds);
    const prefill = this.#find("prefill");
    const width = prefill ? Number(prefill.inputs[0].shape[1]) : 1;
    let logits;
    do {
      await beforeRun?.();
      if (rewinds && tokens.length - this.tokens.length > 1) {
        // Running some tokens again keeps the padding inside the cache.
        this.tokens.splice(this.#slots - width);
      }
      const piece = tokens.slice(this.tokens.length, this.tokens.length + width);
      const decodes = piece.length === 1 && this.#find("decode");
      logits = await this.#run(decodes ? "decode" : "prefill", piece, decodes ? 1 : width);
    } while (this.tokens.length < tokens.length);
    return logits instanceof Float32Array ? logits : Float32Array.from(logits);
  }

  /** The last token always runs, for its logits. @param {readonly number[]} tokens @param {boolean} rewinds */
  async #keepStartOf(tokens, rewinds) {
    const parting = this.tokens.findIndex(
      (held, i) => held !== tokens[i] || i + 1 === tokens.length,
    );
    if (parting >= 0 && rewinds) this.tokens.length = parting;
    if (tokens.length <= this.#slots && (parting < 0 || rewinds)) return;
    // Tokens are run again into larger tensors, since WebNN cannot copy between them.
    this.#empty();
    const { capacity, firstSlots = capacity } = this.#settings;
    let slots = firstSlots;
    while (slots < tokens.length) slots = Math.min(slots * GROWTH, capacity);
    const { inputs } = this.#find("prefill") ?? this.#need("decode");
    const ports = inputs
      .filter(({ name }) => Object.hasOwn(this.#settings.cache, name))
      .map((port) => ({
        ...port,
        shape: port.shape.map((n) => (typeof n === "string" ? slots : n)),
      }));
    this.#sets = [await this.#zeros(ports), await this.#zeros(ports)];
    this.#slots = slots;
  }

  #empty() {
    this.#sets.splice(0).forEach(destroyAll);
    this.#slots = 0;
    this.tokens = [];
  }

  /** @param {string} graph @param {number[]} piece @param {number} width */
  async #run(graph, piece, width) {
    const ids = new Int32Array(width);
    ids.set(piece);
    const [past, present] = this.#sets;
    const inputs = { input_ids: ids, position: [this.tokens.length], last: [piece.length - 1] };
    const outputs = Object.fromEntries(
      Object.entries(present).map(([name, tensor]) => [this.#settings.cache[name], tensor]),
    );
    const feeds = { ...inputs, ...past, ...this.#cross };
    const { logits } = await this.model.run(feeds, { graph, outputs });
    this.#sets.reverse();
    this.tokens.push(...piece);
    return logits;
  }

  /** Free the tensors. Used again, it starts empty. */
  destroy() {
    this.#empty();
    destroyAll(this.#cross);
    this.#cross = {};
  }
}
