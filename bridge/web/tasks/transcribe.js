import { chosen } from "./classify.js";
import { soundFor } from "./media.js";
import { openTokenizer, rowsOf } from "./text.js";
import { write, WRITING } from "./write.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {Setup} setup */
export const transcribe = (setup) => (setup.about.letters ? byFrames(setup) : byTokens(setup));

/** A CTC model gives a letter for each frame. @param {Setup} setup @returns {Promise<Runner>} */
async function byFrames(setup) {
  const { ports, letters, joins } = setup.about;
  return {
    options: [],
    async run(sound, { onText }) {
      const results = await setup.model.run(await soundFor(setup, sound));
      const spelled = rowsOf(results[ports.logits])
        .map((row) => row.indexOf(Math.max(...row)))
        .filter((id, i, ids) => id !== ids[i - 1])
        .map((id) => letters[id])
        .join("");
      let text = spelled.trim();
      for (const [apart, joined] of joins) text = text.replaceAll(apart, joined);
      onText?.(text);
      return { text };
    },
  };
}

/** @param {Setup} setup @returns {Promise<Runner>} */
async function byTokens(setup) {
  const { languages = {}, tasks = {}, firstTimestamp = Infinity } = setup.about;
  const { start } = setup.model.metadata.generation;
  const tokenizer = await openTokenizer(setup, Infinity);
  /** @param {number[]} ids */
  const decode = (ids) => tokenizer.decode(ids.filter((id) => id < firstTimestamp));
  return {
    options: [...WRITING, "language", "task"],
    async run(sound, { language, task, ...options }) {
      // Whisper's text starts with a token of its own, the language, the task and "no timestamps".
      const decoderPrompt = (language || task) && [
        start[0],
        language ? chosen("language", languages, language) : start[1],
        task || start.length < 4 ? chosen("task", tasks, task ?? "transcribe") : start[2],
        start.at(-1),
      ];
      const inputs = await soundFor(setup, sound);
      const { text, cut } = await write(setup, decode, inputs, { ...options, decoderPrompt });
      return { text, ...cut };
    },
  };
}
