/** @param {string} what */
export function unsupported(what) {
  return new Error(`pipeline cannot serve this model: its tokenizer has ${what}`);
}

/**
 * Builds a component of tokenizer.json by its type.
 * @template T
 * @param {string} role @param {Record<string, (config: any) => T>} types @param {any} config
 */
export function component(role, types, config) {
  if (Object.hasOwn(types, config.type)) return types[config.type](config);
  throw unsupported(`the ${role} ${config.type}`);
}

/** @template T @param {((value: T) => T)[]} steps @returns {(value: T) => T} */
export const chain = (steps) => (first) => steps.reduce((value, step) => step(value), first);
