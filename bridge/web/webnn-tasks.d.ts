import type { LoadOptions, Model } from "./webnn-bridge.js";

export type Kind = keyof Tasks;

export type ImageInput = ImageBitmapSource | string | URL;
/** One channel at the model's sampling rate, or a file that the browser can decode. */
export type AudioInput =
  Float32Array | Blob | string | URL | { raw: Float32Array; sampling_rate: number };
export type Text = string | { text: string; text_pair?: string };

export interface Message {
  role: string;
  content: string;
  tool_calls?: readonly object[];
}

/** An image may also be given under `url`. */
export type Part = { type: "text"; text: string } | { type: "image"; image: ImageInput };

export interface ImageMessage {
  role: string;
  content: string | readonly Part[];
}

export type ImagePrompt =
  string | readonly ImageMessage[] | { images: ImageInput | readonly ImageInput[]; text: string };

export interface Label {
  label: string;
  score: number;
}

export interface Detection extends Label {
  /** In pixels of the upright image. */
  box: { xmin: number; ymin: number; xmax: number; ymax: number };
  /** From Ultralytics' segmentation and pose models. */
  mask?: Picture<Uint8Array>;
  keypoints?: { x: number; y: number; score: number }[];
}

export interface DetectOptions extends CallOptions {
  threshold?: number;
  /** These are for Ultralytics' models. */
  iou?: number;
  max_det?: number;
  masks?: boolean;
}

export interface DiffusionOptions extends CallOptions {
  negative_prompt?: string;
  num_inference_steps?: number;
  guidance_scale?: number;
  height?: number;
  width?: number;
  /** As for `torch.Generator().manual_seed`. */
  seed?: number;
  onStep?(done: number, total: number): void;
}

/** Set if the text was cut off by a limit that the caller did not give. */
export interface Cut {
  truncated?: true;
}

/** A mask or a depth map, with the image's height and width. */
export interface Picture<Data> {
  data: Data;
  shape: [height: number, width: number];
}

/** `start` and `end` are as for `text.slice`. */
export interface Span {
  score: number;
  start: number;
  end: number;
}

/** It has `entity` and `index` for a token, and `entity_group` if tokens are aggregated. */
export interface Entity extends Span {
  word: string;
  entity?: string;
  index?: number;
  entity_group?: string;
}

export interface CallOptions {
  /** The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** How many texts of a list run at once. */
  batch_size?: number;
}

export interface TextOptions extends CallOptions {
  /** Cuts a text that is too long, to the model's limit or to `max_length`. */
  truncation?: boolean | "longest_first" | "only_first" | "only_second" | "do_not_truncate";
  max_length?: number;
}

export interface ZeroShotOptions extends TextOptions {
  candidate_labels: string | readonly string[];
  /** A sentence with {} in the label's place. */
  hypothesis_template?: string;
  multi_label?: boolean;
}

export interface EntityOptions extends TextOptions {
  aggregation_strategy?: "none" | "simple" | "first" | "max" | "average";
  /** By default ["O"]. */
  ignore_labels?: readonly string[];
}

export interface QuestionOptions extends CallOptions {
  /** Above 1, the result is a list. */
  top_k?: number;
  max_answer_len?: number;
  max_seq_len?: number;
  doc_stride?: number;
  handle_impossible_answer?: boolean;
  align_to_words?: boolean;
}

export interface ClassifyOptions extends CallOptions {
  /** How many labels, or `null` for all. By default 1 for text and 5 for images. */
  top_k?: number | null;
  /** By default, what the model's `problem_type` implies. */
  function_to_apply?: "softmax" | "sigmoid" | "none";
}

export type Pooling =
  "cls" | "max" | "mean" | "mean_sqrt_len_tokens" | "weightedmean" | "lasttoken";

export interface EmbedOptions extends TextOptions {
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
  min_p?: number;
  repetition_penalty?: number;
  num_beams?: number;
  length_penalty?: number;
  early_stopping?: boolean | "never";
  renormalize_logits?: boolean;
  max_length?: number;
  min_length?: number;
  min_new_tokens?: number;
  no_repeat_ngram_size?: number;
  forced_bos_token_id?: number;
  forced_eos_token_id?: number;
  stop_strings?: string | readonly string[];
  /** Cuts a text that is too long, or drops a chat's oldest turns. */
  truncation?: boolean;
  generate_kwargs?: GenerationOptions;
}

