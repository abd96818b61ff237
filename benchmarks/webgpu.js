// Races on WebGPU. Each side runs in a frame of its own, whose calls of WebGPU are counted.

/** @typedef {{ name: string, script: string, sides: Record<string, any> }} Race */

const ROUNDS = 5;
const COLUMNS = ["Dispatches", "Submissions", "Bytes in", "Bytes out", "GPU memory, MB", "ms"];

/** Count this realm's work on the GPU, from now on. */
function watchGpu() {
  const counts = { dispatches: 0, submissions: 0, up: 0, down: 0 };
  const memory = { held: 0, peak: 0 };
  /** @param {string} type @param {string} method @param {(self: any, args: any[], result: any) => unknown} note */
  function watch(type, method, note) {
    const { prototype } = Object(globalThis)[type];
    const original = prototype[method];
    prototype[method] = function (/** @type {any[]} */ ...args) {
      const result = original.apply(this, args);
      note(this, args, result);
      return result;
    };
  }
  const live = new WeakSet();
  for (const method of ["dispatchWorkgroups", "dispatchWorkgroupsIndirect"]) {
    watch("GPUComputePassEncoder", method, () => counts.dispatches++);
  }
  watch("GPUQueue", "submit", () => counts.submissions++);
  watch("GPUQueue", "writeBuffer", (_, [, , data, start = 0, size]) => {
    const unit = data.BYTES_PER_ELEMENT ?? 1;
    counts.up += size === undefined ? data.byteLength - start * unit : size * unit;
  });
  watch("GPUBuffer", "getMappedRange", ({ usage }, _, range) => {
    counts[usage & Object(globalThis).GPUBufferUsage.MAP_READ ? "down" : "up"] += range.byteLength;
  });
  watch("GPUDevice", "createBuffer", (_, __, buffer) => {
    live.add(buffer);
    memory.peak = Math.max(memory.peak, (memory.held += buffer.size));
  });
  watch("GPUBuffer", "destroy", (buffer) => live.delete(buffer) && (memory.held -= buffer.size));
  return { counts, memory };
}

/** @param {number[]} samples */
const median = (samples) => samples.sort((a, b) => a - b)[samples.length >> 1];

/** The counts of a last run or token, the peak of memory, and the median time. @param {string} script @param {any} job @param {number} rounds */
export async function measureSide(script, job, rounds) {
  const { counts, memory } = watchGpu();
  const { start, takeTurn } = await import(`./${script}`);
  /** @type {number[][]} */
  const marks = [];
  const mark = () => marks.push(Object.values(counts));
  const { sample, tokens } = await start(job, mark);
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const turn = await takeTurn(mark);
    times.push(...(tokens ? [turn.token] : turn));
  }
  const [before, after] = marks.slice(-2);
  const figures = [...after.map((count, i) => count - before[i]), (memory.peak / 1e6).toFixed(1)];
  return {
    figures: [...figures, median(times)?.toFixed(2) ?? "not timed"],
    result: sample ?? tokens,
  };
}

/** @param {Parameters<typeof measureSide>} args */
async function inFrame(...args) {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.hidden = true;
  await new Promise((resolve) => Object.assign(frame, { onload: resolve, src: "/races.json" }));
  try {
    const module = await Object(frame.contentWindow).eval(`import("${import.meta.url}")`);
    return structuredClone(await module.measureSide(...args));
  } finally {
    frame.remove();
  }
}

/** Print a Markdown table. A software adapter is not timed. @param {Race[]} races @param {(line: string) => void} print */
export async function race(races, print) {
  const adapter = await Object(navigator).gpu?.requestAdapter();
  if (!adapter) return print("This browser has no WebGPU.");
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const isSoftware = isFallbackAdapter || architecture === "swiftshader";
  print(`${[vendor, architecture, description].join(" ").trim()}; ${navigator.userAgent}\n`);
  print(`| Model | Side | ${COLUMNS.join(" | ")} | First results |`);
  print(`${"|---".repeat(COLUMNS.length + 3)}|`);
  for (const { name, script, sides } of races) {
    for (const [side, job] of Object.entries(sides)) {
      const cells = await inFrame(script, job, isSoftware ? 0 : ROUNDS).then(
        ({ figures, result }) => [
          ...figures,
          result
            .slice(0, 4)
            .map((/** @type {number} */ x) => +x.toPrecision(5))
            .join(" "),
        ],
        (error) => [`failed: ${error.message ?? error}`],
      );
      print(`| ${[name, side, ...cells].join(" | ")} |`);
    }
  }
}

/** The table, for a browser that nobody watches. @param {Race[]} races */
export async function table(races) {
  /** @type {string[]} */
  const lines = [];
  await race(races, (line) => lines.push(line));
  return lines.join("\n");
}
