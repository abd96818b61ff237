// bridge/web/loader/errors.js
var BundleError = class extends Error {
};
var messageOf = (error) => error?.message ?? String(error);

// bridge/web/loader/assets.js
function absolute(url) {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  return new URL(url, base?.replace(/^blob:/, "")).href;
}
function ifResolvable(resolve) {
  try {
    return resolve().href;
  } catch {
    return void 0;
  }
}
function loaderAssets() {
  const worker = ifResolvable(() => new URL("./webnn-worker.js", import.meta.url));
  const polyfill = ifResolvable(() => new URL("./webnn-polyfill.js", import.meta.url));
  const scripts = { "webnn-worker.js": worker, "webnn-polyfill.js": polyfill };
  const isRenamed = !polyfill?.endsWith("/webnn-polyfill.js");
  return alsoBeside({ scripts, folders: [] }, isRenamed ? void 0 : polyfill);
}
function alsoBeside({ scripts, folders }, ...files) {
  const added = files.flatMap((file) => ifResolvable(() => new URL(".", file)) ?? []);
  return { scripts, folders: [.../* @__PURE__ */ new Set([...folders, ...added])] };
}
async function importAsset({ scripts, folders }, name) {
  const failures = [];
  for (const url of new Set([scripts[name] ?? [], folders.map((folder) => folder + name)].flat())) {
    try {
      return await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    } catch (error) {
      failures.push(`cannot load ${url}: ${messageOf(error)}`);
    }
  }
  throw new Error(failures.join("\n") || `cannot find ${name}`);
}

// bridge/web/loader/implementation.js
async function implementation(backend, { webnn, ...options }, assets) {
  if (webnn) return webnn;
  if (backend === "polyfill") {
    const { createWebNN } = await importAsset(assets, "webnn-polyfill.js");
    return createWebNN({ ...options, folders: assets.folders });
  }
  const { navigator, MLGraphBuilder } = (
    /** @type {any} */
    globalThis
  );
  if (!navigator?.ml) throw new Error("this browser has no WebNN");
  return { ml: navigator.ml, MLGraphBuilder };
}
async function openContext(backend, options, assets) {
  const { ml, MLGraphBuilder } = await implementation(backend, options, assets);
  const { powerPreference, deviceType = options.accelerated ? "gpu" : void 0 } = options;
  const { accelerated = deviceType && deviceType !== "cpu" } = options;
  const context = await ml.createContext({ accelerated, deviceType, powerPreference });
  return { context, MLGraphBuilder };
}
function factsOf({ library, engine, threads, accelerated }, graphs) {
  const devices = [...new Set(graphs.flatMap((graph) => graph.devices ?? []))];
  const isGpuIdle = engine === "webgpu" && devices.length && !devices.includes("gpu");
  return {
    library,
    engine: isGpuIdle ? "wasm" : engine,
    threads,
    devices,
    accelerated: accelerated && !isGpuIdle
  };
}