export interface ChatOptions extends GenerationOptions {
  /** `false` continues a string as it is, although the model has a chat template. */
  chat?: boolean;
  /** `false` gives only the new text. */
  return_full_text?: boolean;
  /** The answer is JSON of this schema, unless a limit cuts it off. */
  json_schema?: object;
  tools?: readonly object[];
  documents?: readonly object[];
  /** Other variables of the chat template, such as `enable_thinking`. */
  chat_template_kwargs?: Record<string, unknown>;
}

export interface ImageChatOptions extends ChatOptions {
  /** The question, if the input is one image or several. */
  text?: string;
  /** `false` keeps tokens such as Florence-2's locations in the answer. */
  skip_special_tokens?: boolean;
}

export interface TranslateOptions extends GenerationOptions {
  /** The model's own codes, such as "fr", "fr_XX" or "fra_Latn". For T5 they choose a prefix. */
  src_lang?: string;
  tgt_lang?: string;
}

export interface TranscribeOptions extends GenerationOptions {
  /** For Whisper: a code such as "fr". By default it is detected. */
  language?: string;
  task?: "transcribe" | "translate";
  return_timestamps?: boolean;
}

/** Without points or a box, a grid of points finds all masks, by the other options. */
export interface MaskOptions extends CallOptions {
  /** On one object, as [x, y] in the image's pixels. */
  input_points?: readonly (readonly number[])[];
  /** 1, the default, for a point on the object, and 0 for one beside it. */
  input_labels?: readonly number[];
  /** Around the object: [x0, y0, x1, y1]. */
  input_boxes?: readonly number[];
  output_bboxes_mask?: boolean;
  mask_threshold?: number;
  points_per_crop?: number;
  points_per_batch?: number;
  pred_iou_thresh?: number;
  stability_score_thresh?: number;
  stability_score_offset?: number;
  crops_nms_thresh?: number;
}

interface Common<K> {
  readonly kind: K;
  /** The names of its own options. */
  readonly options: readonly string[];
  readonly model: Model;
  /** Why the last generation ended: by itself, at `maxTokens`, at a full cache, or by `signal`. */
  readonly reason?: "stop" | "length" | "capacity" | "aborted";
  /** Free the model, too. */
  dispose(): void;
}

interface ReadsText<K> extends Common<K> {
  readonly tokenizer: {
    encode(
      text: string,
      options?: { text_pair?: string; add_special_tokens?: boolean },
    ): { ids: number[]; token_type_ids: number[] };
    decode(ids: number[], options?: { skip_special_tokens?: boolean }): string;
  };
}

/** A call with one input, or with a list. */
interface Call<Input, Options, Answer, Item = Answer> {
  (input: Input, options?: Options): Promise<Answer>;
  (inputs: readonly Input[], options?: Options): Promise<Item[]>;
}

type Summary = { summary_text: string } & Cut;
type Translation = { translation_text: string } & Cut;
type Transcript = {
  text: string;
  chunks?: { text: string; timestamp: [number | null, number | null] }[];
} & Cut;
type Filled = { score: number; token: number; token_str: string; sequence: string };

