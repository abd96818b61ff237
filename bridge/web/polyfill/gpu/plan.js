// A plan whose calls are the GPU's kernels.

import { Plan } from "../engine/plan.js";
import { broadcastTo } from "../engine/views.js";
import { product } from "../storage.js";
import { Constant } from "./constants.js";
import { operandsOf } from "./formulas.js";

/** @import { Operand } from "../engine/plan.js" */
/** @import { Step } from "../graph.js" */
/** @import { Device } from "./device.js" */

export class GpuPlan extends Plan {
  /** @param {Device} device */
  constructor(device) {
    super(/** @type {any} */ (undefined));
    this.device = device;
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

  /** @param {string} operator @param {Operand} y @param {Operand[]} inputs */
  map(operator, y, inputs) {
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
