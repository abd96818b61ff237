"""The steps of which random graphs are made. Each takes a builder and a value to build on.

Many decompose what the optimizer fuses, or nearly that. A step that does not suit its value raises
GraphError, as the operators do.
"""

import math

import numpy as np

from bridge.ir import OPS, DataType, ops
from bridge.ir.op import require
from bridge.ir.ops.checks import permuted, with_size
from bridge.ir.types import NUMBERS, float16, int32
from bridge.lower import shapes
from tests.legalize.random_nodes import POOLS, RECURRENT, Case
from tests.random_graphs.builder import Builder

STEPS = []


def step(weight):
    def register(function):
        STEPS.extend([function] * weight)
        return function

    return register


def random_graph(seed):
    """A graph, its inputs' data, and the narrowest float type in it."""
    b = Builder(seed)
    while not b.attempt(b.first_input):
        pass
    wanted = b.pick(2, 4, 6, 9)
    while wanted:
        x = b.values[-1] if b.chance(0.75) else b.pick(*b.values)
        wanted -= b.attempt(lambda x=x: b.pick(*STEPS)(b, x))
    return b.graph(), b.feeds, b.real


def _narrowed(b, shape):
    """A shape that broadcasts to this one: often a scalar or one axis, as scales and biases are."""
    if shape and b.chance(0.5):
        axis = b.pick(*range(len(shape)))
        return with_size((1,) * len(shape), axis, shape[axis])[b.pick(0, axis) :]
    return [b.pick(1, size) for size in shape[b.pick(0, 0, 1, len(shape)) :]]


def _partner(b, x):
    """An earlier value of the same type, or a weight."""
    earlier = [value for value in b.values if value.type == x.type]
    return b.pick(*earlier) if earlier and b.chance(0.4) else b.weight(_narrowed(b, x.shape), x)


def _optional(b, shape, x):
    return b.weight(shape, x) if b.chance(0.6) else None


def _window(b):
    return {
        "padding": b.pick([0] * 4, [1] * 4, [0, 1, 0, 1], b.ints(4, 0, 2)),
        "strides": b.pick([1, 1], [1, 1], [2, 2], b.ints(2, 1, 3)),
        "dilations": b.pick([1, 1], [1, 1], [1, 1], b.ints(2, 1, 3)),
    }


def _image(b, x):
    require(x.rank == 4, "not an image")
    layout = b.pick("nchw", "nchw", "nhwc")
    return layout, x.shape[layout.index("c")]


