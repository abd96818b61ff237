// From a prompt to an image, over the components of a diffusers pipeline.

import { nextTask } from "../generation/index.js";
import { normalFrom } from "./noise.js";
import { asText, checkCount, openTokenizer, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** Each gives a text's padded ids, under its input's name. @param {Setup} setup */
async function openTokenizers(setup) {
  const { about } = setup;
  const data = await setup.json(about.tokenizer);
  const all = [about.tokenizer, about.tokenizer_2].filter(Boolean);
  return Promise.all(
    all.map(async (tokenizer, i) => {
      const json = async () => ({ ...data, ...tokenizer.changes });
      const { fit } = await openTokenizer({ ...setup, about: { tokenizer }, json }, about.length);
      return (/** @type {string} */ text) => {
        const ids = new Int32Array(about.length).fill(tokenizer.pad);
        ids.set(fit([text], { truncation: true }).ids);
        return [i ? "input_ids_2" : "input_ids", ids];
      };
    }),
  );
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function textToImage(setup) {
  const { model, about } = setup;
  const tokenizers = await openTokenizers(setup);
  /** @param {string} graph @param {Record<string, any>} inputs @returns {Promise<any>} */
  const run = (graph, inputs) => model.run(inputs, { graph });
  const encode = (/** @type {string} */ text) =>
    run("text_encoder", Object.fromEntries(tokenizers.map((one) => one(text))));
  // A distilled denoiser takes the scale itself, and needs no negative prompt.
  const { takesScale } = about;

  /** @param {Record<string, any>} conditions @param {string | undefined} text */
  async function negativeFor(conditions, text) {
    if (text !== undefined || !about.zerosForNoNegative) {
      return encode(asText(text ?? "", "negative_prompt"));
    }
    const zeros = Object.entries(conditions).map(([name, x]) => [name, new Float32Array(x.length)]);
    return Object.fromEntries(zeros);
  }

  return {
    options: [
      ...Object.keys(about.defaults),
      "negative_prompt",
      "height",
      "width",
      "seed",
      "onStep",
    ],
    gather: (answers) => ({ images: answers.flatMap(({ images }) => images) }),
    async run(prompt, given) {
      const [, channels, rows, columns] = about.latents;
      const usual = { ...about.defaults, height: rows * about.scale, width: columns * about.scale };
      const options = { ...usual, seed: Math.floor(Math.random() * 2 ** 32), ...given };
      const { num_inference_steps: steps, guidance_scale: scale, height, width, seed } = options;
      checkCount("seed", seed, 0);
      if (!Number.isFinite(scale)) throw new RangeError(`guidance_scale must be a number`);
      if (!Object.hasOwn(about.rows, steps)) {
        const known = Object.keys(about.rows);
        const range = `from ${known[0]} to ${known.at(-1)}`;
        throw new RangeError(`its scheduler cannot take ${steps} steps. It takes ${range}.`);
      }
      for (const [name, side] of Object.entries({ height, width })) {
        checkCount(name, side);
        if (side % about.scale)
          throw new RangeError(`${name} must be a multiple of ${about.scale}`);
      }
      const plane = [channels, height / about.scale, width / about.scale];
      const count = plane[0] * plane[1] * plane[2];
      const shaped = (/** @type {Float32Array} */ data) => ({
        data,
        shape: [data.length / count, ...plane],
      });
      const conditions = await encode(asText(prompt, "the prompt"));
      const isGuided = scale > 1 && !takesScale;
      const negative = isGuided && (await negativeFor(conditions, options.negative_prompt));
      const guidance_scale = Float32Array.of(scale);
      const [[first, draws], normal] = [about.rows[steps], normalFrom(seed)];
      const zeros = new Float32Array(count);
      let predictions = [zeros, zeros];
      let state = /** @type {any} */ ({ next_history: new Float32Array(about.depth * count) });
      for (let step = 0; step < draws.length; step++) {
        if (step) {
          const inputs = { sample: shaped(state.sample), timestep: state.timestep };
          const predict = async (/** @type {object} */ text) =>
            (await run("unet", { ...inputs, ...text, ...(takesScale && { guidance_scale }) }))
              .prediction;
          const prediction = await predict(conditions);
          predictions = [prediction, negative ? await predict(negative) : prediction];
        }
        state = await run("scheduler", {
          row: Int32Array.of(first + step),
          prediction: shaped(predictions[0]),
          negative_prediction: shaped(predictions[1]),
          guidance_scale,
          noise: shaped(draws[step] === "1" ? normal(count) : zeros),
          history: shaped(state.next_history),
        });
        options.onStep?.(step, draws.length - 1);
        // The engine may compute on this thread, where the page must get its turn.
        await nextTask();
        options.signal?.throwIfAborted();
      }
      const { image } = await run("vae_decoder", { latents: shaped(state.latents) });
      const data = Uint8Array.from(withoutNaN(image), (x) => Math.round(x * 255));
      return { images: [{ data, shape: [...image.shape] }] };
    },
  };
}