// bridge/web/loader/backends.js
function backendsToTry({ webnn, backend = "auto" }) {
  if (webnn) return ["custom"];
  if (backend === "auto") return ["native", "polyfill"];
  if (backend === "native" || backend === "polyfill") return [backend];
  throw new TypeError(`backend must be "auto", "native" or "polyfill", not "${backend}"`);
}
var Backends = class {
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
   * @param {Weights} weights @param {boolean} suitsEngine Whether it has packed weights, and only
   *   types that the polyfill has.
   */
  constructor(options, assets, signal, weights, suitsEngine) {
    this.#order = backendsToTry(options);
    this.#signal = signal;
    const wantsCpu = (options.deviceType ?? (options.accelerated ? "gpu" : "cpu")) === "cpu";
    if (suitsEngine && wantsCpu && this.#order.length > 1 && Object(globalThis.navigator).ml) {
      this.#reasons.push(
        "on the CPU it would unpack the weights to floats, which takes more time and memory"
      );
    }
    this.#open = async (backend) => {
      const opened = { backend, ...await openContext(backend, options, assets) };
      const { context } = opened;
      context.lost?.then((info) => opened.loss = info.message);
      if (context.writeConstant) {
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
      let opened = this.current?.backend === backend ? this.current : void 0;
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
    const { backend, context } = (
      /** @type {Opened} */
      this.current
    );
    return { backend, fallbackReason: this.#reasons[0], ...factsOf(context, graphs) };
  }
};

// bridge/web/loader/data.js
var ARRAYS = {
  bool: Uint8Array,
  float16: globalThis.Float16Array,
  float32: Float32Array,
  float64: Float64Array,
  int4: Int8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint4: Uint8Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array
};
function arrayOf(type) {
  if (!ARRAYS[type]) throw new TypeError(`this browser has no typed array for ${type}`);
  return ARRAYS[type];
}
var bitsOf = (type) => Number(/\d+/.exec(type)?.[0] ?? 8);
var sizeOf = (shape) => shape.reduce((a, b) => a * b, 1);
function convert(values, type, what) {
  const Kind = arrayOf(type);
  const bits = bitsOf(type);
  if (type === "bool") return Kind.from(values, (value) => value ? 1 : 0);
  if (values instanceof Kind && bits > 4) return values;
  const result = new Kind(values.length);
  const isFloat = type.startsWith("float");
  const low = type.startsWith("int") ? -(2 ** (bits - 1)) : 0;
  const end = low + 2 ** bits;
  for (let i = 0; i < result.length; i++) {
    const value = typeof values[i] === "boolean" ? Number(values[i]) : values[i];
    const isNumber = typeof value === "number" || typeof value === "bigint";
    if (!isNumber || !(isFloat || value >= low && value < end && Number(value) % 1 === 0)) {
      throw new RangeError(`${what} holds ${value} at index ${i}, which does not fit ${type}`);
    }
    result[i] = bits === 64 && !isFloat ? BigInt(value) : Number(value);
  }
  return result;
}
function encode(values, dataType, what) {
  const array = convert(values, dataType, what);
  if (bitsOf(dataType) > 4) return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const packed = new Uint8Array(Math.ceil(array.length / 2));
  for (let i = 0; i < array.length; i++) packed[i >> 1] |= (array[i] & 15) << (i % 2 ? 4 : 0);
  return packed;
}
function decode(buffer, { name, type, dataType, shape }) {
  const stored = new (arrayOf(dataType))(buffer);
  if (bitsOf(dataType) > 4) return convert(stored, type, `output "${name}"`);
  const values = Array.from({ length: sizeOf(shape) }, (_, i) => {
    const high = stored[i >> 1] << (i % 2 ? 24 : 28);
    return dataType === "int4" ? high >> 28 : high >>> 28;
  });
  return convert(values, type, `output "${name}"`);
}
var withShape = (array, shape) => Object.defineProperty(array, "shape", { value: [...shape], configurable: true, writable: true });
function readNumber(item) {
  if (typeof item !== "string" || !/^(-?(\d+|Infinity)|NaN)$/.test(item)) return item;
  const number = Number(item);
  return Number.isFinite(number) && !Number.isSafeInteger(number) ? BigInt(item) : number;
}
var isEmpty = (operand) => operand.shape?.includes(0);
var partsOf = (constant) => constant?.steps ? [constant.steps, constant.scale, constant.zeroPoint].filter(Boolean) : [constant].filter(Boolean);

// bridge/web/loader/sizes.js
var OPERATORS = /* @__PURE__ */ new Map([
  ["+", (a, b) => a + b],
  ["*", (a, b) => a * b],
  ["//", (a, b) => Math.floor(a / b)],
  ["min", (a, b) => Math.min(a, b)],
  ["max", (a, b) => Math.max(a, b)]
]);
function evaluate(expression, sizes) {
  if (Number.isInteger(expression)) return Number(expression);
  if (typeof expression === "string" && sizes.has(expression)) return Number(sizes.get(expression));
  const [name, ...operands] = Array.isArray(expression) ? expression : [];
  const operator = OPERATORS.get(name);
  if (!operator || (name === "//" ? operands.length !== 2 : !operands.length)) {
    throw new BundleError(`${JSON.stringify(expression)} is not a size of this graph`);
  }
  return operands.map((operand) => evaluate(operand, sizes)).reduce((a, b) => {
    const value = operator(a, b) + 0;
    if (Number.isSafeInteger(value)) return value;
    throw new RangeError(`cannot compute ${formula(expression)} where ${spell(sizes)}`);
  });
}
function formula(expression) {
  if (!Array.isArray(expression)) return String(expression);
  const [name, ...operands] = expression;
  if (name === "min" || name === "max") return `${name}(${operands.map(formula).join(", ")})`;
  const terms = operands.map((operand) => {
    const inner = Array.isArray(operand) && operand[0];
    const isLoose = name !== "+" && (inner === "+" || inner === "//" || inner === "*");
    return isLoose ? `(${formula(operand)})` : formula(operand);
  });
  if (name !== "+") return terms.join(` ${name} `);
  return terms.reduce(
    (sum, term) => /^-\d+$|^-\d+ \* /.test(term) ? `${sum} - ${term.replace(/^-(1 \* )?/, "")}` : `${sum} + ${term}`
  );
}
var spell = (sizes) => Array.from(sizes, ([name, value]) => `"${name}" is ${value}`).join(" and ");
function namesIn(expression) {
  if (Array.isArray(expression)) return expression.slice(1).flatMap(namesIn);
  return typeof expression === "string" ? [expression] : [];
}
function pinnedSizes({ sizes = {} }) {
  const pinned = Object.entries(sizes).filter(([, { min, max }]) => min === max);
  return new Map(pinned.map(([name, { min }]) => [name, min]));
}
function checkSizes({ sizes: ranges = {}, boundSizes = {}, requires = [] }, sizes) {
  for (const [name, { min, max }] of Object.entries(ranges)) {
    const value = sizes.get(name);
    if (value === void 0) throw new TypeError(`size "${name}" is missing`);
    if (!Number.isSafeInteger(value)) {
      throw new TypeError(`size "${name}" must be an integer, not the ${typeof value} ${value}`);
    }
    if (value < min || value > max) {
      const range = max === void 0 ? `at least ${min}` : `from ${min} to ${max}`;
      throw new RangeError(`size "${name}" must be ${range}, not ${value}`);
    }
  }
  for (const { size, is, text, layer } of requires) {
    if (is !== "zero" && is !== "nonnegative") {
      throw new BundleError(`a requirement "is" "zero" or "nonnegative", not "${is}"`);
    }
    const names = namesIn(size);
    if (names.some((name) => Object.hasOwn(boundSizes, name) && !sizes.has(name))) continue;
    const value = evaluate(size, sizes);
    if (is === "zero" ? value === 0 : value >= 0) continue;
    const culprits = spell([...sizes].filter(([name]) => names.includes(name)));
    const rule = text ?? `${formula(size)} must be ${is}`;
    throw new RangeError(`${rule}${layer ? ` for layer "${layer}"` : ""}, but ${culprits}`);
  }
}

// bridge/web/loader/build.js
var CONSTANTS = /* @__PURE__ */ new Map([
  ["sizes", (values, shape, dataType) => [values, shape, dataType]],
  ["iota", (length, dataType) => [new Uint32Array(length).map((_, i) => i), [length], dataType]]
]);
var BETWEEN = /* @__PURE__ */ new Set([
  "argsort",
  "bind",
  "boundary",
  "loop",
  "nonMaxSuppression",
  "nonzero",
  "random",
  "resizeImage"
]);
var hasStages = ({ nodes = [] }) => nodes.some((node) => BETWEEN.has(node.op));
var isPacked = ({ constants = {} }) => Object.values(constants).some((x) => x?.steps);
function operandsOf({ args, options = {} }) {
  return [...args, ...Object.values(options)].flat().flatMap((item) => item?.operand ?? []);
}
function liveNodes({ nodes = [], outputs }) {
  const needed = new Set(Object.values(outputs).map((output) => output.operand));
  const live = [];
  for (const node of [...nodes].reverse()) {
    const isRead = node.outputs.some((name) => needed.has(name));
    if (!isRead && node.op !== "check") continue;
    operandsOf(node).forEach((name) => needed.add(name));
    live.push(node);
  }
  return live.reverse();
}
function withFused(builder, { inputs = {}, constants = {}, nodes = [] }) {
  const known = /* @__PURE__ */ new Set([...Object.keys(inputs), ...Object.keys(constants)]);
  const has = (op) => CONSTANTS.has(op) || (op === "scatterND" ? "attention" : op) in builder;
  return nodes.flatMap((node) => {
    const { fused = [], origin, options: { label } = {} } = node;
    const own = fused.flatMap((call2) => call2.outputs);
    const fits = (call2) => has(call2.op) && operandsOf(call2).every((name) => known.has(name) || own.includes(name));
    const calls = fused.length && !node.results && fused.every(fits) ? fused.map((call2) => ({ ...call2, origin, options: { ...call2.options, label } })) : [node];
    for (const call2 of calls) for (const name of call2.outputs) known.add(name);
    return calls;
  });
}
function argumentsOf(node, operands, sizes) {
  const read = (item) => {
    if (Array.isArray(item)) return item.map(read);
    if (item?.size !== void 0) return evaluate(item.size, sizes);
    return item?.operand === void 0 ? readNumber(item) ?? void 0 : operands.get(item.operand);
  };
  const { label = node.outputs[0], ...given } = node.options ?? {};
  const options = Object.fromEntries(Object.entries(given).map(([key, item]) => [key, read(item)]));
  return { args: read(node.args), options, label, read };
}
function call(builder, node, operands, sizes) {
  const { args, options, label, read } = argumentsOf(node, operands, sizes);
  try {
    const results = node.ifEmpty?.(builder, args, options, read);
    if (results) return results;
    const constant = CONSTANTS.get(node.op)?.(...args);
    if (constant) {
      const [values, shape, dataType] = constant;
      return [builder.constant({ dataType, shape }, encode(values, dataType, "it"))];
    }
    if (!(node.op in builder)) throw new Error("there is no such operator");
    return [builder[node.op](...args, { ...options, label })].flat();
  } catch (cause) {
    const source = node.origin?.op ? `, from ${node.origin.op}` : "";
    throw new Error(`layer "${label}" (${node.op}${source}): ${messageOf(cause)}`, { cause });
  }
}
async function buildGraph(builder, name, description, bytesOf, sizes = /* @__PURE__ */ new Map(), unpack) {
  const { inputs = {}, constants = {}, outputs } = description;
  const fixedInputs = inputPorts(description).map((port) => ({
    ...port,
    shape: port.shape.map((axis) => evaluate(axis, sizes))
  }));
  const operands = /* @__PURE__ */ new Map();
  const bound = /* @__PURE__ */ new Set();
  const reads = /* @__PURE__ */ new Map();
  async function declare(operand) {
    const isInput = Object.hasOwn(inputs, operand);
    if (!isInput && !Object.hasOwn(constants, operand)) {
      throw new BundleError(`graph "${name}" uses "${operand}" before anything defines it`);
    }
    const source = isInput ? inputs[operand] : constants[operand];
    const index = fixedInputs.findIndex((port) => port.name === operand);
    const { dataType, shape } = isInput ? fixedInputs[index] : source;
    const what = `${isInput ? "input" : "constant"} "${operand}"`;
    const bytes = [];
    for (const part of partsOf(source)) {
      const { data, dataType: dataType2 } = part;
      bytes.push(data ? encode(data.map(readNumber), dataType2, what) : await bytesOf(part));
    }
    if (isInput && shape.includes(0)) {
      operands.set(operand, { dataType: source.inner ?? dataType, shape });
      return;
    }
    try {
      const descriptor = { dataType, shape };
      const made = isInput ? builder.input(`i${index}`, descriptor) : source.steps && unpack ? unpack(source, bytes) : builder.constant(descriptor, bytes[0]);
      const isWidened = source.inner && source.inner !== dataType;
      operands.set(operand, isWidened ? builder.cast(made, source.inner) : made);
    } catch (cause) {
      throw new Error(`${what}: ${messageOf(cause)}`, { cause });
    }
    if (isInput) reads.set(operand, /* @__PURE__ */ new Set([operand]));
  }
  const checks = [];
  const tested = [];
  async function addCheck(node) {
    const [{ operand }] = node.args;
    const input = fixedInputs.findIndex((port) => port.name === operand);
    if (input < 0 && !operands.has(operand)) await declare(operand);
    const [value, low, high, message] = argumentsOf(node, operands, sizes).args;
    if (input >= 0) {
      checks.push({ low, high, message, input, count: 0 });
    } else if (!isEmpty(value)) {
      checks.push({ low, high, message, count: value.shape[0] });
      tested.push(value);
      reads.get(operand)?.forEach((name2) => bound.add(name2));
    }
  }
  const computed = /* @__PURE__ */ new Set();
  for (const node of liveNodes({ outputs, nodes: withFused(builder, description) })) {
    if (node.op === "check") {
      await addCheck(node);
      continue;
    }
    for (const operand of operandsOf(node)) if (!operands.has(operand)) await declare(operand);
    const behind = operandsOf(node).flatMap((operand) => [...reads.get(operand) ?? []]);
    call(builder, node, operands, sizes).forEach((result, i) => {
      operands.set(node.outputs[i], result);
      if (!isEmpty(result)) reads.set(node.outputs[i], new Set(behind));
      if (!CONSTANTS.has(node.op)) computed.add(node.outputs[i]);
    });
  }
  const results = {};
  const outputPorts = [];
  for (const output of outputNames(description)) {
    const { operand, isPassed } = outputs[output];
    if (!operands.has(operand)) await declare(operand);
    let result = operands.get(operand);
    const portType = isPassed ? result.dataType : outputs[output].portType;
    if (!isEmpty(result)) {
      if (isPassed && portType.endsWith("int8")) {
        result = builder.cast(result, "int32");
      } else if (!computed.delete(operand)) {
        const copy = { op: "identity", args: [{ operand }], outputs: [output] };
        [result] = call(builder, copy, operands, sizes);
      }
      results[`o${outputPorts.length}`] = result;
      reads.get(operand)?.forEach((input) => bound.add(input));
    }
    outputPorts.push(
      describePort(output, { dataType: result.dataType, shape: result.shape, portType })
    );
  }
  const signature = { inputs: fixedInputs, outputs: outputPorts };
  if (tested.length) results.checks = builder.concat(tested, 0);
  const checked = results.checks && describePort("checks", results.checks);
  const graph = Object.keys(results).length ? await builder.build(results) : void 0;
  return { signature, graph, bound, checks, checked };
}
var inputPorts = ({ inputs = {}, inputOrder = Object.keys(inputs) }) => inputOrder.map((name) => describePort(name, inputs[name]));
var outputNames = ({ outputs, outputOrder }) => outputOrder ?? Object.keys(outputs);
function describePort(name, { dataType, shape, portType }) {
  return { name, type: portType ?? dataType, dataType, shape: [...shape] };
}

// bridge/web/loader/checks.js
function test({ low, high, message, input }, values) {
  for (let i = 0; i < values.length; i++) {
    if (values[i] >= low && values[i] <= high) continue;
    const found = input === void 0 ? "" : `, not ${values[i]}`;
    throw Object.assign(new RangeError(`check failed: ${message}${found}`), { check: message });
  }
}
function testComputed(checks, values) {
  let end = 0;
  for (const check of checks) test(check, values.subarray(end, end += check.count));
}

// bridge/web/loader/inputs.js
var isTensor = (given) => typeof given?.destroy === "function";
var lengthOf = (given) => (given?.data ?? given)?.length;
var namesIn2 = (shape) => shape.filter((axis) => typeof axis === "string");
function statedShape({ shape }, given) {
  if (!ArrayBuffer.isView(given)) return given?.shape;
  const own = Reflect.get(given, "shape");
  return namesIn2(shape).length && own?.length === shape.length ? own : void 0;
}
function checkFit(side, port, given, sizes) {
  const shape = port.shape.map((axis) => sizes?.get(
    /** @type {string} */
    axis
  ) ?? axis);
  const [stated, length] = [statedShape(port, given), lengthOf(given)];
  const wanted = `${shape}` === `${port.shape}` ? `[${shape}]` : `[${port.shape}] = [${shape}]`;
  const misfit = (rule) => new TypeError(`${side} "${port.name}" must ${rule}`);
  if (stated && `${stated}` !== `${shape}`)
    throw misfit(`have the shape ${wanted}, not [${stated}]`);
  if (isTensor(given)) {
    if (given.dataType === port.dataType) return;
    throw misfit(`be a tensor of ${port.dataType}, not ${given.dataType}`);
  }
  if (length === void 0) throw misfit("be an array, a typed array or a tensor");
  if (namesIn2(shape).length) {
    const unknown = [...new Set(namesIn2(shape))].map((name) => `"${name}"`).join(" and ");
    throw misfit(`be { data, shape }: ${length} values for ${wanted} do not give ${unknown}`);
  }
  const count = sizeOf(
    /** @type {number[]} */
    shape
  );
  if (length !== count) throw misfit(`have ${count} values for ${wanted}, not ${length}`);
}
function readShapes(ports, inputs, sizes) {
  const sources = /* @__PURE__ */ new Map();
  for (const port of ports) {
    const stated = statedShape(port, inputs[port.name]);
    if (stated?.length !== port.shape.length) continue;
    for (const [i, axis] of port.shape.entries()) {
      if (typeof axis !== "string") continue;
      const value = Number(stated[i]);
      if (sources.has(axis) && sizes.get(axis) !== value) {
        const first = `${sizes.get(axis)} in input "${sources.get(axis)}"`;
        throw new TypeError(`size "${axis}" is ${first}, but ${value} in input "${port.name}"`);
      }
      sources.set(axis, port.name);
      sizes.set(axis, value);
    }
  }
}
function readLength(port, given, sizes) {
  const unknown = namesIn2(port.shape).filter((name) => !sizes.has(name));
  if (new Set(unknown).size !== 1 || statedShape(port, given)) return false;
  const known = port.shape.map(
    (axis) => typeof axis === "string" ? sizes.get(axis) ?? 1 : axis
  );
  const rest = Number(lengthOf(given)) / sizeOf(known);
  const value = Math.round(rest ** (1 / unknown.length));
  if (!Number.isFinite(value) || value ** unknown.length !== rest) return false;
  sizes.set(unknown[0], value);
  return true;
}
function sizesFor({ description, signature }, inputs, isOptional) {
  const ports = signature.inputs.filter(
    ({ name }) => Object.hasOwn(inputs, name) || !isOptional?.(name)
  );
  const names = ports.map((port) => port.name);
  const unknown = Object.keys(inputs).find((name) => !names.includes(name));
  if (unknown !== void 0) {
    throw new TypeError(`there is no input "${unknown}". The inputs are: ${names.join(", ")}`);
  }
  const missing = names.find((name) => !Object.hasOwn(inputs, name));
  if (missing !== void 0) throw new TypeError(`input "${missing}" is missing`);
  const sizes = pinnedSizes(description);
  readShapes(ports, inputs, sizes);
  while (ports.some((port) => readLength(port, inputs[port.name], sizes))) ;
  for (const port of ports) checkFit("input", port, inputs[port.name], sizes);
  checkSizes(description, sizes);
  return sizes;
}
var namesOf = (graphs) => graphs.map(({ signature }) => `"${signature.name}"`).join(", ");
function named(graphs, name) {
  const found = graphs.filter(({ signature }) => name === void 0 || signature.name === name);
  if (!found.length) throw new TypeError(`there is no graph "${name}". Loaded: ${namesOf(graphs)}`);
  return found;
}
function choose(graphs, inputs, isOptional) {
  let reasons = "";
  const fitting = graphs.flatMap((graph) => {
    try {
      return { graph, sizes: sizesFor(graph, inputs, isOptional) };
    } catch (error) {
      if (graphs.length === 1 || error instanceof BundleError) throw error;
      reasons += `
  ${graph.signature.name}: ${messageOf(error)}`;
      return [];
    }
  });
  if (fitting.length === 1) return fitting[0];
  if (!fitting.length) throw new TypeError(`the inputs fit no graph:${reasons}`);
  const names = namesOf(fitting.map(({ graph }) => graph));
  throw new TypeError(`the inputs fit the graphs ${names}. Pass { data, shape }, or name a graph.`);
}

// bridge/web/loader/instance.js
var Instance = class {
  #context;
  #built;
  /** @type {Map<FixedPort, any>} */
  #tensors = /* @__PURE__ */ new Map();
  /** Settles when every read so far has. @type {Promise<unknown>} */
  #idle = Promise.resolve();
  /** @param {any} context @param {Built} built */
  constructor(context, built) {
    this.#context = context;
    this.#built = built;
    this.graph = built.graph;
    this.inputs = built.signature.inputs;
    this.outputs = built.signature.outputs;
  }
  /**
   * The caller's own array or tensor for each output, where there is one.
   * @param {Map<string, any>} outputs
   */
  destinations(outputs) {
    const ports = this.#built.signature.outputs;
    for (const [name, given] of outputs) {
      const port = ports.find((output) => output.name === name);
      if (!port) throw new TypeError(`there is no output "${name}"`);
      const Kind = isTensor(given) ? Object : arrayOf(port.type);
      if (!(given instanceof Kind)) throw new TypeError(`output "${name}" must be a ${Kind.name}`);
      checkFit("output", port, given);
    }
    return ports.map(({ name }) => outputs.get(name));
  }
  /**
   * Hand a run to the context. The next may start as soon as this returns, before `results` come.
   * @param {any[]} feeds Each input's bytes or tensor. @param {any[]} targets From `destinations`.
   */
  async start(feeds, targets) {
    const { signature, bound, checks, checked } = this.#built;
    const later = [];
    for (const check of checks) {
      if (check.input === void 0) continue;
      const [feed, port] = [feeds[check.input], signature.inputs[check.input]];
      const Kind = arrayOf(port.dataType);
      if (ArrayBuffer.isView(feed)) {
        test(
          check,
          new Kind(feed.buffer, feed.byteOffset, feed.byteLength / Kind.BYTES_PER_ELEMENT)
        );
      } else if (feed?.readable) {
        later.push(async () => test(check, new Kind(await this.#context.readTensor(feed))));
      }
    }
    const [fed, filled] = [{}, {}];
    for (const [i, port] of signature.outputs.entries()) {
      if (port.shape.includes(0)) continue;
      filled[`o${i}`] = isTensor(targets[i]) ? targets[i] : await this.tensor(port, "readable");
    }
    for (const [i, port] of signature.inputs.entries()) {
      if (!bound.has(port.name)) continue;
      fed[`i${i}`] = isTensor(feeds[i]) ? feeds[i] : await this.tensor(port, "writable");
      if (!isTensor(feeds[i])) this.#context.writeTensor(fed[`i${i}`], feeds[i]);
    }
    if (checked) {
      filled.checks = await this.tensor(checked, "readable");
      const read = () => this.#context.readTensor(filled.checks);
      later.push(async () => testComputed(checks, new Int32Array(await read())));
    }
    if (this.graph) this.#context.dispatch(this.graph, fed, filled);
    const reads = signature.outputs.flatMap(
      (port, i) => isTensor(targets[i]) ? [] : this.#read(port, filled[`o${i}`], targets[i])
    );
    const tests = later.map((start) => start());
    this.#idle = Promise.allSettled([this.#idle, ...reads, ...tests]).then(() => {
    });
    const all = Promise.all([Promise.all(reads), ...tests]);
    return {
      results: all.then(([entries]) => Object.fromEntries(entries)),
      isChecked: tests.length > 0
    };
  }
  /** @param {FixedPort} port @param {"readable" | "writable"} usage */
  async tensor(port, usage) {
    if (!this.#tensors.has(port)) {
      const { dataType, shape } = port;
      this.#tensors.set(port, await this.#context.createTensor({ dataType, shape, [usage]: true }));
    }
    return this.#tensors.get(port);
  }
  /** @param {FixedPort} port @param {any} tensor @param {any} target */
  async #read(port, tensor, target) {
    if (!tensor) {
      target ??= new (arrayOf(port.type))(0);
    } else if (target && port.type === port.dataType && bitsOf(port.type) > 4) {
      const bytes = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
      await this.#context.readTensor(tensor, bytes);
    } else {
      const values = decode(await this.#context.readTensor(tensor), port);
      target?.set(values);
      target ??= values;
    }
    return [port.name, withShape(target, port.shape)];
  }
  /** Destroying a tensor would fail a read that is under way, so this waits for those. */
  async destroy() {
    await this.#idle;
    for (const resource of [this.graph, ...this.#tensors.values()]) resource?.destroy();
  }
};

// bridge/web/loader/builds.js
var Builds = class {
  /** From the least to the most recently used. @type {Map<string, Instance>} */
  #instances = /* @__PURE__ */ new Map();
  #name;
  #weights;
  #limit;
  /** @param {string} name @param {Weights} weights @param {number} limit */
  constructor(name, weights, limit) {
    this.#name = name;
    this.#weights = weights;
    this.#limit = limit;
  }
  /** The MLGraphs that are kept. */
  get graphs() {
    return [...this.#instances.values()].flatMap((instance) => instance.graph ?? []);
  }
  /** @param {string} key All that tells one build from another. */
  find(key) {
    const instance = this.#instances.get(key);
    if (instance) {
      this.#instances.delete(key);
      this.#instances.set(key, instance);
    }
    return instance;
  }
  /**
   * Builds must not overlap each other, or the start of a run.
   * @param {Opened} opened @param {string} key @param {any} description @param {Sizes} sizes
   */
  async build(opened, key, description, sizes) {
    const { context, MLGraphBuilder } = opened;
    for (const [old, oldest] of this.#instances) {
      if (this.#instances.size < this.#limit) break;
      this.#instances.delete(old);
      await oldest.destroy();
    }
    const bytesOf = (constant) => this.#weights.bytesOf(constant);
    const builder = new MLGraphBuilder(context);
    const built = await buildGraph(
      builder,
      this.#name,
      description,
      bytesOf,
      sizes,
      (constant, bytes) => builder.packedConstant?.(constant, bytes) ?? this.#weights.unpack?.(builder, constant, bytes, opened)
    );
    const instance = new Instance(context, built);
    this.#instances.set(key, instance);
    return instance;
  }
};

// bridge/web/loader/graph.js
function recordedSignature(name, description) {
  const outputs = outputNames(description).map((output) => {
    const { dataType, shape, portType } = description.outputs[output];
    if (!dataType || !shape) {
      throw new BundleError(`output "${output}" of a flexible graph needs a dataType and a shape`);
    }
    const axes = shape.map((axis) => axis.size ?? axis);
    const spelled = axes.map((axis) => axis.length ? formula(axis) : axis);
    return describePort(output, { dataType, shape: spelled, portType });
  });
  return { name, sizes: description.sizes ?? {}, inputs: inputPorts(description), outputs };
}
var Graph = class {
  #builds;
  /** A fixed graph has this once it is built. @type {Signature} */
  signature;
  /** @param {string} name @param {any} description @param {Builds | Staged} builds */
  constructor(name, description, builds) {
    this.#builds = builds;
    this.description = description;
    this.sizeNames = Object.keys(description.sizes ?? {});
    this.buildsLater = this.sizeNames.length > 0 || hasStages(description);
    this.signature = this.buildsLater ? recordedSignature(name, description) : { name, sizes: {}, inputs: [], outputs: [] };
  }
  /** The MLGraphs that are kept. */
  get built() {
    return this.#builds.graphs;
  }
  /** Build all that these sizes decide. @param {Sizes} sizes @param {Obtain} obtain */
  async prepare(sizes, obtain) {
    const builds = this.#builds;
    if (builds instanceof Builds) await this.#whole(builds, sizes, obtain);
    else await builds.prepare(sizes, obtain);
  }
  /**
   * The next run may start as soon as this returns, before `results` come.
   * @param {any[]} feeds Each input's bytes or tensor. @param {Sizes} sizes
   * @param {Map<string, any>} outputs The caller's own arrays and tensors.
   * @param {Surroundings & { explain: (cause: unknown) => never }} surroundings
   */
  async start(feeds, sizes, outputs, surroundings) {
    const builds = this.#builds;
    if (builds instanceof Builds) {
      const instance = await this.#whole(builds, sizes, surroundings.obtain);
      return instance.start(feeds, instance.destinations(outputs)).catch(surroundings.explain);
    }
    return { results: Promise.resolve(await builds.start(feeds, sizes, outputs, surroundings)) };
  }
  /** @param {Builds} builds @param {Sizes} sizes @param {Obtain} obtain */
  async #whole(builds, sizes, obtain) {
    const key = this.sizeNames.map((name) => sizes.get(name)).join();
    const instance = await obtain(builds, key, this.description, sizes);
    const { inputs, outputs } = instance;
    if (!this.buildsLater) this.signature = { ...this.signature, inputs, outputs };
    return instance;
  }
};

// bridge/web/loader/model.js
function feedFor({ name, type, dataType }, given) {
  if (isTensor(given)) return given;
  const what = `input "${name}"`;
  const values = given.data ?? given;
  return encode(type === dataType ? values : convert(values, type, what), dataType, what);
}
function shareOut(graphs, given) {
  const names = [...new Set(graphs.flatMap((graph) => graph.sizeNames))];
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== void 0) {
    const known = names.length ? `The sizes are: ${names.join(", ")}` : "All sizes are fixed";
    throw new TypeError(`there is no size "${unknown}". ${known}`);
  }
  return graphs.map((graph) => {
    const own = Object.entries(given).filter(([name]) => graph.sizeNames.includes(name));
    const sizes = new Map([...pinnedSizes(graph.description), ...own]);
    checkSizes(graph.description, sizes);
    return { graph, sizes };
  });
}
function createModel(backends, graphs, state, life, metadata, onFacts) {
  let queue = Promise.resolve();
  function throwIfEnded() {
    life.signal.throwIfAborted();
    const loss = backends.current?.loss;
    if (loss !== void 0) throw new Error(`the WebNN context was lost: ${loss}`);
  }
  function inTurn(task) {
    const result = queue.then(throwIfEnded).then(task);
    queue = result.then(
      () => {
      },
      () => {
      }
    );
    return result;
  }
  const failed = (what) => (cause) => {
    throwIfEnded();
    if (cause instanceof RangeError && "check" in cause) throw cause;
    throw new Error(`${what}: ${messageOf(cause)}`, { cause });
  };
  const currentFacts = () => backends.facts(graphs.flatMap((graph) => graph.built));
  const obtainFor = (graph) => async (builds, key, description, sizes2) => {
    const found = builds.find(key);
    if (found) return found;
    const instance = await backends.use((opened) => builds.build(opened, key, description, sizes2)).catch(failed(`cannot build graph "${graph.signature.name}" where ${spell(sizes2)}`));
    backends.isSettled = true;
    const facts = currentFacts();
    Object.assign(model, facts, { context: backends.current?.context });
    onFacts?.(facts);
    return instance;
  };
  const signatures = graphs.map(({ signature }) => state?.without(signature) ?? signature);
  const { sizes, inputs, outputs } = signatures[0];
  const model = {
    ...currentFacts(),
    context: backends.current?.context,
    metadata,
    graphs: signatures,
    state: state?.pairs ?? {},
    sizes,
    inputs,
    outputs,
    async run(inputs2, options = {}) {
      throwIfEnded();
      const { graph, sizes: sizes2 } = choose(named(graphs, options.graph), inputs2, state?.feeds);
      const feeds = graph.signature.inputs.map(
        (port) => Object.hasOwn(inputs2, port.name) ? feedFor(port, inputs2[port.name]) : void 0
      );
      const outputs2 = new Map(Object.entries(options.outputs ?? {}));
      const explain = failed(`graph "${graph.signature.name}" failed`);
      const { seed } = options;
      if (seed !== void 0 && seed !== seed >>> 0) {
        throw new TypeError(`seed must be a whole number from 0 to 2^32 - 1, not ${seed}`);
      }
      const surroundings = {
        obtain: obtainFor(graph),
        context: () => model.context,
        seed,
        explain
      };
      const run = (
        /** @type {const} */
        [feeds, sizes2, outputs2, surroundings]
      );
      const { results } = await inTurn(() => state?.start(graph, ...run) ?? graph.start(...run));
      return results.catch(explain);
    },
    reset: () => inTurn(async () => state?.reset()),
    async prepare(given = {}, options = {}) {
      const wanted = shareOut(named(graphs, options.graph), given);
      await inTurn(async () => {
        for (const { graph, sizes: sizes2 } of wanted) await graph.prepare(sizes2, obtainFor(graph));
      });
    },
    async createTensor({ dataType, shape }) {
      const flexible = shape.find((axis) => typeof axis === "string");
      if (flexible)
        throw new TypeError(`a tensor's shape needs a number in place of "${flexible}"`);
      return inTurn(() => {
        backends.isSettled = true;
        return model.context.createTensor({ dataType, shape, readable: true, writable: true });
      });
    },
    dispose: () => life.abort(new Error("the model was disposed"))
  };
  return model;
}

// bridge/web/loader/checksum.js
var GZIP_HEADER = [31, 139, 8, 0, 0, 0, 0, 0, 0, 0];
var MAX_BLOCK_BYTES = 65535;
var blockHeader = (length, isLast = false) => Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8);
function* asGzip(pieces, crc) {
  yield Uint8Array.from(GZIP_HEADER);
  let size = 0;
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; start += MAX_BLOCK_BYTES) {
      const block = piece.subarray(start, start + MAX_BLOCK_BYTES);
      yield* [blockHeader(block.length), block];
    }
    size += piece.length;
  }
  yield blockHeader(0, true);
  yield new Uint8Array(Uint32Array.of(crc, size).buffer);
}
function discard({ buffer, byteLength }) {
  if (byteLength === buffer.byteLength) buffer.transfer?.(0);
}
function hasCrc32(pieces, crc) {
  const chunks = asGzip(pieces, parseInt(crc, 16));
  const gzip = new ReadableStream({
    pull(stream) {
      const { value, done } = chunks.next();
      return done ? stream.close() : stream.enqueue(value);
    }
  });
  return gzip.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write: discard })).then(
    () => true,
    () => false
  );
}

