// Panoptic segmentation: each pixel goes to the query whose mask, times its score, is highest there.

import { softmax } from "./classify.js";
import { pixelsOf } from "./media.js";
import { resized } from "./pixels.js";
import { checkShare, rowsOf, withoutNaN } from "./text.js";

/** @import { Runner, Setup } from "./index.js" */

/** @param {Setup} setup @returns {Promise<Runner>} */
export async function segmentPanoptically({ model, about: { ports, labels, panoptic } }) {
  const defaults = { threshold: 0.9, mask_threshold: 0.5, overlap_mask_area_threshold: 0.5 };
  return {
    options: ["subtask", ...Object.keys(defaults)],
    async run(image, { subtask = "panoptic", ...given }) {
      if (subtask !== "panoptic")
        throw new RangeError('this model has only the subtask "panoptic"');
      const options = { ...defaults, ...given };
      for (const name of Object.keys(defaults)) checkShare(name, options[name]);
      const pixels = await pixelsOf(image);
      const results = await model.run({ [ports.image]: pixels });
      const masks = results[ports.pred_masks ?? ports.masks_queries_logits];
      const [shape, own] = [pixels.shape.slice(0, 2), masks.shape.slice(-2)];
      withoutNaN(masks);
      const best = new Float32Array(shape[0] * shape[1]).fill(-1);
      const winners = new Uint16Array(best.length);
      const queries = rowsOf(results[ports.logits ?? ports.class_queries_logits]).flatMap(
        (row, query) => {
          const scores = softmax(row);
          const score = Math.max(...scores);
          // The last class is "no object".
          const label = scores.indexOf(score);
          if (label === row.length - 1 || score <= options.threshold) return [];
          const logits = masks.subarray(query * own[0] * own[1]);
          const size = panoptic.size ?? own;
          const chances = resized(logits, own, size).map((x) => 1 / (1 + Math.exp(-x)));
          let area = 0;
          resized(chances, size, shape).forEach((chance, i) => {
            const weighted = Math.fround(chance * score);
            if (weighted >= options.mask_threshold) area++;
            if (weighted > best[i]) [best[i], winners[i]] = [weighted, query];
          });
          return { query, score, label: labels[label], area };
        },
      );
      return queries.flatMap(({ query, score, label, area }) => {
        const data = new Uint8Array(best.length).map((_, i) => (winners[i] === query ? 255 : 0));
        const won = data.reduce((sum, x) => sum + x, 0) / 255;
        const stays = area && won / area > options.overlap_mask_area_threshold;
        return stays ? { score, label, mask: { data, shape } } : [];
      });
    },
  };
}
