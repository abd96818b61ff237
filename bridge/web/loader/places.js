/**
 * Where the scripts are, and the folders that may hold an engine for the polyfill. The page works
 * these out, since a worker runs a copy of the loader that no bundler has rewritten.
 * @typedef {{ loader: string, polyfill: string, folders: string[] }} Places
 */

/** @param {string | URL} url */
export const absolute = (url) =>
  new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href).href;

/** @param {string} model The address of model.json. @returns {Places} */
export function placesFor(model) {
  // Bundlers recognize this spelling: they copy the file, and put in the copy's address.
  const loader = new URL("./webnn-bridge.js", import.meta.url);
  const polyfill = new URL("./webnn-polyfill.js", import.meta.url);
  const isBundled = !loader.pathname.endsWith("/webnn-bridge.js");
  const folders = (isBundled ? [model] : [loader.href, model])
    .filter((file) => !/^(blob|data):/.test(file))
    .map((file) => new URL(".", file).href);
  return { loader: loader.href, polyfill: polyfill.href, folders: [...new Set(folders)] };
}