// bridge/web/loader/source.js
var VERSIONS = [1, 2, 3];
var CACHE_NAME = "webnn-bridge";
var RETRY_DELAYS = [100, 1e3];
var Refused = class extends BundleError {
};
var warn = (error) => void console.warn(`webnn-bridge cannot cache: ${messageOf(error)}`);
function urlOf(file, { id }, manifestUrl) {
  const steps = file.split("/");
  if (steps.some((step) => /^\.{0,2}$|\\/.test(step))) {
    throw new BundleError(`the file "${file}" is outside the model's folder`);
  }
  const query = id ? `?v=${encodeURIComponent(id)}` : "";
  return new URL(steps.map(encodeURIComponent).join("/") + query, manifestUrl).href;
}
var streamOf = (chunks) => new ReadableStream({
  start(stream) {
    for (const { bytes } of chunks) if (bytes.length) stream.enqueue(bytes);
    stream.close();
  }
});
var parse = (chunks) => new Response(streamOf(chunks)).json();
var whole = (crc32) => async (url, response) => {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!crc32 || await hasCrc32([bytes], crc32)) return [{ bytes }];
  throw new BundleError(`${url} is damaged: its checksum is wrong`);
};
var Source = class _Source {
  #url;
  #fetch;
  #cache;
  /**
   * @param {string} url @param {string | undefined} redirectedUrl
   * @param {LoadOptions["fetch"]} fetcher @param {Cache} [cache]
   */
  constructor(url, redirectedUrl, fetcher, cache) {
    this.#url = url;
    this.#fetch = fetcher;
    this.#cache = cache;
    this.redirectedUrl = redirectedUrl;
    this.isCaching = Boolean(cache);
  }
  /** @param {string} url Of model.json. @param {LoadOptions} options @param {string} [redirectedUrl] */
  static async open(url, { fetch: fetch2, cache }, redirectedUrl) {
    const open = async () => caches.open(typeof cache === "string" ? cache : CACHE_NAME);
    return new _Source(url, redirectedUrl, fetch2, cache ? await open().catch(warn) : void 0);
  }
  /**
   * One of the bundle's files, from the cache or in up to three tries.
   * @param {string} file @param {Entry} entry @param {AbortSignal} signal
   * @param {(url: string, response: Response) => Promise<Chunk[]>} read Fails if it is damaged.
   */
  async download(file, entry, signal, read) {
    const key = urlOf(file, entry, this.#url);
    const cached = entry.id && await this.#cached(key);
    const kept = cached && await read(key, cached).catch(() => this.#forget(key));
    if (kept) return kept;
    const urls = /* @__PURE__ */ new Set([urlOf(file, entry, this.redirectedUrl ?? this.#url), key]);
    let failure;
    for (let tries = 0; ; tries++) {
      for (const url of urls) {
        try {
          const response = await this.#request(url, signal, tries ? "reload" : "default");
          const chunks = await read(url, response);
          if (entry.id) await this.#keep(key, streamOf(chunks));
          return chunks;
        } catch (error) {
          if (signal.aborted) throw error;
          if (error instanceof Refused) urls.delete(url);
          if (!(error instanceof Refused && failure)) failure = error;
        }
      }
      if (!urls.size || tries === RETRY_DELAYS.length) throw failure;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[tries]));
    }
  }
  /** A JSON file that the model's metadata lists. @param {Entry & { file: string, crc32?: string }} entry @param {AbortSignal} signal */
  async json(entry, signal) {
    let content;
    await this.download(entry.file, entry, signal, async (url, response) => {
      const chunks = await whole(entry.crc32)(url, response);
      content = await parse(chunks).catch((cause) => {
        throw new BundleError(`${url} is damaged, or is not the bundle's file`, { cause });
      });
      return chunks;
    });
    return this.#joined(content, signal);
  }
  /** A JSON file above the shard size only lists the parts of its text. @param {any} content @param {AbortSignal} signal */
  async #joined(content, signal) {
    if (content?.format !== "webnn-bridge" || !content.parts) return content;
    const text = [];
    for (const [file, id] of content.parts) {
      text.push(...await this.download(file, { id }, signal, whole(id)));
    }
    return parse(text);
  }
  /** @param {string} url @param {AbortSignal} signal @param {RequestCache} cache The HTTP cache's part. */
  async #request(url, signal, cache) {
    let response;
    try {
      response = await (this.#fetch ?? fetch)(url, { signal, cache });
    } catch (cause) {
      throw new BundleError(`cannot fetch ${url}: ${messageOf(cause)}`, { cause });
    }
    if (response.ok) return response;
    const isPassing = response.status >= 500 || [408, 429].includes(response.status);
    throw new (isPassing ? BundleError : Refused)(`cannot fetch ${url}: status ${response.status}`);
  }
  /** @param {string} url */
  async #cached(url) {
    return this.#cache?.match(url).catch(warn);
  }
  /** @param {string} url @param {BodyInit} body */
  async #keep(url, body) {
    await this.#cache?.put(url, new Response(body)).catch(warn);
  }
  /** @param {string} url */
  async #forget(url) {
    await this.#cache?.delete(url).catch(warn);
  }
  /** The server's current model.json, or a cached one if the server is out of reach. @param {AbortSignal} signal */
  async fetchManifest(signal) {
    const url = this.#url;
    const read = async (response) => {
      const manifest2 = await response.json().catch(() => {
      });
      if (manifest2?.format !== "webnn-bridge") {
        throw new BundleError(`${url} is not a webnn-bridge model`);
      }
      const final = response.redirected ? response.url : void 0;
      if (final && !(this.#fetch && new URL(final).origin !== new URL(url).origin)) {
        this.redirectedUrl = final;
      }
      return manifest2;
    };
    const manifest = await this.#request(url, signal, "no-cache").then(read).catch(async (error) => {
      if (error instanceof Refused || signal.aborted) throw error;
      return read(await this.#cached(url) ?? await this.#request(url, signal, "force-cache"));
    });
    if (!VERSIONS.includes(manifest.version)) {
      throw new BundleError(
        `${url} is in version ${manifest.version} of the format. Use its own loader.`
      );
    }
    const joined = await this.#joined(manifest, signal);
    for (const [file, id] of manifest.parts ?? []) await this.#forget(urlOf(file, { id }, url));
    return joined;
  }
  /** Cache model.json, after its weights, and drop those of the one that it replaces. @param {any} manifest */
  async keepManifest(manifest) {
    if (!this.isCaching) return;
    const urls = ({ weights = {} }) => Object.entries(weights).map(([file, entry]) => urlOf(file, entry, this.#url));
    const before = await (await this.#cached(this.#url))?.json().then(urls).catch(warn);
    await this.#keep(this.#url, JSON.stringify(manifest));
    const current = urls(manifest);
    for (const url of before ?? []) if (!current.includes(url)) await this.#forget(url);
  }
};

// bridge/web/loader/body.js
var Body = class {
  /** What the last chunk held beyond its piece, where the browser chooses the chunks. */
  #rest = new Uint8Array();
  /** @type {any} */
  #reader;
  #isDirect = true;
  /** @param {ReadableStream} stream @param {(length: number) => void} onBytes */
  constructor(stream, onBytes) {
    this.onBytes = onBytes;
    try {
      this.#reader = stream.getReader({ mode: "byob" });
    } catch {
      this.#reader = stream.getReader();
      this.#isDirect = false;
    }
  }
  /**
   * The next bytes in a buffer of their own, or undefined if the body has fewer.
   * @param {number} length
   */
  async take(length) {
    let buffer = new ArrayBuffer(length);
    for (let filled = 0; filled < length; ) {
      const room = new Uint8Array(buffer, filled);
      const { value, done } = await (this.#isDirect ? this.#reader.read(room) : this.#copy(room));
      if (done) return void 0;
      buffer = value.buffer;
      filled += value.length;
      this.onBytes(value.length);
    }
    return new Uint8Array(buffer);
  }
  /** Let go of the connection. */
  cancel() {
    this.#reader.cancel().catch(() => {
    });
  }
  /** @param {Uint8Array} room */
  async #copy(room) {
    const chunk = this.#rest.length ? this.#rest : (await this.#reader.read()).value;
    if (!chunk) return { done: true };
    const part = chunk.subarray(0, room.length);
    room.set(part);
    this.#rest = chunk.subarray(part.length);
    return { value: room.subarray(0, part.length) };
  }
};

