// A plan whose calls are the GPU's kernels.

import { Plan } from "../engine/plan.js";
import { broadcastTo } from "../engine/views.js";
import { product } from "../storage.js";
import { Constant } from "./constants.js";
import { operandsOf, wordOf } from "./formulas.js";
import { fuseLayers } from "./layers.js";

/** @import { Operand } from "../engine/plan.js" */
/** @import { Step } from "../graph.js" */
/** @import { Device } from "./device.js" */

export class GpuPlan extends Plan {
  #buffers = 0;

  /** @param {Device} device */
  constructor(device) {
    super(/** @type {any} */ (undefined));
    this.device = device;
  }

  /** @param {Step[]} roots */
  fuse(roots) {
    super.fuse(roots);
    fuseLayers(roots);
  }

  /** @param {Step} step @returns {any} */
  newConstant(step) {
    return new Constant(this.device, step);
  }

  /** @param {string} name @param {Record<string, any>} args @param {number} items */
  dispatch(name, args, items, source = "") {
    const operands = Object.values(args).filter((x) => x?.base);
    return this.add(
      { name: Object(name).valueOf(), args, items, cost: 0, operands, step: this.step, source },
      args.y,
    );
  }

  /**
   * A copy or a "put" always writes to `y`. Any other operator may give an equal result from before instead, since
   * the layers of a model repeat their arithmetic on positions.
   * @param {string} operator @param {Operand} y @param {Operand[]} inputs
   */
  map(operator, y, inputs) {
    if (operator === "copy.i" || operator === "put") return this.#apply(operator, y, inputs);
    const name = [y.shape, y.base.isStatic, ...inputs.map((x) => this.#nameOf(x))].join(" ");
    return this.shared(operator, name, () => this.#apply(operator, y, inputs));
  }

  /** @param {Operand} operand */
  #nameOf({ base, offset, shape, strides }) {
    if (base.values?.length === 1) return `=${wordOf(base.values)}`;
    return `${this.shared(base, "number", () => this.#buffers++)}+${offset}:${shape}:${strides}`;
  }

  /** @param {string} operator @param {Operand} y @param {Operand[]} inputs */
  #apply(operator, y, inputs) {
    // An operand that is named twice is read once.
    const views = new Map(inputs.map((x) => [x, broadcastTo(x, y.shape)]));
    const formula = { operator, inputs: inputs.map((x) => Object(views.get(x))) };
    const [operands, items] = [[...operandsOf(formula), y], product(y.shape)];
    return this.add({ args: { y }, formula, operands, items, cost: 0, step: this.step }, y);
  }

  /** @returns {never} */
  onHost() {
    throw new Error(`the GPU has no kernel for "${this.step.op}" in layer "${this.step.label}"`);
  }
}
