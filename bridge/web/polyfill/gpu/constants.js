// A constant on the GPU. It is there once, as it was stored, for every graph and size.

import { whole } from "../engine/views.js";
import { bitsOf, byteLengthOf, product } from "../storage.js";

/** @import { Operand } from "../engine/plan.js" */
/** @import { Descriptor } from "../storage.js" */
/** @import { Device } from "./device.js" */

// What every adapter can bind.
const MOST_JOINED_BYTES = 2 ** 27;

export class Constant {
  #device;
  #holders = 1;
  /** Whether a graph has its address, which must then stay. */
  #isPinned = false;
  /** The constant that it has become a part of, and its first cell there. @type {Constant | undefined} */
  #whole;
  #offset = 0;
  /** @type {Constant[]} */
  #parts = [];
  #address;
  /** The words that a piece fills only in part, by their offsets. @type {Map<number, Uint8Array>} */
  #seams = new Map();

  /** @param {Device} device @param {Descriptor} descriptor */
  constructor(device, descriptor) {
    this.#device = device;
    this.descriptor = descriptor;
    this.#address = device.allocate(byteLengthOf(descriptor), "one tensor of weights");
  }

  /** WebGPU writes only whole words. @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    const head = Math.min(-offset & 3, bytes.length);
    const tail = bytes.length - ((bytes.length - head) & 3);
    if (head < tail) this.#device.write(this.#address, offset + head, bytes.subarray(head, tail));
    this.#mend(bytes.subarray(0, head), offset);
    this.#mend(bytes.subarray(tail), offset + tail);
  }

  /** @param {Uint8Array} bytes Within one word. @param {number} offset */
  #mend(bytes, offset) {
    if (!bytes.length) return;
    const word = this.#seams.get(offset & ~3) ?? new Uint8Array(4);
    word.set(bytes, offset & 3);
    this.#seams.set(offset & ~3, word);
    this.#device.write(this.#address, offset & ~3, word);
  }

  /** Its cells, for a graph. @param {number[]} shape @returns {Operand} */
  view(shape) {
    this.#isPinned = true;
    const [{ dataType }, bytes] = [this.descriptor, byteLengthOf(this.descriptor)];
    const base = { bytes, isStatic: true, address: this.#address, dataType };
    return { ...whole(base, shape), offset: this.#offset };
  }

  /** Whether these can lie end to end, or do already. @param {Constant[]} parts */
  static canJoin(parts) {
    const joined = parts[0].#whole && parts[0].#whole.#parts;
    if (joined) return joined.length === parts.length && joined.every((x, i) => x === parts[i]);
    const bits = parts.map(
      ({ descriptor }) => product(descriptor.shape) * bitsOf(descriptor.dataType),
    );
    const fits = bits.reduce((a, b) => a + b) <= 8 * MOST_JOINED_BYTES;
    return fits && parts.every((part, i) => !part.#isPinned && !part.#whole && bits[i] % 32 === 0);
  }

  /** Move them into one buffer, which lasts as long as any of them. @param {Constant[]} parts */
  static join(parts) {
    if (parts[0].#whole) return parts[0].#whole;
    const [device, { dataType }] = [parts[0].#device, parts[0].descriptor];
    const cells = parts.reduce((sum, part) => sum + product(part.descriptor.shape), 0);
    const all = new Constant(device, { dataType, shape: [cells] });
    [all.#parts, all.#holders] = [parts, parts.length];
    let offset = 0;
    for (const part of parts) {
      const at = (offset * bitsOf(dataType)) / 8;
      device.copy(part.#address, all.#address, byteLengthOf(part.descriptor), at);
      device.free(part.#address);
      [part.#whole, part.#address, part.#offset] = [all, all.#address, offset];
      offset += product(part.descriptor.shape);
    }
    return all;
  }

  hold() {
    this.#holders++;
    return this;
  }

  free() {
    if (--this.#holders) return;
    if (this.#whole) this.#whole.free();
    else this.#device.free(this.#address);
  }
}
