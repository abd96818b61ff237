// bridge/web/generation/cache.js
function settingsOf(model) {
  const settings = model.metadata.generation;
  if (!settings) throw new TypeError("this model was not converted with --kv-cache");
  return settings;
}
var GROWTH = 4;
var destroyAll = (tensors) => Object.values(tensors).forEach((tensor) => tensor.destroy());
var Cache = class {
  /** The tokens that it has taken in. @type {number[]} */
  tokens = [];
  isBusy = false;
  #settings;
  /** Two sets that swap after each run, since a graph cannot write to its own input. @type {Tensors[]} */
  #sets = [];
  /** How many tokens those have room for. */
  #slots = 0;
  /** The encoder's outputs. @type {Tensors} */
  #cross = {};
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.#settings = settingsOf(model);
  }
  /** @param {string} name */
  #find(name) {
    return this.model.graphs.find((graph) => graph.name === name);
  }
  /** @param {string} name @returns {Signature} */
  #need(name) {
    const graph = this.#find(name);
    if (!graph) throw new TypeError(`generating needs the graph "${name}", which is not loaded`);
    return graph;
  }
  /** @param {readonly Port[]} ports @returns {Promise<Tensors>} */
  async #zeros(ports) {
    const made = ports.map(async (port) => [port.name, await this.model.createTensor(port)]);
    return Object.fromEntries(await Promise.all(made));
  }
  /** Start anew, from these inputs of the encoder. @param {Record<string, Input>} inputs */
  async encode(inputs) {
    this.destroy();
    this.#cross = await this.#zeros(this.#need("encode").outputs);
    await this.model.run(inputs, { graph: "encode", outputs: this.#cross });
  }
  /**
   * The scores of the token that follows these. What it holds of their start is not run again.
   * @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun]
   */
  async logitsAfter(tokens, beforeRun) {
    const { capacity, rewinds = true } = this.#settings;
    if (!tokens.length || tokens.length > capacity) {
      throw new RangeError(`the cache takes from 1 to ${capacity} tokens, not ${tokens.length}`);
    }
    await this.#keepStartOf(tokens, rewinds);
    const prefill = this.#find("prefill");
    const width = prefill ? Number(prefill.inputs[0].shape[1]) : 1;
    let logits;
    do {
      await beforeRun?.();
      if (rewinds && tokens.length - this.tokens.length > 1) {
        this.tokens.splice(this.#slots - width);
      }
      const piece = tokens.slice(this.tokens.length, this.tokens.length + width);
      const decodes = piece.length === 1 && this.#find("decode");
      logits = await this.#run(decodes ? "decode" : "prefill", piece, decodes ? 1 : width);
    } while (this.tokens.length < tokens.length);
    return logits instanceof Float32Array ? logits : Float32Array.from(logits);
  }
  /** The last token always runs, for its logits. @param {readonly number[]} tokens @param {boolean} rewinds */
  async #keepStartOf(tokens, rewinds) {
    const parting = this.tokens.findIndex(
      (held, i) => held !== tokens[i] || i + 1 === tokens.length
    );
    if (parting >= 0 && rewinds) this.tokens.length = parting;
    if (tokens.length <= this.#slots && (parting < 0 || rewinds)) return;
    this.#empty();
    const { capacity, firstSlots = capacity } = this.#settings;
    let slots = firstSlots;
    while (slots < tokens.length) slots = Math.min(slots * GROWTH, capacity);
    const { inputs } = this.#find("prefill") ?? this.#need("decode");
    const ports = inputs.filter(({ name }) => Object.hasOwn(this.#settings.cache, name)).map((port) => ({
      ...port,
      shape: port.shape.map((n) => typeof n === "string" ? slots : n)
    }));
    this.#sets = [await this.#zeros(ports), await this.#zeros(ports)];
    this.#slots = slots;
  }
  #empty() {
    this.#sets.splice(0).forEach(destroyAll);
    this.#slots = 0;
    this.tokens = [];
  }
  /** @param {string} graph @param {number[]} piece @param {number} width */
  async #run(graph, piece, width) {
    const ids = new Int32Array(width);
    ids.set(piece);
    const [past, present] = this.#sets;
    const inputs = { input_ids: ids, position: [this.tokens.length], last: [piece.length - 1] };
    const outputs = Object.fromEntries(
      Object.entries(present).map(([name, tensor]) => [this.#settings.cache[name], tensor])
    );
    const feeds = { ...inputs, ...past, ...this.#cross };
    const { logits } = await this.model.run(feeds, { graph, outputs });
    this.#sets.reverse();
    this.tokens.push(...piece);
    return logits;
  }
  /** Free the tensors. Used again, it starts empty. */
  destroy() {
    this.#empty();
    destroyAll(this.#cross);
    this.#cross = {};
  }
};

// bridge/web/generation/choosing.js
var WORD = 2 ** 32;
function greedy(logits) {
  let best = 0;
  for (let i = 1; i < logits.length; i++) if (logits[i] > logits[best]) best = i;
  return best;
}
function checkNumber(name, given, kind, low, high = Infinity) {
  const isKind = kind === "number" ? Number.isFinite : Number.isInteger;
  if (given === void 0 || isKind(given) && given >= low && given <= high) return;
  const ends = high === Infinity ? `of at least ${low}` : `from ${low} to ${high}`;
  throw new RangeError(`${name} must be a ${kind} ${ends}, not ${given}`);
}
function chooser({ topK, topP, repetitionPenalty: penalty, pick, ...options }) {
  const isCut = topK !== void 0 || topP !== void 0;
  const { temperature = Number(isCut), seed = Math.floor(Math.random() * WORD) } = options;
  checkNumber("temperature", temperature, "number", 0);
  checkNumber("topK", topK, "whole number", 1);
  checkNumber("topP", topP, "number", 0, 1);
  checkNumber("repetitionPenalty", penalty, "number", 0.01);
  checkNumber("seed", seed, "whole number", 0, WORD - 1);
  if (pick && temperature) throw new TypeError("pick replaces temperature, topK and topP");
  return (logits, tokens) => {
    for (const token of penalty ? new Set(tokens) : []) {
      logits[token] *= logits[token] < 0 ? Number(penalty) : 1 / Number(penalty);
    }
    if (pick) return pick(logits);
    const best = greedy(logits);
    if (!Number.isFinite(logits[best])) {
      throw new Error(`the model's logits after ${tokens.length} tokens are not finite`);
    }
    if (!temperature) return best;
    const weights = new Float64Array(logits).map((x) => Math.exp((x - logits[best]) / temperature));
    const least = isCut ? leastKept(weights, topK, topP) : 0;
    const kept = weights.map((weight) => weight < least ? 0 : weight);
    let rest = mixed(mixed(seed) + tokens.length) / WORD * sum(kept);
    const drawn = kept.findIndex((weight) => (rest -= weight) < 0);
    return drawn < 0 ? best : drawn;
  };
}
var sum = (weights) => weights.reduce((a, b) => a + b);
function leastKept(weights, count = Infinity, share = 1) {
  const best = weights.slice().sort().reverse().subarray(0, count);
  let rest = share * sum(best);
  return best.find((weight) => (rest -= weight) <= 0) ?? best[best.length - 1];
}
function mixed(x) {
  x += 2654435769;
  x = Math.imul(x ^ x >>> 16, 2246822507);
  x = Math.imul(x ^ x >>> 13, 3266489909);
  return (x ^ x >>> 16) >>> 0;
}
function constrain(logits, settings, tokens, made, stops) {
  const { forcedFirst, banned = [], bannedFirst = [], noRepeat, minLength, minTokens } = settings;
  const isForcing = forcedFirst !== void 0 && tokens.length - made === 1;
  if (isForcing && !made) {
    logits.fill(-Infinity)[forcedFirst] = 0;
    return;
  }
  const ban = (token) => logits[token] = -Infinity;
  const earlier = noRepeat ? tokens.slice(noRepeat - 1).map((_, i) => tokens.slice(i, i + noRepeat)) : [];
  for (const run of [...banned, ...earlier]) {
    const lead = run.slice(0, -1);
    if (lead.every((token, i) => token === tokens.at(i - lead.length))) ban(run.at(-1));
  }
  if (made === Number(isForcing)) bannedFirst.forEach(ban);
  if (tokens.length < minLength || made < minTokens) stops.forEach(ban);
}

// bridge/web/generation/prompt.js
var isIterable = (given) => typeof given?.[Symbol.iterator] === "function";
function readTokens(what, given, most, vocabulary = Infinity) {
  if (!isIterable(given) || typeof given === "string") {
    throw new TypeError(`${what} must be a list of token ids from the model's tokenizer`);
  }
  const tokens = Array.from(given, Number);
  if (!tokens.length || tokens.length > most) {
    throw new RangeError(`${what} has ${tokens.length} tokens, but must have from 1 to ${most}`);
  }
  const stray = tokens.find((t) => !(Number.isInteger(t) && t >= 0 && t < vocabulary));
  if (stray === void 0) return tokens;
  throw new RangeError(`${what} has the token ${stray}, which the model's vocabulary lacks`);
}
function readStart(given, most, vocabulary) {
  const read = (list, limit = most) => readTokens("decoderPrompt", list, limit, vocabulary);
  if (!Array.isArray(given)) return read(given);
  const firsts = read(given.map((one) => Array.isArray(one) ? one[0] : one));
  return firsts.map((token, i) => Array.isArray(given[i]) ? read(given[i], vocabulary) : token);
}
function padded({ length, pad, vocabulary }, given) {
  const [tokens, mask] = [given.input_ids, given.attention_mask].map((x) => x?.data ?? x);
  const ids = readTokens("the prompt", tokens, length, vocabulary);
  const room = Array(length - ids.length);
  return {
    ...given,
    input_ids: [...ids, ...room.fill(pad)],
    attention_mask: [...mask ?? ids.map(() => 1), ...room.fill(0)]
  };
}
function readPrompt(settings, prompt, decoderPrompt) {
  const { capacity, vocabulary, source, placeholders = [] } = settings;
  let { start } = settings;
  if (!start) {
    if (decoderPrompt) throw new TypeError("decoderPrompt is for a model with an encoder");
    const tokens = readTokens("the prompt", prompt, capacity, vocabulary);
    const place = tokens.find((token) => placeholders.includes(token));
    if (place === void 0) return { start: tokens };
    throw new RangeError(
      `the prompt's token ${place} stands for an image, a video or audio, but only the language model was converted`
    );
  }
  if (decoderPrompt) start = readStart(decoderPrompt, capacity, vocabulary);
  const isTokens = isIterable(prompt);
  if (source)
    return { start, inputs: padded(source, isTokens ? { input_ids: prompt } : { ...prompt }) };
  if (!isTokens) return { start, inputs: { ...prompt } };
  throw new TypeError("this model's encoder takes no tokens. Give an object of its inputs by name");
}

// bridge/web/generation/index.js
var createCache = (model) => new Cache(model);
function generate(model, prompt, options = {}) {
  const tokens = run();
  return tokens;
  async function* run() {
    const cache = options.cache ?? createCache(model);
    if (cache.model !== model) throw new TypeError("the cache must come from createCache(model)");
    if (cache.isBusy) throw new TypeError("another generation is still using the cache");
    cache.isBusy = true;
    try {
      tokens.reason = yield* continuation(cache, prompt, options);
    } catch (error) {
      if (options.signal?.aborted) tokens.reason = "aborted";
      throw error;
    } finally {
      cache.isBusy = false;
      if (!options.cache) cache.destroy();
    }
  }
}
async function* continuation(cache, prompt, options) {
  const settings = settingsOf(cache.model);
  const { maxTokens = Infinity, stopTokens = settings.stopTokens, signal } = options;
  const choose = chooser(options);
  const { start, inputs } = readPrompt(settings, prompt, options.decoderPrompt);
  async function heedSignal() {
    if (signal && cache.model.backend === "polyfill") await nextTask();
    signal?.throwIfAborted();
  }
  await heedSignal();
  if (inputs) await cache.encode(inputs);
  const tokens = [];
  for (const one of start) {
    if (typeof one === "number") {
      tokens.push(one);
    } else {
      const logits = await cache.logitsAfter(tokens, heedSignal);
      tokens.push(one[greedy(one.map((token) => logits[token]))]);
    }
  }
  for (let made = 0; made < maxTokens; made++) {
    if (tokens.length > settings.capacity) return "capacity";
    const logits = await cache.logitsAfter(tokens, heedSignal);
    signal?.throwIfAborted();
    constrain(logits, settings, tokens, made, stopTokens);
    const token = choose(logits, tokens);
    if (stopTokens.includes(token)) return "stop";
    tokens.push(token);
    yield token;
  }
  return "length";
}
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => port1.onmessage = resolve).then(() => port1.close());
}
export {
  createCache,
  generate,
  greedy
};
