// The engine on LiteRT.js. It cuts a graph into as few stages as it can, and runs each as one
// TFLite model. Values between stages, and in tensors, are typed arrays.

import { byteLengthOf, isFloat, product, widened, workingArray } from "../storage.js";
import { FLOAT_KERNELS, KERNELS, shaped, tensorOf } from "./kernels.js";
import { REWRITES } from "./rewrites.js";
import { loadRuntime } from "./runtime.js";
import { compile, freeTasks, hostTask } from "./tasks.js";

/** @import { Engine, Step } from "../graph.js" */
/** @import { Planner, Task } from "./tasks.js" */
/** @import { Tensor } from "./flatbuffer.js" */
/** @import { Kernel } from "./kernels.js" */
/** @typedef {"host" | "cpu" | "gpu"} Place */
/** @typedef {{ place: Place, steps: Step[], weights: Set<Step>, bytes: number }} Stage */
/** @typedef {Awaited<ReturnType<typeof loadRuntime>>} Runtime */

// A model's memory holds its weights twice: as they are, and packed for the kernels.
const MOST_STAGE_BYTES = 600e6;
// Each model has threads of its own, so only the busiest few get any.
const MOST_THREADED_STAGES = 4;
const LEAST_THREADED_WORK = 2 ** 20;

/** @param {Step} step */
const kernelOf = ({ op = "", inputs, args }) =>
  op === "slice" && args.stride !== 1
    ? undefined
    : (KERNELS[op] ?? (isFloat(inputs[0]?.dataType) ? FLOAT_KERNELS[op] : undefined));

/** @param {Step} step */
const suitsGpu = (step) =>
  [step, ...step.inputs].every(({ dataType, shape }) => isFloat(dataType) && shape.length <= 4) &&
  !["exactDiv", "toHalf", "roundEven", "ceil", "reduceProduct"].includes(step.op ?? "");

/**
 * Put each step into the first stage that follows its operands, runs in its place, and has room.
 * @param {Step[]} steps @param {(step: Step) => Place} placeOf @param {Map<Step, any>} constants
 */
function divide(steps, placeOf, constants) {
  /** @type {(place: Place) => Stage} */
  const empty = (place) => ({ place, steps: [], weights: new Set(), bytes: 0 });
  const stages = [empty("host")];
  const numbers = new Map();
  for (const step of steps) {
    const place = placeOf(step);
    const weights = place === "host" ? [] : step.inputs.filter((input) => constants.has(input));
    const added = (/** @type {Stage} */ stage) =>
      weights.reduce((sum, x) => sum + (stage.weights.has(x) ? 0 : constants.get(x).byteLength), 0);
    const fits = (/** @type {Stage} */ stage) =>
      stage.place === place && (!added(stage) || stage.bytes + added(stage) <= MOST_STAGE_BYTES);
    let number = step.inputs.reduce((last, input) => Math.max(last, numbers.get(input) ?? 0), 0);
    while (number < stages.length && !fits(stages[number])) number++;
    const stage = (stages[number] ??= empty(place));
    stage.bytes += added(stage);
    weights.forEach((weight) => stage.weights.add(weight));
    stage.steps.push(step);
    numbers.set(step, number);
  }
  return stages;
}

/** Roughly how many operations a step takes. @param {Step} step */
function workOf({ op = "", shape, inputs }) {
  if (/matmul/i.test(op)) return product(shape) * inputs[0].shape[inputs[0].shape.length - 1];
  return product(shape) * (/conv/i.test(op) ? product(inputs[1].shape) / shape[3] : 1);
}

/**
 * @param {Stage} stage @param {Step[]} outputs @param {Map<Step, any>} constants
 * @param {Runtime} runtime @param {{ threads: number, gpu?: any }} options @returns {Promise<Task>}
 */
async function modelTask({ steps }, outputs, constants, runtime, options) {
  /** @type {Map<Step, Tensor>} */
  const tensors = new Map();
  /** @type {Step[]} */
  const inputs = [];
  /** @param {Step} step */
  const tensorFor = (step) => {
    if (!tensors.has(step)) {
      tensors.set(step, tensorOf(step, constants.get(step)));
      if (!constants.has(step)) inputs.push(step);
    }
    return /** @type {Tensor} */ (tensors.get(step));
  };
  for (const step of steps) {
    const kernel = /** @type {Kernel} */ (kernelOf(step));
    tensors.set(step, shaped(kernel(step, ...step.inputs.map(tensorFor)), step.shape));
  }
  // Values are flat, so a result needs no last reshape. It may then be an input, or another result.
  const results = outputs.map(tensorFor).map((x) => (x.op === "RESHAPE" ? x.inputs[0] : x));
  const [fed, made] = [inputs.map(tensorFor), [...new Set(results.filter(({ op }) => op))]];
  const sources = results.map((x) => [...fed, ...made].indexOf(x));
  tensors.clear();
  if (!made.length) return { inputs, outputs, device: "cpu", run: picking(sources) };
  const onGpu = options.gpu && (await runtime.compile(fed, made, options).catch(() => undefined));
  const program = onGpu ?? (await runtime.compile(fed, made, { threads: options.threads }));
  const device = onGpu ? "gpu" : "cpu";
  return { inputs, outputs, device, run: picking(sources, program.run), free: program.free };
}

