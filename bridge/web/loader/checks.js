// A graph's run-time checks: limits on its inputs, and a few int32 that are read with its outputs.

/**
 * `input` is the index of the input that it limits. Without one, it covers the next `count` values
 * of the checks' own output.
 * @typedef {object} Check
 * @property {number | bigint} low
 * @property {number | bigint} high
 * @property {string} message
 * @property {number} [input]
 * @property {number} count
 */

/** @param {Check} check @param {ArrayLike<number | bigint>} values */
export function test({ low, high, message, input }, values) {
  for (let i = 0; i < values.length; i++) {
    if (values[i] >= low && values[i] <= high) continue;
    const found = input === undefined ? "" : `, not ${values[i]}`;
    throw Object.assign(new RangeError(`check failed: ${message}${found}`), { check: message });
  }
}

/** @param {Check[]} checks @param {Int32Array} values The checks' own output. */
export function testComputed(checks, values) {
  let end = 0;
  for (const check of checks) test(check, values.subarray(end, (end += check.count)));
}
