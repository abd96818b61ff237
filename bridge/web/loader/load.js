import { alsoBeside, importAsset } from "./assets.js";
import { Backends, nativeDrawback } from "./backends.js";
import { isPacked } from "./build.js";
import { Builds } from "./builds.js";
import { Graph } from "./graph.js";
import { nativeMl } from "./implementation.js";
import { createModel } from "./model.js";
import { Source, VERSION } from "./source.js";
import { Weights } from "./weights.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */

/** On native WebNN, each built size holds its own copy of the weights. */
const KEPT_SIZES = 2;

/** @param {any} manifest @param {LoadOptions} options @returns {readonly string[]} */
function graphNames({ graphs, graphOrder, components = {} }, options) {
  const variants = (/** @type {string} */ name) =>
    Object.hasOwn(components, name) && !Object.hasOwn(graphs, name) ? components[name] : name;
  const names = options.graphs?.flatMap(variants) ?? graphOrder ?? Object.keys(graphs);
  if (names.length && names.every((/** @type {string} */ name) => Object.hasOwn(graphs, name))) {
    return names;
  }
  throw new TypeError(`cannot load [${names}]. The graphs are: ${Object.keys(graphs).join("; ")}`);
}

/**
 * Load a bundle in this thread, on the first backend that builds all its fixed graphs.
 * @param {string} url @param {LoadOptions} options @param {Assets} assets
 * @param {(facts: object) => void} [onFacts] @returns {Promise<Model>}
 */
export async function loadHere(url, options, assets, onFacts) {
  const { signal, keepSizes = KEPT_SIZES } = options;
  if (!(keepSizes >= 1)) throw new RangeError(`keepSizes must be at least 1, not ${keepSizes}`);
  signal?.throwIfAborted();
  const life = new AbortController();
  const cancel = () => life.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  /** @type {Backends | undefined} */
  let backends;
  try {
    // Where it is sure to be needed, the polyfill arrives before the weights that stream into it.
    if (!nativeMl() && !options.webnn && options.backend !== "native") {
      importAsset(assets, "webnn-polyfill.js").catch(() => {});
    }
    const source = await Source.open(url, options);
    const stored = await source.fetchManifest(life.signal);
    assets = alsoBeside(assets, source.redirectedUrl, url);
    // Few models are old, or have stages, links or packed weights, so that code is in this script.
    const rare = () => importAsset(assets, "webnn-worker.js");
    const manifest = stored.version < VERSION ? (await rare()).upgraded(stored) : stored;
    const { components = {}, links = [], metadata } = manifest;
    const names = graphNames(manifest, options);
    const descriptions = names.map((name) => manifest.graphs[name]);
    const weights = new Weights(source, manifest, descriptions, life.signal, options.onProgress);
    // Only that target's types are all in the polyfill.
    const drawback = metadata?.target === "webnn" && nativeDrawback(descriptions);
    backends = new Backends(options, assets, life.signal, weights, drawback);
    // Each generation has a KV cache of its own.
    const keepsLinks = links.length && options.state !== false && !metadata?.generation;
    const isPlain = !keepsLinks && !descriptions.some((graph) => graph.stages || isPacked(graph));
    const { Staged, KeptLinks, unpack } = isPlain ? {} : await rare();
    weights.unpack = unpack;
    const graphs = descriptions.map((description, i) => {
      const newBuilds = (kept = 0) => new Builds(names[i], weights, Math.max(kept, keepSizes));
      const builds = description.stages ? new Staged(description, newBuilds) : newBuilds();
      const component = Object.keys(components).find((key) => components[key].includes(names[i]));
      return new Graph(names[i], component ?? "main", description, builds);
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
    await source.keepManifest(stored);
    life.signal.throwIfAborted();
    const model = createModel(
      backends,
      graphs,
      manifest,
      keepsLinks ? KeptLinks : undefined,
      life,
      onFacts,
    );
    Object.assign(model, { url, redirectedUrl: source.redirectedUrl });
    if (model.context.gpuDevice)
      (await rare()).withCpuFallback(model, url, options, assets, onFacts);
    const takesBytes = graphs.some(({ signature }) =>
      signature.inputs.some(({ type }) => type === "uint8"),
    );
    return takesBytes ? (await rare()).withImages(model) : model;
  } catch (error) {
    life.abort(error);
    const gpuFailure = backends?.current?.context.gpuFailure;
    if (gpuFailure)
      return loadHere(url, /** @type {any} */ ({ ...options, gpuFailure }), assets, onFacts);
    throw life.signal.reason;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
