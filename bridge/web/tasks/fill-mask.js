import { topIndices } from "../generation/beams.js";
import { softmax } from "./classify.js";
import { openEncoder } from "./encoder.js";
import { asText, checkCount, TEXT_OPTIONS } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function fillMask(setup) {
  const { mask_token: maskToken, pad_token } = setup.about.tokenizer.config;
  const { tokenizer, run, runner } = await openEncoder(setup);
  const { vocabulary } = tokenizer;
  const [mask, pad] = [tokenizer.split(maskToken)[0].id, vocabulary.indexOf(pad_token)];

  /** A word that is no token stands for its first one. @param {string | string[]} targets */
  function idsOf(targets) {
    const ids = [targets].flat().flatMap((target) => {
      const id = vocabulary.indexOf(asText(target, "a target"));
      return id < 0 ? (tokenizer.split(target)[0]?.id ?? []) : id;
    });
    if (!ids.length) throw new RangeError("targets must have at least one token");
    return [...new Set(ids)];
  }

  return {
    ...runner,
    members: { ...runner.members, maskToken },
    options: ["top_k", "targets", ...TEXT_OPTIONS],
    gather: (answers) => (answers.length === 1 ? answers[0] : answers),
    async run(input, options) {
      const { top_k = 5, targets } = options;
      checkCount("top_k", top_k);
      const [encoded, among] = [tokenizer.fit([asText(input)], options), targets && idsOf(targets)];
      const places = [...encoded.ids.keys()].filter((i) => encoded.ids[i] === mask);
      if (!places.length) throw new RangeError(`the text has no ${maskToken}`);
      const outputs = await run(encoded, options);
      const answers = places.map((place) => {
        const scores = softmax(outputs.tokens("logits", place, place + 1)[0]);
        const best = topIndices(
          among?.map((/** @type {number} */ id) => scores[id]) ?? scores,
          top_k,
        );
        return best.map((i) => {
          const token = among?.[i] ?? i;
          const filled = encoded.ids
            .map((id, i) => (i === place ? token : id))
            .filter((id) => id !== pad);
          return {
            score: scores[token],
            token,
            token_str: tokenizer.decode([token], { skip_special_tokens: false }),
            sequence: tokenizer.decode(filled, { skip_special_tokens: places.length === 1 }),
          };
        });
      });
      return answers.length === 1 ? answers[0] : answers;
    },
  };
}
