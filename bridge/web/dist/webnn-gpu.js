// bridge/web/polyfill/storage.js
var STORED = {
  float32: Float32Array,
  float16: Uint16Array,
  int32: Int32Array,
  int8: Int8Array,
  uint8: Uint8Array
};
var FLOATS = ["float32", "float16"];
var NUMBERS = [...FLOATS, "int32"];
var ANY_TYPE = Object.keys(STORED);
var MAX_BYTES = 2 ** 30;
function check(condition, message) {
  if (!condition) throw new TypeError(typeof message === "string" ? message : message());
}
var isSame = (a, b) => a.length === b.length && a.every((size, i) => size === b[i]);
var product = (sizes) => sizes.reduce((a, b) => a * b, 1);
var isFloat = (dataType) => FLOATS.includes(dataType);
var workingArray = (dataType) => isFloat(dataType) ? Float32Array : Int32Array;
var bitsOf = (dataType) => 8 * (STORED[dataType]?.BYTES_PER_ELEMENT ?? 0.5);
var byteLengthOf = ({ dataType, shape }) => Math.ceil(product(shape) * bitsOf(dataType) / 8);
var widened = (values) => values.BYTES_PER_ELEMENT === 1 ? new Int32Array(values) : values;
function nearestEven(number2) {
  const rounded = Math.round(number2);
  return rounded - number2 === 0.5 && rounded % 2 ? rounded - 1 : rounded;
}
var HALF_STEPS = Array.from({ length: 31 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));
function fromHalf(bits) {
  const exponent = bits >> 10 & 31;
  const fraction = bits & 1023;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : fraction) * HALF_STEPS[exponent];
}
function toHalf(number2) {
  if (Number.isNaN(number2)) return 32256;
  const sign = number2 < 0 || Object.is(number2, -0) ? 32768 : 0;
  const size = Math.abs(number2);
  if (size >= 65520) return sign | 31744;
  const exponent = Math.max(Math.floor(Math.log2(size)) + 15, 1);
  return sign | (exponent - 1 << 10) + nearestEven(size / HALF_STEPS[exponent]);
}
function boundsOf(dataType) {
  const span = 256 ** STORED[dataType].BYTES_PER_ELEMENT;
  const low = dataType === "uint8" ? 0 : -span / 2;
  return [low, low + span - 1];
}
function saturating(dataType) {
  if (isFloat(dataType)) return dataType === "float16" ? (v) => fromHalf(toHalf(v)) : Math.fround;
  const [low, high] = boundsOf(dataType);
  return (v) => Math.trunc(Math.min(Math.max(v, low), high)) || 0;
}
var wrapped = (dataType, values) => new Int32Array(new STORED[dataType](values));

// bridge/web/polyfill/graph.js
var label;
var stepOf = (dataType, shape, inputs, ways) => ({
  dataType,
  shape,
  inputs,
  isStatic: inputs.every((input) => input.isStatic),
  label,
  op: ways.op,
  args: ways.args,
  spelled: ways.spelled,
  host: ways.host,
  asFloats: void 0
});
var isInput = (step) => !step.isStatic && !step.inputs.length;
function valuesOf(step) {
  const arrays = step.isStatic && step.host && step.inputs.map(valuesOf);
  return arrays && arrays.every(Boolean) ? step.host?.(...arrays) : void 0;
}
var onHost = (dataType, shape, inputs, host) => stepOf(dataType, shape, inputs, { host });
var fixed = (dataType, shape, values) => onHost(dataType, shape, [], () => new (workingArray(dataType))(values));
var scalar = (like, value) => fixed(like.dataType, [], [value]);
function schedule(roots, known) {
  const order = /* @__PURE__ */ new Set();
  const stack = [...roots];
  while (stack.length) {
    const node = stack[stack.length - 1];
    const waiting = known(node) ? [] : node.inputs.filter((input) => !known(input) && !order.has(input));
    if (waiting.length) stack.push(...waiting.reverse());
    else if (stack.pop() && !known(node)) order.add(node);
  }
  return [...order];
}
function replaceAll(roots, replacementOf) {
  const seen = new Set(roots);
  const host = (values) => values;
  for (const step of seen) {
    label = step.label;
    const replacement = step.isStatic && step.host ? void 0 : replacementOf(step);
    if (replacement) Object.assign(step, { op: "reshape", inputs: [replacement], host });
    step.inputs.forEach((input) => seen.add(input));
  }
  return seen;
}
function adapt(roots, rewrite, takes) {
  const steps = replaceAll(roots, (x) => rewrite(x) ?? (takes(x) ? void 0 : x.spelled?.()));
  for (const step of steps) step.spelled = step.asFloats = void 0;
}

// bridge/web/polyfill/loops.js
function stridesOf(shape, rank = shape.length) {
  const strides = Array(rank).fill(0);
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) {
    if (shape[axis] > 1) strides[axis + rank - shape.length] = stride;
  }
  return strides;
}
function eachRun(shape, strides, visit) {
  const axes = [...shape.keys()].filter((axis) => shape[axis] > 1).reverse();
  const [last = -1, ...outer] = axes;
  const [length, total] = [shape[last] ?? 1, product(shape)];
  const steps = strides.map((list) => list[last] ?? 0);
  const [offsets, counts] = [strides.map(() => 0), shape.map(() => 0)];
  for (let start = 0; start < total; start += length) {
    visit(start, start + length, offsets, steps);
    for (const axis of outer) {
      const wraps = ++counts[axis] === shape[axis];
      const moves = wraps ? 1 - shape[axis] : 1;
      for (let i = 0; i < offsets.length; i++) offsets[i] += moves * strides[i][axis];
      if (!wraps) break;
      counts[axis] = 0;
    }
  }
}
function strided(values, shape, strides) {
  const result = new values.constructor(product(shape));
  eachRun(shape, [strides], (start, end, [offset], [step]) => {
    for (let i = start, at = offset; i < end; i++, at += step) result[i] = values[at];
  });
  return result;
}
var expanded = (values, from, to) => product(from) === product(to) ? values : strided(values, to, stridesOf(from, to.length));
function taken(values, [outer, size, inner], positions) {
  const result = new values.constructor(outer * positions.length * inner);
  for (let block = 0, i = 0; block < outer; block++) {
    for (const position of positions) {
      const start = (block * size + position) * inner;
      for (let at = start; at < start + inner; at++) result[i++] = values[at];
    }
  }
  return result;
}
function joined(Kind, parts, rows) {
  const result = new Kind(parts.reduce((sum, part) => sum + part.length, 0));
  for (let row = 0, at = 0; row < rows; row++) {
    for (const part of parts) {
      const width = part.length / rows;
      result.set(part.subarray(row * width, (row + 1) * width), at);
      at += width;
    }
  }
  return result;
}

// bridge/web/polyfill/engine/views.js
var whole = (base, shape) => ({ base, offset: 0, shape, strides: stridesOf(shape) });
function isDense({ shape, strides }) {
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) {
    if (shape[axis] > 1 && strides[axis] !== stride) return false;
  }
  return true;
}
function reshaped(view2, shape) {
  const strides = shape.map(() => 0);
  let [from, left, stride] = [view2.shape.length, 1, 0];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (shape[axis] === 1) continue;
    while (left % shape[axis]) {
      const size = view2.shape[--from];
      if (left === 1) stride = view2.strides[from];
      else if (size > 1 && view2.strides[from] !== left * stride) return void 0;
      left *= size;
    }
    strides[axis] = stride;
    [left, stride] = [left / shape[axis], stride * shape[axis]];
  }
  return { base: view2.base, offset: view2.offset, shape, strides };
}
function broadcastTo({ base, offset, strides }, shape) {
  const added = shape.length - strides.length;
  return { base, offset, shape, strides: shape.map((_, axis) => strides[axis - added] ?? 0) };
}
function narrowed(view2, axis, start, count, step = 1) {
  const [shape, strides] = [[...view2.shape], [...view2.strides]];
  [shape[axis], strides[axis]] = [count, count > 1 ? strides[axis] * step : 0];
  return { base: view2.base, offset: view2.offset + start * view2.strides[axis], shape, strides };
}
var permuted = (view2, order) => ({
  ...view2,
  shape: order.map((axis) => view2.shape[axis]),
  strides: order.map((axis) => view2.strides[axis])
});
var VIEWS = {
  reshape: (view2, { shape }) => reshaped(view2, shape),
  transpose: (view2, { args }) => permuted(view2, args.order),
  expand: (view2, { shape }) => broadcastTo(view2, shape),
  slice: (view2, { args }) => narrowed(view2, args.axis, args.start, args.count, args.stride)
};
function traced(step) {
  const change = VIEWS[step.op ?? ""];
  return change?.(traced(step.inputs[0]), step) ?? whole(step, step.shape);
}
var isWhole = (view2) => isDense(view2) && product(view2.shape) === product(view2.base.shape);

// bridge/web/polyfill/engine/compile.js
function operandOf(step, plan, planner) {
  if (isInput(step)) return plan.result();
  if (planner) return planner(step, plan);
  return step.inputs.length ? plan.onHost() : plan.known(step.host?.(), step.shape);
}
function outputOf(root, plan) {
  const view2 = plan.view(plan.step = root);
  const isOwn = !view2.base.isStatic && view2.base.port === void 0;
  const fits = isOwn && isDense(view2) && view2.base.bytes === 4 * product(root.shape);
  return (fits ? view2 : plan.copy(plan.result(root.shape, false), view2)).base;
}
async function compile(roots, plan, rewrites, plannerOf2, build) {
  try {
    const rewrite = (step) => rewrites[step.op ?? ""]?.(plan.step = step, plan);
    adapt(roots, rewrite, (step) => Boolean(plannerOf2(step)));
    plan.fuse(roots);
    const steps = schedule(roots, () => false);
    for (const step of steps) {
      plan.operands.set(plan.step = step, operandOf(step, plan, plannerOf2(step)));
    }
    const inputs = steps.filter(isInput);
    const ports = inputs.map((step, port) => Object.assign(plan.view(step).base, { port }));
    for (const root of roots)
      ports.push(Object.assign(outputOf(root, plan), { port: ports.length }));
    return await build(plan, inputs, ports);
  } catch (error) {
    plan.constants.forEach((constant) => constant.free());
    throw error;
  }
}

