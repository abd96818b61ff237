// One side of a race, in a fresh page: the time to the first result, then further runs' in turns.

/** @typedef {{ name: string, type: string, shape: number[], url: string }} Input */
/** @typedef {{ model: string, script: string, provider?: string, options?: object, threads?: number, dims: object, inputs: Input[] }} Job */
/** @typedef {() => Promise<ArrayLike<number>>} Run */

const TURN_MILLISECONDS = 200;

/** @type {Run} */
let run;

/** @param {Input[]} inputs */
export function fetchInputs(inputs) {
  return Promise.all(
    inputs.map(async (input) => {
      const bytes = await (await fetch(input.url)).arrayBuffer();
      return {
        ...input,
        data: input.type === "int64" ? new BigInt64Array(bytes) : new Float32Array(bytes),
      };
    }),
  );
}

/** @param {Job} job @returns {Promise<Run>} */
async function startOurs({ model, script, options, threads, inputs }) {
  const { load } = await import(script);
  const [loaded, arrays] = await Promise.all([
    load(model, { threads, ...options }),
    fetchInputs(inputs),
  ]);
  const feeds = Object.fromEntries(arrays.map(({ name, data }) => [name, data]));
  return async () => (await loaded.run(feeds))[loaded.outputs[0].name];
}

/** @param {Job} job @returns {Promise<Run>} */
async function startPeer({ model, script, provider, threads, dims, inputs }) {
  const ort = await import(script);
  ort.env.wasm.numThreads = threads ?? navigator.hardwareConcurrency;
  const options = { executionProviders: [provider], freeDimensionOverrides: dims };
  const [session, arrays] = await Promise.all([
    ort.InferenceSession.create(model, options),
    fetchInputs(inputs),
  ]);
  const feeds = Object.fromEntries(
    arrays.map(({ name, type, data, shape }) => [name, new ort.Tensor(type, data, shape)]),
  );
  return async () => (await session.run(feeds))[session.outputNames[0]].data;
}

/** @param {Job} job @param {() => void} [mark] Called after each run, of which there are then two. */
export async function start(job, mark) {
  const started = performance.now();
  run = await (job.provider ? startPeer : startOurs)(job);
  const output = await run();
  const first = performance.now() - started;
  if (mark) await (mark(), run()).then(mark);
  return { first, sample: Array.from({ length: 100 }, (_, i) => output[i]) };
}

export async function takeTurn() {
  const latencies = [];
  for (const end = performance.now() + TURN_MILLISECONDS; performance.now() < end;) {
    const before = performance.now();
    await run();
    latencies.push(performance.now() - before);
  }
  return latencies;
}
