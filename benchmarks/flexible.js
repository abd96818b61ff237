// A text model with dynamic shapes, in a fresh page.

/** @typedef {{ options: object, lengths: number[], rounds?: number }} Job */

/** @param {string} folder @param {object} options */
async function open(folder, options) {
  const { load } = await import(`${folder}/webnn-bridge.js`);
  return load(`${folder}/model.json`, options);
}

/** @param {number} length */
function sentence(length) {
  /** @param {(position: number) => number} value */
  const row = (value) => ({
    data: BigInt64Array.from({ length }, (_, i) => BigInt(value(i))),
    shape: [1, length],
  });
  return {
    input_ids: row((i) => 1000 + i),
    attention_mask: row(() => 1),
    token_type_ids: row(() => 0),
  };
}

/** @param {() => Promise<unknown>} task */
async function timed(task) {
  const started = performance.now();
  await task();
  return performance.now() - started;
}

/** Latencies of the dynamic and the fixed bundle, which take turns. @param {Job} job */
async function compare({ options, lengths: [length], rounds = 0 }) {
  const inputs = sentence(length);
  const sides = [];
  for (const folder of ["/dynamic", "/fixed"]) {
    const model = await open(folder, options);
    const sample = Array.from((await model.run(inputs))[model.outputs[0].name].slice(0, 100));
    sides.push({ model, sample, latencies: /** @type {number[]} */ ([]) });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { model, latencies } of round % 2 ? sides : [...sides].reverse()) {
      latencies.push(await timed(() => model.run(inputs)));
    }
  }
  const [dynamic, fixed] = sides.map(({ sample, latencies }) => ({ sample, latencies }));
  return { dynamic, fixed };
}

/** Build and run each length. The model stays open, for its memory to be read. @param {Job} job */
async function visit({ options, lengths }) {
  const model = await open("/dynamic", options);
  Object.assign(globalThis, { model });
  const [builds, firsts, runs] = /** @type {number[][]} */ ([[], [], []]);
  for (const length of lengths) {
    builds.push(await timed(() => model.prepare({ batch_size: 1, sequence_length: length })));
    const inputs = sentence(length);
    firsts.push(await timed(() => model.run(inputs)));
    runs.push(await timed(() => model.run(inputs)));
  }
  return { builds, firsts, runs };
}

/** @param {Job} job */
export const measure = (job) => (job.rounds ? compare(job) : visit(job));
