import { isPacked } from "./build.js";
import { BundleError, messageOf } from "./errors.js";
import { nativeMl, openContext } from "./implementation.js";

/** @import { LoadOptions, Model } from "../webnn-bridge.js" */
/** @import { Assets } from "./assets.js" */
/** @import { Weights } from "./weights.js" */
/** @typedef {{ backend: Model["backend"], context: any, MLGraphBuilder: any, loss?: string }} Opened */

/** @param {LoadOptions} options @returns {Model["backend"][]} */
function backendsToTry({ webnn, backend = "auto" }) {
  if (webnn) return ["custom"];
  if (backend === "auto") return ["native", "polyfill"];
  if (backend === "native" || backend === "polyfill") return [backend];
  throw new TypeError(`backend must be "auto", "native" or "polyfill", not "${backend}"`);
}

/** Why native WebNN on the CPU is worse for these graphs, if it is. @param {any[]} descriptions */
export const nativeDrawback = (descriptions) =>
  descriptions.some(isPacked)
    ? "it would unpack the weights"
    : descriptions.find((graph) => graph.nativeDrawback)?.nativeDrawback;

/** The backend that a model runs on. It gives way to the next until something is built on it. */
export class Backends {
  #order;
  #open;
  #signal;
  /** Why each backend before the current one was passed over. @type {string[]} */
  #reasons = [];
  /** @type {Opened | undefined} */
  current;
  /** Whether the context holds anything, which a change of backend would lose. */
  isSettled = false;

  /**
   * @param {LoadOptions} options @param {Assets} assets @param {AbortSignal} signal Ends the model.
   * @param {Weights} weights @param {string | false} drawback Of native WebNN on the CPU.
   */
  constructor(options, assets, signal, weights, drawback) {
    this.#order = backendsToTry(options);
    this.#signal = signal;
    const wantsCpu = (options.deviceType ?? (options.accelerated ? "gpu" : "cpu")) === "cpu";
    if (drawback && wantsCpu && this.#order.length > 1 && nativeMl()) this.#reasons.push(drawback);
    this.#open = async (/** @type {Model["backend"]} */ backend) => {
      /** @type {Opened} */
      const opened = { backend, ...(await openContext(backend, options, assets)) };
      const { context } = opened;
      context.lost?.then((/** @type {any} */ info) => (opened.loss = info.message));
      if (context.writeConstant) {
        // It then has the only copy of the weights, so there is no way back.
        this.current?.context.destroy();
        [this.current, this.isSettled] = [opened, true];
        weights.streamTo(context.writeConstant.bind(context));
      }
      return opened;
    };
    signal.addEventListener("abort", () => this.current?.context.destroy());
  }

  /**
   * Do a task on the first backend where it succeeds, which becomes the current one.
   * @template T @param {(opened: Opened) => Promise<T>} task @returns {Promise<T>}
   */
  async use(task) {
    if (this.current && this.isSettled) return task(this.current);
    const reasons = [...this.#reasons];
    for (const backend of this.#order.slice(reasons.length)) {
      let opened = this.current?.backend === backend ? this.current : undefined;
      try {
        opened ??= await this.#open(backend);
        if (opened === this.current) this.#reasons = [...reasons];
        const result = await task(opened);
        this.#signal.throwIfAborted();
        if (opened !== this.current) this.current?.context.destroy();
        [this.current, this.#reasons] = [opened, reasons];
        return result;
      } catch (error) {
        if (opened !== this.current) opened?.context.destroy();
        this.#signal.throwIfAborted();
        if (error instanceof BundleError) throw error;
        reasons.push(messageOf(error));
      }
    }
    throw new Error(reasons.map((reason, i) => `${this.#order[i]} WebNN: ${reason}`).join("\n"));
  }

  /** What a model says about where it runs. @param {any[]} graphs The MLGraphs that are built. */
  facts(graphs) {
    const { backend, context } = /** @type {Opened} */ (this.current);
    const { library, engine, threads, accelerated } = context;
    return {
      backend,
      library,
      engine,
      threads,
      accelerated,
      fallbackReason: context.fallbackReason ?? this.#reasons[0],
      devices: [...new Set(graphs.flatMap((graph) => graph.devices ?? []))],
    };
  }
}
