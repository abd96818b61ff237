/** Intersection over union, rounded at each step as float32 is. @param {ArrayLike<number>} a @param {ArrayLike<number>} b */
export function iou(a, b) {
  const { abs, fround, max, min } = Math;
  const side = (/** @type {number} */ k) => {
    const high = min(max(a[k], a[k + 2]), max(b[k], b[k + 2]));
    return max(fround(high - max(min(a[k], a[k + 2]), min(b[k], b[k + 2]))), 0);
  };
  const area = (/** @type {ArrayLike<number>} */ box) =>
    fround(abs(fround(box[2] - box[0]) * fround(box[3] - box[1])));
  const shared = fround(side(0) * side(1));
  return shared && fround(shared / fround(fround(area(a) + area(b)) - shared));
}
