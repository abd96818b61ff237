// One side of a race in a fresh page: greedy tokens, and when each came.

/**
 * @typedef {object} Job
 * @property {string} folder
 * @property {number[]} prompt
 * @property {number} count
 * @property {number[]} emptyPast
 * @property {number[] | null} features The shape of an encoder's input.
 * @property {string} [backend] Ours.
 * @property {string} [script] The peer's.
 */
/** @typedef {(features?: Float32Array) => AsyncIterable<number>} Generate */

/** @param {Job} job @returns {Promise<Generate>} */
async function loadOurs({ folder, prompt, count, backend }) {
  const { load } = await import(`${folder}/webnn-bridge.js`);
  const { generate } = await import(`${folder}/webnn-generate.js`);
  const model = await load(`${folder}/model.json`, { backend });
  return (features) =>
    features
      ? generate(model, { input_features: features }, { maxTokens: count, decoderPrompt: prompt })
      : generate(model, prompt, { maxTokens: count });
}

/** @param {Job} job @returns {Promise<Generate>} */
async function loadPeer({ folder, prompt, emptyPast, features: shape, script }) {
  const ort = await import(`${script}`);
  const { greedy } = await import(`${folder}/webnn-generate.js`);
  ort.env.wasm.numThreads = navigator.hardwareConcurrency;
  const encoder = shape && (await ort.InferenceSession.create(`${folder}/encoder.onnx`));
  const decoder = await ort.InferenceSession.create(`${folder}/decoder.onnx`);
  /** @type {string[]} */
  const pasts = decoder.inputNames.filter((/** @type {string} */ name) => name.startsWith("past"));
  const row = (/** @type {number[]} */ values) =>
    new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  return async function* (features) {
    const sound = features && { input_features: new ort.Tensor("float32", features, shape) };
    const held = sound ? await encoder.run(sound) : {};
    for (const name of pasts) held[name] = new ort.Tensor("float32", [], emptyPast);
    for (let fresh = prompt, position = 0; ;) {
      const outputs = await decoder.run({
        ...held,
        input_ids: row(fresh),
        attention_mask: row(Array(position + fresh.length).fill(1)),
        position_ids: row(fresh.map((_, i) => position + i)),
      });
      for (const name of pasts) held[name] = outputs[name.replace("past_key_values", "present")];
      position += fresh.length;
      fresh = [greedy(outputs.logits.data.subarray(-outputs.logits.dims[2]))];
      yield fresh[0];
    }
  };
}

/** @param {Job} job */
export async function measure(job) {
  const response = job.features && (await fetch(`${job.folder}/features.bin`));
  const features = response ? new Float32Array(await response.arrayBuffer()) : undefined;
  const started = performance.now();
  const generate = await (job.script ? loadPeer : loadOurs)(job);
  const loaded = performance.now();
  const [tokens, clock] = /** @type {number[][]} */ ([[], []]);
  for await (const token of generate(features)) {
    clock.push(performance.now());
    if (tokens.push(token) === job.count) break;
  }
  const times = clock.slice(1).map((time, i) => time - clock[i]);
  return { tokens, times, first: (clock[0] - started) / 1000, prompt: clock[0] - loaded };
}