export interface Tasks {
  /** A list gives one label for each text, unless `top_k` is given. */
  "text-classification": ReadsText<"text-classification"> &
    Call<Text, ClassifyOptions & TextOptions, Label[], Label | Label[]>;
  "zero-shot-classification": ReadsText<"zero-shot-classification"> &
    Call<string, ZeroShotOptions, { sequence: string; labels: string[]; scores: number[] }>;
  "token-classification": ReadsText<"token-classification"> & Call<string, EntityOptions, Entity[]>;
  "question-answering": ReadsText<"question-answering"> &
    Call<{ question: string; context: string }, QuestionOptions, Span & { answer: string }>;
  /** A text with several masks gives a list for each. */
  "fill-mask": ReadsText<"fill-mask"> & { readonly maskToken: string } & Call<
      string,
      TextOptions & { top_k?: number; targets?: string | string[] },
      Filled[]
    >;
  /** One vector if it is pooled, and otherwise `[1][tokens][width]`. */
  "feature-extraction": ReadsText<"feature-extraction"> & {
    <Vectors = number[]>(text: string, options?: EmbedOptions): Promise<Vectors>;
    <Vectors = number[]>(texts: readonly string[], options?: EmbedOptions): Promise<Vectors[]>;
  };
  "image-classification": Common<"image-classification"> &
    Call<ImageInput, ClassifyOptions, Label[]>;
  "object-detection": Common<"object-detection"> & Call<ImageInput, DetectOptions, Detection[]>;
  /** A list of prompts gives one result, with an image for each. Each is RGB, of [height, width, 3]. */
  "text-to-image": Common<"text-to-image"> &
    ((
      prompt: string | readonly string[],
      options?: DiffusionOptions,
    ) => Promise<{ images: { data: Uint8Array; shape: [number, number, 3] }[] }>);
  "image-segmentation": Common<"image-segmentation"> &
    Call<
      ImageInput,
      CallOptions & {
        threshold?: number;
        mask_threshold?: number;
        overlap_mask_area_threshold?: number;
      },
      { label: string; score: number | null; mask: Picture<Uint8Array> }[]
    >;
  /** The image as RGBA, for `new ImageData(data, shape[1])`. */
  "background-removal": Common<"background-removal"> &
    Call<
      ImageInput,
      CallOptions,
      { data: Uint8ClampedArray<ArrayBuffer>; shape: [height: number, width: number, 4] }
    >;
  /** The masks hold 0 and 1, and the best comes first. */
  "mask-generation": Common<"mask-generation"> & {
    /** Encode an image now, so that the first prompt on it need not wait. */
    encode(image: ImageInput): Promise<void>;
  } & Call<
      ImageInput,
      MaskOptions,
      { masks: Picture<Uint8Array>[]; scores: number[]; bounding_boxes?: number[][] }
    >;
  "depth-estimation": Common<"depth-estimation"> &
    Call<
      ImageInput,
      CallOptions,
      { predicted_depth: Picture<Float32Array>; depth: Picture<Uint8Array> }
    >;
  "image-feature-extraction": Common<"image-feature-extraction"> &
    Call<ImageInput, CallOptions & { pool?: boolean }, any[]>;
  "zero-shot-image-classification": ReadsText<"zero-shot-image-classification"> &
    Call<ImageInput, Omit<ZeroShotOptions, "multi_label">, Label[]>;
  "image-to-text": Common<"image-to-text"> &
    Call<ImageInput, GenerationOptions, [{ generated_text: string } & Cut]>;
  /** A chat gives the chat with its answer, unless `return_full_text` is `false`. */
  "image-text-to-text": ReadsText<"image-text-to-text"> & {
    countTokens(input: ImagePrompt, options?: ImageChatOptions): Promise<number>;
    <Answer = string>(
      input: ImagePrompt | ImageInput | readonly ImageInput[],
      options?: ImageChatOptions,
    ): Promise<[{ input_text: Answer; generated_text: Answer } & Cut]>;
    <Answer = string>(
      inputs: readonly ImagePrompt[],
      options?: ImageChatOptions,
    ): Promise<[{ input_text: Answer; generated_text: Answer } & Cut][]>;
  };
  "audio-classification": Common<"audio-classification"> &
    Call<AudioInput, ClassifyOptions, Label[]>;
  /** To a chat model, a string is a user's message, and the result is the answer alone. */
  "text-generation": ReadsText<"text-generation"> & {
    /** The length of the prompt that a call would make. */
    countTokens(input: string | readonly Message[], options?: ChatOptions): number;
    (text: string, options?: ChatOptions): Promise<[{ generated_text: string } & Cut]>;
    (
      messages: readonly Message[],
      options?: ChatOptions & { return_full_text?: true },
    ): Promise<[{ generated_text: Message[] } & Cut]>;
    (
      messages: readonly Message[],
      options: ChatOptions,
    ): Promise<[{ generated_text: string } & Cut]>;
    (
      inputs: readonly (string | readonly Message[])[],
      options?: ChatOptions,
    ): Promise<[{ generated_text: string | Message[] } & Cut][]>;
  };
  translation: ReadsText<"translation"> &
    Call<string, TranslateOptions, [Translation], Translation>;
  summarization: ReadsText<"summarization"> & Call<string, GenerationOptions, [Summary], Summary>;
  "automatic-speech-recognition": Common<"automatic-speech-recognition"> &
    Call<AudioInput, TranscribeOptions, Transcript>;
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
