// What a task loads beside its model: the tokenizer's data, and Hugging Face's two libraries.

import { messageOf } from "../loader/errors.js";
import { absolute, placesFor } from "../loader/places.js";
import { Source } from "../loader/source.js";

/** @import { PipelineOptions } from "../webnn-tasks.js" */

export class Files {
  #source;
  #folders;
  #signal;

  /** @param {Source} source @param {string[]} folders @param {AbortSignal} signal */
  constructor(source, folders, signal) {
    this.#source = source;
    this.#folders = folders;
    this.#signal = signal;
  }

  /** @param {string} url Of model.json. @param {PipelineOptions} options */
  static async of(url, options) {
    const { libraries, signal = new AbortController().signal } = options;
    const given = libraries && [absolute(`${libraries}`.replace(/\/?$/, "/"))];
    return new Files(await Source.open(url, options), given || placesFor(url).folders, signal);
  }

  /** A file that the model's metadata lists. @param {{ file: string, id: string }} entry */
  async json(entry) {
    const url = this.#source.addressOf(entry.file, entry);
    const cached = await this.#source.cached(url);
    const response = cached ?? (await this.#source.request(url, this.#signal, "default"));
    const text = await response.text();
    let content;
    try {
      content = JSON.parse(text);
    } catch (cause) {
      throw new Error(`${url} is damaged, or is not the bundle's file`, { cause });
    }
    if (!cached) await this.#source.keep(url, text);
    return content;
  }

  /** @param {"tokenizers" | "jinja"} name */
  async library(name) {
    const failures = [];
    for (const folder of this.#folders) {
      try {
        return await import(new URL(`webnn-${name}.js`, folder).href);
      } catch (error) {
        failures.push(`cannot load @huggingface/${name} from ${folder}: ${messageOf(error)}`);
      }
    }
    const advice = "Run `webnn-bridge polyfill BUNDLE`, or set the option `libraries`.";
    throw new Error([...failures, advice].join("\n"));
  }
}
