/** The type in which a port takes or gives its data. `bool` is a Uint8Array of 0 and 1. */
export type PortType =
  | "bool"
  | "float16"
  | "float32"
  | "float64"
  | "int4"
  | "int8"
  | "int16"
  | "int32"
  | "int64"
  | "uint4"
  | "uint8"
  | "uint16"
  | "uint32"
  | "uint64";

/** Any typed array, Float16Array included. */
export type TypedArray = ArrayBufferView & ArrayLike<number | bigint> & Iterable<number | bigint>;

/** WebNN's MLTensor: data that stays on the device. */
export interface Tensor {
  readonly dataType: string;
  readonly shape: readonly number[];
  destroy(): void;
}

/** An input or an output of a graph. */
export interface Port {
  readonly name: string;
  /** The source model's type, which `run` takes and returns. */
  readonly type: PortType;
  /** The type inside the graph, which a Tensor for this port has. */
  readonly dataType: string;
  /** A dynamic axis is its size's name, or a formula such as "height // 32". */
  readonly shape: readonly (number | string)[];
}

/** The values that a dynamic size may have, ends included. */
export interface SizeRange {
  readonly min: number;
  readonly max?: number;
}

/** An output of the component `source` feeds an input of `target`, until `source` runs again. */
export interface Link {
  readonly source: string;
  readonly output: string;
  readonly target: string;
  readonly input: string;
}

export interface Signature {
  readonly name: string;
  /** The part of the model that this graph is a variant of, such as "encoder". By default "main". */
  readonly component: string;
  /** The dynamic sizes by name. */
  readonly sizes: Readonly<Record<string, SizeRange>>;
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
}

/** Values in row-major order. They are converted to the port's type, and must fit it. */
export type Data = TypedArray | readonly (number | bigint | boolean)[];
/** For a port of uint8 [height, width, 3]. It is read at the call. */
export type Image = CanvasImageSource | ImageData;
export type Input = Data | { data: Data; shape: readonly number[] } | Tensor | Image;

/**
 * The arrays that a model returns, by name. They are typed as float32 unless you say otherwise:
 * `load<{ scores: Float32Array; labels: BigInt64Array }>(url)`.
 */
export type FloatOutputs = Record<string, Float32Array<ArrayBuffer>>;
export type Results<Outputs> = { [Name in keyof Outputs]: Outputs[Name] & { shape: number[] } };

export interface Progress {
  /** Bytes of weights so far. */
  loaded: number;
  total: number;
}

export interface LoadOptions {
  deviceType?: "cpu" | "gpu" | "npu";
  /** Whether to use a GPU or an NPU. By default it follows `deviceType`. */
  accelerated?: boolean;
  powerPreference?: "default" | "high-performance" | "low-power";
  /** By default, native WebNN; and the polyfill where that is missing or refuses a graph. */
  backend?: "auto" | "native" | "polyfill";
  /** @deprecated It has no effect. */
  library?: "litert";
  /** The most threads that the built-in engine may use on an isolated page; 8 by default. */
  threads?: number;
  /** `false` keeps the built-in engine to plain SIMD, whose results are the same in every browser. */
  relaxedSimd?: boolean;
  /** @deprecated It has no effect. */
  litert?: string | URL;
  /** Another implementation of WebNN, to use instead of both. Not with `worker`. */
  webnn?: {
    ml: { createContext(options?: any): Promise<any> };
    MLGraphBuilder: new (context: any) => any;
  };
  /** The graphs or components to build. By default, all. */
  graphs?: readonly string[];
  /** How many built sizes of a dynamic graph to keep, each with its own weights. By default 2. */
  keepSizes?: number;
  /** `false` leaves a model's state and other links to the caller, as ordinary inputs and outputs. */
  state?: boolean;
  /** Keep the bundle in the Cache API: under this name, or under "webnn-bridge" if `true`. */
  cache?: boolean | string;
  /** Fetches model.json and the weights, for instance with credentials. Pass `init` on. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Load and run in a worker. `context` is then not available, and tensors stay there. */
  worker?: boolean;
  onProgress?: (progress: Progress) => void;
  /** Cancels loading. */
  signal?: AbortSignal;
}

export interface RunOptions {
  /** The graph or component to run. By default, the one whose inputs have the given names and sizes. */
  graph?: string;
  /** Where to put outputs: an array to fill, or a Tensor, which is left out of the result. */
  outputs?: Record<string, TypedArray | Tensor>;
  /** For a model that draws random numbers: runs with the same seed draw the same. */
  seed?: number;
}

export interface Model<Outputs = FloatOutputs> {
  /** The address of its model.json. */
  readonly url?: string;
  /** Where that address led, if the host redirected it. */
  readonly redirectedUrl?: string;
  readonly backend: "native" | "polyfill" | "custom";
  /** The library under the polyfill. */
  readonly library?: "built-in";
  /** That library's backend: "wasm" or "webgpu". */
  readonly engine?: string;
  /** How many threads the polyfill may use. */
  readonly threads?: number;
  /** What runs the graphs that are built, such as ["cpu"]. Empty if WebNN does not say. */
  readonly devices: readonly string[];
  /** Whether a GPU or an NPU may be in use, if WebNN says. */
  readonly accelerated?: boolean;
  /** Why the GPU that was asked for, or else native WebNN, was tried and not used. */
  readonly fallbackReason?: string;
  readonly graphs: readonly Signature[];
  /** The first graph's dynamic sizes. */
  readonly sizes: Signature["sizes"];
  /** The first graph's ports, in the source model's order, without those of `state`. */
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
  /** The input that each of these outputs feeds on the next run. They stay on the device. */
  readonly state: Readonly<Record<string, string>>;
  /** All the model's links. `run` keeps them on the device, but for those that `generate` keeps. */
  readonly links: readonly Link[];
  /** Whether a run may take one Tensor as both the input and the output of a link. */
  readonly updatesInPlace: boolean;
  readonly metadata: Record<string, any>;
  /** The MLContext. */
  readonly context?: any;
  run(inputs: Record<string, Input>, options?: RunOptions): Promise<Results<Outputs>>;
  /** Set the state and other links back to how it was at first, after the runs that were called before. */
  reset(): Promise<void>;
  /** Build for these dynamic sizes now, so that the first run with them need not. */
  prepare(sizes: Record<string, number>, options?: Pick<RunOptions, "graph">): Promise<void>;
  /** A readable and writable Tensor of zeros that suits a port. Its shape must be numbers. */
  createTensor(port: Pick<Port, "dataType" | "shape">): Promise<Tensor>;
  /** Free the graphs, the context and every Tensor. */
  dispose(): void;
}

/** Fetch a bundle's model.json and weights, and build its fixed graphs. */
export function load<Outputs = FloatOutputs>(
  url: string | URL,
  options?: LoadOptions,
): Promise<Model<Outputs>>;
