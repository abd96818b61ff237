"""What the ONNX and OpenVINO exporters share: operators that they write as others of the IR."""

from collections.abc import Callable
from typing import Any

from bridge.ir import DataType, Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.types import Shape
from bridge.lower import shapes


def indexed_sizes(input: Value, indices: Value, axis: int | None = None) -> int | Shape:
    """What bounds the indices of a gather or scatter: one axis, or one for each coordinate."""
    return input.shape[: indices.shape[-1]] if axis is None else input.shape[axis]


def _linear(_: object, input: Value, alpha: float, beta: float) -> Value:
    # The options are float32, and may be beyond what float16 holds.
    x = shapes.cast(input, DataType.float32)
    scaled = x if alpha == 1 else x * alpha
    return shapes.cast(scaled if beta == 0 else scaled + beta, input.dtype)


# An entry's first argument is its format's builder.
RESTATED: dict[AnyOp, Callable[..., Any]] = {
    ops.argsort: lambda _, input, k, largest: ops.top_k(input, k, 1, largest=largest)[1],
    ops.boundary: lambda _, input: input,
    ops.linear: _linear,
}
