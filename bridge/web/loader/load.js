import { alsoBeside, importAsset } from "./assets.js";
import { Backends } from "./backends.js";
import { hasStages, isPacked } from "./build.js";
import { Builds } from "./builds.js";
import { Graph } from "./graph.js";
import { createModel } from "./model.js";
import { Source } from "./source.js";
import { Weights } from "./weights.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

/** Each built size holds its own copy of the weights. */
const KEPT_SIZES = 2;

/** @param {any} manifest @param {LoadOptions} options @returns {readonly string[]} */
function graphNames({ graphs, graphOrder }, options) {
  const names = options.graphs ?? graphOrder ?? Object.keys(graphs);
  if (names.length && names.every((/** @type {string} */ name) => Object.hasOwn(graphs, name))) {
    return names;
  }
  throw new TypeError(`cannot load [${names}]. The graphs are: ${Object.keys(graphs).join("; ")}`);
}

/**
 * Load a bundle in this thread, on the first backend that builds all its fixed graphs.
 * @param {string} url @param {LoadOptions} options @param {Assets} assets
 * @param {(facts: object) => void} [onFacts]
 */
export async function loadHere(url, options, assets, onFacts) {
  const { signal, keepSizes = KEPT_SIZES } = options;
  if (!(keepSizes >= 1)) throw new RangeError(`keepSizes must be at least 1, not ${keepSizes}`);
  signal?.throwIfAborted();
  const life = new AbortController();
  const cancel = () => life.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    const source = await Source.open(url, options);
    const manifest = await source.fetchManifest(life.signal);
    assets = alsoBeside(assets, source.redirectedUrl, url);
    const names = graphNames(manifest, options);
    const descriptions = names.map((name) => manifest.graphs[name]);
    const weights = new Weights(source, manifest, descriptions, life.signal, options.onProgress);
    const suitsEngine = descriptions.some(isPacked) && manifest.metadata?.target === "webnn";
    const backends = new Backends(options, assets, life.signal, weights, suitsEngine);
    // Few models have stages, state or packed weights, so their code is in the larger script.
    const pairs = options.state !== false && manifest.state;
    const isPlain = !pairs && !descriptions.some((graph) => hasStages(graph) || isPacked(graph));
    const { Staged, State, unpack } = isPlain ? {} : await importAsset(assets, "webnn-worker.js");
    weights.unpack = unpack;
    const state = pairs ? new State(pairs, descriptions) : undefined;
    const graphs = descriptions.map((description, i) => {
      const builds = hasStages(description)
        ? new Staged(names[i], description, weights, keepSizes)
        : new Builds(names[i], weights, keepSizes);
      return new Graph(names[i], description, builds);
    });
    const fixed = graphs.filter((graph) => !graph.sizeNames.length);
    await backends.use(async (opened) => {
      for (const graph of fixed) {
        life.signal.throwIfAborted();
        await graph.prepare(new Map(), (builds, ...wanted) => builds.build(opened, ...wanted));
      }
    });
    backends.isSettled ||= fixed.length > 0;
    const buildsLater = graphs.some((graph) => graph.buildsLater);
    if (buildsLater || source.isCaching) await weights.complete();
    if (!buildsLater) weights.release();
    await source.keepManifest(manifest);
    life.signal.throwIfAborted();
    const model = createModel(backends, graphs, state, life, manifest.metadata ?? {}, onFacts);
    return Object.assign(model, { url, redirectedUrl: source.redirectedUrl });
  } catch (error) {
    life.abort(error);
    throw life.signal.reason;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
