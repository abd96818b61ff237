// The built-in engine: it plans a graph as calls of the kernels that bridge/kernels generates.

import { product, workingArray } from "../storage.js";
import { compile } from "./compile.js";
import { Constant } from "./constants.js";
import { Machine } from "./machine.js";
import { plannerOf } from "./operators.js";
import { Plan } from "./plan.js";
import { Program } from "./program.js";
import { REWRITES } from "./rewrites.js";

/** @import { Engine } from "../graph.js" */

/** @param {Parameters<typeof Machine.start>[0]} options @returns {Promise<Engine>} */
export async function startEngine(options) {
  const machine = await Machine.start(options);
  const { memory } = machine;
  return {
    backend: "wasm",
    threads: machine.threads,
    createConstant(descriptor) {
      machine.expect([product(descriptor.shape)]); // While the weights download.
      return new Constant(machine, descriptor);
    },
    createTensor({ dataType, shape }) {
      const [Kind, length] = [workingArray(dataType), product(shape)];
      const address = memory.allocate(4 * length, "a tensor");
      const values = () => new Kind(memory.buffer, address, length);
      values().fill(0);
      return {
        address,
        write: (given) => values().set(given),
        read: (use) => use(values()),
        free: () => memory.free(address),
      };
    },
    compile: (roots) =>
      compile(roots, new Plan(machine), REWRITES, plannerOf, async (plan, inputs, ports) => {
        const program = new Program(plan, inputs, ports);
        await machine.expect(plan.calls.map(({ cost }) => cost));
        return program;
      }),
    stop: () => machine.stop(),
  };
}
