import type { Input, Model } from "./webnn-bridge.js";

export type Tokens = Iterable<number | bigint>;

/** A stop token, `maxTokens`, a full cache, or the signal. */
export type Reason = "stop" | "length" | "capacity" | "aborted";

/** All that a model carries from one token to the next. It stays on the device. */
export interface Cache {
  /** The tokens that it has taken in. */
  readonly tokens: readonly number[];
  /** Start anew, from these inputs of the model's encoder. */
  encode(inputs: Record<string, Input>): Promise<void>;
  /** The scores of the token that follows these, for a loop of your own. */
  logitsAfter(tokens: readonly number[]): Promise<Float32Array>;
  /** Free the tensors. Used again, it starts empty. */
  destroy(): void;
}

export interface GenerateOptions {
  /** By default, as many as the cache has room for. */
  maxTokens?: number;
  /** Tokens that end the text, and are not yielded. By default, the model's own. */
  stopTokens?: readonly number[];
  /** 0 takes the likeliest token. By default 0, or 1 with `topK` or `topP`. */
  temperature?: number;
  /** Draw from this many of the likeliest tokens. */
  topK?: number;
  /** Draw from the likeliest tokens that together have this probability. */
  topP?: number;
  /** Draw from the tokens that have at least this share of the likeliest one's probability. */
  minP?: number;
  /** Above 1, a beam search. Its tokens come when it ends. */
  numBeams?: number;
  /** A beam's score is divided by its length to this power. By default 1. */
  lengthPenalty?: number;
  /** As transformers' `early_stopping`. */
  earlyStopping?: boolean | "never";
  /** As transformers' `renormalize_logits`: a beam's scores sum to 1 again after the rules. */
  renormalize?: boolean;
  /** Changes the scores of the token that follows these new ones. */
  process?: (scores: Float32Array, tokens: number[]) => void;
  /** Whether these new tokens end the text. */
  until?: (tokens: number[]) => boolean;
  /** Replaces the model's own rules. `forcedLast` is the token at `maxTokens`. */
  settings?: {
    minLength?: number;
    minTokens?: number;
    noRepeat?: number;
    forcedFirst?: number;
    forcedLast?: number | readonly number[];
  };
  /** Above 1, it makes the tokens so far less likely. By default, the model's own. */
  repetitionPenalty?: number;
  /** From 0 to 2^32 - 1. By default, a random one. */
  seed?: number;
  /** Chooses each token, in place of `temperature`, `topK` and `topP`. */
  pick?: (logits: Float32Array) => number;
  /** Replaces the tokens that the decoder of an encoder-decoder starts with. Of a list, the likeliest is taken. */
  decoderPrompt?: Tokens | readonly (number | readonly number[])[];
  /** One to keep between calls. What it holds of the prompt's start is not run again. */
  cache?: Cache;
  /** Ends the loop, which throws the signal's reason. */
  signal?: AbortSignal;
}

export interface Generation extends AsyncGenerator<number, void> {
  /** Why the tokens ended, once they have. */
  readonly reason?: Reason;
}

/** The index of the largest logit. */
export function greedy(logits: Float32Array): number;

/** An empty cache, for the turns of one chat. */
export function createCache(model: Model): Cache;

/**
 * Yield the tokens that follow a prompt: token ids, an encoder's inputs by name, or
 * `{ input_ids, pixel_values }` as the processor of a vision-language model gives them.
 */
export function generate(
  model: Model,
  prompt: Tokens | Record<string, Input>,
  options?: GenerateOptions,
): Generation;
