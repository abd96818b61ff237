// One side of a race in a fresh page: greedy tokens from an empty cache, and when each came.

/**
 * @typedef {object} Job
 * @property {keyof typeof LOADERS} library
 * @property {string} model Its file or folder.
 * @property {number[]} prompt The decoder's.
 * @property {number} count
 * @property {number} threads
 * @property {number} capacity
 * @property {import("./browser.js").Input[]} inputs An encoder's.
 * @property {any} [options] The library's own.
 */
/** @typedef {(note: (token: number) => void) => Promise<void>} Generate */
/** @typedef {(job: Job, inputs: Awaited<ReturnType<typeof fetchInputs>>) => Promise<Generate>} Loader */

import { fetchInputs } from "./browser.js";

const packaged = (/** @type {string} */ file) =>
  new URL(`node_modules/${file}`, import.meta.url).href;

/** @param {any} Tensor @param {number[]} values */
const row = (Tensor, values) =>
  new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

/** @param {any} Tensor @param {Parameters<Loader>[1]} inputs */
const tensors = (Tensor, inputs) =>
  Object.fromEntries(inputs.map((x) => [x.name, new Tensor(x.type, x.data, x.shape)]));

/** @param {Float32Array} logits */
function greedy(logits) {
  let best = 0;
  for (let i = 1; i < logits.length; i++) if (logits[i] > logits[best]) best = i;
  return best;
}

/** @type {Loader} */
async function ours({ model: folder, prompt, count, threads, options }, inputs) {
  const { load } = await import(`${folder}/webnn-bridge.js`);
  const { generate } = await import(`${folder}/webnn-generate.js`);
  const model = await load(`${folder}/model.json`, { threads, ...options });
  const encoded = Object.fromEntries(inputs.map(({ name, data }) => [name, data]));
  const [source, decoderPrompt] = inputs.length ? [encoded, prompt] : [prompt];
  return async (note) => {
    const tokens = generate(model, source, { maxTokens: count, stopTokens: [], decoderPrompt });
    for await (const token of tokens) note(token);
  };
}

/** @type {Loader} */
async function wllama({ model, prompt, count, threads, capacity, options }) {
  const { Wllama } = await import(packaged("@wllama/wllama/esm/index.js"));
  const builds = ["single-thread/wllama.wasm", "multi-thread/wllama.wasm"];
  const paths = builds.map((file) => [file, packaged(`@wllama/wllama/esm/${file}`)]);
  const engine = new Wllama(Object.fromEntries(paths), { suppressNativeLog: true });
  const url = new URL(model, location.href).href;
  await engine.loadModelFromUrl(url, { n_ctx: capacity, n_threads: threads, ...options });
  if (engine.isMultithread() !== threads > 1) throw new Error("wllama chose the wrong build");
  return async (note) => {
    await engine.kvClear();
    await engine.samplingInit({ temp: 0, top_k: 1 });
    for (let i = 0, fresh = prompt; i < count; i++) {
      await engine.decode(fresh, {});
      fresh = [(await engine.samplingSample()).token];
      note(fresh[0]);
    }
  };
}

/** @type {Loader} */
async function onnxruntime({ model, prompt, count, threads, options }, inputs) {
  const { env, InferenceSession, Tensor } = await import(
    options?.script ?? packaged("onnxruntime-web/dist/ort.wasm.min.mjs")
  );
  env.wasm.numThreads = threads;
  const encoder = options?.encoder && (await InferenceSession.create(options.encoder));
  // On WebGPU its cache stays there.
  const decoder = await InferenceSession.create(
    model,
    options?.provider && {
      executionProviders: [options.provider],
      preferredOutputLocation: "gpu-buffer",
    },
  );
  /** @type {string[]} */
  const names = decoder.inputNames;
  const pasts = names.filter((name) => name.startsWith("past"));
  const [, heads, , features] = decoder.inputMetadata[names.indexOf(pasts[0])].shape;
  return async (note) => {
    const feeds = encoder ? await encoder.run(tensors(Tensor, inputs)) : {};
    for (const name of pasts) feeds[name] = new Tensor("float32", [], [1, heads, 0, features]);
    for (let i = 0, fresh = prompt; i < count; i++) {
      const positions = Array.from({ length: prompt.length + i }, (_, position) => position);
      feeds.input_ids = row(Tensor, fresh);
      feeds.attention_mask = row(Tensor, Array(positions.length).fill(1));
      if (names.includes("position_ids")) {
        feeds.position_ids = row(Tensor, positions.slice(-fresh.length));
      }
      const outputs = await decoder.run(feeds);
      for (const name of pasts) {
        feeds[name].dispose();
        feeds[name] = outputs[name.replace("past_key_values", "present")];
      }
      const logits = await outputs.logits.getData(true);
      fresh = [greedy(logits.subarray(-outputs.logits.dims[2]))];
      note(fresh[0]);
    }
  };
}

/** transformers.js, set to take all from this server. @param {number} threads */
export async function openTransformers(threads) {
  const root = packaged("@huggingface/transformers");
  const library = await import(`${root}/dist/transformers.min.js`);
  const { env } = library;
  Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, localModelPath: "/" });
  // By default it takes these same files from a CDN.
  const { wasm } = env.backends.onnx;
  const local = (/** @type {string} */ url) =>
    `${root}/node_modules/onnxruntime-web/dist/${url.split("/").pop()}`;
  wasm.wasmPaths = { mjs: local(wasm.wasmPaths.mjs), wasm: local(wasm.wasmPaths.wasm) };
  wasm.numThreads = threads;
  return library;
}

/** @type {Loader} */
async function transformers({ model: folder, prompt, count, threads, options }, inputs) {
  const library = await openTransformers(threads);
  const { Tensor } = library;
  const settings = { dtype: "q8", device: "wasm" };
  const model = await library[options.autoClass].from_pretrained(folder.slice(1), settings);
  return async (note) => {
    const feeds = inputs.length
      ? { ...tensors(Tensor, inputs), decoder_input_ids: prompt }
      : {
          input_ids: row(Tensor, prompt),
          attention_mask: row(Tensor, Array(prompt.length).fill(1)),
        };
    let calls = 0; // The first gives the prompt.
    const put = (/** @type {bigint[][]} */ [[token]]) => calls++ && note(Number(token));
    const lengths = { min_new_tokens: count, max_new_tokens: count };
    await model.generate({ ...feeds, ...lengths, do_sample: false, streamer: { put, end() {} } });
  };
}

const LOADERS = { ours, wllama, onnxruntime, transformers };

/** @type {Generate} */
let generate;

/** In milliseconds: to the first token, from one token to the next, and in all. @param {() => void} [mark] Called after each token. */
export async function takeTurn(mark) {
  const [tokens, clock] = /** @type {number[][]} */ ([[], []]);
  const started = performance.now();
  await generate((token) => {
    clock.push(performance.now() - started);
    tokens.push(token);
    mark?.();
  });
  const [prompt, whole] = [clock[0], clock[clock.length - 1]];
  return { tokens, prompt, token: (whole - prompt) / (clock.length - 1), whole };
}

/** Load, and take a first turn. @param {Job} job @param {() => void} [mark] */
export async function start(job, mark) {
  const inputs = await fetchInputs(job.inputs);
  const started = performance.now();
  generate = await LOADERS[job.library](job, inputs);
  const loading = performance.now() - started;
  const turn = await takeTurn(mark);
  return { ...turn, first: (loading + turn.prompt) / 1000 };
}
