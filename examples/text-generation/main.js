import { Tokenizer } from "@huggingface/tokenizers";
import { load } from "./model/webnn-bridge.js";
import { generate } from "./model/webnn-generate.js";

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);
/** @param {string} text */
const say = (text) => (find("#status").textContent = text);
addEventListener("error", (event) => say(event.message));
addEventListener("unhandledrejection", (event) => say(event.reason.message));

/** @param {string} name */
const read = async (name) => (await fetch(`model/${name}.json`)).json();
const tokenizer = new Tokenizer(await read("tokenizer"), await read("tokenizer_config"));
const model = await load("model/model.json", {
  onProgress: ({ loaded, total }) => say(`Loading… ${Math.floor((100 * loaded) / total)}%`),
});
say(`Ready, on ${model.backend} WebNN.`);

/** @param {string} question */
async function answer(question) {
  // The chat format that the model was trained on.
  const prompt = `<|im_start|>user\n${question}<|im_end|>\n<|im_start|>assistant\n`;
  const tokens = [];
  const started = performance.now();
  for await (const token of generate(model, tokenizer.encode(prompt).ids, { maxTokens: 80 })) {
    tokens.push(token);
    find("output").textContent = tokenizer.decode(tokens);
    const rate = (1000 * tokens.length) / (performance.now() - started);
    say(`${rate.toFixed(1)} tokens a second, on ${model.backend} WebNN.`);
    // Lets the page paint, since the polyfill computes on this thread.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

find("button").disabled = false;
find("form").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  find("button").disabled = true;
  answer(find("input").value).finally(() => (find("button").disabled = false));
};