/** @param {number[]} sources Places among the inputs and then the results. @param {Task["run"]} [run] @returns {Task["run"]} */
const picking = (sources, run) => async (arrays) => {
  const all = [...arrays, ...((await run?.(arrays.map(widened))) ?? [])];
  return sources.map((source) => all[source]);
};

/** @param {Runtime} runtime @param {any} gpu @returns {Planner} */
const planOn = (runtime, gpu) => async (steps, roots, constants) => {
  /** @type {(step: Step) => Place} */
  const placeOf = (step) => (!kernelOf(step) ? "host" : gpu && suitsGpu(step) ? "gpu" : "cpu");
  const stages = divide(steps, placeOf, constants);
  const homes = new Map(stages.flatMap((stage) => stage.steps.map((step) => [step, stage])));
  const leaving = new Set([
    ...roots,
    ...steps.flatMap((step) => step.inputs.filter((x) => homes.get(x) !== homes.get(step))),
  ]);
  const threaded = stages
    .map((stage) => ({ stage, work: stage.steps.reduce((sum, step) => sum + workOf(step), 0) }))
    .filter(({ stage, work }) => stage.place !== "host" && work >= LEAST_THREADED_WORK)
    .sort((a, b) => b.work - a.work)
    .slice(0, MOST_THREADED_STAGES);
  /** @type {Task[]} */
  const tasks = [];
  try {
    for (const stage of stages) {
      if (stage.place === "host") {
        stage.steps.forEach((step) => tasks.push(hostTask(step)));
        continue;
      }
      const threads = threaded.some((busy) => busy.stage === stage) ? runtime.threads : 1;
      const options = { threads, gpu: stage.place === "gpu" ? gpu : undefined };
      const outputs = stage.steps.filter((step) => leaving.has(step));
      tasks.push(await modelTask(stage, outputs, constants, runtime, options));
    }
  } catch (error) {
    await freeTasks(tasks);
    throw error;
  }
  return tasks;
};

/** A GPUDevice that can hold as much as its adapter can, if the browser has one. */
async function newGpu() {
  const adapter = await Object(globalThis.navigator).gpu?.requestAdapter();
  if (!adapter) return undefined;
  const limits = [
    "maxBufferSize",
    "maxStorageBufferBindingSize",
    "maxStorageBuffersPerShaderStage",
    "maxTextureDimension2D",
  ];
  return adapter.requestDevice({
    requiredFeatures: ["subgroups"].filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(limits.map((name) => [name, adapter.limits[name]])),
  });
}

let timeline = Promise.resolve();

/** Run a task after all earlier ones. Contexts share the library, so they take turns. @param {() => unknown} task */
function enqueue(task) {
  const result = timeline.then(task);
  const ignore = () => {};
  timeline = result.then(ignore, ignore);
  return result;
}

/** Every context shares them. @type {Promise<Runtime> | undefined} */
let loading;
/** @type {any} */
let sharedGpu;

export async function requestGpu() {
  const gpu = (sharedGpu ??= await newGpu());
  gpu?.lost.then(() => sharedGpu === gpu && (sharedGpu = undefined));
  return gpu;
}

/** @param {URL} folder @param {any} gpu @returns {Promise<Engine>} */
export async function startLiteRt(folder, gpu) {
  // Another context's folder may have failed, and this one's may still do.
  const load = () => loadRuntime(folder);
  const runtime = await (loading = loading?.catch(load) ?? load());
  return {
    library: "litert",
    backend: gpu ? "webgpu" : "wasm",
    threads: runtime.threads,
    createTensor({ dataType, shape }) {
      const values = new (workingArray(dataType))(product(shape));
      return { values: () => values, free() {} };
    },
    createConstant(descriptor) {
      const bytes = new Uint8Array(byteLengthOf(descriptor));
      return { bytes: () => bytes, free() {} };
    },
    compile: (roots) =>
      compile(
        roots,
        (step) => REWRITES[step.op ?? ""]?.(step),
        (step) => Boolean(kernelOf(step)),
        planOn(runtime, gpu),
      ),
    enqueue,
  };
}
