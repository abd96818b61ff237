"""ONNX Runtime's fused layers, which its optimizer leaves in transformer models."""

from collections.abc import Callable
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.onnx.operators.activation import gelu
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.types import int32
from bridge.lower import indexing, matrix, normalization, shapes


def plus(x: Value, bias: Value | None) -> Value:
    return x if bias is None else x + bias


_FUSED: dict[str, Callable[..., Value]] = {
    "Gelu": gelu,
    "BiasAdd": lambda x, bias, skip: x + bias + skip,
    "BiasGelu": lambda x, bias: ops.gelu(x + bias),
    "FastGelu": lambda x, bias=None: ops.gelu_tanh(plus(x, bias)),
    "GemmFastGelu": lambda x, w, bias=None: ops.gelu_tanh(plus(matrix.matmul(x, w), bias)),
    "QuickGelu": lambda x, *, alpha=1.702: x * ops.sigmoid(x if alpha == 1 else x * alpha),
}
REGISTRY.adopts({f"com.microsoft.{name}": function for name, function in _FUSED.items()})


@handles("com.microsoft.BiasSplitGelu")
def bias_split_gelu(x: Value, bias: Value) -> Value:
    values, gates = ops.split(x + bias, 2, axis=x.rank - 1)
    return values * ops.gelu(gates)


@handles("com.microsoft.FusedMatMul")
def fused_matmul(
    a: Value,
    b: Value,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Value:
    def arranged(x: Value, rows_first: int, flipped: int) -> Value:
        x = shapes.move_axis(x, 0, -2) if rows_first else x
        return shapes.swap_axes(x, -1, -2) if flipped and x.rank > 1 else x

    product = matrix.matmul(arranged(a, transBatchA, transA), arranged(b, transBatchB, transB))
    return product if alpha == 1 else product * alpha


def _after_sum(normalize: Callable[..., Value], parameters: int) -> Callable[..., Any]:
    """The inputs are two terms, the normalization's parameters, and a bias for the sum."""

    def skip_normalization(
        x: Value, skip: Value, *given: Value | None, context: Context, epsilon: float = 1e-12
    ) -> tuple[Value | None, ...]:
        if context.wants(1) or context.wants(2):
            raise Unsupported("its statistics, which only training uses, are not supported")
        *own, bias = (*given, None, None)[: parameters + 1]
        total = plus(x, bias) + skip
        return normalize(total, [x.rank - 1], *own, epsilon), None, None, total

    return skip_normalization


handles("com.microsoft.SkipLayerNormalization")(_after_sum(normalization.layer_norm, 2))
handles("com.microsoft.SkipSimplifiedLayerNormalization")(_after_sum(normalization.rms_norm, 1))


@handles("com.microsoft.EmbedLayerNormalization")
def embed_layer_normalization(
    tokens: Value,
    segments: Value | None,
    token_table: Value,
    position_table: Value,
    segment_table: Value | None,
    scale: Value,
    shift: Value,
    mask: Value | None = None,
    positions: Value | None = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int = 1,
) -> tuple[Value, Value, Value]:
    total = indexing.checked_gather(token_table, tokens)
    total = total + indexing.checked_gather(
        position_table, positions or shapes.iota(tokens.shape[1])
    )
    if segments and segment_table:
        total = total + indexing.checked_gather(segment_table, segments)
    y = normalization.layer_norm(total, [2], scale, shift, epsilon)
    return y, kept_tokens(tokens, mask), total


def kept_tokens(tokens: Value, mask: Value | None) -> Value:
    """How many tokens of each row an embedding's mask keeps."""
    if mask is None:
        return shapes.full(tokens.shape[:1], 0, int32)
    return ops.reduce_sum(ops.cast(ops.equal(mask, mask.scalar(1)), int32), axes=[1])


@handles("com.microsoft.GroupNorm")
def group_norm(
    x: Value,
    scale: Value,
    shift: Value,
    *,
    activation: int,
    groups: int,
    channels_last: int = 1,
    epsilon: float = 1e-5,
) -> Value:
    channels = -1 if channels_last else 1
    scale, shift = shapes.cast(scale, x.dtype), shapes.cast(shift, x.dtype)
    y = normalization.group_norm(shapes.move_axis(x, channels, 1), groups, scale, shift, epsilon)
    return shapes.move_axis(y * ops.sigmoid(y) if activation else y, 1, channels)
