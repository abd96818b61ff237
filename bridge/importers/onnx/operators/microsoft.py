"""ONNX Runtime's fused layers, which its optimizer leaves in transformer models."""

from bridge.errors import Unsupported
from bridge.importers.onnx.operators.activation import gelu
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.types import int32
from bridge.lower import indexing, matrix, normalization, shapes


def plus(x: Value, bias: Value | None) -> Value:
    return x if bias is None else x + bias


handles("com.microsoft.Gelu")(gelu)


@handles("com.microsoft.BiasGelu")
def bias_gelu(x: Value, bias: Value) -> Value:
    return ops.gelu(x + bias)


@handles("com.microsoft.FastGelu")
def fast_gelu(x: Value, bias: Value | None = None) -> Value:
    return ops.gelu_tanh(plus(x, bias))


@handles("com.microsoft.GemmFastGelu")
def gemm_fast_gelu(x: Value, w: Value, bias: Value | None = None) -> Value:
    return fast_gelu(matrix.matmul(x, w), bias)


@handles("com.microsoft.QuickGelu")
def quick_gelu(x: Value, *, alpha: float = 1.702) -> Value:
    return x * ops.sigmoid(x if alpha == 1 else x * alpha)


@handles("com.microsoft.BiasSplitGelu")
def bias_split_gelu(x: Value, bias: Value) -> Value:
    values, gates = ops.split(x + bias, 2, axis=x.rank - 1)
    return values * ops.gelu(gates)


@handles("com.microsoft.BiasAdd")
def bias_add(x: Value, bias: Value, skip: Value) -> Value:
    return x + bias + skip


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


def _with_statistics(y: Value, total: Value, context: Context) -> tuple[Value | None, ...]:
    if context.wants(1) or context.wants(2):
        raise Unsupported("its statistics, which only training uses, are not supported")
    return y, None, None, total


@handles("com.microsoft.SkipLayerNormalization")
def skip_layer_normalization(
    x: Value,
    skip: Value,
    scale: Value,
    shift: Value | None = None,
    bias: Value | None = None,
    *,
    context: Context,
    epsilon: float = 1e-12,
) -> tuple[Value | None, ...]:
    total = plus(x, bias) + skip
    y = normalization.layer_norm(total, [x.rank - 1], scale, shift, epsilon)
    return _with_statistics(y, total, context)


@handles("com.microsoft.SkipSimplifiedLayerNormalization")
def skip_rms_normalization(
    x: Value,
    skip: Value,
    scale: Value,
    bias: Value | None = None,
    *,
    context: Context,
    epsilon: float = 1e-12,
) -> tuple[Value | None, ...]:
    total = plus(x, bias) + skip
    y = normalization.rms_norm(total, [x.rank - 1], scale, epsilon)
    return _with_statistics(y, total, context)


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