// bridge/web/loader/safetensors.js
var MAX_HEADER_BYTES = 1e8;
async function readSafetensors(url, entry, response, onBytes) {
  let position = 0;
  const stream = response.body ?? new Blob().stream();
  const body = new Body(stream, (length) => onBytes(position += length));
  const chunks = [];
  async function take(length, tensor) {
    const bytes = await body.take(length);
    if (!bytes) throw new RangeError("the file ends early");
    chunks.push({ ...tensor, bytes });
    return bytes;
  }
  const stale = () => new BundleError(`${url} is not the file that the model was saved with. Is a cache stale?`);
  try {
    const length = new DataView((await take(8)).buffer).getUint32(0, true);
    if (length > MAX_HEADER_BYTES) throw new RangeError("the header is too long");
    const header = new TextDecoder().decode(await take(length));
    const { __metadata__: metadata, ...tensors } = JSON.parse(header);
    if (entry.id && entry.id !== metadata?.id) throw stale();
    const inOrder = Object.entries(tensors).sort(
      ([, { data_offsets: a }], [, { data_offsets: b }]) => a[0] - b[0] || a[1] - b[1]
    );
    for (const [name, { dtype, shape, data_offsets: at }] of inOrder) {
      await take(8 + length + at[0] - position);
      await take(at[1] - at[0], { name, type: `${dtype}[${shape}]` });
    }
    if (await body.take(1) && position > (entry.byteLength ?? Infinity)) throw stale();
    if (metadata?.producer === "webnn-bridge" && !await isIntact(chunks, header, metadata.id)) {
      throw new BundleError(`${url} is damaged: its checksum is wrong`);
    }
    return chunks;
  } catch (cause) {
    if (cause instanceof BundleError) throw cause;
    throw new BundleError(`${url} is truncated, or is not a safetensors file`, { cause });
  } finally {
    body.cancel();
  }
}
function isIntact([length, , ...data], header, id) {
  const blank = new TextEncoder().encode(header.replace(`"${id}"`, '"00000000"'));
  const tensors = data.filter(({ name }) => !name?.endsWith(".padding"));
  return hasCrc32([length.bytes, blank, ...tensors.map(({ bytes }) => bytes)], id);
}

