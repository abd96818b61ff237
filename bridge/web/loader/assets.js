// The URLs of what the loader imports on demand.

import { messageOf } from "./errors.js";

/**
 * The page works these out, since no bundler rewrites the URLs in the worker's script.
 * @typedef {object} Assets
 * @property {Record<string, string | undefined>} scripts By file name, where the loader's own URL,
 *   or a bundler, says that a script is.
 * @property {string[]} folders Where to look for any other asset, in order.
 */

/** One of Node's modules, in a way that no bundler follows. @param {string} name */
export const fromNode = (name) => /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);

/** Node has no page, so what lacks a scheme is a file's path there. @param {string | URL} url @returns {string} */
export function absolute(url) {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (!base && !/^\w\w+:/.test(`${url}`)) url = fromNode("url")?.pathToFileURL(url) ?? url;
  return new URL(url, base?.replace(/^blob:/, "")).href;
}

/** No URL is relative to a blob: or data: script, or to one that is no module. @param {() => URL} resolve */
function ifResolvable(resolve) {
  try {
    return resolve().href;
  } catch {
    return undefined;
  }
}

/** @returns {Assets} */
export function loaderAssets() {
  // Vite and webpack recognize this form: they copy the file, and put in the copy's URL.
  const scripts = {
    "webnn-worker.js": ifResolvable(() => new URL("./webnn-worker.js", import.meta.url)),
    "webnn-polyfill.js": ifResolvable(() => new URL("./webnn-polyfill.js", import.meta.url)),
    "webnn-gpu.js": ifResolvable(() => new URL("./webnn-gpu.js", import.meta.url)),
  };
  const polyfill = scripts["webnn-polyfill.js"];
  const isRenamed = !polyfill?.endsWith("/webnn-polyfill.js");
  return alsoBeside({ scripts, folders: [] }, isRenamed ? undefined : polyfill);
}

/** Look in these files' folders too. @param {Assets} assets @param {(string | undefined)[]} files */
export function alsoBeside({ scripts, folders }, ...files) {
  const added = files.flatMap((file) => ifResolvable(() => new URL(".", file)) ?? []);
  return { scripts, folders: [...new Set([...folders, ...added])] };
}

/** Import one of a bundle's scripts, from the first place that has it. @param {Assets} assets @param {string} name */
export async function importAsset({ scripts, folders }, name) {
  const failures = [];
  for (const url of new Set([scripts[name] ?? [], folders.map((folder) => folder + name)].flat())) {
    try {
      return await import(url);
    } catch (error) {
      failures.push(`cannot load ${url}: ${messageOf(error)}`);
    }
  }
  throw new Error(failures.join("\n") || `cannot find ${name}`);
}
