// A constant on the GPU. It is there once, as it was stored, for every graph and size.

import { byteLengthOf } from "../storage.js";

/** @import { Descriptor } from "../storage.js" */
/** @import { Device } from "./device.js" */

export class Constant {
  #device;
  #holders = 1;
  /** The words that a piece fills only in part, by their offsets. @type {Map<number, Uint8Array>} */
  #seams = new Map();

  /** @param {Device} device @param {Descriptor} descriptor */
  constructor(device, descriptor) {
    this.#device = device;
    this.descriptor = descriptor;
    this.address = device.allocate(byteLengthOf(descriptor), "one tensor of weights");
  }

  /** WebGPU writes only whole words. @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    const head = Math.min(-offset & 3, bytes.length);
    const tail = bytes.length - ((bytes.length - head) & 3);
    if (head < tail) this.#device.write(this.address, offset + head, bytes.subarray(head, tail));
    this.#mend(bytes.subarray(0, head), offset);
    this.#mend(bytes.subarray(tail), offset + tail);
  }

  /** @param {Uint8Array} bytes Within one word. @param {number} offset */
  #mend(bytes, offset) {
    if (!bytes.length) return;
    const word = this.#seams.get(offset & ~3) ?? new Uint8Array(4);
    word.set(bytes, offset & 3);
    this.#seams.set(offset & ~3, word);
    this.#device.write(this.address, offset & ~3, word);
  }

  hold() {
    this.#holders++;
    return this;
  }

  free() {
    if (!--this.#holders) this.#device.free(this.address);
  }
}
