// The view for any model: arrays in, arrays out.

import { count, element, show } from "./dom.js";
import { showLatency, timed } from "./facts.js";
import { Fields, isFor } from "./fields.js";
import { layoutOf, renderOutput } from "./outputs.js";

/** @import { Model } from "../../webnn-bridge.js" */
/** @import { Update, View } from "../try.js" */

const TIMED_RUNS = 15;
const TIMING_BUDGET_MS = 3000;

/** @param {Model} model */
const hasState = ({ state }) => Object.keys(state).length > 0;

/** @param {Update} update @returns {View} */
export function tensorView(update) {
  const fields = new Fields(update);
  const graphs = element("select", { onchange: () => update() });
  /** The runs since each model's state was last reset. @type {WeakMap<Model, number>} */
  const steps = new WeakMap();
  const resetState = () =>
    update(async (model) => {
      await model.reset();
      steps.delete(model);
    }, false);
  const reset = element("button", { type: "button", onclick: resetState }, "Reset state");

  /** @param {Model} model */
  const signatureOf = (model) =>
    model.graphs.find(({ name }) => name === graphs.value) ?? model.graphs[0];

  return {
    title: "Tensors",
    suits: (model) => !model.metadata.generation,
    // A run that nobody asked for would move the state on.
    isReady: (model) => !hasState(model),

    async take(model, files) {
      for (const signature of [signatureOf(model), ...model.graphs]) {
        // Taking the file says what is wrong with it.
        if (!(await isFor(files[0], signature.inputs).catch(() => true))) continue;
        graphs.value = signature.name;
        break;
      }
      await fields.take(signatureOf(model), files);
    },

    render(model) {
      const signature = signatureOf(model);
      graphs.replaceChildren(...model.graphs.map(({ name }) => new Option(name, name)));
      graphs.value = signature.name;
      return [
        ...(model.graphs.length > 1 ? [element("label", {}, "Graph ", graphs)] : []),
        ...fields.render(signature),
        ...(hasState(model) ? [element("div", {}, reset)] : []),
      ];
    },

    async run(model, signal) {
      const signature = signatureOf(model);
      const options = { graph: signature.name };
      const { sizes, feeds } = fields.read(model, signature);
      await model.prepare(sizes, options);
      signal.throwIfAborted();
      /** @type {Awaited<ReturnType<Model["run"]>>} */
      let results = {};
      const run = () => timed(async () => (results = await model.run(feeds, options)));
      const ms = await run();
      const seesImages = Object.values(feeds).some(({ shape }) => layoutOf(shape));
      const outputs = signature.outputs.map((port) =>
        renderOutput(port, results[port.name], seesImages),
      );
      if (hasState(model)) {
        const step = (steps.get(model) ?? 0) + 1;
        steps.set(model, step);
        const remark = `The state has been carried through ${count(step, "run")}.`;
        show("outputs", ...outputs, element("small", {}, remark));
        return showLatency("Last run", ms);
      }
      show("outputs", ...outputs);
      const times = [];
      const deadline = performance.now() + TIMING_BUDGET_MS;
      while (!signal.aborted && times.length < TIMED_RUNS && performance.now() < deadline) {
        times.push(await run());
        showLatency("Median latency", times.sort((a, b) => a - b)[times.length >> 1]);
      }
    },
  };
}
