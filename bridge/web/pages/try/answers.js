// What a task's answer looks like: labels with scores, boxes on the picture, or a vector.

import { brief, count, element } from "./dom.js";

/** @import { Detection, Label } from "../../webnn-tasks.js" */

const SHOWN_NUMBERS = 24;

/** A regression's score is no share, and gets no bar. @param {Label[]} labels @param {boolean} areShares */
export function labelList(labels, areShares = true) {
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
export function withBoxes(picture, found) {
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
export function vectorOf(result) {
  const rows = /** @type {number[][]} */ (Array.isArray(result[0]) ? result[0] : [result]);
  const [first] = rows;
  const more = first.length > SHOWN_NUMBERS ? ", …" : "";
  const numbers = first.slice(0, SHOWN_NUMBERS).map(brief).join(", ") + more;
  return [
    element("h3", {}, `${count(rows.length, "vector")} of ${count(first.length, "number")}`),
    element("p", { className: "values" }, numbers),
  ];
}
