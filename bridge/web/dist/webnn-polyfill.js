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
  const isKnown2 = ANY_TYPE.includes(dataType) || moreTypes?.includes(dataType);
  check(isKnown2, () => `the data type ${dataType} is not supported`);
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
var widened = (values) => values.BYTES_PER_ELEMENT === 1 ? new Int32Array(values) : values;
var toBuffer = (dataType, values) => new STORED[dataType](dataType === "float16" ? values.map(toHalf) : values).buffer;
function nearestEven(number3) {
  const rounded = Math.round(number3);
  return rounded - number3 === 0.5 && rounded % 2 ? rounded - 1 : rounded;
}
var HALF_STEPS = Array.from({ length: 31 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));
function fromHalf(bits) {
  const exponent = bits >> 10 & 31;
  const fraction = bits & 1023;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : fraction) * HALF_STEPS[exponent];
}
function toHalf(number3) {
  if (Number.isNaN(number3)) return 32256;
  const sign = number3 < 0 || Object.is(number3, -0) ? 32768 : 0;
  const size = Math.abs(number3);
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
    const node2 = stack2[stack2.length - 1];
    const waiting = known(node2) ? [] : node2.inputs.filter((input) => !known(input) && !order.has(input));
    if (waiting.length) stack2.push(...waiting.reverse());
    else if (stack2.pop() && !known(node2)) order.add(node2);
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
    for (const position2 of positions) {
      const start = (block * size + position2) * inner;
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
function pick(x, axis, count, position2) {
  const cells = tabulate(count, position2);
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
var elementwise = (op2, apply, { integers: integers2 = apply, resultType } = {}) => (a, b) => {
  const inputs = b === void 0 ? [a] : [a, typeof b === "number" ? scalar(a, b) : b];
  const exact = isFloat(a.dataType) ? apply : integers2;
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
    return stepOf(dataType, x.shape, [x], { host: (values) => wrapped(dataType, values) });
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
var gather = (x, indices, { axis = 0 } = {}) => {
  checkAxes(x, [axis]);
  const size = x.shape[axis];
  const cells = stepOf("int32", indices.shape, [indices], {
    op: "cell",
    args: { size },
    host: (at) => at.map((index) => cellAt(index, size))
  });
  return take(x, cells, axis);
};
function elementOffsets(x, indices, axis) {
  checkAxes(x, [axis]);
  checkShape(indices, withSize(x.shape, axis, indices.shape[axis]));
  const [, size, inner] = around(x, axis);
  const block = indices.shape[axis] * inner;
  return onHost(
    "int32",
    indices.shape,
    [indices],
    (at) => at.map(
      (index, i) => (Math.floor(i / block) * size + cellAt(index, size)) * inner + i % inner
    )
  );
}
function rowNumbers(x, indices) {
  const depth = indices.shape[indices.shape.length - 1];
  check(depth <= x.shape.length, `[${indices.shape}] does not hold coordinates in [${x.shape}]`);
  const sizes = x.shape.slice(0, depth);
  const rows = onHost(
    "int32",
    indices.shape.slice(0, -1),
    [indices],
    (at) => new Int32Array(at.length / depth).map(
      (_, i) => sizes.reduce((row, size, axis) => row * size + cellAt(at[i * depth + axis], size), 0)
    )
  );
  return [rows, x.shape.slice(depth)];
}
var asRows = (x, rowShape) => reshape(x, [product(x.shape) / product(rowShape), ...rowShape]);
var gatherRows = (x, rows, rowShape) => take(asRows(x, rowShape), rows, 0);
function scatterRows(x, updates, rows, rowShape) {
  checkShape(updates, [...rows.shape, ...rowShape]);
  const [old, fresh] = [x, updates].map((part) => asRows(part, [product(rowShape)]));
  const [count] = old.shape;
  function spelled() {
    const sources = onHost("int32", [count], [rows], (at) => {
      const result = new Int32Array(count).map((_, row) => row);
      at.forEach((row, i) => result[row] = count + i);
      return result;
    });
    return take(concat([old, fresh], 0), sources, 0);
  }
  return reshape(
    stepOf(x.dataType, old.shape, [old, fresh, rows], { op: "scatter", spelled }),
    x.shape
  );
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
  const shift = eachElement(x.dataType, [peaks], (peak) => Number.isFinite(peak) ? peak : 0);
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
  return onHost(x.dataType, x.shape, [x], (values) => {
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
  });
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
function gatesOf(weight, bias, layout) {
  checkShape(bias, weight.shape.slice(0, 1));
  const flipped = transpose(weight);
  return (x) => {
    const sums = bias ? add(matmul(x, flipped), bias) : matmul(x, flipped);
    return Object.fromEntries(
      split(sums, layout.length, { axis: 1 }).map((part, i) => [layout[i], part])
    );
  };
}
function gruStep(weight, recurrentWeight, options) {
  const {
    bias,
    recurrentBias,
    resetAfter = true,
    layout = "zrn",
    activations = ["sigmoid", "tanh"]
  } = options;
  const [gate, candidate] = activationsOf(activations);
  const [feed, keep] = [
    gatesOf(weight, bias, layout),
    gatesOf(recurrentWeight, recurrentBias, layout)
  ];
  return (x, [hidden]) => {
    const [fed, kept] = [feed(x), keep(hidden)];
    const [update, reset] = [gate(add(fed.z, kept.z)), gate(add(fed.r, kept.r))];
    const memory = resetAfter ? mul(reset, kept.n) : keep(mul(reset, hidden)).n;
    return [
      add(mul(update, hidden), mul(sub(scalar(x, 1), update), candidate(add(fed.n, memory))))
    ];
  };
}
function lstmStep(weight, recurrentWeight, options) {
  const {
    bias,
    recurrentBias,
    peepholeWeight,
    layout = "iofg",
    activations = ["sigmoid", "tanh", "tanh"]
  } = options;
  const [gate, candidate, squash] = activationsOf(activations);
  const [feed, keep] = [
    gatesOf(weight, bias, layout),
    gatesOf(recurrentWeight, recurrentBias, layout)
  ];
  const peepholes = peepholeWeight ? split(peepholeWeight, 3) : [];
  return (x, [hidden, cell]) => {
    const [fed, kept] = [feed(x), keep(hidden)];
    const [input, output, forget] = [..."iof"].map((name, i) => {
      const sum = add(fed[name], kept[name]);
      return gate(peepholes[i] ? add(sum, mul(cell, peepholes[i])) : sum);
    });
    const next = add(mul(forget, cell), mul(input, candidate(add(fed.g, kept.g))));
    return [mul(output, squash(next)), next];
  };
}
function once(cell, x, states, hiddenSize) {
  states.forEach((state) => checkShape(state, [x.shape[0], hiddenSize]));
  return cell(x, states);
}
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
  const frames = unstack(input, steps);
  const count = direction === "both" ? 2 : 1;
  const zeros = expand(scalar(input, 0), [input.shape[1], hiddenSize]);
  const sides = tabulate(count, (side) => {
    const ofSide = (given) => given?.shape ? unstack(given, count)[side] : given;
    const own = Object.fromEntries(
      Object.entries(options).map(([name, given]) => [name, ofSide(given)])
    );
    const cell = makeCell(ofSide(weight), ofSide(recurrentWeight), own);
    let states = stateNames.map((name) => own[name] ?? zeros);
    const sequence = [];
    for (let i = 0; i < steps; i++) {
      const time = side || direction === "backward" ? steps - 1 - i : i;
      states = once(cell, frames[time], states, hiddenSize);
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
  const grouped = reshape(reverse(w, { axes: [0, 1] }), [
    height * width,
    groups,
    inputs / groups,
    outputs
  ]);
  const mirrored = reshape(transpose(grouped, { permutation: [1, 3, 0, 2] }), [
    groups * outputs,
    height,
    width,
    inputs / groups
  ]);
  const reach = tabulate(2, (i) => (window[i] - 1) * dilations[i]);
  const full = {
    window,
    padding: [reach[0], reach[0], reach[1], reach[1]],
    strides: [1, 1],
    dilations
  };
  const sparse = spaced(spaced(x, 1, strides[0]), 2, strides[1]);
  const y = convolve(sparse, mirrored, full, groups, bias);
  const sizes = options.outputSizes ?? tabulate(
    2,
    (i) => (x.shape[1 + i] - 1) * strides[i] + reach[i] + 1 - padding[2 * i] - padding[2 * i + 1] + outputPadding[i]
  );
  const kept = slice(y, [0, padding[0], padding[2], 0], [y.shape[0], ...sizes, y.shape[3]]);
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
  const padded2 = pad(x, [0, padding[0], padding[2], 0], [0, padding[1], padding[3], 0], {
    value: -Infinity
  });
  const skipsCells = strides.some((stride, i) => stride > window[i]);
  if (product(dilations) === 1 && product(window) > 1 && !skipsCells) {
    const shape = [x.shape[0], ...counts, x.shape[3]];
    return stepOf(x.dataType, shape, [padded2], { op: "maxPool", args: geometry });
  }
  return [0, 1].reduce((y, i) => {
    const taps = tabulate(
      window[i],
      (tap) => narrow(y, 1 + i, tap * dilations[i], counts[i], strides[i])
    );
    return taps.reduce((a, b) => max(a, b));
  }, padded2);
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
  // LiteRT.js does not get these: a GPU gives them to 11 bits only.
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
    (x, w, r, hidden, size, options = {}) => once(gruStep(w, r, options), x, [hidden], size)[0]
  ),
  lstmCell: op(
    FLOATS,
    `input:2 weight:2 recurrentWeight:2 hiddenState:2 cellState:2
      | bias:1 recurrentBias:1 peepholeWeight:1 -> output0:2 output1:2`,
    (x, w, r, hidden, cell, size, options = {}) => once(lstmStep(w, r, options), x, [hidden, cell], size)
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
async function enqueue(context, task) {
  const engine = engineOf(context);
  return engine.enqueue ? engine.enqueue(task) : task();
}
function stateOf(context, resource, what) {
  const state = resourcesOf.get(context)?.get(resource);
  check(state, `${what} is destroyed, or belongs to another context`);
  return state;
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
    if (resources?.delete(this)) enqueue(this.#context, () => state.free());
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
  /** @param {Engine} engine */
  constructor(engine) {
    this.library = engine.library;
    this.engine = engine.backend;
    this.threads = engine.threads;
    this.accelerated = this.engine !== "wasm";
    engines.set(this, engine);
    resourcesOf.set(this, /* @__PURE__ */ new Map());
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
    stateOf(this, tensor, "the tensor").bytes().set(bytes, offset);
    return tensor;
  }
  /** @param {MLTensor} tensor @param {any} source */
  writeTensor(tensor, source) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.writable, "the tensor is not writable");
    const bytes = checkedBytes(tensor, source);
    const values = fromBytes(tensor, engineOf(this).enqueue ? bytes.slice() : bytes);
    this.#fill([], [state], () => state.values().set(values));
  }
  /** @param {MLTensor} tensor @param {any} [target] */
  async readTensor(tensor, target) {
    const state = stateOf(this, tensor, "the tensor");
    check(tensor.readable, "the tensor is not readable");
    const buffer = await enqueue(this, () => {
      if (state.failure) throw state.failure;
      return toBuffer(tensor.dataType, state.values());
    });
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
    const settle = (failure) => targets.forEach((target) => target.failure = failure);
    enqueue(this, () => {
      const inherited = sources.find(({ failure }) => failure)?.failure;
      settle(inherited);
      try {
        return inherited ?? write()?.catch(settle);
      } catch (failure) {
        settle(failure);
      }
    });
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
    enqueue(this, () => {
      engineOf(this).stop?.();
      this.#lose({ message: "destroy() was called" });
    });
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
  const halved = (y) => reshape(y, [...y.shape.slice(0, -1), 2, x.shape.at(-1) / 2]);
  const signs = fixed(x.dataType, [2, 1], [-1, 1]);
  const sines = signedSines.get(sin) ?? mul(halved(expand(sin, [...sin.shape.slice(0, -1), x.shape.at(-1)])), signs);
  signedSines.set(sin, sines);
  const swapped = reverse(halved(x), { axes: [x.shape.length - 1] });
  return add(mul(x, cos), reshape(mul(swapped, sines), x.shape));
};
var FUSED_OPERATORS = {
  attention: op(FLOATS, "query:4 key:4 value:4 | mask -> output:4", attention),
  rmsNormalization: op(FLOATS, "input:1+ | scale:1", rmsNormalization),
  rotaryEmbedding: op(FLOATS, "input:4 cos sin", rotaryEmbedding),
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
    const host = () => fromBytes(descriptor, args.bytes ?? stored.bytes().slice());
    return stepOf(dataType, descriptor.shape, [], { op: "constant", args, host });
  }
  /**
   * Beyond WebNN: a bundle's packed constant, which stays packed.
   * @param {any} description As in model.json. @param {any[]} parts The data of its parts.
   */
  packedConstant({ dataType, shape, steps, scale, zeroPoint, firstRow = 0 }, parts) {
    const [x, scales, given] = [steps, scale, zeroPoint].map(
      (part, i) => part && this.#constant(part, parts[i])
    );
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
    const program = await enqueue(
      this.#context,
      () => engineOf(this.#context).compile([...outputs.values()])
    );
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

// bridge/web/polyfill/engine/generated.js
var PLAIN = "AGFzbQEAAAABOwhgAX0BfWADf3t/AGAIf39/f39/f38AYAR/f39/AGADf39/AGAGf39/f39/AGAFf39/f38AYAJ/fwF7AikDBGhvc3QGbWVtb3J5AgEBgIAEBGhvc3QDc2luAAAEaG9zdANjb3MAAANwbwECAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMEAwMDAwMDAwMDAwMDAwMDAwMDBQUDBQMDBQMFAwUDAwYDBgMDBgYDBQcGAwQFAXABODgH4gMlC2VsZW1lbnR3aXNlADsJY29weUNlbGxzADwNcmVkdWNlQ29sdW1ucwA9EHJlZHVjZVJvd3MuYWRkLmYAPhByZWR1Y2VSb3dzLm11bC5mAD8QcmVkdWNlUm93cy5tYXguZgBAEHJlZHVjZVJvd3MubWluLmYAQRByZWR1Y2VSb3dzLmFkZC5pAEIQcmVkdWNlUm93cy5tYXguaQBDEHJlZHVjZVJvd3MubWluLmkARAdzb2Z0bWF4AEYJbm9ybWFsaXplAEcGZ2F0aGVyAEgHc2NhdHRlcgBJCGxvb2t1cC40AEoIbG9va3VwLjgASwlsb29rdXAuMTYATAlsb29rdXAuMzIATQZwYWNrLjQATgZwYWNrLjgATwdwYWNrLjE2AFAHcGFjay4zMgBRCHVucGFjay40AFIIdW5wYWNrLjgAUwl1bnBhY2suMTYAVAl1bnBhY2suMzIAVQpxdWFudGl6ZS40AFYKcXVhbnRpemUuOABXCnByb2R1Y3QuMzIAWgpwcm9kdWN0LjE2AF0JcHJvZHVjdC44AGEJcHJvZHVjdC40AGQJZGVwdGh3aXNlAGYHbWF4UG9vbABoCG1hc2tFbmRzAGkJYXR0ZW5kT25lAGwLYXR0ZW5kRWlnaHQAcAlAAQIAQQALADgDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ogrn1wNvSQAgAkEDSgRAIAAgAf0LBAAFIAJBAEoEQCAAIAH9HwA4AgALIAJBAUoEQCAAIAH9HwE4AgQLIAJBAkoEQCAAIAH9HwI4AggLCwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3kAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3kASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95QH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795QEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eYB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/eYBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3pAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3pASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz96AH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA796AEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/3gAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94AEgAUEDcRACIAIgA2ohAgsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9QUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UFBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9QkEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UJBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9REEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/URBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9RkEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UZBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9Q0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UNBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9RUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/UVBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95wH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795wEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/3jAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94wEgAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/Wf9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WcgAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/Wj9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WggAUEDcRACIAIgA2ohAgsLdAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/Wr9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/WogAUEDcRACIAIgA2ohAgsLwAECA38GeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgBv0ABAAhDSAAIAlqIAsgDP3mASAN/eQB/QsEACACIANqIQIgBCAFaiEEIAYgB2ohBiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ4gBP0ABAAhDyAG/QAEACEQIAAgCGogDiAP/eYBIBD95AEgAUEDcRACIAIgA2ohAiAEIAVqIQQgBiAHaiEGCwvAAQIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAG/QAEACENIAAgCWogCyAM/esBIA396gH9CwQAIAIgA2ohAiAEIAVqIQQgBiAHaiEGIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDiAE/QAEACEPIAb9AAQAIRAgACAIaiAOIA/96wEgEP3qASABQQNxEAIgAiADaiECIAQgBWohBCAGIAdqIQYLC8wBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eYBIAsgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VL9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795gEgDSAN/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiABQQNxEAIgAiADaiECIAQgBWohBAsL4AECA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogCyALQcAA/QAEAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP3rAUHQAP0ABAD96gFB0AD9AAQA/ecB/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDCAMQcAA/QAEAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP3rAUHQAP0ABAD96gFB0AD9AAQA/ecB/eYBIAFBA3EQAiACIANqIQILC54FAgN/DnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALQeAA/QAEAP1QQfAA/QAEAP3rASEMIAxBgAH9AAQA/eYBQZAB/QAEAP3kASENIA1BkAH9AAQA/eUBIQ4gDkGwAf0ABAD95gEgDkGgAf0ABAD95gEgDP3kAf3kASEPIA8hEEHAAf0ABAAgEP3mAUHQAf0ABAD95AEgEP3mAUHgAf0ABAD95AEgEP3mAUHwAf0ABAD95AEgEP3mAUGAAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgEP3mAUGQAv0ABAD95AEgDUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhESAAIAlqIAsgEUGQAv0ABAAgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgEUGQAv0ABAD95AH95wH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRIgEkHgAP0ABAD9UEHwAP0ABAD96wEhEyATQYAB/QAEAP3mAUGQAf0ABAD95AEhFCAUQZAB/QAEAP3lASEVIBVBsAH9AAQA/eYBIBVBoAH9AAQA/eYBIBP95AH95AEhFiAWIRdBwAH9AAQAIBf95gFB0AH9AAQA/eQBIBf95gFB4AH9AAQA/eQBIBf95gFB8AH9AAQA/eQBIBf95gFBgAL9AAQA/eQBIBf95gFBkAL9AAQA/eQBIBf95gFBkAL9AAQA/eQBIBRBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRggACAIaiASIBhBkAL9AAQAIBL9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBhBkAL9AAQA/eQB/ecB/eYBIAFBA3EQAiACIANqIQILC4IBAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAsgC/1CQR/9rQH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAMIAz9QkEf/a0BIAFBA3EQAiACIANqIQILC5IBAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv94AFBsAL9AAQA/UFBH/2tAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz94AFBsAL9AAQA/UFBH/2tASABQQNxEAIgAiADaiECCwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv9+AH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/fgBIAFBA3EQAiACIANqIQILC5YCAgN/BnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAL/eABIQwgDEGwAv0ABAD9TkHAAv0ABAD96wFB0AL9AAQA/eYBIQ0gACAJakGwAv0ABAAgDCAN/eQBIA395QEgDEHgAv0ABAD9Rv1SIAtB4AD9AAQA/U79UP0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDiAO/eABIQ8gD0GwAv0ABAD9TkHAAv0ABAD96wFB0AL9AAQA/eYBIRAgACAIakGwAv0ABAAgDyAQ/eQBIBD95QEgD0HgAv0ABAD9Rv1SIA5B4AD9AAQA/U79UCABQQNxEAIgAiADaiECCwviBQIDfxB7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgCyALIAv95gFB8AL9AAQA/eYBQYAD/QAEAP3kAf3mASEMIAxB4AD9AAQA/VBB8AD9AAQA/esBIQ0gDUGAAf0ABAD95gFBkAH9AAQA/eQBIQ4gDkGQAf0ABAD95QEhDyAPQbAB/QAEAP3mASAPQaAB/QAEAP3mASAN/eQB/eQBIRAgECERQcAB/QAEACAR/eYBQdAB/QAEAP3kASAR/eYBQeAB/QAEAP3kASAR/eYBQfAB/QAEAP3kASAR/eYBQYAC/QAEAP3kASAR/eYBQZAC/QAEAP3kASAR/eYBQZAC/QAEAP3kASAOQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASESIAAgCWogCyASQZAC/QAEACAM/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiASQZAC/QAEAP3kAf3nAf3mAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhEyATIBMgE/3mAUHwAv0ABAD95gFBgAP9AAQA/eQB/eYBIRQgFEHgAP0ABAD9UEHwAP0ABAD96wEhFSAVQYAB/QAEAP3mAUGQAf0ABAD95AEhFiAWQZAB/QAEAP3lASEXIBdBsAH9AAQA/eYBIBdBoAH9AAQA/eYBIBX95AH95AEhGCAYIRlBwAH9AAQAIBn95gFB0AH9AAQA/eQBIBn95gFB4AH9AAQA/eQBIBn95gFB8AH9AAQA/eQBIBn95gFBgAL9AAQA/eQBIBn95gFBkAL9AAQA/eQBIBn95gFBkAL9AAQA/eQBIBZBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRogACAIaiATIBpBkAL9AAQAIBT9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBpBkAL9AAQA/eQB/ecB/eYBIAFBA3EQAiACIANqIQILC4YFAgN/EnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALQZAD/QAEAP3rAUGgA/0ABAD96gEhDCAMQYAB/QAEAP3mAUGQAf0ABAD95AEhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQA/eYBIA5BoAH9AAQA/eYBIAz95AH95AEhDyAPIRBBwAH9AAQAIBD95gFB0AH9AAQA/eQBIBD95gFB4AH9AAQA/eQBIBD95gFB8AH9AAQA/eQBIBD95gFBgAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIREgDUGQAf0ABAD9sQEhEiASQQH9rAEhEyAAIAlqIBEgE0GgAv0ABAD9rgFBF/2rAf3mASASIBP9sQFBoAL9AAQA/a4BQRf9qwH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRQgFEGQA/0ABAD96wFBoAP9AAQA/eoBIRUgFUGAAf0ABAD95gFBkAH9AAQA/eQBIRYgFkGQAf0ABAD95QEhFyAXQbAB/QAEAP3mASAXQaAB/QAEAP3mASAV/eQB/eQBIRggGCEZQcAB/QAEACAZ/eYBQdAB/QAEAP3kASAZ/eYBQeAB/QAEAP3kASAZ/eYBQfAB/QAEAP3kASAZ/eYBQYAC/QAEAP3kASAZ/eYBQZAC/QAEAP3kASAZ/eYBQZAC/QAEAP3kASEaIBZBkAH9AAQA/bEBIRsgG0EB/awBIRwgACAIaiAaIBxBoAL9AAQA/a4BQRf9qwH95gEgGyAc/bEBQaAC/QAEAP2uAUEX/asB/eYBIAFBA3EQAiACIANqIQILC44HAgN/FHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALIQwgC0GQA/0ABAD96wFBoAP9AAQA/eoBIQ0gDUGAAf0ABAD95gFBkAH9AAQA/eQBIQ4gDkGQAf0ABAD95QEhDyAPQbAB/QAEAP3mASAPQaAB/QAEAP3mASAN/eQB/eQBIRAgECERQcAB/QAEACAR/eYBQdAB/QAEAP3kASAR/eYBQeAB/QAEAP3kASAR/eYBQfAB/QAEAP3kASAR/eYBQYAC/QAEAP3kASAR/eYBQZAC/QAEAP3kASAR/eYBQZAC/QAEAP3kASESIA5BkAH9AAQA/bEBIRMgE0EB/awBIRQgACAJaiALQbAD/QAEACAM/eYBQcAB/QAEAP3kASAM/eYBQdAB/QAEAP3kASAM/eYBQeAB/QAEAP3kASAM/eYBQfAB/QAEAP3kASAM/eYBQYAC/QAEAP3kASAM/eYBQZAC/QAEAP3kAf3mASASIBRBoAL9AAQA/a4BQRf9qwH95gEgEyAU/bEBQaAC/QAEAP2uAUEX/asB/eYBQZAC/QAEAP3lASAL/eABQcAD/QAEAP1D/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRUgFSEWIBVBkAP9AAQA/esBQaAD/QAEAP3qASEXIBdBgAH9AAQA/eYBQZAB/QAEAP3kASEYIBhBkAH9AAQA/eUBIRkgGUGwAf0ABAD95gEgGUGgAf0ABAD95gEgF/3kAf3kASEaIBohG0HAAf0ABAAgG/3mAUHQAf0ABAD95AEgG/3mAUHgAf0ABAD95AEgG/3mAUHwAf0ABAD95AEgG/3mAUGAAv0ABAD95AEgG/3mAUGQAv0ABAD95AEgG/3mAUGQAv0ABAD95AEhHCAYQZAB/QAEAP2xASEdIB1BAf2sASEeIAAgCGogFUGwA/0ABAAgFv3mAUHAAf0ABAD95AEgFv3mAUHQAf0ABAD95AEgFv3mAUHgAf0ABAD95AEgFv3mAUHwAf0ABAD95AEgFv3mAUGAAv0ABAD95AEgFv3mAUGQAv0ABAD95AH95gEgHCAeQaAC/QAEAP2uAUEX/asB/eYBIB0gHv2xAUGgAv0ABAD9rgFBF/2rAf3mAUGQAv0ABAD95QEgFf3gAUHAA/0ABAD9Q/1SIAFBA3EQAiACIANqIQILC6gFAgN/DHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALQdAD/QAEAP1DIQwgC0HwA/0ABAD95gEgCyAM/VJB4AP9AAQA/bEBIQ0gDUGQBP0ABAD9TkHgA/0ABAD9rgEhDiAOQZAC/QAEAP3lASAOQZAC/QAEAP3kAf3nASEPIA8gD/3mASEQIAAgCWogDUEX/awBIAxBgAT9AAQA/U79sQH9+gFBgAX9AAQA/eYBIA9BoAT9AAQAIBD95gFBsAT9AAQA/eQBIBD95gFBwAT9AAQA/eQBIBD95gFB0AT9AAQA/eQBIBD95gFB4AT9AAQA/eQB/eYB/eQBQfAE/QAEACAL/eMBIAv9DAAAAAAAAAAAAAAAAAAAAAD9Qf1SIAv9DAAAAAAAAAAAAAAAAAAAAAD9RCALQbAC/QAEAP1D/U79Uv0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhESARQdAD/QAEAP1DIRIgEUHwA/0ABAD95gEgESAS/VJB4AP9AAQA/bEBIRMgE0GQBP0ABAD9TkHgA/0ABAD9rgEhFCAUQZAC/QAEAP3lASAUQZAC/QAEAP3kAf3nASEVIBUgFf3mASEWIAAgCGogE0EX/awBIBJBgAT9AAQA/U79sQH9+gFBgAX9AAQA/eYBIBVBoAT9AAQAIBb95gFBsAT9AAQA/eQBIBb95gFBwAT9AAQA/eQBIBb95gFB0AT9AAQA/eQBIBb95gFB4AT9AAQA/eQB/eYB/eQBQfAE/QAEACAR/eMBIBH9DAAAAAAAAAAAAAAAAAAAAAD9Qf1SIBH9DAAAAAAAAAAAAAAAAAAAAAD9RCARQbAC/QAEAP1D/U79UiABQQNxEAIgAiADaiECCwuUBQIDfw57IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0HgAP0ABAD9UEHwAP0ABAD96wEhDCAMQYAB/QAEAP3mAUGQAf0ABAD95AEhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQA/eYBIA5BoAH9AAQA/eYBIAz95AH95AEhDyAPIRBBwAH9AAQAIBD95gFB0AH9AAQA/eQBIBD95gFB4AH9AAQA/eQBIBD95gFB8AH9AAQA/eQBIBD95gFBgAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgACAJaiARQZAC/QAEACAL/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiARQZAC/QAEAP3kAf3nAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhEiASQeAA/QAEAP1QQfAA/QAEAP3rASETIBNBgAH9AAQA/eYBQZAB/QAEAP3kASEUIBRBkAH9AAQA/eUBIRUgFUGwAf0ABAD95gEgFUGgAf0ABAD95gEgE/3kAf3kASEWIBYhF0HAAf0ABAAgF/3mAUHQAf0ABAD95AEgF/3mAUHgAf0ABAD95AEgF/3mAUHwAf0ABAD95AEgF/3mAUGAAv0ABAD95AEgF/3mAUGQAv0ABAD95AEgF/3mAUGQAv0ABAD95AEgFEGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGCAAIAhqIBhBkAL9AAQAIBL9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBhBkAL9AAQA/eQB/ecBIAFBA3EQAiACIANqIQILC9oGAgN/EHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALQeAA/QAEAP1QQeAE/QAEAP3mAUHwAP0ABAD96wEhDCAMQYAB/QAEAP3mAUGQAf0ABAD95AEhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQA/eYBIA5BoAH9AAQA/eYBIAz95AH95AEhDyAPIRBBwAH9AAQAIBD95gFB0AH9AAQA/eQBIBD95gFB4AH9AAQA/eQBIBD95gFB8AH9AAQA/eQBIBD95gFBgAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgCyAL/eYBIRIgACAJaiALQZAF/QAEACAS/eYBQaAF/QAEAP3kASAS/eYBQbAF/QAEAP3kASAS/eYBQcAF/QAEAP3kASAS/eYBQZAC/QAEAP3kAf3mAUGQAv0ABAAgEf3lASARQZAC/QAEAP3kAf3nASALQeAA/QAEAP1O/VAgC/3gAUHQBf0ABAD9Q/1S/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACETIBNB4AD9AAQA/VBB4AT9AAQA/eYBQfAA/QAEAP3rASEUIBRBgAH9AAQA/eYBQZAB/QAEAP3kASEVIBVBkAH9AAQA/eUBIRYgFkGwAf0ABAD95gEgFkGgAf0ABAD95gEgFP3kAf3kASEXIBchGEHAAf0ABAAgGP3mAUHQAf0ABAD95AEgGP3mAUHgAf0ABAD95AEgGP3mAUHwAf0ABAD95AEgGP3mAUGAAv0ABAD95AEgGP3mAUGQAv0ABAD95AEgGP3mAUGQAv0ABAD95AEgFUGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhGSATIBP95gEhGiAAIAhqIBNBkAX9AAQAIBr95gFBoAX9AAQA/eQBIBr95gFBsAX9AAQA/eQBIBr95gFBwAX9AAQA/eQBIBr95gFBkAL9AAQA/eQB/eYBQZAC/QAEACAZ/eUBIBlBkAL9AAQA/eQB/ecBIBNB4AD9AAQA/U79UCAT/eABQdAF/QAEAP1D/VIgAUEDcRACIAIgA2ohAgsL8AcCA38UeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAv94AEhDEGQAv0ABAAgDEHgBf0ABAD95gFBkAL9AAQA/eQB/ecBIQ0gDSEOIAwgDP3mAf3hAUHwAP0ABAD96wEhDyAPQYAB/QAEAP3mAUGQAf0ABAD95AEhECAQQZAB/QAEAP3lASERIBFBsAH9AAQA/eYBIBFBoAH9AAQA/eYBIA/95AH95AEhEiASIRMgCyAL/eYBIRQgACAJaiALQdAG/QAEACAU/eYBQeAG/QAEAP3kASAU/eYBQfAG/QAEAP3kASAU/eYBQYAH/QAEAP3kAf3mAUGQAv0ABAAgDUHwBf0ABAAgDv3mAUGABv0ABAD95AEgDv3mAUGQBv0ABAD95AEgDv3mAUGgBv0ABAD95AEgDv3mAUGwBv0ABAD95AH95gFBwAH9AAQAIBP95gFB0AH9AAQA/eQBIBP95gFB4AH9AAQA/eQBIBP95gFB8AH9AAQA/eQBIBP95gFBgAL9AAQA/eQBIBP95gFBkAL9AAQA/eQBIBP95gFBkAL9AAQA/eQBIBBBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYB/eUBIAtB4AD9AAQA/U79UCAL/eABQcAG/QAEAP1D/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRUgFf3gASEWQZAC/QAEACAWQeAF/QAEAP3mAUGQAv0ABAD95AH95wEhFyAXIRggFiAW/eYB/eEBQfAA/QAEAP3rASEZIBlBgAH9AAQA/eYBQZAB/QAEAP3kASEaIBpBkAH9AAQA/eUBIRsgG0GwAf0ABAD95gEgG0GgAf0ABAD95gEgGf3kAf3kASEcIBwhHSAVIBX95gEhHiAAIAhqIBVB0Ab9AAQAIB795gFB4Ab9AAQA/eQBIB795gFB8Ab9AAQA/eQBIB795gFBgAf9AAQA/eQB/eYBQZAC/QAEACAXQfAF/QAEACAY/eYBQYAG/QAEAP3kASAY/eYBQZAG/QAEAP3kASAY/eYBQaAG/QAEAP3kASAY/eYBQbAG/QAEAP3kAf3mAUHAAf0ABAAgHf3mAUHQAf0ABAD95AEgHf3mAUHgAf0ABAD95AEgHf3mAUHwAf0ABAD95AEgHf3mAUGAAv0ABAD95AEgHf3mAUGQAv0ABAD95AEgHf3mAUGQAv0ABAD95AEgGkGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gH95gH95QEgFUHgAP0ABAD9Tv1QIBX94AFBwAb9AAQA/UP9UiABQQNxEAIgAiADaiECCwugBwIDfxR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC/3gAUHgA/0ABAD95gEhDEGQAv0ABAAgDEHgBf0ABAD95gFBkAL9AAQA/eQB/ecBIQ0gDSEOIAwgDP3mAf3hAUHwAP0ABAD96wEhDyAPQYAB/QAEAP3mAUGQAf0ABAD95AEhECAQQZAB/QAEAP3lASERIBFBsAH9AAQA/eYBIBFBoAH9AAQA/eYBIA/95AH95AEhEiASIRMgDUHwBf0ABAAgDv3mAUGABv0ABAD95AEgDv3mAUGQBv0ABAD95AEgDv3mAUGgBv0ABAD95AEgDv3mAUGwBv0ABAD95AH95gFBwAH9AAQAIBP95gFB0AH9AAQA/eQBIBP95gFB4AH9AAQA/eQBIBP95gFB8AH9AAQA/eQBIBP95gFBgAL9AAQA/eQBIBP95gFBkAL9AAQA/eQBIBP95gFBkAL9AAQA/eQBIBBBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYBQYAC/QAEAP3mASEUIAAgCWogCyAUQZAC/QAEACAU/eUBIAv9DAAAAAAAAAAAAAAAAAAAAAD9Q/1S/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEVIBX94AFB4AP9AAQA/eYBIRZBkAL9AAQAIBZB4AX9AAQA/eYBQZAC/QAEAP3kAf3nASEXIBchGCAWIBb95gH94QFB8AD9AAQA/esBIRkgGUGAAf0ABAD95gFBkAH9AAQA/eQBIRogGkGQAf0ABAD95QEhGyAbQbAB/QAEAP3mASAbQaAB/QAEAP3mASAZ/eQB/eQBIRwgHCEdIBdB8AX9AAQAIBj95gFBgAb9AAQA/eQBIBj95gFBkAb9AAQA/eQBIBj95gFBoAb9AAQA/eQBIBj95gFBsAb9AAQA/eQB/eYBQcAB/QAEACAd/eYBQdAB/QAEAP3kASAd/eYBQeAB/QAEAP3kASAd/eYBQfAB/QAEAP3kASAd/eYBQYAC/QAEAP3kASAd/eYBQZAC/QAEAP3kASAd/eYBQZAC/QAEAP3kASAaQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mAf3mAUGAAv0ABAD95gEhHiAAIAhqIBUgHkGQAv0ABAAgHv3lASAV/QwAAAAAAAAAAAAAAAAAAAAA/UP9Uv3mASABQQNxEAIgAiADaiECCwv8BQIDfwx7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0GQB/0ABAD95gH9DAAAAAAAAAAAAAAAAAAAAAD95AFBkAH9AAQA/eQBIQwgDEGQAf0ABAD95QH9DAAAAAAAAAAAAAAAAAAAAAD95QEhDSANQcAH/QAEAP3mASANQbAH/QAEAP3mASANQaAH/QAEAP3mASAL/eQB/eQB/eQBIQ4gDiAO/eYBIQ8gDkHQB/0ABAAgD/3mAUHgB/0ABAD95AEgD/3mAUHwB/0ABAD95AEgD/3mAUGACP0ABAD95AEgD/3mAUHQAf0ABAD95AEgD/3mAUGQCP0ABAD95AEgD/3mAUGQAv0ABAD95AH95gEgDEEf/asB/VEhECAL/eABQdAC/QAEAP1E/VMEQCAQIAv9HwAQAP0gACEQIBAgC/0fARAA/SABIRAgECAL/R8CEAD9IAIhECAQIAv9HwMQAP0gAyEQCyAAIAlqIBD9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIREgEUGQB/0ABAD95gH9DAAAAAAAAAAAAAAAAAAAAAD95AFBkAH9AAQA/eQBIRIgEkGQAf0ABAD95QH9DAAAAAAAAAAAAAAAAAAAAAD95QEhEyATQcAH/QAEAP3mASATQbAH/QAEAP3mASATQaAH/QAEAP3mASAR/eQB/eQB/eQBIRQgFCAU/eYBIRUgFEHQB/0ABAAgFf3mAUHgB/0ABAD95AEgFf3mAUHwB/0ABAD95AEgFf3mAUGACP0ABAD95AEgFf3mAUHQAf0ABAD95AEgFf3mAUGQCP0ABAD95AEgFf3mAUGQAv0ABAD95AH95gEgEkEf/asB/VEhFiAR/eABQdAC/QAEAP1E/VMEQCAWIBH9HwAQAP0gACEWIBYgEf0fARAA/SABIRYgFiAR/R8CEAD9IAIhFiAWIBH9HwMQAP0gAyEWCyAAIAhqIBYgAUEDcRACIAIgA2ohAgsL0AUCA38MeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAtBkAf9AAQA/eYBQYAC/QAEAP3kAUGQAf0ABAD95AEhDCAMQZAB/QAEAP3lAUGAAv0ABAD95QEhDSANQcAH/QAEAP3mASANQbAH/QAEAP3mASANQaAH/QAEAP3mASAL/eQB/eQB/eQBIQ4gDiAO/eYBIQ8gDkHQB/0ABAAgD/3mAUHgB/0ABAD95AEgD/3mAUHwB/0ABAD95AEgD/3mAUGACP0ABAD95AEgD/3mAUHQAf0ABAD95AEgD/3mAUGQCP0ABAD95AEgD/3mAUGQAv0ABAD95AH95gEgDEEf/asB/VEhECAL/eABQdAC/QAEAP1E/VMEQCAQIAv9HwAQAf0gACEQIBAgC/0fARAB/SABIRAgECAL/R8CEAH9IAIhECAQIAv9HwMQAf0gAyEQCyAAIAlqIBD9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIREgEUGQB/0ABAD95gFBgAL9AAQA/eQBQZAB/QAEAP3kASESIBJBkAH9AAQA/eUBQYAC/QAEAP3lASETIBNBwAf9AAQA/eYBIBNBsAf9AAQA/eYBIBNBoAf9AAQA/eYBIBH95AH95AH95AEhFCAUIBT95gEhFSAUQdAH/QAEACAV/eYBQeAH/QAEAP3kASAV/eYBQfAH/QAEAP3kASAV/eYBQYAI/QAEAP3kASAV/eYBQdAB/QAEAP3kASAV/eYBQZAI/QAEAP3kASAV/eYBQZAC/QAEAP3kAf3mASASQR/9qwH9USEWIBH94AFB0AL9AAQA/UT9UwRAIBYgEf0fABAB/SAAIRYgFiAR/R8BEAH9IAEhFiAWIBH9HwIQAf0gAiEWIBYgEf0fAxAB/SADIRYLIAAgCGogFiABQQNxEAIgAiADaiECCwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP2uAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv2uASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9sQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79sQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/bUB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/bUBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP24Af0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv24ASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9tgH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79tgEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/2gAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9oAEgAUEDcRACIAIgA2ohAgsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9N0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TdBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9OEEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/ThBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9O0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TtBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9P0Ef/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/T9BH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9OUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/TlBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLoAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9PUEf/a0B/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/T1BH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLcAIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDCABQQNxEAIgAiADaiECCwvgAQIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAG/QAEACENIAAgCWogDSAMIAv9DAAAAAAAAAAAAAAAAAAAAAD9N/1S/QsEACACIANqIQIgBCAFaiEEIAYgB2ohBiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ4gBP0ABAAhDyAG/QAEACEQIAAgCGogECAPIA79DAAAAAAAAAAAAAAAAAAAAAD9N/1SIAFBA3EQAiACIANqIQIgBCAFaiEEIAYgB2ohBgsL8AECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TggDP0MAAAAAAAAAAAAAAAAAAAAAP04/U5BH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA39DAAAAAAAAAAAAAAAAAAAAAD9OCAO/QwAAAAAAAAAAAAAAAAAAAAA/Tj9TkEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwvIAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP1Q/QwAAAAAAAAAAAAAAAAAAAAA/ThBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1Q/QwAAAAAAAAAAAAAAAAAAAAA/ThBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsL8AECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TcgDP0MAAAAAAAAAAAAAAAAAAAAAP03/VFBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA39DAAAAAAAAAAAAAAAAAAAAAD9NyAO/QwAAAAAAAAAAAAAAAAAAAAA/Tf9UUEf/a0BIAFBA3EQAiACIANqIQIgBCAFaiEECwuiAQIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/QwAAAAAAAAAAAAAAAAAAAAA/TdBH/2tAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9DAAAAAAAAAAAAAAAAAAAAAD9N0Ef/a0BIAFBA3EQAiACIANqIQILC3YCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/36Af0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAz9+gEgAUEDcRACIAIgA2ohAgsLlAICA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9rgH9DAAAAAAAAAAAAAAAAAAAAAD9uAEgCyAMQaAI/QAEAP2xAf22ASAL/QwAAAAAAAAAAAAAAAAAAAAA/Tn9Uv0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv2uAf0MAAAAAAAAAAAAAAAAAAAAAP24ASANIA5BoAj9AAQA/bEB/bYBIA39DAAAAAAAAAAAAAAAAAAAAAD9Of1SIAFBA3EQAiACIANqIQIgBCAFaiEECwuYBgEmfyAAKAIUIQQgBCgCACEFIAQoAhQhBiAFIAAoAhhqQQFrIAAoAhhuIQcDQCABIAZwIQggASAGbiEJIAkgB3AgACgCGGwhCiAJIAduIQkgACgCBCAKIAQoAgRsaiAIIAQoAhhsaiELIAAoAgggCiAEKAIIbGogCCAEKAIcbGohDCAAKAIMIAogBCgCDGxqIAggBCgCIGxqIQ0gACgCECAKIAQoAhBsaiAIIAQoAiRsaiEOIARBKGohDyAJBEADQCAJIA8oAgBwIRAgCyAQIA8oAgRsaiELIAwgECAPKAIIbGohDCANIBAgDygCDGxqIQ0gDiAQIA8oAhBsaiEOIAkgDygCAG4hCSAPQRRqIQ8gCQ0ACwsgBSAKayAAKAIYIAUgCmsgACgCGEgbIREgAiABayAGIAhrIAIgAWsgBiAIa0gbIRJBACETIBIhFCATIBRIBEADQCADQQBqIRUgDCEWQRAhFyAEKAIIQQRHBEAgFSEWIAQoAghBAEYEQCAVIAz9CQIA/QsEAEEAIRcFIAwhGCAVIRkgBCgCCCEaIBkgEUECdGohGwNAIBkgGCgCADYCACAYIBpqIRggGUEEaiEZIBkgG0cNAAsLCyADQYAgaiEcIA0hHUEQIR4gBCgCDEEERwRAIBwhHSAEKAIMQQBGBEAgHCAN/QkCAP0LBABBACEeBSANIR8gHCEgIAQoAgwhISAgIBFBAnRqISIDQCAgIB8oAgA2AgAgHyAhaiEfICBBBGohICAgICJHDQALCwsgA0GAwABqISMgDiEkQRAhJSAEKAIQQQRHBEAgIyEkIAQoAhBBAEYEQCAjIA79CQIA/QsEAEEAISUFIA4hJiAjIScgBCgCECEoICcgEUECdGohKQNAICcgJigCADYCACAmIChqISYgJ0EEaiEnICcgKUcNAAsLCyALIBEgFiAXIB0gHiAkICUgACgCABECACALIAQoAhhqIQsgDCAEKAIcaiEMIA0gBCgCIGohDSAOIAQoAiRqIQ4gE0EBaiETIBMgFEgNAAsLIAEgEmohASABIAJIDQALC9kDARV/IAAoAhQhBCAEKAIAIQUgBCgCFCEGIAUgACgCGGpBAWsgACgCGG4hBwNAIAEgBnAhCCABIAZuIQkgCSAHcCAAKAIYbCEKIAkgB24hCSAAKAIEIAogBCgCBGxqIAggBCgCGGxqIQsgACgCCCAKIAQoAghsaiAIIAQoAhxsaiEMIAAoAgwgCiAEKAIMbGogCCAEKAIgbGohDSAAKAIQIAogBCgCEGxqIAggBCgCJGxqIQ4gBEEoaiEPIAkEQANAIAkgDygCAHAhECALIBAgDygCBGxqIQsgDCAQIA8oAghsaiEMIA0gECAPKAIMbGohDSAOIBAgDygCEGxqIQ4gCSAPKAIAbiEJIA9BFGohDyAJDQALCyAFIAprIAAoAhggBSAKayAAKAIYSBshESACIAFrIAYgCGsgAiABayAGIAhrSBshEkEAIRMgEiEUIBMgFEgEQANAIAwhFSALIRYgBCgCCCEXIBYgEUECdGohGANAIBYgFSgCADYCACAVIBdqIRUgFkEEaiEWIBYgGEcNAAsgCyAEKAIYaiELIAwgBCgCHGohDCANIAQoAiBqIQ0gDiAEKAIkaiEOIBNBAWohEyATIBRIDQALCyABIBJqIQEgASACSA0ACwvkAQEMfyAAKAIMQYAIakEBa0GACG4hBCAAKAIMQQJ0IQUgASEGIAIhByAGIAdIBEADQCAGIARuIQggBiAEcEGACGwhCSAAKAIEIAggBWxqIAlBAnRqIQogACgCACAIIAVsIAAoAghsaiAJQQJ0aiELIAAoAgwgCWtBgAggACgCDCAJa0GACEgbIQwgCyENQQEhDiAAKAIIIQ8gDiAPSARAA0AgCyAFaiELIAogDCANQRAgC0EQIAtBECAAKAIQEQIAIAohDSAOQQFqIQ4gDiAPSA0ACwsgBkEBaiEGIAYgB0gNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkgEQANAIAAoAgAgBSAEbEECdGohB0HgAP0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtIBEADQCAIIAcgCmr9AAQA/eQBIQggCkEQaiEKIAogC0gNAAsLIARBA3EEQCAIIAcgCWr9AAQAQeAA/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3kASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf95AEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3kASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSA0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSARAA0AgACgCACAFIARsQQJ0aiEHQZAC/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAggByAKav0ABAD95gEhCCAKQRBqIQogCiALSA0ACwsgBEEDcQRAIAggByAJav0ABABBkAL9AAQAQbAI/QAEACAEQQNx/RH9Of1S/eYBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/3mASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/eYBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZIDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZIBEADQCAAKAIAIAUgBGxBAnRqIQdB8AT9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgCCAHIApq/QAEAP3pASEIIApBEGohCiAKIAtIDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHwBP0ABABBsAj9AAQAIARBA3H9Ef05/VL96QEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/ekBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv96QEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkgNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkgEQANAIAAoAgAgBSAEbEECdGohB0GwAv0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtIBEADQCAIIAcgCmr9AAQA/egBIQggCkEQaiEKIAogC0gNAAsLIARBA3EEQCAIIAcgCWr9AAQAQbAC/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3oASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf96AEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3oASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSA0ACwsLngIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSARAA0AgACgCACAFIARsQQJ0aiEH/QwAAAAAAAAAAAAAAAAAAAAAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgCCAHIApq/QAEAP2uASEIIApBEGohCiAKIAtIDQALCyAEQQNxBEAgCCAHIAlq/QAEAP0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgBEEDcf0R/Tn9Uv2uASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf9rgEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/2uASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSA0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSARAA0AgACgCACAFIARsQQJ0aiEHQeAA/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAggByAKav0ABAD9uAEhCCAKQRBqIQogCiALSA0ACwsgBEEDcQRAIAggByAJav0ABABB4AD9AAQAQbAI/QAEACAEQQNx/RH9Of1S/bgBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/24ASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/bgBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZIDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZIBEADQCAAKAIAIAUgBGxBAnRqIQdBwAj9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgCCAHIApq/QAEAP22ASEIIApBEGohCiAKIAtIDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHACP0ABABBsAj9AAQAIARBA3H9Ef05/VL9tgEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/bYBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv9tgEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkgNAAsLC9UHBgF7A38CewN/DnsDf0HwBP0ABAAhAyACQXxxQQJ0IQRBACEFIAQhBiAFIAZIBEADQCADIAAgBWr9AAQA/esBIQMgBUEQaiEFIAUgBkgNAAsLIAJBA3EEQCADIAAgBGr9AAQAQfAE/QAEAEGwCP0ABAAgAkEDcf0R/Tn9Uv3rASEDCyADIQcgByAHIAf9DQgJCgsMDQ4PAAECAwQFBgf96wEhByAHIAcgB/0NBAUGBwABAgMMDQ4PCAkKC/3rASEH/QwAAAAAAAAAAAAAAAAAAAAAIQggAkF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgACAKav0ABAAgB/3lAUHwAP0ABAD96wEhDCAMQYAB/QAEAP3mAUGQAf0ABAD95AEhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQA/eYBIA5BoAH9AAQA/eYBIAz95AH95AEhDyAPIRBBwAH9AAQAIBD95gFB0AH9AAQA/eQBIBD95gFB4AH9AAQA/eQBIBD95gFB8AH9AAQA/eQBIBD95gFBgAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIBD95gFBkAL9AAQA/eQBIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgASAKaiAR/QsEACAIIBH95AEhCCAKQRBqIQogCiALSA0ACwsgAkEDcQRAIAAgCWr9AAQAIAf95QFB8AD9AAQA/esBIRIgEkGAAf0ABAD95gFBkAH9AAQA/eQBIRMgE0GQAf0ABAD95QEhFCAUQbAB/QAEAP3mASAUQaAB/QAEAP3mASAS/eQB/eQBIRUgFSEWQcAB/QAEACAW/eYBQdAB/QAEAP3kASAW/eYBQeAB/QAEAP3kASAW/eYBQfAB/QAEAP3kASAW/eYBQYAC/QAEAP3kASAW/eYBQZAC/QAEAP3kASAW/eYBQZAC/QAEAP3kASATQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEXIAEgCWogFyACQQNxEAIgCCAX/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACACQQNx/RH9Of1S/eQBIQgLIAghGCAYIBggGP0NCAkKCwwNDg8AAQIDBAUGB/3kASEYIBggGCAY/Q0EBQYHAAECAwwNDg8ICQoL/eQBIRhBkAL9AAQAIBj95wEhGSACQXxxQQJ0IRpBACEbIBohHCAbIBxIBEADQCABIBtqIAEgG2r9AAQAIBn95gH9CwQAIBtBEGohGyAbIBxIDQALCyACQQNxBEAgASAaaiABIBpq/QAEACAZ/eYBIAJBA3EQAgsLSQEDfyABIQQgAiEFIAQgBUgEQANAIAQgACgCCGxBAnQhBiAAKAIAIAZqIAAoAgQgBmogACgCCBBFIARBAWohBCAEIAVIDQALCwu8BgwDfwF7An8BewJ/AXsDfwJ7A38EewN/AnsgACgCCCEEIAAoAhAhBSAAKAIUIQYgBLL9EyEHQQAhCEEAIQn9DAAAAAAAAAAAAAAAAAAAAAAhCiABIQsgAiEMIAsgDEgEQANAIAAoAgAgCyAEbEECdGohCCAAKAIEIAsgBGxBAnRqIQkgACgCDARA/QwAAAAAAAAAAAAAAAAAAAAAIQ0gBEF8cUECdCEOQQAhDyAOIRAgDyAQSARAA0AgDSAIIA9q/QAEAP3kASENIA9BEGohDyAPIBBIDQALCyAEQQNxBEAgDSAIIA5q/QAEAP0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgBEEDcf0R/Tn9Uv3kASENCyANIREgESARIBH9DQgJCgsMDQ4PAAECAwQFBgf95AEhESARIBEgEf0NBAUGBwABAgMMDQ4PCAkKC/3kASERIBEgB/3nASEKC/0MAAAAAAAAAAAAAAAAAAAAACESIARBfHFBAnQhE0EAIRQgEyEVIBQgFUgEQANAIAggFGr9AAQAIAr95QEhFiASIBYgFv3mAf3kASESIBRBEGohFCAUIBVIDQALCyAEQQNxBEAgCCATav0ABAAgCv3lASEXIBIgFyAX/eYB/QwAAAAAAAAAAAAAAAAAAAAAQbAI/QAEACAEQQNx/RH9Of1S/eQBIRILIBIhGCAYIBggGP0NCAkKCwwNDg8AAQIDBAUGB/3kASEYIBggGCAY/Q0EBQYHAAECAwwNDg8ICQoL/eQBIRhBkAL9AAQAIBggB/3nASAAKgIY/RP95AH94wH95wEhGSAEQXxxQQJ0IRpBACEbIBohHCAbIBxIBEADQCAIIBtq/QAEACAK/eUBIBn95gEhHSAFBEAgHSAFIBtq/QAEAP3mASEdCyAGBEAgHSAGIBtq/QAEAP3kASEdCyAJIBtqIB39CwQAIBtBEGohGyAbIBxIDQALCyAEQQNxBEAgCCAaav0ABAAgCv3lASAZ/eYBIR4gBQRAIB4gBSAaav0ABAD95gEhHgsgBgRAIB4gBiAaav0ABAD95AEhHgsgCSAaaiAeIARBA3EQAgsgC0EBaiELIAsgDEgNAAsLC4ECAQx/IAAoAhQhBCAAKAIQIQUgACgCDCEGIAEgBW4gBmwhByABIAVwIQggASEJIAIhCiAJIApIBEADQCAAKAIAIAcgACgCCCAIQQJ0aigCAGogBGxBAnRqIQsgACgCBCAJIARsQQJ0aiEMIARBAUYEQCAMIAsoAgA2AgAFIARBfHFBAnQhDUEAIQ4gDSEPIA4gD0gEQANAIAwgDmogCyAOav0ABAD9CwQAIA5BEGohDiAOIA9IDQALCyAEQQNxBEAgDCANaiALIA1q/QAEACAEQQNxEAILCyAIQQFqIQggCCAFRgRAQQAhCCAHIAZqIQcLIAlBAWohCSAJIApIDQALCwuBAgEMfyAAKAIUIQQgACgCECEFIAAoAgwhBiABIAVuIAZsIQcgASAFcCEIIAEhCSACIQogCSAKSARAA0AgACgCACAJIARsQQJ0aiELIAAoAgQgByAAKAIIIAhBAnRqKAIAaiAEbEECdGohDCAEQQFGBEAgDCALKAIANgIABSAEQXxxQQJ0IQ1BACEOIA0hDyAOIA9IBEADQCAMIA5qIAsgDmr9AAQA/QsEACAOQRBqIQ4gDiAPSA0ACwsgBEEDcQRAIAwgDWogCyANav0ABAAgBEEDcRACCwsgCEEBaiEIIAggBUYEQEEAIQggByAGaiEHCyAJQQFqIQkgCSAKSA0ACwsL+AEBCn8gACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhIBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSARAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQF2ai0AACANQQFxQQJ0dkEPcSAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSA0ACwsgB0EBaiEHIAcgCEgNAAsLC+wBAQp/IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISARAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEgEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUEBbGotAAAgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEgNAAsLIAdBAWohByAHIAhIDQALCwvuAwINfwR7IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISARAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEgEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUECbGovAQAgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEgNAAsLIAVBfHFBAnQhDkEAIQ8gDiEQIA8gEEgEQANAIAogD2r9AAQAIREgEUHQCP0ABAD9TiESIAogD2ogEv36AUGQCf0ABAD95gEgEkEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgEkGACf0ABAD9Of1SIBEgEv1RQRD9qwH9UP0LBAAgD0EQaiEPIA8gEEgNAAsLIAVBA3EEQCAKIA5q/QAEACETIBNB0Aj9AAQA/U4hFCAKIA5qIBT9+gFBkAn9AAQA/eYBIBRBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBRBgAn9AAQA/Tn9UiATIBT9UUEQ/asB/VAgBUEDcRACCyAHQQFqIQcgByAISA0ACwsL7AEBCn8gACgCACEEIAAoAgwhBSAAKAIQIQYgASEHIAIhCCAHIAhIBEADQCAHIQkgACgCBCAHIAVsQQJ0aiEKIAAoAggEQCAAKAIIIAdBAnRqKAIAIQkLQQAhCyAFIQwgCyAMSARAA0AgCSAFbCALaiENIAYEQCAJIAlBB3FrIAZsIAsgACgCFEF/bHFBCGxqIAlBB3EgACgCFGxqIAsgACgCFEEBa3FqIQ0LIAogC0ECdGogBCANQQRsaigCACAAKAIYcyAAKAIcazYCACALQQFqIQsgCyAMSA0ACwsgB0EBaiEHIAcgCEgNAAsLC9EJAS5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBAXZqIRsgGUEBcUECdCEcIBsgGy0AAEHwASAcdnEgBCAaQQF2ai0AACAaQQFxQQJ0dkEPcSAHc0EPcSAcdHI6AAAgGSAGaiEZIA0gEGohHSAFIBlBAXZqIR4gGUEBcUECdCEfIB4gHi0AAEHwASAfdnEgBCAdQQF2ai0AACAdQQFxQQJ0dkEPcSAHc0EPcSAfdHI6AAAgGSAGaiEZIA0gEWohICAFIBlBAXZqISEgGUEBcUECdCEiICEgIS0AAEHwASAidnEgBCAgQQF2ai0AACAgQQFxQQJ0dkEPcSAHc0EPcSAidHI6AAAgGSAGaiEZIA0gEmohIyAFIBlBAXZqISQgGUEBcUECdCElICQgJC0AAEHwASAldnEgBCAjQQF2ai0AACAjQQFxQQJ0dkEPcSAHc0EPcSAldHI6AAAgGSAGaiEZIA0gE2ohJiAFIBlBAXZqIScgGUEBcUECdCEoICcgJy0AAEHwASAodnEgBCAmQQF2ai0AACAmQQFxQQJ0dkEPcSAHc0EPcSAodHI6AAAgGSAGaiEZIA0gFGohKSAFIBlBAXZqISogGUEBcUECdCErICogKi0AAEHwASArdnEgBCApQQF2ai0AACApQQFxQQJ0dkEPcSAHc0EPcSArdHI6AAAgGSAGaiEZIA0gFWohLCAFIBlBAXZqIS0gGUEBcUECdCEuIC0gLS0AAEHwASAudnEgBCAsQQF2ai0AACAsQQFxQQJ0dkEPcSAHc0EPcSAudHI6AAAgGSAGaiEZIA0gFmohLyAFIBlBAXZqITAgGUEBcUECdCExIDAgMC0AAEHwASAxdnEgBCAvQQF2ai0AACAvQQFxQQJ0dkEPcSAHc0EPcSAxdHI6AAAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkgEQANAIAEhCyACIQwgCyAMSARAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhIBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAUgGUEBbGogBCAaQQFsai0AACAHczoAACAZIAZqIRkgDSAQaiEbIAUgGUEBbGogBCAbQQFsai0AACAHczoAACAZIAZqIRkgDSARaiEcIAUgGUEBbGogBCAcQQFsai0AACAHczoAACAZIAZqIRkgDSASaiEdIAUgGUEBbGogBCAdQQFsai0AACAHczoAACAZIAZqIRkgDSATaiEeIAUgGUEBbGogBCAeQQFsai0AACAHczoAACAZIAZqIRkgDSAUaiEfIAUgGUEBbGogBCAfQQFsai0AACAHczoAACAZIAZqIRkgDSAVaiEgIAUgGUEBbGogBCAgQQFsai0AACAHczoAACAZIAZqIRkgDSAWaiEhIAUgGUEBbGogBCAhQQFsai0AACAHczoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhIDQALCyALQQFqIQsgCyAMSA0ACwsgCUHAAGohCSAJIApIDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSARAA0AgASELIAIhDCALIAxIBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEgEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBSAZQQJsaiAEIBpBAmxqLwEAIAdzOwEAIBkgBmohGSANIBBqIRsgBSAZQQJsaiAEIBtBAmxqLwEAIAdzOwEAIBkgBmohGSANIBFqIRwgBSAZQQJsaiAEIBxBAmxqLwEAIAdzOwEAIBkgBmohGSANIBJqIR0gBSAZQQJsaiAEIB1BAmxqLwEAIAdzOwEAIBkgBmohGSANIBNqIR4gBSAZQQJsaiAEIB5BAmxqLwEAIAdzOwEAIBkgBmohGSANIBRqIR8gBSAZQQJsaiAEIB9BAmxqLwEAIAdzOwEAIBkgBmohGSANIBVqISAgBSAZQQJsaiAEICBBAmxqLwEAIAdzOwEAIBkgBmohGSANIBZqISEgBSAZQQJsaiAEICFBAmxqLwEAIAdzOwEAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEgNAAsLIAtBAWohCyALIAxIDQALCyAJQcAAaiEJIAkgCkgNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBBGxqIAQgGkEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEGohGyAFIBlBBGxqIAQgG0EEbGooAgAgB3M2AgAgGSAGaiEZIA0gEWohHCAFIBlBBGxqIAQgHEEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEmohHSAFIBlBBGxqIAQgHUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gE2ohHiAFIBlBBGxqIAQgHkEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFGohHyAFIBlBBGxqIAQgH0EEbGooAgAgB3M2AgAgGSAGaiEZIA0gFWohICAFIBlBBGxqIAQgIEEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFmohISAFIBlBBGxqIAQgIUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL0QkBLn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkgEQANAIAEhCyACIQwgCyAMSARAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhIBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkEBdmohGyAaQQFxQQJ0IRwgGyAbLQAAQfABIBx2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIBx0cjoAACAZIAZqIRkgDSAQaiEdIAQgHUEBdmohHiAdQQFxQQJ0IR8gHiAeLQAAQfABIB92cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIB90cjoAACAZIAZqIRkgDSARaiEgIAQgIEEBdmohISAgQQFxQQJ0ISIgISAhLQAAQfABICJ2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICJ0cjoAACAZIAZqIRkgDSASaiEjIAQgI0EBdmohJCAjQQFxQQJ0ISUgJCAkLQAAQfABICV2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICV0cjoAACAZIAZqIRkgDSATaiEmIAQgJkEBdmohJyAmQQFxQQJ0ISggJyAnLQAAQfABICh2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICh0cjoAACAZIAZqIRkgDSAUaiEpIAQgKUEBdmohKiApQQFxQQJ0ISsgKiAqLQAAQfABICt2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xICt0cjoAACAZIAZqIRkgDSAVaiEsIAQgLEEBdmohLSAsQQFxQQJ0IS4gLSAtLQAAQfABIC52cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIC50cjoAACAZIAZqIRkgDSAWaiEvIAQgL0EBdmohMCAvQQFxQQJ0ITEgMCAwLQAAQfABIDF2cSAFIBlBAXZqLQAAIBlBAXFBAnR2QQ9xIAdzQQ9xIDF0cjoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhIDQALCyALQQFqIQsgCyAMSA0ACwsgCUHAAGohCSAJIApIDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSARAA0AgASELIAIhDCALIAxIBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEgEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBCAaQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBBqIRsgBCAbQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBFqIRwgBCAcQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBJqIR0gBCAdQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBNqIR4gBCAeQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBRqIR8gBCAfQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBVqISAgBCAgQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIBZqISEgBCAhQQFsaiAFIBlBAWxqLQAAIAdzOgAAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEgNAAsLIAtBAWohCyALIAxIDQALCyAJQcAAaiEJIAkgCkgNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAEIBpBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEGohGyAEIBtBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEWohHCAEIBxBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gEmohHSAEIB1BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gE2ohHiAEIB5BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFGohHyAEIB9BAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFWohICAEICBBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gFmohISAEICFBAmxqIAUgGUECbGovAQAgB3M7AQAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkgEQANAIAEhCyACIQwgCyAMSARAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhIBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAQaiEbIAQgG0EEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSARaiEcIAQgHEEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSASaiEdIAQgHUEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSATaiEeIAQgHkEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAUaiEfIAQgH0EEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAVaiEgIAQgIEEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAWaiEhIAQgIUEEbGogBSAZQQRsaigCACAHczYCACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhIDQALCyALQQFqIQsgCyAMSA0ACwsgCUHAAGohCSAJIApIDQALCwvUCQQBfwF7CX8SeyAAKAIIIQRBkAL9AAQAIQUgACgCDARAIAAoAgz9CQIAIQULIAEhBiACIQcgBiAHSARAA0AgACgCACAGIARsQQJ0aiEIIAAoAgQgBiAEQR9qQSBubEHQAGxqIQlBACEKIAQhCyAKIAtIBEADQCAEIAprQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAKa0F8cUECdCEMQQAhDSAMIQ4gDSAOSARAA0AgAyANaiAIIA1q/QAEAP0LBAAgDUEQaiENIA0gDkgNAAsLIAQgCmtBA3EEQCADIAxqIAggDGr9AAQAIAQgCmtBA3EQAgsgAyEICyAI/QAEACEPIAj9AAQQIRAgCP0ABCAhESAI/QAEMCESIAj9AARAIRMgCP0ABFAhFCAI/QAEYCEVIAj9AARwIRYgD/3gASAQ/eAB/bgBIBH94AH9uAEgEv3gAf24ASAT/eAB/bgBIBT94AH9uAEgFf3gAf24ASAW/eAB/bgBIRcgFyAXIBf9DQgJCgsMDQ4PAAECAwQFBgf9uAEhFyAXIBcgF/0NBAUGBwABAgMMDQ4PCAkKC/24ASEXIBdBsAL9AAQA/U5BoAn9AAQA/esBIRhBsAn9AAQAIBj95wEhGf0MAAAAAAAAAAAAAAAAAAAAACEaIA8gGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBAgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIRsgGiAb/X79rgEhGiAJIBsgG/0NAAEICQIDCgsEBQwNBgcOD/0LBAAgESAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgEiAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhHCAaIBz9fv2uASEaIAkgHCAc/Q0AAQgJAgMKCwQFDA0GBw4P/QsEECATIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAUIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEdIBogHf1+/a4BIRogCSAdIB39DQABCAkCAwoLBAUMDQYHDg/9CwQgIBUgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBYgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIR4gGiAe/X79rgEhGiAJIB4gHv0NAAEICQIDCgsEBQwNBgcOD/0LBDAgGEHAAv0ABAD95gEgGCAY/eUB/eQBIAX95gEhHyAaISAgICAgICD9DQgJCgsMDQ4PAAECAwQFBgf9rgEhICAgICAgIP0NBAUGBwABAgMMDQ4PCAkKC/2uASEgIAkgHyAf/eEBICD9+gH95gH9DQABAgMQERITBAUGBxQVFhf9CwRAIAhBgAFqIQggCUHQAGohCSAKQSBqIQogCiALSA0ACwsgBkEBaiEGIAYgB0gNAAsLC4QJBAF/AXsJfxJ7IAAoAgghBEGQAv0ABAAhBSAAKAIMBEAgACgCDP0JAgAhBQsgASEGIAIhByAGIAdIBEADQCAAKAIAIAYgBGxBAnRqIQggACgCBCAGIARBH2pBIG5sQdAAbGohCUEAIQogBCELIAogC0gEQANAIAQgCmtBIEgEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEICAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEMCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEQCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEUCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEYCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsEcCAEIAprQXxxQQJ0IQxBACENIAwhDiANIA5IBEADQCADIA1qIAggDWr9AAQA/QsEACANQRBqIQ0gDSAOSA0ACwsgBCAKa0EDcQRAIAMgDGogCCAMav0ABAAgBCAKa0EDcRACCyADIQgLIAj9AAQAIQ8gCP0ABBAhECAI/QAEICERIAj9AAQwIRIgCP0ABEAhEyAI/QAEUCEUIAj9AARgIRUgCP0ABHAhFiAP/eABIBD94AH9uAEgEf3gAf24ASAS/eAB/bgBIBP94AH9uAEgFP3gAf24ASAV/eAB/bgBIBb94AH9uAEhFyAXIBcgF/0NCAkKCwwNDg8AAQIDBAUGB/24ASEXIBcgFyAX/Q0EBQYHAAECAwwNDg8ICQoL/bgBIRcgF0GwAv0ABAD9TkGgCf0ABAD96wEhGEGwCf0ABAAgGP3nASEZ/QwAAAAAAAAAAAAAAAAAAAAAIRogDyAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgECAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhGyAaIBv9fv2uASEaIAkgG/0LBAAgESAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgEiAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhHCAaIBz9fv2uASEaIAkgHP0LBBAgEyAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgFCAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhHSAaIB39fv2uASEaIAkgHf0LBCAgFSAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgFiAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhHiAaIB79fv2uASEaIAkgHv0LBDAgGEHAAv0ABAD95gEgGCAY/eUB/eQBIAX95gEhHyAaISAgICAgICD9DQgJCgsMDQ4PAAECAwQFBgf9rgEhICAgICAgIP0NBAUGBwABAgMMDQ4PCAkKC/2uASEgIAkgHyAf/eEBICD9+gH95gH9DQABAgMQERITBAUGBxQVFhf9CwRAIAhBgAFqIQggCUHQAGohCSAKQSBqIQogCiALSA0ACwsgBkEBaiEGIAYgB0gNAAsLC6INDgF7DH8IewZ/DHsCfwJ7A38CewN/AnsDfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAyAEQQFsaiAFIAMgBEEBbGogBUgbIQggAyAEQQJsaiAFIAMgBEECbGogBUgbIQkgAyAEQQNsaiAFIAMgBEEDbGogBUgbIQogAiAHIAAoAkRsaiELIAIgCCAAKAJEbGohDCACIAkgACgCRGxqIQ0gAiAKIAAoAkRsaiEOIAAoAkggByAAKAJQbGohDyAAKAJIIAggACgCUGxqIRAgACgCSCAJIAAoAlBsaiERIAAoAkggCiAAKAJQbGohEv0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRQgACgCDARAIAAoAgwgB0EIbEECdGr9AAQAIRMgACgCDCAHQQhsQQJ0av0ABBAhFAv9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEWIAAoAgwEQCAAKAIMIAhBCGxBAnRq/QAEACEVIAAoAgwgCEEIbEECdGr9AAQQIRYL/QwAAAAAAAAAAAAAAAAAAAAAIRf9DAAAAAAAAAAAAAAAAAAAAAAhGCAAKAIMBEAgACgCDCAJQQhsQQJ0av0ABAAhFyAAKAIMIAlBCGxBAnRq/QAEECEYC/0MAAAAAAAAAAAAAAAAAAAAACEZ/QwAAAAAAAAAAAAAAAAAAAAAIRogACgCDARAIAAoAgwgCkEIbEECdGr9AAQAIRkgACgCDCAKQQhsQQJ0av0ABBAhGgtBACEbIAAoAkwhHEEAIR0gACgCOEECdCEeIB0gHkgEQANAIAEoAgAgACgCPCAdaigCAGohHyAfIAAoAkBqISADQCALIBtq/QAEACEhIAsgG2r9AAQQISIgH/0JAgAhIyAjICH95gEgE/3kASETICMgIv3mASAU/eQBIRQgDCAbav0ABAAhJCAMIBtq/QAEECElIB/9CQIAISYgJiAk/eYBIBX95AEhFSAmICX95gEgFv3kASEWIA0gG2r9AAQAIScgDSAbav0ABBAhKCAf/QkCACEpICkgJ/3mASAX/eQBIRcgKSAo/eYBIBj95AEhGCAOIBtq/QAEACEqIA4gG2r9AAQQISsgH/0JAgAhLCAsICr95gEgGf3kASEZICwgK/3mASAa/eQBIRogH0EEaiEfIBtBIGohGyAfICBHDQALIB1BBGohHSAdIB5IDQALCyABKAIEIAdBIGxqIS0gACgCICAHQQhsayEuIAAoAhAEQCATIAAoAhAgLWr9AAQA/eQBIRMgFCAAKAIQIC1q/QAEEP3kASEUCyAAKgIU/RMhLyAAKgIY/RMhMCAAKAIIITEgEyAv/esBIDD96gEhEyAUIC/96wEgMP3qASEUIC5BCE4EQCAxIC1qIBP9CwQAIDEgLWogFP0LBBAFIDEgLWpBAGogEyAuQQBrEAIgMSAtakEQaiAUIC5BBGsQAgsgASgCBCAIQSBsaiEyIAAoAiAgCEEIbGshMyAAKAIQBEAgFSAAKAIQIDJq/QAEAP3kASEVIBYgACgCECAyav0ABBD95AEhFgsgACoCFP0TITQgACoCGP0TITUgACgCCCE2IBUgNP3rASA1/eoBIRUgFiA0/esBIDX96gEhFiAzQQhOBEAgNiAyaiAV/QsEACA2IDJqIBb9CwQQBSA2IDJqQQBqIBUgM0EAaxACIDYgMmpBEGogFiAzQQRrEAILIAEoAgQgCUEgbGohNyAAKAIgIAlBCGxrITggACgCEARAIBcgACgCECA3av0ABAD95AEhFyAYIAAoAhAgN2r9AAQQ/eQBIRgLIAAqAhT9EyE5IAAqAhj9EyE6IAAoAgghOyAXIDn96wEgOv3qASEXIBggOf3rASA6/eoBIRggOEEITgRAIDsgN2ogF/0LBAAgOyA3aiAY/QsEEAUgOyA3akEAaiAXIDhBAGsQAiA7IDdqQRBqIBggOEEEaxACCyABKAIEIApBIGxqITwgACgCICAKQQhsayE9IAAoAhAEQCAZIAAoAhAgPGr9AAQA/eQBIRkgGiAAKAIQIDxq/QAEEP3kASEaCyAAKgIU/RMhPiAAKgIY/RMhPyAAKAIIIUAgGSA+/esBID/96gEhGSAaID796wEgP/3qASEaID1BCE4EQCBAIDxqIBn9CwQAIEAgPGogGv0LBBAFIEAgPGpBAGogGSA9QQBrEAIgQCA8akEQaiAaID1BBGsQAgsLpggJAn8CewF/CHsJfwZ7BX8CewF/IAMhBiAEIQcgBiAHSARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhCP0MAAAAAAAAAAAAAAAAAAAAACEJIAAoAgwEQCAAKAIMIAJBAnRq/QAEACEIIAAoAgwgAkECdGr9AAQQIQkLIAEhCiAIIQsgCSEMIAghDSAJIQ4gCCEPIAkhECAIIREgCSESQQAhEyAAKAI4QQJ0IRQgEyAUSARAA0AgACgCPCATaigCACEVIAAoAkAhFiAGKAIAIBVqIRcgBigCCCAVaiEYIAYoAhAgFWohGSAGKAIYIBVqIRpBACEbA0AgCv0ABAAhHCAK/QAEECEdIBcgG2r9CQIAIR4gHiAc/eYBIAv95AEhCyAeIB395gEgDP3kASEMIBggG2r9CQIAIR8gHyAc/eYBIA395AEhDSAfIB395gEgDv3kASEOIBkgG2r9CQIAISAgICAc/eYBIA/95AEhDyAgIB395gEgEP3kASEQIBogG2r9CQIAISEgISAc/eYBIBH95AEhESAhIB395gEgEv3kASESIApBIGohCiAbQQRqIRsgGyAWRw0ACyATQQRqIRMgEyAUSA0ACwsgBigCBCACQQJ0aiEiIAYoAgwgAkECdGohIyAGKAIUIAJBAnRqISQgBigCHCACQQJ0aiElIAAoAiAgAmshJiAAKAIQBEAgCyAAKAIQICJq/QAEAP3kASELIAwgACgCECAiav0ABBD95AEhDCANIAAoAhAgI2r9AAQA/eQBIQ0gDiAAKAIQICNq/QAEEP3kASEOIA8gACgCECAkav0ABAD95AEhDyAQIAAoAhAgJGr9AAQQ/eQBIRAgESAAKAIQICVq/QAEAP3kASERIBIgACgCECAlav0ABBD95AEhEgsgACoCFP0TIScgACoCGP0TISggACgCCCEpIAsgJ/3rASAo/eoBIQsgDCAn/esBICj96gEhDCANICf96wEgKP3qASENIA4gJ/3rASAo/eoBIQ4gDyAn/esBICj96gEhDyAQICf96wEgKP3qASEQIBEgJ/3rASAo/eoBIREgEiAn/esBICj96gEhEiAmQQhOBEAgKSAiaiAL/QsEACApICJqIAz9CwQQICkgI2ogDf0LBAAgKSAjaiAO/QsEECApICRqIA/9CwQAICkgJGogEP0LBBAgKSAlaiAR/QsEACApICVqIBL9CwQQBSApICJqQQBqIAsgJkEAaxACICkgImpBEGogDCAmQQRrEAIgKSAjakEAaiANICZBAGsQAiApICNqQRBqIA4gJkEEaxACICkgJGpBAGogDyAmQQBrEAIgKSAkakEQaiAQICZBBGsQAiApICVqQQBqIBEgJkEAaxACICkgJWpBEGogEiAmQQRrEAILIAZBIGohBiAGIAdIDQALCwvFBAEcfyAAKAIgQQdqQQhuIQQgBCAAKAJYakEBayAAKAJYbiEFIAAoAhwgACgCVGpBAWsgACgCVG4hBiABIQcgAiEIIAcgCEgEQANAIAcgBW4gBm4hCSAHIAVuIAZwIAAoAlRsIQogACgCHCAKayAAKAJUIAAoAhwgCmsgACgCVEgbIQsgByAFcCAAKAJYbCEMIAwgACgCWGogBCAMIAAoAlhqIARIGyENIAAoAgQgCSAEbCAAKAJEbGohDiAJIAAoAhxsIApqIQ9BACEQIAtBA2ohESAQIBFIBEADQCAPIBAgC0EBayAQIAtBAWtIG2ohEiASIAAoAihuIRMgEyAAKAIkbiEUIAMgEEEDdGogACgCACAUIAAoAixsaiATIBQgACgCJGxrIAAoAjBsIBIgEyAAKAIobGsgACgCNGxqajYCgAEgAyAQQQN0aiASIAAoAiBsQQJ0NgKEASAQQQFqIRAgECARSA0ACwsgC0ECTARAIA0gDGtBA2pBBG4hFSAMIRYgDCAVaiEXIBYgF0gEQANAQQAhGCALIRkgGCAZSARAA0AgACADQYABaiAYQQN0aiAOIBYgFSANQQFrEFggGEEBaiEYIBggGUgNAAsLIBZBAWohFiAWIBdIDQALCwUgDCEaIA0hGyAaIBtIBEADQCAOIBogACgCRGxqIRwgGkEIbCEdIANBgAFqIR4gHiALQQN0aiEfIAAgHCAdIB4gHyADEFkgGkEBaiEaIBogG0gNAAsLCyAHQQFqIQcgByAISA0ACwsL3AkKAXsGfwR7Bn8OewJ/AnsDfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAyAEQQFsaiAFIAMgBEEBbGogBUgbIQggAiAHIAAoAkRsaiEJIAIgCCAAKAJEbGohCiAAKAJIIAcgACgCUGxqIQsgACgCSCAIIAAoAlBsaiEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDiAAKAIMBEAgACgCDCAHQQhsQQJ0av0ABAAhDSAAKAIMIAdBCGxBAnRq/QAEECEOC/0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCDARAIAAoAgwgCEEIbEECdGr9AAQAIQ8gACgCDCAIQQhsQQJ0av0ABBAhEAtBACERIAAoAkwhEkEAIRMgACgCOEECdCEUIBMgFEgEQANAIAEoAgAgACgCPCATaigCAGohFSAVIAAoAkBqIRYDQCAJIBFq/QQDACEXIBdB0Aj9AAQA/U4hGCAJIBFq/QQDCCEZIBlB0Aj9AAQA/U4hGiAY/foBQZAJ/QAEAP3mASAYQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAYQYAJ/QAEAP05/VIgFyAY/VFBEP2rAf1QIRsgGv36AUGQCf0ABAD95gEgGkEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgGkGACf0ABAD9Of1SIBkgGv1RQRD9qwH9UCEcIBX9CQIAIR0gHSAb/eYBIA395AEhDSAdIBz95gEgDv3kASEOIAogEWr9BAMAIR4gHkHQCP0ABAD9TiEfIAogEWr9BAMIISAgIEHQCP0ABAD9TiEhIB/9+gFBkAn9AAQA/eYBIB9BDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIB9BgAn9AAQA/Tn9UiAeIB/9UUEQ/asB/VAhIiAh/foBQZAJ/QAEAP3mASAhQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAhQYAJ/QAEAP05/VIgICAh/VFBEP2rAf1QISMgFf0JAgAhJCAkICL95gEgD/3kASEPICQgI/3mASAQ/eQBIRAgFUEEaiEVIBFBEGohESAVIBZHDQALIBNBBGohEyATIBRIDQALCyABKAIEIAdBIGxqISUgACgCICAHQQhsayEmIAAoAhAEQCANIAAoAhAgJWr9AAQA/eQBIQ0gDiAAKAIQICVq/QAEEP3kASEOCyAAKgIU/RMhJyAAKgIY/RMhKCAAKAIIISkgDSAn/esBICj96gEhDSAOICf96wEgKP3qASEOICZBCE4EQCApICVqIA39CwQAICkgJWogDv0LBBAFICkgJWpBAGogDSAmQQBrEAIgKSAlakEQaiAOICZBBGsQAgsgASgCBCAIQSBsaiEqIAAoAiAgCEEIbGshKyAAKAIQBEAgDyAAKAIQICpq/QAEAP3kASEPIBAgACgCECAqav0ABBD95AEhEAsgACoCFP0TISwgACoCGP0TIS0gACgCCCEuIA8gLP3rASAt/eoBIQ8gECAs/esBIC396gEhECArQQhOBEAgLiAqaiAP/QsEACAuICpqIBD9CwQQBSAuICpqQQBqIA8gK0EAaxACIC4gKmpBEGogECArQQRrEAILC/EBAwF7AX8Ee0HACf0ABAAhBCABIAAoAkRqIQUDQCAB/QQDACEGIAZB0Aj9AAQA/U4hByADIAf9+gFBkAn9AAQA/eYBIAdBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIAdBgAn9AAQA/Tn9UiAGIAf9UUEQ/asB/VD9CwQAIAH9BAMIIQggCEHQCP0ABAD9TiEJIAMgCf36AUGQCf0ABAD95gEgCUEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgCUGACf0ABAD9Of1SIAggCf1RQRD9qwH9UP0LBBAgA0EgaiEDIAFBEGohASABIAVHDQALC+MEARx/IAAoAiBBB2pBCG4hBCAEIAAoAlhqQQFrIAAoAlhuIQUgACgCHCAAKAJUakEBayAAKAJUbiEGIAEhByACIQggByAISARAA0AgByAFbiAGbiEJIAcgBW4gBnAgACgCVGwhCiAAKAIcIAprIAAoAlQgACgCHCAKayAAKAJUSBshCyAHIAVwIAAoAlhsIQwgDCAAKAJYaiAEIAwgACgCWGogBEgbIQ0gACgCBCAJIARsIAAoAkRsaiEOIAkgACgCHGwgCmohD0EAIRAgC0EDaiERIBAgEUgEQANAIA8gECALQQFrIBAgC0EBa0gbaiESIBIgACgCKG4hEyATIAAoAiRuIRQgAyAQQQN0aiAAKAIAIBQgACgCLGxqIBMgFCAAKAIkbGsgACgCMGwgEiATIAAoAihsayAAKAI0bGpqNgKAASADIBBBA3RqIBIgACgCIGxBAnQ2AoQBIBBBAWohECAQIBFIDQALCyALQQFMBEAgDSAMa0EBakECbiEVIAwhFiAMIBVqIRcgFiAXSARAA0BBACEYIAshGSAYIBlIBEADQCAAIANBgAFqIBhBA3RqIA4gFiAVIA1BAWsQWyAYQQFqIRggGCAZSA0ACwsgFkEBaiEWIBYgF0gNAAsLBSAMIRogDSEbIBogG0gEQANAIAAgDiAaIAAoAkRsaiAAKAJIIBogACgCUGxqIANBwBFqEFwgA0HAEWohHCAaQQhsIR0gA0GAAWohHiAeIAtBA3RqIR8gACAcIB0gHiAfIAMQWSAaQQFqIRogGiAbSA0ACwsLIAdBAWohByAHIAhIDQALCwunFgwBewZ/BHsHfzV7AX81ewJ/AnsDfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAyAEQQFsaiAFIAMgBEEBbGogBUgbIQggAiAHIAAoAkRsaiEJIAIgCCAAKAJEbGohCiAAKAJIIAcgACgCUGxqIQsgACgCSCAIIAAoAlBsaiEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDiAAKAIMBEAgACgCDCAHQQhsQQJ0av0ABAAhDSAAKAIMIAdBCGxBAnRq/QAEECEOC/0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCDARAIAAoAgwgCEEIbEECdGr9AAQAIQ8gACgCDCAIQQhsQQJ0av0ABBAhEAtBACERIAAoAkwhEkEAIRMgACgCOEECdCEUIBMgFEgEQANAIAEoAgAgACgCPCATaigCAGohFSAVIAAoAkBqIRYDQCAJIBFqIRf9DAAAAAAAAAAAAAAAAAAAAAAhGP0MAAAAAAAAAAAAAAAAAAAAACEZIBf9AQMAIRogF/0BAwghGyAV/QkCACEcIBwgGv26ASEYIBwgG/26ASEZIBf9AQMQIR0gF/0BAxghHiAV/QkCBCEfIBggHyAd/boB/a4BIRggGSAfIB79ugH9rgEhGSAX/QEDICEgIBf9AQMoISEgFf0JAgghIiAYICIgIP26Af2uASEYIBkgIiAh/boB/a4BIRkgF/0BAzAhIyAX/QEDOCEkIBX9CQIMISUgGCAlICP9ugH9rgEhGCAZICUgJP26Af2uASEZIBf9AQNAISYgF/0BA0ghJyAV/QkCECEoIBggKCAm/boB/a4BIRggGSAoICf9ugH9rgEhGSAX/QEDUCEpIBf9AQNYISogFf0JAhQhKyAYICsgKf26Af2uASEYIBkgKyAq/boB/a4BIRkgF/0BA2AhLCAX/QEDaCEtIBX9CQIYIS4gGCAuICz9ugH9rgEhGCAZIC4gLf26Af2uASEZIBf9AQNwIS8gF/0BA3ghMCAV/QkCHCExIBggMSAv/boB/a4BIRggGSAxIDD9ugH9rgEhGSAX/QEDgAEhMiAX/QEDiAEhMyAV/QkCICE0IBggNCAy/boB/a4BIRggGSA0IDP9ugH9rgEhGSAX/QEDkAEhNSAX/QEDmAEhNiAV/QkCJCE3IBggNyA1/boB/a4BIRggGSA3IDb9ugH9rgEhGSAX/QEDoAEhOCAX/QEDqAEhOSAV/QkCKCE6IBggOiA4/boB/a4BIRggGSA6IDn9ugH9rgEhGSAX/QEDsAEhOyAX/QEDuAEhPCAV/QkCLCE9IBggPSA7/boB/a4BIRggGSA9IDz9ugH9rgEhGSAX/QEDwAEhPiAX/QEDyAEhPyAV/QkCMCFAIBggQCA+/boB/a4BIRggGSBAID/9ugH9rgEhGSAX/QED0AEhQSAX/QED2AEhQiAV/QkCNCFDIBggQyBB/boB/a4BIRggGSBDIEL9ugH9rgEhGSAX/QED4AEhRCAX/QED6AEhRSAV/QkCOCFGIBggRiBE/boB/a4BIRggGSBGIEX9ugH9rgEhGSAX/QED8AEhRyAX/QED+AEhSCAV/QkCPCFJIBggSSBH/boB/a4BIRggGSBJIEj9ugH9rgEhGSAL/QEDICFKIBX9CQJAIUsgFf0JAkQhTCAY/foBIEv95gEgSv2nAf36ASBM/eYB/eQBIAv9AAQA/eYBIA395AEhDSAZ/foBIEv95gEgSv2oAf36ASBM/eYB/eQBIAv9AAQQ/eYBIA795AEhDiALIBJqIQsgCiARaiFN/QwAAAAAAAAAAAAAAAAAAAAAIU79DAAAAAAAAAAAAAAAAAAAAAAhTyBN/QEDACFQIE39AQMIIVEgFf0JAgAhUiBSIFD9ugEhTiBSIFH9ugEhTyBN/QEDECFTIE39AQMYIVQgFf0JAgQhVSBOIFUgU/26Af2uASFOIE8gVSBU/boB/a4BIU8gTf0BAyAhViBN/QEDKCFXIBX9CQIIIVggTiBYIFb9ugH9rgEhTiBPIFggV/26Af2uASFPIE39AQMwIVkgTf0BAzghWiAV/QkCDCFbIE4gWyBZ/boB/a4BIU4gTyBbIFr9ugH9rgEhTyBN/QEDQCFcIE39AQNIIV0gFf0JAhAhXiBOIF4gXP26Af2uASFOIE8gXiBd/boB/a4BIU8gTf0BA1AhXyBN/QEDWCFgIBX9CQIUIWEgTiBhIF/9ugH9rgEhTiBPIGEgYP26Af2uASFPIE39AQNgIWIgTf0BA2ghYyAV/QkCGCFkIE4gZCBi/boB/a4BIU4gTyBkIGP9ugH9rgEhTyBN/QEDcCFlIE39AQN4IWYgFf0JAhwhZyBOIGcgZf26Af2uASFOIE8gZyBm/boB/a4BIU8gTf0BA4ABIWggTf0BA4gBIWkgFf0JAiAhaiBOIGogaP26Af2uASFOIE8gaiBp/boB/a4BIU8gTf0BA5ABIWsgTf0BA5gBIWwgFf0JAiQhbSBOIG0ga/26Af2uASFOIE8gbSBs/boB/a4BIU8gTf0BA6ABIW4gTf0BA6gBIW8gFf0JAighcCBOIHAgbv26Af2uASFOIE8gcCBv/boB/a4BIU8gTf0BA7ABIXEgTf0BA7gBIXIgFf0JAiwhcyBOIHMgcf26Af2uASFOIE8gcyBy/boB/a4BIU8gTf0BA8ABIXQgTf0BA8gBIXUgFf0JAjAhdiBOIHYgdP26Af2uASFOIE8gdiB1/boB/a4BIU8gTf0BA9ABIXcgTf0BA9gBIXggFf0JAjQheSBOIHkgd/26Af2uASFOIE8geSB4/boB/a4BIU8gTf0BA+ABIXogTf0BA+gBIXsgFf0JAjghfCBOIHwgev26Af2uASFOIE8gfCB7/boB/a4BIU8gTf0BA/ABIX0gTf0BA/gBIX4gFf0JAjwhfyBOIH8gff26Af2uASFOIE8gfyB+/boB/a4BIU8gDP0BAyAhgAEgFf0JAkAhgQEgFf0JAkQhggEgTv36ASCBAf3mASCAAf2nAf36ASCCAf3mAf3kASAM/QAEAP3mASAP/eQBIQ8gT/36ASCBAf3mASCAAf2oAf36ASCCAf3mAf3kASAM/QAEEP3mASAQ/eQBIRAgDCASaiEMIBVB0ABqIRUgEUGAAmohESAVIBZHDQALIBNBBGohEyATIBRIDQALCyABKAIEIAdBIGxqIYMBIAAoAiAgB0EIbGshhAEgACgCEARAIA0gACgCECCDAWr9AAQA/eQBIQ0gDiAAKAIQIIMBav0ABBD95AEhDgsgACoCFP0TIYUBIAAqAhj9EyGGASAAKAIIIYcBIA0ghQH96wEghgH96gEhDSAOIIUB/esBIIYB/eoBIQ4ghAFBCE4EQCCHASCDAWogDf0LBAAghwEggwFqIA79CwQQBSCHASCDAWpBAGogDSCEAUEAaxACIIcBIIMBakEQaiAOIIQBQQRrEAILIAEoAgQgCEEgbGohiAEgACgCICAIQQhsayGJASAAKAIQBEAgDyAAKAIQIIgBav0ABAD95AEhDyAQIAAoAhAgiAFq/QAEEP3kASEQCyAAKgIU/RMhigEgACoCGP0TIYsBIAAoAgghjAEgDyCKAf3rASCLAf3qASEPIBAgigH96wEgiwH96gEhECCJAUEITgRAIIwBIIgBaiAP/QsEACCMASCIAWogEP0LBBAFIIwBIIgBakEAaiAPIIkBQQBrEAIgjAEgiAFqQRBqIBAgiQFBBGsQAgsL2QUDAXsBfwN7QcAJ/QAEACEEIAEgACgCRGohBQNAIAL9AQMgIQYgBiAG/Q0AAQABAgMCAwQFBAUGBwYHIQcgBiAG/Q0ICQgJCgsKCwwNDA0ODw4PIQggAyAB/QEDACAH/ZEB/QsEACADIAH9AQMIIAj9kQH9CwQQIAMgAf0BAxAgB/2RAf0LBCAgAyAB/QEDGCAI/ZEB/QsEMCADIAH9AQMgIAf9kQH9CwRAIAMgAf0BAyggCP2RAf0LBFAgAyAB/QEDMCAH/ZEB/QsEYCADIAH9AQM4IAj9kQH9CwRwIAMgAf0BA0AgB/2RAf0LBIABIAMgAf0BA0ggCP2RAf0LBJABIAMgAf0BA1AgB/2RAf0LBKABIAMgAf0BA1ggCP2RAf0LBLABIAMgAf0BA2AgB/2RAf0LBMABIAMgAf0BA2ggCP2RAf0LBNABIAMgAf0BA3AgB/2RAf0LBOABIAMgAf0BA3ggCP2RAf0LBPABIAMgAf0BA4ABIAf9kQH9CwSAAiADIAH9AQOIASAI/ZEB/QsEkAIgAyAB/QEDkAEgB/2RAf0LBKACIAMgAf0BA5gBIAj9kQH9CwSwAiADIAH9AQOgASAH/ZEB/QsEwAIgAyAB/QEDqAEgCP2RAf0LBNACIAMgAf0BA7ABIAf9kQH9CwTgAiADIAH9AQO4ASAI/ZEB/QsE8AIgAyAB/QEDwAEgB/2RAf0LBIADIAMgAf0BA8gBIAj9kQH9CwSQAyADIAH9AQPQASAH/ZEB/QsEoAMgAyAB/QED2AEgCP2RAf0LBLADIAMgAf0BA+ABIAf9kQH9CwTAAyADIAH9AQPoASAI/ZEB/QsE0AMgAyAB/QED8AEgB/2RAf0LBOADIAMgAf0BA/gBIAj9kQH9CwTwAyADIAL9AAQA/QsEgAQgAyAC/QAEEP0LBJAEIANBoARqIQMgAiAAKAJMaiECIAFBgAJqIQEgASAFRw0ACwu0IAkCfwJ7AX8Iewl/bnsFfwJ7AX8gAyEGIAQhByAGIAdIBEADQP0MAAAAAAAAAAAAAAAAAAAAACEI/QwAAAAAAAAAAAAAAAAAAAAAIQkgACgCDARAIAAoAgwgAkECdGr9AAQAIQggACgCDCACQQJ0av0ABBAhCQsgASEKIAghCyAJIQwgCCENIAkhDiAIIQ8gCSEQIAghESAJIRIgBSAL/QsEACAFIAz9CwQQIAUgDf0LBCAgBSAO/QsEMCAFIA/9CwRAIAUgEP0LBFAgBSAR/QsEYCAFIBL9CwRwQQAhEyAAKAI4QQJ0IRQgEyAUSARAA0AgACgCPCATaigCACEVIAAoAkAhFiAGKAIAIBVqIRcgBigCCCAVaiEYIAYoAhAgFWohGSAGKAIYIBVqIRogFyAWaiEbA0D9DAAAAAAAAAAAAAAAAAAAAAAhHP0MAAAAAAAAAAAAAAAAAAAAACEd/QwAAAAAAAAAAAAAAAAAAAAAIR79DAAAAAAAAAAAAAAAAAAAAAAhH/0MAAAAAAAAAAAAAAAAAAAAACEg/QwAAAAAAAAAAAAAAAAAAAAAISH9DAAAAAAAAAAAAAAAAAAAAAAhIv0MAAAAAAAAAAAAAAAAAAAAACEjIAr9AAQAISQgCv0ABBAhJSAX/QkCACEmICYgJP26ASEcICYgJf26ASEdIBj9CQIAIScgJyAk/boBIR4gJyAl/boBIR8gGf0JAgAhKCAoICT9ugEhICAoICX9ugEhISAa/QkCACEpICkgJP26ASEiICkgJf26ASEjIAr9AAQgISogCv0ABDAhKyAX/QkCBCEsIBwgLCAq/boB/a4BIRwgHSAsICv9ugH9rgEhHSAY/QkCBCEtIB4gLSAq/boB/a4BIR4gHyAtICv9ugH9rgEhHyAZ/QkCBCEuICAgLiAq/boB/a4BISAgISAuICv9ugH9rgEhISAa/QkCBCEvICIgLyAq/boB/a4BISIgIyAvICv9ugH9rgEhIyAK/QAEQCEwIAr9AARQITEgF/0JAgghMiAcIDIgMP26Af2uASEcIB0gMiAx/boB/a4BIR0gGP0JAgghMyAeIDMgMP26Af2uASEeIB8gMyAx/boB/a4BIR8gGf0JAgghNCAgIDQgMP26Af2uASEgICEgNCAx/boB/a4BISEgGv0JAgghNSAiIDUgMP26Af2uASEiICMgNSAx/boB/a4BISMgCv0ABGAhNiAK/QAEcCE3IBf9CQIMITggHCA4IDb9ugH9rgEhHCAdIDggN/26Af2uASEdIBj9CQIMITkgHiA5IDb9ugH9rgEhHiAfIDkgN/26Af2uASEfIBn9CQIMITogICA6IDb9ugH9rgEhICAhIDogN/26Af2uASEhIBr9CQIMITsgIiA7IDb9ugH9rgEhIiAjIDsgN/26Af2uASEjIAr9AASAASE8IAr9AASQASE9IBf9CQIQIT4gHCA+IDz9ugH9rgEhHCAdID4gPf26Af2uASEdIBj9CQIQIT8gHiA/IDz9ugH9rgEhHiAfID8gPf26Af2uASEfIBn9CQIQIUAgICBAIDz9ugH9rgEhICAhIEAgPf26Af2uASEhIBr9CQIQIUEgIiBBIDz9ugH9rgEhIiAjIEEgPf26Af2uASEjIAr9AASgASFCIAr9AASwASFDIBf9CQIUIUQgHCBEIEL9ugH9rgEhHCAdIEQgQ/26Af2uASEdIBj9CQIUIUUgHiBFIEL9ugH9rgEhHiAfIEUgQ/26Af2uASEfIBn9CQIUIUYgICBGIEL9ugH9rgEhICAhIEYgQ/26Af2uASEhIBr9CQIUIUcgIiBHIEL9ugH9rgEhIiAjIEcgQ/26Af2uASEjIAr9AATAASFIIAr9AATQASFJIBf9CQIYIUogHCBKIEj9ugH9rgEhHCAdIEogSf26Af2uASEdIBj9CQIYIUsgHiBLIEj9ugH9rgEhHiAfIEsgSf26Af2uASEfIBn9CQIYIUwgICBMIEj9ugH9rgEhICAhIEwgSf26Af2uASEhIBr9CQIYIU0gIiBNIEj9ugH9rgEhIiAjIE0gSf26Af2uASEjIAr9AATgASFOIAr9AATwASFPIBf9CQIcIVAgHCBQIE79ugH9rgEhHCAdIFAgT/26Af2uASEdIBj9CQIcIVEgHiBRIE79ugH9rgEhHiAfIFEgT/26Af2uASEfIBn9CQIcIVIgICBSIE79ugH9rgEhICAhIFIgT/26Af2uASEhIBr9CQIcIVMgIiBTIE79ugH9rgEhIiAjIFMgT/26Af2uASEjIAr9AASAAiFUIAr9AASQAiFVIBf9CQIgIVYgHCBWIFT9ugH9rgEhHCAdIFYgVf26Af2uASEdIBj9CQIgIVcgHiBXIFT9ugH9rgEhHiAfIFcgVf26Af2uASEfIBn9CQIgIVggICBYIFT9ugH9rgEhICAhIFggVf26Af2uASEhIBr9CQIgIVkgIiBZIFT9ugH9rgEhIiAjIFkgVf26Af2uASEjIAr9AASgAiFaIAr9AASwAiFbIBf9CQIkIVwgHCBcIFr9ugH9rgEhHCAdIFwgW/26Af2uASEdIBj9CQIkIV0gHiBdIFr9ugH9rgEhHiAfIF0gW/26Af2uASEfIBn9CQIkIV4gICBeIFr9ugH9rgEhICAhIF4gW/26Af2uASEhIBr9CQIkIV8gIiBfIFr9ugH9rgEhIiAjIF8gW/26Af2uASEjIAr9AATAAiFgIAr9AATQAiFhIBf9CQIoIWIgHCBiIGD9ugH9rgEhHCAdIGIgYf26Af2uASEdIBj9CQIoIWMgHiBjIGD9ugH9rgEhHiAfIGMgYf26Af2uASEfIBn9CQIoIWQgICBkIGD9ugH9rgEhICAhIGQgYf26Af2uASEhIBr9CQIoIWUgIiBlIGD9ugH9rgEhIiAjIGUgYf26Af2uASEjIAr9AATgAiFmIAr9AATwAiFnIBf9CQIsIWggHCBoIGb9ugH9rgEhHCAdIGggZ/26Af2uASEdIBj9CQIsIWkgHiBpIGb9ugH9rgEhHiAfIGkgZ/26Af2uASEfIBn9CQIsIWogICBqIGb9ugH9rgEhICAhIGogZ/26Af2uASEhIBr9CQIsIWsgIiBrIGb9ugH9rgEhIiAjIGsgZ/26Af2uASEjIAr9AASAAyFsIAr9AASQAyFtIBf9CQIwIW4gHCBuIGz9ugH9rgEhHCAdIG4gbf26Af2uASEdIBj9CQIwIW8gHiBvIGz9ugH9rgEhHiAfIG8gbf26Af2uASEfIBn9CQIwIXAgICBwIGz9ugH9rgEhICAhIHAgbf26Af2uASEhIBr9CQIwIXEgIiBxIGz9ugH9rgEhIiAjIHEgbf26Af2uASEjIAr9AASgAyFyIAr9AASwAyFzIBf9CQI0IXQgHCB0IHL9ugH9rgEhHCAdIHQgc/26Af2uASEdIBj9CQI0IXUgHiB1IHL9ugH9rgEhHiAfIHUgc/26Af2uASEfIBn9CQI0IXYgICB2IHL9ugH9rgEhICAhIHYgc/26Af2uASEhIBr9CQI0IXcgIiB3IHL9ugH9rgEhIiAjIHcgc/26Af2uASEjIAr9AATAAyF4IAr9AATQAyF5IBf9CQI4IXogHCB6IHj9ugH9rgEhHCAdIHogef26Af2uASEdIBj9CQI4IXsgHiB7IHj9ugH9rgEhHiAfIHsgef26Af2uASEfIBn9CQI4IXwgICB8IHj9ugH9rgEhICAhIHwgef26Af2uASEhIBr9CQI4IX0gIiB9IHj9ugH9rgEhIiAjIH0gef26Af2uASEjIAr9AATgAyF+IAr9AATwAyF/IBf9CQI8IYABIBwggAEgfv26Af2uASEcIB0ggAEgf/26Af2uASEdIBj9CQI8IYEBIB4ggQEgfv26Af2uASEeIB8ggQEgf/26Af2uASEfIBn9CQI8IYIBICAgggEgfv26Af2uASEgICEgggEgf/26Af2uASEhIBr9CQI8IYMBICIggwEgfv26Af2uASEiICMggwEgf/26Af2uASEjIAr9AASABCGEASAK/QAEkAQhhQEgF/0JAkAhhgEgBSAc/foBIIYB/eYBIIQB/eYBIAX9AAQA/eQB/QsEACAFIB39+gEghgH95gEghQH95gEgBf0ABBD95AH9CwQQIBdB0ABqIRcgGP0JAkAhhwEgBSAe/foBIIcB/eYBIIQB/eYBIAX9AAQg/eQB/QsEICAFIB/9+gEghwH95gEghQH95gEgBf0ABDD95AH9CwQwIBhB0ABqIRggGf0JAkAhiAEgBSAg/foBIIgB/eYBIIQB/eYBIAX9AARA/eQB/QsEQCAFICH9+gEgiAH95gEghQH95gEgBf0ABFD95AH9CwRQIBlB0ABqIRkgGv0JAkAhiQEgBSAi/foBIIkB/eYBIIQB/eYBIAX9AARg/eQB/QsEYCAFICP9+gEgiQH95gEghQH95gEgBf0ABHD95AH9CwRwIBpB0ABqIRogCkGgBGohCiAXIBtHDQALIBNBBGohEyATIBRIDQALCyAF/QAEACELIAX9AAQQIQwgBf0ABCAhDSAF/QAEMCEOIAX9AARAIQ8gBf0ABFAhECAF/QAEYCERIAX9AARwIRIgBigCBCACQQJ0aiGKASAGKAIMIAJBAnRqIYsBIAYoAhQgAkECdGohjAEgBigCHCACQQJ0aiGNASAAKAIgIAJrIY4BIAAoAhAEQCALIAAoAhAgigFq/QAEAP3kASELIAwgACgCECCKAWr9AAQQ/eQBIQwgDSAAKAIQIIsBav0ABAD95AEhDSAOIAAoAhAgiwFq/QAEEP3kASEOIA8gACgCECCMAWr9AAQA/eQBIQ8gECAAKAIQIIwBav0ABBD95AEhECARIAAoAhAgjQFq/QAEAP3kASERIBIgACgCECCNAWr9AAQQ/eQBIRILIAAqAhT9EyGPASAAKgIY/RMhkAEgACgCCCGRASALII8B/esBIJAB/eoBIQsgDCCPAf3rASCQAf3qASEMIA0gjwH96wEgkAH96gEhDSAOII8B/esBIJAB/eoBIQ4gDyCPAf3rASCQAf3qASEPIBAgjwH96wEgkAH96gEhECARII8B/esBIJAB/eoBIREgEiCPAf3rASCQAf3qASESII4BQQhOBEAgkQEgigFqIAv9CwQAIJEBIIoBaiAM/QsEECCRASCLAWogDf0LBAAgkQEgiwFqIA79CwQQIJEBIIwBaiAP/QsEACCRASCMAWogEP0LBBAgkQEgjQFqIBH9CwQAIJEBII0BaiAS/QsEEAUgkQEgigFqQQBqIAsgjgFBAGsQAiCRASCKAWpBEGogDCCOAUEEaxACIJEBIIsBakEAaiANII4BQQBrEAIgkQEgiwFqQRBqIA4gjgFBBGsQAiCRASCMAWpBAGogDyCOAUEAaxACIJEBIIwBakEQaiAQII4BQQRrEAIgkQEgjQFqQQBqIBEgjgFBAGsQAiCRASCNAWpBEGogEiCOAUEEaxACCyAGQSBqIQYgBiAHSA0ACwsL4wQBHH8gACgCIEEHakEIbiEEIAQgACgCWGpBAWsgACgCWG4hBSAAKAIcIAAoAlRqQQFrIAAoAlRuIQYgASEHIAIhCCAHIAhIBEADQCAHIAVuIAZuIQkgByAFbiAGcCAAKAJUbCEKIAAoAhwgCmsgACgCVCAAKAIcIAprIAAoAlRIGyELIAcgBXAgACgCWGwhDCAMIAAoAlhqIAQgDCAAKAJYaiAESBshDSAAKAIEIAkgBGwgACgCRGxqIQ4gCSAAKAIcbCAKaiEPQQAhECALQQNqIREgECARSARAA0AgDyAQIAtBAWsgECALQQFrSBtqIRIgEiAAKAIobiETIBMgACgCJG4hFCADIBBBA3RqIAAoAgAgFCAAKAIsbGogEyAUIAAoAiRsayAAKAIwbCASIBMgACgCKGxrIAAoAjRsamo2AoABIAMgEEEDdGogEiAAKAIgbEECdDYChAEgEEEBaiEQIBAgEUgNAAsLIAtBAkwEQCANIAxrQQFqQQJuIRUgDCEWIAwgFWohFyAWIBdIBEADQEEAIRggCyEZIBggGUgEQANAIAAgA0GAAWogGEEDdGogDiAWIBUgDUEBaxBeIBhBAWohGCAYIBlIDQALCyAWQQFqIRYgFiAXSA0ACwsFIAwhGiANIRsgGiAbSARAA0AgACAOIBogACgCRGxqIAAoAkggGiAAKAJQbGogA0HAEWoQXyADQcARaiEcIBpBCGwhHSADQYABaiEeIB4gC0EDdGohHyAAIBwgHSAeIB8gAxBgIBpBAWohGiAaIBtIDQALCwsgB0EBaiEHIAcgCEgNAAsLC78MCAF7A38Cewd/PXsCfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAiAHIAAoAkRsaiEIIAAoAkggByAAKAJQbGohCf0MAAAAAAAAAAAAAAAAAAAAACEK/QwAAAAAAAAAAAAAAAAAAAAAIQsgACgCDARAIAAoAgwgB0EIbEECdGr9AAQAIQogACgCDCAHQQhsQQJ0av0ABBAhCwtBACEMIAAoAkwhDUEAIQ4gACgCOEECdCEPIA4gD0gEQANAIAEoAgAgACgCPCAOaigCAGohECAQIAAoAkBqIREDQCAIIAxqIRL9DAAAAAAAAAAAAAAAAAAAAAAhE/0MAAAAAAAAAAAAAAAAAAAAACEUIBL9AAQAIRUgEv0ABBAhFiAVIAb9TiEXIBYgBv1OIRggEP0JAgAhGSAZIBf9ugEhEyAZIBj9ugEhFCAVQQT9jQEgBv1OIRogFkEE/Y0BIAb9TiEbIBD9CQIEIRwgEyAcIBr9ugH9rgEhEyAUIBwgG/26Af2uASEUIBVBCP2NASAG/U4hHSAWQQj9jQEgBv1OIR4gEP0JAgghHyATIB8gHf26Af2uASETIBQgHyAe/boB/a4BIRQgFUEM/Y0BISAgFkEM/Y0BISEgEP0JAgwhIiATICIgIP26Af2uASETIBQgIiAh/boB/a4BIRQgEv0ABCAhIyAS/QAEMCEkICMgBv1OISUgJCAG/U4hJiAQ/QkCECEnIBMgJyAl/boB/a4BIRMgFCAnICb9ugH9rgEhFCAjQQT9jQEgBv1OISggJEEE/Y0BIAb9TiEpIBD9CQIUISogEyAqICj9ugH9rgEhEyAUICogKf26Af2uASEUICNBCP2NASAG/U4hKyAkQQj9jQEgBv1OISwgEP0JAhghLSATIC0gK/26Af2uASETIBQgLSAs/boB/a4BIRQgI0EM/Y0BIS4gJEEM/Y0BIS8gEP0JAhwhMCATIDAgLv26Af2uASETIBQgMCAv/boB/a4BIRQgEv0ABEAhMSAS/QAEUCEyIDEgBv1OITMgMiAG/U4hNCAQ/QkCICE1IBMgNSAz/boB/a4BIRMgFCA1IDT9ugH9rgEhFCAxQQT9jQEgBv1OITYgMkEE/Y0BIAb9TiE3IBD9CQIkITggEyA4IDb9ugH9rgEhEyAUIDggN/26Af2uASEUIDFBCP2NASAG/U4hOSAyQQj9jQEgBv1OITogEP0JAighOyATIDsgOf26Af2uASETIBQgOyA6/boB/a4BIRQgMUEM/Y0BITwgMkEM/Y0BIT0gEP0JAiwhPiATID4gPP26Af2uASETIBQgPiA9/boB/a4BIRQgEv0ABGAhPyAS/QAEcCFAID8gBv1OIUEgQCAG/U4hQiAQ/QkCMCFDIBMgQyBB/boB/a4BIRMgFCBDIEL9ugH9rgEhFCA/QQT9jQEgBv1OIUQgQEEE/Y0BIAb9TiFFIBD9CQI0IUYgEyBGIET9ugH9rgEhEyAUIEYgRf26Af2uASEUID9BCP2NASAG/U4hRyBAQQj9jQEgBv1OIUggEP0JAjghSSATIEkgR/26Af2uASETIBQgSSBI/boB/a4BIRQgP0EM/Y0BIUogQEEM/Y0BIUsgEP0JAjwhTCATIEwgSv26Af2uASETIBQgTCBL/boB/a4BIRQgCf0BAyAhTSAQ/QkCQCFOIBD9CQJEIU8gE/36ASBO/eYBIE39pwH9+gEgT/3mAf3kASAJ/QAEAP3mASAK/eQBIQogFP36ASBO/eYBIE39qAH9+gEgT/3mAf3kASAJ/QAEEP3mASAL/eQBIQsgCSANaiEJIBBB0ABqIRAgDEGAAWohDCAQIBFHDQALIA5BBGohDiAOIA9IDQALCyABKAIEIAdBIGxqIVAgACgCICAHQQhsayFRIAAoAhAEQCAKIAAoAhAgUGr9AAQA/eQBIQogCyAAKAIQIFBq/QAEEP3kASELCyAAKgIU/RMhUiAAKgIY/RMhUyAAKAIIIVQgCiBS/esBIFP96gEhCiALIFL96wEgU/3qASELIFFBCE4EQCBUIFBqIAr9CwQAIFQgUGogC/0LBBAFIFQgUGpBAGogCiBRQQBrEAIgVCBQakEQaiALIFFBBGsQAgsL4QYDAXsBfwt7QcAJ/QAEACEEIAEgACgCRGohBQNAIAL9AQMgIQYgBiAG/Q0AAQABAgMCAwQFBAUGBwYHIQcgBiAG/Q0ICQgJCgsKCwwNDA0ODw4PIQggAf0ABAAhCSAB/QAEECEKIAMgCSAE/U4gB/2RAf0LBAAgAyAKIAT9TiAI/ZEB/QsEECADIAlBBP2NASAE/U4gB/2RAf0LBCAgAyAKQQT9jQEgBP1OIAj9kQH9CwQwIAMgCUEI/Y0BIAT9TiAH/ZEB/QsEQCADIApBCP2NASAE/U4gCP2RAf0LBFAgAyAJQQz9jQEgB/2RAf0LBGAgAyAKQQz9jQEgCP2RAf0LBHAgAf0ABCAhCyAB/QAEMCEMIAMgCyAE/U4gB/2RAf0LBIABIAMgDCAE/U4gCP2RAf0LBJABIAMgC0EE/Y0BIAT9TiAH/ZEB/QsEoAEgAyAMQQT9jQEgBP1OIAj9kQH9CwSwASADIAtBCP2NASAE/U4gB/2RAf0LBMABIAMgDEEI/Y0BIAT9TiAI/ZEB/QsE0AEgAyALQQz9jQEgB/2RAf0LBOABIAMgDEEM/Y0BIAj9kQH9CwTwASAB/QAEQCENIAH9AARQIQ4gAyANIAT9TiAH/ZEB/QsEgAIgAyAOIAT9TiAI/ZEB/QsEkAIgAyANQQT9jQEgBP1OIAf9kQH9CwSgAiADIA5BBP2NASAE/U4gCP2RAf0LBLACIAMgDUEI/Y0BIAT9TiAH/ZEB/QsEwAIgAyAOQQj9jQEgBP1OIAj9kQH9CwTQAiADIA1BDP2NASAH/ZEB/QsE4AIgAyAOQQz9jQEgCP2RAf0LBPACIAH9AARgIQ8gAf0ABHAhECADIA8gBP1OIAf9kQH9CwSAAyADIBAgBP1OIAj9kQH9CwSQAyADIA9BBP2NASAE/U4gB/2RAf0LBKADIAMgEEEE/Y0BIAT9TiAI/ZEB/QsEsAMgAyAPQQj9jQEgBP1OIAf9kQH9CwTAAyADIBBBCP2NASAE/U4gCP2RAf0LBNADIAMgD0EM/Y0BIAf9kQH9CwTgAyADIBBBDP2NASAI/ZEB/QsE8AMgAyAC/QAEAP0LBIAEIAMgAv0ABBD9CwSQBCADQaAEaiEDIAIgACgCTGohAiABQYABaiEBIAEgBUcNAAsL4wQBHH8gACgCIEEHakEIbiEEIAQgACgCWGpBAWsgACgCWG4hBSAAKAIcIAAoAlRqQQFrIAAoAlRuIQYgASEHIAIhCCAHIAhIBEADQCAHIAVuIAZuIQkgByAFbiAGcCAAKAJUbCEKIAAoAhwgCmsgACgCVCAAKAIcIAprIAAoAlRIGyELIAcgBXAgACgCWGwhDCAMIAAoAlhqIAQgDCAAKAJYaiAESBshDSAAKAIEIAkgBGwgACgCRGxqIQ4gCSAAKAIcbCAKaiEPQQAhECALQQNqIREgECARSARAA0AgDyAQIAtBAWsgECALQQFrSBtqIRIgEiAAKAIobiETIBMgACgCJG4hFCADIBBBA3RqIAAoAgAgFCAAKAIsbGogEyAUIAAoAiRsayAAKAIwbCASIBMgACgCKGxrIAAoAjRsamo2AoABIAMgEEEDdGogEiAAKAIgbEECdDYChAEgEEEBaiEQIBAgEUgNAAsLIAtBAkwEQCANIAxrQQBqQQFuIRUgDCEWIAwgFWohFyAWIBdIBEADQEEAIRggCyEZIBggGUgEQANAIAAgA0GAAWogGEEDdGogDiAWIBUgDUEBaxBiIBhBAWohGCAYIBlIDQALCyAWQQFqIRYgFiAXSA0ACwsFIAwhGiANIRsgGiAbSARAA0AgACAOIBogACgCRGxqIAAoAkggGiAAKAJQbGogA0HAEWoQYyADQcARaiEcIBpBCGwhHSADQYABaiEeIB4gC0EDdGohHyAAIBwgHSAeIB8gAxBgIBpBAWohGiAaIBtIDQALCwsgB0EBaiEHIAcgCEgNAAsLC68LCAF/CHsGfwZ7Bn8DewZ/AntBACEFIAVBgAFqIAAoAhhBAnRMBEADQP0MAAAAAAAAAAAAAAAAAAAAACEG/QwAAAAAAAAAAAAAAAAAAAAAIQf9DAAAAAAAAAAAAAAAAAAAAAAhCP0MAAAAAAAAAAAAAAAAAAAAACEJ/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhC/0MAAAAAAAAAAAAAAAAAAAAACEM/QwAAAAAAAAAAAAAAAAAAAAAIQ0gACgCDARAIAAoAgwgBWr9AAQAIQYgACgCDCAFav0ABBAhByAAKAIMIAVq/QAEICEIIAAoAgwgBWr9AAQwIQkgACgCDCAFav0ABEAhCiAAKAIMIAVq/QAEUCELIAAoAgwgBWr9AARgIQwgACgCDCAFav0ABHAhDQsgASAFaiEOIAAoAgggBWohDyADIRAgBCERIBAgEUgEQANAIA4gECgCAGohEiAPIBAoAgRqIRMgEv0ABAAgE/0ABAD95gEgBv3kASEGIBL9AAQQIBP9AAQQ/eYBIAf95AEhByAS/QAEICAT/QAEIP3mASAI/eQBIQggEv0ABDAgE/0ABDD95gEgCf3kASEJIBL9AARAIBP9AARA/eYBIAr95AEhCiAS/QAEUCAT/QAEUP3mASAL/eQBIQsgEv0ABGAgE/0ABGD95gEgDP3kASEMIBL9AARwIBP9AARw/eYBIA395AEhDSAQQQhqIRAgECARSA0ACwsgACoCEP0TIRQgACoCFP0TIRUgAiAFaiAGIBT96wEgFf3qAf0LBAAgAiAFaiAHIBT96wEgFf3qAf0LBBAgAiAFaiAIIBT96wEgFf3qAf0LBCAgAiAFaiAJIBT96wEgFf3qAf0LBDAgAiAFaiAKIBT96wEgFf3qAf0LBEAgAiAFaiALIBT96wEgFf3qAf0LBFAgAiAFaiAMIBT96wEgFf3qAf0LBGAgAiAFaiANIBT96wEgFf3qAf0LBHAgBUGAAWohBSAFQYABaiAAKAIYQQJ0TA0ACwsgBUHAAGogACgCGEECdEwEQANA/QwAAAAAAAAAAAAAAAAAAAAAIRb9DAAAAAAAAAAAAAAAAAAAAAAhF/0MAAAAAAAAAAAAAAAAAAAAACEY/QwAAAAAAAAAAAAAAAAAAAAAIRkgACgCDARAIAAoAgwgBWr9AAQAIRYgACgCDCAFav0ABBAhFyAAKAIMIAVq/QAEICEYIAAoAgwgBWr9AAQwIRkLIAEgBWohGiAAKAIIIAVqIRsgAyEcIAQhHSAcIB1IBEADQCAaIBwoAgBqIR4gGyAcKAIEaiEfIB79AAQAIB/9AAQA/eYBIBb95AEhFiAe/QAEECAf/QAEEP3mASAX/eQBIRcgHv0ABCAgH/0ABCD95gEgGP3kASEYIB79AAQwIB/9AAQw/eYBIBn95AEhGSAcQQhqIRwgHCAdSA0ACwsgACoCEP0TISAgACoCFP0TISEgAiAFaiAWICD96wEgIf3qAf0LBAAgAiAFaiAXICD96wEgIf3qAf0LBBAgAiAFaiAYICD96wEgIf3qAf0LBCAgAiAFaiAZICD96wEgIf3qAf0LBDAgBUHAAGohBSAFQcAAaiAAKAIYQQJ0TA0ACwsgBUEEaiAAKAIYQQJ0TARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhIiAAKAIMBEAgACgCDCAFav0ABAAhIgsgASAFaiEjIAAoAgggBWohJCADISUgBCEmICUgJkgEQANAICMgJSgCAGohJyAkICUoAgRqISggJ/0ABAAgKP0ABAD95gEgIv3kASEiICVBCGohJSAlICZIDQALCyAAKgIQ/RMhKSAAKgIU/RMhKiACIAVqICIgKf3rASAq/eoBIAAoAhggBUECdmsQAiAFQRBqIQUgBUEEaiAAKAIYQQJ0TA0ACwsLqgMBE38gACgCGEECdCEEIAAoAjBBAWsgACgCQGwhBSABIQYgAiEHIAYgB0gEQANAIAYgACgCJHAgACgCNGwgACgCRGshCCAAKAIAIAYgACgCJG4gACgCHGwgCGogACgCIGwgBGxqIQlBACEKQQAhC0EAIQwgACgCKCENIAwgDUgEQANAIAwgACgCOGwgACgCSGshDiAOQQBOIA4gBWogACgCIEhxIQ8gDyALcUEARgRAIAMhCiAAKAIYQQJ0IRBBACERIAAoAiwhEiARIBJIBEADQEEAIRMgACgCMCEUIBMgFEgEQANAIBEgACgCPGwhFSATIAAoAkBsIRYgCCAVaiAAKAIcSSAOIBZqIAAoAiBJcQRAIAogFSAAKAIgbCAWaiAQbDYCACAKIBEgACgCMGwgE2ogEGw2AgQgCkEIaiEKCyATQQFqIRMgEyAUSA0ACwsgEUEBaiERIBEgEkgNAAsLCyAPIQsgACAJIA4gBGxqIAAoAgQgBiAAKAIobCAMaiAEbGogAyAKEGUgDEEBaiEMIAwgDUgNAAsLIAZBAWohBiAGIAdIDQALCwurCQgBfwh7Bn8GewZ/A3sGfwJ7QQAhBSAFQYABaiAAKAIYQQJ0TARAA0BB8AT9AAQAIQZB8AT9AAQAIQdB8AT9AAQAIQhB8AT9AAQAIQlB8AT9AAQAIQpB8AT9AAQAIQtB8AT9AAQAIQxB8AT9AAQAIQ0gACgCDARAIAAoAgwgBWr9AAQAIQYgACgCDCAFav0ABBAhByAAKAIMIAVq/QAEICEIIAAoAgwgBWr9AAQwIQkgACgCDCAFav0ABEAhCiAAKAIMIAVq/QAEUCELIAAoAgwgBWr9AARgIQwgACgCDCAFav0ABHAhDQsgASAFaiEOIAAoAgggBWohDyADIRAgBCERIBAgEUgEQANAIA4gECgCAGohEiAPIBAoAgRqIRMgBiAS/QAEAP3pASEGIAcgEv0ABBD96QEhByAIIBL9AAQg/ekBIQggCSAS/QAEMP3pASEJIAogEv0ABED96QEhCiALIBL9AARQ/ekBIQsgDCAS/QAEYP3pASEMIA0gEv0ABHD96QEhDSAQQQhqIRAgECARSA0ACwsgACoCEP0TIRQgACoCFP0TIRUgAiAFaiAGIBT96wEgFf3qAf0LBAAgAiAFaiAHIBT96wEgFf3qAf0LBBAgAiAFaiAIIBT96wEgFf3qAf0LBCAgAiAFaiAJIBT96wEgFf3qAf0LBDAgAiAFaiAKIBT96wEgFf3qAf0LBEAgAiAFaiALIBT96wEgFf3qAf0LBFAgAiAFaiAMIBT96wEgFf3qAf0LBGAgAiAFaiANIBT96wEgFf3qAf0LBHAgBUGAAWohBSAFQYABaiAAKAIYQQJ0TA0ACwsgBUHAAGogACgCGEECdEwEQANAQfAE/QAEACEWQfAE/QAEACEXQfAE/QAEACEYQfAE/QAEACEZIAAoAgwEQCAAKAIMIAVq/QAEACEWIAAoAgwgBWr9AAQQIRcgACgCDCAFav0ABCAhGCAAKAIMIAVq/QAEMCEZCyABIAVqIRogACgCCCAFaiEbIAMhHCAEIR0gHCAdSARAA0AgGiAcKAIAaiEeIBsgHCgCBGohHyAWIB79AAQA/ekBIRYgFyAe/QAEEP3pASEXIBggHv0ABCD96QEhGCAZIB79AAQw/ekBIRkgHEEIaiEcIBwgHUgNAAsLIAAqAhD9EyEgIAAqAhT9EyEhIAIgBWogFiAg/esBICH96gH9CwQAIAIgBWogFyAg/esBICH96gH9CwQQIAIgBWogGCAg/esBICH96gH9CwQgIAIgBWogGSAg/esBICH96gH9CwQwIAVBwABqIQUgBUHAAGogACgCGEECdEwNAAsLIAVBBGogACgCGEECdEwEQANAQfAE/QAEACEiIAAoAgwEQCAAKAIMIAVq/QAEACEiCyABIAVqISMgACgCCCAFaiEkIAMhJSAEISYgJSAmSARAA0AgIyAlKAIAaiEnICQgJSgCBGohKCAiICf9AAQA/ekBISIgJUEIaiElICUgJkgNAAsLIAAqAhD9EyEpIAAqAhT9EyEqIAIgBWogIiAp/esBICr96gEgACgCGCAFQQJ2axACIAVBEGohBSAFQQRqIAAoAhhBAnRMDQALCwuqAwETfyAAKAIYQQJ0IQQgACgCMEEBayAAKAJAbCEFIAEhBiACIQcgBiAHSARAA0AgBiAAKAIkcCAAKAI0bCAAKAJEayEIIAAoAgAgBiAAKAIkbiAAKAIcbCAIaiAAKAIgbCAEbGohCUEAIQpBACELQQAhDCAAKAIoIQ0gDCANSARAA0AgDCAAKAI4bCAAKAJIayEOIA5BAE4gDiAFaiAAKAIgSHEhDyAPIAtxQQBGBEAgAyEKIAAoAhhBAnQhEEEAIREgACgCLCESIBEgEkgEQANAQQAhEyAAKAIwIRQgEyAUSARAA0AgESAAKAI8bCEVIBMgACgCQGwhFiAIIBVqIAAoAhxJIA4gFmogACgCIElxBEAgCiAVIAAoAiBsIBZqIBBsNgIAIAogESAAKAIwbCATaiAQbDYCBCAKQQhqIQoLIBNBAWohEyATIBRIDQALCyARQQFqIREgESASSA0ACwsLIA8hCyAAIAkgDiAEbGogACgCBCAGIAAoAihsIAxqIARsaiADIAoQZyAMQQFqIQwgDCANSA0ACwsgBkEBaiEGIAYgB0gNAAsLC5cBAQR/IAEhBCACIQUgBCAFSARAA0AgACgCACAEIAAoAghsQQJ0akEEayEGIAAoAgghByAHQQBKIAYgB0ECdGoqAgBDyvJJ8V1xBEADQCAHQX9qIQcgB0EASiAGIAdBAnRqKgIAQ8rySfFdcQ0ACwsgACgCBCAEQQJ0aiAHIAAoAgggBxs2AgAgBEEBaiEEIAQgBUgNAAsLC84DAwh7An8Je/0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQb9DAAAAAAAAAAAAAAAAAAAAAAhB/0MAAAAAAAAAAAAAAAAAAAAACEI/QwAAAAAAAAAAAAAAAAAAAAAIQn9DAAAAAAAAAAAAAAAAAAAAAAhCv0MAAAAAAAAAAAAAAAAAAAAACEL/QwAAAAAAAAAAAAAAAAAAAAAIQwgACENIAAgAUECdGohDiANIA5IBEADQCAC/QAEACEPIAL9AAQQIRAgAv0ABCAhESAC/QAEMCESIAL9AARAIRMgAv0ABFAhFCAC/QAEYCEVIAL9AARwIRYgDf0JAgAhFyAXIA/95gEgBf3kASEFIBcgEP3mASAG/eQBIQYgFyAR/eYBIAf95AEhByAXIBL95gEgCP3kASEIIBcgE/3mASAJ/eQBIQkgFyAU/eYBIAr95AEhCiAXIBX95gEgC/3kASELIBcgFv3mASAM/eQBIQwgAiADaiECIA1BBGohDSANIA5IDQALCyAEIAX9CwQAIAQgBv0LBBAgBCAH/QsEICAEIAj9CwQwIAQgCf0LBEAgBCAK/QsEUCAEIAv9CwRgIAQgDP0LBHALcAMBewJ/Anv9DAAAAAAAAAAAAAAAAAAAAAAhBSAAIQYgACABQQJ0aiEHIAYgB0gEQANAIAL9AAQAIQggBv0JAgAhCSAJIAj95gEgBf3kASEFIAIgA2ohAiAGQQRqIQYgBiAHSA0ACwsgBCAF/QsEAAuICQUefwR7An8KewF/IAAoAihBAnQhBCABIQUgAiEGIAUgBkgEQANAIAUgACgCJG4hByAHIAAoAhxuIQggByAAKAIccCEJIAAoAgAgCCAAKAIYKAIAbGogCSAAKAIYKAIEbGohCiAAKAIYKAIIIQsgACgCBCAIIAAoAhgoAgxsaiAJIAAoAiBuIAAoAhgoAhBsaiEMIAAoAhgoAhQhDSAAKAIIIAggACgCGCgCGGxqIAkgACgCIG4gACgCGCgCHGxqIQ4gACgCGCgCICEPIAAoAgwgCCAAKAIYKAIkbGogCSAAKAIYKAIobGohECAAKAIYKAIsIREgACgCECAIIAAoAhgoAjBsaiAJIAAoAhgoAjRsaiESIAAoAhgoAjghEyAAKAIUIAggACgCGCgCPGxqIAkgACgCGCgCQGxqIRQgACgCGCgCRCEVIAUgACgCJHAhFiAKIBYgC2xqIRcgECAWIBFsaiEYIBQgFiAVbGohGSASIBYgE2xqIRogGigCACEbQQAhHCAbIR0gHCAdSARAA0AgDCAcQQBqIBtBAWsgHEEAaiAbQQFrSBsgDWxqIR4gDCAcQQFqIBtBAWsgHEEBaiAbQQFrSBsgDWxqIR8gDCAcQQJqIBtBAWsgHEECaiAbQQFrSBsgDWxqISAgDCAcQQNqIBtBAWsgHEEDaiAbQQFrSBsgDWxqISH9DAAAAAAAAAAAAAAAAAAAAAAhIv0MAAAAAAAAAAAAAAAAAAAAACEj/QwAAAAAAAAAAAAAAAAAAAAAIST9DAAAAAAAAAAAAAAAAAAAAAAhJUEAISYgBCEnICYgJ0gEQANAIBcgJmr9AAQAISggKCAeICZq/QAEAP3mASAi/eQBISIgKCAfICZq/QAEAP3mASAj/eQBISMgKCAgICZq/QAEAP3mASAk/eQBISQgKCAhICZq/QAEAP3mASAl/eQBISUgJkEQaiEmICYgJ0gNAAsLICIhKSAjISogJCErICUhLCApICr9DQABAgMQERITBAUGBxQVFhchLSArICz9DQABAgMQERITBAUGBxQVFhchLiApICr9DQgJCgsYGRobDA0ODxwdHh8hLyArICz9DQgJCgsYGRobDA0ODxwdHh8hMCAtIC79DQABAgMEBQYHEBESExQVFhcgLSAu/Q0ICQoLDA0ODxgZGhscHR4f/eQBIC8gMP0NAAECAwQFBgcQERITFBUWFyAvIDD9DQgJCgsMDQ4PGBkaGxwdHh/95AH95AEgACoCMP0T/eYBITEgACgCDARAIDEgGCAcQQJ0av0ABAD95AEhMQsgAyAcQQJ0aiAx/QsEACAcQQRqIRwgHCAdSA0ACwsgAyADIBsQRUEAITIgMkGAAWogACgCLEECdEwEQANAIAMgGyAOIDJqIA8gGSAyahBqIDJBgAFqITIgMkGAAWogACgCLEECdEwNAAsLIDJBEGogACgCLEECdEwEQANAIAMgGyAOIDJqIA8gGSAyahBrIDJBEGohMiAyQRBqIAAoAixBAnRMDQALCyAFQQFqIQUgBSAGSA0ACwsLqwUEBn8IewN/BntBACEGIAIhByAGIAdIBEADQCAAIAZBAGogAkEBayAGQQBqIAJBAWtIGyABbGohCCAAIAZBAWogAkEBayAGQQFqIAJBAWtIGyABbGohCSAAIAZBAmogAkEBayAGQQJqIAJBAWtIGyABbGohCiAAIAZBA2ogAkEBayAGQQNqIAJBAWtIGyABbGohC/0MAAAAAAAAAAAAAAAAAAAAACEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDv0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACES/QwAAAAAAAAAAAAAAAAAAAAAIRMgAyEUQQAhFSAEIRYgFSAWSARAA0AgFP0ABAAhFyAU/QAEECEYIAggFWr9CQIAIRkgGSAX/eYBIAz95AEhDCAZIBj95gEgDf3kASENIAkgFWr9CQIAIRogGiAX/eYBIA795AEhDiAaIBj95gEgD/3kASEPIAogFWr9CQIAIRsgGyAX/eYBIBD95AEhECAbIBj95gEgEf3kASERIAsgFWr9CQIAIRwgHCAX/eYBIBL95AEhEiAcIBj95gEgE/3kASETIBRBIGohFCAVQQRqIRUgFSAWSA0ACwsgBSAMIAX9AAQA/eQB/QsEACAFIA0gBf0ABBD95AH9CwQQIAUgDiAF/QAEIP3kAf0LBCAgBSAPIAX9AAQw/eQB/QsEMCAFIBAgBf0ABED95AH9CwRAIAUgESAF/QAEUP3kAf0LBFAgBSASIAX9AARg/eQB/QsEYCAFIBMgBf0ABHD95AH9CwRwIAVBgAFqIQUgBkEEaiEGIAYgB0gNAAsLC+sCAwJ7BH8Ge0HwBP0ABAAhAv0MAAAAAAAAAAAAAAAAAAAAACEDIAAhBCABIQUgBCAFSARAA0AgAiAE/QAEAP3rASECIARBIGohBCAEIAVIDQALCyAAIQYgASEHIAYgB0gEQANAIAb9AAQAIAL95QFB8AD9AAQA/esBIQggCEGAAf0ABAD95gFBkAH9AAQA/eQBIQkgCUGQAf0ABAD95QEhCiAKQbAB/QAEAP3mASAKQaAB/QAEAP3mASAI/eQB/eQBIQsgCyEMQcAB/QAEACAM/eYBQdAB/QAEAP3kASAM/eYBQeAB/QAEAP3kASAM/eYBQfAB/QAEAP3kASAM/eYBQYAC/QAEAP3kASAM/eYBQZAC/QAEAP3kASAM/eYBQZAC/QAEAP3kASAJQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASENIAYgDf0LBAAgAyAN/eQBIQMgBkEgaiEGIAYgB0gNAAsLIAML0AIDCHsCfwZ7IAT9AAQAIQUgBP0ABBAhBiAE/QAEICEHIAT9AAQwIQggBP0ABEAhCSAE/QAEUCEKIAT9AARgIQsgBP0ABHAhDCACIQ0gAyEOIA0gDkgEQANAIA39AAQAIQ8gDf0ABBAhECAA/QkCACERIBEgD/3mASAF/eQBIQUgESAQ/eYBIAb95AEhBiAA/QkCBCESIBIgD/3mASAH/eQBIQcgEiAQ/eYBIAj95AEhCCAA/QkCCCETIBMgD/3mASAJ/eQBIQkgEyAQ/eYBIAr95AEhCiAA/QkCDCEUIBQgD/3mASAL/eQBIQsgFCAQ/eYBIAz95AEhDCAAIAFqIQAgDUEgaiENIA0gDkgNAAsLIAQgBf0LBAAgBCAG/QsEECAEIAf9CwQgIAQgCP0LBDAgBCAJ/QsEQCAEIAr9CwRQIAQgC/0LBGAgBCAM/QsEcAuaGwYnfxB7DX8SexF/GHsgACgCJEEHakEIbiEEIAAoAihBAnQhBSAAKAIsQQJ0IQYgAyAFQQhsaiEHIAcgBkEIbGohCCABIQkgAiEKIAkgCkgEQANAIAkgBG4hCyALIAAoAhxuIQwgCyAAKAIccCENIAAoAgAgDCAAKAIYKAIAbGogDSAAKAIYKAIEbGohDiAAKAIYKAIIIQ8gACgCBCAMIAAoAhgoAgxsaiANIAAoAiBuIAAoAhgoAhBsaiEQIAAoAhgoAhQhESAAKAIIIAwgACgCGCgCGGxqIA0gACgCIG4gACgCGCgCHGxqIRIgACgCGCgCICETIAAoAgwgDCAAKAIYKAIkbGogDSAAKAIYKAIobGohFCAAKAIYKAIsIRUgACgCECAMIAAoAhgoAjBsaiANIAAoAhgoAjRsaiEWIAAoAhgoAjghFyAAKAIUIAwgACgCGCgCPGxqIA0gACgCGCgCQGxqIRggACgCGCgCRCEZIAkgBHBBCGwhGkEAIRsgGiEcIBpBCGogACgCJCAaQQhqIAAoAiRIGyEdIBwgHUgEQANAIBYgHCAXbGohHiAeKAIAIR8gHyAbIB8gG0obIRsgHEEBaiEcIBwgHUgNAAsLIA4gGkEAaiAAKAIkQQFrIBpBAGogACgCJEEBa0gbIA9saiEgIA4gGkEBaiAAKAIkQQFrIBpBAWogACgCJEEBa0gbIA9saiEhIA4gGkECaiAAKAIkQQFrIBpBAmogACgCJEEBa0gbIA9saiEiIA4gGkEDaiAAKAIkQQFrIBpBA2ogACgCJEEBa0gbIA9saiEjIA4gGkEEaiAAKAIkQQFrIBpBBGogACgCJEEBa0gbIA9saiEkIA4gGkEFaiAAKAIkQQFrIBpBBWogACgCJEEBa0gbIA9saiElIA4gGkEGaiAAKAIkQQFrIBpBBmogACgCJEEBa0gbIA9saiEmIA4gGkEHaiAAKAIkQQFrIBpBB2ogACgCJEEBa0gbIA9saiEnQQAhKCAFISkgKCApSARAA0AgAyAoQQhsaiEqICAgKGr9AAQAISsgISAoav0ABAAhLCAiIChq/QAEACEtICMgKGr9AAQAIS4gKyAs/Q0AAQIDEBESEwQFBgcUFRYXIS8gLSAu/Q0AAQIDEBESEwQFBgcUFRYXITAgKyAs/Q0ICQoLGBkaGwwNDg8cHR4fITEgLSAu/Q0ICQoLGBkaGwwNDg8cHR4fITIgKiAvIDD9DQABAgMEBQYHEBESExQVFhcgACoCMP0T/eYB/QsEACAqIC8gMP0NCAkKCwwNDg8YGRobHB0eHyAAKgIw/RP95gH9CwQgICogMSAy/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBEAgKiAxIDL9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEYCAkIChq/QAEACEzICUgKGr9AAQAITQgJiAoav0ABAAhNSAnIChq/QAEACE2IDMgNP0NAAECAxAREhMEBQYHFBUWFyE3IDUgNv0NAAECAxAREhMEBQYHFBUWFyE4IDMgNP0NCAkKCxgZGhsMDQ4PHB0eHyE5IDUgNv0NCAkKCxgZGhsMDQ4PHB0eHyE6ICogNyA4/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBBAgKiA3IDj9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEMCAqIDkgOv0NAAECAwQFBgcQERITFBUWFyAAKgIw/RP95gH9CwRQICogOSA6/Q0ICQoLDA0ODxgZGhscHR4fIAAqAjD9E/3mAf0LBHAgKEEQaiEoICggKUgNAAsLIAchOyAIIBtBA2pBBXRqITwgOyA8SARAA0AgO/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgO0EQaiE7IDsgPEgNAAsLIAAoAgwEQCAUIBpBAGogACgCJEEBayAaQQBqIAAoAiRBAWtIGyAVbGohPSAUIBpBAWogACgCJEEBayAaQQFqIAAoAiRBAWtIGyAVbGohPiAUIBpBAmogACgCJEEBayAaQQJqIAAoAiRBAWtIGyAVbGohPyAUIBpBA2ogACgCJEEBayAaQQNqIAAoAiRBAWtIGyAVbGohQCAUIBpBBGogACgCJEEBayAaQQRqIAAoAiRBAWtIGyAVbGohQSAUIBpBBWogACgCJEEBayAaQQVqIAAoAiRBAWtIGyAVbGohQiAUIBpBBmogACgCJEEBayAaQQZqIAAoAiRBAWtIGyAVbGohQyAUIBpBB2ogACgCJEEBayAaQQdqIAAoAiRBAWtIGyAVbGohREEAIUUgG0ECdCFGIEUgRkgEQANAIAggRUEIbGohRyA9IEVq/QAEACFIID4gRWr9AAQAIUkgPyBFav0ABAAhSiBAIEVq/QAEACFLIEggSf0NAAECAxAREhMEBQYHFBUWFyFMIEogS/0NAAECAxAREhMEBQYHFBUWFyFNIEggSf0NCAkKCxgZGhsMDQ4PHB0eHyFOIEogS/0NCAkKCxgZGhsMDQ4PHB0eHyFPIEcgTCBN/Q0AAQIDBAUGBxAREhMUFRYXQZAC/QAEAP3mAf0LBAAgRyBMIE39DQgJCgsMDQ4PGBkaGxwdHh9BkAL9AAQA/eYB/QsEICBHIE4gT/0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwRAIEcgTiBP/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBGAgQSBFav0ABAAhUCBCIEVq/QAEACFRIEMgRWr9AAQAIVIgRCBFav0ABAAhUyBQIFH9DQABAgMQERITBAUGBxQVFhchVCBSIFP9DQABAgMQERITBAUGBxQVFhchVSBQIFH9DQgJCgsYGRobDA0ODxwdHh8hViBSIFP9DQgJCgsYGRobDA0ODxwdHh8hVyBHIFQgVf0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwQQIEcgVCBV/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBDAgRyBWIFf9DQABAgMEBQYHEBESExQVFhdBkAL9AAQA/eYB/QsEUCBHIFYgV/0NCAkKCwwNDg8YGRobHB0eH0GQAv0ABAD95gH9CwRwIEVBEGohRSBFIEZIDQALCwsgECARIBsgAyAFIAgQbSAIQQBqIAggG0EFdGoQbiFYIAhBEGogCCAbQQV0ahBuIVlBACFaIBshWyBaIFtIBEADQCASIFogE2xqIVwgCCBaQcAAaiAbIFpBwABqIBtIG0EFdGohXUEAIV4gBiFfIF4gX0gEQANAIFwgXmogEyAIIFpBBXRqIF0gByBeQQhsahBvIF5BEGohXiBeIF9IDQALCyBaQcAAaiFaIFogW0gNAAsLIBggGkEAaiAAKAIkQQFrIBpBAGogACgCJEEBa0gbIBlsaiFgIBggGkEBaiAAKAIkQQFrIBpBAWogACgCJEEBa0gbIBlsaiFhIBggGkECaiAAKAIkQQFrIBpBAmogACgCJEEBa0gbIBlsaiFiIBggGkEDaiAAKAIkQQFrIBpBA2ogACgCJEEBa0gbIBlsaiFjIBggGkEEaiAAKAIkQQFrIBpBBGogACgCJEEBa0gbIBlsaiFkIBggGkEFaiAAKAIkQQFrIBpBBWogACgCJEEBa0gbIBlsaiFlIBggGkEGaiAAKAIkQQFrIBpBBmogACgCJEEBa0gbIBlsaiFmIBggGkEHaiAAKAIkQQFrIBpBB2ogACgCJEEBa0gbIBlsaiFnQQAhaCAGIWkgaCBpSARAA0AgByBoQQhsaiFqIGr9AAQAIWsgav0ABBAhbCBq/QAEICFtIGr9AAQwIW4gav0ABEAhbyBq/QAEUCFwIGr9AARgIXEgav0ABHAhciBrIFj95wEhcyBtIFj95wEhdCBvIFj95wEhdSBxIFj95wEhdiBzIHT9DQABAgMQERITBAUGBxQVFhchdyB1IHb9DQABAgMQERITBAUGBxQVFhcheCBzIHT9DQgJCgsYGRobDA0ODxwdHh8heSB1IHb9DQgJCgsYGRobDA0ODxwdHh8heiBgIGhqIHcgeP0NAAECAwQFBgcQERITFBUWF/0LBAAgYSBoaiB3IHj9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGIgaGogeSB6/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBjIGhqIHkgev0NCAkKCwwNDg8YGRobHB0eH/0LBAAgbCBZ/ecBIXsgbiBZ/ecBIXwgcCBZ/ecBIX0gciBZ/ecBIX4geyB8/Q0AAQIDEBESEwQFBgcUFRYXIX8gfSB+/Q0AAQIDEBESEwQFBgcUFRYXIYABIHsgfP0NCAkKCxgZGhsMDQ4PHB0eHyGBASB9IH79DQgJCgsYGRobDA0ODxwdHh8hggEgZCBoaiB/IIAB/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBlIGhqIH8ggAH9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGYgaGoggQEgggH9DQABAgMEBQYHEBESExQVFhf9CwQAIGcgaGoggQEgggH9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGhBEGohaCBoIGlIDQALCyAJQQFqIQkgCSAKSA0ACwsLC5gJAQBBwAALkAkAAEBAAABAQAAAQEAAAEBAAADAQAAAwEAAAMBAAADAQAAAAIAAAACAAAAAgAAAAIAAALDCAACwwgAAsMIAALDCO6q4PzuquD87qrg/O6q4PwAAQEsAAEBLAABASwAAQEsAgDG/AIAxvwCAMb8AgDG/g4BeOYOAXjmDgF45g4BeOWELtjphC7Y6YQu2OmELtjqJiAg8iYgIPImICDyJiAg8q6oqPauqKj2rqio9q6oqPauqKj6rqio+q6oqPquqKj4AAAA/AAAAPwAAAD8AAAA/AACAPwAAgD8AAIA/AACAP38AAAB/AAAAfwAAAH8AAAAAAIB/AACAfwAAgH8AAIB/AACAOAAAgDgAAIA4AACAOAAAAEYAAABGAAAARgAAAEYA8H9HAPB/RwDwf0cA8H9HeSKSPXkikj15IpI9eSKSPSpCzD8qQsw/KkLMPypCzD8AANDCAADQwgAA0MIAANDCAACyQgAAskIAALJCAACyQgENUDkBDVA5AQ1QOQENUDkzM7M+MzOzPjMzsz4zM7M+AACAAAAAgAAAAIAAAACAAPMENT/zBDU/8wQ1P/MENT8AAABLAAAASwAAAEsAAABLFwAAABcAAAAXAAAAFwAAAP//fwD//38A//9/AP//fwA5jmM+OY5jPjmOYz45jmM+JUmSPiVJkj4lSZI+JUmSPs3MzD7NzMw+zczMPs3MzD6rqio/q6oqP6uqKj+rqio/AAAAQAAAAEAAAABAAAAAQAAAgP8AAID/AACA/wAAgP8YcjE/GHIxPxhyMT8YcjE/pCezPKQnszykJ7M8pCezPNENXb3RDV290Q1dvdENXb2JiAg+iYgIPomICD6JiAg+q6qqvquqqr6rqqq+q6qqvpqZmT6amZk+mpmZPpqZmT4Fuqc+BbqnPgW6pz4Fuqc+ItyHPyLchz8i3Ic/ItyHP+MAur/jALq/4wC6v+MAur/j8LU/4/C1P+PwtT/j8LU/jqmRvo6pkb6OqZG+jqmRvgZ5gj4GeYI+BnmCPgZ5gj4AAIA+AACAPgAAgD4AAIA+chbcvHIW3LxyFty8chbcvJEX5z2RF+c9kRfnPZEX5z2jk8C+o5PAvqOTwL6jk8C+u26QP7tukD+7bpA/u26QP4P5oj6D+aI+g/miPoP5oj4AAEnAAABJwAAAScAAAEnAAKB9ugCgfboAoH26AKB9umkhIrRpISK0aSEitGkhIrQxkjAvMZIwLzGSMC8xkjAvKzLXsisy17IrMteyKzLXsh3vODYd7zg2He84Nh3vODYBDVC5AQ1QuQENULkBDVC5q6oqvquqKr6rqiq+q6oqvgEAAAABAAAAAQAAAAEAAAAAAAAAAQAAAAIAAAADAAAA////f////3////9/////f/9/AAD/fwAA/38AAP9/AAAAAABwAAAAcAAAAHAAAABwAACABwAAgAcAAIAHAACABwAEAAAABAAAAAQAAAAEAAAAAIAzAACAMwAAgDMAAIAzAACADQAAgA0AAIANAACADQAAgEYAAIBGAACARgAAgEYPAA8ADwAPAA8ADwAPAA8AAKBvBG5hbWUByAxxAANzaW4BA2NvcwIYc3RvcmVfc29tZS5pMzIuZjMyeDQuaTMyAwVhZGQuZgQFc3ViLmYFBW11bC5mBgVtYXguZgcFbWluLmYIBWFicy5mCQdlcXVhbC5mCgpub3RFcXVhbC5mCwlncmVhdGVyLmYMEGdyZWF0ZXJPckVxdWFsLmYNCGxlc3Nlci5mDg9sZXNzZXJPckVxdWFsLmYPBWRpdi5mEAZzcXJ0LmYRBmNlaWwuZhIHZmxvb3IuZhMLcm91bmRFdmVuLmYUCG11bEFkZC5mFQdjbGFtcC5mFgdwcmVsdS5mFwtoYXJkU3dpc2guZhgGc2lsdS5mGQdpc05hTi5mGgxpc0luZmluaXRlLmYbC3RvSW50ZWdlci5mHAh0b0hhbGYuZh0KZ2VsdVRhbmguZh4FZXhwLmYfB2V4cG0xLmYgBWxvZy5mIQlzaWdtb2lkLmYiBnRhbmguZiMFZXJmLmYkBmdlbHUuZiUFc2luLmYmBWNvcy5mJwVhZGQuaSgFc3ViLmkpBW11bC5pKgVtYXguaSsFbWluLmksBWFicy5pLQdlcXVhbC5pLgpub3RFcXVhbC5pLwlncmVhdGVyLmkwEGdyZWF0ZXJPckVxdWFsLmkxCGxlc3Nlci5pMg9sZXNzZXJPckVxdWFsLmkzBmNvcHkuaTQHd2hlcmUuaTUMbG9naWNhbEFuZC5pNgtsb2dpY2FsT3IuaTcMbG9naWNhbFhvci5pOAxsb2dpY2FsTm90Lmk5CXRvRmxvYXQuaToGY2VsbC5pOwtlbGVtZW50d2lzZTwJY29weUNlbGxzPQ1yZWR1Y2VDb2x1bW5zPhByZWR1Y2VSb3dzLmFkZC5mPxByZWR1Y2VSb3dzLm11bC5mQBByZWR1Y2VSb3dzLm1heC5mQRByZWR1Y2VSb3dzLm1pbi5mQhByZWR1Y2VSb3dzLmFkZC5pQxByZWR1Y2VSb3dzLm1heC5pRBByZWR1Y2VSb3dzLm1pbi5pRRdzb2Z0bWF4X3Jvdy5pMzIuaTMyLmkzMkYHc29mdG1heEcJbm9ybWFsaXplSAZnYXRoZXJJB3NjYXR0ZXJKCGxvb2t1cC40Swhsb29rdXAuOEwJbG9va3VwLjE2TQlsb29rdXAuMzJOBnBhY2suNE8GcGFjay44UAdwYWNrLjE2UQdwYWNrLjMyUgh1bnBhY2suNFMIdW5wYWNrLjhUCXVucGFjay4xNlUJdW5wYWNrLjMyVgpxdWFudGl6ZS40VwpxdWFudGl6ZS44WCNfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi4zMlkmX3RpbGVzLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjQuRmFsc2VaCnByb2R1Y3QuMzJbI19vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjE2XB9fd2lkZW5fcGFuZWwuaTMyLmkzMi5pMzIuaTMyLjE2XQpwcm9kdWN0LjE2XiJfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi44Xx5fd2lkZW5fcGFuZWwuaTMyLmkzMi5pMzIuaTMyLjhgJV90aWxlcy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi40LlRydWVhCXByb2R1Y3QuOGIiX29uZV9yb3cuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuNGMeX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi40ZAlwcm9kdWN0LjRlIF9waXhlbC5pMzIuaTMyLmkzMi5pMzIuaTMyLkZhbHNlZglkZXB0aHdpc2VnH19waXhlbC5pMzIuaTMyLmkzMi5pMzIuaTMyLlRydWVoB21heFBvb2xpCG1hc2tFbmRzaiNfd2VpZ2h0ZWRfc3VtLmkzMi5pMzIuaTMyLmkzMi5pMzIuOGsjX3dlaWdodGVkX3N1bS5pMzIuaTMyLmkzMi5pMzIuaTMyLjFsCWF0dGVuZE9uZW0jX2FkZF9zY29yZXMuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzJuD19wb3dlcnMuaTMyLmkzMm8fX2FkZF92YWx1ZXMuaTMyLmkzMi5pMzIuaTMyLmkzMnALYXR0ZW5kRWlnaHQCzWJvAgMAAnAwAQJwMQICcDIDDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgQPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2BQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYGDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2CA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0CQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYKDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgsPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYNDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng4PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Dw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYQDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQRDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQSDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQTDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQUEQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4FREAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBYPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Fw0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0GBkAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBoNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBsNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBwRAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgdGwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOB4dAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB8fAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIgFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQhGQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2IhsAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgjHwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAdA3YyMR4DdjIyJB8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMiUXAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNCYXAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNCcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2KA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYpDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NioPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Kw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYsDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQtDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ni4PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Lw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYwDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjEPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Mg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYzDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQ0EQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4NQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY2DwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjcPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2OA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0OQ0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Og8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY7KgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2Mzc8GQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMD0QAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExPg0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Pw0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4QA0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4QQ0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Qg0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4Qw0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4RA0AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4RR0AAnAwAQJwMQICcDIDAnYwBAJ2MQUCdjIGAnYzBwJ2NAgCdjUJAnY2CgJ2NwsCdjgMAnY5DQN2MTAOA3YxMQ8DdjEyEAN2MTMRA3YxNBIDdjE1EwN2MTYUA3YxNxUDdjE4FgN2MTkXA3YyMBgDdjIxGQN2MjIaA3YyMxsDdjI0HAN2MjVGBwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjJHHwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNkgQAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExSRAAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTFKDgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5Sw4AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OUwVAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNk0OAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjlOMgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2MzcqA3YzOCsDdjM5LAN2NDAtA3Y0MS4DdjQyLwN2NDMwA3Y0NDEDdjQ1TyIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlQIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVEiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5UjIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NVMiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5VCIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlVIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVYhAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOFchAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOFhBAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzUqA3YzNisDdjM3LAN2MzgtA3YzOS4DdjQwLwN2NDEwA3Y0MjEDdjQzMgN2NDQzA3Y0NTQDdjQ2NQN2NDc2A3Y0ODcDdjQ5OAN2NTA5A3Y1MToDdjUyOwN2NTM8A3Y1ND0DdjU1PgN2NTY/A3Y1N0ADdjU4WSoAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnYwBwJ2MQgCdjIJAnYzCgJ2NAsCdjUMAnY2DQJ2Nw4CdjgPAnY5EAN2MTARA3YxMRIDdjEyEwN2MTMUA3YxNBUDdjE1FgN2MTYXA3YxNxgDdjE4GQN2MTkaA3YyMBsDdjIxHAN2MjIdA3YyMx4DdjI0HwN2MjUgA3YyNiEDdjI3IgN2MjgjA3YyOSQDdjMwJQN2MzEmA3YzMicDdjMzKAN2MzQpA3YzNVogAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjdbLwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMh0DdjIzHgN2MjQfA3YyNSADdjI2IQN2MjciA3YyOCMDdjI5JAN2MzAlA3YzMSYDdjMyJwN2MzMoA3YzNCkDdjM1KgN2MzYrA3YzNywDdjM4LQN2MzkuA3Y0MFwKAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NV0gAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjdejQEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnYwBwJ2MQgCdjIJAnYzCgJ2NAsCdjUMAnY2DQJ2Nw4CdjgPAnY5EAN2MTARA3YxMRIDdjEyEwN2MTMUA3YxNBUDdjE1FgN2MTYXA3YxNxgDdjE4GQN2MTkaA3YyMBsDdjIxHAN2MjIdA3YyMx4DdjI0HwN2MjUgA3YyNiEDdjI3IgN2MjgjA3YyOSQDdjMwJQN2MzEmA3YzMicDdjMzKAN2MzQpA3YzNSoDdjM2KwN2MzcsA3YzOC0DdjM5LgN2NDAvA3Y0MTADdjQyMQN2NDMyA3Y0NDMDdjQ1NAN2NDY1A3Y0NzYDdjQ4NwN2NDk4A3Y1MDkDdjUxOgN2NTI7A3Y1MzwDdjU0PQN2NTU+A3Y1Nj8DdjU3QAN2NThBA3Y1OUIDdjYwQwN2NjFEA3Y2MkUDdjYzRgN2NjRHA3Y2NUgDdjY2SQN2NjdKA3Y2OEsDdjY5TAN2NzBNA3Y3MU4DdjcyTwN2NzNQA3Y3NFEDdjc1UgN2NzZTA3Y3N1QDdjc4VQN2NzlWA3Y4MFcDdjgxWAN2ODJZA3Y4M1oDdjg0WwN2ODVcA3Y4Nl0Ddjg3XgN2ODhfA3Y4OWADdjkwYQN2OTFiA3Y5MmMDdjkzZAN2OTRlA3Y5NWYDdjk2ZwN2OTdoA3Y5OGkDdjk5agR2MTAwawR2MTAxbAR2MTAybQR2MTAzbgR2MTA0bwR2MTA1cAR2MTA2cQR2MTA3cgR2MTA4cwR2MTA5dAR2MTEwdQR2MTExdgR2MTEydwR2MTEzeAR2MTE0eQR2MTE1egR2MTE2ewR2MTE3fAR2MTE4fQR2MTE5fgR2MTIwfwR2MTIxgAEEdjEyMoEBBHYxMjOCAQR2MTI0gwEEdjEyNYQBBHYxMjaFAQR2MTI3hgEEdjEyOIcBBHYxMjmIAQR2MTMwiQEEdjEzMYoBBHYxMzKLAQR2MTMzjAEEdjEzNF8JAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0YJIBAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzUqA3YzNisDdjM3LAN2MzgtA3YzOS4DdjQwLwN2NDEwA3Y0MjEDdjQzMgN2NDQzA3Y0NTQDdjQ2NQN2NDc2A3Y0ODcDdjQ5OAN2NTA5A3Y1MToDdjUyOwN2NTM8A3Y1ND0DdjU1PgN2NTY/A3Y1N0ADdjU4QQN2NTlCA3Y2MEMDdjYxRAN2NjJFA3Y2M0YDdjY0RwN2NjVIA3Y2NkkDdjY3SgN2NjhLA3Y2OUwDdjcwTQN2NzFOA3Y3Mk8DdjczUAN2NzRRA3Y3NVIDdjc2UwN2NzdUA3Y3OFUDdjc5VgN2ODBXA3Y4MVgDdjgyWQN2ODNaA3Y4NFsDdjg1XAN2ODZdA3Y4N14Ddjg4XwN2ODlgA3Y5MGEDdjkxYgN2OTJjA3Y5M2QDdjk0ZQN2OTVmA3Y5NmcDdjk3aAN2OThpA3Y5OWoEdjEwMGsEdjEwMWwEdjEwMm0EdjEwM24EdjEwNG8EdjEwNXAEdjEwNnEEdjEwN3IEdjEwOHMEdjEwOXQEdjExMHUEdjExMXYEdjExMncEdjExM3gEdjExNHkEdjExNXoEdjExNnsEdjExN3wEdjExOH0EdjExOX4EdjEyMH8EdjEyMYABBHYxMjKBAQR2MTIzggEEdjEyNIMBBHYxMjWEAQR2MTI2hQEEdjEyN4YBBHYxMjiHAQR2MTI5iAEEdjEzMIkBBHYxMzGKAQR2MTMyiwEEdjEzM4wBBHYxMzSNAQR2MTM1jgEEdjEzNo8BBHYxMzeQAQR2MTM4kQEEdjEzOWEgAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjdiVQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMh0DdjIzHgN2MjQfA3YyNSADdjI2IQN2MjciA3YyOCMDdjI5JAN2MzAlA3YzMSYDdjMyJwN2MzMoA3YzNCkDdjM1KgN2MzYrA3YzNywDdjM4LQN2MzkuA3Y0MC8DdjQxMAN2NDIxA3Y0MzIDdjQ0MwN2NDU0A3Y0NjUDdjQ3NgN2NDg3A3Y0OTgDdjUwOQN2NTE6A3Y1MjsDdjUzPAN2NTQ9A3Y1NT4DdjU2PwN2NTdAA3Y1OEEDdjU5QgN2NjBDA3Y2MUQDdjYyRQN2NjNGA3Y2NEcDdjY1SAN2NjZJA3Y2N0oDdjY4SwN2NjlMA3Y3ME0DdjcxTgN2NzJPA3Y3M1ADdjc0UQN2NzVSA3Y3NlMDdjc3VAN2NzhjEQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyZCAAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyN2UrAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1FQN2MTYWA3YxNxcDdjE4GAN2MTkZA3YyMBoDdjIxGwN2MjIcA3YyMx0DdjI0HgN2MjUfA3YyNiADdjI3IQN2MjgiA3YyOSMDdjMwJAN2MzElA3YzMiYDdjMzJwN2MzQoA3YzNSkDdjM2KgN2MzdmFwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4ZysAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTUVA3YxNhYDdjE3FwN2MTgYA3YxORkDdjIwGgN2MjEbA3YyMhwDdjIzHQN2MjQeA3YyNR8DdjI2IAN2MjchA3YyOCIDdjI5IwN2MzAkA3YzMSUDdjMyJgN2MzMnA3YzNCgDdjM1KQN2MzYqA3YzN2gXAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MThpCAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzahgAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTUVA3YxNhYDdjE3FwN2MThrCgACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjRsMwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2MzcqA3YzOCsDdjM5LAN2NDAtA3Y0MS4DdjQyLwN2NDMwA3Y0NDEDdjQ1MgN2NDZtHQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMm4OAAJwMAECcDECAnYwAwJ2MQQCdjIFAnYzBgJ2NAcCdjUIAnY2CQJ2NwoCdjgLAnY5DAN2MTANA3YxMW8VAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1cIMBAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxLgN2NDIvA3Y0MzADdjQ0MQN2NDUyA3Y0NjMDdjQ3NAN2NDg1A3Y0OTYDdjUwNwN2NTE4A3Y1MjkDdjUzOgN2NTQ7A3Y1NTwDdjU2PQN2NTc+A3Y1OD8DdjU5QAN2NjBBA3Y2MUIDdjYyQwN2NjNEA3Y2NEUDdjY1RgN2NjZHA3Y2N0gDdjY4SQN2NjlKA3Y3MEsDdjcxTAN2NzJNA3Y3M04Ddjc0TwN2NzVQA3Y3NlEDdjc3UgN2NzhTA3Y3OVQDdjgwVQN2ODFWA3Y4MlcDdjgzWAN2ODRZA3Y4NVoDdjg2WwN2ODdcA3Y4OF0Ddjg5XgN2OTBfA3Y5MWADdjkyYQN2OTNiA3Y5NGMDdjk1ZAN2OTZlA3Y5N2YDdjk4ZwN2OTloBHYxMDBpBHYxMDFqBHYxMDJrBHYxMDNsBHYxMDRtBHYxMDVuBHYxMDZvBHYxMDdwBHYxMDhxBHYxMDlyBHYxMTBzBHYxMTF0BHYxMTJ1BHYxMTN2BHYxMTR3BHYxMTV4BHYxMTZ5BHYxMTd6BHYxMTh7BHYxMTl8BHYxMjB9BHYxMjF+BHYxMjJ/BHYxMjOAAQR2MTI0gQEEdjEyNYIBBHYxMjY=";
var RELAXED = "AGFzbQEAAAABOwhgAX0BfWADf3t/AGAIf39/f39/f38AYAR/f39/AGADf39/AGAGf39/f39/AGAFf39/f38AYAJ/fwF7AikDBGhvc3QGbWVtb3J5AgEBgIAEBGhvc3QDc2luAAAEaG9zdANjb3MAAANxcAECAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMEAwMDAwMDAwMDAwMDAwMDAwMDBQUFAwUDAwUDBQMFAwMGAwYDAwYGAwUHBgMEBQFwATg4B+IDJQtlbGVtZW50d2lzZQA7CWNvcHlDZWxscwA8DXJlZHVjZUNvbHVtbnMAPRByZWR1Y2VSb3dzLmFkZC5mAD4QcmVkdWNlUm93cy5tdWwuZgA/EHJlZHVjZVJvd3MubWF4LmYAQBByZWR1Y2VSb3dzLm1pbi5mAEEQcmVkdWNlUm93cy5hZGQuaQBCEHJlZHVjZVJvd3MubWF4LmkAQxByZWR1Y2VSb3dzLm1pbi5pAEQHc29mdG1heABGCW5vcm1hbGl6ZQBHBmdhdGhlcgBIB3NjYXR0ZXIASQhsb29rdXAuNABKCGxvb2t1cC44AEsJbG9va3VwLjE2AEwJbG9va3VwLjMyAE0GcGFjay40AE4GcGFjay44AE8HcGFjay4xNgBQB3BhY2suMzIAUQh1bnBhY2suNABSCHVucGFjay44AFMJdW5wYWNrLjE2AFQJdW5wYWNrLjMyAFUKcXVhbnRpemUuNABWCnF1YW50aXplLjgAVwpwcm9kdWN0LjMyAFsKcHJvZHVjdC4xNgBeCXByb2R1Y3QuOABiCXByb2R1Y3QuNABlCWRlcHRod2lzZQBnB21heFBvb2wAaQhtYXNrRW5kcwBqCWF0dGVuZE9uZQBtC2F0dGVuZEVpZ2h0AHEJQAECAEEACwA4AwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMDEyMzQ1Njc4OToKzNsDcEkAIAJBA0oEQCAAIAH9CwQABSACQQBKBEAgACAB/R8AOAIACyACQQFKBEAgACAB/R8BOAIECyACQQJKBEAgACAB/R8COAIICwsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz95AH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA795AEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/eUB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/eUBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3mAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv3mASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz96QH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA796QEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/egB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/egBIAFBA3EQAiACIANqIQIgBCAFaiEECwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv94AH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/eABIAFBA3EQAiACIANqIQILC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/UFBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1BQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/UJBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1CQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/URBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1EQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/UZBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1GQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/UNBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1DQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/UVBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv1FQR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/ecB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/ecBIAFBA3EQAiACIANqIQIgBCAFaiEECwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv94wH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/eMBIAFBA3EQAiACIANqIQILC3QCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/1n/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP1nIAFBA3EQAiACIANqIQILC3QCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/1o/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP1oIAFBA3EQAiACIANqIQILC3QCA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/1q/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP1qIAFBA3EQAiACIANqIQILC8ABAgN/BnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAb9AAQAIQ0gACAJaiALIAz95gEgDf3kAf0LBAAgAiADaiECIAQgBWohBCAGIAdqIQYgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEOIAT9AAQAIQ8gBv0ABAAhECAAIAhqIA4gD/3mASAQ/eQBIAFBA3EQAiACIANqIQIgBCAFaiEEIAYgB2ohBgsLwAECA38GeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgBv0ABAAhDSAAIAlqIAsgDP3rASAN/eoB/QsEACACIANqIQIgBCAFaiEEIAYgB2ohBiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ4gBP0ABAAhDyAG/QAEACEQIAAgCGogDiAP/esBIBD96gEgAUEDcRACIAIgA2ohAiAEIAVqIQQgBiAHaiEGCwvMAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP3mASALIAv9DAAAAAAAAAAAAAAAAAAAAAD9Q/1S/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/eYBIA0gDf0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgAUEDcRACIAIgA2ohAiAEIAVqIQQLC+ABAgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAsgC0HAAP0ABAD95AH9DAAAAAAAAAAAAAAAAAAAAAD96wFB0AD9AAQA/eoBQdAA/QAEAP3nAf3mAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAwgDEHAAP0ABAD95AH9DAAAAAAAAAAAAAAAAAAAAAD96wFB0AD9AAQA/eoBQdAA/QAEAP3nAf3mASABQQNxEAIgAiADaiECCwvoBAIDfw57IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0HgAP0ABAD9UEHwAP0ABAD96wEhDCAMQYAB/QAEAEGQAf0ABAD9hQIhDSANQZAB/QAEAP3lASEOIA5BsAH9AAQAIA5BoAH9AAQAIAz9hQL9hQIhDyAPIRBBwAH9AAQAIBBB0AH9AAQA/YUCIBBB4AH9AAQA/YUCIBBB8AH9AAQA/YUCIBBBgAL9AAQA/YUCIBBBkAL9AAQA/YUCIBBBkAL9AAQA/YUCIA1BkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIREgACAJaiALIBFBkAL9AAQAIAv9DAAAAAAAAAAAAAAAAAAAAAD9Q/1SIBFBkAL9AAQA/eQB/ecB/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACESIBJB4AD9AAQA/VBB8AD9AAQA/esBIRMgE0GAAf0ABABBkAH9AAQA/YUCIRQgFEGQAf0ABAD95QEhFSAVQbAB/QAEACAVQaAB/QAEACAT/YUC/YUCIRYgFiEXQcAB/QAEACAXQdAB/QAEAP2FAiAXQeAB/QAEAP2FAiAXQfAB/QAEAP2FAiAXQYAC/QAEAP2FAiAXQZAC/QAEAP2FAiAXQZAC/QAEAP2FAiAUQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEYIAAgCGogEiAYQZAC/QAEACAS/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiAYQZAC/QAEAP3kAf3nAf3mASABQQNxEAIgAiADaiECCwuCAQIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiALIAv9QkEf/a0B/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDCAM/UJBH/2tASABQQNxEAIgAiADaiECCwuSAQIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/eABQbAC/QAEAP1BQR/9rQH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/eABQbAC/QAEAP1BQR/9rQEgAUEDcRACIAIgA2ohAgsLdgIDfwJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgACAJaiAL/fgB/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEMIAAgCGogDP34ASABQQNxEAIgAiADaiECCwuWAgIDfwZ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC/3gASEMIAxBsAL9AAQA/U5BwAL9AAQA/esBQdAC/QAEAP3mASENIAAgCWpBsAL9AAQAIAwgDf3kASAN/eUBIAxB4AL9AAQA/Ub9UiALQeAA/QAEAP1O/VD9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ4gDv3gASEPIA9BsAL9AAQA/U5BwAL9AAQA/esBQdAC/QAEAP3mASEQIAAgCGpBsAL9AAQAIA8gEP3kASAQ/eUBIA9B4AL9AAQA/Ub9UiAOQeAA/QAEAP1O/VAgAUEDcRACIAIgA2ohAgsLpgUCA38QeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAsgCyAL/eYBQfAC/QAEAEGAA/0ABAD9hQL95gEhDCAMQeAA/QAEAP1QQfAA/QAEAP3rASENIA1BgAH9AAQAQZAB/QAEAP2FAiEOIA5BkAH9AAQA/eUBIQ8gD0GwAf0ABAAgD0GgAf0ABAAgDf2FAv2FAiEQIBAhEUHAAf0ABAAgEUHQAf0ABAD9hQIgEUHgAf0ABAD9hQIgEUHwAf0ABAD9hQIgEUGAAv0ABAD9hQIgEUGQAv0ABAD9hQIgEUGQAv0ABAD9hQIgDkGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhEiAAIAlqIAsgEkGQAv0ABAAgDP0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgEkGQAv0ABAD95AH95wH95gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRMgEyATIBP95gFB8AL9AAQAQYAD/QAEAP2FAv3mASEUIBRB4AD9AAQA/VBB8AD9AAQA/esBIRUgFUGAAf0ABABBkAH9AAQA/YUCIRYgFkGQAf0ABAD95QEhFyAXQbAB/QAEACAXQaAB/QAEACAV/YUC/YUCIRggGCEZQcAB/QAEACAZQdAB/QAEAP2FAiAZQeAB/QAEAP2FAiAZQfAB/QAEAP2FAiAZQYAC/QAEAP2FAiAZQZAC/QAEAP2FAiAZQZAC/QAEAP2FAiAWQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASEaIAAgCGogEyAaQZAC/QAEACAU/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiAaQZAC/QAEAP3kAf3nAf3mASABQQNxEAIgAiADaiECCwvQBAIDfxJ7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0GQA/0ABAD96wFBoAP9AAQA/eoBIQwgDEGAAf0ABABBkAH9AAQA/YUCIQ0gDUGQAf0ABAD95QEhDiAOQbAB/QAEACAOQaAB/QAEACAM/YUC/YUCIQ8gDyEQQcAB/QAEACAQQdAB/QAEAP2FAiAQQeAB/QAEAP2FAiAQQfAB/QAEAP2FAiAQQYAC/QAEAP2FAiAQQZAC/QAEAP2FAiAQQZAC/QAEAP2FAiERIA1BkAH9AAQA/bEBIRIgEkEB/awBIRMgACAJaiARIBNBoAL9AAQA/a4BQRf9qwH95gEgEiAT/bEBQaAC/QAEAP2uAUEX/asB/eYB/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEUIBRBkAP9AAQA/esBQaAD/QAEAP3qASEVIBVBgAH9AAQAQZAB/QAEAP2FAiEWIBZBkAH9AAQA/eUBIRcgF0GwAf0ABAAgF0GgAf0ABAAgFf2FAv2FAiEYIBghGUHAAf0ABAAgGUHQAf0ABAD9hQIgGUHgAf0ABAD9hQIgGUHwAf0ABAD9hQIgGUGAAv0ABAD9hQIgGUGQAv0ABAD9hQIgGUGQAv0ABAD9hQIhGiAWQZAB/QAEAP2xASEbIBtBAf2sASEcIAAgCGogGiAcQaAC/QAEAP2uAUEX/asB/eYBIBsgHP2xAUGgAv0ABAD9rgFBF/2rAf3mASABQQNxEAIgAiADaiECCwu0BgIDfxR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgCyEMIAtBkAP9AAQA/esBQaAD/QAEAP3qASENIA1BgAH9AAQAQZAB/QAEAP2FAiEOIA5BkAH9AAQA/eUBIQ8gD0GwAf0ABAAgD0GgAf0ABAAgDf2FAv2FAiEQIBAhEUHAAf0ABAAgEUHQAf0ABAD9hQIgEUHgAf0ABAD9hQIgEUHwAf0ABAD9hQIgEUGAAv0ABAD9hQIgEUGQAv0ABAD9hQIgEUGQAv0ABAD9hQIhEiAOQZAB/QAEAP2xASETIBNBAf2sASEUIAAgCWogC0GwA/0ABAAgDEHAAf0ABAD9hQIgDEHQAf0ABAD9hQIgDEHgAf0ABAD9hQIgDEHwAf0ABAD9hQIgDEGAAv0ABAD9hQIgDEGQAv0ABAD9hQL95gEgEiAUQaAC/QAEAP2uAUEX/asB/eYBIBMgFP2xAUGgAv0ABAD9rgFBF/2rAf3mAUGQAv0ABAD95QEgC/3gAUHAA/0ABAD9Q/1S/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEVIBUhFiAVQZAD/QAEAP3rAUGgA/0ABAD96gEhFyAXQYAB/QAEAEGQAf0ABAD9hQIhGCAYQZAB/QAEAP3lASEZIBlBsAH9AAQAIBlBoAH9AAQAIBf9hQL9hQIhGiAaIRtBwAH9AAQAIBtB0AH9AAQA/YUCIBtB4AH9AAQA/YUCIBtB8AH9AAQA/YUCIBtBgAL9AAQA/YUCIBtBkAL9AAQA/YUCIBtBkAL9AAQA/YUCIRwgGEGQAf0ABAD9sQEhHSAdQQH9rAEhHiAAIAhqIBVBsAP9AAQAIBZBwAH9AAQA/YUCIBZB0AH9AAQA/YUCIBZB4AH9AAQA/YUCIBZB8AH9AAQA/YUCIBZBgAL9AAQA/YUCIBZBkAL9AAQA/YUC/eYBIBwgHkGgAv0ABAD9rgFBF/2rAf3mASAdIB79sQFBoAL9AAQA/a4BQRf9qwH95gFBkAL9AAQA/eUBIBX94AFBwAP9AAQA/UP9UiABQQNxEAIgAiADaiECCwuKBQIDfwx7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0HQA/0ABAD9QyEMIAtB8AP9AAQA/eYBIAsgDP1SQeAD/QAEAP2xASENIA1BkAT9AAQA/U5B4AP9AAQA/a4BIQ4gDkGQAv0ABAD95QEgDkGQAv0ABAD95AH95wEhDyAPIA/95gEhECAAIAlqIA1BF/2sASAMQYAE/QAEAP1O/bEB/foBQYAF/QAEACAPQaAE/QAEACAQQbAE/QAEAP2FAiAQQcAE/QAEAP2FAiAQQdAE/QAEAP2FAiAQQeAE/QAEAP2FAv3mAf2FAkHwBP0ABAAgC/3jASAL/QwAAAAAAAAAAAAAAAAAAAAA/UH9UiAL/QwAAAAAAAAAAAAAAAAAAAAA/UQgC0GwAv0ABAD9Q/1O/VL9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIREgEUHQA/0ABAD9QyESIBFB8AP9AAQA/eYBIBEgEv1SQeAD/QAEAP2xASETIBNBkAT9AAQA/U5B4AP9AAQA/a4BIRQgFEGQAv0ABAD95QEgFEGQAv0ABAD95AH95wEhFSAVIBX95gEhFiAAIAhqIBNBF/2sASASQYAE/QAEAP1O/bEB/foBQYAF/QAEACAVQaAE/QAEACAWQbAE/QAEAP2FAiAWQcAE/QAEAP2FAiAWQdAE/QAEAP2FAiAWQeAE/QAEAP2FAv3mAf2FAkHwBP0ABAAgEf3jASAR/QwAAAAAAAAAAAAAAAAAAAAA/UH9UiAR/QwAAAAAAAAAAAAAAAAAAAAA/UQgEUGwAv0ABAD9Q/1O/VIgAUEDcRACIAIgA2ohAgsL3gQCA38OeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAtB4AD9AAQA/VBB8AD9AAQA/esBIQwgDEGAAf0ABABBkAH9AAQA/YUCIQ0gDUGQAf0ABAD95QEhDiAOQbAB/QAEACAOQaAB/QAEACAM/YUC/YUCIQ8gDyEQQcAB/QAEACAQQdAB/QAEAP2FAiAQQeAB/QAEAP2FAiAQQfAB/QAEAP2FAiAQQYAC/QAEAP2FAiAQQZAC/QAEAP2FAiAQQZAC/QAEAP2FAiANQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASERIAAgCWogEUGQAv0ABAAgC/0MAAAAAAAAAAAAAAAAAAAAAP1D/VIgEUGQAv0ABAD95AH95wH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIRIgEkHgAP0ABAD9UEHwAP0ABAD96wEhEyATQYAB/QAEAEGQAf0ABAD9hQIhFCAUQZAB/QAEAP3lASEVIBVBsAH9AAQAIBVBoAH9AAQAIBP9hQL9hQIhFiAWIRdBwAH9AAQAIBdB0AH9AAQA/YUCIBdB4AH9AAQA/YUCIBdB8AH9AAQA/YUCIBdBgAL9AAQA/YUCIBdBkAL9AAQA/YUCIBdBkAL9AAQA/YUCIBRBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRggACAIaiAYQZAC/QAEACAS/QwAAAAAAAAAAAAAAAAAAAAA/UP9UiAYQZAC/QAEAP3kAf3nASABQQNxEAIgAiADaiECCwuMBgIDfxB7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgC0HgAP0ABAD9UEHgBP0ABAD95gFB8AD9AAQA/esBIQwgDEGAAf0ABABBkAH9AAQA/YUCIQ0gDUGQAf0ABAD95QEhDiAOQbAB/QAEACAOQaAB/QAEACAM/YUC/YUCIQ8gDyEQQcAB/QAEACAQQdAB/QAEAP2FAiAQQeAB/QAEAP2FAiAQQfAB/QAEAP2FAiAQQYAC/QAEAP2FAiAQQZAC/QAEAP2FAiAQQZAC/QAEAP2FAiANQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASERIAsgC/3mASESIAAgCWogC0GQBf0ABAAgEkGgBf0ABAD9hQIgEkGwBf0ABAD9hQIgEkHABf0ABAD9hQIgEkGQAv0ABAD9hQL95gFBkAL9AAQAIBH95QEgEUGQAv0ABAD95AH95wEgC0HgAP0ABAD9Tv1QIAv94AFB0AX9AAQA/UP9Uv0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhEyATQeAA/QAEAP1QQeAE/QAEAP3mAUHwAP0ABAD96wEhFCAUQYAB/QAEAEGQAf0ABAD9hQIhFSAVQZAB/QAEAP3lASEWIBZBsAH9AAQAIBZBoAH9AAQAIBT9hQL9hQIhFyAXIRhBwAH9AAQAIBhB0AH9AAQA/YUCIBhB4AH9AAQA/YUCIBhB8AH9AAQA/YUCIBhBgAL9AAQA/YUCIBhBkAL9AAQA/YUCIBhBkAL9AAQA/YUCIBVBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYBIRkgEyAT/eYBIRogACAIaiATQZAF/QAEACAaQaAF/QAEAP2FAiAaQbAF/QAEAP2FAiAaQcAF/QAEAP2FAiAaQZAC/QAEAP2FAv3mAUGQAv0ABAAgGf3lASAZQZAC/QAEAP3kAf3nASATQeAA/QAEAP1O/VAgE/3gAUHQBf0ABAD9Q/1SIAFBA3EQAiACIANqIQILC4oHAgN/FHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAL/eABIQxBkAL9AAQAIAxB4AX9AAQAQZAC/QAEAP2FAv3nASENIA0hDiAMIAz95gH94QFB8AD9AAQA/esBIQ8gD0GAAf0ABABBkAH9AAQA/YUCIRAgEEGQAf0ABAD95QEhESARQbAB/QAEACARQaAB/QAEACAP/YUC/YUCIRIgEiETIAsgC/3mASEUIAAgCWogC0HQBv0ABAAgFEHgBv0ABAD9hQIgFEHwBv0ABAD9hQIgFEGAB/0ABAD9hQL95gFBkAL9AAQAIA1B8AX9AAQAIA5BgAb9AAQA/YUCIA5BkAb9AAQA/YUCIA5BoAb9AAQA/YUCIA5BsAb9AAQA/YUC/eYBQcAB/QAEACATQdAB/QAEAP2FAiATQeAB/QAEAP2FAiATQfAB/QAEAP2FAiATQYAC/QAEAP2FAiATQZAC/QAEAP2FAiATQZAC/QAEAP2FAiAQQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mAf3mAf3lASALQeAA/QAEAP1O/VAgC/3gAUHABv0ABAD9Q/1S/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEVIBX94AEhFkGQAv0ABAAgFkHgBf0ABABBkAL9AAQA/YUC/ecBIRcgFyEYIBYgFv3mAf3hAUHwAP0ABAD96wEhGSAZQYAB/QAEAEGQAf0ABAD9hQIhGiAaQZAB/QAEAP3lASEbIBtBsAH9AAQAIBtBoAH9AAQAIBn9hQL9hQIhHCAcIR0gFSAV/eYBIR4gACAIaiAVQdAG/QAEACAeQeAG/QAEAP2FAiAeQfAG/QAEAP2FAiAeQYAH/QAEAP2FAv3mAUGQAv0ABAAgF0HwBf0ABAAgGEGABv0ABAD9hQIgGEGQBv0ABAD9hQIgGEGgBv0ABAD9hQIgGEGwBv0ABAD9hQL95gFBwAH9AAQAIB1B0AH9AAQA/YUCIB1B4AH9AAQA/YUCIB1B8AH9AAQA/YUCIB1BgAL9AAQA/YUCIB1BkAL9AAQA/YUCIB1BkAL9AAQA/YUCIBpBkAH9AAQA/bEBQaAC/QAEAP2uAUEX/asB/eYB/eYB/eUBIBVB4AD9AAQA/U79UCAV/eABQcAG/QAEAP1D/VIgAUEDcRACIAIgA2ohAgsLzAYCA38UeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAv94AFB4AP9AAQA/eYBIQxBkAL9AAQAIAxB4AX9AAQAQZAC/QAEAP2FAv3nASENIA0hDiAMIAz95gH94QFB8AD9AAQA/esBIQ8gD0GAAf0ABABBkAH9AAQA/YUCIRAgEEGQAf0ABAD95QEhESARQbAB/QAEACARQaAB/QAEACAP/YUC/YUCIRIgEiETIA1B8AX9AAQAIA5BgAb9AAQA/YUCIA5BkAb9AAQA/YUCIA5BoAb9AAQA/YUCIA5BsAb9AAQA/YUC/eYBQcAB/QAEACATQdAB/QAEAP2FAiATQeAB/QAEAP2FAiATQfAB/QAEAP2FAiATQYAC/QAEAP2FAiATQZAC/QAEAP2FAiATQZAC/QAEAP2FAiAQQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mAf3mAUGAAv0ABAD95gEhFCAAIAlqIAsgFEGQAv0ABAAgFP3lASAL/QwAAAAAAAAAAAAAAAAAAAAA/UP9Uv3mAf0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhFSAV/eABQeAD/QAEAP3mASEWQZAC/QAEACAWQeAF/QAEAEGQAv0ABAD9hQL95wEhFyAXIRggFiAW/eYB/eEBQfAA/QAEAP3rASEZIBlBgAH9AAQAQZAB/QAEAP2FAiEaIBpBkAH9AAQA/eUBIRsgG0GwAf0ABAAgG0GgAf0ABAAgGf2FAv2FAiEcIBwhHSAXQfAF/QAEACAYQYAG/QAEAP2FAiAYQZAG/QAEAP2FAiAYQaAG/QAEAP2FAiAYQbAG/QAEAP2FAv3mAUHAAf0ABAAgHUHQAf0ABAD9hQIgHUHgAf0ABAD9hQIgHUHwAf0ABAD9hQIgHUGAAv0ABAD9hQIgHUGQAv0ABAD9hQIgHUGQAv0ABAD9hQIgGkGQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gH95gFBgAL9AAQA/eYBIR4gACAIaiAVIB5BkAL9AAQAIB795QEgFf0MAAAAAAAAAAAAAAAAAAAAAP1D/VL95gEgAUEDcRACIAIgA2ohAgsLwAUCA38MeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAtBkAf9AAQA/QwAAAAAAAAAAAAAAAAAAAAA/YUCQZAB/QAEAP3kASEMIAxBkAH9AAQA/eUB/QwAAAAAAAAAAAAAAAAAAAAA/eUBIQ0gDUHAB/0ABAAgDUGwB/0ABAAgDUGgB/0ABAAgC/2FAv2FAv2FAiEOIA4gDv3mASEPIA5B0Af9AAQAIA9B4Af9AAQA/YUCIA9B8Af9AAQA/YUCIA9BgAj9AAQA/YUCIA9B0AH9AAQA/YUCIA9BkAj9AAQA/YUCIA9BkAL9AAQA/YUC/eYBIAxBH/2rAf1RIRAgC/3gAUHQAv0ABAD9RP1TBEAgECAL/R8AEAD9IAAhECAQIAv9HwEQAP0gASEQIBAgC/0fAhAA/SACIRAgECAL/R8DEAD9IAMhEAsgACAJaiAQ/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACERIBFBkAf9AAQA/QwAAAAAAAAAAAAAAAAAAAAA/YUCQZAB/QAEAP3kASESIBJBkAH9AAQA/eUB/QwAAAAAAAAAAAAAAAAAAAAA/eUBIRMgE0HAB/0ABAAgE0GwB/0ABAAgE0GgB/0ABAAgEf2FAv2FAv2FAiEUIBQgFP3mASEVIBRB0Af9AAQAIBVB4Af9AAQA/YUCIBVB8Af9AAQA/YUCIBVBgAj9AAQA/YUCIBVB0AH9AAQA/YUCIBVBkAj9AAQA/YUCIBVBkAL9AAQA/YUC/eYBIBJBH/2rAf1RIRYgEf3gAUHQAv0ABAD9RP1TBEAgFiAR/R8AEAD9IAAhFiAWIBH9HwEQAP0gASEWIBYgEf0fAhAA/SACIRYgFiAR/R8DEAD9IAMhFgsgACAIaiAWIAFBA3EQAiACIANqIQILC5QFAgN/DHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyALQZAH/QAEAEGAAv0ABAD9hQJBkAH9AAQA/eQBIQwgDEGQAf0ABAD95QFBgAL9AAQA/eUBIQ0gDUHAB/0ABAAgDUGwB/0ABAAgDUGgB/0ABAAgC/2FAv2FAv2FAiEOIA4gDv3mASEPIA5B0Af9AAQAIA9B4Af9AAQA/YUCIA9B8Af9AAQA/YUCIA9BgAj9AAQA/YUCIA9B0AH9AAQA/YUCIA9BkAj9AAQA/YUCIA9BkAL9AAQA/YUC/eYBIAxBH/2rAf1RIRAgC/3gAUHQAv0ABAD9RP1TBEAgECAL/R8AEAH9IAAhECAQIAv9HwEQAf0gASEQIBAgC/0fAhAB/SACIRAgECAL/R8DEAH9IAMhEAsgACAJaiAQ/QsEACACIANqIQIgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACERIBFBkAf9AAQAQYAC/QAEAP2FAkGQAf0ABAD95AEhEiASQZAB/QAEAP3lAUGAAv0ABAD95QEhEyATQcAH/QAEACATQbAH/QAEACATQaAH/QAEACAR/YUC/YUC/YUCIRQgFCAU/eYBIRUgFEHQB/0ABAAgFUHgB/0ABAD9hQIgFUHwB/0ABAD9hQIgFUGACP0ABAD9hQIgFUHQAf0ABAD9hQIgFUGQCP0ABAD9hQIgFUGQAv0ABAD9hQL95gEgEkEf/asB/VEhFiAR/eABQdAC/QAEAP1E/VMEQCAWIBH9HwAQAf0gACEWIBYgEf0fARAB/SABIRYgFiAR/R8CEAH9IAIhFiAWIBH9HwMQAf0gAyEWCyAAIAhqIBYgAUEDcRACIAIgA2ohAgsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9rgH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79rgEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/bEB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/bEBIAFBA3EQAiACIANqIQIgBCAFaiEECwuYAQIDfwR7IAFBfHFBAnQhCEEAIQkgCCEKIAkgCkgEQANAIAL9AAQAIQsgBP0ABAAhDCAAIAlqIAsgDP21Af0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv21ASABQQNxEAIgAiADaiECIAQgBWohBAsLmAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9uAH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79uAEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC5gBAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/bYB/QsEACACIANqIQIgBCAFaiEEIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDSAE/QAEACEOIAAgCGogDSAO/bYBIAFBA3EQAiACIANqIQIgBCAFaiEECwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv9oAH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/aABIAFBA3EQAiACIANqIQILC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/TdBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv03QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/ThBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv04QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/TtBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv07QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/T9BH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv0/QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/TlBH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv05QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC6ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/T1BH/2tAf0LBAAgAiADaiECIAQgBWohBCAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQ0gBP0ABAAhDiAAIAhqIA0gDv09QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC3ACA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/0LBAAgAiADaiECIAlBEGohCSAJIApIDQALCyABQQNxBEAgAv0ABAAhDCAAIAhqIAwgAUEDcRACIAIgA2ohAgsL4AECA38GeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgBv0ABAAhDSAAIAlqIA0gDCAL/QwAAAAAAAAAAAAAAAAAAAAA/Tf9Uv0LBAAgAiADaiECIAQgBWohBCAGIAdqIQYgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACEOIAT9AAQAIQ8gBv0ABAAhECAAIAhqIBAgDyAO/QwAAAAAAAAAAAAAAAAAAAAA/Tf9UiABQQNxEAIgAiADaiECIAQgBWohBCAGIAdqIQYLC/ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogC/0MAAAAAAAAAAAAAAAAAAAAAP04IAz9DAAAAAAAAAAAAAAAAAAAAAD9OP1OQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiAN/QwAAAAAAAAAAAAAAAAAAAAA/TggDv0MAAAAAAAAAAAAAAAAAAAAAP04/U5BH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLyAECA38EeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAT9AAQAIQwgACAJaiALIAz9UP0MAAAAAAAAAAAAAAAAAAAAAP04QR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79UP0MAAAAAAAAAAAAAAAAAAAAAP04QR/9rQEgAUEDcRACIAIgA2ohAiAEIAVqIQQLC/ABAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogC/0MAAAAAAAAAAAAAAAAAAAAAP03IAz9DAAAAAAAAAAAAAAAAAAAAAD9N/1RQR/9rQH9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiAN/QwAAAAAAAAAAAAAAAAAAAAA/TcgDv0MAAAAAAAAAAAAAAAAAAAAAP03/VFBH/2tASABQQNxEAIgAiADaiECIAQgBWohBAsLogECA38CeyABQXxxQQJ0IQhBACEJIAghCiAJIApIBEADQCAC/QAEACELIAAgCWogC/0MAAAAAAAAAAAAAAAAAAAAAP03QR/9rQH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/QwAAAAAAAAAAAAAAAAAAAAA/TdBH/2tASABQQNxEAIgAiADaiECCwt2AgN/AnsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAAIAlqIAv9+gH9CwQAIAIgA2ohAiAJQRBqIQkgCSAKSA0ACwsgAUEDcQRAIAL9AAQAIQwgACAIaiAM/foBIAFBA3EQAiACIANqIQILC5QCAgN/BHsgAUF8cUECdCEIQQAhCSAIIQogCSAKSARAA0AgAv0ABAAhCyAE/QAEACEMIAAgCWogCyAM/a4B/QwAAAAAAAAAAAAAAAAAAAAA/bgBIAsgDEGgCP0ABAD9sQH9tgEgC/0MAAAAAAAAAAAAAAAAAAAAAP05/VL9CwQAIAIgA2ohAiAEIAVqIQQgCUEQaiEJIAkgCkgNAAsLIAFBA3EEQCAC/QAEACENIAT9AAQAIQ4gACAIaiANIA79rgH9DAAAAAAAAAAAAAAAAAAAAAD9uAEgDSAOQaAI/QAEAP2xAf22ASAN/QwAAAAAAAAAAAAAAAAAAAAA/Tn9UiABQQNxEAIgAiADaiECIAQgBWohBAsLmAYBJn8gACgCFCEEIAQoAgAhBSAEKAIUIQYgBSAAKAIYakEBayAAKAIYbiEHA0AgASAGcCEIIAEgBm4hCSAJIAdwIAAoAhhsIQogCSAHbiEJIAAoAgQgCiAEKAIEbGogCCAEKAIYbGohCyAAKAIIIAogBCgCCGxqIAggBCgCHGxqIQwgACgCDCAKIAQoAgxsaiAIIAQoAiBsaiENIAAoAhAgCiAEKAIQbGogCCAEKAIkbGohDiAEQShqIQ8gCQRAA0AgCSAPKAIAcCEQIAsgECAPKAIEbGohCyAMIBAgDygCCGxqIQwgDSAQIA8oAgxsaiENIA4gECAPKAIQbGohDiAJIA8oAgBuIQkgD0EUaiEPIAkNAAsLIAUgCmsgACgCGCAFIAprIAAoAhhIGyERIAIgAWsgBiAIayACIAFrIAYgCGtIGyESQQAhEyASIRQgEyAUSARAA0AgA0EAaiEVIAwhFkEQIRcgBCgCCEEERwRAIBUhFiAEKAIIQQBGBEAgFSAM/QkCAP0LBABBACEXBSAMIRggFSEZIAQoAgghGiAZIBFBAnRqIRsDQCAZIBgoAgA2AgAgGCAaaiEYIBlBBGohGSAZIBtHDQALCwsgA0GAIGohHCANIR1BECEeIAQoAgxBBEcEQCAcIR0gBCgCDEEARgRAIBwgDf0JAgD9CwQAQQAhHgUgDSEfIBwhICAEKAIMISEgICARQQJ0aiEiA0AgICAfKAIANgIAIB8gIWohHyAgQQRqISAgICAiRw0ACwsLIANBgMAAaiEjIA4hJEEQISUgBCgCEEEERwRAICMhJCAEKAIQQQBGBEAgIyAO/QkCAP0LBABBACElBSAOISYgIyEnIAQoAhAhKCAnIBFBAnRqISkDQCAnICYoAgA2AgAgJiAoaiEmICdBBGohJyAnIClHDQALCwsgCyARIBYgFyAdIB4gJCAlIAAoAgARAgAgCyAEKAIYaiELIAwgBCgCHGohDCANIAQoAiBqIQ0gDiAEKAIkaiEOIBNBAWohEyATIBRIDQALCyABIBJqIQEgASACSA0ACwvZAwEVfyAAKAIUIQQgBCgCACEFIAQoAhQhBiAFIAAoAhhqQQFrIAAoAhhuIQcDQCABIAZwIQggASAGbiEJIAkgB3AgACgCGGwhCiAJIAduIQkgACgCBCAKIAQoAgRsaiAIIAQoAhhsaiELIAAoAgggCiAEKAIIbGogCCAEKAIcbGohDCAAKAIMIAogBCgCDGxqIAggBCgCIGxqIQ0gACgCECAKIAQoAhBsaiAIIAQoAiRsaiEOIARBKGohDyAJBEADQCAJIA8oAgBwIRAgCyAQIA8oAgRsaiELIAwgECAPKAIIbGohDCANIBAgDygCDGxqIQ0gDiAQIA8oAhBsaiEOIAkgDygCAG4hCSAPQRRqIQ8gCQ0ACwsgBSAKayAAKAIYIAUgCmsgACgCGEgbIREgAiABayAGIAhrIAIgAWsgBiAIa0gbIRJBACETIBIhFCATIBRIBEADQCAMIRUgCyEWIAQoAgghFyAWIBFBAnRqIRgDQCAWIBUoAgA2AgAgFSAXaiEVIBZBBGohFiAWIBhHDQALIAsgBCgCGGohCyAMIAQoAhxqIQwgDSAEKAIgaiENIA4gBCgCJGohDiATQQFqIRMgEyAUSA0ACwsgASASaiEBIAEgAkgNAAsL5AEBDH8gACgCDEGACGpBAWtBgAhuIQQgACgCDEECdCEFIAEhBiACIQcgBiAHSARAA0AgBiAEbiEIIAYgBHBBgAhsIQkgACgCBCAIIAVsaiAJQQJ0aiEKIAAoAgAgCCAFbCAAKAIIbGogCUECdGohCyAAKAIMIAlrQYAIIAAoAgwgCWtBgAhIGyEMIAshDUEBIQ4gACgCCCEPIA4gD0gEQANAIAsgBWohCyAKIAwgDUEQIAtBECALQRAgACgCEBECACAKIQ0gDkEBaiEOIA4gD0gNAAsLIAZBAWohBiAGIAdIDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZIBEADQCAAKAIAIAUgBGxBAnRqIQdB4AD9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgCCAHIApq/QAEAP3kASEIIApBEGohCiAKIAtIDQALCyAEQQNxBEAgCCAHIAlq/QAEAEHgAP0ABABBsAj9AAQAIARBA3H9Ef05/VL95AEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/eQBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv95AEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkgNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkgEQANAIAAoAgAgBSAEbEECdGohB0GQAv0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtIBEADQCAIIAcgCmr9AAQA/eYBIQggCkEQaiEKIAogC0gNAAsLIARBA3EEQCAIIAcgCWr9AAQAQZAC/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv3mASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf95gEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/3mASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSA0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSARAA0AgACgCACAFIARsQQJ0aiEHQfAE/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAggByAKav0ABAD96QEhCCAKQRBqIQogCiALSA0ACwsgBEEDcQRAIAggByAJav0ABABB8AT9AAQAQbAI/QAEACAEQQNx/RH9Of1S/ekBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/3pASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/ekBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZIDQALCwuIAgQEfwF7A38BeyAAKAIIIQQgASEFIAIhBiAFIAZIBEADQCAAKAIAIAUgBGxBAnRqIQdBsAL9AAQAIQggBEF8cUECdCEJQQAhCiAJIQsgCiALSARAA0AgCCAHIApq/QAEAP3oASEIIApBEGohCiAKIAtIDQALCyAEQQNxBEAgCCAHIAlq/QAEAEGwAv0ABABBsAj9AAQAIARBA3H9Ef05/VL96AEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/egBIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv96AEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkgNAAsLC54CBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkgEQANAIAAoAgAgBSAEbEECdGohB/0MAAAAAAAAAAAAAAAAAAAAACEIIARBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAggByAKav0ABAD9rgEhCCAKQRBqIQogCiALSA0ACwsgBEEDcQRAIAggByAJav0ABAD9DAAAAAAAAAAAAAAAAAAAAABBsAj9AAQAIARBA3H9Ef05/VL9rgEhCAsgCCEMIAwgDCAM/Q0ICQoLDA0ODwABAgMEBQYH/a4BIQwgDCAMIAz9DQQFBgcAAQIDDA0ODwgJCgv9rgEhDCAAKAIEIAVBAnRqIAz9GwA2AgAgBUEBaiEFIAUgBkgNAAsLC4gCBAR/AXsDfwF7IAAoAgghBCABIQUgAiEGIAUgBkgEQANAIAAoAgAgBSAEbEECdGohB0HgAP0ABAAhCCAEQXxxQQJ0IQlBACEKIAkhCyAKIAtIBEADQCAIIAcgCmr9AAQA/bgBIQggCkEQaiEKIAogC0gNAAsLIARBA3EEQCAIIAcgCWr9AAQAQeAA/QAEAEGwCP0ABAAgBEEDcf0R/Tn9Uv24ASEICyAIIQwgDCAMIAz9DQgJCgsMDQ4PAAECAwQFBgf9uAEhDCAMIAwgDP0NBAUGBwABAgMMDQ4PCAkKC/24ASEMIAAoAgQgBUECdGogDP0bADYCACAFQQFqIQUgBSAGSA0ACwsLiAIEBH8BewN/AXsgACgCCCEEIAEhBSACIQYgBSAGSARAA0AgACgCACAFIARsQQJ0aiEHQcAI/QAEACEIIARBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAggByAKav0ABAD9tgEhCCAKQRBqIQogCiALSA0ACwsgBEEDcQRAIAggByAJav0ABABBwAj9AAQAQbAI/QAEACAEQQNx/RH9Of1S/bYBIQgLIAghDCAMIAwgDP0NCAkKCwwNDg8AAQIDBAUGB/22ASEMIAwgDCAM/Q0EBQYHAAECAwwNDg8ICQoL/bYBIQwgACgCBCAFQQJ0aiAM/RsANgIAIAVBAWohBSAFIAZIDQALCwufBwYBewN/AnsDfw57A39B8AT9AAQAIQMgAkF8cUECdCEEQQAhBSAEIQYgBSAGSARAA0AgAyAAIAVq/QAEAP3rASEDIAVBEGohBSAFIAZIDQALCyACQQNxBEAgAyAAIARq/QAEAEHwBP0ABABBsAj9AAQAIAJBA3H9Ef05/VL96wEhAwsgAyEHIAcgByAH/Q0ICQoLDA0ODwABAgMEBQYH/esBIQcgByAHIAf9DQQFBgcAAQIDDA0ODwgJCgv96wEhB/0MAAAAAAAAAAAAAAAAAAAAACEIIAJBfHFBAnQhCUEAIQogCSELIAogC0gEQANAIAAgCmr9AAQAIAf95QFB8AD9AAQA/esBIQwgDEGAAf0ABABBkAH9AAQA/YUCIQ0gDUGQAf0ABAD95QEhDiAOQbAB/QAEACAOQaAB/QAEACAM/YUC/YUCIQ8gDyEQQcAB/QAEACAQQdAB/QAEAP2FAiAQQeAB/QAEAP2FAiAQQfAB/QAEAP2FAiAQQYAC/QAEAP2FAiAQQZAC/QAEAP2FAiAQQZAC/QAEAP2FAiANQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASERIAEgCmogEf0LBAAgCCAR/eQBIQggCkEQaiEKIAogC0gNAAsLIAJBA3EEQCAAIAlq/QAEACAH/eUBQfAA/QAEAP3rASESIBJBgAH9AAQAQZAB/QAEAP2FAiETIBNBkAH9AAQA/eUBIRQgFEGwAf0ABAAgFEGgAf0ABAAgEv2FAv2FAiEVIBUhFkHAAf0ABAAgFkHQAf0ABAD9hQIgFkHgAf0ABAD9hQIgFkHwAf0ABAD9hQIgFkGAAv0ABAD9hQIgFkGQAv0ABAD9hQIgFkGQAv0ABAD9hQIgE0GQAf0ABAD9sQFBoAL9AAQA/a4BQRf9qwH95gEhFyABIAlqIBcgAkEDcRACIAggF/0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgAkEDcf0R/Tn9Uv3kASEICyAIIRggGCAYIBj9DQgJCgsMDQ4PAAECAwQFBgf95AEhGCAYIBggGP0NBAUGBwABAgMMDQ4PCAkKC/3kASEYQZAC/QAEACAY/ecBIRkgAkF8cUECdCEaQQAhGyAaIRwgGyAcSARAA0AgASAbaiABIBtq/QAEACAZ/eYB/QsEACAbQRBqIRsgGyAcSA0ACwsgAkEDcQRAIAEgGmogASAaav0ABAAgGf3mASACQQNxEAILC0kBA38gASEEIAIhBSAEIAVIBEADQCAEIAAoAghsQQJ0IQYgACgCACAGaiAAKAIEIAZqIAAoAggQRSAEQQFqIQQgBCAFSA0ACwsLvAYMA38BewJ/AXsCfwF7A38CewN/BHsDfwJ7IAAoAgghBCAAKAIQIQUgACgCFCEGIASy/RMhB0EAIQhBACEJ/QwAAAAAAAAAAAAAAAAAAAAAIQogASELIAIhDCALIAxIBEADQCAAKAIAIAsgBGxBAnRqIQggACgCBCALIARsQQJ0aiEJIAAoAgwEQP0MAAAAAAAAAAAAAAAAAAAAACENIARBfHFBAnQhDkEAIQ8gDiEQIA8gEEgEQANAIA0gCCAPav0ABAD95AEhDSAPQRBqIQ8gDyAQSA0ACwsgBEEDcQRAIA0gCCAOav0ABAD9DAAAAAAAAAAAAAAAAAAAAABBsAj9AAQAIARBA3H9Ef05/VL95AEhDQsgDSERIBEgESAR/Q0ICQoLDA0ODwABAgMEBQYH/eQBIREgESARIBH9DQQFBgcAAQIDDA0ODwgJCgv95AEhESARIAf95wEhCgv9DAAAAAAAAAAAAAAAAAAAAAAhEiAEQXxxQQJ0IRNBACEUIBMhFSAUIBVIBEADQCAIIBRq/QAEACAK/eUBIRYgEiAWIBb95gH95AEhEiAUQRBqIRQgFCAVSA0ACwsgBEEDcQRAIAggE2r9AAQAIAr95QEhFyASIBcgF/3mAf0MAAAAAAAAAAAAAAAAAAAAAEGwCP0ABAAgBEEDcf0R/Tn9Uv3kASESCyASIRggGCAYIBj9DQgJCgsMDQ4PAAECAwQFBgf95AEhGCAYIBggGP0NBAUGBwABAgMMDQ4PCAkKC/3kASEYQZAC/QAEACAYIAf95wEgACoCGP0T/eQB/eMB/ecBIRkgBEF8cUECdCEaQQAhGyAaIRwgGyAcSARAA0AgCCAbav0ABAAgCv3lASAZ/eYBIR0gBQRAIB0gBSAbav0ABAD95gEhHQsgBgRAIB0gBiAbav0ABAD95AEhHQsgCSAbaiAd/QsEACAbQRBqIRsgGyAcSA0ACwsgBEEDcQRAIAggGmr9AAQAIAr95QEgGf3mASEeIAUEQCAeIAUgGmr9AAQA/eYBIR4LIAYEQCAeIAYgGmr9AAQA/eQBIR4LIAkgGmogHiAEQQNxEAILIAtBAWohCyALIAxIDQALCwuBAgEMfyAAKAIUIQQgACgCECEFIAAoAgwhBiABIAVuIAZsIQcgASAFcCEIIAEhCSACIQogCSAKSARAA0AgACgCACAHIAAoAgggCEECdGooAgBqIARsQQJ0aiELIAAoAgQgCSAEbEECdGohDCAEQQFGBEAgDCALKAIANgIABSAEQXxxQQJ0IQ1BACEOIA0hDyAOIA9IBEADQCAMIA5qIAsgDmr9AAQA/QsEACAOQRBqIQ4gDiAPSA0ACwsgBEEDcQRAIAwgDWogCyANav0ABAAgBEEDcRACCwsgCEEBaiEIIAggBUYEQEEAIQggByAGaiEHCyAJQQFqIQkgCSAKSA0ACwsLgQIBDH8gACgCFCEEIAAoAhAhBSAAKAIMIQYgASAFbiAGbCEHIAEgBXAhCCABIQkgAiEKIAkgCkgEQANAIAAoAgAgCSAEbEECdGohCyAAKAIEIAcgACgCCCAIQQJ0aigCAGogBGxBAnRqIQwgBEEBRgRAIAwgCygCADYCAAUgBEF8cUECdCENQQAhDiANIQ8gDiAPSARAA0AgDCAOaiALIA5q/QAEAP0LBAAgDkEQaiEOIA4gD0gNAAsLIARBA3EEQCAMIA1qIAsgDWr9AAQAIARBA3EQAgsLIAhBAWohCCAIIAVGBEBBACEIIAcgBmohBwsgCUEBaiEJIAkgCkgNAAsLC/gBAQp/IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISARAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEgEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUEBdmotAAAgDUEBcUECdHZBD3EgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEgNAAsLIAdBAWohByAHIAhIDQALCwvsAQEKfyAAKAIAIQQgACgCDCEFIAAoAhAhBiABIQcgAiEIIAcgCEgEQANAIAchCSAAKAIEIAcgBWxBAnRqIQogACgCCARAIAAoAgggB0ECdGooAgAhCQtBACELIAUhDCALIAxIBEADQCAJIAVsIAtqIQ0gBgRAIAkgCUEHcWsgBmwgCyAAKAIUQX9scUEIbGogCUEHcSAAKAIUbGogCyAAKAIUQQFrcWohDQsgCiALQQJ0aiAEIA1BAWxqLQAAIAAoAhhzIAAoAhxrNgIAIAtBAWohCyALIAxIDQALCyAHQQFqIQcgByAISA0ACwsL7gMCDX8EeyAAKAIAIQQgACgCDCEFIAAoAhAhBiABIQcgAiEIIAcgCEgEQANAIAchCSAAKAIEIAcgBWxBAnRqIQogACgCCARAIAAoAgggB0ECdGooAgAhCQtBACELIAUhDCALIAxIBEADQCAJIAVsIAtqIQ0gBgRAIAkgCUEHcWsgBmwgCyAAKAIUQX9scUEIbGogCUEHcSAAKAIUbGogCyAAKAIUQQFrcWohDQsgCiALQQJ0aiAEIA1BAmxqLwEAIAAoAhhzIAAoAhxrNgIAIAtBAWohCyALIAxIDQALCyAFQXxxQQJ0IQ5BACEPIA4hECAPIBBIBEADQCAKIA9q/QAEACERIBFB0Aj9AAQA/U4hEiAKIA9qIBL9+gFBkAn9AAQA/eYBIBJBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIBJBgAn9AAQA/Tn9UiARIBL9UUEQ/asB/VD9CwQAIA9BEGohDyAPIBBIDQALCyAFQQNxBEAgCiAOav0ABAAhEyATQdAI/QAEAP1OIRQgCiAOaiAU/foBQZAJ/QAEAP3mASAUQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAUQYAJ/QAEAP05/VIgEyAU/VFBEP2rAf1QIAVBA3EQAgsgB0EBaiEHIAcgCEgNAAsLC+wBAQp/IAAoAgAhBCAAKAIMIQUgACgCECEGIAEhByACIQggByAISARAA0AgByEJIAAoAgQgByAFbEECdGohCiAAKAIIBEAgACgCCCAHQQJ0aigCACEJC0EAIQsgBSEMIAsgDEgEQANAIAkgBWwgC2ohDSAGBEAgCSAJQQdxayAGbCALIAAoAhRBf2xxQQhsaiAJQQdxIAAoAhRsaiALIAAoAhRBAWtxaiENCyAKIAtBAnRqIAQgDUEEbGooAgAgACgCGHMgACgCHGs2AgAgC0EBaiELIAsgDEgNAAsLIAdBAWohByAHIAhIDQALCwvRCQEufyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSARAA0AgASELIAIhDCALIAxIBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEgEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBSAZQQF2aiEbIBlBAXFBAnQhHCAbIBstAABB8AEgHHZxIAQgGkEBdmotAAAgGkEBcUECdHZBD3EgB3NBD3EgHHRyOgAAIBkgBmohGSANIBBqIR0gBSAZQQF2aiEeIBlBAXFBAnQhHyAeIB4tAABB8AEgH3ZxIAQgHUEBdmotAAAgHUEBcUECdHZBD3EgB3NBD3EgH3RyOgAAIBkgBmohGSANIBFqISAgBSAZQQF2aiEhIBlBAXFBAnQhIiAhICEtAABB8AEgInZxIAQgIEEBdmotAAAgIEEBcUECdHZBD3EgB3NBD3EgInRyOgAAIBkgBmohGSANIBJqISMgBSAZQQF2aiEkIBlBAXFBAnQhJSAkICQtAABB8AEgJXZxIAQgI0EBdmotAAAgI0EBcUECdHZBD3EgB3NBD3EgJXRyOgAAIBkgBmohGSANIBNqISYgBSAZQQF2aiEnIBlBAXFBAnQhKCAnICctAABB8AEgKHZxIAQgJkEBdmotAAAgJkEBcUECdHZBD3EgB3NBD3EgKHRyOgAAIBkgBmohGSANIBRqISkgBSAZQQF2aiEqIBlBAXFBAnQhKyAqICotAABB8AEgK3ZxIAQgKUEBdmotAAAgKUEBcUECdHZBD3EgB3NBD3EgK3RyOgAAIBkgBmohGSANIBVqISwgBSAZQQF2aiEtIBlBAXFBAnQhLiAtIC0tAABB8AEgLnZxIAQgLEEBdmotAAAgLEEBcUECdHZBD3EgB3NBD3EgLnRyOgAAIBkgBmohGSANIBZqIS8gBSAZQQF2aiEwIBlBAXFBAnQhMSAwIDAtAABB8AEgMXZxIAQgL0EBdmotAAAgL0EBcUECdHZBD3EgB3NBD3EgMXRyOgAAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEgNAAsLIAtBAWohCyALIAxIDQALCyAJQcAAaiEJIAkgCkgNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAFIBlBAWxqIAQgGkEBbGotAAAgB3M6AAAgGSAGaiEZIA0gEGohGyAFIBlBAWxqIAQgG0EBbGotAAAgB3M6AAAgGSAGaiEZIA0gEWohHCAFIBlBAWxqIAQgHEEBbGotAAAgB3M6AAAgGSAGaiEZIA0gEmohHSAFIBlBAWxqIAQgHUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gE2ohHiAFIBlBAWxqIAQgHkEBbGotAAAgB3M6AAAgGSAGaiEZIA0gFGohHyAFIBlBAWxqIAQgH0EBbGotAAAgB3M6AAAgGSAGaiEZIA0gFWohICAFIBlBAWxqIAQgIEEBbGotAAAgB3M6AAAgGSAGaiEZIA0gFmohISAFIBlBAWxqIAQgIUEBbGotAAAgB3M6AAAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkgEQANAIAEhCyACIQwgCyAMSARAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhIBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAUgGUECbGogBCAaQQJsai8BACAHczsBACAZIAZqIRkgDSAQaiEbIAUgGUECbGogBCAbQQJsai8BACAHczsBACAZIAZqIRkgDSARaiEcIAUgGUECbGogBCAcQQJsai8BACAHczsBACAZIAZqIRkgDSASaiEdIAUgGUECbGogBCAdQQJsai8BACAHczsBACAZIAZqIRkgDSATaiEeIAUgGUECbGogBCAeQQJsai8BACAHczsBACAZIAZqIRkgDSAUaiEfIAUgGUECbGogBCAfQQJsai8BACAHczsBACAZIAZqIRkgDSAVaiEgIAUgGUECbGogBCAgQQJsai8BACAHczsBACAZIAZqIRkgDSAWaiEhIAUgGUECbGogBCAhQQJsai8BACAHczsBACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhIDQALCyALQQFqIQsgCyAMSA0ACwsgCUHAAGohCSAJIApIDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSARAA0AgASELIAIhDCALIAxIBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEgEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBSAZQQRsaiAEIBpBBGxqKAIAIAdzNgIAIBkgBmohGSANIBBqIRsgBSAZQQRsaiAEIBtBBGxqKAIAIAdzNgIAIBkgBmohGSANIBFqIRwgBSAZQQRsaiAEIBxBBGxqKAIAIAdzNgIAIBkgBmohGSANIBJqIR0gBSAZQQRsaiAEIB1BBGxqKAIAIAdzNgIAIBkgBmohGSANIBNqIR4gBSAZQQRsaiAEIB5BBGxqKAIAIAdzNgIAIBkgBmohGSANIBRqIR8gBSAZQQRsaiAEIB9BBGxqKAIAIAdzNgIAIBkgBmohGSANIBVqISAgBSAZQQRsaiAEICBBBGxqKAIAIAdzNgIAIBkgBmohGSANIBZqISEgBSAZQQRsaiAEICFBBGxqKAIAIAdzNgIAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEgNAAsLIAtBAWohCyALIAxIDQALCyAJQcAAaiEJIAkgCkgNAAsLC9EJAS5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAEIBpBAXZqIRsgGkEBcUECdCEcIBsgGy0AAEHwASAcdnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAcdHI6AAAgGSAGaiEZIA0gEGohHSAEIB1BAXZqIR4gHUEBcUECdCEfIB4gHi0AAEHwASAfdnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAfdHI6AAAgGSAGaiEZIA0gEWohICAEICBBAXZqISEgIEEBcUECdCEiICEgIS0AAEHwASAidnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAidHI6AAAgGSAGaiEZIA0gEmohIyAEICNBAXZqISQgI0EBcUECdCElICQgJC0AAEHwASAldnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAldHI6AAAgGSAGaiEZIA0gE2ohJiAEICZBAXZqIScgJkEBcUECdCEoICcgJy0AAEHwASAodnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAodHI6AAAgGSAGaiEZIA0gFGohKSAEIClBAXZqISogKUEBcUECdCErICogKi0AAEHwASArdnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSArdHI6AAAgGSAGaiEZIA0gFWohLCAEICxBAXZqIS0gLEEBcUECdCEuIC0gLS0AAEHwASAudnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAudHI6AAAgGSAGaiEZIA0gFmohLyAEIC9BAXZqITAgL0EBcUECdCExIDAgMC0AAEHwASAxdnEgBSAZQQF2ai0AACAZQQFxQQJ0dkEPcSAHc0EPcSAxdHI6AAAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL6QYBHn8gACgCACEEIAAoAgQhBSAAKAIkIQYgACgCKCEHIAAoAgxBB2pBCG4hCEEAIQkgACgCECEKIAkgCkgEQANAIAEhCyACIQwgCyAMSARAA0AgACgCCCALIAhuIAAoAhxsaiAJIAAoAhhsaiENIAsgCHBBCGwhDiAOQQBqIAAoAgxBAWsgDkEAaiAAKAIMQQFrSBsgACgCFGwhDyAOQQFqIAAoAgxBAWsgDkEBaiAAKAIMQQFrSBsgACgCFGwhECAOQQJqIAAoAgxBAWsgDkECaiAAKAIMQQFrSBsgACgCFGwhESAOQQNqIAAoAgxBAWsgDkEDaiAAKAIMQQFrSBsgACgCFGwhEiAOQQRqIAAoAgxBAWsgDkEEaiAAKAIMQQFrSBsgACgCFGwhEyAOQQVqIAAoAgxBAWsgDkEFaiAAKAIMQQFrSBsgACgCFGwhFCAOQQZqIAAoAgxBAWsgDkEGaiAAKAIMQQFrSBsgACgCFGwhFSAOQQdqIAAoAgxBAWsgDkEHaiAAKAIMQQFrSBsgACgCFGwhFiAJIRcgCUHAAGogACgCECAJQcAAaiAAKAIQSBshGCAXIBhIBEADQCALQQhsIAtBCGxBB3FrIAAoAiBsIBcgBkF/bHFBCGxqIAtBCGxBB3EgBmxqIBcgBkEBa3FqIRkgDSAPaiEaIAQgGkEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSAQaiEbIAQgG0EBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSARaiEcIAQgHEEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSASaiEdIAQgHUEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSATaiEeIAQgHkEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSAUaiEfIAQgH0EBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSAVaiEgIAQgIEEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSAWaiEhIAQgIUEBbGogBSAZQQFsai0AACAHczoAACAZIAZqIRkgDSAAKAIYaiENIBdBAWohFyAXIBhIDQALCyALQQFqIQsgCyAMSA0ACwsgCUHAAGohCSAJIApIDQALCwvpBgEefyAAKAIAIQQgACgCBCEFIAAoAiQhBiAAKAIoIQcgACgCDEEHakEIbiEIQQAhCSAAKAIQIQogCSAKSARAA0AgASELIAIhDCALIAxIBEADQCAAKAIIIAsgCG4gACgCHGxqIAkgACgCGGxqIQ0gCyAIcEEIbCEOIA5BAGogACgCDEEBayAOQQBqIAAoAgxBAWtIGyAAKAIUbCEPIA5BAWogACgCDEEBayAOQQFqIAAoAgxBAWtIGyAAKAIUbCEQIA5BAmogACgCDEEBayAOQQJqIAAoAgxBAWtIGyAAKAIUbCERIA5BA2ogACgCDEEBayAOQQNqIAAoAgxBAWtIGyAAKAIUbCESIA5BBGogACgCDEEBayAOQQRqIAAoAgxBAWtIGyAAKAIUbCETIA5BBWogACgCDEEBayAOQQVqIAAoAgxBAWtIGyAAKAIUbCEUIA5BBmogACgCDEEBayAOQQZqIAAoAgxBAWtIGyAAKAIUbCEVIA5BB2ogACgCDEEBayAOQQdqIAAoAgxBAWtIGyAAKAIUbCEWIAkhFyAJQcAAaiAAKAIQIAlBwABqIAAoAhBIGyEYIBcgGEgEQANAIAtBCGwgC0EIbEEHcWsgACgCIGwgFyAGQX9scUEIbGogC0EIbEEHcSAGbGogFyAGQQFrcWohGSANIA9qIRogBCAaQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBBqIRsgBCAbQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBFqIRwgBCAcQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBJqIR0gBCAdQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBNqIR4gBCAeQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBRqIR8gBCAfQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBVqISAgBCAgQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIBZqISEgBCAhQQJsaiAFIBlBAmxqLwEAIAdzOwEAIBkgBmohGSANIAAoAhhqIQ0gF0EBaiEXIBcgGEgNAAsLIAtBAWohCyALIAxIDQALCyAJQcAAaiEJIAkgCkgNAAsLC+kGAR5/IAAoAgAhBCAAKAIEIQUgACgCJCEGIAAoAighByAAKAIMQQdqQQhuIQhBACEJIAAoAhAhCiAJIApIBEADQCABIQsgAiEMIAsgDEgEQANAIAAoAgggCyAIbiAAKAIcbGogCSAAKAIYbGohDSALIAhwQQhsIQ4gDkEAaiAAKAIMQQFrIA5BAGogACgCDEEBa0gbIAAoAhRsIQ8gDkEBaiAAKAIMQQFrIA5BAWogACgCDEEBa0gbIAAoAhRsIRAgDkECaiAAKAIMQQFrIA5BAmogACgCDEEBa0gbIAAoAhRsIREgDkEDaiAAKAIMQQFrIA5BA2ogACgCDEEBa0gbIAAoAhRsIRIgDkEEaiAAKAIMQQFrIA5BBGogACgCDEEBa0gbIAAoAhRsIRMgDkEFaiAAKAIMQQFrIA5BBWogACgCDEEBa0gbIAAoAhRsIRQgDkEGaiAAKAIMQQFrIA5BBmogACgCDEEBa0gbIAAoAhRsIRUgDkEHaiAAKAIMQQFrIA5BB2ogACgCDEEBa0gbIAAoAhRsIRYgCSEXIAlBwABqIAAoAhAgCUHAAGogACgCEEgbIRggFyAYSARAA0AgC0EIbCALQQhsQQdxayAAKAIgbCAXIAZBf2xxQQhsaiALQQhsQQdxIAZsaiAXIAZBAWtxaiEZIA0gD2ohGiAEIBpBBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEGohGyAEIBtBBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEWohHCAEIBxBBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gEmohHSAEIB1BBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gE2ohHiAEIB5BBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFGohHyAEIB9BBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFWohICAEICBBBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gFmohISAEICFBBGxqIAUgGUEEbGooAgAgB3M2AgAgGSAGaiEZIA0gACgCGGohDSAXQQFqIRcgFyAYSA0ACwsgC0EBaiELIAsgDEgNAAsLIAlBwABqIQkgCSAKSA0ACwsL1AkEAX8Bewl/EnsgACgCCCEEQZAC/QAEACEFIAAoAgwEQCAAKAIM/QkCACEFCyABIQYgAiEHIAYgB0gEQANAIAAoAgAgBiAEbEECdGohCCAAKAIEIAYgBEEfakEgbmxB0ABsaiEJQQAhCiAEIQsgCiALSARAA0AgBCAKa0EgSARAIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwQgIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwQwIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwRAIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwRQIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwRgIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwRwIAQgCmtBfHFBAnQhDEEAIQ0gDCEOIA0gDkgEQANAIAMgDWogCCANav0ABAD9CwQAIA1BEGohDSANIA5IDQALCyAEIAprQQNxBEAgAyAMaiAIIAxq/QAEACAEIAprQQNxEAILIAMhCAsgCP0ABAAhDyAI/QAEECEQIAj9AAQgIREgCP0ABDAhEiAI/QAEQCETIAj9AARQIRQgCP0ABGAhFSAI/QAEcCEWIA/94AEgEP3gAf24ASAR/eAB/bgBIBL94AH9uAEgE/3gAf24ASAU/eAB/bgBIBX94AH9uAEgFv3gAf24ASEXIBcgFyAX/Q0ICQoLDA0ODwABAgMEBQYH/bgBIRcgFyAXIBf9DQQFBgcAAQIDDA0ODwgJCgv9uAEhFyAXQbAC/QAEAP1OQaAJ/QAEAP3rASEYQbAJ/QAEACAY/ecBIRn9DAAAAAAAAAAAAAAAAAAAAAAhGiAPIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAQIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEbIBogG/1+/a4BIRogCSAbIBv9DQABCAkCAwoLBAUMDQYHDg/9CwQAIBEgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBIgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIRwgGiAc/X79rgEhGiAJIBwgHP0NAAEICQIDCgsEBQwNBgcOD/0LBBAgEyAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQEgFCAZ/eYBQZAB/QAEAP3kAUGQAf0ABAD9sQH9hQEhHSAaIB39fv2uASEaIAkgHSAd/Q0AAQgJAgMKCwQFDA0GBw4P/QsEICAVIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xASAWIBn95gFBkAH9AAQA/eQBQZAB/QAEAP2xAf2FASEeIBogHv1+/a4BIRogCSAeIB79DQABCAkCAwoLBAUMDQYHDg/9CwQwIBhBwAL9AAQA/eYBIBggGP3lAf3kASAF/eYBIR8gGiEgICAgICAg/Q0ICQoLDA0ODwABAgMEBQYH/a4BISAgICAgICD9DQQFBgcAAQIDDA0ODwgJCgv9rgEhICAJIB8gH/3hASAg/foB/eYB/Q0AAQIDEBESEwQFBgcUFRYX/QsEQCAIQYABaiEIIAlB0ABqIQkgCkEgaiEKIAogC0gNAAsLIAZBAWohBiAGIAdIDQALCwuECQQBfwF7CX8SeyAAKAIIIQRBkAL9AAQAIQUgACgCDARAIAAoAgz9CQIAIQULIAEhBiACIQcgBiAHSARAA0AgACgCACAGIARsQQJ0aiEIIAAoAgQgBiAEQR9qQSBubEHQAGxqIQlBACEKIAQhCyAKIAtIBEADQCAEIAprQSBIBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBEAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBFAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBGAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LBHAgBCAKa0F8cUECdCEMQQAhDSAMIQ4gDSAOSARAA0AgAyANaiAIIA1q/QAEAP0LBAAgDUEQaiENIA0gDkgNAAsLIAQgCmtBA3EEQCADIAxqIAggDGr9AAQAIAQgCmtBA3EQAgsgAyEICyAI/QAEACEPIAj9AAQQIRAgCP0ABCAhESAI/QAEMCESIAj9AARAIRMgCP0ABFAhFCAI/QAEYCEVIAj9AARwIRYgD/3gASAQ/eAB/bgBIBH94AH9uAEgEv3gAf24ASAT/eAB/bgBIBT94AH9uAEgFf3gAf24ASAW/eAB/bgBIRcgFyAXIBf9DQgJCgsMDQ4PAAECAwQFBgf9uAEhFyAXIBcgF/0NBAUGBwABAgMMDQ4PCAkKC/24ASEXIBdBsAL9AAQA/U5BoAn9AAQA/esBIRhBsAn9AAQAIBj95wEhGf0MAAAAAAAAAAAAAAAAAAAAACEaIA8gGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBAgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIRsgGiAb/X79rgEhGiAJIBv9CwQAIBEgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBIgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIRwgGiAc/X79rgEhGiAJIBz9CwQQIBMgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBQgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIR0gGiAd/X79rgEhGiAJIB39CwQgIBUgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEBIBYgGf3mAUGQAf0ABAD95AFBkAH9AAQA/bEB/YUBIR4gGiAe/X79rgEhGiAJIB79CwQwIBhBwAL9AAQA/eYBIBggGP3lAf3kASAF/eYBIR8gGiEgICAgICAg/Q0ICQoLDA0ODwABAgMEBQYH/a4BISAgICAgICD9DQQFBgcAAQIDDA0ODwgJCgv9rgEhICAJIB8gH/3hASAg/foB/eYB/Q0AAQIDEBESEwQFBgcUFRYX/QsEQCAIQYABaiEIIAlB0ABqIQkgCkEgaiEKIAogC0gNAAsLIAZBAWohBiAGIAdIDQALCwuKDQ4Bewx/CHsGfwx7An8CewN/AnsDfwJ7A38CewF/QcAJ/QAEACEGIAMgBEEAbGogBSADIARBAGxqIAVIGyEHIAMgBEEBbGogBSADIARBAWxqIAVIGyEIIAMgBEECbGogBSADIARBAmxqIAVIGyEJIAMgBEEDbGogBSADIARBA2xqIAVIGyEKIAIgByAAKAJEbGohCyACIAggACgCRGxqIQwgAiAJIAAoAkRsaiENIAIgCiAAKAJEbGohDiAAKAJIIAcgACgCUGxqIQ8gACgCSCAIIAAoAlBsaiEQIAAoAkggCSAAKAJQbGohESAAKAJIIAogACgCUGxqIRL9DAAAAAAAAAAAAAAAAAAAAAAhE/0MAAAAAAAAAAAAAAAAAAAAACEUIAAoAgwEQCAAKAIMIAdBCGxBAnRq/QAEACETIAAoAgwgB0EIbEECdGr9AAQQIRQL/QwAAAAAAAAAAAAAAAAAAAAAIRX9DAAAAAAAAAAAAAAAAAAAAAAhFiAAKAIMBEAgACgCDCAIQQhsQQJ0av0ABAAhFSAAKAIMIAhBCGxBAnRq/QAEECEWC/0MAAAAAAAAAAAAAAAAAAAAACEX/QwAAAAAAAAAAAAAAAAAAAAAIRggACgCDARAIAAoAgwgCUEIbEECdGr9AAQAIRcgACgCDCAJQQhsQQJ0av0ABBAhGAv9DAAAAAAAAAAAAAAAAAAAAAAhGf0MAAAAAAAAAAAAAAAAAAAAACEaIAAoAgwEQCAAKAIMIApBCGxBAnRq/QAEACEZIAAoAgwgCkEIbEECdGr9AAQQIRoLQQAhGyAAKAJMIRxBACEdIAAoAjhBAnQhHiAdIB5IBEADQCABKAIAIAAoAjwgHWooAgBqIR8gHyAAKAJAaiEgA0AgCyAbav0ABAAhISALIBtq/QAEECEiIB/9CQIAISMgIyAhIBP9hQIhEyAjICIgFP2FAiEUIAwgG2r9AAQAISQgDCAbav0ABBAhJSAf/QkCACEmICYgJCAV/YUCIRUgJiAlIBb9hQIhFiANIBtq/QAEACEnIA0gG2r9AAQQISggH/0JAgAhKSApICcgF/2FAiEXICkgKCAY/YUCIRggDiAbav0ABAAhKiAOIBtq/QAEECErIB/9CQIAISwgLCAqIBn9hQIhGSAsICsgGv2FAiEaIB9BBGohHyAbQSBqIRsgHyAgRw0ACyAdQQRqIR0gHSAeSA0ACwsgASgCBCAHQSBsaiEtIAAoAiAgB0EIbGshLiAAKAIQBEAgEyAAKAIQIC1q/QAEAP3kASETIBQgACgCECAtav0ABBD95AEhFAsgACoCFP0TIS8gACoCGP0TITAgACgCCCExIBMgL/3rASAw/eoBIRMgFCAv/esBIDD96gEhFCAuQQhOBEAgMSAtaiAT/QsEACAxIC1qIBT9CwQQBSAxIC1qQQBqIBMgLkEAaxACIDEgLWpBEGogFCAuQQRrEAILIAEoAgQgCEEgbGohMiAAKAIgIAhBCGxrITMgACgCEARAIBUgACgCECAyav0ABAD95AEhFSAWIAAoAhAgMmr9AAQQ/eQBIRYLIAAqAhT9EyE0IAAqAhj9EyE1IAAoAgghNiAVIDT96wEgNf3qASEVIBYgNP3rASA1/eoBIRYgM0EITgRAIDYgMmogFf0LBAAgNiAyaiAW/QsEEAUgNiAyakEAaiAVIDNBAGsQAiA2IDJqQRBqIBYgM0EEaxACCyABKAIEIAlBIGxqITcgACgCICAJQQhsayE4IAAoAhAEQCAXIAAoAhAgN2r9AAQA/eQBIRcgGCAAKAIQIDdq/QAEEP3kASEYCyAAKgIU/RMhOSAAKgIY/RMhOiAAKAIIITsgFyA5/esBIDr96gEhFyAYIDn96wEgOv3qASEYIDhBCE4EQCA7IDdqIBf9CwQAIDsgN2ogGP0LBBAFIDsgN2pBAGogFyA4QQBrEAIgOyA3akEQaiAYIDhBBGsQAgsgASgCBCAKQSBsaiE8IAAoAiAgCkEIbGshPSAAKAIQBEAgGSAAKAIQIDxq/QAEAP3kASEZIBogACgCECA8av0ABBD95AEhGgsgACoCFP0TIT4gACoCGP0TIT8gACgCCCFAIBkgPv3rASA//eoBIRkgGiA+/esBID/96gEhGiA9QQhOBEAgQCA8aiAZ/QsEACBAIDxqIBr9CwQQBSBAIDxqQQBqIBkgPUEAaxACIEAgPGpBEGogGiA9QQRrEAILC4ILCQJ/AnsBfwx7C38Iewd/AnsBfyADIQYgBCEHIAYgB0gEQANA/QwAAAAAAAAAAAAAAAAAAAAAIQj9DAAAAAAAAAAAAAAAAAAAAAAhCSAAKAIMBEAgACgCDCACQQJ0av0ABAAhCCAAKAIMIAJBAnRq/QAEECEJCyABIQogCCELIAkhDCAIIQ0gCSEOIAghDyAJIRAgCCERIAkhEiAIIRMgCSEUIAghFSAJIRZBACEXIAAoAjhBAnQhGCAXIBhIBEADQCAAKAI8IBdqKAIAIRkgACgCQCEaIAYoAgAgGWohGyAGKAIIIBlqIRwgBigCECAZaiEdIAYoAhggGWohHiAGKAIgIBlqIR8gBigCKCAZaiEgQQAhIQNAIAr9AAQAISIgCv0ABBAhIyAbICFq/QkCACEkICQgIiAL/YUCIQsgJCAjIAz9hQIhDCAcICFq/QkCACElICUgIiAN/YUCIQ0gJSAjIA79hQIhDiAdICFq/QkCACEmICYgIiAP/YUCIQ8gJiAjIBD9hQIhECAeICFq/QkCACEnICcgIiAR/YUCIREgJyAjIBL9hQIhEiAfICFq/QkCACEoICggIiAT/YUCIRMgKCAjIBT9hQIhFCAgICFq/QkCACEpICkgIiAV/YUCIRUgKSAjIBb9hQIhFiAKQSBqIQogIUEEaiEhICEgGkcNAAsgF0EEaiEXIBcgGEgNAAsLIAYoAgQgAkECdGohKiAGKAIMIAJBAnRqISsgBigCFCACQQJ0aiEsIAYoAhwgAkECdGohLSAGKAIkIAJBAnRqIS4gBigCLCACQQJ0aiEvIAAoAiAgAmshMCAAKAIQBEAgCyAAKAIQICpq/QAEAP3kASELIAwgACgCECAqav0ABBD95AEhDCANIAAoAhAgK2r9AAQA/eQBIQ0gDiAAKAIQICtq/QAEEP3kASEOIA8gACgCECAsav0ABAD95AEhDyAQIAAoAhAgLGr9AAQQ/eQBIRAgESAAKAIQIC1q/QAEAP3kASERIBIgACgCECAtav0ABBD95AEhEiATIAAoAhAgLmr9AAQA/eQBIRMgFCAAKAIQIC5q/QAEEP3kASEUIBUgACgCECAvav0ABAD95AEhFSAWIAAoAhAgL2r9AAQQ/eQBIRYLIAAqAhT9EyExIAAqAhj9EyEyIAAoAgghMyALIDH96wEgMv3qASELIAwgMf3rASAy/eoBIQwgDSAx/esBIDL96gEhDSAOIDH96wEgMv3qASEOIA8gMf3rASAy/eoBIQ8gECAx/esBIDL96gEhECARIDH96wEgMv3qASERIBIgMf3rASAy/eoBIRIgEyAx/esBIDL96gEhEyAUIDH96wEgMv3qASEUIBUgMf3rASAy/eoBIRUgFiAx/esBIDL96gEhFiAwQQhOBEAgMyAqaiAL/QsEACAzICpqIAz9CwQQIDMgK2ogDf0LBAAgMyAraiAO/QsEECAzICxqIA/9CwQAIDMgLGogEP0LBBAgMyAtaiAR/QsEACAzIC1qIBL9CwQQIDMgLmogE/0LBAAgMyAuaiAU/QsEECAzIC9qIBX9CwQAIDMgL2ogFv0LBBAFIDMgKmpBAGogCyAwQQBrEAIgMyAqakEQaiAMIDBBBGsQAiAzICtqQQBqIA0gMEEAaxACIDMgK2pBEGogDiAwQQRrEAIgMyAsakEAaiAPIDBBAGsQAiAzICxqQRBqIBAgMEEEaxACIDMgLWpBAGogESAwQQBrEAIgMyAtakEQaiASIDBBBGsQAiAzIC5qQQBqIBMgMEEAaxACIDMgLmpBEGogFCAwQQRrEAIgMyAvakEAaiAVIDBBAGsQAiAzIC9qQRBqIBYgMEEEaxACCyAGQTBqIQYgBiAHSA0ACwsLjggJAn8CewF/CHsJfwZ7BX8CewF/IAMhBiAEIQcgBiAHSARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhCP0MAAAAAAAAAAAAAAAAAAAAACEJIAAoAgwEQCAAKAIMIAJBAnRq/QAEACEIIAAoAgwgAkECdGr9AAQQIQkLIAEhCiAIIQsgCSEMIAghDSAJIQ4gCCEPIAkhECAIIREgCSESQQAhEyAAKAI4QQJ0IRQgEyAUSARAA0AgACgCPCATaigCACEVIAAoAkAhFiAGKAIAIBVqIRcgBigCCCAVaiEYIAYoAhAgFWohGSAGKAIYIBVqIRpBACEbA0AgCv0ABAAhHCAK/QAEECEdIBcgG2r9CQIAIR4gHiAcIAv9hQIhCyAeIB0gDP2FAiEMIBggG2r9CQIAIR8gHyAcIA39hQIhDSAfIB0gDv2FAiEOIBkgG2r9CQIAISAgICAcIA/9hQIhDyAgIB0gEP2FAiEQIBogG2r9CQIAISEgISAcIBH9hQIhESAhIB0gEv2FAiESIApBIGohCiAbQQRqIRsgGyAWRw0ACyATQQRqIRMgEyAUSA0ACwsgBigCBCACQQJ0aiEiIAYoAgwgAkECdGohIyAGKAIUIAJBAnRqISQgBigCHCACQQJ0aiElIAAoAiAgAmshJiAAKAIQBEAgCyAAKAIQICJq/QAEAP3kASELIAwgACgCECAiav0ABBD95AEhDCANIAAoAhAgI2r9AAQA/eQBIQ0gDiAAKAIQICNq/QAEEP3kASEOIA8gACgCECAkav0ABAD95AEhDyAQIAAoAhAgJGr9AAQQ/eQBIRAgESAAKAIQICVq/QAEAP3kASERIBIgACgCECAlav0ABBD95AEhEgsgACoCFP0TIScgACoCGP0TISggACgCCCEpIAsgJ/3rASAo/eoBIQsgDCAn/esBICj96gEhDCANICf96wEgKP3qASENIA4gJ/3rASAo/eoBIQ4gDyAn/esBICj96gEhDyAQICf96wEgKP3qASEQIBEgJ/3rASAo/eoBIREgEiAn/esBICj96gEhEiAmQQhOBEAgKSAiaiAL/QsEACApICJqIAz9CwQQICkgI2ogDf0LBAAgKSAjaiAO/QsEECApICRqIA/9CwQAICkgJGogEP0LBBAgKSAlaiAR/QsEACApICVqIBL9CwQQBSApICJqQQBqIAsgJkEAaxACICkgImpBEGogDCAmQQRrEAIgKSAjakEAaiANICZBAGsQAiApICNqQRBqIA4gJkEEaxACICkgJGpBAGogDyAmQQBrEAIgKSAkakEQaiAQICZBBGsQAiApICVqQQBqIBEgJkEAaxACICkgJWpBEGogEiAmQQRrEAILIAZBIGohBiAGIAdIDQALCwuEBQEefyAAKAIgQQdqQQhuIQQgBCAAKAJYakEBayAAKAJYbiEFIAAoAhwgACgCVGpBAWsgACgCVG4hBiABIQcgAiEIIAcgCEgEQANAIAcgBW4gBm4hCSAHIAVuIAZwIAAoAlRsIQogACgCHCAKayAAKAJUIAAoAhwgCmsgACgCVEgbIQsgByAFcCAAKAJYbCEMIAwgACgCWGogBCAMIAAoAlhqIARIGyENIAAoAgQgCSAEbCAAKAJEbGohDiAJIAAoAhxsIApqIQ9BACEQIAtBA2ohESAQIBFIBEADQCAPIBAgC0EBayAQIAtBAWtIG2ohEiASIAAoAihuIRMgEyAAKAIkbiEUIAMgEEEDdGogACgCACAUIAAoAixsaiATIBQgACgCJGxrIAAoAjBsIBIgEyAAKAIobGsgACgCNGxqajYCgAEgAyAQQQN0aiASIAAoAiBsQQJ0NgKEASAQQQFqIRAgECARSA0ACwsgC0ECTARAIA0gDGtBA2pBBG4hFSAMIRYgDCAVaiEXIBYgF0gEQANAQQAhGCALIRkgGCAZSARAA0AgACADQYABaiAYQQN0aiAOIBYgFSANQQFrEFggGEEBaiEYIBggGUgNAAsLIBZBAWohFiAWIBdIDQALCwUgDCEaIA0hGyAaIBtIBEADQCAOIBogACgCRGxqIRwgGkEIbCEdIANBgAFqIR4gHiALQQN0aiEfIAtBAWpBfnEhICAeICAgIEEIICBBCEgbICBBBnAgIEEGcEECRhtrQQN0aiEhIAAgHCAdIB4gISADEFkgISEeIAAgHCAdIB4gHyADEFogGkEBaiEaIBogG0gNAAsLCyAHQQFqIQcgByAISA0ACwsL0AkKAXsGfwR7Bn8OewJ/AnsDfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAyAEQQFsaiAFIAMgBEEBbGogBUgbIQggAiAHIAAoAkRsaiEJIAIgCCAAKAJEbGohCiAAKAJIIAcgACgCUGxqIQsgACgCSCAIIAAoAlBsaiEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDiAAKAIMBEAgACgCDCAHQQhsQQJ0av0ABAAhDSAAKAIMIAdBCGxBAnRq/QAEECEOC/0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCDARAIAAoAgwgCEEIbEECdGr9AAQAIQ8gACgCDCAIQQhsQQJ0av0ABBAhEAtBACERIAAoAkwhEkEAIRMgACgCOEECdCEUIBMgFEgEQANAIAEoAgAgACgCPCATaigCAGohFSAVIAAoAkBqIRYDQCAJIBFq/QQDACEXIBdB0Aj9AAQA/U4hGCAJIBFq/QQDCCEZIBlB0Aj9AAQA/U4hGiAY/foBQZAJ/QAEAP3mASAYQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAYQYAJ/QAEAP05/VIgFyAY/VFBEP2rAf1QIRsgGv36AUGQCf0ABAD95gEgGkEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgGkGACf0ABAD9Of1SIBkgGv1RQRD9qwH9UCEcIBX9CQIAIR0gHSAbIA39hQIhDSAdIBwgDv2FAiEOIAogEWr9BAMAIR4gHkHQCP0ABAD9TiEfIAogEWr9BAMIISAgIEHQCP0ABAD9TiEhIB/9+gFBkAn9AAQA/eYBIB9BDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIB9BgAn9AAQA/Tn9UiAeIB/9UUEQ/asB/VAhIiAh/foBQZAJ/QAEAP3mASAhQQ39qwFB4Aj9AAQA/a4BQfAI/QAEAP3mASAhQYAJ/QAEAP05/VIgICAh/VFBEP2rAf1QISMgFf0JAgAhJCAkICIgD/2FAiEPICQgIyAQ/YUCIRAgFUEEaiEVIBFBEGohESAVIBZHDQALIBNBBGohEyATIBRIDQALCyABKAIEIAdBIGxqISUgACgCICAHQQhsayEmIAAoAhAEQCANIAAoAhAgJWr9AAQA/eQBIQ0gDiAAKAIQICVq/QAEEP3kASEOCyAAKgIU/RMhJyAAKgIY/RMhKCAAKAIIISkgDSAn/esBICj96gEhDSAOICf96wEgKP3qASEOICZBCE4EQCApICVqIA39CwQAICkgJWogDv0LBBAFICkgJWpBAGogDSAmQQBrEAIgKSAlakEQaiAOICZBBGsQAgsgASgCBCAIQSBsaiEqIAAoAiAgCEEIbGshKyAAKAIQBEAgDyAAKAIQICpq/QAEAP3kASEPIBAgACgCECAqav0ABBD95AEhEAsgACoCFP0TISwgACoCGP0TIS0gACgCCCEuIA8gLP3rASAt/eoBIQ8gECAs/esBIC396gEhECArQQhOBEAgLiAqaiAP/QsEACAuICpqIBD9CwQQBSAuICpqQQBqIA8gK0EAaxACIC4gKmpBEGogECArQQRrEAILC/EBAwF7AX8Ee0HACf0ABAAhBCABIAAoAkRqIQUDQCAB/QQDACEGIAZB0Aj9AAQA/U4hByADIAf9+gFBkAn9AAQA/eYBIAdBDf2rAUHgCP0ABAD9rgFB8Aj9AAQA/eYBIAdBgAn9AAQA/Tn9UiAGIAf9UUEQ/asB/VD9CwQAIAH9BAMIIQggCEHQCP0ABAD9TiEJIAMgCf36AUGQCf0ABAD95gEgCUEN/asBQeAI/QAEAP2uAUHwCP0ABAD95gEgCUGACf0ABAD9Of1SIAggCf1RQRD9qwH9UP0LBBAgA0EgaiEDIAFBEGohASABIAVHDQALC6IFAR5/IAAoAiBBB2pBCG4hBCAEIAAoAlhqQQFrIAAoAlhuIQUgACgCHCAAKAJUakEBayAAKAJUbiEGIAEhByACIQggByAISARAA0AgByAFbiAGbiEJIAcgBW4gBnAgACgCVGwhCiAAKAIcIAprIAAoAlQgACgCHCAKayAAKAJUSBshCyAHIAVwIAAoAlhsIQwgDCAAKAJYaiAEIAwgACgCWGogBEgbIQ0gACgCBCAJIARsIAAoAkRsaiEOIAkgACgCHGwgCmohD0EAIRAgC0EDaiERIBAgEUgEQANAIA8gECALQQFrIBAgC0EBa0gbaiESIBIgACgCKG4hEyATIAAoAiRuIRQgAyAQQQN0aiAAKAIAIBQgACgCLGxqIBMgFCAAKAIkbGsgACgCMGwgEiATIAAoAihsayAAKAI0bGpqNgKAASADIBBBA3RqIBIgACgCIGxBAnQ2AoQBIBBBAWohECAQIBFIDQALCyALQQFMBEAgDSAMa0EBakECbiEVIAwhFiAMIBVqIRcgFiAXSARAA0BBACEYIAshGSAYIBlIBEADQCAAIANBgAFqIBhBA3RqIA4gFiAVIA1BAWsQXCAYQQFqIRggGCAZSA0ACwsgFkEBaiEWIBYgF0gNAAsLBSAMIRogDSEbIBogG0gEQANAIAAgDiAaIAAoAkRsaiAAKAJIIBogACgCUGxqIANBwBFqEF0gA0HAEWohHCAaQQhsIR0gA0GAAWohHiAeIAtBA3RqIR8gC0EBakF+cSEgIB4gICAgQQggIEEISBsgIEEGcCAgQQZwQQJGG2tBA3RqISEgACAcIB0gHiAhIAMQWSAhIR4gACAcIB0gHiAfIAMQWiAaQQFqIRogGiAbSA0ACwsLIAdBAWohByAHIAhIDQALCwuPFgwBewZ/BHsHfzV7AX81ewJ/AnsDfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAyAEQQFsaiAFIAMgBEEBbGogBUgbIQggAiAHIAAoAkRsaiEJIAIgCCAAKAJEbGohCiAAKAJIIAcgACgCUGxqIQsgACgCSCAIIAAoAlBsaiEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDiAAKAIMBEAgACgCDCAHQQhsQQJ0av0ABAAhDSAAKAIMIAdBCGxBAnRq/QAEECEOC/0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRAgACgCDARAIAAoAgwgCEEIbEECdGr9AAQAIQ8gACgCDCAIQQhsQQJ0av0ABBAhEAtBACERIAAoAkwhEkEAIRMgACgCOEECdCEUIBMgFEgEQANAIAEoAgAgACgCPCATaigCAGohFSAVIAAoAkBqIRYDQCAJIBFqIRf9DAAAAAAAAAAAAAAAAAAAAAAhGP0MAAAAAAAAAAAAAAAAAAAAACEZIBf9AQMAIRogF/0BAwghGyAV/QkCACEcIBwgGv26ASEYIBwgG/26ASEZIBf9AQMQIR0gF/0BAxghHiAV/QkCBCEfIBggHyAd/boB/a4BIRggGSAfIB79ugH9rgEhGSAX/QEDICEgIBf9AQMoISEgFf0JAgghIiAYICIgIP26Af2uASEYIBkgIiAh/boB/a4BIRkgF/0BAzAhIyAX/QEDOCEkIBX9CQIMISUgGCAlICP9ugH9rgEhGCAZICUgJP26Af2uASEZIBf9AQNAISYgF/0BA0ghJyAV/QkCECEoIBggKCAm/boB/a4BIRggGSAoICf9ugH9rgEhGSAX/QEDUCEpIBf9AQNYISogFf0JAhQhKyAYICsgKf26Af2uASEYIBkgKyAq/boB/a4BIRkgF/0BA2AhLCAX/QEDaCEtIBX9CQIYIS4gGCAuICz9ugH9rgEhGCAZIC4gLf26Af2uASEZIBf9AQNwIS8gF/0BA3ghMCAV/QkCHCExIBggMSAv/boB/a4BIRggGSAxIDD9ugH9rgEhGSAX/QEDgAEhMiAX/QEDiAEhMyAV/QkCICE0IBggNCAy/boB/a4BIRggGSA0IDP9ugH9rgEhGSAX/QEDkAEhNSAX/QEDmAEhNiAV/QkCJCE3IBggNyA1/boB/a4BIRggGSA3IDb9ugH9rgEhGSAX/QEDoAEhOCAX/QEDqAEhOSAV/QkCKCE6IBggOiA4/boB/a4BIRggGSA6IDn9ugH9rgEhGSAX/QEDsAEhOyAX/QEDuAEhPCAV/QkCLCE9IBggPSA7/boB/a4BIRggGSA9IDz9ugH9rgEhGSAX/QEDwAEhPiAX/QEDyAEhPyAV/QkCMCFAIBggQCA+/boB/a4BIRggGSBAID/9ugH9rgEhGSAX/QED0AEhQSAX/QED2AEhQiAV/QkCNCFDIBggQyBB/boB/a4BIRggGSBDIEL9ugH9rgEhGSAX/QED4AEhRCAX/QED6AEhRSAV/QkCOCFGIBggRiBE/boB/a4BIRggGSBGIEX9ugH9rgEhGSAX/QED8AEhRyAX/QED+AEhSCAV/QkCPCFJIBggSSBH/boB/a4BIRggGSBJIEj9ugH9rgEhGSAL/QEDICFKIBX9CQJAIUsgFf0JAkQhTCAY/foBIEsgSv2nAf36ASBM/eYB/YUCIAv9AAQAIA39hQIhDSAZ/foBIEsgSv2oAf36ASBM/eYB/YUCIAv9AAQQIA79hQIhDiALIBJqIQsgCiARaiFN/QwAAAAAAAAAAAAAAAAAAAAAIU79DAAAAAAAAAAAAAAAAAAAAAAhTyBN/QEDACFQIE39AQMIIVEgFf0JAgAhUiBSIFD9ugEhTiBSIFH9ugEhTyBN/QEDECFTIE39AQMYIVQgFf0JAgQhVSBOIFUgU/26Af2uASFOIE8gVSBU/boB/a4BIU8gTf0BAyAhViBN/QEDKCFXIBX9CQIIIVggTiBYIFb9ugH9rgEhTiBPIFggV/26Af2uASFPIE39AQMwIVkgTf0BAzghWiAV/QkCDCFbIE4gWyBZ/boB/a4BIU4gTyBbIFr9ugH9rgEhTyBN/QEDQCFcIE39AQNIIV0gFf0JAhAhXiBOIF4gXP26Af2uASFOIE8gXiBd/boB/a4BIU8gTf0BA1AhXyBN/QEDWCFgIBX9CQIUIWEgTiBhIF/9ugH9rgEhTiBPIGEgYP26Af2uASFPIE39AQNgIWIgTf0BA2ghYyAV/QkCGCFkIE4gZCBi/boB/a4BIU4gTyBkIGP9ugH9rgEhTyBN/QEDcCFlIE39AQN4IWYgFf0JAhwhZyBOIGcgZf26Af2uASFOIE8gZyBm/boB/a4BIU8gTf0BA4ABIWggTf0BA4gBIWkgFf0JAiAhaiBOIGogaP26Af2uASFOIE8gaiBp/boB/a4BIU8gTf0BA5ABIWsgTf0BA5gBIWwgFf0JAiQhbSBOIG0ga/26Af2uASFOIE8gbSBs/boB/a4BIU8gTf0BA6ABIW4gTf0BA6gBIW8gFf0JAighcCBOIHAgbv26Af2uASFOIE8gcCBv/boB/a4BIU8gTf0BA7ABIXEgTf0BA7gBIXIgFf0JAiwhcyBOIHMgcf26Af2uASFOIE8gcyBy/boB/a4BIU8gTf0BA8ABIXQgTf0BA8gBIXUgFf0JAjAhdiBOIHYgdP26Af2uASFOIE8gdiB1/boB/a4BIU8gTf0BA9ABIXcgTf0BA9gBIXggFf0JAjQheSBOIHkgd/26Af2uASFOIE8geSB4/boB/a4BIU8gTf0BA+ABIXogTf0BA+gBIXsgFf0JAjghfCBOIHwgev26Af2uASFOIE8gfCB7/boB/a4BIU8gTf0BA/ABIX0gTf0BA/gBIX4gFf0JAjwhfyBOIH8gff26Af2uASFOIE8gfyB+/boB/a4BIU8gDP0BAyAhgAEgFf0JAkAhgQEgFf0JAkQhggEgTv36ASCBASCAAf2nAf36ASCCAf3mAf2FAiAM/QAEACAP/YUCIQ8gT/36ASCBASCAAf2oAf36ASCCAf3mAf2FAiAM/QAEECAQ/YUCIRAgDCASaiEMIBVB0ABqIRUgEUGAAmohESAVIBZHDQALIBNBBGohEyATIBRIDQALCyABKAIEIAdBIGxqIYMBIAAoAiAgB0EIbGshhAEgACgCEARAIA0gACgCECCDAWr9AAQA/eQBIQ0gDiAAKAIQIIMBav0ABBD95AEhDgsgACoCFP0TIYUBIAAqAhj9EyGGASAAKAIIIYcBIA0ghQH96wEghgH96gEhDSAOIIUB/esBIIYB/eoBIQ4ghAFBCE4EQCCHASCDAWogDf0LBAAghwEggwFqIA79CwQQBSCHASCDAWpBAGogDSCEAUEAaxACIIcBIIMBakEQaiAOIIQBQQRrEAILIAEoAgQgCEEgbGohiAEgACgCICAIQQhsayGJASAAKAIQBEAgDyAAKAIQIIgBav0ABAD95AEhDyAQIAAoAhAgiAFq/QAEEP3kASEQCyAAKgIU/RMhigEgACoCGP0TIYsBIAAoAgghjAEgDyCKAf3rASCLAf3qASEPIBAgigH96wEgiwH96gEhECCJAUEITgRAIIwBIIgBaiAP/QsEACCMASCIAWogEP0LBBAFIIwBIIgBakEAaiAPIIkBQQBrEAIgjAEgiAFqQRBqIBAgiQFBBGsQAgsL2QUDAXsBfwN7QcAJ/QAEACEEIAEgACgCRGohBQNAIAL9AQMgIQYgBiAG/Q0AAQABAgMCAwQFBAUGBwYHIQcgBiAG/Q0ICQgJCgsKCwwNDA0ODw4PIQggAyAB/QEDACAH/ZEB/QsEACADIAH9AQMIIAj9kQH9CwQQIAMgAf0BAxAgB/2RAf0LBCAgAyAB/QEDGCAI/ZEB/QsEMCADIAH9AQMgIAf9kQH9CwRAIAMgAf0BAyggCP2RAf0LBFAgAyAB/QEDMCAH/ZEB/QsEYCADIAH9AQM4IAj9kQH9CwRwIAMgAf0BA0AgB/2RAf0LBIABIAMgAf0BA0ggCP2RAf0LBJABIAMgAf0BA1AgB/2RAf0LBKABIAMgAf0BA1ggCP2RAf0LBLABIAMgAf0BA2AgB/2RAf0LBMABIAMgAf0BA2ggCP2RAf0LBNABIAMgAf0BA3AgB/2RAf0LBOABIAMgAf0BA3ggCP2RAf0LBPABIAMgAf0BA4ABIAf9kQH9CwSAAiADIAH9AQOIASAI/ZEB/QsEkAIgAyAB/QEDkAEgB/2RAf0LBKACIAMgAf0BA5gBIAj9kQH9CwSwAiADIAH9AQOgASAH/ZEB/QsEwAIgAyAB/QEDqAEgCP2RAf0LBNACIAMgAf0BA7ABIAf9kQH9CwTgAiADIAH9AQO4ASAI/ZEB/QsE8AIgAyAB/QEDwAEgB/2RAf0LBIADIAMgAf0BA8gBIAj9kQH9CwSQAyADIAH9AQPQASAH/ZEB/QsEoAMgAyAB/QED2AEgCP2RAf0LBLADIAMgAf0BA+ABIAf9kQH9CwTAAyADIAH9AQPoASAI/ZEB/QsE0AMgAyAB/QED8AEgB/2RAf0LBOADIAMgAf0BA/gBIAj9kQH9CwTwAyADIAL9AAQA/QsEgAQgAyAC/QAEEP0LBJAEIANBoARqIQMgAiAAKAJMaiECIAFBgAJqIQEgASAFRw0ACwucIAkCfwJ7AX8Iewl/bnsFfwJ7AX8gAyEGIAQhByAGIAdIBEADQP0MAAAAAAAAAAAAAAAAAAAAACEI/QwAAAAAAAAAAAAAAAAAAAAAIQkgACgCDARAIAAoAgwgAkECdGr9AAQAIQggACgCDCACQQJ0av0ABBAhCQsgASEKIAghCyAJIQwgCCENIAkhDiAIIQ8gCSEQIAghESAJIRIgBSAL/QsEACAFIAz9CwQQIAUgDf0LBCAgBSAO/QsEMCAFIA/9CwRAIAUgEP0LBFAgBSAR/QsEYCAFIBL9CwRwQQAhEyAAKAI4QQJ0IRQgEyAUSARAA0AgACgCPCATaigCACEVIAAoAkAhFiAGKAIAIBVqIRcgBigCCCAVaiEYIAYoAhAgFWohGSAGKAIYIBVqIRogFyAWaiEbA0D9DAAAAAAAAAAAAAAAAAAAAAAhHP0MAAAAAAAAAAAAAAAAAAAAACEd/QwAAAAAAAAAAAAAAAAAAAAAIR79DAAAAAAAAAAAAAAAAAAAAAAhH/0MAAAAAAAAAAAAAAAAAAAAACEg/QwAAAAAAAAAAAAAAAAAAAAAISH9DAAAAAAAAAAAAAAAAAAAAAAhIv0MAAAAAAAAAAAAAAAAAAAAACEjIAr9AAQAISQgCv0ABBAhJSAX/QkCACEmICYgJP26ASEcICYgJf26ASEdIBj9CQIAIScgJyAk/boBIR4gJyAl/boBIR8gGf0JAgAhKCAoICT9ugEhICAoICX9ugEhISAa/QkCACEpICkgJP26ASEiICkgJf26ASEjIAr9AAQgISogCv0ABDAhKyAX/QkCBCEsIBwgLCAq/boB/a4BIRwgHSAsICv9ugH9rgEhHSAY/QkCBCEtIB4gLSAq/boB/a4BIR4gHyAtICv9ugH9rgEhHyAZ/QkCBCEuICAgLiAq/boB/a4BISAgISAuICv9ugH9rgEhISAa/QkCBCEvICIgLyAq/boB/a4BISIgIyAvICv9ugH9rgEhIyAK/QAEQCEwIAr9AARQITEgF/0JAgghMiAcIDIgMP26Af2uASEcIB0gMiAx/boB/a4BIR0gGP0JAgghMyAeIDMgMP26Af2uASEeIB8gMyAx/boB/a4BIR8gGf0JAgghNCAgIDQgMP26Af2uASEgICEgNCAx/boB/a4BISEgGv0JAgghNSAiIDUgMP26Af2uASEiICMgNSAx/boB/a4BISMgCv0ABGAhNiAK/QAEcCE3IBf9CQIMITggHCA4IDb9ugH9rgEhHCAdIDggN/26Af2uASEdIBj9CQIMITkgHiA5IDb9ugH9rgEhHiAfIDkgN/26Af2uASEfIBn9CQIMITogICA6IDb9ugH9rgEhICAhIDogN/26Af2uASEhIBr9CQIMITsgIiA7IDb9ugH9rgEhIiAjIDsgN/26Af2uASEjIAr9AASAASE8IAr9AASQASE9IBf9CQIQIT4gHCA+IDz9ugH9rgEhHCAdID4gPf26Af2uASEdIBj9CQIQIT8gHiA/IDz9ugH9rgEhHiAfID8gPf26Af2uASEfIBn9CQIQIUAgICBAIDz9ugH9rgEhICAhIEAgPf26Af2uASEhIBr9CQIQIUEgIiBBIDz9ugH9rgEhIiAjIEEgPf26Af2uASEjIAr9AASgASFCIAr9AASwASFDIBf9CQIUIUQgHCBEIEL9ugH9rgEhHCAdIEQgQ/26Af2uASEdIBj9CQIUIUUgHiBFIEL9ugH9rgEhHiAfIEUgQ/26Af2uASEfIBn9CQIUIUYgICBGIEL9ugH9rgEhICAhIEYgQ/26Af2uASEhIBr9CQIUIUcgIiBHIEL9ugH9rgEhIiAjIEcgQ/26Af2uASEjIAr9AATAASFIIAr9AATQASFJIBf9CQIYIUogHCBKIEj9ugH9rgEhHCAdIEogSf26Af2uASEdIBj9CQIYIUsgHiBLIEj9ugH9rgEhHiAfIEsgSf26Af2uASEfIBn9CQIYIUwgICBMIEj9ugH9rgEhICAhIEwgSf26Af2uASEhIBr9CQIYIU0gIiBNIEj9ugH9rgEhIiAjIE0gSf26Af2uASEjIAr9AATgASFOIAr9AATwASFPIBf9CQIcIVAgHCBQIE79ugH9rgEhHCAdIFAgT/26Af2uASEdIBj9CQIcIVEgHiBRIE79ugH9rgEhHiAfIFEgT/26Af2uASEfIBn9CQIcIVIgICBSIE79ugH9rgEhICAhIFIgT/26Af2uASEhIBr9CQIcIVMgIiBTIE79ugH9rgEhIiAjIFMgT/26Af2uASEjIAr9AASAAiFUIAr9AASQAiFVIBf9CQIgIVYgHCBWIFT9ugH9rgEhHCAdIFYgVf26Af2uASEdIBj9CQIgIVcgHiBXIFT9ugH9rgEhHiAfIFcgVf26Af2uASEfIBn9CQIgIVggICBYIFT9ugH9rgEhICAhIFggVf26Af2uASEhIBr9CQIgIVkgIiBZIFT9ugH9rgEhIiAjIFkgVf26Af2uASEjIAr9AASgAiFaIAr9AASwAiFbIBf9CQIkIVwgHCBcIFr9ugH9rgEhHCAdIFwgW/26Af2uASEdIBj9CQIkIV0gHiBdIFr9ugH9rgEhHiAfIF0gW/26Af2uASEfIBn9CQIkIV4gICBeIFr9ugH9rgEhICAhIF4gW/26Af2uASEhIBr9CQIkIV8gIiBfIFr9ugH9rgEhIiAjIF8gW/26Af2uASEjIAr9AATAAiFgIAr9AATQAiFhIBf9CQIoIWIgHCBiIGD9ugH9rgEhHCAdIGIgYf26Af2uASEdIBj9CQIoIWMgHiBjIGD9ugH9rgEhHiAfIGMgYf26Af2uASEfIBn9CQIoIWQgICBkIGD9ugH9rgEhICAhIGQgYf26Af2uASEhIBr9CQIoIWUgIiBlIGD9ugH9rgEhIiAjIGUgYf26Af2uASEjIAr9AATgAiFmIAr9AATwAiFnIBf9CQIsIWggHCBoIGb9ugH9rgEhHCAdIGggZ/26Af2uASEdIBj9CQIsIWkgHiBpIGb9ugH9rgEhHiAfIGkgZ/26Af2uASEfIBn9CQIsIWogICBqIGb9ugH9rgEhICAhIGogZ/26Af2uASEhIBr9CQIsIWsgIiBrIGb9ugH9rgEhIiAjIGsgZ/26Af2uASEjIAr9AASAAyFsIAr9AASQAyFtIBf9CQIwIW4gHCBuIGz9ugH9rgEhHCAdIG4gbf26Af2uASEdIBj9CQIwIW8gHiBvIGz9ugH9rgEhHiAfIG8gbf26Af2uASEfIBn9CQIwIXAgICBwIGz9ugH9rgEhICAhIHAgbf26Af2uASEhIBr9CQIwIXEgIiBxIGz9ugH9rgEhIiAjIHEgbf26Af2uASEjIAr9AASgAyFyIAr9AASwAyFzIBf9CQI0IXQgHCB0IHL9ugH9rgEhHCAdIHQgc/26Af2uASEdIBj9CQI0IXUgHiB1IHL9ugH9rgEhHiAfIHUgc/26Af2uASEfIBn9CQI0IXYgICB2IHL9ugH9rgEhICAhIHYgc/26Af2uASEhIBr9CQI0IXcgIiB3IHL9ugH9rgEhIiAjIHcgc/26Af2uASEjIAr9AATAAyF4IAr9AATQAyF5IBf9CQI4IXogHCB6IHj9ugH9rgEhHCAdIHogef26Af2uASEdIBj9CQI4IXsgHiB7IHj9ugH9rgEhHiAfIHsgef26Af2uASEfIBn9CQI4IXwgICB8IHj9ugH9rgEhICAhIHwgef26Af2uASEhIBr9CQI4IX0gIiB9IHj9ugH9rgEhIiAjIH0gef26Af2uASEjIAr9AATgAyF+IAr9AATwAyF/IBf9CQI8IYABIBwggAEgfv26Af2uASEcIB0ggAEgf/26Af2uASEdIBj9CQI8IYEBIB4ggQEgfv26Af2uASEeIB8ggQEgf/26Af2uASEfIBn9CQI8IYIBICAgggEgfv26Af2uASEgICEgggEgf/26Af2uASEhIBr9CQI8IYMBICIggwEgfv26Af2uASEiICMggwEgf/26Af2uASEjIAr9AASABCGEASAK/QAEkAQhhQEgF/0JAkAhhgEgBSAc/foBIIYB/eYBIIQBIAX9AAQA/YUC/QsEACAFIB39+gEghgH95gEghQEgBf0ABBD9hQL9CwQQIBdB0ABqIRcgGP0JAkAhhwEgBSAe/foBIIcB/eYBIIQBIAX9AAQg/YUC/QsEICAFIB/9+gEghwH95gEghQEgBf0ABDD9hQL9CwQwIBhB0ABqIRggGf0JAkAhiAEgBSAg/foBIIgB/eYBIIQBIAX9AARA/YUC/QsEQCAFICH9+gEgiAH95gEghQEgBf0ABFD9hQL9CwRQIBlB0ABqIRkgGv0JAkAhiQEgBSAi/foBIIkB/eYBIIQBIAX9AARg/YUC/QsEYCAFICP9+gEgiQH95gEghQEgBf0ABHD9hQL9CwRwIBpB0ABqIRogCkGgBGohCiAXIBtHDQALIBNBBGohEyATIBRIDQALCyAF/QAEACELIAX9AAQQIQwgBf0ABCAhDSAF/QAEMCEOIAX9AARAIQ8gBf0ABFAhECAF/QAEYCERIAX9AARwIRIgBigCBCACQQJ0aiGKASAGKAIMIAJBAnRqIYsBIAYoAhQgAkECdGohjAEgBigCHCACQQJ0aiGNASAAKAIgIAJrIY4BIAAoAhAEQCALIAAoAhAgigFq/QAEAP3kASELIAwgACgCECCKAWr9AAQQ/eQBIQwgDSAAKAIQIIsBav0ABAD95AEhDSAOIAAoAhAgiwFq/QAEEP3kASEOIA8gACgCECCMAWr9AAQA/eQBIQ8gECAAKAIQIIwBav0ABBD95AEhECARIAAoAhAgjQFq/QAEAP3kASERIBIgACgCECCNAWr9AAQQ/eQBIRILIAAqAhT9EyGPASAAKgIY/RMhkAEgACgCCCGRASALII8B/esBIJAB/eoBIQsgDCCPAf3rASCQAf3qASEMIA0gjwH96wEgkAH96gEhDSAOII8B/esBIJAB/eoBIQ4gDyCPAf3rASCQAf3qASEPIBAgjwH96wEgkAH96gEhECARII8B/esBIJAB/eoBIREgEiCPAf3rASCQAf3qASESII4BQQhOBEAgkQEgigFqIAv9CwQAIJEBIIoBaiAM/QsEECCRASCLAWogDf0LBAAgkQEgiwFqIA79CwQQIJEBIIwBaiAP/QsEACCRASCMAWogEP0LBBAgkQEgjQFqIBH9CwQAIJEBII0BaiAS/QsEEAUgkQEgigFqQQBqIAsgjgFBAGsQAiCRASCKAWpBEGogDCCOAUEEaxACIJEBIIsBakEAaiANII4BQQBrEAIgkQEgiwFqQRBqIA4gjgFBBGsQAiCRASCMAWpBAGogDyCOAUEAaxACIJEBIIwBakEQaiAQII4BQQRrEAIgkQEgjQFqQQBqIBEgjgFBAGsQAiCRASCNAWpBEGogEiCOAUEEaxACCyAGQSBqIQYgBiAHSA0ACwsL4wQBHH8gACgCIEEHakEIbiEEIAQgACgCWGpBAWsgACgCWG4hBSAAKAIcIAAoAlRqQQFrIAAoAlRuIQYgASEHIAIhCCAHIAhIBEADQCAHIAVuIAZuIQkgByAFbiAGcCAAKAJUbCEKIAAoAhwgCmsgACgCVCAAKAIcIAprIAAoAlRIGyELIAcgBXAgACgCWGwhDCAMIAAoAlhqIAQgDCAAKAJYaiAESBshDSAAKAIEIAkgBGwgACgCRGxqIQ4gCSAAKAIcbCAKaiEPQQAhECALQQNqIREgECARSARAA0AgDyAQIAtBAWsgECALQQFrSBtqIRIgEiAAKAIobiETIBMgACgCJG4hFCADIBBBA3RqIAAoAgAgFCAAKAIsbGogEyAUIAAoAiRsayAAKAIwbCASIBMgACgCKGxrIAAoAjRsamo2AoABIAMgEEEDdGogEiAAKAIgbEECdDYChAEgEEEBaiEQIBAgEUgNAAsLIAtBAkwEQCANIAxrQQFqQQJuIRUgDCEWIAwgFWohFyAWIBdIBEADQEEAIRggCyEZIBggGUgEQANAIAAgA0GAAWogGEEDdGogDiAWIBUgDUEBaxBfIBhBAWohGCAYIBlIDQALCyAWQQFqIRYgFiAXSA0ACwsFIAwhGiANIRsgGiAbSARAA0AgACAOIBogACgCRGxqIAAoAkggGiAAKAJQbGogA0HAEWoQYCADQcARaiEcIBpBCGwhHSADQYABaiEeIB4gC0EDdGohHyAAIBwgHSAeIB8gAxBhIBpBAWohGiAaIBtIDQALCwsgB0EBaiEHIAcgCEgNAAsLC7MMCAF7A38Cewd/PXsCfwJ7AX9BwAn9AAQAIQYgAyAEQQBsaiAFIAMgBEEAbGogBUgbIQcgAiAHIAAoAkRsaiEIIAAoAkggByAAKAJQbGohCf0MAAAAAAAAAAAAAAAAAAAAACEK/QwAAAAAAAAAAAAAAAAAAAAAIQsgACgCDARAIAAoAgwgB0EIbEECdGr9AAQAIQogACgCDCAHQQhsQQJ0av0ABBAhCwtBACEMIAAoAkwhDUEAIQ4gACgCOEECdCEPIA4gD0gEQANAIAEoAgAgACgCPCAOaigCAGohECAQIAAoAkBqIREDQCAIIAxqIRL9DAAAAAAAAAAAAAAAAAAAAAAhE/0MAAAAAAAAAAAAAAAAAAAAACEUIBL9AAQAIRUgEv0ABBAhFiAVIAb9TiEXIBYgBv1OIRggEP0JAgAhGSAZIBf9ugEhEyAZIBj9ugEhFCAVQQT9jQEgBv1OIRogFkEE/Y0BIAb9TiEbIBD9CQIEIRwgEyAcIBr9ugH9rgEhEyAUIBwgG/26Af2uASEUIBVBCP2NASAG/U4hHSAWQQj9jQEgBv1OIR4gEP0JAgghHyATIB8gHf26Af2uASETIBQgHyAe/boB/a4BIRQgFUEM/Y0BISAgFkEM/Y0BISEgEP0JAgwhIiATICIgIP26Af2uASETIBQgIiAh/boB/a4BIRQgEv0ABCAhIyAS/QAEMCEkICMgBv1OISUgJCAG/U4hJiAQ/QkCECEnIBMgJyAl/boB/a4BIRMgFCAnICb9ugH9rgEhFCAjQQT9jQEgBv1OISggJEEE/Y0BIAb9TiEpIBD9CQIUISogEyAqICj9ugH9rgEhEyAUICogKf26Af2uASEUICNBCP2NASAG/U4hKyAkQQj9jQEgBv1OISwgEP0JAhghLSATIC0gK/26Af2uASETIBQgLSAs/boB/a4BIRQgI0EM/Y0BIS4gJEEM/Y0BIS8gEP0JAhwhMCATIDAgLv26Af2uASETIBQgMCAv/boB/a4BIRQgEv0ABEAhMSAS/QAEUCEyIDEgBv1OITMgMiAG/U4hNCAQ/QkCICE1IBMgNSAz/boB/a4BIRMgFCA1IDT9ugH9rgEhFCAxQQT9jQEgBv1OITYgMkEE/Y0BIAb9TiE3IBD9CQIkITggEyA4IDb9ugH9rgEhEyAUIDggN/26Af2uASEUIDFBCP2NASAG/U4hOSAyQQj9jQEgBv1OITogEP0JAighOyATIDsgOf26Af2uASETIBQgOyA6/boB/a4BIRQgMUEM/Y0BITwgMkEM/Y0BIT0gEP0JAiwhPiATID4gPP26Af2uASETIBQgPiA9/boB/a4BIRQgEv0ABGAhPyAS/QAEcCFAID8gBv1OIUEgQCAG/U4hQiAQ/QkCMCFDIBMgQyBB/boB/a4BIRMgFCBDIEL9ugH9rgEhFCA/QQT9jQEgBv1OIUQgQEEE/Y0BIAb9TiFFIBD9CQI0IUYgEyBGIET9ugH9rgEhEyAUIEYgRf26Af2uASEUID9BCP2NASAG/U4hRyBAQQj9jQEgBv1OIUggEP0JAjghSSATIEkgR/26Af2uASETIBQgSSBI/boB/a4BIRQgP0EM/Y0BIUogQEEM/Y0BIUsgEP0JAjwhTCATIEwgSv26Af2uASETIBQgTCBL/boB/a4BIRQgCf0BAyAhTSAQ/QkCQCFOIBD9CQJEIU8gE/36ASBOIE39pwH9+gEgT/3mAf2FAiAJ/QAEACAK/YUCIQogFP36ASBOIE39qAH9+gEgT/3mAf2FAiAJ/QAEECAL/YUCIQsgCSANaiEJIBBB0ABqIRAgDEGAAWohDCAQIBFHDQALIA5BBGohDiAOIA9IDQALCyABKAIEIAdBIGxqIVAgACgCICAHQQhsayFRIAAoAhAEQCAKIAAoAhAgUGr9AAQA/eQBIQogCyAAKAIQIFBq/QAEEP3kASELCyAAKgIU/RMhUiAAKgIY/RMhUyAAKAIIIVQgCiBS/esBIFP96gEhCiALIFL96wEgU/3qASELIFFBCE4EQCBUIFBqIAr9CwQAIFQgUGogC/0LBBAFIFQgUGpBAGogCiBRQQBrEAIgVCBQakEQaiALIFFBBGsQAgsL4QYDAXsBfwt7QcAJ/QAEACEEIAEgACgCRGohBQNAIAL9AQMgIQYgBiAG/Q0AAQABAgMCAwQFBAUGBwYHIQcgBiAG/Q0ICQgJCgsKCwwNDA0ODw4PIQggAf0ABAAhCSAB/QAEECEKIAMgCSAE/U4gB/2RAf0LBAAgAyAKIAT9TiAI/ZEB/QsEECADIAlBBP2NASAE/U4gB/2RAf0LBCAgAyAKQQT9jQEgBP1OIAj9kQH9CwQwIAMgCUEI/Y0BIAT9TiAH/ZEB/QsEQCADIApBCP2NASAE/U4gCP2RAf0LBFAgAyAJQQz9jQEgB/2RAf0LBGAgAyAKQQz9jQEgCP2RAf0LBHAgAf0ABCAhCyAB/QAEMCEMIAMgCyAE/U4gB/2RAf0LBIABIAMgDCAE/U4gCP2RAf0LBJABIAMgC0EE/Y0BIAT9TiAH/ZEB/QsEoAEgAyAMQQT9jQEgBP1OIAj9kQH9CwSwASADIAtBCP2NASAE/U4gB/2RAf0LBMABIAMgDEEI/Y0BIAT9TiAI/ZEB/QsE0AEgAyALQQz9jQEgB/2RAf0LBOABIAMgDEEM/Y0BIAj9kQH9CwTwASAB/QAEQCENIAH9AARQIQ4gAyANIAT9TiAH/ZEB/QsEgAIgAyAOIAT9TiAI/ZEB/QsEkAIgAyANQQT9jQEgBP1OIAf9kQH9CwSgAiADIA5BBP2NASAE/U4gCP2RAf0LBLACIAMgDUEI/Y0BIAT9TiAH/ZEB/QsEwAIgAyAOQQj9jQEgBP1OIAj9kQH9CwTQAiADIA1BDP2NASAH/ZEB/QsE4AIgAyAOQQz9jQEgCP2RAf0LBPACIAH9AARgIQ8gAf0ABHAhECADIA8gBP1OIAf9kQH9CwSAAyADIBAgBP1OIAj9kQH9CwSQAyADIA9BBP2NASAE/U4gB/2RAf0LBKADIAMgEEEE/Y0BIAT9TiAI/ZEB/QsEsAMgAyAPQQj9jQEgBP1OIAf9kQH9CwTAAyADIBBBCP2NASAE/U4gCP2RAf0LBNADIAMgD0EM/Y0BIAf9kQH9CwTgAyADIBBBDP2NASAI/ZEB/QsE8AMgAyAC/QAEAP0LBIAEIAMgAv0ABBD9CwSQBCADQaAEaiEDIAIgACgCTGohAiABQYABaiEBIAEgBUcNAAsL4wQBHH8gACgCIEEHakEIbiEEIAQgACgCWGpBAWsgACgCWG4hBSAAKAIcIAAoAlRqQQFrIAAoAlRuIQYgASEHIAIhCCAHIAhIBEADQCAHIAVuIAZuIQkgByAFbiAGcCAAKAJUbCEKIAAoAhwgCmsgACgCVCAAKAIcIAprIAAoAlRIGyELIAcgBXAgACgCWGwhDCAMIAAoAlhqIAQgDCAAKAJYaiAESBshDSAAKAIEIAkgBGwgACgCRGxqIQ4gCSAAKAIcbCAKaiEPQQAhECALQQNqIREgECARSARAA0AgDyAQIAtBAWsgECALQQFrSBtqIRIgEiAAKAIobiETIBMgACgCJG4hFCADIBBBA3RqIAAoAgAgFCAAKAIsbGogEyAUIAAoAiRsayAAKAIwbCASIBMgACgCKGxrIAAoAjRsamo2AoABIAMgEEEDdGogEiAAKAIgbEECdDYChAEgEEEBaiEQIBAgEUgNAAsLIAtBAkwEQCANIAxrQQBqQQFuIRUgDCEWIAwgFWohFyAWIBdIBEADQEEAIRggCyEZIBggGUgEQANAIAAgA0GAAWogGEEDdGogDiAWIBUgDUEBaxBjIBhBAWohGCAYIBlIDQALCyAWQQFqIRYgFiAXSA0ACwsFIAwhGiANIRsgGiAbSARAA0AgACAOIBogACgCRGxqIAAoAkggGiAAKAJQbGogA0HAEWoQZCADQcARaiEcIBpBCGwhHSADQYABaiEeIB4gC0EDdGohHyAAIBwgHSAeIB8gAxBhIBpBAWohGiAaIBtIDQALCwsgB0EBaiEHIAcgCEgNAAsLC4gLCAF/CHsGfwZ7Bn8DewZ/AntBACEFIAVBgAFqIAAoAhhBAnRMBEADQP0MAAAAAAAAAAAAAAAAAAAAACEG/QwAAAAAAAAAAAAAAAAAAAAAIQf9DAAAAAAAAAAAAAAAAAAAAAAhCP0MAAAAAAAAAAAAAAAAAAAAACEJ/QwAAAAAAAAAAAAAAAAAAAAAIQr9DAAAAAAAAAAAAAAAAAAAAAAhC/0MAAAAAAAAAAAAAAAAAAAAACEM/QwAAAAAAAAAAAAAAAAAAAAAIQ0gACgCDARAIAAoAgwgBWr9AAQAIQYgACgCDCAFav0ABBAhByAAKAIMIAVq/QAEICEIIAAoAgwgBWr9AAQwIQkgACgCDCAFav0ABEAhCiAAKAIMIAVq/QAEUCELIAAoAgwgBWr9AARgIQwgACgCDCAFav0ABHAhDQsgASAFaiEOIAAoAgggBWohDyADIRAgBCERIBAgEUgEQANAIA4gECgCAGohEiAPIBAoAgRqIRMgEv0ABAAgE/0ABAAgBv2FAiEGIBL9AAQQIBP9AAQQIAf9hQIhByAS/QAEICAT/QAEICAI/YUCIQggEv0ABDAgE/0ABDAgCf2FAiEJIBL9AARAIBP9AARAIAr9hQIhCiAS/QAEUCAT/QAEUCAL/YUCIQsgEv0ABGAgE/0ABGAgDP2FAiEMIBL9AARwIBP9AARwIA39hQIhDSAQQQhqIRAgECARSA0ACwsgACoCEP0TIRQgACoCFP0TIRUgAiAFaiAGIBT96wEgFf3qAf0LBAAgAiAFaiAHIBT96wEgFf3qAf0LBBAgAiAFaiAIIBT96wEgFf3qAf0LBCAgAiAFaiAJIBT96wEgFf3qAf0LBDAgAiAFaiAKIBT96wEgFf3qAf0LBEAgAiAFaiALIBT96wEgFf3qAf0LBFAgAiAFaiAMIBT96wEgFf3qAf0LBGAgAiAFaiANIBT96wEgFf3qAf0LBHAgBUGAAWohBSAFQYABaiAAKAIYQQJ0TA0ACwsgBUHAAGogACgCGEECdEwEQANA/QwAAAAAAAAAAAAAAAAAAAAAIRb9DAAAAAAAAAAAAAAAAAAAAAAhF/0MAAAAAAAAAAAAAAAAAAAAACEY/QwAAAAAAAAAAAAAAAAAAAAAIRkgACgCDARAIAAoAgwgBWr9AAQAIRYgACgCDCAFav0ABBAhFyAAKAIMIAVq/QAEICEYIAAoAgwgBWr9AAQwIRkLIAEgBWohGiAAKAIIIAVqIRsgAyEcIAQhHSAcIB1IBEADQCAaIBwoAgBqIR4gGyAcKAIEaiEfIB79AAQAIB/9AAQAIBb9hQIhFiAe/QAEECAf/QAEECAX/YUCIRcgHv0ABCAgH/0ABCAgGP2FAiEYIB79AAQwIB/9AAQwIBn9hQIhGSAcQQhqIRwgHCAdSA0ACwsgACoCEP0TISAgACoCFP0TISEgAiAFaiAWICD96wEgIf3qAf0LBAAgAiAFaiAXICD96wEgIf3qAf0LBBAgAiAFaiAYICD96wEgIf3qAf0LBCAgAiAFaiAZICD96wEgIf3qAf0LBDAgBUHAAGohBSAFQcAAaiAAKAIYQQJ0TA0ACwsgBUEEaiAAKAIYQQJ0TARAA0D9DAAAAAAAAAAAAAAAAAAAAAAhIiAAKAIMBEAgACgCDCAFav0ABAAhIgsgASAFaiEjIAAoAgggBWohJCADISUgBCEmICUgJkgEQANAICMgJSgCAGohJyAkICUoAgRqISggJ/0ABAAgKP0ABAAgIv2FAiEiICVBCGohJSAlICZIDQALCyAAKgIQ/RMhKSAAKgIU/RMhKiACIAVqICIgKf3rASAq/eoBIAAoAhggBUECdmsQAiAFQRBqIQUgBUEEaiAAKAIYQQJ0TA0ACwsLqgMBE38gACgCGEECdCEEIAAoAjBBAWsgACgCQGwhBSABIQYgAiEHIAYgB0gEQANAIAYgACgCJHAgACgCNGwgACgCRGshCCAAKAIAIAYgACgCJG4gACgCHGwgCGogACgCIGwgBGxqIQlBACEKQQAhC0EAIQwgACgCKCENIAwgDUgEQANAIAwgACgCOGwgACgCSGshDiAOQQBOIA4gBWogACgCIEhxIQ8gDyALcUEARgRAIAMhCiAAKAIYQQJ0IRBBACERIAAoAiwhEiARIBJIBEADQEEAIRMgACgCMCEUIBMgFEgEQANAIBEgACgCPGwhFSATIAAoAkBsIRYgCCAVaiAAKAIcSSAOIBZqIAAoAiBJcQRAIAogFSAAKAIgbCAWaiAQbDYCACAKIBEgACgCMGwgE2ogEGw2AgQgCkEIaiEKCyATQQFqIRMgEyAUSA0ACwsgEUEBaiERIBEgEkgNAAsLCyAPIQsgACAJIA4gBGxqIAAoAgQgBiAAKAIobCAMaiAEbGogAyAKEGYgDEEBaiEMIAwgDUgNAAsLIAZBAWohBiAGIAdIDQALCwurCQgBfwh7Bn8GewZ/A3sGfwJ7QQAhBSAFQYABaiAAKAIYQQJ0TARAA0BB8AT9AAQAIQZB8AT9AAQAIQdB8AT9AAQAIQhB8AT9AAQAIQlB8AT9AAQAIQpB8AT9AAQAIQtB8AT9AAQAIQxB8AT9AAQAIQ0gACgCDARAIAAoAgwgBWr9AAQAIQYgACgCDCAFav0ABBAhByAAKAIMIAVq/QAEICEIIAAoAgwgBWr9AAQwIQkgACgCDCAFav0ABEAhCiAAKAIMIAVq/QAEUCELIAAoAgwgBWr9AARgIQwgACgCDCAFav0ABHAhDQsgASAFaiEOIAAoAgggBWohDyADIRAgBCERIBAgEUgEQANAIA4gECgCAGohEiAPIBAoAgRqIRMgBiAS/QAEAP3pASEGIAcgEv0ABBD96QEhByAIIBL9AAQg/ekBIQggCSAS/QAEMP3pASEJIAogEv0ABED96QEhCiALIBL9AARQ/ekBIQsgDCAS/QAEYP3pASEMIA0gEv0ABHD96QEhDSAQQQhqIRAgECARSA0ACwsgACoCEP0TIRQgACoCFP0TIRUgAiAFaiAGIBT96wEgFf3qAf0LBAAgAiAFaiAHIBT96wEgFf3qAf0LBBAgAiAFaiAIIBT96wEgFf3qAf0LBCAgAiAFaiAJIBT96wEgFf3qAf0LBDAgAiAFaiAKIBT96wEgFf3qAf0LBEAgAiAFaiALIBT96wEgFf3qAf0LBFAgAiAFaiAMIBT96wEgFf3qAf0LBGAgAiAFaiANIBT96wEgFf3qAf0LBHAgBUGAAWohBSAFQYABaiAAKAIYQQJ0TA0ACwsgBUHAAGogACgCGEECdEwEQANAQfAE/QAEACEWQfAE/QAEACEXQfAE/QAEACEYQfAE/QAEACEZIAAoAgwEQCAAKAIMIAVq/QAEACEWIAAoAgwgBWr9AAQQIRcgACgCDCAFav0ABCAhGCAAKAIMIAVq/QAEMCEZCyABIAVqIRogACgCCCAFaiEbIAMhHCAEIR0gHCAdSARAA0AgGiAcKAIAaiEeIBsgHCgCBGohHyAWIB79AAQA/ekBIRYgFyAe/QAEEP3pASEXIBggHv0ABCD96QEhGCAZIB79AAQw/ekBIRkgHEEIaiEcIBwgHUgNAAsLIAAqAhD9EyEgIAAqAhT9EyEhIAIgBWogFiAg/esBICH96gH9CwQAIAIgBWogFyAg/esBICH96gH9CwQQIAIgBWogGCAg/esBICH96gH9CwQgIAIgBWogGSAg/esBICH96gH9CwQwIAVBwABqIQUgBUHAAGogACgCGEECdEwNAAsLIAVBBGogACgCGEECdEwEQANAQfAE/QAEACEiIAAoAgwEQCAAKAIMIAVq/QAEACEiCyABIAVqISMgACgCCCAFaiEkIAMhJSAEISYgJSAmSARAA0AgIyAlKAIAaiEnICQgJSgCBGohKCAiICf9AAQA/ekBISIgJUEIaiElICUgJkgNAAsLIAAqAhD9EyEpIAAqAhT9EyEqIAIgBWogIiAp/esBICr96gEgACgCGCAFQQJ2axACIAVBEGohBSAFQQRqIAAoAhhBAnRMDQALCwuqAwETfyAAKAIYQQJ0IQQgACgCMEEBayAAKAJAbCEFIAEhBiACIQcgBiAHSARAA0AgBiAAKAIkcCAAKAI0bCAAKAJEayEIIAAoAgAgBiAAKAIkbiAAKAIcbCAIaiAAKAIgbCAEbGohCUEAIQpBACELQQAhDCAAKAIoIQ0gDCANSARAA0AgDCAAKAI4bCAAKAJIayEOIA5BAE4gDiAFaiAAKAIgSHEhDyAPIAtxQQBGBEAgAyEKIAAoAhhBAnQhEEEAIREgACgCLCESIBEgEkgEQANAQQAhEyAAKAIwIRQgEyAUSARAA0AgESAAKAI8bCEVIBMgACgCQGwhFiAIIBVqIAAoAhxJIA4gFmogACgCIElxBEAgCiAVIAAoAiBsIBZqIBBsNgIAIAogESAAKAIwbCATaiAQbDYCBCAKQQhqIQoLIBNBAWohEyATIBRIDQALCyARQQFqIREgESASSA0ACwsLIA8hCyAAIAkgDiAEbGogACgCBCAGIAAoAihsIAxqIARsaiADIAoQaCAMQQFqIQwgDCANSA0ACwsgBkEBaiEGIAYgB0gNAAsLC5cBAQR/IAEhBCACIQUgBCAFSARAA0AgACgCACAEIAAoAghsQQJ0akEEayEGIAAoAgghByAHQQBKIAYgB0ECdGoqAgBDyvJJ8V1xBEADQCAHQX9qIQcgB0EASiAGIAdBAnRqKgIAQ8rySfFdcQ0ACwsgACgCBCAEQQJ0aiAHIAAoAgggBxs2AgAgBEEBaiEEIAQgBUgNAAsLC7YDAwh7An8Je/0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQb9DAAAAAAAAAAAAAAAAAAAAAAhB/0MAAAAAAAAAAAAAAAAAAAAACEI/QwAAAAAAAAAAAAAAAAAAAAAIQn9DAAAAAAAAAAAAAAAAAAAAAAhCv0MAAAAAAAAAAAAAAAAAAAAACEL/QwAAAAAAAAAAAAAAAAAAAAAIQwgACENIAAgAUECdGohDiANIA5IBEADQCAC/QAEACEPIAL9AAQQIRAgAv0ABCAhESAC/QAEMCESIAL9AARAIRMgAv0ABFAhFCAC/QAEYCEVIAL9AARwIRYgDf0JAgAhFyAXIA8gBf2FAiEFIBcgECAG/YUCIQYgFyARIAf9hQIhByAXIBIgCP2FAiEIIBcgEyAJ/YUCIQkgFyAUIAr9hQIhCiAXIBUgC/2FAiELIBcgFiAM/YUCIQwgAiADaiECIA1BBGohDSANIA5IDQALCyAEIAX9CwQAIAQgBv0LBBAgBCAH/QsEICAEIAj9CwQwIAQgCf0LBEAgBCAK/QsEUCAEIAv9CwRgIAQgDP0LBHALbQMBewJ/Anv9DAAAAAAAAAAAAAAAAAAAAAAhBSAAIQYgACABQQJ0aiEHIAYgB0gEQANAIAL9AAQAIQggBv0JAgAhCSAJIAggBf2FAiEFIAIgA2ohAiAGQQRqIQYgBiAHSA0ACwsgBCAF/QsEAAv8CAUefwR7An8KewF/IAAoAihBAnQhBCABIQUgAiEGIAUgBkgEQANAIAUgACgCJG4hByAHIAAoAhxuIQggByAAKAIccCEJIAAoAgAgCCAAKAIYKAIAbGogCSAAKAIYKAIEbGohCiAAKAIYKAIIIQsgACgCBCAIIAAoAhgoAgxsaiAJIAAoAiBuIAAoAhgoAhBsaiEMIAAoAhgoAhQhDSAAKAIIIAggACgCGCgCGGxqIAkgACgCIG4gACgCGCgCHGxqIQ4gACgCGCgCICEPIAAoAgwgCCAAKAIYKAIkbGogCSAAKAIYKAIobGohECAAKAIYKAIsIREgACgCECAIIAAoAhgoAjBsaiAJIAAoAhgoAjRsaiESIAAoAhgoAjghEyAAKAIUIAggACgCGCgCPGxqIAkgACgCGCgCQGxqIRQgACgCGCgCRCEVIAUgACgCJHAhFiAKIBYgC2xqIRcgECAWIBFsaiEYIBQgFiAVbGohGSASIBYgE2xqIRogGigCACEbQQAhHCAbIR0gHCAdSARAA0AgDCAcQQBqIBtBAWsgHEEAaiAbQQFrSBsgDWxqIR4gDCAcQQFqIBtBAWsgHEEBaiAbQQFrSBsgDWxqIR8gDCAcQQJqIBtBAWsgHEECaiAbQQFrSBsgDWxqISAgDCAcQQNqIBtBAWsgHEEDaiAbQQFrSBsgDWxqISH9DAAAAAAAAAAAAAAAAAAAAAAhIv0MAAAAAAAAAAAAAAAAAAAAACEj/QwAAAAAAAAAAAAAAAAAAAAAIST9DAAAAAAAAAAAAAAAAAAAAAAhJUEAISYgBCEnICYgJ0gEQANAIBcgJmr9AAQAISggKCAeICZq/QAEACAi/YUCISIgKCAfICZq/QAEACAj/YUCISMgKCAgICZq/QAEACAk/YUCISQgKCAhICZq/QAEACAl/YUCISUgJkEQaiEmICYgJ0gNAAsLICIhKSAjISogJCErICUhLCApICr9DQABAgMQERITBAUGBxQVFhchLSArICz9DQABAgMQERITBAUGBxQVFhchLiApICr9DQgJCgsYGRobDA0ODxwdHh8hLyArICz9DQgJCgsYGRobDA0ODxwdHh8hMCAtIC79DQABAgMEBQYHEBESExQVFhcgLSAu/Q0ICQoLDA0ODxgZGhscHR4f/eQBIC8gMP0NAAECAwQFBgcQERITFBUWFyAvIDD9DQgJCgsMDQ4PGBkaGxwdHh/95AH95AEgACoCMP0T/eYBITEgACgCDARAIDEgGCAcQQJ0av0ABAD95AEhMQsgAyAcQQJ0aiAx/QsEACAcQQRqIRwgHCAdSA0ACwsgAyADIBsQRUEAITIgMkGAAWogACgCLEECdEwEQANAIAMgGyAOIDJqIA8gGSAyahBrIDJBgAFqITIgMkGAAWogACgCLEECdEwNAAsLIDJBEGogACgCLEECdEwEQANAIAMgGyAOIDJqIA8gGSAyahBsIDJBEGohMiAyQRBqIAAoAixBAnRMDQALCyAFQQFqIQUgBSAGSA0ACwsLkwUEBn8IewN/BntBACEGIAIhByAGIAdIBEADQCAAIAZBAGogAkEBayAGQQBqIAJBAWtIGyABbGohCCAAIAZBAWogAkEBayAGQQFqIAJBAWtIGyABbGohCSAAIAZBAmogAkEBayAGQQJqIAJBAWtIGyABbGohCiAAIAZBA2ogAkEBayAGQQNqIAJBAWtIGyABbGohC/0MAAAAAAAAAAAAAAAAAAAAACEM/QwAAAAAAAAAAAAAAAAAAAAAIQ39DAAAAAAAAAAAAAAAAAAAAAAhDv0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACES/QwAAAAAAAAAAAAAAAAAAAAAIRMgAyEUQQAhFSAEIRYgFSAWSARAA0AgFP0ABAAhFyAU/QAEECEYIAggFWr9CQIAIRkgGSAXIAz9hQIhDCAZIBggDf2FAiENIAkgFWr9CQIAIRogGiAXIA79hQIhDiAaIBggD/2FAiEPIAogFWr9CQIAIRsgGyAXIBD9hQIhECAbIBggEf2FAiERIAsgFWr9CQIAIRwgHCAXIBL9hQIhEiAcIBggE/2FAiETIBRBIGohFCAVQQRqIRUgFSAWSA0ACwsgBSAMIAX9AAQA/eQB/QsEACAFIA0gBf0ABBD95AH9CwQQIAUgDiAF/QAEIP3kAf0LBCAgBSAPIAX9AAQw/eQB/QsEMCAFIBAgBf0ABED95AH9CwRAIAUgESAF/QAEUP3kAf0LBFAgBSASIAX9AARg/eQB/QsEYCAFIBMgBf0ABHD95AH9CwRwIAVBgAFqIQUgBkEEaiEGIAYgB0gNAAsLC9ACAwJ7BH8Ge0HwBP0ABAAhAv0MAAAAAAAAAAAAAAAAAAAAACEDIAAhBCABIQUgBCAFSARAA0AgAiAE/QAEAP3rASECIARBIGohBCAEIAVIDQALCyAAIQYgASEHIAYgB0gEQANAIAb9AAQAIAL95QFB8AD9AAQA/esBIQggCEGAAf0ABABBkAH9AAQA/YUCIQkgCUGQAf0ABAD95QEhCiAKQbAB/QAEACAKQaAB/QAEACAI/YUC/YUCIQsgCyEMQcAB/QAEACAMQdAB/QAEAP2FAiAMQeAB/QAEAP2FAiAMQfAB/QAEAP2FAiAMQYAC/QAEAP2FAiAMQZAC/QAEAP2FAiAMQZAC/QAEAP2FAiAJQZAB/QAEAP2xAUGgAv0ABAD9rgFBF/2rAf3mASENIAYgDf0LBAAgAyAN/eQBIQMgBkEgaiEGIAYgB0gNAAsLIAMLuAIDCHsCfwZ7IAT9AAQAIQUgBP0ABBAhBiAE/QAEICEHIAT9AAQwIQggBP0ABEAhCSAE/QAEUCEKIAT9AARgIQsgBP0ABHAhDCACIQ0gAyEOIA0gDkgEQANAIA39AAQAIQ8gDf0ABBAhECAA/QkCACERIBEgDyAF/YUCIQUgESAQIAb9hQIhBiAA/QkCBCESIBIgDyAH/YUCIQcgEiAQIAj9hQIhCCAA/QkCCCETIBMgDyAJ/YUCIQkgEyAQIAr9hQIhCiAA/QkCDCEUIBQgDyAL/YUCIQsgFCAQIAz9hQIhDCAAIAFqIQAgDUEgaiENIA0gDkgNAAsLIAQgBf0LBAAgBCAG/QsEECAEIAf9CwQgIAQgCP0LBDAgBCAJ/QsEQCAEIAr9CwRQIAQgC/0LBGAgBCAM/QsEcAuaGwYnfxB7DX8SexF/GHsgACgCJEEHakEIbiEEIAAoAihBAnQhBSAAKAIsQQJ0IQYgAyAFQQhsaiEHIAcgBkEIbGohCCABIQkgAiEKIAkgCkgEQANAIAkgBG4hCyALIAAoAhxuIQwgCyAAKAIccCENIAAoAgAgDCAAKAIYKAIAbGogDSAAKAIYKAIEbGohDiAAKAIYKAIIIQ8gACgCBCAMIAAoAhgoAgxsaiANIAAoAiBuIAAoAhgoAhBsaiEQIAAoAhgoAhQhESAAKAIIIAwgACgCGCgCGGxqIA0gACgCIG4gACgCGCgCHGxqIRIgACgCGCgCICETIAAoAgwgDCAAKAIYKAIkbGogDSAAKAIYKAIobGohFCAAKAIYKAIsIRUgACgCECAMIAAoAhgoAjBsaiANIAAoAhgoAjRsaiEWIAAoAhgoAjghFyAAKAIUIAwgACgCGCgCPGxqIA0gACgCGCgCQGxqIRggACgCGCgCRCEZIAkgBHBBCGwhGkEAIRsgGiEcIBpBCGogACgCJCAaQQhqIAAoAiRIGyEdIBwgHUgEQANAIBYgHCAXbGohHiAeKAIAIR8gHyAbIB8gG0obIRsgHEEBaiEcIBwgHUgNAAsLIA4gGkEAaiAAKAIkQQFrIBpBAGogACgCJEEBa0gbIA9saiEgIA4gGkEBaiAAKAIkQQFrIBpBAWogACgCJEEBa0gbIA9saiEhIA4gGkECaiAAKAIkQQFrIBpBAmogACgCJEEBa0gbIA9saiEiIA4gGkEDaiAAKAIkQQFrIBpBA2ogACgCJEEBa0gbIA9saiEjIA4gGkEEaiAAKAIkQQFrIBpBBGogACgCJEEBa0gbIA9saiEkIA4gGkEFaiAAKAIkQQFrIBpBBWogACgCJEEBa0gbIA9saiElIA4gGkEGaiAAKAIkQQFrIBpBBmogACgCJEEBa0gbIA9saiEmIA4gGkEHaiAAKAIkQQFrIBpBB2ogACgCJEEBa0gbIA9saiEnQQAhKCAFISkgKCApSARAA0AgAyAoQQhsaiEqICAgKGr9AAQAISsgISAoav0ABAAhLCAiIChq/QAEACEtICMgKGr9AAQAIS4gKyAs/Q0AAQIDEBESEwQFBgcUFRYXIS8gLSAu/Q0AAQIDEBESEwQFBgcUFRYXITAgKyAs/Q0ICQoLGBkaGwwNDg8cHR4fITEgLSAu/Q0ICQoLGBkaGwwNDg8cHR4fITIgKiAvIDD9DQABAgMEBQYHEBESExQVFhcgACoCMP0T/eYB/QsEACAqIC8gMP0NCAkKCwwNDg8YGRobHB0eHyAAKgIw/RP95gH9CwQgICogMSAy/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBEAgKiAxIDL9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEYCAkIChq/QAEACEzICUgKGr9AAQAITQgJiAoav0ABAAhNSAnIChq/QAEACE2IDMgNP0NAAECAxAREhMEBQYHFBUWFyE3IDUgNv0NAAECAxAREhMEBQYHFBUWFyE4IDMgNP0NCAkKCxgZGhsMDQ4PHB0eHyE5IDUgNv0NCAkKCxgZGhsMDQ4PHB0eHyE6ICogNyA4/Q0AAQIDBAUGBxAREhMUFRYXIAAqAjD9E/3mAf0LBBAgKiA3IDj9DQgJCgsMDQ4PGBkaGxwdHh8gACoCMP0T/eYB/QsEMCAqIDkgOv0NAAECAwQFBgcQERITFBUWFyAAKgIw/RP95gH9CwRQICogOSA6/Q0ICQoLDA0ODxgZGhscHR4fIAAqAjD9E/3mAf0LBHAgKEEQaiEoICggKUgNAAsLIAchOyAIIBtBA2pBBXRqITwgOyA8SARAA0AgO/0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgO0EQaiE7IDsgPEgNAAsLIAAoAgwEQCAUIBpBAGogACgCJEEBayAaQQBqIAAoAiRBAWtIGyAVbGohPSAUIBpBAWogACgCJEEBayAaQQFqIAAoAiRBAWtIGyAVbGohPiAUIBpBAmogACgCJEEBayAaQQJqIAAoAiRBAWtIGyAVbGohPyAUIBpBA2ogACgCJEEBayAaQQNqIAAoAiRBAWtIGyAVbGohQCAUIBpBBGogACgCJEEBayAaQQRqIAAoAiRBAWtIGyAVbGohQSAUIBpBBWogACgCJEEBayAaQQVqIAAoAiRBAWtIGyAVbGohQiAUIBpBBmogACgCJEEBayAaQQZqIAAoAiRBAWtIGyAVbGohQyAUIBpBB2ogACgCJEEBayAaQQdqIAAoAiRBAWtIGyAVbGohREEAIUUgG0ECdCFGIEUgRkgEQANAIAggRUEIbGohRyA9IEVq/QAEACFIID4gRWr9AAQAIUkgPyBFav0ABAAhSiBAIEVq/QAEACFLIEggSf0NAAECAxAREhMEBQYHFBUWFyFMIEogS/0NAAECAxAREhMEBQYHFBUWFyFNIEggSf0NCAkKCxgZGhsMDQ4PHB0eHyFOIEogS/0NCAkKCxgZGhsMDQ4PHB0eHyFPIEcgTCBN/Q0AAQIDBAUGBxAREhMUFRYXQZAC/QAEAP3mAf0LBAAgRyBMIE39DQgJCgsMDQ4PGBkaGxwdHh9BkAL9AAQA/eYB/QsEICBHIE4gT/0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwRAIEcgTiBP/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBGAgQSBFav0ABAAhUCBCIEVq/QAEACFRIEMgRWr9AAQAIVIgRCBFav0ABAAhUyBQIFH9DQABAgMQERITBAUGBxQVFhchVCBSIFP9DQABAgMQERITBAUGBxQVFhchVSBQIFH9DQgJCgsYGRobDA0ODxwdHh8hViBSIFP9DQgJCgsYGRobDA0ODxwdHh8hVyBHIFQgVf0NAAECAwQFBgcQERITFBUWF0GQAv0ABAD95gH9CwQQIEcgVCBV/Q0ICQoLDA0ODxgZGhscHR4fQZAC/QAEAP3mAf0LBDAgRyBWIFf9DQABAgMEBQYHEBESExQVFhdBkAL9AAQA/eYB/QsEUCBHIFYgV/0NCAkKCwwNDg8YGRobHB0eH0GQAv0ABAD95gH9CwRwIEVBEGohRSBFIEZIDQALCwsgECARIBsgAyAFIAgQbiAIQQBqIAggG0EFdGoQbyFYIAhBEGogCCAbQQV0ahBvIVlBACFaIBshWyBaIFtIBEADQCASIFogE2xqIVwgCCBaQcAAaiAbIFpBwABqIBtIG0EFdGohXUEAIV4gBiFfIF4gX0gEQANAIFwgXmogEyAIIFpBBXRqIF0gByBeQQhsahBwIF5BEGohXiBeIF9IDQALCyBaQcAAaiFaIFogW0gNAAsLIBggGkEAaiAAKAIkQQFrIBpBAGogACgCJEEBa0gbIBlsaiFgIBggGkEBaiAAKAIkQQFrIBpBAWogACgCJEEBa0gbIBlsaiFhIBggGkECaiAAKAIkQQFrIBpBAmogACgCJEEBa0gbIBlsaiFiIBggGkEDaiAAKAIkQQFrIBpBA2ogACgCJEEBa0gbIBlsaiFjIBggGkEEaiAAKAIkQQFrIBpBBGogACgCJEEBa0gbIBlsaiFkIBggGkEFaiAAKAIkQQFrIBpBBWogACgCJEEBa0gbIBlsaiFlIBggGkEGaiAAKAIkQQFrIBpBBmogACgCJEEBa0gbIBlsaiFmIBggGkEHaiAAKAIkQQFrIBpBB2ogACgCJEEBa0gbIBlsaiFnQQAhaCAGIWkgaCBpSARAA0AgByBoQQhsaiFqIGr9AAQAIWsgav0ABBAhbCBq/QAEICFtIGr9AAQwIW4gav0ABEAhbyBq/QAEUCFwIGr9AARgIXEgav0ABHAhciBrIFj95wEhcyBtIFj95wEhdCBvIFj95wEhdSBxIFj95wEhdiBzIHT9DQABAgMQERITBAUGBxQVFhchdyB1IHb9DQABAgMQERITBAUGBxQVFhcheCBzIHT9DQgJCgsYGRobDA0ODxwdHh8heSB1IHb9DQgJCgsYGRobDA0ODxwdHh8heiBgIGhqIHcgeP0NAAECAwQFBgcQERITFBUWF/0LBAAgYSBoaiB3IHj9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGIgaGogeSB6/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBjIGhqIHkgev0NCAkKCwwNDg8YGRobHB0eH/0LBAAgbCBZ/ecBIXsgbiBZ/ecBIXwgcCBZ/ecBIX0gciBZ/ecBIX4geyB8/Q0AAQIDEBESEwQFBgcUFRYXIX8gfSB+/Q0AAQIDEBESEwQFBgcUFRYXIYABIHsgfP0NCAkKCxgZGhsMDQ4PHB0eHyGBASB9IH79DQgJCgsYGRobDA0ODxwdHh8hggEgZCBoaiB/IIAB/Q0AAQIDBAUGBxAREhMUFRYX/QsEACBlIGhqIH8ggAH9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGYgaGoggQEgggH9DQABAgMEBQYHEBESExQVFhf9CwQAIGcgaGoggQEgggH9DQgJCgsMDQ4PGBkaGxwdHh/9CwQAIGhBEGohaCBoIGlIDQALCyAJQQFqIQkgCSAKSA0ACwsLC5gJAQBBwAALkAkAAEBAAABAQAAAQEAAAEBAAADAQAAAwEAAAMBAAADAQAAAAIAAAACAAAAAgAAAAIAAALDCAACwwgAAsMIAALDCO6q4PzuquD87qrg/O6q4PwAAQEsAAEBLAABASwAAQEsAgDG/AIAxvwCAMb8AgDG/g4BeOYOAXjmDgF45g4BeOWELtjphC7Y6YQu2OmELtjqJiAg8iYgIPImICDyJiAg8q6oqPauqKj2rqio9q6oqPauqKj6rqio+q6oqPquqKj4AAAA/AAAAPwAAAD8AAAA/AACAPwAAgD8AAIA/AACAP38AAAB/AAAAfwAAAH8AAAAAAIB/AACAfwAAgH8AAIB/AACAOAAAgDgAAIA4AACAOAAAAEYAAABGAAAARgAAAEYA8H9HAPB/RwDwf0cA8H9HeSKSPXkikj15IpI9eSKSPSpCzD8qQsw/KkLMPypCzD8AANDCAADQwgAA0MIAANDCAACyQgAAskIAALJCAACyQgENUDkBDVA5AQ1QOQENUDkzM7M+MzOzPjMzsz4zM7M+AACAAAAAgAAAAIAAAACAAPMENT/zBDU/8wQ1P/MENT8AAABLAAAASwAAAEsAAABLFwAAABcAAAAXAAAAFwAAAP//fwD//38A//9/AP//fwA5jmM+OY5jPjmOYz45jmM+JUmSPiVJkj4lSZI+JUmSPs3MzD7NzMw+zczMPs3MzD6rqio/q6oqP6uqKj+rqio/AAAAQAAAAEAAAABAAAAAQAAAgP8AAID/AACA/wAAgP8YcjE/GHIxPxhyMT8YcjE/pCezPKQnszykJ7M8pCezPNENXb3RDV290Q1dvdENXb2JiAg+iYgIPomICD6JiAg+q6qqvquqqr6rqqq+q6qqvpqZmT6amZk+mpmZPpqZmT4Fuqc+BbqnPgW6pz4Fuqc+ItyHPyLchz8i3Ic/ItyHP+MAur/jALq/4wC6v+MAur/j8LU/4/C1P+PwtT/j8LU/jqmRvo6pkb6OqZG+jqmRvgZ5gj4GeYI+BnmCPgZ5gj4AAIA+AACAPgAAgD4AAIA+chbcvHIW3LxyFty8chbcvJEX5z2RF+c9kRfnPZEX5z2jk8C+o5PAvqOTwL6jk8C+u26QP7tukD+7bpA/u26QP4P5oj6D+aI+g/miPoP5oj4AAEnAAABJwAAAScAAAEnAAKB9ugCgfboAoH26AKB9umkhIrRpISK0aSEitGkhIrQxkjAvMZIwLzGSMC8xkjAvKzLXsisy17IrMteyKzLXsh3vODYd7zg2He84Nh3vODYBDVC5AQ1QuQENULkBDVC5q6oqvquqKr6rqiq+q6oqvgEAAAABAAAAAQAAAAEAAAAAAAAAAQAAAAIAAAADAAAA////f////3////9/////f/9/AAD/fwAA/38AAP9/AAAAAABwAAAAcAAAAHAAAABwAACABwAAgAcAAIAHAACABwAEAAAABAAAAAQAAAAEAAAAAIAzAACAMwAAgDMAAIAzAACADQAAgA0AAIANAACADQAAgEYAAIBGAACARgAAgEYPAA8ADwAPAA8ADwAPAA8AANJxBG5hbWUB8AxyAANzaW4BA2NvcwIYc3RvcmVfc29tZS5pMzIuZjMyeDQuaTMyAwVhZGQuZgQFc3ViLmYFBW11bC5mBgVtYXguZgcFbWluLmYIBWFicy5mCQdlcXVhbC5mCgpub3RFcXVhbC5mCwlncmVhdGVyLmYMEGdyZWF0ZXJPckVxdWFsLmYNCGxlc3Nlci5mDg9sZXNzZXJPckVxdWFsLmYPBWRpdi5mEAZzcXJ0LmYRBmNlaWwuZhIHZmxvb3IuZhMLcm91bmRFdmVuLmYUCG11bEFkZC5mFQdjbGFtcC5mFgdwcmVsdS5mFwtoYXJkU3dpc2guZhgGc2lsdS5mGQdpc05hTi5mGgxpc0luZmluaXRlLmYbC3RvSW50ZWdlci5mHAh0b0hhbGYuZh0KZ2VsdVRhbmguZh4FZXhwLmYfB2V4cG0xLmYgBWxvZy5mIQlzaWdtb2lkLmYiBnRhbmguZiMFZXJmLmYkBmdlbHUuZiUFc2luLmYmBWNvcy5mJwVhZGQuaSgFc3ViLmkpBW11bC5pKgVtYXguaSsFbWluLmksBWFicy5pLQdlcXVhbC5pLgpub3RFcXVhbC5pLwlncmVhdGVyLmkwEGdyZWF0ZXJPckVxdWFsLmkxCGxlc3Nlci5pMg9sZXNzZXJPckVxdWFsLmkzBmNvcHkuaTQHd2hlcmUuaTUMbG9naWNhbEFuZC5pNgtsb2dpY2FsT3IuaTcMbG9naWNhbFhvci5pOAxsb2dpY2FsTm90Lmk5CXRvRmxvYXQuaToGY2VsbC5pOwtlbGVtZW50d2lzZTwJY29weUNlbGxzPQ1yZWR1Y2VDb2x1bW5zPhByZWR1Y2VSb3dzLmFkZC5mPxByZWR1Y2VSb3dzLm11bC5mQBByZWR1Y2VSb3dzLm1heC5mQRByZWR1Y2VSb3dzLm1pbi5mQhByZWR1Y2VSb3dzLmFkZC5pQxByZWR1Y2VSb3dzLm1heC5pRBByZWR1Y2VSb3dzLm1pbi5pRRdzb2Z0bWF4X3Jvdy5pMzIuaTMyLmkzMkYHc29mdG1heEcJbm9ybWFsaXplSAZnYXRoZXJJB3NjYXR0ZXJKCGxvb2t1cC40Swhsb29rdXAuOEwJbG9va3VwLjE2TQlsb29rdXAuMzJOBnBhY2suNE8GcGFjay44UAdwYWNrLjE2UQdwYWNrLjMyUgh1bnBhY2suNFMIdW5wYWNrLjhUCXVucGFjay4xNlUJdW5wYWNrLjMyVgpxdWFudGl6ZS40VwpxdWFudGl6ZS44WCNfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi4zMlkmX3RpbGVzLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjYuRmFsc2VaJl90aWxlcy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi40LkZhbHNlWwpwcm9kdWN0LjMyXCNfb25lX3Jvdy5pMzIuaTMyLmkzMi5pMzIuaTMyLmkzMi4xNl0fX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi4xNl4KcHJvZHVjdC4xNl8iX29uZV9yb3cuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuOGAeX3dpZGVuX3BhbmVsLmkzMi5pMzIuaTMyLmkzMi44YSVfdGlsZXMuaTMyLmkzMi5pMzIuaTMyLmkzMi5pMzIuNC5UcnVlYglwcm9kdWN0LjhjIl9vbmVfcm93LmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMyLjRkHl93aWRlbl9wYW5lbC5pMzIuaTMyLmkzMi5pMzIuNGUJcHJvZHVjdC40ZiBfcGl4ZWwuaTMyLmkzMi5pMzIuaTMyLmkzMi5GYWxzZWcJZGVwdGh3aXNlaB9fcGl4ZWwuaTMyLmkzMi5pMzIuaTMyLmkzMi5UcnVlaQdtYXhQb29saghtYXNrRW5kc2sjX3dlaWdodGVkX3N1bS5pMzIuaTMyLmkzMi5pMzIuaTMyLjhsI193ZWlnaHRlZF9zdW0uaTMyLmkzMi5pMzIuaTMyLmkzMi4xbQlhdHRlbmRPbmVuI19hZGRfc2NvcmVzLmkzMi5pMzIuaTMyLmkzMi5pMzIuaTMybw9fcG93ZXJzLmkzMi5pMzJwH19hZGRfdmFsdWVzLmkzMi5pMzIuaTMyLmkzMi5pMzJxC2F0dGVuZEVpZ2h0AtdkcAIDAAJwMAECcDECAnAyAw8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYEDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgUPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Bg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYHDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NggNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NAkPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Cg8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYLDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NgwPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYODwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2EA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0EQ0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Eg0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0Ew0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0FBEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBURAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgWDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NhcNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NBgZAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQaDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQbDQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQcEQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4HRsAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgeHQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAfHwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQXA3YxNRgDdjE2GQN2MTcaA3YxOBsDdjE5HAN2MjAdA3YyMR4DdjIyIBcAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0IRkAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNiIbAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4Ix8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2OBECdjkSA3YxMBMDdjExFAN2MTIVA3YxMxYDdjE0FwN2MTUYA3YxNhkDdjE3GgN2MTgbA3YxORwDdjIwHQN2MjEeA3YyMiQfAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2DwJ2NxACdjgRAnY5EgN2MTATA3YxMRQDdjEyFQN2MTMWA3YxNBcDdjE1GAN2MTYZA3YxNxoDdjE4GwN2MTkcA3YyMB0DdjIxHgN2MjIlFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQmFwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ng8CdjcQAnY4EQJ2ORIDdjEwEwN2MTEUA3YxMhUDdjEzFgN2MTQnDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NigPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2KQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYqDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NisPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2LA0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0LQ8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYuDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2Ni8PAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2MA8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYxDwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjIPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Mw0AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0NBEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjYPAnY3EAJ2ODUPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2Ng8AAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnA2BwJwNwgCdjAJAnYxCgJ2MgsCdjMMAnY0DQJ2NQ4CdjY3DwACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCcDYHAnA3CAJ2MAkCdjEKAnYyCwJ2MwwCdjQNAnY1DgJ2NjgNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NDkNAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NDoPAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJwNgcCcDcIAnYwCQJ2MQoCdjILAnYzDAJ2NA0CdjUOAnY2OyoAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3PBkAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjA9EAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMT4NAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OD8NAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEANAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEENAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEINAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEMNAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEQNAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OEUdAAJwMAECcDECAnAyAwJ2MAQCdjEFAnYyBgJ2MwcCdjQIAnY1CQJ2NgoCdjcLAnY4DAJ2OQ0DdjEwDgN2MTEPA3YxMhADdjEzEQN2MTQSA3YxNRMDdjE2FAN2MTcVA3YxOBYDdjE5FwN2MjAYA3YyMRkDdjIyGgN2MjMbA3YyNBwDdjI1RgcAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyRx8AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjZIEAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMUkQAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExSg4AAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OUsOAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjlMFQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTZNDgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5TjIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjkiA3YzMCMDdjMxJAN2MzIlA3YzMyYDdjM0JwN2MzUoA3YzNikDdjM3KgN2MzgrA3YzOSwDdjQwLQN2NDEuA3Y0Mi8DdjQzMAN2NDQxA3Y0NU8iAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5UCIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlRIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVIyAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxLgN2NDIvA3Y0MzADdjQ0MQN2NDVTIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVQiAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5VSIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlWIQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjhXIQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjhYQQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMh0DdjIzHgN2MjQfA3YyNSADdjI2IQN2MjciA3YyOCMDdjI5JAN2MzAlA3YzMSYDdjMyJwN2MzMoA3YzNCkDdjM1KgN2MzYrA3YzNywDdjM4LQN2MzkuA3Y0MC8DdjQxMAN2NDIxA3Y0MzIDdjQ0MwN2NDU0A3Y0NjUDdjQ3NgN2NDg3A3Y0OTgDdjUwOQN2NTE6A3Y1MjsDdjUzPAN2NTQ9A3Y1NT4DdjU2PwN2NTdAA3Y1OFk0AAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzUqA3YzNisDdjM3LAN2MzgtA3YzOS4DdjQwLwN2NDEwA3Y0MjEDdjQzMgN2NDQzA3Y0NVoqAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzVbIgACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOVwvAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzUqA3YzNisDdjM3LAN2MzgtA3YzOS4DdjQwXQoAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1XiIAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyNyADdjI4IQN2MjlfjQEAAnAwAQJwMQICcDIDAnAzBAJwNAUCcDUGAnYwBwJ2MQgCdjIJAnYzCgJ2NAsCdjUMAnY2DQJ2Nw4CdjgPAnY5EAN2MTARA3YxMRIDdjEyEwN2MTMUA3YxNBUDdjE1FgN2MTYXA3YxNxgDdjE4GQN2MTkaA3YyMBsDdjIxHAN2MjIdA3YyMx4DdjI0HwN2MjUgA3YyNiEDdjI3IgN2MjgjA3YyOSQDdjMwJQN2MzEmA3YzMicDdjMzKAN2MzQpA3YzNSoDdjM2KwN2MzcsA3YzOC0DdjM5LgN2NDAvA3Y0MTADdjQyMQN2NDMyA3Y0NDMDdjQ1NAN2NDY1A3Y0NzYDdjQ4NwN2NDk4A3Y1MDkDdjUxOgN2NTI7A3Y1MzwDdjU0PQN2NTU+A3Y1Nj8DdjU3QAN2NThBA3Y1OUIDdjYwQwN2NjFEA3Y2MkUDdjYzRgN2NjRHA3Y2NUgDdjY2SQN2NjdKA3Y2OEsDdjY5TAN2NzBNA3Y3MU4DdjcyTwN2NzNQA3Y3NFEDdjc1UgN2NzZTA3Y3N1QDdjc4VQN2NzlWA3Y4MFcDdjgxWAN2ODJZA3Y4M1oDdjg0WwN2ODVcA3Y4Nl0Ddjg3XgN2ODhfA3Y4OWADdjkwYQN2OTFiA3Y5MmMDdjkzZAN2OTRlA3Y5NWYDdjk2ZwN2OTdoA3Y5OGkDdjk5agR2MTAwawR2MTAxbAR2MTAybQR2MTAzbgR2MTA0bwR2MTA1cAR2MTA2cQR2MTA3cgR2MTA4cwR2MTA5dAR2MTEwdQR2MTExdgR2MTEydwR2MTEzeAR2MTE0eQR2MTE1egR2MTE2ewR2MTE3fAR2MTE4fQR2MTE5fgR2MTIwfwR2MTIxgAEEdjEyMoEBBHYxMjOCAQR2MTI0gwEEdjEyNYQBBHYxMjaFAQR2MTI3hgEEdjEyOIcBBHYxMjmIAQR2MTMwiQEEdjEzMYoBBHYxMzKLAQR2MTMzjAEEdjEzNGAJAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0YZIBAAJwMAECcDECAnAyAwJwMwQCcDQFAnA1BgJ2MAcCdjEIAnYyCQJ2MwoCdjQLAnY1DAJ2Ng0CdjcOAnY4DwJ2ORADdjEwEQN2MTESA3YxMhMDdjEzFAN2MTQVA3YxNRYDdjE2FwN2MTcYA3YxOBkDdjE5GgN2MjAbA3YyMRwDdjIyHQN2MjMeA3YyNB8DdjI1IAN2MjYhA3YyNyIDdjI4IwN2MjkkA3YzMCUDdjMxJgN2MzInA3YzMygDdjM0KQN2MzUqA3YzNisDdjM3LAN2MzgtA3YzOS4DdjQwLwN2NDEwA3Y0MjEDdjQzMgN2NDQzA3Y0NTQDdjQ2NQN2NDc2A3Y0ODcDdjQ5OAN2NTA5A3Y1MToDdjUyOwN2NTM8A3Y1ND0DdjU1PgN2NTY/A3Y1N0ADdjU4QQN2NTlCA3Y2MEMDdjYxRAN2NjJFA3Y2M0YDdjY0RwN2NjVIA3Y2NkkDdjY3SgN2NjhLA3Y2OUwDdjcwTQN2NzFOA3Y3Mk8DdjczUAN2NzRRA3Y3NVIDdjc2UwN2NzdUA3Y3OFUDdjc5VgN2ODBXA3Y4MVgDdjgyWQN2ODNaA3Y4NFsDdjg1XAN2ODZdA3Y4N14Ddjg4XwN2ODlgA3Y5MGEDdjkxYgN2OTJjA3Y5M2QDdjk0ZQN2OTVmA3Y5NmcDdjk3aAN2OThpA3Y5OWoEdjEwMGsEdjEwMWwEdjEwMm0EdjEwM24EdjEwNG8EdjEwNXAEdjEwNnEEdjEwN3IEdjEwOHMEdjEwOXQEdjExMHUEdjExMXYEdjExMncEdjExM3gEdjExNHkEdjExNXoEdjExNnsEdjExN3wEdjExOH0EdjExOX4EdjEyMH8EdjEyMYABBHYxMjKBAQR2MTIzggEEdjEyNIMBBHYxMjWEAQR2MTI2hQEEdjEyN4YBBHYxMjiHAQR2MTI5iAEEdjEzMIkBBHYxMzGKAQR2MTMyiwEEdjEzM4wBBHYxMzSNAQR2MTM1jgEEdjEzNo8BBHYxMzeQAQR2MTM4kQEEdjEzOWIgAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjdjVQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMh0DdjIzHgN2MjQfA3YyNSADdjI2IQN2MjciA3YyOCMDdjI5JAN2MzAlA3YzMSYDdjMyJwN2MzMoA3YzNCkDdjM1KgN2MzYrA3YzNywDdjM4LQN2MzkuA3Y0MC8DdjQxMAN2NDIxA3Y0MzIDdjQ0MwN2NDU0A3Y0NjUDdjQ3NgN2NDg3A3Y0OTgDdjUwOQN2NTE6A3Y1MjsDdjUzPAN2NTQ9A3Y1NT4DdjU2PwN2NTdAA3Y1OEEDdjU5QgN2NjBDA3Y2MUQDdjYyRQN2NjNGA3Y2NEcDdjY1SAN2NjZJA3Y2N0oDdjY4SwN2NjlMA3Y3ME0DdjcxTgN2NzJPA3Y3M1ADdjc0UQN2NzVSA3Y3NlMDdjc3VAN2NzhkEQACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyZSAAAnAwAQJwMQICcDIDAnAzBAJ2MAUCdjEGAnYyBwJ2MwgCdjQJAnY1CgJ2NgsCdjcMAnY4DQJ2OQ4DdjEwDwN2MTEQA3YxMhEDdjEzEgN2MTQTA3YxNRQDdjE2FQN2MTcWA3YxOBcDdjE5GAN2MjAZA3YyMRoDdjIyGwN2MjMcA3YyNB0DdjI1HgN2MjYfA3YyN2YrAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1FQN2MTYWA3YxNxcDdjE4GAN2MTkZA3YyMBoDdjIxGwN2MjIcA3YyMx0DdjI0HgN2MjUfA3YyNiADdjI3IQN2MjgiA3YyOSMDdjMwJAN2MzElA3YzMiYDdjMzJwN2MzQoA3YzNSkDdjM2KgN2MzdnFwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4aCsAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTUVA3YxNhYDdjE3FwN2MTgYA3YxORkDdjIwGgN2MjEbA3YyMhwDdjIzHQN2MjQeA3YyNR8DdjI2IAN2MjchA3YyOCIDdjI5IwN2MzAkA3YzMSUDdjMyJgN2MzMnA3YzNCgDdjM1KQN2MzYqA3YzN2kXAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MThqCAACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzaxgAAnAwAQJwMQICcDIDAnAzBAJwNAUCdjAGAnYxBwJ2MggCdjMJAnY0CgJ2NQsCdjYMAnY3DQJ2OA4CdjkPA3YxMBADdjExEQN2MTISA3YxMxMDdjE0FAN2MTUVA3YxNhYDdjE3FwN2MThsCgACcDABAnAxAgJwMgMCcDMEAnA0BQJ2MAYCdjEHAnYyCAJ2MwkCdjRtMwACcDABAnAxAgJwMgMCcDMEAnYwBQJ2MQYCdjIHAnYzCAJ2NAkCdjUKAnY2CwJ2NwwCdjgNAnY5DgN2MTAPA3YxMRADdjEyEQN2MTMSA3YxNBMDdjE1FAN2MTYVA3YxNxYDdjE4FwN2MTkYA3YyMBkDdjIxGgN2MjIbA3YyMxwDdjI0HQN2MjUeA3YyNh8DdjI3IAN2MjghA3YyOSIDdjMwIwN2MzEkA3YzMiUDdjMzJgN2MzQnA3YzNSgDdjM2KQN2MzcqA3YzOCsDdjM5LAN2NDAtA3Y0MS4DdjQyLwN2NDMwA3Y0NDEDdjQ1MgN2NDZuHQACcDABAnAxAgJwMgMCcDMEAnA0BQJwNQYCdjAHAnYxCAJ2MgkCdjMKAnY0CwJ2NQwCdjYNAnY3DgJ2OA8CdjkQA3YxMBEDdjExEgN2MTITA3YxMxQDdjE0FQN2MTUWA3YxNhcDdjE3GAN2MTgZA3YxORoDdjIwGwN2MjEcA3YyMm8OAAJwMAECcDECAnYwAwJ2MQQCdjIFAnYzBgJ2NAcCdjUIAnY2CQJ2NwoCdjgLAnY5DAN2MTANA3YxMXAVAAJwMAECcDECAnAyAwJwMwQCcDQFAnYwBgJ2MQcCdjIIAnYzCQJ2NAoCdjULAnY2DAJ2Nw0CdjgOAnY5DwN2MTAQA3YxMREDdjEyEgN2MTMTA3YxNBQDdjE1cYMBAAJwMAECcDECAnAyAwJwMwQCdjAFAnYxBgJ2MgcCdjMIAnY0CQJ2NQoCdjYLAnY3DAJ2OA0CdjkOA3YxMA8DdjExEAN2MTIRA3YxMxIDdjE0EwN2MTUUA3YxNhUDdjE3FgN2MTgXA3YxORgDdjIwGQN2MjEaA3YyMhsDdjIzHAN2MjQdA3YyNR4DdjI2HwN2MjcgA3YyOCEDdjI5IgN2MzAjA3YzMSQDdjMyJQN2MzMmA3YzNCcDdjM1KAN2MzYpA3YzNyoDdjM4KwN2MzksA3Y0MC0DdjQxLgN2NDIvA3Y0MzADdjQ0MQN2NDUyA3Y0NjMDdjQ3NAN2NDg1A3Y0OTYDdjUwNwN2NTE4A3Y1MjkDdjUzOgN2NTQ7A3Y1NTwDdjU2PQN2NTc+A3Y1OD8DdjU5QAN2NjBBA3Y2MUIDdjYyQwN2NjNEA3Y2NEUDdjY1RgN2NjZHA3Y2N0gDdjY4SQN2NjlKA3Y3MEsDdjcxTAN2NzJNA3Y3M04Ddjc0TwN2NzVQA3Y3NlEDdjc3UgN2NzhTA3Y3OVQDdjgwVQN2ODFWA3Y4MlcDdjgzWAN2ODRZA3Y4NVoDdjg2WwN2ODdcA3Y4OF0Ddjg5XgN2OTBfA3Y5MWADdjkyYQN2OTNiA3Y5NGMDdjk1ZAN2OTZlA3Y5N2YDdjk4ZwN2OTloBHYxMDBpBHYxMDFqBHYxMDJrBHYxMDNsBHYxMDRtBHYxMDVuBHYxMDZvBHYxMDdwBHYxMDhxBHYxMDlyBHYxMTBzBHYxMTF0BHYxMTJ1BHYxMTN2BHYxMTR3BHYxMTV4BHYxMTZ5BHYxMTd6BHYxMTh7BHYxMTl8BHYxMjB9BHYxMjF+BHYxMjJ/BHYxMjOAAQR2MTI0gQEEdjEyNYIBBHYxMjY=";
var OPERATORS2 = ["add.f", "sub.f", "mul.f", "max.f", "min.f", "abs.f", "equal.f", "notEqual.f", "greater.f", "greaterOrEqual.f", "lesser.f", "lesserOrEqual.f", "div.f", "sqrt.f", "ceil.f", "floor.f", "roundEven.f", "mulAdd.f", "clamp.f", "prelu.f", "hardSwish.f", "silu.f", "isNaN.f", "isInfinite.f", "toInteger.f", "toHalf.f", "geluTanh.f", "exp.f", "expm1.f", "log.f", "sigmoid.f", "tanh.f", "erf.f", "gelu.f", "sin.f", "cos.f", "add.i", "sub.i", "mul.i", "max.i", "min.i", "abs.i", "equal.i", "notEqual.i", "greater.i", "greaterOrEqual.i", "lesser.i", "lesserOrEqual.i", "copy.i", "where.i", "logicalAnd.i", "logicalOr.i", "logicalXor.i", "logicalNot.i", "toFloat.i", "cell.i"];
var SIGNATURES = { "elementwise": { "operator": "i32", "y": "i32", "a": "i32", "b": "i32", "c": "i32", "axes": "i32", "chunk": "i32" }, "copyCells": { "operator": "i32", "y": "i32", "a": "i32", "b": "i32", "c": "i32", "axes": "i32", "chunk": "i32" }, "reduceColumns": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.add.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.mul.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.max.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.min.f": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.add.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.max.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "reduceRows.min.i": { "x": "i32", "y": "i32", "size": "i32", "inner": "i32", "operator": "i32" }, "softmax": { "x": "i32", "y": "i32", "length": "i32" }, "normalize": { "x": "i32", "y": "i32", "length": "i32", "centred": "i32", "scale": "i32", "bias": "i32", "epsilon": "f32" }, "gather": { "x": "i32", "y": "i32", "positions": "i32", "size": "i32", "count": "i32", "inner": "i32" }, "scatter": { "x": "i32", "y": "i32", "positions": "i32", "size": "i32", "count": "i32", "inner": "i32" }, "lookup.4": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.8": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.16": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "lookup.32": { "x": "i32", "y": "i32", "positions": "i32", "inner": "i32", "depth": "i32", "group": "i32", "flip": "i32", "zero": "i32" }, "pack.4": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.8": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.16": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "pack.32": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.4": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.8": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.16": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "unpack.32": { "plain": "i32", "packed": "i32", "start": "i32", "columns": "i32", "length": "i32", "columnStride": "i32", "stride": "i32", "matrixStride": "i32", "depth": "i32", "group": "i32", "flip": "i32" }, "quantize.4": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "quantize.8": { "x": "i32", "y": "i32", "length": "i32", "factor": "i32" }, "product.32": { "a": "i32", "b": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "table": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.16": { "a": "i32", "b": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "table": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.8": { "a": "i32", "b": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "table": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "product.4": { "a": "i32", "b": "i32", "y": "i32", "bias": "i32", "addend": "i32", "low": "f32", "high": "f32", "rows": "i32", "columns": "i32", "height": "i32", "width": "i32", "imageStride": "i32", "rowStride": "i32", "columnStride": "i32", "taps": "i32", "offsets": "i32", "run": "i32", "panelBytes": "i32", "table": "i32", "tableStep": "i32", "tableBytes": "i32", "rowBlock": "i32", "panelBlock": "i32" }, "depthwise": { "x": "i32", "y": "i32", "weights": "i32", "bias": "i32", "low": "f32", "high": "f32", "channels": "i32", "height": "i32", "width": "i32", "rows": "i32", "columns": "i32", "windowHeight": "i32", "windowWidth": "i32", "rowStep": "i32", "columnStep": "i32", "rowDilation": "i32", "columnDilation": "i32", "top": "i32", "left": "i32" }, "maxPool": { "x": "i32", "y": "i32", "weights": "i32", "bias": "i32", "low": "f32", "high": "f32", "channels": "i32", "height": "i32", "width": "i32", "rows": "i32", "columns": "i32", "windowHeight": "i32", "windowWidth": "i32", "rowStep": "i32", "columnStep": "i32", "rowDilation": "i32", "columnDilation": "i32", "top": "i32", "left": "i32" }, "maskEnds": { "mask": "i32", "y": "i32", "length": "i32" }, "attendOne": { "query": "i32", "key": "i32", "value": "i32", "mask": "i32", "ends": "i32", "y": "i32", "strides": "i32", "heads": "i32", "group": "i32", "queries": "i32", "depth": "i32", "width": "i32", "scale": "f32" }, "attendEight": { "query": "i32", "key": "i32", "value": "i32", "mask": "i32", "ends": "i32", "y": "i32", "strides": "i32", "heads": "i32", "group": "i32", "queries": "i32", "depth": "i32", "width": "i32", "scale": "f32" } };
var RESERVED_BYTES = 4096;
var CHUNK = 1024;
var PANEL = 8;
var BLOCK = 32;
var BLOCK_BYTES = 80;
var MOST_ROWS = 256;
var QUERIES = 8;

// bridge/web/polyfill/engine/constants.js
var FLIPS = { int4: 8, uint8: 128 };
var GROUPS = { 4: 8, 8: 2, 16: 1, 32: 1 };
var Constant = class {
  #machine;
  #holders = 1;
  /** 0 once its cells lie in `#whole` alone. */
  #address;
  /** Whether a graph reads it as it was stored. */
  #isPinned = false;
  /** @type {Map<string, Panels>} */
  #panels = /* @__PURE__ */ new Map();
  /** Panels that hold every cell. @type {Panels | undefined} */
  #whole;
  /** The scales of its panels, and all they depend on. @type {{ sources: unknown[], address: number }[]} */
  tables = [];
  /** @param {Machine} machine @param {Descriptor} descriptor */
  constructor(machine, descriptor) {
    this.#machine = machine;
    this.descriptor = descriptor;
    this.bits = bitsOf(descriptor.dataType);
    this.#address = machine.memory.allocate(byteLengthOf(descriptor), "weights");
  }
  /** Its stored form, until the next allocation. */
  bytes() {
    const address = this.#restored();
    return new Uint8Array(this.#machine.memory.buffer, address, byteLengthOf(this.descriptor));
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
    const depth = this.bits > 8 ? length : Math.ceil(length / BLOCK) * BLOCK;
    const plain = this.#restored();
    const bytes = Math.ceil(columns / PANEL) * PANEL * depth * this.bits / 8;
    const packed = this.#machine.memory.allocate(bytes, "weights");
    const flip = FLIPS[this.descriptor.dataType] ?? 0;
    const panels = { ...layout, packed, depth, group: GROUPS[this.bits], flip };
    this.#move("pack", panels);
    this.#panels.set(key, panels);
    const repeats = columns > 1 && !layout.columnStride || length > 1 && !layout.stride;
    if (!repeats && columns * length === product(this.descriptor.shape)) this.#whole ??= panels;
    if (this.#whole && !this.#isPinned) {
      this.#machine.memory.free(plain);
      this.#address = 0;
    }
    return panels;
  }
  #restored() {
    if (!this.#address && this.#whole) {
      this.#address = this.#machine.memory.allocate(byteLengthOf(this.descriptor), "weights");
      this.#move("unpack", this.#whole);
    }
    return this.#address;
  }
  /** @param {string} direction @param {Panels} panels */
  #move(direction, panels) {
    const { start, length, columnStride, stride, depth, group, flip } = panels;
    let [args, bits] = [{ ...panels, plain: this.#address }, this.bits];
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
    this.#holders++;
    return this;
  }
  free() {
    if (--this.#holders) return;
    const derived = [...this.#panels.values()].map(({ packed }) => packed);
    for (const address of [this.#address, ...derived, ...this.tables.map((x) => x.address)]) {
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
  (${protocol})(board, Object.values(exports), thread).serve();
}`;
var Threads = class {
  /** @type {Worker[] | undefined} */
  #workers;
  #start;
  #offer;
  #count;
  /** @param {WebAssembly.Module} module @param {Memory} memory @param {any[]} kernels @param {number} count */
  constructor(module, memory, kernels, count) {
    const board = new Int32Array(new SharedArrayBuffer(256));
    this.#offer = protocol(board, kernels, 0).offer;
    this.#count = count;
    this.#start = () => {
      const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
      const workers = Array.from({ length: count - 1 }, () => new Worker(script));
      for (const [i, worker] of workers.entries()) {
        worker.postMessage({ module, memory: memory.wasm, board, thread: i + 1 });
      }
      URL.revokeObjectURL(script);
      return workers;
    };
  }
  /**
   * @param {number} kernel @param {number} at @param {number} items @param {number} mostPieces
   * @param {number} scratch @param {number} scratchBytes
   */
  share(kernel, at, items, mostPieces, scratch, scratchBytes) {
    this.start();
    const pieces = this.#count * Math.min(Math.ceil(mostPieces / this.#count), PIECES_A_THREAD);
    this.#offer(Math.ceil(items / pieces), items, kernel, at, scratch, scratchBytes);
  }
  /** A small model never needs the workers. */
  start() {
    try {
      this.#workers ??= this.#start();
    } catch {
      this.#workers = [];
    }
  }
  stop() {
    this.#workers?.forEach((worker) => worker.terminate());
  }
};

// bridge/web/polyfill/engine/machine.js
var MOST_THREADS = 8;
var LEAST_SHARED_COST = 4e3;
var modules = /* @__PURE__ */ new Map();
function compile(base64, shared) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  if (shared) bytes[text.indexOf("memory") + "memory".length + 1] |= 2;
  return WebAssembly.compile(bytes);
}
function moduleFor(relaxed, shared) {
  const key = `${relaxed} ${shared}`;
  const module = modules.get(key) ?? (relaxed ? compile(RELAXED, shared).catch(() => moduleFor(false, shared)) : compile(PLAIN, shared));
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
  stop() {
    this.#threads?.stop();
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
      constant = stored?.hold() ?? new Constant(this.machine, step);
      this.constants.set(
        stored ?? step,
        /** @type {Constant} */
        constant
      );
      if (!stored) constant?.bytes().set(bytes);
    }
    return (
      /** @type {Constant} */
      constant
    );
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
    return this.#add({ name, args, items, cost, operands, step: this.step }, args.y);
  }
  /** The current step, in JavaScript. */
  onHost() {
    const operands = [...this.step.inputs.map((x) => this.dense(x)), this.result()];
    const y = operands[operands.length - 1];
    return this.#add({ args: {}, items: 1, cost: 0, operands, step: this.step }, y);
  }
  /** @param {Call} call @param {Operand} y */
  #add(call, y) {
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

// bridge/web/polyfill/engine/products.js
var LEAST_PACKED_CELLS = 2 ** 12;
var ENTRY_BYTES = 5 * PANEL;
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
function tableOf({ inputs: [steps, ...parameters] }, columns, { first, byColumn, byBlock, block }, entries) {
  const [scales, zeros] = parameters.map(valuesOf);
  const shift = steps.dataType === "int4" ? FLIPS.int4 : -(FLIPS[steps.dataType] ?? 0);
  const table = new Float32Array(Math.ceil(columns / PANEL) * entries * ENTRY_BYTES / 4);
  const bytes = new Int8Array(table.buffer);
  for (let column = 0; column < columns; column++) {
    const lane = column % PANEL;
    for (let i = 0, at = (column - lane) / PANEL * entries * ENTRY_BYTES; i < entries; i++) {
      const from = first + column * byColumn + Math.floor(i * BLOCK / block) * byBlock;
      table[(at >> 2) + lane] = scales[from];
      bytes[at + 4 * PANEL + lane] = (zeros ? zeros[from] : 0) + shift;
      at += ENTRY_BYTES;
    }
  }
  return table;
}
var isKnown = (step) => step.isStatic && Boolean(step.host) && step.inputs.every(isKnown);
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
  const [steps, ...parameters] = base.inputs.map(traced);
  const isStored = steps.base.op === "constant" && isWhole(steps) && steps.base.dataType === base.inputs[0].dataType;
  const scales = isStored && steps.base.dataType !== "int32" && scaleLayoutOf(base, layout);
  if (!scales || !base.inputs.every(isKnown)) return void 0;
  const constant = plan.constant(steps.base);
  const panels = constant.panels(layout);
  const entries = scales.byBlock ? layout.length / BLOCK : 1;
  const packed = {
    bits: constant.bits,
    b: panels.packed,
    tableStep: scales.byBlock && ENTRY_BYTES,
    tableBytes: entries * ENTRY_BYTES
  };
  const make = () => tableOf(base, layout.columns, scales, entries);
  const stored = parameters.map(
    (view2) => isWhole(view2) && view2.base.args?.stored || product(view2.base.shape) === 1 && `${valuesOf(view2.base)}`
  );
  if (!stored.every(Boolean)) return { ...packed, table: plan.known(make()) };
  const sources = [panels, `${base.shape} ${base.inputs[1].shape}`, stored[0], stored[1]];
  let kept = constant.tables.find((table) => table.sources.every((x, i) => x === sources[i]));
  if (!kept) {
    const [{ memory }, values] = [plan.machine, make()];
    kept = { sources, address: memory.allocate(values.byteLength, "weights") };
    new Uint8Array(memory.buffer, kept.address).set(new Uint8Array(values.buffer));
    constant.tables.push(kept);
  }
  return { ...packed, table: kept.address };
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
  const padded2 = pad(image2, [0, top, left, 0], [0, bottom, right, 0]);
  const args = { ...options, a: padded2, factor, packed, size: step.shape };
  return withNamedInputs(step, "product", packed ? args : { ...args, matrix });
}
var POINTWISE = { window: [1, 1], strides: [1, 1], dilations: [1, 1], padding: [0, 0, 0, 0] };
var PRODUCT_REWRITES = {
  matmul(step, plan) {
    const [a, b] = step.inputs;
    return productOf(step, reshape(a, [1, 1, ...a.shape]), transpose(b), plan, POINTWISE);
  },
  stackedMatmul(step, plan) {
    const [a, b] = step.inputs;
    const image2 = reshape(a, [a.shape[0], 1, a.shape[1], a.shape[2]]);
    return productOf(step, image2, transpose(b, { permutation: [0, 2, 1] }), plan, POINTWISE);
  },
  conv(step, plan) {
    const [x, filter, bias] = step.inputs;
    const matrix = reshape(filter, [filter.shape[0], product(filter.shape.slice(1))]);
    return productOf(step, x, matrix, plan, { ...step.args, bias });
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
function quantized(a, factor, bits, plan) {
  const [x, length] = [plan.dense(a), a.shape[3]];
  const shape = [...a.shape.slice(0, 3), Math.ceil(length / BLOCK) * BLOCK_BYTES / 4];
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
      `quantize.${bits}`,
      args,
      rows,
      0.3 * rows * length
    ).base;
  };
  const number3 = factor && plan.view(factor);
  const owner = plan.shared(x.base, [x.offset, rows, length, bits, number3?.offset].join(), Object);
  return whole(plan.shared(owner, number3?.base, make), shape);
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
  const a = bits > 8 ? plan.rows(args.a) : quantized(args.a, args.factor, bits, plan);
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
  const depth = product(window) * (bits > 8 ? a.shape[3] : pixelBytes / BLOCK_BYTES * BLOCK);
  const [height, width] = size.length === 4 ? size.slice(1, 3) : [1, a.shape[2]];
  const [count, columns] = [size.length === 3 ? size[0] : 1, size.at(-1)];
  const [rows, panels] = [product(size) / count / columns, Math.ceil(columns / PANEL)];
  const isSmall = 4 * depth * columns <= CACHE_BYTES / 2;
  const mostRows = Math.min(
    Math.max(isSmall ? 0 : CACHE_BYTES / (product(window) * pixelBytes), 64),
    MOST_ROWS
  );
  const down = Math.ceil(rows / mostRows);
  const rowBlock = Math.min(Math.ceil(rows / down / 12) * 12, MOST_ROWS);
  const { threads } = plan.machine;
  const across = threads > 1 ? Math.ceil((rows > 2 ? 8 : 2) * threads / (count * down)) : 1;
  const panelBlock = Math.ceil(panels / across);
  const call = {
    ...weights,
    ...{
      a,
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
  const cost = 0.04 * count * (rows + 1) * columns * depth;
  const scratch = 4096 + (bits < 32 ? 32 * depth : 0);
  return plan.call(
    /** @type {KernelName} */
    `product.${bits}`,
    call,
    items,
    cost,
    scratch
  );
}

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
var windows = (kernel) => ({ args }, plan) => {
  const { window, strides, dilations, padding, size, low = -Infinity, high = Infinity } = args;
  const [x, weights, bias] = [args.x, args.weights, args.bias].map((x2) => x2 && plan.dense(x2));
  const [[, height, width, channels], [images, rows, columns]] = [x.shape, size];
  const call = {
    ...{ x, weights, bias, y: plan.result(), low, high, channels, height, width, rows, columns },
    ...{
      windowHeight: window[0],
      rowStep: strides[0],
      rowDilation: dilations[0],
      top: padding[0]
    },
    ...{
      windowWidth: window[1],
      columnStep: strides[1],
      columnDilation: dilations[1],
      left: padding[2]
    }
  };
  return plan.call(
    kernel,
    call,
    images * rows,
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
    const [old, x, positions] = inputs.map((x2) => plan.dense(x2));
    const y = plan.copy(
      plan.result(),
      /** @type {Operand} */
      reshaped(old, [size, inner])
    );
    if (!y.base.isStatic && old.base.bytes === y.base.bytes)
      plan.calls[plan.calls.length - 1].isCopy = true;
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

// bridge/web/polyfill/engine/program.js
var FIELDS = new Map(Object.entries(SIGNATURES).map(([name, x]) => [name, Object.entries(x)]));
var floatWord = new Float32Array(1);
var floatBits = new Int32Array(floatWord.buffer);
function placeInArena(calls) {
  calls.forEach(({ operands }, i) => operands.forEach(({ base }) => base.last = i));
  const allocator = new Allocator(0);
  const offsets = /* @__PURE__ */ new Map();
  let bytes = 0;
  for (const [i, { operands }] of calls.entries()) {
    for (const { base } of operands) {
      base.first ??= i;
      if (base.address !== void 0 || base.port !== void 0 || offsets.has(base)) continue;
      offsets.set(base, allocator.allocate(base.bytes));
    }
    bytes = Math.max(bytes, allocator.top);
    for (const { base } of operands) {
      if (base.last !== i || !offsets.has(base)) continue;
      allocator.free(
        /** @type {number} */
        offsets.get(base)
      );
      base.last = -1;
    }
  }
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
  /** The last call that reads each input, and the first that writes each output. */
  #moments;
  /** @param {Plan} plan @param {Step[]} inputs @param {Buffer[]} ports */
  constructor({ machine, setup, calls, scratchBytes, constants }, inputs, ports) {
    this.inputs = inputs;
    this.#memory = machine.memory;
    this.#constants = [...constants.values()];
    const buffers = (list) => list.flatMap((call) => call.operands.map((x) => x.base));
    const kept = /* @__PURE__ */ new Set([
      ...buffers(calls).filter((x) => x.isStatic),
      ...buffers(setup).filter((x) => x.values)
    ]);
    const homeless = [...kept].filter((buffer) => buffer.address === void 0);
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
    this.#moments = ports.map(({ first = 0, last = 0 }, i) => {
      if (i < inputs.length) return last;
      return calls[first].isCopy ? first + 0.5 : first;
    });
  }
  /** A tensor may be both a source and a target. @param {Tensor[]} sources @param {Tensor[]} targets @param {Profiler} [profiler] */
  run(sources, targets, profiler) {
    const addresses = [...sources, ...targets].map(({ address }) => address);
    const copies = [];
    try {
      for (const [i, source] of sources.entries()) {
        const target = targets.indexOf(source);
        if (target < 0 || this.#moments[i] < this.#moments[sources.length + target]) continue;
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
    const [[padded2], { padding }] = [step.inputs, step.args];
    const isOwn = padded2.op === "pad" && Math.max(...padding) > 0;
    const args = isOwn ? { x: padded2.inputs[0] } : { x: padded2, padding: [0, 0, 0, 0] };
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

// bridge/web/polyfill/engine/index.js
function operandOf(step, plan) {
  if (isInput(step)) return plan.result();
  const planner = plannerOf(step);
  if (planner) return planner(step, plan);
  return step.inputs.length ? plan.onHost() : plan.known(step.host?.(), step.shape);
}
function compile2(roots, plan) {
  const rewrite = (step) => REWRITES[step.op ?? ""]?.(step, plan);
  adapt(roots, rewrite, (step) => Boolean(plannerOf(step)));
  fuse(roots);
  const steps = schedule(roots, () => false);
  for (const step of steps) plan.operands.set(plan.step = step, operandOf(step, plan));
  const inputs = steps.filter(isInput);
  const ports = inputs.map((step, port) => Object.assign(plan.view(step).base, { port }));
  for (const root of roots) {
    plan.step = root;
    const view2 = plan.view(root);
    const isOwn = !view2.base.isStatic && view2.base.port === void 0;
    const fits = isOwn && isDense(view2) && view2.base.bytes === 4 * product(root.shape);
    const { base } = fits ? view2 : plan.copy(plan.result(root.shape, false), view2);
    ports.push(Object.assign(base, { port: ports.length }));
  }
  return new Program(plan, inputs, ports);
}
async function startEngine(options) {
  const machine = await Machine.start(options);
  const { memory } = machine;
  return {
    library: "built-in",
    backend: "wasm",
    threads: machine.threads,
    createConstant: (descriptor) => new Constant(machine, descriptor),
    createTensor({ dataType, shape }) {
      const [Kind, length] = [workingArray(dataType), product(shape)];
      const address = memory.allocate(4 * length, "a tensor");
      const values = () => new Kind(memory.buffer, address, length);
      values().fill(0);
      return { address, values, free: () => memory.free(address) };
    },
    compile(roots) {
      const plan = new Plan(machine);
      try {
        return compile2(roots, plan);
      } catch (error) {
        plan.constants.forEach((constant) => constant.free());
        throw error;
      }
    },
    stop: () => machine.stop()
  };
}

// bridge/web/polyfill/litert/kernels.js
var [SAME, VALID, NO_ACTIVATION, INT32] = [0, 1, 0, 2];
var LARGEST_FLOAT = 34028234663852886e22;
var sized = (shape) => shape.length ? shape : [1];
var tensorOf = ({ dataType, shape }, data) => ({
  type: isFloat(dataType) ? "float32" : "int32",
  shape: sized(shape),
  inputs: [],
  data
});
var integers = (values, shape = [values.length]) => ({
  type: "int32",
  shape,
  inputs: [],
  data: Int32Array.from(values)
});
var number2 = ({ type }, value) => type === "int32" ? integers([value]) : { ...integers([0]), type, data: Float32Array.of(value) };
var wide = (x) => x.data && x.type === "int32" ? Object.assign(x, { data: widened(x.data) }) : x;
var node = (op2, shape, inputs, options, type = inputs[0].type) => ({
  op: op2,
  type,
  shape: sized(shape),
  inputs: inputs.map(wide),
  options
});
function shaped(x, shape) {
  const sizes = sized(shape);
  if (`${x.shape}` === `${sizes}`) return x;
  if (x.data) return { ...x, shape: sizes };
  if (x.op === "RESHAPE") return shaped(x.inputs[0], sizes);
  if (x.op === "CAST" && x.inputs[0].type === "bool") return as(shaped(x.inputs[0], sizes), x.type);
  return node("RESHAPE", sizes, [x, integers(sizes)]);
}
function each(op2, ...operands) {
  const like = operands.find((x) => typeof x !== "number" && x.type !== "bool") ?? operands[0];
  const inputs = operands.map(
    (x) => typeof x === "number" ? number2(
      /** @type {Tensor} */
      like,
      x
    ) : x
  );
  const rank = Math.max(...inputs.map(({ shape: shape2 }) => shape2.length));
  const shape = Array.from(
    { length: rank },
    (_, axis) => Math.max(...inputs.map((x) => x.shape.at(axis - rank) ?? 1))
  );
  return node(op2, shape, inputs, [], inputs[inputs.length - 1].type);
}
var as = (x, type) => x.type === type ? x : node("CAST", x.shape, [x], [], type);
function afterAll(x, others) {
  const firstOf = (y) => node("SLICE", [1], [shaped(y, [product(y.shape)]), integers([0]), integers([1])]);
  const parts = [x, ...others.map((y) => as(firstOf(y), "int32"))];
  return node("CONCATENATION", [parts.length], parts, [0]);
}
var compare = (op2, a, b) => ({ ...each(op2, a, b), type: "bool" });
var truth = (x) => x.op === "CAST" && x.inputs[0].type === "bool" ? x.inputs[0] : compare("NOT_EQUAL", x, 0);
function clamped2(x, low, high) {
  if (low === 0 && high === 6) return each("RELU6", x);
  const raised = low === -Infinity ? x : each("MAXIMUM", x, low);
  return high === Infinity ? raised : each("MINIMUM", raised, high);
}
var dataOf = (x) => x.data;
var extreme = (op2) => (_, first, second) => {
  const [a, b] = first.data ? [second, first] : [first, second];
  const result = each(op2, a, b);
  const isSafe = b.type === "int32" || b.data && !dataOf(b).some(Number.isNaN);
  return isSafe ? result : each("ADD", result, clamped2(b, 0, 0));
};
var direct = (op2) => (_, ...operands) => each(op2, ...operands);
var comparison2 = (op2) => (_, a, b) => as(compare(op2, a, b), "int32");
var logical2 = (op2) => (_, ...operands) => as(each(op2, ...operands.map(truth)), "int32");
function alongLines(op2, x, options, type) {
  const [outer, size, inner] = x.shape;
  const rest = inner > 1 ? [inner] : [];
  const inputs = [shaped(x, [outer, size, ...rest]), integers([1])];
  return node(op2, [outer, ...rest], inputs, options, type);
}
var reduction3 = (op2) => (_, x) => alongLines(op2, x, [0], x.type);
var position = (op2) => (_, x) => alongLines(op2, x, [INT32], "int32");
function padded(x, before, after, value) {
  const shape = x.shape.map((size, axis) => before[axis] + size + after[axis]);
  const sides = before.flatMap((size, axis) => [size, after[axis]]);
  const inputs = [x, integers(sides, [shape.length, 2])];
  if (!Object.is(value, 0)) return node("PADV2", shape, [...inputs, number2(x, value)]);
  return node("PAD", shape, inputs);
}
function framed({ args: { window, padding, strides, dilations } }, x) {
  if (!Math.max(...padding)) return [x, VALID];
  const same = [0, 1].flatMap((i) => {
    const size = x.shape[1 + i];
    const covered = (Math.ceil(size / strides[i]) - 1) * strides[i] + (window[i] - 1) * dilations[i];
    const total = Math.max(covered + 1 - size, 0);
    return [Math.floor(total / 2), Math.ceil(total / 2)];
  });
  if (`${same}` === `${padding}`) return [x, SAME];
  return [padded(x, [0, padding[0], padding[2], 0], [0, padding[1], padding[3], 0], 0), VALID];
}
var noBias = ({ shape }) => ({
  ...integers([], [shape[3]]),
  type: "float32",
  data: new Float32Array(shape[3])
});
function convolution2(step, x, filter, bias = noBias(step)) {
  const [image2, padding] = framed(step, x);
  const [strides, dilations] = [step.args.strides, step.args.dilations].map(([h, w]) => [w, h]);
  const isDepthwise = step.op === "depthwiseConv";
  const multiplier = isDepthwise ? [step.shape[3] / x.shape[3]] : [];
  const options = [padding, ...strides, ...multiplier, NO_ACTIVATION, ...dilations];
  return node(
    isDepthwise ? "DEPTHWISE_CONV_2D" : "CONV_2D",
    step.shape,
    [image2, filter, bias],
    options
  );
}
var KERNELS = {
  add: direct("ADD"),
  sub: direct("SUB"),
  mul: direct("MUL"),
  abs: direct("ABS"),
  max: extreme("MAXIMUM"),
  min: extreme("MINIMUM"),
  equal: comparison2("EQUAL"),
  notEqual: comparison2("NOT_EQUAL"),
  greater: comparison2("GREATER"),
  greaterOrEqual: comparison2("GREATER_EQUAL"),
  lesser: comparison2("LESS"),
  lesserOrEqual: comparison2("LESS_EQUAL"),
  logicalAnd: logical2("LOGICAL_AND"),
  logicalOr: logical2("LOGICAL_OR"),
  logicalXor: logical2("NOT_EQUAL"),
  logicalNot: logical2("LOGICAL_NOT"),
  where: (_, condition, a, b) => each("SELECT_V2", truth(condition), a, b),
  toFloat: (_, x) => as(x, "float32"),
  toHalf: (_, x) => as(as(as(x, "float32"), "float16"), "float32"),
  reduceMax: reduction3("REDUCE_MAX"),
  reduceMin: reduction3("REDUCE_MIN"),
  reduceSum: reduction3("SUM"),
  argMax: position("ARG_MAX"),
  argMin: position("ARG_MIN"),
  reshape: (_, x) => x,
  transpose: ({ shape, args }, x) => node("TRANSPOSE", shape, [x, integers(args.order)]),
  expand: ({ shape }, x) => node("BROADCAST_TO", shape, [x, integers(shape)]),
  concat: ({ shape, args }, ...parts) => node("CONCATENATION", shape, parts, [args.axis]),
  slice({ args: { sizes, start, count } }, x) {
    const shape = [sizes[0], count, sizes[2]];
    return node("SLICE", shape, [shaped(x, sizes), integers([0, start, 0]), integers(shape)]);
  },
  cell({ args: { size } }, index) {
    const forward = each("ADD", each("MAXIMUM", each("MINIMUM", index, 0), -size), size);
    return each("SELECT_V2", compare("LESS", index, 0), forward, each("MINIMUM", index, size - 1));
  },
  take({ args: { sizes } }, x, positions) {
    const count = product(positions.shape);
    const narrow2 = x.data instanceof Int8Array ? "int8" : x.data instanceof Uint8Array && "uint8";
    const table = { ...shaped(x, sizes), type: narrow2 || x.type };
    const inputs = [narrow2 ? table : shaped(x, sizes), shaped(positions, [count])];
    return as(node("GATHER", [sizes[0], count, sizes[2]], inputs, [1]), x.type);
  }
};
var FLOAT_KERNELS = {
  div: direct("DIV"),
  exactDiv: direct("DIV"),
  ceil: direct("CEIL"),
  floor: direct("FLOOR"),
  roundEven: direct("ROUND"),
  exp: direct("EXP"),
  sqrt: direct("SQRT"),
  relu: direct("RELU"),
  sigmoid: direct("LOGISTIC"),
  tanh: direct("TANH"),
  elu: direct("ELU"),
  gelu: direct("GELU"),
  hardSwish: direct("HARD_SWISH"),
  prelu: direct("PRELU"),
  clamp: ({ args }, x) => clamped2(x, args.low, args.high),
  isNaN: (_, x) => as(compare("NOT_EQUAL", x, x), "int32"),
  isInfinite: (_, x) => as(compare("EQUAL", each("ABS", x), Infinity), "int32"),
  // The kernel is wrong at both ends of the range, and for infinity and NaN.
  log(_, x) {
    const middle = clamped2(x, 2 ** -100, 2 ** 100);
    const finite = each("ADD", each("LOG", middle), each("LOG", each("DIV", x, middle)));
    return each("ADD", finite, each("SUB", x, each("MINIMUM", x, LARGEST_FLOAT)));
  },
  toInteger({ args: [low, high] }, x) {
    const defined = each("SELECT_V2", compare("EQUAL", x, x), x, 0);
    const whole2 = as(clamped2(defined, low, Math.min(high, 2 ** 31 - 128)), "int32");
    return each("SELECT_V2", compare("GREATER_EQUAL", x, high), integers([high]), whole2);
  },
  reduceProduct: reduction3("REDUCE_PROD"),
  softmax: ({ shape }, x) => node("SOFTMAX", shape, [x], [1]),
  pad: ({ args }, x) => padded(x, args.before, args.after, args.value),
  matmul: ({ shape }, a, b) => node("BATCH_MATMUL", shape, [a, b], [0, 0]),
  stackedMatmul: ({ shape }, a, b) => node("BATCH_MATMUL", shape, [a, b], [0, 0]),
  matmulByRows: ({ shape }, a, rows) => node("FULLY_CONNECTED", shape, [a, rows]),
  conv: convolution2,
  groupedConv: convolution2,
  depthwiseConv: convolution2,
  maxPool({ shape, args: { window, strides } }, x) {
    return node("MAX_POOL_2D", shape, [x], [VALID, strides[1], strides[0], window[1], window[0]]);
  }
};

// bridge/web/polyfill/litert/rewrites.js
var REWRITES2 = {
  pow: powerAsProduct,
  matmul({ dataType, shape, inputs: [a, b] }) {
    if (b.op !== "transpose" || b.inputs[0].shape.length !== 2) return void 0;
    return stepOf(dataType, shape, [a, b.inputs[0]], { op: "matmulByRows" });
  }
};

// bridge/web/polyfill/litert/buffers.js
var [MAP_READ, COPY_SOURCE, COPY_TARGET, STORAGE] = [1, 4, 8, 128];
function locked(buffer, mode, use) {
  try {
    return use(buffer.lock(mode));
  } finally {
    buffer.unlock();
  }
}
function heapPort(wasm, environment, type) {
  const kind = wasm.LiteRtTensorBufferType.HOST_MEMORY;
  const buffer = wasm.LiteRtTensorBuffer.createManaged(environment, kind, type, type.bytes());
  const { WRITE } = wasm.LiteRtTensorBufferLockMode;
  return {
    buffer,
    write: (bytes) => locked(buffer, WRITE, (address) => wasm.HEAPU8.set(bytes, address)),
    free: () => buffer.delete()
  };
}
var readHeap = (wasm, buffer) => locked(
  buffer,
  wasm.LiteRtTensorBufferLockMode.READ,
  (address) => wasm.HEAPU8.slice(address, address + buffer.packedSize()).buffer
);
function gpuPort(wasm, environment, type, gpu) {
  const size = type.bytes();
  const memory = gpu.createBuffer({ size, usage: COPY_SOURCE | COPY_TARGET | STORAGE });
  const handle = wasm.WebGPU.importJsBuffer(memory);
  const kind = wasm.LiteRtTensorBufferType.WEB_GPU_BUFFER_PACKED;
  const buffer = wasm.LiteRtTensorBuffer.createFromWebGpuBuffer(
    environment,
    type,
    kind,
    handle,
    size
  );
  return {
    buffer,
    write: (bytes) => gpu.queue.writeBuffer(memory, 0, bytes),
    free() {
      buffer.delete();
      wasm.wgpuBufferRelease(handle);
      memory.destroy();
    }
  };
}
async function readGpu(wasm, buffer, gpu) {
  const size = buffer.packedSize();
  const copy = gpu.createBuffer({ size, usage: COPY_TARGET | MAP_READ });
  const commands = gpu.createCommandEncoder();
  const source = wasm.WebGPU.getJsObject(buffer.getWebGpuBuffer());
  commands.copyBufferToBuffer(source, buffer.offset(), copy, 0, size);
  gpu.queue.submit([commands.finish()]);
  try {
    await copy.mapAsync(MAP_READ);
    return copy.getMappedRange().slice(0);
  } finally {
    copy.destroy();
  }
}

// bridge/web/polyfill/litert/flatbuffer.js
var TYPES = { float32: 0, float16: 1, int32: 2, uint8: 3, bool: 6, int8: 9 };
var OPERATORS3 = {
  ABS: [101],
  ADD: [0, 11],
  ARG_MAX: [56, 40, "b"],
  ARG_MIN: [79, 57, "b"],
  BATCH_MATMUL: [126, 101, "bb"],
  BROADCAST_TO: [130],
  CAST: [53],
  CEIL: [104],
  CONCATENATION: [2, 10, "i"],
  CONV_2D: [3, 1, "biibii"],
  DEPTHWISE_CONV_2D: [4, 2, "biiibii"],
  DEQUANTIZE: [6],
  DIV: [42, 29],
  ELU: [111],
  EQUAL: [71],
  EXP: [47],
  FLOOR: [8],
  FULLY_CONNECTED: [9, 8, "bbbb"],
  GATHER: [36, 23, "i"],
  GELU: [150, 116],
  GREATER: [61],
  GREATER_EQUAL: [62],
  HARD_SWISH: [117],
  LESS: [58],
  LESS_EQUAL: [63],
  LOG: [73],
  LOGICAL_AND: [86],
  LOGICAL_NOT: [87],
  LOGICAL_OR: [84],
  LOGISTIC: [14],
  MAXIMUM: [55],
  MAX_POOL_2D: [17, 5, "biiii"],
  MINIMUM: [57],
  MUL: [18, 21],
  NOT_EQUAL: [72],
  PAD: [34],
  PADV2: [60],
  PRELU: [54],
  QUANTIZE: [114],
  REDUCE_MAX: [82, 27, "b"],
  REDUCE_MIN: [89, 27, "b"],
  REDUCE_PROD: [81, 27, "b"],
  RELU: [19],
  RELU6: [21],
  RESHAPE: [22],
  ROUND: [116],
  SELECT_V2: [123],
  SLICE: [65],
  SOFTMAX: [25, 9, "f"],
  SQRT: [75],
  SUB: [41, 28],
  SUM: [74, 27, "b"],
  TANH: [28],
  TRANSPOSE: [39],
  TRANSPOSE_CONV: [67, 49, "bii"]
};
var FIELDS2 = { b: "Int8", i: "Int32", f: "Float32", l: "Int64", o: "Offset" };
var SCHEMA_VERSION = 3;
var LARGEST_OLD_CODE = 127;
var ALIGNMENT2 = 64;
var aligned2 = (size) => (Math.floor(size / ALIGNMENT2) + 2) * ALIGNMENT2;
function writerOn(builder) {
  builder.forceDefaults(true);
  return {
    /** @param {string} types @param {any[]} fields Those that are undefined are left out. */
    table(types, ...fields) {
      builder.startObject(fields.length);
      fields.forEach((field, slot) => {
        if (field !== void 0) builder[`addField${FIELDS2[types[slot]]}`](slot, field);
      });
      return builder.endObject();
    },
    /** @param {string} type @param {ArrayLike<any>} items */
    vector(type, items) {
      const width = type === "l" ? 8 : 4;
      builder.startVector(width, items.length, width);
      for (let i = items.length; i--; ) builder[`add${FIELDS2[type]}`](items[i]);
      return builder.endVector();
    }
  };
}
function enclosing(views) {
  const bySize = [...views].sort((a, b) => a.byteLength - b.byteLength);
  const largest = new Map(bySize.map((view2) => [view2.buffer, view2]));
  return (view2) => {
    const whole2 = largest.get(view2.buffer) ?? view2;
    const start = view2.byteOffset - whole2.byteOffset;
    return start >= 0 && start + view2.byteLength <= whole2.byteLength ? whole2 : view2;
  };
}
function modelFile(Builder, inputs, outputs) {
  const tensors = schedule([...inputs, ...outputs], () => false);
  const numbers = new Map(tensors.map((tensor, i) => [tensor, i]));
  const weights = [...new Set(tensors.flatMap(({ data }) => data ?? []))];
  const buffers = new Map(weights.map((data, i) => [data, i + 1]));
  const wholeOf = enclosing(weights);
  const ops = [...new Set(tensors.flatMap(({ op: op2 }) => op2 ?? []))];
  const builder = new Builder();
  const { table, vector } = writerOn(builder);
  const list = (some) => vector(
    "i",
    some.map((tensor) => numbers.get(tensor))
  );
  function writeQuantization({ scales, zero = 0, axis = 0 }) {
    const zeros = vector("l", Array(scales.length).fill(BigInt(zero)));
    const none = void 0;
    return table("ooooboi", none, none, vector("f", scales), zeros, none, none, axis);
  }
  function writeTensor({ type, shape, data, quantization }, number3) {
    const [sizes, name] = [vector("i", shape), builder.createString(`t${number3}`)];
    const scales = quantization && writeQuantization(quantization);
    return table("obioo", sizes, TYPES[type], data && buffers.get(data), name, scales);
  }
  function writeOperator(tensor) {
    const { op: op2 = "", options = [] } = tensor;
    const [, kind, types = ""] = OPERATORS3[op2];
    const fields = kind && table(types, ...options);
    return table("ioobo", ops.indexOf(op2), list(tensor.inputs), list([tensor]), kind, fields);
  }
  const operators = vector("o", tensors.filter(({ op: op2 }) => op2).map(writeOperator));
  const written = vector("o", tensors.map(writeTensor));
  const graphs = vector("o", [table("oooo", written, list(inputs), list(outputs), operators)]);
  const codes = ops.map((op2) => OPERATORS3[op2][0]).map(
    (code) => table(
      "boii",
      Math.min(code, LARGEST_OLD_CODE),
      void 0,
      code === OPERATORS3.BROADCAST_TO[0] ? 2 : 1,
      code
    )
  );
  const codeList = vector("o", codes);
  let size = aligned2(builder.offset() + ALIGNMENT2 * (weights.length + 2));
  const parts = /* @__PURE__ */ new Map();
  const places = weights.map((data) => {
    const whole2 = wholeOf(data);
    if (!parts.has(whole2)) {
      parts.set(whole2, size);
      size += aligned2(whole2.byteLength);
    }
    const offset = parts.get(whole2) + data.byteOffset - whole2.byteOffset;
    return table("oll", void 0, BigInt(offset), BigInt(data.byteLength));
  });
  const bufferList = vector("o", [table(""), ...places]);
  builder.finish(table("ioooo", SCHEMA_VERSION, codeList, graphs, void 0, bufferList), "TFL3");
  return { size, parts: parts.set(builder.asUint8Array(), 0) };
}

// bridge/web/polyfill/litert/runtime.js
var MOST_THREADS2 = 8;
var SHARED_BYTES = 2 ** 27;
var IDLE_MILLISECONDS = 3e3;
var RELAXED_SIMD = "AGFzbQEAAAABBwFgAnt7AXsDAgEACgsBCQAgACAB/YACCw==";
function chooseBuild() {
  const probe = Uint8Array.from(atob(RELAXED_SIMD), (character) => character.charCodeAt(0));
  if (!WebAssembly.validate(probe)) return { name: "compat_", threads: 1 };
  const cores = globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
  return { name: cores > 1 ? "threaded_" : "", threads: Math.min(cores, MOST_THREADS2) };
}
async function loadRuntime(folder) {
  const { name, threads } = chooseBuild();
  const path = new URL(`litert_wasm_${name}internal`, folder).href;
  const download = async () => {
    const { body } = await fetch(`${path}.wasm`);
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(body, { headers }));
  };
  const [{ default: factory }, { Builder }, module] = await Promise.all([
    import(/* webpackIgnore: true */ /* @vite-ignore */ `${path}.js`),
    import(/* webpackIgnore: true */ /* @vite-ignore */ new URL("builder.js", folder).href),
    download()
  ]);
  const script = folder.origin === location.origin ? `${path}.js` : URL.createObjectURL(
    new Blob([`import ${JSON.stringify(`${path}.js`)};`], { type: "text/javascript" })
  );
  const start = () => new Instance().start(factory, module, script, threads);
  const instances = /* @__PURE__ */ new Set([await start()]);
  async function instanceFor(size) {
    for (const instance2 of instances) {
      const hasRoom = !instance2.programs || instance2.bytes + size <= SHARED_BYTES;
      if (hasRoom && !instance2.isBroken) return instance2;
    }
    const instance = await start();
    instances.add(instance);
    return instance;
  }
  function endIfIdle(instance) {
    const isKept = instances.size === 1 && instance.bytes <= SHARED_BYTES && !instance.isBroken;
    if (instance.programs || isKept) return;
    instance.end();
    instances.delete(instance);
  }
  async function compile4(inputs, outputs, options) {
    const canary = options.gpu ? void 0 : canaryFor(inputs, outputs);
    if (canary)
      [inputs, outputs] = [
        [...inputs, canary[0]],
        [...outputs, canary[1]]
      ];
    const file = modelFile(Builder, inputs, outputs);
    const instance = await instanceFor(file.size);
    const release = () => {
      instance.programs--;
      clearTimeout(instance.timer);
      instance.timer = setTimeout(endIfIdle, IDLE_MILLISECONDS, instance);
    };
    instance.programs++;
    let program;
    try {
      program = await instance.compile(file, inputs, outputs, options);
    } finally {
      if (!program) release();
    }
    if (!program) return void 0;
    const { run, free } = program;
    async function runChecked(arrays) {
      const number3 = crypto.getRandomValues(new Int32Array(1));
      const results = await run([...arrays, number3]);
      if (results.pop()[0] === number3[0]) return results;
      throw new RangeError("LiteRT.js failed: out of memory, of which it has 2 GiB");
    }
    return { run: canary ? runChecked : run, free: async () => free().finally(release) };
  }
  return { threads, compile: compile4 };
}
function failingWhenFull(imports) {
  const [host] = Object.values(imports);
  for (const [name, grow] of Object.entries(host)) {
    if (grow?.name !== "_emscripten_resize_heap") continue;
    host[name] = (bytes) => {
      if (grow(bytes)) return true;
      throw new RangeError(`out of memory: it needs ${Math.ceil((bytes >>> 0) / 2 ** 20)} MiB`);
    };
  }
  return imports;
}
function canaryFor(inputs, outputs) {
  const tensors = schedule([...inputs, ...outputs], () => false).filter(({ data }) => !data);
  if (tensors.reduce((sum, { shape }) => sum + 4 * product(shape), 0) < 2 ** 29) return void 0;
  const given = { type: "int32", shape: [1], inputs: [] };
  return [given, afterAll(given, outputs)];
}
var Instance = class {
  programs = 0;
  timer = 0;
  isBroken = false;
  /** @type {any} */
  #wasm;
  /** @type {Map<Worker, Promise<unknown>>} */
  #workers = /* @__PURE__ */ new Map();
  #environments = /* @__PURE__ */ new Map();
  /** What LiteRT has logged about the current call. @type {string[]} */
  #errors = [];
  get bytes() {
    return this.#wasm.HEAPU8.length;
  }
  /** @param {any} factory @param {WebAssembly.Module} module @param {string} script @param {number} threads */
  async start(factory, module, script, threads) {
    const workers = this.#workers;
    const log2 = (line) => /^(INFO|WARNING)/.test(line) || this.#errors.push(line);
    this.#wasm = await new Promise((resolve, reject) => {
      function startWorker(_, options) {
        const worker = new Worker(script, { ...options, type: "module" });
        const loaded = new Promise((settle) => {
          worker.addEventListener("message", settle);
          worker.addEventListener("error", settle);
        });
        worker.addEventListener("error", () => reject(new Error("its threads did not start")));
        workers.set(worker, loaded);
        return worker;
      }
      const { userAgent } = navigator;
      const host = {
        Worker: startWorker,
        navigator: { userAgent, hardwareConcurrency: threads - 1 || 1 },
        dbg: log2
      };
      const instantiateWasm = (imports, done) => WebAssembly.instantiate(module, failingWhenFull(imports)).then(
        (made) => done(made, module),
        reject
      );
      factory(host)({ instantiateWasm, print: log2, printErr: log2 }).then(resolve, reject);
    });
    this.#wasm.setupLogging();
    return this;
  }
  end() {
    this.#workers.forEach((_, worker) => worker.terminate());
  }
  /** @template T @param {() => T} call @returns {Promise<Awaited<T>>} */
  async #guarded(call) {
    this.#errors = [];
    try {
      return await call();
    } catch (cause) {
      this.isBroken = true;
      const reason = this.#errors[0] ?? /** @type {any} */
      cause?.message ?? cause;
      throw new Error(`LiteRT.js failed: ${reason}`, { cause });
    }
  }
  /**
   * @param {ReturnType<typeof modelFile>} file @param {Tensor[]} inputs @param {Tensor[]} outputs
   * @param {{ threads: number, gpu?: any }} options @returns {Promise<Program | undefined>}
   */
  compile(file, inputs, outputs, { threads, gpu = null }) {
    const wasm = this.#wasm;
    const kinds = outputs.map(({ type }) => type === "int32" ? Int32Array : Float32Array);
    return this.#guarded(async () => {
      if (!this.#environments.has(gpu))
        this.#environments.set(gpu, wasm.LiteRtEnvironment.create(gpu));
      const environment = this.#environments.get(gpu);
      const address = wasm._malloc(file.size);
      if (!address) throw new Error("out of memory");
      file.parts.forEach((offset, part) => wasm.HEAPU8.set(asBytes(part), address + offset));
      file.parts.clear();
      const model = wasm.loadModel(environment, address, file.size);
      const compiled = await wasm.compileModel(environment, model, {
        accelerator: gpu ? "webgpu" : "wasm",
        cpuOptions: { numThreads: threads },
        gpuOptions: { precision: "fp32" },
        webNNOptions: {}
      });
      const ports = [];
      const free = async () => {
        await Promise.all(this.#workers.values());
        if (this.isBroken) return;
        ports.forEach((port) => port.free());
        [compiled, model].forEach((object) => object.delete());
        wasm._free(address);
      };
      if (gpu && !compiled.isFullyAccelerated()) return void await free();
      for (const i of inputs.keys()) {
        const type = model.getInputTensorType(0, i);
        ports.push(gpu ? gpuPort(wasm, environment, type, gpu) : heapPort(wasm, environment, type));
        type.delete();
      }
      const run = (arrays) => this.#guarded(async () => {
        arrays.forEach((values, i) => ports[i].write(asBytes(values)));
        const results = await compiled.run(
          0,
          ports.map(({ buffer }) => buffer)
        );
        const read = results.map(
          (result) => result.isWebGpuMemory() ? readGpu(wasm, result, gpu) : readHeap(wasm, result)
        );
        results.forEach((result) => result.delete());
        return (await Promise.all(read)).map((bytes, i) => new kinds[i](bytes));
      });
      return { run, free };
    });
  }
};

// bridge/web/polyfill/litert/tasks.js
var hostTask = (step) => ({
  inputs: step.inputs,
  outputs: [step],
  device: "cpu",
  run: async (values) => [step.host?.(...values)]
});
var freeTasks = (tasks) => Promise.all(tasks.map((task) => task.free?.()));
async function execute(tasks, roots, live) {
  const lastUses = new Map(tasks.flatMap((task) => task.inputs.map((x) => [x, task])));
  roots.forEach((root) => lastUses.delete(root));
  for (const task of tasks) {
    const results = await task.run(task.inputs.map((x) => live.get(x)));
    results.forEach((value, i) => live.set(task.outputs[i], value));
    for (const input of task.inputs) if (lastUses.get(input) === task) live.delete(input);
  }
  return roots.map((root) => live.get(root));
}
var passingTask = (step, plan) => ({
  ...hostTask(step),
  async run(arrays) {
    const tasks = await plan([step], [step], /* @__PURE__ */ new Map());
    const given = new Map(step.inputs.map((x, i) => [x, arrays[i]]));
    return execute(tasks, [step], given).finally(() => freeTasks(tasks));
  }
});
async function compile3(roots, rewrite, takes, plan) {
  adapt(roots, rewrite, takes);
  const reached = schedule(roots, (step) => step.isStatic);
  const used = /* @__PURE__ */ new Set([...roots, ...reached.flatMap(({ inputs: inputs2 }) => inputs2)]);
  const statics = [...used].filter((step) => step.isStatic);
  const folded = schedule(statics, () => false);
  const folding = folded.map((step) => step.host ? hostTask(step) : passingTask(step, plan));
  const arrays = await execute(folding, statics, /* @__PURE__ */ new Map());
  for (const step of folded) step.host = step.args = void 0;
  const constants = new Map(statics.map((step, i) => [step, arrays[i]]));
  const inputs = reached.filter(isInput);
  const tasks = await plan(
    reached.filter((step) => !isInput(step)),
    roots,
    constants
  );
  const read = /* @__PURE__ */ new Set([...roots, ...tasks.flatMap(({ inputs: inputs2 }) => inputs2)]);
  for (const step of statics) if (!read.has(step)) constants.delete(step);
  return {
    inputs,
    devices: tasks.length ? [...new Set(tasks.map(({ device }) => device))].sort() : ["cpu"],
    async run(sources, targets) {
      const given = new Map(constants);
      inputs.forEach((step, i) => given.set(step, sources[i].values()));
      const results = (await execute(tasks, roots, given)).map((values) => values.slice());
      results.forEach((values, i) => targets[i].values().set(values));
    },
    free: () => freeTasks(tasks)
  };
}

// bridge/web/polyfill/litert/engine.js
var MOST_STAGE_BYTES = 6e8;
var MOST_THREADED_STAGES = 4;
var LEAST_THREADED_WORK = 2 ** 20;
var kernelOf = ({ op: op2 = "", inputs, args }) => op2 === "slice" && args.stride !== 1 ? void 0 : KERNELS[op2] ?? (isFloat(inputs[0]?.dataType) ? FLOAT_KERNELS[op2] : void 0);
var suitsGpu = (step) => [step, ...step.inputs].every(({ dataType, shape }) => isFloat(dataType) && shape.length <= 4) && !["exactDiv", "toHalf", "roundEven", "ceil", "reduceProduct"].includes(step.op ?? "");
function divide(steps, placeOf, constants) {
  const empty = (place) => ({ place, steps: [], weights: /* @__PURE__ */ new Set(), bytes: 0 });
  const stages = [empty("host")];
  const numbers = /* @__PURE__ */ new Map();
  for (const step of steps) {
    const place = placeOf(step);
    const weights = place === "host" ? [] : step.inputs.filter((input) => constants.has(input));
    const added = (stage2) => weights.reduce((sum, x) => sum + (stage2.weights.has(x) ? 0 : constants.get(x).byteLength), 0);
    const fits = (stage2) => stage2.place === place && (!added(stage2) || stage2.bytes + added(stage2) <= MOST_STAGE_BYTES);
    let number3 = step.inputs.reduce((last, input) => Math.max(last, numbers.get(input) ?? 0), 0);
    while (number3 < stages.length && !fits(stages[number3])) number3++;
    const stage = stages[number3] ??= empty(place);
    stage.bytes += added(stage);
    weights.forEach((weight) => stage.weights.add(weight));
    stage.steps.push(step);
    numbers.set(step, number3);
  }
  return stages;
}
function workOf({ op: op2 = "", shape, inputs }) {
  if (/matmul/i.test(op2)) return product(shape) * inputs[0].shape[inputs[0].shape.length - 1];
  return product(shape) * (/conv/i.test(op2) ? product(inputs[1].shape) / shape[3] : 1);
}
async function modelTask({ steps }, outputs, constants, runtime, options) {
  const tensors = /* @__PURE__ */ new Map();
  const inputs = [];
  const tensorFor = (step) => {
    if (!tensors.has(step)) {
      tensors.set(step, tensorOf(step, constants.get(step)));
      if (!constants.has(step)) inputs.push(step);
    }
    return (
      /** @type {Tensor} */
      tensors.get(step)
    );
  };
  for (const step of steps) {
    const kernel = (
      /** @type {Kernel} */
      kernelOf(step)
    );
    tensors.set(step, shaped(kernel(step, ...step.inputs.map(tensorFor)), step.shape));
  }
  const results = outputs.map(tensorFor).map((x) => x.op === "RESHAPE" ? x.inputs[0] : x);
  const [fed, made] = [inputs.map(tensorFor), [...new Set(results.filter(({ op: op2 }) => op2))]];
  const sources = results.map((x) => [...fed, ...made].indexOf(x));
  tensors.clear();
  if (!made.length) return { inputs, outputs, device: "cpu", run: picking(sources) };
  const onGpu = options.gpu && await runtime.compile(fed, made, options).catch(() => void 0);
  const program = onGpu ?? await runtime.compile(fed, made, { threads: options.threads });
  const device = onGpu ? "gpu" : "cpu";
  return { inputs, outputs, device, run: picking(sources, program.run), free: program.free };
}
var picking = (sources, run) => async (arrays) => {
  const all = [...arrays, ...await run?.(arrays.map(widened)) ?? []];
  return sources.map((source) => all[source]);
};
var planOn = (runtime, gpu) => async (steps, roots, constants) => {
  const placeOf = (step) => !kernelOf(step) ? "host" : gpu && suitsGpu(step) ? "gpu" : "cpu";
  const stages = divide(steps, placeOf, constants);
  const homes = new Map(stages.flatMap((stage) => stage.steps.map((step) => [step, stage])));
  const leaving = /* @__PURE__ */ new Set([
    ...roots,
    ...steps.flatMap((step) => step.inputs.filter((x) => homes.get(x) !== homes.get(step)))
  ]);
  const threaded = stages.map((stage) => ({ stage, work: stage.steps.reduce((sum, step) => sum + workOf(step), 0) })).filter(({ stage, work }) => stage.place !== "host" && work >= LEAST_THREADED_WORK).sort((a, b) => b.work - a.work).slice(0, MOST_THREADED_STAGES);
  const tasks = [];
  try {
    for (const stage of stages) {
      if (stage.place === "host") {
        stage.steps.forEach((step) => tasks.push(hostTask(step)));
        continue;
      }
      const threads = threaded.some((busy) => busy.stage === stage) ? runtime.threads : 1;
      const options = { threads, gpu: stage.place === "gpu" ? gpu : void 0 };
      const outputs = stage.steps.filter((step) => leaving.has(step));
      tasks.push(await modelTask(stage, outputs, constants, runtime, options));
    }
  } catch (error) {
    await freeTasks(tasks);
    throw error;
  }
  return tasks;
};
async function newGpu() {
  const adapter = await Object(globalThis.navigator).gpu?.requestAdapter();
  if (!adapter) return void 0;
  const limits = [
    "maxBufferSize",
    "maxStorageBufferBindingSize",
    "maxStorageBuffersPerShaderStage",
    "maxTextureDimension2D"
  ];
  return adapter.requestDevice({
    requiredFeatures: ["subgroups"].filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(limits.map((name) => [name, adapter.limits[name]]))
  });
}
var timeline = Promise.resolve();
function enqueue2(task) {
  const result = timeline.then(task);
  const ignore = () => {
  };
  timeline = result.then(ignore, ignore);
  return result;
}
var loading;
var sharedGpu;
async function requestGpu() {
  const gpu = sharedGpu ??= await newGpu();
  gpu?.lost.then(() => sharedGpu === gpu && (sharedGpu = void 0));
  return gpu;
}
async function startLiteRt(folder, gpu) {
  const load = () => loadRuntime(folder);
  const runtime = await (loading = loading?.catch(load) ?? load());
  return {
    library: "litert",
    backend: gpu ? "webgpu" : "wasm",
    threads: runtime.threads,
    createTensor({ dataType, shape }) {
      const values = new (workingArray(dataType))(product(shape));
      return { values: () => values, free() {
      } };
    },
    createConstant(descriptor) {
      const bytes = new Uint8Array(byteLengthOf(descriptor));
      return { bytes: () => bytes, free() {
      } };
    },
    compile: (roots) => compile3(
      roots,
      (step) => REWRITES2[step.op ?? ""]?.(step),
      (step) => Boolean(kernelOf(step)),
      planOn(runtime, gpu)
    ),
    enqueue: enqueue2
  };
}

// bridge/web/polyfill/index.js
function foldersOf({ litert, folders = [import.meta.url] }) {
  if (!litert) return folders.map((folder) => new URL("litert/", folder));
  return [new URL(`${litert}`.replace(/\/?$/, "/"), globalThis.document?.baseURI ?? location.href)];
}
var ML = class {
  #options;
  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }
  /** @param {{ accelerated?: boolean, deviceType?: string, powerPreference?: string }} options */
  async createContext({ accelerated, deviceType, powerPreference } = {}) {
    const wantsGpu = deviceType ? deviceType !== "cpu" && accelerated !== false : accelerated ?? powerPreference === "high-performance";
    const { library } = this.#options;
    check(!library || library === "litert", `library must be "litert", not "${library}"`);
    const gpu = wantsGpu ? await requestGpu() : void 0;
    if (!gpu && !library) return new MLContext(await startEngine(this.#options));
    const failures = [];
    for (const folder of foldersOf(this.#options)) {
      try {
        return new MLContext(await startLiteRt(folder, gpu));
      } catch (error) {
        failures.push(`cannot load LiteRT.js from ${folder}: ${Object(error).message ?? error}`);
      }
    }
    const advice = "Run `webnn-bridge polyfill BUNDLE`, or set the option `litert`.";
    throw new Error([...failures, advice].join("\n"));
  }
};
function createWebNN(options = {}) {
  return { ml: new ML(options), ML, MLContext, MLGraph, MLGraphBuilder, MLOperand, MLTensor };
}
export {
  createWebNN
};
