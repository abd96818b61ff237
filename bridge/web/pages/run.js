// The page's side of `bridge.run`. Tensors travel as binary files beside the model.

import { load } from "../webnn-bridge.js";

/**
 * Run one graph once, and upload its outputs. Each input is a name, a typed array's name and a shape.
 * @param {{ folder: string, graph: string, options: object, inputs: [string, string, number[]][], outputs: string[] }} job
 */
export async function run({ folder, graph, options, inputs, outputs }) {
  const downloads = inputs.map(async ([name, kind, shape], i) => {
    const buffer = await (await fetch(`${folder}input/${i}`)).arrayBuffer();
    return [name, { data: new (Reflect.get(globalThis, kind))(buffer), shape }];
  });
  const model = await load(`${folder}model/model.json`, { ...options, graphs: [graph] });
  try {
    const results = await model.run(Object.fromEntries(await Promise.all(downloads)));
    const shapes = Object.fromEntries(outputs.map((name) => [name, results[name].shape]));
    // A Blob, unlike an array, is not also copied to the process that drives the browser.
    const body = new Blob(outputs.map((name) => results[name]));
    await fetch(`${folder}outputs`, { method: "POST", body });
    return { shapes, engine: model.engine, fallbackReason: model.fallbackReason };
  } finally {
    model.dispose();
  }
}

/** Native WebNN's `opSupportLimits()`. */
export async function supportLimits() {
  const { ml } = /** @type {any} */ (navigator);
  if (!ml) throw new Error("this browser has no WebNN");
  const context = await ml.createContext();
  try {
    return context.opSupportLimits();
  } finally {
    context.destroy();
  }
}