// bridge/web/loader/weights.js
var SHARDS_IN_FLIGHT = 2;
function keepBytes(bytes, offset, { byteLength }, whole2) {
  if (bytes.length === byteLength) return bytes;
  (whole2 ??= new Uint8Array(byteLength)).set(bytes, offset);
  return whole2;
}
var keyOf = ({ file, tensor }) => `${file}\0${tensor}`;
var describe = ({ dataType, shape }) => ({
  dataType,
  shape,
  byteLength: Math.ceil(sizeOf(shape) * bitsOf(dataType) / 8)
});
function spansOf(constant) {
  const starts = [[constant.file, 0], ...constant.continues ?? []];
  return starts.map(([file, offset], i) => {
    const end = starts[i + 1]?.[1] ?? describe(constant).byteLength;
    return [file, { constant, offset, length: end - offset }];
  });
}
function holds(stored, { constant: { dataType, shape, continues }, length }) {
  const isFlat = continues || bitsOf(dataType) < 8;
  const dtype = dataType[0].toUpperCase() + bitsOf(dataType);
  return stored?.bytes.length === length && (isFlat || stored.type === `${dtype}[${shape}]`);
}
var Weights = class {
  /** Set if any of them are packed. @type {typeof import("./packed.js").unpack | undefined} */
  unpack;
  /** Settles when a shard's tensors are handed over. @type {Map<string, Promise<void>>} */
  #shards = /* @__PURE__ */ new Map();
  /** @type {Map<string, { tensor: StoredTensor, kept: any }>} */
  #tensors = /* @__PURE__ */ new Map();
  #consume = keepBytes;
  #downloads = new AbortController();
  /**
   * @param {Source} source @param {any} manifest @param {any[]} descriptions
   * @param {AbortSignal} signal Releases them. @param {LoadOptions["onProgress"]} onProgress
   */
  constructor(source, manifest, descriptions, signal, onProgress) {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.release());
    const constants = descriptions.flatMap((graph) => Object.values(graph.constants ?? {}));
    const stored = constants.flatMap(partsOf).filter(({ file }) => file !== void 0);
    const files = /* @__PURE__ */ new Map();
    for (const [file, span] of stored.flatMap(spansOf)) {
      const entry = manifest.weights?.[file] ?? {};
      if (!files.has(file)) files.set(file, { entry, spans: [], loaded: 0 });
      files.get(file)?.spans.push(span);
    }
    const report = () => {
      const progress = { loaded: 0, total: 0 };
      for (const { loaded, entry } of files.values()) {
        progress.loaded += Math.min(loaded, entry.byteLength ?? loaded);
        progress.total += entry.byteLength ?? loaded;
      }
      if (onProgress && progress.total) queueMicrotask(() => onProgress(progress));
    };
    const lanes = Array(SHARDS_IN_FLIGHT).fill(Promise.resolve());
    for (const [file, shard] of files) {
      const onBytes = (position) => (shard.loaded = Math.max(shard.loaded, position), report());
      const done = lanes.shift().then(async () => {
        const read = (url, response) => readSafetensors(url, shard.entry, response, onBytes);
        const chunks = await source.download(file, shard.entry, this.#downloads.signal, read);
        this.#handOver(file, chunks, shard.spans);
      });
      done.catch(() => {
      });
      lanes.push(done);
      this.#shards.set(file, done);
    }
  }
  /** @param {string} file @param {Chunk[]} chunks @param {Span[]} spans */
  #handOver(file, chunks, spans) {
    this.#downloads.signal.throwIfAborted();
    const byName = new Map(chunks.map((chunk) => [chunk.name, chunk]));
    for (const { constant } of spans.filter((x) => !holds(byName.get(x.constant.tensor), x))) {
      const { tensor, dataType, shape } = constant;
      throw new BundleError(`${file} has no tensor "${tensor}" of ${dataType}[${shape}]`);
    }
    for (const [key, { constant, offset }] of new Map(spans.map((x) => [keyOf(x.constant), x]))) {
      const { bytes } = (
        /** @type {Chunk} */
        byName.get(constant.tensor)
      );
      this.#give(key, bytes, offset, describe(constant), this.#tensors.get(key)?.kept);
    }
  }
  /** @param {string} key @param {Parameters<Consumer>} given */
  #give(key, ...given) {
    const [[bytes, , tensor], kept] = [given, this.#consume(...given)];
    this.#tensors.set(key, { tensor, kept });
    if (kept?.buffer !== bytes.buffer) discard(bytes);
  }
  /**
   * Give `consume` the tensors that are here, and each later one once its shard is verified. The
   * bytes are freed when it returns, unless it returns a view of them. Call this at most once.
   * From then on, `bytesOf` gives what `consume` returned.
   * @param {Consumer} consume
   */
  streamTo(consume) {
    this.#consume = consume;
    for (const [key, { tensor, kept }] of this.#tensors)
      this.#give(key, kept, 0, tensor, void 0);
  }
  /** A stored constant's bytes, once they are verified. @param {any} constant @returns {Promise<any>} */
  async bytesOf(constant) {
    await Promise.all(spansOf(constant).map(([file]) => this.#shards.get(file)));
    this.#downloads.signal.throwIfAborted();
    return this.#tensors.get(keyOf(constant))?.kept;
  }
  /** Wait until every shard is verified, and has the tensors that the graphs expect. */
  async complete() {
    await Promise.all(this.#shards.values());
  }
  /** Stop downloading, and free the memory. */
  release() {
    this.#downloads.abort();
    this.#tensors.clear();
  }
};

// bridge/web/loader/load.js
var KEPT_SIZES = 2;
function graphNames({ graphs, graphOrder }, options) {
  const names = options.graphs ?? graphOrder ?? Object.keys(graphs);
  if (names.length && names.every((name) => Object.hasOwn(graphs, name))) {
    return names;
  }
  throw new TypeError(`cannot load [${names}]. The graphs are: ${Object.keys(graphs).join("; ")}`);
}
async function loadHere(url, options, assets, onFacts) {
  const { signal, keepSizes = KEPT_SIZES } = options;
  if (!(keepSizes >= 1)) throw new RangeError(`keepSizes must be at least 1, not ${keepSizes}`);
  signal?.throwIfAborted();
  const life = new AbortController();
  const cancel = () => life.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    const source = await Source.open(url, options);
    const manifest = await source.fetchManifest(life.signal);
    assets = alsoBeside(assets, source.redirectedUrl, url);
    const names = graphNames(manifest, options);
    const descriptions = names.map((name) => manifest.graphs[name]);
    const weights = new Weights(source, manifest, descriptions, life.signal, options.onProgress);
    const suitsEngine = descriptions.some(isPacked) && manifest.metadata?.target === "webnn";
    const backends = new Backends(options, assets, life.signal, weights, suitsEngine);
    const pairs = options.state !== false && manifest.state;
    const isPlain = !pairs && !descriptions.some((graph) => hasStages(graph) || isPacked(graph));
    const { Staged, State, unpack } = isPlain ? {} : await importAsset(assets, "webnn-worker.js");
    weights.unpack = unpack;
    const state = pairs ? new State(pairs, descriptions) : void 0;
    const graphs = descriptions.map((description, i) => {
      const builds = hasStages(description) ? new Staged(names[i], description, weights, keepSizes) : new Builds(names[i], weights, keepSizes);
      return new Graph(names[i], description, builds);
    });
    const fixed = graphs.filter((graph) => !graph.sizeNames.length);
    await backends.use(async (opened) => {
      for (const graph of fixed) {
        life.signal.throwIfAborted();
        await graph.prepare(/* @__PURE__ */ new Map(), (builds, ...wanted) => builds.build(opened, ...wanted));
      }
    });
    backends.isSettled ||= fixed.length > 0;
    const buildsLater = graphs.some((graph) => graph.buildsLater);
    if (buildsLater || source.isCaching) await weights.complete();
    if (!buildsLater) weights.release();
    await source.keepManifest(manifest);
    life.signal.throwIfAborted();
    const model = createModel(backends, graphs, state, life, manifest.metadata ?? {}, onFacts);
    return Object.assign(model, { url, redirectedUrl: source.redirectedUrl });
  } catch (error) {
    life.abort(error);
    throw life.signal.reason;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

// bridge/web/loader/index.js
async function load(url, given = {}) {
  const options = { ...given, litert: given.litert && absolute(given.litert) };
  const [address, assets] = [absolute(url), loaderAssets()];
  if (!options.worker) return loadHere(address, options, assets);
  const { loadInWorker } = await importAsset(alsoBeside(assets, address), "webnn-worker.js");
  return loadInWorker(address, options, assets);
}
export {
  load
};