// bridge/web/polyfill/gpu/constants.js
var MOST_JOINED_BYTES = 2 ** 27;
var Constant = class _Constant {
  #device;
  #holders = 1;
  /** Whether a graph has its address, which must then stay. */
  #isPinned = false;
  /** The constant that it has become a part of, and its first cell there. @type {Constant | undefined} */
  #whole;
  #offset = 0;
  /** @type {Constant[]} */
  #parts = [];
  #address;
  /** The words that a piece fills only in part, by their offsets. @type {Map<number, Uint8Array>} */
  #seams = /* @__PURE__ */ new Map();
  /** @param {Device} device @param {Descriptor} descriptor */
  constructor(device, descriptor) {
    this.#device = device;
    this.descriptor = descriptor;
    this.#address = device.allocate(byteLengthOf(descriptor), "one tensor of weights");
  }
  /** WebGPU writes only whole words. @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    const head = Math.min(-offset & 3, bytes.length);
    const tail = bytes.length - (bytes.length - head & 3);
    if (head < tail) this.#device.write(this.#address, offset + head, bytes.subarray(head, tail));
    this.#mend(bytes.subarray(0, head), offset);
    this.#mend(bytes.subarray(tail), offset + tail);
  }
  /** @param {Uint8Array} bytes Within one word. @param {number} offset */
  #mend(bytes, offset) {
    if (!bytes.length) return;
    const word = this.#seams.get(offset & ~3) ?? new Uint8Array(4);
    word.set(bytes, offset & 3);
    this.#seams.set(offset & ~3, word);
    this.#device.write(this.#address, offset & ~3, word);
  }
  /** Its cells, for a graph. @param {number[]} shape @returns {Operand} */
  view(shape) {
    this.#isPinned = true;
    const [{ dataType }, bytes] = [this.descriptor, byteLengthOf(this.descriptor)];
    const base = { bytes, isStatic: true, address: this.#address, dataType };
    return { ...whole(base, shape), offset: this.#offset };
  }
  /** Whether these can lie end to end, or do already. @param {Constant[]} parts */
  static canJoin(parts) {
    const joined3 = parts[0].#whole && parts[0].#whole.#parts;
    if (joined3) return joined3.length === parts.length && joined3.every((x, i) => x === parts[i]);
    const bits = parts.map(
      ({ descriptor }) => product(descriptor.shape) * bitsOf(descriptor.dataType)
    );
    const fits = bits.reduce((a, b) => a + b) <= 8 * MOST_JOINED_BYTES;
    return fits && parts.every((part, i) => !part.#isPinned && !part.#whole && bits[i] % 32 === 0);
  }
  /** Move them into one buffer, which lasts as long as any of them. @param {Constant[]} parts */
  static join(parts) {
    if (parts[0].#whole) return parts[0].#whole;
    const [device, { dataType }] = [parts[0].#device, parts[0].descriptor];
    const cells = parts.reduce((sum, part) => sum + product(part.descriptor.shape), 0);
    const all = new _Constant(device, { dataType, shape: [cells] });
    [all.#parts, all.#holders] = [parts, parts.length];
    let offset = 0;
    for (const part of parts) {
      const at = offset * bitsOf(dataType) / 8;
      device.copy(part.#address, all.#address, byteLengthOf(part.descriptor), at);
      device.free(part.#address);
      [part.#whole, part.#address, part.#offset] = [all, all.#address, offset];
      offset += product(part.descriptor.shape);
    }
    return all;
  }
  hold() {
    this.#holders++;
    return this;
  }
  free() {
    if (--this.#holders) return;
    if (this.#whole) this.#whole.free();
    else this.#device.free(this.#address);
  }
};

// bridge/web/polyfill/gpu/generated.js
var LIBRARY = "\nconst SIGN = 0x80000000u;\nconst INFINITE = 0x7f800000u;\nconst NAN = 0x7fc00000u;\nfn float(a: u32) -> f32 { return bitcast<f32>(a); }\nfn bits(x: f32) -> u32 { return bitcast<u32>(x); }\nfn size_of(a: u32) -> u32 { return a & ~SIGN; }\nfn is_nan(a: u32) -> bool { return size_of(a) > INFINITE; }\nfn is_normal(a: u32) -> bool { return size_of(a) - 0x800000u < 0x7f000000u; }\nfn fraction_of(a: u32) -> u32 { return (a & 0x7fffffu) | 0x800000u; }\nfn exponent_of(a: u32) -> i32 { return i32(size_of(a) >> 23) - 127; }\nfn rank(a: u32) -> i32 { return select(i32(a), -i32(size_of(a)), a >= SIGN); }\nfn ordered(a: u32, b: u32) -> bool { return max(size_of(a), size_of(b)) <= INFINITE; }\nfn below(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) < rank(b)); }\nfn same(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) == rank(b)); }\nfn higher(a: u32, b: u32) -> u32 { return select(a, b, below(a, b) | is_nan(b)); }\nfn lower(a: u32, b: u32) -> u32 { return select(a, b, below(b, a) | is_nan(b)); }\nfn bounded(x: f32, low: f32, high: f32) -> u32 {\nreturn lower(higher(bits(x), bits(low)), bits(high));\n}\nfn from_half(half: u32) -> u32 {\nlet size = half & 0x7fffu;\nlet normal = (size << 13) + select(112u << 23, 224u << 23, size >= 0x7c00u);\nreturn select(normal, bits(f32(size) * 0x1p-24f), size < 0x400u) | ((half ^ size) << 16);\n}\nfn widened(word: u32, at: u32, kind: i32) -> u32 {\nlet width = u32(abs(kind));\nlet top = word << (32 - width - at * width % 32);\nif (kind < 0) { return u32(i32(top) >> (32 - width)); }\nif (kind == 16) { return from_half(top >> 16); }\nreturn top >> (32 - width);\n}\nfn to_half(a: u32) -> u32 {\nlet size = size_of(a);\nif (size >= bits(65520.0)) { return select((a & SIGN) | INFINITE, a, is_nan(a)); }\nif (size < bits(0x1p-14f)) { return (a & SIGN) | bits(round(float(size) * 0x1p24f) * 0x1p-24f); }\nreturn (a + 0xfffu + ((a >> 13) & 1)) & ~0x1fffu;\n}\nfn to_integer(a: u32) -> i32 {\nif (is_nan(a)) { return 0; }\nreturn select(i32(float(a)), i32(0x7fffffffu + (a >> 31)), exponent_of(a) > 30);\n}\nfn divide(x: f32, y: f32) -> f32 {\nlet a = bits(x);\nlet b = bits(y);\nlet sign = (a ^ b) & SIGN;\nif (size_of(b) == 0) { return float(select(sign | INFINITE, NAN, size_of(a) == 0 || is_nan(a))); }\nlet divisor = fraction_of(b);\nlet shift = u32(fraction_of(a) < divisor);\nlet exponent = exponent_of(a) - exponent_of(b) - i32(shift);\nif (!is_normal(a) || !is_normal(b) || exponent < -126) { return x / y; }\nif (exponent > 127) { return float(sign | INFINITE); }\nlet dividend = fraction_of(a) << shift;\nlet low = u32(f32(dividend) / f32(divisor) * 0x1p23f) - 16;\nlet quotient = low + ((dividend << 23) - low * divisor + divisor / 2) / divisor;\nreturn float(sign | ((u32(exponent + 126) << 23) + quotient));\n}\nfn root(x: f32) -> f32 {\nlet a = bits(x);\nif (below(a, 0)) { return float(NAN); }\nif (!is_normal(a)) { return select(x, sqrt(x), size_of(a) - 1 < 0x800000u); }\nlet square = fraction_of(a) << u32(exponent_of(a) & 1);\nvar result = u32(sqrt(f32(square) * 0x1p23f));\nresult += u32(i32(round(f32(i32((square << 23) - result * result)) / f32(2 * result))));\nlet rest = i32((square << 23) - result * result);\nresult += u32(rest > i32(result)) - u32(rest <= -i32(result));\nreturn float((u32((exponent_of(a) >> 1) + 126) << 23) + result);\n}\nfn exponential(x: f32) -> f32 {\nlet a = bits(x);\nif (below(a, bits(-104.0))) { return 0; }\nif (!below(a, bits(88.72284))) { return float(select(INFINITE, NAN, is_nan(a))); }\nreturn exp(x);\n}\nfn share(score: f32, peak: f32) -> f32 {\nreturn select(exponential(score - peak), 0, bits(score) == (SIGN | INFINITE));\n}\nfn is_small(x: f32, limit: f32) -> bool { return size_of(bits(x)) < bits(limit); }\nfn with_sign_of(x: f32, size: f32) -> f32 { return float(bits(size) | (bits(x) & SIGN)); }\nfn expm1(x: f32) -> f32 {\nlet series = x * (1.0 + x * (0.5 + x * (0.1666666667 + x * (0.04166666667 + x * (0.008333333333 + x * (0.001388888889 + x * (0.0001984126984)))))));\nreturn select(exponential(x) - 1, series, is_small(x, 0.35));\n}\nfn logarithm(x: f32) -> f32 {\nvar a = bits(x);\nif (size_of(a) == 0) { return float(SIGN | INFINITE); }\nif (a >= INFINITE) { return float(select(NAN, a, a == INFINITE)); }\nlet is_tiny = a < 0x800000u;\na = select(a, bits(f32(a)), is_tiny) - 0x3f3504f3u;\nlet exponent = f32((i32(a) >> 23) - select(0, 149, is_tiny));\nlet fraction = float((a & 0x7fffffu) + 0x3f3504f3u);\nlet ratio = (fraction - 1) / (fraction + 1);\nlet square = ratio * ratio;\nlet series = ratio * (2.0 + square * (0.6666666667 + square * (0.4 + square * (0.2857142857 + square * (0.2222222222)))));\nreturn exponent * 0.6931471805599453 + series;\n}\nfn power(x: f32, y: f32) -> f32 {\nlet a = bits(x);\nlet b = bits(y);\nif (size_of(b) == 0 || a == bits(1.0)) { return 1; }\nif (!ordered(a, b)) { return float(NAN); }\nlet is_whole = exponent_of(b) > 23 || y == floor(y);\nif (!is_whole && a > SIGN && size_of(a) < INFINITE) { return float(NAN); }\nvar result = 1.0;\nvar base = float(size_of(a));\nif (is_whole && is_small(y, 128.0)) {\nfor (var rest = u32(abs(y)); rest > 0; rest >>= 1) {\nif ((rest & 1) == 1) { result *= base; }\nbase *= base;\n}\nif (b >= SIGN) { result = divide(1, result); }\n} else if (b == bits(0.5)) {\nresult = root(base);\n} else if (bits(base) != bits(1.0)) {\nresult = exponential(y * logarithm(base));\n}\nlet is_odd = is_whole && exponent_of(b) < 24 && (i32(y) & 1) == 1;\nreturn select(result, with_sign_of(x, result), is_odd);\n}\nfn integer_power(i: i32, j: i32) -> i32 {\nif (j < 0 && abs(i) != 1) { return 0; }\nvar result = 1;\nvar base = i;\nfor (var rest = u32(j); rest > 0; rest >>= 1) {\nif ((rest & 1) == 1) { result *= base; }\nbase *= base;\n}\nreturn result;\n}\nfn sigmoid(x: f32) -> f32 {\nlet small = exponential(float(bits(x) | SIGN));\nreturn select(1, small, bits(x) >= SIGN) / (small + 1);\n}\nfn hyperbolic_tangent(x: f32) -> f32 {\nlet small = exponential(2 * float(bits(x) | SIGN));\nlet square = x * x;\nlet series = x * (1.0 + square * (-0.3333333333 + square * (0.1333333333 + square * (-0.05396825397 + square * (0.02186948854)))));\nreturn select(with_sign_of(x, (1 - small) / (small + 1)), series, is_small(x, 0.3));\n}\nfn erfc(x: f32) -> f32 {\nlet size = float(lower(size_of(bits(x)), bits(11.0)));\nlet t = 1 / (size * 0.3275911 + 1);\nreturn t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * (1.061405429))))) * exponential(-size * size);\n}\nfn erf(x: f32) -> f32 {\nlet square = x * x;\nlet series = x * (1.128379167 + square * (-0.376126389 + square * (0.1128379167 + square * (-0.02686617065))));\nreturn select(with_sign_of(x, 1 - erfc(x)), series, is_small(x, 0.25));\n}\nfn gelu(x: f32) -> f32 {\nlet tail = 0.5 * erfc(x * 0.7071067811865476);\nreturn x * select(1 - tail, tail, bits(x) >= SIGN);\n}\nfn turn_bits(at: u32) -> u32 {\nlet words = array(0u, 683565275u, 2475754826u, 2131351028u, 2102212464u, 920167782u, 1326507024u);\nreturn (words[at / 32] << (at % 32)) | ((words[at / 32 + 1] >> 1) >> (31 - at % 32));\n}\nfn wave(x: f32, quarters: u32) -> f32 {\nlet a = bits(x);\nif (size_of(a) >= INFINITE) { return float(NAN); }\nvar quadrant = quarters;\nvar rest = x;\nif (!is_small(x, 0.78)) {\nlet m = fraction_of(a);\nlet at = u32(exponent_of(a) + 9);\nlet fine = turn_bits(at + 32);\nlet middle = (m >> 16) * (fine & 0xffffu) + (((m & 0xffffu) * (fine & 0xffffu)) >> 16);\nlet carried = ((m & 0xffffu) * (fine >> 16) + (middle & 0xffffu)) >> 16;\nlet turns = m * turn_bits(at) + (m >> 16) * (fine >> 16) + (middle >> 16) + carried;\nlet nearest = (turns + 0x20000000u) >> 30;\nrest = (f32(i32(turns - (nearest << 30))) + f32(m * fine) * 0x1p-32f) * 1.4629180792671596e-09;\nquadrant += select(nearest, 4 - nearest, a >= SIGN);\nrest = select(rest, -rest, a >= SIGN);\n}\nlet square = rest * rest;\nlet sine = rest * (1.0 + square * (-0.1666666667 + square * (0.008333333333 + square * (-0.0001984126984 + square * (2.755731922e-06)))));\nlet cosine = (1.0 + square * (-0.5 + square * (0.04166666667 + square * (-0.001388888889 + square * (2.48015873e-05 + square * (-2.755731922e-07))))));\nreturn float(bits(select(sine, cosine, (quadrant & 1) == 1)) ^ ((quadrant >> 1) << 31));\n}\n";
var OPERATORS = { "add.f": "fn add_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x + y);\n}", "sub.f": "fn sub_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x - y);\n}", "mul.f": "fn mul_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x * y);\n}", "mulAdd.f": "fn mulAdd_f(a: u32, b: u32, c: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); let z = bitcast<f32>(c); return bitcast<u32>(x * y + z);\n}", "div.f": "fn div_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(divide(x, y));\n}", "exactDiv.f": "fn exactDiv_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(divide(x, y));\n}", "pow.f": "fn pow_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(power(x, y));\n}", "max.f": "fn max_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(higher(a, b));\n}", "min.f": "fn min_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(lower(a, b));\n}", "abs.f": "fn abs_f(a: u32) -> u32 {\nreturn bitcast<u32>(size_of(a));\n}", "sign.f": "fn sign_f(a: u32) -> u32 {\nreturn bitcast<u32>(select((a & SIGN) | bits(1.0), a, size_of(a) == 0 || is_nan(a)));\n}", "relu.f": "fn relu_f(a: u32) -> u32 {\nreturn bitcast<u32>(higher(a, 0));\n}", "equal.f": "fn equal_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(same(a, b)));\n}", "notEqual.f": "fn notEqual_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(!same(a, b)));\n}", "greater.f": "fn greater_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(below(b, a)));\n}", "greaterOrEqual.f": "fn greaterOrEqual_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(below(b, a) || same(a, b)));\n}", "lesser.f": "fn lesser_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(below(a, b)));\n}", "lesserOrEqual.f": "fn lesserOrEqual_f(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(below(a, b) || same(a, b)));\n}", "sqrt.f": "fn sqrt_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(root(x));\n}", "ceil.f": "fn ceil_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(ceil(x)), exponent_of(a) < 23));\n}", "floor.f": "fn floor_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(floor(x)), exponent_of(a) < 23));\n}", "roundEven.f": "fn roundEven_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(round(x)), exponent_of(a) < 23));\n}", "clamp.f": "fn clamp_f(a: u32, b: u32, c: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); let z = bitcast<f32>(c); return bitcast<u32>(bounded(x, y, z));\n}", "prelu.f": "fn prelu_f(a: u32, b: u32) -> u32 {\nlet x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(select(a, bits(x * y), below(a, 0)));\n}", "hardSwish.f": "fn hardSwish_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(x * divide(float(bounded(x + 3, 0, 6)), 6));\n}", "silu.f": "fn silu_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(x * sigmoid(x));\n}", "isNaN.f": "fn isNaN_f(a: u32) -> u32 {\nreturn bitcast<u32>(u32(is_nan(a)));\n}", "isInfinite.f": "fn isInfinite_f(a: u32) -> u32 {\nreturn bitcast<u32>(u32(size_of(a) == INFINITE));\n}", "finiteOrZero.f": "fn finiteOrZero_f(a: u32) -> u32 {\nreturn bitcast<u32>(select(0, a, size_of(a) < INFINITE));\n}", "toInteger.f": "fn toInteger_f(a: u32) -> u32 {\nreturn bitcast<u32>(to_integer(a));\n}", "toHalf.f": "fn toHalf_f(a: u32) -> u32 {\nreturn bitcast<u32>(to_half(a));\n}", "exp.f": "fn exp_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(exponential(x));\n}", "expm1.f": "fn expm1_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(expm1(x));\n}", "log.f": "fn log_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(logarithm(x));\n}", "sigmoid.f": "fn sigmoid_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(sigmoid(x));\n}", "tanh.f": "fn tanh_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(hyperbolic_tangent(x));\n}", "erf.f": "fn erf_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(erf(x));\n}", "gelu.f": "fn gelu_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(gelu(x));\n}", "geluTanh.f": "fn geluTanh_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(x * sigmoid(x * (x * x * 0.07135481627260025 + 1.5957691216057308)));\n}", "sin.f": "fn sin_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(wave(x, 0));\n}", "cos.f": "fn cos_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(wave(x, 1));\n}", "tan.f": "fn tan_f(a: u32) -> u32 {\nlet x = bitcast<f32>(a); return bitcast<u32>(divide(wave(x, 0), wave(x, 1)));\n}", "add.i": "fn add_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i + j);\n}", "sub.i": "fn sub_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i - j);\n}", "mul.i": "fn mul_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i * j);\n}", "div.i": "fn div_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(select(i / j, 0, j == 0));\n}", "pow.i": "fn pow_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(integer_power(i, j));\n}", "max.i": "fn max_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(max(i, j));\n}", "min.i": "fn min_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(min(i, j));\n}", "abs.i": "fn abs_i(a: u32) -> u32 {\nlet i = bitcast<i32>(a); return bitcast<u32>(abs(i));\n}", "sign.i": "fn sign_i(a: u32) -> u32 {\nlet i = bitcast<i32>(a); return bitcast<u32>(sign(i));\n}", "relu.i": "fn relu_i(a: u32) -> u32 {\nlet i = bitcast<i32>(a); return bitcast<u32>(max(i, 0));\n}", "equal.i": "fn equal_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i == j));\n}", "notEqual.i": "fn notEqual_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i != j));\n}", "greater.i": "fn greater_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i > j));\n}", "greaterOrEqual.i": "fn greaterOrEqual_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i >= j));\n}", "lesser.i": "fn lesser_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32((i) < j));\n}", "lesserOrEqual.i": "fn lesserOrEqual_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i <= j));\n}", "copy.i": "fn copy_i(a: u32) -> u32 {\nreturn bitcast<u32>(a);\n}", "where.i": "fn where_i(a: u32, b: u32, c: u32) -> u32 {\nreturn bitcast<u32>(select(c, b, a != 0));\n}", "logicalAnd.i": "fn logicalAnd_i(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32(a != 0 && b != 0));\n}", "logicalOr.i": "fn logicalOr_i(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32((a | b) != 0));\n}", "logicalXor.i": "fn logicalXor_i(a: u32, b: u32) -> u32 {\nreturn bitcast<u32>(u32((a == 0) != (b == 0)));\n}", "logicalNot.i": "fn logicalNot_i(a: u32) -> u32 {\nreturn bitcast<u32>(u32(a == 0));\n}", "toFloat.i": "fn toFloat_i(a: u32) -> u32 {\nlet i = bitcast<i32>(a); return bitcast<u32>(f32(i));\n}", "toByte.i": "fn toByte_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(((i - j) & 255) + j);\n}", "cell.i": "fn cell_i(a: u32, b: u32) -> u32 {\nlet i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(select(min(i, j - 1), max(i + j, 0), i < 0));\n}", "dequantize.i": "fn dequantize_i(a: u32, b: u32, c: u32) -> u32 {\nlet i = bitcast<i32>(a); let y = bitcast<f32>(b); let k = bitcast<i32>(c); return bitcast<u32>(select(f32(i) - f32(k), f32(i - k), (i ^ k) >= 0) * y);\n}" };
var KERNELS = { "map": { "reads": ["x0", "x1", "x2", "x3", "x4", "x5", "x6"], "lists": { "axes": 30, "numbers": 4 }, "floats": [], "integers": ["items", "y", "x0", "x1", "x2", "x3", "x4", "x5", "x6", "rank"], "constants": [], "threads": 64, "work": ["items"], "source": "\nstruct Arguments { axes: array<vec4i, 30>, numbers: array<vec4i, 4>, items: i32, y: i32, x0: i32, x1: i32, x2: i32, x3: i32, x4: i32, x5: i32, x6: i32, rank: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x0_words: array<u32>;\nfn x0_bits(i: i32) -> u32 {\nlet at = u32(args.x0 + i);\nif (x0_TYPE == 32) { return x0_words[at]; }\nreturn widened(x0_words[at / (32 / abs(x0_TYPE))], at, x0_TYPE);\n}\nfn x0_at(i: i32) -> f32 { return float(x0_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> x1_words: array<u32>;\nfn x1_bits(i: i32) -> u32 {\nlet at = u32(args.x1 + i);\nif (x1_TYPE == 32) { return x1_words[at]; }\nreturn widened(x1_words[at / (32 / abs(x1_TYPE))], at, x1_TYPE);\n}\nfn x1_at(i: i32) -> f32 { return float(x1_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> x2_words: array<u32>;\nfn x2_bits(i: i32) -> u32 {\nlet at = u32(args.x2 + i);\nif (x2_TYPE == 32) { return x2_words[at]; }\nreturn widened(x2_words[at / (32 / abs(x2_TYPE))], at, x2_TYPE);\n}\nfn x2_at(i: i32) -> f32 { return float(x2_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> x3_words: array<u32>;\nfn x3_bits(i: i32) -> u32 {\nlet at = u32(args.x3 + i);\nif (x3_TYPE == 32) { return x3_words[at]; }\nreturn widened(x3_words[at / (32 / abs(x3_TYPE))], at, x3_TYPE);\n}\nfn x3_at(i: i32) -> f32 { return float(x3_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> x4_words: array<u32>;\nfn x4_bits(i: i32) -> u32 {\nlet at = u32(args.x4 + i);\nif (x4_TYPE == 32) { return x4_words[at]; }\nreturn widened(x4_words[at / (32 / abs(x4_TYPE))], at, x4_TYPE);\n}\nfn x4_at(i: i32) -> f32 { return float(x4_bits(i)); }\n@group(0) @binding(7)\nvar<storage, read> x5_words: array<u32>;\nfn x5_bits(i: i32) -> u32 {\nlet at = u32(args.x5 + i);\nif (x5_TYPE == 32) { return x5_words[at]; }\nreturn widened(x5_words[at / (32 / abs(x5_TYPE))], at, x5_TYPE);\n}\nfn x5_at(i: i32) -> f32 { return float(x5_bits(i)); }\n@group(0) @binding(8)\nvar<storage, read> x6_words: array<u32>;\nfn x6_bits(i: i32) -> u32 {\nlet at = u32(args.x6 + i);\nif (x6_TYPE == 32) { return x6_words[at]; }\nreturn widened(x6_words[at / (32 / abs(x6_TYPE))], at, x6_TYPE);\n}\nfn x6_at(i: i32) -> f32 { return float(x6_bits(i)); }\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nif (id >= args.items) { return; }\nvar rest = id;\nvar first = vec4i();\nvar second = vec4i();\nfor (var axis = 0; axis < args.rank; axis++) {\nlet size = args.axes[3 * axis].x;\nfirst += (rest % size) * args.axes[3 * axis + 1];\nsecond += (rest % size) * args.axes[3 * axis + 2];\nrest /= size;\n}\nlet result = formula(array(first.y, first.z, first.w, second.x, second.y, second.z, second.w));\nif (result.y < SIGN) { y_words[args.y + first.x + i32(result.y)] = result.x; }\n}" }, "claim": { "reads": ["positions"], "lists": {}, "floats": [], "integers": ["items", "y", "positions"], "constants": [], "threads": 64, "work": ["items"], "source": "\nstruct Arguments { items: i32, y: i32, positions: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<atomic<i32>>;\n@group(0) @binding(2)\nvar<storage, read> positions_words: array<u32>;\nfn positions_bits(i: i32) -> u32 {\nlet at = u32(args.positions + i);\nif (positions_TYPE == 32) { return positions_words[at]; }\nreturn widened(positions_words[at / (32 / abs(positions_TYPE))], at, positions_TYPE);\n}\nfn positions_at(i: i32) -> f32 { return float(positions_bits(i)); }\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nif (id < args.items) { atomicMax(&y_words[i32(positions_bits(id))], id); }\n}" }, "reduce": { "reads": ["x"], "lists": {}, "floats": [], "integers": ["items", "y", "x", "length", "inner"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { items: i32, y: i32, x: i32, length: i32, inner: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\nfn whole(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = combine(a, b);\n}\nreturn a;\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = args.inner;\nlet start = item / inner * inner * args.length + item % inner;\nvar result = x_bits(start + lane * inner);\nfor (var i = lane + LANES; i < args.length; i += LANES) {\nresult = combine(result, x_bits(start + i * inner));\n}\nresult = whole(result, thread, start);\nif (is_real && lane == 0) { y_words[args.y + item] = result; }\n}" }, "argExtreme": { "reads": ["x"], "lists": {}, "floats": [], "integers": ["items", "y", "x", "length", "inner"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { items: i32, y: i32, x: i32, length: i32, inner: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\nfn better(a: u32, b: u32, start: i32) -> u32 {\nlet early = x_bits(start + i32(min(a, b)) * args.inner);\nlet late = x_bits(start + i32(max(a, b)) * args.inner);\nreturn select(min(a, b), max(a, b), combine(late, early) != 0);\n}\nfn whole(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = better(a, b, start);\n}\nreturn a;\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = args.inner;\nlet start = item / inner * inner * args.length + item % inner;\nvar best = 0u;\nfor (var i = lane; i < args.length; i += LANES) { best = better(best, u32(i), start); }\nbest = whole(best, thread, start);\nif (is_real && lane == 0) { y_words[args.y + item] = best; }\n}" }, "runningSum": { "reads": ["x"], "lists": {}, "floats": [], "integers": ["items", "y", "x", "length", "exclusive", "reversed", "inner"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { items: i32, y: i32, x: i32, length: i32, exclusive: i32, reversed: i32, inner: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = args.inner;\nlet start = item / inner * inner * args.length + item % inner;\nlet stretch = (args.length + LANES - 1) / LANES;\nlet end = min((lane + 1) * stretch, args.length);\nlet stride = select(inner, -inner, args.reversed != 0);\nlet first = start + args.reversed * (args.length - 1) * inner;\nvar sum = 0u;\nif (LANES > 1) {\nfor (var i = lane * stretch; i < end; i++) { sum = combine(sum, x_bits(first + i * stride)); }\npublish(sum, thread);\nsum = 0;\nfor (var i = 0; i < lane; i++) { sum = combine(sum, shares[i * LINES + thread % LINES]); }\n}\nfor (var i = lane * stretch; i < end && is_real; i++) {\nlet next = combine(sum, x_bits(first + i * stride));\ny_words[args.y + first + i * stride] = select(next, sum, args.exclusive != 0);\nsum = next;\n}\n}" }, "softmax": { "reads": ["x"], "lists": {}, "floats": [], "integers": ["items", "y", "x", "length"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { items: i32, y: i32, x: i32, length: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\nfn total(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = bits(float(a) + float(b));\n}\nreturn a;\n}\nfn highest(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = higher(a, b);\n}\nreturn a;\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = 1;\nlet start = item / inner * inner * args.length + item % inner;\nvar top = SIGN | INFINITE;\nfor (var i = lane; i < args.length; i += LANES) { top = higher(top, x_bits(start + i)); }\nlet peak = float(highest(top, thread, start));\nvar sum = 0.0;\nfor (var i = lane; i < args.length; i += LANES) { sum += share(x_at(start + i), peak); }\nsum = float(total(bits(sum), thread, start));\nif (!is_real) { return; }\nfor (var i = lane; i < args.length; i += LANES) { y_words[args.y + start + i] = bits(divide(share(x_at(start + i), peak), sum)); }\n}" }, "normalize": { "reads": ["x", "scale", "bias"], "lists": {}, "floats": ["epsilon"], "integers": ["items", "y", "x", "scale", "bias", "length", "centred"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { epsilon: f32, items: i32, y: i32, x: i32, scale: i32, bias: i32, length: i32, centred: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> scale_words: array<u32>;\nfn scale_bits(i: i32) -> u32 {\nlet at = u32(args.scale + i);\nif (scale_TYPE == 32) { return scale_words[at]; }\nreturn widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);\n}\nfn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> bias_words: array<u32>;\nfn bias_bits(i: i32) -> u32 {\nlet at = u32(args.bias + i);\nif (bias_TYPE == 32) { return bias_words[at]; }\nreturn widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);\n}\nfn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\nfn total(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = bits(float(a) + float(b));\n}\nreturn a;\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = 1;\nlet start = item / inner * inner * args.length + item % inner;\nvar mean = 0.0;\nif (args.centred != 0) {\nfor (var i = lane; i < args.length; i += LANES) { mean += x_at(start + i); }\nmean = divide(float(total(bits(mean), thread, start)), f32(args.length));\n}\nvar sum = 0.0;\nfor (var i = lane; i < args.length; i += LANES) {\nlet deviation = x_at(start + i) - mean;\nsum += deviation * deviation;\n}\nsum = float(total(bits(sum), thread, start));\nlet factor = divide(1, root(sum / f32(args.length) + args.epsilon));\nif (!is_real) { return; }\nfor (var i = lane; i < args.length; i += LANES) {\nvar result = (x_at(start + i) - mean) * factor;\nif (args.scale >= 0) { result *= scale_at(i); }\nif (args.bias >= 0) { result += bias_at(i); }\ny_words[args.y + start + i] = bits(result);\n}\n}" }, "maskEnds": { "reads": ["mask"], "lists": {}, "floats": [], "integers": ["items", "y", "mask", "length"], "constants": ["LANES"], "threads": 64, "work": ["items", "LANES"], "source": "\nstruct Arguments { items: i32, y: i32, mask: i32, length: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> mask_words: array<u32>;\nfn mask_bits(i: i32) -> u32 {\nlet at = u32(args.mask + i);\nif (mask_TYPE == 32) { return mask_words[at]; }\nreturn widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);\n}\nfn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }\nconst LINES = 64 / LANES;\nvar<workgroup> shares: array<u32, 64>;\nfn publish(own: u32, thread: i32) {\nworkgroupBarrier();\nshares[thread] = own;\nworkgroupBarrier();\n}\nfn last(own: u32, thread: i32, start: i32) -> u32 {\nif (LANES == 1) { return own; }\npublish(own, thread);\nvar a = shares[thread % LINES];\nfor (var lane = 1; lane < LANES; lane++) {\nlet b = shares[lane * LINES + thread % LINES];\na = max(a, b);\n}\nreturn a;\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet lane = thread / LINES;\nlet item = min(group * LINES + thread % LINES, args.items - 1);\nlet is_real = item == group * LINES + thread % LINES;\nlet inner = 1;\nlet start = item / inner * inner * args.length + item % inner;\nvar end = 0u;\nfor (var i = lane; i < args.length; i += LANES) { if (!below(mask_bits(start + i), bits(-1e+30))) { end = u32(i + 1); } }\nend = last(end, thread, start);\nif (end == 0) { end = u32(args.length); }\nif (is_real && lane == 0) { y_words[args.y + item] = end; }\n}" }, "tiles": { "reads": ["a", "b", "scale", "zero", "bias", "addend"], "lists": {}, "floats": ["low", "high"], "integers": ["items", "y", "a", "b", "scale", "zero", "bias", "addend", "channels", "height", "width", "rows", "columns", "windowWidth", "rowStep", "columnStep", "rowDilation", "columnDilation", "top", "left", "pixels", "outputs", "depth", "imageStride", "rowStride", "columnStride", "channelStride", "matrixStride", "outputStride", "depthStride", "first", "byMatrix", "byColumn", "byBlock", "block", "byZero"], "constants": ["IS_QUANTIZED", "IS_POINTWISE", "IS_A_ALIGNED", "IS_B_ALIGNED"], "threads": 256, "work": ["items", 256], "source": "\nstruct Arguments { low: f32, high: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> a_words: array<vec4u>;\nfn a_bits(i: i32) -> u32 {\nlet at = u32(args.a + i);\nif (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }\nreturn widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);\n}\nfn a_at(i: i32) -> f32 { return float(a_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> b_words: array<vec4u>;\nfn b_bits(i: i32) -> u32 {\nlet at = u32(args.b + i);\nif (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }\nreturn widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);\n}\nfn b_at(i: i32) -> f32 { return float(b_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> scale_words: array<u32>;\nfn scale_bits(i: i32) -> u32 {\nlet at = u32(args.scale + i);\nif (scale_TYPE == 32) { return scale_words[at]; }\nreturn widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);\n}\nfn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> zero_words: array<u32>;\nfn zero_bits(i: i32) -> u32 {\nlet at = u32(args.zero + i);\nif (zero_TYPE == 32) { return zero_words[at]; }\nreturn widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);\n}\nfn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> bias_words: array<u32>;\nfn bias_bits(i: i32) -> u32 {\nlet at = u32(args.bias + i);\nif (bias_TYPE == 32) { return bias_words[at]; }\nreturn widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);\n}\nfn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }\n@group(0) @binding(7)\nvar<storage, read> addend_words: array<u32>;\nfn addend_bits(i: i32) -> u32 {\nlet at = u32(args.addend + i);\nif (addend_TYPE == 32) { return addend_words[at]; }\nreturn widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);\n}\nfn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }\nconst RUN = 128 / abs(b_TYPE);\nfn window_of(matrix: i32, pixel: i32) -> vec3i {\nlet at = matrix * args.pixels + pixel;\nlet row = at / args.columns % args.rows * args.rowStep - args.top;\nlet column = at % args.columns * args.columnStep - args.left;\nlet image = at / args.columns / args.rows * args.imageStride;\nreturn vec3(image + row * args.rowStride + column * args.columnStride, row, column);\n}\nfn tap_of(window: vec3i, k: i32) -> vec2i {\nif (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }\nlet tap = k / args.channels;\nlet down = tap / args.windowWidth * args.rowDilation;\nlet right = tap % args.windowWidth * args.columnDilation;\nlet is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));\nlet offset = down * args.rowStride + right * args.columnStride;\nreturn vec2(\nwindow.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));\n}\nfn cells(window: vec3i, k: i32) -> vec4f {\nvar result = vec4f();\nif (IS_A_ALIGNED == 1) {\nlet tap = tap_of(window, k);\nif (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }\n} else {\nfor (var i = 0; i < 4; i++) {\nlet tap = tap_of(window, k + i);\nif (tap.y == 1) { result[i] = a_at(tap.x); }\n}\n}\nreturn result;\n}\nstruct Run { start: i32, words: vec4u, scale: f32, zero: i32 }\nfn run_of(matrix: i32, output: i32, k: i32) -> Run {\nvar run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);\nif (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }\nif (IS_QUANTIZED == 1) {\nlet first = args.first + matrix * args.byMatrix + output * args.byColumn;\nlet block = first + k / args.block * args.byBlock;\nrun.scale = scale_at(block);\nrun.zero = i32(zero_bits(block * args.byZero));\n}\nreturn run;\n}\nfn weights(run: Run, k: i32) -> vec4f {\nvar words = run.words;\nlet at = u32(k) % RUN;\nif (IS_B_ALIGNED == 0) {\nfor (var i = 0; i < 4; i++) {\nwords[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);\n}\n} else if (b_TYPE == 16) {\nreturn vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));\n} else if (abs(b_TYPE) < 16) {\nlet width = vec4(u32(abs(b_TYPE)));\nlet top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);\nwords = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);\n}\nvar result = bitcast<vec4f>(words);\nif (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }\nif (IS_B_ALIGNED == 1) { return result; }\nreturn select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));\n}\nfn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {\nif (pixel >= args.pixels || output >= args.outputs) { return; }\nlet at = (matrix * args.pixels + pixel) * args.outputs + output;\nvar result = sum;\nif (args.bias >= 0) { result += bias_at(output); }\nif (args.addend >= 0) { result += addend_at(at); }\ny_words[args.y + at] = bounded(result, args.low, args.high);\n}\nvar<workgroup> cell_tile: array<vec4f, 256>;\nvar<workgroup> weight_tile: array<vec4f, 256>;\n@compute @workgroup_size(256)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 256 + thread;\nif (group >= args.items) { return; }\nlet across = (args.outputs + 63) / 64;\nlet down = (args.pixels + 63) / 64;\nlet matrix = group / across / down;\nlet corner = vec2(group / across % down, group % across) * 64;\nlet own = vec2(thread / 16, thread % 16);\nlet cell = vec2(thread / 4, thread % 4);\nlet weight = select(vec2(thread % 64, thread / 64), cell, args.depthStride == 1);\nlet window = window_of(matrix, min(corner.x + cell.x, args.pixels - 1));\nlet output = min(corner.y + weight.x, args.outputs - 1);\nvar sums0 = vec4f(); var sums1 = vec4f(); var sums2 = vec4f(); var sums3 = vec4f();\nfor (var start = 0; start < args.depth; start += 16) {\nlet k = start + 4 * weight.y;\nlet inside = select(0, k, k < args.depth);\nlet loaded = weights(run_of(matrix, output, inside), inside);\nweight_tile[weight.y * 64 + weight.x] = select(vec4f(), loaded, k < args.depth);\ncell_tile[cell.y * 64 + cell.x] = cells(window, start + 4 * cell.y);\nworkgroupBarrier();\nfor (var at = 0; at < 256; at += 64) {\nlet block = mat4x4(weight_tile[at + own.y + 0], weight_tile[at + own.y + 16], weight_tile[at + own.y + 32], weight_tile[at + own.y + 48],);\nsums0 += cell_tile[at + own.x + 0] * block; sums1 += cell_tile[at + own.x + 16] * block; sums2 += cell_tile[at + own.x + 32] * block; sums3 += cell_tile[at + own.x + 48] * block;\n}\nworkgroupBarrier();\n}\nlet sums = mat4x4(sums0, sums1, sums2, sums3,);\nfor (var i = 0; i < 16; i++) {\nlet at = corner + own + vec2(i / 4, i % 4) * 16;\nfinish(matrix, at.x, at.y, sums[i / 4][i % 4]);\n}\n}" }, "strips": { "reads": ["a", "b", "scale", "zero", "bias", "addend", "picks"], "lists": {}, "floats": ["low", "high"], "integers": ["items", "y", "a", "b", "scale", "zero", "bias", "addend", "picks", "channels", "height", "width", "rows", "columns", "windowWidth", "rowStep", "columnStep", "rowDilation", "columnDilation", "top", "left", "pixels", "outputs", "depth", "imageStride", "rowStride", "columnStride", "channelStride", "matrixStride", "outputStride", "depthStride", "first", "byMatrix", "byColumn", "byBlock", "block", "byZero"], "constants": ["IS_QUANTIZED", "IS_POINTWISE", "IS_A_ALIGNED", "IS_B_ALIGNED"], "threads": 128, "work": ["items", 128], "source": "\nstruct Arguments { low: f32, high: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, picks: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> a_words: array<vec4u>;\nfn a_bits(i: i32) -> u32 {\nlet at = u32(args.a + i);\nif (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }\nreturn widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);\n}\nfn a_at(i: i32) -> f32 { return float(a_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> b_words: array<vec4u>;\nfn b_bits(i: i32) -> u32 {\nlet at = u32(args.b + i);\nif (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }\nreturn widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);\n}\nfn b_at(i: i32) -> f32 { return float(b_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> scale_words: array<u32>;\nfn scale_bits(i: i32) -> u32 {\nlet at = u32(args.scale + i);\nif (scale_TYPE == 32) { return scale_words[at]; }\nreturn widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);\n}\nfn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> zero_words: array<u32>;\nfn zero_bits(i: i32) -> u32 {\nlet at = u32(args.zero + i);\nif (zero_TYPE == 32) { return zero_words[at]; }\nreturn widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);\n}\nfn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> bias_words: array<u32>;\nfn bias_bits(i: i32) -> u32 {\nlet at = u32(args.bias + i);\nif (bias_TYPE == 32) { return bias_words[at]; }\nreturn widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);\n}\nfn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }\n@group(0) @binding(7)\nvar<storage, read> addend_words: array<u32>;\nfn addend_bits(i: i32) -> u32 {\nlet at = u32(args.addend + i);\nif (addend_TYPE == 32) { return addend_words[at]; }\nreturn widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);\n}\nfn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }\n@group(0) @binding(8)\nvar<storage, read> picks_words: array<u32>;\nfn picks_bits(i: i32) -> u32 {\nlet at = u32(args.picks + i);\nif (picks_TYPE == 32) { return picks_words[at]; }\nreturn widened(picks_words[at / (32 / abs(picks_TYPE))], at, picks_TYPE);\n}\nfn picks_at(i: i32) -> f32 { return float(picks_bits(i)); }\nconst RUN = 128 / abs(b_TYPE);\nfn window_of(matrix: i32, pixel: i32) -> vec3i {\nlet at = matrix * args.pixels + pixel;\nlet row = at / args.columns % args.rows * args.rowStep - args.top;\nlet column = at % args.columns * args.columnStep - args.left;\nlet image = at / args.columns / args.rows * args.imageStride;\nreturn vec3(image + row * args.rowStride + column * args.columnStride, row, column);\n}\nfn tap_of(window: vec3i, k: i32) -> vec2i {\nif (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }\nlet tap = k / args.channels;\nlet down = tap / args.windowWidth * args.rowDilation;\nlet right = tap % args.windowWidth * args.columnDilation;\nlet is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));\nlet offset = down * args.rowStride + right * args.columnStride;\nreturn vec2(\nwindow.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));\n}\nfn cells(window: vec3i, k: i32) -> vec4f {\nvar result = vec4f();\nif (IS_A_ALIGNED == 1) {\nlet tap = tap_of(window, k);\nif (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }\n} else {\nfor (var i = 0; i < 4; i++) {\nlet tap = tap_of(window, k + i);\nif (tap.y == 1) { result[i] = a_at(tap.x); }\n}\n}\nreturn result;\n}\nstruct Run { start: i32, words: vec4u, scale: f32, zero: i32 }\nfn run_of(matrix: i32, output: i32, k: i32) -> Run {\nvar run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);\nif (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }\nif (IS_QUANTIZED == 1) {\nlet first = args.first + matrix * args.byMatrix + output * args.byColumn;\nlet block = first + k / args.block * args.byBlock;\nrun.scale = scale_at(block);\nrun.zero = i32(zero_bits(block * args.byZero));\n}\nreturn run;\n}\nfn weights(run: Run, k: i32) -> vec4f {\nvar words = run.words;\nlet at = u32(k) % RUN;\nif (IS_B_ALIGNED == 0) {\nfor (var i = 0; i < 4; i++) {\nwords[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);\n}\n} else if (b_TYPE == 16) {\nreturn vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));\n} else if (abs(b_TYPE) < 16) {\nlet width = vec4(u32(abs(b_TYPE)));\nlet top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);\nwords = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);\n}\nvar result = bitcast<vec4f>(words);\nif (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }\nif (IS_B_ALIGNED == 1) { return result; }\nreturn select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));\n}\nfn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {\nif (pixel >= args.pixels || output >= args.outputs) { return; }\nlet at = (matrix * args.pixels + pixel) * args.outputs + output;\nvar result = sum;\nif (args.bias >= 0) { result += bias_at(output); }\nif (args.addend >= 0) { result += addend_at(at); }\ny_words[args.y + at] = bounded(result, args.low, args.high);\n}\nvar<workgroup> parts: array<vec2f, 128>;\n@compute @workgroup_size(128)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 128 + thread;\nif (group >= args.items) { return; }\nlet across = (args.outputs + 7) / 8;\nlet pixel = group % args.pixels;\nlet matrix = group / args.pixels / across;\nlet by_depth = vec2(thread / 16, thread % 16);\nlet own = select(vec2(thread % 8, thread / 8), by_depth, args.depthStride == 1);\nlet output = group / args.pixels % across * 8 + own.x;\nlet window = window_of(matrix, pixel);\nvar picked = matrix;\nif (args.picks >= 0) { picked = i32(picks_bits(matrix)); }\nvar sums = vec2f();\nfor (var start = own.y * RUN; start < args.depth; start += 16 * RUN) {\nlet run = run_of(picked, min(output, args.outputs - 1), start);\nfor (var k = start; k < start + RUN; k += 4) {\nvar pixels = cells(window, k);\nsums.x += dot(pixels, weights(run, k));\n}\n}\nparts[own.x * 16 + own.y] = sums;\nworkgroupBarrier();\nif (own.y > 0) { return; }\nfor (var lane = 1; lane < 16; lane++) { sums += parts[own.x * 16 + lane]; }\nfinish(matrix, pixel, output, sums.x);\n}" }, "normalizedStrips": { "reads": ["a", "b", "scale", "zero", "bias", "addend", "gain"], "lists": {}, "floats": ["low", "high", "epsilon"], "integers": ["items", "y", "a", "b", "scale", "zero", "bias", "addend", "gain", "channels", "height", "width", "rows", "columns", "windowWidth", "rowStep", "columnStep", "rowDilation", "columnDilation", "top", "left", "pixels", "outputs", "depth", "imageStride", "rowStride", "columnStride", "channelStride", "matrixStride", "outputStride", "depthStride", "first", "byMatrix", "byColumn", "byBlock", "block", "byZero"], "constants": ["IS_QUANTIZED", "IS_POINTWISE", "IS_A_ALIGNED", "IS_B_ALIGNED"], "threads": 128, "work": ["items", 128], "source": "\nstruct Arguments { low: f32, high: f32, epsilon: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, gain: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> a_words: array<vec4u>;\nfn a_bits(i: i32) -> u32 {\nlet at = u32(args.a + i);\nif (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }\nreturn widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);\n}\nfn a_at(i: i32) -> f32 { return float(a_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> b_words: array<vec4u>;\nfn b_bits(i: i32) -> u32 {\nlet at = u32(args.b + i);\nif (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }\nreturn widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);\n}\nfn b_at(i: i32) -> f32 { return float(b_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> scale_words: array<u32>;\nfn scale_bits(i: i32) -> u32 {\nlet at = u32(args.scale + i);\nif (scale_TYPE == 32) { return scale_words[at]; }\nreturn widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);\n}\nfn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> zero_words: array<u32>;\nfn zero_bits(i: i32) -> u32 {\nlet at = u32(args.zero + i);\nif (zero_TYPE == 32) { return zero_words[at]; }\nreturn widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);\n}\nfn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> bias_words: array<u32>;\nfn bias_bits(i: i32) -> u32 {\nlet at = u32(args.bias + i);\nif (bias_TYPE == 32) { return bias_words[at]; }\nreturn widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);\n}\nfn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }\n@group(0) @binding(7)\nvar<storage, read> addend_words: array<u32>;\nfn addend_bits(i: i32) -> u32 {\nlet at = u32(args.addend + i);\nif (addend_TYPE == 32) { return addend_words[at]; }\nreturn widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);\n}\nfn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }\n@group(0) @binding(8)\nvar<storage, read> gain_words: array<u32>;\nfn gain_bits(i: i32) -> u32 {\nlet at = u32(args.gain + i);\nif (gain_TYPE == 32) { return gain_words[at]; }\nreturn widened(gain_words[at / (32 / abs(gain_TYPE))], at, gain_TYPE);\n}\nfn gain_at(i: i32) -> f32 { return float(gain_bits(i)); }\nconst RUN = 128 / abs(b_TYPE);\nfn window_of(matrix: i32, pixel: i32) -> vec3i {\nlet at = matrix * args.pixels + pixel;\nlet row = at / args.columns % args.rows * args.rowStep - args.top;\nlet column = at % args.columns * args.columnStep - args.left;\nlet image = at / args.columns / args.rows * args.imageStride;\nreturn vec3(image + row * args.rowStride + column * args.columnStride, row, column);\n}\nfn tap_of(window: vec3i, k: i32) -> vec2i {\nif (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }\nlet tap = k / args.channels;\nlet down = tap / args.windowWidth * args.rowDilation;\nlet right = tap % args.windowWidth * args.columnDilation;\nlet is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));\nlet offset = down * args.rowStride + right * args.columnStride;\nreturn vec2(\nwindow.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));\n}\nfn cells(window: vec3i, k: i32) -> vec4f {\nvar result = vec4f();\nif (IS_A_ALIGNED == 1) {\nlet tap = tap_of(window, k);\nif (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }\n} else {\nfor (var i = 0; i < 4; i++) {\nlet tap = tap_of(window, k + i);\nif (tap.y == 1) { result[i] = a_at(tap.x); }\n}\n}\nreturn result;\n}\nstruct Run { start: i32, words: vec4u, scale: f32, zero: i32 }\nfn run_of(matrix: i32, output: i32, k: i32) -> Run {\nvar run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);\nif (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }\nif (IS_QUANTIZED == 1) {\nlet first = args.first + matrix * args.byMatrix + output * args.byColumn;\nlet block = first + k / args.block * args.byBlock;\nrun.scale = scale_at(block);\nrun.zero = i32(zero_bits(block * args.byZero));\n}\nreturn run;\n}\nfn weights(run: Run, k: i32) -> vec4f {\nvar words = run.words;\nlet at = u32(k) % RUN;\nif (IS_B_ALIGNED == 0) {\nfor (var i = 0; i < 4; i++) {\nwords[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);\n}\n} else if (b_TYPE == 16) {\nreturn vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));\n} else if (abs(b_TYPE) < 16) {\nlet width = vec4(u32(abs(b_TYPE)));\nlet top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);\nwords = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);\n}\nvar result = bitcast<vec4f>(words);\nif (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }\nif (IS_B_ALIGNED == 1) { return result; }\nreturn select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));\n}\nfn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {\nif (pixel >= args.pixels || output >= args.outputs) { return; }\nlet at = (matrix * args.pixels + pixel) * args.outputs + output;\nvar result = sum;\nif (args.bias >= 0) { result += bias_at(output); }\nif (args.addend >= 0) { result += addend_at(at); }\ny_words[args.y + at] = bounded(result, args.low, args.high);\n}\nvar<workgroup> parts: array<vec2f, 128>;\n@compute @workgroup_size(128)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 128 + thread;\nif (group >= args.items) { return; }\nlet across = (args.outputs + 7) / 8;\nlet pixel = group % args.pixels;\nlet matrix = group / args.pixels / across;\nlet by_depth = vec2(thread / 16, thread % 16);\nlet own = select(vec2(thread % 8, thread / 8), by_depth, args.depthStride == 1);\nlet output = group / args.pixels % across * 8 + own.x;\nlet window = window_of(matrix, pixel);\nvar picked = matrix;\nvar sums = vec2f();\nfor (var start = own.y * RUN; start < args.depth; start += 16 * RUN) {\nlet run = run_of(picked, min(output, args.outputs - 1), start);\nfor (var k = start; k < start + RUN; k += 4) {\nvar pixels = cells(window, k);\nsums.y += dot(pixels, pixels);\npixels *= vec4(gain_at(min(k + 0, args.depth - 1)), gain_at(min(k + 1, args.depth - 1)), gain_at(min(k + 2, args.depth - 1)), gain_at(min(k + 3, args.depth - 1)),);\nsums.x += dot(pixels, weights(run, k));\n}\n}\nparts[own.x * 16 + own.y] = sums;\nworkgroupBarrier();\nif (own.y > 0) { return; }\nfor (var lane = 1; lane < 16; lane++) { sums += parts[own.x * 16 + lane]; }\nsums.x = divide(sums.x, root(sums.y / f32(args.depth) + args.epsilon));\nfinish(matrix, pixel, output, sums.x);\n}" }, "depthwise": { "reads": ["x", "weights", "bias"], "lists": {}, "floats": ["low", "high"], "integers": ["items", "y", "x", "weights", "bias", "channels", "height", "width", "rows", "columns", "windowWidth", "rowStep", "columnStep", "rowDilation", "columnDilation", "top", "left", "windowHeight"], "constants": [], "threads": 64, "work": ["items", "columns", "channels"], "source": "\nstruct Arguments { low: f32, high: f32, items: i32, y: i32, x: i32, weights: i32, bias: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, windowHeight: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> weights_words: array<u32>;\nfn weights_bits(i: i32) -> u32 {\nlet at = u32(args.weights + i);\nif (weights_TYPE == 32) { return weights_words[at]; }\nreturn widened(weights_words[at / (32 / abs(weights_TYPE))], at, weights_TYPE);\n}\nfn weights_at(i: i32) -> f32 { return float(weights_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> bias_words: array<u32>;\nfn bias_bits(i: i32) -> u32 {\nlet at = u32(args.bias + i);\nif (bias_TYPE == 32) { return bias_words[at]; }\nreturn widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);\n}\nfn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet channel = id % args.channels;\nlet pixel = id / args.channels;\nlet item = pixel / args.columns;\nif (item >= args.items) { return; }\nlet left = pixel % args.columns * args.columnStep - args.left;\nvar result = select(0, bias_at(channel), args.bias >= 0);\nfor (var i = 0; i < args.windowHeight; i++) {\nlet row = item % args.rows * args.rowStep - args.top + i * args.rowDilation;\nfor (var j = 0; j < args.windowWidth; j++) {\nlet column = left + j * args.columnDilation;\nif (u32(row) >= u32(args.height) || u32(column) >= u32(args.width)) { continue; }\nlet at = (item / args.rows * args.height + row) * args.width + column;\nlet cell = x_at(at * args.channels + channel);\nresult = result + cell * weights_at((i * args.windowWidth + j) * args.channels + channel);\n}\n}\ny_words[args.y + id] = bounded(result, args.low, args.high);\n}" }, "maxPool": { "reads": ["x"], "lists": {}, "floats": ["low", "high"], "integers": ["items", "y", "x", "channels", "height", "width", "rows", "columns", "windowWidth", "rowStep", "columnStep", "rowDilation", "columnDilation", "top", "left", "windowHeight"], "constants": [], "threads": 64, "work": ["items", "columns", "channels"], "source": "\nstruct Arguments { low: f32, high: f32, items: i32, y: i32, x: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, windowHeight: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> x_words: array<u32>;\nfn x_bits(i: i32) -> u32 {\nlet at = u32(args.x + i);\nif (x_TYPE == 32) { return x_words[at]; }\nreturn widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);\n}\nfn x_at(i: i32) -> f32 { return float(x_bits(i)); }\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nlet channel = id % args.channels;\nlet pixel = id / args.channels;\nlet item = pixel / args.columns;\nif (item >= args.items) { return; }\nlet left = pixel % args.columns * args.columnStep - args.left;\nvar result = float(SIGN | INFINITE);\nfor (var i = 0; i < args.windowHeight; i++) {\nlet row = item % args.rows * args.rowStep - args.top + i * args.rowDilation;\nfor (var j = 0; j < args.windowWidth; j++) {\nlet column = left + j * args.columnDilation;\nif (u32(row) >= u32(args.height) || u32(column) >= u32(args.width)) { continue; }\nlet at = (item / args.rows * args.height + row) * args.width + column;\nlet cell = x_at(at * args.channels + channel);\nresult = float(higher(bits(result), bits(cell)));\n}\n}\ny_words[args.y + id] = bounded(result, args.low, args.high);\n}" }, "attendOne": { "reads": ["query", "key", "value", "mask", "ends"], "lists": { "strides": 5 }, "floats": ["scale"], "integers": ["items", "y", "query", "key", "value", "mask", "ends", "heads", "group", "queries"], "constants": ["depth", "width"], "threads": 64, "work": ["items", 64], "source": "\nstruct Arguments { strides: array<vec4i, 5>, scale: f32, items: i32, y: i32, query: i32, key: i32, value: i32, mask: i32, ends: i32, heads: i32, group: i32, queries: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> query_words: array<u32>;\nfn query_bits(i: i32) -> u32 {\nlet at = u32(args.query + i);\nif (query_TYPE == 32) { return query_words[at]; }\nreturn widened(query_words[at / (32 / abs(query_TYPE))], at, query_TYPE);\n}\nfn query_at(i: i32) -> f32 { return float(query_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> key_words: array<u32>;\nfn key_bits(i: i32) -> u32 {\nlet at = u32(args.key + i);\nif (key_TYPE == 32) { return key_words[at]; }\nreturn widened(key_words[at / (32 / abs(key_TYPE))], at, key_TYPE);\n}\nfn key_at(i: i32) -> f32 { return float(key_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> value_words: array<u32>;\nfn value_bits(i: i32) -> u32 {\nlet at = u32(args.value + i);\nif (value_TYPE == 32) { return value_words[at]; }\nreturn widened(value_words[at / (32 / abs(value_TYPE))], at, value_TYPE);\n}\nfn value_at(i: i32) -> f32 { return float(value_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> mask_words: array<u32>;\nfn mask_bits(i: i32) -> u32 {\nlet at = u32(args.mask + i);\nif (mask_TYPE == 32) { return mask_words[at]; }\nreturn widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);\n}\nfn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> ends_words: array<u32>;\nfn ends_bits(i: i32) -> u32 {\nlet at = u32(args.ends + i);\nif (ends_TYPE == 32) { return ends_words[at]; }\nreturn widened(ends_words[at / (32 / abs(ends_TYPE))], at, ends_TYPE);\n}\nfn ends_at(i: i32) -> f32 { return float(ends_bits(i)); }\nconst COLUMNS = (width + 63) / 64;\nvar<workgroup> scaled: array<array<f32, depth>, 1>;\nvar<workgroup> scores: array<array<f32, 64>, 1>;\nvar<workgroup> peaks: array<f32, 1>;\nfn row_of(operand: i32, batch: i32, head: i32, position: i32) -> i32 {\nlet at = 3 * operand + vec3(0, 1, 2);\nlet bytes = vec3(args.strides[at.x / 4][at.x % 4], args.strides[at.y / 4][at.y % 4], args.strides[at.z / 4][at.z % 4]);\nreturn dot(vec3(batch, head, position), bytes / 4);\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nif (group >= args.items) { return; }\nlet blocks = (args.queries + 0) / 1;\nlet first = group % blocks * 1;\nlet head = group / blocks % args.heads;\nlet batch = group / blocks / args.heads;\nvar end = 0;\nvar peak: array<f32, 1>;\nvar own: array<f32, 1>;\nvar totals: array<f32, 1>;\nvar sums: array<array<f32, COLUMNS>, 1>;\nfor (var q = 0; q < 1; q++) {\nlet position = min(first + q, args.queries - 1);\nend = max(end, i32(ends_bits(row_of(4, batch, head, position))));\npeak[q] = -0x1.fffffep127f;\nlet row = row_of(0, batch, head, position);\nfor (var d = thread; d < depth; d += 64) {\nscaled[q][d] = query_at(row + d) * args.scale;\n}\n}\nfor (var start = 0; start < end; start += 64) {\nlet keys = min(end - start, 64);\nworkgroupBarrier();\nfor (var q = 0; q < 1; q++) { own[q] = 0; }\nif (thread < keys) {\nlet row = row_of(1, batch, head / args.group, start + thread);\nfor (var d = 0; d < depth; d++) {\nlet cell = key_at(row + d);\nfor (var q = 0; q < 1; q++) { own[q] += scaled[q][d] * cell; }\n}\nfor (var q = 0; q < 1; q++) {\nif (args.mask >= 0) {\nlet at = row_of(3, batch, head, min(first + q, args.queries - 1)) + start + thread;\nlet is_masked = mask_bits(at) == (SIGN | INFINITE);\nown[q] = select(own[q] + mask_at(at), mask_at(at), is_masked);\n}\nscores[q][thread] = own[q];\n}\n}\nworkgroupBarrier();\nif (thread < 1) {\nvar top = bits(peak[thread]);\nfor (var j = 0; j < keys; j++) { top = higher(top, bits(scores[thread][j])); }\npeaks[thread] = float(top);\n}\nworkgroupBarrier();\nfor (var q = 0; q < 1; q++) {\nlet fading = share(peak[q], peaks[q]);\npeak[q] = peaks[q];\ntotals[q] *= fading;\nfor (var c = 0; c < COLUMNS; c++) { sums[q][c] *= fading; }\nscores[q][thread] = share(own[q], peak[q]);\n}\nworkgroupBarrier();\nfor (var j = 0; j < keys; j++) {\nlet row = row_of(2, batch, head / args.group, start + j);\nfor (var q = 0; q < 1; q++) { totals[q] += scores[q][j]; }\nfor (var c = 0; c < COLUMNS; c++) {\nlet cell = value_at(row + min(c * 64 + thread, width - 1));\nfor (var q = 0; q < 1; q++) { sums[q][c] += scores[q][j] * cell; }\n}\n}\n}\nfor (var q = 0; q < 1; q++) {\nfor (var c = 0; c < COLUMNS; c++) {\nlet column = c * 64 + thread;\nif (first + q >= args.queries || column >= width) { continue; }\nlet at = args.y + row_of(5, batch, head, first + q) + column;\ny_words[at] = bits(divide(sums[q][c], totals[q]));\n}\n}\n}" }, "attendEight": { "reads": ["query", "key", "value", "mask", "ends"], "lists": { "strides": 5 }, "floats": ["scale"], "integers": ["items", "y", "query", "key", "value", "mask", "ends", "heads", "group", "queries"], "constants": ["depth", "width"], "threads": 64, "work": ["items", 64], "source": "\nstruct Arguments { strides: array<vec4i, 5>, scale: f32, items: i32, y: i32, query: i32, key: i32, value: i32, mask: i32, ends: i32, heads: i32, group: i32, queries: i32 }\n@group(0) @binding(0) var<uniform> args: Arguments;\n@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;\n@group(0) @binding(2)\nvar<storage, read> query_words: array<u32>;\nfn query_bits(i: i32) -> u32 {\nlet at = u32(args.query + i);\nif (query_TYPE == 32) { return query_words[at]; }\nreturn widened(query_words[at / (32 / abs(query_TYPE))], at, query_TYPE);\n}\nfn query_at(i: i32) -> f32 { return float(query_bits(i)); }\n@group(0) @binding(3)\nvar<storage, read> key_words: array<u32>;\nfn key_bits(i: i32) -> u32 {\nlet at = u32(args.key + i);\nif (key_TYPE == 32) { return key_words[at]; }\nreturn widened(key_words[at / (32 / abs(key_TYPE))], at, key_TYPE);\n}\nfn key_at(i: i32) -> f32 { return float(key_bits(i)); }\n@group(0) @binding(4)\nvar<storage, read> value_words: array<u32>;\nfn value_bits(i: i32) -> u32 {\nlet at = u32(args.value + i);\nif (value_TYPE == 32) { return value_words[at]; }\nreturn widened(value_words[at / (32 / abs(value_TYPE))], at, value_TYPE);\n}\nfn value_at(i: i32) -> f32 { return float(value_bits(i)); }\n@group(0) @binding(5)\nvar<storage, read> mask_words: array<u32>;\nfn mask_bits(i: i32) -> u32 {\nlet at = u32(args.mask + i);\nif (mask_TYPE == 32) { return mask_words[at]; }\nreturn widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);\n}\nfn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }\n@group(0) @binding(6)\nvar<storage, read> ends_words: array<u32>;\nfn ends_bits(i: i32) -> u32 {\nlet at = u32(args.ends + i);\nif (ends_TYPE == 32) { return ends_words[at]; }\nreturn widened(ends_words[at / (32 / abs(ends_TYPE))], at, ends_TYPE);\n}\nfn ends_at(i: i32) -> f32 { return float(ends_bits(i)); }\nconst COLUMNS = (width + 63) / 64;\nvar<workgroup> scaled: array<array<f32, depth>, 8>;\nvar<workgroup> scores: array<array<f32, 64>, 8>;\nvar<workgroup> peaks: array<f32, 8>;\nfn row_of(operand: i32, batch: i32, head: i32, position: i32) -> i32 {\nlet at = 3 * operand + vec3(0, 1, 2);\nlet bytes = vec3(args.strides[at.x / 4][at.x % 4], args.strides[at.y / 4][at.y % 4], args.strides[at.z / 4][at.z % 4]);\nreturn dot(vec3(batch, head, position), bytes / 4);\n}\n@compute @workgroup_size(64)\nfn main(\n@builtin(workgroup_id) place: vec3u,\n@builtin(num_workgroups) grid: vec3u,\n@builtin(local_invocation_index) invocation: u32,\n) {\nlet group = i32(place.y * grid.x + place.x);\nlet thread = i32(invocation);\nlet id = group * 64 + thread;\nif (group >= args.items) { return; }\nlet blocks = (args.queries + 7) / 8;\nlet first = group % blocks * 8;\nlet head = group / blocks % args.heads;\nlet batch = group / blocks / args.heads;\nvar end = 0;\nvar peak: array<f32, 8>;\nvar own: array<f32, 8>;\nvar totals: array<f32, 8>;\nvar sums: array<array<f32, COLUMNS>, 8>;\nfor (var q = 0; q < 8; q++) {\nlet position = min(first + q, args.queries - 1);\nend = max(end, i32(ends_bits(row_of(4, batch, head, position))));\npeak[q] = -0x1.fffffep127f;\nlet row = row_of(0, batch, head, position);\nfor (var d = thread; d < depth; d += 64) {\nscaled[q][d] = query_at(row + d) * args.scale;\n}\n}\nfor (var start = 0; start < end; start += 64) {\nlet keys = min(end - start, 64);\nworkgroupBarrier();\nfor (var q = 0; q < 8; q++) { own[q] = 0; }\nif (thread < keys) {\nlet row = row_of(1, batch, head / args.group, start + thread);\nfor (var d = 0; d < depth; d++) {\nlet cell = key_at(row + d);\nfor (var q = 0; q < 8; q++) { own[q] += scaled[q][d] * cell; }\n}\nfor (var q = 0; q < 8; q++) {\nif (args.mask >= 0) {\nlet at = row_of(3, batch, head, min(first + q, args.queries - 1)) + start + thread;\nlet is_masked = mask_bits(at) == (SIGN | INFINITE);\nown[q] = select(own[q] + mask_at(at), mask_at(at), is_masked);\n}\nscores[q][thread] = own[q];\n}\n}\nworkgroupBarrier();\nif (thread < 8) {\nvar top = bits(peak[thread]);\nfor (var j = 0; j < keys; j++) { top = higher(top, bits(scores[thread][j])); }\npeaks[thread] = float(top);\n}\nworkgroupBarrier();\nfor (var q = 0; q < 8; q++) {\nlet fading = share(peak[q], peaks[q]);\npeak[q] = peaks[q];\ntotals[q] *= fading;\nfor (var c = 0; c < COLUMNS; c++) { sums[q][c] *= fading; }\nscores[q][thread] = share(own[q], peak[q]);\n}\nworkgroupBarrier();\nfor (var j = 0; j < keys; j++) {\nlet row = row_of(2, batch, head / args.group, start + j);\nfor (var q = 0; q < 8; q++) { totals[q] += scores[q][j]; }\nfor (var c = 0; c < COLUMNS; c++) {\nlet cell = value_at(row + min(c * 64 + thread, width - 1));\nfor (var q = 0; q < 8; q++) { sums[q][c] += scores[q][j] * cell; }\n}\n}\n}\nfor (var q = 0; q < 8; q++) {\nfor (var c = 0; c < COLUMNS; c++) {\nlet column = c * 64 + thread;\nif (first + q >= args.queries || column >= width) { continue; }\nlet at = args.y + row_of(5, batch, head, first + q) + column;\ny_words[at] = bits(divide(sums[q][c], totals[q]));\n}\n}\n}" } };
var MOST_OPERANDS = 7;
var MOST_NUMBERS = 16;
var TILE = 64;
var STRIP = 8;
var MOST_DEPTH = 256;

// bridge/web/polyfill/gpu/device.js
var [MAP_READ, COPY_SOURCE, COPY_TARGET, UNIFORM, STORAGE, COMPUTE] = [1, 4, 8, 64, 128, 4];
var LIMITS = ["maxBufferSize", "maxStorageBufferBindingSize"];
var ERROR_KINDS = ["validation", "out-of-memory", "internal"];
var Device = class _Device {
  /** Once set, nothing that it computes can be trusted. @type {Error | undefined} */
  failure;
  /** Whether it was ended on purpose, before anything failed. */
  isStopped = false;
  /** @type {(info: { message: string }) => void} */
  #lose = () => {
  };
  /** @type {Promise<{ message: string }>} */
  lost = new Promise((resolve) => this.#lose = resolve);
  /** Settles when each error so far is known. @type {Promise<unknown>} */
  #verdicts = Promise.resolve();
  /** @type {Map<string, Promise<any>>} */
  #pipelines = /* @__PURE__ */ new Map();
  /** @type {Map<number, any>} */
  #layouts = /* @__PURE__ */ new Map();
  /** @type {((encoder: any) => void)[]} */
  #commands = [];
  /** The buffers for activations, each with the number of graphs that use it. @type {Map<any, number>} */
  #pool = /* @__PURE__ */ new Map();
  /** @param {any} adapter */
  static async request(adapter) {
    const requiredLimits = Object.fromEntries(LIMITS.map((name) => [name, adapter.limits[name]]));
    return new _Device(await adapter.requestDevice({ requiredLimits }));
  }
  /** @param {any} gpu A GPUDevice. */
  constructor(gpu) {
    this.gpu = gpu;
    gpu.lost.then((info) => this.fail(`the GPU was lost: ${info.message}`));
    this.nothing = this.allocate(16, "a graph");
  }
  /** @param {string} message */
  fail(message) {
    this.failure ??= new Error(message);
    this.#lose(this.failure);
    return this.failure;
  }
  stop() {
    this.isStopped ||= !this.failure;
    this.fail("the context was destroyed");
    this.gpu.destroy();
  }
  /** WebGPU reports errors later, and goes on with wrong data. @template T @param {() => T} task */
  guarded(task) {
    ERROR_KINDS.forEach((kind) => this.gpu.pushErrorScope(kind));
    try {
      return task();
    } finally {
      const report = (error) => error && this.fail(`the GPU failed: ${error.message}`);
      const verdicts = ERROR_KINDS.map(() => this.gpu.popErrorScope().then(report, report));
      this.#verdicts = Promise.all([this.#verdicts, ...verdicts]).then(() => {
      });
    }
  }
  /** Rejects if anything so far has failed. */
  async verify() {
    await this.#verdicts;
    if (this.failure) throw this.failure;
  }
  /** A buffer of zeros. Kernels read 16 bytes at a time. @param {number} bytes @param {string} purpose */
  allocate(bytes, purpose, usage = STORAGE | COPY_SOURCE | COPY_TARGET) {
    const size = Math.ceil(bytes / 16) * 16;
    const limit = Math.min(...LIMITS.map((name) => this.gpu.limits[name]));
    if (size > limit) {
      throw this.fail(
        `the GPU's buffers hold at most ${limit} bytes, not the ${size} of ${purpose}`
      );
    }
    return this.guarded(() => this.gpu.createBuffer({ size, usage }));
  }
  /** @param {ArrayBufferView} values */
  filled(values, isUniform = false) {
    const usage = isUniform ? UNIFORM | COPY_TARGET : void 0;
    const buffer = this.allocate(values.byteLength, "a graph's constants", usage);
    this.write(buffer, 0, values);
    return buffer;
  }
  /** @param {any} buffer */
  free(buffer) {
    this.submit();
    buffer.destroy();
  }
  /**
   * A buffer for activations. Graphs run one at a time, so they share these.
   * @param {number} bytes @param {Set<any>} busy @param {Set<any>} held Those that this graph uses.
   */
  borrow(bytes, busy, held) {
    let best;
    for (const buffer of this.#pool.keys()) {
      const fits = bytes <= buffer.size && buffer.size <= 4 * bytes + 2 ** 16;
      if (fits && !busy.has(buffer) && !(best?.size <= buffer.size)) best = buffer;
    }
    best ??= this.allocate(bytes, "a layer's result");
    if (!held.has(best)) this.#pool.set(best, (this.#pool.get(best) ?? 0) + 1);
    held.add(best);
    busy.add(best);
    return best;
  }
  /** @param {Set<any>} held */
  giveBack(held) {
    for (const buffer of held) {
      const users = Number(this.#pool.get(buffer)) - 1;
      if (users) this.#pool.set(buffer, users);
      else if (this.#pool.delete(buffer)) this.free(buffer);
    }
    held.clear();
  }
  /** The bindings of a kernel: its arguments, its result, and what it reads. @param {KernelName} name */
  layout(name) {
    const { reads } = KERNELS[name];
    if (!this.#layouts.has(reads.length)) {
      const types = ["uniform", "storage", ...reads.map(() => "read-only-storage")];
      const entries = types.map((type, binding) => ({
        binding,
        visibility: COMPUTE,
        buffer: { type }
      }));
      this.#layouts.set(reads.length, this.gpu.createBindGroupLayout({ entries }));
    }
    return this.#layouts.get(reads.length);
  }
  /** @param {KernelName} name @param {string} variant The declarations that complete its source. */
  pipeline(name, variant) {
    const key = name + variant;
    if (!this.#pipelines.has(key)) {
      const made = this.guarded(() => {
        const code = variant + KERNELS[name].source + LIBRARY;
        const layout = this.gpu.createPipelineLayout({ bindGroupLayouts: [this.layout(name)] });
        const compute2 = { module: this.gpu.createShaderModule({ code }) };
        return this.gpu.createComputePipelineAsync({ layout, compute: compute2 });
      });
      const report = async (error) => {
        await this.#verdicts;
        this.fail(`the GPU cannot compile "${name}": ${error.message}`);
      };
      this.#pipelines.set(key, made.catch(report));
    }
    return this.#pipelines.get(key);
  }
  /** What is asked for in one turn, such as a run and its reads, is one submission. @param {(encoder: any) => void} command */
  record(command) {
    if (this.#commands.push(command) === 1) queueMicrotask(() => this.submit());
  }
  submit() {
    const commands = this.#commands.splice(0);
    if (!commands.length || this.failure) return;
    this.guarded(() => {
      const encoder = this.gpu.createCommandEncoder();
      for (const command of commands) command(encoder);
      this.gpu.queue.submit([encoder.finish()]);
    });
  }
  /** @param {any} from @param {any} to @param {number} bytes */
  copy(from, to, bytes, offset = 0) {
    this.record((encoder) => encoder.copyBufferToBuffer(from, 0, to, offset, bytes));
  }
  /** @param {any} buffer @param {number} offset @param {ArrayBufferView} values */
  write(buffer, offset, values) {
    this.submit();
    this.guarded(() => this.gpu.queue.writeBuffer(buffer, offset, values));
  }
  /** @template T @param {any} buffer @param {number} bytes @param {(content: ArrayBuffer) => T} use */
  async read(buffer, bytes, use) {
    const staging = this.allocate(bytes, "a result", MAP_READ | COPY_TARGET);
    try {
      await this.copy(buffer, staging, bytes);
      this.submit();
      await staging.mapAsync(MAP_READ).catch((error) => this.fail(`the GPU was lost: ${error.message}`));
      await this.verify();
      return use(staging.getMappedRange(0, bytes));
    } finally {
      staging.destroy();
    }
  }
};

// bridge/web/polyfill/movement.js
var tabulate = (length, item) => Array.from({ length }, (_, i) => item(i));
var axesOf = (x) => x.shape.map((_, axis) => axis);
var withSize = (shape, axis, ...sizes) => [
  ...shape.slice(0, axis),
  ...sizes,
  ...shape.slice(axis + 1)
];
function checkAxes(x, axes) {
  const valid = axes.every((axis) => axis in x.shape) && new Set(axes).size === axes.length;
  check(valid, () => `[${x.shape}] does not have the axes [${axes}]`);
}
function checkShape(x, shape) {
  check(
    !x || isSame(x.shape, shape),
    () => `an operand has the shape [${x?.shape}], not [${shape}]`
  );
}
function broadcast(...shapes) {
  const result = [...shapes.reduce((a, b) => b.length > a.length ? b : a)];
  for (const shape of shapes) {
    for (let i = 0, axis = result.length - shape.length; i < shape.length; i++, axis++) {
      if (result[axis] === 1) result[axis] = shape[i];
      if (shape[i] !== 1 && shape[i] !== result[axis])
        check(false, `[${shapes.join("] and [")}] do not broadcast`);
    }
  }
  return result;
}
var reshape = (x, shape) => {
  check(product(shape) === product(x.shape), () => `[${x.shape}] cannot take the shape [${shape}]`);
  if (isSame(shape, x.shape)) return x;
  return Object.assign(viewOf(x, x.dataType, shape), {
    asFloats: x.asFloats && reshape(x.asFloats, shape)
  });
};
var viewOf = (x, dataType, shape = x.shape) => stepOf(dataType, [...shape], [x.op === "reshape" ? x.inputs[0] : x], {
  op: "reshape",
  host: (values) => values
});
var transpose = (x, { permutation = axesOf(x).reverse() } = {}) => {
  const order = [...permutation];
  checkAxes(x, order);
  check(order.length === x.shape.length, () => `[${order}] does not permute [${x.shape}]`);
  if (x.op === "transpose") {
    return transpose(x.inputs[0], { permutation: order.map((axis) => x.args.order[axis]) });
  }
  const shape = order.map((axis) => x.shape[axis]);
  const moved = order.filter((axis) => x.shape[axis] > 1);
  if (moved.every((axis, i) => !i || moved[i - 1] < axis)) return reshape(x, shape);
  const own = stridesOf(x.shape);
  const strides = order.map((axis) => own[axis]);
  return stepOf(x.dataType, shape, [x], {
    op: "transpose",
    args: { order },
    host: (values) => strided(values, shape, strides)
  });
};
var expand = (x, newShape) => {
  const shape = [...newShape];
  check(
    isSame(broadcast(x.shape, shape), shape),
    () => `[${x.shape}] does not expand to [${shape}]`
  );
  if (product(shape) === product(x.shape)) return reshape(x, shape);
  const host = (values) => expanded(values, x.shape, shape);
  return stepOf(x.dataType, shape, [x], { op: "expand", host });
};
function concat(inputs, axis) {
  const [{ dataType, shape }] = inputs;
  checkAxes(inputs[0], [axis]);
  inputs.forEach((x) => checkShape(x, withSize(shape, axis, x.shape[axis])));
  const size = inputs.reduce((sum, x) => sum + x.shape[axis], 0);
  if (inputs.length === 1) return inputs[0];
  return stepOf(dataType, withSize(shape, axis, size), [...inputs], {
    op: "concat",
    args: { axis },
    host: (...parts) => joined(workingArray(dataType), parts, product(shape.slice(0, axis)))
  });
}
var around = ({ shape }, axis) => [
  product(shape.slice(0, axis)),
  shape[axis],
  product(shape.slice(axis + 1))
];
function take(x, positions, axis) {
  const sizes = around(x, axis);
  return stepOf(x.dataType, withSize(x.shape, axis, ...positions.shape), [x, positions], {
    op: "take",
    args: { sizes },
    host: (values, at) => taken(values, sizes, at)
  });
}
function pick(x, axis, count, position) {
  const cells = tabulate(count, position);
  const inside = count > 0 && cells.every((cell) => cell >= 0 && cell < x.shape[axis]);
  check(inside, () => `the cells to take are not inside axis ${axis} of [${x.shape}]`);
  if (count === x.shape[axis] && cells.every((cell, i) => cell === i)) return x;
  return take(x, fixed("int32", [count], cells), axis);
}
function eachAxis(x, lists, apply) {
  const valid = lists.every((list) => list.length === x.shape.length && list.every((n) => n >= 0));
  check(valid, () => `each list needs a size for every axis of [${x.shape}]`);
  return axesOf(x).reduce(apply, x);
}
function padWith(x, before, after, value) {
  const spelled = () => eachAxis(x, [before, after], (y, axis) => {
    const side = (size) => size ? [expand(scalar(x, value), withSize(y.shape, axis, size))] : [];
    return concat([...side(before[axis]), y, ...side(after[axis])], axis);
  });
  eachAxis(x, [before, after], (y) => y);
  const shape = x.shape.map((size, axis) => before[axis] + size + after[axis]);
  if (isSame(shape, x.shape)) return x;
  const args = { before: [...before], after: [...after], value };
  return x.isStatic ? spelled() : stepOf(x.dataType, shape, [x], { op: "pad", args, spelled });
}
var pad = (x, before, after, { mode = "constant", value = 0 } = {}) => {
  if (mode === "constant") return padWith(x, before, after, saturating(x.dataType)(Number(value)));
  return eachAxis(x, [before, after], (y, axis) => {
    const last = x.shape[axis] - 1;
    check(mode === "edge" || mode === "reflection", () => `there is no padding mode "${mode}"`);
    return pick(y, axis, before[axis] + last + 1 + after[axis], (i) => {
      const at = i - before[axis];
      if (mode === "edge") return Math.min(Math.max(at, 0), last);
      return at > last ? 2 * last - at : Math.abs(at);
    });
  });
};
var where = (condition, a, b) => {
  const shape = broadcast(condition.shape, a.shape, b.shape);
  const inputs = [condition, a, b];
  return stepOf(a.dataType, shape, inputs, {
    op: "where",
    host(...arrays) {
      const [tests, yes, no] = arrays.map((values, i) => expanded(values, inputs[i].shape, shape));
      const result = new (workingArray(a.dataType))(tests.length);
      for (let i = 0; i < result.length; i++) result[i] = tests[i] ? yes[i] : no[i];
      return result;
    }
  });
};

// bridge/web/polyfill/elementwise.js
function eachElement(dataType, inputs, apply, ways) {
  const shape = broadcast(...inputs.map((x) => x.shape));
  const shapes = [inputs[0].shape, (inputs[1] ?? inputs[0]).shape];
  const host = (a, b = a) => {
    const strides = shapes.map((own) => stridesOf(own, shape.length));
    const result = new (workingArray(dataType))(product(shape));
    eachRun(shape, strides, (start, end, [j, k], [jStep, kStep]) => {
      for (let i = start; i < end; i++, j += jStep, k += kStep) result[i] = apply(a[j], b[k]);
    });
    return result;
  };
  return stepOf(dataType, shape, inputs, { host, ...ways });
}
var elementwise = (op, apply, { integers = apply, resultType } = {}) => (a, b) => {
  const inputs = b === void 0 ? [a] : [a, typeof b === "number" ? scalar(a, b) : b];
  const exact = isFloat(a.dataType) ? apply : integers;
  return eachElement(resultType ?? a.dataType, inputs, exact, { op });
};
var predicate = (op, holds) => elementwise(op, holds, { resultType: "uint8" });
var compound = (op, spell2) => (...inputs) => {
  const shape = broadcast(...inputs.map((x) => x.shape));
  return stepOf(inputs[0].dataType, shape, inputs, { op, spelled: () => spell2(...inputs) });
};
function integerPower(base, exponent) {
  if (exponent < 0) return Math.abs(base) === 1 ? base ** (exponent & 1) : 0;
  let result = 1;
  for (; exponent; exponent >>= 1, base = Math.imul(base, base)) {
    if (exponent & 1) result = Math.imul(result, base);
  }
  return result;
}
var floatPower = (base, exponent) => base === 1 || base === -1 && Math.abs(exponent) === Infinity ? 1 : base ** exponent;
var add = elementwise("add", (a, b) => a + b);
var sub = elementwise("sub", (a, b) => a - b);
var mul = elementwise("mul", (a, b) => a * b, { integers: Math.imul });
var div = elementwise("div", (a, b) => a / b);
var max = elementwise("max", Math.max);
var min = elementwise("min", Math.min);
var pow = elementwise("pow", floatPower, { integers: integerPower });
var abs = elementwise("abs", Math.abs);
var exp = elementwise("exp", Math.exp);
var log = elementwise("log", Math.log);
var sqrt = elementwise("sqrt", Math.sqrt);
var sigmoid = elementwise("sigmoid", (a) => 1 / (1 + Math.exp(-a)));
var tanh = elementwise("tanh", Math.tanh);
var relu = elementwise("relu", (a) => Math.max(a, 0));
var roundEven = elementwise("roundEven", nearestEven);
var lesser = predicate("lesser", (a, b) => a < b);
function powerAsProduct({ inputs: [x, exponent] }) {
  const power = product(exponent.shape) === 1 && valuesOf(exponent)?.[0];
  return power === 2 ? mul(x, x) : power === 3 ? mul(mul(x, x), x) : void 0;
}
var linear = (x, { alpha = 1, beta = 0 } = {}) => add(mul(x, alpha), beta);
var clamp = (x, { minValue = NaN, maxValue = NaN } = {}) => {
  const bound = (given, none) => saturating(x.dataType)(Number.isNaN(Number(given)) ? none : Number(given));
  const [low, high] = [bound(minValue, -Infinity), bound(maxValue, Infinity)];
  check(low <= high, () => `the minimum ${low} is above the maximum ${high}`);
  if (!isFloat(x.dataType)) return min(max(x, low), high);
  const ways = { op: "clamp", args: { low, high } };
  return eachElement(x.dataType, [x], (v) => Math.min(Math.max(v, low), high), ways);
};
var cast = (x, dataType) => {
  const [fromFloat, toFloat] = [isFloat(x.dataType), isFloat(dataType)];
  if (dataType === x.dataType) return x;
  if (x.asFloats && dataType === "float32") return x.asFloats;
  if (dataType === (fromFloat ? "float32" : "int32")) return viewOf(x, dataType);
  if (!fromFloat && !toFloat) {
    const host = (values) => wrapped(dataType, values);
    return stepOf(dataType, x.shape, [x], { op: "toByte", args: boundsOf(dataType), host });
  }
  const ways = toFloat ? { op: dataType === "float16" ? "toHalf" : "toFloat" } : { op: "toInteger", args: boundsOf(dataType) };
  return eachElement(dataType, [x], saturating(dataType), ways);
};
var polynomial = (x, [first, ...rest]) => rest.reduce((sum, coefficient) => mul(add(sum, coefficient), x), mul(x, first));
var erf = compound("erf", (x) => {
  const [size, square] = [abs(x), mul(x, x)];
  const series = mul(x, add(polynomial(square, [-1 / 42, 1 / 10, -1 / 3]), 1));
  const t = div(scalar(x, 1), linear(size, { alpha: 0.3275911, beta: 1 }));
  const factor = polynomial(t, [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592]);
  const magnitude = sub(scalar(x, 1), mul(factor, exp(mul(square, -1))));
  const sign = clamp(mul(x, 4), { minValue: -1, maxValue: 1 });
  return where(lesser(size, 0.25), mul(series, 2 / Math.sqrt(Math.PI)), mul(sign, magnitude));
});
var gelu = compound(
  "gelu",
  (x) => mul(x, linear(erf(mul(x, Math.SQRT1_2)), { alpha: 0.5, beta: 0.5 }))
);
var hardSwish = compound(
  "hardSwish",
  (x) => mul(x, div(clamp(add(x, 3), { minValue: 0, maxValue: 6 }), 6))
);
var prelu = compound("prelu", (x, slope) => where(lesser(x, 0), mul(x, slope), x));
var expm1 = elementwise("expm1", Math.expm1);
var unitElu = compound("elu", (x) => where(lesser(x, 0), expm1(x), x));
var log1p = compound("log1p", (x) => {
  const ratio = div(x, add(x, 2));
  const terms = [13, 11, 9, 7, 5, 3].map((power) => 2 / power);
  return mul(ratio, add(polynomial(mul(ratio, ratio), terms), 2));
});

// bridge/web/polyfill/engine/generated.js
var OPERATORS2 = ["add.f", "sub.f", "mul.f", "max.f", "min.f", "abs.f", "equal.f", "notEqual.f", "greater.f", "greaterOrEqual.f", "lesser.f", "lesserOrEqual.f", "div.f", "sqrt.f", "ceil.f", "floor.f", "roundEven.f", "mulAdd.f", "clamp.f", "prelu.f", "hardSwish.f", "silu.f", "isNaN.f", "isInfinite.f", "toInteger.f", "toHalf.f", "geluTanh.f", "exp.f", "expm1.f", "log.f", "sigmoid.f", "tanh.f", "erf.f", "gelu.f", "sin.f", "cos.f", "add.i", "sub.i", "mul.i", "max.i", "min.i", "abs.i", "equal.i", "notEqual.i", "greater.i", "greaterOrEqual.i", "lesser.i", "lesserOrEqual.i", "copy.i", "where.i", "logicalAnd.i", "logicalOr.i", "logicalXor.i", "logicalNot.i", "toFloat.i", "cell.i"];
var CHUNK = 1024;
var PANEL = 8;
var BLOCK = 32;
var BLOCK_BYTES = { "2": 80, "1": 52 };
var ENTRY_BYTES = 40;
var MOST_ROWS = 256;
var WIDE_AT = 3392;
var QUERIES = 8;

// bridge/web/polyfill/engine/constants.js
var FLIPS = { int4: 8, uint8: 128 };
var GROUPS = { 4: 8, 8: 2, 16: 1, 32: 1 };
var BAND_BYTES = 2 ** 17;
var depthOf = (length, bits) => bits > 8 ? length : Math.ceil(length / BLOCK) * BLOCK;
var Constant2 = class {
  #machine;
  #holders = 1;
  #room;
  /** 0 once its cells lie in `#whole` alone. */
  #address;
  /** Whether a graph reads it as it was stored. */
  #isPinned = false;
  /** @type {Map<string, Panels>} */
  #panels = /* @__PURE__ */ new Map();
  /** Panels that hold every cell. @type {Panels | undefined} */
  #whole;
  /** The scales of its panels, and all they depend on. @type {{ sources: unknown[], address: number }[]} */
  #tables = [];
  /** @param {Machine} machine @param {Descriptor} descriptor */
  constructor(machine, descriptor) {
    this.#machine = machine;
    this.descriptor = descriptor;
    this.bits = bitsOf(descriptor.dataType);
    const [rows, ...rest] = descriptor.shape;
    const shape = rows > 8 * PANEL ? [Math.ceil(rows / PANEL) * PANEL, ...rest] : descriptor.shape;
    this.#room = byteLengthOf({ ...descriptor, shape });
    this.#address = machine.memory.allocate(this.#room, "weights");
  }
  /** Its stored form, until the next allocation. */
  bytes() {
    const address = this.#restored();
    return new Uint8Array(this.#machine.memory.buffer, address, byteLengthOf(this.descriptor));
  }
  /** @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    this.bytes().set(bytes, offset);
  }
  /** The address of its stored form, which then stays. */
  pin() {
    this.#isPinned = true;
    return this.#restored();
  }
  /** The panels whose columns are its rows of `length` cells, if it is kept as those alone. @param {number} length */
  rowsInPanels(length) {
    const panels = this.#address ? void 0 : this.#whole;
    return panels?.length === length && panels.columnStride === length ? panels : void 0;
  }
  /** @param {Layout} layout */
  panels(layout) {
    const key = Object.values(layout).join();
    if (this.#panels.has(key)) return (
      /** @type {Panels} */
      this.#panels.get(key)
    );
    const { columns, length } = layout;
    const depth = depthOf(length, this.bits);
    const plain = this.#restored();
    const bytes = Math.ceil(columns / PANEL) * PANEL * depth * this.bits / 8;
    const repeats = columns > 1 && !layout.columnStride || length > 1 && !layout.stride;
    const isWhole2 = !repeats && columns * length === product(this.descriptor.shape);
    const isByRows = isWhole2 && layout.columnStride === depth && layout.stride === 1;
    const isInPlace = isByRows && !this.#isPinned && bytes <= this.#room;
    const packed = isInPlace ? plain : this.#machine.memory.allocate(bytes, "weights");
    const flip = FLIPS[this.descriptor.dataType] ?? 0;
    const panels = { ...layout, packed, depth, group: GROUPS[this.bits], flip };
    if (isInPlace) this.#packInPlace(panels);
    else this.#move("pack", panels, plain);
    this.#panels.set(key, panels);
    if (isWhole2) this.#whole ??= panels;
    if (this.#whole && !this.#isPinned) {
      if (!isInPlace) this.#machine.memory.free(plain);
      this.#address = 0;
    }
    return panels;
  }
  /** Each panel takes the place of its rows, so that no second copy is ever held. @param {Panels} panels */
  #packInPlace(panels) {
    const [{ memory }, rowBytes] = [this.#machine, panels.depth * this.bits / 8];
    const rows = PANEL * Math.ceil(BAND_BYTES / rowBytes / PANEL);
    const band = memory.allocate(rows * rowBytes, "weights");
    for (let row = 0; row < panels.columns; row += rows) {
      const [packed, columns] = [
        panels.packed + row * rowBytes,
        Math.min(rows, panels.columns - row)
      ];
      new Uint8Array(memory.buffer).copyWithin(band, packed, packed + columns * rowBytes);
      this.#move("pack", { ...panels, packed, columns }, band);
    }
    memory.free(band);
  }
  /** The address of a table, which is filled once. @param {unknown[]} sources @param {number} bytes @param {(address: number) => void} fill */
  table(sources, bytes, fill) {
    let kept = this.#tables.find((table) => table.sources.every((x, i) => x === sources[i]));
    if (!kept) {
      this.#tables.push(
        kept = { sources, address: this.#machine.memory.allocate(bytes, "weights") }
      );
      fill(kept.address);
    }
    return kept.address;
  }
  #restored() {
    if (!this.#address && this.#whole) {
      this.#address = this.#machine.memory.allocate(this.#room, "weights");
      this.#move("unpack", this.#whole, this.#address);
    }
    return this.#address;
  }
  /** @param {string} direction @param {Panels} panels @param {number} plain */
  #move(direction, panels, plain) {
    const { start, length, columnStride, stride, depth, group, flip } = panels;
    let [args, bits] = [{ ...panels, plain }, this.bits];
    if (stride === 1 && ![start, length, columnStride].some((cells) => cells % group)) {
      const lengths = Object.entries({ start, length, columnStride, depth });
      const flips = Array.from({ length: group }, (_, i) => flip << i * this.bits);
      args = { ...args, ...Object.fromEntries(lengths.map(([name, n]) => [name, n / group])) };
      [args.group, args.flip, bits] = [1, flips.reduce((a, b) => a | b), bits * group];
    }
    const kernel = (
      /** @type {KernelName} */
      `${direction}.${bits}`
    );
    this.#machine.call(kernel, args, Math.ceil(panels.columns / PANEL));
  }
  hold() {
    check(this.#holders, "a constant tensor was destroyed before the build");
    this.#holders++;
    return this;
  }
  free() {
    if (--this.#holders) return;
    const derived = [...this.#panels.values()].map(({ packed }) => packed);
    for (const address of [this.#address, ...derived, ...this.#tables.map((x) => x.address)]) {
      if (address) this.#machine.memory.free(address);
    }
  }
};

// bridge/web/polyfill/quantization.js
function checkBlocks(blocks, x) {
  const divides = x.shape.every(
    (size, axis) => size % blocks.shape[axis] === 0
  );
  check(
    divides && blocks.shape.length === x.shape.length,
    `[${blocks.shape}] does not divide [${x.shape}] into blocks`
  );
}
function spread(blocks, x) {
  checkBlocks(blocks, x);
  return axesOf(x).reduce((y, axis) => {
    const [count, size] = [blocks.shape[axis], x.shape[axis]];
    return count === 1 || count === size ? y : pick(y, axis, size, (i) => Math.floor(i * count / size));
  }, blocks);
}
var exactDiv = elementwise("exactDiv", (a, b) => a / b, { resultType: "float32" });
var dequantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  const inputs = [x, scale, zeroPoint];
  if (!inputs.every(({ isStatic }) => isStatic)) {
    return mul(spread(scale, x), sub(cast(x, "float32"), spread(cast(zeroPoint, "float32"), x)));
  }
  checkBlocks(scale, x);
  const counts = (
    /** @type {number[]} */
    scale.shape
  );
  const cells = counts.flatMap((count, axis) => [count, x.shape[axis] / count]);
  const strides = [stridesOf(counts.flatMap((count) => [count, 1]))];
  return stepOf(scale.dataType, x.shape, inputs, {
    op: "dequantize",
    host(steps, scales, zeros) {
      const result = new Float32Array(product(x.shape));
      eachRun(cells, strides, (start, end, [j], [step]) => {
        for (let i = start; i < end; i++, j += step) result[i] = (steps[i] - zeros[j]) * scales[j];
      });
      return result;
    }
  });
};

// bridge/web/polyfill/engine/products.js
var LEAST_PACKED_CELLS = 2 ** 12;
var CACHE_BYTES = 2 ** 18;
function scaleLayoutOf({ shape, inputs: [, scale] }, { start, columns, length, columnStride, stride }) {
  const found = { first: 0, byColumn: 0, byBlock: 0, block: length };
  const [cellStrides, scaleStrides] = [stridesOf(shape), stridesOf(scale.shape)];
  for (const [axis, size] of shape.entries()) {
    const [count, apart] = [scale.shape[axis], cellStrides[axis]];
    const [index, inner] = [Math.floor(start / apart) % size, start % apart];
    const staysInCell = stride % (apart * size) === 0 || stride > 0 && inner + (length - 1) * stride < apart;
    if (count === 1) continue;
    if (apart === columnStride && count === size && index + columns <= size && staysInCell) {
      [found.first, found.byColumn] = [index * scaleStrides[axis], scaleStrides[axis]];
    } else if (apart === stride && size === length && size / count % BLOCK === 0 && !index) {
      [found.byBlock, found.block] = [scaleStrides[axis], size / count];
    } else {
      return void 0;
    }
  }
  return found.byColumn || product(scale.shape) * found.block === length ? found : void 0;
}
function constantIn(step) {
  const view2 = traced(step);
  const keepsType = view2.base.dataType === step.dataType || isFloat(step.dataType);
  return view2.base.op === "constant" && isWhole(view2) && keepsType ? view2.base : void 0;
}
function isZero(step) {
  const { base } = traced(step);
  return product(base.shape) === 1 && valuesOf(base)?.[0] === 0;
}
function packedConstant(matrix, takesIntegers, plan) {
  const { base, offset: start, shape, strides } = traced(matrix);
  const layout = {
    start,
    columns: shape[0],
    length: shape[1],
    columnStride: strides[0],
    stride: strides[1]
  };
  if (base.op === "constant" && isFloat(base.dataType)) {
    const constant2 = plan.constant(base);
    return { bits: constant2.bits, b: constant2.panels(layout).packed };
  }
  if (base.op !== "dequantize" || !takesIntegers || product(shape) < LEAST_PACKED_CELLS)
    return void 0;
  const [steps, scales, zeros] = base.inputs.map(constantIn);
  const hasZeros = !isZero(base.inputs[2]);
  const order = steps && steps.dataType !== "int32" && scaleLayoutOf(base, layout);
  if (!order || !scales || hasZeros && !zeros) return void 0;
  const constant = plan.constant(steps);
  const [{ bits }, panels] = [constant, constant.panels(layout)];
  const entries = order.byBlock ? layout.length / BLOCK : 1;
  const parameters = zeros && hasZeros ? [scales, zeros] : [scales];
  const [scaleCells, zeroCells] = parameters.map((x) => plan.constant(x));
  const args = {
    ...order,
    ...{ scales: scaleCells.pin(), areHalves: Number(scaleCells.bits === 16), entries },
    ...{ zeros: zeroCells?.pin() ?? 0, flip: panels.flip, columns: layout.columns },
    repeats: Math.ceil(order.block / BLOCK)
  };
  const [kernel, count] = [
    /** @type {KernelName} */
    `table.${bits}`,
    Math.ceil(layout.columns / PANEL)
  ];
  const tableBytes = entries * ENTRY_BYTES;
  const table = parameters.every((x) => x.args.stored) ? constant.table(
    [panels, Object.values(order).join(), scaleCells, zeroCells],
    count * tableBytes,
    (y) => plan.machine.call(kernel, { ...args, y }, count)
  ) : plan.call(kernel, { ...args, y: plan.result([count * tableBytes / 4], true) }, count, 0);
  const [tableStep, { takesBytes }] = [order.byBlock && ENTRY_BYTES, steps.args];
  return { bits, b: panels.packed, table, tableBytes, tableStep, takesBytes };
}
function withNamedInputs({ dataType, shape, label: label2 }, op, args) {
  const inputs = Object.values(args).filter((x) => x?.dataType);
  return Object.assign(stepOf(dataType, shape, inputs, { op, args }), { label: label2 });
}
function productOf(step, a, matrix, plan, options) {
  const takesIntegers = product(options.window) === 1 || a.shape[3] % BLOCK === 0;
  const packed = matrix.shape.length === 2 ? packedConstant(matrix, takesIntegers, plan) : void 0;
  const view2 = packed?.table && traced(a);
  const factors = view2 && view2.base.op === "mul" && isWhole(view2) ? view2.base.inputs : [];
  const factor = factors.find((x) => product(x.shape) === 1);
  const image = factor ? reshape(factors[1 - factors.indexOf(factor)], a.shape) : a;
  const [top, bottom, left, right] = options.padding;
  const padded = pad(image, [0, top, left, 0], [0, bottom, right, 0]);
  const args = { ...options, a: padded, factor, packed, size: step.shape };
  return withNamedInputs(step, "product", packed ? args : { ...args, matrix });
}
var queuesOf = (picks, count) => onHost("int32", [count + 1 + picks.shape[0]], [picks], (picked) => {
  const queues = new Int32Array(count + 1 + picked.length);
  for (const matrix of picked) queues[matrix]++;
  for (let i = 0, end = count + 1; i <= count; i++) queues[i] = end += queues[i];
  picked.forEach((matrix, row) => queues[--queues[matrix]] = row);
  return queues;
});
var POINTWISE = {
  window: [1, 1],
  strides: [1, 1],
  dilations: [1, 1],
  padding: [0, 0, 0, 0]
};
var productRewrites = (convolve) => ({
  matmul(step, plan) {
    const [a, b] = step.inputs;
    return convolve(step, reshape(a, [1, 1, ...a.shape]), transpose(b), plan, POINTWISE);
  },
  stackedMatmul(step, plan) {
    const [a, b] = step.inputs;
    const image = reshape(a, [a.shape[0], 1, a.shape[1], a.shape[2]]);
    return convolve(step, image, transpose(b, { permutation: [0, 2, 1] }), plan, POINTWISE);
  },
  conv(step, plan) {
    const [x, filter, bias] = step.inputs;
    const matrix = reshape(filter, [filter.shape[0], product(filter.shape.slice(1))]);
    return convolve(step, x, matrix, plan, { ...step.args, bias });
  }
});
function joinedMatrices({ inputs: [, , ...matrices], args: { transposed } }) {
  const [[source], height] = [matrices[0].inputs, matrices[0].shape[0]];
  const isPart = ({ op, inputs, args }, i) => op === "slice" && inputs[0] === source && !args.axis && args.start === i * height && args.stride === 1;
  if (!matrices.every(isPart)) return void 0;
  return transposed ? source : transpose(source);
}
var PRODUCT_REWRITES = {
  ...productRewrites(productOf),
  // The matrices are packed as the one that they were split from.
  gatherMatmul(step, plan) {
    const [[x, picks, ...matrices], { transposed }] = [step.inputs, step.args];
    const [matrix, height] = [joinedMatrices(step), matrices[0].shape[0]];
    if (!matrix || height % (transposed ? PANEL : BLOCK)) return void 0;
    const packed = packedConstant(matrix, true, plan);
    const { bits = 32, tableBytes = 0, tableStep = 0 } = packed ?? {};
    const panelStride = depthOf(matrix.shape[1], bits) * bits;
    const [matrixStride, tableMatrixStride] = transposed ? [panelStride, tableBytes].map((bytes) => bytes * height / PANEL) : [height * bits, height / BLOCK * tableStep];
    return withNamedInputs(step, "product", {
      ...{ ...POINTWISE, a: reshape(x, [1, 1, ...x.shape]), size: step.shape },
      ...packed ? { packed } : { matrix },
      queues: queuesOf(picks, matrices.length),
      stack: { count: matrices.length, panelStride, matrixStride, tableMatrixStride }
    });
  }
};
function packedOperand(matrix, plan) {
  const plain = plan.view(matrix);
  const [length, columns, count = 1] = [...plain.shape].reverse();
  const [stride, columnStride, matrixStride] = [...plain.strides].reverse();
  const panels = count * Math.ceil(columns / PANEL);
  const y = plan.result([panels, length, PANEL], matrix.isStatic);
  const args = {
    y,
    packed: y,
    plain,
    columns,
    length,
    columnStride,
    stride,
    matrixStride,
    depth: length,
    group: 1
  };
  return plan.call("pack.32", args, panels, 0.5 * panels * length * PANEL);
}
function quantized(a, factor, bits, size, plan) {
  const [x, length] = [plan.dense(a), a.shape[3]];
  const shape = [...a.shape.slice(0, 3), Math.ceil(length / BLOCK) * BLOCK_BYTES[size] / 4];
  const rows = product(shape.slice(0, 3));
  const make = () => {
    const args = {
      x,
      y: plan.result(shape, a.isStatic && (factor?.isStatic ?? true)),
      length,
      factor: factor && plan.view(factor)
    };
    return plan.call(
      /** @type {KernelName} */
      `quantize.${bits}.${size}`,
      args,
      rows,
      0.3 * rows * length
    ).base;
  };
  const number2 = factor && plan.view(factor);
  const owner = plan.shared(x.base, [x.offset, rows, length, bits, size, number2?.offset].join(), Object);
  return whole(plan.shared(owner, number2?.base, make), shape);
}
function planProduct({ args }, plan) {
  const {
    window,
    strides,
    dilations,
    matrix,
    bias,
    addend,
    size,
    low = -Infinity,
    high = Infinity
  } = args;
  const weights = args.packed ?? {
    bits: 32,
    b: plan.shared(matrix, "packed", () => packedOperand(matrix, plan))
  };
  const { bits } = weights;
  const hasRows = product(size) > 2 * size.at(-1) && !args.queues;
  const inBytes = weights.takesBytes && hasRows && plan.machine.numbers.has("product.8.1");
  const cell = bits > 8 ? 4 : inBytes ? 1 : 2;
  const a = cell === 4 ? plan.rows(args.a) : quantized(args.a, args.factor, bits, cell, plan);
  const [imageStride, rowStride, columnStride] = a.strides.map((cells) => 4 * cells);
  const pixelBytes = 4 * a.shape[3];
  const merged = columnStride * dilations[1] === pixelBytes ? window[1] : 1;
  const offsets = tabulate(
    window[0],
    (i) => tabulate(
      window[1] / merged,
      (j) => i * dilations[0] * rowStride + j * dilations[1] * columnStride
    )
  ).flat();
  const depth = product(window) * depthOf(args.a.shape[3], bits);
  const [height, width] = size.length === 4 ? size.slice(1, 3) : [1, a.shape[2]];
  const [stacked, columns] = [size.length === 3 ? size[0] : 1, size.at(-1)];
  const [rows, panels] = [product(size) / stacked / columns, Math.ceil(columns / PANEL)];
  const count = args.stack?.count ?? stacked;
  const isSmall = 4 * depth * columns <= CACHE_BYTES / 2;
  const mostRows = Math.min(
    Math.max(isSmall ? 0 : CACHE_BYTES / (product(window) * pixelBytes), 64),
    MOST_ROWS
  );
  const down = Math.ceil(rows / mostRows);
  const rowBlock = Math.min(Math.ceil(rows / down / 12) * 12, MOST_ROWS);
  const { threads } = plan.machine;
  const across = threads > 1 ? Math.ceil((rows > 2 ? 8 : 2) * threads / (Math.min(count, rows * stacked) * down)) : 1;
  const panelBlock = Math.ceil(panels / across);
  const call = {
    ...{
      panelStride: depth * bits,
      matrixStride: panels * depth * bits,
      ...weights,
      ...args.stack
    },
    queues: args.queues && plan.dense(args.queues),
    ...{
      a,
      // Outliers are read from the floats, which must last until then.
      floats: cell === 4 ? void 0 : plan.dense(args.a),
      factor: args.factor && plan.view(args.factor),
      y: plan.result(),
      bias: bias && plan.dense(bias),
      addend: addend && plan.dense(addend),
      low,
      high
    },
    ...{ rows, columns, height, width, imageStride, rowBlock, panelBlock },
    ...{ rowStride: rowStride * strides[0], columnStride: columnStride * strides[1] },
    ...{ taps: offsets.length, offsets, run: merged * pixelBytes, panelBytes: depth * bits }
  };
  const items = count * Math.ceil(rows / rowBlock) * Math.ceil(panels / panelBlock);
  const cost = 0.04 * stacked * (rows + 1) * columns * depth;
  const scratch = WIDE_AT + (bits < 32 ? 32 * depth : 0);
  return plan.call(
    /** @type {KernelName} */
    `product.${bits}.${cell}`,
    call,
    items,
    cost,
    scratch
  );
}

// bridge/web/polyfill/engine/rewrites.js
var REWRITES = {
  ...PRODUCT_REWRITES,
  pow: powerAsProduct,
  relu: ({ dataType, inputs: [x] }) => isFloat(dataType) ? clamp(x, { minValue: 0 }) : max(x, 0),
  exactDiv: ({ inputs: [a, b] }) => elementwise("div", (x, y) => x / y)(a, b),
  depthwiseConv(step) {
    const [x, weights, bias] = step.inputs;
    const [channels, size] = [x.shape[3], step.shape];
    const cells = [product(x.shape), size[3] / channels];
    const repeated = reshape(expand(reshape(x, [cells[0], 1]), cells), [
      ...x.shape.slice(0, 3),
      size[3]
    ]);
    return withNamedInputs(step, "depthwise", { ...step.args, x: repeated, weights, bias, size });
  },
  maxPool(step) {
    const [[padded], { padding }] = [step.inputs, step.args];
    const isOwn = padded.op === "pad" && Math.max(...padding) > 0;
    const args = isOwn ? { x: padded.inputs[0] } : { x: padded, padding: [0, 0, 0, 0] };
    return withNamedInputs(step, "peaks", { ...step.args, ...args, size: step.shape });
  },
  // A stored table stays as it is, and only the rows that are taken are widened.
  take(step, plan) {
    const [[table, positions], [outer, , inner]] = [step.inputs, step.args.sizes];
    const view2 = traced(table);
    const { base } = view2;
    if (outer > 1 || !isWhole(view2)) return void 0;
    if (base.op === "constant") {
      const args = { constant: plan.constant(base), inner };
      return stepOf(step.dataType, step.shape, [positions], { op: "lookup", args });
    }
    if (base.op !== "dequantize" || product(base.shape.slice(1)) !== inner) return void 0;
    const [rows, count] = [reshape(positions, [product(positions.shape)]), base.shape[0]];
    if (![1, count].includes(base.inputs[1].shape[0])) return void 0;
    const [steps, ...parameters] = base.inputs.map(
      (x) => x.shape[0] === count ? take(x, rows, 0) : x
    );
    return reshape(dequantizeLinear(steps, ...parameters), step.shape);
  }
};
function fuse(roots) {
  const steps = schedule(roots, () => false);
  const readers = /* @__PURE__ */ new Map();
  const read = (step) => readers.set(step, (readers.get(step) ?? 0) + 1);
  roots.forEach(read);
  for (const step of steps) step.inputs.forEach(read);
  const soleSource = (x) => readers.get(x) !== 1 ? void 0 : x.op === "reshape" ? soleSource(x.inputs[0]) : x;
  function fused(step, operand, other) {
    const layer = soleSource(operand);
    if (!layer || layer.isStatic || product(layer.shape) !== product(step.shape)) return void 0;
    const { op = "", args } = layer;
    const extended = (more) => withNamedInputs({ ...step, label: layer.label }, op, { ...args, ...more });
    if (step.op === "mul" && op === "sigmoid" && layer.inputs[0] === other) {
      return stepOf(step.dataType, step.shape, [other], { op: "silu" });
    }
    if (step.op === "add" && op === "mul" && other && layer === operand && isFloat(step.dataType)) {
      return stepOf(step.dataType, step.shape, [...layer.inputs, other], { op: "mulAdd" });
    }
    if (op !== "product" && op !== "depthwise" || args.low !== void 0) return void 0;
    if (step.op === "clamp") return extended(step.args);
    if (step.op !== "add" || op !== "product" || !other || args.addend) return void 0;
    const [cells, columns] = [product(other.shape), args.size.at(-1)];
    const isBias = !args.bias && cells === columns && other.shape.at(-1) === columns;
    return isBias ? extended({ bias: other }) : cells === product(step.shape) ? extended({ addend: other }) : void 0;
  }
  for (const step of steps) {
    if (step.op !== "add" && step.op !== "mul" && step.op !== "clamp") continue;
    const [a, b] = step.inputs;
    Object.assign(step, fused(step, a, b) ?? (b && fused(step, b, a)));
  }
}

// bridge/web/polyfill/engine/plan.js
var OPERATOR_NUMBERS = new Map(OPERATORS2.map((name, i) => [name, i]));
var [LONG_CHUNK, SHORT_CHUNK] = [8 * CHUNK, CHUNK / 8];
var operatorNumber = (name) => OPERATOR_NUMBERS.get(name);
var Plan = class {
  /** What depends on no input runs once. @type {Call[]} */
  setup = [];
  /** @type {Call[]} */
  calls = [];
  scratchBytes = 3 * 4 * CHUNK;
  /** @type {Map<Step, Operand>} */
  operands = /* @__PURE__ */ new Map();
  /** The constants that it holds, by their tensors or their steps. @type {Map<unknown, Constant>} */
  constants = /* @__PURE__ */ new Map();
  /** The step that is being planned. @type {Step} */
  step = (
    /** @type {any} */
    void 0
  );
  /** @type {Map<unknown, Map<unknown, any>>} */
  #shared = /* @__PURE__ */ new Map();
  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
  }
  /** @param {Step[]} roots */
  fuse(roots) {
    fuse(roots);
  }
  /** Make something once for each owner and name. @template T @param {unknown} owner @param {unknown} name @param {() => T} make @returns {T} */
  shared(owner, name, make) {
    const made = this.#shared.get(owner) ?? /* @__PURE__ */ new Map();
    this.#shared.set(owner, made);
    if (!made.has(name)) made.set(name, make());
    return made.get(name);
  }
  /** @param {Step} step Its `op` is "constant". */
  constant(step) {
    const { stored, bytes } = step.args;
    let constant = this.constants.get(stored ?? step);
    if (!constant) {
      constant = stored?.hold() ?? this.newConstant(step);
      this.constants.set(
        stored ?? step,
        /** @type {Constant} */
        constant
      );
      if (!stored) constant?.write(bytes, 0);
    }
    return (
      /** @type {Constant} */
      constant
    );
  }
  /** @param {Step} step */
  newConstant(step) {
    return new Constant2(this.machine, step);
  }
  /** @param {Step} step */
  view(step) {
    return (
      /** @type {Operand} */
      this.operands.get(step)
    );
  }
  /** A step's cells in order. @param {Step} step */
  dense(step) {
    const view2 = this.view(step);
    if (isDense(view2)) return view2;
    const copy = this.copy(this.result(step.shape, step.isStatic), view2);
    this.operands.set(step, copy);
    return copy;
  }
  /** A step's cells, with no gaps along the last axis. @param {Step} step */
  rows(step) {
    const view2 = this.view(step);
    return view2.strides.at(-1) === 1 ? view2 : this.dense(step);
  }
  /** A new buffer. @param {number[]} [shape] @returns {Operand} */
  result(shape = this.step.shape, isStatic = this.step.isStatic) {
    return whole({ bytes: 4 * product(shape), isStatic }, shape);
  }
  /** @param {Float32Array | Int32Array} values @param {number[]} shape @returns {Operand} */
  known(values, shape = []) {
    return whole({ bytes: values.byteLength, isStatic: true, values }, shape);
  }
  /**
   * @param {KernelName} name @param {Record<string, Argument> & { y: Operand }} args
   * @param {number} items @param {number} cost
   */
  call(name, args, items, cost, scratchBytes = 0) {
    const operands = (
      /** @type {Operand[]} */
      Object.values(args).filter((x) => Object(x).base)
    );
    this.scratchBytes = Math.max(this.scratchBytes, scratchBytes);
    return this.add({ name, args, items, cost, operands, step: this.step }, args.y);
  }
  /** The current step, in JavaScript. */
  onHost() {
    const operands = [...this.step.inputs.map((x) => this.dense(x)), this.result()];
    const y = operands[operands.length - 1];
    return this.add({ args: {}, items: 1, cost: 0, operands, step: this.step }, y);
  }
  /** @param {Call} call @param {Operand} y */
  add(call, y) {
    (y.base.isStatic ? this.setup : this.calls).push(call);
    return y;
  }
  /** @param {Operand} y @param {Operand} x */
  copy(y, x) {
    return this.map("copy.i", y, [x]);
  }
  /** An element-wise operator. @param {string} name @param {Operand} y @param {Operand[]} inputs */
  map(name, y, inputs, cellCost = 0.15) {
    const views = [y, ...inputs.map((x) => broadcastTo(x, y.shape))];
    const axes = [];
    for (let axis = y.shape.length - 1; axis >= 0; axis--) {
      const [size, inner] = [y.shape[axis], axes.at(-1)];
      if (size === 1) continue;
      const merges = inner && views.every((x, i) => 4 * x.strides[axis] === inner[0] * inner[i + 1]);
      if (merges) inner[0] *= size;
      else axes.push([size, ...[0, 1, 2, 3].map((i) => 4 * (views[i]?.strides[axis] ?? 1))]);
    }
    if (axes[0]?.[1] !== 4) axes.unshift([1, 4, 4, 4, 4]);
    if (axes.length < 2) axes.push([1, 0, 0, 0, 0]);
    const [columns, ...strides] = axes[0];
    const hasGaps = strides.some((stride) => stride & ~4);
    const chunk = !hasGaps ? LONG_CHUNK : axes[1][0] > 1 ? SHORT_CHUNK : CHUNK;
    const [cells, [a, b, c]] = [product(y.shape), inputs];
    const args = { operator: operatorNumber(name), y, a, b, c, axes: axes.flat(), chunk };
    const items = cells / columns * Math.ceil(columns / chunk);
    const isScalar = name === "copy.i" && (hasGaps || columns < 8);
    const cost = cells * (cellCost + Number(hasGaps)) + 5 * items;
    return this.call(isScalar ? "copyCells" : "elementwise", args, items, cost);
  }
};

// bridge/web/polyfill/engine/operators.js
var COSTLY = /* @__PURE__ */ new Set([
  "exp",
  "expm1",
  "log",
  "sigmoid",
  "tanh",
  "erf",
  "gelu",
  "geluTanh",
  "silu",
  "sin",
  "cos"
]);
var typed = (op, { dataType }) => `${op}.${isFloat(dataType) ? "f" : "i"}`;
var number = (plan, value, dataType = "float32") => plan.known(workingArray(dataType).of(value));
var clamped = (plan, x, low, high) => plan.map("clamp.f", plan.result(), [x, number(plan, low), number(plan, high)]);
function elementwise2({ op = "", inputs }, plan) {
  const operands = inputs.map((x) => plan.view(x));
  return plan.map(typed(op, inputs[0]), plan.result(), operands, COSTLY.has(op) ? 1 : void 0);
}
function view(step, plan) {
  const [[x], change] = [step.inputs, VIEWS[step.op ?? ""]];
  return (
    /** @type {Operand} */
    change(plan.view(x), step) ?? change(plan.dense(x), step)
  );
}
function lookup(plan, constant, inner, positions) {
  const { dataType } = constant.descriptor;
  const panels = positions && constant.rowsInPanels(inner);
  const zero = /^int[48]/.test(dataType) ? 2 ** (constant.bits - 1) : 0;
  const flip = zero ^ (panels ? FLIPS[dataType] ?? 0 : 0);
  const table = { x: panels?.packed ?? constant.pin(), depth: panels?.depth, group: panels?.group };
  const [y, rows] = [plan.result(), product(positions?.shape ?? [])];
  const kernel = (
    /** @type {KernelName} */
    `lookup.${constant.bits}`
  );
  if (panels || constant.bits < 32)
    return plan.call(kernel, { ...table, y, positions, inner, flip, zero }, rows, rows * inner);
  return plan.call(
    "gather",
    { ...table, y, positions, count: rows, inner },
    rows,
    0.2 * rows * inner
  );
}
var reduction = (operator) => ({ inputs: [x] }, plan) => {
  const [outer, size, inner] = x.shape;
  const name = typed(operator, x);
  const args = {
    x: plan.dense(x),
    y: plan.result(),
    size,
    inner,
    operator: operatorNumber(name)
  };
  const cost = 0.3 * product(x.shape);
  if (inner === 1)
    return plan.call(
      /** @type {KernelName} */
      `reduceRows.${name}`,
      args,
      outer,
      cost
    );
  return plan.call("reduceColumns", args, outer * Math.ceil(inner / CHUNK), cost);
};
var alongRows = (kernel) => ({ shape, inputs, args }, plan) => {
  const [x, scale, bias] = [inputs[0], args?.scale, args?.bias].map((x2) => x2 && plan.dense(x2));
  const [length, cells] = [shape[shape.length - 1], product(shape)];
  return plan.call(
    kernel,
    { ...args, x, scale, bias, y: plan.result(), length },
    cells / length,
    cells
  );
};
var geometryOf = ({ window, strides, dilations, padding, low = -Infinity, high = Infinity }, from, to) => ({
  ...{ low, high, height: from[1], width: from[2], channels: from[3], rows: to[1], columns: to[2] },
  ...{ windowHeight: window[0], rowStep: strides[0], rowDilation: dilations[0], top: padding[0] },
  ...{
    windowWidth: window[1],
    columnStep: strides[1],
    columnDilation: dilations[1],
    left: padding[2]
  }
});
var windows = (kernel) => ({ args }, plan) => {
  const { window, size } = args;
  const [x, weights, bias] = [args.x, args.weights, args.bias].map((x2) => x2 && plan.dense(x2));
  const call = { x, weights, bias, y: plan.result(), ...geometryOf(args, x.shape, size) };
  return plan.call(
    kernel,
    call,
    size[0] * size[1],
    0.1 * product(size) * product(window),
    8 * product(window)
  );
};
function attention({ shape, inputs, args: { scale } }, plan) {
  const [query, key, value] = inputs.slice(0, 3).map((x) => plan.rows(x));
  const [[batch, heads, queries, width], [, keyHeads, keys, depth]] = [shape, key.shape];
  const mask = inputs[3] && plan.dense(inputs[3]);
  const ends = !mask ? number(plan, keys, "int32") : plan.shared(inputs[3], "ends", () => {
    const y2 = plan.result([...mask.shape.slice(0, -1), 1], inputs[3].isStatic);
    return plan.call("maskEnds", { mask, y: y2, length: keys }, product(y2.shape), 0);
  });
  const y = permuted(plan.result([batch, queries, heads, width]), [0, 2, 1, 3]);
  const strides = [query, key, value, mask ?? ends, ends, y].flatMap(
    (x) => broadcastTo(x, shape).strides.slice(0, 3).map((cells) => 4 * cells)
  );
  const args = {
    query,
    key,
    value,
    mask,
    ends,
    y,
    strides,
    heads,
    group: heads / keyHeads,
    queries,
    depth,
    width,
    scale
  };
  const cost = 0.05 * batch * heads * (queries + 1) * keys * (depth + width);
  const scratch = 4 * QUERIES * (depth + width + keys + 4);
  if (queries < QUERIES / 2)
    return plan.call("attendOne", args, batch * heads * queries, cost, scratch);
  return plan.call(
    "attendEight",
    args,
    batch * heads * Math.ceil(queries / QUERIES),
    cost,
    scratch
  );
}
function copyToUpdate(step, plan) {
  const old = plan.dense(step);
  const y = plan.copy(plan.result(), old);
  if (!y.base.isStatic && old.base.bytes === y.base.bytes)
    plan.calls[plan.calls.length - 1].isCopy = true;
  return y;
}
var PLANNERS = {
  ...Object.fromEntries(Object.keys(VIEWS).map((op) => [op, view])),
  product: planProduct,
  depthwise: windows("depthwise"),
  peaks: windows("maxPool"),
  softmax: alongRows("softmax"),
  normalize: alongRows("normalize"),
  reduceSum: reduction("add"),
  reduceProduct: reduction("mul"),
  reduceMax: reduction("max"),
  reduceMin: reduction("min"),
  constant(step, plan) {
    const cells = product(step.shape);
    if (!step.args.stored && cells <= CHUNK)
      return plan.known(workingArray(step.dataType).from(step.host?.()), step.shape);
    const constant = plan.constant(step);
    if (constant.bits < 32) return lookup(plan, constant, cells);
    return whole({ bytes: 4 * cells, isStatic: true, address: constant.pin() }, step.shape);
  },
  lookup: ({ inputs: [positions], args }, plan) => lookup(plan, args.constant, args.inner, plan.dense(positions)),
  clamp: ({ inputs: [x], args }, plan) => clamped(plan, plan.view(x), args.low, args.high),
  cell: ({ inputs: [x], args }, plan) => plan.map("cell.i", plan.result(), [plan.view(x), number(plan, args.size, "int32")]),
  toInteger({ dataType, inputs: [x], args: [low, high] }, plan) {
    const bounded = dataType === "int32" ? plan.view(x) : clamped(plan, plan.view(x), low, high);
    return plan.map("toInteger.f", plan.result(), [bounded]);
  },
  toHalf({ inputs: [x] }, plan) {
    const floats = isFloat(x.dataType) ? plan.view(x) : plan.map("toFloat.i", plan.result(), [plan.view(x)]);
    return plan.map("toHalf.f", plan.result(), [floats]);
  },
  concat({ inputs, args: { axis } }, plan) {
    const y = plan.result();
    inputs.reduce((start, x) => {
      plan.copy(narrowed(y, axis, start, x.shape[axis]), plan.view(x));
      return start + x.shape[axis];
    }, 0);
    return y;
  },
  pad({ dataType, shape, inputs: [x], args: { before, after, value } }, plan) {
    const [y, filling] = [plan.result(), number(plan, value, dataType)];
    const inside = x.shape.reduce((rest, size, axis) => {
      if (before[axis]) plan.copy(narrowed(rest, axis, 0, before[axis]), filling);
      if (after[axis])
        plan.copy(narrowed(rest, axis, shape[axis] - after[axis], after[axis]), filling);
      return narrowed(rest, axis, before[axis], size);
    }, y);
    plan.copy(inside, plan.view(x));
    return y;
  },
  take({
    inputs,
    args: {
      sizes: [outer, size, inner]
    }
  }, plan) {
    const [x, positions] = inputs.map((x2) => plan.dense(x2));
    const count = product(positions.shape);
    const args = { x, y: plan.result(), positions, size, count, inner };
    return plan.call("gather", args, outer * count, outer * count * (2 + 0.2 * inner));
  },
  scatter({ shape: [size, inner], inputs }, plan) {
    const [x, positions] = inputs.slice(1).map((x2) => plan.dense(x2));
    const y = copyToUpdate(inputs[0], plan);
    const count = product(positions.shape);
    return plan.call("scatter", { x, y, positions, size, count, inner }, count, 0);
  }
};

// bridge/web/polyfill/gpu/formulas.js
var MOST_TERMS = 32;
function termsOf(formula, terms = /* @__PURE__ */ new Set()) {
  if ("inputs" in formula && !terms.has(formula)) formula.inputs.forEach((x) => termsOf(x, terms));
  return terms.add(formula);
}
var leavesOf = (formula) => [...termsOf(formula)].filter((term) => "base" in term);
var isNumber = ({ base }) => base.values?.length === 1;
var wordOf = ({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, 1)[0];
var operandsOf = (formula) => leavesOf(formula).filter((leaf) => !isNumber(leaf));
function substituted(formula, replace) {
  const made = /* @__PURE__ */ new Map();
  for (const term of termsOf(formula)) {
    const own = "base" in term ? replace(term) : { ...term, inputs: term.inputs.map((x) => made.get(x)) };
    if (!own) return void 0;
    made.set(term, own);
  }
  return (
    /** @type {Formula} */
    made.get(formula)
  );
}
function joined2(reader, writer) {
  const { base, shape } = (
    /** @type {Operand} */
    writer.args.y
  );
  const [own, terms] = [
    /** @type {Operand} */
    reader.args.y,
    [...termsOf(reader.formula)]
  ];
  const isAll = (x) => isDense(x) && 4 * product(x.shape) === base.bytes;
  const uses = operandsOf(reader.formula).filter((x) => x.base === base);
  const isTable = terms.some(
    (x) => "inputs" in x && x.operator === "take" && uses.includes(Object(x.inputs[0]))
  );
  const readsInput = operandsOf(writer.formula).some((x) => x.base.port !== void 0);
  if (readsInput && reader.formula.operator === "put") return void 0;
  if (isTable || ![Object(writer.args.y), ...uses].every(isAll)) return void 0;
  for (const common of [own.shape, shape]) {
    const [y, inner] = [
      reshaped(own, common),
      substituted(writer.formula, (x) => reshaped(x, common))
    ];
    const formula = inner && substituted(reader.formula, (x) => x.base === base ? inner : reshaped(x, common));
    if (!y || !formula) continue;
    const [leaves, operands] = [leavesOf(formula), operandsOf(formula)];
    const fits = operands.length <= MOST_OPERANDS && leaves.length - operands.length <= MOST_NUMBERS && termsOf(formula).size <= MOST_TERMS;
    return fits ? { args: { y }, formula, operands: [...operands, y] } : void 0;
  }
}
function fuseFormulas(calls, others) {
  const users = /* @__PURE__ */ new Map();
  for (const call of [...calls, ...others]) {
    for (const { base } of call.operands) users.set(base, (users.get(base) ?? /* @__PURE__ */ new Set()).add(call));
  }
  const left = new Set(calls);
  for (const reader of calls.filter((call) => call.formula && !call.isCopy)) {
    for (const { base } of operandsOf(reader.formula)) {
      const [writer, ...readers] = users.get(base) ?? [];
      const isOwn = readers.length === 1 && base.port === void 0 && left.has(writer);
      const fused = isOwn && writer.formula && Object(writer.args.y).base === base && joined2(reader, writer);
      if (!fused) continue;
      Object.assign(reader, fused);
      left.delete(writer);
    }
  }
  return [...left];
}
function axesOf2(views) {
  const axes = [];
  for (const [axis, size] of [...views[0].shape.entries()].reverse()) {
    const [strides, inner] = [views.map((x) => x.strides[axis]), axes.at(-1)];
    if (inner && strides.every((stride, i) => stride === inner[0] * inner[i + 1])) inner[0] *= size;
    else if (size > 1) axes.push([size, ...strides]);
  }
  return axes;
}
function spell(formula, y) {
  const [terms, operands] = [[...termsOf(formula)], operandsOf(formula)];
  const { reads } = KERNELS.map;
  const numbers = [];
  const functions = /* @__PURE__ */ new Set();
  const name = (term) => `v${terms.indexOf(term)}`;
  function read(leaf, further = "") {
    const { values } = leaf.base;
    const slot = operands.indexOf(leaf);
    if (slot >= 0 || !values) return `${reads[slot]}_bits(at[${slot}]${further})`;
    const at = numbers.push(wordOf(values)) - 1;
    return `u32(args.numbers[${at >> 2}][${at & 3}])`;
  }
  function expression(term) {
    if ("base" in term) return read(term);
    const [table, position, stride] = term.inputs;
    if (term.operator === "put") return `vec2(${name(table)}, ${name(position)} * ${name(stride)})`;
    if (term.operator !== "take") {
      functions.add(Object(OPERATORS)[term.operator]);
      return `${term.operator.replace(".", "_")}(${term.inputs.map(name)})`;
    }
    return isNumber(Object(table)) ? name(table) : read(Object(table), ` + i32(${name(position)} * ${name(stride)})`);
  }
  const body = terms.map((term) => `let ${name(term)} = ${expression(term)};`).join("");
  const header = `fn formula(at: array<i32, ${MOST_OPERANDS}>) -> vec2u`;
  const result = Object(formula).operator === "put" ? name(formula) : `vec2(${name(formula)}, 0)`;
  const axes = axesOf2([y, ...operands]).map(([size, ...strides]) => [
    size,
    0,
    0,
    0,
    ...strides,
    ...Array(MOST_OPERANDS - operands.length).fill(0)
  ]);
  return {
    args: {
      ...Object.fromEntries(operands.map((operand, i) => [reads[i], operand])),
      ...{ y, axes: axes.flat(), rank: axes.length, numbers }
    },
    source: `${[...functions].join("")}${header} {${body} return ${result};}`
  };
}
function typeOf(buffer) {
  const dataType = buffer?.dataType ?? "float32";
  return bitsOf(dataType) * (/^int[48]/.test(dataType) ? -1 : 1);
}

// bridge/web/polyfill/gpu/products.js
var LEAST_TILED_PIXELS = 8;
var UNSCALED = { first: 0, byColumn: 0, byBlock: 0, block: 1 };
function quantizedOf(matrix) {
  const view2 = traced(matrix);
  if (view2.base.op !== "dequantize" || view2.shape.length !== 2) return void 0;
  const [b, scale, zero] = view2.base.inputs;
  const [[columns, length], [columnStride, stride]] = [view2.shape, view2.strides];
  const blocks = scaleLayoutOf(view2.base, {
    start: view2.offset,
    columns,
    length,
    columnStride,
    stride
  });
  const { base, offset, strides } = traced(b);
  const isStored = base.op === "constant" && !offset && `${strides}` === `${traced(view2.base).strides}`;
  return blocks && isStored && base.dataType !== "int32" ? { b, scale, zero, blocks, view: view2 } : void 0;
}
function productOf2(step, a, matrix, _, options) {
  const weights = quantizedOf(matrix) ?? { b: matrix };
  return withNamedInputs(step, "product", { ...options, a, ...weights, size: step.shape });
}
var PRODUCT_REWRITES2 = {
  ...productRewrites(productOf2),
  // Each row is a product of its own, with the part of one matrix that it picks.
  gatherMatmul(step, plan) {
    const [[x, picks, first], matrix] = [step.inputs, joinedMatrices(step)];
    const part = { axis: step.args.transposed ? 0 : 1, height: first.shape[0] };
    const { byBlock, block } = (matrix && quantizedOf(matrix)?.blocks) ?? UNSCALED;
    if (!matrix || part.axis && byBlock && part.height % block) return void 0;
    return productOf2(step, reshape(x, [1, 1, ...x.shape]), matrix, plan, {
      ...POINTWISE,
      picks,
      part
    });
  }
};
function stackOf({ view: view2, picks, part, blocks = UNSCALED }, stored) {
  const b = view2 ? { ...view2, base: stored.base, offset: stored.offset + view2.offset } : stored;
  if (!picks) return { b, byMatrix: 0 };
  const { axis, height } = part;
  const { shape, strides } = narrowed(b, axis, 0, height);
  return {
    b: { ...b, shape: [picks.shape[0], ...shape], strides: [height * b.strides[axis], ...strides] },
    byMatrix: axis ? height / blocks.block * blocks.byBlock : height * blocks.byColumn
  };
}
function planProduct2({ args }, plan) {
  const { size, window, padding, blocks = UNSCALED } = args;
  const [a, { b, byMatrix }] = [plan.view(args.a), stackOf(args, plan.view(args.b))];
  const [depth, outputs, matrices = 1] = [...b.shape].reverse();
  const [depthStride, outputStride, matrixStride = 0] = [...b.strides].reverse();
  const [imageStride, rowStride, columnStride, channelStride] = a.strides;
  const pixels = product(size) / matrices / outputs;
  const isOneZero = args.zero && !plan.view(args.zero).strides.some(Boolean);
  const [scale, bias, addend, picks] = [args.scale, args.bias, args.addend, args.picks].map(
    (x) => x && plan.dense(x)
  );
  const areMultiples = (unit, ...numbers) => numbers.every((number2) => number2 % unit === 0);
  const call = {
    ...geometryOf(args, a.shape, size.length === 4 ? size : a.shape),
    ...{ a, b, scale, bias, addend, picks, y: plan.result(), pixels, outputs, depth, ...blocks },
    ...{ imageStride, rowStride, columnStride, channelStride },
    ...{ matrixStride, outputStride, depthStride, byMatrix, byZero: !isOneZero },
    zero: isOneZero ? plan.view(args.zero) : args.zero && plan.dense(args.zero),
    IS_QUANTIZED: Boolean(scale),
    IS_POINTWISE: product(window) === 1 && !Math.max(...padding),
    IS_A_ALIGNED: channelStride === 1 && typeOf(a.base) === 32 && areMultiples(4, a.offset, a.shape[3], imageStride, rowStride, columnStride),
    IS_B_ALIGNED: depthStride === 1 && areMultiples(128 / Math.abs(typeOf(b.base)), b.offset, depth, outputStride, matrixStride)
  };
  if (pixels < LEAST_TILED_PIXELS) {
    const normalization = args.gain && { gain: plan.dense(args.gain), epsilon: args.epsilon };
    return plan.dispatch(
      normalization ? "normalizedStrips" : "strips",
      { ...call, ...normalization },
      matrices * pixels * Math.ceil(outputs / STRIP)
    );
  }
  const tiles = matrices * Math.ceil(pixels / TILE) * Math.ceil(outputs / TILE);
  return plan.dispatch("tiles", call, tiles);
}

// bridge/web/polyfill/gpu/operators.js
var SHARED = "depthwise peaks softmax normalize clamp cell toInteger toHalf concat pad";
function takeFromCache({ shape, inputs: [joined3, positions], args }) {
  const [old, fresh, more] = joined3.inputs;
  const isUpdate = joined3.op === "concat" && !more && old.op === "take" && isInput(old.inputs[0]);
  if (!isUpdate || `${around(joined3, joined3.args.axis)}` !== `${args.sizes}`) return void 0;
  const [[outer, count, inner], [cache, places]] = [around(old, joined3.args.axis), old.inputs];
  if (old.args.sizes[0] !== outer || old.args.sizes[2] !== inner) return void 0;
  const rows = reshape(positions, [product(positions.shape)]);
  const slots = take(reshape(places, [count]), min(rows, count - 1), 0);
  const kept = take(reshape(cache, old.args.sizes), slots, 1);
  const added = take(reshape(fresh, around(fresh, joined3.args.axis)), max(sub(rows, count), 0), 1);
  return reshape(where(reshape(lesser(rows, count), [rows.shape[0], 1]), kept, added), shape);
}
var REWRITES2 = {
  ...REWRITES,
  ...PRODUCT_REWRITES2,
  take: (step, plan) => REWRITES.take(step, plan) ?? takeFromCache(step),
  // Threads have no order, so only the last update of a row may be left.
  scatter({ dataType, shape, inputs: [old, x, rows] }) {
    if (rows.op === "lastUpdates") return void 0;
    const last = stepOf("int32", rows.shape, [rows], { op: "lastUpdates", args: shape[0] });
    return stepOf(dataType, shape, [old, x, last], { op: "scatter" });
  }
};
var integer = (plan, value) => number(plan, value, "int32");
var compute = (plan, name, first, ...rest) => plan.map(`${name}.i`, plan.result(first.shape), [
  first,
  ...rest.map((x) => typeof x === "number" ? integer(plan, x) : x)
]);
var shaped = (plan, step, shape) => (
  /** @type {Operand} */
  reshaped(plan.view(step), shape) ?? reshaped(plan.dense(step), shape)
);
var counting = (plan, shape) => plan.known(
  new Int32Array(product(shape)).map((_, i) => i),
  shape
);
function taken2(plan, table, positions, shape = plan.step.shape) {
  const y = plan.result([table.shape[0], positions.shape[0], table.shape[2]]);
  const inputs = [narrowed(table, 1, 0, 1), positions, integer(plan, table.strides[1])];
  return whole(plan.map("take", y, inputs).base, shape);
}
var alongLines = (kernel, operator) => ({ inputs: [x], args }, plan) => {
  const [outer, length, inner] = args.sizes;
  const name = typed(operator, x);
  const source = Object(OPERATORS)[name].replace(name.replace(".", "_"), "combine");
  const call = { ...args, x: plan.dense(x), y: plan.result(), length, inner };
  return plan.dispatch(kernel, call, outer * inner, source);
};
var GPU_PLANNERS = {
  ...Object.fromEntries(
    [...Object.keys(VIEWS), ...SHARED.split(" ")].map((op) => [op, PLANNERS[op]])
  ),
  product: planProduct2,
  reduceSum: alongLines("reduce", "add"),
  reduceProduct: alongLines("reduce", "mul"),
  reduceMax: alongLines("reduce", "max"),
  reduceMin: alongLines("reduce", "min"),
  argMax: alongLines("argExtreme", "greater"),
  argMin: alongLines("argExtreme", "lesser"),
  cumulativeSum: alongLines("runningSum", "add"),
  constant(step, plan) {
    const isNumber2 = !step.args.stored && product(step.shape) === 1;
    if (isNumber2) return plan.known(workingArray(step.dataType).from(step.host?.()), step.shape);
    return Object(plan.constant(step)).view(step.shape);
  },
  lookup({ inputs: [positions], args: { constant, inner } }, plan) {
    const table = constant.view([1, product(constant.descriptor.shape) / inner, inner]);
    return taken2(plan, table, shaped(plan, positions, [product(positions.shape), 1]));
  },
  take: ({ inputs: [x, positions], args }, plan) => taken2(
    plan,
    shaped(plan, x, args.sizes),
    shaped(plan, positions, [product(positions.shape), 1])
  ),
  dequantize({ shape, inputs: [x, ...parameters] }, plan) {
    const counts = parameters[0].shape;
    const cells = counts.flatMap((count, axis) => [count, shape[axis] / count]);
    const blocks = parameters.map(
      (y2) => shaped(
        plan,
        y2,
        counts.flatMap((count) => [count, 1])
      )
    );
    const y = plan.map("dequantize.i", plan.result(cells), [shaped(plan, x, cells), ...blocks]);
    return whole(y.base, shape);
  },
  toByte: ({ inputs: [x], args: [low] }, plan) => compute(plan, "toByte", plan.view(x), low),
  elementOffsets({ shape, inputs: [indices], args: { axis, size } }, plan) {
    const [outer, count, inner] = around(indices, axis);
    const cells = compute(plan, "cell", shaped(plan, indices, [outer, count, inner]), size);
    const starts = new Int32Array(outer).map((_, i) => i * size);
    const rows = compute(plan, "add", cells, plan.known(starts, [outer, 1, 1]));
    const y = compute(plan, "add", compute(plan, "mul", rows, inner), counting(plan, [inner]));
    return whole(y.base, shape);
  },
  rowNumbers({ shape, inputs: [indices], args: { sizes } }, plan) {
    const cells = (
      /** @type {number[]} */
      sizes.map(
        (size, axis) => compute(plan, "cell", narrowed(plan.view(indices), shape.length, axis, 1), size)
      )
    );
    const rows = cells.reduce(
      (row, cell, axis) => compute(plan, "add", compute(plan, "mul", row, sizes[axis]), cell)
    );
    return whole(rows.base, shape);
  },
  scatter({ shape, inputs: [old, x, rows] }, plan) {
    const [y, count] = [copyToUpdate(old, plan), product(rows.shape)];
    const inputs = [
      shaped(plan, x, [count, shape[1]]),
      shaped(plan, rows, [count, 1]),
      integer(plan, shape[1])
    ];
    plan.map("put", broadcastTo(narrowed(y, 0, 0, 1), [count, shape[1]]), inputs);
    return y;
  },
  lastUpdates({ shape, inputs: [rows], args: size }, plan) {
    const [positions, count] = [plan.dense(rows), product(shape)];
    if (count === 1) return positions;
    return plan.shared(positions.base, `last of ${[positions.offset, shape, size]}`, () => {
      const y = plan.copy(plan.result([1, size, 1]), integer(plan, -1));
      plan.dispatch("claim", { positions, y }, count);
      const winners = taken2(plan, y, shaped(plan, rows, [count, 1]));
      const isLast = compute(plan, "equal", winners, counting(plan, shape));
      return compute(plan, "where", isLast, positions, -1);
    });
  }
};
function plannerOf({ op = "", inputs }) {
  if (op === "attention")
    return inputs.slice(1, 3).some((x) => x.shape[3] > MOST_DEPTH) ? void 0 : attention;
  if (Object.hasOwn(GPU_PLANNERS, op)) return GPU_PLANNERS[op];
  return inputs.length && typed(op, inputs[0]) in OPERATORS ? elementwise2 : void 0;
}

// bridge/web/polyfill/gpu/layers.js
var PARAMETERS = ["b", "scale", "zero", "bias"];
function storedIn(step) {
  const view2 = traced(step);
  return isWhole(view2) ? view2.base.args?.stored : void 0;
}
function kindOf({ args }) {
  const { size, view: view2 = traced(args.b), blocks, zero } = args;
  const hasOwnScales = !blocks || product(args.scale.shape) === size[1] * blocks.byColumn;
  const isPlain = size.length === 2 && !args.picks && !args.addend && args.low === void 0;
  if (!isPlain || !hasOwnScales || !isWhole(view2) || !isWhole(traced(args.a))) return void 0;
  const types = PARAMETERS.map(
    (name) => args[name] ? storedIn(args[name])?.descriptor.dataType : "none"
  );
  if (zero && product(traced(zero).base.shape) === 1) types[2] = valuesOf(traced(zero).base)?.[0];
  return types.includes(void 0) ? void 0 : JSON.stringify([args.a.shape, types, blocks]);
}
function join(siblings) {
  const [first, outputs] = [siblings[0].args, siblings.map(({ args: args2 }) => args2.size[1])];
  const size = [first.size[0], outputs.reduce((a, b) => a + b)];
  const names = PARAMETERS.filter((name) => first[name] && storedIn(first[name]));
  const lists = names.map((name) => siblings.map(({ args: args2 }) => Object(storedIn(args2[name]))));
  if (!lists.every(Constant.canJoin) || new Set(lists.flat()).size < lists.flat().length) return;
  const args = { ...first, size, view: void 0 };
  for (const [i, name] of names.entries()) {
    const stored = Constant.join(lists[i]);
    const shape = [size[1], product(stored.descriptor.shape) / size[1]];
    args[name] = stepOf(stored.descriptor.dataType, shape, [], {
      op: "constant",
      args: { stored }
    });
  }
  const all = withNamedInputs({ ...siblings[0], shape: size }, "product", args);
  let start = 0;
  for (const [i, step] of siblings.entries()) {
    const slice = { op: "slice", args: { axis: 1, start, count: outputs[i], stride: 1 } };
    const own = stepOf(step.dataType, [size[0], outputs[i]], [all], slice);
    Object.assign(step, { op: "reshape", inputs: [own] });
    start += outputs[i];
  }
}
function normalizeWithin(step) {
  const [{ a, size, picks }, view2] = [step.args, traced(step.args.a)];
  const { op, args, inputs, shape } = view2.base;
  const isFew = size.length === 2 && size[0] < LEAST_TILED_PIXELS && !picks;
  if (!isFew || op !== "normalize" || args.centred || args.bias || !args.scale) return;
  if (!isWhole(view2) || shape.at(-1) !== a.shape[3]) return;
  const more = { a: reshape(inputs[0], a.shape), gain: args.scale, epsilon: args.epsilon };
  Object.assign(step, withNamedInputs(step, "product", { ...step.args, ...more }));
}
function fuseLayers(roots) {
  const products = () => schedule(roots, () => false).filter(({ op }) => op === "product");
  const readers = /* @__PURE__ */ new Map();
  for (const step of products()) {
    const [kind, { base }] = [kindOf(step), traced(step.args.a)];
    const kinds = readers.get(base) ?? {};
    if (kind) readers.set(base, { ...kinds, [kind]: [...kinds[kind] ?? [], step] });
  }
  for (const siblings of [...readers.values()].flatMap(Object.values)) {
    if (siblings.length > 1) join(siblings);
  }
  products().forEach(normalizeWithin);
}

// bridge/web/polyfill/gpu/plan.js
var GpuPlan = class extends Plan {
  #buffers = 0;
  /** @param {Device} device */
  constructor(device) {
    super(
      /** @type {any} */
      void 0
    );
    this.device = device;
  }
  /** @param {Step[]} roots */
  fuse(roots) {
    super.fuse(roots);
    fuseLayers(roots);
  }
  /** @param {Step} step @returns {any} */
  newConstant(step) {
    return new Constant(this.device, step);
  }
  /** @param {string} name @param {Record<string, any>} args @param {number} items */
  dispatch(name, args, items, source = "") {
    const operands = Object.values(args).filter((x) => x?.base);
    return this.add(
      { name: Object(name).valueOf(), args, items, cost: 0, operands, step: this.step, source },
      args.y
    );
  }
  /**
   * A copy or a "put" always writes to `y`. Any other operator may give an equal result from before instead, since
   * the layers of a model repeat their arithmetic on positions.
   * @param {string} operator @param {Operand} y @param {Operand[]} inputs
   */
  map(operator, y, inputs) {
    if (operator === "copy.i" || operator === "put") return this.#apply(operator, y, inputs);
    const name = [y.shape, y.base.isStatic, ...inputs.map((x) => this.#nameOf(x))].join(" ");
    return this.shared(operator, name, () => this.#apply(operator, y, inputs));
  }
  /** @param {Operand} operand */
  #nameOf({ base, offset, shape, strides }) {
    if (base.values?.length === 1) return `=${wordOf(base.values)}`;
    return `${this.shared(base, "number", () => this.#buffers++)}+${offset}:${shape}:${strides}`;
  }
  /** @param {string} operator @param {Operand} y @param {Operand[]} inputs */
  #apply(operator, y, inputs) {
    const views = new Map(inputs.map((x) => [x, broadcastTo(x, y.shape)]));
    const formula = { operator, inputs: inputs.map((x) => Object(views.get(x))) };
    const [operands, items] = [[...operandsOf(formula), y], product(y.shape)];
    return this.add({ args: { y }, formula, operands, items, cost: 0, step: this.step }, y);
  }
  /** @returns {never} */
  onHost() {
    throw new Error(`the GPU has no kernel for "${this.step.op}" in layer "${this.step.label}"`);
  }
};

// bridge/web/polyfill/engine/lifetimes.js
var buffersOf = (calls) => calls.flatMap((call) => call.operands.map((x) => x.base));
function staticBuffers(setup, calls) {
  const kept = /* @__PURE__ */ new Set([
    ...buffersOf(calls).filter((x) => x.isStatic),
    ...buffersOf(setup).filter((x) => x.values)
  ]);
  return [...kept].filter((buffer) => buffer.address === void 0);
}
function placeBuffers(calls, allocate, free) {
  calls.forEach(({ operands }, i) => operands.forEach(({ base }) => base.last = i));
  const places = /* @__PURE__ */ new Map();
  for (const [i, { operands }] of calls.entries()) {
    for (const { base } of operands) {
      base.first ??= i;
      if (base.address !== void 0 || base.port !== void 0 || places.has(base)) continue;
      places.set(base, allocate(base.bytes));
    }
    for (const { base } of operands) {
      if (base.last !== i || !places.has(base)) continue;
      free(
        /** @type {T} */
        places.get(base)
      );
      base.last = -1;
    }
  }
  return places;
}
var momentsOf = (calls, inputs, ports) => ports.map(({ first = 0, last = 0 }, i) => {
  if (i < inputs.length) return last;
  return calls[first].isCopy ? first + 0.5 : first;
});
function isOverwritten(moments, sources, targets, i) {
  const target = targets.indexOf(sources[i]);
  return target >= 0 && moments[i] >= moments[sources.length + target];
}

// bridge/web/polyfill/gpu/program.js
var UNIFORM_ALIGNMENT = 64;
var MOST_GROUPS_ACROSS = 65535;
var lanesOf = ({ length, inner = 1 }) => length < 64 ? 1 : inner > 1 ? 8 : 64;
function describe(call) {
  const own = call.formula ? spell(call.formula, Object(call.args.y)) : call;
  const name = (
    /** @type {KernelName} */
    call.name ?? "map"
  );
  const { reads, lists, floats, integers, constants, threads, work } = KERNELS[name];
  const args = { ...own.args, items: call.items, LANES: lanesOf(own.args) };
  const number2 = (field) => {
    const value = args[field]?.offset ?? args[field] ?? (reads.includes(field) ? -1 : void 0);
    if (value === void 0) throw new Error(`the kernel "${name}" needs "${field}"`);
    return Number(value);
  };
  const words = [
    ...Object.entries(lists).flatMap(
      ([field, vectors]) => Object.assign(Array(4 * vectors).fill(0), args[field])
    ),
    ...new Int32Array(Float32Array.from(floats, number2).buffer),
    ...integers.map(number2)
  ];
  const declarations = [
    ...constants.map((field) => `const ${field} = ${number2(field)};`),
    ...reads.map((field) => `const ${field}_TYPE = ${typeOf(args[field]?.base)};`)
  ];
  const groups = Math.ceil(
    product(work.map((x) => typeof x === "string" ? args[x] : x)) / threads
  );
  const down = Math.ceil(groups / MOST_GROUPS_ACROSS);
  return {
    name,
    variant: declarations.join("") + (own.source ?? ""),
    words,
    grid: [Math.ceil(groups / down), down],
    /** @type {(Buffer | undefined)[]} */
    buffers: ["y", ...reads].map((field) => args[field]?.base)
  };
}
var Sequence = class {
  #device;
  #borrowed = /* @__PURE__ */ new Set();
  #uniforms;
  #calls;
  /** @param {Device} device @param {Call[]} calls */
  constructor(device, calls) {
    this.#device = device;
    const busy = /* @__PURE__ */ new Set();
    const borrow = (bytes) => device.borrow(bytes, busy, this.#borrowed);
    const places = placeBuffers(calls, borrow, (buffer) => busy.delete(buffer));
    const all = [];
    this.#calls = calls.map((call) => {
      const { name, variant, words, grid, buffers } = describe(call);
      const offset = 4 * all.length;
      all.push(...words, ...Array(-words.length & UNIFORM_ALIGNMENT - 1).fill(0));
      return {
        ...{ grid, offset, size: 4 * all.length - offset, isCopy: call.isCopy },
        layout: device.layout(name),
        pipeline: (
          /** @type {any} */
          device.pipeline(name, variant)
        ),
        // Each is a GPUBuffer, or a port's number.
        places: buffers.map((x) => x ? x.address ?? places.get(x) ?? x.port : device.nothing),
        /** @type {any[]} */
        bound: [],
        group: void 0
      };
    });
    this.#uniforms = device.filled(Int32Array.from([...all, 0]), true);
  }
  async compile() {
    for (const call of this.#calls) call.pipeline = await call.pipeline;
  }
  /** @param {any[]} ports Their GPUBuffers. */
  run(ports) {
    const { gpu } = this.#device;
    const resolved = (place) => typeof place === "number" ? ports[place] : place;
    this.#device.record((encoder) => {
      const pass = encoder.beginComputePass();
      for (const call of this.#calls) {
        const { places, bound, layout, offset, size } = call;
        if (call.isCopy && resolved(places[0]) === resolved(places[1])) continue;
        if (places.some((place, i) => resolved(place) !== bound[i])) {
          call.bound = places.map(resolved);
          const uniform = { buffer: this.#uniforms, offset, size };
          const resources = [uniform, ...call.bound.map((buffer) => ({ buffer }))];
          const entries = resources.map((resource, binding) => ({ binding, resource }));
          call.group = gpu.createBindGroup({ layout, entries });
        }
        pass.setPipeline(call.pipeline);
        pass.setBindGroup(0, call.group);
        pass.dispatchWorkgroups(...call.grid);
      }
      pass.end();
    });
  }
  free() {
    this.#device.free(this.#uniforms);
    this.#device.giveBack(this.#borrowed);
  }
};
var Program = class _Program {
  devices = ["gpu"];
  #device;
  #sequence;
  #statics;
  #constants;
  #moments;
  /** What depends on no input runs now. @param {Device} device @param {Plan} plan @param {Step[]} inputs @param {Buffer[]} ports */
  static async build(device, plan, inputs, ports) {
    const calls = fuseFormulas(plan.calls, []);
    const setup = fuseFormulas(plan.setup, calls);
    const statics = staticBuffers(setup, calls);
    for (const buffer of statics) {
      const { values, bytes } = buffer;
      buffer.address = values ? device.filled(values) : device.allocate(bytes, "a constant");
    }
    const [once, sequence] = [setup, calls].map((list) => new Sequence(device, list));
    await once.compile();
    await sequence.compile();
    if (setup.length) once.run([]);
    once.free();
    await device.verify();
    const held = { statics: statics.map(({ address }) => address), constants: plan.constants };
    return new _Program(device, sequence, held, inputs, momentsOf(calls, inputs, ports));
  }
  /**
   * @param {Device} device @param {Sequence} sequence
   * @param {{ statics: any[], constants: Plan["constants"] }} held
   * @param {Step[]} inputs @param {number[]} moments
   */
  constructor(device, sequence, { statics, constants }, inputs, moments) {
    this.#device = device;
    this.#sequence = sequence;
    this.#statics = statics;
    this.#constants = [...constants.values()];
    this.inputs = inputs;
    this.#moments = moments;
  }
  /** A tensor may be both a source and a target. @param {Tensor[]} sources @param {Tensor[]} targets */
  run(sources, targets) {
    const device = this.#device;
    const buffers = [...sources, ...targets].map(({ address }) => address);
    const copies = [];
    for (const [i, { address }] of sources.entries()) {
      if (!isOverwritten(this.#moments, sources, targets, i)) continue;
      copies.push(buffers[i] = device.allocate(address.size, "a copy of an input"));
      device.copy(address, buffers[i], address.size);
    }
    this.#sequence.run(buffers);
    copies.forEach((buffer) => device.free(buffer));
  }
  free() {
    this.#sequence.free();
    this.#statics.forEach((buffer) => this.#device.free(buffer));
    this.#constants.forEach((constant) => constant.free());
  }
};

// bridge/web/polyfill/gpu/index.js
async function startEngine(adapter) {
  const device = await Device.request(adapter);
  return {
    backend: "webgpu",
    threads: 1,
    gpuDevice: device.gpu,
    lost: device.lost,
    failure: () => device.isStopped ? void 0 : device.failure,
    createConstant: (descriptor) => new Constant(device, descriptor),
    createTensor({ dataType, shape }) {
      const bytes = 4 * product(shape);
      const address = device.allocate(bytes, "a tensor");
      return {
        address,
        write: (values) => device.write(address, 0, widened(values)),
        read: (use) => device.read(address, bytes, (x) => use(new (workingArray(dataType))(x))),
        copyFrom: (buffer) => device.copy(buffer, address, bytes),
        copyTo: (buffer) => (device.copy(address, buffer, bytes), device.submit(), device.verify()),
        free: () => device.free(address)
      };
    },
    compile: (roots) => compile(
      roots,
      new GpuPlan(device),
      REWRITES2,
      plannerOf,
      (...planned) => Program.build(device, ...planned)
    ).catch((error) => Promise.reject(device.fail(error.message))),
    stop: () => device.stop()
  };
}
export {
  startEngine
};
