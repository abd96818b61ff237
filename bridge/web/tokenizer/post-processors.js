import { chain, component } from "./components.js";

/** @import { Token } from "./index.js" */
/** @typedef {{ ids: number[], type: number, isSpecial?: boolean, tokens?: Token[] }} Segment */
/** @typedef {(segments: Segment[]) => Segment[]} PostProcessor It takes one text or a pair. */

/** @param {number[]} ids @param {number} type @returns {Segment} */
const special = (ids, type = 0) => ({ ids, type, isSpecial: true });

/** @type {Record<string, (config: any) => PostProcessor>} */
const POST_PROCESSORS = {
  BertProcessing:
    ({ cls, sep }) =>
    (texts) => [
      special([cls[1]]),
      ...texts.flatMap((text) => [text, special([sep[1]], text.type)]),
    ],
  ByteLevel: () => (texts) => texts,
  RobertaProcessing:
    ({ cls, sep }) =>
    (texts) =>
      texts.flatMap((text, i) => [
        special([(i ? sep : cls)[1]]),
        { ...text, type: 0 },
        special([sep[1]]),
      ]),
  Sequence: ({ processors }) => chain(processors.map(postProcessor)),
  TemplateProcessing:
    ({ single, pair, special_tokens }) =>
    ([first, second]) =>
      (second ? pair : single).map((/** @type {any} */ { Sequence: text, SpecialToken: token }) =>
        token
          ? special(special_tokens[token.id].ids, token.type_id)
          : { ...(text.id === "A" ? first : second), type: text.type_id },
      ),
};

/** @param {any} config @returns {PostProcessor} */
export const postProcessor = (config) =>
  config ? component("post-processor", POST_PROCESSORS, config) : (texts) => texts;
