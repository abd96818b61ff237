// A plan with addresses, ready to run.

import { product, workingArray } from "../storage.js";
import { SIGNATURES } from "./generated.js";
import { isOverwritten, momentsOf, placeBuffers, staticBuffers } from "./lifetimes.js";
import { aligned, Allocator } from "./memory.js";

/** @import { Step } from "../graph.js" */
/** @import { Machine } from "./machine.js" */
/** @import { Buffer, Call, Operand, Plan } from "./plan.js" */
/** @typedef {{ address: number }} Tensor */

const FIELDS = new Map(Object.entries(SIGNATURES).map(([name, x]) => [name, Object.entries(x)]));
const floatWord = new Float32Array(1);
const floatBits = new Int32Array(floatWord.buffer);

/** Give each buffer without a place an offset in the arena, and say how large that is. @param {Call[]} calls */
function placeInArena(calls) {
  const allocator = new Allocator(0);
  let bytes = 0;
  const allocate = (/** @type {number} */ size) => {
    const offset = allocator.allocate(size);
    bytes = Math.max(bytes, allocator.top);
    return offset;
  };
  const offsets = placeBuffers(calls, allocate, (offset) => allocator.free(offset));
  return { offsets, bytes };
}

/** Calls whose arguments lie in memory. Those that name the arena or a port are written when that moves. */
class Sequence {
  #machine;
  #scratchBytes;
  #arenaBytes;
  #address;
  /** For the arena and then each port: its address, and pairs of a word's index and an offset. */
  #bases;
  #calls;

