import type { LoadOptions, Model } from "./webnn-bridge.js";

export type Kind = keyof Tasks;

export type ImageInput = ImageBitmapSource;
/** One channel at the model's sampling rate, or a file that the browser can decode. */
export type AudioInput = Float32Array | Blob;
export type Text = string | { text: string; text_pair?: string };

export interface Message {
  role: string;
  content: string;
}

export interface Label {
  label: string;
  score: number;
}

export interface Detection extends Label {
  /** In pixels of the upright image. */
  box: { xmin: number; ymin: number; xmax: number; ymax: number };
}

/** Set if the text was cut off by a limit that the caller did not give. */
export interface Cut {
  truncated?: true;
}

export interface ClassifyOptions {
  /** How many labels, or `null` for all. By default 1 for text and 5 for images. */
  top_k?: number | null;
  /** By default, what the model's `problem_type` implies. */
  function_to_apply?: "softmax" | "sigmoid" | "none";
}

export type Pooling =
  "cls" | "max" | "mean" | "mean_sqrt_len_tokens" | "weightedmean" | "lasttoken";

export interface EmbedOptions {
  /** By default the model's own, or "none": a vector for each token. */
  pooling?: Pooling | "none";
  normalize?: boolean;
  /** One of a sentence-transformers model's prompts, such as "query". */
  prompt_name?: string;
}

/** The options of `generate`, some of them also as transformers spells them. */
export interface GenerationOptions {
  /** Called with all the new text so far. */
  onText?: (text: string) => void;
  /** Stops the text. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** By default 256. */
  maxTokens?: number;
  stopTokens?: readonly number[];
  temperature?: number;
  topK?: number;
  topP?: number;
  repetitionPenalty?: number;
  seed?: number;
  pick?: (logits: Float32Array) => number;
  max_new_tokens?: number;
  do_sample?: boolean;
  top_k?: number;
  top_p?: number;
  repetition_penalty?: number;
}

export interface ChatOptions extends GenerationOptions {
  /** `false` continues a string as it is, although the model has a chat template. */
  chat?: boolean;
  /** `false` gives only the new text. */
  return_full_text?: boolean;
}

export interface TranslateOptions extends GenerationOptions {
  /** Codes such as "en" and "fr". They choose T5's prefix; without them there is none. */
  src_lang?: string;
  tgt_lang?: string;
}

export interface TranscribeOptions extends GenerationOptions {
  /** For Whisper: a code such as "fr". By default it is detected. */
  language?: string;
  task?: "transcribe" | "translate";
}

interface Common<K> {
  readonly kind: K;
  readonly model: Model;
  /** Why the last generation ended: by itself, at `maxTokens`, at a full cache, or by `signal`. */
  readonly reason?: "stop" | "length" | "capacity" | "aborted";
  /** Free the model, too. */
  dispose(): void;
}

export interface Tasks {
  "text-classification": Common<"text-classification"> &
    ((text: Text, options?: ClassifyOptions) => Promise<Label[]>);
  /** One vector if it is pooled, and otherwise `[1][tokens][width]`. */
  "feature-extraction": Common<"feature-extraction"> &
    (<Vectors = number[]>(text: string, options?: EmbedOptions) => Promise<Vectors>);
  "image-classification": Common<"image-classification"> &
    ((image: ImageInput, options?: ClassifyOptions) => Promise<Label[]>);
  "object-detection": Common<"object-detection"> &
    ((image: ImageInput, options?: { threshold?: number }) => Promise<Detection[]>);
  /** To a chat model, a string is a user's message, and the result is the answer alone. */
  "text-generation": Common<"text-generation"> & {
    (text: string, options?: ChatOptions): Promise<[{ generated_text: string } & Cut]>;
    (
      messages: readonly Message[],
      options?: ChatOptions & { return_full_text?: true },
    ): Promise<[{ generated_text: Message[] } & Cut]>;
    (
      messages: readonly Message[],
      options: ChatOptions,
    ): Promise<[{ generated_text: string } & Cut]>;
  };
  translation: Common<"translation"> &
    ((text: string, options?: TranslateOptions) => Promise<[{ translation_text: string } & Cut]>);
  "automatic-speech-recognition": Common<"automatic-speech-recognition"> &
    ((audio: AudioInput, options?: TranscribeOptions) => Promise<{ text: string } & Cut>);
}

/** A task of any kind. `pipeline<"translation">(url)` gives the types of one. */
export type Task = Common<Kind> & ((input: any, options?: Record<string, any>) => Promise<any>);

export type PipelineOptions = LoadOptions;

/** The task of a bundle that was converted from a Hugging Face model. */
export function pipeline(model: string | URL | Model, options?: PipelineOptions): Promise<Task>;
export function pipeline<K extends Kind>(
  model: string | URL | Model,
  options?: PipelineOptions,
): Promise<Tasks[K]>;
