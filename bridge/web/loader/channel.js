import { messageOf } from "./errors.js";

/** A result with the objects in it that move to the other thread instead of being copied. */
export class Moved {
  /** @param {unknown} result @param {Transferable[]} transfer */
  constructor(result, transfer) {
    this.result = result;
    this.transfer = transfer;
  }
}

/** One end of the calls that a page and its worker make to each other. */
export class Channel {
  #port;
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: unknown) => void }>} */
  #pending = new Map();
  #count = 0;
  /** @type {unknown} */
  #ended;

  /** @param {any} port @param {Record<string, (...args: any[]) => unknown>} methods What this end answers. */
  constructor(port, methods) {
    this.#port = port;
    port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
      const { id, method, args } = data;
      if (!method) {
        this.#pending.get(id)?.[data.error ? "reject" : "resolve"](data.error ?? data.result);
        this.#pending.delete(id);
      } else if (!id) {
        methods[method](...args);
      } else {
        try {
          const answer = await methods[method](...args);
          const { result, transfer } = answer instanceof Moved ? answer : new Moved(answer, []);
          port.postMessage({ id, result }, { transfer });
        } catch (error) {
          port.postMessage({ id, error: error instanceof Error ? error : Error(messageOf(error)) });
        }
      }
    };
  }

  /** @param {string} method @param {unknown[]} args @returns {Promise<any>} */
  ask(method, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#port.postMessage({ id: ++this.#count, method, args });
      this.#pending.set(this.#count, { resolve, reject });
    });
  }

  /** A call that gets no answer. @param {string} method @param {unknown[]} args */
  tell(method, ...args) {
    this.#port.postMessage({ method, args });
  }

  /** Fail every call, under way or to come. @param {unknown} reason */
  end(reason) {
    this.#ended ??= reason;
    this.#pending.forEach(({ reject }) => reject(this.#ended));
    this.#pending.clear();
  }
}