  /** @param {Machine} machine @param {Call[]} calls @param {number} scratchBytes @param {number} ports */
  constructor(machine, calls, scratchBytes, ports) {
    const { offsets, bytes } = placeInArena(calls);
    this.#machine = machine;
    this.#scratchBytes = aligned(scratchBytes);
    this.#arenaBytes = bytes;
    this.#bases = Array.from({ length: ports + 1 }, () => ({
      address: -1,
      uses: /** @type {number[]} */ ([]),
    }));
    /** @type {number[]} */
    const words = [];
    /** The words that point at other words. @type {number[]} */
    const pointers = [];
    /** @param {Operand} operand */
    const place = ({ base, offset }) => {
      const own = 4 * offset + (base.address ?? offsets.get(base) ?? 0);
      if (base.address === undefined)
        this.#bases[(base.port ?? -1) + 1].uses.push(words.length, own);
      return own;
    };
    const starts = calls.map(({ name, args, operands }) => {
      const start = words.length;
      const fields = name ? (FIELDS.get(name) ?? []) : [];
      /** @type {number[]} */
      const lists = [];
      if (!name) for (const operand of operands) words.push(place(operand));
      for (const [field, type] of fields) {
        const value = args[field] ?? 0;
        if (typeof value === "number") {
          floatWord[0] = value;
          words.push(type === "f32" ? floatBits[0] : value);
        } else if (Array.isArray(value)) {
          pointers.push(words.push(4 * (start + fields.length + lists.length)) - 1);
          for (const word of value) lists.push(word);
        } else {
          words.push(place(value));
        }
      }
      for (const word of lists) words.push(word);
      return start;
    });
    this.#arena();
    const address = (this.#address = machine.memory.allocate(4 * words.length, "a graph"));
    for (const at of pointers) words[at] += address;
    new Int32Array(machine.memory.buffer, address, words.length).set(words);
    this.#calls = calls.map((call, i) => ({
      kernel: machine.numbers.get(call.name ?? "") ?? -1,
      at: address + 4 * starts[i],
      items: call.items,
      cost: call.cost,
      label: call.step.label,
      bytes: 4 * product(Object(call.args.y).shape ?? call.step.shape),
      name: call.name ?? "host",
      host: call.name ? undefined : hostCall(call.step),
      copies: call.isCopy ? call.operands.map(({ base }) => base.port) : undefined,
    }));
  }

  #arena() {
    return this.#machine.memory.arena(
      this.#arenaBytes + this.#machine.threads * this.#scratchBytes,
    );
  }

  /** @param {number[]} ports Their addresses. @param {Profiler} [profiler] */
  run(ports, profiler) {
    const [machine, arena] = [this.#machine, this.#arena()];
    const { buffer } = machine.memory;
    const words = new Int32Array(buffer, this.#address);
    for (const [i, base] of this.#bases.entries()) {
      const address = i ? ports[i - 1] : arena;
      if (address === base.address) continue;
      base.address = address;
      for (let j = 0; j < base.uses.length; j += 2)
        words[base.uses[j]] = address + base.uses[j + 1];
    }
    for (const call of this.#calls) {
      const { copies, host } = call;
      if (copies && ports[copies[0] ?? -1] === (ports[copies[1] ?? -1] ?? -1)) continue;
      if (host) host(buffer, call.at);
      else machine.run(call, arena + this.#arenaBytes, this.#scratchBytes);
      profiler?.(call);
    }
  }

  free() {
    this.#machine.memory.free(this.#address);
  }
}

/** Told of each call as it ends. @typedef {(call: { name: string, label?: string, bytes: number }) => void} Profiler */

/** @param {Step} step @returns {(buffer: ArrayBufferLike, at: number) => void} */
function hostCall({ host, inputs, dataType, shape }) {
  const kinds = [...inputs, { dataType, shape }].map((x) => [
    workingArray(x.dataType),
    product(x.shape),
  ]);
  return (buffer, at) => {
    const addresses = new Uint32Array(buffer, at, kinds.length);
    const arrays = kinds.map(([Kind, length], i) => new Kind(buffer, addresses[i], length));
    arrays.pop().set(host?.(...arrays));
  };
}

export class Program {
  devices = ["cpu"];
  #memory;
  #sequence;
  #statics;
  #constants;
  #moments;

  /** @param {Plan} plan @param {Step[]} inputs @param {Buffer[]} ports */
  constructor({ machine, setup, calls, scratchBytes, constants }, inputs, ports) {
    this.inputs = inputs;
    this.#memory = machine.memory;
    this.#constants = [...constants.values()];
    const homeless = staticBuffers(setup, calls);
    const bytes = homeless.reduce((sum, buffer) => sum + aligned(buffer.bytes), 0);
    let address = (this.#statics = machine.memory.allocate(bytes, "a graph's constants"));
    for (const buffer of homeless) {
      const { values } = buffer;
      if (values)
        new (Object(values).constructor)(machine.memory.buffer, address, values.length).set(values);
      buffer.address = address;
      address += aligned(buffer.bytes);
    }
    try {
      const once = new Sequence(machine, setup, scratchBytes, 0);
      once.run([]);
      once.free();
      this.#sequence = new Sequence(machine, calls, scratchBytes, ports.length);
    } catch (error) {
      machine.memory.free(this.#statics);
      throw error;
    }
    this.#moments = momentsOf(calls, inputs, ports);
  }

  /** A tensor may be both a source and a target. @param {Tensor[]} sources @param {Tensor[]} targets @param {Profiler} [profiler] */
  run(sources, targets, profiler) {
    const addresses = [...sources, ...targets].map(({ address }) => address);
    /** @type {number[]} */
    const copies = [];
    try {
      for (const [i, source] of sources.entries()) {
        if (!isOverwritten(this.#moments, sources, targets, i)) continue;
        const bytes = 4 * product(this.inputs[i].shape);
        copies.push((addresses[i] = this.#memory.allocate(bytes, "a copy of an input")));
        new Uint8Array(this.#memory.buffer, addresses[i], bytes).set(
          new Uint8Array(this.#memory.buffer, source.address, bytes),
        );
      }
      this.#sequence.run(addresses, profiler);
    } finally {
      copies.forEach((address) => this.#memory.free(address));
    }
  }

  free() {
    this.#sequence.free();
    this.#memory.free(this.#statics);
    this.#constants.forEach((constant) => constant.free());
  }
}
