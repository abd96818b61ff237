// What must pass strict TypeScript without a cast, and what must not pass.

import { load, type Model } from "webnn-bridge";
import { generate } from "webnn-bridge/generate";
import { pipeline } from "webnn-bridge/tasks";

const model: Model = await load("model.json", {
  cache: true,
  fetch: (url, init) => fetch(url, { ...init, credentials: "include" }),
});
await model.prepare({ batch: 1 });
const { logits } = await model.run({ x: { data: new Float32Array(6), shape: [2, 3] } });
const scores: Float32Array = logits;
const best: number = Math.max(...logits.subarray(0, logits.shape[1])) + scores[0];
await model.run({ x: logits, y: [best] }, { outputs: { logits } });
for await (const token of generate(model, [1, 2])) token.toFixed();

const labeller = await load<{ labels: BigInt64Array }>("model.json", { fetch });
const { labels } = await labeller.run({});
export const label: bigint = labels[labels.shape[0] - 1];

// @ts-expect-error: elements are numbers
export const text: string = logits[0];
// @ts-expect-error: there is no such output
(await labeller.run({})).logits;
// @ts-expect-error: there is no such backend
await load("model.json", { backend: "webgl" });

const classify = await pipeline<"text-classification">("/model/model.json");
(await classify("a sentence"))[0].score.toFixed();
