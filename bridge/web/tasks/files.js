// What a task loads beside its model: the tokenizer's data, and Hugging Face's two libraries.

import { absolute, alsoBeside, importAsset, loaderAssets } from "../loader/assets.js";
import { Source } from "../loader/source.js";

/** @import { Assets } from "../loader/assets.js" */
/** @import { Model } from "../webnn-bridge.js" */
/** @import { PipelineOptions } from "../webnn-tasks.js" */

export class Files {
  #source;
  #assets;
  #signal;

  /** @param {Source} source @param {Assets} assets @param {AbortSignal} signal */
  constructor(source, assets, signal) {
    this.#source = source;
    this.#assets = assets;
    this.#signal = signal;
  }

  /** @param {Model} model @param {PipelineOptions} options */
  static async of({ url = location.href, redirectedUrl }, options) {
    const { libraries, signal = new AbortController().signal } = options;
    const assets = libraries
      ? { scripts: {}, folders: [absolute(`${libraries}`.replace(/\/?$/, "/"))] }
      : alsoBeside(loaderAssets(), redirectedUrl, url);
    return new Files(await Source.open(url, options, redirectedUrl), assets, signal);
  }

  /** A file that the model's metadata lists. @param {{ file: string, id: string }} entry */
  json(entry) {
    return this.#source.json(entry, this.#signal);
  }

  /** @param {"tokenizers" | "jinja"} name */
  library(name) {
    return importAsset(this.#assets, `webnn-${name}.js`).catch((error) => {
      const advice = "Run `webnn-bridge polyfill BUNDLE`, or set the option `libraries`.";
      throw new Error(`${error.message}\n${advice}`);
    });
  }
}
