import { buildGraph, messageOf } from "./build.js";
import { factsOf, openContext } from "./implementation.js";
import { createModel } from "./model.js";
import { BundleError, fetchWeights, request } from "./weights.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Places } from "./places.js" */

/** @param {URL} url @param {AbortSignal} [signal] */
async function fetchManifest(url, signal) {
  const manifest = await (await request(url, signal)).json().catch(() => signal?.throwIfAborted());
  if (manifest?.format !== "webnn-bridge")
    throw new BundleError(`${url} is not a webnn-bridge model`);
  if (manifest.version !== 1) {
    throw new BundleError(
      `${url} is in version ${manifest.version} of the format. Use its own loader.`,
    );
  }
  return manifest;
}

/** @param {LoadOptions} options @returns {Model["backend"][]} */
function backendsToTry({ webnn, backend = "auto" }) {
  if (webnn) return ["custom"];
  if (backend === "auto") return ["native", "polyfill"];
  if (backend === "native" || backend === "polyfill") return [backend];
  throw new TypeError(`backend must be "auto", "native" or "polyfill", not "${backend}"`);
}

/**
 * Load a bundle in this thread, on the first backend that builds all its graphs.
 * @param {string} address @param {LoadOptions} options @param {Places} places
 */
export async function loadHere(address, options, places) {
  const url = new URL(address);
  const { signal, onProgress } = options;
  const backends = backendsToTry(options);
  const manifest = await fetchManifest(url, signal);
  /** @type {readonly string[]} */
  const names = options.graphs ?? manifest.graphOrder ?? Object.keys(manifest.graphs);
  if (!names.length || !names.every((name) => Object.hasOwn(manifest.graphs, name))) {
    throw new TypeError(
      `cannot load [${names}]. The graphs are: ${Object.keys(manifest.graphs).join("; ")}`,
    );
  }
  const graphs = names.map((name) => manifest.graphs[name]);
  const download = new AbortController();
  const stop = () => download.abort();
  signal?.addEventListener("abort", stop);
  /** @type {string[]} */
  const reasons = [];
  try {
    const bytesOf = fetchWeights(manifest, graphs, url, download.signal, onProgress);
    for (const backend of backends) {
      let context;
      try {
        const opened = await openContext(backend, options, places);
        context = opened.context;
        const built = [];
        for (const [i, name] of names.entries()) {
          built.push(
            await buildGraph(new opened.MLGraphBuilder(context), name, graphs[i], bytesOf),
          );
          signal?.throwIfAborted();
        }
        const metadata = manifest.metadata ?? {};
        return createModel(context, built, {
          backend,
          ...factsOf(
            context,
            built.map(({ graph }) => graph),
          ),
          fallbackReason: reasons[0],
          metadata,
        });
      } catch (error) {
        context?.destroy();
        signal?.throwIfAborted();
        if (error instanceof BundleError) throw error;
        reasons.push(messageOf(error));
      }
    }
    throw new Error(reasons.map((reason, i) => `${backends[i]} WebNN: ${reason}`).join("\n"));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
