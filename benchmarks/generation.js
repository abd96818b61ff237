// The time of each token, until the cache is full.

/** @param {{ folder: string, prompt: number[] }} job */
export async function measure({ folder, prompt }) {
  const { load } = await import(`${folder}/webnn-bridge.js`);
  const { generate } = await import(`${folder}/webnn-generate.js`);
  const tokens = generate(await load(`${folder}/model.json`, { backend: "native" }), prompt, {
    stopTokens: [],
  });
  const times = [];
  await tokens.next();
  for (let before = performance.now(); !(await tokens.next()).done; before = performance.now()) {
    times.push(performance.now() - before);
  }
  return { times };
}
