/** @import { Link, Port, Signature, Tensor } from "../webnn-bridge.js" */
/** @typedef {Map<string, Tensor>} Tensors */
/** @typedef {{ source: string, now: Tensor, next: Tensor }} Held */

/**
 * Keeps linked tensors on the device, from the run that gives each to the runs that take it: state,
 * a KV cache, and an encoder's outputs. One that a component both takes and gives is zeros at first.
 */
export class Links {
  #create;
  #updatesInPlace;
  /** By component and output. @type {Map<string, Held>} */
  #held = new Map();

  /**
   * @param {readonly Link[]} links
   * @param {(port: Pick<Port, "dataType" | "shape">) => Promise<Tensor>} create
   * @param {() => boolean} updatesInPlace Whether a run may write to a tensor that it reads.
   */
  constructor(links, create, updatesInPlace) {
    this.links = links;
    this.#create = create;
    this.#updatesInPlace = updatesInPlace;
  }

  /**
   * Start a run of a graph on its linked tensors. If that fails, they stay as they were.
   * @template T @param {Signature} signature @param {(port: Port) => number[]} shapeOf
   * @param {(inputs: Tensors, outputs: Tensors) => Promise<T>} start
   */
  async run({ component, ...ports }, shapeOf, start) {
    const [before, held] = [this.#held, new Map(this.#held)];
    /** @type {Tensors[]} */
    const [inputs, outputs] = [new Map(), new Map()];
    /** @param {readonly Port[]} side @param {string} name */
    const described = (side, name) => {
      const port = /** @type {Port} */ (side.find((one) => one.name === name));
      return { dataType: port.dataType, shape: shapeOf(port) };
    };
    try {
      for (const link of this.links.filter(({ target }) => target === component)) {
        const port = described(ports.inputs, link.input);
        if (link.source === component && !held.has(keyOf(link))) {
          // Native WebNN cannot write to a tensor that it reads, so there two take turns.
          const now = await this.#create(port);
          const next = this.#updatesInPlace() ? now : await this.#create(port);
          held.set(keyOf(link), { source: component, now, next });
        }
        const { now } = held.get(keyOf(link)) ?? {};
        if (now && `${now.shape}` !== `${port.shape}`) {
          const change = `is [${now.shape}], but these inputs need [${port.shape}]`;
          throw new TypeError(`the state "${link.input}" ${change}. Call reset() first`);
        }
        if (now) inputs.set(link.input, now);
      }
      for (const link of this.links.filter(({ source }) => source === component)) {
        if (outputs.has(link.output)) continue; // it feeds several inputs
        const [port, old] = [described(ports.outputs, link.output), held.get(keyOf(link))];
        const fits = old && `${old.next.shape}` === `${port.shape}`;
        const next = fits ? old.next : await this.#create(port);
        outputs.set(link.output, next);
        held.set(keyOf(link), { source: component, now: next, next: fits ? old.now : next });
      }
      const started = await start(inputs, outputs);
      this.#held = held;
      return started;
    } finally {
      destroy([...before.values(), ...held.values()], this.#held);
    }
  }

  /** Take copies of what a component has given in `other`. @param {Links} other @param {string} component @param {any} context */
  async copy(other, component, context) {
    this.reset(component);
    for (const [key, { source, now: original }] of other.#held) {
      if (source !== component) continue;
      const now = await this.#create(original);
      const next = this.#updatesInPlace() ? now : await this.#create(original);
      this.#held.set(key, { source, now, next });
      context.writeTensor(now, await context.readTensor(original));
    }
  }

  /** Free what a component has given, or all. @param {string} [component] */
  reset(component) {
    const before = [...this.#held];
    this.#held = new Map(before.filter(([, { source }]) => component && source !== component));
    destroy(new Map(before).values(), this.#held);
  }
}

/** @param {Link} link */
const keyOf = ({ source, output }) => `${source}\0${output}`;

/** @param {Iterable<Held>} all */
const tensorsOf = (all) => new Set([...all].flatMap(({ now, next }) => [now, next]));

/** @param {Iterable<Held>} all @param {Map<string, Held>} except */
function destroy(all, except) {
  const kept = tensorsOf(except.values());
  for (const tensor of tensorsOf(all)) if (!kept.has(tensor)) tensor.destroy();
}
