// A constant in the engine's memory. It is there once, for every graph and size: as it was stored, or
// in the panels that products read. bridge/kernels/packing.py describes those.

import { bitsOf, byteLengthOf, check, product } from "../storage.js";
import { BLOCK, PANEL } from "./generated.js";

/** @import { Descriptor } from "../storage.js" */
/** @import { KernelName, Machine } from "./machine.js" */
/**
 * Where a matrix's cells lie in a constant: `columns` runs of `length` cells.
 * @typedef {{ start: number, columns: number, length: number, columnStride: number, stride: number }} Layout
 * @typedef {Layout & { packed: number, depth: number, group: number, flip: number }} Panels
 */

/** Kernels take 4-bit integers as unsigned, and 8-bit ones as signed. @type {Record<string, number>} */
export const FLIPS = { int4: 8, uint8: 128 };
/** @type {Record<number, number>} */
const GROUPS = { 4: 8, 8: 2, 16: 1, 32: 1 };

const BAND_BYTES = 2 ** 17;

/** Integer weights fill whole blocks. @param {number} length @param {number} bits */
export const depthOf = (length, bits) => (bits > 8 ? length : Math.ceil(length / BLOCK) * BLOCK);

/** Whether each byte's two top bits are alike. @param {Uint8Array} bytes */
function areSevenBits(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  for (let i = 0; i < words.length; i++)
    if ((words[i] ^ (words[i] << 1)) & 0x80808080) return false;
  return bytes.subarray(4 * words.length).every((byte) => !((byte ^ (byte << 1)) & 0x80));
}

export class Constant {
  #machine;
  #holders = 1;
  #room;
  /** 0 once its cells lie in `#whole` alone. */
  #address;
  /** Whether a graph reads it as it was stored. */
  #isPinned = false;
  /** @type {Map<string, Panels>} */
  #panels = new Map();
  /** Panels that hold every cell. @type {Panels | undefined} */
  #whole;
  /** The scales of its panels, and all they depend on. @type {{ sources: unknown[], address: number }[]} */
  #tables = [];
  /** Whether it is int8 from -64 to 63, as a product with 8-bit activations needs. Packing sets it. */
  hasSevenBits = false;

  /** @param {Machine} machine @param {Descriptor} descriptor */
  constructor(machine, descriptor) {
    this.#machine = machine;
    this.descriptor = descriptor;
    this.bits = bitsOf(descriptor.dataType);
    // Room for a matrix to fill up its last panel.
    const [rows, ...rest] = descriptor.shape;
    const shape = rows > 8 * PANEL ? [Math.ceil(rows / PANEL) * PANEL, ...rest] : descriptor.shape;
    this.#room = byteLengthOf({ ...descriptor, shape });
    this.#address = machine.memory.allocate(this.#room, "weights");
  }

