// The browser's side of `webnn-bridge probe`. It runs graphs, and Python judges the results.

import { buildGraph } from "../loader/build.js";
import { messageOf } from "../loader/errors.js";

/** @typedef {{ device?: string | null }} Settings */

const { navigator, MLGraphBuilder } = /** @type {any} */ (globalThis);
const CONSTANT_SIZES = [2 ** 25, 2 ** 26, 2 ** 27, 2 ** 28, 2 ** 29];

/** @type {any} */
let context;

/** @param {Settings} settings */
async function liveContext({ device }) {
  if (!navigator.ml) throw new Error("this browser has no WebNN, or has it switched off");
  context ??= await navigator.ml.createContext(device ? { deviceType: device } : {});
  return context;
}

/** A failure can lose the context, or leave work queued on it. */
function dropContext() {
  context?.destroy();
  context = undefined;
}

/** Which browser this is, and what it claims. @param {Settings} settings */
export async function greet(settings) {
  const limits = (await liveContext(settings)).opSupportLimits();
  dropContext();
  const product = /(Edg|Chrome|Firefox|Version)\/\d+/g;
  const name = navigator.userAgent.match(product)?.at(-1)?.replace("/", " ") ?? "a browser";
  const device = settings.device ? `, ${settings.device}` : "";
  return { browser: `${name} on ${navigator.platform}${device}`, limits };
}

/** @param {{ bytes: string }} tensor */
const decoded = ({ bytes }) => Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));

/** @param {ArrayBuffer} buffer */
const encoded = (buffer) =>
  btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));

/**
 * One graph's outputs, or the reason why there are none.
 * @param {Settings & { description: any }} job
 * @param {(constant: any) => Uint8Array} bytesOf
 */
export async function runCase(job, bytesOf = decoded) {
  const ml = await liveContext(job);
  /** @type {any[]} */
  const made = [];
  /** @param {any} port @param {object} use */
  const tensor = async ({ dataType, shape }, use) => {
    made.push(await ml.createTensor({ dataType, shape, ...use }));
    return made.at(-1);
  };
  try {
    const builder = new MLGraphBuilder(ml);
    const built = await buildGraph(builder, "case", job.description, async (c) => bytesOf(c));
    made.push(built.graph);
    /** @type {Record<string, any>[]} */
    const [inputs, outputs] = [{}, {}];
    for (const [i, port] of built.signature.inputs.entries()) {
      inputs[`i${i}`] = await tensor(port, { writable: true });
      ml.writeTensor(inputs[`i${i}`], decoded(job.description.inputs[port.name]));
    }
    for (const [i, port] of built.signature.outputs.entries()) {
      outputs[`o${i}`] = await tensor(port, { readable: true });
    }
    ml.dispatch(built.graph, inputs, outputs);
    const read = Object.values(outputs).map(async (output) => ({
      shape: [...output.shape],
      bytes: encoded(await ml.readTensor(output)),
    }));
    return { outputs: await Promise.all(read) };
  } catch (error) {
    dropContext();
    return { error: messageOf(error) };
  } finally {
    for (const resource of made) resource.destroy();
  }
}

/**
 * The largest constant that works, in bytes; null if every size that is tried does.
 * @param {Settings} settings
 */
export async function largestConstant(settings) {
  for (const size of CONSTANT_SIZES) {
    const description = {
      inputs: { at: { dataType: "int32", shape: [1], bytes: btoa("\0\0\0\0") } },
      constants: { table: { dataType: "float32", shape: [size / 4096, 1024] } },
      nodes: [{ op: "gather", args: [{ operand: "table" }, { operand: "at" }], outputs: ["y"] }],
      outputs: { y: { operand: "y" } },
    };
    const reply = await runCase({ ...settings, description }, () => new Uint8Array(size));
    if (reply.error) return size / 2;
  }
  return null;
}
