import { chosen } from "./classify.js";
import { audioFor } from "./media.js";
import { openTokenizer, rowsOf } from "./text.js";
import { generateText, GENERATION_OPTIONS } from "./generation.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {Setup} setup */
export const transcribe = (setup) => (setup.about.letters ? ctc(setup) : seq2seq(setup));

/** A CTC model gives a token for each frame. @param {Setup} setup @returns {Promise<Runner>} */
async function ctc(setup) {
  const { ports, letters: vocabulary, joins } = setup.about;
  return {
    options: [],
    async run(audio, { onText }) {
      const results = await setup.model.run(await audioFor(setup, audio));
      const joined = rowsOf(results[ports.logits])
        .map((row) => row.indexOf(Math.max(...row)))
        .filter((id, i, ids) => id !== ids[i - 1])
        .map((id) => vocabulary[id])
        .join("");
      let text = joined.trim();
      for (const [from, to] of joins) text = text.replaceAll(from, to);
      onText?.(text);
      return { text };
    },
  };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
async function seq2seq(setup) {
  const { languages = {}, tasks = {}, firstTimestamp = Infinity } = setup.about;
  const { start } = setup.model.metadata.generation;
  const tokenizer = await openTokenizer(setup, Infinity);
  /** @param {number[]} ids */
  const decode = (ids) => tokenizer.decode(ids.filter((id) => id < firstTimestamp));
  return {
    options: [...GENERATION_OPTIONS, "language", "task"],
    async run(audio, { language, task, ...options }) {
      // Whisper's text starts with a token of its own, the language, the task and "no timestamps".
      const decoderPrompt = (language || task) && [
        start[0],
        language ? chosen("language", languages, language) : start[1],
        task || start.length < 4 ? chosen("task", tasks, task ?? "transcribe") : start[2],
        start.at(-1),
      ];
      const inputs = await audioFor(setup, audio);
      return generateText(setup, decode, inputs, { ...options, decoderPrompt });
    },
  };
}