@step(6)
def convolution(b, x):
    layout, channels = _image(b, x)
    groups = b.pick(1, 1, *(n for n in (2, 3, channels) if channels % n == 0))
    outs, window = groups * b.pick(1, 1, 2, 3, 8), b.pick([1, 1], [3, 3], b.ints(2, 1, 4))
    options = _window(b) | {"groups": groups, "input_layout": layout}
    if b.chance(0.75):
        op, order, shape = ops.conv2d, "oihw", [outs, channels // groups, *window]
    else:
        op, order, shape = ops.conv_transpose2d, "iohw", [channels, outs // groups, *window]
        options["output_padding"] = [b.pick(*range(stride)) for stride in options["strides"]]
    stored = b.pick(order, "ohwi")
    scale = 1 / math.sqrt(channels // groups * math.prod(window))
    filter = b.weight(permuted(shape, order, stored), x, scale)
    y = op(x, filter, filter_layout=stored, bias=_optional(b, [outs], x), **options)
    return b.pick(_same, _same, batch_norm, scale_and_shift, activation)(b, y, layout.index("c"))


def _same(b, x, axis):
    return x


@step(4)
def pool(b, x):
    layout, _ = _image(b, x)
    if b.chance(0.15):
        return b.pick(*POOLS)(x, layout=layout)
    form = {"layout": layout, "output_shape_rounding": b.pick("floor", "floor", "ceil")}
    return b.pick(*POOLS)(x, window_dimensions=b.ints(2, 1, 3), **form, **_window(b))


@step(2)
def padded_window(b, x):
    layout, _ = _image(b, x)
    before, after = (permuted([0, 0, *b.ints(2, 0, 2)], "nchw", layout) for _ in range(2))
    mode, value = b.pick("constant", "constant", "edge", "reflection"), b.pick(0, 0, 0, -2)
    return b.pick(convolution, pool)(b, ops.pad(x, before, after, mode=mode, value=value))


@step(1)
def resample(b, x):
    _image(b, x)
    axes = b.pick((2, 3), (2, 3), (1, 2))
    sizes = b.pick([2 * x.shape[axis] for axis in axes], b.ints(2, 1, 11))
    return ops.resample2d(x, mode=b.pick("linear", "nearest-neighbor"), sizes=sizes, axes=axes)


@step(1)
def batch_norm(b, x, axis=None):
    require(x.rank, "a scalar")
    axis = b.axis(x) if axis is None else axis
    size = [x.shape[axis]]
    mean, variance = b.weight(size, x), b.weight(size, x, 0.2, 1.5)
    affine = {"scale": _optional(b, size, x), "bias": _optional(b, size, x)}
    return ops.batch_normalization(x, mean, variance, axis=axis, epsilon=1e-3, **affine)


@step(2)
def scale_and_shift(b, x, axis=None):
    for _ in range(b.pick(1, 2, 3)):
        along = axis is not None and b.chance(0.7)
        shape = with_size((1,) * x.rank, axis, x.shape[axis]) if along else _narrowed(b, x.shape)
        op = b.pick(ops.add, ops.sub, ops.mul, ops.mul, ops.div)
        operands = [x, b.weight(shape, x, 0.3, b.pick(1.5, -1.5))]
        x = op(*operands[:: b.pick(1, 1, 1, -1)])
    return x


@step(2)
def normalization(b, x):
    if x.rank == 4 and b.chance(0.4):
        layout, channels = _image(b, x)
        affine = {name: _optional(b, [channels], x) for name in ("scale", "bias")}
        return ops.instance_normalization(x, layout=layout, **affine)
    axes = b.pick([x.rank - 1], b.axes(x))
    require(x.rank, "a scalar")
    affine = {name: _optional(b, [x.shape[a] for a in axes], x) for name in ("scale", "bias")}
    return ops.layer_normalization(x, axes=axes, epsilon=b.pick(1e-5, 0.1), **affine)


@step(2)
def decomposed_normalization(b, x):
    axes = b.pick([x.rank - 1], b.axes(x, least=min(x.rank, 1)))
    centred = x - ops.reduce_mean(x, axes=axes, keep_dimensions=True) if b.chance(0.8) else x
    square = centred * centred if b.chance(0.5) else centred**2
    others = axes if b.chance(0.85) else b.axes(x)
    deviation = ops.sqrt(ops.reduce_mean(square, axes=others, keep_dimensions=True) + 0.01)
    unit = centred / deviation if b.chance(0.6) else centred * ops.reciprocal(deviation)
    return scale_and_shift(b, unit, x.rank - 1) if x.rank and b.chance(0.7) else unit


@step(4)
def activation(b, x, axis=None):
    plain = b.pick(
        ops.relu, ops.relu, ops.sigmoid, ops.tanh, ops.gelu, ops.hard_swish, ops.softplus, ops.elu,
        ops.softsign, ops.hard_sigmoid, ops.leaky_relu, ops.abs, ops.neg, ops.exp, ops.erf,
    )  # fmt: skip
    return b.pick(
        lambda: plain(x),
        lambda: plain(x),
        lambda: ops.clamp(x, min_value=b.pick(0, -1, -np.inf), max_value=b.pick(1, 6, np.inf)),
        lambda: ops.prelu(x, b.weight(_narrowed(b, x.shape), x)),
    )()


@step(2)
def decomposed_activation(b, x):
    root, six = b.pick(2**0.5, 2**0.5, 1.5), b.pick(6, 6, 5)
    return b.pick(
        lambda: x * (ops.erf(x / root) + 1) * 0.5,
        lambda: x * 0.5 * (1 + ops.erf(x * (1 / root))),
        lambda: x * ops.clamp(x + 3, min_value=0, max_value=six) / 6,
        lambda: x * ops.hard_sigmoid(x, alpha=1 / six),
        lambda: x * ops.sigmoid(x),
        lambda: x * ops.tanh(ops.softplus(x)),
        lambda: ops.min(ops.max(x, x.scalar(0)), x.scalar(six)),
        lambda: ops.max(x, x * b.pick(0.1, 2, -1)),
    )()


@step(4)
def arithmetic(b, x):
    op = b.pick(ops.add, ops.add, ops.sub, ops.mul, ops.div, ops.max, ops.min)
    return op(*[x, _partner(b, x)][:: b.pick(1, -1)])


@step(2)
def choice(b, x):
    compare = b.pick(ops.equal, ops.not_equal, ops.lesser, ops.greater, ops.greater_or_equal)
    test = compare(x, _partner(b, x))
    if b.chance(0.4):
        combine = b.pick(ops.logical_and, ops.logical_or, ops.logical_xor)
        test = combine(ops.logical_not(test), ops.lesser_or_equal(x, _partner(b, x)))
    return b.pick(ops.where(test, x, _partner(b, x)), ops.cast(test, x.dtype) * x, test)


@step(2)
def conversion(b, x):
    types = [b.real, b.real, *map(DataType, ("float32", "int32", "int64", "int8", "uint8"))]
    if x.dtype.is_float and b.chance(0.3):
        return b.pick(ops.floor, ops.ceil, ops.round_even, ops.sign)(x)
    y = ops.cast(x, b.pick(*types))
    return ops.cast(y, x.dtype) if b.chance(0.5) else y


@step(4)
def transposition(b, x):
    usual = [(0, 2, 3, 1), (0, 3, 1, 2)] if x.rank == 4 else []
    return ops.transpose(x, permutation=b.pick(b.rng.permutation(x.rank), *usual))


@step(4)
def reshaping(b, x):
    shape = list(x.shape or [1])
    for _ in range(b.pick(1, 1, 2)):
        at = b.pick(*range(len(shape)))
        factor = b.pick(*(n for n in range(1, shape[at] + 1) if shape[at] % n == 0))
        if len(shape) < 4 or b.chance(0.4):
            shape[at : at + 1] = [factor, shape[at] // factor]
        else:
            shape[at : at + 2] = [math.prod(shape[at : at + 2])]
    require(len(shape) <= 7, "too many axes")
    return ops.reshape(x, b.rng.permutation(shape) if b.chance(0.2) else shape)


@step(4)
def rearrangement(b, x):
    require(x.rank, "a scalar")
    axis = b.axis(x)
    size = x.shape[axis]
    cut = b.pick(*range(size))
    fill = [b.pick(0, 0, 1) for _ in x.shape]
    return b.pick(
        lambda: shapes.strided_slice(x, {axis: slice(cut, None, b.pick(1, 1, 2, -1))}),
        lambda: ops.concat([x, activation(b, x), x][: b.pick(1, 2, 3)], axis),
        lambda: ops.concat(shapes.split(x, [cut, size - cut], axis)[:: b.pick(1, -1)], axis),
        lambda: ops.split(x, [max(cut, 1), size - max(cut, 1)], axis=axis),
        lambda: ops.gather(x, b.feed(b.rng.integers(-size, size, b.pick((), 3)), int32), axis=axis),
        lambda: ops.pad(x, fill, fill[::-1], value=b.pick(0, 1)),
        lambda: ops.expand(x, [b.pick(n, 3) if n == 1 else n for n in x.shape]),
        lambda: ops.tile(x, [n + 1 for n in fill]),
        lambda: ops.reverse(x, axes=b.axes(x)),
    )()


@step(3)
def reduction(b, x):
    keep = {"keep_dimensions": b.chance(0.6)}
    op = b.pick(ops.reduce_mean, *(op for op in OPS.values() if op.name.startswith("reduce")))
    return b.pick(
        lambda: op(x, axes=b.axes(x), **keep),
        lambda: op(x, axes=b.pick([2, 3], [1, 2], [x.rank - 1]), **keep),
        lambda: ops.softmax(x, b.axis(x)),
        lambda: b.pick(ops.arg_max, ops.arg_min)(x, b.axis(x), **keep),
    )()


@step(4)
def dense(b, x):
    require(x.rank >= 2 and x.dtype.is_float, "not a matrix")
    inner, outs, flip = x.shape[-1], b.pick(1, 3, 8, 16), b.chance(0.5)
    shape = (outs, inner) if flip else (inner, outs)
    weight = _quantized(b, shape, x) if b.chance(0.3) else b.weight(shape, x, inner**-0.5)
    if x.rank == 2 and b.chance(0.5):
        bias = _optional(b, _narrowed(b, (x.shape[0], outs)), x)
        y = ops.gemm(x, weight, c=bias, b_transpose=flip, alpha=b.pick(1, 0.5), beta=b.pick(1, 2))
    else:
        y = x @ (ops.transpose(weight) if flip else weight)
    return b.pick(_same, scale_and_shift, batch_norm, activation)(b, y, y.rank - 1)


def _quantized(b, shape, x):
    dtype = DataType(b.pick("int8", "uint8", "int4", "uint4"))
    blocks = [b.pick(1, size, size // 2 if size % 2 == 0 else 1) for size in shape]
    low, high = dtype.bounds
    steps, zero = (b.rng.integers(low, high + 1, sizes) for sizes in (shape, blocks))
    scale = (b.rng.random(blocks) + 0.5) / (high - low)
    operands = zip((steps, scale, zero * b.pick(0, 1)), (dtype, x.dtype, dtype), strict=True)
    return ops.dequantize_linear(*(ops.constant(*operand) for operand in operands))


@step(1)
def requantization(b, x):
    require(x.dtype.is_float, "not real")
    blocks = [b.pick(1, 1, 1, size) for size in x.shape]
    scale = ops.constant(b.rng.choice([0.25, 0.1, 0.03], blocks), x.dtype)
    zero = ops.constant(b.rng.integers(0, 9, blocks), b.pick("int8", "uint8"))
    return ops.dequantize_linear(ops.quantize_linear(x, scale, zero), scale, zero)


@step(2)
def attention(b, x):
    require(x.rank >= 2 and x.dtype.is_float, "not a sequence")
    keys, values = (b.weight(x.shape, x) if b.chance(0.5) else x for _ in range(2))
    scores = x @ shapes.swap_axes(keys, -1, -2) * x.shape[-1] ** -0.5
    length, lowest = x.shape[-2], b.pick(-np.inf, float(np.finfo(x.dtype.numpy).min), -1e4)
    visible = b.feed(np.tri(length), DataType.uint8)
    hidden = ops.triangular(shapes.full([length, length], lowest, x.dtype), diagonal=1)
    scores = b.pick(scores, scores + hidden, ops.where(visible, scores, x.scalar(lowest)))
    return ops.softmax(scores, x.rank - 1) @ values


@step(1)
def recurrence(b, x):
    require(x.rank == 3 and x.shape[0] < 5, "not a short sequence")
    (op, gates), size = b.pick((ops.gru, 3), (ops.lstm, 4)), b.pick(1, 3)
    direction = b.pick("forward", "backward", "both")
    rows = (1 + (direction == "both"), gates * size)
    weights = [b.weight((*rows, n), x, n**-0.5) for n in (x.shape[2], size)]
    form = {"direction": direction, "return_sequence": b.chance(0.5), "bias": _optional(b, rows, x)}
    return op(x, *weights, x.shape[0], size, **form)


class _Continuation(Case):
    """A random call of any operator, whose data operand is cut from an earlier value."""

    def __init__(self, builder, op, x):
        self.builder, self.source = builder, x
        dtypes = NUMBERS if op is ops.dequantize_linear else {x.dtype}
        require(op.dtypes & dtypes, "the wrong type")
        super().__init__(op, int(builder.rng.integers(2**31)), dtypes, specials=(), extreme=False)

    def value(self, data, dtype, constant=0.0):
        require(dtype != float16 or self.builder.real == float16, "too coarse for this graph")
        if dtype.bits == 4 or self.chance(constant):
            return ops.constant(np.asarray(data).astype(dtype.numpy), dtype)
        return self.builder.feed(data, dtype)

    def tensor(self, shape, dtype=None, constant=0.0, plain=False):
        x, size = self.source, math.prod(shape)
        if constant or (dtype or self.dtype) != x.dtype:
            return super().tensor(shape, dtype, constant, plain)
        enough = shapes.tile(shapes.flatten(x), [-(-size // x.size)])
        return shapes.reshape(shapes.narrow(enough, 0, 0, size), shape)


_ANY_OP = [op for op in OPS.values() if op.operand_names and op not in RECURRENT]


@step(8)
def any_operator(b, x):
    return _Continuation(b, b.pick(*_ANY_OP), x).node.outputs
