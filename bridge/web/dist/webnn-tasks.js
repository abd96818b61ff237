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
  let sum3 = 0;
  for (let i = 0; i < logits.length; i++) sum3 += Math.exp(logits[i] - largest);
  return largest + Math.log(sum3);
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
function assigned(caches2, beams) {
  const pairs = beams.flatMap(
    ({ tokens }, beam) => caches2.map((cache) => ({
      beam,
      cache,
      shared: tokens.findIndex((x, i) => x !== cache.tokens[i]) >>> 0
    }))
  );
  const chosen2 = [];
  for (const { beam, cache } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (!chosen2.includes(cache)) chosen2[beam] ??= cache;
  }
  return chosen2;
}
async function beamSearch(cache, prompt, search) {
  const { numBeams, most, lengthPenalty = 1, earlyStopping = false, stopTokens } = search;
  const forks = Array.from({ length: numBeams - 1 }, () => cache.fork());
  const kept = Math.max(2, 1 + stopTokens.length) * numBeams;
  let [running, finished] = [[{ tokens: prompt, score: 0 }], []];
  try {
    for (let made = 1; running.length; made++) {
      const caches2 = assigned([cache, ...forks], running);
      const candidates = [];
      for (const [i, { tokens, score }] of running.entries()) {
        const logits = await caches2[i].logitsAfter(tokens, search.heedSignal);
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
      const length2 = earlyStopping === "never" && lengthPenalty > 0 ? most : made;
      const mayImprove = running[0].score / length2 ** lengthPenalty > finished[numBeams - 1].score;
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
  async run({ component: component2, ...ports }, shapeOf, start) {
    const [before, held] = [this.#held, new Map(this.#held)];
    const [inputs, outputs] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    const described = (side, name) => {
      const port = (
        /** @type {Port} */
        side.find((one2) => one2.name === name)
      );
      return { dataType: port.dataType, shape: shapeOf(port) };
    };
    try {
      for (const link of this.links.filter(({ target: target2 }) => target2 === component2)) {
        const port = described(ports.inputs, link.input);
        if (link.source === component2 && !held.has(keyOf(link))) {
          const now2 = await this.#create(port);
          const next = this.#updatesInPlace() ? now2 : await this.#create(port);
          held.set(keyOf(link), { source: component2, now: now2, next });
        }
        const { now } = held.get(keyOf(link)) ?? {};
        if (now && `${now.shape}` !== `${port.shape}`) {
          const change = `is [${now.shape}], but these inputs need [${port.shape}]`;
          throw new TypeError(`the state "${link.input}" ${change}. Call reset() first`);
        }
        if (now) inputs.set(link.input, now);
      }
      for (const link of this.links.filter(({ source }) => source === component2)) {
        if (outputs.has(link.output)) continue;
        const [port, old] = [described(ports.outputs, link.output), held.get(keyOf(link))];
        const fits = old && `${old.next.shape}` === `${port.shape}`;
        const next = fits ? old.next : await this.#create(port);
        outputs.set(link.output, next);
        held.set(keyOf(link), { source: component2, now: next, next: fits ? old.now : next });
      }
      const started = await start(inputs, outputs);
      this.#held = held;
      return started;
    } finally {
      destroy([...before.values(), ...held.values()], this.#held);
    }
  }
  /** Free what a component has given, or all. @param {string} [component] */
  reset(component2) {
    const before = [...this.#held];
    this.#held = new Map(before.filter(([, { source }]) => component2 && source !== component2));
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
function settingsOf(model2) {
  const settings = model2.metadata.generation;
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
  constructor(model2) {
    this.model = model2;
    this.#settings = settingsOf(model2);
    this.#links = new Links(model2.links, model2.createTensor, () => model2.updatesInPlace);
  }
  /** The loaded graphs of a component. @param {string} name */
  #graphsOf(name) {
    const graphs = this.model.graphs.filter(({ component: component2 }) => component2 === name);
    if (!graphs.length) throw new TypeError(`generating needs the ${name}, which is not loaded`);
    return graphs;
  }
  /** @param {Signature} signature @param {string} graph @param {Record<string, Input>} given */
  #run(signature2, graph, given) {
    const shapeOf = ({ shape }) => shape.map((axis) => typeof axis === "string" ? this.#slots : axis);
    return this.#links.run(signature2, shapeOf, (linked, targets) => {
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
      const position2 = this.tokens.length;
      const piece = tokens.slice(position2, position2 + width);
      const graph = graphs.filter((one2) => widthOf(one2) >= piece.length).reduce((a, b) => widthOf(a) < widthOf(b) ? a : b);
      const ids = new Int32Array(widthOf(graph));
      ids.set(piece);
      const inputs = {
        ...this.#encoded,
        input_ids: ids,
        position: [position2],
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
  const read = (list2, limit = most) => readTokens("decoderPrompt", list2, limit, vocabulary);
  if (!Array.isArray(given)) return read(given);
  const firsts = read(given.map((one2) => Array.isArray(one2) ? one2[0] : one2));
  return firsts.map((token, i) => Array.isArray(given[i]) ? read(given[i], vocabulary) : token);
}
function padded({ length: length2, pad, vocabulary }, given) {
  const [tokens, mask] = [given.input_ids, given.attention_mask].map((x) => x?.data ?? x);
  const ids = readTokens("the prompt", tokens, length2, vocabulary);
  const room = Array(length2 - ids.length);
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
var createCache = (model2) => new Cache(model2);
function generate(model2, prompt, options = {}) {
  const tokens = run();
  return tokens;
  async function* run() {
    const cache = options.cache ?? createCache(model2);
    if (cache.model !== model2) throw new TypeError("the cache must come from createCache(model)");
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
  for (const one2 of start) {
    if (typeof one2 === "number") {
      tokens.push(one2);
    } else {
      const logits = await cache.logitsAfter(tokens, heedSignal);
      tokens.push(one2[greedy(one2.map((token) => logits[token]))]);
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

// bridge/web/loader/errors.js
var BundleError = class extends Error {
};
var messageOf = (error) => error?.message ?? String(error);

// bridge/web/loader/assets.js
var fromNode = (name) => (
  /** @type {any} */
  globalThis.process?.getBuiltinModule?.(name)
);

// bridge/web/loader/checksum.js
var GZIP_HEADER = [31, 139, 8, 0, 0, 0, 0, 0, 0, 0];
var MAX_BLOCK_BYTES = 65535;
var blockHeader = (length2, isLast = false) => Uint8Array.of(Number(isLast), length2, length2 >> 8, ~length2, ~length2 >> 8);
function discard({ buffer, byteLength }) {
  if (byteLength === buffer.byteLength) buffer.transfer?.(0);
}
var Crc32 = class {
  #size = 0;
  #writer;
  #matched;
  constructor() {
    const { readable, writable } = new DecompressionStream("gzip");
    this.#writer = writable.getWriter();
    this.#matched = readable.pipeTo(new WritableStream({ write: discard })).then(
      () => true,
      () => false
    );
    this.#write(Uint8Array.from(GZIP_HEADER));
  }
  /** @param {Uint8Array} bytes */
  #write(bytes) {
    return this.#writer.write(
      /** @type {any} */
      bytes
    ).catch(() => {
    });
  }
  /** The bytes may change once this has settled. @param {Uint8Array} bytes */
  async add(bytes) {
    for (let start = 0; start < bytes.length; start += MAX_BLOCK_BYTES) {
      const block2 = bytes.subarray(start, start + MAX_BLOCK_BYTES);
      this.#write(blockHeader(block2.length));
      await this.#write(block2);
    }
    this.#size += bytes.length;
  }
  /** Whether all that was added has this checksum. @param {string} crc In hexadecimal. */
  matches(crc) {
    this.#write(blockHeader(0, true));
    this.#write(new Uint8Array(Uint32Array.of(parseInt(crc, 16), this.#size).buffer));
    this.#writer.close().catch(() => {
    });
    return this.#matched;
  }
};

// bridge/web/loader/source.js
var VERSION = 3;
var CACHE_NAME = "webnn-bridge";
var RETRY_DELAYS = [100, 1e3];
var Refused = class extends BundleError {
};
var warn = (error) => void console.warn(`webnn-bridge cannot cache: ${messageOf(error)}`);
function urlOf(file, { id }, manifestUrl) {
  const steps = file.split("/");
  if (steps.some((step) => /^\.{0,2}$|\\/.test(step))) {
    throw new BundleError(`the file "${file}" is outside the model's folder`);
  }
  const query = id ? `?v=${encodeURIComponent(id)}` : "";
  return new URL(steps.map(encodeURIComponent).join("/") + query, manifestUrl).href;
}
var parse = (pieces) => new Response(new Blob(pieces)).json();
var whole = (crc32) => async (url, response) => {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const crc = crc32 && new Crc32();
  if (!crc || (await crc.add(bytes), await crc.matches(crc32))) return bytes;
  throw new BundleError(`${url} is damaged: its checksum is wrong`);
};
var Source = class _Source {
  #url;
  #fetch;
  #cache;
  /**
   * @param {string} url @param {string | undefined} redirectedUrl
   * @param {LoadOptions["fetch"]} fetcher @param {Cache} [cache]
   */
  constructor(url, redirectedUrl, fetcher, cache) {
    this.#url = url;
    this.#fetch = fetcher;
    this.#cache = cache;
    this.redirectedUrl = redirectedUrl;
    this.isCaching = Boolean(cache);
  }
  /** @param {string} url Of model.json. @param {LoadOptions} options @param {string} [redirectedUrl] */
  static async open(url, { fetch: fetch2, cache }, redirectedUrl) {
    const open = async () => caches.open(typeof cache === "string" ? cache : CACHE_NAME);
    return new _Source(url, redirectedUrl, fetch2, cache ? await open().catch(warn) : void 0);
  }
  /**
   * One of the bundle's files, from the cache or in up to three tries.
   * @param {string} file @param {Entry} entry @param {AbortSignal} signal
   * @template T @param {(url: string, response: Response) => Promise<T>} read Fails if it is damaged.
   * @returns {Promise<T>}
   */
  async download(file, entry, signal, read) {
    const key = urlOf(file, entry, this.#url);
    const cached = entry.id && await this.#cached(key);
    const kept = cached && await read(key, cached).catch(() => this.#forget(key));
    if (kept) return kept;
    const urls = /* @__PURE__ */ new Set([urlOf(file, entry, this.redirectedUrl ?? this.#url), key]);
    let failure;
    for (let tries = 0; ; tries++) {
      for (const url of urls) {
        try {
          const response = await this.#request(url, signal, tries ? "reload" : "default");
          const copy = entry.id && this.isCaching && response.clone().body;
          const result = await read(url, response).catch((error) => {
            if (copy) copy.cancel().catch(() => {
            });
            throw error;
          });
          if (copy) await this.#keep(key, copy);
          return result;
        } catch (error) {
          if (signal.aborted) throw error;
          if (error instanceof Refused) urls.delete(url);
          if (!(error instanceof Refused && failure)) failure = error;
        }
      }
      if (!urls.size || tries === RETRY_DELAYS.length) throw failure;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[tries]));
    }
  }
  /** A JSON file that the model's metadata lists. @param {Entry & { file: string, crc32?: string }} entry @param {AbortSignal} signal */
  async json(entry, signal) {
    const content = await this.download(
      entry.file,
      entry,
      signal,
      async (url, response) => parse([await whole(entry.crc32)(url, response)]).catch((cause) => {
        throw new BundleError(`${url} is damaged, or is not the bundle's file`, { cause });
      })
    );
    return this.#joined(content, signal);
  }
  /** A JSON file above the shard size only lists the parts of its text. @param {any} content @param {AbortSignal} signal */
  async #joined(content, signal) {
    if (content?.format !== "webnn-bridge" || !content.parts) return content;
    const text = [];
    for (const [file, id] of content.parts) {
      text.push(await this.download(file, { id }, signal, whole(id)));
    }
    return parse(text);
  }
  /** @param {string} url @param {AbortSignal} signal @param {RequestCache} cache The HTTP cache's part. */
  async #request(url, signal, cache) {
    let response;
    try {
      const files = !this.#fetch && url.startsWith("file:") && fromNode("fs/promises");
      if (files) return new Response(await files.readFile(new URL(url)));
      response = await (this.#fetch ?? fetch)(url, { signal, cache });
    } catch (cause) {
      throw new BundleError(`cannot fetch ${url}: ${messageOf(cause)}`, { cause });
    }
    if (response.ok) return response;
    const isPassing = response.status >= 500 || [408, 429].includes(response.status);
    throw new (isPassing ? BundleError : Refused)(`cannot fetch ${url}: status ${response.status}`);
  }
  /** @param {string} url */
  async #cached(url) {
    return this.#cache?.match(url).catch(warn);
  }
  /** @param {string} url @param {BodyInit} body */
  async #keep(url, body) {
    await this.#cache?.put(url, new Response(body)).catch(warn);
  }
  /** @param {string} url */
  async #forget(url) {
    await this.#cache?.delete(url).catch(warn);
  }
  /** The server's current model.json, or a cached one if the server is out of reach. @param {AbortSignal} signal */
  async fetchManifest(signal) {
    const url = this.#url;
    const read = async (response) => {
      const manifest2 = await response.json().catch(() => {
      });
      if (manifest2?.format !== "webnn-bridge") {
        throw new BundleError(`${url} is not a webnn-bridge model`);
      }
      const final = response.redirected ? response.url : void 0;
      if (final && !(this.#fetch && new URL(final).origin !== new URL(url).origin)) {
        this.redirectedUrl = final;
      }
      return manifest2;
    };
    const manifest = await this.#request(url, signal, "no-cache").then(read).catch(async (error) => {
      if (error instanceof Refused || signal.aborted) throw error;
      return read(await this.#cached(url) ?? await this.#request(url, signal, "force-cache"));
    });
    if (![1, 2, VERSION].includes(manifest.version)) {
      throw new BundleError(
        `${url} is in version ${manifest.version} of the format. Use its own loader.`
      );
    }
    const joined = await this.#joined(manifest, signal);
    for (const [file, id] of manifest.parts ?? []) await this.#forget(urlOf(file, { id }, url));
    return joined;
  }
  /** Cache model.json, after its weights, and drop those of the one that it replaces. @param {any} manifest */
  async keepManifest(manifest) {
    if (!this.isCaching) return;
    const urls = ({ weights = {} }) => Object.entries(weights).map(([file, entry]) => urlOf(file, entry, this.#url));
    const before = await (await this.#cached(this.#url))?.json().then(urls).catch(warn);
    await this.#keep(this.#url, JSON.stringify(manifest));
    const current = urls(manifest);
    for (const url of before ?? []) if (!current.includes(url)) await this.#forget(url);
  }
};

// bridge/web/tasks/index.js
import { load } from "./webnn-bridge.js";

// bridge/web/tokenizer/components.js
function unsupported(what) {
  return new Error(`pipeline cannot serve this model: its tokenizer has ${what}`);
}
function component(role, types, config) {
  if (Object.hasOwn(types, config.type)) return types[config.type](config);
  throw unsupported(`the ${role} ${config.type}`);
}
var chain = (steps) => (first) => steps.reduce((value2, step) => step(value2), first);

// bridge/web/tokenizer/unicode.js
var ranges = (list2) => `[${list2.replace(/\w+/g, "\\u{$&}").replace(/\s/g, "")}]`;
var NEW_FORMATS = ranges(`
  890-8e2 110cd-1343f
`);
var NEW_NONSPACING = ranges(`
  7fd 897-8e1 9fe afa-aff b55 c04-c3c d00 d3b-d3c d81 eba ece 180f-1886 1abf-1aeb 1df6-1dfb
  a82c a8c5 a8ff a9bd 10d24-10f85 11070-11074 110c2 111c9 111cf 1123e-11241 1133b 113bb-1145e
  1182f-1612f 16f4f 16fe4 1cf00-1cf46 1e000-1e6f5 1e944-1e94a
`);
var NEW_MARKS = ranges(`
  7fd 897-8d3 9fe afa-aff b55 c04-c3c cf3-d00 d3b-d3c d81 eba ece 1715 180f 1abf-1aeb 1cf7
  1df6-1dfa a82c a8ff 10d24-10f85 11070-11074 110c2 11145-11146 111c9 111ce-111cf 11241 1133b
  113b8-113e2 1145e 1182c-11b67 11d31-1612f 16f4f 16f7f-16f87 16fe4-16ff1 1cf00-1cf46
  1e08f-1e6f5
`);
var NEW_PUNCTUATION = ranges(`
  61d 9fd-a76 c77-c84 1b4e-1b4f 1b7d-1b7f 2e43-2e5d 10d6e-10f89 113d4-1145d 11660-116b9
  1183b-11fff 12ff1-12ff2 16d6d-16fe2 1e5ff-1e95f
`);
var NEW_FORMS = ranges(`
  7fd 897-8d3 9fe c3c d3b-d3c eba 1715 1abf-1aeb 1df6-1dfa 32ff a7f1-a7f4 a82c ab69
  105c9-107ba 105c9-105e4 10d24-10f85 11070 1133b 11383-113c8 113ce-113d0 1145e 11839-11a99
  11938-1ccf9 11d42-1612f 16ff0-16ff1 1e030-1e06d 1e08f-1e6f5 1f16c 1fbf0-1fbf9
`);
var regex = (source) => new RegExp(source, "gu");
var SPACE = "\\p{White_Space}";
var WORD2 = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}";
var CONTROL = regex(`(?![	
\r]|${NEW_FORMATS})[\\p{Cc}\\p{Cf}\\p{Co}\uFFFD]`);
var NONSPACING = regex(`(?!${NEW_NONSPACING})\\p{Mn}|\u1734|\u{1171E}`);
var MARK = regex(`(?!${NEW_MARKS})[\\p{M}\u1CF2\u1CF3]`);
var PUNCTUATION = regex(`(?!${NEW_PUNCTUATION})[\\p{P}$+<=>^\`|~\u166D]|\u{111C9}`);
var CHINESE = regex(
  ranges("3400-4dbf 4e00-9fff f900-faff 20000-2a6df 2a700-2b81f 2b920-2ceaf 2f800-2fa1f")
);
var OLD_RUN = regex(NEW_FORMS.replace("[", "[^") + "+");
var normalize = (text, form) => text.replace(OLD_RUN, (run) => run.normalize(form));
var lowercase = (text) => text.replaceAll("\u03A3", "\u03C3").toLowerCase();
var trimStart = (text) => text.replace(/^\p{White_Space}+/u, "");
function trimEnd(text) {
  let end = text.length;
  while (end && /\p{White_Space}/u.test(text[end - 1])) end--;
  return text.slice(0, end);
}
var utf8 = (text) => new TextEncoder().encode(text);
var unprintable = 256;
var BYTE_CHARACTERS = Array.from({ length: 256 }, (_, byte) => {
  const isPrintable = byte > 32 && byte < 127 || byte > 160 && byte !== 173;
  return String.fromCharCode(isPrintable ? byte : unprintable++);
});
var asByteCharacters = (text) => Array.from(utf8(text), (b) => BYTE_CHARACTERS[b]).join("");

// bridge/web/tokenizer/patterns.js
var WORD3 = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}";
var W = `[${WORD3}\xB2\xB3\xB9\xBC\xBD\xBE]`;
var IN_CLASS = { w: WORD3, d: "\\p{Nd}", D: "\\P{Nd}", s: SPACE, S: "\\P{White_Space}" };
var ATOMS = {
  "\\w": W,
  "\\W": W.replace("[", "[^"),
  "\\b": `(?:(?<!${W})(?=${W})|(?<=${W})(?!${W}))`,
  "\\B": `(?:(?<!${W})(?!${W})|(?<=${W})(?=${W}))`,
  "\\A": "^",
  "\\z": "$",
  "\\Z": "(?=\\n?$)",
  "^": "(?:^|(?<=\\n)(?!$))",
  $: "(?=\\n|$)",
  ".": "[^\\n]"
};
var TOKEN = /\\[pPx]\{.*?\}|\\u\w{4}|\\x\w\w|\\.|\(\?(?:<?[=!]|i?:|>)|\[\^?|(?:[*+?]|\{\d+,\d*\})[?+]?|\{\d+\}\+?|\{,|&&|./gsu;
var literal = (text) => text.replace(/[\^$\\.*+?()[\]{}|/]/g, "\\$&");
function patternOf({ String: text, Regex: source = "" }) {
  try {
    return regex(text === void 0 ? translated(source) : literal(text));
  } catch {
    throw unsupported(`a regular expression that cannot be translated: ${source}`);
  }
}
function member(token) {
  const [, kind, rest] = /^\\(.)(.*)/su.exec(token) ?? [];
  if (!kind) return token === "-" ? token : literal(token);
  if (kind in IN_CLASS) return IN_CLASS[kind];
  if (kind === "p" || kind === "P") {
    try {
      return regex(token).source;
    } catch {
      return token.replace("{", "{Script=");
    }
  }
  if (kind === "x" && rest[0] === "{") return `\\u${rest}`;
  if (/^\\([tnrfvu]|x[0-7])/.test(token)) return token;
  if (/\w/.test(kind)) throw new SyntaxError(token);
  return kind === "-" ? "\\x2d" : literal(kind);
}
function members(tokens) {
  let source = "";
  for (let token; (token = tokens.shift()) !== "]"; ) {
    if (!token || token === "&&" || token === "[^" || token === "[" && tokens[0] === ":") break;
    source += token === "[" ? members(tokens) : member(token);
    if (tokens[0] === "]") return tokens.shift(), source;
  }
  throw new SyntaxError("class");
}
function translated(source) {
  const tokens = source.match(TOKEN) ?? [];
  let groups = 0;
  const atomic = (inner) => `(?:(?=(?<g${++groups}>${inner}))\\k<g${groups}>)`;
  function group(ignoresCase) {
    const atoms = [];
    for (let token; (token = tokens.shift()) && token !== ")"; ) {
      const [, quantifier, mode] = /^([*+?]|\{\d.*\})([?+]?)$/.exec(token) ?? [];
      if (quantifier) {
        const repeated3 = `(?:${atoms.pop()})${quantifier}`;
        const plus = quantifier[0] === "{" ? `(?:${repeated3})+` : atomic(repeated3);
        atoms.push(mode === "+" ? plus : repeated3 + mode);
      } else if (token[0] === "(") {
        if (tokens[0]?.[0] === "?") throw new SyntaxError("flags");
        const inner = group(ignoresCase || token === "(?i:");
        atoms.push(
          token === "(?>" ? atomic(inner) : `${/[=!]/.test(token) ? token : "(?:"}${inner})`
        );
      } else if (token === "|") atoms.push(token);
      else if (token in ATOMS) atoms.push(ATOMS[token]);
      else if (token === "{,") throw new SyntaxError(token);
      else if (token === "&&") atoms.push("&", "&");
      else {
        const [opening, inner] = token[0] === "[" ? [token, members(tokens)] : ["[", member(token)];
        atoms.push(`${opening}${ignoresCase ? bothCases(inner) : inner}]`);
      }
    }
    return atoms.join("");
  }
  return group(false);
}
function bothCases(members2) {
  if (!/^[\w' ]+$/.test(members2)) throw new SyntaxError(members2);
  const lower = members2.toLowerCase().replace("s", "s\u017F").replace("k", "k\u212A");
  return lower + members2.toUpperCase();
}

// bridge/web/tokenizer/normalizers.js
function precompiled({ precompiled_charsmap }) {
  const bytes = Uint8Array.from(atob(precompiled_charsmap), (c) => c.charCodeAt(0));
  const [size] = new Uint32Array(bytes.buffer, 0, 1);
  const [units, texts] = [new Uint32Array(bytes.buffer, 4, size / 4), bytes.subarray(4 + size)];
  const offset = (unit) => unit >>> 10 << ((unit & 512) >> 6);
  const decoder2 = new TextDecoder("utf-8", { ignoreBOM: true });
  function lookUp(key) {
    let node = offset(units[0]);
    for (const byte of key) {
      const unit = units[node ^= byte];
      if (!byte || (unit & 2147483903) !== byte) return void 0;
      node ^= offset(unit);
      const start = units[node] & 2147483647;
      if (unit & 256) return decoder2.decode(texts.subarray(start, texts.indexOf(0, start)));
    }
  }
  function replaced({ segment: segment2 }) {
    const key = utf8(segment2);
    const whole2 = key.length < 6 ? lookUp(key) : void 0;
    return whole2 ?? segment2.replace(/./gsu, (c) => lookUp(utf8(c)) ?? c);
  }
  const graphemes = new Intl.Segmenter("en");
  return (text) => Array.from(graphemes.segment(text), replaced).join("");
}
function bert({ clean_text, handle_chinese_chars, strip_accents, lowercase: lowercase2 }) {
  return (text) => {
    if (clean_text) text = text.replace(CONTROL, "").replace(/\p{White_Space}/gu, " ");
    if (handle_chinese_chars) text = text.replace(CHINESE, " $& ");
    if (strip_accents ?? lowercase2) {
      text = normalize(text, "NFD").replace(NONSPACING, "");
    }
    return lowercase2 ? lowercase(text) : text;
  };
}
function replace({ pattern, content }) {
  const regex2 = patternOf(pattern);
  return (text) => text && text.replace(regex2, () => content);
}
function unicodeForm({ type }) {
  return (text) => normalize(text, type);
}
var NORMALIZERS = {
  BertNormalizer: bert,
  ByteLevel: () => asByteCharacters,
  Lowercase: () => lowercase,
  NFC: unicodeForm,
  NFD: unicodeForm,
  NFKC: unicodeForm,
  NFKD: unicodeForm,
  Nmt: () => (text) => text.replace(/[\t\n\f\r\u1680\u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]/g, " ").replace(/(?=\p{Cc})[^\0\x80-\x8e\x90-\x9e]/gu, ""),
  Precompiled: precompiled,
  Prepend: (config) => (text) => text && config.prepend + text,
  Replace: replace,
  Sequence: (config) => chain(config.normalizers.map(normalizer)),
  Strip: (config) => chain(
    [config.strip_left && trimStart, config.strip_right && trimEnd].filter(
      Boolean
    )
  ),
  StripAccents: () => (text) => text.replace(MARK, "")
};
var normalizer = (config) => config ? component("normalizer", NORMALIZERS, config) : String;

// bridge/web/tokenizer/decoders.js
var BYTES = new Map(BYTE_CHARACTERS.map((character, byte) => [character, byte]));
var APART = [" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're"];
var cleanUp = (text) => APART.reduce((all, part) => all.replaceAll(part, part.trim()), text);
var cleanUpToken = (token) => cleanUp(token).replaceAll(" do not", " don't");
var fromUtf8 = (bytes, fatal = false) => new TextDecoder("utf-8", { fatal, ignoreBOM: true }).decode(Uint8Array.from(bytes));
function bytesOf(token) {
  const bytes = Array.from(token, (character) => BYTES.get(character) ?? -1);
  return bytes.includes(-1) ? [...utf8(token)] : bytes;
}
function byteFallback(tokens) {
  const runs = [];
  for (const token of tokens) {
    const [byte, last] = [/^<0x[\da-f]{2}>$/i.test(token) ? +token.slice(1, -1) : -1, runs.at(-1)];
    if (byte >= 0 && Array.isArray(last)) last.push(byte);
    else runs.push(byte >= 0 ? [byte] : token);
  }
  return runs.flatMap((run) => {
    if (!Array.isArray(run)) return run;
    try {
      return fromUtf8(run, true);
    } catch {
      return run.map(() => "\uFFFD");
    }
  });
}
var strip = ({ content, start, stop }) => (token) => {
  for (let n = 0; n < start && token.startsWith(content); n++)
    token = token.slice(content.length);
  for (let n = 0; n < stop && token.endsWith(content); n++)
    token = token.slice(0, -content.length);
  return token;
};
var each = (change) => (tokens) => tokens.map(change);
var DECODERS = {
  BPEDecoder: ({ suffix }) => each((token, i, all) => token.replaceAll(suffix, i < all.length - 1 ? " " : "")),
  ByteFallback: () => byteFallback,
  ByteLevel: () => (tokens) => [fromUtf8(tokens.flatMap(bytesOf))],
  Fuse: () => (tokens) => [tokens.join("")],
  Metaspace: ({ replacement, prepend_scheme }) => each((token, i) => token.replaceAll(replacement, i || prepend_scheme === "never" ? " " : "")),
  Replace: (config) => each(replace(config)),
  Sequence: (config) => chain(config.decoders.map(decoder)),
  Strip: (config) => each(strip(config)),
  WordPiece: ({ prefix, cleanup }) => each((token, i) => {
    if (i) token = token.startsWith(prefix) ? token.slice(prefix.length) : ` ${token}`;
    return cleanup ? cleanUpToken(token) : token;
  })
};
var decoder = (config) => config ? component("decoder", DECODERS, config) : (tokens) => [tokens.join(" ")];

// bridge/web/tokenizer/models.js
function known(id, text) {
  if (typeof id === "number") return id;
  throw new RangeError(`the tokenizer has no token for ${JSON.stringify(text)}`);
}
function byteTokens(ids, text) {
  const hex = (byte) => byte.toString(16).toUpperCase().padStart(2, "0");
  const tokens = Array.from(utf8(text), (byte) => ids.get(`<0x${hex(byte)}>`) ?? -1);
  return tokens.includes(-1) ? void 0 : tokens;
}
function wordPiece({ unk_token, continuing_subword_prefix, max_input_chars_per_word }, ids) {
  return (word) => {
    const tokens = [];
    let rest = [...word].length > max_input_chars_per_word ? void 0 : word;
    while (rest) {
      const prefix = tokens.length ? continuing_subword_prefix : "";
      let end = rest.length;
      while (end && !ids.has(prefix + rest.slice(0, end))) end--;
      if (end) tokens.push(known(ids.get(prefix + rest.slice(0, end)), word));
      rest = end ? rest.slice(end) : void 0;
    }
    return rest === "" ? tokens : [known(ids.get(unk_token), word)];
  };
}
var Heap = class {
  /** @type {number[]} */
  items = [];
  /** @param {number} item */
  push(item) {
    const { items } = this;
    let at = items.length;
    for (let up; at && items[up = at - 1 >> 1] > item; at = up) items[at] = items[up];
    items[at] = item;
  }
  pop() {
    const { items } = this;
    const [least, item] = [items[0], items.pop() ?? 0];
    let at = 0;
    for (let down; (down = 2 * at + 1) < items.length; at = down) {
      if (items[down + 1] < items[down]) down++;
      if (item <= items[down]) break;
      items[at] = items[down];
    }
    if (items.length) items[at] = item;
    return least;
  }
};
function bpe(config, ids) {
  if (config.dropout) throw unsupported("BPE dropout, which is random");
  const [prefix, suffix] = [
    config.continuing_subword_prefix ?? "",
    config.end_of_word_suffix ?? ""
  ];
  const id = (token) => known(ids.get(token), token);
  const pair = (left, right) => left * 2 ** 26 + right;
  const ranks = /* @__PURE__ */ new Map();
  const merged = config.merges.map((merge, rank) => {
    const [left, right] = Array.isArray(merge) ? merge : merge.split(" ");
    ranks.set(pair(id(left), id(right)), rank);
    return id(left + right.slice(prefix.length));
  });
  function characters(word) {
    const tokens = [];
    let isUnknown = false;
    const flush = () => isUnknown && tokens.push(id(config.unk_token));
    [...word].forEach((character, i, all) => {
      const token = (i ? prefix : "") + character + (i === all.length - 1 ? suffix : "");
      const bytes = !ids.has(token) && config.byte_fallback && byteTokens(ids, token);
      if (bytes) return tokens.push(...bytes);
      if (ids.has(token) || !config.fuse_unk) flush();
      if (ids.has(token)) tokens.push(id(token));
      isUnknown = !ids.has(token) && typeof config.unk_token === "string";
    });
    flush();
    return tokens;
  }
  return (word) => {
    if (config.ignore_merges && ids.has(word)) return [id(word)];
    const tokens = characters(word);
    const count = tokens.length;
    const [previous, next] = [-1, 1].map((step) => tokens.map((_, i) => i + step));
    const rankAt = (i) => ranks.get(pair(tokens[i], tokens[next[i]]));
    const queue = new Heap();
    function offer(i) {
      const rank = rankAt(i);
      if (rank !== void 0) queue.push(rank * count + i);
    }
    tokens.forEach((_, i) => offer(i));
    while (queue.items.length) {
      const entry = queue.pop();
      const [rank, i] = [Math.floor(entry / count), entry % count];
      if (rankAt(i) !== rank) continue;
      [tokens[i], tokens[next[i]]] = [merged[rank], NaN];
      next[i] = next[next[i]];
      previous[next[i]] = i;
      offer(previous[i]);
      offer(i);
    }
    return tokens.filter((token) => token >= 0);
  };
}
function unigram({ vocab, unk_id, byte_fallback }, ids) {
  let [longest, lowest] = [2, Infinity];
  for (const [token, score] of vocab) {
    [longest, lowest] = [Math.max(longest, token.length), Math.min(lowest, score ?? 0)];
  }
  return (word) => {
    const best = [{ start: 0, id: -1, score: 0 }];
    let start = 0;
    for (const character of word) {
      for (let end = start + character.length; end <= Math.min(start + longest, word.length); end++) {
        const listed = ids.get(word.slice(start, end));
        const id = listed !== void 0 && vocab[listed][1] === null ? void 0 : listed;
        if (id === void 0 && end > start + character.length) continue;
        const score = best[start].score + (id === void 0 ? lowest - 10 : vocab[id][1]);
        if (!best[end] || score > best[end].score) best[end] = { start, id: id ?? unk_id, score };
      }
      start += character.length;
    }
    const pieces = [];
    for (let end = word.length; end; end = start) {
      start = best[end].start;
      while (best[end].id === unk_id && best[start].id === unk_id) start = best[start].start;
      pieces.push(word.slice(start, end));
    }
    return pieces.reverse().flatMap(
      (piece) => ids.get(piece) ?? (byte_fallback && byteTokens(ids, piece) || known(unk_id, piece))
    );
  };
}
function model(config) {
  const { vocab } = config;
  const ids = new Map(
    Array.isArray(vocab) ? vocab.map(([token], id) => [token, id]) : Object.entries(vocab)
  );
  const models = {
    BPE: () => bpe(config, ids),
    Unigram: () => unigram(config, ids),
    WordLevel: () => (word) => [known(ids.get(word) ?? ids.get(config.unk_token), word)],
    WordPiece: () => wordPiece(config, ids)
  };
  const tokens = Array.isArray(vocab) ? vocab.map(([token]) => token) : [];
  for (const [token, id] of ids) tokens[id] = token;
  const encode = component("model", models, config);
  if (!config.unknown_from) return { tokens, encode };
  const unknown = config.unk_id ?? ids.get(config.unk_token);
  tokens.length = config.unknown_from;
  const encodeKnown = (word) => encode(word).map((id) => id < tokens.length ? id : unknown);
  return { tokens, encode: encodeKnown };
}

// bridge/web/tokenizer/offsets.js
var repeated = (place, count) => Array(count).fill(place);
var afterPrefix = (text, at, changed) => repeated(at[0], changed.length - text.length).concat(at);
var byCharacter = (change) => (text, at) => [...text.matchAll(/./gsu)].flatMap((c) => repeated(at[c.index], change(c[0]).length));
function byGrapheme(change) {
  const [graphemes, apart] = [new Intl.Segmenter("en"), byCharacter(change)];
  return (text, at) => [...graphemes.segment(text)].flatMap(({ segment: segment2, index }) => {
    const [own, { length: length2 }] = [at.slice(index, index + segment2.length), change(segment2)];
    const places = apart(segment2, own, "");
    if (places.length === length2) return places;
    return Array.from({ length: length2 }, (_, i) => own[Math.min(i, own.length - 1)]);
  });
}
var ALIGNS = {
  Prepend: () => afterPrefix,
  Replace: ({ pattern, content }) => (text, at) => {
    let start = 0;
    const places = [...text.matchAll(patternOf(pattern))].flatMap(({ 0: match, index }) => {
      const before = at.slice(start, index);
      start = index + match.length;
      return before.concat(repeated(at[Math.max(start - 1, 0)], content.length));
    });
    return places.concat(at.slice(start));
  },
  Strip: (config) => (text, at, changed) => {
    const start = config.strip_left ? text.length - trimStart(text).length : 0;
    return at.slice(start, start + changed.length);
  }
};
function aligningNormalizer(config) {
  if (config?.type === "Sequence") return chain(config.normalizers.map(aligningNormalizer));
  const normalize2 = normalizer(config);
  const align = ALIGNS[config?.type]?.(config) ?? byGrapheme(normalize2);
  return (piece) => {
    const text = normalize2(piece.text);
    return { ...piece, text, at: align(piece.text, piece.at ?? [], text) };
  };
}
function spansIn(word, tokens, config) {
  const [prefix, suffix] = [
    config.continuing_subword_prefix ?? "",
    config.end_of_word_suffix ?? ""
  ];
  const texts = tokens.map(
    (token, i) => token.slice(
      i ? prefix.length : 0,
      i === tokens.length - 1 ? -suffix.length || void 0 : void 0
    )
  );
  let [start, bytes] = [0, 0];
  return texts.map((text, i) => {
    const [first, character] = [start, String.fromCodePoint(word.codePointAt(start) ?? 0)];
    if (word.startsWith(text, start)) {
      start += text.length;
    } else if (/^<0x..>$/.test(tokens[i])) {
      if (++bytes === utf8(character).length) [start, bytes] = [start + character.length, 0];
    } else {
      const next = i + 1 < texts.length ? word.indexOf(texts[i + 1], start + 1) : word.length;
      start = next < 0 ? start + character.length : next;
    }
    return [first, Math.max(first, start - 1)];
  });
}
var trimmerOf = (config) => config?.processors ? config.processors.map(trimmerOf).find(Boolean) : config?.trim_offsets && config;
function trimmed(token, start, end, mayBeAdded) {
  const [leading, trailing] = [/^[\u0120\s]*/, /[\u0120\s]*$/].map(
    (x) => token.match(x)?.[0].length ?? 0
  );
  start = Math.min(start + (mayBeAdded && leading === 1 ? 0 : leading), end);
  return { start, end: end >= trailing ? Math.max(end - trailing, start) : end };
}

// bridge/web/tokenizer/post-processors.js
var special = (ids, type = 0) => ({ ids, type, isSpecial: true });
var POST_PROCESSORS = {
  BertProcessing: ({ cls, sep }) => (texts) => [
    special([cls[1]]),
    ...texts.flatMap((text) => [text, special([sep[1]], text.type)])
  ],
  ByteLevel: () => (texts) => texts,
  RobertaProcessing: ({ cls, sep }) => (texts) => texts.flatMap((text, i) => [
    special([(i ? sep : cls)[1]]),
    { ...text, type: 0 },
    special([sep[1]])
  ]),
  Sequence: ({ processors }) => chain(processors.map(postProcessor)),
  TemplateProcessing: ({ single, pair, special_tokens }) => ([first, second]) => (second ? pair : single).map(
    ({ Sequence: text, SpecialToken: token }) => token ? special(special_tokens[token.id].ids, token.type_id) : { ...text.id === "A" ? first : second, type: text.type_id }
  )
};
var postProcessor = (config) => config ? component("post-processor", POST_PROCESSORS, config) : (texts) => texts;

// bridge/web/tokenizer/pre-tokenizers.js
var GPT2 = "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";
var JOINS = {
  Removed: () => false,
  Isolated: () => false,
  Contiguous: (before, now) => before === now,
  MergedWithPrevious: (before, now) => !before && now,
  MergedWithNext: (before, now) => before && !now
};
function split(pattern, behavior, invert = false) {
  const joins = JOINS[behavior];
  function splitOne({ text, isFirst, at }) {
    const pieces = [];
    let [start, before] = [0, false];
    function add(end, isMatch) {
      const [span, last] = [text.slice(start, end), pieces.at(-1)];
      if (last && joins(before, isMatch)) {
        last.text += span;
        last.at &&= at?.slice(end - last.text.length, end);
      } else if (!(isMatch && behavior === "Removed")) {
        pieces.push({ text: span, isFirst: isFirst && !start, at: at?.slice(start, end) });
      }
      [start, before] = [end, isMatch];
    }
    for (const { 0: match, index } of text.matchAll(pattern)) {
      if (!match && index && index === start) continue;
      if (index > start) add(index, invert);
      add(index + match.length, !invert);
    }
    if (start < text.length) add(text.length, invert);
    return pieces.filter((piece) => piece.text);
  }
  return (pieces) => pieces.flatMap(splitOne);
}
var each2 = (change, align = afterPrefix) => (pieces) => pieces.map((piece) => {
  const text = change(piece);
  return { ...piece, text, at: piece.at && align(piece.text, piece.at, text) };
});
var startingWith = (prefix, text) => text.startsWith(prefix) ? text : prefix + text;
function metaspace({ replacement, prepend_scheme: scheme = "always", split: splits = true }) {
  const marked = each2(({ text, isFirst }) => {
    const prepends = scheme === "always" || scheme === "first" && isFirst;
    return startingWith(prepends ? replacement : "", text.split(" ").join(replacement));
  });
  return splits ? chain([marked, split(regex(literal(replacement)), "MergedWithNext")]) : marked;
}
function byteLevel({ add_prefix_space, use_regex = true }) {
  return chain([
    each2(({ text }) => startingWith(add_prefix_space ? " " : "", text)),
    ...use_regex ? [split(patternOf({ Regex: GPT2 }), "Isolated")] : [],
    each2(({ text }) => asByteCharacters(text), byCharacter(asByteCharacters))
  ]);
}
var PRE_TOKENIZERS = {
  BertPreTokenizer: () => chain([split(regex(SPACE), "Removed"), split(PUNCTUATION, "Isolated")]),
  ByteLevel: byteLevel,
  CharDelimiterSplit: (config) => split(regex(literal(config.delimiter)), "Removed"),
  Digits: (config) => split(/\p{N}/gu, config.individual_digits ? "Isolated" : "Contiguous"),
  FixedLength: (config) => split(regex(`[^]{1,${config.length}}`), "Isolated"),
  Metaspace: metaspace,
  Punctuation: (config) => split(PUNCTUATION, config.behavior ?? "Isolated"),
  Sequence: (config) => chain(config.pretokenizers.map(preTokenizer)),
  Split: (config) => split(patternOf(config.pattern), config.behavior, config.invert),
  Whitespace: () => split(regex(`[${WORD2}]+|[^${WORD2}${SPACE}]+`), "Removed", true),
  WhitespaceSplit: () => split(regex(SPACE), "Removed")
};
var preTokenizer = (config) => config ? component("pre-tokenizer", PRE_TOKENIZERS, config) : (pieces) => pieces;

// bridge/web/tokenizer/index.js
var NO_WORD = [0, 0];
var [ENDS_IN_WORD, STARTS_WITH_WORD] = [`[${WORD2}]$`, `^[${WORD2}]`].map(regex);
function addedTokenSplitter(tokens, skipsSpecial) {
  const texts = [...tokens.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const pattern = regex(texts.map(literal).join("|") || "[]");
  return ({ text, isFirst, at }, splitRest) => {
    const part = (start2, end, id) => ({
      id,
      text: text.slice(start2, end),
      isFirst: isFirst && !start2,
      at: at?.slice(start2, end)
    });
    const parts = [];
    let start = 0;
    for (const { 0: match, index } of text.matchAll(pattern)) {
      const { id, special: special2, single_word, lstrip, rstrip } = tokens.get(match);
      const [before, after] = [text.slice(start, index), text.slice(index + match.length)];
      const touchesWord = () => text.slice(0, index).slice(-2).match(ENDS_IN_WORD) || after.match(STARTS_WITH_WORD);
      if (special2 && skipsSpecial || single_word && touchesWord()) continue;
      const first = lstrip ? start + trimEnd(before).length : index;
      const end = text.length - (rstrip ? trimStart(after) : after).length;
      parts.push(part(start, first), part(first, end, id));
      start = end;
    }
    parts.push(part(start));
    return parts.flatMap((x) => x.id !== void 0 ? x : x.text ? splitRest(x) : []);
  };
}
function createTokenizer(data, config) {
  const normalize2 = normalizer(data.normalizer);
  const preTokenize = preTokenizer(data.pre_tokenizer);
  const { tokens, encode: encodeWord } = model(data.model);
  const postProcess = postProcessor(data.post_processor);
  const decodeTokens = decoder(data.decoder);
  const [raw, normalized3, specials] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  for (const token of data.added_tokens) {
    const text = token.normalized ? normalize2(token.content) : token.content;
    (token.normalized ? normalized3 : raw).set(text, token);
    tokens[token.id] = text;
    if (token.special) specials.add(token.content);
  }
  const [splitRaw, splitNormalized] = [raw, normalized3].map(
    (added) => addedTokenSplitter(added, Boolean(config.split_special_tokens))
  );
  let align;
  function splitPiece(piece) {
    const [first] = piece.text;
    const changed = piece.at ? (align ??= aligningNormalizer(data.normalizer))(piece) : { text: normalize2(piece.text) };
    const isFirst = piece.isFirst && normalize2(first) !== "";
    return splitNormalized({ ...changed, isFirst }, (part) => preTokenize([part]));
  }
  function split3(given, hasOffsets = false) {
    const text = given.replace(/\p{Cs}/gu, "\uFFFD");
    const places = hasOffsets ? byCharacter(String)(text, [...Array(text.length).keys()], "") : void 0;
    const words = splitRaw({ text, isFirst: true, at: places }, splitPiece);
    const trimmer = trimmerOf(data.post_processor);
    const endOf = (at) => at + (Number(text.codePointAt(at)) > 65535 ? 2 : 1);
    return words.flatMap(({ id, text: spelled, at }, n) => {
      const ids = id === void 0 ? encodeWord(spelled) : [id];
      if (!at || !ids.length) return ids.map((id2) => ({ id: id2, start: 0, end: 0, word: NO_WORD }));
      const texts = id === void 0 ? ids.map((id2) => tokens[id2]) : [spelled];
      const spans = spansIn(spelled, texts, id === void 0 ? data.model : {}).map(
        ([first, last], i) => {
          const [start, end] = [at[first], endOf(at[last])];
          const mayBeAdded = trimmer?.add_prefix_space && (!start || !(n + i));
          return trimmer ? trimmed(texts[i], start, end, mayBeAdded) : { start, end };
        }
      );
      const word = [spans[0].start, spans[spans.length - 1].end];
      return ids.map((id2, i) => ({ id: id2, ...spans[i], word }));
    });
  }
  function join(texts, add_special_tokens = true) {
    const all = postProcess(
      texts.map((tokens2, type) => ({ ids: tokens2.map(({ id }) => id), type, tokens: tokens2 }))
    );
    const segments = all.filter(({ isSpecial }) => add_special_tokens || !isSpecial);
    return {
      ids: segments.flatMap(({ ids }) => ids),
      token_type_ids: segments.flatMap(({ ids, type }) => ids.map(() => type)),
      tokens: segments.flatMap(({ ids, tokens: tokens2 }) => ids.map((_, i) => tokens2?.[i]))
    };
  }
  const spell = (list2) => decodeTokens(list2).join("");
  return {
    /** The text of each token, by its id. */
    vocabulary: tokens,
    marksSubwords: Boolean(data.model.continuing_subword_prefix),
    split: split3,
    join,
    spell,
    /** @param {string} text @param {{ text_pair?: string, add_special_tokens?: boolean }} [options] */
    encode(text, { text_pair, add_special_tokens = true } = {}) {
      const texts = (text_pair ? [text, text_pair] : [text]).map((one2) => split3(one2));
      const { ids, token_type_ids } = join(texts, add_special_tokens);
      return { ids, token_type_ids };
    },
    /** Leaves out ids that a model has beyond its tokenizer's. @param {number[]} ids */
    decode(ids, { skip_special_tokens = true } = {}) {
      const known2 = ids.flatMap((id) => tokens[id] ?? []);
      const text = spell(known2.filter((token) => !(skip_special_tokens && specials.has(token))));
      return config.clean_up_tokenization_spaces ? cleanUp(text) : text;
    }
  };
}

// bridge/web/tasks/text.js
var TEXT_OPTIONS = ["truncation", "max_length"];
var STRATEGIES = [false, "do_not_truncate", true, "longest_first", "only_first", "only_second"];
var MOST_CHARACTERS_A_TOKEN = 1e3;
function asText(given, what = "the input") {
  if (typeof given === "string") return given;
  throw new TypeError(`${what} must be a string, not ${describe(given)}`);
}
var describe = (given) => given?.constructor?.name ?? String(given);
function checkCount(name, given, least = 1) {
  if (given === void 0 || Number.isInteger(given) && given >= least) return;
  throw new RangeError(`${name} must be a whole number from ${least} up, not ${given}`);
}
function keptLengths([first, second], room, strategy) {
  if (second === void 0) return [strategy === "only_second" ? first : room];
  if (strategy === "only_first") return [room > second ? room - second : first, second];
  if (strategy === "only_second") return [first, room > first ? room - first : second];
  const shorter = Math.min(first, second, Math.floor(room / 2));
  return first > second ? [room - shorter, shorter] : [shorter, room - shorter];
}
async function openTokenizer({ about, json }, limit, advice = "") {
  const { config, sample } = about.tokenizer;
  const data = await json(about.tokenizer);
  let tokenizer = createTokenizer(data, config);
  if (`${tokenizer.encode(sample.text).ids}` !== `${sample.ids}`) {
    throw new Error(
      "pipeline cannot serve this model: its tokenizer does more than its tokenizer.json says"
    );
  }
  if (about.lowerCase) {
    const normalizer2 = { type: "Sequence", normalizers: [{ type: "Lowercase" }, data.normalizer] };
    tokenizer = createTokenizer({ ...data, normalizer: normalizer2 }, config);
  }
  const tooLong = (size) => new RangeError(`the text has ${size}, but the model takes at most ${limit} tokens.${advice}`);
  const { split: split3, join } = tokenizer;
  return {
    ...tokenizer,
    /** For the task's users. */
    members: { tokenizer: { encode: tokenizer.encode, decode: tokenizer.decode } },
    limit,
    /**
     * One text, or a pair, as the model's input.
     * @param {string[]} texts
     * @param {{ truncation?: any, max_length?: number, add_special_tokens?: boolean }} [options]
     */
    fit(texts, { truncation = false, max_length, add_special_tokens = true } = {}, hasOffsets = false) {
      if (!STRATEGIES.includes(truncation)) {
        throw new RangeError(
          `truncation must be one of ${STRATEGIES.join(", ")}, not ${truncation}`
        );
      }
      checkCount("max_length", max_length);
      const truncates = truncation && truncation !== "do_not_truncate";
      const characters = texts.join("").length;
      if (!truncates && characters > limit * MOST_CHARACTERS_A_TOKEN)
        throw tooLong(`${characters} characters`);
      let parts = texts.map((text) => split3(text, hasOffsets));
      if (truncates) {
        const added = join(
          parts.map(() => []),
          add_special_tokens
        ).ids.length;
        const room = Math.max(Math.min(max_length ?? limit, limit) - added, 0);
        const kept = keptLengths(
          parts.map(({ length: length2 }) => length2),
          room,
          truncation
        );
        parts = parts.map(
          (part, i) => about.tokenizer.truncatesLeft ? part.slice(Math.max(part.length - kept[i], 0)) : part.slice(0, kept[i])
        );
      }
      const encoded = join(parts, add_special_tokens);
      if (encoded.ids.length > limit) throw tooLong(`${encoded.ids.length} tokens`);
      if (!encoded.ids.length) throw new RangeError("the text is empty");
      return encoded;
    }
  };
}
function rangesOf({ inputs, sizes }, port) {
  const axes = inputs.find(({ name }) => name === port)?.shape ?? [];
  const ends = axes.map((n) => typeof n === "number" ? { min: n, max: n } : sizes[n]);
  return ends.map(({ min, max = Infinity }) => ({ min, max }));
}
function withoutNaN(values) {
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) throw new Error("the model's result has a NaN");
  }
  return values;
}
function rowsOf(output, item = 0, start = 0, end = Infinity) {
  const width = output.shape[output.shape.length - 1];
  const count = output.length / output.shape[0] / width;
  return Array.from({ length: Math.min(end, count) - start }, (_, row) => {
    const at = (item * count + start + row) * width;
    return Array.from(withoutNaN(output.subarray(at, at + width)));
  });
}

// bridge/web/tasks/encoder.js
var SHORTEST = 32;
var GROWTH = 4;
var BATCH_TOKENS = 512;
function bucketOf(count, first) {
  while (first < count) first *= GROWTH;
  return first;
}
async function openEncoder(setup) {
  const { model: model2, about } = setup;
  const { ports, padding, longest = Infinity } = about;
  const graphs = model2.graphs.filter(({ component: component2 }) => component2 === (about.component ?? component2)).map((graph) => ({ name: graph.name, axes: rangesOf(graph, ports.input_ids) })).filter(({ axes }) => axes.length).map(({ name, axes: [batch, length2] }) => ({ name, batch, ...length2 })).sort((a, b) => a.max - b.max || a.batch.min - b.batch.min);
  const limit = Math.min(longest, graphs[graphs.length - 1].max);
  const flag = `--dim sequence_length=1..${Number.isFinite(longest) ? longest : ""}`;
  const more = limit < longest ? `, or convert it with ${flag}` : "";
  const tokenizer = await openTokenizer(setup, limit, ` Pass truncation: true${more}`);
  const isNative = () => model2.backend === "native";
  function graphFor(count) {
    const pads = Boolean(padding) && count <= (padding.longest ?? Infinity);
    const graph = graphs.find(({ min, max }) => count <= max && (pads || count >= min));
    if (!graph) {
      throw new RangeError(
        `the text has ${count} tokens, and this model cannot be padded. Convert it with ${flag}`
      );
    }
    const length2 = pads && isNative() ? Math.min(bucketOf(count, SHORTEST), graph.max, limit) : count;
    return { ...graph, pads, length: Math.max(graph.min, length2) };
  }
  async function runBatch(waiting, asked) {
    const { name, batch: range, pads, length: length2 } = graphFor(waiting[0].encoded.ids.length);
    const usual = Math.max(1, Math.floor(BATCH_TOKENS / length2));
    const most = about.batches ? Math.min(Math.max(asked ?? usual, range.min), range.max) : 1;
    const misfit = waiting.slice(0, most).findIndex(({ encoded }) => !pads && encoded.ids.length < length2);
    const requests = waiting.slice(0, misfit < 0 ? most : misfit);
    const rounded = isNative() ? Math.min(bucketOf(requests.length, 1), most) : requests.length;
    const batch = Math.max(rounded, range.min);
    const startOf = ({ ids }) => padding?.side === "left" ? length2 - ids.length : 0;
    const columns = [
      [ports.input_ids, ({ ids }) => ids, padding?.token ?? 0],
      [ports.attention_mask, ({ ids }) => ids.map(() => 1), about.attendsToPadding ? 1 : 0],
      [ports.token_type_ids, (encoded) => about.segments ? encoded.token_type_ids : [], 0]
    ];
    const feeds = columns.filter(([port]) => port).map(([port, valuesOf, pad]) => {
      const data = new Int32Array(batch * length2).fill(pad);
      for (let row = 0; row < batch; row++) {
        const { encoded } = requests[row] ?? requests[0];
        data.set(valuesOf(encoded), row * length2 + startOf(encoded));
      }
      return [port, { data, shape: [batch, length2] }];
    });
    const results = await model2.run(Object.fromEntries(feeds), { graph: name });
    waiting.splice(0, requests.length).forEach(({ encoded, resolve }, row) => {
      const start = startOf(encoded);
      resolve({
        whole: (role) => rowsOf(results[ports[role]], row)[0],
        tokens(role, first = 0, end = encoded.ids.length) {
          const output = results[ports[role]];
          if (output.shape.length > 2) return rowsOf(output, row, start + first, start + end);
          return rowsOf(output, row)[0].slice(start + first, start + end).map((x) => [x]);
        }
      });
    });
  }
  const calls = /* @__PURE__ */ new Map();
  async function runAll(options, waiting) {
    calls.delete(options);
    waiting.sort((a, b) => b.encoded.ids.length - a.encoded.ids.length);
    try {
      while (waiting.length) {
        options.signal?.throwIfAborted();
        await runBatch(waiting, options.batch_size);
        if (options.signal) await nextTask();
      }
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
  function run(encoded, options) {
    const waiting = calls.get(options) ?? [];
    if (!waiting.length) queueMicrotask(() => runAll(options, waiting));
    calls.set(options, waiting);
    return new Promise((resolve, reject) => waiting.push({ encoded, resolve, reject }));
  }
  return { tokenizer, run, runner: { batches: true, members: tokenizer.members } };
}

// bridge/web/tasks/orientation.js
var latin1 = (bytes) => new TextDecoder("latin1").decode(bytes);
var viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
function* metadataChunks(bytes) {
  const view = viewOf(bytes);
  const text = (at) => latin1(bytes.subarray(at, at + 4));
  const format = bytes[0] === 255 ? "jpeg" : text(1) === "PNG\r" ? "png" : text(8);
  let start = { jpeg: 2, png: 8, WEBP: 12 }[format] ?? Infinity;
  while (start + 12 <= bytes.length) {
    let name, first, size, trailer;
    if (format === "jpeg") {
      if (bytes[start] !== 255 || bytes[start + 1] === 218) return;
      name = bytes[start + 1] === 225 ? "APP1" : "";
      [first, size, trailer] = [start + 4, view.getUint16(start + 2) - 2, 0];
    } else if (format === "png") {
      [name, first, size, trailer] = [text(start + 4), start + 8, view.getUint32(start), 4];
    } else {
      [name, first, size] = [text(start), start + 8, view.getUint32(start + 4, true)];
      trailer = size % 2;
    }
    const [body, end] = [bytes.subarray(first, first + size), first + size + trailer];
    if (/APP1|eXIf|tEXt|[zi]TXt|EXIF|XMP /.test(name)) yield { start, end, name, body };
    start = end;
  }
}
function fromExif(bytes) {
  const view = viewOf(bytes.subarray(latin1(bytes.subarray(0, 4)) === "Exif" ? 6 : 0));
  const isLittle = view.getUint8(0) === 73;
  const table = view.getUint32(4, isLittle);
  for (let n = 0; n < view.getUint16(table, isLittle); n++) {
    const entry = table + 2 + 12 * n;
    if (view.getUint16(entry, isLittle) !== 274) continue;
    const isLong = view.getUint16(entry + 2, isLittle) === 4;
    return isLong ? view.getUint32(entry + 8, isLittle) : view.getUint16(entry + 8, isLittle);
  }
}
async function pngText({ name, body }) {
  let at = body.indexOf(0) + 1;
  const isDeflated = name === "zTXt" || name === "iTXt" && body[at];
  if (name === "zTXt") at++;
  if (name === "iTXt") at = body.indexOf(0, body.indexOf(0, at + 2) + 1) + 1;
  const stream = new Blob([body.slice(at)]).stream();
  return new Response(
    isDeflated ? stream.pipeThrough(new DecompressionStream("deflate")) : stream
  ).text();
}
async function orientationsIn(chunk) {
  const head = latin1(chunk.body.subarray(0, 32));
  if (/exif/i.test(chunk.name) || head.startsWith("Exif\0")) return { exif: fromExif(chunk.body) };
  if (head.startsWith("Raw profile type exif\0")) {
    const digits2 = (await pngText(chunk)).split("\n").slice(3).join("").match(/\w\w/g) ?? [];
    return { exif: fromExif(Uint8Array.from(digits2, (pair) => parseInt(pair, 16))) };
  }
  const text = head.startsWith("XML:com.adobe.xmp\0") ? await pngText(chunk) : latin1(chunk.body);
  return { xmp: Number(/tiff:Orientation(?:="|>)(\d)/.exec(text)?.[1]) || void 0 };
}
async function withoutOrientation(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = [];
  let [exif, xmp, kept] = (
    /** @type {(number | undefined)[]} */
    []
  );
  for (const chunk of metadataChunks(bytes)) {
    const found = await orientationsIn(chunk).catch(() => void 0);
    if (!(found?.exif || found?.xmp)) continue;
    [exif, xmp] = [exif ?? found.exif, xmp ?? found.xmp];
    const isWebP = chunk.name === "EXIF" || chunk.name === "XMP ";
    parts.push(bytes.subarray(kept, chunk.start), isWebP ? "JUNK" : "");
    kept = isWebP ? chunk.start + 4 : chunk.end;
  }
  return [new Blob([...parts, bytes.subarray(kept)], { type: file.type }), exif ?? xmp ?? 1];
}

// bridge/web/tasks/media.js
var STRIP_PIXELS = 2 ** 20;
var UPRIGHT = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0]
];
async function fetched(input) {
  if (typeof input !== "string" && !(input instanceof URL)) return input;
  const response = await fetch(input);
  if (!response.ok) throw new Error(`cannot fetch ${input}: HTTP ${response.status}`);
  return response.blob();
}
async function pixelsOf(image) {
  image = await fetched(image);
  if (typeof image !== "object" || !(image instanceof Blob || image?.width !== void 0)) {
    throw new TypeError(
      `the input must be a Blob, a canvas, an ImageBitmap or an img, not ${describe(image)}`
    );
  }
  let bitmap;
  let orientation = 1;
  try {
    if (image instanceof Blob) [image, orientation] = await withoutOrientation(image);
    await image.decode?.();
    bitmap = await createImageBitmap(image, { colorSpaceConversion: "none" });
  } catch (cause) {
    throw new Error(`the browser cannot read this as an image: ${messageOf(cause)}`, { cause });
  }
  const [a, b, c, d] = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
  const [width, height] = a ? [bitmap.width, bitmap.height] : [bitmap.height, bitmap.width];
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const context = (
    /** @type {OffscreenCanvasRenderingContext2D} */
    new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  context.imageSmoothingEnabled = false;
  const data = new Uint8Array(width * height * 3);
  for (let top = 0, to = 0; top < height; top += rows) {
    context.resetTransform();
    context.fillRect(0, 0, width, rows);
    context.setTransform(a, b, c, d, a + c < 0 ? width : 0, (b + d < 0 ? height : 0) - top);
    context.drawImage(bitmap, 0, 0);
    const rgba = context.getImageData(0, 0, width, Math.min(rows, height - top)).data;
    if (rgba[3] !== 255) {
      throw new RangeError(`an image of ${width} by ${height} is too large for this browser`);
    }
    for (let from = 0; from < rgba.length; from += 4, to += 3) {
      data[to] = rgba[from];
      data[to + 1] = rgba[from + 1];
      data[to + 2] = rgba[from + 2];
    }
    discard(rgba);
  }
  bitmap.close();
  return { data, shape: [height, width, 3] };
}
async function decodeAudio(file, rate) {
  const context = new OfflineAudioContext(1, 1, rate);
  const audio = await context.decodeAudioData(await file.arrayBuffer()).catch((cause) => {
    throw new Error(`the browser cannot read this as audio: ${messageOf(cause)}`, { cause });
  });
  const mean2 = new Float32Array(audio.length);
  for (let channel = 0; channel < audio.numberOfChannels; channel++) {
    audio.getChannelData(channel).forEach((x, i) => mean2[i] += x / audio.numberOfChannels);
  }
  return mean2;
}
async function samplesOf({ about: { samplingRate } }, given) {
  const { sampling_rate = samplingRate, raw, array = raw } = given ?? {};
  if (sampling_rate !== samplingRate) {
    throw new RangeError(`the model takes audio at ${samplingRate} Hz, not ${sampling_rate}`);
  }
  const audio = array ?? await fetched(given);
  const data = audio instanceof Blob ? await decodeAudio(audio, samplingRate) : audio;
  if (!(data instanceof Float32Array)) {
    throw new TypeError(`the input must be a Float32Array or a Blob, not ${describe(audio)}`);
  }
  if (!data.every(Number.isFinite)) throw new RangeError("the audio has a NaN or an infinity");
  return data;
}
async function audioFor(setup, audio) {
  const [
    {
      model: model2,
      about: { ports, samplingRate }
    },
    data
  ] = [setup, await samplesOf(setup, audio)];
  const ranges2 = model2.graphs.flatMap((graph) => rangesOf(graph, ports.audio));
  const least = Math.min(...ranges2.map(({ min }) => min));
  const most = Math.max(...ranges2.map(({ max }) => max));
  const span = (count) => `${+(count / samplingRate).toFixed(3)} seconds (${count} samples)`;
  if (data.length < least || data.length > most) {
    const limit = data.length > most ? `at most ${span(most)}` : `at least ${span(least)}`;
    throw new RangeError(`the audio lasts ${span(data.length)}, but the model takes ${limit}`);
  }
  return { [ports.audio]: { data, shape: [data.length] } };
}

// bridge/web/tasks/classify.js
function softmax(logits) {
  const largest = logits.reduce((a, b) => Math.max(a, b));
  const powers = logits.map((x) => Math.exp(x - largest));
  const sum3 = powers.reduce((a, b) => a + b);
  return powers.map((x) => x / sum3);
}
var sigmoid = (logits) => logits.map((x) => 1 / (1 + Math.exp(-x)));
var FUNCTIONS = { softmax, sigmoid, none: (logits) => logits };
function chosen(option, choices, name) {
  if (Object.hasOwn(choices, name)) return choices[name];
  const known2 = Object.keys(choices).join(", ");
  throw new RangeError(`${option} cannot be "${name}". This model has: ${known2 || "none"}`);
}
function classifier({ labels, scores }, usual, logitsOf) {
  return {
    options: ["top_k", "function_to_apply"],
    async run(input, options) {
      const { top_k = usual, function_to_apply = scores } = options;
      if (top_k !== null && !(Number.isInteger(top_k) && top_k > 0)) {
        throw new RangeError(`top_k must be a whole number from 1 up, or null, not ${top_k}`);
      }
      const toScores = chosen("function_to_apply", FUNCTIONS, function_to_apply);
      return toScores(await logitsOf(input, options)).map((score, i) => ({ label: labels[i], score })).sort((a, b) => b.score - a.score).slice(0, top_k ?? Infinity);
    }
  };
}
function textClassifier(setup, encoder) {
  const { options, run } = classifier(setup.about, 1, async (input, given) => {
    const { text, text_pair = "" } = input?.text === void 0 ? { text: input } : input;
    const texts = [asText(input instanceof Blob ? input : text)];
    if (asText(text_pair, "text_pair")) texts.push(text_pair);
    return (await encoder.run(encoder.tokenizer.fit(texts, given), given)).whole("logits");
  });
  return {
    ...encoder.runner,
    options: [...options, ...TEXT_OPTIONS],
    run,
    gather: (answers, { top_k }) => top_k === void 0 ? answers.flat() : answers
  };
}
var classifyText = async (setup) => textClassifier(setup, await openEncoder(setup));
function candidatesOf(given, template) {
  const listed = typeof given === "string" ? given.split(",").map((x) => x.trim()).filter(Boolean) : given;
  if (!Array.isArray(listed) || !listed.length) {
    throw new TypeError("candidate_labels must be a list of at least one label");
  }
  const parts = asText(template, "hypothesis_template").split(/\{0?\}/);
  if (parts.length < 2) throw new RangeError("hypothesis_template needs {} in the label's place");
  const labels = listed.map((label) => asText(label, "a label"));
  return { labels, sentences: labels.map((label) => parts.join(label)) };
}
async function classifyZeroShot(setup) {
  const encoder = await openEncoder(setup);
  const [plain, { entailment }] = [textClassifier(setup, encoder), setup.about];
  return {
    ...plain,
    options: [...plain.options, "candidate_labels", "hypothesis_template", "multi_label"],
    async run(input, options) {
      const { candidate_labels, hypothesis_template = "This example is {}." } = options;
      if (candidate_labels === void 0) return plain.run(input, options);
      const { labels, sentences } = candidatesOf(candidate_labels, hypothesis_template);
      const fitting = { truncation: "only_first", ...options };
      const pairs = sentences.map((one2) => encoder.tokenizer.fit([asText(input), one2], fitting));
      const outputs = await Promise.all(pairs.map((pair) => encoder.run(pair, options)));
      const rows = outputs.map((one2) => one2.whole("logits"));
      const scores = options.multi_label || labels.length === 1 ? rows.map((row) => softmax([row[entailment ? 0 : row.length - 1], row[entailment]])[1]) : softmax(rows.map((row) => row[entailment]));
      const order = [...labels.keys()].sort((a, b) => scores[b] - scores[a]);
      return {
        sequence: input,
        labels: order.map((i) => labels[i]),
        scores: order.map((i) => scores[i])
      };
    }
  };
}
async function classifyImageZeroShot(setup) {
  const { model: model2, about } = setup;
  const encoder = await openEncoder(setup);
  let known2 = /* @__PURE__ */ new Map();
  return {
    options: ["candidate_labels", "hypothesis_template", ...TEXT_OPTIONS],
    members: encoder.runner.members,
    async run(image, options) {
      const { candidate_labels, hypothesis_template = "This is a photo of {}." } = options;
      const { labels, sentences } = candidatesOf(candidate_labels, hypothesis_template);
      const encoded = sentences.map((one2) => encoder.tokenizer.fit([one2], options));
      const texts = await Promise.all(
        encoded.map(
          async (one2) => known2.get(`${one2.ids}`) ?? (await encoder.run(one2, options)).whole("text_embeds")
        )
      );
      known2 = new Map(encoded.map(({ ids }, i) => [`${ids}`, texts[i]]));
      const results = await model2.run(
        { [about.ports.image]: await pixelsOf(image) },
        { graph: "vision" }
      );
      const [vector] = rowsOf(results[about.ports.image_embeds]);
      const cosines = texts.map((text) => text.reduce((sum3, x, i) => sum3 + x * vector[i], 0));
      return FUNCTIONS[about.scores](cosines.map((x) => x * about.scale + about.bias)).map((score, i) => ({ score, label: labels[i] })).sort((a, b) => b.score - a.score);
    }
  };
}
async function classifyAudio(setup) {
  const { model: model2, about } = setup;
  return classifier(about, null, async (audio) => {
    const results = await model2.run(await audioFor(setup, audio));
    return rowsOf(results[about.ports.logits])[0];
  });
}
async function classifyImage({ model: model2, about }) {
  const { ports } = about;
  return classifier(about, 5, async (image) => {
    const results = await model2.run({ [ports.image]: await pixelsOf(image) });
    return rowsOf(results[ports.logits])[0];
  });
}

// bridge/web/tasks/detect.js
var oneForEachQuery = (logits) => logits.map((row, query) => {
  const scores = softmax(row).slice(0, -1);
  const score = Math.max(...scores);
  return { query, score, index: scores.indexOf(score) };
});
var bestPairs = (logits, most) => logits.flatMap((row, query) => sigmoid(row).map((score, index) => ({ query, score, index }))).sort((a, b) => b.score - a.score).slice(0, most);
async function detect({ model: model2, about: { ports, labels, scores, most } }) {
  return {
    options: ["threshold"],
    async run(image, { threshold = 0.5 }) {
      if (!(typeof threshold === "number" && threshold >= 0 && threshold <= 1)) {
        throw new RangeError(`threshold must be a number from 0 to 1, not ${threshold}`);
      }
      const pixels = await pixelsOf(image);
      const results = await model2.run({ [ports.image]: pixels });
      const [logits, boxes] = [ports.logits, ports.pred_boxes].map((name) => rowsOf(results[name]));
      const found = scores === "softmax" ? oneForEachQuery(logits) : bestPairs(logits, most ?? logits.length);
      const [height, width] = pixels.shape;
      const whole2 = (x) => Math.trunc(x) + 0;
      return found.filter(({ score }) => score > threshold).map(({ query, score, index }) => {
        const [x, y, w, h] = boxes[query];
        const [xmin, xmax] = [x - w / 2, x + w / 2].map((end) => whole2(end * width));
        const [ymin, ymax] = [y - h / 2, y + h / 2].map((end) => whole2(end * height));
        return { score, label: labels[index], box: { xmin, ymin, xmax, ymax } };
      });
    }
  };
}

// bridge/web/tasks/embed.js
var sum2 = (values) => values.reduce((a, b) => a + b);
var POOLINGS = {
  cls: (values) => values[0],
  max: (values) => values.reduce((a, b) => Math.max(a, b)),
  mean: (values) => sum2(values) / values.length,
  mean_sqrt_len_tokens: (values) => sum2(values) / Math.sqrt(values.length),
  weightedmean: (values) => sum2(values.map((x, i) => x * (i + 1))) / sum2(values.map((_, i) => i + 1)),
  lasttoken: (values) => values[values.length - 1]
};
function normalized(vector) {
  const length2 = Math.max(Math.sqrt(sum2(vector.map((x) => x * x))), 1e-12);
  return vector.map((x) => x / length2);
}
async function embed(setup) {
  const { about } = setup;
  const encoder = await openEncoder(setup);
  return {
    ...encoder.runner,
    options: ["pooling", "normalize", "prompt_name", ...TEXT_OPTIONS],
    async run(input, options) {
      const { pooling = about.pooling ?? "none", prompt_name = about.prompt, normalize: normalize2 } = options;
      const modes = pooling === "none" ? [] : [pooling].flat();
      const pools = modes.map((mode) => chosen("pooling", POOLINGS, mode));
      const prompt = prompt_name ? chosen("prompt_name", about.prompts ?? {}, prompt_name) : "";
      const outputs = await encoder.run(
        encoder.tokenizer.fit([prompt + asText(input)], options),
        options
      );
      const isOwn = `${pooling}` === `${about.pooling}` && (normalize2 !== false || about.dense);
      let vector;
      if (isOwn && about.ports.sentence_embedding) {
        vector = outputs.whole("sentence_embedding");
      } else {
        const tokens = outputs.tokens("last_hidden_state");
        if (!pools.length) return [normalize2 ? tokens.map(normalized) : tokens];
        const features = tokens[0].map((_, i) => tokens.map((token) => token[i]));
        vector = pools.flatMap((pool) => features.map(pool));
        if (normalize2 ?? about.normalize) vector = normalized(vector);
      }
      const kept = vector.slice(0, about.dimensions ?? void 0);
      return normalize2 ? normalized(kept) : kept;
    }
  };
}
function nested(values, [length2, ...inner]) {
  if (!inner.length) return Array.from(withoutNaN(values));
  const size = values.length / length2;
  return Array.from({ length: length2 }, (_, i) => nested(values.subarray(i * size, (i + 1) * size), inner));
}
async function embedImage({ model: model2, about: { ports } }) {
  return {
    options: ["pool"],
    async run(image, { pool }) {
      const name = pool ? ports.pooler_output : ports.last_hidden_state;
      if (!name) throw new TypeError("this model has no pooled output");
      const output = (await model2.run({ [ports.image]: await pixelsOf(image) }))[name];
      return nested(output, output.shape);
    }
  };
}

// bridge/web/tasks/entities.js
var mean = (values) => values.reduce((a, b) => a + b) / values.length;
var STRATEGIES2 = {
  none: void 0,
  simple: void 0,
  first: (rows) => rows[0],
  max: (rows) => rows[greedy(rows.map((row) => Math.max(...row)))],
  average: (rows) => rows[0].map((_, i) => mean(rows.map((row) => row[i])))
};
function runsOf(items, continues) {
  const runs = [];
  items.forEach(
    (item, i) => i && continues(item, items[i - 1]) ? runs[runs.length - 1].push(item) : runs.push([item])
  );
  return runs;
}
var tagOf = ({ entity }) => entity.replace(/^[BI]-/, "");
async function findEntities(setup) {
  const {
    labels,
    tokenizer: { config }
  } = setup.about;
  const { tokenizer, ...encoder } = await openEncoder(setup);
  const joined = (parts) => ({
    word: tokenizer.spell(parts.map(({ word }) => word)),
    start: parts[0].start,
    end: parts[parts.length - 1].end
  });
  const labelled = (scores) => ({ entity: labels[greedy(scores)], score: scores[greedy(scores)] });
  return {
    ...encoder.runner,
    options: ["aggregation_strategy", "ignore_labels", ...TEXT_OPTIONS],
    async run(input, options) {
      const { aggregation_strategy: strategy = "none", ignore_labels: ignored = ["O"] } = options;
      const [text, ofWord] = [asText(input), chosen("aggregation_strategy", STRATEGIES2, strategy)];
      const encoded = tokenizer.fit([text], { truncation: true, ...options }, true);
      const logits = (await encoder.run(encoded, options)).tokens("logits");
      const tokens = encoded.tokens.flatMap((token, index) => {
        if (!token) return [];
        const { id, start, end } = token;
        const [own, source] = [tokenizer.vocabulary[id], text.slice(start, end)];
        const isUnknown = own === config.unk_token;
        const isSubword = tokenizer.marksSubwords ? [...own].length !== [...source].length : start > 0 && !text.slice(start - 1, start + 1).includes(" ");
        const place = { index, word: isUnknown ? source : own, start, end };
        return { place, scores: softmax(logits[index]), isSubword: isSubword && !isUnknown };
      });
      const entities = ofWord ? runsOf(tokens, ({ isSubword }) => isSubword).map((word) => ({
        ...labelled(ofWord(word.map(({ scores }) => scores))),
        ...joined(word.map(({ place }) => place))
      })) : tokens.map(({ scores, place }) => ({ ...labelled(scores), ...place }));
      if (strategy === "none") return entities.filter(({ entity }) => !ignored.includes(entity));
      return runsOf(
        entities,
        (one2, before) => tagOf(one2) === tagOf(before) && !one2.entity.startsWith("B-")
      ).map((group) => ({
        entity_group: group[0].entity.replace(/^[^-]*-/, ""),
        score: mean(group.map(({ score }) => score)),
        ...joined(group)
      })).filter(({ entity_group }) => !ignored.includes(entity_group));
    }
  };
}

// bridge/web/tasks/fill-mask.js
async function fillMask(setup) {
  const { mask_token: maskToken, pad_token } = setup.about.tokenizer.config;
  const { tokenizer, run, runner } = await openEncoder(setup);
  const { vocabulary } = tokenizer;
  const [mask, pad] = [tokenizer.split(maskToken)[0].id, vocabulary.indexOf(pad_token)];
  function idsOf(targets) {
    const ids = [targets].flat().flatMap((target2) => {
      const id = vocabulary.indexOf(asText(target2, "a target"));
      return id < 0 ? tokenizer.split(target2)[0]?.id ?? [] : id;
    });
    if (!ids.length) throw new RangeError("targets must have at least one token");
    return [...new Set(ids)];
  }
  return {
    ...runner,
    members: { ...runner.members, maskToken },
    options: ["top_k", "targets", ...TEXT_OPTIONS],
    gather: (answers) => answers.length === 1 ? answers[0] : answers,
    async run(input, options) {
      const { top_k = 5, targets } = options;
      checkCount("top_k", top_k);
      const [encoded, among] = [tokenizer.fit([asText(input)], options), targets && idsOf(targets)];
      const places = [...encoded.ids.keys()].filter((i) => encoded.ids[i] === mask);
      if (!places.length) throw new RangeError(`the text has no ${maskToken}`);
      const outputs = await run(encoded, options);
      const answers = places.map((place) => {
        const scores = softmax(outputs.tokens("logits", place, place + 1)[0]);
        const best = topIndices(
          among?.map((id) => scores[id]) ?? scores,
          top_k
        );
        return best.map((i) => {
          const token = among?.[i] ?? i;
          const filled = encoded.ids.map((id, i2) => i2 === place ? token : id).filter((id) => id !== pad);
          return {
            score: scores[token],
            token,
            token_str: tokenizer.decode([token], { skip_special_tokens: false }),
            sequence: tokenizer.decode(filled, { skip_special_tokens: places.length === 1 })
          };
        });
      });
      return answers.length === 1 ? answers[0] : answers;
    }
  };
}

// bridge/web/generation/schema.js
var NOTES = [
  "$schema",
  "$id",
  "$comment",
  "$defs",
  "definitions",
  "title",
  "description",
  "default",
  "examples"
];
var BY_TYPE = [
  "type",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "minItems",
  "maxItems",
  "minLength",
  "maxLength"
];
var TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
var END = {};
var either = (expand) => ({ expand });
var one = (pattern, next) => ({ accepts: (c) => pattern.test(c), next });
var literal2 = (text, last) => [...text].reduceRight((next, own) => ({ accepts: (c) => c === own, next }), last);
var spaced = (next) => either(() => [next, literal2(" ", next)]);
function repeated2(item, least, most, next, count = 0) {
  const node = either(() => {
    const loops = count && count >= least && most === Infinity;
    const more = count < most ? [item(loops ? node : repeated2(item, least, most, next, count + 1), count)] : [];
    return count >= least ? [next, ...more] : more;
  });
  return node;
}
var digits = (least, next) => repeated2((rest) => one(/\d/, rest), least, 14, next);
function integer(next) {
  const whole2 = either(() => [literal2("0", next), one(/[1-9]/, digits(0, next))]);
  return either(() => [whole2, literal2("-", whole2)]);
}
function string({ minLength = 0, maxLength = Infinity }, next) {
  const character = (rest) => either(() => [one(/[^"\\\p{Cc}]/u, rest), literal2("\\", one(/["\\/bfnrt]/, rest))]);
  return literal2('"', repeated2(character, minLength, maxLength, literal2('"', next)));
}
function alternativesOf({ $ref, anyOf }, root) {
  if ($ref === void 0) return anyOf;
  const [start, ...path] = String($ref).split("/");
  const found = start === "#" && path.reduce((at, key) => at?.[key], root);
  if (!found) throw new RangeError(`json_schema has no ${$ref}`);
  return [found];
}
function check(schema, root, seen = /* @__PURE__ */ new Set()) {
  if (schema === true || seen.has(schema)) return;
  if (schema?.constructor !== Object) throw new TypeError("json_schema must be made of objects");
  const alone = ["$ref", "anyOf", "const", "enum"].find((key) => key in schema);
  const known2 = [...NOTES, ...alone ? [alone, "type"] : BY_TYPE];
  const { type = [], properties = {}, required = [], items = true, additionalProperties } = schema;
  const [unknown] = [
    ...Object.keys(schema).filter((key) => !known2.includes(key)),
    ...[type].flat().filter((name) => !TYPES.includes(name) || alternativesOf(schema, root)),
    ...required.filter((name) => !Object.hasOwn(properties, name))
  ];
  if (unknown !== void 0)
    throw new RangeError(`json_schema has "${unknown}" where it is not supported`);
  const parts = [
    ...alternativesOf(schema, root) ?? [],
    ...Object.values(properties),
    items,
    additionalProperties || true
  ];
  for (const part of parts) check(part, root, seen.add(schema));
}
function value(schema, root, next) {
  const { properties, required = [], items = true, additionalProperties: others = true } = schema;
  const listed = (node, index) => index ? literal2(",", spaced(node)) : node;
  const after = (inner, rest) => literal2(":", spaced(value(inner, root, rest)));
  const members2 = ([name, ...later], index) => either(() => {
    if (name === void 0) return [literal2("}", next)];
    const own = listed(
      literal2(JSON.stringify(name), after(properties[name], members2(later, 1))),
      index
    );
    return required.includes(name) ? [own] : [own, members2(later, index)];
  });
  const anyMembers = () => repeated2(
    (rest, i) => listed(string({}, after(others, rest)), i),
    0,
    others ? Infinity : 0,
    literal2("}", next)
  );
  const { minItems = 0, maxItems = Infinity } = schema;
  const types = {
    object: () => literal2("{", properties ? members2(Object.keys(properties), 0) : anyMembers()),
    array: () => literal2(
      "[",
      repeated2(
        (rest, i) => listed(value(items, root, rest), i),
        minItems,
        maxItems,
        literal2("]", next)
      )
    ),
    string: () => string(schema, next),
    number: () => integer(either(() => [next, literal2(".", digits(1, next))])),
    integer: () => integer(next),
    boolean: () => either(() => [literal2("true", next), literal2("false", next)]),
    null: () => literal2("null", next)
  };
  return either(() => {
    const constants = schema.const === void 0 ? schema.enum : [schema.const];
    return constants?.map((x) => literal2(JSON.stringify(x), next)) ?? alternativesOf(schema, root)?.map((inner) => value(inner, root, next)) ?? [schema.type ?? (properties ? "object" : TYPES)].flat().map((name) => types[name]());
  });
}
function heldToSchema(schema, texts, stopTokens) {
  check(schema, schema);
  const [ids, states] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  function stateOf(starts) {
    const all = new Set(starts);
    for (const node of all)
      for (const choice of node.choices ??= node.expand?.() ?? []) all.add(choice);
    const nodes = [...all].filter((node) => !node.expand);
    const key = `${nodes.map((node) => ids.get(node) ?? ids.set(node, ids.size).get(node))}`;
    return states.get(key) ?? states.set(key, { nodes, steps: /* @__PURE__ */ new Map() }).get(key);
  }
  function read(state, text) {
    for (const c of text) {
      if (!state.nodes.length) break;
      const next = state.steps.get(c) ?? stateOf(state.nodes.flatMap((node) => node.accepts?.(c) && node.next || []));
      state.steps.set(c, next);
      state = next;
    }
    return state;
  }
  const first = stateOf([spaced(value(schema, schema, END))]);
  const stateAfter = (tokens) => tokens.reduce((state, id) => read(state, texts[id] ?? ""), first);
  return {
    /** @param {Float32Array} scores @param {number[]} tokens */
    process(scores, tokens) {
      const state = stateAfter(tokens);
      const allowed = state.allowed ??= Uint8Array.from(
        scores,
        (_, id) => Number(
          stopTokens.includes(id) ? state.nodes.includes(END) : Boolean(texts[id] && read(state, texts[id]).nodes.length)
        )
      );
      for (let id = 0; id < scores.length; id++) if (!allowed[id]) scores[id] = -Infinity;
      if (!scores.some(Number.isFinite))
        throw new Error("the model has no token that json_schema allows here");
    },
    /** @param {number[]} tokens */
    until: (tokens) => stateAfter(tokens).nodes.every((node) => node === END)
  };
}

// bridge/web/jinja/values.js
var SPACE2 = "\\p{White_Space}\\x1c-\\x1f";
var Tuple = class extends Array {
  static get [Symbol.species]() {
    return Array;
  }
};
var Namespace = class extends Map {
};
var tuple = (items) => Tuple.from(items);
function fail(what) {
  throw new Error(`the chat template fails: ${what}`);
}
function fromJson(json) {
  if (Array.isArray(json)) return json.map(fromJson);
  if (Number.isInteger(json)) return BigInt(json);
  if (!json || typeof json !== "object") return json;
  const entries2 = Object.entries(json).filter(([, value2]) => value2 !== void 0);
  return new Map(entries2.map(([key, value2]) => [key, fromJson(value2)]));
}
var isNumber = (x) => ["bigint", "number", "boolean"].includes(typeof x);
var isDict = (x) => x instanceof Map && !(x instanceof Namespace);
var isIterator = (x) => typeof x?.next === "function";
var truth = (x) => Boolean(Array.isArray(x) ? x.length : isDict(x) ? x.size : x);
function list(x) {
  if (x === void 0) return [];
  if (isDict(x)) return [...x.keys()];
  return typeof x === "string" || Array.isArray(x) || isIterator(x) ? [...x] : fail(`${repr(x)} is not iterable`);
}
function equal(a, b) {
  if (isNumber(a) && isNumber(b)) return a <= b && a >= b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.constructor === b.constructor && a.length === b.length && a.every((x, i) => equal(x, b[i]));
  }
  if (!(isDict(a) && isDict(b))) return a === b;
  return a.size === b.size && [...a].every(([key, x]) => b.has(key) && equal(x, b.get(key)));
}
function compare(a, b) {
  if (isNumber(a) && isNumber(b)) return Number(a) - Number(b);
  if (typeof a === "string" && typeof b === "string") {
    [a, b] = [a, b].map((text) => [...text].map((c) => c.codePointAt(0)));
  }
  if (!(Array.isArray(a) && Array.isArray(b))) fail(`${repr(a)} and ${repr(b)} have no order`);
  const at = a.findIndex((x, i) => i >= b.length || !equal(x, b[i]));
  return at < 0 || at >= b.length ? a.length - b.length : compare(a[at], b[at]);
}
function floatText(x) {
  const [digits2, exponent] = x.toExponential().split("e");
  if (+exponent < -4 || +exponent >= 16) return `${digits2}e${exponent.replace(/\b\d$/, "0$&")}`;
  return Number.isInteger(x) ? x.toFixed(1) : String(x);
}
function quoted(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/(?! )[\p{C}\p{Z}\\'"]/gu, (c) => {
    if (`'"`.includes(c)) return c === quote ? `\\${c}` : c;
    if ("\\\n\r	".includes(c)) return JSON.stringify(c).slice(1, -1);
    const hex = (c.codePointAt(0) ?? 0).toString(16);
    const [letter, width] = hex.length > 4 ? ["U", 8] : hex.length > 2 ? ["u", 4] : ["x", 2];
    return `\\${letter}${hex.padStart(width, "0")}`;
  });
  return quote + escaped + quote;
}
function repr(x) {
  if (x === void 0 || x === null) return x === null ? "None" : "Undefined";
  if (typeof x === "string") return quoted(x);
  if (typeof x === "boolean") return x ? "True" : "False";
  if (isNumber(x)) return typeof x === "number" ? floatText(x) : String(x);
  if (x instanceof Tuple) return `(${x.map(repr).join(", ")}${x.length === 1 ? "," : ""})`;
  if (Array.isArray(x)) return `[${x.map(repr).join(", ")}]`;
  if (isDict(x)) return `{${[...x].map(([k, v]) => `${repr(k)}: ${repr(v)}`).join(", ")}}`;
  return fail("it prints a value that has no text");
}
var str = (x) => typeof x === "string" ? x : x === void 0 ? "" : repr(x);
function toJson(value2, ascii, indent = null, separators, sorts) {
  const step = isNumber(indent) ? " ".repeat(Number(indent)) : indent;
  const [comma, colon] = separators ?? [step === null ? ", " : ",", ": "];
  function dump(x, margin) {
    if (typeof x === "bigint" || typeof x === "number") return repr(x);
    if (x === null || typeof x === "string" || typeof x === "boolean") return JSON.stringify(x);
    if (!Array.isArray(x) && !isDict(x)) fail(`${repr(x)} has no JSON form`);
    const inner = step === null ? "" : margin + step;
    const keys = isDict(x) && sorts ? list(x).sort(compare) : list(x);
    const items = keys.map((key) => {
      if (!isDict(x)) return dump(key, inner);
      const name = typeof key === "string" ? key : dump(key, "");
      return JSON.stringify(name) + colon + dump(x.get(key), inner);
    });
    const [opening, closing] = isDict(x) ? "{}" : "[]";
    return opening + (items.length ? inner + items.join(comma + inner) + margin : "") + closing;
  }
  const text = dump(value2, step === null ? "" : "\n");
  const escape = (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return ascii ? text.replace(/[\x7f-\uffff]/g, escape) : text;
}
function slice(x, bounds) {
  if (typeof x !== "string" && !Array.isArray(x)) fail(`${repr(x)} cannot be sliced`);
  const items = [...x];
  const step = Number(bounds[2] ?? 1) || fail("a slice's step is zero");
  const [low, high] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const [start, stop] = (step > 0 ? [low, high] : [high, low]).map((usual, i) => {
    const given = Number(bounds[i]);
    if (bounds[i] === null) return usual;
    return Math.max(low, Math.min(high, given < 0 ? given + items.length : given));
  });
  const kept = [];
  for (let i = start; step > 0 ? i < stop : i > stop; i += step) kept.push(items[i]);
  return typeof x === "string" ? kept.join("") : x instanceof Tuple ? tuple(kept) : kept;
}
function contains(container, x) {
  if (typeof container !== "string") return list(container).some((item) => equal(item, x));
  return typeof x === "string" ? container.includes(x) : fail(`it looks for ${repr(x)} in a string`);
}
function arithmetic(operator, a, b) {
  const isSequence2 = (x) => typeof x === "string" || Array.isArray(x);
  if (operator === "+" && isSequence2(a) && a.constructor === b?.constructor) {
    return typeof a === "string" ? a + b : (
      /** @type {any} */
      a.constructor.from([...a, ...b])
    );
  }
  if (operator === "*" && isSequence2(b) && typeof a === "bigint") [a, b] = [b, a];
  if (operator === "*" && isSequence2(a) && typeof b === "bigint") {
    const copies = Array(Math.max(0, Number(b))).fill(a);
    return typeof a === "string" ? copies.join("") : copies.flat();
  }
  if (!(isNumber(a) && isNumber(b)) || "//%".includes(operator) && !truth(b)) {
    fail(`it computes ${repr(a)} ${operator} ${repr(b)}`);
  }
  const isFloat = operator === "/" || operator === "**" && b < 0 || [a, b].some((x) => typeof x === "number");
  [a, b] = [a, b].map((x) => isFloat ? Number(x) : BigInt(x));
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "*" || operator === "**") return operator === "*" ? a * b : a ** b;
  const remainder = a % b && a < 0 !== b < 0 ? a % b + b : a % b;
  return operator === "%" ? remainder : (operator === "/" ? a : a - remainder) / b;
}

// bridge/web/jinja/builtins.js
function def(names, body) {
  const parameters = names.split(" ").filter(Boolean);
  return (args, named) => {
    const unknown = [...named.keys()].find((name) => !parameters.includes(name));
    if (unknown || args.length > parameters.length)
      fail(`the argument ${unknown ?? repr(args.at(-1))} is not supported`);
    return body(...parameters.map((name, i) => i < args.length ? args[i] : named.get(name)));
  };
}
var builtin = (kind, table, name) => Object.hasOwn(table, name) ? table[name] : fail(`the ${kind} ${name} is not supported`);
var IS_SPACE = new RegExp(`[${SPACE2}]`, "u");
function strip2(text, characters, left = true, right = true) {
  const all = [...text];
  const stays = (c) => !(characters?.includes(c) ?? IS_SPACE.test(c));
  let [start, end] = [0, all.length];
  while (left && start < end && !stays(all[start])) start++;
  while (right && start < end && !stays(all[end - 1])) end--;
  return all.slice(start, end).join("");
}
function split2(text, separator, most = -1n) {
  if (separator === "") fail("it splits at an empty separator");
  const parts = [];
  for (let count = 0n; ; count++) {
    if (!separator) text = strip2(text, null, true, false);
    const at = count === most ? -1 : separator ? text.indexOf(separator) : text.search(IS_SPACE);
    if (at < 0) return separator || text ? [...parts, text] : parts;
    parts.push(text.slice(0, at));
    text = text.slice(at + (separator?.length ?? 0));
  }
}
var reversed = (text) => [...text].reverse().join("");
function splitLines(text) {
  const lines = text.split(/\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/);
  return lines.at(-1) ? lines : lines.slice(0, -1);
}
function capitalize(text) {
  const [first = ""] = text;
  const [head = "", ...rest] = first.toUpperCase();
  return head + rest.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}
var replace2 = (text, old, now, count) => split2(text, old, count ?? -1n).join(now);
var position = (text, at) => BigInt(at < 0 ? -1 : [...text.slice(0, at)].length);
var STRING_METHODS = {
  capitalize: def("s", capitalize),
  count: def("s sub", (s, sub) => BigInt(split2(s, sub).length - 1)),
  endswith: def("s suffix", (s, suffix) => [suffix].flat().some((one2) => s.endsWith(one2))),
  find: def("s sub", (s, sub) => position(s, s.indexOf(sub))),
  format: ([s, ...args], named) => s.replace(/\{\{|\}\}|\{(.*?)\}/g, (field, name) => {
    if (name === void 0) return field[0];
    const value2 = name ? named.get(name) ?? args[+name] : args.shift();
    return value2 === void 0 ? fail(`the format ${field} is not supported`) : str(value2);
  }),
  join: def("s items", (s, items) => list(items).join(s)),
  lower: def("s", (s) => s.toLowerCase()),
  lstrip: def("s chars", (s, chars) => strip2(s, chars, true, false)),
  removeprefix: def("s prefix", (s, prefix) => s.startsWith(prefix) ? s.slice(prefix.length) : s),
  removesuffix: def("s end", (s, end) => s.endsWith(end) ? s.slice(0, s.length - end.length) : s),
  replace: def("s old new count", replace2),
  rfind: def("s sub", (s, sub) => position(s, s.lastIndexOf(sub))),
  rsplit: def(
    "s sep maxsplit",
    (s, sep, most) => split2(reversed(s), sep && reversed(sep), most).map(reversed).reverse()
  ),
  rstrip: def("s chars", (s, chars) => strip2(s, chars, false)),
  split: def("s sep maxsplit", split2),
  splitlines: def("s", splitLines),
  startswith: def("s prefix", (s, prefix) => [prefix].flat().some((one2) => s.startsWith(one2))),
  strip: def("s chars", strip2),
  title: def("s", (s) => s.replace(/\p{Cased}+/gu, capitalize)),
  upper: def("s", (s) => s.toUpperCase())
};
var DICT_METHODS = {
  get: def("d key default", (d, key, otherwise = null) => d.has(key) ? d.get(key) : otherwise),
  items: def("d", (d) => [...d].map(tuple)),
  keys: def("d", list),
  values: def("d", (d) => [...d.values()])
};
function member2(x, key, isAttribute = false) {
  if (x === void 0) fail(`it reads ${repr(key)} of an undefined value`);
  const methods = typeof x === "string" ? STRING_METHODS : isDict(x) ? DICT_METHODS : {};
  if (typeof key === "bigint" && (typeof x === "string" || Array.isArray(x)))
    return [...x].at(Number(key));
  const item = x instanceof Map ? x.get(key) : void 0;
  if (!Object.hasOwn(methods, key) || item !== void 0 && !isAttribute) return item;
  return (
    /** @type {Callable} */
    ((args, named) => methods[key]([x, ...args], named))
  );
}
var COMPARISONS = {
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => compare(a, b) < 0,
  "<=": (a, b) => compare(a, b) <= 0,
  ">": (a, b) => compare(a, b) > 0,
  ">=": (a, b) => compare(a, b) >= 0,
  in: (a, b) => contains(b, a)
};
var isSequence = (x) => x === void 0 || typeof x === "string" || Array.isArray(x) || isDict(x);
var TESTS = {
  ...COMPARISONS,
  ...{ eq: equal, equalto: equal, ne: COMPARISONS["!="], lt: COMPARISONS["<"] },
  ...{ le: COMPARISONS["<="], gt: COMPARISONS[">"], ge: COMPARISONS[">="] },
  boolean: (x) => typeof x === "boolean",
  callable: (x) => x === void 0 || typeof x === "function",
  defined: (x) => x !== void 0,
  divisibleby: (x, n) => !arithmetic("%", x, n),
  even: (x) => !arithmetic("%", x, 2n),
  false: (x) => x === false,
  float: (x) => typeof x === "number",
  integer: (x) => typeof x === "bigint",
  iterable: (x) => isSequence(x) || isIterator(x),
  lower: (x) => /\p{Lowercase}/u.test(str(x)) && !/[\p{Uppercase}\p{Lt}]/u.test(str(x)),
  mapping: isDict,
  none: (x) => x === null,
  number: isNumber,
  odd: (x) => equal(arithmetic("%", x, 2n), 1n),
  sameas: (x, other) => x === other,
  sequence: isSequence,
  string: (x) => typeof x === "string",
  true: (x) => x === true,
  undefined: (x) => x === void 0,
  upper: (x) => /\p{Uppercase}/u.test(str(x)) && !/[\p{Lowercase}\p{Lt}]/u.test(str(x))
};
var attribute = (x, path) => split2(str(path ?? ""), ".").reduce(
  (at, key) => key ? member2(at, /^\d+$/.test(key) ? BigInt(key) : key) : at,
  x
);
var sortKey = (isCased, path) => (item) => {
  const key = attribute(item, path);
  return typeof key === "string" && !isCased ? key.toLowerCase() : key;
};
var sorted = (items, key, descends) => items.sort((a, b) => compare(key(a), key(b)) * (descends ? -1 : 1));
var select = (keeps, byAttribute) => ([items, ...args]) => {
  const [path, name, other] = byAttribute ? args : [null, ...args];
  const test2 = name ? builtin("test", TESTS, name) : truth;
  return list(items || []).filter((item) => test2(attribute(item, path), other) === keeps).values();
};
var length = (x) => isIterator(x) ? fail("an iterator has no length") : BigInt(list(x).length);
function numeric(x, otherwise, cast) {
  const isDecimal = typeof x === "string" && /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(x);
  return isNumber(x) || isDecimal ? cast(Number(x)) : otherwise;
}
var withDefault = def(
  "x default_value boolean",
  (x, otherwise = "", ifFalse) => x === void 0 || ifFalse && !truth(x) ? otherwise : x
);
var FILTERS = {
  abs: def("x", (x) => x < 0 ? -x : x),
  capitalize: def("s", (s) => capitalize(str(s))),
  count: def("x", length),
  d: withDefault,
  default: withDefault,
  dictsort: def(
    "d case_sensitive by reverse",
    (d, isCased, by, descends) => sorted([...d].map(tuple), sortKey(isCased, by === "value" ? "1" : "0"), descends)
  ),
  first: def("x", (x) => list(x)[0]),
  float: def("x default", (x, otherwise = 0) => numeric(x, otherwise, Number)),
  indent: def("s width first blank", (s, width = 4n, first, blank) => {
    const margin = typeof width === "string" ? width : " ".repeat(Number(width));
    const lines = splitLines(`${s}
`);
    return lines.map((line, i) => (i ? line || blank : first) ? margin + line : line).join("\n");
  }),
  int: def("x default", (x, otherwise = 0n) => numeric(x, otherwise, (n) => BigInt(Math.trunc(n)))),
  items: def(
    "d",
    (d) => d === void 0 || isDict(d) ? [...d ?? []].map(tuple).values() : fail("only a dict has items")
  ),
  join: def(
    "x d attribute",
    (x, between, path) => list(x).map((item) => str(attribute(item, path))).join(str(between))
  ),
  last: def("x", (x) => list(x).at(-1)),
  length: def("x", length),
  list: def("x", list),
  lower: def("s", (s) => str(s).toLowerCase()),
  map: ([items, name, ...args], named) => {
    const [all, path] = [list(items || []), named.get("attribute")];
    if (name) return all.map((x) => builtin("filter", FILTERS, name)([x, ...args], named)).values();
    const found = all.map((item) => attribute(item, path));
    return found.map((x) => x === void 0 ? named.get("default") : x).values();
  },
  max: def("x", (x) => sorted(list(x), sortKey(false), true)[0]),
  min: def("x", (x) => sorted(list(x), sortKey(false), false)[0]),
  reject: select(false, false),
  rejectattr: select(false, true),
  replace: def(
    "s old new count",
    (s, old, now, count) => replace2(str(s), str(old), str(now), count)
  ),
  reverse: def("x", (x) => typeof x === "string" ? reversed(x) : list(x).reverse().values()),
  safe: def("x", str),
  select: select(true, false),
  selectattr: select(true, true),
  sort: def(
    "x reverse case_sensitive attribute",
    (x, descends, isCased, path) => sorted(list(x), sortKey(isCased, path), descends)
  ),
  string: def("x", str),
  sum: def("x", (x) => list(x).reduce((a, b) => arithmetic("+", a, b), 0n)),
  title: def(
    "s",
    (s) => str(s).replace(
      new RegExp(`([^-${SPACE2}({[<])([^-${SPACE2}({[<]*)`, "gu"),
      (_, head, rest) => head.toUpperCase() + rest.toLowerCase()
    )
  ),
  tojson: def("x ensure_ascii indent separators sort_keys", toJson),
  trim: def("s chars", (s, chars) => strip2(str(s), chars)),
  unique: def("x case_sensitive attribute", (x, isCased, path) => {
    const items = list(x);
    const keys = items.map(sortKey(isCased, path));
    return items.filter((_, i) => keys.findIndex((key) => equal(key, keys[i])) === i).values();
  }),
  upper: def("s", (s) => str(s).toUpperCase())
};
function strftimeNow(format) {
  const now = /* @__PURE__ */ new Date();
  const local = new Date(+now - now.getTimezoneOffset() * 6e4).toISOString();
  const [Y, m, d, H, M, S] = local.split(/\D/);
  const [a, A, b, B] = ["weekday", "month"].flatMap(
    (part) => ["short", "long"].map((form) => now.toLocaleDateString("en-US", { [part]: form }))
  );
  const fields = { a, A, b, B, d, m, Y, H, M, S, y: Y.slice(2), "-d": `${+d}`, "%": "%" };
  return format.replace(/%(-?.)/g, (_, name) => builtin("date field", fields, name));
}
var entries = (first, named) => [...isDict(first) ? first : list(first), ...named];
var GLOBALS = {
  dict: ([first], named) => new Map(entries(first, named)),
  namespace: ([first], named) => new Namespace(entries(first, named)),
  raise_exception: ([message]) => fail(str(message)),
  range: (args) => {
    const [start, stop, step = 1n] = args.length > 1 ? args : [0n, ...args];
    const count = Math.max(0, Math.ceil(Number(stop - start) / Number(step)));
    return Array.from({ length: count }, (_, i) => start + BigInt(i) * step);
  },
  strftime_now: def("format", strftimeNow)
};

// bridge/web/jinja/expressions.js
var CONSTANTS = new Map(
  Object.entries({ true: true, false: false, none: null, True: true, False: false, None: null })
);
var OPERATORS = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]];
var SUFFIXES = { ".": attribute2, "[": subscript, "(": call, "|": filter, is: test };
function expressions(t, read = expression) {
  const items = [read(t)];
  if (!t.is(",")) return items[0];
  while (t.take(",") && !t.is(")", "%}", "}}")) items.push(read(t));
  return (scope) => tuple(items.map((item) => item(scope)));
}
function expression(t) {
  const then = logical(t);
  if (!t.take("if")) return then;
  const [test2, otherwise] = [logical(t), t.take("else") ? expression(t) : void 0];
  return (scope) => truth(test2(scope)) ? then(scope) : otherwise?.(scope);
}
function logical(t, word = "or") {
  const first = word === "or" ? logical(t, "and") : comparison(t);
  if (!t.take(word)) return first;
  const rest = logical(t, word);
  return (scope) => {
    const value2 = first(scope);
    return truth(value2) === (word === "or") ? value2 : rest(scope);
  };
}
function comparison(t) {
  if (t.take("not")) {
    const inner = comparison(t);
    return (scope) => !truth(inner(scope));
  }
  const first = binary(t);
  const links = [];
  while (t.is("not", ...Object.keys(COMPARISONS)))
    links.push([!t.take("not"), t.next().text, binary(t)]);
  if (!links.length) return first;
  return (scope) => {
    let left = first(scope);
    return links.every(
      ([wanted, name, right]) => COMPARISONS[name](left, left = right(scope)) === wanted
    );
  };
}
function binary(t, level = 0) {
  if (level === OPERATORS.length) return unary(t);
  let result = binary(t, level + 1);
  while (t.is(...OPERATORS[level])) {
    const [left, operator, right] = [result, t.next().text, binary(t, level + 1)];
    result = (scope) => operator === "~" ? str(left(scope)) + str(right(scope)) : arithmetic(operator, left(scope), right(scope));
  }
  return result;
}
function unary(t, takesFilters = true) {
  const sign = t.take("-", "+");
  const operand = sign ? unary(t, false) : primary(t);
  const rest = suffixes(t, takesFilters);
  return (scope) => rest(sign ? arithmetic(sign, 0n, operand(scope)) : operand(scope), scope);
}
function suffixes(t, takesFilters = true, all = (
  /** @type {Suffix[]} */
  []
)) {
  while (t.is(".", "[", "(") || takesFilters && t.is("|", "is")) {
    all.push(SUFFIXES[t.next().text](t));
  }
  return (first, scope) => all.reduce((value2, suffix) => suffix(value2, scope), first);
}
function attribute2(t) {
  const { text, value: value2 } = t.next();
  return (x) => member2(x, value2 ?? text, true);
}
function subscript(t) {
  const parts = [];
  do
    parts.push(t.is(":", "]") ? () => null : expression(t));
  while (t.take(":"));
  t.expect("]");
  if (parts.length === 1) return (x, scope) => member2(x, parts[0](scope));
  return (x, scope) => slice(
    x,
    parts.map((part) => part(scope))
  );
}
function callArguments(t) {
  const given = t.items(")", () => {
    const name = t.peek(1)?.text === "=" ? t.name() : t.take("*", "**");
    t.take("=");
    return { name, value: expression(t) };
  });
  return (scope) => {
    const [args, named] = [
      /** @type {any[]} */
      [],
      /* @__PURE__ */ new Map()
    ];
    for (const { name, value: value2 } of given) {
      if (name === "**") for (const [key, x] of value2(scope)) named.set(key, x);
      else if (name === "*") args.push(...list(value2(scope)));
      else if (name) named.set(name, value2(scope));
      else args.push(value2(scope));
    }
    return [args, named];
  };
}
function call(t) {
  const [name, given] = [t.peek(-2)?.text, callArguments(t)];
  return (callee, scope) => typeof callee === "function" ? callee(...given(scope), scope) : fail(`it calls ${name}, which is not supported`);
}
function filter(t) {
  const [name, given] = [t.name(), t.take("(") ? callArguments(t) : void 0];
  return (x, scope) => {
    const [args, named] = given?.(scope) ?? [[], /* @__PURE__ */ new Map()];
    return builtin("filter", FILTERS, name)([x, ...args], named);
  };
}
function test(t) {
  const [wanted, name] = [!t.take("not"), t.name()];
  const takesArgument = /^([\p{L}_[(]|\{?$)/u.test(t.peek()?.text ?? "") && !t.is("else", "or", "and");
  const other = takesArgument ? unary(t, false) : void 0;
  return (x, scope) => builtin("test", TESTS, name)(x, other?.(scope)) === wanted;
}
function primary(t) {
  if (t.take("(")) {
    const inner = t.is(")") ? () => tuple([]) : expressions(t);
    t.expect(")");
    return inner;
  }
  if (t.take("[")) {
    const items = t.items("]", () => expression(t));
    return (scope) => items.map((item) => item(scope));
  }
  if (t.take("{")) {
    const pairs = t.items("}", () => [expression(t), (t.expect(":"), expression(t))]);
    return (scope) => new Map(pairs.map(([key, value2]) => [key(scope), value2(scope)]));
  }
  if (t.is("")) {
    let { value: value2 } = t.next();
    while (typeof value2 === "string" && t.is("")) value2 += t.next().value;
    return () => value2;
  }
  const name = t.name();
  return CONSTANTS.has(name) ? () => CONSTANTS.get(name) : (scope) => scope[name];
}

// bridge/web/jinja/lexer.js
var OPENING = /\{([{%#])([-+]?)/g;
var TOKEN2 = new RegExp(
  `[${SPACE2}]*(?:(?<string>'(?:[^'\\\\]|\\\\.)*'|"(?:[^"\\\\]|\\\\.)*")|(?<float>(?<!\\.)\\d+(?:\\.\\d+(?:e[-+]?\\d+)?|e[-+]?\\d+))|(?<int>\\d+(?:_\\d+)*)|(?<end>[-+]?%\\}|-?\\}\\})|(?<text>[\\p{L}_][\\p{L}\\d_]*|[=!<>]=|//|\\*\\*|.))`,
  "suy"
);
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v", "\n": "" };
var unescaped = (text) => text.replace(/\\(?:(x..|u.{4}|U.{8})|([0-7]{1,3})|(.))/gs, (all, hex, octal, other) => {
  if (!other) return String.fromCodePoint(hex ? parseInt(hex.slice(1), 16) : parseInt(octal, 8));
  return ESCAPES[other] ?? (`\\'"`.includes(other) ? other : all);
});
function readTag(source, at, tokens) {
  for (let braces = 0; ; at = TOKEN2.lastIndex) {
    TOKEN2.lastIndex = at;
    const { string: string2, float, int, end, text } = TOKEN2.exec(source)?.groups ?? fail("a tag is not closed");
    if (end && !braces) return tokens.push({ text: end.slice(-2) }), TOKEN2.lastIndex;
    if (end) TOKEN2.lastIndex -= end.length - 1;
    const value2 = string2 ? unescaped(string2.slice(1, -1)) : float ? +float : int && BigInt(int.replaceAll("_", ""));
    const symbol = end?.[0] ?? text;
    tokens.push(symbol ? { text: symbol } : { text: "", value: value2 });
    braces += Number(symbol === "{") - Number(symbol === "}");
  }
}
function tokenize(template) {
  const source = template.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const tokens = [];
  for (let at = 0, opening = OPENING; ; ) {
    opening.lastIndex = at;
    const {
      0: tag = "",
      1: kind,
      2: sign,
      index = source.length
    } = opening.exec(source) ?? { 1: "", 2: "" };
    let value2 = source.slice(at, index);
    const line = value2.slice(value2.lastIndexOf("\n") + 1);
    const startsLine = line !== value2 || !at || source[at - 1] === "\n";
    if (sign === "-") value2 = strip2(value2, null, false);
    else if (!sign && kind && kind !== "{" && startsLine && !strip2(line, null)) {
      value2 = value2.slice(0, value2.length - line.length);
    }
    tokens.push({ text: "<data>", value: value2 });
    if (!kind) return tokens;
    const start = tokens.length;
    if (kind !== "#") tokens.push({ text: `{${kind}` });
    at = kind === "#" ? source.indexOf("#}", index + 2) + 2 : readTag(source, index + tag.length, tokens);
    if (at < 2) fail("a comment is not closed");
    const name = kind === "%" ? tokens[start + 1].text : "";
    if (name === "raw" || name === "endraw") tokens.length = start;
    opening = name === "raw" ? /\{(%)([-+]?)(?=\s*endraw)/g : OPENING;
    if (source[at - 3] === "-")
      at = source.length - strip2(source.slice(at), null, true, false).length;
    else if (kind !== "{" && name !== "raw" && source[at - 3] !== "+" && source[at] === "\n") at++;
  }
}
var Tokens = class {
  #tokens;
  #at = 0;
  /** @param {string} template */
  constructor(template) {
    this.#tokens = tokenize(template);
  }
  /** @returns {Token | undefined} */
  peek(ahead = 0) {
    return this.#tokens[this.#at + ahead];
  }
  next() {
    return this.#tokens[this.#at++] ?? fail("it ends early");
  }
  /** Whether the next token is one of these. @param {string[]} texts */
  is(...texts) {
    return texts.includes(this.peek()?.text ?? "");
  }
  /** Takes the next token if it is one of these. @param {string[]} texts */
  take(...texts) {
    return this.is(...texts) ? this.next().text : "";
  }
  /** @param {string} text */
  expect(text) {
    if (!this.take(text)) fail(`${text} is expected in place of ${this.peek()?.text}`);
  }
  name() {
    const { text } = this.next();
    return /^[\p{L}_]/u.test(text) ? text : fail(`${text} is not supported there`);
  }
  /** Items apart by commas, up to a closing token. @template T @param {string} closing @param {() => T} read */
  items(closing, read) {
    const items = [];
    while (!this.take(closing)) {
      items.push(read());
      if (!this.is(closing)) this.expect(",");
    }
    return items;
  }
};

// bridge/web/jinja/template.js
function block(t, ...ends) {
  const statements = [];
  if (ends.length) t.expect("%}");
  while (t.peek() || ends.length) {
    const { text, value: value2 } = t.next();
    if (text === "{%" && t.is(...ends)) break;
    if (text === "{%") statements.push(builtin("tag", TAGS, t.name())(t));
    else {
      const printed = text === "{{" ? expressions(t) : () => value2;
      statements.push((scope, out) => void out.push(str(printed(scope))));
    }
    if (text !== "<data>") t.expect(text === "{%" ? "%}" : "}}");
  }
  return (scope, out) => {
    for (const statement of statements) {
      const jump = statement(scope, out);
      if (jump) return jump;
    }
  };
}
function captured(t, end) {
  const body = block(t, end);
  t.next();
  return (scope) => {
    const out = [];
    body(Object.create(scope), out);
    return out.join("");
  };
}
function target(t) {
  const parts = [];
  do {
    if (t.take("(")) {
      parts.push(target(t));
      t.expect(")");
      continue;
    }
    const [name, key] = [t.name(), t.take(".") && t.name()];
    parts.push((scope, value2) => {
      if (!key) scope[name] = value2;
      else if (scope[name] instanceof Namespace) scope[name].set(key, value2);
      else fail(`${name} is not a namespace`);
    });
  } while (t.take(","));
  if (parts.length === 1) return parts[0];
  return (scope, value2) => {
    const values = list(value2);
    if (values.length !== parts.length)
      fail(`it unpacks ${values.length} values to ${parts.length}`);
    parts.forEach((assign, i) => assign(scope, values[i]));
  };
}
function ifTag(t) {
  const [test2, then, tag] = [
    expressions(t, logical),
    block(t, "elif", "else", "endif"),
    t.next().text
  ];
  const otherwise = tag === "elif" ? ifTag(t) : tag === "else" ? block(t, "endif") : void 0;
  if (tag === "else") t.next();
  return (scope, out) => (truth(test2(scope)) ? then : otherwise)?.(scope, out);
}
function loopState(items, i) {
  const [index0, length2] = [BigInt(i), BigInt(items.length)];
  const state = {
    ...{ index0, index: index0 + 1n, revindex: length2 - index0, revindex0: length2 - index0 - 1n },
    ...{ first: !i, last: i === items.length - 1, length: length2, depth: 1n, depth0: 0n },
    ...{ previtem: items[i - 1], nextitem: items[i + 1] },
    cycle: (args) => args[i % args.length]
  };
  return new Namespace(Object.entries(state));
}
function forTag(t) {
  const assign = target(t);
  t.expect("in");
  const [source, test2] = [expressions(t, logical), t.take("if") ? expression(t) : () => true];
  const [body, otherwise] = [
    block(t, "else", "endfor"),
    t.take("else") ? block(t, "endfor") : void 0
  ];
  t.next();
  return (scope, out) => {
    function scopeOf(item) {
      const inner = Object.create(scope);
      assign(inner, item);
      return inner;
    }
    const items = list(source(scope)).filter((item) => truth(test2(scopeOf(item))));
    let hasFinishedATurn = false;
    for (const [i, item] of items.entries()) {
      const jump = body(Object.assign(scopeOf(item), { loop: loopState(items, i) }), out);
      if (jump === "break") break;
      hasFinishedATurn ||= !jump;
    }
    if (!hasFinishedATurn) return otherwise?.(Object.create(scope), out);
  };
}
function setTag(t) {
  const assign = target(t);
  if (t.take("=")) {
    const value2 = expressions(t);
    return (scope) => assign(scope, value2(scope));
  }
  const [filters, body] = [suffixes(t), captured(t, "endset")];
  return (scope) => assign(scope, filters(body(scope), scope));
}
function signature(t) {
  const read = () => ({ name: t.name(), usual: t.take("=") ? expression(t) : void 0 });
  const parameters = t.take("(") ? t.items(")", read) : [];
  return (scope, args, named) => {
    const inner = Object.create(scope);
    parameters.forEach(({ name, usual }, i) => {
      inner[name] = i < args.length ? args[i] : named.has(name) ? named.get(name) : usual?.(inner);
      named.delete(name);
    });
    return Object.assign(inner, { varargs: args.slice(parameters.length), kwargs: named });
  };
}
function macroTag(t) {
  const [name, bind, body] = [t.name(), signature(t), captured(t, "endmacro")];
  return (scope) => {
    scope[name] = (args, named, site) => body(Object.assign(bind(scope, args, named), { caller: site.caller }));
  };
}
function callTag(t) {
  const [bind, call2, body] = [signature(t), expression(t), captured(t, "endcall")];
  return (scope, out) => {
    const caller = (args, named) => body(bind(scope, args, named));
    out.push(call2(Object.assign(Object.create(scope), { caller })));
  };
}
var TAGS = {
  break: () => () => "break",
  call: callTag,
  continue: () => () => "continue",
  filter(t) {
    const [filters, body] = [suffixes(t, true, [filter(t)]), captured(t, "endfilter")];
    return (scope, out) => void out.push(str(filters(body(scope), scope)));
  },
  for: forTag,
  generation(t) {
    const body = captured(t, "endgeneration");
    return (scope, out) => void out.push(body(scope));
  },
  if: ifTag,
  macro: macroTag,
  set: setTag
};
function compileTemplate(source) {
  const body = block(new Tokens(source));
  return (variables) => {
    const out = [];
    body(Object.assign(/* @__PURE__ */ Object.create(null), GLOBALS, Object.fromEntries(fromJson(variables))), out);
    return out.join("");
  };
}

// bridge/web/jinja/index.js
var END2 = "CONTINUE_FINAL_MESSAGE_TAG ";
function normalized2(given) {
  const message = Object.fromEntries(Object.entries(given).filter(([, value2]) => value2 !== null));
  const thinking = message.reasoning_content ?? message.thinking ?? message.reasoning;
  return thinking === void 0 ? message : { thinking, ...message, reasoning_content: thinking };
}
function chatTemplate(source, specialTokens) {
  const render = compileTemplate(source);
  return (chat2, variables) => {
    const messages = chat2.map(normalized2);
    const last = messages[messages.length - 1];
    const { role, content } = last;
    if (role === "assistant") last.content += END2;
    const add_generation_prompt = role !== "assistant";
    const text = render({
      ...specialTokens,
      messages,
      tools: null,
      documents: null,
      ...variables,
      add_generation_prompt
    });
    if (add_generation_prompt) return text;
    const end = text.lastIndexOf(END2.trim());
    if (end < 0 || !text.includes(strip2(content, null))) {
      throw new Error(
        "the assistant's last message cannot be continued: the template leaves it out"
      );
    }
    return text.startsWith(END2, end) ? text.slice(0, end) : strip2(text.slice(0, end), null, false);
  };
}

// bridge/web/tasks/generation.js
var [MAX_TOKENS, TOP_K] = [256, 50];
var FROM_TRANSFORMERS = /* @__PURE__ */ new Map([
  ["max_new_tokens", "maxTokens"],
  ["top_k", "topK"],
  ["top_p", "topP"],
  ["min_p", "minP"],
  ["repetition_penalty", "repetitionPenalty"],
  ["num_beams", "numBeams"],
  ["length_penalty", "lengthPenalty"],
  ["early_stopping", "earlyStopping"]
]);
var SETTINGS = /* @__PURE__ */ new Map([
  ["min_length", "minLength"],
  ["min_new_tokens", "minTokens"],
  ["no_repeat_ngram_size", "noRepeat"],
  ["forced_bos_token_id", "forcedFirst"],
  ["forced_eos_token_id", "forcedLast"]
]);
var SAMPLING = ["temperature", "topK", "topP", "minP"];
var OTHER_OPTIONS = [
  "do_sample",
  "temperature",
  "max_length",
  "stop_strings",
  "seed",
  "stopTokens",
  "pick"
];
var GENERATION_OPTIONS = [
  ...FROM_TRANSFORMERS,
  [...SETTINGS.keys()],
  OTHER_OPTIONS
].flat();
var inOurNames = (given) => Object.fromEntries(
  Object.entries(given).map(([name, x]) => [FROM_TRANSFORMERS.get(name) ?? name, x])
);
function optionsFor({ about }, given, first) {
  const [own, asked] = [about.defaults ?? {}, given].map(inOurNames);
  const options = { ...own, ...asked, settings: {} };
  const isImplied = SAMPLING.some((name) => name in asked);
  const searches = asked.pick || asked.numBeams > 1;
  const samples = asked.do_sample ?? (isImplied || own.do_sample && !searches);
  if (!samples || options.temperature === 0) {
    for (const name of SAMPLING) delete options[name];
  } else {
    options.temperature ??= 1;
    if (options.do_sample) options.topK ??= TOP_K;
    if (options.topK === 0) delete options.topK;
  }
  if (asked.pick || options.temperature) options.numBeams = asked.numBeams;
  for (const [theirs, ours] of SETTINGS) {
    if (!theirs.startsWith("forced")) checkCount(theirs, options[theirs], 0);
    if (theirs in options) options.settings[ours] = options[theirs] ?? void 0;
  }
  if (asked.min_new_tokens) options.settings.minLength = 0;
  checkCount("max_length", asked.max_length);
  const limitOf = ({ maxTokens, max_length }) => maxTokens ?? (max_length > first ? max_length - first : void 0);
  if (asked.maxTokens === void 0 && asked.max_length <= first) {
    throw new RangeError(`max_length is ${asked.max_length}, but the prompt has ${first} tokens`);
  }
  const limit = limitOf(asked) ?? limitOf(own);
  if (!((limit ?? 0) >= 0))
    throw new RangeError(`maxTokens must be a number from 0 up, not ${limit}`);
  return { ...options, maxTokens: limit ?? MAX_TOKENS, hasLimit: limit !== void 0 };
}
async function generateText(setup, decode, prompt, given) {
  const start = given.decoderPrompt ?? setup.model.metadata.generation.start ?? prompt;
  const options = optionsFor(setup, given, start.length);
  const stops = [options.stop_strings ?? []].flat().map((stop) => asText(stop, "a stop string"));
  function until(ids2) {
    if (given.until?.(ids2)) return true;
    const text2 = decode(ids2, { skip_special_tokens: false });
    return stops.some((stop) => text2.includes(stop));
  }
  const tokens = generate(setup.model, prompt, stops.length ? { ...options, until } : options);
  const ids = [];
  let shown = "";
  const show = (text2) => text2 !== shown && given.onText?.(shown = text2);
  try {
    for await (const id of tokens) {
      ids.push(id);
      if (given.onText) show(decode(ids).replace(/\uFFFD+$/, ""));
    }
  } finally {
    setup.onReason(tokens.reason);
  }
  const text = decode(ids);
  show(text);
  const isWhole = tokens.reason === "stop" || tokens.reason === "length" && options.hasLimit;
  return { text, ids, cut: isWhole ? {} : { truncated: true } };
}
function asMessages(given) {
  if (!Array.isArray(given)) {
    throw new TypeError(`the input must be a string or a list of messages, not ${describe(given)}`);
  }
  const isMessage = (one2) => typeof one2?.role === "string" && (typeof one2.content === "string" || one2.tool_calls);
  if (given.length && given.every(isMessage)) return [...given];
  throw new TypeError("a chat needs at least one message, each with the strings role and content");
}
function withoutOldestTurn(messages) {
  const first = messages.findIndex(({ role }) => role !== "system");
  const next = messages.findIndex(({ role }, i) => i > first && role === "user");
  return next < 0 ? void 0 : messages.filter(({ role }, i) => role === "system" || i >= next);
}
async function chat(setup) {
  const advice = " Pass truncation: true, or convert it with a larger --kv-cache";
  const { model: model2, about } = setup;
  const { capacity } = model2.metadata.generation;
  const tokenizer = await openTokenizer(setup, capacity, advice);
  const [render, renderTools = render] = [about.chatTemplate, about.toolTemplate].map(
    (source) => source ? chatTemplate(source, about.tokenizer.config) : void 0
  );
  function messagesOf(input, { chat: chat2 = Boolean(render) }) {
    if (typeof input !== "string") return asMessages(input);
    return chat2 ? [{ role: "user", content: input }] : void 0;
  }
  function promptOf(messages, { tools = null, documents = null, chat_template_kwargs }) {
    const template = tools ? renderTools : render;
    if (!template) throw new TypeError("this model has no chat template. Give it a plain string");
    return template(messages, { tools, documents, ...chat_template_kwargs });
  }
  function countTokens(input, options = {}) {
    const messages = messagesOf(input, options);
    const text = messages ? promptOf(messages, options) : input;
    return tokenizer.encode(text, { add_special_tokens: !messages }).ids.length;
  }
  let texts;
  function rulesFor({ json_schema, stopTokens = model2.metadata.generation.stopTokens }) {
    if (json_schema === void 0) return {};
    const lead = tokenizer.split("a").map(({ id }) => id);
    const { length: length2 } = tokenizer.decode(lead);
    texts ??= Array.from(
      tokenizer.vocabulary,
      (_, id) => tokenizer.decode([...lead, id]).slice(length2)
    );
    return heldToSchema(json_schema, texts, stopTokens);
  }
  const kept = createCache(model2);
  let calls = 0;
  return {
    options: [
      ...GENERATION_OPTIONS,
      "chat",
      "return_full_text",
      "truncation",
      "tools",
      "documents",
      "chat_template_kwargs",
      "json_schema"
    ],
    members: { ...tokenizer.members, countTokens },
    listOf: (input) => Array.isArray(input) && (typeof input[0] === "string" || Array.isArray(input[0])) ? input : void 0,
    async run(input, options) {
      const { return_full_text = true, truncation } = options;
      const messages = messagesOf(input, options);
      const max_length = capacity - Math.min(optionsFor(setup, options, 0).maxTokens, capacity >> 1);
      let recent = messages;
      while (truncation && recent && countTokens(recent, options) > max_length) {
        const fewer = withoutOldestTurn(recent);
        if (!fewer) break;
        recent = fewer;
      }
      const { ids } = recent ? tokenizer.fit([promptOf(recent, options)], { add_special_tokens: false }) : tokenizer.fit([input], { truncation, max_length });
      const rules = rulesFor(options);
      const cache = calls++ ? void 0 : kept;
      const { text, cut } = await generateText(setup, tokenizer.decode, ids, {
        ...options,
        ...rules,
        cache
      }).finally(() => calls--);
      if (!messages) return [{ generated_text: return_full_text ? input + text : text, ...cut }];
      if (typeof input === "string" || !return_full_text) return [{ generated_text: text, ...cut }];
      const continues = messages[messages.length - 1].role === "assistant";
      const content = (continues ? messages.pop()?.content : "") + text;
      return [{ generated_text: [...messages, { role: "assistant", content }], ...cut }];
    }
  };
}
function prefixFor(prefixes, text, source, target2) {
  const pairs = prefixes.filter(({ to }) => to);
  if (!source && !target2) return "";
  const pair = pairs.find(({ from, to }) => (source ?? from) === from && (target2 ?? to) === to);
  if (pair) return text.startsWith(pair.prefix) ? "" : pair.prefix;
  const known2 = pairs.map(({ from, to }) => `${from} to ${to}`).join(", ");
  throw new RangeError(
    known2 ? `the model translates only ${known2}` : "the model has no choice of languages"
  );
}
function openSourceTokenizer(setup) {
  const advice = " Pass truncation: true, or convert it with a larger --dim sequence_length";
  return openTokenizer(setup, setup.model.metadata.generation.source.length, advice);
}
async function summarize(setup) {
  const tokenizer = await openSourceTokenizer(setup);
  return {
    options: [...GENERATION_OPTIONS, "truncation"],
    members: tokenizer.members,
    gather: (answers) => answers.flat(),
    async run(input, { truncation, ...options }) {
      const { prefix } = setup.about;
      const { ids } = tokenizer.fit([asText(input).startsWith(prefix) ? input : prefix + input], {
        truncation
      });
      const { text, cut } = await generateText(setup, tokenizer.decode, ids, options);
      return [{ summary_text: text, ...cut }];
    }
  };
}
async function translate(setup) {
  const tokenizer = await openSourceTokenizer(setup);
  const { prefixes, languages } = setup.about;
  const { start, forcedFirst } = setup.model.metadata.generation;
  const marks = new Set(Object.values(languages ?? {}));
  return {
    options: [...GENERATION_OPTIONS, "truncation", "src_lang", "tgt_lang"],
    members: tokenizer.members,
    gather: (answers) => answers.flat(),
    async run(input, { src_lang, tgt_lang, truncation, ...options }) {
      const text = asText(input);
      const prefix = languages ? "" : prefixFor(prefixes, text, src_lang, tgt_lang);
      const encoded = tokenizer.fit([prefix + text], { truncation });
      const ids = encoded.ids.map(
        (id, i) => src_lang && marks.has(id) && !encoded.tokens[i] ? chosen("src_lang", languages, src_lang) : id
      );
      if (languages && tgt_lang) {
        const target2 = chosen("tgt_lang", languages, tgt_lang);
        Object.assign(
          options,
          marks.has(start[0]) ? { decoderPrompt: [target2] } : { forced_bos_token_id: target2 }
        );
      } else if (languages && ![start[0], forcedFirst, options.forced_bos_token_id].some((id) => marks.has(id))) {
        throw new TypeError(`this model needs tgt_lang, such as "${Object.keys(languages)[0]}"`);
      }
      const { text: translation_text, cut } = await generateText(
        setup,
        tokenizer.decode,
        ids,
        options
      );
      return [{ translation_text, ...cut }];
    }
  };
}
async function caption(setup) {
  const tokenizer = await openTokenizer(setup, Infinity);
  return {
    options: GENERATION_OPTIONS,
    async run(image, options) {
      const inputs = { [setup.about.ports.image]: await pixelsOf(image) };
      const { text, cut } = await generateText(setup, tokenizer.decode, inputs, options);
      return [{ generated_text: text, ...cut }];
    }
  };
}

// bridge/web/tasks/pixels.js
var centres = (old, length2) => Array.from({ length: length2 }, (_, i) => (i + 0.5) * old / length2 - 0.5);
var linearTaps = (old, length2) => centres(old, length2).map((centre) => {
  const first = Math.floor(Math.max(centre, 0));
  return [first, Math.min(first + 1, old - 1), Math.max(centre, 0) - first];
});
var cubicTaps = (old, length2) => centres(old, length2).map(
  (centre) => [-1, 0, 1, 2].map((step) => {
    const at = Math.floor(centre) + step;
    const x = Math.abs(centre - at);
    const weight = x <= 1 ? (1.25 * x - 2.25) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.75;
    return { at: Math.min(Math.max(at, 0), old - 1), weight };
  })
);
async function runOn({ model: model2, about: { ports } }, role, image) {
  const pixels = await pixelsOf(image);
  const output = (await model2.run({ [ports.image]: pixels }))[ports[role]];
  return { shape: pixels.shape.slice(0, 2), values: withoutNaN(output), axes: output.shape };
}
async function segment(setup) {
  return {
    options: ["subtask"],
    async run(image, { subtask = "semantic" }) {
      if (subtask !== "semantic")
        throw new RangeError('this model has only the subtask "semantic"');
      const {
        shape,
        values,
        axes: [, classes, rows, columns]
      } = await runOn(setup, "logits", image);
      const across = linearTaps(columns, shape[1]);
      const line = Array.from({ length: columns }, () => new Float32Array(classes));
      const mixed2 = new Float32Array(classes);
      const masks = [];
      linearTaps(rows, shape[0]).forEach(([top, bottom, share], y) => {
        const winners = line.map((scores, x) => {
          for (let c = 0, at = x; c < classes; c++, at += rows * columns) {
            scores[c] = values[at + top * columns] * (1 - share) + values[at + bottom * columns] * share;
          }
          return greedy(scores);
        });
        across.forEach(([left, right, share2], x) => {
          let winner = winners[left];
          if (winner !== winners[right]) {
            for (let c = 0; c < classes; c++)
              mixed2[c] = line[left][c] * (1 - share2) + line[right][c] * share2;
            winner = greedy(mixed2);
          }
          (masks[winner] ??= new Uint8Array(shape[0] * shape[1]))[y * shape[1] + x] = 255;
        });
      });
      return masks.flatMap((data, i) => ({
        score: null,
        label: setup.about.labels[i],
        mask: { data, shape }
      }));
    }
  };
}
async function estimateDepth(setup) {
  return {
    options: [],
    async run(image) {
      const {
        shape,
        values,
        axes: [, rows, columns]
      } = await runOn(setup, "predicted_depth", image);
      const [across, data] = [cubicTaps(columns, shape[1]), new Float32Array(shape[0] * shape[1])];
      let [at, low, high] = [0, Infinity, -Infinity];
      for (const down of cubicTaps(rows, shape[0])) {
        const line = new Float64Array(columns);
        for (const { at: at2, weight } of down) {
          for (let x = 0; x < columns; x++) line[x] += values[at2 * columns + x] * weight;
        }
        for (const taps of across) {
          let sum3 = 0;
          for (const tap of taps) sum3 += line[tap.at] * tap.weight;
          data[at++] = sum3 = Math.fround(sum3);
          [low, high] = [Math.min(low, sum3), Math.max(high, sum3)];
        }
      }
      const levels = new Uint8Array(data.length).map(
        (_, i) => (data[i] - low) / (high - low) * 255
      );
      return { predicted_depth: { data, shape }, depth: { data: levels, shape } };
    }
  };
}

// bridge/web/tasks/questions.js
var [WINDOW, OVERLAP, LONGEST_ANSWER] = [384, 128, 15];
function listOf(input) {
  if (Array.isArray(input)) return input;
  const { question, context } = input ?? {};
  if (!Array.isArray(question)) return void 0;
  if (Array.isArray(context) && context.length !== question.length) {
    throw new RangeError(`there are ${question.length} questions, but ${context.length} contexts`);
  }
  return question.map((one2, i) => ({
    question: one2,
    context: Array.isArray(context) ? context[i] : context
  }));
}
async function answerQuestion(setup) {
  const { tokenizer, run, runner } = await openEncoder(setup);
  const {
    questionFirst,
    tokenizer: { config }
  } = setup.about;
  const cls = tokenizer.vocabulary.indexOf(config.cls_token);
  return {
    ...runner,
    listOf,
    options: [
      "top_k",
      "max_answer_len",
      "max_seq_len",
      "doc_stride",
      "handle_impossible_answer",
      "align_to_words",
      "truncation"
    ],
    async run(input, options) {
      const { top_k = 1, max_answer_len = LONGEST_ANSWER, align_to_words = true } = options;
      const length2 = Math.min(options.max_seq_len ?? WINDOW, tokenizer.limit);
      const { doc_stride: overlap = Math.min(Math.floor(length2 / 2), OVERLAP) } = options;
      for (const name of ["top_k", "max_answer_len", "max_seq_len"])
        checkCount(name, options[name]);
      checkCount("doc_stride", overlap, 0);
      const question = tokenizer.split(asText(input?.question, "question"));
      const context = tokenizer.split(asText(input.context, "context"), true);
      if (!question.length || !context.length)
        throw new RangeError("the question or the context is empty");
      const room = length2 - tokenizer.join([question, []]).ids.length;
      if (room < context.length && room <= overlap) {
        throw new RangeError(
          `the question leaves ${room} tokens for the context, and doc_stride is ${overlap}`
        );
      }
      const windows = [];
      for (let at = 0; !at || at + overlap < context.length; at += room - overlap) {
        const part = context.slice(at, at + room);
        windows.push(tokenizer.join(questionFirst ? [question, part] : [part, question]));
        if (at + room >= context.length) break;
      }
      const outputs = await Promise.all(windows.map((window) => run(window, options)));
      const [inContext, answers] = [new Set(context), /* @__PURE__ */ new Map()];
      let none = Infinity;
      for (const [n, { ids, tokens }] of windows.entries()) {
        const own = tokens.map((token) => token && inContext.has(token) ? token : void 0);
        const [starts, ends] = ["start_logits", "end_logits"].map(
          (role) => softmax(
            outputs[n].tokens(role).map(([x], i) => own[i] || ids[i] === cls ? x : -Infinity)
          )
        );
        none = Math.min(none, starts[0] * ends[0]);
        own.forEach(
          (first, i) => own.slice(i, i + max_answer_len).forEach((last, k) => {
            if (!first || !last) return;
            const [start, end] = align_to_words ? [first.word[0], last.word[1]] : [first.start, last.end];
            const [key, score] = [`${start} ${end}`, starts[i] * ends[i + k]];
            if (!(answers.get(key)?.score >= score)) answers.set(key, { score, start, end });
          })
        );
      }
      if (options.handle_impossible_answer) answers.set("", { score: none, start: 0, end: 0 });
      const best = [...answers.values()].sort((a, b) => b.score - a.score).slice(0, top_k).map((one2) => ({ ...one2, answer: input.context.slice(one2.start, one2.end) }));
      return top_k === 1 ? best[0] : best;
    }
  };
}

// bridge/web/tasks/whisper.js
var FRAMES_A_TIMESTAMP = 2;
var DYNAMIC_RANGE = 8;
async function spectrogramOf({ model: model2, about: { hop } }, samples, signal) {
  const [graph] = model2.graphs.filter(({ name }) => name === "spectrogram");
  const [{ max: taken }] = rangesOf(graph, "samples");
  const [, bands, width] = graph.outputs[0].shape.map(Number);
  const [length2, margin] = [Math.max(samples.length, width * hop), (taken - width * hop) / 2];
  const sampleAt = (i) => samples[Math.abs(i < length2 ? i : 2 * length2 - 2 - i)] ?? 0;
  const frames = Math.floor(length2 / hop);
  const lines = Array.from({ length: bands }, () => new Float32Array(frames));
  for (let first = 0; first < frames; first += width) {
    signal?.throwIfAborted();
    const piece = new Float32Array(taken).map((_, i) => sampleAt(first * hop + i - margin));
    const { levels } = (
      /** @type {any} */
      await model2.run({ samples: piece }, { graph: graph.name })
    );
    const count = Math.min(width, frames - first);
    lines.forEach(
      (line, band) => line.set(levels.subarray(band * width, band * width + count), first)
    );
  }
  const floor = Math.max(...lines.map((line) => line[greedy(line)])) - DYNAMIC_RANGE;
  function windowAt(first) {
    const data = new Float32Array(bands * width);
    lines.forEach(
      (line, band) => data.set(
        line.subarray(first, first + width).map((x) => (Math.max(x, floor) + 4) / 4),
        band * width
      )
    );
    return data;
  }
  return { frames, width, windowAt };
}
function timestampRules({ model: model2, about: { firstTimestamp: zero, latestStart } }) {
  const [stop] = model2.metadata.generation.stopTokens;
  return (scores, tokens) => {
    const ban = (first, end = Infinity) => scores.fill(-Infinity, first, end);
    ban(zero - 1, zero);
    const isAfterOne = Number(tokens.at(-1)) >= zero;
    const endsSegment = isAfterOne && Number(tokens.at(-2)) < zero;
    if (endsSegment) ban(0, stop);
    else if (isAfterOne) ban(zero);
    const latest = tokens.filter((token) => token >= zero).at(-1);
    if (latest !== void 0) ban(zero, endsSegment ? latest : latest + 1);
    if (!tokens.length) {
      ban(0, zero);
      ban(zero + (latestStart ?? Infinity) + 1);
    }
    const words = scores.subarray(0, zero);
    if (logSumExp(scores.subarray(zero)) > words[greedy(words)]) ban(0, zero);
  };
}
function chunksOf(tokens, zero, step, span, decode) {
  const chunks = [];
  let [offset, last, beforeLast] = [0, 0, 0];
  let words = [];
  let start = null;
  for (const [i, token] of tokens.entries()) {
    if (token < zero) {
      words.push(token);
      continue;
    }
    const seconds = (token - zero) * step;
    if (seconds < last) {
      const followsPair = i < 2 || tokens[i - 1] >= zero && tokens[i - 2] >= zero;
      offset += followsPair ? last = beforeLast : span;
    }
    [beforeLast, last] = [last, seconds];
    const time = Number((offset + seconds).toFixed(2));
    if (start === null || start === time) {
      start = time;
    } else {
      chunks.push({ timestamp: [start, time], text: decode(words) });
      [start, words] = [null, []];
    }
  }
  return words.length ? [...chunks, { timestamp: [start, null], text: decode(words) }] : chunks;
}
async function transcribeInWindows(setup, decode, samples, { decoderPrompt, onText, ...options }) {
  const { ports, firstTimestamp: zero, hop, samplingRate } = setup.about;
  const { frames, width, windowAt } = await spectrogramOf(setup, samples, options.signal);
  const inputsAt = (frame) => ({ [ports.input_features]: windowAt(frame) });
  const process = timestampRules(setup);
  const tokens = [];
  const cache = createCache(setup.model);
  const shown = onText && ((text2) => onText(decode(tokens) + text2));
  let isCut = false;
  try {
    for (let seek = 0; seek < frames; ) {
      const given = { ...options, decoderPrompt, process, cache, onText: shown };
      const { ids, cut } = await generateText(setup, decode, inputsAt(seek), given);
      if (cache.tokens.length) decoderPrompt = cache.tokens.slice(0, decoderPrompt.length);
      const isTime = ids.map((id) => id >= zero);
      const pair = isTime.map((is, i) => is && isTime[i + 1]).lastIndexOf(true);
      const isWhole = pair < 0 || isTime.at(-1) && !isTime.at(-2);
      tokens.push(...isWhole ? ids : ids.slice(0, pair + 2));
      seek += isWhole ? width : (ids[pair] - zero) * FRAMES_A_TIMESTAMP || width;
      isCut ||= Boolean(isWhole && cut.truncated);
    }
  } finally {
    cache.destroy();
  }
  const frameSeconds = hop / samplingRate;
  const chunks = chunksOf(
    tokens,
    zero,
    frameSeconds * FRAMES_A_TIMESTAMP,
    frameSeconds * width,
    decode
  );
  const text = chunks.map((chunk) => chunk.text).join("");
  onText?.(text);
  return { text, chunks, ...isCut && { truncated: true } };
}

// bridge/web/tasks/transcribe.js
var transcribe = (setup) => setup.about.letters ? ctc(setup) : seq2seq(setup);
async function ctc(setup) {
  const { ports, letters: vocabulary, joins } = setup.about;
  return {
    options: [],
    async run(audio, { onText }) {
      const results = await setup.model.run(await audioFor(setup, audio));
      const joined = rowsOf(results[ports.logits]).map((row) => row.indexOf(Math.max(...row))).filter((id, i, ids) => id !== ids[i - 1]).map((id) => vocabulary[id]).join("");
      let text = joined.trim();
      for (const [from, to] of joins) text = text.replaceAll(from, to);
      onText?.(text);
      return { text };
    }
  };
}
async function seq2seq(setup) {
  const { model: model2, about } = setup;
  const { languages = {}, tasks = {}, firstTimestamp = Infinity } = about;
  const { start } = model2.metadata.generation;
  const tokenizer = await openTokenizer(setup, Infinity);
  const longest = Math.max(
    ...model2.graphs.flatMap((x) => rangesOf(x, about.ports.audio)).map(({ max }) => max)
  );
  const hasWindows = about.hop && model2.graphs.some(({ name }) => name === "spectrogram");
  const decode = (ids, options) => tokenizer.decode(
    ids.filter((id) => id < firstTimestamp),
    options
  );
  return {
    options: [...GENERATION_OPTIONS, "language", "task", "return_timestamps"],
    async run(audio, { language, task, return_timestamps = false, ...options }) {
      if (typeof return_timestamps !== "boolean") {
        throw new RangeError("return_timestamps must be true or false: words have no timestamps");
      }
      const decoderPrompt = language || task ? [
        start[0],
        language ? chosen("language", languages, language) : start[1],
        task || start.length < 4 ? chosen("task", tasks, task ?? "transcribe") : start[2],
        start.at(-1)
      ] : start;
      const samples = await samplesOf(setup, audio);
      if (hasWindows && (return_timestamps || samples.length > longest)) {
        const timed = { ...options, decoderPrompt: decoderPrompt.slice(0, -1) };
        const { chunks, ...whole2 } = await transcribeInWindows(setup, decode, samples, timed);
        return return_timestamps ? { ...whole2, chunks } : whole2;
      }
      if (return_timestamps) {
        throw new TypeError("timestamps need a Whisper that was converted without --preprocess");
      }
      const inputs = await audioFor(setup, samples);
      const { text, cut } = await generateText(setup, decode, inputs, {
        ...options,
        decoderPrompt
      });
      return { text, ...cut };
    }
  };
}

// bridge/web/tasks/index.js
var TASKS = /* @__PURE__ */ new Map([
  ["text-classification", classifyText],
  ["feature-extraction", embed],
  ["image-classification", classifyImage],
  ["object-detection", detect],
  ["zero-shot-classification", classifyZeroShot],
  ["token-classification", findEntities],
  ["question-answering", answerQuestion],
  ["fill-mask", fillMask],
  ["image-segmentation", segment],
  ["depth-estimation", estimateDepth],
  ["image-feature-extraction", embedImage],
  ["zero-shot-image-classification", classifyImageZeroShot],
  ["image-to-text", caption],
  ["audio-classification", classifyAudio],
  ["summarization", summarize],
  ["text-generation", chat],
  ["translation", translate],
  ["automatic-speech-recognition", transcribe]
]);
var NO_TASK = "it names no task. Convert it from a Hugging Face name or folder, or run it with load().";
async function pipeline(source, options = {}) {
  if (typeof source !== "string" && !(source instanceof URL)) {
    if (source?.metadata) return taskOf(source, options);
    throw new TypeError("pipeline takes the address of a model.json, or a loaded model");
  }
  const model2 = await load(source, options);
  try {
    return await taskOf(model2, options);
  } catch (error) {
    model2.dispose();
    throw error;
  }
}
async function taskOf(model2, loading) {
  const about = model2.metadata.task ?? { problem: NO_TASK };
  const { kind, problem = `its task "${kind}" needs the bundle's own webnn-tasks.js.` } = about;
  const start = TASKS.get(kind);
  if (!start) throw new Error(`pipeline cannot serve this model: ${problem}`);
  const source = await Source.open(model2.url ?? location.href, loading, model2.redirectedUrl);
  const { signal = new AbortController().signal } = loading;
  const json = (entry) => source.json(entry, signal);
  const onReason = (reason) => Object.assign(task, { reason });
  const runner = await start({ model: model2, about, json, onReason });
  loading.signal?.throwIfAborted();
  async function task(input, options = {}) {
    const known2 = [...runner.options, "batch_size", "onText", "signal"];
    const { generate_kwargs, ...direct } = options;
    const given = Object.entries({ ...generate_kwargs, ...direct }).filter(
      ([, value2]) => value2 !== void 0
    );
    const [name] = given.find(([name2]) => !known2.includes(name2)) ?? [];
    if (name) throw new TypeError(`${kind} has no option "${name}". It has: ${known2.join(", ")}`);
    const own = Object.fromEntries(given);
    checkCount("batch_size", own.batch_size);
    async function run(one2) {
      if (model2.metadata.generation) return runner.run(one2, own);
      own.signal?.throwIfAborted();
      const answer = await runner.run(one2, own);
      if (own.signal) await nextTask();
      own.signal?.throwIfAborted();
      return answer;
    }
    const list2 = runner.listOf ? runner.listOf(input) : Array.isArray(input) && input;
    if (!list2) return run(input);
    const answers = runner.batches ? await Promise.all(list2.map(run)) : [];
    for (const one2 of runner.batches ? [] : list2) answers.push(await run(one2));
    return runner.gather ? runner.gather(answers, own) : answers;
  }
  const dispose = () => model2.dispose();
  return Object.assign(task, runner.members, { kind, model: model2, reason: void 0, dispose });
}
export {
  pipeline
};
