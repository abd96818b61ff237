import { sigmoid, softmax } from "./classify.js";
import { pixelsOf } from "./media.js";
import { checkShare, rowsOf } from "./text.js";
import { detectByYolo } from "./yolo.js";

/** @import { Runner, Setup } from "./index.js" */

/** Each query's likeliest class. The last class is "no object". @param {number[][]} logits */
const oneForEachQuery = (logits) =>
  logits.map((row, query) => {
    const scores = softmax(row).slice(0, -1);
    const score = Math.max(...scores);
    return { query, score, index: scores.indexOf(score) };
  });

/** The likeliest pairs of a query and a class. @param {number[][]} logits @param {number} most */
const bestPairs = (logits, most) =>
  logits
    .flatMap((row, query) => sigmoid(row).map((score, index) => ({ query, score, index })))
    .sort((a, b) => b.score - a.score)
    .slice(0, most);

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function detect(setup) {
  if (setup.about.letterbox) return detectByYolo(setup);
  const { model, about } = setup;
  const { ports, labels, scores, most } = about;
  return {
    options: ["threshold"],
    async run(image, { threshold = 0.5 }) {
      checkShare("threshold", threshold);
      const pixels = await pixelsOf(image);
      const results = await model.run({ [ports.image]: pixels });
      const [logits, boxes] = [ports.logits, ports.pred_boxes].map((name) => rowsOf(results[name]));
      const found =
        scores === "softmax" ? oneForEachQuery(logits) : bestPairs(logits, most ?? logits.length);
      const [height, width] = pixels.shape;
      // Adding 0 turns -0 into 0.
      const whole = (/** @type {number} */ x) => Math.trunc(x) + 0;
      return found
        .filter(({ score }) => score > threshold)
        .map(({ query, score, index }) => {
          const [x, y, w, h] = boxes[query];
          const [xmin, xmax] = [x - w / 2, x + w / 2].map((end) => whole(end * width));
          const [ymin, ymax] = [y - h / 2, y + h / 2].map((end) => whole(end * height));
          return { score, label: labels[index], box: { xmin, ymin, xmax, ymax } };
        });
    },
  };
}
