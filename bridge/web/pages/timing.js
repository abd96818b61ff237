// Times a model's runs for `profile`, and on the built-in engine each call of a kernel.

/** @param {import("../webnn-bridge.js").Model} model */
function runtimeOf({ backend, engine, threads }) {
  if (backend === "native") return "native WebNN";
  const where = engine === "wasm" ? `WebAssembly, threads: ${threads}` : "WebGPU";
  return `the built-in engine (${where})`;
}

/**
 * The list to which each later run is added, in the form of bridge/runtimes/profilers.py.
 * @param {import("../webnn-bridge.js").Model} model
 */
export function recordRuns(model) {
  const [{ run }, runs] = [model, /** @type {unknown[]} */ ([])];
  model.run = async (/** @type {any[]} */ ...given) => {
    const [context, events] = [model.context, /** @type {unknown[]} */ ([])];
    let last = 0;
    context.dispatch = (/** @type {unknown[]} */ ...tensors) => {
      last = performance.now();
      Object.getPrototypeOf(context).dispatch.apply(context, tensors);
    };
    context.profiler = (/** @type {any} */ { label, name, bytes }) => {
      events.push([label ?? "", name, (performance.now() - last) / 1000, bytes]);
      last = performance.now();
    };
    const started = performance.now();
    const results = await Reflect.apply(run, model, given);
    runs.push([runtimeOf(model), (performance.now() - started) / 1000, events]);
    return results;
  };
  return runs;
}
