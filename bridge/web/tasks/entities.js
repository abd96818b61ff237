// Token classification, and transformers' ways to join tokens into entities.

import { greedy } from "../generation/index.js";
import { chosen, softmax } from "./classify.js";
import { openEncoder } from "./encoder.js";
import { asText, TEXT_OPTIONS } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {number[]} values */
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** A word's scores from those of its tokens. @type {Record<string, ((rows: number[][]) => number[]) | undefined>} */
const STRATEGIES = {
  none: undefined,
  simple: undefined,
  first: (rows) => rows[0],
  max: (rows) => rows[greedy(rows.map((row) => Math.max(...row)))],
  average: (rows) => rows[0].map((_, i) => mean(rows.map((row) => row[i]))),
};

/** @template T @param {T[]} items @param {(item: T, before: T) => boolean} continues */
function runsOf(items, continues) {
  /** @type {T[][]} */
  const runs = [];
  items.forEach((item, i) =>
    i && continues(item, items[i - 1]) ? runs[runs.length - 1].push(item) : runs.push([item]),
  );
  return runs;
}

/** @param {{ entity: string }} one */
const tagOf = ({ entity }) => entity.replace(/^[BI]-/, "");

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function findEntities(setup) {
  const { labels } = setup.about;
  const { tokenizer, ...encoder } = await openEncoder(setup);
  /** @param {{ word: string, start: number, end: number }[]} parts */
  const joined = (parts) => ({
    word: tokenizer.spell(parts.map(({ word }) => word)),
    start: parts[0].start,
    end: parts[parts.length - 1].end,
  });
  /** @param {number[]} scores */
  const labelled = (scores) => ({ entity: labels[greedy(scores)], score: scores[greedy(scores)] });
  return {
    ...encoder.runner,
    options: ["aggregation_strategy", "ignore_labels", ...TEXT_OPTIONS],
    async run(input, options) {
      const { aggregation_strategy: strategy = "none", ignore_labels: ignored = ["O"] } = options;
      const [text, ofWord] = [asText(input), chosen("aggregation_strategy", STRATEGIES, strategy)];
      const encoded = tokenizer.fit([text], { truncation: true, ...options }, true);
      const logits = (await encoder.run(encoded, options)).tokens("logits");
      const tokens = encoded.tokens.flatMap((token, index) => {
        if (!token) return [];
        const { id, start, end } = token;
        const [own, source] = [tokenizer.vocabulary[id], text.slice(start, end)];
        const isUnknown = own === setup.about.tokenizer.config.unk_token;
        const isSubword = tokenizer.marksSubwords
          ? [...own].length !== [...source].length
          : start > 0 && !text.slice(start - 1, start + 1).includes(" ");
        const place = { index, word: isUnknown ? source : own, start, end };
        return { place, scores: softmax(logits[index]), isSubword: isSubword && !isUnknown };
      });
      const entities = ofWord
        ? runsOf(tokens, ({ isSubword }) => isSubword).map((word) => ({
            ...labelled(ofWord(word.map(({ scores }) => scores))),
            ...joined(word.map(({ place }) => place)),
          }))
        : tokens.map(({ scores, place }) => ({ ...labelled(scores), ...place }));
      if (strategy === "none") return entities.filter(({ entity }) => !ignored.includes(entity));
      return runsOf(
        entities,
        (one, before) => tagOf(one) === tagOf(before) && !one.entity.startsWith("B-"),
      )
        .map((group) => ({
          entity_group: group[0].entity.replace(/^[^-]*-/, ""),
          score: mean(group.map(({ score }) => score)),
          ...joined(group),
        }))
        .filter(({ entity_group }) => !ignored.includes(entity_group));
    },
  };
}
