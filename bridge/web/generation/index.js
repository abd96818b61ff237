// Text generation for a bundle that was converted with --kv-cache.

/** @import { Model, Port, Signature, Tensor } from "../webnn-bridge.js" */
/** @import { GenerateOptions } from "../webnn-generate.js" */

/** The index of the largest logit. @param {Float32Array} logits */
export function greedy(logits) {
  let best = 0;
  for (let i = 1; i < logits.length; i++) if (logits[i] > logits[best]) best = i;
  return best;
}

/**
 * Yield the tokens that follow a prompt, until a stop token, `maxTokens` or a full cache.
 * @param {Model} model @param {Iterable<number | bigint>} prompt @param {GenerateOptions} [options]
 */
export async function* generate(model, prompt, options = {}) {
  const settings = model.metadata.generation;
  const prefill = model.graphs.find(({ name }) => name === "prefill");
  if (!settings || !prefill) throw new TypeError("this model was not converted with --kv-cache");
  const { maxTokens = Infinity, stopTokens = settings.stopTokens, pick = greedy } = options;
  const tokens = Array.from(prompt, Number);
  if (!tokens.length || tokens.length > settings.capacity) {
    throw new RangeError(
      `the prompt has ${tokens.length} tokens, but must have from 1 to ${settings.capacity}`,
    );
  }
  const width = Number(prefill.inputs[0].shape[1]);
  const cache = await createCache(model, prefill, settings.cache);
  try {
    let logits = new Float32Array();
    for (let start = 0; start < tokens.length; start += width) {
      logits = await cache.run("prefill", tokens.slice(start, start + width), width, start);
    }
    for (let count = 0; count < maxTokens; count++) {
      const token = pick(logits);
      if (stopTokens.includes(token)) return;
      yield token;
      const position = tokens.length + count;
      if (position === settings.capacity || count + 1 === maxTokens) return;
      logits = await cache.run("decode", [token], 1, position);
    }
  } finally {
    cache.destroy();
  }
}

/**
 * Two sets of tensors that swap after each run, since a graph cannot write to its own input.
 * @param {Model} model @param {Signature} signature @param {Record<string, string>} outputOf
 */
async function createCache(model, signature, outputOf) {
  const ports = signature.inputs.filter(({ name }) => Object.hasOwn(outputOf, name));
  const allocate = () => Promise.all(ports.map((port) => model.createTensor(port)));
  let [past, present] = [await allocate(), await allocate()];
  /** @param {Tensor[]} tensors @param {(port: Port) => string} nameOf */
  const named = (tensors, nameOf) =>
    Object.fromEntries(ports.map((port, i) => [nameOf(port), tensors[i]]));
  return {
    /** @param {string} graph @param {number[]} tokens @param {number} width @param {number} position */
    async run(graph, tokens, width, position) {
      const ids = new Int32Array(width);
      ids.set(tokens);
      const inputs = { input_ids: ids, position: [position], last: [tokens.length - 1] };
      const outputs = named(present, ({ name }) => outputOf[name]);
      const { logits } = await model.run(
        { ...inputs, ...named(past, ({ name }) => name) },
        { graph, outputs },
      );
      [past, present] = [present, past];
      return logits;
    },
    destroy: () => [...past, ...present].forEach((tensor) => tensor.destroy()),
  };
}
