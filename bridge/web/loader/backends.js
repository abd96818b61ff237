import { buildGraph, messageOf } from "./build.js";
import { createModel } from "./model.js";
import { BundleError, fetchWeights, request } from "./weights.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */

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

/** @param {Model["backend"]} backend @param {LoadOptions} options */
async function implementation(backend, { webnn, tfjs }) {
  if (webnn) return webnn;
  if (backend === "polyfill") {
    const polyfill = await import(
      /* webpackIgnore: true */ /* @vite-ignore */ beside("webnn-polyfill.js")
    );
    return polyfill.createWebNN({ tfjs });
  }
  const { navigator, MLGraphBuilder } = /** @type {any} */ (globalThis);
  if (!navigator?.ml) throw new Error("this browser has no WebNN");
  return { ml: navigator.ml, MLGraphBuilder };
}

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {LoadOptions} options @returns {Model["backend"][]} */
function backendsToTry({ webnn, backend = "auto" }) {
  if (webnn) return ["custom"];
  if (backend === "auto") return ["native", "polyfill"];
  if (backend === "native" || backend === "polyfill") return [backend];
  throw new TypeError(`backend must be "auto", "native" or "polyfill", not "${backend}"`);
}

/**
 * Load a bundle in this thread, on the first backend that builds all its graphs.
 * @param {URL} url @param {LoadOptions} options
 */
export async function loadHere(url, options) {
  const { deviceType, powerPreference, signal, onProgress } = options;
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
        const { ml, MLGraphBuilder } = await implementation(backend, options);
        context = await ml.createContext({ deviceType, powerPreference });
        const built = [];
        for (const [i, name] of names.entries()) {
          built.push(await buildGraph(new MLGraphBuilder(context), name, graphs[i], bytesOf));
          signal?.throwIfAborted();
        }
        const metadata = manifest.metadata ?? {};
        return createModel(context, built, { backend, fallbackReason: reasons[0], metadata });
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
