// The GPU engine: the built-in engine's plan, as dispatches of the WGSL that bridge/kernels generates.

import { compile } from "../engine/compile.js";
import { product, widened, workingArray } from "../storage.js";
import { Constant } from "./constants.js";
import { Device } from "./device.js";
import { plannerOf, REWRITES } from "./operators.js";
import { GpuPlan } from "./plan.js";
import { Program } from "./program.js";

/** @import { Engine } from "../graph.js" */

/** @param {any} adapter A GPUAdapter. @returns {Promise<Engine>} */
export async function startEngine(adapter) {
  const device = await Device.request(adapter);
  return {
    backend: "webgpu",
    threads: 1,
    gpuDevice: device.gpu,
    lost: device.lost,
    failure: () => (device.isStopped ? undefined : device.failure),
    createConstant: (descriptor) => new Constant(device, descriptor),
    createTensor({ dataType, shape }) {
      const bytes = 4 * product(shape);
      const address = device.allocate(bytes, "a tensor");
      return {
        address,
        write: (values) => device.write(address, 0, widened(values)),
        read: (use) => device.read(address, bytes, (x) => use(new (workingArray(dataType))(x))),
        copyFrom: (buffer) => device.copy(buffer, address, bytes),
        copyTo: (buffer) => (device.copy(address, buffer, bytes), device.submit(), device.verify()),
        free: () => device.free(address),
      };
    },
    compile: (roots) =>
      compile(roots, new GpuPlan(device), REWRITES, plannerOf, (...planned) =>
        Program.build(device, ...planned),
      ).catch((error) => Promise.reject(device.fail(error.message))),
    stop: () => device.stop(),
  };
}
