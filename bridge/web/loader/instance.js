import { test, testComputed } from "./checks.js";
import { arrayOf, bitsOf, decode, withShape } from "./data.js";
import { checkFit, isTensor } from "./inputs.js";

/** @import { Built, FixedPort } from "./build.js" */

/** A graph that is built at one size, with the tensors through which arrays pass. */
export class Instance {
  #context;
  #built;
  /** @type {Map<FixedPort, any>} */
  #tensors = new Map();
  /** Settles when every read so far has. @type {Promise<unknown>} */
  #idle = Promise.resolve();

  /** @param {any} context @param {Built} built */
  constructor(context, built) {
    this.#context = context;
    this.#built = built;
    this.graph = built.graph;
    this.inputs = built.signature.inputs;
    this.outputs = built.signature.outputs;
  }

  /**
   * The caller's own array or tensor for each output, where there is one.
   * @param {Map<string, any>} outputs
   */
  destinations(outputs) {
    const ports = this.#built.signature.outputs;
    for (const [name, given] of outputs) {
      const port = ports.find((output) => output.name === name);
      if (!port) throw new TypeError(`there is no output "${name}"`);
      const Kind = isTensor(given) ? Object : arrayOf(port.type);
      if (!(given instanceof Kind)) throw new TypeError(`output "${name}" must be a ${Kind.name}`);
      checkFit("output", port, given);
    }
    return ports.map(({ name }) => outputs.get(name));
  }

  /**
   * Hand a run to the context. The next may start as soon as this returns, before `results` come.
   * @param {any[]} feeds Each input's bytes or tensor. @param {any[]} targets From `destinations`.
   */
  async start(feeds, targets) {
    const { signature, bound, checks, checked } = this.#built;
    /** @type {(() => Promise<void>)[]} */
    const later = [];
    for (const check of checks) {
      if (check.input === undefined) continue;
      const [feed, port] = [feeds[check.input], signature.inputs[check.input]];
      const Kind = arrayOf(port.dataType);
      if (ArrayBuffer.isView(feed)) {
        test(
          check,
          new Kind(feed.buffer, feed.byteOffset, feed.byteLength / Kind.BYTES_PER_ELEMENT),
        );
      } else if (feed?.readable) {
        later.push(async () => test(check, new Kind(await this.#context.readTensor(feed))));
      }
    }
    /** @type {Record<string, any>[]} */
    const [fed, filled] = [{}, {}];
    for (const [i, port] of signature.outputs.entries()) {
      if (port.shape.includes(0)) continue;
      filled[`o${i}`] = isTensor(targets[i]) ? targets[i] : await this.tensor(port, "readable");
    }
    for (const [i, port] of signature.inputs.entries()) {
      if (!bound.has(port.name)) continue;
      fed[`i${i}`] = isTensor(feeds[i]) ? feeds[i] : await this.tensor(port, "writable");
      if (!isTensor(feeds[i])) this.#context.writeTensor(fed[`i${i}`], feeds[i]);
    }
    if (checked) {
      filled.checks = await this.tensor(checked, "readable");
      const read = () => this.#context.readTensor(filled.checks);
      later.push(async () => testComputed(checks, new Int32Array(await read())));
    }
    // The context works in order, so overlapping runs can share tensors.
    if (this.graph) this.#context.dispatch(this.graph, fed, filled);
    const reads = signature.outputs.flatMap((port, i) =>
      isTensor(targets[i]) ? [] : this.#read(port, filled[`o${i}`], targets[i]),
    );
    const tests = later.map((start) => start());
    this.#idle = Promise.allSettled([this.#idle, ...reads, ...tests]).then(() => {});
    const all = Promise.all([Promise.all(reads), ...tests]);
    return {
      results: all.then(([entries]) => Object.fromEntries(entries)),
      isChecked: tests.length > 0,
    };
  }

  /** @param {FixedPort} port @param {"readable" | "writable"} usage */
  async tensor(port, usage) {
    if (!this.#tensors.has(port)) {
      const { dataType, shape } = port;
      this.#tensors.set(port, await this.#context.createTensor({ dataType, shape, [usage]: true }));
    }
    return this.#tensors.get(port);
  }

  /** @param {FixedPort} port @param {any} tensor @param {any} target */
  async #read(port, tensor, target) {
    if (!tensor) {
      target ??= new (arrayOf(port.type))(0);
    } else if (target && port.type === port.dataType && bitsOf(port.type) > 4) {
      const bytes = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
      await this.#context.readTensor(tensor, bytes);
    } else {
      const values = decode(await this.#context.readTensor(tensor), port);
      target?.set(values);
      target ??= values;
    }
    return [port.name, withShape(target, port.shape)];
  }

  /** Destroying a tensor would fail a read that is under way, so this waits for those. */
  async destroy() {
    await this.#idle;
    for (const resource of [this.graph, ...this.#tensors.values()]) resource?.destroy();
  }
}
