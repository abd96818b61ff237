// Extractive question answering. A long context is read in windows that overlap.

import { softmax } from "./classify.js";
import { openEncoder } from "./encoder.js";
import { asText, checkCount } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** The lengths that such models are trained with. */
const [WINDOW, OVERLAP, LONGEST_ANSWER] = [384, 128, 15];

/** @param {any} input */
function listOf(input) {
  if (Array.isArray(input)) return input;
  const { question, context } = input ?? {};
  if (!Array.isArray(question)) return undefined;
  if (Array.isArray(context) && context.length !== question.length) {
    throw new RangeError(`there are ${question.length} questions, but ${context.length} contexts`);
  }
  return question.map((one, i) => ({
    question: one,
    context: Array.isArray(context) ? context[i] : context,
  }));
}

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function answerQuestion(setup) {
  const { tokenizer, run, runner } = await openEncoder(setup);
  const { questionFirst } = setup.about;
  const cls = tokenizer.vocabulary.indexOf(setup.about.tokenizer.config.cls_token);
  return {
    ...runner,
    listOf,
    options: [
      "top_k",
      "max_answer_len",
      "max_seq_len",
      "doc_stride",
      "handle_impossible_answer",
      "align_to_words",
      "truncation",
    ],
    async run(input, options) {
      const { top_k = 1, max_answer_len = LONGEST_ANSWER, align_to_words = true } = options;
      const length = Math.min(options.max_seq_len ?? WINDOW, tokenizer.limit);
      const { doc_stride: overlap = Math.min(Math.floor(length / 2), OVERLAP) } = options;
      for (const name of ["top_k", "max_answer_len", "max_seq_len"])
        checkCount(name, options[name]);
      checkCount("doc_stride", overlap, 0);
      const question = tokenizer.split(asText(input?.question, "question"));
      const context = tokenizer.split(asText(input.context, "context"), true);
      if (!question.length || !context.length)
        throw new RangeError("the question or the context is empty");
      const room = length - tokenizer.join([question, []]).ids.length;
      if (room < context.length && room <= overlap) {
        throw new RangeError(
          `the question leaves ${room} tokens for the context, and doc_stride is ${overlap}`,
        );
      }
      const windows = [];
      for (let at = 0; !at || at + overlap < context.length; at += room - overlap) {
        const part = context.slice(at, at + room);
        windows.push(tokenizer.join(questionFirst ? [question, part] : [part, question]));
        if (at + room >= context.length) break;
      }
      const outputs = await Promise.all(windows.map((window) => run(window, options)));
      const [inContext, answers] = [new Set(context), new Map()];
      let none = Infinity;
      for (const [n, { ids, tokens }] of windows.entries()) {
        const own = tokens.map((token) => (token && inContext.has(token) ? token : undefined));
        // The first token stands for no answer, and takes its share of the probability.
        const [starts, ends] = ["start_logits", "end_logits"].map((role) =>
          softmax(
            outputs[n].tokens(role).map(([x], i) => (own[i] || ids[i] === cls ? x : -Infinity)),
          ),
        );
        none = Math.min(none, starts[0] * ends[0]);
        own.forEach((first, i) =>
          own.slice(i, i + max_answer_len).forEach((last, k) => {
            if (!first || !last) return;
            const [start, end] = align_to_words
              ? [first.word[0], last.word[1]]
              : [first.start, last.end];
            const [key, score] = [`${start} ${end}`, starts[i] * ends[i + k]];
            if (!(answers.get(key)?.score >= score)) answers.set(key, { score, start, end });
          }),
        );
      }
      if (options.handle_impossible_answer) answers.set("", { score: none, start: 0, end: 0 });
      const best = [...answers.values()]
        .sort((a, b) => b.score - a.score)
        .slice(0, top_k)
        .map((one) => ({ ...one, answer: input.context.slice(one.start, one.end) }));
      return top_k === 1 ? best[0] : best;
    },
  };
}
