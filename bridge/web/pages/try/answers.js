// What a task's answer looks like: labels with scores, boxes on the image, masks, or a vector.

import { brief, count, element, notify } from "./dom.js";

/** @import { Detection, Label } from "../../webnn-tasks.js" */

const [SHOWN_NUMBERS, MOST_LABELS] = [24, 5];

/** A regression's score is no share, and gets no bar. @param {Label[]} labels @param {boolean} areShares */
function labelList(labels, areShares = true) {
  const rows = labels.map(({ label, score }) =>
    element(
      "li",
      {},
      element("span", {}, label),
      element("b", {}, areShares ? `${(100 * score).toFixed(1)}%` : brief(score)),
      ...(areShares ? [element("meter", { value: score, ariaLabel: "Score" })] : []),
    ),
  );
  return element("ol", { className: "labels" }, ...rows);
}

/** @param {HTMLImageElement} picture @param {Detection[]} found */
function withBoxes(picture, found) {
  const { naturalWidth: width, naturalHeight: height } = picture;
  const kinds = [...new Set(found.map(({ label }) => label))];
  const boxes = found.map(({ label, box: { xmin, ymin, xmax, ymax } }) => {
    const box = element("div", { className: "box" }, element("span", {}, label));
    const edges = [ymin / height, 1 - xmax / width, 1 - ymax / height, xmin / width];
    box.style.inset = edges.map((share) => `${100 * Math.max(share, 0)}%`).join(" ");
    box.style.setProperty("--hue", String(220 + 137 * kinds.indexOf(label)));
    return box;
  });
  return element("figure", {}, picture.cloneNode(), ...boxes);
}

/** One vector, or one for each token. @param {number[] | number[][][]} result */
function vectorOf(result) {
  const rows = /** @type {number[][]} */ (Array.isArray(result[0]) ? result[0] : [result]);
  const [first] = rows;
  const more = first.length > SHOWN_NUMBERS ? ", …" : "";
  const numbers = first.slice(0, SHOWN_NUMBERS).map(brief).join(", ") + more;
  return [
    element("h3", {}, `${count(rows.length, "vector")} of ${count(first.length, "number")}`),
    element("p", { className: "values" }, numbers),
  ];
}

/** @param {{ data: Uint8Array, shape: number[] }} levels @param {string} caption */
function grayImage({ data, shape: [height, width] }, caption) {
  const canvas = element("canvas", { width, height, ariaLabel: caption });
  const pixels = new Uint8ClampedArray(4 * data.length).map((_, i) =>
    i % 4 < 3 ? data[i >> 2] : 255,
  );
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
  canvas.style.maxWidth = "100%";
  return [element("h3", {}, caption), canvas];
}

/** @typedef {{ ask: (input: any, options?: object) => Promise<any>, input: any, second: string, image: HTMLImageElement, about: any }} Question */
/** @typedef {(question: Question) => Promise<HTMLElement[]>} Answer */

/** @param {any[]} found @param {(one: any) => string} labelOf */
function listOf(found, labelOf) {
  if (!found.length) notify("Nothing was found.");
  return labelList(found.map((one) => ({ label: labelOf(one), score: one.score })));
}

/** @type {Answer} */
async function labels({ ask, input, second, about }) {
  const given = second ? { text: input, text_pair: second } : input;
  return [labelList(await ask(given, { top_k: MOST_LABELS }), about.scores !== "none")];
}

/** The tasks that give no text. @type {Record<string, Answer>} */
export const ANSWERS = {
  "text-classification": labels,
  "image-classification": labels,
  "audio-classification": labels,
  "feature-extraction": async ({ ask, input }) => vectorOf(await ask(input)),
  async "image-feature-extraction"({ ask, input, about }) {
    return vectorOf(
      (await ask(input, { pool: Boolean(about.ports.pooler_output) })).flat(Infinity),
    );
  },
  async "zero-shot-classification"({ ask, input, second }) {
    const { labels, scores } = await ask(input, { candidate_labels: second });
    return [
      labelList(
        labels.map((/** @type {string} */ label, /** @type {number} */ i) => ({
          label,
          score: scores[i],
        })),
      ),
    ];
  },
  async "zero-shot-image-classification"({ ask, input, second }) {
    return [labelList(await ask(input, { candidate_labels: second }))];
  },
  async "token-classification"({ ask, input }) {
    const found = await ask(input, { aggregation_strategy: "simple" });
    return [
      listOf(
        found,
        ({ start, end, entity_group }) => `${input.slice(start, end)} (${entity_group})`,
      ),
    ];
  },
  async "question-answering"({ ask, input, second }) {
    return [
      listOf(
        await ask({ question: input, context: second }, { top_k: MOST_LABELS }),
        (x) => x.answer,
      ),
    ];
  },
  "fill-mask": async ({ ask, input }) => [listOf((await ask(input)).flat(), (x) => x.sequence)],
  async "object-detection"({ ask, input, image }) {
    const found = await ask(input);
    return [withBoxes(image, found), listOf(found, (x) => x.label)];
  },
  async "image-segmentation"({ ask, input }) {
    return (await ask(input)).flatMap((/** @type {any} */ x) => grayImage(x.mask, x.label));
  },
  "depth-estimation": async ({ ask, input }) => grayImage((await ask(input)).depth, "Depth"),
};
