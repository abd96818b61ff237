// bridge/web/loader/errors.js
var messageOf = (error) => error?.message ?? String(error);

// bridge/web/loader/assets.js
function ifResolvable(resolve) {
  try {
    return resolve().href;
  } catch {
    return void 0;
  }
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
var NIBBLES = ["int4", "uint4"];
var MAX_RANK = 5;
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
function checkDescriptor(descriptor, moreTypes) {
  const { dataType, shape } = descriptor;
  const isKnown = ANY_TYPE.includes(dataType) || moreTypes?.includes(dataType);
  check(isKnown, () => `the data type ${dataType} is not supported`);
  check(shape.length <= MAX_RANK, () => `the rank of [${shape}] is above ${MAX_RANK}`);
  check(
    shape.every((size) => Number.isInteger(size) && size > 0),
    () => `[${shape}] is not a valid shape`
  );
  check(byteLengthOf(descriptor) <= MAX_BYTES, () => `[${shape}] is too large`);
}
var asBytes = (source) => ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
function checkedBytes(descriptor, source) {
  const expected = byteLengthOf(descriptor);
  check(
    source.byteLength === expected,
    `the buffer has ${source.byteLength} bytes, not ${expected}`
  );
  return asBytes(source);
}
function fromBytes({ dataType, shape }, bytes) {
  const [Kind, count] = [STORED[dataType], product(shape)];
  if (!Kind) {
    const [values2, sign] = [new Int8Array(count), dataType === "int4" ? 8 : 0];
    for (let i = 0; i < count; i++)
      values2[i] = (bytes[i >> 1] >> 4 * (i & 1) & 15 ^ sign) - sign;
    return values2;
  }
  const { buffer, byteOffset } = bytes.byteOffset % Kind.BYTES_PER_ELEMENT ? bytes.slice() : bytes;
  const stored = new Kind(buffer, byteOffset, count);
  if (dataType !== "float16") return stored;
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) values[i] = fromHalf(stored[i]);
  return values;
}
var toBuffer = (dataType, values) => new STORED[dataType](dataType === "float16" ? values.map(toHalf) : values).buffer;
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
function labelled(name, make) {
  label = name;
  return make();
}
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
  const stack2 = [...roots];
  while (stack2.length) {
    const node = stack2[stack2.length - 1];
    const waiting = known(node) ? [] : node.inputs.filter((input) => !known(input) && !order.has(input));
    if (waiting.length) stack2.push(...waiting.reverse());
    else if (stack2.pop() && !known(node)) order.add(node);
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
function sliced(values, [outer, size, inner], start, count) {
  const row = (i) => values.subarray((i * size + start) * inner, (i * size + start + count) * inner);
  if (outer === 1) return row(0);
  const result = new values.constructor(outer * count * inner);
  for (let i = 0; i < outer; i++) result.set(row(i), i * count * inner);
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
var relayout = (x, from, to) => transpose(x, { permutation: [...to].map((axis) => from.indexOf(axis)) });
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
function narrow(x, axis, start, count, stride = 1) {
  const inside = [start, start + (count - 1) * stride].every(
    (cell2) => cell2 >= 0 && cell2 < x.shape[axis]
  );
  check(count > 0 && inside, () => `the cells to take are not inside axis ${axis} of [${x.shape}]`);
  if (count === x.shape[axis] && !start) return x;
  const [sizes, cell] = [around(x, axis), (i) => start + i * stride];
  return stepOf(x.dataType, withSize(x.shape, axis, count), [x], {
    op: "slice",
    args: { sizes, axis, start, count, stride },
    spelled: () => pick(x, axis, count, cell),
    host: (values) => stride === 1 ? sliced(values, sizes, start, count) : taken(values, sizes, tabulate(count, cell))
  });
}
function eachAxis(x, lists, apply) {
  const valid = lists.every((list) => list.length === x.shape.length && list.every((n) => n >= 0));
  check(valid, () => `each list needs a size for every axis of [${x.shape}]`);
  return axesOf(x).reduce(apply, x);
}
var slice = (x, starts, sizes, { strides = x.shape.map(() => 1) } = {}) => eachAxis(x, [starts, sizes, strides], (y, axis) => {
  check(strides[axis] > 0, "a stride is 0");
  return narrow(y, axis, starts[axis], Math.ceil(sizes[axis] / strides[axis]), strides[axis]);
});
function split(x, splits, { axis = 0 } = {}) {
  checkAxes(x, [axis]);
  const sizes = typeof splits === "number" ? tabulate(splits, () => x.shape[axis] / splits) : splits;
  const fits = sizes.every(Number.isInteger) && sizes.reduce((a, b) => a + b, 0) === x.shape[axis];
  check(fits, () => `${x.shape[axis]} cannot be split into ${splits}`);
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return narrow(x, axis, end - size, size);
  });
}
var reverse = (x, { axes = axesOf(x) } = {}) => {
  checkAxes(x, axes);
  return [...axes].reduce((y, axis) => narrow(y, axis, x.shape[axis] - 1, x.shape[axis], -1), x);
};
var tile = (x, repetitions) => eachAxis(
  x,
  [repetitions],
  (y, axis) => pick(y, axis, x.shape[axis] * repetitions[axis], (i) => i % x.shape[axis])
);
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
var triangular = (x, { upper = true, diagonal = 0 } = {}) => {
  const [rows, columns] = x.shape.slice(-2);
  const kept = tabulate(rows * columns, (i) => {
    const above = i % columns - Math.floor(i / columns) - diagonal;
    return Number(upper ? above >= 0 : above <= 0);
  });
  return where(fixed("uint8", [rows, columns], kept), x, scalar(x, 0));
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
var elementwise = (op2, apply, { integers = apply, resultType } = {}) => (a, b) => {
  const inputs = b === void 0 ? [a] : [a, typeof b === "number" ? scalar(a, b) : b];
  const exact = isFloat(a.dataType) ? apply : integers;
  return eachElement(resultType ?? a.dataType, inputs, exact, { op: op2 });
};
var predicate = (op2, holds) => elementwise(op2, holds, { resultType: "uint8" });
var compound = (op2, spell) => (...inputs) => {
  const shape = broadcast(...inputs.map((x) => x.shape));
  return stepOf(inputs[0].dataType, shape, inputs, { op: op2, spelled: () => spell(...inputs) });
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
var elu = (x, { alpha = 1 } = {}) => alpha === 1 ? unitElu(x) : prelu(unitElu(x), scalar(x, alpha));
var log1p = compound("log1p", (x) => {
  const ratio = div(x, add(x, 2));
  const terms = [13, 11, 9, 7, 5, 3].map((power) => 2 / power);
  return mul(ratio, add(polynomial(mul(ratio, ratio), terms), 2));
});
var softplus = (x) => add(relu(x), log1p(exp(mul(abs(x), -1))));

// bridge/web/polyfill/indexing.js
var cellAt = (index, size) => index < 0 ? Math.max(index + size, 0) : Math.min(index, size - 1);
var cellsAt = (indices, size) => stepOf("int32", indices.shape, [indices], {
  op: "cell",
  args: { size },
  host: (at) => at.map((index) => cellAt(index, size))
});
var gather = (x, indices, { axis = 0 } = {}) => {
  checkAxes(x, [axis]);
  return take(x, cellsAt(indices, x.shape[axis]), axis);
};
function elementOffsets(x, indices, axis) {
  checkAxes(x, [axis]);
  checkShape(indices, withSize(x.shape, axis, indices.shape[axis]));
  const [, size, inner] = around(x, axis);
  const block = indices.shape[axis] * inner;
  return stepOf("int32", indices.shape, [indices], {
    op: "elementOffsets",
    args: { axis, size },
    host: (at) => at.map(
      (index, i) => (Math.floor(i / block) * size + cellAt(index, size)) * inner + i % inner
    )
  });
}
function rowNumbers(x, indices) {
  const depth = indices.shape[indices.shape.length - 1];
  check(depth <= x.shape.length, `[${indices.shape}] does not hold coordinates in [${x.shape}]`);
  const sizes = x.shape.slice(0, depth);
  const rows = stepOf("int32", indices.shape.slice(0, -1), [indices], {
    op: "rowNumbers",
    args: { sizes },
    host: (at) => new Int32Array(at.length / depth).map(
      (_, i) => sizes.reduce((row, size, axis) => row * size + cellAt(at[i * depth + axis], size), 0)
    )
  });
  return [rows, x.shape.slice(depth)];
}
var asRows = (x, rowShape) => reshape(x, [product(x.shape) / product(rowShape), ...rowShape]);
var gatherRows = (x, rows, rowShape) => take(asRows(x, rowShape), rows, 0);
function scatterRows(x, updates, rows, rowShape) {
  checkShape(updates, [...rows.shape, ...rowShape]);
  const [old, fresh] = [x, updates].map((part) => asRows(part, [product(rowShape)]));
  return reshape(stepOf(x.dataType, old.shape, [old, fresh, rows], { op: "scatter" }), x.shape);
}
var gatherElements = (x, indices, { axis = 0 } = {}) => gatherRows(x, elementOffsets(x, indices, axis), []);
var gatherND = (x, indices) => gatherRows(x, ...rowNumbers(x, indices));
var scatterElements = (x, indices, updates, { axis = 0 } = {}) => scatterRows(x, updates, elementOffsets(x, indices, axis), []);
var scatterND = (x, indices, updates) => scatterRows(x, updates, ...rowNumbers(x, indices));

// bridge/web/polyfill/reductions.js
function asLines(x, axes, keep) {
  checkAxes(x, axes);
  const others = axesOf(x).filter((axis) => !axes.includes(axis));
  const sizes = (some) => some.map((axis) => x.shape[axis]);
  const shape = keep ? x.shape.map((size, axis) => axes.includes(axis) ? 1 : size) : sizes(others);
  const last = Math.max(...axes);
  const groups = [others.filter((a) => a < last), [...axes].sort(), others.filter((a) => a > last)];
  const moved = transpose(x, { permutation: groups.flat() });
  return [reshape(moved, groups.map(sizes).map(product)), shape];
}
function eachLine(op2, dataType, lines, fold) {
  const [outer, size, inner] = lines.shape;
  const host = (values) => {
    const result = new (workingArray(dataType))(outer * inner);
    for (let i = 0; i < result.length; i++) {
      result[i] = fold(values, Math.floor(i / inner) * size * inner + i % inner, size, inner);
    }
    return result;
  };
  return stepOf(dataType, [outer, 1, inner], [lines], { op: op2, args: { sizes: lines.shape }, host });
}
var LONGEST_SUM = 4096;
function inParts(lines) {
  const [outer, size, inner] = lines.shape;
  let length = LONGEST_SUM / 4;
  while (length > 32 && size % length) length--;
  const parts = Math.ceil(size / length);
  const filled = pad(lines, [0, 0, 0], [0, parts * length - size, 0]);
  return reshape(filled, [outer * parts, length, inner]);
}
function reduction(op2, combine) {
  function reduce(lines) {
    const [{ dataType }, [outer, size, inner]] = [lines, lines.shape];
    const floats = isFloat(dataType);
    if (size === 1) return lines;
    if (floats && op2 === "reduceSum" && size > LONGEST_SUM) {
      const sums = reduce(inParts(lines));
      return reduce(reshape(sums, [outer, sums.shape[0] / outer, inner]));
    }
    return eachLine(op2, dataType, lines, (values, first, count, stride) => {
      let result = values[first];
      for (let i = 1; i < count; i++) {
        result = combine(result, values[first + i * stride]);
        if (!floats) result |= 0;
      }
      return result;
    });
  }
  return (x, { axes = axesOf(x), keepDimensions = false } = {}) => {
    const [lines, shape] = asLines(x, axes, keepDimensions);
    return reshape(reduce(lines), shape);
  };
}
var reduceSum = reduction("reduceSum", (a, b) => a + b);
var reduceMax = reduction("reduceMax", (a, b) => Math.max(a, b));
var reduceMin = reduction("reduceMin", (a, b) => Math.min(a, b));
var reduceProduct = reduction("reduceProduct", (a, b) => a * b);
var reduceMean = (x, options) => {
  const sum = reduceSum(x, options);
  return div(sum, product(x.shape) / product(sum.shape));
};
var reduceLogSumExp = (x, options) => {
  const peaks = reduceMax(x, { ...options, keepDimensions: true });
  const shift = elementwise("finiteOrZero", (peak) => Number.isFinite(peak) ? peak : 0)(peaks);
  const result = log(reduceSum(exp(sub(x, shift)), options));
  return add(result, reshape(shift, result.shape));
};
var argExtreme = (op2, beats) => (x, axis, { keepDimensions = false, outputDataType = "int32" } = {}) => {
  check(outputDataType === "int32", `indices of ${outputDataType} are not supported`);
  const [lines, shape] = asLines(x, [axis], keepDimensions);
  const best = eachLine(op2, "int32", lines, (values, first, size, stride) => {
    let at = 0;
    for (let i = 1; i < size; i++) {
      if (beats(values[first + i * stride], values[first + at * stride])) at = i;
    }
    return at;
  });
  return reshape(best, shape);
};
var cumulativeSum = (x, axis, { exclusive = false, reversed = false } = {}) => {
  checkAxes(x, [axis]);
  const [outer, size, inner] = around(x, axis);
  const host = (values) => {
    const result = values.slice();
    for (let line = 0; line < outer * inner; line++) {
      const first = Math.floor(line / inner) * size * inner + line % inner;
      for (let i = 0, sum = 0; i < size; i++) {
        const at = first + (reversed ? size - 1 - i : i) * inner;
        result[at] = exclusive ? sum : sum + values[at];
        sum += values[at];
      }
    }
    return result;
  };
  const args = { sizes: [outer, size, inner], exclusive, reversed };
  return stepOf(x.dataType, x.shape, [x], { op: "cumulativeSum", args, host });
};
var softmax = (x, axis) => {
  checkAxes(x, [axis]);
  if (axis === x.shape.length - 1 && x.shape[axis] > 1)
    return stepOf(x.dataType, x.shape, [x], { op: "softmax" });
  const along2 = { axes: [axis], keepDimensions: true };
  const powers = exp(sub(x, reduceMax(x, along2)));
  return div(powers, reduceSum(powers, along2));
};

// bridge/web/polyfill/normalization.js
function along(parameter, x, axes) {
  checkAxes(x, axes);
  checkShape(
    parameter,
    axes.map((axis) => x.shape[axis])
  );
  const permutation = axesOf(parameter).sort((a, b) => axes[a] - axes[b]);
  return reshape(
    transpose(parameter, { permutation }),
    x.shape.map((size, axis) => axes.includes(axis) ? size : 1)
  );
}
function normalized(centred, variance, axes, { scale, bias, epsilon = 1e-5 }) {
  const unit = div(centred, sqrt(add(variance, epsilon)));
  const scaled = scale ? mul(unit, along(scale, unit, axes)) : unit;
  return bias ? add(scaled, along(bias, unit, axes)) : scaled;
}
function moments(x, axes) {
  const centred = sub(x, reduceMean(x, { axes, keepDimensions: true }));
  return [centred, reduceMean(mul(centred, centred), { axes, keepDimensions: true })];
}
function alongRows(x, { scale, bias, epsilon = 1e-5 }, centred, spelled) {
  const parameters = [scale, bias].filter(Boolean);
  parameters.forEach((parameter) => checkShape(parameter, x.shape.slice(-1)));
  const args = { scale, bias, epsilon, centred };
  return stepOf(x.dataType, x.shape, [x, ...parameters], { op: "normalize", args, spelled });
}
var batchNormalization = (x, mean, variance, { axis = 1, ...options } = {}) => normalized(sub(x, along(mean, x, [axis])), along(variance, x, [axis]), [axis], options);
var instanceNormalization = (x, { layout = "nchw", ...options } = {}) => normalized(
  ...moments(x, [layout.indexOf("h"), layout.indexOf("w")]),
  [layout.indexOf("c")],
  options
);
var layerNormalization = (x, { axes = axesOf(x).slice(1), ...options } = {}) => {
  const spelled = () => normalized(...moments(x, axes), axes, options);
  const isLast = axes.length === 1 && axes[0] === x.shape.length - 1;
  return isLast ? alongRows(x, options, 1, spelled) : spelled();
};
var rmsNormalization = (x, options = {}) => {
  const axes = [x.shape.length - 1];
  const meanSquare = () => reduceMean(mul(x, x), { axes, keepDimensions: true });
  return alongRows(x, options, 0, () => normalized(x, meanSquare(), axes, options));
};

// bridge/web/polyfill/products.js
var matmul = (a, b) => {
  const [[rows, inner], [depth, columns]] = [a.shape.slice(-2), b.shape.slice(-2)];
  check(inner === depth, `cannot multiply [${a.shape}] by [${b.shape}]`);
  const batch = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...batch, rows, columns];
  if (product(b.shape) === depth * columns) {
    const flat = [reshape(a, [product(batch) * rows, inner]), reshape(b, [depth, columns])];
    const y2 = stepOf(a.dataType, [product(batch) * rows, columns], flat, { op: "matmul" });
    return reshape(y2, shape);
  }
  const stacks = [a, b].map((x) => {
    const matrix = x.shape.slice(-2);
    return reshape(expand(x, [...batch, ...matrix]), [product(batch), ...matrix]);
  });
  const y = stepOf(a.dataType, [product(batch), rows, columns], stacks, { op: "stackedMatmul" });
  return reshape(y, shape);
};
var times = (x, factor) => factor === 1 ? x : mul(x, factor);
var gemm = (a, b, { c, alpha = 1, beta = 1, aTranspose = false, bTranspose = false } = {}) => {
  const result = times(matmul(aTranspose ? transpose(a) : a, bTranspose ? transpose(b) : b), alpha);
  const sum = c ? add(result, times(c, beta)) : result;
  checkShape(sum, result.shape);
  return sum;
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
var quantizeLinear = (x, scale, zeroPoint) => {
  checkShape(zeroPoint, scale.shape);
  const inputs = [x, spread(scale, x), spread(cast(zeroPoint, "float32"), x)];
  const [minValue, maxValue] = boundsOf(zeroPoint.dataType);
  const asFloats = stepOf("float32", x.shape, inputs, {
    op: "quantize",
    args: { dataType: zeroPoint.dataType },
    spelled: () => clamp(add(roundEven(exactDiv(x, inputs[1])), inputs[2]), { minValue, maxValue })
  });
  return Object.assign(cast(asFloats, zeroPoint.dataType), { asFloats });
};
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

// bridge/web/polyfill/recurrent.js
var activationsOf = (names) => names.map((name) => {
  const activation = { relu, sigmoid, tanh }[name];
  check(activation, `there is no activation "${name}"`);
  return activation;
});
function dense(weight, bias) {
  checkShape(bias, weight.shape.slice(0, 1));
  const flipped = transpose(weight);
  return (x) => bias ? add(matmul(x, flipped), bias) : matmul(x, flipped);
}
var gatesOf = (sums, layout) => Object.fromEntries(split(sums, layout.length, { axis: 1 }).map((part, i) => [layout[i], part]));
function gruStep(recurrentWeight, options) {
  const {
    recurrentBias,
    resetAfter = true,
    layout = "zrn",
    activations = ["sigmoid", "tanh"]
  } = options;
  const [gate, candidate] = activationsOf(activations);
  const keep = dense(recurrentWeight, recurrentBias);
  return (x, [hidden]) => {
    const [fed, kept] = [x, keep(hidden)].map((sums) => gatesOf(sums, layout));
    const [update, reset] = [gate(add(fed.z, kept.z)), gate(add(fed.r, kept.r))];
    const memory = resetAfter ? mul(reset, kept.n) : gatesOf(keep(mul(reset, hidden)), layout).n;
    return [
      add(mul(update, hidden), mul(sub(scalar(x, 1), update), candidate(add(fed.n, memory))))
    ];
  };
}
function lstmStep(recurrentWeight, options) {
  const {
    recurrentBias,
    peepholeWeight,
    layout = "iofg",
    activations = ["sigmoid", "tanh", "tanh"]
  } = options;
  const [gate, candidate, squash] = activationsOf(activations);
  const keep = dense(recurrentWeight, recurrentBias);
  const peepholes = peepholeWeight ? split(peepholeWeight, 3) : [];
  return (x, [hidden, cell]) => {
    const sums = gatesOf(add(keep(hidden), x), layout);
    const [input, output, forget] = [..."iof"].map(
      (name, i) => gate(peepholes[i] ? add(sums[name], mul(cell, peepholes[i])) : sums[name])
    );
    const next = add(mul(forget, cell), mul(input, candidate(sums.g)));
    return [mul(output, squash(next)), next];
  };
}
function advance(cell, fed, states, hiddenSize) {
  states.forEach((state) => checkShape(state, [fed.shape[0], hiddenSize]));
  return cell(fed, states);
}
var once = (makeCell, [x, weight, recurrentWeight, ...states], hiddenSize, options = {}) => advance(makeCell(recurrentWeight, options), dense(weight, options.bias)(x), states, hiddenSize);
var unstack = (x, count) => {
  checkShape(x, [count, ...x.shape.slice(1)]);
  return split(x, count).map((part) => reshape(part, x.shape.slice(1)));
};
var stack = (parts) => concat(
  parts.map((part) => reshape(part, [1, ...part.shape])),
  0
);
var overTime = (makeCell, stateNames) => (input, weight, recurrentWeight, steps, hiddenSize, options = {}) => {
  const { direction = "forward", returnSequence = false } = options;
  const count = direction === "both" ? 2 : 1;
  const zeros = expand(scalar(input, 0), [input.shape[1], hiddenSize]);
  const sides = tabulate(count, (side) => {
    const ofSide = (given) => given?.shape ? unstack(given, count)[side] : given;
    const own = Object.fromEntries(
      Object.entries(options).map(([name, given]) => [name, ofSide(given)])
    );
    const cell = makeCell(ofSide(recurrentWeight), own);
    const frames = unstack(dense(ofSide(weight), own.bias)(input), steps);
    let states = stateNames.map((name) => own[name] ?? zeros);
    const sequence = [];
    for (let i = 0; i < steps; i++) {
      const time = side || direction === "backward" ? steps - 1 - i : i;
      states = advance(cell, frames[time], states, hiddenSize);
      sequence[time] = states[0];
    }
    return { states, sequence };
  });
  const finals = stateNames.map((_, i) => stack(sides.map(({ states }) => states[i])));
  if (!returnSequence) return finals;
  return [
    ...finals,
    stack(tabulate(steps, (time) => stack(sides.map(({ sequence }) => sequence[time]))))
  ];
};

// bridge/web/polyfill/spatial.js
function geometryOf(window, { padding = [0, 0, 0, 0], strides = [1, 1], dilations = [1, 1] }) {
  const pairs = [window, strides, dilations].every(
    (pair) => pair.length === 2 && Math.min(...pair) > 0
  );
  check(pairs && padding.length === 4, "the window, padding, strides or dilations are invalid");
  return {
    window: [...window],
    padding: [...padding],
    strides: [...strides],
    dilations: [...dilations]
  };
}
function slack(x, { window, padding, dilations }) {
  const room = tabulate(
    2,
    (i) => x.shape[1 + i] + padding[2 * i] + padding[2 * i + 1] - (window[i] - 1) * dilations[i] - 1
  );
  check(Math.min(...room) >= 0, `the window [${window}] is larger than the padded input`);
  return room;
}
var windowCounts = (x, geometry) => slack(x, geometry).map((room, i) => Math.floor(room / geometry.strides[i]) + 1);
function convolve(x, filter, geometry, groups, bias) {
  const [batch, , , channels] = x.shape;
  const [outputs, , , inputs] = filter.shape;
  const fits = channels === inputs * groups && outputs % groups === 0;
  check(fits, `${channels} channels in ${groups} groups do not suit the filter`);
  checkShape(bias, [outputs]);
  const shape = [batch, ...windowCounts(x, geometry), outputs];
  const by = (op2, weights, spelled) => stepOf(x.dataType, shape, [x, weights, ...bias ? [bias] : []], {
    op: op2,
    args: geometry,
    spelled
  });
  if (groups === 1) return by("conv", filter);
  if (inputs === 1) return by("depthwiseConv", relayout(filter, "ohwi", "ihwo"));
  return by("groupedConv", filter, () => {
    const [filters, biases] = [filter, bias].map((whole2) => whole2 ? split(whole2, groups) : []);
    const parts = split(x, groups, { axis: 3 });
    return concat(
      parts.map((part, i) => convolve(part, filters[i], geometry, 1, biases[i])),
      3
    );
  });
}
var conv2d = (input, filter, options = {}) => {
  const { groups = 1, inputLayout = "nchw", filterLayout = "oihw", bias } = options;
  const [x, w] = [relayout(input, inputLayout, "nhwc"), relayout(filter, filterLayout, "ohwi")];
  const y = convolve(x, w, geometryOf(w.shape.slice(1, 3), options), groups, bias);
  return relayout(y, "nhwc", inputLayout);
};
function spaced(x, axis, stride) {
  const cells = reshape(x, [
    product(x.shape.slice(0, axis + 1)),
    1,
    product(x.shape.slice(axis + 1))
  ]);
  return reshape(
    pad(cells, [0, 0, 0], [0, stride - 1, 0]),
    withSize(x.shape, axis, x.shape[axis] * stride)
  );
}
var convTranspose2d = (input, filter, options = {}) => {
  const {
    groups = 1,
    inputLayout = "nchw",
    filterLayout = "iohw",
    outputPadding = [0, 0],
    bias
  } = options;
  const [x, w] = [relayout(input, inputLayout, "nhwc"), relayout(filter, filterLayout, "hwio")];
  const [height, width, inputs, outputs] = w.shape;
  const { window, padding, strides, dilations } = geometryOf([height, width], options);
  check(
    inputs === x.shape[3] && inputs % groups === 0,
    `${x.shape[3]} channels in ${groups} groups do not suit the filter`
  );
  const reach = tabulate(2, (i) => (window[i] - 1) * dilations[i] + 1);
  const sizes = options.outputSizes ?? tabulate(
    2,
    (i) => (x.shape[1 + i] - 1) * strides[i] + reach[i] - padding[2 * i] - padding[2 * i + 1] + outputPadding[i]
  );
  const taps = tabulate(2, (i) => Math.ceil(reach[i] / strides[i]));
  const dilated = [0, 1].reduce((y2, i) => narrow(spaced(y2, i, dilations[i]), i, 0, reach[i]), w);
  const filled = pad(
    dilated,
    [0, 0, 0, 0],
    [...tabulate(2, (i) => taps[i] * strides[i] - reach[i]), 0, 0]
  );
  const byPhase = reshape(filled, [
    taps[0],
    strides[0],
    taps[1],
    strides[1],
    groups,
    inputs / groups,
    outputs
  ]);
  const mirrored = transpose(reverse(byPhase, { axes: [0, 2] }), {
    permutation: [4, 1, 3, 6, 0, 2, 5]
  });
  const channels = [groups, ...strides, outputs];
  checkShape(bias, [groups * outputs]);
  const biases = bias && reshape(expand(reshape(bias, [groups, 1, 1, outputs]), channels), [product(channels)]);
  const counts = tabulate(2, (i) => Math.ceil((padding[2 * i] + sizes[i]) / strides[i]));
  const margins = counts.flatMap((count, i) => [taps[i] - 1, Math.max(count - x.shape[1 + i], 0)]);
  const filters = reshape(mirrored, [product(channels), ...taps, inputs / groups]);
  const phases = convolve(x, filters, geometryOf(taps, { padding: margins }), groups, biases);
  const [batch, rows, columns] = phases.shape;
  const y = reshape(
    transpose(reshape(phases, [batch, rows, columns, ...channels]), {
      permutation: [0, 1, 4, 2, 5, 3, 6]
    }),
    [batch, rows * strides[0], columns * strides[1], groups * outputs]
  );
  const kept = slice(y, [0, padding[0], padding[2], 0], [batch, ...sizes, y.shape[3]]);
  return relayout(kept, "nhwc", inputLayout);
};
var pooling = (pool) => (input, options = {}) => {
  const { layout = "nchw", outputShapeRounding = "floor", outputSizes } = options;
  const x = relayout(input, layout, "nhwc");
  const geometry = geometryOf(options.windowDimensions ?? x.shape.slice(1, 3), options);
  if (outputSizes ? `${outputSizes}` !== `${windowCounts(x, geometry)}` : outputShapeRounding === "ceil") {
    slack(x, geometry).forEach((room, i) => {
      geometry.padding[2 * i + 1] += Math.ceil(room / geometry.strides[i]) * geometry.strides[i] - room;
    });
  }
  check(
    !outputSizes || `${outputSizes}` === `${windowCounts(x, geometry)}`,
    `[${outputSizes}] are not the output's sizes`
  );
  return relayout(pool(x, geometry), "nhwc", layout);
};
var WHOLE_IMAGE = { axes: [1, 2], keepDimensions: true };
var isGlobal = (x, { window, padding }) => `${window}` === `${x.shape.slice(1, 3)}` && !Math.max(...padding);
function windowSums(x, geometry) {
  if (isGlobal(x, geometry) && !Math.max(...slack(x, geometry))) return reduceSum(x, WHOLE_IMAGE);
  return convolve(
    x,
    expand(scalar(x, 1), [x.shape[3], ...geometry.window, 1]),
    geometry,
    x.shape[3]
  );
}
function realCells(x, geometry) {
  const { window, padding, strides, dilations } = geometry;
  const [rows, columns] = windowCounts(x, geometry).map(
    (count, i) => tabulate(count, (at) => {
      const cells = tabulate(
        window[i],
        (tap) => at * strides[i] + tap * dilations[i] - padding[2 * i]
      );
      return cells.filter((cell) => cell >= 0 && cell < x.shape[1 + i]).length;
    })
  );
  return {
    shape: [rows.length, columns.length, 1],
    counts: rows.flatMap((row) => columns.map((column) => row * column))
  };
}
function windowPeaks(x, geometry) {
  const { window, padding, strides, dilations } = geometry;
  const counts = windowCounts(x, geometry);
  if (isGlobal(x, geometry)) return reduceMax(x, WHOLE_IMAGE);
  const padded = pad(x, [0, padding[0], padding[2], 0], [0, padding[1], padding[3], 0], {
    value: -Infinity
  });
  const skipsCells = strides.some((stride, i) => stride > window[i]);
  if (product(dilations) === 1 && product(window) > 1 && !skipsCells) {
    const shape = [x.shape[0], ...counts, x.shape[3]];
    return stepOf(x.dataType, shape, [padded], { op: "maxPool", args: geometry });
  }
  return [0, 1].reduce((y, i) => {
    const taps = tabulate(
      window[i],
      (tap) => narrow(y, 1 + i, tap * dilations[i], counts[i], strides[i])
    );
    return taps.reduce((a, b) => max(a, b));
  }, padded);
}
var averagePool2d = pooling((x, geometry) => {
  const { shape, counts } = realCells(x, geometry);
  return div(
    windowSums(x, geometry),
    fixed(
      x.dataType,
      shape,
      counts.map((count) => count || 1)
    )
  );
});
var l2Pool2d = pooling((x, geometry) => sqrt(windowSums(mul(x, x), geometry)));
var maxPool2d = pooling((x, geometry) => {
  const { shape, counts } = realCells(x, geometry);
  const peaks = windowPeaks(x, geometry);
  return counts.includes(0) ? where(fixed("uint8", shape, counts.map(Math.sign)), peaks, scalar(x, 0)) : peaks;
});
var resample2d = (x, { mode = "nearest-neighbor", scales = [1, 1], sizes, axes = [2, 3] } = {}) => {
  checkAxes(x, axes);
  check(mode === "nearest-neighbor" || mode === "linear", `there is no mode "${mode}"`);
  return [0, 1].reduce((y, i) => {
    const [axis, size] = [axes[i], x.shape[axes[i]]];
    const count = sizes?.[i] ?? Math.floor(size * Math.fround(scales[i]));
    const centres = tabulate(
      count,
      (at) => Math.min(Math.max((2 * at + 1) * size / (2 * count) - 0.5, 0), size - 1)
    );
    if (mode !== "linear" || count === size)
      return pick(y, axis, count, (at) => Math.ceil(centres[at] - 0.5));
    const [low, high] = [Math.floor, Math.ceil].map(
      (edge) => pick(y, axis, count, (at) => edge(centres[at]))
    );
    const weight = fixed(
      x.dataType,
      withSize([1, 1, 1, 1], axis, count),
      centres.map((centre) => centre % 1)
    );
    return add(mul(low, sub(scalar(x, 1), weight)), mul(high, weight));
  }, x);
};

// bridge/web/polyfill/operators.js
function op(dataTypes, signature, build, ownTypes = {}) {
  const parameters = (text = "") => [...text.matchAll(/(\w+)(?::(\d)(\+)?)?/g)].map(([, name, rank, orMore]) => ({
    name,
    ownType: name in ownTypes,
    dataTypes: ownTypes[name] ?? dataTypes,
    rankRange: { min: Number(rank ?? 0), max: rank && !orMore ? Number(rank) : MAX_RANK }
  }));
  const [operands, outputs = "output"] = signature.split("->");
  const [positional, options] = operands.split("|");
  return {
    positional: parameters(positional),
    options: parameters(options),
    outputs: parameters(outputs),
    build
  };
}
var BOOLEAN = ["uint8"];
var BYTES = ["int8", "uint8"];
var INDICES = { indices: ["int32"] };
var unary = (build, dataTypes = FLOATS) => op(dataTypes, "input", (x) => build(x));
var withOptions = (build, dataTypes = FLOATS) => op(dataTypes, "input", build);
var binary = (build) => op(NUMBERS, "a b", build);
var comparison = (build) => op(NUMBERS, "a b", build, { output: BOOLEAN });
var logical = (build) => op(BOOLEAN, "a b", (a, b) => build(a, b));
var floatTest = (build) => op(FLOATS, "a", (a) => build(a), { output: BOOLEAN });
var image = (build) => op(FLOATS, "input:4 -> output:4", build);
var convolution = (build) => op(FLOATS, "input:4 filter:4 | bias:1 -> output:4", build);
var OPERATORS = {
  add: binary(add),
  sub: binary(sub),
  mul: binary(mul),
  div: binary(div),
  max: binary(max),
  min: binary(min),
  pow: binary(pow),
  equal: comparison(predicate("equal", (a, b) => a === b)),
  notEqual: comparison(predicate("notEqual", (a, b) => a !== b)),
  greater: comparison(predicate("greater", (a, b) => a > b)),
  greaterOrEqual: comparison(predicate("greaterOrEqual", (a, b) => a >= b)),
  lesser: comparison(lesser),
  lesserOrEqual: comparison(predicate("lesserOrEqual", (a, b) => a <= b)),
  logicalAnd: logical(predicate("logicalAnd", (a, b) => Boolean(a && b))),
  logicalOr: logical(predicate("logicalOr", (a, b) => Boolean(a || b))),
  logicalXor: logical(predicate("logicalXor", (a, b) => !a !== !b)),
  logicalNot: op(BOOLEAN, "a", (a) => predicate("logicalNot", (value) => !value)(a)),
  isNaN: floatTest(predicate("isNaN", Number.isNaN)),
  isInfinite: floatTest(predicate("isInfinite", (value) => Math.abs(value) === Infinity)),
  where: op(ANY_TYPE, "condition trueValue falseValue", where, { condition: BOOLEAN }),
  abs: unary(abs, NUMBERS),
  neg: unary((x) => mul(x, -1), NUMBERS),
  sign: unary(elementwise("sign", Math.sign), NUMBERS),
  ceil: unary(elementwise("ceil", Math.ceil)),
  floor: unary(elementwise("floor", Math.floor)),
  roundEven: unary(roundEven),
  cos: unary(elementwise("cos", Math.cos)),
  sin: unary(elementwise("sin", Math.sin)),
  tan: unary(elementwise("tan", Math.tan)),
  erf: unary(erf),
  exp: unary(exp),
  log: unary(log),
  sqrt: unary(sqrt),
  reciprocal: unary((x) => div(scalar(x, 1), x)),
  cast: withOptions(cast, ANY_TYPE),
  quantizeLinear: op(FLOATS, "input scale zeroPoint", quantizeLinear, {
    zeroPoint: BYTES,
    output: BYTES
  }),
  dequantizeLinear: op([...BYTES, ...NIBBLES, "int32"], "input scale zeroPoint", dequantizeLinear, {
    scale: FLOATS,
    output: FLOATS
  }),
  relu: unary(relu, NUMBERS),
  sigmoid: unary(sigmoid),
  tanh: unary(tanh),
  gelu: unary(gelu),
  hardSwish: unary(hardSwish),
  softplus: unary(softplus),
  softsign: unary((x) => div(x, add(abs(x), 1))),
  clamp: withOptions(clamp, ANY_TYPE),
  linear: withOptions(linear),
  elu: withOptions(elu),
  leakyRelu: withOptions((x, { alpha = 0.01 } = {}) => prelu(x, scalar(x, alpha))),
  hardSigmoid: withOptions(
    (x, { alpha = 0.2, beta = 0.5 } = {}) => clamp(linear(x, { alpha, beta }), { minValue: 0, maxValue: 1 })
  ),
  prelu: op(NUMBERS, "input slope", (x, slope) => prelu(x, slope)),
  softmax: op(FLOATS, "input:1+ -> output:1+", softmax),
  reduceSum: withOptions(reduceSum, NUMBERS),
  reduceMax: withOptions(reduceMax, ANY_TYPE),
  reduceMin: withOptions(reduceMin, ANY_TYPE),
  reduceMean: withOptions(reduceMean),
  reduceProduct: withOptions(reduceProduct),
  reduceL1: withOptions((x, options) => reduceSum(abs(x), options), NUMBERS),
  reduceL2: withOptions((x, options) => sqrt(reduceSum(mul(x, x), options))),
  reduceSumSquare: withOptions((x, options) => reduceSum(mul(x, x), options), NUMBERS),
  reduceLogSum: withOptions((x, options) => log(reduceSum(x, options))),
  reduceLogSumExp: withOptions(reduceLogSumExp),
  argMax: op(
    ANY_TYPE,
    "input:1+",
    argExtreme("argMax", (a, b) => a > b),
    { output: ["int32"] }
  ),
  argMin: op(
    ANY_TYPE,
    "input:1+",
    argExtreme("argMin", (a, b) => a < b),
    { output: ["int32"] }
  ),
  cumulativeSum: op(NUMBERS, "input:1+ -> output:1+", cumulativeSum),
  identity: unary((x) => x, ANY_TYPE),
  reshape: withOptions(reshape, ANY_TYPE),
  expand: withOptions(expand, ANY_TYPE),
  transpose: withOptions(transpose, ANY_TYPE),
  slice: withOptions(slice, ANY_TYPE),
  reverse: withOptions(reverse, ANY_TYPE),
  tile: withOptions(tile, ANY_TYPE),
  pad: withOptions(pad, ANY_TYPE),
  triangular: op(ANY_TYPE, "input:2+ -> output:2+", triangular),
  concat: op(ANY_TYPE, "inputs:1+ -> output:1+", concat),
  split: op(ANY_TYPE, "input:1+ -> outputs:1+", split),
  gather: op(ANY_TYPE, "input:1+ indices", gather, INDICES),
  gatherElements: op(ANY_TYPE, "input:1+ indices:1+ -> output:1+", gatherElements, INDICES),
  gatherND: op(ANY_TYPE, "input:1+ indices:1+", gatherND, INDICES),
  scatterElements: op(
    ANY_TYPE,
    "input:1+ indices:1+ updates:1+ -> output:1+",
    scatterElements,
    INDICES
  ),
  scatterND: op(ANY_TYPE, "input:1+ indices:1+ updates -> output:1+", scatterND, INDICES),
  matmul: op(FLOATS, "a:2+ b:2+ -> output:2+", matmul),
  gemm: op(FLOATS, "a:2 b:2 | c -> output:2", gemm),
  conv2d: convolution(conv2d),
  convTranspose2d: convolution(convTranspose2d),
  averagePool2d: image(averagePool2d),
  l2Pool2d: image(l2Pool2d),
  maxPool2d: image(maxPool2d),
  resample2d: image(resample2d),
  batchNormalization: op(
    FLOATS,
    "input:1+ mean:1 variance:1 | scale:1 bias:1 -> output:1+",
    batchNormalization
  ),
  instanceNormalization: op(FLOATS, "input:4 | scale:1 bias:1 -> output:4", instanceNormalization),
  layerNormalization: op(FLOATS, "input | scale bias", layerNormalization),
  gruCell: op(
    FLOATS,
    "input:2 weight:2 recurrentWeight:2 hiddenState:2 | bias:1 recurrentBias:1 -> output:2",
    (x, w, r, hidden, size, options) => once(gruStep, [x, w, r, hidden], size, options)[0]
  ),
  lstmCell: op(
    FLOATS,
    `input:2 weight:2 recurrentWeight:2 hiddenState:2 cellState:2
      | bias:1 recurrentBias:1 peepholeWeight:1 -> output0:2 output1:2`,
    (x, w, r, hidden, cell, size, options) => once(lstmStep, [x, w, r, hidden, cell], size, options)
  ),
  gru: op(
    FLOATS,
    `input:3 weight:3 recurrentWeight:3
      | bias:2 recurrentBias:2 initialHiddenState:3 -> output0:3 output1:4`,
    overTime(gruStep, ["initialHiddenState"])
  ),
  lstm: op(
    FLOATS,
    `input:3 weight:3 recurrentWeight:3
      | bias:2 recurrentBias:2 peepholeWeight:2 initialHiddenState:3 initialCellState:3
      -> output0:3 output1:3 output2:4`,
    overTime(lstmStep, ["initialHiddenState", "initialCellState"])
  )
};

// bridge/web/polyfill/context.js
var resourcesOf = /* @__PURE__ */ new WeakMap();
var engines = /* @__PURE__ */ new WeakMap();
var engineOf = (context) => (
  /** @type {Engine} */
  engines.get(context)
);
function stateOf(context, resource, what) {
  const state = resourcesOf.get(context)?.get(resource);
  check(state, `${what} is destroyed, or belongs to another context`);
  return state;
}
function isGpuBuffer(given, tensor, cells, usage) {
  if (!given?.mapAsync) return false;
  const [{ dataType }, bytes] = [tensor, byteLengthOf(tensor)];
  check(cells.copyFrom, "a GPUBuffer needs a context that is on the GPU");
  check(bitsOf(dataType) === 32, `a GPUBuffer holds float32 or int32, not ${dataType}`);
  check(given.size >= bytes, `the GPUBuffer has ${given.size} bytes, not ${bytes}`);
  check(
    given.usage & Object(globalThis).GPUBufferUsage[usage],
    `the GPUBuffer needs the usage ${usage}`
  );
  check(given.mapState === "unmapped", "the GPUBuffer is mapped");
  return true;
}
var Resource = class {
  #context;
  /** @param {MLContext} context @param {{ free: () => void }} state */
  constructor(context, state) {
    this.#context = context;
    const resources = resourcesOf.get(context);
    if (!resources) {
      state.free();
      throw new DOMException("the context is lost", "InvalidStateError");
    }
    resources.set(this, state);
  }
  destroy() {
    const resources = resourcesOf.get(this.#context);
    const state = resources?.get(this);
    if (resources?.delete(this)) state.free();
  }
};
var MLGraph = class extends Resource {
  /** @param {MLContext} context @param {{ devices: string[], free: () => unknown }} plan */
  constructor(context, plan) {
    super(context, plan);
    this.devices = Object.freeze(plan.devices);
  }
};
var MLTensor = class extends Resource {
  /** @param {MLContext} context @param {Descriptor & { readable?: boolean, writable?: boolean }} descriptor */
  constructor(context, descriptor, isConstant = false) {
    checkDescriptor(descriptor, isConstant ? NIBBLES : []);
    const [engine, { dataType }, shape] = [
      engineOf(context),
      descriptor,
      Object.freeze([...descriptor.shape])
    ];
    super(context, engine[isConstant ? "createConstant" : "createTensor"]({ dataType, shape }));
    this.dataType = dataType;
    this.shape = shape;
    this.constant = isConstant;
    this.readable = !isConstant && Boolean(descriptor.readable);
    this.writable = !isConstant && Boolean(descriptor.writable);
    Object.freeze(this);
  }
};
var MLContext = class {
  /** @type {(info: { message: string }) => void} */
  #lose = () => {
  };
  lost = new Promise((resolve) => this.#lose = resolve);
  /** Beyond WebNN: a tensor may be both an input and an output of a dispatch. */
  updatesInPlace = true;
  /** Beyond WebNN: told of each of the built-in engine's calls. @type {import("./engine/program.js").Profiler | undefined} */
  profiler;
  library = "built-in";
  /** @param {Engine} engine @param {string} [fallbackReason] Why it is not on the GPU that was asked for. */
  constructor(engine, fallbackReason) {
    this.fallbackReason = fallbackReason;
    this.gpuDevice = engine.gpuDevice;
    engine.lost?.then(({ message }) => this.#lose({ message }));
    this.engine = engine.backend;
    this.threads = engine.threads;
    this.accelerated = this.engine !== "wasm";
    engines.set(this, engine);
    resourcesOf.set(this, /* @__PURE__ */ new Map());
  }
  /** Beyond WebNN: why the GPU can do no more, as soon as that is known. */
  get gpuFailure() {
    return engineOf(this).failure?.()?.message;
  }
  /** @param {Descriptor} descriptor */
  async createTensor(descriptor) {
    return new MLTensor(this, descriptor);
  }
  /** @param {Descriptor} descriptor @param {any} source */
  async createConstantTensor(descriptor, source) {
    return this.writeConstant(checkedBytes(descriptor, source), 0, descriptor);
  }
  /**
   * Beyond WebNN: fill a constant tensor piece by piece, before any graph uses it.
   * @param {Uint8Array} bytes @param {number} offset @param {Descriptor} descriptor
   * @param {MLTensor} [tensor] What the call for the piece before gave.
   */
  writeConstant(bytes, offset, descriptor, tensor = new MLTensor(this, descriptor, true)) {
    stateOf(this, tensor, "the tensor").write(bytes, offset);
    return tensor;
  }
  /** @param {MLTensor} tensor @param {any} source Beyond WebNN, it may be a GPUBuffer. */
  writeTensor(tensor, source) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.writable, "the tensor is not writable");
    if (isGpuBuffer(source, tensor, state, "COPY_SRC")) {
      this.#fill([], [state], () => state.copyFrom(source));
    } else {
      const values = fromBytes(tensor, checkedBytes(tensor, source));
      this.#fill([], [state], () => state.write(values));
    }
  }
  /** @param {MLTensor} tensor @param {any} [target] Beyond WebNN, it may be a GPUBuffer. */
  async readTensor(tensor, target) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.readable, "the tensor is not readable");
    if (state.failure) throw state.failure;
    if (isGpuBuffer(target, tensor, state, "COPY_DST")) return state.copyTo(target);
    const buffer = await state.read(
      (values) => toBuffer(tensor.dataType, values)
    );
    if (!target) return buffer;
    check(
      target.byteLength >= buffer.byteLength,
      `the buffer has fewer than ${buffer.byteLength} bytes`
    );
    asBytes(target).set(asBytes(buffer));
  }
  /** @param {MLGraph} graph @param {Record<string, MLTensor>} inputs @param {Record<string, MLTensor>} outputs */
  dispatch(graph, inputs, outputs) {
    const plan = stateOf(this, graph, "the graph");
    const [sources, targets] = [this.#bind(plan.inputs, inputs), this.#bind(plan.outputs, outputs)];
    check(new Set(targets).size === targets.length, "a tensor is given for two outputs");
    this.#fill(sources, targets, () => plan.program.run(sources, targets, this.profiler));
  }
  /** @param {[string, Descriptor][]} ports @param {Record<string, MLTensor>} tensors */
  #bind(ports, tensors) {
    check(
      Object.keys(tensors).length === ports.length,
      () => `the graph takes ${ports.map(([name]) => name).join(", ")}`
    );
    return ports.map(([name, { dataType, shape }]) => {
      const tensor = tensors[name];
      const fits = tensor?.dataType === dataType && isSame(tensor.shape, shape) && !tensor.constant;
      check(fits, () => `"${name}" needs a tensor of ${dataType}[${shape}]`);
      return stateOf(this, tensor, `the tensor for "${name}"`);
    });
  }
  /** A failure stays with the targets, and surfaces when one is read.
   * @param {any[]} sources @param {any[]} targets @param {() => any} write
   */
  #fill(sources, targets, write) {
    let failure = sources.find((source) => source.failure)?.failure;
    try {
      if (!failure) write();
    } catch (error) {
      failure = error;
    }
    for (const target of targets) target.failure = failure;
  }
  opSupportLimits() {
    const any = { dataTypes: ANY_TYPE, rankRange: { min: 0, max: MAX_RANK } };
    const limits = {
      preferredInputLayout: "nhwc",
      maxTensorByteLength: MAX_BYTES,
      input: any,
      constant: { ...any, dataTypes: [...ANY_TYPE, ...NIBBLES] },
      output: any
    };
    for (const [op2, { positional, options, outputs }] of Object.entries(OPERATORS)) {
      limits[op2] = {};
      for (const { name, dataTypes, rankRange } of [...positional, ...options, ...outputs]) {
        limits[op2][name] = { dataTypes, rankRange };
      }
    }
    return structuredClone(limits);
  }
  destroy() {
    resourcesOf.get(this)?.forEach((_, resource) => resource.destroy());
    resourcesOf.delete(this);
    this.#lose({ message: "destroy() was called" });
    engineOf(this).stop();
  }
};

// bridge/web/polyfill/fused.js
var attention = (query, key, value, { mask, scale = 1 } = {}) => {
  const [[batch, heads, queries, depth], [, keyHeads, keys, width]] = [query.shape, value.shape];
  checkShape(key, [batch, keyHeads, keys, depth]);
  checkShape(value, [batch, keyHeads, keys, width]);
  const all = [batch, heads, queries, keys];
  const fits = heads % keyHeads === 0 && isSame(broadcast(all, mask?.shape ?? []), all);
  check(fits, "the heads or the mask do not suit the keys");
  const shape = [batch, heads, queries, width];
  const masks = mask ? [expand(mask, [...mask.shape.slice(0, -1), keys])] : [];
  function spelled() {
    const grouped = reshape(mul(query, scale), [
      batch,
      keyHeads,
      heads / keyHeads * queries,
      depth
    ]);
    const scores = reshape(matmul(grouped, transpose(key, { permutation: [0, 1, 3, 2] })), all);
    const weights = softmax(mask ? add(scores, mask) : scores, 3);
    return reshape(matmul(reshape(weights, [...grouped.shape.slice(0, 3), keys]), value), shape);
  }
  return stepOf(query.dataType, shape, [query, key, value, ...masks], {
    op: "attention",
    args: { scale },
    spelled
  });
};
var geluTanh = (x) => {
  const root = Math.sqrt(2 / Math.PI);
  const inner = () => mul(x, linear(mul(x, x), { alpha: 0.044715 * root, beta: root }));
  const spelled = () => mul(x, linear(tanh(inner()), { alpha: 0.5, beta: 0.5 }));
  return stepOf(x.dataType, x.shape, [x], { op: "geluTanh", spelled });
};
var signedSines = /* @__PURE__ */ new WeakMap();
var rotaryEmbedding = (x, cos, sin) => {
  const width = x.shape[x.shape.length - 1];
  const halved = (y) => reshape(y, [...y.shape.slice(0, -1), 2, width / 2]);
  const signs = fixed(x.dataType, [2, 1], [-1, 1]);
  const sines = signedSines.get(sin) ?? mul(halved(expand(sin, [...sin.shape.slice(0, -1), width])), signs);
  signedSines.set(sin, sines);
  const swapped = reverse(halved(x), { axes: [x.shape.length - 1] });
  return add(mul(x, cos), reshape(mul(swapped, sines), x.shape));
};
var gatherMatmul = (x, indices, matrices, { transposed = false } = {}) => {
  checkShape(indices, x.shape.slice(0, 1));
  for (const matrix of matrices) checkShape(matrix, matrices[0].shape);
  const [depth, width] = transposed ? [...matrices[0].shape].reverse() : matrices[0].shape;
  checkShape(x, [x.shape[0], depth]);
  const picks = cellsAt(reshape(indices, [x.shape[0], 1]), matrices.length);
  const spelled = () => (
    /** @type {Step[]} */
    matrices.map((matrix) => matmul(x, transposed ? transpose(matrix) : matrix)).reduce((y, own, i) => where(lesser(picks, i), y, own))
  );
  const ways = { op: "gatherMatmul", args: { transposed }, spelled };
  return stepOf(x.dataType, [x.shape[0], width], [x, picks, ...matrices], ways);
};
var FUSED_OPERATORS = {
  attention: op(FLOATS, "query:4 key:4 value:4 | mask -> output:4", attention),
  rmsNormalization: op(FLOATS, "input:1+ | scale:1", rmsNormalization),
  rotaryEmbedding: op(FLOATS, "input:1+ cos sin", rotaryEmbedding),
  gatherMatmul: op(FLOATS, "input:2 indices:1 inputs:2 -> output:2", gatherMatmul, {
    indices: ["int32"]
  }),
  geluTanh: op(FLOATS, "input", geluTanh)
};

// bridge/web/polyfill/builder.js
var MLOperand = class {
  /** @param {Descriptor} descriptor */
  constructor({ dataType, shape }) {
    this.dataType = dataType;
    this.shape = Object.freeze([...shape]);
    Object.freeze(this);
  }
};
function checkLimits({ dataType, shape }, { name, dataTypes, rankRange: { min: min2, max: max2 } }) {
  check(
    dataTypes.includes(dataType),
    () => `${name} is ${dataType}, but must be one of ${dataTypes.join(", ")}`
  );
  check(
    min2 <= shape.length && shape.length <= max2,
    () => `${name} is [${shape}], but its rank must be ${min2} to ${max2}`
  );
}
var MLGraphBuilder = class {
  #context;
  #isBuilt = false;
  /** @type {Map<MLOperand, Step>} */
  #steps = /* @__PURE__ */ new Map();
  /** @type {Map<string, Step>} */
  #inputs = /* @__PURE__ */ new Map();
  /** @type {Set<MLOperand>} */
  #results = /* @__PURE__ */ new Set();
  /** @param {MLContext} context */
  constructor(context) {
    this.#context = context;
  }
  /** @param {string} name @param {Descriptor} descriptor */
  input(name, { dataType, shape }) {
    check(name && !this.#inputs.has(name), `the input name "${name}" is empty or taken`);
    const step = { dataType, shape: [...shape], inputs: [], isStatic: false };
    const operand = this.#operand(step);
    this.#inputs.set(name, step);
    return operand;
  }
  /**
   * @param {any} first A descriptor, a data type or a constant tensor.
   * @param {any} [data] Beyond WebNN, a descriptor's may be a constant tensor too.
   */
  constant(first, data = first) {
    if (typeof first !== "string") return this.#operand(this.#constant(first, data));
    checkDescriptor({ dataType: first, shape: [] });
    return this.#operand(fixed(first, [], [saturating(first)(Number(data))]));
  }
  /** @param {Descriptor} descriptor @param {any} data */
  #constant({ dataType, shape }, data) {
    const descriptor = { dataType, shape: [...shape] };
    checkDescriptor(descriptor, NIBBLES);
    const stored = data instanceof MLTensor && stateOf(this.#context, data, "the tensor");
    const fits = stored && data.constant && data.dataType === dataType && product(data.shape) === product(shape);
    check(!stored || fits, "the tensor is not a constant of that type and size");
    const args = stored ? { stored } : { bytes: checkedBytes(descriptor, data).slice() };
    const host = () => {
      const bytes = args.bytes ?? stored.bytes?.().slice();
      return bytes && fromBytes(descriptor, bytes);
    };
    return stepOf(dataType, descriptor.shape, [], { op: "constant", args, host });
  }
  /**
   * Beyond WebNN: a bundle's packed constant, which stays packed.
   * @param {any} description As in model.json. @param {any[]} parts The data of its parts.
   */
  packedConstant({ dataType, shape, steps, scale, zeroPoint, firstRow = 0, activations }, parts) {
    const [x, scales, given] = [steps, scale, zeroPoint].map(
      (part, i) => part && this.#constant(part, parts[i])
    );
    x.args.takesBytes = activations === "int8";
    const zeros = given ?? expand(scalar(x, 0), scales.shape);
    const all = dequantizeLinear(
      x,
      scales.dataType === dataType ? scales : cast(scales, "float32"),
      zeros
    );
    const rows = cast(shape.length ? narrow(all, 0, firstRow, shape[0]) : all, dataType);
    checkShape(rows, shape);
    return this.#operand(rows);
  }
  /** @param {Record<string, MLOperand>} named */
  async build(named) {
    const outputs = new Map(
      Object.entries(named).map(([name, operand]) => [name, this.#step(operand)])
    );
    check(outputs.size, "the graph has no outputs");
    check(
      Object.values(named).every((operand) => this.#results.has(operand)),
      "an output is an input or a constant"
    );
    this.#isBuilt = true;
    this.#steps.clear();
    const program = await engineOf(this.#context).compile([...outputs.values()]);
    const names = new Map([...this.#inputs].map(([name, step]) => [step, name]));
    const port = (name, { dataType, shape }) => [name, { dataType, shape }];
    const plan = {
      program,
      inputs: program.inputs.map((step) => port(names.get(step), step)),
      outputs: [...outputs].map(([name, step]) => port(name, step)),
      devices: program.devices,
      free: () => program.free()
    };
    return new MLGraph(this.#context, plan);
  }
  #checkOpen() {
    if (this.#isBuilt) throw new DOMException("the graph is built already", "InvalidStateError");
  }
  /** @param {Step} step */
  #operand(step) {
    this.#checkOpen();
    checkDescriptor(step, step.op === "constant" ? NIBBLES : void 0);
    const operand = new MLOperand(step);
    this.#steps.set(operand, step);
    return operand;
  }
  /** @param {MLOperand} operand */
  #step(operand) {
    this.#checkOpen();
    const step = this.#steps.get(operand);
    check(step, "an operand is missing, or belongs to another builder");
    return step;
  }
  /** @param {Operator} operator @param {any[]} args */
  #call({ positional, options, build }, args) {
    let sharedType;
    const read = (given, parameter) => {
      if (parameter.name === "inputs" && Array.isArray(given)) {
        return given.flatMap((item) => read(item, parameter));
      }
      const step = this.#step(given);
      checkLimits(step, parameter);
      const agrees = parameter.ownType || step.dataType === (sharedType ??= step.dataType);
      check(
        agrees,
        () => `${parameter.name} is ${step.dataType}, but another operand is ${sharedType}`
      );
      return step;
    };
    const operands = positional.map((parameter, i) => read(args[i], parameter));
    const rest = args.slice(positional.length).map((given) => {
      const present = options.filter(({ name }) => given?.[name] !== void 0);
      const steps = present.map((parameter) => [
        parameter.name,
        read(given[parameter.name], parameter)
      ]);
      return steps.length ? { ...given, ...Object.fromEntries(steps) } : given;
    });
    const result = labelled(args.at(-1)?.label, () => build(...operands, ...rest));
    const made = [result].flat().map((step) => this.#operand(step));
    made.forEach((operand) => this.#results.add(operand));
    return Array.isArray(result) ? made : made[0];
  }
  static {
    for (const [name, operator] of Object.entries({ ...OPERATORS, ...FUSED_OPERATORS })) {
      const method = function(...args) {
        return this.#call(operator, args);
      };
      Reflect.set(this.prototype, name, method);
    }
  }
};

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

// bridge/web/polyfill/engine/generated.js
var PLAIN = "AGFzbQEAAAABOwhgAX0BfWADf3t/AGAIf39/f39/f38AYAR/f39/AGADf39/AGAFf39/f38AYAZ/f39/f38AYAJ/fwF7AikDBGhvc3QGbWVtb3J5AgEBgIAEBGhvc3QDc2luAAAEaG9zdANjb3MAAANzcgECAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMEAwMDAwMDAwMDAwMDAwMDAwMDAwMCAgMCAwMFAgMCAwIDAwUDBQMDBQUDBgcFAwQFAXABODgHggQnC2VsZW1lbnR3aXNlADsJY29weUNlbGxzADwNcmVkdWNlQ29sdW1ucwA9EHJlZHVjZVJvd3MuYWRkLmYAPhByZWR1Y2VSb3dzLm11bC5mAD8QcmVkdWNlUm93cy5tYXguZgBAEHJlZHVjZVJvd3MubWluLmYAQRByZWR1Y2VSb3dzLmFkZC5pAEIQcmVkdWNlUm93cy5tYXguaQBDEHJlZHVjZVJvd3MubWluLmkARAdzb2Z0bWF4AEYJbm9ybWFsaXplAEcGZ2F0aGVyAEgHc2NhdHRlcgBJCGxvb2t1cC40AEoIbG9va3VwLjgASwlsb29rdXAuMTYATAlsb29rdXAuMzIATQZwYWNrLjQATgZwYWNrLjgATwdwYWNrLjE2AFAHcGFjay4zMgBRCHVucGFjay40AFIIdW5wYWNrLjgAUwl1bnBhY2suMTYAVAl1bnBhY2suMzIAVQd0YWJsZS40AFYHdGFibGUuOABXDHF1YW50aXplLjQuMgBYDHF1YW50aXplLjguMgBZDHByb2R1Y3QuMzIuNABcDHByb2R1Y3QuMTYuNABfC3Byb2R1Y3QuOC4yAGQLcHJvZHVjdC40LjIAZwlkZXB0aHdpc2UAaQdtYXhQb29sAGsIbWFza0VuZHMAbAlhdHRlbmRPbmUAbwthdHRlbmRFaWdodABzCUABAgBBAAsAOAMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLC0uLzAxMjM0NTY3ODk6CoP1A3JJACACQQNKBEAgACAB/QsEAAUgAkEASgRAIAAgAf0fADgCAAsgAkEBSgRAIAAgAf0fATgCBAsgAkECSgRAIAAgAf0fAjgCCAsLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eQB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/eQBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3lAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3lASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95gH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795gEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/ekB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/ekBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3oAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3oASABQQNxEAIgAiADaiECIAQgBWohBAsLdgIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/eAB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP3gASABQQNxEAIgAiADaiECCwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1BQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79QUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1CQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79QkEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1EQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79REEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1GQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79RkEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1DQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79Q0Ef/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1FQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79RUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3nAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3nASABQQNxEAIgAiADaiECIAQgBWohBAsLdgIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/eMB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP3jASABQQNxEAIgAiADaiECCwt0AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9Z/0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9ZyABQQNxEAIgAiADaiECCwt0AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9aP0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9aCABQQNxEAIgAiADaiECCwt0AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9av0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9aiABQQNxEAIgAiADaiECCwvAAQIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAG/QAEACENIAAgCWogCyAM/eYBIA395AH9CwQAIAIgA2ohAiAEIAVqIQQgBiAHaiEGIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDiAE/QAEACEPIAb9AAQAIRAgACAIaiAOIA/95gEgEP3kASABQQNxEAIgAiADaiECIAQgBWohBCAGIAdqIQYLC8ABAgN/BnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAb9AAQAIQ0gACAJaiALIAz96wEgDf3qAf0LBAAgAiADaiECIAQgBWohBCAGIAdqIQYgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEOIAT9AAQAIQ8gBv0ABAAhECAAIAhqIA4gD/3rASAQ/eoBIAFBA3EQAiACIANqIQIgBCAFaiEEIAYgB2ohBgsLzAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95gEgCyAL/QwAAAAAAAAAAAAAAAAAAAAA/UP9Uv0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3mASANIA39DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIAFBA3EQAiACIANqIQIgBCAFaiEECwvgAQIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiALIAtBwAD9AAQA/eQB/QwAAAAAAAAAAAAAAAAAAAAA/esBQdAA/QAEAP3qAUHQAP0ABAD95wH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAMIAxBwAD9AAQA/eQB/QwAAAAAAAAAAAAAAAAAAAAA/esBQdAA/QAEAP3qAUHQAP0ABAD95wH95gEgAUEDcRACIAIgA2ohAgsLngUCA38OeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAtB4AD9AAQA/VBB8AD9AAQA/esBIQwgDEGAAf0ABAD95gFBkAH9AAQA/eQBIQ0gDUGQAf0ABAD95QEhDiAOQbAB/QAEAP3mASAOQaAB/QAEAP3mASAM/eQB/eQBIQ8gDyEQQcAB/QAEACAQ/eYBQdAB/QAEAP3kASAQ/eYBQeAB/QAEAP3kASAQ/eYBQfAB/QAEAP3kASAQ/eYBQYAC/QAEAP3kASAQ/eYBQZAC/QAEAP3kASAQ/eYBQZAC/QAEAP3kASANQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASERIAAgCWogCyARQZAC/QAEACAL/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiARQZAC/QAEAP3kAf3nAf3mAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhEiASQeAA/QAEAP1QQfAA/QAEAP3rASETIBNBgAH9AAQA/eYBQZAB/QAEAP3kASEUIBRBkAH9AAQA/eUBIRUgFUGwAf0ABAD95gEgFUGgAf0ABAD95gEgE/3kAf3kASEWIBYhF0HAAf0ABAAgF/3mAUHQAf0ABAD95AEgF/3mAUHgAf0ABAD95AEgF/3mAUHwAf0ABAD95AEgF/3mAUGAAv0ABAD95AEgF/3mAUGQAv0ABAD95AEgF/3mAUGQAv0ABAD95AEgFEGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGCAAIAhqIBIgGEGQAv0ABAAgEv0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgGEGQAv0ABAD95AH95wH95gEgAUEDcRACIAIgA2ohAgsLggECA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogCyAL/UJBH/2tAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAwgDP1CQR/9rQEgAUEDcRACIAIgA2ohAgsLkgECA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/3gAUGwAv0ABAD9QUEf/a0B/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP3gAUGwAv0ABAD9QUEf/a0BIAFBA3EQAiACIANqIQILC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/34Af0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9+AEgAUEDcRACIAIgA2ohAgsLlgICA38GeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAv94AEhDCAMQbAC/QAEAP1OQcAC/QAEAP3rAUHQAv0ABAD95gEhDSAAIAlqQbAC/QAEACAMIA395AEgDf3lASAMQeAC/QAEAP1G/VIgC0HgAP0ABAD9Tv1Q/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEOIA794AEhDyAPQbAC/QAEAP1OQcAC/QAEAP3rAUHQAv0ABAD95gEhECAAIAhqQbAC/QAEACAPIBD95AEgEP3lASAPQeAC/QAEAP1G/VIgDkHgAP0ABAD9Tv1QIAFBA3EQAiACIANqIQILC+IFAgN/EHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALIAsgC/3mAUHwAv0ABAD95gFBgAP9AAQA/eQB/eYBIQwgDEHgAP0ABAD9UEHwAP0ABAD96wEhDSANQYAB/QAEAP3mAUGQAf0ABAD95AEhDiAOQZAB/QAEAP3lASEPIA9BsAH9AAQA/eYBIA9BoAH9AAQA/eYBIA395AH95AEhECAQIRFBwAH9AAQAIBH95gFB0AH9AAQA/eQBIBH95gFB4AH9AAQA/eQBIBH95gFB8AH9AAQA/eQBIBH95gFBgAL9AAQA/eQBIBH95gFBkAL9AAQA/eQBIBH95gFBkAL9AAQA/eQBIA5BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRIgACAJaiALIBJBkAL9AAQAIAz9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBJBkAL9AAQA/eQB/ecB/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACETIBMgEyAT/eYBQfAC/QAEAP3mAUGAA/0ABAD95AH95gEhFCAUQeAA/QAEAP1QQfAA/QAEAP3rASEVIBVBgAH9AAQA/eYBQZAB/QAEAP3kASEWIBZBkAH9AAQA/eUBIRcgF0GwAf0ABAD95gEgF0GgAf0ABAD95gEgFf3kAf3kASEYIBghGUHAAf0ABAAgGf3mAUHQAf0ABAD95AEgGf3mAUHgAf0ABAD95AEgGf3mAUHwAf0ABAD95AEgGf3mAUGAAv0ABAD95AEgGf3mAUGQAv0ABAD95AEgGf3mAUGQAv0ABAD95AEgFkGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGiAAIAhqIBMgGkGQAv0ABAAgFP0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgGkGQAv0ABAD95AH95wH95gEgAUEDcRACIAIgA2ohAgsLhgUCA38SeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAtBkAP9AAQA/esBQaAD/QAEAP3qASEMIAxBgAH9AAQA/eYBQZAB/QAEAP3kASENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAD95gEgDkGgAf0ABAD95gEgDP3kAf3kASEPIA8hEEHAAf0ABAAgEP3mAUHQAf0ABAD95AEgEP3mAUHgAf0ABAD95AEgEP3mAUHwAf0ABAD95AEgEP3mAUGAAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgEP3mAUGQAv0ABAD95AEhESANQZAB/QAEAP2xASESIBJBAf2sASETIAAgCWogESATQaAC/QAEAP2uAUEX/asB/eYBIBIgE/2xAUGgAv0ABAD9rgFBF/2rAf3mAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhFCAUQZAD/QAEAP3rAUGgA/0ABAD96gEhFSAVQYAB/QAEAP3mAUGQAf0ABAD95AEhFiAWQZAB/QAEAP3lASEXIBdBsAH9AAQA/eYBIBdBoAH9AAQA/eYBIBX95AH95AEhGCAYIRlBwAH9AAQAIBn95gFB0AH9AAQA/eQBIBn95gFB4AH9AAQA/eQBIBn95gFB8AH9AAQA/eQBIBn95gFBgAL9AAQA/eQBIBn95gFBkAL9AAQA/eQBIBn95gFBkAL9AAQA/eQBIRogFkGQAf0ABAD9sQEhGyAbQQH9rAEhHCAAIAhqIBogHEGgAv0ABAD9rgFBF/2rAf3mASAbIBz9sQFBoAL9AAQA/a4BQRf9qwH95gEgAUEDcRACIAIgA2ohAgsLjgcCA38UeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAshDCALQZAD/QAEAP3rAUGgA/0ABAD96gEhDSANQYAB/QAEAP3mAUGQAf0ABAD95AEhDiAOQZAB/QAEAP3lASEPIA9BsAH9AAQA/eYBIA9BoAH9AAQA/eYBIA395AH95AEhECAQIRFBwAH9AAQAIBH95gFB0AH9AAQA/eQBIBH95gFB4AH9AAQA/eQBIBH95gFB8AH9AAQA/eQBIBH95gFBgAL9AAQA/eQBIBH95gFBkAL9AAQA/eQBIBH95gFBkAL9AAQA/eQBIRIgDkGQAf0ABAD9sQEhEyATQQH9rAEhFCAAIAlqIAtBsAP9AAQAIAz95gFBwAH9AAQA/eQBIAz95gFB0AH9AAQA/eQBIAz95gFB4AH9AAQA/eQBIAz95gFB8AH9AAQA/eQBIAz95gFBgAL9AAQA/eQBIAz95gFBkAL9AAQA/eQB/eYBIBIgFEGgAv0ABAD9rgFBF/2rAf3mASATIBT9sQFBoAL9AAQA/a4BQRf9qwH95gFBkAL9AAQA/eUBIAv94AFBwAP9AAQA/UP9Uv0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhFSAVIRYgFUGQA/0ABAD96wFBoAP9AAQA/eoBIRcgF0GAAf0ABAD95gFBkAH9AAQA/eQBIRggGEGQAf0ABAD95QEhGSAZQbAB/QAEAP3mASAZQaAB/QAEAP3mASAX/eQB/eQBIRogGiEbQcAB/QAEACAb/eYBQdAB/QAEAP3kASAb/eYBQeAB/QAEAP3kASAb/eYBQfAB/QAEAP3kASAb/eYBQYAC/QAEAP3kASAb/eYBQZAC/QAEAP3kASAb/eYBQZAC/QAEAP3kASEcIBhBkAH9AAQA/bEBIR0gHUEB/awBIR4gACAIaiAVQbAD/QAEACAW/eYBQcAB/QAEAP3kASAW/eYBQdAB/QAEAP3kASAW/eYBQeAB/QAEAP3kASAW/eYBQfAB/QAEAP3kASAW/eYBQYAC/QAEAP3kASAW/eYBQZAC/QAEAP3kAf3mASAcIB5BoAL9AAQA/a4BQRf9qwH95gEgHSAe/bEBQaAC/QAEAP2uAUEX/asB/eYBQZAC/QAEAP3lASAV/eABQcAD/QAEAP1D/VIgAUEDcRACIAIgA2ohAgsLqAUCA38MeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAtB0AP9AAQA/UMhDCALQfAD/QAEAP3mASALIAz9UkHgA/0ABAD9sQEhDSANQZAE/QAEAP1OQeAD/QAEAP2uASEOIA5BkAL9AAQA/eUBIA5BkAL9AAQA/eQB/ecBIQ8gDyAP/eYBIRAgACAJaiANQRf9rAEgDEGABP0ABAD9Tv2xAf36AUGABf0ABAD95gEgD0GgBP0ABAAgEP3mAUGwBP0ABAD95AEgEP3mAUHABP0ABAD95AEgEP3mAUHQBP0ABAD95AEgEP3mAUHgBP0ABAD95AH95gH95AFB8AT9AAQAIAv94wEgC/0MAAAAAAAAAAAAAAAAAAAAAP1B/VIgC/0MAAAAAAAAAAAAAAAAAAAAAP1EIAtBsAL9AAQA/UP9Tv1S/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACERIBFB0AP9AAQA/UMhEiARQfAD/QAEAP3mASARIBL9UkHgA/0ABAD9sQEhEyATQZAE/QAEAP1OQeAD/QAEAP2uASEUIBRBkAL9AAQA/eUBIBRBkAL9AAQA/eQB/ecBIRUgFSAV/eYBIRYgACAIaiATQRf9rAEgEkGABP0ABAD9Tv2xAf36AUGABf0ABAD95gEgFUGgBP0ABAAgFv3mAUGwBP0ABAD95AEgFv3mAUHABP0ABAD95AEgFv3mAUHQBP0ABAD95AEgFv3mAUHgBP0ABAD95AH95gH95AFB8AT9AAQAIBH94wEgEf0MAAAAAAAAAAAAAAAAAAAAAP1B/VIgEf0MAAAAAAAAAAAAAAAAAAAAAP1EIBFBsAL9AAQA/UP9Tv1SIAFBA3EQAiACIANqIQILC5QFAgN/DnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQeAA/QAEAP1QQfAA/QAEAP3rASEMIAxBgAH9AAQA/eYBQZAB/QAEAP3kASENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAD95gEgDkGgAf0ABAD95gEgDP3kAf3kASEPIA8hEEHAAf0ABAAgEP3mAUHQAf0ABAD95AEgEP3mAUHgAf0ABAD95AEgEP3mAUHwAf0ABAD95AEgEP3mAUGAAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgDUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhESAAIAlqIBFBkAL9AAQAIAv9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBFBkAL9AAQA/eQB/ecB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACESIBJB4AD9AAQA/VBB8AD9AAQA/esBIRMgE0GAAf0ABAD95gFBkAH9AAQA/eQBIRQgFEGQAf0ABAD95QEhFSAVQbAB/QAEAP3mASAVQaAB/QAEAP3mASAT/eQB/eQBIRYgFiEXQcAB/QAEACAX/eYBQdAB/QAEAP3kASAX/eYBQeAB/QAEAP3kASAX/eYBQfAB/QAEAP3kASAX/eYBQYAC/QAEAP3kASAX/eYBQZAC/QAEAP3kASAX/eYBQZAC/QAEAP3kASAUQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEYIAAgCGogGEGQAv0ABAAgEv0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgGEGQAv0ABAD95AH95wEgAUEDcRACIAIgA2ohAgsL2gYCA38QeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAtB4AD9AAQA/VBB4AT9AAQA/eYBQfAA/QAEAP3rASEMIAxBgAH9AAQA/eYBQZAB/QAEAP3kASENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAD95gEgDkGgAf0ABAD95gEgDP3kAf3kASEPIA8hEEHAAf0ABAAgEP3mAUHQAf0ABAD95AEgEP3mAUHgAf0ABAD95AEgEP3mAUHwAf0ABAD95AEgEP3mAUGAAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgDUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhESALIAv95gEhEiAAIAlqIAtBkAX9AAQAIBL95gFBoAX9AAQA/eQBIBL95gFBsAX9AAQA/eQBIBL95gFBwAX9AAQA/eQBIBL95gFBkAL9AAQA/eQB/eYBQZAC/QAEACAR/eUBIBFBkAL9AAQA/eQB/ecBIAtB4AD9AAQA/U79UCAL/eABQdAF/QAEAP1D/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRMgE0HgAP0ABAD9UEHgBP0ABAD95gFB8AD9AAQA/esBIRQgFEGAAf0ABAD95gFBkAH9AAQA/eQBIRUgFUGQAf0ABAD95QEhFiAWQbAB/QAEAP3mASAWQaAB/QAEAP3mASAU/eQB/eQBIRcgFyEYQcAB/QAEACAY/eYBQdAB/QAEAP3kASAY/eYBQeAB/QAEAP3kASAY/eYBQfAB/QAEAP3kASAY/eYBQYAC/QAEAP3kASAY/eYBQZAC/QAEAP3kASAY/eYBQZAC/QAEAP3kASAVQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEZIBMgE/3mASEaIAAgCGogE0GQBf0ABAAgGv3mAUGgBf0ABAD95AEgGv3mAUGwBf0ABAD95AEgGv3mAUHABf0ABAD95AEgGv3mAUGQAv0ABAD95AH95gFBkAL9AAQAIBn95QEgGUGQAv0ABAD95AH95wEgE0HgAP0ABAD9Tv1QIBP94AFB0AX9AAQA/UP9UiABQQNxEAIgAiADaiECCwvwBwIDfxR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgC/3gASEMQZAC/QAEACAMQeAF/QAEAP3mAUGQAv0ABAD95AH95wEhDSANIQ4gDCAM/eYB/eEBQfAA/QAEAP3rASEPIA9BgAH9AAQA/eYBQZAB/QAEAP3kASEQIBBBkAH9AAQA/eUBIREgEUGwAf0ABAD95gEgEUGgAf0ABAD95gEgD/3kAf3kASESIBIhEyALIAv95gEhFCAAIAlqIAtB0Ab9AAQAIBT95gFB4Ab9AAQA/eQBIBT95gFB8Ab9AAQA/eQBIBT95gFBgAf9AAQA/eQB/eYBQZAC/QAEACANQfAF/QAEACAO/eYBQYAG/QAEAP3kASAO/eYBQZAG/QAEAP3kASAO/eYBQaAG/QAEAP3kASAO/eYBQbAG/QAEAP3kAf3mAUHAAf0ABAAgE/3mAUHQAf0ABAD95AEgE/3mAUHgAf0ABAD95AEgE/3mAUHwAf0ABAD95AEgE/3mAUGAAv0ABAD95AEgE/3mAUGQAv0ABAD95AEgE/3mAUGQAv0ABAD95AEgEEGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gH95gH95QEgC0HgAP0ABAD9Tv1QIAv94AFBwAb9AAQA/UP9Uv0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhFSAV/eABIRZBkAL9AAQAIBZB4AX9AAQA/eYBQZAC/QAEAP3kAf3nASEXIBchGCAWIBb95gH94QFB8AD9AAQA/esBIRkgGUGAAf0ABAD95gFBkAH9AAQA/eQBIRogGkGQAf0ABAD95QEhGyAbQbAB/QAEAP3mASAbQaAB/QAEAP3mASAZ/eQB/eQBIRwgHCEdIBUgFf3mASEeIAAgCGogFUHQBv0ABAAgHv3mAUHgBv0ABAD95AEgHv3mAUHwBv0ABAD95AEgHv3mAUGAB/0ABAD95AH95gFBkAL9AAQAIBdB8AX9AAQAIBj95gFBgAb9AAQA/eQBIBj95gFBkAb9AAQA/eQBIBj95gFBoAb9AAQA/eQBIBj95gFBsAb9AAQA/eQB/eYBQcAB/QAEACAd/eYBQdAB/QAEAP3kASAd/eYBQeAB/QAEAP3kASAd/eYBQfAB/QAEAP3kASAd/eYBQYAC/QAEAP3kASAd/eYBQZAC/QAEAP3kASAd/eYBQZAC/QAEAP3kASAaQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mAf3mAf3lASAVQeAA/QAEAP1O/VAgFf3gAUHABv0ABAD9Q/1SIAFBA3EQAiACIANqIQILC6AHAgN/FHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAL/eABQeAD/QAEAP3mASEMQZAC/QAEACAMQeAF/QAEAP3mAUGQAv0ABAD95AH95wEhDSANIQ4gDCAM/eYB/eEBQfAA/QAEAP3rASEPIA9BgAH9AAQA/eYBQZAB/QAEAP3kASEQIBBBkAH9AAQA/eUBIREgEUGwAf0ABAD95gEgEUGgAf0ABAD95gEgD/3kAf3kASESIBIhEyANQfAF/QAEACAO/eYBQYAG/QAEAP3kASAO/eYBQZAG/QAEAP3kASAO/eYBQaAG/QAEAP3kASAO/eYBQbAG/QAEAP3kAf3mAUHAAf0ABAAgE/3mAUHQAf0ABAD95AEgE/3mAUHgAf0ABAD95AEgE/3mAUHwAf0ABAD95AEgE/3mAUGAAv0ABAD95AEgE/3mAUGQAv0ABAD95AEgE/3mAUGQAv0ABAD95AEgEEGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gH95gFBgAL9AAQA/eYBIRQgACAJaiALIBRBkAL9AAQAIBT95QEgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VL95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRUgFf3gAUHgA/0ABAD95gEhFkGQAv0ABAAgFkHgBf0ABAD95gFBkAL9AAQA/eQB/ecBIRcgFyEYIBYgFv3mAf3hAUHwAP0ABAD96wEhGSAZQYAB/QAEAP3mAUGQAf0ABAD95AEhGiAaQZAB/QAEAP3lASEbIBtBsAH9AAQA/eYBIBtBoAH9AAQA/eYBIBn95AH95AEhHCAcIR0gF0HwBf0ABAAgGP3mAUGABv0ABAD95AEgGP3mAUGQBv0ABAD95AEgGP3mAUGgBv0ABAD95AEgGP3mAUGwBv0ABAD95AH95gFBwAH9AAQAIB395gFB0AH9AAQA/eQBIB395gFB4AH9AAQA/eQBIB395gFB8AH9AAQA/eQBIB395gFBgAL9AAQA/eQBIB395gFBkAL9AAQA/eQBIB395gFBkAL9AAQA/eQBIBpBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYBQYAC/QAEAP3mASEeIAAgCGogFSAeQZAC/QAEACAe/eUBIBX9DAAAAAAAAAAAAAAAAAAAAAD9Q/1S/eYBIAFBA3EQAiACIANqIQILC/wFAgN/DHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQZAH/QAEAP3mAf0MAAAAAAAAAAAAAAAAAAAAAP3kAUGQAf0ABAD95AEhDCAMQZAB/QAEAP3lAf0MAAAAAAAAAAAAAAAAAAAAAP3lASENIA1BwAf9AAQA/eYBIA1BsAf9AAQA/eYBIA1BoAf9AAQA/eYBIAv95AH95AH95AEhDiAOIA795gEhDyAOQdAH/QAEACAP/eYBQeAH/QAEAP3kASAP/eYBQfAH/QAEAP3kASAP/eYBQYAI/QAEAP3kASAP/eYBQdAB/QAEAP3kASAP/eYBQZAI/QAEAP3kASAP/eYBQZAC/QAEAP3kAf3mASAMQR/9qwH9USEQIAv94AFB0AL9AAQA/UT9UwRAIBAgC/0fABAA/SAAIRAgECAL/R8BEAD9IAEhECAQIAv9HwIQAP0gAiEQIBAgC/0fAxAA/SADIRALIAAgCWogEP0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhESARQZAH/QAEAP3mAf0MAAAAAAAAAAAAAAAAAAAAAP3kAUGQAf0ABAD95AEhEiASQZAB/QAEAP3lAf0MAAAAAAAAAAAAAAAAAAAAAP3lASETIBNBwAf9AAQA/eYBIBNBsAf9AAQA/eYBIBNBoAf9AAQA/eYBIBH95AH95AH95AEhFCAUIBT95gEhFSAUQdAH/QAEACAV/eYBQeAH/QAEAP3kASAV/eYBQfAH/QAEAP3kASAV/eYBQYAI/QAEAP3kASAV/eYBQdAB/QAEAP3kASAV/eYBQZAI/QAEAP3kASAV/eYBQZAC/QAEAP3kAf3mASASQR/9qwH9USEWIBH94AFB0AL9AAQA/UT9UwRAIBYgEf0fABAA/SAAIRYgFiAR/R8BEAD9IAEhFiAWIBH9HwIQAP0gAiEWIBYgEf0fAxAA/SADIRYLIAAgCGogFiABQQNxEAIgAiADaiECCwvQBQIDfwx7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgC0GQB/0ABAD95gFBgAL9AAQA/eQBQZAB/QAEAP3kASEMIAxBkAH9AAQA/eUBQYAC/QAEAP3lASENIA1BwAf9AAQA/eYBIA1BsAf9AAQA/eYBIA1BoAf9AAQA/eYBIAv95AH95AH95AEhDiAOIA795gEhDyAOQdAH/QAEACAP/eYBQeAH/QAEAP3kASAP/eYBQfAH/QAEAP3kASAP/eYBQYAI/QAEAP3kASAP/eYBQdAB/QAEAP3kASAP/eYBQZAI/QAEAP3kASAP/eYBQZAC/QAEAP3kAf3mASAMQR/9qwH9USEQIAv94AFB0AL9AAQA/UT9UwRAIBAgC/0fABAB/SAAIRAgECAL/R8BEAH9IAEhECAQIAv9HwIQAf0gAiEQIBAgC/0fAxAB/SADIRALIAAgCWogEP0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhESARQZAH/QAEAP3mAUGAAv0ABAD95AFBkAH9AAQA/eQBIRIgEkGQAf0ABAD95QFBgAL9AAQA/eUBIRMgE0HAB/0ABAD95gEgE0GwB/0ABAD95gEgE0GgB/0ABAD95gEgEf3kAf3kAf3kASEUIBQgFP3mASEVIBRB0Af9AAQAIBX95gFB4Af9AAQA/eQBIBX95gFB8Af9AAQA/eQBIBX95gFBgAj9AAQA/eQBIBX95gFB0AH9AAQA/eQBIBX95gFBkAj9AAQA/eQBIBX95gFBkAL9AAQA/eQB/eYBIBJBH/2rAf1RIRYgEf3gAUHQAv0ABAD9RP1TBEAgFiAR/R8AEAH9IAAhFiAWIBH9HwEQAf0gASEWIBYgEf0fAhAB/SACIRYgFiAR/R8DEAH9IAMhFgsgACAIaiAWIAFBA3EQAiACIANqIQILC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/a4B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/a4BIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP2xAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv2xASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9tQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79tQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/bgB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/bgBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP22Af0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv22ASABQQNxEAIgAiADaiECIAQgBWohBAsLdgIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/aAB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP2gASABQQNxEAIgAiADaiECCwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP03QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79N0Ef/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP04QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79OEEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP07QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79O0Ef/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP0/QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79P0Ef/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP05QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79OUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwugAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP09QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79PUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwtwAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAMIAFBA3EQAiACIANqIQILC+ABAgN/BnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAb9AAQAIQ0gACAJaiANIAwgC/0MAAAAAAAAAAAAAAAAAAAAAP03/VL9CwQAIAIgA2ohAiAEIAVqIQQgBiAHaiEGIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDiAE/QAEACEPIAb9AAQAIRAgACAIaiAQIA8gDv0MAAAAAAAAAAAAAAAAAAAAAP03/VIgAUEDcRACIAIgA2ohAiAEIAVqIQQgBiAHaiEGCwvwAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAv9DAAAAAAAAAAAAAAAAAAAAAD9OCAM/QwAAAAAAAAAAAAAAAAAAAAA/Tj9TkEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDf0MAAAAAAAAAAAAAAAAAAAAAP04IA79DAAAAAAAAAAAAAAAAAAAAAD9OP1OQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC8gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/VD9DAAAAAAAAAAAAAAAAAAAAAD9OEEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/VD9DAAAAAAAAAAAAAAAAAAAAAD9OEEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwvwAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAv9DAAAAAAAAAAAAAAAAAAAAAD9NyAM/QwAAAAAAAAAAAAAAAAAAAAA/Tf9UUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDf0MAAAAAAAAAAAAAAAAAAAAAP03IA79DAAAAAAAAAAAAAAAAAAAAAD9N/1RQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6IBAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9DAAAAAAAAAAAAAAAAAAAAAD9N0Ef/a0B/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP0MAAAAAAAAAAAAAAAAAAAAAP03QR/9rQEgAUEDcRACIAIgA2ohAgsLdgIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/foB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP36ASABQQNxEAIgAiADaiECCwuUAgIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP2uAf0MAAAAAAAAAAAAAAAAAAAAAP24ASALIAxBoAj9AAQA/bEB/bYBIAv9DAAAAAAAAAAAAAAAAAAAAAD9Of1S/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/a4B/QwAAAAAAAAAAAAAAAAAAAAA/bgBIA0gDkGgCP0ABAD9sQH9tgEgDf0MAAAAAAAAAAAAAAAAAAAAAP05/VIgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gGASZ/IAAoAhQhBCAEKAIAIQUgBCgCFCEGIAUgACgCGGpBAWsgACgCGG4hBwNAIAEgBnAhCCABIAZuIQkgCSAHcCAAKAIYbCEKIAkgB24hCSAAKAIEIAogBCgCBGxqIAggBCgCGGxqIQsgACgCCCAKIAQoAghsaiAIIAQoAhxsaiEMIAAoAgwgCiAEKAIMbGogCCAEKAIgbGohDSAAKAIQIAogBCgCEGxqIAggBCgCJGxqIQ4gBEEoaiEPIAkEQANAIAkgDygCAHAhECALIBAgDygCBGxqIQsgDCAQIA8oAghsaiEMIA0gECAPKAIMbGohDSAOIBAgDygCEGxqIQ4gCSAPKAIAbiEJIA9BFGohDyAJDQALCyAFIAprIAAoAhggBSAKayAAKAIYSBshESACIAFrIAYgCGsgAiABayAGIAhrSBshEkEAIRMgEiEUIBMgFEkEQANAIANBAGohFSAMIRZBECEXIAQoAghBBEcEQCAVIRYgBCgCCEEARgRAIBUgDP0JAgD9CwQAQQAhFwUgDCEYIBUhGSAEKAIIIRogGSARQQJ0aiEbA0AgGSAYKAIANgIAIBggGmohGCAZQQRqIRkgGSAbRw0ACwsLIANBgCBqIRwgDSEdQRAhHiAEKAIMQQRHBEAgHCEdIAQoAgxBAEYEQCAcIA39CQIA/QsEAEEAIR4FIA0hHyAcISAgBCgCDCEhICAgEUECdGohIgNAICAgHygCADYCACAfICFqIR8gIEEEaiEgICAgIkcNAAsLCyADQYDAAGohIyAOISRBECElIAQoAhBBBEcEQCAjISQgBCgCEEEARgRAICMgDv0JAgD9CwQAQQAhJQUgDiEmICMhJyAEKAIQISggJyARQQJ0aiEpA0AgJyAmKAIANgIAICYgKGohJiAnQQRqIScgJyApRw0ACwsLIAsgESAWIBcgHSAeICQgJSAAKAIAEQIAIAsgBCgCGGohCyAMIAQoAhxqIQwgDSAEKAIgaiENIA4gBCgCJGohDiATQQFqIRMgEyAUSQ0ACwsgASASaiEBIAEgAkgNAAsL2QMBFX8gACgCFCEEIAQoAgAhBSAEKAIUIQYgBSAAKAIYakEBayAAKAIYbiEHA0AgASAGcCEIIAEgBm4hCSAJIAdwIAAoAhhsIQogCSAHbiEJIAAoAgQgCiAEKAIEbGogCCAEKAIYbGohCyAAKAIIIAogBCgCCGxqIAggBCgCHGxqIQwgACgCDCAKIAQoAgxsaiAIIAQoAiBsaiENIAAoAhAgCiAEKAIQbGogCCAEKAIkbGohDiAEQShqIQ8gCQRAA0AgCSAPKAIAcCEQIAsgECAPKAIEbGohCyAMIBAgDygCCGxqIQwgDSAQIA8oAgxsaiENIA4gECAPKAIQbGohDiAJIA8oAgBuIQkgD0EUaiEPIAkNAAsLIAUgCmsgACgCGCAFIAprIAAoAhhIGyERIAIgAWsgBiAIayACIAFrIAYgCGtIGyESQQAhEyASIRQgEyAUSQRAA0AgDCEVIAshFiAEKAIIIRcgFiARQQJ0aiEYA0AgFiAVKAIANgIAIBUgF2ohFSAWQQRqIRYgFiAYRw0ACyALIAQoAhhqIQsgDCAEKAIcaiEMIA0gBCgCIGohDSAOIAQoAiRqIQ4gE0EBaiETIBMgFEkNAAsLIAEgEmohASABIAJIDQALC+QBAQx/IAAoAgxBgAhqQQFrQYAIbiEEIAAoAgxBAnQhBSABIQYgAiEHIAYgB0kEQANAIAYgBG4hCCAGIARwQYAIbCEJIAAoAgQgCCAFbGogCUECdGohCiAAKAIAIAggBWwgACgCCGxqIAlBAnRqIQsgACgCDCAJa0GACCAAKAIMIAlrQYAISBshDCALIQ1BASEOIAAoAgghDyAOIA9JBEADQCALIAVqIQsgCiAMIA1BECALQRAgC0EQIAAoAhARAgAgCiENIA5BAWohDiAOIA9JDQALCyAGQQFqIQYgBiAHSQ0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSQRAA0AgACgCACAFIARsQQJ0aiEHQeAA/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0kEQANAIAggByAKav0ABAD95AEhCCAKQRBqIQogCiALSQ0ACwsgBEEDcQRAIAggByAJav0ABABB4AD9AAQAQbAI/QAEACAEQQNx/RH9Of1S/eQBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/3kASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/eQBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZJDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZJBEADQCAAKAIAIAUgBGxBAnRqIQdBkAL9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgCCAHIApq/QAEAP3mASEIIApBEGohCiAKIAtJDQALCyAEQQNxBEAgCCAHIAlq/QAEAEGQAv0ABABBsAj9AAQAIARBA3H9Ef05/VL95gEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/eYBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv95gEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkkNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkkEQANAIAAoAgAgBSAEbEECdGohB0HwBP0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAIIAcgCmr9AAQA/ekBIQggCkEQaiEKIAogC0kNAAsLIARBA3EEQCAIIAcgCWr9AAQAQfAE/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3pASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf96QEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3pASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSQ0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSQRAA0AgACgCACAFIARsQQJ0aiEHQbAC/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0kEQANAIAggByAKav0ABAD96AEhCCAKQRBqIQogCiALSQ0ACwsgBEEDcQRAIAggByAJav0ABABBsAL9AAQAQbAI/QAEACAEQQNx/RH9Of1S/egBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/3oASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/egBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZJDQALCwueAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZJBEADQCAAKAIAIAUgBGxBAnRqIQf9DAAAAAAAAAAAAAAAAAAAAAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAIIAcgCmr9AAQA/a4BIQggCkEQaiEKIAogC0kNAAsLIARBA3EEQCAIIAcgCWr9AAQA/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACAEQQNx/RH9Of1S/a4BIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/2uASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/a4BIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZJDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZJBEADQCAAKAIAIAUgBGxBAnRqIQdB4AD9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgCCAHIApq/QAEAP24ASEIIApBEGohCiAKIAtJDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHgAP0ABABBsAj9AAQAIARBA3H9Ef05/VL9uAEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/bgBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv9uAEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkkNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkkEQANAIAAoAgAgBSAEbEECdGohB0HACP0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAIIAcgCmr9AAQA/bYBIQggCkEQaiEKIAogC0kNAAsLIARBA3EEQCAIIAcgCWr9AAQAQcAI/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv22ASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf9tgEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/22ASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSQ0ACwsL1QcGAXsDfwJ7A38OewN/QfAE/QAEACEDIAJBfHFBAnQhBEEAIQUgBCEGIAUgBkkEQANAIAMgACAFav0ABAD96wEhAyAFQRBqIQUgBSAGSQ0ACwsgAkEDcQRAIAMgACAEav0ABABB8AT9AAQAQbAI/QAEACACQQNx/RH9Of1S/esBIQMLIAMhByAHIAcgB/0NCAkKCwwNDg8AAQIDBAUGB/3rASEHIAcgByAH/Q0EBQYHAAECAwwNDg8ICQoL/esBIQf9DAAAAAAAAAAAAAAAAAAAAAAhCCACQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAAIApq/QAEACAH/eUBQfAA/QAEAP3rASEMIAxBgAH9AAQA/eYBQZAB/QAEAP3kASENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAD95gEgDkGgAf0ABAD95gEgDP3kAf3kASEPIA8hEEHAAf0ABAAgEP3mAUHQAf0ABAD95AEgEP3mAUHgAf0ABAD95AEgEP3mAUHwAf0ABAD95AEgEP3mAUGAAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgDUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhESABIApqIBH9CwQAIAggEf3kASEIIApBEGohCiAKIAtJDQALCyACQQNxBEAgACAJav0ABAAgB/3lAUHwAP0ABAD96wEhEiASQYAB/QAEAP3mAUGQAf0ABAD95AEhEyATQZAB/QAEAP3lASEUIBRBsAH9AAQA/eYBIBRBoAH9AAQA/eYBIBL95AH95AEhFSAVIRZBwAH9AAQAIBb95gFB0AH9AAQA/eQBIBb95gFB4AH9AAQA/eQBIBb95gFB8AH9AAQA/eQBIBb95gFBgAL9AAQA/eQBIBb95gFBkAL9AAQA/eQBIBb95gFBkAL9AAQA/eQBIBNBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRcgASAJaiAXIAJBA3EQAiAIIBf9DAAAAAAAAAAAAAAAAAAAAABBsAj9AAQAIAJBA3H9Ef05/VL95AEhCAsgCCEYIBggGCAY/Q0ICQoLDA0ODwABAgMEBQYH/eQBIRggGCAYIBj9DQQFBgcAAQIDDA0ODwgJCgv95AEhGEGQAv0ABAAgGP3nASEZIAJBfHFBAnQhGkEAIRsgGiEcIBsgHEkEQANAIAEgG2ogASAbav0ABAAgGf3mAf0LBAAgG0EQaiEbIBsgHEkNAAsLIAJBA3EEQCABIBpqIAEgGmr9AAQAIBn95gEgAkEDcRACCwtJAQN/IAEhBCACIQUgBCAFSQRAA0AgBCAAKAIIbEECdCEGIAAoAgAgBmogACgCBCAGaiAAKAIIEEUgBEEBaiEEIAQgBUkNAAsLC7wGDAN/AXsCfwF7An8BewN/AnsDfwR7A38CeyAAKAIIIQQgACgCECEFIAAoAhQhBiAEsv0TIQdBACEIQQAhCf0MAAAAAAAAAAAAAAAAAAAAACEKIAEhCyACIQwgCyAMSQRAA0AgACgCACALIARsQQJ0aiEIIAAoAgQgCyAEbEECdGohCSAAKAIMBED9DAAAAAAAAAAAAAAAAAAAAAAhDSAEQXxxQQJ0IQ5BACEPIA4hECAPIBBJBEADQCANIAggD2r9AAQA/eQBIQ0gD0EQaiEPIA8gEEkNAAsLIARBA3EEQCANIAggDmr9AAQA/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACAEQQNx/RH9Of1S/eQBIQ0LIA0hESARIBEgEf0NCAkKCwwNDg8AAQIDBAUGB/3kASERIBEgESAR/Q0EBQYHAAECAwwNDg8ICQoL/eQBIREgESAH/ecBIQoL/QwAAAAAAAAAAAAAAAAAAAAAIRIgBEF8cUECdCETQQAhFCATIRUgFCAVSQRAA0AgCCAUav0ABAAgCv3lASEWIBIgFiAW/eYB/eQBIRIgFEEQaiEUIBQgFUkNAAsLIARBA3EEQCAIIBNq/QAEACAK/eUBIRcgEiAXIBf95gH9DAAAAAAAAAAAAAAAAAAAAABBsAj9AAQAIARBA3H9Ef05/VL95AEhEgsgEiEYIBggGCAY/Q0ICQoLDA0ODwABAgMEBQYH/eQBIRggGCAYIBj9DQQFBgcAAQIDDA0ODwgJCgv95AEhGEGQAv0ABAAgGCAH/ecBIAAqAhj9E/3kAf3jAf3nASEZIARBfHFBAnQhGkEAIRsgGiEcIBsgHEkEQANAIAggG2r9AAQAIAr95QEgGf3mASEdIAUEQCAdIAUgG2r9AAQA/eYBIR0LIAYEQCAdIAYgG2r9AAQA/eQBIR0LIAkgG2ogHf0LBAAgG0EQaiEbIBsgHEkNAAsLIARBA3EEQCAIIBpq/QAEACAK/eUBIBn95gEhHiAFBEAgHiAFIBpq/QAEAP3mASEeCyAGBEAgHiAGIBpq/QAEAP3kASEeCyAJIBpqIB4gBEEDcRACCyALQQFqIQsgCyAMSQ0ACwsLgQIBDH8gACgCFCEEIAAoAhAhBSAAKAIMIQYgASAFbiAGbCEHIAEgBXAhCCABIQkgAiEKIAkgCkkEQANAIAAoAgAgByAAKAIIIAhBAnRqKAIAaiAEbEECdGohCyAAKAIEIAkgBGxBAnRqIQwgBEEBRgRAIAwgCygCADYCAAUgBEF8cUECdCENQQAhDiANIQ8gDiAPSQRAA0AgDCAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0kNAAsLIARBA3EEQCAMIA1qIAsgDWr9AAQAIARBA3EQAgsLIAhBAWohCCAIIAVGBEBBACEIIAcgBmohBwsgCUEBaiEJIAkgCkkNAAsLC4ECAQx/IAAoAhQhBCAAKAIQIQUgACgCDCEGIAEgBW4gBmwhByABIAVwIQggASEJIAIhCiAJIApJBEADQCAAKAIAIAkgBGxBAnRqIQsgACgCBCAHIAAoAgggCEECdGooAgBqIARsQQJ0aiEMIARBAUYEQCAMIAsoAgA2AgAFIARBfHFBAnQhDUEAIQ4gDSEPIA4gD0kEQANAIAwgDmogCyAOav0ABAD9CwQAIA5BEGohDiAOIA9JDQALCyAEQQNxBEAgDCANaiALIA1q/QAEACAEQQNxEAILCyAIQQFqIQggCCAFRgRAQQAhCCAHIAZqIQcLIAlBAWohCSAJIApJDQALCwv4AQEKfyAAKAIAIQQgACgCDCEFIAAoAhAhBiABIQcgAiEIIAcgCEkEQANAIAchCSAAKAIEIAcgBWxBAnRqIQogACgCCARAIAAoAgggB0ECdGooAgAhCQtBACELIAUhDCALIAxJBEADQCAJIAVsIAtqIQ0gBgRAIAkgCUEHcWsgBmwgCyAAKAIUQX9scUEIbGogCUEHcSAAKAIUbGogCyAAKAIUQQFrcWohDQsgCiALQQJ0aiAEIA1BAXZqLQAAIA1BAXFBAnR2QQ9xIAAoAhhzIAAoAhxrNgIAIAtBAWohCyALIAxJDQALCyAHQQFqIQcgByAISQ0ACwsL7AEBCn8gACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhJBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSQRAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQFsai0AACAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSQ0ACwsgB0EBaiEHIAcgCEkNAAsLC+4DAg1/BHsgACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhJBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSQRAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQJsai8BACAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSQ0ACwsgBUF8cUECdCEOQQAhDyAOIRAgDyAQSQRAA0AgCiAPav0ABAAhESARQdAI/QAEAP1OIRIgCiAPaiAS/foBQZAJ/QAEAP3mASASQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASASQYAJ/QAEAP05/VIgESAS/VFBEP2rAf1Q/QsEACAPQRBqIQ8gDyAQSQ0ACwsgBUEDcQRAIAogDmr9AAQAIRMgE0HQCP0ABAD9TiEUIAogDmogFP36AUGQCf0ABAD95gEgFEEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgFEGACf0ABAD9Of1SIBMgFP1RQRD9qwH9UCAFQQNxEAILIAdBAWohByAHIAhJDQALCwvsAQEKfyAAKAIAIQQgACgCDCEFIAAoAhAhBiABIQcgAiEIIAcgCEkEQANAIAchCSAAKAIEIAcgBWxBAnRqIQogACgCCARAIAAoAgggB0ECdGooAgAhCQtBACELIAUhDCALIAxJBEADQCAJIAVsIAtqIQ0gBgRAIAkgCUEHcWsgBmwgCyAAKAIUQX9scUEIbGogCUEHcSAAKAIUbGogCyAAKAIUQQFrcWohDQsgCiALQQJ0aiAEIA1BBGxqKAIAIAAoAhhzIAAoAhxrNgIAIAtBAWohCyALIAxJDQALCyAHQQFqIQcgByAISQ0ACwsL0QkBLn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAUgGUEBdmohGyAZQQFxQQJ0IRwgGyAbLQAAQfABIBx2cSAEIBpBAXZqLQAAIBpBAXFBAnR2QQ9xIAdzQQ9xIBx0cjoAACAZIAZqIRkgDSAQaiEdIAUgGUEBdmohHiAZQQFxQQJ0IR8gHiAeLQAAQfABIB92cSAEIB1BAXZqLQAAIB1BAXFBAnR2QQ9xIAdzQQ9xIB90cjoAACAZIAZqIRkgDSARaiEgIAUgGUEBdmohISAZQQFxQQJ0ISIgISAhLQAAQfABICJ2cSAEICBBAXZqLQAAICBBAXFBAnR2QQ9xIAdzQQ9xICJ0cjoAACAZIAZqIRkgDSASaiEjIAUgGUEBdmohJCAZQQFxQQJ0ISUgJCAkLQAAQfABICV2cSAEICNBAXZqLQAAICNBAXFBAnR2QQ9xIAdzQQ9xICV0cjoAACAZIAZqIRkgDSATaiEmIAUgGUEBdmohJyAZQQFxQQJ0ISggJyAnLQAAQfABICh2cSAEICZBAXZqLQAAICZBAXFBAnR2QQ9xIAdzQQ9xICh0cjoAACAZIAZqIRkgDSAUaiEpIAUgGUEBdmohKiAZQQFxQQJ0ISsgKiAqLQAAQfABICt2cSAEIClBAXZqLQAAIClBAXFBAnR2QQ9xIAdzQQ9xICt0cjoAACAZIAZqIRkgDSAVaiEsIAUgGUEBdmohLSAZQQFxQQJ0IS4gLSAtLQAAQfABIC52cSAEICxBAXZqLQAAICxBAXFBAnR2QQ9xIAdzQQ9xIC50cjoAACAZIAZqIRkgDSAWaiEvIAUgGUEBdmohMCAZQQFxQQJ0ITEgMCAwLQAAQfABIDF2cSAEIC9BAXZqLQAAIC9BAXFBAnR2QQ9xIAdzQQ9xIDF0cjoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSQRAA0AgASELIAIhDCALIAxJBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEkEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBSAZQQFsaiAEIBpBAWxqLQAAIAdzOgAAIBkgBmohGSANIBBqIRsgBSAZQQFsaiAEIBtBAWxqLQAAIAdzOgAAIBkgBmohGSANIBFqIRwgBSAZQQFsaiAEIBxBAWxqLQAAIAdzOgAAIBkgBmohGSANIBJqIR0gBSAZQQFsaiAEIB1BAWxqLQAAIAdzOgAAIBkgBmohGSANIBNqIR4gBSAZQQFsaiAEIB5BAWxqLQAAIAdzOgAAIBkgBmohGSANIBRqIR8gBSAZQQFsaiAEIB9BAWxqLQAAIAdzOgAAIBkgBmohGSANIBVqISAgBSAZQQFsaiAEICBBAWxqLQAAIAdzOgAAIBkgBmohGSANIBZqISEgBSAZQQFsaiAEICFBAWxqLQAAIAdzOgAAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEkNAAsLIAtBAWohCyALIAxJDQALCyAJQcAAaiEJIAkgCkkNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApJBEADQCABIQsgAiEMIAsgDEkEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSQRAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBAmxqIAQgGkECbGovAQAgB3M7AQAgGSAGaiEZIA0gEGohGyAFIBlBAmxqIAQgG0ECbGovAQAgB3M7AQAgGSAGaiEZIA0gEWohHCAFIBlBAmxqIAQgHEECbGovAQAgB3M7AQAgGSAGaiEZIA0gEmohHSAFIBlBAmxqIAQgHUECbGovAQAgB3M7AQAgGSAGaiEZIA0gE2ohHiAFIBlBAmxqIAQgHkECbGovAQAgB3M7AQAgGSAGaiEZIA0gFGohHyAFIBlBAmxqIAQgH0ECbGovAQAgB3M7AQAgGSAGaiEZIA0gFWohICAFIBlBAmxqIAQgIEECbGovAQAgB3M7AQAgGSAGaiEZIA0gFmohISAFIBlBAmxqIAQgIUECbGovAQAgB3M7AQAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSQ0ACwsgC0EBaiELIAsgDEkNAAsLIAlBwABqIQkgCSAKSQ0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAUgGUEEbGogBCAaQQRsaigCACAHczYCACAZIAZqIRkgDSAQaiEbIAUgGUEEbGogBCAbQQRsaigCACAHczYCACAZIAZqIRkgDSARaiEcIAUgGUEEbGogBCAcQQRsaigCACAHczYCACAZIAZqIRkgDSASaiEdIAUgGUEEbGogBCAdQQRsaigCACAHczYCACAZIAZqIRkgDSATaiEeIAUgGUEEbGogBCAeQQRsaigCACAHczYCACAZIAZqIRkgDSAUaiEfIAUgGUEEbGogBCAfQQRsaigCACAHczYCACAZIAZqIRkgDSAVaiEgIAUgGUEEbGogBCAgQQRsaigCACAHczYCACAZIAZqIRkgDSAWaiEhIAUgGUEEbGogBCAhQQRsaigCACAHczYCACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwvRCQEufyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSQRAA0AgASELIAIhDCALIAxJBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEkEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBCAaQQF2aiEbIBpBAXFBAnQhHCAbIBstAABB8AEgHHZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgHHRyOgAAIBkgBmohGSANIBBqIR0gBCAdQQF2aiEeIB1BAXFBAnQhHyAeIB4tAABB8AEgH3ZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgH3RyOgAAIBkgBmohGSANIBFqISAgBCAgQQF2aiEhICBBAXFBAnQhIiAhICEtAABB8AEgInZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgInRyOgAAIBkgBmohGSANIBJqISMgBCAjQQF2aiEkICNBAXFBAnQhJSAkICQtAABB8AEgJXZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgJXRyOgAAIBkgBmohGSANIBNqISYgBCAmQQF2aiEnICZBAXFBAnQhKCAnICctAABB8AEgKHZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgKHRyOgAAIBkgBmohGSANIBRqISkgBCApQQF2aiEqIClBAXFBAnQhKyAqICotAABB8AEgK3ZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgK3RyOgAAIBkgBmohGSANIBVqISwgBCAsQQF2aiEtICxBAXFBAnQhLiAtIC0tAABB8AEgLnZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgLnRyOgAAIBkgBmohGSANIBZqIS8gBCAvQQF2aiEwIC9BAXFBAnQhMSAwIDAtAABB8AEgMXZxIAUgGUEBdmotAAAgGUEBcUECdHZBD3EgB3NBD3EgMXRyOgAAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEkNAAsLIAtBAWohCyALIAxJDQALCyAJQcAAaiEJIAkgCkkNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApJBEADQCABIQsgAiEMIAsgDEkEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSQRAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAEIBpBAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gEGohGyAEIBtBAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gEWohHCAEIBxBAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gEmohHSAEIB1BAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gE2ohHiAEIB5BAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gFGohHyAEIB9BAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gFWohICAEICBBAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gFmohISAEICFBAWxqIAUgGUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSQ0ACwsgC0EBaiELIAsgDEkNAAsLIAlBwABqIQkgCSAKSQ0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSAQaiEbIAQgG0ECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSARaiEcIAQgHEECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSASaiEdIAQgHUECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSATaiEeIAQgHkECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSAUaiEfIAQgH0ECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSAVaiEgIAQgIEECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSAWaiEhIAQgIUECbGogBSAZQQJsai8BACAHczsBACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSQRAA0AgASELIAIhDCALIAxJBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEkEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBCAaQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBBqIRsgBCAbQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBFqIRwgBCAcQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBJqIR0gBCAdQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBNqIR4gBCAeQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBRqIR8gBCAfQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBVqISAgBCAgQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIBZqISEgBCAhQQRsaiAFIBlBBGxqKAIAIAdzNgIAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEkNAAsLIAtBAWohCyALIAxJDQALCyAJQcAAaiEJIAkgCkkNAAsLC/YDAgp/BHsgASEEIAIhBSAEIAVJBEADQEEAIQYgACgCGCEHIAYgB0kEQANAIAAoAgAgBCAAKAIYbCAGakEobGohCCAAKAIcIAYgACgCKG4gACgCJGxqIQlBACEKQQghCyAKIAtJBEADQCAJIARBCGwgCmogACgCFEEBayAEQQhsIApqIAAoAhRBAWtIGyAAKAIgbGohDCAIIApBAnRqIAAoAgQgDEECbGovAQAgACgCBCAMIAAoAgh2QQRsaigCACAAKAIIGzYCACAAKAIQIQ0gACgCDARAIA0gACgCDCAMQQF2ai0AACAMQQFxQQJ0dkEPcXMhDQsgCCAKaiANOgAgIApBAWohCiAKIAtJDQALCyAAKAIIBEAgCP0ABAAhDiAOQdAI/QAEAP1OIQ8gCCAP/foBQZAJ/QAEAP3mASAPQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAPQYAJ/QAEAP05/VIgDiAP/VFBEP2rAf1Q/QsEACAI/QAEECEQIBBB0Aj9AAQA/U4hESAIIBH9+gFBkAn9AAQA/eYBIBFBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBFBgAn9AAQA/Tn9UiAQIBH9UUEQ/asB/VD9CwQQCyAGQQFqIQYgBiAHSQ0ACwsgBEEBaiEEIAQgBUkNAAsLC+oDAgp/BHsgASEEIAIhBSAEIAVJBEADQEEAIQYgACgCGCEHIAYgB0kEQANAIAAoAgAgBCAAKAIYbCAGakEobGohCCAAKAIcIAYgACgCKG4gACgCJGxqIQlBACEKQQghCyAKIAtJBEADQCAJIARBCGwgCmogACgCFEEBayAEQQhsIApqIAAoAhRBAWtIGyAAKAIgbGohDCAIIApBAnRqIAAoAgQgDEECbGovAQAgACgCBCAMIAAoAgh2QQRsaigCACAAKAIIGzYCACAAKAIQIQ0gACgCDARAIA0gACgCDCAMQQFsai0AAHMhDQsgCCAKaiANOgAgIApBAWohCiAKIAtJDQALCyAAKAIIBEAgCP0ABAAhDiAOQdAI/QAEAP1OIQ8gCCAP/foBQZAJ/QAEAP3mASAPQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAPQYAJ/QAEAP05/VIgDiAP/VFBEP2rAf1Q/QsEACAI/QAEECEQIBBB0Aj9AAQA/U4hESAIIBH9+gFBkAn9AAQA/eYBIBFBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBFBgAn9AAQA/Tn9UiAQIBH9UUEQ/asB/VD9CwQQCyAGQQFqIQYgBiAHSQ0ACwsgBEEBaiEEIAQgBUkNAAsLC7MQBAF/AXsMfxZ7IAAoAgghBEGQAv0ABAAhBSAAKAIMBEAgACgCDP0JAgAhBQsgASEGIAIhByAGIAdJBEADQCAAKAIEIAYgBEEfakEgbmxB0ABsaiEIQQAhCSAEIQogCSAKSQRAA0AgACgCACAGIARsIAlqQQJ0aiELIAhBwABqIQwgDCALNgIMIAQgCWtBIEgEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEICAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEMCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEUCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEYCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEcCAEIAlrQXxxQQJ0IQ1BACEOIA0hDyAOIA9JBEADQCADIA5qIAsgDmr9AAQA/QsEACAOQRBqIQ4gDiAPSQ0ACwsgBCAJa0EDcQRAIAMgDWogCyANav0ABAAgBCAJa0EDcRACCyADIQsLQQAhEEEAIREDQCAL/QAEACESIAv9AAQQIRMgC/0ABCAhFCAL/QAEMCEVIAv9AARAIRYgC/0ABFAhFyAL/QAEYCEYIAv9AARwIRkgEv3gASAT/eAB/bgBIBT94AH9uAEgFf3gAf24ASAW/eAB/bgBIBf94AH9uAEgGP3gAf24ASAZ/eAB/bgBIRogGiAaIBr9DQgJCgsMDQ4PAAECAwQFBgf9uAEhGiAaIBogGv0NBAUGBwABAgMMDQ4PCAkKC/24ASEaIBpBsAL9AAQA/U4hGyAbQaAJ/QAEAP2xASEcIBtBsAn9AAQA/bEBIR0gEv3gAf0MAAAAAAAAAAAAAAAAAAAAAP03IBP94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAU/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFf3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBb94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAX/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgGP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBn94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAS/eABIBz9OSAT/eABIBz9Of2uASAU/eABIBz9Of2uASAV/eABIBz9Of2uASAW/eABIBz9Of2uASAX/eABIBz9Of2uASAY/eABIBz9Of2uASAZ/eABIBz9Of2uAUHACf0ABAD9tQH9rgEgEv3gASAd/TkgE/3gASAd/Tn9rgEgFP3gASAd/Tn9rgEgFf3gASAd/Tn9rgEgFv3gASAd/Tn9rgEgF/3gASAd/Tn9rgEgGP3gASAd/Tn9rgEgGf3gASAd/Tn9rgFBAv2rAf2xASEeIB4gHiAe/Q0ICQoLDA0ODwABAgMEBQYH/a4BIR4gHiAeIB79DQQFBgcAAQIDDA0ODwgJCgv9rgEhHiAe/QwAAAAAAAAAAAAAAAAAAAAA/Tv9UyERIBEEQCAQIBL94AEgHP0//aQBQQB0ciEQIAMgEiAS/eABIBz9Of1O/QsEACAQIBP94AEgHP0//aQBQQR0ciEQIAMgEyAT/eABIBz9Of1O/QsEECAQIBT94AEgHP0//aQBQQh0ciEQIAMgFCAU/eABIBz9Of1O/QsEICAQIBX94AEgHP0//aQBQQx0ciEQIAMgFSAV/eABIBz9Of1O/QsEMCAQIBb94AEgHP0//aQBQRB0ciEQIAMgFiAW/eABIBz9Of1O/QsEQCAQIBf94AEgHP0//aQBQRR0ciEQIAMgFyAX/eABIBz9Of1O/QsEUCAQIBj94AEgHP0//aQBQRh0ciEQIAMgGCAY/eABIBz9Of1O/QsEYCAQIBn94AEgHP0//aQBQRx0ciEQIAMgGSAZ/eABIBz9Of1O/QsEcCADIQsLIBENAAsgDCAQNgIIIAUgGyAb/eUB/eQBIR8gG0HQCf0ABAD96wFBwAL9AAQA/eYBISBBkAL9AAQAICD95wEhISASICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xASATICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEiIBQgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBUgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBISMgFiAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgFyAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhJCAYICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAZICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASElIAggIiAi/Q0AAQgJAgMKCwQFDA0GBw4P/QsEACAIICMgI/0NAAEICQIDCgsEBQwNBgcOD/0LBBAgCCAkICT9DQABCAkCAwoLBAUMDQYHDg/9CwQgIAggJSAl/Q0AAQgJAgMKCwQFDA0GBw4P/QsEMCAgIB/95gEhJiAi/X4gI/1+/a4BICT9fv2uASAl/X79rgEhJyAnICcgJ/0NCAkKCwwNDg8AAQIDBAUGB/2uASEnICcgJyAn/Q0EBQYHAAECAwwNDg8ICQoL/a4BIScgCCAmICb94QEgJ/36Af3mAf0NAAECAxAREhMEBQYHFBUWF/1bA0AAIAhB0ABqIQggCUEgaiEJIAkgCkkNAAsLIAZBAWohBiAGIAdJDQALCwvjDwQBfwF7DH8WeyAAKAIIIQRBkAL9AAQAIQUgACgCDARAIAAoAgz9CQIAIQULIAEhBiACIQcgBiAHSQRAA0AgACgCBCAGIARBH2pBIG5sQdAAbGohCEEAIQkgBCEKIAkgCkkEQANAIAAoAgAgBiAEbCAJakECdGohCyAIQcAAaiEMIAwgCzYCDCAEIAlrQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAJa0F8cUECdCENQQAhDiANIQ8gDiAPSQRAA0AgAyAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0kNAAsLIAQgCWtBA3EEQCADIA1qIAsgDWr9AAQAIAQgCWtBA3EQAgsgAyELC0EAIRBBACERA0AgC/0ABAAhEiAL/QAEECETIAv9AAQgIRQgC/0ABDAhFSAL/QAEQCEWIAv9AARQIRcgC/0ABGAhGCAL/QAEcCEZIBL94AEgE/3gAf24ASAU/eAB/bgBIBX94AH9uAEgFv3gAf24ASAX/eAB/bgBIBj94AH9uAEgGf3gAf24ASEaIBogGiAa/Q0ICQoLDA0ODwABAgMEBQYH/bgBIRogGiAaIBr9DQQFBgcAAQIDDA0ODwgJCgv9uAEhGiAaQbAC/QAEAP1OIRsgG0GgCf0ABAD9sQEhHCAbQbAJ/QAEAP2xASEdIBL94AH9DAAAAAAAAAAAAAAAAAAAAAD9NyAT/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBX94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAW/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgF/3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBj94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAZ/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgEv3gASAc/TkgE/3gASAc/Tn9rgEgFP3gASAc/Tn9rgEgFf3gASAc/Tn9rgEgFv3gASAc/Tn9rgEgF/3gASAc/Tn9rgEgGP3gASAc/Tn9rgEgGf3gASAc/Tn9rgFBwAn9AAQA/bUB/a4BIBL94AEgHf05IBP94AEgHf05/a4BIBT94AEgHf05/a4BIBX94AEgHf05/a4BIBb94AEgHf05/a4BIBf94AEgHf05/a4BIBj94AEgHf05/a4BIBn94AEgHf05/a4BQQL9qwH9sQEhHiAeIB4gHv0NCAkKCwwNDg8AAQIDBAUGB/2uASEeIB4gHiAe/Q0EBQYHAAECAwwNDg8ICQoL/a4BIR4gHv0MAAAAAAAAAAAAAAAAAAAAAP07/VMhESARBEAgECAS/eABIBz9P/2kAUEAdHIhECADIBIgEv3gASAc/Tn9Tv0LBAAgECAT/eABIBz9P/2kAUEEdHIhECADIBMgE/3gASAc/Tn9Tv0LBBAgECAU/eABIBz9P/2kAUEIdHIhECADIBQgFP3gASAc/Tn9Tv0LBCAgECAV/eABIBz9P/2kAUEMdHIhECADIBUgFf3gASAc/Tn9Tv0LBDAgECAW/eABIBz9P/2kAUEQdHIhECADIBYgFv3gASAc/Tn9Tv0LBEAgECAX/eABIBz9P/2kAUEUdHIhECADIBcgF/3gASAc/Tn9Tv0LBFAgECAY/eABIBz9P/2kAUEYdHIhECADIBggGP3gASAc/Tn9Tv0LBGAgECAZ/eABIBz9P/2kAUEcdHIhECADIBkgGf3gASAc/Tn9Tv0LBHAgAyELCyARDQALIAwgEDYCCCAFIBsgG/3lAf3kASEfIBtB0An9AAQA/esBQcAC/QAEAP3mASEgQZAC/QAEACAg/ecBISEgEiAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgEyAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhIiAUICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAVICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEjIBYgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBcgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBISQgGCAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgGSAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhJSAIICL9CwQAIAggI/0LBBAgCCAk/QsEICAIICX9CwQwICAgH/3mASEmICL9fiAj/X79rgEgJP1+/a4BICX9fv2uASEnICcgJyAn/Q0ICQoLDA0ODwABAgMEBQYH/a4BIScgJyAnICf9DQQFBgcAAQIDDA0ODwgJCgv9rgEhJyAIICYgJv3hASAn/foB/eYB/Q0AAQIDEBESEwQFBgcUFRYX/VsDQAAgCEHQAGohCCAJQSBqIQkgCSAKSQ0ACwsgBkEBaiEGIAYgB0kNAAsLC5YNDgF7DH8IewZ/DHsCfwJ7A38CewN/AnsDfwJ7AX9B4An9AAQAIQggBCAFQQBsaiAGIAQgBUEAbGogBkgbIQkgBCAFQQFsaiAGIAQgBUEBbGogBkgbIQogBCAFQQJsaiAGIAQgBUECbGogBkgbIQsgBCAFQQNsaiAGIAQgBUEDbGogBkgbIQwgAiAJIAAoAlBsaiENIAIgCiAAKAJQbGohDiACIAsgACgCUGxqIQ8gAiAMIAAoAlBsaiEQIAMgCSAAKAJobGohESADIAogACgCaGxqIRIgAyALIAAoAmhsaiETIAMgDCAAKAJobGohFP0MAAAAAAAAAAAAAAAAAAAAACEV/QwAAAAAAAAAAAAAAAAAAAAAIRYgACgCFARAIAAoAhQgCUEIbEECdGr9AAQAIRUgACgCFCAJQQhsQQJ0av0ABBAhFgv9DAAAAAAAAAAAAAAAAAAAAAAhF/0MAAAAAAAAAAAAAAAAAAAAACEYIAAoAhQEQCAAKAIUIApBCGxBAnRq/QAEACEXIAAoAhQgCkEIbEECdGr9AAQQIRgL/QwAAAAAAAAAAAAAAAAAAAAAIRn9DAAAAAAAAAAAAAAAAAAAAAAhGiAAKAIUBEAgACgCFCALQQhsQQJ0av0ABAAhGSAAKAIUIAtBCGxBAnRq/QAEECEaC/0MAAAAAAAAAAAAAAAAAAAAACEb/QwAAAAAAAAAAAAAAAAAAAAAIRwgACgCFARAIAAoAhQgDEEIbEECdGr9AAQAIRsgACgCFCAMQQhsQQJ0av0ABBAhHAtBACEdIAAoAmQhHkEAIR8gACgCQEECdCEgIB8gIEkEQANAIAEoAgAgACgCRCAfaigCAGohISAhIAAoAkhqISIDQCANIB1q/QAEACEjIA0gHWr9AAQQISQgIf0JAgAhJSAlICP95gEgFf3kASEVICUgJP3mASAW/eQBIRYgDiAdav0ABAAhJiAOIB1q/QAEECEnICH9CQIAISggKCAm/eYBIBf95AEhFyAoICf95gEgGP3kASEYIA8gHWr9AAQAISkgDyAdav0ABBAhKiAh/QkCACErICsgKf3mASAZ/eQBIRkgKyAq/eYBIBr95AEhGiAQIB1q/QAEACEsIBAgHWr9AAQQIS0gIf0JAgAhLiAuICz95gEgG/3kASEbIC4gLf3mASAc/eQBIRwgIUEEaiEhIB1BIGohHSAhICJHDQALIB9BBGohHyAfICBJDQALCyABKAIEIAlBIGxqIS8gACgCKCAJQQhsayEwIAAoAhgEQCAVIAAoAhggL2r9AAQA/eQBIRUgFiAAKAIYIC9q/QAEEP3kASEWCyAAKgIc/RMhMSAAKgIg/RMhMiAAKAIQITMgFSAx/esBIDL96gEhFSAWIDH96wEgMv3qASEWIDBBCE4EQCAzIC9qIBX9CwQAIDMgL2ogFv0LBBAFIDMgL2pBAGogFSAwQQBrEAIgMyAvakEQaiAWIDBBBGsQAgsgASgCBCAKQSBsaiE0IAAoAiggCkEIbGshNSAAKAIYBEAgFyAAKAIYIDRq/QAEAP3kASEXIBggACgCGCA0av0ABBD95AEhGAsgACoCHP0TITYgACoCIP0TITcgACgCECE4IBcgNv3rASA3/eoBIRcgGCA2/esBIDf96gEhGCA1QQhOBEAgOCA0aiAX/QsEACA4IDRqIBj9CwQQBSA4IDRqQQBqIBcgNUEAaxACIDggNGpBEGogGCA1QQRrEAILIAEoAgQgC0EgbGohOSAAKAIoIAtBCGxrITogACgCGARAIBkgACgCGCA5av0ABAD95AEhGSAaIAAoAhggOWr9AAQQ/eQBIRoLIAAqAhz9EyE7IAAqAiD9EyE8IAAoAhAhPSAZIDv96wEgPP3qASEZIBogO/3rASA8/eoBIRogOkEITgRAID0gOWogGf0LBAAgPSA5aiAa/QsEEAUgPSA5akEAaiAZIDpBAGsQAiA9IDlqQRBqIBogOkEEaxACCyABKAIEIAxBIGxqIT4gACgCKCAMQQhsayE/IAAoAhgEQCAbIAAoAhggPmr9AAQA/eQBIRsgHCAAKAIYID5q/QAEEP3kASEcCyAAKgIc/RMhQCAAKgIg/RMhQSAAKAIQIUIgGyBA/esBIEH96gEhGyAcIED96wEgQf3qASEcID9BCE4EQCBCID5qIBv9CwQAIEIgPmogHP0LBBAFIEIgPmpBAGogGyA/QQBrEAIgQiA+akEQaiAcID9BBGsQAgsLpggJAn8CewF/CHsJfwZ7BX8CewF/IAUhCCAGIQkgCCAJSQRAA0D9DAAAAAAAAAAAAAAAAAAAAAAhCv0MAAAAAAAAAAAAAAAAAAAAACELIAAoAhQEQCAAKAIUIARBAnRq/QAEACEKIAAoAhQgBEECdGr9AAQQIQsLIAEhDCAKIQ0gCyEOIAohDyALIRAgCiERIAshEiAKIRMgCyEUQQAhFSAAKAJAQQJ0IRYgFSAWSQRAA0AgACgCRCAVaigCACEXIAAoAkghGCAIKAIAIBdqIRkgCCgCDCAXaiEaIAgoAhggF2ohGyAIKAIkIBdqIRxBACEdA0AgDP0ABAAhHiAM/QAEECEfIBkgHWr9CQIAISAgICAe/eYBIA395AEhDSAgIB/95gEgDv3kASEOIBogHWr9CQIAISEgISAe/eYBIA/95AEhDyAhIB/95gEgEP3kASEQIBsgHWr9CQIAISIgIiAe/eYBIBH95AEhESAiIB/95gEgEv3kASESIBwgHWr9CQIAISMgIyAe/eYBIBP95AEhEyAjIB/95gEgFP3kASEUIAxBIGohDCAdQQRqIR0gHSAYRw0ACyAVQQRqIRUgFSAWSQ0ACwsgCCgCBCAEQQJ0aiEkIAgoAhAgBEECdGohJSAIKAIcIARBAnRqISYgCCgCKCAEQQJ0aiEnIAAoAiggBGshKCAAKAIYBEAgDSAAKAIYICRq/QAEAP3kASENIA4gACgCGCAkav0ABBD95AEhDiAPIAAoAhggJWr9AAQA/eQBIQ8gECAAKAIYICVq/QAEEP3kASEQIBEgACgCGCAmav0ABAD95AEhESASIAAoAhggJmr9AAQQ/eQBIRIgEyAAKAIYICdq/QAEAP3kASETIBQgACgCGCAnav0ABBD95AEhFAsgACoCHP0TISkgACoCIP0TISogACgCECErIA0gKf3rASAq/eoBIQ0gDiAp/esBICr96gEhDiAPICn96wEgKv3qASEPIBAgKf3rASAq/eoBIRAgESAp/esBICr96gEhESASICn96wEgKv3qASESIBMgKf3rASAq/eoBIRMgFCAp/esBICr96gEhFCAoQQhOBEAgKyAkaiAN/QsEACArICRqIA79CwQQICsgJWogD/0LBAAgKyAlaiAQ/QsEECArICZqIBH9CwQAICsgJmogEv0LBBAgKyAnaiAT/QsEACArICdqIBT9CwQQBSArICRqQQBqIA0gKEEAaxACICsgJGpBEGogDiAoQQRrEAIgKyAlakEAaiAPIChBAGsQAiArICVqQRBqIBAgKEEEaxACICsgJmpBAGogESAoQQBrEAIgKyAmakEQaiASIChBBGsQAiArICdqQQBqIBMgKEEAaxACICsgJ2pBEGogFCAoQQRrEAILIAhBMGohCCAIIAlJDQALCwvFBQEgfyAAKAIoQQdqQQhuIQQgBCAAKAJwakEBayAAKAJwbiEFIAAoAiQgACgCbGpBAWsgACgCbG4hBiABIQcgAiEIIAcgCEkEQANAIAcgBW4gBm4hCSAJIAAoAiRsIQogCUEBaiAAKAIkbCELIAAoAlgEQCAAKAJYIAlBAnRqKAIAIQogACgCWCAJQQJ0aigCBCELCyAKIAcgBW4gBnAgACgCbGxqIQogCiALSARAIAsgCmsgACgCbCALIAprIAAoAmxIGyEMIAcgBXAgACgCcGwhDUEAIQ4gDEEDaiEPIA4gD0kEQANAIAogDiAMQQFrIA4gDEEBa0gbaiEQIAAoAlgEQCAAKAJYIBBBAnRqKAIAIRALIBAgACgCMG4hESARIAAoAixuIRIgA0GAAWogDkEMbGohE0EAIRQgEyAAKAIAIBIgACgCNGxqIBEgEiAAKAIsbGsgACgCOGwgECARIAAoAjBsayAAKAI8bGpqNgIAIBMgECAAKAIobEECdDYCBCATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEVIAAoAgggCSAAKAJUbGohFiAAKAJcIAkgACgCYGxqIRcgDEECTARAIBUgDWtBA2pBBG4hGCANIRkgDSAYaiEaIBkgGkkEQANAIANBgAFqIRsgA0GAAWogDEEMbGohHCAbIBxJBEADQCAAIBsgFiAXIBkgGCAVQQFrIAMQWiAbQQxqIRsgGyAcSQ0ACwsgGUEBaiEZIBkgGkkNAAsLBSANIR0gFSEeIB0gHkkEQANAIBYgHSAAKAJQbGohHyAXIB0gACgCaGxqISAgHUEIbCEhIANBgAFqISIgIiAMQQxsaiEjIAAgHyAfICAgISAiICMgAxBbIB1BAWohHSAdIB5JDQALCwsLIAdBAWohByAHIAhJDQALCwvWCQoBewZ/BHsGfw57An8CewN/AnsBf0HgCf0ABAAhCCAEIAVBAGxqIAYgBCAFQQBsaiAGSBshCSAEIAVBAWxqIAYgBCAFQQFsaiAGSBshCiACIAkgACgCUGxqIQsgAiAKIAAoAlBsaiEMIAMgCSAAKAJobGohDSADIAogACgCaGxqIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQIAAoAhQEQCAAKAIUIAlBCGxBAnRq/QAEACEPIAAoAhQgCUEIbEECdGr9AAQQIRAL/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAAKAIUBEAgACgCFCAKQQhsQQJ0av0ABAAhESAAKAIUIApBCGxBAnRq/QAEECESC0EAIRMgACgCZCEUQQAhFSAAKAJAQQJ0IRYgFSAWSQRAA0AgASgCACAAKAJEIBVqKAIAaiEXIBcgACgCSGohGANAIAsgE2r9BAMAIRkgGUHQCP0ABAD9TiEaIAsgE2r9BAMIIRsgG0HQCP0ABAD9TiEcIBr9+gFBkAn9AAQA/eYBIBpBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBpBgAn9AAQA/Tn9UiAZIBr9UUEQ/asB/VAhHSAc/foBQZAJ/QAEAP3mASAcQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAcQYAJ/QAEAP05/VIgGyAc/VFBEP2rAf1QIR4gF/0JAgAhHyAfIB395gEgD/3kASEPIB8gHv3mASAQ/eQBIRAgDCATav0EAwAhICAgQdAI/QAEAP1OISEgDCATav0EAwghIiAiQdAI/QAEAP1OISMgIf36AUGQCf0ABAD95gEgIUEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgIUGACf0ABAD9Of1SICAgIf1RQRD9qwH9UCEkICP9+gFBkAn9AAQA/eYBICNBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBICNBgAn9AAQA/Tn9UiAiICP9UUEQ/asB/VAhJSAX/QkCACEmICYgJP3mASAR/eQBIREgJiAl/eYBIBL95AEhEiAXQQRqIRcgE0EQaiETIBcgGEcNAAsgFUEEaiEVIBUgFkkNAAsLIAEoAgQgCUEgbGohJyAAKAIoIAlBCGxrISggACgCGARAIA8gACgCGCAnav0ABAD95AEhDyAQIAAoAhggJ2r9AAQQ/eQBIRALIAAqAhz9EyEpIAAqAiD9EyEqIAAoAhAhKyAPICn96wEgKv3qASEPIBAgKf3rASAq/eoBIRAgKEEITgRAICsgJ2ogD/0LBAAgKyAnaiAQ/QsEEAUgKyAnakEAaiAPIChBAGsQAiArICdqQRBqIBAgKEEEaxACCyABKAIEIApBIGxqISwgACgCKCAKQQhsayEtIAAoAhgEQCARIAAoAhggLGr9AAQA/eQBIREgEiAAKAIYICxq/QAEEP3kASESCyAAKgIc/RMhLiAAKgIg/RMhLyAAKAIQITAgESAu/esBIC/96gEhESASIC796wEgL/3qASESIC1BCE4EQCAwICxqIBH9CwQAIDAgLGogEv0LBBAFIDAgLGpBAGogESAtQQBrEAIgMCAsakEQaiASIC1BBGsQAgsL8QEDAXsBfwR7QeAJ/QAEACEEIAEgACgCTGohBQNAIAH9BAMAIQYgBkHQCP0ABAD9TiEHIAMgB/36AUGQCf0ABAD95gEgB0EN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgB0GACf0ABAD9Of1SIAYgB/1RQRD9qwH9UP0LBAAgAf0EAwghCCAIQdAI/QAEAP1OIQkgAyAJ/foBQZAJ/QAEAP3mASAJQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAJQYAJ/QAEAP05/VIgCCAJ/VFBEP2rAf1Q/QsEECADQSBqIQMgAUEQaiEBIAEgBUcNAAsL1wUBIH8gACgCKEEHakEIbiEEIAQgACgCcGpBAWsgACgCcG4hBSAAKAIkIAAoAmxqQQFrIAAoAmxuIQYgASEHIAIhCCAHIAhJBEADQCAHIAVuIAZuIQkgCSAAKAIkbCEKIAlBAWogACgCJGwhCyAAKAJYBEAgACgCWCAJQQJ0aigCACEKIAAoAlggCUECdGooAgQhCwsgCiAHIAVuIAZwIAAoAmxsaiEKIAogC0gEQCALIAprIAAoAmwgCyAKayAAKAJsSBshDCAHIAVwIAAoAnBsIQ1BACEOIAxBA2ohDyAOIA9JBEADQCAKIA4gDEEBayAOIAxBAWtIG2ohECAAKAJYBEAgACgCWCAQQQJ0aigCACEQCyAQIAAoAjBuIREgESAAKAIsbiESIANBgAFqIA5BDGxqIRNBACEUIBMgACgCACASIAAoAjRsaiARIBIgACgCLGxrIAAoAjhsIBAgESAAKAIwbGsgACgCPGxqajYCACATIBAgACgCKGxBAnQ2AgQgEyAUNgIIIA5BAWohDiAOIA9JDQALCyANIAAoAnBqIAQgDSAAKAJwaiAESBshFSAAKAIIIAkgACgCVGxqIRYgACgCXCAJIAAoAmBsaiEXIAxBAUwEQCAVIA1rQQFqQQJuIRggDSEZIA0gGGohGiAZIBpJBEADQCADQYABaiEbIANBgAFqIAxBDGxqIRwgGyAcSQRAA0AgACAbIBYgFyAZIBggFUEBayADEF0gG0EMaiEbIBsgHEkNAAsLIBlBAWohGSAZIBpJDQALCwUgDSEdIBUhHiAdIB5JBEADQCAWIB0gACgCUGxqIR8gFyAdIAAoAmhsaiEgIAAgHyAgIANBwBpqEF4gHUEIbCEhIANBgAFqISIgIiAMQQxsaiEjIAAgA0HAGmogHyAgICEgIiAjIAMQWyAdQQFqIR0gHSAeSQ0ACwsLCyAHQQFqIQcgByAISQ0ACwsL/AMCB38Ee0EAIQUgACgCQEECdCEGIAUgBkkEQANAIAEoAgAgACgCRCAFaigCAGpBwABqIQcgByEIIAcgACgCSGohCSAIIAlJBEADQCAIKAIIIQogCgRAA0AgCmghCyAD/QEDICEMIAgoAgwgC0ECdGr9CQIAIQ0gACgCBARAIA0gACgCBP0JAgD95gEhDQv9DAAAAAAAAAAAAAAAAAAAAAAhDiAAKAIMQQRGBEAgAiALQQN2QQV0av0ABAAgC0EIcEEEbP2tAUHwCf0ABAD9TiEOBSACIAtBAXZBBHRq/QEDACALQQFqQQJwQRBs/asBQRD9rAEhDgsgBCAOIAz9pwH9sQH9+gEgA/0ABAD95gEgDf3mASAE/QAEAP3kAf0LBAD9DAAAAAAAAAAAAAAAAAAAAAAhDyAAKAIMQQRGBEAgAiALQQN2QQV0av0ABBAgC0EIcEEEbP2tAUHwCf0ABAD9TiEPBSACIAtBAXZBBHRq/QEDCCALQQFqQQJwQRBs/asBQRD9rAEhDwsgBCAPIAz9qAH9sQH9+gEgA/0ABBD95gEgDf3mASAE/QAEEP3kAf0LBBAgCiAKQQFrcSEKIAoNAAsLIAIgACgCDEEgbGohAiADIAAoAmRqIQMgCEHQAGohCCAIIAlJDQALCyAFQQRqIQUgBSAGSQ0ACwsL1BQMAXsGfwR7B38VewF/FXsCfwJ7A38CewF/QeAJ/QAEACEIIAQgBUEAbGogBiAEIAVBAGxqIAZIGyEJIAQgBUEBbGogBiAEIAVBAWxqIAZIGyEKIAIgCSAAKAJQbGohCyACIAogACgCUGxqIQwgAyAJIAAoAmhsaiENIAMgCiAAKAJobGohDv0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCFARAIAAoAhQgCUEIbEECdGr9AAQAIQ8gACgCFCAJQQhsQQJ0av0ABBAhEAv9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIAAoAhQEQCAAKAIUIApBCGxBAnRq/QAEACERIAAoAhQgCkEIbEECdGr9AAQQIRILQQAhEyAAKAJkIRQgASgCCARAIAcgD/0LBAAgByAQ/QsEECAAIAEgCyANIAcQYCAH/QAEACEPIAf9AAQQIRALIAEoAggEQCAHIBH9CwQAIAcgEv0LBBAgACABIAwgDiAHEGAgB/0ABAAhESAH/QAEECESC0EAIRUgACgCQEECdCEWIBUgFkkEQANAIAEoAgAgACgCRCAVaigCAGohFyAXIAAoAkhqIRgDQCALIBNqIRn9DAAAAAAAAAAAAAAAAAAAAAAhGv0MAAAAAAAAAAAAAAAAAAAAACEbIBf9CQIAIRwgHCAZ/QEDAP26ASEaIBwgGf0BAwj9ugEhGyAX/QkCBCEdIBogHSAZ/QEDEP26Af2uASEaIBsgHSAZ/QEDGP26Af2uASEbIBf9CQIIIR4gGiAeIBn9AQMg/boB/a4BIRogGyAeIBn9AQMo/boB/a4BIRsgF/0JAgwhHyAaIB8gGf0BAzD9ugH9rgEhGiAbIB8gGf0BAzj9ugH9rgEhGyAX/QkCECEgIBogICAZ/QEDQP26Af2uASEaIBsgICAZ/QEDSP26Af2uASEbIBf9CQIUISEgGiAhIBn9AQNQ/boB/a4BIRogGyAhIBn9AQNY/boB/a4BIRsgF/0JAhghIiAaICIgGf0BA2D9ugH9rgEhGiAbICIgGf0BA2j9ugH9rgEhGyAX/QkCHCEjIBogIyAZ/QEDcP26Af2uASEaIBsgIyAZ/QEDeP26Af2uASEbIBf9CQIgISQgGiAkIBn9AQOAAf26Af2uASEaIBsgJCAZ/QEDiAH9ugH9rgEhGyAX/QkCJCElIBogJSAZ/QEDkAH9ugH9rgEhGiAbICUgGf0BA5gB/boB/a4BIRsgF/0JAighJiAaICYgGf0BA6AB/boB/a4BIRogGyAmIBn9AQOoAf26Af2uASEbIBf9CQIsIScgGiAnIBn9AQOwAf26Af2uASEaIBsgJyAZ/QEDuAH9ugH9rgEhGyAX/QkCMCEoIBogKCAZ/QEDwAH9ugH9rgEhGiAbICggGf0BA8gB/boB/a4BIRsgF/0JAjQhKSAaICkgGf0BA9AB/boB/a4BIRogGyApIBn9AQPYAf26Af2uASEbIBf9CQI4ISogGiAqIBn9AQPgAf26Af2uASEaIBsgKiAZ/QED6AH9ugH9rgEhGyAX/QkCPCErIBogKyAZ/QED8AH9ugH9rgEhGiAbICsgGf0BA/gB/boB/a4BIRsgDf0BAyAhLCAX/QkCQCEtIBf9CQJEIS4gGv36ASAt/eYBICz9pwH9+gEgLv3mAf3kASAN/QAEAP3mASAP/eQBIQ8gG/36ASAt/eYBICz9qAH9+gEgLv3mAf3kASAN/QAEEP3mASAQ/eQBIRAgDSAUaiENIAwgE2ohL/0MAAAAAAAAAAAAAAAAAAAAACEw/QwAAAAAAAAAAAAAAAAAAAAAITEgF/0JAgAhMiAyIC/9AQMA/boBITAgMiAv/QEDCP26ASExIBf9CQIEITMgMCAzIC/9AQMQ/boB/a4BITAgMSAzIC/9AQMY/boB/a4BITEgF/0JAgghNCAwIDQgL/0BAyD9ugH9rgEhMCAxIDQgL/0BAyj9ugH9rgEhMSAX/QkCDCE1IDAgNSAv/QEDMP26Af2uASEwIDEgNSAv/QEDOP26Af2uASExIBf9CQIQITYgMCA2IC/9AQNA/boB/a4BITAgMSA2IC/9AQNI/boB/a4BITEgF/0JAhQhNyAwIDcgL/0BA1D9ugH9rgEhMCAxIDcgL/0BA1j9ugH9rgEhMSAX/QkCGCE4IDAgOCAv/QEDYP26Af2uASEwIDEgOCAv/QEDaP26Af2uASExIBf9CQIcITkgMCA5IC/9AQNw/boB/a4BITAgMSA5IC/9AQN4/boB/a4BITEgF/0JAiAhOiAwIDogL/0BA4AB/boB/a4BITAgMSA6IC/9AQOIAf26Af2uASExIBf9CQIkITsgMCA7IC/9AQOQAf26Af2uASEwIDEgOyAv/QEDmAH9ugH9rgEhMSAX/QkCKCE8IDAgPCAv/QEDoAH9ugH9rgEhMCAxIDwgL/0BA6gB/boB/a4BITEgF/0JAiwhPSAwID0gL/0BA7AB/boB/a4BITAgMSA9IC/9AQO4Af26Af2uASExIBf9CQIwIT4gMCA+IC/9AQPAAf26Af2uASEwIDEgPiAv/QEDyAH9ugH9rgEhMSAX/QkCNCE/IDAgPyAv/QED0AH9ugH9rgEhMCAxID8gL/0BA9gB/boB/a4BITEgF/0JAjghQCAwIEAgL/0BA+AB/boB/a4BITAgMSBAIC/9AQPoAf26Af2uASExIBf9CQI8IUEgMCBBIC/9AQPwAf26Af2uASEwIDEgQSAv/QED+AH9ugH9rgEhMSAO/QEDICFCIBf9CQJAIUMgF/0JAkQhRCAw/foBIEP95gEgQv2nAf36ASBE/eYB/eQBIA79AAQA/eYBIBH95AEhESAx/foBIEP95gEgQv2oAf36ASBE/eYB/eQBIA79AAQQ/eYBIBL95AEhEiAOIBRqIQ4gF0HQAGohFyATQYACaiETIBcgGEcNAAsgFUEEaiEVIBUgFkkNAAsLIAEoAgQgCUEgbGohRSAAKAIoIAlBCGxrIUYgACgCGARAIA8gACgCGCBFav0ABAD95AEhDyAQIAAoAhggRWr9AAQQ/eQBIRALIAAqAhz9EyFHIAAqAiD9EyFIIAAoAhAhSSAPIEf96wEgSP3qASEPIBAgR/3rASBI/eoBIRAgRkEITgRAIEkgRWogD/0LBAAgSSBFaiAQ/QsEEAUgSSBFakEAaiAPIEZBAGsQAiBJIEVqQRBqIBAgRkEEaxACCyABKAIEIApBIGxqIUogACgCKCAKQQhsayFLIAAoAhgEQCARIAAoAhggSmr9AAQA/eQBIREgEiAAKAIYIEpq/QAEEP3kASESCyAAKgIc/RMhTCAAKgIg/RMhTSAAKAIQIU4gESBM/esBIE396gEhESASIEz96wEgTf3qASESIEtBCE4EQCBOIEpqIBH9CwQAIE4gSmogEv0LBBAFIE4gSmpBAGogESBLQQBrEAIgTiBKakEQaiASIEtBBGsQAgsL2QUDAXsBfwN7QeAJ/QAEACEEIAEgACgCTGohBQNAIAL9AQMgIQYgBiAG/Q0AAQABAgMCAwQFBAUGBwYHIQcgBiAG/Q0ICQgJCgsKCwwNDA0ODw4PIQggAyAB/QEDACAH/ZEB/QsEACADIAH9AQMIIAj9kQH9CwQQIAMgAf0BAxAgB/2RAf0LBCAgAyAB/QEDGCAI/ZEB/QsEMCADIAH9AQMgIAf9kQH9CwRAIAMgAf0BAyggCP2RAf0LBFAgAyAB/QEDMCAH/ZEB/QsEYCADIAH9AQM4IAj9kQH9CwRwIAMgAf0BA0AgB/2RAf0LBIABIAMgAf0BA0ggCP2RAf0LBJABIAMgAf0BA1AgB/2RAf0LBKABIAMgAf0BA1ggCP2RAf0LBLABIAMgAf0BA2AgB/2RAf0LBMABIAMgAf0BA2ggCP2RAf0LBNABIAMgAf0BA3AgB/2RAf0LBOABIAMgAf0BA3ggCP2RAf0LBPABIAMgAf0BA4ABIAf9kQH9CwSAAiADIAH9AQOIASAI/ZEB/QsEkAIgAyAB/QEDkAEgB/2RAf0LBKACIAMgAf0BA5gBIAj9kQH9CwSwAiADIAH9AQOgASAH/ZEB/QsEwAIgAyAB/QEDqAEgCP2RAf0LBNACIAMgAf0BA7ABIAf9kQH9CwTgAiADIAH9AQO4ASAI/ZEB/QsE8AIgAyAB/QEDwAEgB/2RAf0LBIADIAMgAf0BA8gBIAj9kQH9CwSQAyADIAH9AQPQASAH/ZEB/QsEoAMgAyAB/QED2AEgCP2RAf0LBLADIAMgAf0BA+ABIAf9kQH9CwTAAyADIAH9AQPoASAI/ZEB/QsE0AMgAyAB/QED8AEgB/2RAf0LBOADIAMgAf0BA/gBIAj9kQH9CwTwAyADIAL9AAQA/QsEgAQgAyAC/QAEEP0LBJAEIANBoARqIQMgAiAAKAJkaiECIAFBgAJqIQEgASAFRw0ACwuoIQkCfwJ7AX8Iewl/bnsFfwJ7AX8gBSEIIAYhCSAIIAlJBEADQP0MAAAAAAAAAAAAAAAAAAAAACEK/QwAAAAAAAAAAAAAAAAAAAAAIQsgACgCFARAIAAoAhQgBEECdGr9AAQAIQogACgCFCAEQQJ0av0ABBAhCwsgASEMIAohDSALIQ4gCiEPIAshECAKIREgCyESIAohEyALIRQgByAN/QsEACAHIA79CwQQIAcgD/0LBCAgByAQ/QsEMCAHIBH9CwRAIAcgEv0LBFAgByAT/QsEYCAHIBT9CwRwIAgoAggEQCAAIAhBAGogAiADIAdBAGoQYAsgCCgCFARAIAAgCEEMaiACIAMgB0EgahBgCyAIKAIgBEAgACAIQRhqIAIgAyAHQcAAahBgCyAIKAIsBEAgACAIQSRqIAIgAyAHQeAAahBgC0EAIRUgACgCQEECdCEWIBUgFkkEQANAIAAoAkQgFWooAgAhFyAAKAJIIRggCCgCACAXaiEZIAgoAgwgF2ohGiAIKAIYIBdqIRsgCCgCJCAXaiEcIBkgGGohHQNA/QwAAAAAAAAAAAAAAAAAAAAAIR79DAAAAAAAAAAAAAAAAAAAAAAhH/0MAAAAAAAAAAAAAAAAAAAAACEg/QwAAAAAAAAAAAAAAAAAAAAAISH9DAAAAAAAAAAAAAAAAAAAAAAhIv0MAAAAAAAAAAAAAAAAAAAAACEj/QwAAAAAAAAAAAAAAAAAAAAAIST9DAAAAAAAAAAAAAAAAAAAAAAhJSAM/QAEACEmIAz9AAQQIScgGf0JAgAhKCAoICb9ugEhHiAoICf9ugEhHyAa/QkCACEpICkgJv26ASEgICkgJ/26ASEhIBv9CQIAISogKiAm/boBISIgKiAn/boBISMgHP0JAgAhKyArICb9ugEhJCArICf9ugEhJSAM/QAEICEsIAz9AAQwIS0gGf0JAgQhLiAeIC4gLP26Af2uASEeIB8gLiAt/boB/a4BIR8gGv0JAgQhLyAgIC8gLP26Af2uASEgICEgLyAt/boB/a4BISEgG/0JAgQhMCAiIDAgLP26Af2uASEiICMgMCAt/boB/a4BISMgHP0JAgQhMSAkIDEgLP26Af2uASEkICUgMSAt/boB/a4BISUgDP0ABEAhMiAM/QAEUCEzIBn9CQIIITQgHiA0IDL9ugH9rgEhHiAfIDQgM/26Af2uASEfIBr9CQIIITUgICA1IDL9ugH9rgEhICAhIDUgM/26Af2uASEhIBv9CQIIITYgIiA2IDL9ugH9rgEhIiAjIDYgM/26Af2uASEjIBz9CQIIITcgJCA3IDL9ugH9rgEhJCAlIDcgM/26Af2uASElIAz9AARgITggDP0ABHAhOSAZ/QkCDCE6IB4gOiA4/boB/a4BIR4gHyA6IDn9ugH9rgEhHyAa/QkCDCE7ICAgOyA4/boB/a4BISAgISA7IDn9ugH9rgEhISAb/QkCDCE8ICIgPCA4/boB/a4BISIgIyA8IDn9ugH9rgEhIyAc/QkCDCE9ICQgPSA4/boB/a4BISQgJSA9IDn9ugH9rgEhJSAM/QAEgAEhPiAM/QAEkAEhPyAZ/QkCECFAIB4gQCA+/boB/a4BIR4gHyBAID/9ugH9rgEhHyAa/QkCECFBICAgQSA+/boB/a4BISAgISBBID/9ugH9rgEhISAb/QkCECFCICIgQiA+/boB/a4BISIgIyBCID/9ugH9rgEhIyAc/QkCECFDICQgQyA+/boB/a4BISQgJSBDID/9ugH9rgEhJSAM/QAEoAEhRCAM/QAEsAEhRSAZ/QkCFCFGIB4gRiBE/boB/a4BIR4gHyBGIEX9ugH9rgEhHyAa/QkCFCFHICAgRyBE/boB/a4BISAgISBHIEX9ugH9rgEhISAb/QkCFCFIICIgSCBE/boB/a4BISIgIyBIIEX9ugH9rgEhIyAc/QkCFCFJICQgSSBE/boB/a4BISQgJSBJIEX9ugH9rgEhJSAM/QAEwAEhSiAM/QAE0AEhSyAZ/QkCGCFMIB4gTCBK/boB/a4BIR4gHyBMIEv9ugH9rgEhHyAa/QkCGCFNICAgTSBK/boB/a4BISAgISBNIEv9ugH9rgEhISAb/QkCGCFOICIgTiBK/boB/a4BISIgIyBOIEv9ugH9rgEhIyAc/QkCGCFPICQgTyBK/boB/a4BISQgJSBPIEv9ugH9rgEhJSAM/QAE4AEhUCAM/QAE8AEhUSAZ/QkCHCFSIB4gUiBQ/boB/a4BIR4gHyBSIFH9ugH9rgEhHyAa/QkCHCFTICAgUyBQ/boB/a4BISAgISBTIFH9ugH9rgEhISAb/QkCHCFUICIgVCBQ/boB/a4BISIgIyBUIFH9ugH9rgEhIyAc/QkCHCFVICQgVSBQ/boB/a4BISQgJSBVIFH9ugH9rgEhJSAM/QAEgAIhViAM/QAEkAIhVyAZ/QkCICFYIB4gWCBW/boB/a4BIR4gHyBYIFf9ugH9rgEhHyAa/QkCICFZICAgWSBW/boB/a4BISAgISBZIFf9ugH9rgEhISAb/QkCICFaICIgWiBW/boB/a4BISIgIyBaIFf9ugH9rgEhIyAc/QkCICFbICQgWyBW/boB/a4BISQgJSBbIFf9ugH9rgEhJSAM/QAEoAIhXCAM/QAEsAIhXSAZ/QkCJCFeIB4gXiBc/boB/a4BIR4gHyBeIF39ugH9rgEhHyAa/QkCJCFfICAgXyBc/boB/a4BISAgISBfIF39ugH9rgEhISAb/QkCJCFgICIgYCBc/boB/a4BISIgIyBgIF39ugH9rgEhIyAc/QkCJCFhICQgYSBc/boB/a4BISQgJSBhIF39ugH9rgEhJSAM/QAEwAIhYiAM/QAE0AIhYyAZ/QkCKCFkIB4gZCBi/boB/a4BIR4gHyBkIGP9ugH9rgEhHyAa/QkCKCFlICAgZSBi/boB/a4BISAgISBlIGP9ugH9rgEhISAb/QkCKCFmICIgZiBi/boB/a4BISIgIyBmIGP9ugH9rgEhIyAc/QkCKCFnICQgZyBi/boB/a4BISQgJSBnIGP9ugH9rgEhJSAM/QAE4AIhaCAM/QAE8AIhaSAZ/QkCLCFqIB4gaiBo/boB/a4BIR4gHyBqIGn9ugH9rgEhHyAa/QkCLCFrICAgayBo/boB/a4BISAgISBrIGn9ugH9rgEhISAb/QkCLCFsICIgbCBo/boB/a4BISIgIyBsIGn9ugH9rgEhIyAc/QkCLCFtICQgbSBo/boB/a4BISQgJSBtIGn9ugH9rgEhJSAM/QAEgAMhbiAM/QAEkAMhbyAZ/QkCMCFwIB4gcCBu/boB/a4BIR4gHyBwIG/9ugH9rgEhHyAa/QkCMCFxICAgcSBu/boB/a4BISAgISBxIG/9ugH9rgEhISAb/QkCMCFyICIgciBu/boB/a4BISIgIyByIG/9ugH9rgEhIyAc/QkCMCFzICQgcyBu/boB/a4BISQgJSBzIG/9ugH9rgEhJSAM/QAEoAMhdCAM/QAEsAMhdSAZ/QkCNCF2IB4gdiB0/boB/a4BIR4gHyB2IHX9ugH9rgEhHyAa/QkCNCF3ICAgdyB0/boB/a4BISAgISB3IHX9ugH9rgEhISAb/QkCNCF4ICIgeCB0/boB/a4BISIgIyB4IHX9ugH9rgEhIyAc/QkCNCF5ICQgeSB0/boB/a4BISQgJSB5IHX9ugH9rgEhJSAM/QAEwAMheiAM/QAE0AMheyAZ/QkCOCF8IB4gfCB6/boB/a4BIR4gHyB8IHv9ugH9rgEhHyAa/QkCOCF9ICAgfSB6/boB/a4BISAgISB9IHv9ugH9rgEhISAb/QkCOCF+ICIgfiB6/boB/a4BISIgIyB+IHv9ugH9rgEhIyAc/QkCOCF/ICQgfyB6/boB/a4BISQgJSB/IHv9ugH9rgEhJSAM/QAE4AMhgAEgDP0ABPADIYEBIBn9CQI8IYIBIB4gggEggAH9ugH9rgEhHiAfIIIBIIEB/boB/a4BIR8gGv0JAjwhgwEgICCDASCAAf26Af2uASEgICEggwEggQH9ugH9rgEhISAb/QkCPCGEASAiIIQBIIAB/boB/a4BISIgIyCEASCBAf26Af2uASEjIBz9CQI8IYUBICQghQEggAH9ugH9rgEhJCAlIIUBIIEB/boB/a4BISUgDP0ABIAEIYYBIAz9AASQBCGHASAZ/QkCQCGIASAHIB79+gEgiAH95gEghgH95gEgB/0ABAD95AH9CwQAIAcgH/36ASCIAf3mASCHAf3mASAH/QAEEP3kAf0LBBAgGUHQAGohGSAa/QkCQCGJASAHICD9+gEgiQH95gEghgH95gEgB/0ABCD95AH9CwQgIAcgIf36ASCJAf3mASCHAf3mASAH/QAEMP3kAf0LBDAgGkHQAGohGiAb/QkCQCGKASAHICL9+gEgigH95gEghgH95gEgB/0ABED95AH9CwRAIAcgI/36ASCKAf3mASCHAf3mASAH/QAEUP3kAf0LBFAgG0HQAGohGyAc/QkCQCGLASAHICT9+gEgiwH95gEghgH95gEgB/0ABGD95AH9CwRgIAcgJf36ASCLAf3mASCHAf3mASAH/QAEcP3kAf0LBHAgHEHQAGohHCAMQaAEaiEMIBkgHUcNAAsgFUEEaiEVIBUgFkkNAAsLIAf9AAQAIQ0gB/0ABBAhDiAH/QAEICEPIAf9AAQwIRAgB/0ABEAhESAH/QAEUCESIAf9AARgIRMgB/0ABHAhFCAIKAIEIARBAnRqIYwBIAgoAhAgBEECdGohjQEgCCgCHCAEQQJ0aiGOASAIKAIoIARBAnRqIY8BIAAoAiggBGshkAEgACgCGARAIA0gACgCGCCMAWr9AAQA/eQBIQ0gDiAAKAIYIIwBav0ABBD95AEhDiAPIAAoAhggjQFq/QAEAP3kASEPIBAgACgCGCCNAWr9AAQQ/eQBIRAgESAAKAIYII4Bav0ABAD95AEhESASIAAoAhggjgFq/QAEEP3kASESIBMgACgCGCCPAWr9AAQA/eQBIRMgFCAAKAIYII8Bav0ABBD95AEhFAsgACoCHP0TIZEBIAAqAiD9EyGSASAAKAIQIZMBIA0gkQH96wEgkgH96gEhDSAOIJEB/esBIJIB/eoBIQ4gDyCRAf3rASCSAf3qASEPIBAgkQH96wEgkgH96gEhECARIJEB/esBIJIB/eoBIREgEiCRAf3rASCSAf3qASESIBMgkQH96wEgkgH96gEhEyAUIJEB/esBIJIB/eoBIRQgkAFBCE4EQCCTASCMAWogDf0LBAAgkwEgjAFqIA79CwQQIJMBII0BaiAP/QsEACCTASCNAWogEP0LBBAgkwEgjgFqIBH9CwQAIJMBII4BaiAS/QsEECCTASCPAWogE/0LBAAgkwEgjwFqIBT9CwQQBSCTASCMAWpBAGogDSCQAUEAaxACIJMBIIwBakEQaiAOIJABQQRrEAIgkwEgjQFqQQBqIA8gkAFBAGsQAiCTASCNAWpBEGogECCQAUEEaxACIJMBII4BakEAaiARIJABQQBrEAIgkwEgjgFqQRBqIBIgkAFBBGsQAiCTASCPAWpBAGogEyCQAUEAaxACIJMBII8BakEQaiAUIJABQQRrEAILIAhBMGohCCAIIAlJDQALCwvHBgElfyAAKAIoQQdqQQhuIQQgBCAAKAJwakEBayAAKAJwbiEFIAAoAiQgACgCbGpBAWsgACgCbG4hBiABIQcgAiEIIAcgCEkEQANAIAcgBW4gBm4hCSAJIAAoAiRsIQogCUEBaiAAKAIkbCELIAAoAlgEQCAAKAJYIAlBAnRqKAIAIQogACgCWCAJQQJ0aigCBCELCyAKIAcgBW4gBnAgACgCbGxqIQogCiALSARAIAsgCmsgACgCbCALIAprIAAoAmxIGyEMIAcgBXAgACgCcGwhDUEAIQ4gDEEDaiEPIA4gD0kEQANAIAogDiAMQQFrIA4gDEEBa0gbaiEQIAAoAlgEQCAAKAJYIBBBAnRqKAIAIRALIBAgACgCMG4hESARIAAoAixuIRIgA0GAAWogDkEMbGohE0EAIRQgEyAAKAIAIBIgACgCNGxqIBEgEiAAKAIsbGsgACgCOGwgECARIAAoAjBsayAAKAI8bGpqNgIAIBMgECAAKAIobEECdDYCBEEAIRUgACgCQEECdCEWIBUgFkkEQANAIBMoAgAgACgCRCAVaigCAGpBwABqIRcgFyEYIBcgACgCSGohGSAYIBlJBEADQCAUIBgoAghyIRQgGEHQAGohGCAYIBlJDQALCyAVQQRqIRUgFSAWSQ0ACwsgEyAUNgIIIA5BAWohDiAOIA9JDQALCyANIAAoAnBqIAQgDSAAKAJwaiAESBshGiAAKAIIIAkgACgCVGxqIRsgACgCXCAJIAAoAmBsaiEcIAxBAkwEQCAaIA1rQQFqQQJuIR0gDSEeIA0gHWohHyAeIB9JBEADQCADQYABaiEgIANBgAFqIAxBDGxqISEgICAhSQRAA0AgACAgIBsgHCAeIB0gGkEBayADEGEgIEEMaiEgICAgIUkNAAsLIB5BAWohHiAeIB9JDQALCwUgDSEiIBohIyAiICNJBEADQCAbICIgACgCUGxqISQgHCAiIAAoAmhsaiElIAAgJCAlIANBwBpqEGIgIkEIbCEmIANBgAFqIScgJyAMQQxsaiEoIAAgA0HAGmogJCAlICYgJyAoIAMQYyAiQQFqISIgIiAjSQ0ACwsLCyAHQQFqIQcgByAISQ0ACwsL8AsIAXsDfwJ7B38dewJ/AnsBf0HgCf0ABAAhCCAEIAVBAGxqIAYgBCAFQQBsaiAGSBshCSACIAkgACgCUGxqIQogAyAJIAAoAmhsaiEL/QwAAAAAAAAAAAAAAAAAAAAAIQz9DAAAAAAAAAAAAAAAAAAAAAAhDSAAKAIUBEAgACgCFCAJQQhsQQJ0av0ABAAhDCAAKAIUIAlBCGxBAnRq/QAEECENC0EAIQ4gACgCZCEPIAEoAggEQCAHIAz9CwQAIAcgDf0LBBAgACABIAogCyAHEGAgB/0ABAAhDCAH/QAEECENC0EAIRAgACgCQEECdCERIBAgEUkEQANAIAEoAgAgACgCRCAQaigCAGohEiASIAAoAkhqIRMDQCAKIA5qIRT9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEWIBT9AAQAIRcgFP0ABBAhGCAS/QkCACEZIBkgFyAI/U79ugEhFSAZIBggCP1O/boBIRYgEv0JAgQhGiAVIBogF0EE/Y0BIAj9Tv26Af2uASEVIBYgGiAYQQT9jQEgCP1O/boB/a4BIRYgEv0JAgghGyAVIBsgF0EI/Y0BIAj9Tv26Af2uASEVIBYgGyAYQQj9jQEgCP1O/boB/a4BIRYgEv0JAgwhHCAVIBwgF0EM/Y0B/boB/a4BIRUgFiAcIBhBDP2NAf26Af2uASEWIBT9AAQgIR0gFP0ABDAhHiAS/QkCECEfIBUgHyAdIAj9Tv26Af2uASEVIBYgHyAeIAj9Tv26Af2uASEWIBL9CQIUISAgFSAgIB1BBP2NASAI/U79ugH9rgEhFSAWICAgHkEE/Y0BIAj9Tv26Af2uASEWIBL9CQIYISEgFSAhIB1BCP2NASAI/U79ugH9rgEhFSAWICEgHkEI/Y0BIAj9Tv26Af2uASEWIBL9CQIcISIgFSAiIB1BDP2NAf26Af2uASEVIBYgIiAeQQz9jQH9ugH9rgEhFiAU/QAEQCEjIBT9AARQISQgEv0JAiAhJSAVICUgIyAI/U79ugH9rgEhFSAWICUgJCAI/U79ugH9rgEhFiAS/QkCJCEmIBUgJiAjQQT9jQEgCP1O/boB/a4BIRUgFiAmICRBBP2NASAI/U79ugH9rgEhFiAS/QkCKCEnIBUgJyAjQQj9jQEgCP1O/boB/a4BIRUgFiAnICRBCP2NASAI/U79ugH9rgEhFiAS/QkCLCEoIBUgKCAjQQz9jQH9ugH9rgEhFSAWICggJEEM/Y0B/boB/a4BIRYgFP0ABGAhKSAU/QAEcCEqIBL9CQIwISsgFSArICkgCP1O/boB/a4BIRUgFiArICogCP1O/boB/a4BIRYgEv0JAjQhLCAVICwgKUEE/Y0BIAj9Tv26Af2uASEVIBYgLCAqQQT9jQEgCP1O/boB/a4BIRYgEv0JAjghLSAVIC0gKUEI/Y0BIAj9Tv26Af2uASEVIBYgLSAqQQj9jQEgCP1O/boB/a4BIRYgEv0JAjwhLiAVIC4gKUEM/Y0B/boB/a4BIRUgFiAuICpBDP2NAf26Af2uASEWIAv9AQMgIS8gEv0JAkAhMCAS/QkCRCExIBX9+gEgMP3mASAv/acB/foBIDH95gH95AEgC/0ABAD95gEgDP3kASEMIBb9+gEgMP3mASAv/agB/foBIDH95gH95AEgC/0ABBD95gEgDf3kASENIAsgD2ohCyASQdAAaiESIA5BgAFqIQ4gEiATRw0ACyAQQQRqIRAgECARSQ0ACwsgASgCBCAJQSBsaiEyIAAoAiggCUEIbGshMyAAKAIYBEAgDCAAKAIYIDJq/QAEAP3kASEMIA0gACgCGCAyav0ABBD95AEhDQsgACoCHP0TITQgACoCIP0TITUgACgCECE2IAwgNP3rASA1/eoBIQwgDSA0/esBIDX96gEhDSAzQQhOBEAgNiAyaiAM/QsEACA2IDJqIA39CwQQBSA2IDJqQQBqIAwgM0EAaxACIDYgMmpBEGogDSAzQQRrEAILC+EGAwF7AX8Le0HgCf0ABAAhBCABIAAoAkxqIQUDQCAC/QEDICEGIAYgBv0NAAEAAQIDAgMEBQQFBgcGByEHIAYgBv0NCAkICQoLCgsMDQwNDg8ODyEIIAH9AAQAIQkgAf0ABBAhCiADIAkgBP1OIAf9kQH9CwQAIAMgCiAE/U4gCP2RAf0LBBAgAyAJQQT9jQEgBP1OIAf9kQH9CwQgIAMgCkEE/Y0BIAT9TiAI/ZEB/QsEMCADIAlBCP2NASAE/U4gB/2RAf0LBEAgAyAKQQj9jQEgBP1OIAj9kQH9CwRQIAMgCUEM/Y0BIAf9kQH9CwRgIAMgCkEM/Y0BIAj9kQH9CwRwIAH9AAQgIQsgAf0ABDAhDCADIAsgBP1OIAf9kQH9CwSAASADIAwgBP1OIAj9kQH9CwSQASADIAtBBP2NASAE/U4gB/2RAf0LBKABIAMgDEEE/Y0BIAT9TiAI/ZEB/QsEsAEgAyALQQj9jQEgBP1OIAf9kQH9CwTAASADIAxBCP2NASAE/U4gCP2RAf0LBNABIAMgC0EM/Y0BIAf9kQH9CwTgASADIAxBDP2NASAI/ZEB/QsE8AEgAf0ABEAhDSAB/QAEUCEOIAMgDSAE/U4gB/2RAf0LBIACIAMgDiAE/U4gCP2RAf0LBJACIAMgDUEE/Y0BIAT9TiAH/ZEB/QsEoAIgAyAOQQT9jQEgBP1OIAj9kQH9CwSwAiADIA1BCP2NASAE/U4gB/2RAf0LBMACIAMgDkEI/Y0BIAT9TiAI/ZEB/QsE0AIgAyANQQz9jQEgB/2RAf0LBOACIAMgDkEM/Y0BIAj9kQH9CwTwAiAB/QAEYCEPIAH9AARwIRAgAyAPIAT9TiAH/ZEB/QsEgAMgAyAQIAT9TiAI/ZEB/QsEkAMgAyAPQQT9jQEgBP1OIAf9kQH9CwSgAyADIBBBBP2NASAE/U4gCP2RAf0LBLADIAMgD0EI/Y0BIAT9TiAH/ZEB/QsEwAMgAyAQQQj9jQEgBP1OIAj9kQH9CwTQAyADIA9BDP2NASAH/ZEB/QsE4AMgAyAQQQz9jQEgCP2RAf0LBPADIAMgAv0ABAD9CwSABCADIAL9AAQQ/QsEkAQgA0GgBGohAyACIAAoAmRqIQIgAUGAAWohASABIAVHDQALC8cGASV/IAAoAihBB2pBCG4hBCAEIAAoAnBqQQFrIAAoAnBuIQUgACgCJCAAKAJsakEBayAAKAJsbiEGIAEhByACIQggByAISQRAA0AgByAFbiAGbiEJIAkgACgCJGwhCiAJQQFqIAAoAiRsIQsgACgCWARAIAAoAlggCUECdGooAgAhCiAAKAJYIAlBAnRqKAIEIQsLIAogByAFbiAGcCAAKAJsbGohCiAKIAtIBEAgCyAKayAAKAJsIAsgCmsgACgCbEgbIQwgByAFcCAAKAJwbCENQQAhDiAMQQNqIQ8gDiAPSQRAA0AgCiAOIAxBAWsgDiAMQQFrSBtqIRAgACgCWARAIAAoAlggEEECdGooAgAhEAsgECAAKAIwbiERIBEgACgCLG4hEiADQYABaiAOQQxsaiETQQAhFCATIAAoAgAgEiAAKAI0bGogESASIAAoAixsayAAKAI4bCAQIBEgACgCMGxrIAAoAjxsamo2AgAgEyAQIAAoAihsQQJ0NgIEQQAhFSAAKAJAQQJ0IRYgFSAWSQRAA0AgEygCACAAKAJEIBVqKAIAakHAAGohFyAXIRggFyAAKAJIaiEZIBggGUkEQANAIBQgGCgCCHIhFCAYQdAAaiEYIBggGUkNAAsLIBVBBGohFSAVIBZJDQALCyATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEaIAAoAgggCSAAKAJUbGohGyAAKAJcIAkgACgCYGxqIRwgDEECTARAIBogDWtBAGpBAW4hHSANIR4gDSAdaiEfIB4gH0kEQANAIANBgAFqISAgA0GAAWogDEEMbGohISAgICFJBEADQCAAICAgGyAcIB4gHSAaQQFrIAMQZSAgQQxqISAgICAhSQ0ACwsgHkEBaiEeIB4gH0kNAAsLBSANISIgGiEjICIgI0kEQANAIBsgIiAAKAJQbGohJCAcICIgACgCaGxqISUgACAkICUgA0HAGmoQZiAiQQhsISYgA0GAAWohJyAnIAxBDGxqISggACADQcAaaiAkICUgJiAnICggAxBjICJBAWohIiAiICNJDQALCwsLIAdBAWohByAHIAhJDQALCwuvCwgBfwh7Bn8GewZ/A3sGfwJ7QQAhBSAFQYABaiAAKAIYQQJ0TARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhBv0MAAAAAAAAAAAAAAAAAAAAACEH/QwAAAAAAAAAAAAAAAAAAAAAIQj9DAAAAAAAAAAAAAAAAAAAAAAhCf0MAAAAAAAAAAAAAAAAAAAAACEK/QwAAAAAAAAAAAAAAAAAAAAAIQv9DAAAAAAAAAAAAAAAAAAAAAAhDP0MAAAAAAAAAAAAAAAAAAAAACENIAAoAgwEQCAAKAIMIAVq/QAEACEGIAAoAgwgBWr9AAQQIQcgACgCDCAFav0ABCAhCCAAKAIMIAVq/QAEMCEJIAAoAgwgBWr9AARAIQogACgCDCAFav0ABFAhCyAAKAIMIAVq/QAEYCEMIAAoAgwgBWr9AARwIQ0LIAEgBWohDiAAKAIIIAVqIQ8gAyEQIAQhESAQIBFJBEADQCAOIBAoAgBqIRIgDyAQKAIEaiETIBL9AAQAIBP9AAQA/eYBIAb95AEhBiAS/QAEECAT/QAEEP3mASAH/eQBIQcgEv0ABCAgE/0ABCD95gEgCP3kASEIIBL9AAQwIBP9AAQw/eYBIAn95AEhCSAS/QAEQCAT/QAEQP3mASAK/eQBIQogEv0ABFAgE/0ABFD95gEgC/3kASELIBL9AARgIBP9AARg/eYBIAz95AEhDCAS/QAEcCAT/QAEcP3mASAN/eQBIQ0gEEEIaiEQIBAgEUkNAAsLIAAqAhD9EyEUIAAqAhT9EyEVIAIgBWogBiAU/esBIBX96gH9CwQAIAIgBWogByAU/esBIBX96gH9CwQQIAIgBWogCCAU/esBIBX96gH9CwQgIAIgBWogCSAU/esBIBX96gH9CwQwIAIgBWogCiAU/esBIBX96gH9CwRAIAIgBWogCyAU/esBIBX96gH9CwRQIAIgBWogDCAU/esBIBX96gH9CwRgIAIgBWogDSAU/esBIBX96gH9CwRwIAVBgAFqIQUgBUGAAWogACgCGEECdEwNAAsLIAVBwABqIAAoAhhBAnRMBEADQP0MAAAAAAAAAAAAAAAAAAAAACEW/QwAAAAAAAAAAAAAAAAAAAAAIRf9DAAAAAAAAAAAAAAAAAAAAAAhGP0MAAAAAAAAAAAAAAAAAAAAACEZIAAoAgwEQCAAKAIMIAVq/QAEACEWIAAoAgwgBWr9AAQQIRcgACgCDCAFav0ABCAhGCAAKAIMIAVq/QAEMCEZCyABIAVqIRogACgCCCAFaiEbIAMhHCAEIR0gHCAdSQRAA0AgGiAcKAIAaiEeIBsgHCgCBGohHyAe/QAEACAf/QAEAP3mASAW/eQBIRYgHv0ABBAgH/0ABBD95gEgF/3kASEXIB79AAQgIB/9AAQg/eYBIBj95AEhGCAe/QAEMCAf/QAEMP3mASAZ/eQBIRkgHEEIaiEcIBwgHUkNAAsLIAAqAhD9EyEgIAAqAhT9EyEhIAIgBWogFiAg/esBICH96gH9CwQAIAIgBWogFyAg/esBICH96gH9CwQQIAIgBWogGCAg/esBICH96gH9CwQgIAIgBWogGSAg/esBICH96gH9CwQwIAVBwABqIQUgBUHAAGogACgCGEECdEwNAAsLIAVBBGogACgCGEECdEwEQANA/QwAAAAAAAAAAAAAAAAAAAAAISIgACgCDARAIAAoAgwgBWr9AAQAISILIAEgBWohIyAAKAIIIAVqISQgAyElIAQhJiAlICZJBEADQCAjICUoAgBqIScgJCAlKAIEaiEoICf9AAQAICj9AAQA/eYBICL95AEhIiAlQQhqISUgJSAmSQ0ACwsgACoCEP0TISkgACoCFP0TISogAiAFaiAiICn96wEgKv3qASAAKAIYIAVBAnZrEAIgBUEQaiEFIAVBBGogACgCGEECdEwNAAsLC6oDARN/IAAoAhhBAnQhBCAAKAIwQQFrIAAoAkBsIQUgASEGIAIhByAGIAdJBEADQCAGIAAoAiRwIAAoAjRsIAAoAkRrIQggACgCACAGIAAoAiRuIAAoAhxsIAhqIAAoAiBsIARsaiEJQQAhCkEAIQtBACEMIAAoAighDSAMIA1JBEADQCAMIAAoAjhsIAAoAkhrIQ4gDkEATiAOIAVqIAAoAiBIcSEPIA8gC3FBAEYEQCADIQogACgCGEECdCEQQQAhESAAKAIsIRIgESASSQRAA0BBACETIAAoAjAhFCATIBRJBEADQCARIAAoAjxsIRUgEyAAKAJAbCEWIAggFWogACgCHEkgDiAWaiAAKAIgSXEEQCAKIBUgACgCIGwgFmogEGw2AgAgCiARIAAoAjBsIBNqIBBsNgIEIApBCGohCgsgE0EBaiETIBMgFEkNAAsLIBFBAWohESARIBJJDQALCwsgDyELIAAgCSAOIARsaiAAKAIEIAYgACgCKGwgDGogBGxqIAMgChBoIAxBAWohDCAMIA1JDQALCyAGQQFqIQYgBiAHSQ0ACwsLqwkIAX8IewZ/BnsGfwN7Bn8Ce0EAIQUgBUGAAWogACgCGEECdEwEQANAQfAE/QAEACEGQfAE/QAEACEHQfAE/QAEACEIQfAE/QAEACEJQfAE/QAEACEKQfAE/QAEACELQfAE/QAEACEMQfAE/QAEACENIAAoAgwEQCAAKAIMIAVq/QAEACEGIAAoAgwgBWr9AAQQIQcgACgCDCAFav0ABCAhCCAAKAIMIAVq/QAEMCEJIAAoAgwgBWr9AARAIQogACgCDCAFav0ABFAhCyAAKAIMIAVq/QAEYCEMIAAoAgwgBWr9AARwIQ0LIAEgBWohDiAAKAIIIAVqIQ8gAyEQIAQhESAQIBFJBEADQCAOIBAoAgBqIRIgDyAQKAIEaiETIAYgEv0ABAD96QEhBiAHIBL9AAQQ/ekBIQcgCCAS/QAEIP3pASEIIAkgEv0ABDD96QEhCSAKIBL9AARA/ekBIQogCyAS/QAEUP3pASELIAwgEv0ABGD96QEhDCANIBL9AARw/ekBIQ0gEEEIaiEQIBAgEUkNAAsLIAAqAhD9EyEUIAAqAhT9EyEVIAIgBWogBiAU/esBIBX96gH9CwQAIAIgBWogByAU/esBIBX96gH9CwQQIAIgBWogCCAU/esBIBX96gH9CwQgIAIgBWogCSAU/esBIBX96gH9CwQwIAIgBWogCiAU/esBIBX96gH9CwRAIAIgBWogCyAU/esBIBX96gH9CwRQIAIgBWogDCAU/esBIBX96gH9CwRgIAIgBWogDSAU/esBIBX96gH9CwRwIAVBgAFqIQUgBUGAAWogACgCGEECdEwNAAsLIAVBwABqIAAoAhhBAnRMBEADQEHwBP0ABAAhFkHwBP0ABAAhF0HwBP0ABAAhGEHwBP0ABAAhGSAAKAIMBEAgACgCDCAFav0ABAAhFiAAKAIMIAVq/QAEECEXIAAoAgwgBWr9AAQgIRggACgCDCAFav0ABDAhGQsgASAFaiEaIAAoAgggBWohGyADIRwgBCEdIBwgHUkEQANAIBogHCgCAGohHiAbIBwoAgRqIR8gFiAe/QAEAP3pASEWIBcgHv0ABBD96QEhFyAYIB79AAQg/ekBIRggGSAe/QAEMP3pASEZIBxBCGohHCAcIB1JDQALCyAAKgIQ/RMhICAAKgIU/RMhISACIAVqIBYgIP3rASAh/eoB/QsEACACIAVqIBcgIP3rASAh/eoB/QsEECACIAVqIBggIP3rASAh/eoB/QsEICACIAVqIBkgIP3rASAh/eoB/QsEMCAFQcAAaiEFIAVBwABqIAAoAhhBAnRMDQALCyAFQQRqIAAoAhhBAnRMBEADQEHwBP0ABAAhIiAAKAIMBEAgACgCDCAFav0ABAAhIgsgASAFaiEjIAAoAgggBWohJCADISUgBCEmICUgJkkEQANAICMgJSgCAGohJyAkICUoAgRqISggIiAn/QAEAP3pASEiICVBCGohJSAlICZJDQALCyAAKgIQ/RMhKSAAKgIU/RMhKiACIAVqICIgKf3rASAq/eoBIAAoAhggBUECdmsQAiAFQRBqIQUgBUEEaiAAKAIYQQJ0TA0ACwsLqgMBE38gACgCGEECdCEEIAAoAjBBAWsgACgCQGwhBSABIQYgAiEHIAYgB0kEQANAIAYgACgCJHAgACgCNGwgACgCRGshCCAAKAIAIAYgACgCJG4gACgCHGwgCGogACgCIGwgBGxqIQlBACEKQQAhC0EAIQwgACgCKCENIAwgDUkEQANAIAwgACgCOGwgACgCSGshDiAOQQBOIA4gBWogACgCIEhxIQ8gDyALcUEARgRAIAMhCiAAKAIYQQJ0IRBBACERIAAoAiwhEiARIBJJBEADQEEAIRMgACgCMCEUIBMgFEkEQANAIBEgACgCPGwhFSATIAAoAkBsIRYgCCAVaiAAKAIcSSAOIBZqIAAoAiBJcQRAIAogFSAAKAIgbCAWaiAQbDYCACAKIBEgACgCMGwgE2ogEGw2AgQgCkEIaiEKCyATQQFqIRMgEyAUSQ0ACwsgEUEBaiERIBEgEkkNAAsLCyAPIQsgACAJIA4gBGxqIAAoAgQgBiAAKAIobCAMaiAEbGogAyAKEGogDEEBaiEMIAwgDUkNAAsLIAZBAWohBiAGIAdJDQALCwuXAQEEfyABIQQgAiEFIAQgBUkEQANAIAAoAgAgBCAAKAIIbEECdGpBBGshBiAAKAIIIQcgB0EASiAGIAdBAnRqKgIAQ8rySfFdcQRAA0AgB0F/aiEHIAdBAEogBiAHQQJ0aioCAEPK8knxXXENAAsLIAAoAgQgBEECdGogByAAKAIIIAcbNgIAIARBAWohBCAEIAVJDQALCwvOAwMIewJ/CXv9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEG/QwAAAAAAAAAAAAAAAAAAAAAIQf9DAAAAAAAAAAAAAAAAAAAAAAhCP0MAAAAAAAAAAAAAAAAAAAAACEJ/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhC/0MAAAAAAAAAAAAAAAAAAAAACEMIAAhDSAAIAFBAnRqIQ4gDSAOSQRAA0AgAv0ABAAhDyAC/QAEECEQIAL9AAQgIREgAv0ABDAhEiAC/QAEQCETIAL9AARQIRQgAv0ABGAhFSAC/QAEcCEWIA39CQIAIRcgFyAP/eYBIAX95AEhBSAXIBD95gEgBv3kASEGIBcgEf3mASAH/eQBIQcgFyAS/eYBIAj95AEhCCAXIBP95gEgCf3kASEJIBcgFP3mASAK/eQBIQogFyAV/eYBIAv95AEhCyAXIBb95gEgDP3kASEMIAIgA2ohAiANQQRqIQ0gDSAOSQ0ACwsgBCAF/QsEACAEIAb9CwQQIAQgB/0LBCAgBCAI/QsEMCAEIAn9CwRAIAQgCv0LBFAgBCAL/QsEYCAEIAz9CwRwC3ADAXsCfwJ7/QwAAAAAAAAAAAAAAAAAAAAAIQUgACEGIAAgAUECdGohByAGIAdJBEADQCAC/QAEACEIIAb9CQIAIQkgCSAI/eYBIAX95AEhBSACIANqIQIgBkEEaiEGIAYgB0kNAAsLIAQgBf0LBAALiAkFHn8EewJ/CnsBfyAAKAIoQQJ0IQQgASEFIAIhBiAFIAZJBEADQCAFIAAoAiRuIQcgByAAKAIcbiEIIAcgACgCHHAhCSAAKAIAIAggACgCGCgCAGxqIAkgACgCGCgCBGxqIQogACgCGCgCCCELIAAoAgQgCCAAKAIYKAIMbGogCSAAKAIgbiAAKAIYKAIQbGohDCAAKAIYKAIUIQ0gACgCCCAIIAAoAhgoAhhsaiAJIAAoAiBuIAAoAhgoAhxsaiEOIAAoAhgoAiAhDyAAKAIMIAggACgCGCgCJGxqIAkgACgCGCgCKGxqIRAgACgCGCgCLCERIAAoAhAgCCAAKAIYKAIwbGogCSAAKAIYKAI0bGohEiAAKAIYKAI4IRMgACgCFCAIIAAoAhgoAjxsaiAJIAAoAhgoAkBsaiEUIAAoAhgoAkQhFSAFIAAoAiRwIRYgCiAWIAtsaiEXIBAgFiARbGohGCAUIBYgFWxqIRkgEiAWIBNsaiEaIBooAgAhG0EAIRwgGyEdIBwgHUkEQANAIAwgHEEAaiAbQQFrIBxBAGogG0EBa0gbIA1saiEeIAwgHEEBaiAbQQFrIBxBAWogG0EBa0gbIA1saiEfIAwgHEECaiAbQQFrIBxBAmogG0EBa0gbIA1saiEgIAwgHEEDaiAbQQFrIBxBA2ogG0EBa0gbIA1saiEh/QwAAAAAAAAAAAAAAAAAAAAAISL9DAAAAAAAAAAAAAAAAAAAAAAhI/0MAAAAAAAAAAAAAAAAAAAAACEk/QwAAAAAAAAAAAAAAAAAAAAAISVBACEmIAQhJyAmICdJBEADQCAXICZq/QAEACEoICggHiAmav0ABAD95gEgIv3kASEiICggHyAmav0ABAD95gEgI/3kASEjICggICAmav0ABAD95gEgJP3kASEkICggISAmav0ABAD95gEgJf3kASElICZBEGohJiAmICdJDQALCyAiISkgIyEqICQhKyAlISwgKSAq/Q0AAQIDEBESEwQFBgcUFRYXIS0gKyAs/Q0AAQIDEBESEwQFBgcUFRYXIS4gKSAq/Q0ICQoLGBkaGwwNDg8cHR4fIS8gKyAs/Q0ICQoLGBkaGwwNDg8cHR4fITAgLSAu/Q0AAQIDBAUGBxAREhMUFRYXIC0gLv0NCAkKCwwNDg8YGRobHB0eH/3kASAvIDD9DQABAgMEBQYHEBESExQVFhcgLyAw/Q0ICQoLDA0ODxgZGhscHR4f/eQB/eQBIAAqAjD9E/3mASExIAAoAgwEQCAxIBggHEECdGr9AAQA/eQBITELIAMgHEECdGogMf0LBAAgHEEEaiEcIBwgHUkNAAsLIAMgAyAbEEVBACEyIDJBgAFqIAAoAixBAnRMBEADQCADIBsgDiAyaiAPIBkgMmoQbSAyQYABaiEyIDJBgAFqIAAoAixBAnRMDQALCyAyQRBqIAAoAixBAnRMBEADQCADIBsgDiAyaiAPIBkgMmoQbiAyQRBqITIgMkEQaiAAKAIsQQJ0TA0ACwsgBUEBaiEFIAUgBkkNAAsLC6sFBAZ/CHsDfwZ7QQAhBiACIQcgBiAHSQRAA0AgACAGQQBqIAJBAWsgBkEAaiACQQFrSBsgAWxqIQggACAGQQFqIAJBAWsgBkEBaiACQQFrSBsgAWxqIQkgACAGQQJqIAJBAWsgBkECaiACQQFrSBsgAWxqIQogACAGQQNqIAJBAWsgBkEDaiACQQFrSBsgAWxqIQv9DAAAAAAAAAAAAAAAAAAAAAAhDP0MAAAAAAAAAAAAAAAAAAAAACEN/QwAAAAAAAAAAAAAAAAAAAAAIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACETIAMhFEEAIRUgBCEWIBUgFkkEQANAIBT9AAQAIRcgFP0ABBAhGCAIIBVq/QkCACEZIBkgF/3mASAM/eQBIQwgGSAY/eYBIA395AEhDSAJIBVq/QkCACEaIBogF/3mASAO/eQBIQ4gGiAY/eYBIA/95AEhDyAKIBVq/QkCACEbIBsgF/3mASAQ/eQBIRAgGyAY/eYBIBH95AEhESALIBVq/QkCACEcIBwgF/3mASAS/eQBIRIgHCAY/eYBIBP95AEhEyAUQSBqIRQgFUEEaiEVIBUgFkkNAAsLIAUgDCAF/QAEAP3kAf0LBAAgBSANIAX9AAQQ/eQB/QsEECAFIA4gBf0ABCD95AH9CwQgIAUgDyAF/QAEMP3kAf0LBDAgBSAQIAX9AARA/eQB/QsEQCAFIBEgBf0ABFD95AH9CwRQIAUgEiAF/QAEYP3kAf0LBGAgBSATIAX9AARw/eQB/QsEcCAFQYABaiEFIAZBBGohBiAGIAdJDQALCwvrAgMCewR/BntB8AT9AAQAIQL9DAAAAAAAAAAAAAAAAAAAAAAhAyAAIQQgASEFIAQgBUkEQANAIAIgBP0ABAD96wEhAiAEQSBqIQQgBCAFSQ0ACwsgACEGIAEhByAGIAdJBEADQCAG/QAEACAC/eUBQfAA/QAEAP3rASEIIAhBgAH9AAQA/eYBQZAB/QAEAP3kASEJIAlBkAH9AAQA/eUBIQogCkGwAf0ABAD95gEgCkGgAf0ABAD95gEgCP3kAf3kASELIAshDEHAAf0ABAAgDP3mAUHQAf0ABAD95AEgDP3mAUHgAf0ABAD95AEgDP3mAUHwAf0ABAD95AEgDP3mAUGAAv0ABAD95AEgDP3mAUGQAv0ABAD95AEgDP3mAUGQAv0ABAD95AEgCUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhDSAGIA39CwQAIAMgDf3kASEDIAZBIGohBiAGIAdJDQALCyADC9ACAwh7An8GeyAE/QAEACEFIAT9AAQQIQYgBP0ABCAhByAE/QAEMCEIIAT9AARAIQkgBP0ABFAhCiAE/QAEYCELIAT9AARwIQwgAiENIAMhDiANIA5JBEADQCAN/QAEACEPIA39AAQQIRAgAP0JAgAhESARIA/95gEgBf3kASEFIBEgEP3mASAG/eQBIQYgAP0JAgQhEiASIA/95gEgB/3kASEHIBIgEP3mASAI/eQBIQggAP0JAgghEyATIA/95gEgCf3kASEJIBMgEP3mASAK/eQBIQogAP0JAgwhFCAUIA/95gEgC/3kASELIBQgEP3mASAM/eQBIQwgACABaiEAIA1BIGohDSANIA5JDQALCyAEIAX9CwQAIAQgBv0LBBAgBCAH/QsEICAEIAj9CwQwIAQgCf0LBEAgBCAK/QsEUCAEIAv9CwRgIAQgDP0LBHALmhsGJ38Qew1/EnsRfxh7IAAoAiRBB2pBCG4hBCAAKAIoQQJ0IQUgACgCLEECdCEGIAMgBUEIbGohByAHIAZBCGxqIQggASEJIAIhCiAJIApJBEADQCAJIARuIQsgCyAAKAIcbiEMIAsgACgCHHAhDSAAKAIAIAwgACgCGCgCAGxqIA0gACgCGCgCBGxqIQ4gACgCGCgCCCEPIAAoAgQgDCAAKAIYKAIMbGogDSAAKAIgbiAAKAIYKAIQbGohECAAKAIYKAIUIREgACgCCCAMIAAoAhgoAhhsaiANIAAoAiBuIAAoAhgoAhxsaiESIAAoAhgoAiAhEyAAKAIMIAwgACgCGCgCJGxqIA0gACgCGCgCKGxqIRQgACgCGCgCLCEVIAAoAhAgDCAAKAIYKAIwbGogDSAAKAIYKAI0bGohFiAAKAIYKAI4IRcgACgCFCAMIAAoAhgoAjxsaiANIAAoAhgoAkBsaiEYIAAoAhgoAkQhGSAJIARwQQhsIRpBACEbIBohHCAaQQhqIAAoAiQgGkEIaiAAKAIkSBshHSAcIB1JBEADQCAWIBwgF2xqIR4gHigCACEfIB8gGyAfIBtKGyEbIBxBAWohHCAcIB1JDQALCyAOIBpBAGogACgCJEEBayAaQQBqIAAoAiRBAWtIGyAPbGohICAOIBpBAWogACgCJEEBayAaQQFqIAAoAiRBAWtIGyAPbGohISAOIBpBAmogACgCJEEBayAaQQJqIAAoAiRBAWtIGyAPbGohIiAOIBpBA2ogACgCJEEBayAaQQNqIAAoAiRBAWtIGyAPbGohIyAOIBpBBGogACgCJEEBayAaQQRqIAAoAiRBAWtIGyAPbGohJCAOIBpBBWogACgCJEEBayAaQQVqIAAoAiRBAWtIGyAPbGohJSAOIBpBBmogACgCJEEBayAaQQZqIAAoAiRBAWtIGyAPbGohJiAOIBpBB2ogACgCJEEBayAaQQdqIAAoAiRBAWtIGyAPbGohJ0EAISggBSEpICggKUkEQANAIAMgKEEIbGohKiAgIChq/QAEACErICEgKGr9AAQAISwgIiAoav0ABAAhLSAjIChq/QAEACEuICsgLP0NAAECAxAREhMEBQYHFBUWFyEvIC0gLv0NAAECAxAREhMEBQYHFBUWFyEwICsgLP0NCAkKCxgZGhsMDQ4PHB0eHyExIC0gLv0NCAkKCxgZGhsMDQ4PHB0eHyEyICogLyAw/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBAAgKiAvIDD9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEICAqIDEgMv0NAAECAwQFBgcQERITFBUWFyAAKgIw/RP95gH9CwRAICogMSAy/Q0ICQoLDA0ODxgZGhscHR4fIAAqAjD9E/3mAf0LBGAgJCAoav0ABAAhMyAlIChq/QAEACE0ICYgKGr9AAQAITUgJyAoav0ABAAhNiAzIDT9DQABAgMQERITBAUGBxQVFhchNyA1IDb9DQABAgMQERITBAUGBxQVFhchOCAzIDT9DQgJCgsYGRobDA0ODxwdHh8hOSA1IDb9DQgJCgsYGRobDA0ODxwdHh8hOiAqIDcgOP0NAAECAwQFBgcQERITFBUWFyAAKgIw/RP95gH9CwQQICogNyA4/Q0ICQoLDA0ODxgZGhscHR4fIAAqAjD9E/3mAf0LBDAgKiA5IDr9DQABAgMEBQYHEBESExQVFhcgACoCMP0T/eYB/QsEUCAqIDkgOv0NCAkKCwwNDg8YGRobHB0eHyAAKgIw/RP95gH9CwRwIChBEGohKCAoIClJDQALCyAHITsgCCAbQQNqQQV0aiE8IDsgPEkEQANAIDv9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIDtBEGohOyA7IDxJDQALCyAAKAIMBEAgFCAaQQBqIAAoAiRBAWsgGkEAaiAAKAIkQQFrSBsgFWxqIT0gFCAaQQFqIAAoAiRBAWsgGkEBaiAAKAIkQQFrSBsgFWxqIT4gFCAaQQJqIAAoAiRBAWsgGkECaiAAKAIkQQFrSBsgFWxqIT8gFCAaQQNqIAAoAiRBAWsgGkEDaiAAKAIkQQFrSBsgFWxqIUAgFCAaQQRqIAAoAiRBAWsgGkEEaiAAKAIkQQFrSBsgFWxqIUEgFCAaQQVqIAAoAiRBAWsgGkEFaiAAKAIkQQFrSBsgFWxqIUIgFCAaQQZqIAAoAiRBAWsgGkEGaiAAKAIkQQFrSBsgFWxqIUMgFCAaQQdqIAAoAiRBAWsgGkEHaiAAKAIkQQFrSBsgFWxqIURBACFFIBtBAnQhRiBFIEZJBEADQCAIIEVBCGxqIUcgPSBFav0ABAAhSCA+IEVq/QAEACFJID8gRWr9AAQAIUogQCBFav0ABAAhSyBIIEn9DQABAgMQERITBAUGBxQVFhchTCBKIEv9DQABAgMQERITBAUGBxQVFhchTSBIIEn9DQgJCgsYGRobDA0ODxwdHh8hTiBKIEv9DQgJCgsYGRobDA0ODxwdHh8hTyBHIEwgTf0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwQAIEcgTCBN/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBCAgRyBOIE/9DQABAgMEBQYHEBESExQVFhdBkAL9AAQA/eYB/QsEQCBHIE4gT/0NCAkKCwwNDg8YGRobHB0eH0GQAv0ABAD95gH9CwRgIEEgRWr9AAQAIVAgQiBFav0ABAAhUSBDIEVq/QAEACFSIEQgRWr9AAQAIVMgUCBR/Q0AAQIDEBESEwQFBgcUFRYXIVQgUiBT/Q0AAQIDEBESEwQFBgcUFRYXIVUgUCBR/Q0ICQoLGBkaGwwNDg8cHR4fIVYgUiBT/Q0ICQoLGBkaGwwNDg8cHR4fIVcgRyBUIFX9DQABAgMEBQYHEBESExQVFhdBkAL9AAQA/eYB/QsEECBHIFQgVf0NCAkKCwwNDg8YGRobHB0eH0GQAv0ABAD95gH9CwQwIEcgViBX/Q0AAQIDBAUGBxAREhMUFRYXQZAC/QAEAP3mAf0LBFAgRyBWIFf9DQgJCgsMDQ4PGBkaGxwdHh9BkAL9AAQA/eYB/QsEcCBFQRBqIUUgRSBGSQ0ACwsLIBAgESAbIAMgBSAIEHAgCEEAaiAIIBtBBXRqEHEhWCAIQRBqIAggG0EFdGoQcSFZQQAhWiAbIVsgWiBbSQRAA0AgEiBaIBNsaiFcIAggWkHAAGogGyBaQcAAaiAbSBtBBXRqIV1BACFeIAYhXyBeIF9JBEADQCBcIF5qIBMgCCBaQQV0aiBdIAcgXkEIbGoQciBeQRBqIV4gXiBfSQ0ACwsgWkHAAGohWiBaIFtJDQALCyAYIBpBAGogACgCJEEBayAaQQBqIAAoAiRBAWtIGyAZbGohYCAYIBpBAWogACgCJEEBayAaQQFqIAAoAiRBAWtIGyAZbGohYSAYIBpBAmogACgCJEEBayAaQQJqIAAoAiRBAWtIGyAZbGohYiAYIBpBA2ogACgCJEEBayAaQQNqIAAoAiRBAWtIGyAZbGohYyAYIBpBBGogACgCJEEBayAaQQRqIAAoAiRBAWtIGyAZbGohZCAYIBpBBWogACgCJEEBayAaQQVqIAAoAiRBAWtIGyAZbGohZSAYIBpBBmogACgCJEEBayAaQQZqIAAoAiRBAWtIGyAZbGohZiAYIBpBB2ogACgCJEEBayAaQQdqIAAoAiRBAWtIGyAZbGohZ0EAIWggBiFpIGggaUkEQANAIAcgaEEIbGohaiBq/QAEACFrIGr9AAQQIWwgav0ABCAhbSBq/QAEMCFuIGr9AARAIW8gav0ABFAhcCBq/QAEYCFxIGr9AARwIXIgayBY/ecBIXMgbSBY/ecBIXQgbyBY/ecBIXUgcSBY/ecBIXYgcyB0/Q0AAQIDEBESEwQFBgcUFRYXIXcgdSB2/Q0AAQIDEBESEwQFBgcUFRYXIXggcyB0/Q0ICQoLGBkaGwwNDg8cHR4fIXkgdSB2/Q0ICQoLGBkaGwwNDg8cHR4fIXogYCBoaiB3IHj9DQABAgMEBQYHEBESExQVFhf9CwQAIGEgaGogdyB4/Q0ICQoLDA0ODxgZGhscHR4f/QsEACBiIGhqIHkgev0NAAECAwQFBgcQERITFBUWF/0LBAAgYyBoaiB5IHr9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGwgWf3nASF7IG4gWf3nASF8IHAgWf3nASF9IHIgWf3nASF+IHsgfP0NAAECAxAREhMEBQYHFBUWFyF/IH0gfv0NAAECAxAREhMEBQYHFBUWFyGAASB7IHz9DQgJCgsYGRobDA0ODxwdHh8hgQEgfSB+/Q0ICQoLGBkaGwwNDg8cHR4fIYIBIGQgaGogfyCAAf0NAAECAwQFBgcQERITFBUWF/0LBAAgZSBoaiB/IIAB/Q0ICQoLDA0ODxgZGhscHR4f/QsEACBmIGhqIIEBIIIB/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBnIGhqIIEBIIIB/Q0ICQoLDA0ODxgZGhscHR4f/QsEACBoQRBqIWggaCBpSQ0ACwsgCUEBaiEJIAkgCkkNAAsLCwvICQEAQcAAC8AJAABAQAAAQEAAAEBAAABAQAAAwEAAAMBAAADAQAAAwEAAAACAAAAAgAAAAIAAAACAAACwwgAAsMIAALDCAACwwjuquD87qrg/O6q4PzuquD8AAEBLAABASwAAQEsAAEBLAIAxvwCAMb8AgDG/AIAxv4OAXjmDgF45g4BeOYOAXjlhC7Y6YQu2OmELtjphC7Y6iYgIPImICDyJiAg8iYgIPKuqKj2rqio9q6oqPauqKj2rqio+q6oqPquqKj6rqio+AAAAPwAAAD8AAAA/AAAAPwAAgD8AAIA/AACAPwAAgD9/AAAAfwAAAH8AAAB/AAAAAACAfwAAgH8AAIB/AACAfwAAgDgAAIA4AACAOAAAgDgAAABGAAAARgAAAEYAAABGAPB/RwDwf0cA8H9HAPB/R3kikj15IpI9eSKSPXkikj0qQsw/KkLMPypCzD8qQsw/AADQwgAA0MIAANDCAADQwgAAskIAALJCAACyQgAAskIBDVA5AQ1QOQENUDkBDVA5MzOzPjMzsz4zM7M+MzOzPgAAgAAAAIAAAACAAAAAgADzBDU/8wQ1P/MENT/zBDU/AAAASwAAAEsAAABLAAAASxcAAAAXAAAAFwAAABcAAAD//38A//9/AP//fwD//38AOY5jPjmOYz45jmM+OY5jPiVJkj4lSZI+JUmSPiVJkj7NzMw+zczMPs3MzD7NzMw+q6oqP6uqKj+rqio/q6oqPwAAAEAAAABAAAAAQAAAAEAAAID/AACA/wAAgP8AAID/GHIxPxhyMT8YcjE/GHIxP6QnszykJ7M8pCezPKQnszzRDV290Q1dvdENXb3RDV29iYgIPomICD6JiAg+iYgIPquqqr6rqqq+q6qqvquqqr6amZk+mpmZPpqZmT6amZk+BbqnPgW6pz4Fuqc+BbqnPiLchz8i3Ic/ItyHPyLchz/jALq/4wC6v+MAur/jALq/4/C1P+PwtT/j8LU/4/C1P46pkb6OqZG+jqmRvo6pkb4GeYI+BnmCPgZ5gj4GeYI+AACAPgAAgD4AAIA+AACAPnIW3LxyFty8chbcvHIW3LyRF+c9kRfnPZEX5z2RF+c9o5PAvqOTwL6jk8C+o5PAvrtukD+7bpA/u26QP7tukD+D+aI+g/miPoP5oj6D+aI+AABJwAAAScAAAEnAAABJwACgfboAoH26AKB9ugCgfbppISK0aSEitGkhIrRpISK0MZIwLzGSMC8xkjAvMZIwLysy17IrMteyKzLXsisy17Id7zg2He84Nh3vODYd7zg2AQ1QuQENULkBDVC5AQ1QuauqKr6rqiq+q6oqvquqKr4BAAAAAQAAAAEAAAABAAAAAAAAAAEAAAACAAAAAwAAAP///3////9/////f////3//fwAA/38AAP9/AAD/fwAAAAAAcAAAAHAAAABwAAAAcAAAgAcAAIAHAACABwAAgAcABAAAAAQAAAAEAAAABAAAAACAMwAAgDMAAIAzAACAMwAAgAEAAIABAACAAQAAgAEAAIADAACAAwAAgAMAAIADAwAAAAMAAAADAAAAAwAAAAAAgA0AAIANAACADQAAgA0PAA8ADwAPAA8ADwAPAA8ADwAAAA8AAAAPAAAADwAAAADabwRuYW1lAboNdAADc2luAQNjb3MCGHN0b3JlX3NvbWUuaTMyLmYzMng0LmkzMgMFYWRkLmYEBXN1Yi5mBQVtdWwuZgYFbWF4LmYHBW1pbi5mCAVhYnMuZgkHZXF1YWwuZgoKbm90RXF1YWwuZgsJZ3JlYXRlci5mDBBncmVhdGVyT3JFcXVhbC5mDQhsZXNzZXIuZg4PbGVzc2VyT3JFcXVhbC5mDwVkaXYuZhAGc3FydC5mEQZjZWlsLmYSB2Zsb29yLmYTC3JvdW5kRXZlbi5mFAhtdWxBZGQuZhUHY2xhbXAuZhYHcHJlbHUuZhcLaGFyZFN3aXNoLmYYBnNpbHUuZhkHaXNOYU4uZhoMaXNJbmZpbml0ZS5mGwt0b0ludGVnZXIuZhwIdG9IYWxmLmYdCmdlbHVUYW5oLmYeBWV4cC5mHwdleHBtMS5mIAVsb2cuZiEJc2lnbW9pZC5mIgZ0YW5oLmYjBWVyZi5mJAZnZWx1LmYlBXNpbi5mJgVjb3MuZicFYWRkLmkoBXN1Yi5pKQVtdWwuaSoFbWF4LmkrBW1pbi5pLAVhYnMuaS0HZXF1YWwuaS4Kbm90RXF1YWwuaS8JZ3JlYXRlci5pMBBncmVhdGVyT3JFcXVhbC5pMQhsZXNzZXIuaTIPbGVzc2VyT3JFcXVhbC5pMwZjb3B5Lmk0B3doZXJlLmk1DGxvZ2ljYWxBbmQuaTYLbG9naWNhbE9yLmk3DGxvZ2ljYWxYb3IuaTgMbG9naWNhbE5vdC5pOQl0b0Zsb2F0Lmk6BmNlbGwuaTsLZWxlbWVudHdpc2U8CWNvcHlDZWxscz0NcmVkdWNlQ29sdW1ucz4QcmVkdWNlUm93cy5hZGQuZj8QcmVkdWNlUm93cy5tdWwuZkAQcmVkdWNlUm93cy5tYXguZkEQcmVkdWNlUm93cy5taW4uZkIQcmVkdWNlUm93cy5hZGQuaUMQcmVkdWNlUm93cy5tYXguaUQQcmVkdWNlUm93cy5taW4uaUUXc29mdG1heF9yb3cuaTMyLmkzMi5pMzJGB3NvZnRtYXhHCW5vcm1hbGl6ZUgGZ2F0aGVySQdzY2F0dGVySghsb29rdXAuNEsIbG9va3VwLjhMCWxvb2t1cC4xNk0JbG9va3VwLjMyTgZwYWNrLjRPBnBhY2suOFAHcGFjay4xNlEHcGFjay4zMlIIdW5wYWNrLjRTCHVucGFjay44VAl1bnBhY2suMTZVCXVucGFjay4zMlYHdGFibGUuNFcHdGFibGUuOFgMcXVhbnRpemUuNC4yWQxxdWFudGl6ZS44LjJaK19vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuMzJbKl90aWxlcy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjQuNFwMcHJvZHVjdC4zMi40XStfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjE2XiFfd2lkZW5fcGFuZWwuaTMyLmkzMi5pMzIuaTMyLjE2LjRfDHByb2R1Y3QuMTYuNGAjX2FkZF9vdXRsaWVycy5pMzIuaTMyLmkzMi5pMzIuaTMyLjJhKl9vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuOGIgX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi44LjJjKl90aWxlcy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjQuMmQLcHJvZHVjdC44LjJlKl9vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuNGYgX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi40LjJnC3Byb2R1Y3QuNC4yaCBfcGl4ZWwuaTMyLmkzMi5pMzIuaTMyLmkzMi5GYWxzZWkJZGVwdGh3aXNlah9fcGl4ZWwuaTMyLmkzMi5pMzIuaTMyLmkzMi5UcnVlawdtYXhQb29sbAhtYXNrRW5kc20jX3dlaWdodGVkX3N1bS5pMzIuaTMyLmkzMi5pMzIuaTMyLjhuI193ZWlnaHRlZF9zdW0uaTMyLmkzMi5pMzIuaTMyLmkzMi4xbwlhdHRlbmRPbmVwI19hZGRfc2NvcmVzLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMycQ9fcG93ZXJzLmkzMi5pMzJyH19hZGRfdmFsdWVzLmkzMi5pMzIuaTMyLmkzMi5pMzJzC2F0dGVuZEVpZ2h0ApVicgIDAAJwMAECcDECAnAyAw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYEDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgUPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Bg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYHDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NggNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NAkPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Cg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYLDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgwPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYODwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2EA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0EQ0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Eg0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Ew0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0FBEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBURAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgWDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NhcNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBgZAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQaDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQbDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQcEQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4HRsAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgeHQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAfHwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAdA3YyMR4DdjIyIBcAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0IRkAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNiIbAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4Ix8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMiQfAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIlFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQmFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQnDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NigPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2KQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYqDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NisPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2LA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0LQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYuDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ni8PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2MA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYxDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjIPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Mw0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0NBEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2ODUPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Ng8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY3DwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjgNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NDkNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NDoPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2OyoAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3PBkAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjA9EAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMT4NAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OD8NAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEANAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEENAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEINAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEMNAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEQNAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEUdAAJwMAECcDECAnAyAwJ2MAQCdjEFAnYyBgJ2MwcCdjQIAnY1CQJ2NgoCdjcLAnY4DAJ2OQ0DdjEwDgN2MTEPA3YxMhADdjEzEQN2MTQSA3YxNRMDdjE2FAN2MTcVA3YxOBYDdjE5FwN2MjAYA3YyMRkDdjIyGgN2MjMbA3YyNBwDdjI1RgcAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyRx8AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjZIEAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMUkQAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExSg4AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OUsOAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjlMFQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTZNDgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5TjIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NU8iAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5UCIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlRIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVIyAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxLgN2NDIvA3Y0MzADdjQ0MQN2NDVTIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVQiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5VSIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlWEgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTNXEgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTNYKAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNVkoAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1WkMAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMh8DdjIzIAN2MjQhA3YyNSIDdjI2IwN2MjckA3YyOCUDdjI5JgN2MzAnA3YzMSgDdjMyKQN2MzMqA3YzNCsDdjM1LAN2MzYtA3YzNy4DdjM4LwN2MzkwA3Y0MDEDdjQxMgN2NDIzA3Y0MzQDdjQ0NQN2NDU2A3Y0NjcDdjQ3OAN2NDg5A3Y0OToDdjUwOwN2NTE8A3Y1Mj0DdjUzPgN2NTQ/A3Y1NUADdjU2QQN2NTdCA3Y1OFssAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNVwkAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMV0xAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDBeCgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjVfJAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzFgEAACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjQKAnY1CwJ2NgwCdjcNAnY4DgJ2OQ8DdjEwYU8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMh8DdjIzIAN2MjQhA3YyNSIDdjI2IwN2MjckA3YyOCUDdjI5JgN2MzAnA3YzMSgDdjMyKQN2MzMqA3YzNCsDdjM1LAN2MzYtA3YzNy4DdjM4LwN2MzkwA3Y0MDEDdjQxMgN2NDIzA3Y0MzQDdjQ0NQN2NDU2A3Y0NjcDdjQ3OAN2NDg5A3Y0OToDdjUwOwN2NTE8A3Y1Mj0DdjUzPgN2NTQ/A3Y1NUADdjU2QQN2NTdCA3Y1OEMDdjU5RAN2NjBFA3Y2MUYDdjYyRwN2NjNIA3Y2NEkDdjY1SgN2NjZLA3Y2N0wDdjY4TQN2NjlOA3Y3MGIJAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0Y5QBAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDAxA3Y0MTIDdjQyMwN2NDM0A3Y0NDUDdjQ1NgN2NDY3A3Y0NzgDdjQ4OQN2NDk6A3Y1MDsDdjUxPAN2NTI9A3Y1Mz4DdjU0PwN2NTVAA3Y1NkEDdjU3QgN2NThDA3Y1OUQDdjYwRQN2NjFGA3Y2MkcDdjYzSAN2NjRJA3Y2NUoDdjY2SwN2NjdMA3Y2OE0DdjY5TgN2NzBPA3Y3MVADdjcyUQN2NzNSA3Y3NFMDdjc1VAN2NzZVA3Y3N1YDdjc4VwN2NzlYA3Y4MFkDdjgxWgN2ODJbA3Y4M1wDdjg0XQN2ODVeA3Y4Nl8Ddjg3YAN2ODhhA3Y4OWIDdjkwYwN2OTFkA3Y5MmUDdjkzZgN2OTRnA3Y5NWgDdjk2aQN2OTdqA3Y5OGsDdjk5bAR2MTAwbQR2MTAxbgR2MTAybwR2MTAzcAR2MTA0cQR2MTA1cgR2MTA2cwR2MTA3dAR2MTA4dQR2MTA5dgR2MTEwdwR2MTExeAR2MTEyeQR2MTEzegR2MTE0ewR2MTE1fAR2MTE2fQR2MTE3fgR2MTE4fwR2MTE5gAEEdjEyMIEBBHYxMjGCAQR2MTIygwEEdjEyM4QBBHYxMjSFAQR2MTI1hgEEdjEyNocBBHYxMjeIAQR2MTI4iQEEdjEyOYoBBHYxMzCLAQR2MTMxjAEEdjEzMo0BBHYxMzOOAQR2MTM0jwEEdjEzNZABBHYxMzaRAQR2MTM3kgEEdjEzOJMBBHYxMzlkKQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2ZTcAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMh8DdjIzIAN2MjQhA3YyNSIDdjI2IwN2MjckA3YyOCUDdjI5JgN2MzAnA3YzMSgDdjMyKQN2MzMqA3YzNCsDdjM1LAN2MzYtA3YzNy4DdjM4LwN2MzkwA3Y0MDEDdjQxMgN2NDIzA3Y0MzQDdjQ0NQN2NDU2A3Y0NmYRAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTJnKQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2aCsAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTUVA3YxNhYDdjE3FwN2MTgYA3YxORkDdjIwGgN2MjEbA3YyMhwDdjIzHQN2MjQeA3YyNR8DdjI2IAN2MjchA3YyOCIDdjI5IwN2MzAkA3YzMSUDdjMyJgN2MzMnA3YzNCgDdjM1KQN2MzYqA3YzN2kXAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MThqKwACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjQKAnY1CwJ2NgwCdjcNAnY4DgJ2OQ8DdjEwEAN2MTERA3YxMhIDdjEzEwN2MTQUA3YxNRUDdjE2FgN2MTcXA3YxOBgDdjE5GQN2MjAaA3YyMRsDdjIyHAN2MjMdA3YyNB4DdjI1HwN2MjYgA3YyNyEDdjI4IgN2MjkjA3YzMCQDdjMxJQN2MzImA3YzMycDdjM0KAN2MzUpA3YzNioDdjM3axcAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOGwIAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjNtGAACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjQKAnY1CwJ2NgwCdjcNAnY4DgJ2OQ8DdjEwEAN2MTERA3YxMhIDdjEzEwN2MTQUA3YxNRUDdjE2FgN2MTcXA3YxOG4KAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NG8zAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxLgN2NDIvA3Y0MzADdjQ0MQN2NDUyA3Y0NnAdAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIycQ4AAnAwAQJwMQICdjADAnYxBAJ2MgUCdjMGAnY0BwJ2NQgCdjYJAnY3CgJ2OAsCdjkMA3YxMA0DdjExchUAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTVzgwEAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NTIDdjQ2MwN2NDc0A3Y0ODUDdjQ5NgN2NTA3A3Y1MTgDdjUyOQN2NTM6A3Y1NDsDdjU1PAN2NTY9A3Y1Nz4DdjU4PwN2NTlAA3Y2MEEDdjYxQgN2NjJDA3Y2M0QDdjY0RQN2NjVGA3Y2NkcDdjY3SAN2NjhJA3Y2OUoDdjcwSwN2NzFMA3Y3Mk0DdjczTgN2NzRPA3Y3NVADdjc2UQN2NzdSA3Y3OFMDdjc5VAN2ODBVA3Y4MVYDdjgyVwN2ODNYA3Y4NFkDdjg1WgN2ODZbA3Y4N1wDdjg4XQN2ODleA3Y5MF8DdjkxYAN2OTJhA3Y5M2IDdjk0YwN2OTVkA3Y5NmUDdjk3ZgN2OThnA3Y5OWgEdjEwMGkEdjEwMWoEdjEwMmsEdjEwM2wEdjEwNG0EdjEwNW4EdjEwNm8EdjEwN3AEdjEwOHEEdjEwOXIEdjExMHMEdjExMXQEdjExMnUEdjExM3YEdjExNHcEdjExNXgEdjExNnkEdjExN3oEdjExOHsEdjExOXwEdjEyMH0EdjEyMX4EdjEyMn8EdjEyM4ABBHYxMjSBAQR2MTI1ggEEdjEyNg==";
var RELAXED = "AGFzbQEAAAABOwhgAX0BfWADf3t/AGAIf39/f39/f38AYAR/f39/AGADf39/AGAFf39/f38AYAZ/f39/f38AYAJ/fwF7AikDBGhvc3QGbWVtb3J5AgEBgIAEBGhvc3QDc2luAAAEaG9zdANjb3MAAAN8ewECAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMEAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwICAgMCAwMFAgMCAwMFAgMCAwMDAwUDBQMDBQUDBgcFAwQFAXABODgHvAQrC2VsZW1lbnR3aXNlADsJY29weUNlbGxzADwNcmVkdWNlQ29sdW1ucwA9EHJlZHVjZVJvd3MuYWRkLmYAPhByZWR1Y2VSb3dzLm11bC5mAD8QcmVkdWNlUm93cy5tYXguZgBAEHJlZHVjZVJvd3MubWluLmYAQRByZWR1Y2VSb3dzLmFkZC5pAEIQcmVkdWNlUm93cy5tYXguaQBDEHJlZHVjZVJvd3MubWluLmkARAdzb2Z0bWF4AEYJbm9ybWFsaXplAEcGZ2F0aGVyAEgHc2NhdHRlcgBJCGxvb2t1cC40AEoIbG9va3VwLjgASwlsb29rdXAuMTYATAlsb29rdXAuMzIATQZwYWNrLjQATgZwYWNrLjgATwdwYWNrLjE2AFAHcGFjay4zMgBRCHVucGFjay40AFIIdW5wYWNrLjgAUwl1bnBhY2suMTYAVAl1bnBhY2suMzIAVQd0YWJsZS40AFYHdGFibGUuOABXDHF1YW50aXplLjQuMgBYDHF1YW50aXplLjQuMQBZDHF1YW50aXplLjguMgBaDHF1YW50aXplLjguMQBbDHByb2R1Y3QuMzIuNABfDHByb2R1Y3QuMTYuNABiC3Byb2R1Y3QuOC4yAGcLcHJvZHVjdC44LjEAawtwcm9kdWN0LjQuMgBuC3Byb2R1Y3QuNC4xAHAJZGVwdGh3aXNlAHIHbWF4UG9vbAB0CG1hc2tFbmRzAHUJYXR0ZW5kT25lAHgLYXR0ZW5kRWlnaHQAfAlAAQIAQQALADgDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ogrw0wR7SQAgAkEDSgRAIAAgAf0LBAAFIAJBAEoEQCAAIAH9HwA4AgALIAJBAUoEQCAAIAH9HwE4AgQLIAJBAkoEQCAAIAH9HwI4AggLCwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3kAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3kASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95QH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795QEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eYB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/eYBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3pAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3pASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz96AH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA796AEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/3gAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94AEgAUEDcRACIAIgA2ohAgsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9QUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UFBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9QkEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UJBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9REEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/URBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9RkEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UZBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9Q0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UNBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9RUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UVBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95wH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795wEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/3jAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94wEgAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/Wf9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WcgAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/Wj9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WggAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/Wr9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WogAUEDcRACIAIgA2ohAgsLwAECA38GeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgBv0ABAAhDSAAIAlqIAsgDP3mASAN/eQB/QsEACACIANqIQIgBCAFaiEEIAYgB2ohBiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ4gBP0ABAAhDyAG/QAEACEQIAAgCGogDiAP/eYBIBD95AEgAUEDcRACIAIgA2ohAiAEIAVqIQQgBiAHaiEGCwvAAQIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAG/QAEACENIAAgCWogCyAM/esBIA396gH9CwQAIAIgA2ohAiAEIAVqIQQgBiAHaiEGIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDiAE/QAEACEPIAb9AAQAIRAgACAIaiAOIA/96wEgEP3qASABQQNxEAIgAiADaiECIAQgBWohBCAGIAdqIQYLC8wBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eYBIAsgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VL9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795gEgDSAN/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiABQQNxEAIgAiADaiECIAQgBWohBAsL4AECA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogCyALQcAA/QAEAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP3rAUHQAP0ABAD96gFB0AD9AAQA/ecB/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDCAMQcAA/QAEAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP3rAUHQAP0ABAD96gFB0AD9AAQA/ecB/eYBIAFBA3EQAiACIANqIQILC+gEAgN/DnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQeAA/QAEAP1QQfAA/QAEAP3rASEMIAxBgAH9AAQAQZAB/QAEAP2FAiENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAAgDkGgAf0ABAAgDP2FAv2FAiEPIA8hEEHAAf0ABAAgEEHQAf0ABAD9hQIgEEHgAf0ABAD9hQIgEEHwAf0ABAD9hQIgEEGAAv0ABAD9hQIgEEGQAv0ABAD9hQIgEEGQAv0ABAD9hQIgDUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhESAAIAlqIAsgEUGQAv0ABAAgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgEUGQAv0ABAD95AH95wH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRIgEkHgAP0ABAD9UEHwAP0ABAD96wEhEyATQYAB/QAEAEGQAf0ABAD9hQIhFCAUQZAB/QAEAP3lASEVIBVBsAH9AAQAIBVBoAH9AAQAIBP9hQL9hQIhFiAWIRdBwAH9AAQAIBdB0AH9AAQA/YUCIBdB4AH9AAQA/YUCIBdB8AH9AAQA/YUCIBdBgAL9AAQA/YUCIBdBkAL9AAQA/YUCIBdBkAL9AAQA/YUCIBRBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRggACAIaiASIBhBkAL9AAQAIBL9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBhBkAL9AAQA/eQB/ecB/eYBIAFBA3EQAiACIANqIQILC4IBAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAsgC/1CQR/9rQH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAMIAz9QkEf/a0BIAFBA3EQAiACIANqIQILC5IBAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv94AFBsAL9AAQA/UFBH/2tAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94AFBsAL9AAQA/UFBH/2tASABQQNxEAIgAiADaiECCwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAAIAlqIAv9+AH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/fgBIAFBA3EQAiACIANqIQILC5YCAgN/BnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAL/eABIQwgDEGwAv0ABAD9TkHAAv0ABAD96wFB0AL9AAQA/eYBIQ0gACAJakGwAv0ABAAgDCAN/eQBIA395QEgDEHgAv0ABAD9Rv1SIAtB4AD9AAQA/U79UP0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDiAO/eABIQ8gD0GwAv0ABAD9TkHAAv0ABAD96wFB0AL9AAQA/eYBIRAgACAIakGwAv0ABAAgDyAQ/eQBIBD95QEgD0HgAv0ABAD9Rv1SIA5B4AD9AAQA/U79UCABQQNxEAIgAiADaiECCwumBQIDfxB7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgCyALIAv95gFB8AL9AAQAQYAD/QAEAP2FAv3mASEMIAxB4AD9AAQA/VBB8AD9AAQA/esBIQ0gDUGAAf0ABABBkAH9AAQA/YUCIQ4gDkGQAf0ABAD95QEhDyAPQbAB/QAEACAPQaAB/QAEACAN/YUC/YUCIRAgECERQcAB/QAEACARQdAB/QAEAP2FAiARQeAB/QAEAP2FAiARQfAB/QAEAP2FAiARQYAC/QAEAP2FAiARQZAC/QAEAP2FAiARQZAC/QAEAP2FAiAOQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASESIAAgCWogCyASQZAC/QAEACAM/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiASQZAC/QAEAP3kAf3nAf3mAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhEyATIBMgE/3mAUHwAv0ABABBgAP9AAQA/YUC/eYBIRQgFEHgAP0ABAD9UEHwAP0ABAD96wEhFSAVQYAB/QAEAEGQAf0ABAD9hQIhFiAWQZAB/QAEAP3lASEXIBdBsAH9AAQAIBdBoAH9AAQAIBX9hQL9hQIhGCAYIRlBwAH9AAQAIBlB0AH9AAQA/YUCIBlB4AH9AAQA/YUCIBlB8AH9AAQA/YUCIBlBgAL9AAQA/YUCIBlBkAL9AAQA/YUCIBlBkAL9AAQA/YUCIBZBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRogACAIaiATIBpBkAL9AAQAIBT9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBpBkAL9AAQA/eQB/ecB/eYBIAFBA3EQAiACIANqIQILC9AEAgN/EnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQZAD/QAEAP3rAUGgA/0ABAD96gEhDCAMQYAB/QAEAEGQAf0ABAD9hQIhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQAIA5BoAH9AAQAIAz9hQL9hQIhDyAPIRBBwAH9AAQAIBBB0AH9AAQA/YUCIBBB4AH9AAQA/YUCIBBB8AH9AAQA/YUCIBBBgAL9AAQA/YUCIBBBkAL9AAQA/YUCIBBBkAL9AAQA/YUCIREgDUGQAf0ABAD9sQEhEiASQQH9rAEhEyAAIAlqIBEgE0GgAv0ABAD9rgFBF/2rAf3mASASIBP9sQFBoAL9AAQA/a4BQRf9qwH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRQgFEGQA/0ABAD96wFBoAP9AAQA/eoBIRUgFUGAAf0ABABBkAH9AAQA/YUCIRYgFkGQAf0ABAD95QEhFyAXQbAB/QAEACAXQaAB/QAEACAV/YUC/YUCIRggGCEZQcAB/QAEACAZQdAB/QAEAP2FAiAZQeAB/QAEAP2FAiAZQfAB/QAEAP2FAiAZQYAC/QAEAP2FAiAZQZAC/QAEAP2FAiAZQZAC/QAEAP2FAiEaIBZBkAH9AAQA/bEBIRsgG0EB/awBIRwgACAIaiAaIBxBoAL9AAQA/a4BQRf9qwH95gEgGyAc/bEBQaAC/QAEAP2uAUEX/asB/eYBIAFBA3EQAiACIANqIQILC7QGAgN/FHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALIQwgC0GQA/0ABAD96wFBoAP9AAQA/eoBIQ0gDUGAAf0ABABBkAH9AAQA/YUCIQ4gDkGQAf0ABAD95QEhDyAPQbAB/QAEACAPQaAB/QAEACAN/YUC/YUCIRAgECERQcAB/QAEACARQdAB/QAEAP2FAiARQeAB/QAEAP2FAiARQfAB/QAEAP2FAiARQYAC/QAEAP2FAiARQZAC/QAEAP2FAiARQZAC/QAEAP2FAiESIA5BkAH9AAQA/bEBIRMgE0EB/awBIRQgACAJaiALQbAD/QAEACAMQcAB/QAEAP2FAiAMQdAB/QAEAP2FAiAMQeAB/QAEAP2FAiAMQfAB/QAEAP2FAiAMQYAC/QAEAP2FAiAMQZAC/QAEAP2FAv3mASASIBRBoAL9AAQA/a4BQRf9qwH95gEgEyAU/bEBQaAC/QAEAP2uAUEX/asB/eYBQZAC/QAEAP3lASAL/eABQcAD/QAEAP1D/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRUgFSEWIBVBkAP9AAQA/esBQaAD/QAEAP3qASEXIBdBgAH9AAQAQZAB/QAEAP2FAiEYIBhBkAH9AAQA/eUBIRkgGUGwAf0ABAAgGUGgAf0ABAAgF/2FAv2FAiEaIBohG0HAAf0ABAAgG0HQAf0ABAD9hQIgG0HgAf0ABAD9hQIgG0HwAf0ABAD9hQIgG0GAAv0ABAD9hQIgG0GQAv0ABAD9hQIgG0GQAv0ABAD9hQIhHCAYQZAB/QAEAP2xASEdIB1BAf2sASEeIAAgCGogFUGwA/0ABAAgFkHAAf0ABAD9hQIgFkHQAf0ABAD9hQIgFkHgAf0ABAD9hQIgFkHwAf0ABAD9hQIgFkGAAv0ABAD9hQIgFkGQAv0ABAD9hQL95gEgHCAeQaAC/QAEAP2uAUEX/asB/eYBIB0gHv2xAUGgAv0ABAD9rgFBF/2rAf3mAUGQAv0ABAD95QEgFf3gAUHAA/0ABAD9Q/1SIAFBA3EQAiACIANqIQILC4oFAgN/DHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQdAD/QAEAP1DIQwgC0HwA/0ABAD95gEgCyAM/VJB4AP9AAQA/bEBIQ0gDUGQBP0ABAD9TkHgA/0ABAD9rgEhDiAOQZAC/QAEAP3lASAOQZAC/QAEAP3kAf3nASEPIA8gD/3mASEQIAAgCWogDUEX/awBIAxBgAT9AAQA/U79sQH9+gFBgAX9AAQAIA9BoAT9AAQAIBBBsAT9AAQA/YUCIBBBwAT9AAQA/YUCIBBB0AT9AAQA/YUCIBBB4AT9AAQA/YUC/eYB/YUCQfAE/QAEACAL/eMBIAv9DAAAAAAAAAAAAAAAAAAAAAD9Qf1SIAv9DAAAAAAAAAAAAAAAAAAAAAD9RCALQbAC/QAEAP1D/U79Uv0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhESARQdAD/QAEAP1DIRIgEUHwA/0ABAD95gEgESAS/VJB4AP9AAQA/bEBIRMgE0GQBP0ABAD9TkHgA/0ABAD9rgEhFCAUQZAC/QAEAP3lASAUQZAC/QAEAP3kAf3nASEVIBUgFf3mASEWIAAgCGogE0EX/awBIBJBgAT9AAQA/U79sQH9+gFBgAX9AAQAIBVBoAT9AAQAIBZBsAT9AAQA/YUCIBZBwAT9AAQA/YUCIBZB0AT9AAQA/YUCIBZB4AT9AAQA/YUC/eYB/YUCQfAE/QAEACAR/eMBIBH9DAAAAAAAAAAAAAAAAAAAAAD9Qf1SIBH9DAAAAAAAAAAAAAAAAAAAAAD9RCARQbAC/QAEAP1D/U79UiABQQNxEAIgAiADaiECCwveBAIDfw57IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgC0HgAP0ABAD9UEHwAP0ABAD96wEhDCAMQYAB/QAEAEGQAf0ABAD9hQIhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQAIA5BoAH9AAQAIAz9hQL9hQIhDyAPIRBBwAH9AAQAIBBB0AH9AAQA/YUCIBBB4AH9AAQA/YUCIBBB8AH9AAQA/YUCIBBBgAL9AAQA/YUCIBBBkAL9AAQA/YUCIBBBkAL9AAQA/YUCIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgACAJaiARQZAC/QAEACAL/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiARQZAC/QAEAP3kAf3nAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhEiASQeAA/QAEAP1QQfAA/QAEAP3rASETIBNBgAH9AAQAQZAB/QAEAP2FAiEUIBRBkAH9AAQA/eUBIRUgFUGwAf0ABAAgFUGgAf0ABAAgE/2FAv2FAiEWIBYhF0HAAf0ABAAgF0HQAf0ABAD9hQIgF0HgAf0ABAD9hQIgF0HwAf0ABAD9hQIgF0GAAv0ABAD9hQIgF0GQAv0ABAD9hQIgF0GQAv0ABAD9hQIgFEGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGCAAIAhqIBhBkAL9AAQAIBL9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBhBkAL9AAQA/eQB/ecBIAFBA3EQAiACIANqIQILC4wGAgN/EHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyALQeAA/QAEAP1QQeAE/QAEAP3mAUHwAP0ABAD96wEhDCAMQYAB/QAEAEGQAf0ABAD9hQIhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQAIA5BoAH9AAQAIAz9hQL9hQIhDyAPIRBBwAH9AAQAIBBB0AH9AAQA/YUCIBBB4AH9AAQA/YUCIBBB8AH9AAQA/YUCIBBBgAL9AAQA/YUCIBBBkAL9AAQA/YUCIBBBkAL9AAQA/YUCIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgCyAL/eYBIRIgACAJaiALQZAF/QAEACASQaAF/QAEAP2FAiASQbAF/QAEAP2FAiASQcAF/QAEAP2FAiASQZAC/QAEAP2FAv3mAUGQAv0ABAAgEf3lASARQZAC/QAEAP3kAf3nASALQeAA/QAEAP1O/VAgC/3gAUHQBf0ABAD9Q/1S/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACETIBNB4AD9AAQA/VBB4AT9AAQA/eYBQfAA/QAEAP3rASEUIBRBgAH9AAQAQZAB/QAEAP2FAiEVIBVBkAH9AAQA/eUBIRYgFkGwAf0ABAAgFkGgAf0ABAAgFP2FAv2FAiEXIBchGEHAAf0ABAAgGEHQAf0ABAD9hQIgGEHgAf0ABAD9hQIgGEHwAf0ABAD9hQIgGEGAAv0ABAD9hQIgGEGQAv0ABAD9hQIgGEGQAv0ABAD9hQIgFUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGSATIBP95gEhGiAAIAhqIBNBkAX9AAQAIBpBoAX9AAQA/YUCIBpBsAX9AAQA/YUCIBpBwAX9AAQA/YUCIBpBkAL9AAQA/YUC/eYBQZAC/QAEACAZ/eUBIBlBkAL9AAQA/eQB/ecBIBNB4AD9AAQA/U79UCAT/eABQdAF/QAEAP1D/VIgAUEDcRACIAIgA2ohAgsLigcCA38UeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAv94AEhDEGQAv0ABAAgDEHgBf0ABABBkAL9AAQA/YUC/ecBIQ0gDSEOIAwgDP3mAf3hAUHwAP0ABAD96wEhDyAPQYAB/QAEAEGQAf0ABAD9hQIhECAQQZAB/QAEAP3lASERIBFBsAH9AAQAIBFBoAH9AAQAIA/9hQL9hQIhEiASIRMgCyAL/eYBIRQgACAJaiALQdAG/QAEACAUQeAG/QAEAP2FAiAUQfAG/QAEAP2FAiAUQYAH/QAEAP2FAv3mAUGQAv0ABAAgDUHwBf0ABAAgDkGABv0ABAD9hQIgDkGQBv0ABAD9hQIgDkGgBv0ABAD9hQIgDkGwBv0ABAD9hQL95gFBwAH9AAQAIBNB0AH9AAQA/YUCIBNB4AH9AAQA/YUCIBNB8AH9AAQA/YUCIBNBgAL9AAQA/YUCIBNBkAL9AAQA/YUCIBNBkAL9AAQA/YUCIBBBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYB/eUBIAtB4AD9AAQA/U79UCAL/eABQcAG/QAEAP1D/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIRUgFf3gASEWQZAC/QAEACAWQeAF/QAEAEGQAv0ABAD9hQL95wEhFyAXIRggFiAW/eYB/eEBQfAA/QAEAP3rASEZIBlBgAH9AAQAQZAB/QAEAP2FAiEaIBpBkAH9AAQA/eUBIRsgG0GwAf0ABAAgG0GgAf0ABAAgGf2FAv2FAiEcIBwhHSAVIBX95gEhHiAAIAhqIBVB0Ab9AAQAIB5B4Ab9AAQA/YUCIB5B8Ab9AAQA/YUCIB5BgAf9AAQA/YUC/eYBQZAC/QAEACAXQfAF/QAEACAYQYAG/QAEAP2FAiAYQZAG/QAEAP2FAiAYQaAG/QAEAP2FAiAYQbAG/QAEAP2FAv3mAUHAAf0ABAAgHUHQAf0ABAD9hQIgHUHgAf0ABAD9hQIgHUHwAf0ABAD9hQIgHUGAAv0ABAD9hQIgHUGQAv0ABAD9hQIgHUGQAv0ABAD9hQIgGkGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gH95gH95QEgFUHgAP0ABAD9Tv1QIBX94AFBwAb9AAQA/UP9UiABQQNxEAIgAiADaiECCwvMBgIDfxR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgC/3gAUHgA/0ABAD95gEhDEGQAv0ABAAgDEHgBf0ABABBkAL9AAQA/YUC/ecBIQ0gDSEOIAwgDP3mAf3hAUHwAP0ABAD96wEhDyAPQYAB/QAEAEGQAf0ABAD9hQIhECAQQZAB/QAEAP3lASERIBFBsAH9AAQAIBFBoAH9AAQAIA/9hQL9hQIhEiASIRMgDUHwBf0ABAAgDkGABv0ABAD9hQIgDkGQBv0ABAD9hQIgDkGgBv0ABAD9hQIgDkGwBv0ABAD9hQL95gFBwAH9AAQAIBNB0AH9AAQA/YUCIBNB4AH9AAQA/YUCIBNB8AH9AAQA/YUCIBNBgAL9AAQA/YUCIBNBkAL9AAQA/YUCIBNBkAL9AAQA/YUCIBBBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYBQYAC/QAEAP3mASEUIAAgCWogCyAUQZAC/QAEACAU/eUBIAv9DAAAAAAAAAAAAAAAAAAAAAD9Q/1S/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEVIBX94AFB4AP9AAQA/eYBIRZBkAL9AAQAIBZB4AX9AAQAQZAC/QAEAP2FAv3nASEXIBchGCAWIBb95gH94QFB8AD9AAQA/esBIRkgGUGAAf0ABABBkAH9AAQA/YUCIRogGkGQAf0ABAD95QEhGyAbQbAB/QAEACAbQaAB/QAEACAZ/YUC/YUCIRwgHCEdIBdB8AX9AAQAIBhBgAb9AAQA/YUCIBhBkAb9AAQA/YUCIBhBoAb9AAQA/YUCIBhBsAb9AAQA/YUC/eYBQcAB/QAEACAdQdAB/QAEAP2FAiAdQeAB/QAEAP2FAiAdQfAB/QAEAP2FAiAdQYAC/QAEAP2FAiAdQZAC/QAEAP2FAiAdQZAC/QAEAP2FAiAaQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mAf3mAUGAAv0ABAD95gEhHiAAIAhqIBUgHkGQAv0ABAAgHv3lASAV/QwAAAAAAAAAAAAAAAAAAAAA/UP9Uv3mASABQQNxEAIgAiADaiECCwvABQIDfwx7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgC0GQB/0ABAD9DAAAAAAAAAAAAAAAAAAAAAD9hQJBkAH9AAQA/eQBIQwgDEGQAf0ABAD95QH9DAAAAAAAAAAAAAAAAAAAAAD95QEhDSANQcAH/QAEACANQbAH/QAEACANQaAH/QAEACAL/YUC/YUC/YUCIQ4gDiAO/eYBIQ8gDkHQB/0ABAAgD0HgB/0ABAD9hQIgD0HwB/0ABAD9hQIgD0GACP0ABAD9hQIgD0HQAf0ABAD9hQIgD0GQCP0ABAD9hQIgD0GQAv0ABAD9hQL95gEgDEEf/asB/VEhECAL/eABQdAC/QAEAP1E/VMEQCAQIAv9HwAQAP0gACEQIBAgC/0fARAA/SABIRAgECAL/R8CEAD9IAIhECAQIAv9HwMQAP0gAyEQCyAAIAlqIBD9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIREgEUGQB/0ABAD9DAAAAAAAAAAAAAAAAAAAAAD9hQJBkAH9AAQA/eQBIRIgEkGQAf0ABAD95QH9DAAAAAAAAAAAAAAAAAAAAAD95QEhEyATQcAH/QAEACATQbAH/QAEACATQaAH/QAEACAR/YUC/YUC/YUCIRQgFCAU/eYBIRUgFEHQB/0ABAAgFUHgB/0ABAD9hQIgFUHwB/0ABAD9hQIgFUGACP0ABAD9hQIgFUHQAf0ABAD9hQIgFUGQCP0ABAD9hQIgFUGQAv0ABAD9hQL95gEgEkEf/asB/VEhFiAR/eABQdAC/QAEAP1E/VMEQCAWIBH9HwAQAP0gACEWIBYgEf0fARAA/SABIRYgFiAR/R8CEAD9IAIhFiAWIBH9HwMQAP0gAyEWCyAAIAhqIBYgAUEDcRACIAIgA2ohAgsLlAUCA38MeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAtBkAf9AAQAQYAC/QAEAP2FAkGQAf0ABAD95AEhDCAMQZAB/QAEAP3lAUGAAv0ABAD95QEhDSANQcAH/QAEACANQbAH/QAEACANQaAH/QAEACAL/YUC/YUC/YUCIQ4gDiAO/eYBIQ8gDkHQB/0ABAAgD0HgB/0ABAD9hQIgD0HwB/0ABAD9hQIgD0GACP0ABAD9hQIgD0HQAf0ABAD9hQIgD0GQCP0ABAD9hQIgD0GQAv0ABAD9hQL95gEgDEEf/asB/VEhECAL/eABQdAC/QAEAP1E/VMEQCAQIAv9HwAQAf0gACEQIBAgC/0fARAB/SABIRAgECAL/R8CEAH9IAIhECAQIAv9HwMQAf0gAyEQCyAAIAlqIBD9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIREgEUGQB/0ABABBgAL9AAQA/YUCQZAB/QAEAP3kASESIBJBkAH9AAQA/eUBQYAC/QAEAP3lASETIBNBwAf9AAQAIBNBsAf9AAQAIBNBoAf9AAQAIBH9hQL9hQL9hQIhFCAUIBT95gEhFSAUQdAH/QAEACAVQeAH/QAEAP2FAiAVQfAH/QAEAP2FAiAVQYAI/QAEAP2FAiAVQdAB/QAEAP2FAiAVQZAI/QAEAP2FAiAVQZAC/QAEAP2FAv3mASASQR/9qwH9USEWIBH94AFB0AL9AAQA/UT9UwRAIBYgEf0fABAB/SAAIRYgFiAR/R8BEAH9IAEhFiAWIBH9HwIQAf0gAiEWIBYgEf0fAxAB/SADIRYLIAAgCGogFiABQQNxEAIgAiADaiECCwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP2uAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv2uASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9sQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79sQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSQRAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/bUB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/bUBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP24Af0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv24ASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9tgH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79tgEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/2gAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9oAEgAUEDcRACIAIgA2ohAgsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9N0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TdBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9OEEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/ThBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9O0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TtBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9P0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/T9BH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9OUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TlBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9PUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/T1BH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLcAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/QsEACACIANqIQIgCUEQaiEJIAkgCkkNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDCABQQNxEAIgAiADaiECCwvgAQIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAG/QAEACENIAAgCWogDSAMIAv9DAAAAAAAAAAAAAAAAAAAAAD9N/1S/QsEACACIANqIQIgBCAFaiEEIAYgB2ohBiAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ4gBP0ABAAhDyAG/QAEACEQIAAgCGogECAPIA79DAAAAAAAAAAAAAAAAAAAAAD9N/1SIAFBA3EQAiACIANqIQIgBCAFaiEEIAYgB2ohBgsL8AECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TggDP0MAAAAAAAAAAAAAAAAAAAAAP04/U5BH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA39DAAAAAAAAAAAAAAAAAAAAAD9OCAO/QwAAAAAAAAAAAAAAAAAAAAA/Tj9TkEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwvIAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1Q/QwAAAAAAAAAAAAAAAAAAAAA/ThBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1Q/QwAAAAAAAAAAAAAAAAAAAAA/ThBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsL8AECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TcgDP0MAAAAAAAAAAAAAAAAAAAAAP03/VFBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA39DAAAAAAAAAAAAAAAAAAAAAD9NyAO/QwAAAAAAAAAAAAAAAAAAAAA/Tf9UUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwuiAQIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkkEQANAIAL9AAQAIQsgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TdBH/2tAf0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9DAAAAAAAAAAAAAAAAAAAAAD9N0Ef/a0BIAFBA3EQAiACIANqIQILC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAAgCWogC/36Af0LBAAgAiADaiECIAlBEGohCSAJIApJDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9+gEgAUEDcRACIAIgA2ohAgsLlAICA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApJBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9rgH9DAAAAAAAAAAAAAAAAAAAAAD9uAEgCyAMQaAI/QAEAP2xAf22ASAL/QwAAAAAAAAAAAAAAAAAAAAA/Tn9Uv0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSQ0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv2uAf0MAAAAAAAAAAAAAAAAAAAAAP24ASANIA5BoAj9AAQA/bEB/bYBIA39DAAAAAAAAAAAAAAAAAAAAAD9Of1SIAFBA3EQAiACIANqIQIgBCAFaiEECwuYBgEmfyAAKAIUIQQgBCgCACEFIAQoAhQhBiAFIAAoAhhqQQFrIAAoAhhuIQcDQCABIAZwIQggASAGbiEJIAkgB3AgACgCGGwhCiAJIAduIQkgACgCBCAKIAQoAgRsaiAIIAQoAhhsaiELIAAoAgggCiAEKAIIbGogCCAEKAIcbGohDCAAKAIMIAogBCgCDGxqIAggBCgCIGxqIQ0gACgCECAKIAQoAhBsaiAIIAQoAiRsaiEOIARBKGohDyAJBEADQCAJIA8oAgBwIRAgCyAQIA8oAgRsaiELIAwgECAPKAIIbGohDCANIBAgDygCDGxqIQ0gDiAQIA8oAhBsaiEOIAkgDygCAG4hCSAPQRRqIQ8gCQ0ACwsgBSAKayAAKAIYIAUgCmsgACgCGEgbIREgAiABayAGIAhrIAIgAWsgBiAIa0gbIRJBACETIBIhFCATIBRJBEADQCADQQBqIRUgDCEWQRAhFyAEKAIIQQRHBEAgFSEWIAQoAghBAEYEQCAVIAz9CQIA/QsEAEEAIRcFIAwhGCAVIRkgBCgCCCEaIBkgEUECdGohGwNAIBkgGCgCADYCACAYIBpqIRggGUEEaiEZIBkgG0cNAAsLCyADQYAgaiEcIA0hHUEQIR4gBCgCDEEERwRAIBwhHSAEKAIMQQBGBEAgHCAN/QkCAP0LBABBACEeBSANIR8gHCEgIAQoAgwhISAgIBFBAnRqISIDQCAgIB8oAgA2AgAgHyAhaiEfICBBBGohICAgICJHDQALCwsgA0GAwABqISMgDiEkQRAhJSAEKAIQQQRHBEAgIyEkIAQoAhBBAEYEQCAjIA79CQIA/QsEAEEAISUFIA4hJiAjIScgBCgCECEoICcgEUECdGohKQNAICcgJigCADYCACAmIChqISYgJ0EEaiEnICcgKUcNAAsLCyALIBEgFiAXIB0gHiAkICUgACgCABECACALIAQoAhhqIQsgDCAEKAIcaiEMIA0gBCgCIGohDSAOIAQoAiRqIQ4gE0EBaiETIBMgFEkNAAsLIAEgEmohASABIAJIDQALC9kDARV/IAAoAhQhBCAEKAIAIQUgBCgCFCEGIAUgACgCGGpBAWsgACgCGG4hBwNAIAEgBnAhCCABIAZuIQkgCSAHcCAAKAIYbCEKIAkgB24hCSAAKAIEIAogBCgCBGxqIAggBCgCGGxqIQsgACgCCCAKIAQoAghsaiAIIAQoAhxsaiEMIAAoAgwgCiAEKAIMbGogCCAEKAIgbGohDSAAKAIQIAogBCgCEGxqIAggBCgCJGxqIQ4gBEEoaiEPIAkEQANAIAkgDygCAHAhECALIBAgDygCBGxqIQsgDCAQIA8oAghsaiEMIA0gECAPKAIMbGohDSAOIBAgDygCEGxqIQ4gCSAPKAIAbiEJIA9BFGohDyAJDQALCyAFIAprIAAoAhggBSAKayAAKAIYSBshESACIAFrIAYgCGsgAiABayAGIAhrSBshEkEAIRMgEiEUIBMgFEkEQANAIAwhFSALIRYgBCgCCCEXIBYgEUECdGohGANAIBYgFSgCADYCACAVIBdqIRUgFkEEaiEWIBYgGEcNAAsgCyAEKAIYaiELIAwgBCgCHGohDCANIAQoAiBqIQ0gDiAEKAIkaiEOIBNBAWohEyATIBRJDQALCyABIBJqIQEgASACSA0ACwvkAQEMfyAAKAIMQYAIakEBa0GACG4hBCAAKAIMQQJ0IQUgASEGIAIhByAGIAdJBEADQCAGIARuIQggBiAEcEGACGwhCSAAKAIEIAggBWxqIAlBAnRqIQogACgCACAIIAVsIAAoAghsaiAJQQJ0aiELIAAoAgwgCWtBgAggACgCDCAJa0GACEgbIQwgCyENQQEhDiAAKAIIIQ8gDiAPSQRAA0AgCyAFaiELIAogDCANQRAgC0EQIAtBECAAKAIQEQIAIAohDSAOQQFqIQ4gDiAPSQ0ACwsgBkEBaiEGIAYgB0kNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkkEQANAIAAoAgAgBSAEbEECdGohB0HgAP0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAIIAcgCmr9AAQA/eQBIQggCkEQaiEKIAogC0kNAAsLIARBA3EEQCAIIAcgCWr9AAQAQeAA/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3kASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf95AEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3kASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSQ0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSQRAA0AgACgCACAFIARsQQJ0aiEHQZAC/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0kEQANAIAggByAKav0ABAD95gEhCCAKQRBqIQogCiALSQ0ACwsgBEEDcQRAIAggByAJav0ABABBkAL9AAQAQbAI/QAEACAEQQNx/RH9Of1S/eYBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/3mASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/eYBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZJDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZJBEADQCAAKAIAIAUgBGxBAnRqIQdB8AT9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgCCAHIApq/QAEAP3pASEIIApBEGohCiAKIAtJDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHwBP0ABABBsAj9AAQAIARBA3H9Ef05/VL96QEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/ekBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv96QEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkkNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkkEQANAIAAoAgAgBSAEbEECdGohB0GwAv0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtJBEADQCAIIAcgCmr9AAQA/egBIQggCkEQaiEKIAogC0kNAAsLIARBA3EEQCAIIAcgCWr9AAQAQbAC/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3oASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf96AEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3oASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSQ0ACwsLngIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSQRAA0AgACgCACAFIARsQQJ0aiEH/QwAAAAAAAAAAAAAAAAAAAAAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgCCAHIApq/QAEAP2uASEIIApBEGohCiAKIAtJDQALCyAEQQNxBEAgCCAHIAlq/QAEAP0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgBEEDcf0R/Tn9Uv2uASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf9rgEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/2uASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSQ0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSQRAA0AgACgCACAFIARsQQJ0aiEHQeAA/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0kEQANAIAggByAKav0ABAD9uAEhCCAKQRBqIQogCiALSQ0ACwsgBEEDcQRAIAggByAJav0ABABB4AD9AAQAQbAI/QAEACAEQQNx/RH9Of1S/bgBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/24ASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/bgBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZJDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZJBEADQCAAKAIAIAUgBGxBAnRqIQdBwAj9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgCCAHIApq/QAEAP22ASEIIApBEGohCiAKIAtJDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHACP0ABABBsAj9AAQAIARBA3H9Ef05/VL9tgEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/bYBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv9tgEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkkNAAsLC58HBgF7A38CewN/DnsDf0HwBP0ABAAhAyACQXxxQQJ0IQRBACEFIAQhBiAFIAZJBEADQCADIAAgBWr9AAQA/esBIQMgBUEQaiEFIAUgBkkNAAsLIAJBA3EEQCADIAAgBGr9AAQAQfAE/QAEAEGwCP0ABAAgAkEDcf0R/Tn9Uv3rASEDCyADIQcgByAHIAf9DQgJCgsMDQ4PAAECAwQFBgf96wEhByAHIAcgB/0NBAUGBwABAgMMDQ4PCAkKC/3rASEH/QwAAAAAAAAAAAAAAAAAAAAAIQggAkF8cUECdCEJQQAhCiAJIQsgCiALSQRAA0AgACAKav0ABAAgB/3lAUHwAP0ABAD96wEhDCAMQYAB/QAEAEGQAf0ABAD9hQIhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQAIA5BoAH9AAQAIAz9hQL9hQIhDyAPIRBBwAH9AAQAIBBB0AH9AAQA/YUCIBBB4AH9AAQA/YUCIBBB8AH9AAQA/YUCIBBBgAL9AAQA/YUCIBBBkAL9AAQA/YUCIBBBkAL9AAQA/YUCIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgASAKaiAR/QsEACAIIBH95AEhCCAKQRBqIQogCiALSQ0ACwsgAkEDcQRAIAAgCWr9AAQAIAf95QFB8AD9AAQA/esBIRIgEkGAAf0ABABBkAH9AAQA/YUCIRMgE0GQAf0ABAD95QEhFCAUQbAB/QAEACAUQaAB/QAEACAS/YUC/YUCIRUgFSEWQcAB/QAEACAWQdAB/QAEAP2FAiAWQeAB/QAEAP2FAiAWQfAB/QAEAP2FAiAWQYAC/QAEAP2FAiAWQZAC/QAEAP2FAiAWQZAC/QAEAP2FAiATQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEXIAEgCWogFyACQQNxEAIgCCAX/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACACQQNx/RH9Of1S/eQBIQgLIAghGCAYIBggGP0NCAkKCwwNDg8AAQIDBAUGB/3kASEYIBggGCAY/Q0EBQYHAAECAwwNDg8ICQoL/eQBIRhBkAL9AAQAIBj95wEhGSACQXxxQQJ0IRpBACEbIBohHCAbIBxJBEADQCABIBtqIAEgG2r9AAQAIBn95gH9CwQAIBtBEGohGyAbIBxJDQALCyACQQNxBEAgASAaaiABIBpq/QAEACAZ/eYBIAJBA3EQAgsLSQEDfyABIQQgAiEFIAQgBUkEQANAIAQgACgCCGxBAnQhBiAAKAIAIAZqIAAoAgQgBmogACgCCBBFIARBAWohBCAEIAVJDQALCwu8BgwDfwF7An8BewJ/AXsDfwJ7A38EewN/AnsgACgCCCEEIAAoAhAhBSAAKAIUIQYgBLL9EyEHQQAhCEEAIQn9DAAAAAAAAAAAAAAAAAAAAAAhCiABIQsgAiEMIAsgDEkEQANAIAAoAgAgCyAEbEECdGohCCAAKAIEIAsgBGxBAnRqIQkgACgCDARA/QwAAAAAAAAAAAAAAAAAAAAAIQ0gBEF8cUECdCEOQQAhDyAOIRAgDyAQSQRAA0AgDSAIIA9q/QAEAP3kASENIA9BEGohDyAPIBBJDQALCyAEQQNxBEAgDSAIIA5q/QAEAP0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgBEEDcf0R/Tn9Uv3kASENCyANIREgESARIBH9DQgJCgsMDQ4PAAECAwQFBgf95AEhESARIBEgEf0NBAUGBwABAgMMDQ4PCAkKC/3kASERIBEgB/3nASEKC/0MAAAAAAAAAAAAAAAAAAAAACESIARBfHFBAnQhE0EAIRQgEyEVIBQgFUkEQANAIAggFGr9AAQAIAr95QEhFiASIBYgFv3mAf3kASESIBRBEGohFCAUIBVJDQALCyAEQQNxBEAgCCATav0ABAAgCv3lASEXIBIgFyAX/eYB/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACAEQQNx/RH9Of1S/eQBIRILIBIhGCAYIBggGP0NCAkKCwwNDg8AAQIDBAUGB/3kASEYIBggGCAY/Q0EBQYHAAECAwwNDg8ICQoL/eQBIRhBkAL9AAQAIBggB/3nASAAKgIY/RP95AH94wH95wEhGSAEQXxxQQJ0IRpBACEbIBohHCAbIBxJBEADQCAIIBtq/QAEACAK/eUBIBn95gEhHSAFBEAgHSAFIBtq/QAEAP3mASEdCyAGBEAgHSAGIBtq/QAEAP3kASEdCyAJIBtqIB39CwQAIBtBEGohGyAbIBxJDQALCyAEQQNxBEAgCCAaav0ABAAgCv3lASAZ/eYBIR4gBQRAIB4gBSAaav0ABAD95gEhHgsgBgRAIB4gBiAaav0ABAD95AEhHgsgCSAaaiAeIARBA3EQAgsgC0EBaiELIAsgDEkNAAsLC4ECAQx/IAAoAhQhBCAAKAIQIQUgACgCDCEGIAEgBW4gBmwhByABIAVwIQggASEJIAIhCiAJIApJBEADQCAAKAIAIAcgACgCCCAIQQJ0aigCAGogBGxBAnRqIQsgACgCBCAJIARsQQJ0aiEMIARBAUYEQCAMIAsoAgA2AgAFIARBfHFBAnQhDUEAIQ4gDSEPIA4gD0kEQANAIAwgDmogCyAOav0ABAD9CwQAIA5BEGohDiAOIA9JDQALCyAEQQNxBEAgDCANaiALIA1q/QAEACAEQQNxEAILCyAIQQFqIQggCCAFRgRAQQAhCCAHIAZqIQcLIAlBAWohCSAJIApJDQALCwuBAgEMfyAAKAIUIQQgACgCECEFIAAoAgwhBiABIAVuIAZsIQcgASAFcCEIIAEhCSACIQogCSAKSQRAA0AgACgCACAJIARsQQJ0aiELIAAoAgQgByAAKAIIIAhBAnRqKAIAaiAEbEECdGohDCAEQQFGBEAgDCALKAIANgIABSAEQXxxQQJ0IQ1BACEOIA0hDyAOIA9JBEADQCAMIA5qIAsgDmr9AAQA/QsEACAOQRBqIQ4gDiAPSQ0ACwsgBEEDcQRAIAwgDWogCyANav0ABAAgBEEDcRACCwsgCEEBaiEIIAggBUYEQEEAIQggByAGaiEHCyAJQQFqIQkgCSAKSQ0ACwsL+AEBCn8gACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhJBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSQRAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQF2ai0AACANQQFxQQJ0dkEPcSAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSQ0ACwsgB0EBaiEHIAcgCEkNAAsLC+wBAQp/IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISQRAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEkEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUEBbGotAAAgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEkNAAsLIAdBAWohByAHIAhJDQALCwvuAwINfwR7IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISQRAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEkEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUECbGovAQAgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEkNAAsLIAVBfHFBAnQhDkEAIQ8gDiEQIA8gEEkEQANAIAogD2r9AAQAIREgEUHQCP0ABAD9TiESIAogD2ogEv36AUGQCf0ABAD95gEgEkEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgEkGACf0ABAD9Of1SIBEgEv1RQRD9qwH9UP0LBAAgD0EQaiEPIA8gEEkNAAsLIAVBA3EEQCAKIA5q/QAEACETIBNB0Aj9AAQA/U4hFCAKIA5qIBT9+gFBkAn9AAQA/eYBIBRBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBRBgAn9AAQA/Tn9UiATIBT9UUEQ/asB/VAgBUEDcRACCyAHQQFqIQcgByAISQ0ACwsL7AEBCn8gACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhJBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSQRAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQRsaigCACAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSQ0ACwsgB0EBaiEHIAcgCEkNAAsLC9EJAS5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApJBEADQCABIQsgAiEMIAsgDEkEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSQRAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBAXZqIRsgGUEBcUECdCEcIBsgGy0AAEHwASAcdnEgBCAaQQF2ai0AACAaQQFxQQJ0dkEPcSAHc0EPcSAcdHI6AAAgGSAGaiEZIA0gEGohHSAFIBlBAXZqIR4gGUEBcUECdCEfIB4gHi0AAEHwASAfdnEgBCAdQQF2ai0AACAdQQFxQQJ0dkEPcSAHc0EPcSAfdHI6AAAgGSAGaiEZIA0gEWohICAFIBlBAXZqISEgGUEBcUECdCEiICEgIS0AAEHwASAidnEgBCAgQQF2ai0AACAgQQFxQQJ0dkEPcSAHc0EPcSAidHI6AAAgGSAGaiEZIA0gEmohIyAFIBlBAXZqISQgGUEBcUECdCElICQgJC0AAEHwASAldnEgBCAjQQF2ai0AACAjQQFxQQJ0dkEPcSAHc0EPcSAldHI6AAAgGSAGaiEZIA0gE2ohJiAFIBlBAXZqIScgGUEBcUECdCEoICcgJy0AAEHwASAodnEgBCAmQQF2ai0AACAmQQFxQQJ0dkEPcSAHc0EPcSAodHI6AAAgGSAGaiEZIA0gFGohKSAFIBlBAXZqISogGUEBcUECdCErICogKi0AAEHwASArdnEgBCApQQF2ai0AACApQQFxQQJ0dkEPcSAHc0EPcSArdHI6AAAgGSAGaiEZIA0gFWohLCAFIBlBAXZqIS0gGUEBcUECdCEuIC0gLS0AAEHwASAudnEgBCAsQQF2ai0AACAsQQFxQQJ0dkEPcSAHc0EPcSAudHI6AAAgGSAGaiEZIA0gFmohLyAFIBlBAXZqITAgGUEBcUECdCExIDAgMC0AAEHwASAxdnEgBCAvQQF2ai0AACAvQQFxQQJ0dkEPcSAHc0EPcSAxdHI6AAAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSQ0ACwsgC0EBaiELIAsgDEkNAAsLIAlBwABqIQkgCSAKSQ0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAUgGUEBbGogBCAaQQFsai0AACAHczoAACAZIAZqIRkgDSAQaiEbIAUgGUEBbGogBCAbQQFsai0AACAHczoAACAZIAZqIRkgDSARaiEcIAUgGUEBbGogBCAcQQFsai0AACAHczoAACAZIAZqIRkgDSASaiEdIAUgGUEBbGogBCAdQQFsai0AACAHczoAACAZIAZqIRkgDSATaiEeIAUgGUEBbGogBCAeQQFsai0AACAHczoAACAZIAZqIRkgDSAUaiEfIAUgGUEBbGogBCAfQQFsai0AACAHczoAACAZIAZqIRkgDSAVaiEgIAUgGUEBbGogBCAgQQFsai0AACAHczoAACAZIAZqIRkgDSAWaiEhIAUgGUEBbGogBCAhQQFsai0AACAHczoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSQRAA0AgASELIAIhDCALIAxJBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEkEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBSAZQQJsaiAEIBpBAmxqLwEAIAdzOwEAIBkgBmohGSANIBBqIRsgBSAZQQJsaiAEIBtBAmxqLwEAIAdzOwEAIBkgBmohGSANIBFqIRwgBSAZQQJsaiAEIBxBAmxqLwEAIAdzOwEAIBkgBmohGSANIBJqIR0gBSAZQQJsaiAEIB1BAmxqLwEAIAdzOwEAIBkgBmohGSANIBNqIR4gBSAZQQJsaiAEIB5BAmxqLwEAIAdzOwEAIBkgBmohGSANIBRqIR8gBSAZQQJsaiAEIB9BAmxqLwEAIAdzOwEAIBkgBmohGSANIBVqISAgBSAZQQJsaiAEICBBAmxqLwEAIAdzOwEAIBkgBmohGSANIBZqISEgBSAZQQJsaiAEICFBAmxqLwEAIAdzOwEAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEkNAAsLIAtBAWohCyALIAxJDQALCyAJQcAAaiEJIAkgCkkNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApJBEADQCABIQsgAiEMIAsgDEkEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSQRAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBBGxqIAQgGkEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEGohGyAFIBlBBGxqIAQgG0EEbGooAgAgB3M2AgAgGSAGaiEZIA0gEWohHCAFIBlBBGxqIAQgHEEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEmohHSAFIBlBBGxqIAQgHUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gE2ohHiAFIBlBBGxqIAQgHkEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFGohHyAFIBlBBGxqIAQgH0EEbGooAgAgB3M2AgAgGSAGaiEZIA0gFWohICAFIBlBBGxqIAQgIEEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFmohISAFIBlBBGxqIAQgIUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSQ0ACwsgC0EBaiELIAsgDEkNAAsLIAlBwABqIQkgCSAKSQ0ACwsL0QkBLn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkEBdmohGyAaQQFxQQJ0IRwgGyAbLQAAQfABIBx2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIBx0cjoAACAZIAZqIRkgDSAQaiEdIAQgHUEBdmohHiAdQQFxQQJ0IR8gHiAeLQAAQfABIB92cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIB90cjoAACAZIAZqIRkgDSARaiEgIAQgIEEBdmohISAgQQFxQQJ0ISIgISAhLQAAQfABICJ2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICJ0cjoAACAZIAZqIRkgDSASaiEjIAQgI0EBdmohJCAjQQFxQQJ0ISUgJCAkLQAAQfABICV2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICV0cjoAACAZIAZqIRkgDSATaiEmIAQgJkEBdmohJyAmQQFxQQJ0ISggJyAnLQAAQfABICh2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICh0cjoAACAZIAZqIRkgDSAUaiEpIAQgKUEBdmohKiApQQFxQQJ0ISsgKiAqLQAAQfABICt2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICt0cjoAACAZIAZqIRkgDSAVaiEsIAQgLEEBdmohLSAsQQFxQQJ0IS4gLSAtLQAAQfABIC52cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIC50cjoAACAZIAZqIRkgDSAWaiEvIAQgL0EBdmohMCAvQQFxQQJ0ITEgMCAwLQAAQfABIDF2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIDF0cjoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSQRAA0AgASELIAIhDCALIAxJBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEkEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBCAaQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBBqIRsgBCAbQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBFqIRwgBCAcQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBJqIR0gBCAdQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBNqIR4gBCAeQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBRqIR8gBCAfQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBVqISAgBCAgQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBZqISEgBCAhQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEkNAAsLIAtBAWohCyALIAxJDQALCyAJQcAAaiEJIAkgCkkNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApJBEADQCABIQsgAiEMIAsgDEkEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSQRAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAEIBpBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEGohGyAEIBtBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEWohHCAEIBxBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEmohHSAEIB1BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gE2ohHiAEIB5BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFGohHyAEIB9BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFWohICAEICBBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFmohISAEICFBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSQ0ACwsgC0EBaiELIAsgDEkNAAsLIAlBwABqIQkgCSAKSQ0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkkEQANAIAEhCyACIQwgCyAMSQRAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhJBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAQaiEbIAQgG0EEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSARaiEcIAQgHEEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSASaiEdIAQgHUEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSATaiEeIAQgHkEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAUaiEfIAQgH0EEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAVaiEgIAQgIEEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAWaiEhIAQgIUEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhJDQALCyALQQFqIQsgCyAMSQ0ACwsgCUHAAGohCSAJIApJDQALCwv2AwIKfwR7IAEhBCACIQUgBCAFSQRAA0BBACEGIAAoAhghByAGIAdJBEADQCAAKAIAIAQgACgCGGwgBmpBKGxqIQggACgCHCAGIAAoAihuIAAoAiRsaiEJQQAhCkEIIQsgCiALSQRAA0AgCSAEQQhsIApqIAAoAhRBAWsgBEEIbCAKaiAAKAIUQQFrSBsgACgCIGxqIQwgCCAKQQJ0aiAAKAIEIAxBAmxqLwEAIAAoAgQgDCAAKAIIdkEEbGooAgAgACgCCBs2AgAgACgCECENIAAoAgwEQCANIAAoAgwgDEEBdmotAAAgDEEBcUECdHZBD3FzIQ0LIAggCmogDToAICAKQQFqIQogCiALSQ0ACwsgACgCCARAIAj9AAQAIQ4gDkHQCP0ABAD9TiEPIAggD/36AUGQCf0ABAD95gEgD0EN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgD0GACf0ABAD9Of1SIA4gD/1RQRD9qwH9UP0LBAAgCP0ABBAhECAQQdAI/QAEAP1OIREgCCAR/foBQZAJ/QAEAP3mASARQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASARQYAJ/QAEAP05/VIgECAR/VFBEP2rAf1Q/QsEEAsgBkEBaiEGIAYgB0kNAAsLIARBAWohBCAEIAVJDQALCwvqAwIKfwR7IAEhBCACIQUgBCAFSQRAA0BBACEGIAAoAhghByAGIAdJBEADQCAAKAIAIAQgACgCGGwgBmpBKGxqIQggACgCHCAGIAAoAihuIAAoAiRsaiEJQQAhCkEIIQsgCiALSQRAA0AgCSAEQQhsIApqIAAoAhRBAWsgBEEIbCAKaiAAKAIUQQFrSBsgACgCIGxqIQwgCCAKQQJ0aiAAKAIEIAxBAmxqLwEAIAAoAgQgDCAAKAIIdkEEbGooAgAgACgCCBs2AgAgACgCECENIAAoAgwEQCANIAAoAgwgDEEBbGotAABzIQ0LIAggCmogDToAICAKQQFqIQogCiALSQ0ACwsgACgCCARAIAj9AAQAIQ4gDkHQCP0ABAD9TiEPIAggD/36AUGQCf0ABAD95gEgD0EN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgD0GACf0ABAD9Of1SIA4gD/1RQRD9qwH9UP0LBAAgCP0ABBAhECAQQdAI/QAEAP1OIREgCCAR/foBQZAJ/QAEAP3mASARQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASARQYAJ/QAEAP05/VIgECAR/VFBEP2rAf1Q/QsEEAsgBkEBaiEGIAYgB0kNAAsLIARBAWohBCAEIAVJDQALCwuzEAQBfwF7DH8WeyAAKAIIIQRBkAL9AAQAIQUgACgCDARAIAAoAgz9CQIAIQULIAEhBiACIQcgBiAHSQRAA0AgACgCBCAGIARBH2pBIG5sQdAAbGohCEEAIQkgBCEKIAkgCkkEQANAIAAoAgAgBiAEbCAJakECdGohCyAIQcAAaiEMIAwgCzYCDCAEIAlrQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAJa0F8cUECdCENQQAhDiANIQ8gDiAPSQRAA0AgAyAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0kNAAsLIAQgCWtBA3EEQCADIA1qIAsgDWr9AAQAIAQgCWtBA3EQAgsgAyELC0EAIRBBACERA0AgC/0ABAAhEiAL/QAEECETIAv9AAQgIRQgC/0ABDAhFSAL/QAEQCEWIAv9AARQIRcgC/0ABGAhGCAL/QAEcCEZIBL94AEgE/3gAf24ASAU/eAB/bgBIBX94AH9uAEgFv3gAf24ASAX/eAB/bgBIBj94AH9uAEgGf3gAf24ASEaIBogGiAa/Q0ICQoLDA0ODwABAgMEBQYH/bgBIRogGiAaIBr9DQQFBgcAAQIDDA0ODwgJCgv9uAEhGiAaQbAC/QAEAP1OIRsgG0GgCf0ABAD9sQEhHCAbQbAJ/QAEAP2xASEdIBL94AH9DAAAAAAAAAAAAAAAAAAAAAD9NyAT/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBX94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAW/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgF/3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBj94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAZ/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgEv3gASAc/TkgE/3gASAc/Tn9rgEgFP3gASAc/Tn9rgEgFf3gASAc/Tn9rgEgFv3gASAc/Tn9rgEgF/3gASAc/Tn9rgEgGP3gASAc/Tn9rgEgGf3gASAc/Tn9rgFBwAn9AAQA/bUB/a4BIBL94AEgHf05IBP94AEgHf05/a4BIBT94AEgHf05/a4BIBX94AEgHf05/a4BIBb94AEgHf05/a4BIBf94AEgHf05/a4BIBj94AEgHf05/a4BIBn94AEgHf05/a4BQQL9qwH9sQEhHiAeIB4gHv0NCAkKCwwNDg8AAQIDBAUGB/2uASEeIB4gHiAe/Q0EBQYHAAECAwwNDg8ICQoL/a4BIR4gHv0MAAAAAAAAAAAAAAAAAAAAAP07/VMhESARBEAgECAS/eABIBz9P/2kAUEAdHIhECADIBIgEv3gASAc/Tn9Tv0LBAAgECAT/eABIBz9P/2kAUEEdHIhECADIBMgE/3gASAc/Tn9Tv0LBBAgECAU/eABIBz9P/2kAUEIdHIhECADIBQgFP3gASAc/Tn9Tv0LBCAgECAV/eABIBz9P/2kAUEMdHIhECADIBUgFf3gASAc/Tn9Tv0LBDAgECAW/eABIBz9P/2kAUEQdHIhECADIBYgFv3gASAc/Tn9Tv0LBEAgECAX/eABIBz9P/2kAUEUdHIhECADIBcgF/3gASAc/Tn9Tv0LBFAgECAY/eABIBz9P/2kAUEYdHIhECADIBggGP3gASAc/Tn9Tv0LBGAgECAZ/eABIBz9P/2kAUEcdHIhECADIBkgGf3gASAc/Tn9Tv0LBHAgAyELCyARDQALIAwgEDYCCCAFIBsgG/3lAf3kASEfIBtB0An9AAQA/esBQcAC/QAEAP3mASEgQZAC/QAEACAg/ecBISEgEiAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgEyAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhIiAUICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAVICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEjIBYgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBcgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBISQgGCAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgGSAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhJSAIICIgIv0NAAEICQIDCgsEBQwNBgcOD/0LBAAgCCAjICP9DQABCAkCAwoLBAUMDQYHDg/9CwQQIAggJCAk/Q0AAQgJAgMKCwQFDA0GBw4P/QsEICAIICUgJf0NAAEICQIDCgsEBQwNBgcOD/0LBDAgICAf/eYBISYgIv1+ICP9fv2uASAk/X79rgEgJf1+/a4BIScgJyAnICf9DQgJCgsMDQ4PAAECAwQFBgf9rgEhJyAnICcgJ/0NBAUGBwABAgMMDQ4PCAkKC/2uASEnIAggJiAm/eEBICf9+gH95gH9DQABAgMQERITBAUGBxQVFhf9WwNAACAIQdAAaiEIIAlBIGohCSAJIApJDQALCyAGQQFqIQYgBiAHSQ0ACwsLtBMEAX8Bewx/HHsgACgCCCEEQZAC/QAEACEFIAAoAgwEQCAAKAIM/QkCACEFCyABIQYgAiEHIAYgB0kEQANAIAAoAgQgBiAEQR9qQSBubEE0bGohCEEAIQkgBCEKIAkgCkkEQANAIAAoAgAgBiAEbCAJakECdGohCyAIQSBqIQwgDCALNgIMIAQgCWtBIEgEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEICAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEMCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEUCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEYCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEcCAEIAlrQXxxQQJ0IQ1BACEOIA0hDyAOIA9JBEADQCADIA5qIAsgDmr9AAQA/QsEACAOQRBqIQ4gDiAPSQ0ACwsgBCAJa0EDcQRAIAMgDWogCyANav0ABAAgBCAJa0EDcRACCyADIQsLQQAhEEEAIREDQCAL/QAEACESIAv9AAQQIRMgC/0ABCAhFCAL/QAEMCEVIAv9AARAIRYgC/0ABFAhFyAL/QAEYCEYIAv9AARwIRkgEv3gASAT/eAB/bgBIBT94AH9uAEgFf3gAf24ASAW/eAB/bgBIBf94AH9uAEgGP3gAf24ASAZ/eAB/bgBIRogGiAaIBr9DQgJCgsMDQ4PAAECAwQFBgf9uAEhGiAaIBogGv0NBAUGBwABAgMMDQ4PCAkKC/24ASEaIBpBsAL9AAQA/U4hGyAbQaAJ/QAEAP2xASEcIBtBsAn9AAQA/bEBIR0gEv3gAf0MAAAAAAAAAAAAAAAAAAAAAP03IBP94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAU/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFf3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBb94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAX/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgGP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBn94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAS/eABIBz9OSAT/eABIBz9Of2uASAU/eABIBz9Of2uASAV/eABIBz9Of2uASAW/eABIBz9Of2uASAX/eABIBz9Of2uASAY/eABIBz9Of2uASAZ/eABIBz9Of2uAUHACf0ABAD9tQH9rgEgEv3gASAd/TkgE/3gASAd/Tn9rgEgFP3gASAd/Tn9rgEgFf3gASAd/Tn9rgEgFv3gASAd/Tn9rgEgF/3gASAd/Tn9rgEgGP3gASAd/Tn9rgEgGf3gASAd/Tn9rgFBAv2rAf2xASEeIB4gHiAe/Q0ICQoLDA0ODwABAgMEBQYH/a4BIR4gHiAeIB79DQQFBgcAAQIDDA0ODwgJCgv9rgEhHiAe/QwAAAAAAAAAAAAAAAAAAAAA/Tv9UyERIBEEQCAQIBL94AEgHP0//aQBQQB0ciEQIAMgEiAS/eABIBz9Of1O/QsEACAQIBP94AEgHP0//aQBQQR0ciEQIAMgEyAT/eABIBz9Of1O/QsEECAQIBT94AEgHP0//aQBQQh0ciEQIAMgFCAU/eABIBz9Of1O/QsEICAQIBX94AEgHP0//aQBQQx0ciEQIAMgFSAV/eABIBz9Of1O/QsEMCAQIBb94AEgHP0//aQBQRB0ciEQIAMgFiAW/eABIBz9Of1O/QsEQCAQIBf94AEgHP0//aQBQRR0ciEQIAMgFyAX/eABIBz9Of1O/QsEUCAQIBj94AEgHP0//aQBQRh0ciEQIAMgGCAY/eABIBz9Of1O/QsEYCAQIBn94AEgHP0//aQBQRx0ciEQIAMgGSAZ/eABIBz9Of1O/QsEcCADIQsLIBENAAsgDCAQNgIIIAUgGyAb/eUB/eQBIR/9DAAAAAAAAAAAAAAAAAAAAAAgEv3qASAT/eoBIBT96gEgFf3qASAW/eoBIBf96gEgGP3qASAZ/eoBISAgICAgICD9DQgJCgsMDQ4PAAECAwQFBgf96gEhICAgICAgIP0NBAUGBwABAgMMDQ4PCAkKC/3qASEg/QwAAAAAAAAAAAAAAAAAAAAAIBL96wEgE/3rASAU/esBIBX96wEgFv3rASAX/esBIBj96wEgGf3rASEhICEgISAh/Q0ICQoLDA0ODwABAgMEBQYH/esBISEgISAhICH9DQQFBgcAAQIDDA0ODwgJCgv96wEhISAhICD95QFB4An9AAQA/UUgEv1qIBL9Qf1OIBP9aiAT/UH9TiAU/WogFP1B/U4gFf1qIBX9Qf1OIBb9aiAW/UH9TiAX/WogF/1B/U4gGP1qIBj9Qf1OIBn9aiAZ/UH9TiEiICIgIiAi/Q0ICQoLDA0ODwABAgMEBQYH/U4hIiAiICIgIv0NBAUGBwABAgMMDQ4PCAkKC/1OISJBkAL9AAQAICFB8An9AAQA/eYBICBB8An9AAQA/eYB/eUBQdAJ/QAEAP3rASAi/VIhI0GQAv0ABAAgI/3nASEkICAgJP3mAUGQAf0ABAD95AFBgAr9AAQA/eQBISUgEiAk/eYBQZAB/QAEAP3kASAl/bEBIBMgJP3mAUGQAf0ABAD95AEgJf2xAf2FASEmIBQgJP3mAUGQAf0ABAD95AEgJf2xASAVICT95gFBkAH9AAQA/eQBICX9sQH9hQEhJyAWICT95gFBkAH9AAQA/eQBICX9sQEgFyAk/eYBQZAB/QAEAP3kASAl/bEB/YUBISggGCAk/eYBQZAB/QAEAP3kASAl/bEBIBkgJP3mAUGQAf0ABAD95AEgJf2xAf2FASEpICYgJ/1lISogCCAqICr9DQACBAYBAwUHCAoMDgkLDQ/9CwQAICggKf1lISsgCCArICv9DQACBAYBAwUHCAoMDgkLDQ/9CwQQICMgH/3mASEsIAggLCAlQZAB/QAEAP3lASAs/eYB/Q0AAQIDEBESEwQFBgcUFRYX/VsDIAAgJv1+ICf9fv2uASAo/X79rgEgKf1+/a4BIS0gLSAtIC39DQgJCgsMDQ4PAAECAwQFBgf9rgEhLSAtIC0gLf0NBAUGBwABAgMMDQ4PCAkKC/2uASEtIAggLUGQCv0ABAD9tQH9WgIwACAIQTRqIQggCUEgaiEJIAkgCkkNAAsLIAZBAWohBiAGIAdJDQALCwvjDwQBfwF7DH8WeyAAKAIIIQRBkAL9AAQAIQUgACgCDARAIAAoAgz9CQIAIQULIAEhBiACIQcgBiAHSQRAA0AgACgCBCAGIARBH2pBIG5sQdAAbGohCEEAIQkgBCEKIAkgCkkEQANAIAAoAgAgBiAEbCAJakECdGohCyAIQcAAaiEMIAwgCzYCDCAEIAlrQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAJa0F8cUECdCENQQAhDiANIQ8gDiAPSQRAA0AgAyAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0kNAAsLIAQgCWtBA3EEQCADIA1qIAsgDWr9AAQAIAQgCWtBA3EQAgsgAyELC0EAIRBBACERA0AgC/0ABAAhEiAL/QAEECETIAv9AAQgIRQgC/0ABDAhFSAL/QAEQCEWIAv9AARQIRcgC/0ABGAhGCAL/QAEcCEZIBL94AEgE/3gAf24ASAU/eAB/bgBIBX94AH9uAEgFv3gAf24ASAX/eAB/bgBIBj94AH9uAEgGf3gAf24ASEaIBogGiAa/Q0ICQoLDA0ODwABAgMEBQYH/bgBIRogGiAaIBr9DQQFBgcAAQIDDA0ODwgJCgv9uAEhGiAaQbAC/QAEAP1OIRsgG0GgCf0ABAD9sQEhHCAbQbAJ/QAEAP2xASEdIBL94AH9DAAAAAAAAAAAAAAAAAAAAAD9NyAT/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBX94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAW/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgF/3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBj94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAZ/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgEv3gASAc/TkgE/3gASAc/Tn9rgEgFP3gASAc/Tn9rgEgFf3gASAc/Tn9rgEgFv3gASAc/Tn9rgEgF/3gASAc/Tn9rgEgGP3gASAc/Tn9rgEgGf3gASAc/Tn9rgFBwAn9AAQA/bUB/a4BIBL94AEgHf05IBP94AEgHf05/a4BIBT94AEgHf05/a4BIBX94AEgHf05/a4BIBb94AEgHf05/a4BIBf94AEgHf05/a4BIBj94AEgHf05/a4BIBn94AEgHf05/a4BQQL9qwH9sQEhHiAeIB4gHv0NCAkKCwwNDg8AAQIDBAUGB/2uASEeIB4gHiAe/Q0EBQYHAAECAwwNDg8ICQoL/a4BIR4gHv0MAAAAAAAAAAAAAAAAAAAAAP07/VMhESARBEAgECAS/eABIBz9P/2kAUEAdHIhECADIBIgEv3gASAc/Tn9Tv0LBAAgECAT/eABIBz9P/2kAUEEdHIhECADIBMgE/3gASAc/Tn9Tv0LBBAgECAU/eABIBz9P/2kAUEIdHIhECADIBQgFP3gASAc/Tn9Tv0LBCAgECAV/eABIBz9P/2kAUEMdHIhECADIBUgFf3gASAc/Tn9Tv0LBDAgECAW/eABIBz9P/2kAUEQdHIhECADIBYgFv3gASAc/Tn9Tv0LBEAgECAX/eABIBz9P/2kAUEUdHIhECADIBcgF/3gASAc/Tn9Tv0LBFAgECAY/eABIBz9P/2kAUEYdHIhECADIBggGP3gASAc/Tn9Tv0LBGAgECAZ/eABIBz9P/2kAUEcdHIhECADIBkgGf3gASAc/Tn9Tv0LBHAgAyELCyARDQALIAwgEDYCCCAFIBsgG/3lAf3kASEfIBtB0An9AAQA/esBQcAC/QAEAP3mASEgQZAC/QAEACAg/ecBISEgEiAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgEyAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhIiAUICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAVICH95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEjIBYgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBcgIf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBISQgGCAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgGSAh/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhJSAIICL9CwQAIAggI/0LBBAgCCAk/QsEICAIICX9CwQwICAgH/3mASEmICL9fiAj/X79rgEgJP1+/a4BICX9fv2uASEnICcgJyAn/Q0ICQoLDA0ODwABAgMEBQYH/a4BIScgJyAnICf9DQQFBgcAAQIDDA0ODwgJCgv9rgEhJyAIICYgJv3hASAn/foB/eYB/Q0AAQIDEBESEwQFBgcUFRYX/VsDQAAgCEHQAGohCCAJQSBqIQkgCSAKSQ0ACwsgBkEBaiEGIAYgB0kNAAsLC4wTBAF/AXsMfxx7IAAoAgghBEGQAv0ABAAhBSAAKAIMBEAgACgCDP0JAgAhBQsgASEGIAIhByAGIAdJBEADQCAAKAIEIAYgBEEfakEgbmxBNGxqIQhBACEJIAQhCiAJIApJBEADQCAAKAIAIAYgBGwgCWpBAnRqIQsgCEEgaiEMIAwgCzYCDCAEIAlrQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAJa0F8cUECdCENQQAhDiANIQ8gDiAPSQRAA0AgAyAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0kNAAsLIAQgCWtBA3EEQCADIA1qIAsgDWr9AAQAIAQgCWtBA3EQAgsgAyELC0EAIRBBACERA0AgC/0ABAAhEiAL/QAEECETIAv9AAQgIRQgC/0ABDAhFSAL/QAEQCEWIAv9AARQIRcgC/0ABGAhGCAL/QAEcCEZIBL94AEgE/3gAf24ASAU/eAB/bgBIBX94AH9uAEgFv3gAf24ASAX/eAB/bgBIBj94AH9uAEgGf3gAf24ASEaIBogGiAa/Q0ICQoLDA0ODwABAgMEBQYH/bgBIRogGiAaIBr9DQQFBgcAAQIDDA0ODwgJCgv9uAEhGiAaQbAC/QAEAP1OIRsgG0GgCf0ABAD9sQEhHCAbQbAJ/QAEAP2xASEdIBL94AH9DAAAAAAAAAAAAAAAAAAAAAD9NyAT/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgFP3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBX94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAW/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgF/3gAf0MAAAAAAAAAAAAAAAAAAAAAP03/a4BIBj94AH9DAAAAAAAAAAAAAAAAAAAAAD9N/2uASAZ/eAB/QwAAAAAAAAAAAAAAAAAAAAA/Tf9rgEgEv3gASAc/TkgE/3gASAc/Tn9rgEgFP3gASAc/Tn9rgEgFf3gASAc/Tn9rgEgFv3gASAc/Tn9rgEgF/3gASAc/Tn9rgEgGP3gASAc/Tn9rgEgGf3gASAc/Tn9rgFBwAn9AAQA/bUB/a4BIBL94AEgHf05IBP94AEgHf05/a4BIBT94AEgHf05/a4BIBX94AEgHf05/a4BIBb94AEgHf05/a4BIBf94AEgHf05/a4BIBj94AEgHf05/a4BIBn94AEgHf05/a4BQQL9qwH9sQEhHiAeIB4gHv0NCAkKCwwNDg8AAQIDBAUGB/2uASEeIB4gHiAe/Q0EBQYHAAECAwwNDg8ICQoL/a4BIR4gHv0MAAAAAAAAAAAAAAAAAAAAAP07/VMhESARBEAgECAS/eABIBz9P/2kAUEAdHIhECADIBIgEv3gASAc/Tn9Tv0LBAAgECAT/eABIBz9P/2kAUEEdHIhECADIBMgE/3gASAc/Tn9Tv0LBBAgECAU/eABIBz9P/2kAUEIdHIhECADIBQgFP3gASAc/Tn9Tv0LBCAgECAV/eABIBz9P/2kAUEMdHIhECADIBUgFf3gASAc/Tn9Tv0LBDAgECAW/eABIBz9P/2kAUEQdHIhECADIBYgFv3gASAc/Tn9Tv0LBEAgECAX/eABIBz9P/2kAUEUdHIhECADIBcgF/3gASAc/Tn9Tv0LBFAgECAY/eABIBz9P/2kAUEYdHIhECADIBggGP3gASAc/Tn9Tv0LBGAgECAZ/eABIBz9P/2kAUEcdHIhECADIBkgGf3gASAc/Tn9Tv0LBHAgAyELCyARDQALIAwgEDYCCCAFIBsgG/3lAf3kASEf/QwAAAAAAAAAAAAAAAAAAAAAIBL96gEgE/3qASAU/eoBIBX96gEgFv3qASAX/eoBIBj96gEgGf3qASEgICAgICAg/Q0ICQoLDA0ODwABAgMEBQYH/eoBISAgICAgICD9DQQFBgcAAQIDDA0ODwgJCgv96gEhIP0MAAAAAAAAAAAAAAAAAAAAACAS/esBIBP96wEgFP3rASAV/esBIBb96wEgF/3rASAY/esBIBn96wEhISAhICEgIf0NCAkKCwwNDg8AAQIDBAUGB/3rASEhICEgISAh/Q0EBQYHAAECAwwNDg8ICQoL/esBISEgISAg/eUBQeAJ/QAEAP1FIBL9aiAS/UH9TiAT/WogE/1B/U4gFP1qIBT9Qf1OIBX9aiAV/UH9TiAW/WogFv1B/U4gF/1qIBf9Qf1OIBj9aiAY/UH9TiAZ/WogGf1B/U4hIiAiICIgIv0NCAkKCwwNDg8AAQIDBAUGB/1OISIgIiAiICL9DQQFBgcAAQIDDA0ODwgJCgv9TiEiQZAC/QAEACAhQfAJ/QAEAP3mASAgQfAJ/QAEAP3mAf3lAUHQCf0ABAD96wEgIv1SISNBkAL9AAQAICP95wEhJCAgICT95gFBkAH9AAQA/eQBQYAK/QAEAP3kASElIBIgJP3mAUGQAf0ABAD95AEgJf2xASATICT95gFBkAH9AAQA/eQBICX9sQH9hQEhJiAUICT95gFBkAH9AAQA/eQBICX9sQEgFSAk/eYBQZAB/QAEAP3kASAl/bEB/YUBIScgFiAk/eYBQZAB/QAEAP3kASAl/bEBIBcgJP3mAUGQAf0ABAD95AEgJf2xAf2FASEoIBggJP3mAUGQAf0ABAD95AEgJf2xASAZICT95gFBkAH9AAQA/eQBICX9sQH9hQEhKSAmICf9ZSEqIAggKv0LBAAgKCAp/WUhKyAIICv9CwQQICMgH/3mASEsIAggLCAlQZAB/QAEAP3lASAs/eYB/Q0AAQIDEBESEwQFBgcUFRYX/VsDIAAgJv1+ICf9fv2uASAo/X79rgEgKf1+/a4BIS0gLSAtIC39DQgJCgsMDQ4PAAECAwQFBgf9rgEhLSAtIC0gLf0NBAUGBwABAgMMDQ4PCAkKC/2uASEtIAggLUGQCv0ABAD9tQH9WgIwACAIQTRqIQggCUEgaiEJIAkgCkkNAAsLIAZBAWohBiAGIAdJDQALCwv+DA4Bewx/CHsGfwx7An8CewN/AnsDfwJ7A38CewF/QaAK/QAEACEIIAQgBUEAbGogBiAEIAVBAGxqIAZIGyEJIAQgBUEBbGogBiAEIAVBAWxqIAZIGyEKIAQgBUECbGogBiAEIAVBAmxqIAZIGyELIAQgBUEDbGogBiAEIAVBA2xqIAZIGyEMIAIgCSAAKAJQbGohDSACIAogACgCUGxqIQ4gAiALIAAoAlBsaiEPIAIgDCAAKAJQbGohECADIAkgACgCaGxqIREgAyAKIAAoAmhsaiESIAMgCyAAKAJobGohEyADIAwgACgCaGxqIRT9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEWIAAoAhQEQCAAKAIUIAlBCGxBAnRq/QAEACEVIAAoAhQgCUEIbEECdGr9AAQQIRYL/QwAAAAAAAAAAAAAAAAAAAAAIRf9DAAAAAAAAAAAAAAAAAAAAAAhGCAAKAIUBEAgACgCFCAKQQhsQQJ0av0ABAAhFyAAKAIUIApBCGxBAnRq/QAEECEYC/0MAAAAAAAAAAAAAAAAAAAAACEZ/QwAAAAAAAAAAAAAAAAAAAAAIRogACgCFARAIAAoAhQgC0EIbEECdGr9AAQAIRkgACgCFCALQQhsQQJ0av0ABBAhGgv9DAAAAAAAAAAAAAAAAAAAAAAhG/0MAAAAAAAAAAAAAAAAAAAAACEcIAAoAhQEQCAAKAIUIAxBCGxBAnRq/QAEACEbIAAoAhQgDEEIbEECdGr9AAQQIRwLQQAhHSAAKAJkIR5BACEfIAAoAkBBAnQhICAfICBJBEADQCABKAIAIAAoAkQgH2ooAgBqISEgISAAKAJIaiEiA0AgDSAdav0ABAAhIyANIB1q/QAEECEkICH9CQIAISUgJSAjIBX9hQIhFSAlICQgFv2FAiEWIA4gHWr9AAQAISYgDiAdav0ABBAhJyAh/QkCACEoICggJiAX/YUCIRcgKCAnIBj9hQIhGCAPIB1q/QAEACEpIA8gHWr9AAQQISogIf0JAgAhKyArICkgGf2FAiEZICsgKiAa/YUCIRogECAdav0ABAAhLCAQIB1q/QAEECEtICH9CQIAIS4gLiAsIBv9hQIhGyAuIC0gHP2FAiEcICFBBGohISAdQSBqIR0gISAiRw0ACyAfQQRqIR8gHyAgSQ0ACwsgASgCBCAJQSBsaiEvIAAoAiggCUEIbGshMCAAKAIYBEAgFSAAKAIYIC9q/QAEAP3kASEVIBYgACgCGCAvav0ABBD95AEhFgsgACoCHP0TITEgACoCIP0TITIgACgCECEzIBUgMf3rASAy/eoBIRUgFiAx/esBIDL96gEhFiAwQQhOBEAgMyAvaiAV/QsEACAzIC9qIBb9CwQQBSAzIC9qQQBqIBUgMEEAaxACIDMgL2pBEGogFiAwQQRrEAILIAEoAgQgCkEgbGohNCAAKAIoIApBCGxrITUgACgCGARAIBcgACgCGCA0av0ABAD95AEhFyAYIAAoAhggNGr9AAQQ/eQBIRgLIAAqAhz9EyE2IAAqAiD9EyE3IAAoAhAhOCAXIDb96wEgN/3qASEXIBggNv3rASA3/eoBIRggNUEITgRAIDggNGogF/0LBAAgOCA0aiAY/QsEEAUgOCA0akEAaiAXIDVBAGsQAiA4IDRqQRBqIBggNUEEaxACCyABKAIEIAtBIGxqITkgACgCKCALQQhsayE6IAAoAhgEQCAZIAAoAhggOWr9AAQA/eQBIRkgGiAAKAIYIDlq/QAEEP3kASEaCyAAKgIc/RMhOyAAKgIg/RMhPCAAKAIQIT0gGSA7/esBIDz96gEhGSAaIDv96wEgPP3qASEaIDpBCE4EQCA9IDlqIBn9CwQAID0gOWogGv0LBBAFID0gOWpBAGogGSA6QQBrEAIgPSA5akEQaiAaIDpBBGsQAgsgASgCBCAMQSBsaiE+IAAoAiggDEEIbGshPyAAKAIYBEAgGyAAKAIYID5q/QAEAP3kASEbIBwgACgCGCA+av0ABBD95AEhHAsgACoCHP0TIUAgACoCIP0TIUEgACgCECFCIBsgQP3rASBB/eoBIRsgHCBA/esBIEH96gEhHCA/QQhOBEAgQiA+aiAb/QsEACBCID5qIBz9CwQQBSBCID5qQQBqIBsgP0EAaxACIEIgPmpBEGogHCA/QQRrEAILC4MLCQJ/AnsBfwx7C38Iewd/AnsBfyAFIQggBiEJIAggCUkEQANA/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhCyAAKAIUBEAgACgCFCAEQQJ0av0ABAAhCiAAKAIUIARBAnRq/QAEECELCyABIQwgCiENIAshDiAKIQ8gCyEQIAohESALIRIgCiETIAshFCAKIRUgCyEWIAohFyALIRhBACEZIAAoAkBBAnQhGiAZIBpJBEADQCAAKAJEIBlqKAIAIRsgACgCSCEcIAgoAgAgG2ohHSAIKAIMIBtqIR4gCCgCGCAbaiEfIAgoAiQgG2ohICAIKAIwIBtqISEgCCgCPCAbaiEiQQAhIwNAIAz9AAQAISQgDP0ABBAhJSAdICNq/QkCACEmICYgJCAN/YUCIQ0gJiAlIA79hQIhDiAeICNq/QkCACEnICcgJCAP/YUCIQ8gJyAlIBD9hQIhECAfICNq/QkCACEoICggJCAR/YUCIREgKCAlIBL9hQIhEiAgICNq/QkCACEpICkgJCAT/YUCIRMgKSAlIBT9hQIhFCAhICNq/QkCACEqICogJCAV/YUCIRUgKiAlIBb9hQIhFiAiICNq/QkCACErICsgJCAX/YUCIRcgKyAlIBj9hQIhGCAMQSBqIQwgI0EEaiEjICMgHEcNAAsgGUEEaiEZIBkgGkkNAAsLIAgoAgQgBEECdGohLCAIKAIQIARBAnRqIS0gCCgCHCAEQQJ0aiEuIAgoAiggBEECdGohLyAIKAI0IARBAnRqITAgCCgCQCAEQQJ0aiExIAAoAiggBGshMiAAKAIYBEAgDSAAKAIYICxq/QAEAP3kASENIA4gACgCGCAsav0ABBD95AEhDiAPIAAoAhggLWr9AAQA/eQBIQ8gECAAKAIYIC1q/QAEEP3kASEQIBEgACgCGCAuav0ABAD95AEhESASIAAoAhggLmr9AAQQ/eQBIRIgEyAAKAIYIC9q/QAEAP3kASETIBQgACgCGCAvav0ABBD95AEhFCAVIAAoAhggMGr9AAQA/eQBIRUgFiAAKAIYIDBq/QAEEP3kASEWIBcgACgCGCAxav0ABAD95AEhFyAYIAAoAhggMWr9AAQQ/eQBIRgLIAAqAhz9EyEzIAAqAiD9EyE0IAAoAhAhNSANIDP96wEgNP3qASENIA4gM/3rASA0/eoBIQ4gDyAz/esBIDT96gEhDyAQIDP96wEgNP3qASEQIBEgM/3rASA0/eoBIREgEiAz/esBIDT96gEhEiATIDP96wEgNP3qASETIBQgM/3rASA0/eoBIRQgFSAz/esBIDT96gEhFSAWIDP96wEgNP3qASEWIBcgM/3rASA0/eoBIRcgGCAz/esBIDT96gEhGCAyQQhOBEAgNSAsaiAN/QsEACA1ICxqIA79CwQQIDUgLWogD/0LBAAgNSAtaiAQ/QsEECA1IC5qIBH9CwQAIDUgLmogEv0LBBAgNSAvaiAT/QsEACA1IC9qIBT9CwQQIDUgMGogFf0LBAAgNSAwaiAW/QsEECA1IDFqIBf9CwQAIDUgMWogGP0LBBAFIDUgLGpBAGogDSAyQQBrEAIgNSAsakEQaiAOIDJBBGsQAiA1IC1qQQBqIA8gMkEAaxACIDUgLWpBEGogECAyQQRrEAIgNSAuakEAaiARIDJBAGsQAiA1IC5qQRBqIBIgMkEEaxACIDUgL2pBAGogEyAyQQBrEAIgNSAvakEQaiAUIDJBBGsQAiA1IDBqQQBqIBUgMkEAaxACIDUgMGpBEGogFiAyQQRrEAIgNSAxakEAaiAXIDJBAGsQAiA1IDFqQRBqIBggMkEEaxACCyAIQcgAaiEIIAggCUkNAAsLC44ICQJ/AnsBfwh7CX8GewV/AnsBfyAFIQggBiEJIAggCUkEQANA/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhCyAAKAIUBEAgACgCFCAEQQJ0av0ABAAhCiAAKAIUIARBAnRq/QAEECELCyABIQwgCiENIAshDiAKIQ8gCyEQIAohESALIRIgCiETIAshFEEAIRUgACgCQEECdCEWIBUgFkkEQANAIAAoAkQgFWooAgAhFyAAKAJIIRggCCgCACAXaiEZIAgoAgwgF2ohGiAIKAIYIBdqIRsgCCgCJCAXaiEcQQAhHQNAIAz9AAQAIR4gDP0ABBAhHyAZIB1q/QkCACEgICAgHiAN/YUCIQ0gICAfIA79hQIhDiAaIB1q/QkCACEhICEgHiAP/YUCIQ8gISAfIBD9hQIhECAbIB1q/QkCACEiICIgHiAR/YUCIREgIiAfIBL9hQIhEiAcIB1q/QkCACEjICMgHiAT/YUCIRMgIyAfIBT9hQIhFCAMQSBqIQwgHUEEaiEdIB0gGEcNAAsgFUEEaiEVIBUgFkkNAAsLIAgoAgQgBEECdGohJCAIKAIQIARBAnRqISUgCCgCHCAEQQJ0aiEmIAgoAiggBEECdGohJyAAKAIoIARrISggACgCGARAIA0gACgCGCAkav0ABAD95AEhDSAOIAAoAhggJGr9AAQQ/eQBIQ4gDyAAKAIYICVq/QAEAP3kASEPIBAgACgCGCAlav0ABBD95AEhECARIAAoAhggJmr9AAQA/eQBIREgEiAAKAIYICZq/QAEEP3kASESIBMgACgCGCAnav0ABAD95AEhEyAUIAAoAhggJ2r9AAQQ/eQBIRQLIAAqAhz9EyEpIAAqAiD9EyEqIAAoAhAhKyANICn96wEgKv3qASENIA4gKf3rASAq/eoBIQ4gDyAp/esBICr96gEhDyAQICn96wEgKv3qASEQIBEgKf3rASAq/eoBIREgEiAp/esBICr96gEhEiATICn96wEgKv3qASETIBQgKf3rASAq/eoBIRQgKEEITgRAICsgJGogDf0LBAAgKyAkaiAO/QsEECArICVqIA/9CwQAICsgJWogEP0LBBAgKyAmaiAR/QsEACArICZqIBL9CwQQICsgJ2ogE/0LBAAgKyAnaiAU/QsEEAUgKyAkakEAaiANIChBAGsQAiArICRqQRBqIA4gKEEEaxACICsgJWpBAGogDyAoQQBrEAIgKyAlakEQaiAQIChBBGsQAiArICZqQQBqIBEgKEEAaxACICsgJmpBEGogEiAoQQRrEAIgKyAnakEAaiATIChBAGsQAiArICdqQRBqIBQgKEEEaxACCyAIQTBqIQggCCAJSQ0ACwsLiAYBIn8gACgCKEEHakEIbiEEIAQgACgCcGpBAWsgACgCcG4hBSAAKAIkIAAoAmxqQQFrIAAoAmxuIQYgASEHIAIhCCAHIAhJBEADQCAHIAVuIAZuIQkgCSAAKAIkbCEKIAlBAWogACgCJGwhCyAAKAJYBEAgACgCWCAJQQJ0aigCACEKIAAoAlggCUECdGooAgQhCwsgCiAHIAVuIAZwIAAoAmxsaiEKIAogC0gEQCALIAprIAAoAmwgCyAKayAAKAJsSBshDCAHIAVwIAAoAnBsIQ1BACEOIAxBA2ohDyAOIA9JBEADQCAKIA4gDEEBayAOIAxBAWtIG2ohECAAKAJYBEAgACgCWCAQQQJ0aigCACEQCyAQIAAoAjBuIREgESAAKAIsbiESIANBgAFqIA5BDGxqIRNBACEUIBMgACgCACASIAAoAjRsaiARIBIgACgCLGxrIAAoAjhsIBAgESAAKAIwbGsgACgCPGxqajYCACATIBAgACgCKGxBAnQ2AgQgEyAUNgIIIA5BAWohDiAOIA9JDQALCyANIAAoAnBqIAQgDSAAKAJwaiAESBshFSAAKAIIIAkgACgCVGxqIRYgACgCXCAJIAAoAmBsaiEXIAxBAkwEQCAVIA1rQQNqQQRuIRggDSEZIA0gGGohGiAZIBpJBEADQCADQYABaiEbIANBgAFqIAxBDGxqIRwgGyAcSQRAA0AgACAbIBYgFyAZIBggFUEBayADEFwgG0EMaiEbIBsgHEkNAAsLIBlBAWohGSAZIBpJDQALCwUgDSEdIBUhHiAdIB5JBEADQCAWIB0gACgCUGxqIR8gFyAdIAAoAmhsaiEgIB1BCGwhISADQYABaiEiICIgDEEMbGohIyAMQQFqQX5xISQgIiAkICRBCCAkQQhIGyAkQQZwICRBBnBBAkYba0EMbGohJSAAIB8gHyAgICEgIiAlIAMQXSAlISIgACAfIB8gICAhICIgIyADEF4gHUEBaiEdIB0gHkkNAAsLCwsgB0EBaiEHIAcgCEkNAAsLC8oJCgF7Bn8EewZ/DnsCfwJ7A38CewF/QaAK/QAEACEIIAQgBUEAbGogBiAEIAVBAGxqIAZIGyEJIAQgBUEBbGogBiAEIAVBAWxqIAZIGyEKIAIgCSAAKAJQbGohCyACIAogACgCUGxqIQwgAyAJIAAoAmhsaiENIAMgCiAAKAJobGohDv0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCFARAIAAoAhQgCUEIbEECdGr9AAQAIQ8gACgCFCAJQQhsQQJ0av0ABBAhEAv9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIAAoAhQEQCAAKAIUIApBCGxBAnRq/QAEACERIAAoAhQgCkEIbEECdGr9AAQQIRILQQAhEyAAKAJkIRRBACEVIAAoAkBBAnQhFiAVIBZJBEADQCABKAIAIAAoAkQgFWooAgBqIRcgFyAAKAJIaiEYA0AgCyATav0EAwAhGSAZQdAI/QAEAP1OIRogCyATav0EAwghGyAbQdAI/QAEAP1OIRwgGv36AUGQCf0ABAD95gEgGkEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgGkGACf0ABAD9Of1SIBkgGv1RQRD9qwH9UCEdIBz9+gFBkAn9AAQA/eYBIBxBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBxBgAn9AAQA/Tn9UiAbIBz9UUEQ/asB/VAhHiAX/QkCACEfIB8gHSAP/YUCIQ8gHyAeIBD9hQIhECAMIBNq/QQDACEgICBB0Aj9AAQA/U4hISAMIBNq/QQDCCEiICJB0Aj9AAQA/U4hIyAh/foBQZAJ/QAEAP3mASAhQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAhQYAJ/QAEAP05/VIgICAh/VFBEP2rAf1QISQgI/36AUGQCf0ABAD95gEgI0EN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgI0GACf0ABAD9Of1SICIgI/1RQRD9qwH9UCElIBf9CQIAISYgJiAkIBH9hQIhESAmICUgEv2FAiESIBdBBGohFyATQRBqIRMgFyAYRw0ACyAVQQRqIRUgFSAWSQ0ACwsgASgCBCAJQSBsaiEnIAAoAiggCUEIbGshKCAAKAIYBEAgDyAAKAIYICdq/QAEAP3kASEPIBAgACgCGCAnav0ABBD95AEhEAsgACoCHP0TISkgACoCIP0TISogACgCECErIA8gKf3rASAq/eoBIQ8gECAp/esBICr96gEhECAoQQhOBEAgKyAnaiAP/QsEACArICdqIBD9CwQQBSArICdqQQBqIA8gKEEAaxACICsgJ2pBEGogECAoQQRrEAILIAEoAgQgCkEgbGohLCAAKAIoIApBCGxrIS0gACgCGARAIBEgACgCGCAsav0ABAD95AEhESASIAAoAhggLGr9AAQQ/eQBIRILIAAqAhz9EyEuIAAqAiD9EyEvIAAoAhAhMCARIC796wEgL/3qASERIBIgLv3rASAv/eoBIRIgLUEITgRAIDAgLGogEf0LBAAgMCAsaiAS/QsEEAUgMCAsakEAaiARIC1BAGsQAiAwICxqQRBqIBIgLUEEaxACCwvxAQMBewF/BHtBoAr9AAQAIQQgASAAKAJMaiEFA0AgAf0EAwAhBiAGQdAI/QAEAP1OIQcgAyAH/foBQZAJ/QAEAP3mASAHQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAHQYAJ/QAEAP05/VIgBiAH/VFBEP2rAf1Q/QsEACAB/QQDCCEIIAhB0Aj9AAQA/U4hCSADIAn9+gFBkAn9AAQA/eYBIAlBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIAlBgAn9AAQA/Tn9UiAIIAn9UUEQ/asB/VD9CwQQIANBIGohAyABQRBqIQEgASAFRw0ACwueBgEifyAAKAIoQQdqQQhuIQQgBCAAKAJwakEBayAAKAJwbiEFIAAoAiQgACgCbGpBAWsgACgCbG4hBiABIQcgAiEIIAcgCEkEQANAIAcgBW4gBm4hCSAJIAAoAiRsIQogCUEBaiAAKAIkbCELIAAoAlgEQCAAKAJYIAlBAnRqKAIAIQogACgCWCAJQQJ0aigCBCELCyAKIAcgBW4gBnAgACgCbGxqIQogCiALSARAIAsgCmsgACgCbCALIAprIAAoAmxIGyEMIAcgBXAgACgCcGwhDUEAIQ4gDEEDaiEPIA4gD0kEQANAIAogDiAMQQFrIA4gDEEBa0gbaiEQIAAoAlgEQCAAKAJYIBBBAnRqKAIAIRALIBAgACgCMG4hESARIAAoAixuIRIgA0GAAWogDkEMbGohE0EAIRQgEyAAKAIAIBIgACgCNGxqIBEgEiAAKAIsbGsgACgCOGwgECARIAAoAjBsayAAKAI8bGpqNgIAIBMgECAAKAIobEECdDYCBCATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEVIAAoAgggCSAAKAJUbGohFiAAKAJcIAkgACgCYGxqIRcgDEEBTARAIBUgDWtBAWpBAm4hGCANIRkgDSAYaiEaIBkgGkkEQANAIANBgAFqIRsgA0GAAWogDEEMbGohHCAbIBxJBEADQCAAIBsgFiAXIBkgGCAVQQFrIAMQYCAbQQxqIRsgGyAcSQ0ACwsgGUEBaiEZIBkgGkkNAAsLBSANIR0gFSEeIB0gHkkEQANAIBYgHSAAKAJQbGohHyAXIB0gACgCaGxqISAgACAfICAgA0HAGmoQYSAdQQhsISEgA0GAAWohIiAiIAxBDGxqISMgDEEBakF+cSEkICIgJCAkQQggJEEISBsgJEEGcCAkQQZwQQJGG2tBDGxqISUgACADQcAaaiAfICAgISAiICUgAxBdICUhIiAAIANBwBpqIB8gICAhICIgIyADEF4gHUEBaiEdIB0gHkkNAAsLCwsgB0EBaiEHIAcgCEkNAAsLC/YDAgd/BHtBACEFIAAoAkBBAnQhBiAFIAZJBEADQCABKAIAIAAoAkQgBWooAgBqQcAAaiEHIAchCCAHIAAoAkhqIQkgCCAJSQRAA0AgCCgCCCEKIAoEQANAIApoIQsgA/0BAyAhDCAIKAIMIAtBAnRq/QkCACENIAAoAgQEQCANIAAoAgT9CQIA/eYBIQ0L/QwAAAAAAAAAAAAAAAAAAAAAIQ4gACgCDEEERgRAIAIgC0EDdkEFdGr9AAQAIAtBCHBBBGz9rQFBsAr9AAQA/U4hDgUgAiALQQF2QQR0av0BAwAgC0EBakECcEEQbP2rAUEQ/awBIQ4LIAQgDiAM/acB/bEB/foBIAP9AAQA/eYBIA0gBP0ABAD9hQL9CwQA/QwAAAAAAAAAAAAAAAAAAAAAIQ8gACgCDEEERgRAIAIgC0EDdkEFdGr9AAQQIAtBCHBBBGz9rQFBsAr9AAQA/U4hDwUgAiALQQF2QQR0av0BAwggC0EBakECcEEQbP2rAUEQ/awBIQ8LIAQgDyAM/agB/bEB/foBIAP9AAQQ/eYBIA0gBP0ABBD9hQL9CwQQIAogCkEBa3EhCiAKDQALCyACIAAoAgxBIGxqIQIgAyAAKAJkaiEDIAhB0ABqIQggCCAJSQ0ACwsgBUEEaiEFIAUgBkkNAAsLC7wUDAF7Bn8Eewd/FXsBfxV7An8CewN/AnsBf0GgCv0ABAAhCCAEIAVBAGxqIAYgBCAFQQBsaiAGSBshCSAEIAVBAWxqIAYgBCAFQQFsaiAGSBshCiACIAkgACgCUGxqIQsgAiAKIAAoAlBsaiEMIAMgCSAAKAJobGohDSADIAogACgCaGxqIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQIAAoAhQEQCAAKAIUIAlBCGxBAnRq/QAEACEPIAAoAhQgCUEIbEECdGr9AAQQIRAL/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAAKAIUBEAgACgCFCAKQQhsQQJ0av0ABAAhESAAKAIUIApBCGxBAnRq/QAEECESC0EAIRMgACgCZCEUIAEoAggEQCAHIA/9CwQAIAcgEP0LBBAgACABIAsgDSAHEGMgB/0ABAAhDyAH/QAEECEQCyABKAIIBEAgByAR/QsEACAHIBL9CwQQIAAgASAMIA4gBxBjIAf9AAQAIREgB/0ABBAhEgtBACEVIAAoAkBBAnQhFiAVIBZJBEADQCABKAIAIAAoAkQgFWooAgBqIRcgFyAAKAJIaiEYA0AgCyATaiEZ/QwAAAAAAAAAAAAAAAAAAAAAIRr9DAAAAAAAAAAAAAAAAAAAAAAhGyAX/QkCACEcIBwgGf0BAwD9ugEhGiAcIBn9AQMI/boBIRsgF/0JAgQhHSAaIB0gGf0BAxD9ugH9rgEhGiAbIB0gGf0BAxj9ugH9rgEhGyAX/QkCCCEeIBogHiAZ/QEDIP26Af2uASEaIBsgHiAZ/QEDKP26Af2uASEbIBf9CQIMIR8gGiAfIBn9AQMw/boB/a4BIRogGyAfIBn9AQM4/boB/a4BIRsgF/0JAhAhICAaICAgGf0BA0D9ugH9rgEhGiAbICAgGf0BA0j9ugH9rgEhGyAX/QkCFCEhIBogISAZ/QEDUP26Af2uASEaIBsgISAZ/QEDWP26Af2uASEbIBf9CQIYISIgGiAiIBn9AQNg/boB/a4BIRogGyAiIBn9AQNo/boB/a4BIRsgF/0JAhwhIyAaICMgGf0BA3D9ugH9rgEhGiAbICMgGf0BA3j9ugH9rgEhGyAX/QkCICEkIBogJCAZ/QEDgAH9ugH9rgEhGiAbICQgGf0BA4gB/boB/a4BIRsgF/0JAiQhJSAaICUgGf0BA5AB/boB/a4BIRogGyAlIBn9AQOYAf26Af2uASEbIBf9CQIoISYgGiAmIBn9AQOgAf26Af2uASEaIBsgJiAZ/QEDqAH9ugH9rgEhGyAX/QkCLCEnIBogJyAZ/QEDsAH9ugH9rgEhGiAbICcgGf0BA7gB/boB/a4BIRsgF/0JAjAhKCAaICggGf0BA8AB/boB/a4BIRogGyAoIBn9AQPIAf26Af2uASEbIBf9CQI0ISkgGiApIBn9AQPQAf26Af2uASEaIBsgKSAZ/QED2AH9ugH9rgEhGyAX/QkCOCEqIBogKiAZ/QED4AH9ugH9rgEhGiAbICogGf0BA+gB/boB/a4BIRsgF/0JAjwhKyAaICsgGf0BA/AB/boB/a4BIRogGyArIBn9AQP4Af26Af2uASEbIA39AQMgISwgF/0JAkAhLSAX/QkCRCEuIBr9+gEgLSAs/acB/foBIC795gH9hQIgDf0ABAAgD/2FAiEPIBv9+gEgLSAs/agB/foBIC795gH9hQIgDf0ABBAgEP2FAiEQIA0gFGohDSAMIBNqIS/9DAAAAAAAAAAAAAAAAAAAAAAhMP0MAAAAAAAAAAAAAAAAAAAAACExIBf9CQIAITIgMiAv/QEDAP26ASEwIDIgL/0BAwj9ugEhMSAX/QkCBCEzIDAgMyAv/QEDEP26Af2uASEwIDEgMyAv/QEDGP26Af2uASExIBf9CQIIITQgMCA0IC/9AQMg/boB/a4BITAgMSA0IC/9AQMo/boB/a4BITEgF/0JAgwhNSAwIDUgL/0BAzD9ugH9rgEhMCAxIDUgL/0BAzj9ugH9rgEhMSAX/QkCECE2IDAgNiAv/QEDQP26Af2uASEwIDEgNiAv/QEDSP26Af2uASExIBf9CQIUITcgMCA3IC/9AQNQ/boB/a4BITAgMSA3IC/9AQNY/boB/a4BITEgF/0JAhghOCAwIDggL/0BA2D9ugH9rgEhMCAxIDggL/0BA2j9ugH9rgEhMSAX/QkCHCE5IDAgOSAv/QEDcP26Af2uASEwIDEgOSAv/QEDeP26Af2uASExIBf9CQIgITogMCA6IC/9AQOAAf26Af2uASEwIDEgOiAv/QEDiAH9ugH9rgEhMSAX/QkCJCE7IDAgOyAv/QEDkAH9ugH9rgEhMCAxIDsgL/0BA5gB/boB/a4BITEgF/0JAighPCAwIDwgL/0BA6AB/boB/a4BITAgMSA8IC/9AQOoAf26Af2uASExIBf9CQIsIT0gMCA9IC/9AQOwAf26Af2uASEwIDEgPSAv/QEDuAH9ugH9rgEhMSAX/QkCMCE+IDAgPiAv/QEDwAH9ugH9rgEhMCAxID4gL/0BA8gB/boB/a4BITEgF/0JAjQhPyAwID8gL/0BA9AB/boB/a4BITAgMSA/IC/9AQPYAf26Af2uASExIBf9CQI4IUAgMCBAIC/9AQPgAf26Af2uASEwIDEgQCAv/QED6AH9ugH9rgEhMSAX/QkCPCFBIDAgQSAv/QED8AH9ugH9rgEhMCAxIEEgL/0BA/gB/boB/a4BITEgDv0BAyAhQiAX/QkCQCFDIBf9CQJEIUQgMP36ASBDIEL9pwH9+gEgRP3mAf2FAiAO/QAEACAR/YUCIREgMf36ASBDIEL9qAH9+gEgRP3mAf2FAiAO/QAEECAS/YUCIRIgDiAUaiEOIBdB0ABqIRcgE0GAAmohEyAXIBhHDQALIBVBBGohFSAVIBZJDQALCyABKAIEIAlBIGxqIUUgACgCKCAJQQhsayFGIAAoAhgEQCAPIAAoAhggRWr9AAQA/eQBIQ8gECAAKAIYIEVq/QAEEP3kASEQCyAAKgIc/RMhRyAAKgIg/RMhSCAAKAIQIUkgDyBH/esBIEj96gEhDyAQIEf96wEgSP3qASEQIEZBCE4EQCBJIEVqIA/9CwQAIEkgRWogEP0LBBAFIEkgRWpBAGogDyBGQQBrEAIgSSBFakEQaiAQIEZBBGsQAgsgASgCBCAKQSBsaiFKIAAoAiggCkEIbGshSyAAKAIYBEAgESAAKAIYIEpq/QAEAP3kASERIBIgACgCGCBKav0ABBD95AEhEgsgACoCHP0TIUwgACoCIP0TIU0gACgCECFOIBEgTP3rASBN/eoBIREgEiBM/esBIE396gEhEiBLQQhOBEAgTiBKaiAR/QsEACBOIEpqIBL9CwQQBSBOIEpqQQBqIBEgS0EAaxACIE4gSmpBEGogEiBLQQRrEAILC9kFAwF7AX8De0GgCv0ABAAhBCABIAAoAkxqIQUDQCAC/QEDICEGIAYgBv0NAAEAAQIDAgMEBQQFBgcGByEHIAYgBv0NCAkICQoLCgsMDQwNDg8ODyEIIAMgAf0BAwAgB/2RAf0LBAAgAyAB/QEDCCAI/ZEB/QsEECADIAH9AQMQIAf9kQH9CwQgIAMgAf0BAxggCP2RAf0LBDAgAyAB/QEDICAH/ZEB/QsEQCADIAH9AQMoIAj9kQH9CwRQIAMgAf0BAzAgB/2RAf0LBGAgAyAB/QEDOCAI/ZEB/QsEcCADIAH9AQNAIAf9kQH9CwSAASADIAH9AQNIIAj9kQH9CwSQASADIAH9AQNQIAf9kQH9CwSgASADIAH9AQNYIAj9kQH9CwSwASADIAH9AQNgIAf9kQH9CwTAASADIAH9AQNoIAj9kQH9CwTQASADIAH9AQNwIAf9kQH9CwTgASADIAH9AQN4IAj9kQH9CwTwASADIAH9AQOAASAH/ZEB/QsEgAIgAyAB/QEDiAEgCP2RAf0LBJACIAMgAf0BA5ABIAf9kQH9CwSgAiADIAH9AQOYASAI/ZEB/QsEsAIgAyAB/QEDoAEgB/2RAf0LBMACIAMgAf0BA6gBIAj9kQH9CwTQAiADIAH9AQOwASAH/ZEB/QsE4AIgAyAB/QEDuAEgCP2RAf0LBPACIAMgAf0BA8ABIAf9kQH9CwSAAyADIAH9AQPIASAI/ZEB/QsEkAMgAyAB/QED0AEgB/2RAf0LBKADIAMgAf0BA9gBIAj9kQH9CwSwAyADIAH9AQPgASAH/ZEB/QsEwAMgAyAB/QED6AEgCP2RAf0LBNADIAMgAf0BA/ABIAf9kQH9CwTgAyADIAH9AQP4ASAI/ZEB/QsE8AMgAyAC/QAEAP0LBIAEIAMgAv0ABBD9CwSQBCADQaAEaiEDIAIgACgCZGohAiABQYACaiEBIAEgBUcNAAsLkCEJAn8CewF/CHsJf257BX8CewF/IAUhCCAGIQkgCCAJSQRAA0D9DAAAAAAAAAAAAAAAAAAAAAAhCv0MAAAAAAAAAAAAAAAAAAAAACELIAAoAhQEQCAAKAIUIARBAnRq/QAEACEKIAAoAhQgBEECdGr9AAQQIQsLIAEhDCAKIQ0gCyEOIAohDyALIRAgCiERIAshEiAKIRMgCyEUIAcgDf0LBAAgByAO/QsEECAHIA/9CwQgIAcgEP0LBDAgByAR/QsEQCAHIBL9CwRQIAcgE/0LBGAgByAU/QsEcCAIKAIIBEAgACAIQQBqIAIgAyAHQQBqEGMLIAgoAhQEQCAAIAhBDGogAiADIAdBIGoQYwsgCCgCIARAIAAgCEEYaiACIAMgB0HAAGoQYwsgCCgCLARAIAAgCEEkaiACIAMgB0HgAGoQYwtBACEVIAAoAkBBAnQhFiAVIBZJBEADQCAAKAJEIBVqKAIAIRcgACgCSCEYIAgoAgAgF2ohGSAIKAIMIBdqIRogCCgCGCAXaiEbIAgoAiQgF2ohHCAZIBhqIR0DQP0MAAAAAAAAAAAAAAAAAAAAACEe/QwAAAAAAAAAAAAAAAAAAAAAIR/9DAAAAAAAAAAAAAAAAAAAAAAhIP0MAAAAAAAAAAAAAAAAAAAAACEh/QwAAAAAAAAAAAAAAAAAAAAAISL9DAAAAAAAAAAAAAAAAAAAAAAhI/0MAAAAAAAAAAAAAAAAAAAAACEk/QwAAAAAAAAAAAAAAAAAAAAAISUgDP0ABAAhJiAM/QAEECEnIBn9CQIAISggKCAm/boBIR4gKCAn/boBIR8gGv0JAgAhKSApICb9ugEhICApICf9ugEhISAb/QkCACEqICogJv26ASEiICogJ/26ASEjIBz9CQIAISsgKyAm/boBISQgKyAn/boBISUgDP0ABCAhLCAM/QAEMCEtIBn9CQIEIS4gHiAuICz9ugH9rgEhHiAfIC4gLf26Af2uASEfIBr9CQIEIS8gICAvICz9ugH9rgEhICAhIC8gLf26Af2uASEhIBv9CQIEITAgIiAwICz9ugH9rgEhIiAjIDAgLf26Af2uASEjIBz9CQIEITEgJCAxICz9ugH9rgEhJCAlIDEgLf26Af2uASElIAz9AARAITIgDP0ABFAhMyAZ/QkCCCE0IB4gNCAy/boB/a4BIR4gHyA0IDP9ugH9rgEhHyAa/QkCCCE1ICAgNSAy/boB/a4BISAgISA1IDP9ugH9rgEhISAb/QkCCCE2ICIgNiAy/boB/a4BISIgIyA2IDP9ugH9rgEhIyAc/QkCCCE3ICQgNyAy/boB/a4BISQgJSA3IDP9ugH9rgEhJSAM/QAEYCE4IAz9AARwITkgGf0JAgwhOiAeIDogOP26Af2uASEeIB8gOiA5/boB/a4BIR8gGv0JAgwhOyAgIDsgOP26Af2uASEgICEgOyA5/boB/a4BISEgG/0JAgwhPCAiIDwgOP26Af2uASEiICMgPCA5/boB/a4BISMgHP0JAgwhPSAkID0gOP26Af2uASEkICUgPSA5/boB/a4BISUgDP0ABIABIT4gDP0ABJABIT8gGf0JAhAhQCAeIEAgPv26Af2uASEeIB8gQCA//boB/a4BIR8gGv0JAhAhQSAgIEEgPv26Af2uASEgICEgQSA//boB/a4BISEgG/0JAhAhQiAiIEIgPv26Af2uASEiICMgQiA//boB/a4BISMgHP0JAhAhQyAkIEMgPv26Af2uASEkICUgQyA//boB/a4BISUgDP0ABKABIUQgDP0ABLABIUUgGf0JAhQhRiAeIEYgRP26Af2uASEeIB8gRiBF/boB/a4BIR8gGv0JAhQhRyAgIEcgRP26Af2uASEgICEgRyBF/boB/a4BISEgG/0JAhQhSCAiIEggRP26Af2uASEiICMgSCBF/boB/a4BISMgHP0JAhQhSSAkIEkgRP26Af2uASEkICUgSSBF/boB/a4BISUgDP0ABMABIUogDP0ABNABIUsgGf0JAhghTCAeIEwgSv26Af2uASEeIB8gTCBL/boB/a4BIR8gGv0JAhghTSAgIE0gSv26Af2uASEgICEgTSBL/boB/a4BISEgG/0JAhghTiAiIE4gSv26Af2uASEiICMgTiBL/boB/a4BISMgHP0JAhghTyAkIE8gSv26Af2uASEkICUgTyBL/boB/a4BISUgDP0ABOABIVAgDP0ABPABIVEgGf0JAhwhUiAeIFIgUP26Af2uASEeIB8gUiBR/boB/a4BIR8gGv0JAhwhUyAgIFMgUP26Af2uASEgICEgUyBR/boB/a4BISEgG/0JAhwhVCAiIFQgUP26Af2uASEiICMgVCBR/boB/a4BISMgHP0JAhwhVSAkIFUgUP26Af2uASEkICUgVSBR/boB/a4BISUgDP0ABIACIVYgDP0ABJACIVcgGf0JAiAhWCAeIFggVv26Af2uASEeIB8gWCBX/boB/a4BIR8gGv0JAiAhWSAgIFkgVv26Af2uASEgICEgWSBX/boB/a4BISEgG/0JAiAhWiAiIFogVv26Af2uASEiICMgWiBX/boB/a4BISMgHP0JAiAhWyAkIFsgVv26Af2uASEkICUgWyBX/boB/a4BISUgDP0ABKACIVwgDP0ABLACIV0gGf0JAiQhXiAeIF4gXP26Af2uASEeIB8gXiBd/boB/a4BIR8gGv0JAiQhXyAgIF8gXP26Af2uASEgICEgXyBd/boB/a4BISEgG/0JAiQhYCAiIGAgXP26Af2uASEiICMgYCBd/boB/a4BISMgHP0JAiQhYSAkIGEgXP26Af2uASEkICUgYSBd/boB/a4BISUgDP0ABMACIWIgDP0ABNACIWMgGf0JAighZCAeIGQgYv26Af2uASEeIB8gZCBj/boB/a4BIR8gGv0JAighZSAgIGUgYv26Af2uASEgICEgZSBj/boB/a4BISEgG/0JAighZiAiIGYgYv26Af2uASEiICMgZiBj/boB/a4BISMgHP0JAighZyAkIGcgYv26Af2uASEkICUgZyBj/boB/a4BISUgDP0ABOACIWggDP0ABPACIWkgGf0JAiwhaiAeIGogaP26Af2uASEeIB8gaiBp/boB/a4BIR8gGv0JAiwhayAgIGsgaP26Af2uASEgICEgayBp/boB/a4BISEgG/0JAiwhbCAiIGwgaP26Af2uASEiICMgbCBp/boB/a4BISMgHP0JAiwhbSAkIG0gaP26Af2uASEkICUgbSBp/boB/a4BISUgDP0ABIADIW4gDP0ABJADIW8gGf0JAjAhcCAeIHAgbv26Af2uASEeIB8gcCBv/boB/a4BIR8gGv0JAjAhcSAgIHEgbv26Af2uASEgICEgcSBv/boB/a4BISEgG/0JAjAhciAiIHIgbv26Af2uASEiICMgciBv/boB/a4BISMgHP0JAjAhcyAkIHMgbv26Af2uASEkICUgcyBv/boB/a4BISUgDP0ABKADIXQgDP0ABLADIXUgGf0JAjQhdiAeIHYgdP26Af2uASEeIB8gdiB1/boB/a4BIR8gGv0JAjQhdyAgIHcgdP26Af2uASEgICEgdyB1/boB/a4BISEgG/0JAjQheCAiIHggdP26Af2uASEiICMgeCB1/boB/a4BISMgHP0JAjQheSAkIHkgdP26Af2uASEkICUgeSB1/boB/a4BISUgDP0ABMADIXogDP0ABNADIXsgGf0JAjghfCAeIHwgev26Af2uASEeIB8gfCB7/boB/a4BIR8gGv0JAjghfSAgIH0gev26Af2uASEgICEgfSB7/boB/a4BISEgG/0JAjghfiAiIH4gev26Af2uASEiICMgfiB7/boB/a4BISMgHP0JAjghfyAkIH8gev26Af2uASEkICUgfyB7/boB/a4BISUgDP0ABOADIYABIAz9AATwAyGBASAZ/QkCPCGCASAeIIIBIIAB/boB/a4BIR4gHyCCASCBAf26Af2uASEfIBr9CQI8IYMBICAggwEggAH9ugH9rgEhICAhIIMBIIEB/boB/a4BISEgG/0JAjwhhAEgIiCEASCAAf26Af2uASEiICMghAEggQH9ugH9rgEhIyAc/QkCPCGFASAkIIUBIIAB/boB/a4BISQgJSCFASCBAf26Af2uASElIAz9AASABCGGASAM/QAEkAQhhwEgGf0JAkAhiAEgByAe/foBIIgB/eYBIIYBIAf9AAQA/YUC/QsEACAHIB/9+gEgiAH95gEghwEgB/0ABBD9hQL9CwQQIBlB0ABqIRkgGv0JAkAhiQEgByAg/foBIIkB/eYBIIYBIAf9AAQg/YUC/QsEICAHICH9+gEgiQH95gEghwEgB/0ABDD9hQL9CwQwIBpB0ABqIRogG/0JAkAhigEgByAi/foBIIoB/eYBIIYBIAf9AARA/YUC/QsEQCAHICP9+gEgigH95gEghwEgB/0ABFD9hQL9CwRQIBtB0ABqIRsgHP0JAkAhiwEgByAk/foBIIsB/eYBIIYBIAf9AARg/YUC/QsEYCAHICX9+gEgiwH95gEghwEgB/0ABHD9hQL9CwRwIBxB0ABqIRwgDEGgBGohDCAZIB1HDQALIBVBBGohFSAVIBZJDQALCyAH/QAEACENIAf9AAQQIQ4gB/0ABCAhDyAH/QAEMCEQIAf9AARAIREgB/0ABFAhEiAH/QAEYCETIAf9AARwIRQgCCgCBCAEQQJ0aiGMASAIKAIQIARBAnRqIY0BIAgoAhwgBEECdGohjgEgCCgCKCAEQQJ0aiGPASAAKAIoIARrIZABIAAoAhgEQCANIAAoAhggjAFq/QAEAP3kASENIA4gACgCGCCMAWr9AAQQ/eQBIQ4gDyAAKAIYII0Bav0ABAD95AEhDyAQIAAoAhggjQFq/QAEEP3kASEQIBEgACgCGCCOAWr9AAQA/eQBIREgEiAAKAIYII4Bav0ABBD95AEhEiATIAAoAhggjwFq/QAEAP3kASETIBQgACgCGCCPAWr9AAQQ/eQBIRQLIAAqAhz9EyGRASAAKgIg/RMhkgEgACgCECGTASANIJEB/esBIJIB/eoBIQ0gDiCRAf3rASCSAf3qASEOIA8gkQH96wEgkgH96gEhDyAQIJEB/esBIJIB/eoBIRAgESCRAf3rASCSAf3qASERIBIgkQH96wEgkgH96gEhEiATIJEB/esBIJIB/eoBIRMgFCCRAf3rASCSAf3qASEUIJABQQhOBEAgkwEgjAFqIA39CwQAIJMBIIwBaiAO/QsEECCTASCNAWogD/0LBAAgkwEgjQFqIBD9CwQQIJMBII4BaiAR/QsEACCTASCOAWogEv0LBBAgkwEgjwFqIBP9CwQAIJMBII8BaiAU/QsEEAUgkwEgjAFqQQBqIA0gkAFBAGsQAiCTASCMAWpBEGogDiCQAUEEaxACIJMBII0BakEAaiAPIJABQQBrEAIgkwEgjQFqQRBqIBAgkAFBBGsQAiCTASCOAWpBAGogESCQAUEAaxACIJMBII4BakEQaiASIJABQQRrEAIgkwEgjwFqQQBqIBMgkAFBAGsQAiCTASCPAWpBEGogFCCQAUEEaxACCyAIQTBqIQggCCAJSQ0ACwsLxwYBJX8gACgCKEEHakEIbiEEIAQgACgCcGpBAWsgACgCcG4hBSAAKAIkIAAoAmxqQQFrIAAoAmxuIQYgASEHIAIhCCAHIAhJBEADQCAHIAVuIAZuIQkgCSAAKAIkbCEKIAlBAWogACgCJGwhCyAAKAJYBEAgACgCWCAJQQJ0aigCACEKIAAoAlggCUECdGooAgQhCwsgCiAHIAVuIAZwIAAoAmxsaiEKIAogC0gEQCALIAprIAAoAmwgCyAKayAAKAJsSBshDCAHIAVwIAAoAnBsIQ1BACEOIAxBA2ohDyAOIA9JBEADQCAKIA4gDEEBayAOIAxBAWtIG2ohECAAKAJYBEAgACgCWCAQQQJ0aigCACEQCyAQIAAoAjBuIREgESAAKAIsbiESIANBgAFqIA5BDGxqIRNBACEUIBMgACgCACASIAAoAjRsaiARIBIgACgCLGxrIAAoAjhsIBAgESAAKAIwbGsgACgCPGxqajYCACATIBAgACgCKGxBAnQ2AgRBACEVIAAoAkBBAnQhFiAVIBZJBEADQCATKAIAIAAoAkQgFWooAgBqQcAAaiEXIBchGCAXIAAoAkhqIRkgGCAZSQRAA0AgFCAYKAIIciEUIBhB0ABqIRggGCAZSQ0ACwsgFUEEaiEVIBUgFkkNAAsLIBMgFDYCCCAOQQFqIQ4gDiAPSQ0ACwsgDSAAKAJwaiAEIA0gACgCcGogBEgbIRogACgCCCAJIAAoAlRsaiEbIAAoAlwgCSAAKAJgbGohHCAMQQJMBEAgGiANa0EBakECbiEdIA0hHiANIB1qIR8gHiAfSQRAA0AgA0GAAWohICADQYABaiAMQQxsaiEhICAgIUkEQANAIAAgICAbIBwgHiAdIBpBAWsgAxBkICBBDGohICAgICFJDQALCyAeQQFqIR4gHiAfSQ0ACwsFIA0hIiAaISMgIiAjSQRAA0AgGyAiIAAoAlBsaiEkIBwgIiAAKAJobGohJSAAICQgJSADQcAaahBlICJBCGwhJiADQYABaiEnICcgDEEMbGohKCAAIANBwBpqICQgJSAmICcgKCADEGYgIkEBaiEiICIgI0kNAAsLCwsgB0EBaiEHIAcgCEkNAAsLC/oIAwF7AX8We0HACv0ABAAhBCABIAAoAkxqIQUDQCAC/QAEICEGQdAK/QAEACEHIAdB4Ar9AAQA/ZUBIAYgBv0NAAAAAAEBAQECAgICAwMDA/1xIQhB8Ar9AAQAIQkgAf0ABAAgAf0ABBD9DQABEBECAxITBAUUFQYHFhcgCP1uIQogAyAK/QsEACAHIAogCf2TAiEJIAH9AAQgIAH9AAQw/Q0AARARAgMSEwQFFBUGBxYXIAj9biELIAMgC/0LBCAgByALIAn9kwIhCSAB/QAEQCAB/QAEUP0NAAEQEQIDEhMEBRQVBgcWFyAI/W4hDCADIAz9CwRAIAcgDCAJ/ZMCIQkgAf0ABGAgAf0ABHD9DQABEBECAxITBAUUFQYHFhcgCP1uIQ0gAyAN/QsEYCAHIA0gCf2TAiEJIAH9AASAASAB/QAEkAH9DQABEBECAxITBAUUFQYHFhcgCP1uIQ4gAyAO/QsEgAEgByAOIAn9kwIhCSAB/QAEoAEgAf0ABLAB/Q0AARARAgMSEwQFFBUGBxYXIAj9biEPIAMgD/0LBKABIAcgDyAJ/ZMCIQkgAf0ABMABIAH9AATQAf0NAAEQEQIDEhMEBRQVBgcWFyAI/W4hECADIBD9CwTAASAHIBAgCf2TAiEJIAH9AATgASAB/QAE8AH9DQABEBECAxITBAUUFQYHFhcgCP1uIREgAyAR/QsE4AEgByARIAn9kwIhCSADIAn9+gEgAv0ABAD95gH9CwSgAiAHQeAK/QAEAP2VASAGIAb9DQQEBAQFBQUFBgYGBgcHBwf9cSESQfAK/QAEACETIAH9AAQAIAH9AAQQ/Q0ICRgZCgsaGwwNHB0ODx4fIBL9biEUIAMgFP0LBBAgByAUIBP9kwIhEyAB/QAEICAB/QAEMP0NCAkYGQoLGhsMDRwdDg8eHyAS/W4hFSADIBX9CwQwIAcgFSAT/ZMCIRMgAf0ABEAgAf0ABFD9DQgJGBkKCxobDA0cHQ4PHh8gEv1uIRYgAyAW/QsEUCAHIBYgE/2TAiETIAH9AARgIAH9AARw/Q0ICRgZCgsaGwwNHB0ODx4fIBL9biEXIAMgF/0LBHAgByAXIBP9kwIhEyAB/QAEgAEgAf0ABJAB/Q0ICRgZCgsaGwwNHB0ODx4fIBL9biEYIAMgGP0LBJABIAcgGCAT/ZMCIRMgAf0ABKABIAH9AASwAf0NCAkYGQoLGhsMDRwdDg8eHyAS/W4hGSADIBn9CwSwASAHIBkgE/2TAiETIAH9AATAASAB/QAE0AH9DQgJGBkKCxobDA0cHQ4PHh8gEv1uIRogAyAa/QsE0AEgByAaIBP9kwIhEyAB/QAE4AEgAf0ABPAB/Q0ICRgZCgsaGwwNHB0ODx4fIBL9biEbIAMgG/0LBPABIAcgGyAT/ZMCIRMgAyAT/foBIAL9AAQQ/eYB/QsEsAIgAyAC/QAEAP0LBIACIAMgAv0ABBD9CwSQAiADQcACaiEDIAIgACgCZGohAiABQYACaiEBIAEgBUcNAAsL9AMCB38Ee0EAIQUgACgCQEECdCEGIAUgBkkEQANAIAEoAgAgACgCRCAFaigCAGpBIGohByAHIQggByAAKAJIaiEJIAggCUkEQANAIAgoAgghCiAKBEADQCAKaCELIAP9AQMgIQwgCCgCDCALQQJ0av0JAgAhDSAAKAIEBEAgDSAAKAIE/QkCAP3mASENC/0MAAAAAAAAAAAAAAAAAAAAACEOIAAoAgxBBEYEQCACIAtBA3ZBBXRq/QAEACALQQhwQQRs/a0BQbAK/QAEAP1OIQ4FIAIgC0EBdkEEdGr9AQMAIAtBAWpBAnBBEGz9qwFBEP2sASEOCyAEIA4gDP2nAf2xAf36ASAD/QAEAP3mASANIAT9AAQA/YUC/QsEAP0MAAAAAAAAAAAAAAAAAAAAACEPIAAoAgxBBEYEQCACIAtBA3ZBBXRq/QAEECALQQhwQQRs/a0BQbAK/QAEAP1OIQ8FIAIgC0EBdkEEdGr9AQMIIAtBAWpBAnBBEGz9qwFBEP2sASEPCyAEIA8gDP2oAf2xAf36ASAD/QAEEP3mASANIAT9AAQQ/YUC/QsEECAKIApBAWtxIQogCg0ACwsgAiAAKAIMQSBsaiECIAMgACgCZGohAyAIQTRqIQggCCAJSQ0ACwsgBUEEaiEFIAUgBkkNAAsLC48VCQJ/AnsBfwh7CX8+ewV/AnsBfyAFIQggBiEJIAggCUkEQANA/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhCyAAKAIUBEAgACgCFCAEQQJ0av0ABAAhCiAAKAIUIARBAnRq/QAEECELCyABIQwgCiENIAshDiAKIQ8gCyEQIAohESALIRIgCiETIAshFCAHIA39CwQAIAcgDv0LBBAgByAP/QsEICAHIBD9CwQwIAcgEf0LBEAgByAS/QsEUCAHIBP9CwRgIAcgFP0LBHAgCCgCCARAIAAgCEEAaiACIAMgB0EAahBpCyAIKAIUBEAgACAIQQxqIAIgAyAHQSBqEGkLIAgoAiAEQCAAIAhBGGogAiADIAdBwABqEGkLIAgoAiwEQCAAIAhBJGogAiADIAdB4ABqEGkLQQAhFSAAKAJAQQJ0IRYgFSAWSQRAA0AgACgCRCAVaigCACEXIAAoAkghGCAIKAIAIBdqIRkgCCgCDCAXaiEaIAgoAhggF2ohGyAIKAIkIBdqIRwgGSAYaiEdA0AgGf0JAjAhHiAZ/QkCMCEfIBr9CQIwISAgGv0JAjAhISAb/QkCMCEiIBv9CQIwISMgHP0JAjAhJCAc/QkCMCElIAz9AAQAISYgDP0ABBAhJyAZ/QkCACEoICggJiAe/ZMCIR4gKCAnIB/9kwIhHyAa/QkCACEpICkgJiAg/ZMCISAgKSAnICH9kwIhISAb/QkCACEqICogJiAi/ZMCISIgKiAnICP9kwIhIyAc/QkCACErICsgJiAk/ZMCISQgKyAnICX9kwIhJSAM/QAEICEsIAz9AAQwIS0gGf0JAgQhLiAuICwgHv2TAiEeIC4gLSAf/ZMCIR8gGv0JAgQhLyAvICwgIP2TAiEgIC8gLSAh/ZMCISEgG/0JAgQhMCAwICwgIv2TAiEiIDAgLSAj/ZMCISMgHP0JAgQhMSAxICwgJP2TAiEkIDEgLSAl/ZMCISUgDP0ABEAhMiAM/QAEUCEzIBn9CQIIITQgNCAyIB79kwIhHiA0IDMgH/2TAiEfIBr9CQIIITUgNSAyICD9kwIhICA1IDMgIf2TAiEhIBv9CQIIITYgNiAyICL9kwIhIiA2IDMgI/2TAiEjIBz9CQIIITcgNyAyICT9kwIhJCA3IDMgJf2TAiElIAz9AARgITggDP0ABHAhOSAZ/QkCDCE6IDogOCAe/ZMCIR4gOiA5IB/9kwIhHyAa/QkCDCE7IDsgOCAg/ZMCISAgOyA5ICH9kwIhISAb/QkCDCE8IDwgOCAi/ZMCISIgPCA5ICP9kwIhIyAc/QkCDCE9ID0gOCAk/ZMCISQgPSA5ICX9kwIhJSAM/QAEgAEhPiAM/QAEkAEhPyAZ/QkCECFAIEAgPiAe/ZMCIR4gQCA/IB/9kwIhHyAa/QkCECFBIEEgPiAg/ZMCISAgQSA/ICH9kwIhISAb/QkCECFCIEIgPiAi/ZMCISIgQiA/ICP9kwIhIyAc/QkCECFDIEMgPiAk/ZMCISQgQyA/ICX9kwIhJSAM/QAEoAEhRCAM/QAEsAEhRSAZ/QkCFCFGIEYgRCAe/ZMCIR4gRiBFIB/9kwIhHyAa/QkCFCFHIEcgRCAg/ZMCISAgRyBFICH9kwIhISAb/QkCFCFIIEggRCAi/ZMCISIgSCBFICP9kwIhIyAc/QkCFCFJIEkgRCAk/ZMCISQgSSBFICX9kwIhJSAM/QAEwAEhSiAM/QAE0AEhSyAZ/QkCGCFMIEwgSiAe/ZMCIR4gTCBLIB/9kwIhHyAa/QkCGCFNIE0gSiAg/ZMCISAgTSBLICH9kwIhISAb/QkCGCFOIE4gSiAi/ZMCISIgTiBLICP9kwIhIyAc/QkCGCFPIE8gSiAk/ZMCISQgTyBLICX9kwIhJSAM/QAE4AEhUCAM/QAE8AEhUSAZ/QkCHCFSIFIgUCAe/ZMCIR4gUiBRIB/9kwIhHyAa/QkCHCFTIFMgUCAg/ZMCISAgUyBRICH9kwIhISAb/QkCHCFUIFQgUCAi/ZMCISIgVCBRICP9kwIhIyAc/QkCHCFVIFUgUCAk/ZMCISQgVSBRICX9kwIhJSAM/QAEgAIhViAM/QAEkAIhVyAZ/QkCICFYIAcgHv36ASBY/eYBIFYgGf0JAiQgDP0ABKACIAf9AAQA/YUC/YUC/QsEACAHIB/9+gEgWP3mASBXIBn9CQIkIAz9AASwAiAH/QAEEP2FAv2FAv0LBBAgGUE0aiEZIBr9CQIgIVkgByAg/foBIFn95gEgViAa/QkCJCAM/QAEoAIgB/0ABCD9hQL9hQL9CwQgIAcgIf36ASBZ/eYBIFcgGv0JAiQgDP0ABLACIAf9AAQw/YUC/YUC/QsEMCAaQTRqIRogG/0JAiAhWiAHICL9+gEgWv3mASBWIBv9CQIkIAz9AASgAiAH/QAEQP2FAv2FAv0LBEAgByAj/foBIFr95gEgVyAb/QkCJCAM/QAEsAIgB/0ABFD9hQL9hQL9CwRQIBtBNGohGyAc/QkCICFbIAcgJP36ASBb/eYBIFYgHP0JAiQgDP0ABKACIAf9AARg/YUC/YUC/QsEYCAHICX9+gEgW/3mASBXIBz9CQIkIAz9AASwAiAH/QAEcP2FAv2FAv0LBHAgHEE0aiEcIAxBwAJqIQwgGSAdRw0ACyAVQQRqIRUgFSAWSQ0ACwsgB/0ABAAhDSAH/QAEECEOIAf9AAQgIQ8gB/0ABDAhECAH/QAEQCERIAf9AARQIRIgB/0ABGAhEyAH/QAEcCEUIAgoAgQgBEECdGohXCAIKAIQIARBAnRqIV0gCCgCHCAEQQJ0aiFeIAgoAiggBEECdGohXyAAKAIoIARrIWAgACgCGARAIA0gACgCGCBcav0ABAD95AEhDSAOIAAoAhggXGr9AAQQ/eQBIQ4gDyAAKAIYIF1q/QAEAP3kASEPIBAgACgCGCBdav0ABBD95AEhECARIAAoAhggXmr9AAQA/eQBIREgEiAAKAIYIF5q/QAEEP3kASESIBMgACgCGCBfav0ABAD95AEhEyAUIAAoAhggX2r9AAQQ/eQBIRQLIAAqAhz9EyFhIAAqAiD9EyFiIAAoAhAhYyANIGH96wEgYv3qASENIA4gYf3rASBi/eoBIQ4gDyBh/esBIGL96gEhDyAQIGH96wEgYv3qASEQIBEgYf3rASBi/eoBIREgEiBh/esBIGL96gEhEiATIGH96wEgYv3qASETIBQgYf3rASBi/eoBIRQgYEEITgRAIGMgXGogDf0LBAAgYyBcaiAO/QsEECBjIF1qIA/9CwQAIGMgXWogEP0LBBAgYyBeaiAR/QsEACBjIF5qIBL9CwQQIGMgX2ogE/0LBAAgYyBfaiAU/QsEEAUgYyBcakEAaiANIGBBAGsQAiBjIFxqQRBqIA4gYEEEaxACIGMgXWpBAGogDyBgQQBrEAIgYyBdakEQaiAQIGBBBGsQAiBjIF5qQQBqIBEgYEEAaxACIGMgXmpBEGogEiBgQQRrEAIgYyBfakEAaiATIGBBAGsQAiBjIF9qQRBqIBQgYEEEaxACCyAIQTBqIQggCCAJSQ0ACwsL3QUBIX8gACgCKEEHakEIbiEEIAQgACgCcGpBAWsgACgCcG4hBSAAKAIkIAAoAmxqQQFrIAAoAmxuIQYgASEHIAIhCCAHIAhJBEADQCAHIAVuIAZuIQkgCSAAKAIkbCEKIAlBAWogACgCJGwhCyAAKAJYBEAgACgCWCAJQQJ0aigCACEKIAAoAlggCUECdGooAgQhCwsgCiAHIAVuIAZwIAAoAmxsaiEKIAogC0gEQCALIAprIAAoAmwgCyAKayAAKAJsSBshDCAHIAVwIAAoAnBsIQ1BACEOIAxBA2ohDyAOIA9JBEADQCAKIA4gDEEBayAOIAxBAWtIG2ohECAAKAJYBEAgACgCWCAQQQJ0aigCACEQCyAQIAAoAjBuIREgESAAKAIsbiESIANBgAFqIA5BDGxqIRNBACEUIBMgACgCACASIAAoAjRsaiARIBIgACgCLGxrIAAoAjhsIBAgESAAKAIwbGsgACgCPGxqajYCACATIBAgACgCKGxBAnQ2AgRBACEVIAAoAkBBAnQhFiAVIBZJBEADQCATKAIAIAAoAkQgFWooAgBqQSBqIRcgFyEYIBcgACgCSGohGSAYIBlJBEADQCAUIBgoAghyIRQgGEE0aiEYIBggGUkNAAsLIBVBBGohFSAVIBZJDQALCyATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEaIAAoAgggCSAAKAJUbGohGyAAKAJcIAkgACgCYGxqIRwgDEEATARAIBogDWtBAWpBAm4hHQUgDSEeIBohHyAeIB9JBEADQCAbIB4gACgCUGxqISAgHCAeIAAoAmhsaiEhIAAgICAhIANBwBpqEGggHkEIbCEiIANBgAFqISMgIyAMQQxsaiEkIAAgA0HAGmogICAhICIgIyAkIAMQaiAeQQFqIR4gHiAfSQ0ACwsLCyAHQQFqIQcgByAISQ0ACwsL5AsIAXsDfwJ7B38dewJ/AnsBf0GgCv0ABAAhCCAEIAVBAGxqIAYgBCAFQQBsaiAGSBshCSACIAkgACgCUGxqIQogAyAJIAAoAmhsaiEL/QwAAAAAAAAAAAAAAAAAAAAAIQz9DAAAAAAAAAAAAAAAAAAAAAAhDSAAKAIUBEAgACgCFCAJQQhsQQJ0av0ABAAhDCAAKAIUIAlBCGxBAnRq/QAEECENC0EAIQ4gACgCZCEPIAEoAggEQCAHIAz9CwQAIAcgDf0LBBAgACABIAogCyAHEGMgB/0ABAAhDCAH/QAEECENC0EAIRAgACgCQEECdCERIBAgEUkEQANAIAEoAgAgACgCRCAQaigCAGohEiASIAAoAkhqIRMDQCAKIA5qIRT9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEWIBT9AAQAIRcgFP0ABBAhGCAS/QkCACEZIBkgFyAI/U79ugEhFSAZIBggCP1O/boBIRYgEv0JAgQhGiAVIBogF0EE/Y0BIAj9Tv26Af2uASEVIBYgGiAYQQT9jQEgCP1O/boB/a4BIRYgEv0JAgghGyAVIBsgF0EI/Y0BIAj9Tv26Af2uASEVIBYgGyAYQQj9jQEgCP1O/boB/a4BIRYgEv0JAgwhHCAVIBwgF0EM/Y0B/boB/a4BIRUgFiAcIBhBDP2NAf26Af2uASEWIBT9AAQgIR0gFP0ABDAhHiAS/QkCECEfIBUgHyAdIAj9Tv26Af2uASEVIBYgHyAeIAj9Tv26Af2uASEWIBL9CQIUISAgFSAgIB1BBP2NASAI/U79ugH9rgEhFSAWICAgHkEE/Y0BIAj9Tv26Af2uASEWIBL9CQIYISEgFSAhIB1BCP2NASAI/U79ugH9rgEhFSAWICEgHkEI/Y0BIAj9Tv26Af2uASEWIBL9CQIcISIgFSAiIB1BDP2NAf26Af2uASEVIBYgIiAeQQz9jQH9ugH9rgEhFiAU/QAEQCEjIBT9AARQISQgEv0JAiAhJSAVICUgIyAI/U79ugH9rgEhFSAWICUgJCAI/U79ugH9rgEhFiAS/QkCJCEmIBUgJiAjQQT9jQEgCP1O/boB/a4BIRUgFiAmICRBBP2NASAI/U79ugH9rgEhFiAS/QkCKCEnIBUgJyAjQQj9jQEgCP1O/boB/a4BIRUgFiAnICRBCP2NASAI/U79ugH9rgEhFiAS/QkCLCEoIBUgKCAjQQz9jQH9ugH9rgEhFSAWICggJEEM/Y0B/boB/a4BIRYgFP0ABGAhKSAU/QAEcCEqIBL9CQIwISsgFSArICkgCP1O/boB/a4BIRUgFiArICogCP1O/boB/a4BIRYgEv0JAjQhLCAVICwgKUEE/Y0BIAj9Tv26Af2uASEVIBYgLCAqQQT9jQEgCP1O/boB/a4BIRYgEv0JAjghLSAVIC0gKUEI/Y0BIAj9Tv26Af2uASEVIBYgLSAqQQj9jQEgCP1O/boB/a4BIRYgEv0JAjwhLiAVIC4gKUEM/Y0B/boB/a4BIRUgFiAuICpBDP2NAf26Af2uASEWIAv9AQMgIS8gEv0JAkAhMCAS/QkCRCExIBX9+gEgMCAv/acB/foBIDH95gH9hQIgC/0ABAAgDP2FAiEMIBb9+gEgMCAv/agB/foBIDH95gH9hQIgC/0ABBAgDf2FAiENIAsgD2ohCyASQdAAaiESIA5BgAFqIQ4gEiATRw0ACyAQQQRqIRAgECARSQ0ACwsgASgCBCAJQSBsaiEyIAAoAiggCUEIbGshMyAAKAIYBEAgDCAAKAIYIDJq/QAEAP3kASEMIA0gACgCGCAyav0ABBD95AEhDQsgACoCHP0TITQgACoCIP0TITUgACgCECE2IAwgNP3rASA1/eoBIQwgDSA0/esBIDX96gEhDSAzQQhOBEAgNiAyaiAM/QsEACA2IDJqIA39CwQQBSA2IDJqQQBqIAwgM0EAaxACIDYgMmpBEGogDSAzQQRrEAILC+EGAwF7AX8Le0GgCv0ABAAhBCABIAAoAkxqIQUDQCAC/QEDICEGIAYgBv0NAAEAAQIDAgMEBQQFBgcGByEHIAYgBv0NCAkICQoLCgsMDQwNDg8ODyEIIAH9AAQAIQkgAf0ABBAhCiADIAkgBP1OIAf9kQH9CwQAIAMgCiAE/U4gCP2RAf0LBBAgAyAJQQT9jQEgBP1OIAf9kQH9CwQgIAMgCkEE/Y0BIAT9TiAI/ZEB/QsEMCADIAlBCP2NASAE/U4gB/2RAf0LBEAgAyAKQQj9jQEgBP1OIAj9kQH9CwRQIAMgCUEM/Y0BIAf9kQH9CwRgIAMgCkEM/Y0BIAj9kQH9CwRwIAH9AAQgIQsgAf0ABDAhDCADIAsgBP1OIAf9kQH9CwSAASADIAwgBP1OIAj9kQH9CwSQASADIAtBBP2NASAE/U4gB/2RAf0LBKABIAMgDEEE/Y0BIAT9TiAI/ZEB/QsEsAEgAyALQQj9jQEgBP1OIAf9kQH9CwTAASADIAxBCP2NASAE/U4gCP2RAf0LBNABIAMgC0EM/Y0BIAf9kQH9CwTgASADIAxBDP2NASAI/ZEB/QsE8AEgAf0ABEAhDSAB/QAEUCEOIAMgDSAE/U4gB/2RAf0LBIACIAMgDiAE/U4gCP2RAf0LBJACIAMgDUEE/Y0BIAT9TiAH/ZEB/QsEoAIgAyAOQQT9jQEgBP1OIAj9kQH9CwSwAiADIA1BCP2NASAE/U4gB/2RAf0LBMACIAMgDkEI/Y0BIAT9TiAI/ZEB/QsE0AIgAyANQQz9jQEgB/2RAf0LBOACIAMgDkEM/Y0BIAj9kQH9CwTwAiAB/QAEYCEPIAH9AARwIRAgAyAPIAT9TiAH/ZEB/QsEgAMgAyAQIAT9TiAI/ZEB/QsEkAMgAyAPQQT9jQEgBP1OIAf9kQH9CwSgAyADIBBBBP2NASAE/U4gCP2RAf0LBLADIAMgD0EI/Y0BIAT9TiAH/ZEB/QsEwAMgAyAQQQj9jQEgBP1OIAj9kQH9CwTQAyADIA9BDP2NASAH/ZEB/QsE4AMgAyAQQQz9jQEgCP2RAf0LBPADIAMgAv0ABAD9CwSABCADIAL9AAQQ/QsEkAQgA0GgBGohAyACIAAoAmRqIQIgAUGAAWohASABIAVHDQALC8cGASV/IAAoAihBB2pBCG4hBCAEIAAoAnBqQQFrIAAoAnBuIQUgACgCJCAAKAJsakEBayAAKAJsbiEGIAEhByACIQggByAISQRAA0AgByAFbiAGbiEJIAkgACgCJGwhCiAJQQFqIAAoAiRsIQsgACgCWARAIAAoAlggCUECdGooAgAhCiAAKAJYIAlBAnRqKAIEIQsLIAogByAFbiAGcCAAKAJsbGohCiAKIAtIBEAgCyAKayAAKAJsIAsgCmsgACgCbEgbIQwgByAFcCAAKAJwbCENQQAhDiAMQQNqIQ8gDiAPSQRAA0AgCiAOIAxBAWsgDiAMQQFrSBtqIRAgACgCWARAIAAoAlggEEECdGooAgAhEAsgECAAKAIwbiERIBEgACgCLG4hEiADQYABaiAOQQxsaiETQQAhFCATIAAoAgAgEiAAKAI0bGogESASIAAoAixsayAAKAI4bCAQIBEgACgCMGxrIAAoAjxsamo2AgAgEyAQIAAoAihsQQJ0NgIEQQAhFSAAKAJAQQJ0IRYgFSAWSQRAA0AgEygCACAAKAJEIBVqKAIAakHAAGohFyAXIRggFyAAKAJIaiEZIBggGUkEQANAIBQgGCgCCHIhFCAYQdAAaiEYIBggGUkNAAsLIBVBBGohFSAVIBZJDQALCyATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEaIAAoAgggCSAAKAJUbGohGyAAKAJcIAkgACgCYGxqIRwgDEECTARAIBogDWtBAGpBAW4hHSANIR4gDSAdaiEfIB4gH0kEQANAIANBgAFqISAgA0GAAWogDEEMbGohISAgICFJBEADQCAAICAgGyAcIB4gHSAaQQFrIAMQbCAgQQxqISAgICAhSQ0ACwsgHkEBaiEeIB4gH0kNAAsLBSANISIgGiEjICIgI0kEQANAIBsgIiAAKAJQbGohJCAcICIgACgCaGxqISUgACAkICUgA0HAGmoQbSAiQQhsISYgA0GAAWohJyAnIAxBDGxqISggACADQcAaaiAkICUgJiAnICggAxBmICJBAWohIiAiICNJDQALCwsLIAdBAWohByAHIAhJDQALCwv6BgMBewF/FntBwAr9AAQAIQQgASAAKAJMaiEFA0AgAv0ABCAhBkHQCv0ABAAhByAHQeAK/QAEAP2VASAGIAb9DQAAAAABAQEBAgICAgMDAwP9cSEIQfAK/QAEACEJIAH9AAQAQQD9jQEgBP1OIAj9biEKIAMgCv0LBAAgByAKIAn9kwIhCSAB/QAEAEEE/Y0BIAT9TiAI/W4hCyADIAv9CwQgIAcgCyAJ/ZMCIQkgAf0ABCBBAP2NASAE/U4gCP1uIQwgAyAM/QsEQCAHIAwgCf2TAiEJIAH9AAQgQQT9jQEgBP1OIAj9biENIAMgDf0LBGAgByANIAn9kwIhCSAB/QAEQEEA/Y0BIAT9TiAI/W4hDiADIA79CwSAASAHIA4gCf2TAiEJIAH9AARAQQT9jQEgBP1OIAj9biEPIAMgD/0LBKABIAcgDyAJ/ZMCIQkgAf0ABGBBAP2NASAE/U4gCP1uIRAgAyAQ/QsEwAEgByAQIAn9kwIhCSAB/QAEYEEE/Y0BIAT9TiAI/W4hESADIBH9CwTgASAHIBEgCf2TAiEJIAMgCf36ASAC/QAEAP3mAf0LBKACIAdB4Ar9AAQA/ZUBIAYgBv0NBAQEBAUFBQUGBgYGBwcHB/1xIRJB8Ar9AAQAIRMgAf0ABBBBAP2NASAE/U4gEv1uIRQgAyAU/QsEECAHIBQgE/2TAiETIAH9AAQQQQT9jQEgBP1OIBL9biEVIAMgFf0LBDAgByAVIBP9kwIhEyAB/QAEMEEA/Y0BIAT9TiAS/W4hFiADIBb9CwRQIAcgFiAT/ZMCIRMgAf0ABDBBBP2NASAE/U4gEv1uIRcgAyAX/QsEcCAHIBcgE/2TAiETIAH9AARQQQD9jQEgBP1OIBL9biEYIAMgGP0LBJABIAcgGCAT/ZMCIRMgAf0ABFBBBP2NASAE/U4gEv1uIRkgAyAZ/QsEsAEgByAZIBP9kwIhEyAB/QAEcEEA/Y0BIAT9TiAS/W4hGiADIBr9CwTQASAHIBogE/2TAiETIAH9AARwQQT9jQEgBP1OIBL9biEbIAMgG/0LBPABIAcgGyAT/ZMCIRMgAyAT/foBIAL9AAQQ/eYB/QsEsAIgAyAC/QAEAP0LBIACIAMgAv0ABBD9CwSQAiADQcACaiEDIAIgACgCZGohAiABQYABaiEBIAEgBUcNAAsL3QUBIX8gACgCKEEHakEIbiEEIAQgACgCcGpBAWsgACgCcG4hBSAAKAIkIAAoAmxqQQFrIAAoAmxuIQYgASEHIAIhCCAHIAhJBEADQCAHIAVuIAZuIQkgCSAAKAIkbCEKIAlBAWogACgCJGwhCyAAKAJYBEAgACgCWCAJQQJ0aigCACEKIAAoAlggCUECdGooAgQhCwsgCiAHIAVuIAZwIAAoAmxsaiEKIAogC0gEQCALIAprIAAoAmwgCyAKayAAKAJsSBshDCAHIAVwIAAoAnBsIQ1BACEOIAxBA2ohDyAOIA9JBEADQCAKIA4gDEEBayAOIAxBAWtIG2ohECAAKAJYBEAgACgCWCAQQQJ0aigCACEQCyAQIAAoAjBuIREgESAAKAIsbiESIANBgAFqIA5BDGxqIRNBACEUIBMgACgCACASIAAoAjRsaiARIBIgACgCLGxrIAAoAjhsIBAgESAAKAIwbGsgACgCPGxqajYCACATIBAgACgCKGxBAnQ2AgRBACEVIAAoAkBBAnQhFiAVIBZJBEADQCATKAIAIAAoAkQgFWooAgBqQSBqIRcgFyEYIBcgACgCSGohGSAYIBlJBEADQCAUIBgoAghyIRQgGEE0aiEYIBggGUkNAAsLIBVBBGohFSAVIBZJDQALCyATIBQ2AgggDkEBaiEOIA4gD0kNAAsLIA0gACgCcGogBCANIAAoAnBqIARIGyEaIAAoAgggCSAAKAJUbGohGyAAKAJcIAkgACgCYGxqIRwgDEEATARAIBogDWtBAGpBAW4hHQUgDSEeIBohHyAeIB9JBEADQCAbIB4gACgCUGxqISAgHCAeIAAoAmhsaiEhIAAgICAhIANBwBpqEG8gHkEIbCEiIANBgAFqISMgIyAMQQxsaiEkIAAgA0HAGmogICAhICIgIyAkIAMQaiAeQQFqIR4gHiAfSQ0ACwsLCyAHQQFqIQcgByAISQ0ACwsLiAsIAX8IewZ/BnsGfwN7Bn8Ce0EAIQUgBUGAAWogACgCGEECdEwEQANA/QwAAAAAAAAAAAAAAAAAAAAAIQb9DAAAAAAAAAAAAAAAAAAAAAAhB/0MAAAAAAAAAAAAAAAAAAAAACEI/QwAAAAAAAAAAAAAAAAAAAAAIQn9DAAAAAAAAAAAAAAAAAAAAAAhCv0MAAAAAAAAAAAAAAAAAAAAACEL/QwAAAAAAAAAAAAAAAAAAAAAIQz9DAAAAAAAAAAAAAAAAAAAAAAhDSAAKAIMBEAgACgCDCAFav0ABAAhBiAAKAIMIAVq/QAEECEHIAAoAgwgBWr9AAQgIQggACgCDCAFav0ABDAhCSAAKAIMIAVq/QAEQCEKIAAoAgwgBWr9AARQIQsgACgCDCAFav0ABGAhDCAAKAIMIAVq/QAEcCENCyABIAVqIQ4gACgCCCAFaiEPIAMhECAEIREgECARSQRAA0AgDiAQKAIAaiESIA8gECgCBGohEyAS/QAEACAT/QAEACAG/YUCIQYgEv0ABBAgE/0ABBAgB/2FAiEHIBL9AAQgIBP9AAQgIAj9hQIhCCAS/QAEMCAT/QAEMCAJ/YUCIQkgEv0ABEAgE/0ABEAgCv2FAiEKIBL9AARQIBP9AARQIAv9hQIhCyAS/QAEYCAT/QAEYCAM/YUCIQwgEv0ABHAgE/0ABHAgDf2FAiENIBBBCGohECAQIBFJDQALCyAAKgIQ/RMhFCAAKgIU/RMhFSACIAVqIAYgFP3rASAV/eoB/QsEACACIAVqIAcgFP3rASAV/eoB/QsEECACIAVqIAggFP3rASAV/eoB/QsEICACIAVqIAkgFP3rASAV/eoB/QsEMCACIAVqIAogFP3rASAV/eoB/QsEQCACIAVqIAsgFP3rASAV/eoB/QsEUCACIAVqIAwgFP3rASAV/eoB/QsEYCACIAVqIA0gFP3rASAV/eoB/QsEcCAFQYABaiEFIAVBgAFqIAAoAhhBAnRMDQALCyAFQcAAaiAAKAIYQQJ0TARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhFv0MAAAAAAAAAAAAAAAAAAAAACEX/QwAAAAAAAAAAAAAAAAAAAAAIRj9DAAAAAAAAAAAAAAAAAAAAAAhGSAAKAIMBEAgACgCDCAFav0ABAAhFiAAKAIMIAVq/QAEECEXIAAoAgwgBWr9AAQgIRggACgCDCAFav0ABDAhGQsgASAFaiEaIAAoAgggBWohGyADIRwgBCEdIBwgHUkEQANAIBogHCgCAGohHiAbIBwoAgRqIR8gHv0ABAAgH/0ABAAgFv2FAiEWIB79AAQQIB/9AAQQIBf9hQIhFyAe/QAEICAf/QAEICAY/YUCIRggHv0ABDAgH/0ABDAgGf2FAiEZIBxBCGohHCAcIB1JDQALCyAAKgIQ/RMhICAAKgIU/RMhISACIAVqIBYgIP3rASAh/eoB/QsEACACIAVqIBcgIP3rASAh/eoB/QsEECACIAVqIBggIP3rASAh/eoB/QsEICACIAVqIBkgIP3rASAh/eoB/QsEMCAFQcAAaiEFIAVBwABqIAAoAhhBAnRMDQALCyAFQQRqIAAoAhhBAnRMBEADQP0MAAAAAAAAAAAAAAAAAAAAACEiIAAoAgwEQCAAKAIMIAVq/QAEACEiCyABIAVqISMgACgCCCAFaiEkIAMhJSAEISYgJSAmSQRAA0AgIyAlKAIAaiEnICQgJSgCBGohKCAn/QAEACAo/QAEACAi/YUCISIgJUEIaiElICUgJkkNAAsLIAAqAhD9EyEpIAAqAhT9EyEqIAIgBWogIiAp/esBICr96gEgACgCGCAFQQJ2axACIAVBEGohBSAFQQRqIAAoAhhBAnRMDQALCwuqAwETfyAAKAIYQQJ0IQQgACgCMEEBayAAKAJAbCEFIAEhBiACIQcgBiAHSQRAA0AgBiAAKAIkcCAAKAI0bCAAKAJEayEIIAAoAgAgBiAAKAIkbiAAKAIcbCAIaiAAKAIgbCAEbGohCUEAIQpBACELQQAhDCAAKAIoIQ0gDCANSQRAA0AgDCAAKAI4bCAAKAJIayEOIA5BAE4gDiAFaiAAKAIgSHEhDyAPIAtxQQBGBEAgAyEKIAAoAhhBAnQhEEEAIREgACgCLCESIBEgEkkEQANAQQAhEyAAKAIwIRQgEyAUSQRAA0AgESAAKAI8bCEVIBMgACgCQGwhFiAIIBVqIAAoAhxJIA4gFmogACgCIElxBEAgCiAVIAAoAiBsIBZqIBBsNgIAIAogESAAKAIwbCATaiAQbDYCBCAKQQhqIQoLIBNBAWohEyATIBRJDQALCyARQQFqIREgESASSQ0ACwsLIA8hCyAAIAkgDiAEbGogACgCBCAGIAAoAihsIAxqIARsaiADIAoQcSAMQQFqIQwgDCANSQ0ACwsgBkEBaiEGIAYgB0kNAAsLC6sJCAF/CHsGfwZ7Bn8DewZ/AntBACEFIAVBgAFqIAAoAhhBAnRMBEADQEHwBP0ABAAhBkHwBP0ABAAhB0HwBP0ABAAhCEHwBP0ABAAhCUHwBP0ABAAhCkHwBP0ABAAhC0HwBP0ABAAhDEHwBP0ABAAhDSAAKAIMBEAgACgCDCAFav0ABAAhBiAAKAIMIAVq/QAEECEHIAAoAgwgBWr9AAQgIQggACgCDCAFav0ABDAhCSAAKAIMIAVq/QAEQCEKIAAoAgwgBWr9AARQIQsgACgCDCAFav0ABGAhDCAAKAIMIAVq/QAEcCENCyABIAVqIQ4gACgCCCAFaiEPIAMhECAEIREgECARSQRAA0AgDiAQKAIAaiESIA8gECgCBGohEyAGIBL9AAQA/ekBIQYgByAS/QAEEP3pASEHIAggEv0ABCD96QEhCCAJIBL9AAQw/ekBIQkgCiAS/QAEQP3pASEKIAsgEv0ABFD96QEhCyAMIBL9AARg/ekBIQwgDSAS/QAEcP3pASENIBBBCGohECAQIBFJDQALCyAAKgIQ/RMhFCAAKgIU/RMhFSACIAVqIAYgFP3rASAV/eoB/QsEACACIAVqIAcgFP3rASAV/eoB/QsEECACIAVqIAggFP3rASAV/eoB/QsEICACIAVqIAkgFP3rASAV/eoB/QsEMCACIAVqIAogFP3rASAV/eoB/QsEQCACIAVqIAsgFP3rASAV/eoB/QsEUCACIAVqIAwgFP3rASAV/eoB/QsEYCACIAVqIA0gFP3rASAV/eoB/QsEcCAFQYABaiEFIAVBgAFqIAAoAhhBAnRMDQALCyAFQcAAaiAAKAIYQQJ0TARAA0BB8AT9AAQAIRZB8AT9AAQAIRdB8AT9AAQAIRhB8AT9AAQAIRkgACgCDARAIAAoAgwgBWr9AAQAIRYgACgCDCAFav0ABBAhFyAAKAIMIAVq/QAEICEYIAAoAgwgBWr9AAQwIRkLIAEgBWohGiAAKAIIIAVqIRsgAyEcIAQhHSAcIB1JBEADQCAaIBwoAgBqIR4gGyAcKAIEaiEfIBYgHv0ABAD96QEhFiAXIB79AAQQ/ekBIRcgGCAe/QAEIP3pASEYIBkgHv0ABDD96QEhGSAcQQhqIRwgHCAdSQ0ACwsgACoCEP0TISAgACoCFP0TISEgAiAFaiAWICD96wEgIf3qAf0LBAAgAiAFaiAXICD96wEgIf3qAf0LBBAgAiAFaiAYICD96wEgIf3qAf0LBCAgAiAFaiAZICD96wEgIf3qAf0LBDAgBUHAAGohBSAFQcAAaiAAKAIYQQJ0TA0ACwsgBUEEaiAAKAIYQQJ0TARAA0BB8AT9AAQAISIgACgCDARAIAAoAgwgBWr9AAQAISILIAEgBWohIyAAKAIIIAVqISQgAyElIAQhJiAlICZJBEADQCAjICUoAgBqIScgJCAlKAIEaiEoICIgJ/0ABAD96QEhIiAlQQhqISUgJSAmSQ0ACwsgACoCEP0TISkgACoCFP0TISogAiAFaiAiICn96wEgKv3qASAAKAIYIAVBAnZrEAIgBUEQaiEFIAVBBGogACgCGEECdEwNAAsLC6oDARN/IAAoAhhBAnQhBCAAKAIwQQFrIAAoAkBsIQUgASEGIAIhByAGIAdJBEADQCAGIAAoAiRwIAAoAjRsIAAoAkRrIQggACgCACAGIAAoAiRuIAAoAhxsIAhqIAAoAiBsIARsaiEJQQAhCkEAIQtBACEMIAAoAighDSAMIA1JBEADQCAMIAAoAjhsIAAoAkhrIQ4gDkEATiAOIAVqIAAoAiBIcSEPIA8gC3FBAEYEQCADIQogACgCGEECdCEQQQAhESAAKAIsIRIgESASSQRAA0BBACETIAAoAjAhFCATIBRJBEADQCARIAAoAjxsIRUgEyAAKAJAbCEWIAggFWogACgCHEkgDiAWaiAAKAIgSXEEQCAKIBUgACgCIGwgFmogEGw2AgAgCiARIAAoAjBsIBNqIBBsNgIEIApBCGohCgsgE0EBaiETIBMgFEkNAAsLIBFBAWohESARIBJJDQALCwsgDyELIAAgCSAOIARsaiAAKAIEIAYgACgCKGwgDGogBGxqIAMgChBzIAxBAWohDCAMIA1JDQALCyAGQQFqIQYgBiAHSQ0ACwsLlwEBBH8gASEEIAIhBSAEIAVJBEADQCAAKAIAIAQgACgCCGxBAnRqQQRrIQYgACgCCCEHIAdBAEogBiAHQQJ0aioCAEPK8knxXXEEQANAIAdBf2ohByAHQQBKIAYgB0ECdGoqAgBDyvJJ8V1xDQALCyAAKAIEIARBAnRqIAcgACgCCCAHGzYCACAEQQFqIQQgBCAFSQ0ACwsLtgMDCHsCfwl7/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhBv0MAAAAAAAAAAAAAAAAAAAAACEH/QwAAAAAAAAAAAAAAAAAAAAAIQj9DAAAAAAAAAAAAAAAAAAAAAAhCf0MAAAAAAAAAAAAAAAAAAAAACEK/QwAAAAAAAAAAAAAAAAAAAAAIQv9DAAAAAAAAAAAAAAAAAAAAAAhDCAAIQ0gACABQQJ0aiEOIA0gDkkEQANAIAL9AAQAIQ8gAv0ABBAhECAC/QAEICERIAL9AAQwIRIgAv0ABEAhEyAC/QAEUCEUIAL9AARgIRUgAv0ABHAhFiAN/QkCACEXIBcgDyAF/YUCIQUgFyAQIAb9hQIhBiAXIBEgB/2FAiEHIBcgEiAI/YUCIQggFyATIAn9hQIhCSAXIBQgCv2FAiEKIBcgFSAL/YUCIQsgFyAWIAz9hQIhDCACIANqIQIgDUEEaiENIA0gDkkNAAsLIAQgBf0LBAAgBCAG/QsEECAEIAf9CwQgIAQgCP0LBDAgBCAJ/QsEQCAEIAr9CwRQIAQgC/0LBGAgBCAM/QsEcAttAwF7An8Ce/0MAAAAAAAAAAAAAAAAAAAAACEFIAAhBiAAIAFBAnRqIQcgBiAHSQRAA0AgAv0ABAAhCCAG/QkCACEJIAkgCCAF/YUCIQUgAiADaiECIAZBBGohBiAGIAdJDQALCyAEIAX9CwQAC/wIBR5/BHsCfwp7AX8gACgCKEECdCEEIAEhBSACIQYgBSAGSQRAA0AgBSAAKAIkbiEHIAcgACgCHG4hCCAHIAAoAhxwIQkgACgCACAIIAAoAhgoAgBsaiAJIAAoAhgoAgRsaiEKIAAoAhgoAgghCyAAKAIEIAggACgCGCgCDGxqIAkgACgCIG4gACgCGCgCEGxqIQwgACgCGCgCFCENIAAoAgggCCAAKAIYKAIYbGogCSAAKAIgbiAAKAIYKAIcbGohDiAAKAIYKAIgIQ8gACgCDCAIIAAoAhgoAiRsaiAJIAAoAhgoAihsaiEQIAAoAhgoAiwhESAAKAIQIAggACgCGCgCMGxqIAkgACgCGCgCNGxqIRIgACgCGCgCOCETIAAoAhQgCCAAKAIYKAI8bGogCSAAKAIYKAJAbGohFCAAKAIYKAJEIRUgBSAAKAIkcCEWIAogFiALbGohFyAQIBYgEWxqIRggFCAWIBVsaiEZIBIgFiATbGohGiAaKAIAIRtBACEcIBshHSAcIB1JBEADQCAMIBxBAGogG0EBayAcQQBqIBtBAWtIGyANbGohHiAMIBxBAWogG0EBayAcQQFqIBtBAWtIGyANbGohHyAMIBxBAmogG0EBayAcQQJqIBtBAWtIGyANbGohICAMIBxBA2ogG0EBayAcQQNqIBtBAWtIGyANbGohIf0MAAAAAAAAAAAAAAAAAAAAACEi/QwAAAAAAAAAAAAAAAAAAAAAISP9DAAAAAAAAAAAAAAAAAAAAAAhJP0MAAAAAAAAAAAAAAAAAAAAACElQQAhJiAEIScgJiAnSQRAA0AgFyAmav0ABAAhKCAoIB4gJmr9AAQAICL9hQIhIiAoIB8gJmr9AAQAICP9hQIhIyAoICAgJmr9AAQAICT9hQIhJCAoICEgJmr9AAQAICX9hQIhJSAmQRBqISYgJiAnSQ0ACwsgIiEpICMhKiAkISsgJSEsICkgKv0NAAECAxAREhMEBQYHFBUWFyEtICsgLP0NAAECAxAREhMEBQYHFBUWFyEuICkgKv0NCAkKCxgZGhsMDQ4PHB0eHyEvICsgLP0NCAkKCxgZGhsMDQ4PHB0eHyEwIC0gLv0NAAECAwQFBgcQERITFBUWFyAtIC79DQgJCgsMDQ4PGBkaGxwdHh/95AEgLyAw/Q0AAQIDBAUGBxAREhMUFRYXIC8gMP0NCAkKCwwNDg8YGRobHB0eH/3kAf3kASAAKgIw/RP95gEhMSAAKAIMBEAgMSAYIBxBAnRq/QAEAP3kASExCyADIBxBAnRqIDH9CwQAIBxBBGohHCAcIB1JDQALCyADIAMgGxBFQQAhMiAyQYABaiAAKAIsQQJ0TARAA0AgAyAbIA4gMmogDyAZIDJqEHYgMkGAAWohMiAyQYABaiAAKAIsQQJ0TA0ACwsgMkEQaiAAKAIsQQJ0TARAA0AgAyAbIA4gMmogDyAZIDJqEHcgMkEQaiEyIDJBEGogACgCLEECdEwNAAsLIAVBAWohBSAFIAZJDQALCwuTBQQGfwh7A38Ge0EAIQYgAiEHIAYgB0kEQANAIAAgBkEAaiACQQFrIAZBAGogAkEBa0gbIAFsaiEIIAAgBkEBaiACQQFrIAZBAWogAkEBa0gbIAFsaiEJIAAgBkECaiACQQFrIAZBAmogAkEBa0gbIAFsaiEKIAAgBkEDaiACQQFrIAZBA2ogAkEBa0gbIAFsaiEL/QwAAAAAAAAAAAAAAAAAAAAAIQz9DAAAAAAAAAAAAAAAAAAAAAAhDf0MAAAAAAAAAAAAAAAAAAAAACEO/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhEyADIRRBACEVIAQhFiAVIBZJBEADQCAU/QAEACEXIBT9AAQQIRggCCAVav0JAgAhGSAZIBcgDP2FAiEMIBkgGCAN/YUCIQ0gCSAVav0JAgAhGiAaIBcgDv2FAiEOIBogGCAP/YUCIQ8gCiAVav0JAgAhGyAbIBcgEP2FAiEQIBsgGCAR/YUCIREgCyAVav0JAgAhHCAcIBcgEv2FAiESIBwgGCAT/YUCIRMgFEEgaiEUIBVBBGohFSAVIBZJDQALCyAFIAwgBf0ABAD95AH9CwQAIAUgDSAF/QAEEP3kAf0LBBAgBSAOIAX9AAQg/eQB/QsEICAFIA8gBf0ABDD95AH9CwQwIAUgECAF/QAEQP3kAf0LBEAgBSARIAX9AARQ/eQB/QsEUCAFIBIgBf0ABGD95AH9CwRgIAUgEyAF/QAEcP3kAf0LBHAgBUGAAWohBSAGQQRqIQYgBiAHSQ0ACwsL0AIDAnsEfwZ7QfAE/QAEACEC/QwAAAAAAAAAAAAAAAAAAAAAIQMgACEEIAEhBSAEIAVJBEADQCACIAT9AAQA/esBIQIgBEEgaiEEIAQgBUkNAAsLIAAhBiABIQcgBiAHSQRAA0AgBv0ABAAgAv3lAUHwAP0ABAD96wEhCCAIQYAB/QAEAEGQAf0ABAD9hQIhCSAJQZAB/QAEAP3lASEKIApBsAH9AAQAIApBoAH9AAQAIAj9hQL9hQIhCyALIQxBwAH9AAQAIAxB0AH9AAQA/YUCIAxB4AH9AAQA/YUCIAxB8AH9AAQA/YUCIAxBgAL9AAQA/YUCIAxBkAL9AAQA/YUCIAxBkAL9AAQA/YUCIAlBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIQ0gBiAN/QsEACADIA395AEhAyAGQSBqIQYgBiAHSQ0ACwsgAwu4AgMIewJ/BnsgBP0ABAAhBSAE/QAEECEGIAT9AAQgIQcgBP0ABDAhCCAE/QAEQCEJIAT9AARQIQogBP0ABGAhCyAE/QAEcCEMIAIhDSADIQ4gDSAOSQRAA0AgDf0ABAAhDyAN/QAEECEQIAD9CQIAIREgESAPIAX9hQIhBSARIBAgBv2FAiEGIAD9CQIEIRIgEiAPIAf9hQIhByASIBAgCP2FAiEIIAD9CQIIIRMgEyAPIAn9hQIhCSATIBAgCv2FAiEKIAD9CQIMIRQgFCAPIAv9hQIhCyAUIBAgDP2FAiEMIAAgAWohACANQSBqIQ0gDSAOSQ0ACwsgBCAF/QsEACAEIAb9CwQQIAQgB/0LBCAgBCAI/QsEMCAEIAn9CwRAIAQgCv0LBFAgBCAL/QsEYCAEIAz9CwRwC5obBid/EHsNfxJ7EX8YeyAAKAIkQQdqQQhuIQQgACgCKEECdCEFIAAoAixBAnQhBiADIAVBCGxqIQcgByAGQQhsaiEIIAEhCSACIQogCSAKSQRAA0AgCSAEbiELIAsgACgCHG4hDCALIAAoAhxwIQ0gACgCACAMIAAoAhgoAgBsaiANIAAoAhgoAgRsaiEOIAAoAhgoAgghDyAAKAIEIAwgACgCGCgCDGxqIA0gACgCIG4gACgCGCgCEGxqIRAgACgCGCgCFCERIAAoAgggDCAAKAIYKAIYbGogDSAAKAIgbiAAKAIYKAIcbGohEiAAKAIYKAIgIRMgACgCDCAMIAAoAhgoAiRsaiANIAAoAhgoAihsaiEUIAAoAhgoAiwhFSAAKAIQIAwgACgCGCgCMGxqIA0gACgCGCgCNGxqIRYgACgCGCgCOCEXIAAoAhQgDCAAKAIYKAI8bGogDSAAKAIYKAJAbGohGCAAKAIYKAJEIRkgCSAEcEEIbCEaQQAhGyAaIRwgGkEIaiAAKAIkIBpBCGogACgCJEgbIR0gHCAdSQRAA0AgFiAcIBdsaiEeIB4oAgAhHyAfIBsgHyAbShshGyAcQQFqIRwgHCAdSQ0ACwsgDiAaQQBqIAAoAiRBAWsgGkEAaiAAKAIkQQFrSBsgD2xqISAgDiAaQQFqIAAoAiRBAWsgGkEBaiAAKAIkQQFrSBsgD2xqISEgDiAaQQJqIAAoAiRBAWsgGkECaiAAKAIkQQFrSBsgD2xqISIgDiAaQQNqIAAoAiRBAWsgGkEDaiAAKAIkQQFrSBsgD2xqISMgDiAaQQRqIAAoAiRBAWsgGkEEaiAAKAIkQQFrSBsgD2xqISQgDiAaQQVqIAAoAiRBAWsgGkEFaiAAKAIkQQFrSBsgD2xqISUgDiAaQQZqIAAoAiRBAWsgGkEGaiAAKAIkQQFrSBsgD2xqISYgDiAaQQdqIAAoAiRBAWsgGkEHaiAAKAIkQQFrSBsgD2xqISdBACEoIAUhKSAoIClJBEADQCADIChBCGxqISogICAoav0ABAAhKyAhIChq/QAEACEsICIgKGr9AAQAIS0gIyAoav0ABAAhLiArICz9DQABAgMQERITBAUGBxQVFhchLyAtIC79DQABAgMQERITBAUGBxQVFhchMCArICz9DQgJCgsYGRobDA0ODxwdHh8hMSAtIC79DQgJCgsYGRobDA0ODxwdHh8hMiAqIC8gMP0NAAECAwQFBgcQERITFBUWFyAAKgIw/RP95gH9CwQAICogLyAw/Q0ICQoLDA0ODxgZGhscHR4fIAAqAjD9E/3mAf0LBCAgKiAxIDL9DQABAgMEBQYHEBESExQVFhcgACoCMP0T/eYB/QsEQCAqIDEgMv0NCAkKCwwNDg8YGRobHB0eHyAAKgIw/RP95gH9CwRgICQgKGr9AAQAITMgJSAoav0ABAAhNCAmIChq/QAEACE1ICcgKGr9AAQAITYgMyA0/Q0AAQIDEBESEwQFBgcUFRYXITcgNSA2/Q0AAQIDEBESEwQFBgcUFRYXITggMyA0/Q0ICQoLGBkaGwwNDg8cHR4fITkgNSA2/Q0ICQoLGBkaGwwNDg8cHR4fITogKiA3IDj9DQABAgMEBQYHEBESExQVFhcgACoCMP0T/eYB/QsEECAqIDcgOP0NCAkKCwwNDg8YGRobHB0eHyAAKgIw/RP95gH9CwQwICogOSA6/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBFAgKiA5IDr9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEcCAoQRBqISggKCApSQ0ACwsgByE7IAggG0EDakEFdGohPCA7IDxJBEADQCA7/QwAAAAAAAAAAAAAAAAAAAAA/QsEACA7QRBqITsgOyA8SQ0ACwsgACgCDARAIBQgGkEAaiAAKAIkQQFrIBpBAGogACgCJEEBa0gbIBVsaiE9IBQgGkEBaiAAKAIkQQFrIBpBAWogACgCJEEBa0gbIBVsaiE+IBQgGkECaiAAKAIkQQFrIBpBAmogACgCJEEBa0gbIBVsaiE/IBQgGkEDaiAAKAIkQQFrIBpBA2ogACgCJEEBa0gbIBVsaiFAIBQgGkEEaiAAKAIkQQFrIBpBBGogACgCJEEBa0gbIBVsaiFBIBQgGkEFaiAAKAIkQQFrIBpBBWogACgCJEEBa0gbIBVsaiFCIBQgGkEGaiAAKAIkQQFrIBpBBmogACgCJEEBa0gbIBVsaiFDIBQgGkEHaiAAKAIkQQFrIBpBB2ogACgCJEEBa0gbIBVsaiFEQQAhRSAbQQJ0IUYgRSBGSQRAA0AgCCBFQQhsaiFHID0gRWr9AAQAIUggPiBFav0ABAAhSSA/IEVq/QAEACFKIEAgRWr9AAQAIUsgSCBJ/Q0AAQIDEBESEwQFBgcUFRYXIUwgSiBL/Q0AAQIDEBESEwQFBgcUFRYXIU0gSCBJ/Q0ICQoLGBkaGwwNDg8cHR4fIU4gSiBL/Q0ICQoLGBkaGwwNDg8cHR4fIU8gRyBMIE39DQABAgMEBQYHEBESExQVFhdBkAL9AAQA/eYB/QsEACBHIEwgTf0NCAkKCwwNDg8YGRobHB0eH0GQAv0ABAD95gH9CwQgIEcgTiBP/Q0AAQIDBAUGBxAREhMUFRYXQZAC/QAEAP3mAf0LBEAgRyBOIE/9DQgJCgsMDQ4PGBkaGxwdHh9BkAL9AAQA/eYB/QsEYCBBIEVq/QAEACFQIEIgRWr9AAQAIVEgQyBFav0ABAAhUiBEIEVq/QAEACFTIFAgUf0NAAECAxAREhMEBQYHFBUWFyFUIFIgU/0NAAECAxAREhMEBQYHFBUWFyFVIFAgUf0NCAkKCxgZGhsMDQ4PHB0eHyFWIFIgU/0NCAkKCxgZGhsMDQ4PHB0eHyFXIEcgVCBV/Q0AAQIDBAUGBxAREhMUFRYXQZAC/QAEAP3mAf0LBBAgRyBUIFX9DQgJCgsMDQ4PGBkaGxwdHh9BkAL9AAQA/eYB/QsEMCBHIFYgV/0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwRQIEcgViBX/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBHAgRUEQaiFFIEUgRkkNAAsLCyAQIBEgGyADIAUgCBB5IAhBAGogCCAbQQV0ahB6IVggCEEQaiAIIBtBBXRqEHohWUEAIVogGyFbIFogW0kEQANAIBIgWiATbGohXCAIIFpBwABqIBsgWkHAAGogG0gbQQV0aiFdQQAhXiAGIV8gXiBfSQRAA0AgXCBeaiATIAggWkEFdGogXSAHIF5BCGxqEHsgXkEQaiFeIF4gX0kNAAsLIFpBwABqIVogWiBbSQ0ACwsgGCAaQQBqIAAoAiRBAWsgGkEAaiAAKAIkQQFrSBsgGWxqIWAgGCAaQQFqIAAoAiRBAWsgGkEBaiAAKAIkQQFrSBsgGWxqIWEgGCAaQQJqIAAoAiRBAWsgGkECaiAAKAIkQQFrSBsgGWxqIWIgGCAaQQNqIAAoAiRBAWsgGkEDaiAAKAIkQQFrSBsgGWxqIWMgGCAaQQRqIAAoAiRBAWsgGkEEaiAAKAIkQQFrSBsgGWxqIWQgGCAaQQVqIAAoAiRBAWsgGkEFaiAAKAIkQQFrSBsgGWxqIWUgGCAaQQZqIAAoAiRBAWsgGkEGaiAAKAIkQQFrSBsgGWxqIWYgGCAaQQdqIAAoAiRBAWsgGkEHaiAAKAIkQQFrSBsgGWxqIWdBACFoIAYhaSBoIGlJBEADQCAHIGhBCGxqIWogav0ABAAhayBq/QAEECFsIGr9AAQgIW0gav0ABDAhbiBq/QAEQCFvIGr9AARQIXAgav0ABGAhcSBq/QAEcCFyIGsgWP3nASFzIG0gWP3nASF0IG8gWP3nASF1IHEgWP3nASF2IHMgdP0NAAECAxAREhMEBQYHFBUWFyF3IHUgdv0NAAECAxAREhMEBQYHFBUWFyF4IHMgdP0NCAkKCxgZGhsMDQ4PHB0eHyF5IHUgdv0NCAkKCxgZGhsMDQ4PHB0eHyF6IGAgaGogdyB4/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBhIGhqIHcgeP0NCAkKCwwNDg8YGRobHB0eH/0LBAAgYiBoaiB5IHr9DQABAgMEBQYHEBESExQVFhf9CwQAIGMgaGogeSB6/Q0ICQoLDA0ODxgZGhscHR4f/QsEACBsIFn95wEheyBuIFn95wEhfCBwIFn95wEhfSByIFn95wEhfiB7IHz9DQABAgMQERITBAUGBxQVFhchfyB9IH79DQABAgMQERITBAUGBxQVFhchgAEgeyB8/Q0ICQoLGBkaGwwNDg8cHR4fIYEBIH0gfv0NCAkKCxgZGhsMDQ4PHB0eHyGCASBkIGhqIH8ggAH9DQABAgMEBQYHEBESExQVFhf9CwQAIGUgaGogfyCAAf0NCAkKCwwNDg8YGRobHB0eH/0LBAAgZiBoaiCBASCCAf0NAAECAwQFBgcQERITFBUWF/0LBAAgZyBoaiCBASCCAf0NCAkKCwwNDg8YGRobHB0eH/0LBAAgaEEQaiFoIGggaUkNAAsLIAlBAWohCSAJIApJDQALCwsLyAoBAEHAAAvACgAAQEAAAEBAAABAQAAAQEAAAMBAAADAQAAAwEAAAMBAAAAAgAAAAIAAAACAAAAAgAAAsMIAALDCAACwwgAAsMI7qrg/O6q4PzuquD87qrg/AABASwAAQEsAAEBLAABASwCAMb8AgDG/AIAxvwCAMb+DgF45g4BeOYOAXjmDgF45YQu2OmELtjphC7Y6YQu2OomICDyJiAg8iYgIPImICDyrqio9q6oqPauqKj2rqio9q6oqPquqKj6rqio+q6oqPgAAAD8AAAA/AAAAPwAAAD8AAIA/AACAPwAAgD8AAIA/fwAAAH8AAAB/AAAAfwAAAAAAgH8AAIB/AACAfwAAgH8AAIA4AACAOAAAgDgAAIA4AAAARgAAAEYAAABGAAAARgDwf0cA8H9HAPB/RwDwf0d5IpI9eSKSPXkikj15IpI9KkLMPypCzD8qQsw/KkLMPwAA0MIAANDCAADQwgAA0MIAALJCAACyQgAAskIAALJCAQ1QOQENUDkBDVA5AQ1QOTMzsz4zM7M+MzOzPjMzsz4AAIAAAACAAAAAgAAAAIAA8wQ1P/MENT/zBDU/8wQ1PwAAAEsAAABLAAAASwAAAEsXAAAAFwAAABcAAAAXAAAA//9/AP//fwD//38A//9/ADmOYz45jmM+OY5jPjmOYz4lSZI+JUmSPiVJkj4lSZI+zczMPs3MzD7NzMw+zczMPquqKj+rqio/q6oqP6uqKj8AAABAAAAAQAAAAEAAAABAAACA/wAAgP8AAID/AACA/xhyMT8YcjE/GHIxPxhyMT+kJ7M8pCezPKQnszykJ7M80Q1dvdENXb3RDV290Q1dvYmICD6JiAg+iYgIPomICD6rqqq+q6qqvquqqr6rqqq+mpmZPpqZmT6amZk+mpmZPgW6pz4Fuqc+BbqnPgW6pz4i3Ic/ItyHPyLchz8i3Ic/4wC6v+MAur/jALq/4wC6v+PwtT/j8LU/4/C1P+PwtT+OqZG+jqmRvo6pkb6OqZG+BnmCPgZ5gj4GeYI+BnmCPgAAgD4AAIA+AACAPgAAgD5yFty8chbcvHIW3LxyFty8kRfnPZEX5z2RF+c9kRfnPaOTwL6jk8C+o5PAvqOTwL67bpA/u26QP7tukD+7bpA/g/miPoP5oj6D+aI+g/miPgAAScAAAEnAAABJwAAAScAAoH26AKB9ugCgfboAoH26aSEitGkhIrRpISK0aSEitDGSMC8xkjAvMZIwLzGSMC8rMteyKzLXsisy17IrMteyHe84Nh3vODYd7zg2He84NgENULkBDVC5AQ1QuQENULmrqiq+q6oqvquqKr6rqiq+AQAAAAEAAAABAAAAAQAAAAAAAAABAAAAAgAAAAMAAAD///9/////f////3////9//38AAP9/AAD/fwAA/38AAAAAAHAAAABwAAAAcAAAAHAAAIAHAACABwAAgAcAAIAHAAQAAAAEAAAABAAAAAQAAAAAgDMAAIAzAACAMwAAgDMAAIABAACAAQAAgAEAAIABAACAAwAAgAMAAIADAACAAwMAAAADAAAAAwAAAAMAAAAAAIANAACADQAAgA0AAIANAAB/QwAAf0MAAH9DAAB/QwQCgTsEAoE7BAKBOwQCgTsAAABDAAAAQwAAAEMAAABDwP///8D////A////wP///w8ADwAPAA8ADwAPAA8ADwAPAAAADwAAAA8AAAAPAAAADw8PDw8PDw8PDw8PDw8PDwEBAQEBAQEBAQEBAQEBAQFAAEAAQABAAEAAQABAAEAAAPj//wD4//8A+P//APj//wCYgAEEbmFtZQGxD30AA3NpbgEDY29zAhhzdG9yZV9zb21lLmkzMi5mMzJ4NC5pMzIDBWFkZC5mBAVzdWIuZgUFbXVsLmYGBW1heC5mBwVtaW4uZggFYWJzLmYJB2VxdWFsLmYKCm5vdEVxdWFsLmYLCWdyZWF0ZXIuZgwQZ3JlYXRlck9yRXF1YWwuZg0IbGVzc2VyLmYOD2xlc3Nlck9yRXF1YWwuZg8FZGl2LmYQBnNxcnQuZhEGY2VpbC5mEgdmbG9vci5mEwtyb3VuZEV2ZW4uZhQIbXVsQWRkLmYVB2NsYW1wLmYWB3ByZWx1LmYXC2hhcmRTd2lzaC5mGAZzaWx1LmYZB2lzTmFOLmYaDGlzSW5maW5pdGUuZhsLdG9JbnRlZ2VyLmYcCHRvSGFsZi5mHQpnZWx1VGFuaC5mHgVleHAuZh8HZXhwbTEuZiAFbG9nLmYhCXNpZ21vaWQuZiIGdGFuaC5mIwVlcmYuZiQGZ2VsdS5mJQVzaW4uZiYFY29zLmYnBWFkZC5pKAVzdWIuaSkFbXVsLmkqBW1heC5pKwVtaW4uaSwFYWJzLmktB2VxdWFsLmkuCm5vdEVxdWFsLmkvCWdyZWF0ZXIuaTAQZ3JlYXRlck9yRXF1YWwuaTEIbGVzc2VyLmkyD2xlc3Nlck9yRXF1YWwuaTMGY29weS5pNAd3aGVyZS5pNQxsb2dpY2FsQW5kLmk2C2xvZ2ljYWxPci5pNwxsb2dpY2FsWG9yLmk4DGxvZ2ljYWxOb3QuaTkJdG9GbG9hdC5pOgZjZWxsLmk7C2VsZW1lbnR3aXNlPAljb3B5Q2VsbHM9DXJlZHVjZUNvbHVtbnM+EHJlZHVjZVJvd3MuYWRkLmY/EHJlZHVjZVJvd3MubXVsLmZAEHJlZHVjZVJvd3MubWF4LmZBEHJlZHVjZVJvd3MubWluLmZCEHJlZHVjZVJvd3MuYWRkLmlDEHJlZHVjZVJvd3MubWF4LmlEEHJlZHVjZVJvd3MubWluLmlFF3NvZnRtYXhfcm93LmkzMi5pMzIuaTMyRgdzb2Z0bWF4Rwlub3JtYWxpemVIBmdhdGhlckkHc2NhdHRlckoIbG9va3VwLjRLCGxvb2t1cC44TAlsb29rdXAuMTZNCWxvb2t1cC4zMk4GcGFjay40TwZwYWNrLjhQB3BhY2suMTZRB3BhY2suMzJSCHVucGFjay40Uwh1bnBhY2suOFQJdW5wYWNrLjE2VQl1bnBhY2suMzJWB3RhYmxlLjRXB3RhYmxlLjhYDHF1YW50aXplLjQuMlkMcXVhbnRpemUuNC4xWgxxdWFudGl6ZS44LjJbDHF1YW50aXplLjguMVwrX29uZV9yb3cuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi4zMl0qX3RpbGVzLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuNi40XipfdGlsZXMuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi40LjRfDHByb2R1Y3QuMzIuNGArX29uZV9yb3cuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi4xNmEhX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi4xNi40Ygxwcm9kdWN0LjE2LjRjI19hZGRfb3V0bGllcnMuaTMyLmkzMi5pMzIuaTMyLmkzMi4yZCpfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjhlIF93aWRlbl9wYW5lbC5pMzIuaTMyLmkzMi5pMzIuOC4yZipfdGlsZXMuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi40LjJnC3Byb2R1Y3QuOC4yaCBfd2lkZW5fcGFuZWwuaTMyLmkzMi5pMzIuaTMyLjguMWkjX2FkZF9vdXRsaWVycy5pMzIuaTMyLmkzMi5pMzIuaTMyLjFqKl90aWxlcy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjQuMWsLcHJvZHVjdC44LjFsKl9vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuNG0gX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi40LjJuC3Byb2R1Y3QuNC4ybyBfd2lkZW5fcGFuZWwuaTMyLmkzMi5pMzIuaTMyLjQuMXALcHJvZHVjdC40LjFxIF9waXhlbC5pMzIuaTMyLmkzMi5pMzIuaTMyLkZhbHNlcglkZXB0aHdpc2VzH19waXhlbC5pMzIuaTMyLmkzMi5pMzIuaTMyLlRydWV0B21heFBvb2x1CG1hc2tFbmRzdiNfd2VpZ2h0ZWRfc3VtLmkzMi5pMzIuaTMyLmkzMi5pMzIuOHcjX3dlaWdodGVkX3N1bS5pMzIuaTMyLmkzMi5pMzIuaTMyLjF4CWF0dGVuZE9uZXkjX2FkZF9zY29yZXMuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzJ6D19wb3dlcnMuaTMyLmkzMnsfX2FkZF92YWx1ZXMuaTMyLmkzMi5pMzIuaTMyLmkzMnwLYXR0ZW5kRWlnaHQC3HB7AgMAAnAwAQJwMQICcDIDDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgQPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2BQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYGDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2CA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0CQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYKDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgsPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYNDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng4PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Dw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYQDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQRDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQSDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQTDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQUEQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4FREAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBYPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Fw0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0GBkAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBoNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBsNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBwRAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgdGwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOB4dAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB8fAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIgFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQhGQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2IhsAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgjHwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAdA3YyMR4DdjIyJB8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMiUXAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNCYXAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNCcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2KA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYpDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NioPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Kw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYsDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQtDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ni4PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Lw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYwDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjEPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Mg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYzDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQ0EQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4NQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY2DwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2OA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0OQ0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Og8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY7KgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2Mzc8GQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMD0QAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExPg0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Pw0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4QA0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4QQ0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Qg0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Qw0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4RA0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4RR0AAnAwAQJwMQICcDIDAnYwBAJ2MQUCdjIGAnYzBwJ2NAgCdjUJAnY2CgJ2NwsCdjgMAnY5DQN2MTAOA3YxMQ8DdjEyEAN2MTMRA3YxNBIDdjE1EwN2MTYUA3YxNxUDdjE4FgN2MTkXA3YyMBgDdjIxGQN2MjIaA3YyMxsDdjI0HAN2MjVGBwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjJHHwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNkgQAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExSRAAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTFKDgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5Sw4AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OUwVAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNk0OAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjlOMgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2MzcqA3YzOCsDdjM5LAN2NDAtA3Y0MS4DdjQyLwN2NDMwA3Y0NDEDdjQ1TyIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlQIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVEiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5UjIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NVMiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5VCIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlVIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVYSAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxM1cSAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxM1goAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1WS4AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDFaKAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNVsuAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxXEMAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMh8DdjIzIAN2MjQhA3YyNSIDdjI2IwN2MjckA3YyOCUDdjI5JgN2MzAnA3YzMSgDdjMyKQN2MzMqA3YzNCsDdjM1LAN2MzYtA3YzNy4DdjM4LwN2MzkwA3Y0MDEDdjQxMgN2NDIzA3Y0MzQDdjQ0NQN2NDU2A3Y0NjcDdjQ3OAN2NDg5A3Y0OToDdjUwOwN2NTE8A3Y1Mj0DdjUzPgN2NTQ/A3Y1NUADdjU2QQN2NTdCA3Y1OF02AAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDAxA3Y0MTIDdjQyMwN2NDM0A3Y0NDUDdjQ1XiwAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMh8DdjIzIAN2MjQhA3YyNSIDdjI2IwN2MjckA3YyOCUDdjI5JgN2MzAnA3YzMSgDdjMyKQN2MzMqA3YzNCsDdjM1XyYAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzM2AxAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDBhCgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjViJgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzYxAAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMGRPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDAxA3Y0MTIDdjQyMwN2NDM0A3Y0NDUDdjQ1NgN2NDY3A3Y0NzgDdjQ4OQN2NDk6A3Y1MDsDdjUxPAN2NTI9A3Y1Mz4DdjU0PwN2NTVAA3Y1NkEDdjU3QgN2NThDA3Y1OUQDdjYwRQN2NjFGA3Y2MkcDdjYzSAN2NjRJA3Y2NUoDdjY2SwN2NjdMA3Y2OE0DdjY5TgN2NzBlCQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NGaUAQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAdA3YyMR4DdjIyHwN2MjMgA3YyNCEDdjI1IgN2MjYjA3YyNyQDdjI4JQN2MjkmA3YzMCcDdjMxKAN2MzIpA3YzMyoDdjM0KwN2MzUsA3YzNi0DdjM3LgN2MzgvA3YzOTADdjQwMQN2NDEyA3Y0MjMDdjQzNAN2NDQ1A3Y0NTYDdjQ2NwN2NDc4A3Y0ODkDdjQ5OgN2NTA7A3Y1MTwDdjUyPQN2NTM+A3Y1ND8DdjU1QAN2NTZBA3Y1N0IDdjU4QwN2NTlEA3Y2MEUDdjYxRgN2NjJHA3Y2M0gDdjY0SQN2NjVKA3Y2NksDdjY3TAN2NjhNA3Y2OU4DdjcwTwN2NzFQA3Y3MlEDdjczUgN2NzRTA3Y3NVQDdjc2VQN2NzdWA3Y3OFcDdjc5WAN2ODBZA3Y4MVoDdjgyWwN2ODNcA3Y4NF0Ddjg1XgN2ODZfA3Y4N2ADdjg4YQN2ODliA3Y5MGMDdjkxZAN2OTJlA3Y5M2YDdjk0ZwN2OTVoA3Y5NmkDdjk3agN2OThrA3Y5OWwEdjEwMG0EdjEwMW4EdjEwMm8EdjEwM3AEdjEwNHEEdjEwNXIEdjEwNnMEdjEwN3QEdjEwOHUEdjEwOXYEdjExMHcEdjExMXgEdjExMnkEdjExM3oEdjExNHsEdjExNXwEdjExNn0EdjExN34EdjExOH8EdjExOYABBHYxMjCBAQR2MTIxggEEdjEyMoMBBHYxMjOEAQR2MTI0hQEEdjEyNYYBBHYxMjaHAQR2MTI3iAEEdjEyOIkBBHYxMjmKAQR2MTMwiwEEdjEzMYwBBHYxMzKNAQR2MTMzjgEEdjEzNI8BBHYxMzWQAQR2MTM2kQEEdjEzN5IBBHYxMziTAQR2MTM5ZykAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNmgcAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzaRAAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMGpkAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDAxA3Y0MTIDdjQyMwN2NDM0A3Y0NDUDdjQ1NgN2NDY3A3Y0NzgDdjQ4OQN2NDk6A3Y1MDsDdjUxPAN2NTI9A3Y1Mz4DdjU0PwN2NTVAA3Y1NkEDdjU3QgN2NThDA3Y1OUQDdjYwRQN2NjFGA3Y2MkcDdjYzSAN2NjRJA3Y2NUoDdjY2SwN2NjdMA3Y2OE0DdjY5TgN2NzBPA3Y3MVADdjcyUQN2NzNSA3Y3NFMDdjc1VAN2NzZVA3Y3N1YDdjc4VwN2NzlYA3Y4MFkDdjgxWgN2ODJbA3Y4M1wDdjg0XQN2ODVeA3Y4Nl8Ddjg3YAN2ODhhA3Y4OWIDdjkwYwN2OTFrJQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMmw3AAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIfA3YyMyADdjI0IQN2MjUiA3YyNiMDdjI3JAN2MjglA3YyOSYDdjMwJwN2MzEoA3YzMikDdjMzKgN2MzQrA3YzNSwDdjM2LQN2MzcuA3YzOC8DdjM5MAN2NDAxA3Y0MTIDdjQyMwN2NDM0A3Y0NDUDdjQ1NgN2NDZtEQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEybikAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNm8cAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzcCUAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzJxKwACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjQKAnY1CwJ2NgwCdjcNAnY4DgJ2OQ8DdjEwEAN2MTERA3YxMhIDdjEzEwN2MTQUA3YxNRUDdjE2FgN2MTcXA3YxOBgDdjE5GQN2MjAaA3YyMRsDdjIyHAN2MjMdA3YyNB4DdjI1HwN2MjYgA3YyNyEDdjI4IgN2MjkjA3YzMCQDdjMxJQN2MzImA3YzMycDdjM0KAN2MzUpA3YzNioDdjM3chcAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOHMrAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1FQN2MTYWA3YxNxcDdjE4GAN2MTkZA3YyMBoDdjIxGwN2MjIcA3YyMx0DdjI0HgN2MjUfA3YyNiADdjI3IQN2MjgiA3YyOSMDdjMwJAN2MzElA3YzMiYDdjMzJwN2MzQoA3YzNSkDdjM2KgN2Mzd0FwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4dQgAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2M3YYAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1FQN2MTYWA3YxNxcDdjE4dwoAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0eDMAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NTIDdjQ2eR0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnYwBwJ2MQgCdjIJAnYzCgJ2NAsCdjUMAnY2DQJ2Nw4CdjgPAnY5EAN2MTARA3YxMRIDdjEyEwN2MTMUA3YxNBUDdjE1FgN2MTYXA3YxNxgDdjE4GQN2MTkaA3YyMBsDdjIxHAN2MjJ6DgACcDABAnAxAgJ2MAMCdjEEAnYyBQJ2MwYCdjQHAnY1CAJ2NgkCdjcKAnY4CwJ2OQwDdjEwDQN2MTF7FQACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjQKAnY1CwJ2NgwCdjcNAnY4DgJ2OQ8DdjEwEAN2MTERA3YxMhIDdjEzEwN2MTQUA3YxNXyDAQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2MzcqA3YzOCsDdjM5LAN2NDAtA3Y0MS4DdjQyLwN2NDMwA3Y0NDEDdjQ1MgN2NDYzA3Y0NzQDdjQ4NQN2NDk2A3Y1MDcDdjUxOAN2NTI5A3Y1MzoDdjU0OwN2NTU8A3Y1Nj0DdjU3PgN2NTg/A3Y1OUADdjYwQQN2NjFCA3Y2MkMDdjYzRAN2NjRFA3Y2NUYDdjY2RwN2NjdIA3Y2OEkDdjY5SgN2NzBLA3Y3MUwDdjcyTQN2NzNOA3Y3NE8Ddjc1UAN2NzZRA3Y3N1IDdjc4UwN2NzlUA3Y4MFUDdjgxVgN2ODJXA3Y4M1gDdjg0WQN2ODVaA3Y4NlsDdjg3XAN2ODhdA3Y4OV4DdjkwXwN2OTFgA3Y5MmEDdjkzYgN2OTRjA3Y5NWQDdjk2ZQN2OTdmA3Y5OGcDdjk5aAR2MTAwaQR2MTAxagR2MTAyawR2MTAzbAR2MTA0bQR2MTA1bgR2MTA2bwR2MTA3cAR2MTA4cQR2MTA5cgR2MTEwcwR2MTExdAR2MTEydQR2MTEzdgR2MTE0dwR2MTE1eAR2MTE2eQR2MTE3egR2MTE4ewR2MTE5fAR2MTIwfQR2MTIxfgR2MTIyfwR2MTIzgAEEdjEyNIEBBHYxMjWCAQR2MTI2";
var OPERATORS2 = ["add.f", "sub.f", "mul.f", "max.f", "min.f", "abs.f", "equal.f", "notEqual.f", "greater.f", "greaterOrEqual.f", "lesser.f", "lesserOrEqual.f", "div.f", "sqrt.f", "ceil.f", "floor.f", "roundEven.f", "mulAdd.f", "clamp.f", "prelu.f", "hardSwish.f", "silu.f", "isNaN.f", "isInfinite.f", "toInteger.f", "toHalf.f", "geluTanh.f", "exp.f", "expm1.f", "log.f", "sigmoid.f", "tanh.f", "erf.f", "gelu.f", "sin.f", "cos.f", "add.i", "sub.i", "mul.i", "max.i", "min.i", "abs.i", "equal.i", "notEqual.i", "greater.i", "greaterOrEqual.i", "lesser.i", "lesserOrEqual.i", "copy.i", "where.i", "logicalAnd.i", "logicalOr.i", "logicalXor.i", "logicalNot.i", "toFloat.i", "cell.i"];
var SIGNATURES = { "elementwise": { "operator": "i32", "y": "i32", "a": "i32", "b": "i32", "c": "i32", "axes": "i32", "chunk": "i32" }, "copyCells": { "operator": "i32", "y": "i32", "a": "i32", "b": "i32", "c": "i32", "axes": "i32", "chunk": "i32" }, "reduceColumns": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.add.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.mul.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.max.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.min.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.add.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.max.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.min.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "softmax": { "x": "i32", "y": "i32", "length": "i32" }, "normalize": { "x": "i32", "y": "i32", "length": "i32", "centred": "i32", "scale": "i32", "bias": "i32", "epsilon": "f32" }, "gather": { "x": "i32", "y": "i32", "positions": "i32", "size": "i32", "count": "i32", "inner": "i32" }, "scatter": { "x": "i32", "y": "i32", "positions": "i32", "size": "i32", "count": "i32", "inner": "i32" }, "lookup.4": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.8": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.16": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.32": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "pack.4": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.8": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.16": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.32": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.4": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.8": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.16": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.32": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "table.4": { "y": "i32", "scales": "i32", "areHalves": "i32", "zeros": "i32", "flip": "i32", "columns": "i32", "entries": "i32", "first": "i32", "byColumn": "i32", "byBlock": "i32", "repeats": "i32" }, "table.8": { "y": "i32", "scales": "i32", "areHalves": "i32", "zeros": "i32", "flip": "i32", "columns": "i32", "entries": "i32", "first": "i32", "byColumn": "i32", "byBlock": "i32", "repeats": "i32" }, "quantize.4.2": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "quantize.4.1": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "quantize.8.2": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "quantize.8.1": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "product.32.4": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.16.4": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.8.2": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.8.1": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.4.2": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.4.1": { "a": "i32", "factor": "i32", "b": "i32", "bits": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "panelStride": "i32", "matrixStride": "i32", "queues": "i32", "table": "i32", "tableMatrixStride": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "depthwise": { "x": "i32", "y": "i32", "weights": "i32", "bias": "i32", "low": "f32", "high": "f32", "channels": "i32", "height": "i32", "width": "i32", "rows": "i32", "columns": "i32", "windowHeight": "i32", "windowWidth": "i32", "rowStep": "i32", "columnStep": "i32", "rowDilation": "i32", "columnDilation": "i32", "top": "i32", "left": "i32" }, "maxPool": { "x": "i32", "y": "i32", "weights": "i32", "bias": "i32", "low": "f32", "high": "f32", "channels": "i32", "height": "i32", "width": "i32", "rows": "i32", "columns": "i32", "windowHeight": "i32", "windowWidth": "i32", "rowStep": "i32", "columnStep": "i32", "rowDilation": "i32", "columnDilation": "i32", "top": "i32", "left": "i32" }, "maskEnds": { "mask": "i32", "y": "i32", "length": "i32" }, "attendOne": { "query": "i32", "key": "i32", "value": "i32", "mask": "i32", "ends": "i32", "y": "i32", "strides": "i32", "heads": "i32", "group": "i32", "queries": "i32", "depth": "i32", "width": "i32", "scale": "f32" }, "attendEight": { "query": "i32", "key": "i32", "value": "i32", "mask": "i32", "ends": "i32", "y": "i32", "strides": "i32", "heads": "i32", "group": "i32", "queries": "i32", "depth": "i32", "width": "i32", "scale": "f32" } };
var RESERVED_BYTES = 4096;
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
var Constant = class {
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

// bridge/web/polyfill/engine/memory.js
var [ALIGNMENT, PAGE, MOST_PAGES] = [64, 2 ** 16, 2 ** 16];
var OVERRUN = 256;
var aligned = (bytes) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
var Allocator = class {
  /** In the order of their addresses. @type {{ start: number, end: number }[]} */
  #holes = [];
  /** @type {Map<number, number>} */
  #ends = /* @__PURE__ */ new Map();
  /** @param {number} start */
  constructor(start) {
    this.top = start;
  }
  /** @param {number} bytes */
  allocate(bytes) {
    const size = aligned(bytes || 1);
    let best;
    for (const hole of this.#holes) {
      const room = hole.end - hole.start;
      if (room >= size && !(best && best.end - best.start <= room)) best = hole;
    }
    const start = best?.start ?? this.top;
    if (!best) this.top += size;
    else if ((best.start += size) === best.end) this.#holes.splice(this.#holes.indexOf(best), 1);
    this.#ends.set(start, start + size);
    return start;
  }
  /** @param {number} address */
  free(address) {
    const holes = this.#holes;
    const hole = { start: address, end: (
      /** @type {number} */
      this.#ends.get(address)
    ) };
    this.#ends.delete(address);
    let at = holes.length;
    while (at && holes[at - 1].start > address) at--;
    if (holes[at]?.start === hole.end) hole.end = holes.splice(at, 1)[0].end;
    if (holes[at - 1]?.end === hole.start) hole.start = holes.splice(--at, 1)[0].start;
    if (hole.end === this.top) this.top = hole.start;
    else holes.splice(at, 0, hole);
  }
};
var megabytes = (bytes) => `${Math.ceil(bytes / 1e6)} MB`;
var Memory = class {
  #allocator = new Allocator(RESERVED_BYTES);
  #arena = { address: 0, bytes: 0 };
  /** @param {boolean} shared */
  constructor(shared) {
    this.wasm = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared });
    this.buffer = this.wasm.buffer;
  }
  /** @param {number} bytes @param {string} purpose */
  allocate(bytes, purpose) {
    const address = this.#allocator.allocate(bytes);
    const needed = this.#allocator.top + OVERRUN;
    try {
      if (needed > this.buffer.byteLength) this.#grow(needed);
    } catch (cause) {
      this.free(address);
      const limit = needed > MOST_PAGES * PAGE ? "WebAssembly can address" : "the browser gives";
      throw new Error(
        `out of memory: ${megabytes(bytes)} for ${purpose} make ${megabytes(needed)} in all, which is more than ${limit}. Use smaller inputs, or convert with --weights int4`,
        { cause }
      );
    }
    return address;
  }
  /** Each growth makes the browser look at its garbage, so there are few. @param {number} needed */
  #grow(needed) {
    const [pages, missing] = [this.buffer.byteLength, needed].map((n) => Math.ceil(n / PAGE));
    try {
      this.wasm.grow(Math.max(missing - pages, pages >> 1));
    } catch {
      this.wasm.grow(missing - pages);
    }
    this.buffer = this.wasm.buffer;
  }
  /** @param {number} address */
  free(address) {
    this.#allocator.free(address);
  }
  /** The activations' place. Graphs run one at a time, so they share it. @param {number} bytes */
  arena(bytes) {
    if (bytes > this.#arena.bytes) {
      if (this.#arena.bytes) this.free(this.#arena.address);
      this.#arena = { address: 0, bytes: 0 };
      this.#arena = { address: this.allocate(bytes, "a graph's activations"), bytes };
    }
    return this.#arena.address;
  }
};

// bridge/web/polyfill/engine/threads.js
var PIECES_A_THREAD = 8;
var START_MILLISECONDS = 1e3;
function protocol(board, kernels, thread) {
  const [OFFERED, CALL, TAKEN, DONE, ASLEEP, FAILED] = [0, 1, 16, 32, 48, 49];
  const SPINS = 2e5;
  const { add: add2, compareExchange, exchange, load, notify, wait } = Atomics;
  function work() {
    for (let ticket; (load(board, OFFERED) - (ticket = load(board, TAKEN)) | 0) > 0; ) {
      if (compareExchange(board, TAKEN, ticket, ticket + 1) !== ticket) continue;
      const first = (ticket - board[CALL] | 0) * board[CALL + 1];
      const last = Math.min(first + board[CALL + 1], board[CALL + 2]);
      const scratch = board[CALL + 5] + thread * board[CALL + 6];
      try {
        kernels[board[CALL + 3]](board[CALL + 4], first, last, scratch);
      } catch {
        add2(board, FAILED, 1);
      }
      add2(board, DONE, 1);
    }
  }
  return {
    /** @param {number} size Of a piece. @param {number} items @param {number[]} call */
    offer(size, items, ...call) {
      board.set([board[OFFERED], size, items, ...call], CALL);
      add2(board, OFFERED, Math.ceil(items / size));
      if (load(board, ASLEEP)) notify(board, OFFERED);
      work();
      while (load(board, DONE) !== board[OFFERED]) ;
      if (board[FAILED] && exchange(board, FAILED, 0)) throw new Error("a kernel has failed");
    },
    serve() {
      for (; ; ) {
        const seen = load(board, OFFERED);
        work();
        for (let spins = SPINS; spins && load(board, OFFERED) === seen; ) spins--;
        if (load(board, OFFERED) !== seen) continue;
        add2(board, ASLEEP, 1);
        wait(board, OFFERED, seen);
        add2(board, ASLEEP, -1);
      }
    }
  };
}
var WORKER = `onmessage = ({ data: { module, memory, board, thread } }) => {
  const { exports } = new WebAssembly.Instance(module, { host: { memory, sin: Math.sin, cos: Math.cos } });
  postMessage(0);
  (${protocol})(board, Object.values(exports), thread).serve();
}`;
var Threads = class {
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
      (_, i) => new Promise((settle) => {
        const worker = Object.assign(new Worker(script), { onmessage: settle, onerror: settle });
        worker.postMessage({ ...this.#setup, thread: i + 1 });
        this.#workers.push(worker);
        setTimeout(settle, START_MILLISECONDS);
      })
    );
    return this.#started = Promise.allSettled(starts).then(() => URL.revokeObjectURL(script));
  }
  stop() {
    this.#workers.forEach((worker) => worker.terminate());
  }
};

// bridge/web/polyfill/engine/machine.js
var MOST_THREADS = 8;
var LEAST_SHARED_COST = 4e3;
var modules = /* @__PURE__ */ new Map();
function compile2(base64, shared) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  if (shared) bytes[text.indexOf("memory") + "memory".length + 1] |= 2;
  return WebAssembly.compile(bytes);
}
function moduleFor(relaxed, shared) {
  const key = `${relaxed} ${shared}`;
  const module = modules.get(key) ?? (relaxed ? compile2(RELAXED, shared).catch(() => moduleFor(false, shared)) : compile2(PLAIN, shared));
  modules.set(key, module);
  return module;
}
var Machine = class _Machine {
  /** @param {{ threads?: number, relaxedSimd?: boolean }} options */
  static async start({ threads = MOST_THREADS, relaxedSimd = true }) {
    const cores = globalThis.crossOriginIsolated && globalThis.Worker && navigator.hardwareConcurrency;
    const count = Math.max(Math.min(cores || 1, threads), 1);
    const [module, memory] = [await moduleFor(relaxedSimd, count > 1), new Memory(count > 1)];
    const host = { memory: memory.wasm, sin: Math.sin, cos: Math.cos };
    return new _Machine(module, await WebAssembly.instantiate(module, { host }), memory, count);
  }
  #threads;
  /** @param {WebAssembly.Module} module @param {WebAssembly.Instance} instance @param {Memory} memory @param {number} threads */
  constructor(module, { exports }, memory, threads) {
    this.memory = memory;
    this.threads = threads;
    this.kernels = Object.values(exports);
    this.numbers = new Map(Object.keys(exports).map((name, i) => [name, i]));
    this.#threads = threads > 1 ? new Threads(module, memory, this.kernels, threads) : void 0;
  }
  /**
   * @param {{ kernel: number, at: number, items: number, cost: number }} call `at` is its arguments.
   * @param {number} scratch @param {number} scratchBytes For each thread.
   */
  run({ kernel, at, items, cost }, scratch, scratchBytes) {
    if (this.#threads && items > 1 && cost > LEAST_SHARED_COST) {
      this.#threads.share(kernel, at, items, cost / LEAST_SHARED_COST, scratch, scratchBytes);
    } else {
      this.kernels[kernel](at, 0, items, scratch);
    }
  }
  /** Run a kernel that needs no scratch, outside any graph. @param {KernelName} name @param {Record<string, number>} args @param {number} items */
  call(name, args, items) {
    const words = Object.keys(SIGNATURES[name]).map((field) => args[field] ?? 0);
    const at = this.memory.allocate(4 * words.length, "a call");
    new Int32Array(this.memory.buffer, at).set(words);
    this.kernels[
      /** @type {number} */
      this.numbers.get(name)
    ](at, 0, items, 0);
    this.memory.free(at);
  }
  /** Start the workers, unless all this work is too small for them. @param {number[]} costs */
  async expect(costs) {
    if (costs.some((cost) => cost > LEAST_SHARED_COST)) await this.#threads?.start();
  }
  stop() {
    this.#threads?.stop();
  }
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
function withNamedInputs({ dataType, shape, label: label2 }, op2, args) {
  const inputs = Object.values(args).filter((x) => x?.dataType);
  return Object.assign(stepOf(dataType, shape, inputs, { op: op2, args }), { label: label2 });
}
function productOf(step, a, matrix, plan, options) {
  const takesIntegers = product(options.window) === 1 || a.shape[3] % BLOCK === 0;
  const packed = matrix.shape.length === 2 ? packedConstant(matrix, takesIntegers, plan) : void 0;
  const view2 = packed?.table && traced(a);
  const factors = view2 && view2.base.op === "mul" && isWhole(view2) ? view2.base.inputs : [];
  const factor = factors.find((x) => product(x.shape) === 1);
  const image2 = factor ? reshape(factors[1 - factors.indexOf(factor)], a.shape) : a;
  const [top, bottom, left, right] = options.padding;
  const padded = pad(image2, [0, top, left, 0], [0, bottom, right, 0]);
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
var productRewrites = (convolve2) => ({
  matmul(step, plan) {
    const [a, b] = step.inputs;
    return convolve2(step, reshape(a, [1, 1, ...a.shape]), transpose(b), plan, POINTWISE);
  },
  stackedMatmul(step, plan) {
    const [a, b] = step.inputs;
    const image2 = reshape(a, [a.shape[0], 1, a.shape[1], a.shape[2]]);
    return convolve2(step, image2, transpose(b, { permutation: [0, 2, 1] }), plan, POINTWISE);
  },
  conv(step, plan) {
    const [x, filter, bias] = step.inputs;
    const matrix = reshape(filter, [filter.shape[0], product(filter.shape.slice(1))]);
    return convolve2(step, x, matrix, plan, { ...step.args, bias });
  }
});
function joinedMatrices({ inputs: [, , ...matrices], args: { transposed } }) {
  const [[source], height] = [matrices[0].inputs, matrices[0].shape[0]];
  const isPart = ({ op: op2, inputs, args }, i) => op2 === "slice" && inputs[0] === source && !args.axis && args.start === i * height && args.stride === 1;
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
    const { op: op2 = "", args } = layer;
    const extended = (more) => withNamedInputs({ ...step, label: layer.label }, op2, { ...args, ...more });
    if (step.op === "mul" && op2 === "sigmoid" && layer.inputs[0] === other) {
      return stepOf(step.dataType, step.shape, [other], { op: "silu" });
    }
    if (step.op === "add" && op2 === "mul" && other && layer === operand && isFloat(step.dataType)) {
      return stepOf(step.dataType, step.shape, [...layer.inputs, other], { op: "mulAdd" });
    }
    if (op2 !== "product" && op2 !== "depthwise" || args.low !== void 0) return void 0;
    if (step.op === "clamp") return extended(step.args);
    if (step.op !== "add" || op2 !== "product" || !other || args.addend) return void 0;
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
    return new Constant(this.machine, step);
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
var typed = (op2, { dataType }) => `${op2}.${isFloat(dataType) ? "f" : "i"}`;
var number = (plan, value, dataType = "float32") => plan.known(workingArray(dataType).of(value));
var clamped = (plan, x, low, high) => plan.map("clamp.f", plan.result(), [x, number(plan, low), number(plan, high)]);
function elementwise2({ op: op2 = "", inputs }, plan) {
  const operands = inputs.map((x) => plan.view(x));
  return plan.map(typed(op2, inputs[0]), plan.result(), operands, COSTLY.has(op2) ? 1 : void 0);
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
var reduction2 = (operator) => ({ inputs: [x] }, plan) => {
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
var alongRows2 = (kernel) => ({ shape, inputs, args }, plan) => {
  const [x, scale, bias] = [inputs[0], args?.scale, args?.bias].map((x2) => x2 && plan.dense(x2));
  const [length, cells] = [shape[shape.length - 1], product(shape)];
  return plan.call(
    kernel,
    { ...args, x, scale, bias, y: plan.result(), length },
    cells / length,
    cells
  );
};
var geometryOf2 = ({ window, strides, dilations, padding, low = -Infinity, high = Infinity }, from, to) => ({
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
  const call = { x, weights, bias, y: plan.result(), ...geometryOf2(args, x.shape, size) };
  return plan.call(
    kernel,
    call,
    size[0] * size[1],
    0.1 * product(size) * product(window),
    8 * product(window)
  );
};
function attention2({ shape, inputs, args: { scale } }, plan) {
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
  ...Object.fromEntries(Object.keys(VIEWS).map((op2) => [op2, view])),
  product: planProduct,
  depthwise: windows("depthwise"),
  peaks: windows("maxPool"),
  softmax: alongRows2("softmax"),
  normalize: alongRows2("normalize"),
  reduceSum: reduction2("add"),
  reduceProduct: reduction2("mul"),
  reduceMax: reduction2("max"),
  reduceMin: reduction2("min"),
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
function plannerOf({ op: op2 = "", inputs }) {
  if (op2 === "attention")
    return inputs.slice(1, 3).some((x) => x.shape[3] % 4) ? void 0 : attention2;
  if (Object.hasOwn(PLANNERS, op2)) return PLANNERS[op2];
  return inputs.length && operatorNumber(typed(op2, inputs[0])) !== void 0 ? elementwise2 : void 0;
}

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
function isOverwritten(moments2, sources, targets, i) {
  const target = targets.indexOf(sources[i]);
  return target >= 0 && moments2[i] >= moments2[sources.length + target];
}

// bridge/web/polyfill/engine/program.js
var FIELDS = new Map(Object.entries(SIGNATURES).map(([name, x]) => [name, Object.entries(x)]));
var floatWord = new Float32Array(1);
var floatBits = new Int32Array(floatWord.buffer);
function placeInArena(calls) {
  const allocator = new Allocator(0);
  let bytes = 0;
  const allocate = (size) => {
    const offset = allocator.allocate(size);
    bytes = Math.max(bytes, allocator.top);
    return offset;
  };
  const offsets = placeBuffers(calls, allocate, (offset) => allocator.free(offset));
  return { offsets, bytes };
}
var Sequence = class {
  #machine;
  #scratchBytes;
  #arenaBytes;
  #address;
  /** For the arena and then each port: its address, and pairs of a word's index and an offset. */
  #bases;
  #calls;
  /** @param {Machine} machine @param {Call[]} calls @param {number} scratchBytes @param {number} ports */
  constructor(machine, calls, scratchBytes, ports) {
    const { offsets, bytes } = placeInArena(calls);
    this.#machine = machine;
    this.#scratchBytes = aligned(scratchBytes);
    this.#arenaBytes = bytes;
    this.#bases = Array.from({ length: ports + 1 }, () => ({
      address: -1,
      uses: (
        /** @type {number[]} */
        []
      )
    }));
    const words = [];
    const pointers = [];
    const place = ({ base, offset }) => {
      const own = 4 * offset + (base.address ?? offsets.get(base) ?? 0);
      if (base.address === void 0)
        this.#bases[(base.port ?? -1) + 1].uses.push(words.length, own);
      return own;
    };
    const starts = calls.map(({ name, args, operands }) => {
      const start = words.length;
      const fields = name ? FIELDS.get(name) ?? [] : [];
      const lists = [];
      if (!name) for (const operand of operands) words.push(place(operand));
      for (const [field, type] of fields) {
        const value = args[field] ?? 0;
        if (typeof value === "number") {
          floatWord[0] = value;
          words.push(type === "f32" ? floatBits[0] : value);
        } else if (Array.isArray(value)) {
          pointers.push(words.push(4 * (start + fields.length + lists.length)) - 1);
          for (const word of value) lists.push(word);
        } else {
          words.push(place(value));
        }
      }
      for (const word of lists) words.push(word);
      return start;
    });
    this.#arena();
    const address = this.#address = machine.memory.allocate(4 * words.length, "a graph");
    for (const at of pointers) words[at] += address;
    new Int32Array(machine.memory.buffer, address, words.length).set(words);
    this.#calls = calls.map((call, i) => ({
      kernel: machine.numbers.get(call.name ?? "") ?? -1,
      at: address + 4 * starts[i],
      items: call.items,
      cost: call.cost,
      label: call.step.label,
      name: call.name ?? "host",
      host: call.name ? void 0 : hostCall(call.step),
      copies: call.isCopy ? call.operands.map(({ base }) => base.port) : void 0
    }));
  }
  #arena() {
    return this.#machine.memory.arena(
      this.#arenaBytes + this.#machine.threads * this.#scratchBytes
    );
  }
  /** @param {number[]} ports Their addresses. @param {Profiler} [profiler] */
  run(ports, profiler) {
    const [machine, arena] = [this.#machine, this.#arena()];
    const { buffer } = machine.memory;
    const words = new Int32Array(buffer, this.#address);
    for (const [i, base] of this.#bases.entries()) {
      const address = i ? ports[i - 1] : arena;
      if (address === base.address) continue;
      base.address = address;
      for (let j = 0; j < base.uses.length; j += 2)
        words[base.uses[j]] = address + base.uses[j + 1];
    }
    for (const call of this.#calls) {
      const { copies, host } = call;
      if (copies && ports[copies[0] ?? -1] === (ports[copies[1] ?? -1] ?? -1)) continue;
      if (host) host(buffer, call.at);
      else machine.run(call, arena + this.#arenaBytes, this.#scratchBytes);
      profiler?.(call);
    }
  }
  free() {
    this.#machine.memory.free(this.#address);
  }
};
function hostCall({ host, inputs, dataType, shape }) {
  const kinds = [...inputs, { dataType, shape }].map((x) => [
    workingArray(x.dataType),
    product(x.shape)
  ]);
  return (buffer, at) => {
    const addresses = new Uint32Array(buffer, at, kinds.length);
    const arrays = kinds.map(([Kind, length], i) => new Kind(buffer, addresses[i], length));
    arrays.pop().set(host?.(...arrays));
  };
}
var Program = class {
  devices = ["cpu"];
  #memory;
  #sequence;
  #statics;
  #constants;
  #moments;
  /** @param {Plan} plan @param {Step[]} inputs @param {Buffer[]} ports */
  constructor({ machine, setup, calls, scratchBytes, constants }, inputs, ports) {
    this.inputs = inputs;
    this.#memory = machine.memory;
    this.#constants = [...constants.values()];
    const homeless = staticBuffers(setup, calls);
    const bytes = homeless.reduce((sum, buffer) => sum + aligned(buffer.bytes), 0);
    let address = this.#statics = machine.memory.allocate(bytes, "a graph's constants");
    for (const buffer of homeless) {
      const { values } = buffer;
      if (values)
        new (Object(values)).constructor(machine.memory.buffer, address, values.length).set(values);
      buffer.address = address;
      address += aligned(buffer.bytes);
    }
    try {
      const once2 = new Sequence(machine, setup, scratchBytes, 0);
      once2.run([]);
      once2.free();
      this.#sequence = new Sequence(machine, calls, scratchBytes, ports.length);
    } catch (error) {
      machine.memory.free(this.#statics);
      throw error;
    }
    this.#moments = momentsOf(calls, inputs, ports);
  }
  /** A tensor may be both a source and a target. @param {Tensor[]} sources @param {Tensor[]} targets @param {Profiler} [profiler] */
  run(sources, targets, profiler) {
    const addresses = [...sources, ...targets].map(({ address }) => address);
    const copies = [];
    try {
      for (const [i, source] of sources.entries()) {
        if (!isOverwritten(this.#moments, sources, targets, i)) continue;
        const bytes = 4 * product(this.inputs[i].shape);
        copies.push(addresses[i] = this.#memory.allocate(bytes, "a copy of an input"));
        new Uint8Array(this.#memory.buffer, addresses[i], bytes).set(
          new Uint8Array(this.#memory.buffer, source.address, bytes)
        );
      }
      this.#sequence.run(addresses, profiler);
    } finally {
      copies.forEach((address) => this.#memory.free(address));
    }
  }
  free() {
    this.#sequence.free();
    this.#memory.free(this.#statics);
    this.#constants.forEach((constant) => constant.free());
  }
};

// bridge/web/polyfill/engine/index.js
async function startEngine(options) {
  const machine = await Machine.start(options);
  const { memory } = machine;
  return {
    backend: "wasm",
    threads: machine.threads,
    createConstant(descriptor) {
      machine.expect([product(descriptor.shape)]);
      return new Constant(machine, descriptor);
    },
    createTensor({ dataType, shape }) {
      const [Kind, length] = [workingArray(dataType), product(shape)];
      const address = memory.allocate(4 * length, "a tensor");
      const values = () => new Kind(memory.buffer, address, length);
      values().fill(0);
      return {
        address,
        write: (given) => values().set(given),
        read: (use) => use(values()),
        free: () => memory.free(address)
      };
    },
    compile: (roots) => compile(roots, new Plan(machine), REWRITES, plannerOf, async (plan, inputs, ports) => {
      const program = new Program(plan, inputs, ports);
      await machine.expect(plan.calls.map(({ cost }) => cost));
      return program;
    }),
    stop: () => machine.stop()
  };
}

// bridge/web/polyfill/index.js
async function startGpuEngine(assets, powerPreference) {
  const { gpu } = Object(globalThis.navigator);
  const adapter = await gpu?.requestAdapter(
    powerPreference === "default" ? {} : { powerPreference }
  );
  if (!adapter) throw new Error(gpu ? "WebGPU has no adapter here" : "there is no WebGPU here");
  const { startEngine: startEngine2 } = await importAsset(alsoBeside(assets, import.meta.url), "webnn-gpu.js");
  return startEngine2(adapter);
}
var ML = class {
  #options;
  #assets;
  /** @param {Options} options @param {Assets} assets */
  constructor(options, assets) {
    this.#assets = assets;
    this.#options = options;
  }
  /** @param {{ accelerated?: boolean, deviceType?: string, powerPreference?: string }} options */
  async createContext({ accelerated, deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType ? deviceType !== "cpu" && accelerated !== false : accelerated ?? powerPreference === "high-performance";
    const { library } = this.#options;
    check(
      !library || library === "litert",
      `there is no library "${library}": leave the option out`
    );
    let reason = this.#options.gpuFailure;
    try {
      if (wantsGpu && !reason)
        return new MLContext(await startGpuEngine(this.#assets, powerPreference));
    } catch (error) {
      reason = messageOf(error);
    }
    return new MLContext(await startEngine(this.#options), reason);
  }
};
function createWebNN(options = {}, assets = { scripts: {}, folders: [] }) {
  return {
    ml: new ML(options, assets),
    ML,
    MLContext,
    MLGraph,
    MLGraphBuilder,
    MLOperand,
    MLTensor
  };
}
export {
  createWebNN
};
