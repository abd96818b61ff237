"""The plainest use of each operator, in whatever data type and rank is asked for."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.ir import OPS, Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.ops.checks import permuted
from bridge.ir.types import float32, int8, int32, uint8
from bridge.probe.operands import Operands, Sample


def image(m: Operands, layout: str = "nchw", size: int = 7, channels: int = 4) -> Value:
    return m(*permuted((1, channels, size, size), "nchw", layout))


def convolution(
    m: Operands,
    op: AnyOp,
    size: int = 7,
    window: int = 3,
    batch: int = 1,
    biased: bool = True,
    **options: Any,
) -> Any:
    """Four channels in, and four out."""
    order = "oihw" if op is ops.conv2d else "iohw"
    x = m(*permuted((batch, 4, size, size), "nchw", options.get("input_layout", "nchw")))
    shape = (4, 4 // options.get("groups", 1), window, window)
    w = m(*permuted(shape, order, options.get("filter_layout", order)))
    return op(x, w, bias=m(4) if biased else None, **options)


def recurrent(m: Operands, op: AnyOp, *given: str, **options: Any) -> Any:
    """Batches of two, three features and two hidden units. `given` names optional operands."""
    rows = 8 if op in (ops.lstm, ops.lstm_cell) else 6
    is_sequence = "steps" in op.positional
    sides = [1 + (options.get("direction") == "both")] if is_sequence else []
    shapes = {
        "weight": (rows, 3),
        "recurrent_weight": (rows, 2),
        "bias": (rows,),
        "recurrent_bias": (rows,),
        "peephole_weight": (6,),
    }
    args = {"input": m(3, 2, 3), "steps": 3} if is_sequence else {"input": m(2, 3)}
    for name in op.operand_names[1:]:
        if name in op.positional or name in given:
            args[name] = m(*sides, *shapes.get(name, (2, 2)))
    return op(hidden_size=2, **args, **options)


def quantized(m: Operands, op: AnyOp, blocks: Sequence[int] = (), scale: float = 0.25) -> Any:
    """Half of the values to quantize are ties. `blocks` is the scale's shape for a 4 by 4 input."""
    shape = (4, 4) if blocks else m.shape
    blocks = blocks or (1,) * m.rank
    levels = np.arange(np.prod(shape, dtype=int)).reshape(shape) % 7
    if op is ops.quantize_linear:
        return op(m.of(levels / 8), m.filled(blocks, scale), m.filled(blocks, 1, m.other or int8))
    x = m.of(levels, int8 if m.dtype.is_float else m.dtype)
    return op(x, m.filled(blocks, scale, m.other or float32), m.filled(blocks, 1, x.dtype))


def _last_cells(m: Operands) -> Value:
    return m.indices(np.full((*m.shape[:-1], 1), 2))


def _where(m: Operands) -> Value:
    x = m()
    return ops.where(m.of(np.arange(x.size).reshape(x.shape) % 2, uint8), x, m())


def _clamp(m: Operands) -> Value:
    low, high = (-0.5, 1) if m.dtype.is_float else (4, 6)
    return ops.clamp(m(), min_value=low, max_value=high)


def _cast(m: Operands) -> Value:
    return ops.cast(m(positive=True), m.other or (int32 if m.dtype == float32 else float32))


def _batch_normalization(m: Operands) -> Value:
    x, mean, variance = m(), m(3), m(3, positive=True)
    return ops.batch_normalization(x, mean, variance, scale=m(3), bias=m(3), axis=m.last)


def _default(op: AnyOp) -> Sample:
    if op.name.startswith("reduce"):
        small, positive = op is ops.reduce_sum_square, op is ops.reduce_log_sum
        return lambda m: op(m(small=small, positive=positive), axes=range(m.rank)[-1:])
    if op.name.startswith("arg"):
        return lambda m: op(m(), m.last, output_data_type=m.other or int32)
    if op.name.endswith("Pool2d"):
        return lambda m: op(image(m), window_dimensions=(2, 2))
    if op.name.startswith(("gru", "lstm")):
        return lambda m: recurrent(m, op)
    if op.name.endswith("uantizeLinear"):
        return lambda m: quantized(m, op)
    return lambda m: op(*(m(positive=op in (ops.log, ops.sqrt)) for _ in op.positional))


_SAMPLES: dict[AnyOp, Sample] = {
    ops.batch_normalization: _batch_normalization,
    ops.cast: _cast,
    ops.clamp: _clamp,
    ops.concat: lambda m: ops.concat([m(), m()], m.last),
    ops.conv2d: lambda m: convolution(m, ops.conv2d),
    ops.conv3d: lambda m: ops.conv3d(m(1, 2, 3, 3, 3), m(2, 2, 2, 2, 2)),
    ops.conv_transpose2d: lambda m: convolution(m, ops.conv_transpose2d),
    ops.cumulative_sum: lambda m: ops.cumulative_sum(m(), m.last),
    ops.expand: lambda m: ops.expand(m(*m.shape[:-1], 1) if m.rank else m(), m.shape),
    ops.gather: lambda m: ops.gather(m(), m.indices([1, 0]), axis=m.last),
    ops.gather_elements: lambda m: ops.gather_elements(m(), _last_cells(m), axis=m.last),
    ops.gather_matmul: lambda m: ops.gather_matmul(m(2, 3), m.indices([1, 0]), [m(3, 4), m(3, 4)]),
    ops.gather_nd: lambda m: ops.gather_nd(m(), m.indices([[0], [0]])),
    ops.gemm: lambda m: ops.gemm(m(2, 3), m(3, 4)),
    ops.instance_normalization: lambda m: ops.instance_normalization(image(m)),
    ops.layer_normalization: lambda m: ops.layer_normalization(m(), axes=[m.last]),
    ops.matmul: lambda m: ops.matmul(m(), m(*m.shape[:-2], 3, 2)),
    ops.pad: lambda m: ops.pad(m(), [int(n > 2) for n in m.shape], [0] * m.rank, value=1),
    ops.pow: lambda m: ops.pow(m(positive=True, small=True), m(positive=True)),
    ops.resample2d: lambda m: ops.resample2d(image(m), sizes=(14, 14)),
    ops.reshape: lambda m: ops.reshape(m(), m.shape[::-1]),
    ops.scatter_elements: lambda m: ops.scatter_elements(
        m(), _last_cells(m), m(*m.shape[:-1], 1), axis=m.last
    ),
    ops.scatter_nd: lambda m: ops.scatter_nd(m(), m.indices([[0]]), m(1, *m.shape[1:])),
    ops.slice: lambda m: ops.slice(m(), [0] * m.rank, [min(n, 2) for n in m.shape]),
    ops.softmax: lambda m: ops.softmax(m(), m.last),
    ops.split: lambda m: ops.split(m(), [1, 2], axis=m.last),
    ops.tile: lambda m: ops.tile(m(), [1 + (n > 2) for n in m.shape]),
    ops.top_k: lambda m: ops.top_k(m(), 2, m.last),
    ops.where: _where,
}

PLAIN = {op: _SAMPLES.get(op) or _default(op) for op in OPS.values() if op.operand_names}
