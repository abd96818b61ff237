// A plan with buffers and pipelines, ready to run.

import { isOverwritten, momentsOf, placeBuffers, staticBuffers } from "../engine/lifetimes.js";
import { product } from "../storage.js";
import { fuseFormulas, toWgsl, typeOf } from "./formulas.js";
import { KERNELS } from "./generated.js";

/** @import { Buffer, Call, Plan } from "../engine/plan.js" */
/** @import { Step } from "../graph.js" */
/** @import { Device, KernelName } from "./device.js" */
/** @typedef {{ address: any }} Tensor */

// In words: what every adapter allows as the offset of a uniform.
const UNIFORM_ALIGNMENT = 64;
const MOST_GROUPS_ACROSS = 65535;

/** The threads that share a line. Short lines get one, and strided ones leave room for neighbours. @param {any} args */
const lanesOf = ({ length, inner = 1 }) => (length < 64 ? 1 : inner > 1 ? 8 : 64);

/** A call's kernel, the declarations that complete it, its arguments as words, and its grid. @param {Call} call */
function describe(call) {
  const own = call.formula ? toWgsl(call.formula, Object(call.args.y)) : call;
  const name = /** @type {KernelName} */ (call.name ?? "map");
  const { reads, lists, floats, integers, constants, threads, work } = KERNELS[name];
  /** @type {Record<string, any>} */
  const args = { ...own.args, items: call.items, LANES: lanesOf(own.args) };
  /** @param {string} field */
  const number = (field) => {
    const value = args[field]?.offset ?? args[field] ?? (reads.includes(field) ? -1 : undefined);
    if (value === undefined) throw new Error(`the kernel "${name}" needs "${field}"`);
    return Number(value);
  };
  const words = [
    ...Object.entries(lists).flatMap(([field, vectors]) =>
      Object.assign(Array(4 * vectors).fill(0), args[field]),
    ),
    ...new Int32Array(Float32Array.from(floats, number).buffer),
    ...integers.map(number),
  ];
  const declarations = [
    ...constants.map((field) => `const ${field} = ${number(field)};`),
    ...reads.map((field) => `const ${field}_TYPE = ${typeOf(args[field]?.base)};`),
  ];
  const groups = Math.ceil(
    product(work.map((x) => (typeof x === "string" ? args[x] : x))) / threads,
  );
  const down = Math.ceil(groups / MOST_GROUPS_ACROSS);
  return {
    name,
    variant: declarations.join("") + (own.source ?? ""),
    words,
    grid: [Math.ceil(groups / down), down],
    /** @type {(Buffer | undefined)[]} */
    buffers: ["y", ...reads].map((field) => args[field]?.base),
  };
}

/** Dispatches whose arguments lie in one buffer. Those that name a port are bound when that changes. */
class Sequence {
  #device;
  #borrowed = new Set();
  #uniforms;
  #calls;

  /** @param {Device} device @param {Call[]} calls */
  constructor(device, calls) {
    this.#device = device;
    const busy = new Set();
    const borrow = (/** @type {number} */ bytes) => device.borrow(bytes, busy, this.#borrowed);
    const places = placeBuffers(calls, borrow, (buffer) => busy.delete(buffer));
    /** @type {number[]} */
    const all = [];
    this.#calls = calls.map((call) => {
      const { name, variant, words, grid, buffers } = describe(call);
      const offset = 4 * all.length;
      all.push(...words, ...Array(-words.length & (UNIFORM_ALIGNMENT - 1)).fill(0));
      return {
        ...{ grid, offset, size: 4 * all.length - offset, isCopy: call.isCopy },
        layout: device.layout(name),
        pipeline: /** @type {any} */ (device.pipeline(name, variant)),
        // Each is a GPUBuffer, or a port's number.
        places: buffers.map((x) => (x ? (x.address ?? places.get(x) ?? x.port) : device.nothing)),
        /** @type {any[]} */
        bound: [],
        group: undefined,
      };
    });
    this.#uniforms = device.filled(Int32Array.from([...all, 0]), true);
  }

  async compile() {
    for (const call of this.#calls) call.pipeline = await call.pipeline;
  }

  /** @param {any[]} ports Their GPUBuffers. */
  run(ports) {
    const { gpu } = this.#device;
    const resolved = (/** @type {any} */ place) =>
      typeof place === "number" ? ports[place] : place;
    this.#device.record((encoder) => {
      const pass = encoder.beginComputePass();
      for (const call of this.#calls) {
        const { places, bound, layout, offset, size } = call;
        if (call.isCopy && resolved(places[0]) === resolved(places[1])) continue;
        if (places.some((place, i) => resolved(place) !== bound[i])) {
          call.bound = places.map(resolved);
          const uniform = { buffer: this.#uniforms, offset, size };
          const resources = [uniform, ...call.bound.map((buffer) => ({ buffer }))];
          const entries = resources.map((resource, binding) => ({ binding, resource }));
          call.group = gpu.createBindGroup({ layout, entries });
        }
        pass.setPipeline(call.pipeline);
        pass.setBindGroup(0, call.group);
        pass.dispatchWorkgroups(...call.grid);
      }
      pass.end();
    });
  }

  free() {
    this.#device.free(this.#uniforms);
    this.#device.giveBack(this.#borrowed);
  }
}

export class Program {
  devices = ["gpu"];
  #device;
  #sequence;
  #statics;
  #constants;
  #moments;

  /** What depends on no input runs now. @param {Device} device @param {Plan} plan @param {Step[]} inputs @param {Buffer[]} ports */
  static async build(device, plan, inputs, ports) {
    const calls = fuseFormulas(plan.calls, []);
    const setup = fuseFormulas(plan.setup, calls);
    const statics = staticBuffers(setup, calls);
    for (const buffer of statics) {
      const { values, bytes } = buffer;
      buffer.address = values ? device.filled(values) : device.allocate(bytes, "a constant");
    }
    const [once, sequence] = [setup, calls].map((list) => new Sequence(device, list));
    await once.compile();
    await sequence.compile();
    if (setup.length) once.run([]);
    once.free();
    await device.verify();
    const held = { statics: statics.map(({ address }) => address), constants: plan.constants };
    return new Program(device, sequence, held, inputs, momentsOf(calls, inputs, ports));
  }

  /**
   * @param {Device} device @param {Sequence} sequence
   * @param {{ statics: any[], constants: Plan["constants"] }} held
   * @param {Step[]} inputs @param {number[]} moments
   */
  constructor(device, sequence, { statics, constants }, inputs, moments) {
    this.#device = device;
    this.#sequence = sequence;
    this.#statics = statics;
    this.#constants = [...constants.values()];
    this.inputs = inputs;
    this.#moments = moments;
  }

  /** A tensor may be both a source and a target. @param {Tensor[]} sources @param {Tensor[]} targets */
  run(sources, targets) {
    const device = this.#device;
    const buffers = [...sources, ...targets].map(({ address }) => address);
    const copies = [];
    for (const [i, { address }] of sources.entries()) {
      if (!isOverwritten(this.#moments, sources, targets, i)) continue;
      copies.push((buffers[i] = device.allocate(address.size, "a copy of an input")));
      device.copy(address, buffers[i], address.size);
    }
    this.#sequence.run(buffers);
    copies.forEach((buffer) => device.free(buffer));
  }

  free() {
    this.#sequence.free();
    this.#statics.forEach((buffer) => this.#device.free(buffer));
    this.#constants.forEach((constant) => constant.free());
  }
}
