import { chosen } from "./classify.js";
import { audioFor, samplesOf } from "./media.js";
import { openTokenizer, rangesOf, rowsOf } from "./text.js";
import { generateText, GENERATION_OPTIONS } from "./generation.js";
import { transcribeInWindows } from "./whisper.js";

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
  const { model, about } = setup;
  const { languages = {}, tasks = {}, firstTimestamp = Infinity } = about;
  const { start } = model.metadata.generation;
  const tokenizer = await openTokenizer(setup, Infinity);
  const longest = Math.max(
    ...model.graphs.flatMap((x) => rangesOf(x, about.ports.audio)).map(({ max }) => max),
  );
  const hasWindows = about.hop && model.graphs.some(({ name }) => name === "spectrogram");
  /** @param {number[]} ids @param {any} [options] */
  const decode = (ids, options) =>
    tokenizer.decode(
      ids.filter((id) => id < firstTimestamp),
      options,
    );
  return {
    options: [...GENERATION_OPTIONS, "language", "task", "return_timestamps"],
    async run(audio, { language, task, return_timestamps = false, ...options }) {
      if (typeof return_timestamps !== "boolean") {
        throw new RangeError("return_timestamps must be true or false: words have no timestamps");
      }
      // Whisper's text starts with a token of its own, the language, the task and "no timestamps".
      const decoderPrompt =
        language || task
          ? [
              start[0],
              language ? chosen("language", languages, language) : start[1],
              task || start.length < 4 ? chosen("task", tasks, task ?? "transcribe") : start[2],
              start.at(-1),
            ]
          : start;
      const samples = await samplesOf(setup, audio);
      if (hasWindows && (return_timestamps || samples.length > longest)) {
        const timed = { ...options, decoderPrompt: decoderPrompt.slice(0, -1) };
        const { chunks, ...whole } = await transcribeInWindows(setup, decode, samples, timed);
        return return_timestamps ? { ...whole, chunks } : whole;
      }
      if (return_timestamps) {
        throw new TypeError("timestamps need a Whisper that was converted without --preprocess");
      }
      const inputs = await audioFor(setup, samples);
      const { text, cut } = await generateText(setup, decode, inputs, {
        ...options,
        decoderPrompt,
      });
      return { text, ...cut };
    },
  };
}
