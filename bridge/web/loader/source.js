// Where a bundle's files come from: the network, and the Cache API if the caller wants that.

import { fromNode } from "./assets.js";
import { Crc32 } from "./checksum.js";
import { BundleError, messageOf } from "./errors.js";

/** @import { LoadOptions } from "../webnn-bridge.js" */
/** @typedef {{ byteLength?: number, id?: string }} Entry What model.json says of a file. */

export const VERSION = 3;
const CACHE_NAME = "webnn-bridge";
/** Milliseconds before each further try of a download. */
const RETRY_DELAYS = [100, 1000];

/** The server answered that asking again will not help. */
class Refused extends BundleError {}

/** A full or forbidden cache only costs a download. @param {unknown} error */
const warn = (error) => void console.warn(`webnn-bridge cannot cache: ${messageOf(error)}`);

/**
 * A file's URL changes with its content, so that no cache serves an old one.
 * @param {string} file @param {Entry} entry @param {string} manifestUrl
 */
function urlOf(file, { id }, manifestUrl) {
  const segments = file.split("/");
  if (segments.some((part) => /^\.{0,2}$|\\/.test(part))) {
    throw new BundleError(`the file "${file}" is outside the model's folder`);
  }
  const query = id ? `?v=${encodeURIComponent(id)}` : "";
  return new URL(segments.map(encodeURIComponent).join("/") + query, manifestUrl).href;
}

/** @param {Uint8Array<ArrayBuffer>[]} pieces */
const parse = (pieces) => new Response(new Blob(pieces)).json();

/** Reads a file whole, and checks it if its checksum is known. @param {string | undefined} crc32 */
const whole = (crc32) => async (/** @type {string} */ url, /** @type {Response} */ response) => {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const crc = crc32 && new Crc32();
  if (!crc || (await crc.add(bytes), await crc.matches(crc32))) return bytes;
  throw new BundleError(`${url} is damaged: its checksum is wrong`);
};

export class Source {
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
  static async open(url, { fetch, cache }, redirectedUrl) {
    const open = async () => caches.open(typeof cache === "string" ? cache : CACHE_NAME);
    return new Source(url, redirectedUrl, fetch, cache ? await open().catch(warn) : undefined);
  }

  /**
   * One of the bundle's files, from the cache or in up to three tries.
   * @param {string} file @param {Entry} entry @param {AbortSignal} signal
   * @template T @param {(url: string, response: Response) => Promise<T>} read Fails if it is damaged.
   * @returns {Promise<T>}
   */
  async download(file, entry, signal, read) {
    const key = urlOf(file, entry, this.#url);
    // Without an id, nothing would tell that a cached file is out of date.
    const cached = entry.id && (await this.#cached(key));
    const kept = cached && (await read(key, cached).catch(() => this.#forget(key)));
    if (kept) return kept;
    // A host that sends each file to a storage URL of its own has nothing beside the redirected one.
    const urls = new Set([urlOf(file, entry, this.redirectedUrl ?? this.#url), key]);
    let failure;
    for (let tries = 0; ; tries++) {
      for (const url of urls) {
        try {
          const response = await this.#request(url, signal, tries ? "reload" : "default");
          const copy = entry.id && this.isCaching && response.clone().body;
          const result = await read(url, response).catch((error) => {
            if (copy) copy.cancel().catch(() => {});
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
    const content = await this.download(entry.file, entry, signal, async (url, response) =>
      parse([await whole(entry.crc32)(url, response)]).catch((cause) => {
        throw new BundleError(`${url} is damaged, or is not the bundle's file`, { cause });
      }),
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
      // Node's `fetch` reads no files.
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
    /** @param {Response} response */
    const read = async (response) => {
      const manifest = await response.json().catch(() => {});
      if (manifest?.format !== "webnn-bridge") {
        throw new BundleError(`${url} is not a webnn-bridge model`);
      }
      const final = response.redirected ? response.url : undefined;
      // The caller's `fetch` may add credentials, which are not meant for another origin.
      if (final && !(this.#fetch && new URL(final).origin !== new URL(url).origin)) {
        this.redirectedUrl = final;
      }
      return manifest;
    };
    const manifest = await this.#request(url, signal, "no-cache")
      .then(read)
      .catch(async (error) => {
        if (error instanceof Refused || signal.aborted) throw error;
        return read((await this.#cached(url)) ?? (await this.#request(url, signal, "force-cache")));
      });
    if (![1, 2, VERSION].includes(manifest.version)) {
      throw new BundleError(
        `${url} is in version ${manifest.version} of the format. Use its own loader.`,
      );
    }
    const joined = await this.#joined(manifest, signal);
    // The cache keeps the joined text.
    for (const [file, id] of manifest.parts ?? []) await this.#forget(urlOf(file, { id }, url));
    return joined;
  }

  /** Cache model.json, after its weights, and drop those of the one that it replaces. @param {any} manifest */
  async keepManifest(manifest) {
    if (!this.isCaching) return;
    const urls = ({ weights = {} }) =>
      Object.entries(weights).map(([file, entry]) => urlOf(file, entry, this.#url));
    const before = await (await this.#cached(this.#url))?.json().then(urls).catch(warn);
    await this.#keep(this.#url, JSON.stringify(manifest));
    const current = urls(manifest);
    for (const url of before ?? []) if (!current.includes(url)) await this.#forget(url);
  }
}
