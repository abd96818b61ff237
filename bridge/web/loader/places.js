/**
 * Where the scripts are, and the folders that may hold an engine for the polyfill. The page works
 * these out, since no bundler rewrites the addresses in the worker's script.
 * @typedef {{ worker: string, polyfill: string, folders: string[] }} Places
 */

/** @param {string | URL} url */
export const absolute = (url) =>
  new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href).href;

/** @param {string} model The address of model.json. @returns {Places} */
export function placesFor(model) {
  // Bundlers recognize this spelling: they copy the file, and put in the copy's address.
  const worker = new URL("./webnn-worker.js", import.meta.url);
  const polyfill = new URL("./webnn-polyfill.js", import.meta.url);
  const isBundled = !polyfill.pathname.endsWith("/webnn-polyfill.js");
  const folders = (isBundled ? [model] : [polyfill.href, model])
    .filter((file) => !/^(blob|data):/.test(file))
    .map((file) => new URL(".", file).href);
  return { worker: worker.href, polyfill: polyfill.href, folders: [...new Set(folders)] };
}
