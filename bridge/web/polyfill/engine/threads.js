// Shares a kernel's items among threads. Each takes the next piece when it is free, so a worker that
// has not started, or cannot, holds nobody up.

/** @import { Memory } from "./memory.js" */

const PIECES_A_THREAD = 8;
// A build waits no longer for them.
const START_MILLISECONDS = 1000;

/**
 * The workers get this function as text, so it names nothing outside itself.
 * @param {Int32Array} board @param {any[]} kernels @param {number} thread
 */
function protocol(board, kernels, thread) {
  // The counters only rise, and wrap. Each has a cache line of its own.
  const [OFFERED, CALL, TAKEN, DONE, ASLEEP, FAILED] = [0, 1, 16, 32, 48, 49];
  // About a millisecond, which outlasts the pause between two tokens.
  const SPINS = 200000;
  const { add, compareExchange, exchange, load, notify, wait } = Atomics;

  function work() {
    for (let ticket; ((load(board, OFFERED) - (ticket = load(board, TAKEN))) | 0) > 0;) {
      if (compareExchange(board, TAKEN, ticket, ticket + 1) !== ticket) continue;
      const first = ((ticket - board[CALL]) | 0) * board[CALL + 1];
      const last = Math.min(first + board[CALL + 1], board[CALL + 2]);
      const scratch = board[CALL + 5] + thread * board[CALL + 6];
      try {
        kernels[board[CALL + 3]](board[CALL + 4], first, last, scratch);
      } catch {
        add(board, FAILED, 1);
      }
      add(board, DONE, 1);
    }
  }

  return {
    /** @param {number} size Of a piece. @param {number} items @param {number[]} call */
    offer(size, items, ...call) {
      board.set([board[OFFERED], size, items, ...call], CALL);
      add(board, OFFERED, Math.ceil(items / size));
      if (load(board, ASLEEP)) notify(board, OFFERED);
      work();
      while (load(board, DONE) !== board[OFFERED]);
      if (board[FAILED] && exchange(board, FAILED, 0)) throw new Error("a kernel has failed");
    },
    serve() {
      for (;;) {
        const seen = load(board, OFFERED);
        work();
        for (let spins = SPINS; spins && load(board, OFFERED) === seen;) spins--;
        if (load(board, OFFERED) !== seen) continue;
        add(board, ASLEEP, 1);
        wait(board, OFFERED, seen);
        add(board, ASLEEP, -1);
      }
    },
  };
}

const WORKER = `onmessage = ({ data: { module, memory, board, thread } }) => {
  const { exports } = new WebAssembly.Instance(module, { host: { memory, sin: Math.sin, cos: Math.cos } });
  postMessage(0);
  (${protocol})(board, Object.values(exports), thread).serve();
}`;

export class Threads {
  /** @type {Worker[]} */
  #workers = [];
  /** @type {Promise<unknown> | undefined} */
  #started;
  #setup;
  #offer;
  #count;

  /** @param {WebAssembly.Module} module @param {Memory} memory @param {any[]} kernels @param {number} count */
  constructor(module, memory, kernels, count) {
    const board = new Int32Array(new SharedArrayBuffer(256));
    this.#offer = protocol(board, kernels, 0).offer;
    this.#setup = { module, memory: memory.wasm, board };
    this.#count = count;
  }

  /**
   * @param {number} kernel @param {number} at @param {number} items @param {number} mostPieces
   * @param {number} scratch @param {number} scratchBytes
   */
  share(kernel, at, items, mostPieces, scratch, scratchBytes) {
    const pieces = this.#count * Math.min(Math.ceil(mostPieces / this.#count), PIECES_A_THREAD);
    this.#offer(Math.ceil(items / pieces), items, kernel, at, scratch, scratchBytes);
  }

  /** Settles when each worker runs or has failed. A worker starts only while this thread is idle. */
  start() {
    if (this.#started) return this.#started;
    const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
    const starts = Array.from(
      { length: this.#count - 1 },
      (_, i) =>
        new Promise((settle) => {
          const worker = Object.assign(new Worker(script), { onmessage: settle, onerror: settle });
          worker.postMessage({ ...this.#setup, thread: i + 1 });
          this.#workers.push(worker);
          setTimeout(settle, START_MILLISECONDS);
        }),
    );
    return (this.#started = Promise.allSettled(starts).then(() => URL.revokeObjectURL(script)));
  }

  stop() {
    this.#workers.forEach((worker) => worker.terminate());
  }
}