  /** Its stored form, until the next allocation. */
  bytes() {
    const address = this.#restored();
    return new Uint8Array(this.#machine.memory.buffer, address, byteLengthOf(this.descriptor));
  }

  /** @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    this.bytes().set(bytes, offset);
  }

  /** The address of its stored form, which then stays. */
  pin() {
    this.#isPinned = true;
    return this.#restored();
  }

  /** The panels whose columns are its rows of `length` cells, if it is kept as those alone. @param {number} length */
  rowsInPanels(length) {
    const panels = this.#address ? undefined : this.#whole;
    return panels?.length === length && panels.columnStride === length ? panels : undefined;
  }

  /** @param {Layout} layout @returns {Panels} */
  panels(layout) {
    const key = Object.values(layout).join();
    if (this.#panels.has(key)) return /** @type {Panels} */ (this.#panels.get(key));
    const { start, columns, length } = layout;
    const [depth, rows] = [depthOf(length, this.bits), product(this.descriptor.shape) / length];
    const areRows = layout.columnStride === length && layout.stride === 1 && rows % 1 === 0;
    // A band of rows, such as a piece of a large output layer, shares the panels of them all.
    if (areRows && columns < rows && start % (PANEL * length) === 0) {
      const all = this.panels({ ...layout, start: 0, columns: rows });
      return { ...all, ...layout, packed: all.packed + ((start / length) * depth * this.bits) / 8 };
    }
    const plain = this.#restored();
    if (!this.#panels.size && this.descriptor.dataType === "int8")
      this.hasSevenBits = areSevenBits(this.bytes());
    const bytes = (Math.ceil(columns / PANEL) * PANEL * depth * this.bits) / 8;
    const repeats = (columns > 1 && !layout.columnStride) || (length > 1 && !layout.stride);
    const isWhole = !repeats && columns === rows;
    const isInPlace =
      isWhole && areRows && depth === length && !this.#isPinned && bytes <= this.#room;
    const packed = isInPlace ? plain : this.#machine.memory.allocate(bytes, "weights");
    const flip = FLIPS[this.descriptor.dataType] ?? 0;
    const panels = { ...layout, packed, depth, group: GROUPS[this.bits], flip };
    if (isInPlace) this.#packInPlace(panels);
    else this.#move("pack", panels, plain);
    this.#panels.set(key, panels);
    if (isWhole) this.#whole ??= panels;
    if (this.#whole && !this.#isPinned) {
      if (!isInPlace) this.#machine.memory.free(plain);
      this.#address = 0;
    }
    return panels;
  }

  /** Each panel takes the place of its rows, so that no second copy is ever held. @param {Panels} panels */
  #packInPlace(panels) {
    const [{ memory }, rowBytes] = [this.#machine, (panels.depth * this.bits) / 8];
    const rows = PANEL * Math.ceil(BAND_BYTES / rowBytes / PANEL);
    const band = memory.allocate(rows * rowBytes, "weights");
    for (let row = 0; row < panels.columns; row += rows) {
      const packed = panels.packed + row * rowBytes;
      const columns = Math.min(rows, panels.columns - row);
      new Uint8Array(memory.buffer).copyWithin(band, packed, packed + columns * rowBytes);
      this.#move("pack", { ...panels, packed, columns }, band);
    }
    memory.free(band);
  }

  /** The address of a table, which is filled once. @param {unknown[]} sources @param {number} bytes @param {(address: number) => void} fill */
  table(sources, bytes, fill) {
    let kept = this.#tables.find((table) => table.sources.every((x, i) => x === sources[i]));
    if (!kept) {
      this.#tables.push(
        (kept = { sources, address: this.#machine.memory.allocate(bytes, "weights") }),
      );
      fill(kept.address);
    }
    return kept.address;
  }

  #restored() {
    if (!this.#address && this.#whole) {
      this.#address = this.#machine.memory.allocate(this.#room, "weights");
      this.#move("unpack", this.#whole, this.#address);
    }
    return this.#address;
  }

  /** @param {string} direction @param {Panels} panels @param {number} plain */
  #move(direction, panels, plain) {
    const { start, length, columnStride, stride, depth, group, flip } = panels;
    let [args, bits] = [{ ...panels, plain }, this.bits];
    // A group that lies in one piece moves as one cell.
    if (stride === 1 && ![start, length, columnStride].some((cells) => cells % group)) {
      const lengths = Object.entries({ start, length, columnStride, depth });
      const flips = Array.from({ length: group }, (_, i) => flip << (i * this.bits));
      args = { ...args, ...Object.fromEntries(lengths.map(([name, n]) => [name, n / group])) };
      [args.group, args.flip, bits] = [1, flips.reduce((a, b) => a | b), bits * group];
    }
    const kernel = /** @type {KernelName} */ (`${direction}.${bits}`);
    this.#machine.call(kernel, args, Math.ceil(panels.columns / PANEL));
  }

  hold() {
    check(this.#holders, "a constant tensor was destroyed before the build");
    this.#holders++;
    return this;
  }

  free() {
    if (--this.#holders) return;
    const derived = [...this.#panels.values()].map(({ packed }) => packed);
    for (const address of [this.#address, ...derived, ...this.#tables.map((x) => x.address)]) {
      if (address) this.#machine.memory.free(address);
    }
  }
}
