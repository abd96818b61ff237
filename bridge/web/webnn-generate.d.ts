import type { Model } from "./webnn-bridge.js";

export interface GenerateOptions {
  /** By default, as many as the cache has room for. */
  maxTokens?: number;
  /** Tokens that end the text, and are not yielded. By default, the model's own. */
  stopTokens?: readonly number[];
  /** Chooses each token. By default, `greedy`. */
  pick?: (logits: Float32Array) => number;
}

/** The index of the largest logit. */
export function greedy(logits: Float32Array): number;

/** Yield the tokens that follow a prompt. The key-value cache stays in MLTensors throughout. */
export function generate(
  model: Model,
  prompt: Iterable<number | bigint>,
  options?: GenerateOptions,
): AsyncGenerator<number, void>;
