"""Graphs of a few nodes, on each of which some backend has been seen to need a workaround."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bridge.ir import Array, DataType, Value, ops
from bridge.lower.attention import attention
from bridge.probe.operands import Operands, Sample

# Each with the name of the rule that works around it. Its operands are all inputs.
PATTERNS: list[tuple[str, Sample]] = []
_LARGE = 123456789


def _needs(workaround: str) -> Callable[..., None]:
    return lambda *samples: PATTERNS.extend((workaround, sample) for sample in samples)


def _weight(*shape: int) -> Value:
    return ops.constant(np.cos(np.arange(np.prod(shape)) * 1.7).reshape(shape), DataType.float32)


def _integers(m: Operands, data: ArrayLike = range(-5, 6)) -> Value:
    return m.of(data, DataType.int32)


def _quantization(scale: ArrayLike, dtype: str, rank: int, zero: int = 1) -> tuple[Value, Value]:
    scales: Array = np.array(scale, np.float32, ndmin=rank)
    return ops.constant(scales), ops.constant(np.full(scales.shape, zero), DataType(dtype))


def _rounded(x: Value, scale: ArrayLike = 0.25, dtype: str = "uint8", zero: int = 1) -> Value:
    parameters = _quantization(scale, dtype, x.rank, zero)
    return ops.dequantize_linear(ops.quantize_linear(x, *parameters), *parameters)


def _stored(values: ArrayLike, scale: ArrayLike, dtype: str = "uint8") -> Value:
    weight = ops.constant(values, DataType(dtype))
    return ops.dequantize_linear(weight, *_quantization(scale, dtype, weight.rank, 0))


def _scaled_by_an_input(m: Operands) -> Value:
    values, zero = (m.filled(shape, 3, DataType.uint8) for shape in (m.shape, (1, 1)))
    return ops.dequantize_linear(values, m.filled((1, 1), 0.5), zero)


def _no_rows(m: Operands) -> Value:
    return ops.slice(m(2, 4), [0, 0], [0, 4])


def _also(x: Value, reader: Callable[[Value], Value]) -> list[Value]:
    return [x, reader(x)]


def _normalized(x: Value, exponent: int = 2, keep: bool = True) -> Value:
    centred = x - ops.reduce_mean(x, axes=[1], keep_dimensions=keep)
    variance = ops.reduce_mean(centred**exponent, axes=[1], keep_dimensions=True)
    return centred / ops.sqrt(variance + 0.1) * _weight(4) + _weight(4)


def _scaled_many_times(x: Value, rows: Value) -> Value:
    return reduce(lambda y, shift: y * ops.tanh(rows + shift) + x, range(1, 17), x)


def _attention(m: Operands, *batch: int) -> Value:
    scores = m(*batch, 3, 5) @ m(*batch, 5, 3)
    return ops.softmax(scores, scores.rank - 1) @ m(*batch, 3, 5)


def _padded_pool(x: Value, op: Any, pad: int, dilation: int) -> Any:
    form = {"window_dimensions": [2, 2], "padding": [pad] * 4, "dilations": [dilation] * 2}
    return op(x, **form)


# Precision

_WHOLE = np.arange(1, 200)
_needs("preciseTail")(
    lambda m: ops.log(ops.sigmoid(m.of(range(-60, 0)))),
    lambda m: ops.log(ops.softplus(m.of(range(-60, 0)))),
)
_needs("neverNegative")(lambda m: ops.sqrt(ops.softplus(m.of(np.linspace(-40, 0, 400)))))
_needs("exactQuotient")(lambda m: ops.floor(m.of(_WHOLE) / ops.constant(_WHOLE, DataType.float32)))
_needs("quantizeExactly")(
    lambda m: ops.quantize_linear(m.of(_WHOLE * 3), *_quantization(_WHOLE * 2, "int8", 1))
)
_needs("inShortSums")(
    lambda m: (ops.reduce_mean(ops.tile(m.of([[0.1, 0.7]]), [2**19, 1]), axes=[0]) - 0.1) * 100
)
_needs("roundByFloor")(lambda m: ops.round_even(m.of(np.arange(-4, 4) + 0.5)))
_needs("withOperandsSwapped")(lambda m: ops.greater(m.of([np.nan, 1]), m.of([0, np.nan])))
_needs("withOperandsSwapped")(lambda m: ops.greater_or_equal(m.of([np.nan, 1]), m.of([0, np.nan])))
_needs("ofHalves")(lambda m: ops.reduce_max(m.of([[-np.inf] * 3, [0, 1, 2]]), axes=[1]))
_needs("nanByInequality")(lambda m: ops.where(ops.is_nan(x := m() + m()), x + 1, x))
_needs("infiniteByEquality")(lambda m: ops.where(ops.is_infinite(x := m() + m()), x + 1, x))
_needs("hiddenResult")(lambda m: (m(2, 8) + 4096) @ _weight(8, 8) - 4096 * _weight(8))
_needs("withAZeroTerm")(lambda m: ops.transpose(x := _no_rows(m)) @ x + _weight(4))
_needs("biasApart")(lambda m: ops.gemm(m(2, 8) + 4096, _weight(8, 8), c=-4096 * _weight(8)))

# Integers

_needs("betweenCopies")(lambda m: ops.reduce_sum(_integers(m, [[1, 2, 4]]), axes=[1]) + _LARGE)
_needs("clampByMinAndMax")(
    lambda m: (x := _integers(m)) * ops.clamp(x + 3, min_value=0, max_value=6)
)
_needs("reluByMax")(lambda m: ops.relu(_integers(m) + _LARGE) + 2)
_needs("extremeByWhere")(lambda m: ops.max(x := _integers(m) + _LARGE, x * -1))
_needs("extremeByWhere")(lambda m: ops.min(ops.relu(x := _integers(m) + _LARGE), x.scalar(2**30)))
_needs("hiddenOperands")(
    lambda m: ops.where(x := ops.lesser(m(), m()), x, ops.lesser(m(), m())),
    lambda m: [
        ops.reshape(x := ops.arg_max(m(3, 2, 4), 2, keep_dimensions=True), [6]),
        ops.reverse(ops.reshape(x, [1, 6]) + 1),
    ],
)
_needs("splitBySlices")(
    lambda m: ops.logical_not(ops.split(m.of([0, 1, 1, 0], DataType.uint8), 2)[0])
)
_needs("sumByCumulativeSum")(lambda m: ops.reduce_sum(_integers(m, [2**31 - 1, 5])))
_needs("l1BySum")(lambda m: ops.reduce_l1(_integers(m, [2**31 - 1, 5])))
_needs("sumSquareBySum")(lambda m: ops.reduce_sum_square(_integers(m, [2**16, 5])))

_needs("inACommonType")(
    lambda m: ops.reduce_max(m.of([1, 2], DataType.uint32)),
    lambda m: ops.top_k(m.of([1, 2], DataType.uint32), 1, 0),
    lambda m: ops.logical_not(ops.top_k(m.of([0, 1, 1], DataType.uint8), 2, 0)[0]),
    lambda m: ops.where(ops.lesser(m(2), m(2)), *(m.of([1, n], DataType.uint64) for n in (2, 3))),
    lambda m: ops.sign(m.of([np.nan, -2], DataType.float16)),
)

# Windows

_needs("afterHiddenPadding")(
    lambda m: _padded_pool(m(1, 2, 2, 4), ops.average_pool2d, 2, 1),
    lambda m: _padded_pool(m(1, 2, 5, 5), ops.average_pool2d, 1, 3),
    lambda m: _padded_pool(m(1, 2, 2, 4), ops.max_pool2d, 1, 3),
    lambda m: ops.conv2d(m(1, 1, 3, 3), _weight(1, 1, 1, 3), padding=[5, 0, 4, 5], bias=_weight(1)),
    lambda m: ops.conv2d(m(1, 1, 4, 4), _weight(3, 1, 4, 4), padding=[1] * 4, strides=[1, 3]),
)
_needs("onOneWindow")(lambda m: ops.conv2d(m(1, 1, 6, 6), _weight(3, 1, 4, 4), strides=[1, 3]))
_needs("linearByGather")(lambda m: ops.resample2d(m(1, 1, 7, 7), mode="linear", sizes=[31, 31]))
_needs("nearestByGather")(lambda m: ops.resample2d(m(1, 1, 7, 7), sizes=[31, 31]))
_needs("convolutionByMatmul")(lambda m: ops.conv2d(m(1, 2, 5, 5), m(2, 2, 2, 2), dilations=[2, 2]))
_needs("transposedByConvolution")(lambda m: ops.conv_transpose2d(m(1, 2, 3, 3), m(2, 2, 2, 2)))

# Fusions

_needs("copiedOperands")(
    lambda m: ops.clamp(ops.relu(m(3, 4)), min_value=0.25),
    lambda m: ops.max(_weight(1, 1), 0 * m(3, 4)),
)
_needs("hiddenOperands")(
    lambda m: _also(
        ops.conv2d(m(1, 4, 4, 2), _weight(2, 3, 3, 2), input_layout="nhwc", filter_layout="ohwi"),
        ops.relu,
    ),
    lambda m: [ops.abs(x := ops.concat([m(3), m(2)], 0)), -x],
    lambda m: _normalized(m(4, 4), exponent=4),
    lambda m: ops.identity(ops.sin(m(4))) * (1 / ops.exp(m(4))),
    lambda m: ops.softmax((x := m(3, 3) * 0.5) * 0.25 @ ops.transpose(x), 1) @ x,
    lambda m: ops.relu(x := m(4, 4, 4)) - _weight(4) * ops.relu(-x),
    lambda m: (x := m(4, 4)) / (ops.exp(-(x * _weight(4))) + 1),
    lambda m: (x := m(4, 3)) * ops.sigmoid(x * m(1)),
    lambda m: ops.prelu(m(1, 5, 1, 3) @ _weight(3, 16), _weight(5, 1, 1)),
    lambda m: ops.conv2d(m(1, 1, 4, 3) * _weight(4, 1), _weight(2, 1, 4, 2), padding=[1, 1, 0, 0]),
    lambda m: ops.conv_transpose2d(
        ops.pad(m(4, 4, 4, 4), [0, 0, 1, 1], [0, 0, 1, 1]),
        _weight(4, 4, 3, 3),
        padding=[1] * 4,
        strides=[2, 2],
    ),
    lambda m: _rounded(_padded_pool(_rounded(m(1, 2, 4, 4)), ops.average_pool2d, 0, 2)),
    lambda m: [
        ops.conv2d(x := ops.relu(m(1, 8, 9, 16)), _weight(4, 16, 1, 1), input_layout="nhwc"),
        ops.reshape(x, [72, 16]),
    ],
)
_needs("hiddenResult")(lambda m: (x := ops.exp(m(4, 4))) / ops.reduce_sum(x, axes=[1]))
_needs("withAxesKept")(lambda m: _normalized(m(4, 4), keep=False))
_needs("layerNormalizationByMeans")(lambda m: ops.layer_normalization(m(2, 3), axes=[]))
_needs("withoutReducing")(lambda m: ops.reduce_l1(m(2, 1, 1, 3), axes=[1, 2]))
_needs("withEqualRanks")(lambda m: (m(2, 2, 3, 3, 2) @ m(3, 2, 8) - _weight(8)) * _weight(8))
_needs("withEqualRanks")(lambda m: ops.min(ops.slice(ops.erf(m(24)), [0], [1]), _weight(1, 1, 1)))
_needs("fromBatchFirstCopy")(
    lambda m: [
        *ops.gru(x := m(2, 3, 7), _weight(1, 6, 7), _weight(1, 6, 2), 2, 2, return_sequence=True),
        ops.transpose(x, permutation=[1, 0, 2]),
    ]
)
_needs("copiedResult")(
    lambda m: ops.transpose(attention(*(m(1, 4, 4, 8) for _ in "qkv")), permutation=[0, 2, 1, 3]),
    lambda m: _also(_attention(m, 17) + m(17, 3, 5), ops.erf),
    lambda m: ops.reduce_mean(m(4, 4, 4), axes=[2], keep_dimensions=True) * _weight(4, 1),
)
_needs("copiedOperands")(
    lambda m: _scaled_many_times(m(4, 32), m(4, 1)),
    lambda m: ops.gather_elements(
        ops.slice(m(4, 4), [0, 0], [4, 2]), _integers(m, [[3, 0], [1, 2]] * 2)
    ),
    lambda m: ops.transpose(
        ops.resample2d(
            2 * ops.sin(ops.transpose(m(1, 2, 3, 2), permutation=[0, 2, 3, 1])),
            mode="linear",
            sizes=[3, 5],
        ),
        permutation=[0, 3, 1, 2],
    ),
)

# NaN and infinity


def _with(m: Operands, number: float) -> Value:
    """An image with this number in its first row, and in one more cell."""
    cells = np.cos(np.arange(96.0)).reshape(1, 4, 4, 6)
    cells[0, 0, 0] = cells[0, 2, 2, 2] = number
    return m.of(cells)


def _pooled(x: Value) -> Value:
    return ops.max_pool2d(x, window_dimensions=[1, 3], padding=[0, 0, 1, 1])


_needs("keepingNan")(
    lambda m: ops.is_nan(ops.reduce_max(_with(m, np.nan), axes=[2]) + 1),
    lambda m: ops.arg_max(_with(m, np.nan), 2),
)
_needs("overflowing")(lambda m: ops.is_infinite((x := m.of([3, 300], DataType.float16)) * x))
_needs("ofHalves")(
    lambda m: ops.is_infinite(_pooled(_with(m, -np.inf))),
    lambda m: _pooled(ops.where(ops.equal(x := _with(m, 0), x.scalar(0)), x.scalar(-np.inf), x)),
)
_needs("keepingInfinity")(lambda m: ops.is_infinite(ops.gelu(_with(m, np.inf))))
_needs("unsaturated")(
    lambda m: ops.is_infinite(_with(m, np.inf) ** 3),
    lambda m: ops.is_nan(ops.conv2d(_with(m, np.nan), m(3, 4, 1, 2))),
)
_needs("withoutSpreading")(
    lambda m: ops.is_nan(ops.conv2d(_with(m, np.nan), _weight(4, 1, 1, 2), groups=4))
)

# Quantization

_QUANTIZED = np.arange(16).reshape(4, 4)
_needs("hiddenOperands")(
    lambda m: _rounded(_rounded(m(4, 3) + 1.5, 0.03, zero=3), 0.25, zero=7),
    lambda m: _rounded(ops.sigmoid(_rounded(m(2, 2))), [0.1, 0.01]),
    lambda m: _also(ops.sin(m(2, 3)), lambda x: _rounded(ops.transpose(x))),
    lambda m: _rounded(
        ops.gemm(_rounded(m(4, 4)), _stored(_QUANTIZED, [[0.01], [0.1], [0.2], [0.4]])), 0.125
    ),
)
_needs("withUnsignedSteps")(
    lambda m: _rounded(
        _rounded(m.filled([1, 16], 254), 1) @ _stored(np.full((16, 16), 127), 1, "int8"), 4096
    ),
    lambda m: _rounded(
        _rounded(m(2, 3, 4), dtype="int8") @ _stored(_QUANTIZED, 0.125, "int8") + _weight(4),
        dtype="int8",
    ),
)
_needs("inTwoHalves")(
    lambda m: _rounded(
        ops.conv2d(
            _rounded(m.filled([1, 16, 2, 2], 254), 1),
            _stored(np.full((16, 16, 1, 1), 127), 1, "int8"),
        ),
        4096,
    )
)
_needs("roundedFirst")(
    lambda m: ops.conv2d(
        _rounded(m.of(np.arange(0.5, 64).reshape(1, 1, 8, 8) * 0.3), 0.3),
        _stored([[[[1]]]], 1, "int8"),
    )
)
_needs("dequantizeByArithmetic")(
    lambda m: _rounded(m(4, 4), [[0.1], [0.2], [0.3], [0.4]]) @ _stored(_QUANTIZED, 0.125)
)
_needs("quantizeByArithmetic")(
    lambda m: _rounded(
        ops.transpose(m(1, 4, 4, 4), permutation=[0, 3, 1, 2]), np.full((1, 2, 4, 4), 0.25)
    )
)
_needs("hiddenResult")(
    lambda m: _rounded(ops.where(ops.lesser(m(), m()), x := _scaled_by_an_input(m), x))
)
_needs("quantizeIn8Bits")(lambda m: _rounded(ops.relu(m()), dtype="int4"))
_needs("from8Bits")(
    lambda m: _rounded(
        ops.max_pool2d(_rounded(m(1, 2, 4, 4), dtype="int4"), window_dimensions=[3, 3]),
        dtype="int4",
    )
)
_needs("inHiddenSteps")(
    lambda m: ops.sign(
        ops.dequantize_linear(m.of([99, 100], DataType.uint8), *_quantization(0.1, "uint8", 1, 100))
    )
)
_needs("hiddenResult")(
    lambda m: (
        m(3, 32) @ _stored(np.arange(1024).reshape(32, 32) % 7, np.arange(1, 33)[:, None] / 64)
    )
)
