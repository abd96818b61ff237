// A graph as a list of kernel calls on buffers, before those have addresses.

import { product } from "../storage.js";
import { Constant } from "./constants.js";
import { CHUNK, OPERATORS } from "./generated.js";
import { fuse } from "./rewrites.js";
import { broadcastTo, isDense, mergedAxes, whole } from "./views.js";

/** @import { Step } from "../graph.js" */
/** @import { KernelName, Machine } from "./machine.js" */
/**
 * `port` numbers a graph's inputs and then its outputs. A static buffer is filled once, by `values`
 * or by calls. `first` and `last` are the calls that use it, in the latest list that does.
 * @typedef {object} Buffer
 * @property {number} bytes
 * @property {boolean} isStatic
 * @property {any} [address] On the GPU, a GPUBuffer.
 * @property {string} [dataType] Of a constant that the GPU reads as it was stored.
 * @property {number} [port]
 * @property {Float32Array | Int32Array} [values]
 * @property {number} [first]
 * @property {number} [last]
 * @typedef {import("./views.js").View<Buffer>} Operand
 * @typedef {number | number[] | Operand | undefined} Argument
 */
/**
 * A kernel's call, or with `host` a step in JavaScript, which takes `operands` and fills the last.
 * `cost` is about its nanoseconds. `isCopy` marks one that is idle where y is a.
 * @typedef {object} Call
 * @property {Operand[]} operands
 * @property {Step} step
 * @property {KernelName} [name]
 * @property {Record<string, Argument>} args
 * @property {number} items
 * @property {number} cost
 * @property {boolean} [isCopy]
 * @property {any} [formula] On the GPU, what an element-wise call computes.
 * @property {string} [source] On the GPU, the WGSL that completes the kernel.
 */

const OPERATOR_NUMBERS = new Map(OPERATORS.map((name, i) => [name, i]));
// Of a row that needs no scratch, and of one whose cells lie in different cache lines.
const [LONG_CHUNK, SHORT_CHUNK] = [8 * CHUNK, CHUNK / 8];

/** @param {string} name */
export const operatorNumber = (name) => OPERATOR_NUMBERS.get(name);

export class Plan {
  /** What depends on no input runs once. @type {Call[]} */
  setup = [];
  /** @type {Call[]} */
  calls = [];
  scratchBytes = 3 * 4 * CHUNK;
  /** @type {Map<Step, Operand>} */
  operands = new Map();
  /** The constants that it holds, by their tensors or their steps. @type {Map<unknown, Constant>} */
  constants = new Map();
  /** The step that is being planned. @type {Step} */
  step = /** @type {any} */ (undefined);
  /** @type {Map<unknown, Map<unknown, any>>} */
  #shared = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
  }

  /** @param {Step[]} roots */
  fuse(roots) {
    fuse(roots);
  }

  /** Make something once for each owner and name. @template T @param {unknown} owner @param {unknown} name @param {() => T} make @returns {T} */
  shared(owner, name, make) {
    const made = this.#shared.get(owner) ?? new Map();
    this.#shared.set(owner, made);
    if (!made.has(name)) made.set(name, make());
    return made.get(name);
  }

  /** @param {Step} step Its `op` is "constant". */
  constant(step) {
    const { stored, bytes } = step.args;
    let constant = this.constants.get(stored ?? step);
    if (!constant) {
      constant = stored?.hold() ?? this.newConstant(step);
      this.constants.set(stored ?? step, /** @type {Constant} */ (constant));
      if (!stored) constant?.write(bytes, 0);
    }
    return /** @type {Constant} */ (constant);
  }

  /** @param {Step} step */
  newConstant(step) {
    return new Constant(this.machine, step);
  }

  /** @param {Step} step */
  view(step) {
    return /** @type {Operand} */ (this.operands.get(step));
  }

  /** A step's cells in order. @param {Step} step */
  dense(step) {
    const view = this.view(step);
    if (isDense(view)) return view;
    const copy = this.copy(this.result(step.shape, step.isStatic), view);
    this.operands.set(step, copy);
    return copy;
  }

  /** A step's cells, with no gaps along the last axis. @param {Step} step */
  rows(step) {
    const view = this.view(step);
    return view.strides.at(-1) === 1 ? view : this.dense(step);
  }

  /** A new buffer. @param {number[]} [shape] @returns {Operand} */
  result(shape = this.step.shape, isStatic = this.step.isStatic) {
    return whole({ bytes: 4 * product(shape), isStatic }, shape);
  }

  /** @param {Float32Array | Int32Array} values @param {number[]} shape @returns {Operand} */
  known(values, shape = []) {
    return whole({ bytes: values.byteLength, isStatic: true, values }, shape);
  }

  /**
   * @param {KernelName} name @param {Record<string, Argument> & { y: Operand }} args
   * @param {number} items @param {number} cost
   */
  call(name, args, items, cost, scratchBytes = 0) {
    const operands = /** @type {Operand[]} */ (Object.values(args).filter((x) => Object(x).base));
    this.scratchBytes = Math.max(this.scratchBytes, scratchBytes);
    return this.add({ name, args, items, cost, operands, step: this.step }, args.y);
  }

  /** The current step, in JavaScript. */
  onHost() {
    const operands = [...this.step.inputs.map((x) => this.dense(x)), this.result()];
    const y = operands[operands.length - 1];
    return this.add({ args: {}, items: 1, cost: 0, operands, step: this.step }, y);
  }

  /** @param {Call} call @param {Operand} y */
  add(call, y) {
    (y.base.isStatic ? this.setup : this.calls).push(call);
    return y;
  }

  /** @param {Operand} y @param {Operand} x */
  copy(y, x) {
    return this.map("copy.i", y, [x]);
  }

  /** An element-wise operator. @param {string} name @param {Operand} y @param {Operand[]} inputs */
  map(name, y, inputs, cellCost = 0.15) {
    const views = [y, ...inputs.map((x) => broadcastTo(x, y.shape))];
    // The kernel takes four strides, in bytes.
    const axes = mergedAxes(views).map(([size, ...cells]) => [
      size,
      ...[0, 1, 2, 3].map((i) => 4 * (cells[i] ?? 1)),
    ]);
    if (axes[0]?.[1] !== 4) axes.unshift([1, 4, 4, 4, 4]);
    if (axes.length < 2) axes.push([1, 0, 0, 0, 0]);
    const [columns, ...strides] = axes[0];
    const hasGaps = strides.some((stride) => stride & ~4);
    const chunk = !hasGaps ? LONG_CHUNK : axes[1][0] > 1 ? SHORT_CHUNK : CHUNK;
    const [cells, [a, b, c]] = [product(y.shape), inputs];
    const args = { operator: operatorNumber(name), y, a, b, c, axes: axes.flat(), chunk };
    const items = (cells / columns) * Math.ceil(columns / chunk);
    const isScalar = name === "copy.i" && (hasGaps || columns < 8);
    const cost = cells * (cellCost + Number(hasGaps)) + 5 * items;
    return this.call(isScalar ? "copyCells" : "elementwise", args, items, cost);
  }
}
