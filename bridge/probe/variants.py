"""The options, shapes and values on which backends are known to part from the specification."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any, get_args

import numpy as np

from bridge.ir import DataType, Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.ops.checks import permuted
from bridge.ir.ops.conv import FilterLayout, TransposedFilterLayout
from bridge.ir.types import int32, int64
from bridge.probe.operands import Operands, Sample
from bridge.probe.plain import PLAIN, convolution, image, quantized, recurrent

_PADS = [(0, 0), (1, 1), (0, 1), (1, 0), (2, 2), (1, 2)]
_BINARY = [op for op in PLAIN if op.positional == ("a", "b") and op not in (ops.gemm, ops.matmul)]


def variants() -> Iterator[Sample]:
    windows, layers = (_pools, _convolutions), (_layers, _recurrence, _quantization)
    for family in (*windows, *layers, _indexing, _movement, _arithmetic):
        yield from family()


def _pool(m: Operands, op: AnyOp, size: int, **options: Any) -> Any:
    # With negative data, a maximum shows whether the padding took part.
    x = -np.arange(1, 2 * size * size + 1) * 7 % 23 / 4 - 7
    shape = permuted((1, 2, size, size), "nchw", options.get("layout", "nchw"))
    return op(m.of(x.reshape(shape)), **options)


def _pools() -> Iterator[Sample]:
    for op in ops.POOLS:
        pool = partial(_pool, op=op, size=7, window_dimensions=(3, 3))
        for size, pads, stride in product((6, 7), _PADS, (1, 2)):
            yield partial(pool, size=size, padding=pads * 2, strides=(stride, stride))
        for pads, stride in product(_PADS[:2] + _PADS[4:5], (1, 2)):
            yield partial(pool, dilations=(2, 2), padding=pads * 2, strides=(stride, stride))
        for pads in _PADS[:3]:
            yield partial(pool, layout="nhwc", padding=pads * 2)
        for pads in ((3, 3), (0, 3)):
            yield partial(pool, padding=pads * 2)
        yield partial(pool, window_dimensions=None)
        yield partial(pool, strides=(9, 9))
        yield partial(pool, window_dimensions=(1, 1), strides=(2, 2))
        yield partial(pool, window_dimensions=(2, 3), strides=(3, 1))


def _convolutions() -> Iterator[Sample]:
    for op, filters in ((ops.conv2d, FilterLayout), (ops.conv_transpose2d, TransposedFilterLayout)):
        conv = partial(convolution, op=op)
        for pads, stride in product(_PADS, (1, 2)):
            yield partial(conv, padding=pads * 2, strides=(stride, stride))
        for groups, step, batch in product((1, 2, 4), (1, 2), (1, 2)):
            yield partial(conv, groups=groups, dilations=(step, step), batch=batch)
        for layout, filter_layout in product(("nchw", "nhwc"), get_args(filters)):
            yield partial(conv, input_layout=layout, filter_layout=filter_layout)
        yield partial(conv, dilations=(2, 2), strides=(2, 2))
        yield partial(conv, groups=4, strides=(2, 2), size=5)
        yield partial(conv, size=3, strides=(9, 9))
        yield partial(conv, size=1, window=1, strides=(2, 2))
        yield partial(conv, window=1, biased=False)
        yield partial(conv, window=1, groups=4)
    transposed = partial(convolution, op=ops.conv_transpose2d, size=4, strides=(2, 2))
    for pads, window, extra in product(_PADS, (2, 3, 4), (0, 1)):
        yield partial(transposed, padding=pads * 2, window=window, output_padding=(extra, extra))
    yield lambda m: ops.conv2d(_masked(m, (1, 2, 4, 4)), m(2, 1, 1, 1), groups=2)


def _masked(m: Operands, shape: tuple[int, ...]) -> Value:
    """Data with -inf above the diagonal, as in an attention mask."""
    return m.of(np.where(np.triu(np.ones(shape), 1), -np.inf, 1))


def _indexed(m: Operands, op: AnyOp, at: list[int]) -> Any:
    x, indices = m(5), m.indices(np.c_[at] if op.name.endswith("ND") else at)
    return op(x, indices, m(len(at))) if "updates" in op.positional else op(x, indices)


def _deep_gather(m: Operands, rank: int) -> Value:
    return ops.gather(m(5), m.indices(np.ones((2,) * rank)))


def _indexing() -> Iterator[Sample]:
    gathers = (ops.gather, ops.gather_elements, ops.gather_nd)
    for op in (*gathers, ops.scatter_elements, ops.scatter_nd):
        for at in ([3, 0], [-1, -3], [9, 1], [-9, 1], [2, 2], [1, 4, 1]):
            yield partial(_indexed, op=op, at=at)
    for rank in range(9):
        yield partial(_deep_gather, rank=rank)


def _on(op: AnyOp, shape: tuple[int, ...], *args: Any, **options: Any) -> Sample:
    return lambda m: op(m(*shape, positive=op is ops.reduce_log_sum), *args, **options)


def _movement() -> Iterator[Sample]:
    for mode, before in product(("constant", "edge", "reflection"), ((0, 1, 2), (1, 1, 0))):
        yield _on(ops.pad, (3, 3, 4), before, (0, 2, 1), mode=mode)
    for upper, diagonal in product((True, False), (-1, 0, 1)):
        yield _on(ops.triangular, (3, 4), upper=upper, diagonal=diagonal)
    yield lambda m: ops.triangular(_masked(m, (4, 4)), upper=False)
    yield _on(ops.slice, (4, 6), (1, 0), (3, 5), strides=(1, 2))
    yield _on(ops.slice, (4, 6), (1, 0), (3, 2), strides=(1, 3))
    yield _on(ops.reverse, (3, 4), axes=[])
    for mode, size in product(("nearest-neighbor", "linear"), (2, 3, 6, 8)):
        for axes in ((2, 3), (1, 2), (0, 1)):
            yield _on(ops.resample2d, (4, 4, 4, 4), mode=mode, sizes=(size, size), axes=axes)


def _layer_normalization(m: Operands, axes: list[int]) -> Value:
    x = m(2, 3, 4)
    shape = [x.shape[axis] for axis in axes]
    return ops.layer_normalization(x, scale=m(*shape), bias=m(*shape), axes=axes)


def _layers() -> Iterator[Sample]:
    for axes in ([2], [1, 2], [2, 1], [0, 2], [1]):
        yield partial(_layer_normalization, axes=axes)
    yield _on(ops.layer_normalization, (2, 3), axes=[])
    yield lambda m: ops.instance_normalization(image(m, "nhwc"), layout="nhwc")
    yield lambda m: ops.instance_normalization(image(m), scale=m(4), bias=m(4))
    yield lambda m: ops.batch_normalization(image(m), m(4), m(4, positive=True))
    yield lambda m: ops.gemm(m(2, 3), m(4, 3), c=m(4), b_transpose=True, alpha=2, beta=3)
    yield lambda m: ops.gemm(m(3, 2), m(3, 4), c=m(2, 1), a_transpose=True)
    yield lambda m: ops.matmul(m(2, 1, 2, 3), m(3, 3, 2))


def _recurrence() -> Iterator[Sample]:
    for op in (ops.gru, ops.gru_cell, ops.lstm, ops.lstm_cell):
        choices: dict[str, Any] = {
            "layout": "rzn" if "reset_after" in op.defaults else "ifgo",
            "reset_after": False,
            "return_sequence": True,
            "activations": ("tanh", "relu", "sigmoid")[: len(op.defaults["activations"])],
        }
        options = [*choices.items(), ("direction", "backward"), ("direction", "both")]
        for name, value in options:
            if name in op.defaults:
                yield partial(_recurrent, op=op, options={name: value})
        for name in op.operand_names:
            if name in op.defaults:
                yield partial(_recurrent, op=op, options={}, given=(name,))


def _quantization() -> Iterator[Sample]:
    for op in (ops.quantize_linear, ops.dequantize_linear):
        for blocks in ((1, 1), (4, 1), (1, 4), (4, 2), (2, 2), (4, 4)):
            yield partial(quantized, op=op, blocks=blocks)
        yield partial(quantized, op=op, scale=-0.25)


def _recurrent(m: Operands, op: AnyOp, options: dict[str, Any], given: tuple[str, ...] = ()) -> Any:
    return recurrent(m, op, *given, **options)


def _of(op: AnyOp, *operands: Any, dtype: DataType | None = None, **options: Any) -> Sample:
    return lambda m: op(*(m.of(data, dtype) for data in operands), **options)


def _arithmetic() -> Iterator[Sample]:
    for op in (*_BINARY, ops.prelu):
        if DataType.float32 in op.dtypes:
            yield _of(op, [[-2], [3]], [[1, 2, 3]])
    for op, axes in product(ops.REDUCTIONS, ([], [0], [0, 2], [0, 1, 2])):
        yield _on(op, (2, 3, 2), axes=axes, keep_dimensions=len(axes) == 2)
    yield _of(ops.reduce_mean, [])
    for op in (ops.softmax, ops.arg_max, ops.arg_min, ops.cumulative_sum):
        yield _on(op, (3, 2, 4), 0)
    yield lambda m: ops.arg_max(m.of([1, 5, 5, 2]), 0)
    yield lambda m: ops.arg_min(m.of([5, 1, 1, 2]), 0)
    for exclusive, backwards in ((True, False), (False, True), (True, True)):
        yield _on(ops.cumulative_sum, (2, 4), 1, exclusive=exclusive, reversed=backwards)
    yield _on(ops.clamp, (2, 3), min_value=1, max_value=1)
    yield _of(ops.round_even, [0.5, 1.5, 2.5, -0.5, -2.5])
    for size in (20, 100, 200):
        for op in (ops.softplus, ops.sigmoid, ops.tanh, ops.gelu, ops.elu):
            yield _of(op, [size, -size])
        yield _of(ops.reduce_log_sum_exp, [size, size])
        yield _of(ops.reduce_log_sum_exp, [-size, -size])
    for largest in (1e20, np.inf):
        yield from (_of(ops.log, [largest, 2]), _of(ops.reduce_log_sum, [largest, 2]))
    for dtype, odd in ((int32, 2**24 + 1), (int64, 2**53 + 1)):
        for op in (ops.add, ops.sub, ops.mul, ops.div, ops.max, ops.pow):
            yield _of(op, [odd, -odd], [1, 1], dtype=dtype)
        for op in (ops.relu, ops.abs, ops.reduce_l1, ops.reduce_product, ops.reduce_sum):
            yield _of(op, [odd, 2, 2], dtype=dtype)
        yield _of(ops.equal, [odd], [odd - 1], dtype=dtype)
