// When a plan's buffers are in use.

/** @import { Buffer, Call } from "./plan.js" */

/** @param {Call[]} calls */
const buffersOf = (calls) => calls.flatMap((call) => call.operands.map((x) => x.base));

/** The buffers that a program must keep, and that have no place yet. @param {Call[]} setup @param {Call[]} calls */
export function staticBuffers(setup, calls) {
  const kept = new Set([
    ...buffersOf(calls).filter((x) => x.isStatic),
    ...buffersOf(setup).filter((x) => x.values),
  ]);
  return [...kept].filter((buffer) => buffer.address === undefined);
}

/**
 * Give each buffer without a place one, from its first call to its last.
 * @template T @param {Call[]} calls @param {(bytes: number) => T} allocate @param {(place: T) => unknown} free
 */
export function placeBuffers(calls, allocate, free) {
  calls.forEach(({ operands }, i) => operands.forEach(({ base }) => (base.last = i)));
  /** @type {Map<Buffer, T>} */
  const places = new Map();
  for (const [i, { operands }] of calls.entries()) {
    for (const { base } of operands) {
      base.first ??= i;
      if (base.address !== undefined || base.port !== undefined || places.has(base)) continue;
      places.set(base, allocate(base.bytes));
    }
    for (const { base } of operands) {
      if (base.last !== i || !places.has(base)) continue;
      free(/** @type {T} */ (places.get(base)));
      base.last = -1;
    }
  }
  return places;
}

/**
 * Of placed calls, the last that reads each input, and the first that writes each output.
 * @param {Call[]} calls @param {unknown[]} inputs @param {Buffer[]} ports
 */
export const momentsOf = (calls, inputs, ports) =>
  ports.map(({ first = 0, last = 0 }, i) => {
    if (i < inputs.length) return last;
    // A scatter starts from a copy of its input, which may as well be that input.
    return calls[first].isCopy ? first + 0.5 : first;
  });

/**
 * Whether source `i` is also a target, which is written before it is last read.
 * @param {number[]} moments @param {unknown[]} sources @param {unknown[]} targets @param {number} i
 */
export function isOverwritten(moments, sources, targets, i) {
  const target = targets.indexOf(sources[i]);
  return target >= 0 && moments[i] >= moments[sources.length + target];
}
