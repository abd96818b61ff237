// bridge/web/loader/data.js
var ARRAYS = {
  bool: Uint8Array,
  float16: globalThis.Float16Array,
  float32: Float32Array,
  float64: Float64Array,
  int4: Int8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint4: Uint8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array
};
function murmur(x) {
  x = Math.imul(x ^ x >>> 16, 2246822507);
  x = Math.imul(x ^ x >>> 13, 3266489909);
  return (x ^ x >>> 16) >>> 0;
}

// bridge/web/generation/sampling.js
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
function sampler({ topK, topP, minP, repetitionPenalty: penalty, pick, ...options }) {
  const isCut = topK !== void 0 || topP !== void 0 || minP !== void 0;
  const { temperature = Number(isCut), seed = Math.floor(Math.random() * WORD) } = options;
  checkNumber("temperature", temperature, "number", 0);
  checkNumber("topK", topK, "whole number", 1);
  checkNumber("topP", topP, "number", 0, 1);
  checkNumber("minP", minP, "number", 0, 1);
  checkNumber("repetitionPenalty", penalty, "number", 0.01);
  checkNumber("seed", seed, "whole number", 0, WORD - 1);
  if (pick && temperature) throw new TypeError("pick replaces temperature, topK and topP");
  return (logits, tokens) => {
    if (pick) return pick(logits);
    const best = greedy(logits);
    if (!Number.isFinite(logits[best])) {
      throw new Error(`the model's logits after ${tokens.length} tokens are not finite`);
    }
    if (!temperature) return best;
    const weights = new Float64Array(logits).map((x) => Math.exp((x - logits[best]) / temperature));
    const least = isCut ? Math.max(leastKept(weights, topK, topP), minP ?? 0) : 0;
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
var mixed = (x) => murmur(x + 2654435769);
function processLogits(logits, settings, tokens, made, stops, penalty) {
  for (const token of penalty ? new Set(tokens) : []) {
    const [logit, factor] = [logits[token], Math.fround(Number(penalty))];
    logits[token] = logit < 0 ? logit * factor : logit / factor;
  }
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

// bridge/web/generation/beams.js
function logSumExp(logits) {
  const largest = logits[greedy(logits)];
  if (largest === -Infinity) return largest;
  let sum2 = 0;
  for (let i = 0; i < logits.length; i++) sum2 += Math.exp(logits[i] - largest);
  return largest + Math.log(sum2);
}
function topIndices(values, count) {
  const best = [];
  for (let i = 0, least = -Infinity; i < values.length; i++) {
    if (!(values[i] > least)) continue;
    const at = best.findIndex((other) => values[other] < values[i]);
    best.splice(at < 0 ? best.length : at, 0, i);
    if (best.length >= count) least = values[best[(best.length = count) - 1]];
  }
  return best;
}
var bestOf = (beams, count) => beams.sort((a, b) => b.score - a.score).slice(0, count);
function assigned(caches, beams) {
  const pairs = beams.flatMap(
    ({ tokens }, beam) => caches.map((cache) => ({
      beam,
      cache,
      shared: tokens.findIndex((x, i) => x !== cache.tokens[i]) >>> 0
    }))
  );
  const chosen = [];
  for (const { beam, cache } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (!chosen.includes(cache)) chosen[beam] ??= cache;
  }
  return chosen;
}
async function beamSearch(cache, prompt, search) {
  const { numBeams, most, lengthPenalty = 1, earlyStopping = false, stopTokens } = search;
  const forks = Array.from({ length: numBeams - 1 }, () => cache.fork());
  const kept = Math.max(2, 1 + stopTokens.length) * numBeams;
  let [running, finished] = [[{ tokens: prompt, score: 0 }], []];
  try {
    for (let made = 1; running.length; made++) {
      const caches = assigned([cache, ...forks], running);
      const candidates = [];
      for (const [i, { tokens, score }] of running.entries()) {
        const logits = await caches[i].logitsAfter(tokens, search.heedSignal);
        const total = logSumExp(logits);
        if (!Number.isFinite(total)) {
          throw new Error(`the model's logits after ${tokens.length} tokens are not finite`);
        }
        const scores = logits.map((x) => x - total);
        search.process(scores, tokens);
        for (const token of topIndices(scores, kept)) {
          candidates.push({ tokens: [...tokens, token], score: score + scores[token] });
        }
      }
      running = [];
      bestOf(candidates, kept).forEach(({ tokens, score }, rank) => {
        const ends = made >= most || stopTokens.includes(Number(tokens.at(-1))) || search.isDone(tokens);
        if (!ends && running.length < numBeams) running.push({ tokens, score });
        if (ends && rank < numBeams)
          finished.push({ tokens, score: score / made ** lengthPenalty });
      });
      finished = bestOf(finished, numBeams);
      if (finished.length < numBeams || !running.length) continue;
      const length = earlyStopping === "never" && lengthPenalty > 0 ? most : made;
      const mayImprove = running[0].score / length ** lengthPenalty > finished[numBeams - 1].score;
      if (earlyStopping === true || !mayImprove) break;
    }
  } finally {
    for (const fork of forks) fork.destroy();
  }
  if (!finished.length) throw new Error("the model's settings forbid every token");
  return finished[0].tokens;
}

// bridge/web/loader/links.js
var Links = class {
  #create;
  #updatesInPlace;
  /** By component and output. @type {Map<string, Held>} */
  #held = /* @__PURE__ */ new Map();
  /**
   * @param {readonly Link[]} links
   * @param {(port: Pick<Port, "dataType" | "shape">) => Promise<Tensor>} create
   * @param {() => boolean} updatesInPlace Whether a run may write to a tensor that it reads.
   */
  constructor(links, create, updatesInPlace) {
    this.links = links;
    this.#create = create;
    this.#updatesInPlace = updatesInPlace;
  }
  /**
   * Start a run of a graph on its linked tensors. If that fails, they stay as they were.
   * @template T @param {Signature} signature @param {(port: Port) => number[]} shapeOf
   * @param {(inputs: Tensors, outputs: Tensors) => Promise<T>} start
   */
  async run({ component, ...ports }, shapeOf, start) {
    const [before, held] = [this.#held, new Map(this.#held)];
    const [inputs, outputs] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    const described = (side, name) => {
      const port = (
        /** @type {Port} */
        side.find((one) => one.name === name)
      );
      return { dataType: port.dataType, shape: shapeOf(port) };
    };
    try {
      for (const link of this.links.filter(({ target }) => target === component)) {
        const port = described(ports.inputs, link.input);
        if (link.source === component && !held.has(keyOf(link))) {
          const now2 = await this.#create(port);
          const next = this.#updatesInPlace() ? now2 : await this.#create(port);
          held.set(keyOf(link), { source: component, now: now2, next });
        }
        const { now } = held.get(keyOf(link)) ?? {};
        if (now && `${now.shape}` !== `${port.shape}`) {
          const change = `is [${now.shape}], but these inputs need [${port.shape}]`;
          throw new TypeError(`the state "${link.input}" ${change}. Call reset() first`);
        }
        if (now) inputs.set(link.input, now);
      }
      for (const link of this.links.filter(({ source }) => source === component)) {
        if (outputs.has(link.output)) continue;
        const [port, old] = [described(ports.outputs, link.output), held.get(keyOf(link))];
        const fits = old && `${old.next.shape}` === `${port.shape}`;
        const next = fits ? old.next : await this.#create(port);
        outputs.set(link.output, next);
        held.set(keyOf(link), { source: component, now: next, next: fits ? old.now : next });
      }
      const started = await start(inputs, outputs);
      this.#held = held;
      return started;
    } finally {
      destroy([...before.values(), ...held.values()], this.#held);
    }
  }
  /** Free what a component has given, or all. @param {string} [component] */
  reset(component) {
    const before = [...this.#held];
    this.#held = new Map(before.filter(([, { source }]) => component && source !== component));
    destroy(new Map(before).values(), this.#held);
  }
};
var keyOf = ({ source, output }) => `${source}\0${output}`;
var tensorsOf = (all) => new Set([...all].flatMap(({ now, next }) => [now, next]));
function destroy(all, except) {
  const kept = tensorsOf(except.values());
  for (const tensor of tensorsOf(all)) if (!kept.has(tensor)) tensor.destroy();
}

// bridge/web/generation/cache.js
function settingsOf(model) {
  const settings = model.metadata.generation;
  if (!settings) throw new TypeError("this model was not converted with --kv-cache");
  return settings;
}
var Cache = class _Cache {
  /** The tokens that it has taken in. @type {number[]} */
  tokens = [];
  isBusy = false;
  #settings;
  /** What its tensors were made on, and from which inputs of the encoder. @type {{ engine?: string, inputs?: Record<string, Input> }} */
  #origin = {};
  #links;
  /** How many tokens its tensors have room for. */
  #slots = 0;
  /** The encoder's outputs. A fork reads its parent's. @type {Record<string, Input>} */
  #encoded = {};
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.#settings = settingsOf(model);
    this.#links = new Links(model.links, model.createTensor, () => model.updatesInPlace);
  }
  /** The loaded graphs of a component. @param {string} name */
  #graphsOf(name) {
    const graphs = this.model.graphs.filter(({ component }) => component === name);
    if (!graphs.length) throw new TypeError(`generating needs the ${name}, which is not loaded`);
    return graphs;
  }
  /** @param {Signature} signature @param {string} graph @param {Record<string, Input>} given */
  #run(signature, graph, given) {
    const shapeOf = ({ shape }) => shape.map((axis) => typeof axis === "string" ? this.#slots : axis);
    return this.#links.run(signature, shapeOf, (linked, targets) => {
      const outputs = Object.fromEntries(targets);
      if (graph === "encoder") this.#encoded = outputs;
      return this.model.run({ ...given, ...Object.fromEntries(linked) }, { graph, outputs });
    });
  }
  /** Start anew, from these inputs of the encoder. @param {Record<string, Input>} inputs */
  async encode(inputs) {
    this.destroy();
    this.#origin = { engine: this.model.engine, inputs };
    await this.#run(this.#graphsOf("encoder")[0], "encoder", inputs);
  }
  /** An empty cache for another text after the same encoder's outputs, while this one has them. */
  fork() {
    const cache = new _Cache(this.model);
    cache.#encoded = this.#encoded;
    return cache;
  }
  /**
   * The scores of the token that follows these. What it holds of their start is not run again.
   * @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun]
   */
  async logitsAfter(tokens, beforeRun) {
    const { engine = this.model.engine, inputs } = this.#origin;
    this.#origin = { engine, inputs };
    try {
      if (engine === this.model.engine) return await this.#extend(tokens, beforeRun);
    } catch (error) {
      if (engine === this.model.engine) throw error;
    }
    if (inputs) await this.encode(inputs);
    else this.destroy();
    this.#origin = { engine: this.model.engine, inputs };
    return this.#extend(tokens, beforeRun);
  }
  /** @param {readonly number[]} tokens @param {() => Promise<void>} [beforeRun] */
  async #extend(tokens, beforeRun) {
    const { capacity, rewinds = true } = this.#settings;
    if (!tokens.length || tokens.length > capacity) {
      throw new RangeError(`the cache takes from 1 to ${capacity} tokens, not ${tokens.length}`);
    }
    this.#keepStartOf(tokens, rewinds);
    const graphs = this.#graphsOf("decoder");
    const width = Math.max(...graphs.map(widthOf));
    let logits;
    do {
      await beforeRun?.();
      if (rewinds && tokens.length - this.tokens.length > 1) {
        this.tokens.splice(this.#slots - width);
      }
      const position = this.tokens.length;
      const piece = tokens.slice(position, position + width);
      const graph = graphs.filter((one) => widthOf(one) >= piece.length).reduce((a, b) => widthOf(a) < widthOf(b) ? a : b);
      const ids = new Int32Array(widthOf(graph));
      ids.set(piece);
      const inputs = {
        ...this.#encoded,
        input_ids: ids,
        position: [position],
        last: [piece.length - 1]
      };
      ({ logits } = await this.#run(graph, graph.name, inputs));
      this.tokens.push(...piece);
    } while (this.tokens.length < tokens.length);
    return logits instanceof Float32Array ? logits : Float32Array.from(logits);
  }
  /** The last token always runs, for its logits. @param {readonly number[]} tokens @param {boolean} rewinds */
  #keepStartOf(tokens, rewinds) {
    const parting = this.tokens.findIndex(
      (held, i) => held !== tokens[i] || i + 1 === tokens.length
    );
    if (parting >= 0 && rewinds) this.tokens.length = parting;
    if (tokens.length <= this.#slots && (parting < 0 || rewinds)) return;
    this.#links.reset("decoder");
    const { capacity, slots = [capacity] } = this.#settings;
    this.#slots = slots.find((n) => n >= tokens.length);
    this.tokens = [];
  }
  /** Free the tensors. Used again, it starts empty. */
  destroy() {
    this.#links.reset();
    this.#encoded = {};
    this.#slots = 0;
    this.tokens = [];
    this.#origin = {};
  }
};
var widthOf = ({ inputs }) => Number(inputs[0].shape[1]);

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
  const settings = { ...settingsOf(cache.model), ...options.settings };
  const { maxTokens = Infinity, stopTokens = settings.stopTokens, numBeams = 1, signal } = options;
  checkNumber("numBeams", numBeams, "whole number", 1);
  checkNumber("lengthPenalty", options.lengthPenalty, "number", -Infinity);
  const { temperature = Number((options.topK ?? options.topP ?? options.minP) !== void 0) } = options;
  if (numBeams > 1 && (temperature || options.pick)) {
    throw new TypeError("a beam search does not sample. Ask for one beam, or for no sampling");
  }
  const { repetitionPenalty = settings.repetitionPenalty } = options;
  const sample = sampler({ ...options, repetitionPenalty });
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
  const first = tokens.length;
  function process(scores, text) {
    const made = text.length - first;
    processLogits(scores, settings, text, made, stopTokens, repetitionPenalty);
    if (settings.forcedLast !== void 0 && made === maxTokens - 1) {
      scores.fill(-Infinity);
      for (const token of [settings.forcedLast].flat()) scores[token] = 0;
    }
    options.process?.(scores, text.slice(first));
  }
  const isDone = (text) => Boolean(options.until?.(text.slice(first)));
  if (numBeams > 1 && maxTokens > 0) {
    const most = Math.min(maxTokens, settings.capacity + 1 - first);
    const search = { ...options, numBeams, most, stopTokens, process, isDone, heedSignal };
    const best = await beamSearch(cache, tokens, search);
    const hasStop = stopTokens.includes(best[best.length - 1]);
    yield* best.slice(first, hasStop ? -1 : void 0);
    return hasStop || isDone(best) ? "stop" : most < maxTokens ? "capacity" : "length";
  }
  for (let made = 0; made < maxTokens; made++) {
    if (tokens.length > settings.capacity) return "capacity";
    const logits = await cache.logitsAfter(tokens, heedSignal);
    signal?.throwIfAborted();
    process(logits, tokens);
    const token = sample(logits, tokens);
    if (stopTokens.includes(token)) return "stop";
    tokens.push(token);
    yield token;
    if (isDone(tokens)) return "stop";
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
  greedy,
  nextTask
};
