// Where a bundle's files come from: the network, and the Cache API if the caller wants that.

import { BundleError, messageOf } from "./errors.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */

const VERSIONS = [1, 2, 3];
const CACHE_NAME = "webnn-bridge";

/** The server answered that asking again will not help. */
export class Refused extends BundleError {}

/** A full or forbidden cache only costs a download. @param {unknown} error */
const warn = (error) => void console.warn(`webnn-bridge cannot cache: ${messageOf(error)}`);

export class Source {
  #url;
  #fetch;
  #cache;

  /** @param {string} url @param {LoadOptions["fetch"]} fetcher @param {Cache} [cache] */
  constructor(url, fetcher, cache) {
    this.#url = url;
    this.#fetch = fetcher;
    this.#cache = cache;
    this.isCaching = Boolean(cache);
  }

  /** @param {string} url Of model.json. @param {LoadOptions} options */
  static async open(url, { fetch, cache }) {
    const open = async () => caches.open(typeof cache === "string" ? cache : CACHE_NAME);
    return new Source(url, fetch, cache ? await open().catch(warn) : undefined);
  }

  /**
   * A weights file's address, which changes with its content, so that no cache serves an old one.
   * @param {string} file @param {{ id?: string }} entry
   */
  addressOf(file, { id }) {
    const steps = file.split("/");
    if (steps.some((step) => /^\.{0,2}$|\\/.test(step))) {
      throw new BundleError(`the weights file "${file}" is outside the model's folder`);
    }
    const query = id ? `?v=${encodeURIComponent(id)}` : "";
    return new URL(steps.map(encodeURIComponent).join("/") + query, this.#url).href;
  }

  /** @param {string} url @param {AbortSignal} signal @param {RequestCache} cache The HTTP cache's part. */
  async request(url, signal, cache) {
    let response;
    try {
      response = await (this.#fetch ?? fetch)(url, { signal, cache });
    } catch (cause) {
      throw new BundleError(`cannot fetch ${url}: ${messageOf(cause)}`, { cause });
    }
    if (response.ok) return response;
    const isPassing = response.status >= 500 || [408, 429].includes(response.status);
    throw new (isPassing ? BundleError : Refused)(`cannot fetch ${url}: status ${response.status}`);
  }

  /** @param {string} url */
  async cached(url) {
    return this.#cache?.match(url).catch(warn);
  }

  /** @param {string} url @param {BodyInit} body */
  async keep(url, body) {
    await this.#cache?.put(url, new Response(body)).catch(warn);
  }

  /** @param {string} url */
  async forget(url) {
    await this.#cache?.delete(url).catch(warn);
  }

  /** The server's current model.json, or a cached one if the server is out of reach. @param {AbortSignal} signal */
  async fetchManifest(signal) {
    const url = this.#url;
    /** @param {Response} response */
    const read = async (response) => {
      const manifest = await response.json().catch(() => {});
      if (manifest?.format === "webnn-bridge") return manifest;
      throw new BundleError(`${url} is not a webnn-bridge model`);
    };
    const manifest = await this.request(url, signal, "no-cache")
      .then(read)
      .catch(async (error) => {
        if (error instanceof Refused || signal.aborted) throw error;
        return read((await this.cached(url)) ?? (await this.request(url, signal, "force-cache")));
      });
    if (VERSIONS.includes(manifest.version)) return manifest;
    throw new BundleError(
      `${url} is in version ${manifest.version} of the format. Use its own loader.`,
    );
  }

  /** Cache model.json, after its weights, and drop those of the one that it replaces. @param {any} manifest */
  async keepManifest(manifest) {
    if (!this.isCaching) return;
    const addresses = ({ weights = {} }) =>
      Object.entries(weights).map(([file, entry]) => this.addressOf(file, entry));
    const before = await (await this.cached(this.#url))?.json().then(addresses).catch(warn);
    await this.keep(this.#url, JSON.stringify(manifest));
    const current = addresses(manifest);
    for (const url of before ?? []) if (!current.includes(url)) await this.forget(url);
  }
}
