// The normal numbers of PyTorch's CPU generator, so that a seed gives the image that it gives there.

const [WORDS, SHIFT, BLOCK] = [624, 397, 16];

/** The Mersenne Twister, as 24-bit fractions. @param {number} seed */
function uniformFrom(seed) {
  const state = new Uint32Array(WORDS);
  state[0] = seed;
  for (let i = 1; i < WORDS; i++) {
    state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  }
  let at = 0;
  return () => {
    const next = (at + 1) % WORDS;
    const mixed = (state[at] & 0x80000000) | (state[next] & 0x7fffffff);
    let y = state[(at + SHIFT) % WORDS] ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    [state[at], at] = [y, next];
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return ((y ^ (y >>> 18)) & 0xffffff) / 2 ** 24;
  };
}

/** Each call is a `torch.randn` of at least 16 numbers. @param {number} seed */
export function normalFrom(seed) {
  const uniform = uniformFrom(seed);
  /** The Box-Muller transform, in place. @param {Float32Array} block */
  function transform(block) {
    for (let i = 0; i < BLOCK / 2; i++) {
      const radius = Math.sqrt(-2 * Math.log(1 - block[i]));
      const angle = 2 * Math.PI * block[i + BLOCK / 2];
      [block[i], block[i + BLOCK / 2]] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    }
    return block;
  }
  return (/** @type {number} */ count) => {
    const data = Float32Array.from({ length: Math.max(count, BLOCK) }, uniform);
    for (let at = 0; at + BLOCK <= data.length; at += BLOCK) transform(data.subarray(at));
    if (data.length % BLOCK) {
      data.set(transform(Float32Array.from({ length: BLOCK }, uniform)), count - BLOCK);
    }
    return data.subarray(0, count);
  };
}
