// The one memory that holds a context's weights, tensors and activations.

import { RESERVED_BYTES } from "./generated.js";

const [ALIGNMENT, PAGE, MOST_PAGES] = [64, 2 ** 16, 2 ** 16];
// Kernels read whole vectors, so they may look this far past an array.
const OVERRUN = 256;

/** @param {number} bytes */
export const aligned = (bytes) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** Hands out ranges of addresses: the smallest hole that fits, or else more at the end. */
export class Allocator {
  /** In the order of their addresses. @type {{ start: number, end: number }[]} */
  #holes = [];
  /** @type {Map<number, number>} */
  #ends = new Map();

  /** @param {number} start */
  constructor(start) {
    this.top = start;
  }

  /** @param {number} bytes */
  allocate(bytes) {
    const size = aligned(bytes || 1);
    let best;
    for (const hole of this.#holes) {
      const room = hole.end - hole.start;
      if (room >= size && !(best && best.end - best.start <= room)) best = hole;
    }
    const start = best?.start ?? this.top;
    if (!best) this.top += size;
    else if ((best.start += size) === best.end) this.#holes.splice(this.#holes.indexOf(best), 1);
    this.#ends.set(start, start + size);
    return start;
  }

  /** @param {number} address */
  free(address) {
    const holes = this.#holes;
    const hole = { start: address, end: /** @type {number} */ (this.#ends.get(address)) };
    this.#ends.delete(address);
    let at = holes.length;
    while (at && holes[at - 1].start > address) at--;
    if (holes[at]?.start === hole.end) hole.end = holes.splice(at, 1)[0].end;
    if (holes[at - 1]?.end === hole.start) hole.start = holes.splice(--at, 1)[0].start;
    if (hole.end === this.top) this.top = hole.start;
    else holes.splice(at, 0, hole);
  }
}

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.ceil(bytes / 1e6)} MB`;

export class Memory {
  #allocator = new Allocator(RESERVED_BYTES);
  #arena = { address: 0, bytes: 0 };

  /** @param {boolean} shared */
  constructor(shared) {
    this.wasm = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared });
    /** Growing replaces it. */
    this.buffer = this.wasm.buffer;
  }

  /** @param {number} bytes @param {string} purpose */
  allocate(bytes, purpose) {
    const address = this.#allocator.allocate(bytes);
    const needed = this.#allocator.top + OVERRUN;
    try {
      if (needed > this.buffer.byteLength) this.#grow(needed);
    } catch (cause) {
      this.free(address);
      const limit = needed > MOST_PAGES * PAGE ? "WebAssembly can address" : "the browser gives";
      throw new Error(
        `out of memory: ${megabytes(bytes)} for ${purpose} make ${megabytes(needed)} in all, ` +
          `which is more than ${limit}. Use smaller inputs, or convert with --weights int4`,
        { cause },
      );
    }
    return address;
  }

  /** Each growth makes the browser look at its garbage, so there are few. @param {number} needed */
  #grow(needed) {
    const [pages, missing] = [this.buffer.byteLength, needed].map((n) => Math.ceil(n / PAGE));
    try {
      this.wasm.grow(Math.max(missing - pages, pages >> 1));
    } catch {
      this.wasm.grow(missing - pages);
    }
    this.buffer = this.wasm.buffer;
  }

  /** @param {number} address */
  free(address) {
    this.#allocator.free(address);
  }

  /** The activations' place. Graphs run one at a time, so they share it. @param {number} bytes */
  arena(bytes) {
    if (bytes > this.#arena.bytes) {
      if (this.#arena.bytes) this.free(this.#arena.address);
      this.#arena = { address: 0, bytes: 0 };
      this.#arena = { address: this.allocate(bytes, "a graph's activations"), bytes };
    }
    return this.#arena.address;
  }
}
