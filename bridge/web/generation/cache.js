import { Links } from "../loader/links.js";
import { imageInputs, placesIn } from "./images.js";

/** @import { Input, Model, Port, Signature } from "../webnn-bridge.js" */

/** What `--kv-cache` noted of a model. bridge/generation/settings.py describes it. @param {Model} model */
export function settingsOf(model) {
  const settings = model.metadata.generation;
  if (!settings) throw new TypeError("this model was not converted with --kv-cache");
  return settings;
}

/** All that a model carries from one token to the next. It stays on the device. */
export class Cache {
  /** The tokens that it has taken in. @type {number[]} */
  tokens = [];
  isBusy = false;
  #settings;
  /** What its tensors were made on, and from which inputs of the encoder. @type {{ engine?: string, inputs?: Record<string, Input> }} */
  #origin = {};
  #links;
  /** How many tokens its tensors have room for. */
  #slots = 0;
  /** How many of the lengths at which all tokens run again its text is beyond. */
  #restarts = 0;
  /** The encoder's outputs. A fork reads its parent's. @type {Record<string, Input>} */
  #encoded = {};
  /** Without an encoder, a row for each of the text's image tokens. @type {Float32Array} */
  #features = new Float32Array();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.#settings = settingsOf(model);
    this.#links = new Links(model.links, model.createTensor, () => model.updatesInPlace);
  }

  /** The loaded graphs of a component. @param {string} name */
  #graphsOf(name) {
    const graphs = this.model.graphs.filter(({ component }) => component === name);
    if (!graphs.length) throw new TypeError(`generating needs the ${name}, which is not loaded`);
    return graphs;
  }

  /** @param {Signature} signature @param {string} graph @param {Record<string, Input>} given */
  #run(signature, graph, given) {
    const shapeOf = (/** @type {Port} */ { shape }) =>
      shape.map((axis) => (typeof axis === "string" ? this.#slots : axis));
    return this.#links.run(signature, shapeOf, (linked, targets) => {
      const outputs = Object.fromEntries(targets);
      if (graph === "encoder") this.#encoded = outputs;
      return this.model.run({ ...given, ...Object.fromEntries(linked) }, { graph, outputs });
    });
  }

  /** Start anew, from these inputs of the encoder. @param {Record<string, Input>} inputs */
  async encode(inputs) {
    if (this.#settings.image && !this.#settings.start) return this.#see(inputs.image_features);
    this.destroy();
    this.#origin = { engine: this.model.engine, inputs };
    await this.#run(this.#graphsOf("encoder")[0], "encoder", inputs);
  }

  /** Drop the tokens from the first whose image is another. @param {any} given */
  #see(given) {
    const [old, features, { image, rewinds = true }] = [
      this.#features,
      given.data ?? given,
      this.#settings,
    ];
    let same = 0;
    while (same < old.length && old[same] === features[same]) same++;
    const place = placesIn(image, this.tokens)[Math.floor(same / image.features[1])];
    if (place !== undefined && !rewinds) this.destroy();
    else if (place !== undefined) this.tokens.length = place;
    this.#features = features;
  }

  /** An empty cache for another text after the same encoder's outputs, while this one has them. */
  fork() {
    const cache = new Cache(this.model);
    cache.#origin = this.#origin;
    cache.#encoded = this.#encoded;
    cache.#features = this.#features;
    return cache;
  }

  /**
   * The scores of the token that follows these. What it holds of their start is not run again.
   * @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun]
   */
  async logitsAfter(tokens, beforeRun) {
    const { engine = this.model.engine, inputs } = this.#origin;
    this.#origin = { engine, inputs };
    try {
      if (engine === this.model.engine) return await this.#extend(tokens, beforeRun);
    } catch (error) {
      if (engine === this.model.engine) throw error;
    }
    // The model has left a lost GPU, and the tensors with it.
    const features = this.#features;
    if (inputs) await this.encode(inputs);
    else this.destroy();
    this.#features = features;
    this.#origin = { engine: this.model.engine, inputs };
    return this.#extend(tokens, beforeRun);
  }

  /** @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun] */
  async #extend(tokens, beforeRun) {
    const { capacity, rewinds = true, image, start, restarts } = this.#settings;
    if (!tokens.length || tokens.length > capacity) {
      throw new RangeError(`the cache takes from 1 to ${capacity} tokens, not ${tokens.length}`);
    }
    this.#keepStartOf(tokens, rewinds);
    const graphs = this.#graphsOf("decoder");
    const width = Math.max(...graphs.map(widthOf));
    let logits;
    do {
      await beforeRun?.();
      if (rewinds && tokens.length - this.tokens.length > 1) {
        // Running some tokens again keeps the padding inside the cache.
        this.tokens.splice(this.#slots - width);
      }
      const position = this.tokens.length;
      const piece = tokens.slice(position, position + width);
      const graph = graphs
        .filter((one) => widthOf(one) >= piece.length)
        .reduce((a, b) => (widthOf(a) < widthOf(b) ? a : b));
      const ids = new Int32Array(widthOf(graph));
      ids.set(piece);
      const inputs = {
        ...this.#encoded,
        ...(image && !start && imageInputs(image, tokens, this.#features, position, ids.length)),
        input_ids: ids,
        position: [position],
        last: [(restarts ? tokens.length - position : piece.length) - 1],
      };
      ({ logits } = await this.#run(graph, graph.name, inputs));
      this.tokens.push(...piece);
    } while (this.tokens.length < tokens.length);
    return logits instanceof Float32Array ? logits : Float32Array.from(logits);
  }

  /** Hold what a cache of the same encoder's outputs holds. @param {Cache} other */
  async copy(other) {
    if (other.#origin.engine !== this.model.engine) return;
    [this.tokens, this.#slots] = [[], 0];
    await this.#links.copy(other.#links, "decoder", this.model.context);
    [this.tokens, this.#slots, this.#restarts] = [[...other.tokens], other.#slots, other.#restarts];
  }

  /** The last token always runs, for its logits. @param {readonly number[]} tokens @param {boolean} rewinds */
  #keepStartOf(tokens, rewinds) {
    const parting = this.tokens.findIndex(
      (held, i) => held !== tokens[i] || i + 1 === tokens.length,
    );
    if (parting >= 0 && rewinds) this.tokens.length = parting;
    const { capacity, slots = [capacity], restarts = [] } = this.#settings;
    const before = this.#restarts;
    this.#restarts = restarts.filter((/** @type {number} */ n) => n < tokens.length).length;
    const isValid = before === this.#restarts && (parting < 0 || rewinds);
    if (isValid && tokens.length <= this.#slots) return;
    // Tokens are run again into larger tensors, since WebNN cannot copy between them.
    this.#links.reset("decoder");
    this.#slots = slots.find((/** @type {number} */ n) => n >= tokens.length);
    this.tokens = [];
  }

  /** Free the tensors. Used again, it starts empty. */
  destroy() {
    this.#links.reset();
    this.#encoded = {};
    this.#features = new Float32Array();
    this.#slots = 0;
    this.tokens = [];
    this.#origin = {};
  }
}

/** How many tokens a decoder's graph takes. @param {Signature} signature */
const widthOf = ({ inputs }) => Number(inputs[0].shape[1]);
