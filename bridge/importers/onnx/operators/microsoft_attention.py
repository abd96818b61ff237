"""ONNX Runtime's attention operators, with the meaning that its CPU provider gives them."""

from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.handlers import Handler
from bridge.importers.onnx.operators.attention import after, per_row, visible
from bridge.importers.onnx.operators.microsoft import plus
from bridge.importers.onnx.registry import handles
from bridge.importers.operands import number
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_zero, same
from bridge.ir.shapes.symbolic import symbolic
from bridge.lower import attention, indexing, matrix, shapes
from bridge.lower.padding import pad_axis


def _refuse_if_set(**features: object) -> None:
    if names := [*filter(features.get, features)]:
        raise Unsupported(f"{names[0]} is not supported")


def _kept_keys(mask: Value, batch: int, keys: int) -> Value:
    """A mask is a length for each row, or each row's end and then each row's start, or 0 and 1."""
    if mask.rank in (2, 3):
        kept = ops.greater(mask, mask.scalar(0))
        return shapes.unsqueeze(kept, [1, 2] if mask.rank == 2 else [1])
    if mask.shape not in ((batch,), (2 * batch,)):
        raise Unsupported(f"a mask of shape {list(mask.shape)} is not supported")
    ends, *starts = map(per_row, shapes.split(mask, [batch] * (mask.size // batch), 0))
    kept = ops.lesser(shapes.iota(keys), ends)
    return (
        attention.both(kept, ops.greater_or_equal(shapes.iota(keys), *starts)) if starts else kept
    )


def _attend(
    q: Value,
    k: Value,
    v: Value,
    mask: Value | None,
    bias: Value | None,
    past_length: int,
    *,
    mask_filter_value: float = -10000.0,
    scale: float = 0.0,
    unidirectional: int = 0,
) -> Value:
    """What Attention and MultiHeadAttention share, with their common attributes."""
    if mask is not None:
        kept = _kept_keys(mask, q.shape[0], k.shape[2])
        lowered = max(mask_filter_value, float(np.finfo(q.dtype.numpy).min))
        bias = plus(ops.where(kept, q.scalar(0), q.scalar(lowered)), bias)
    if unidirectional and q.shape[2] > 1:
        bias = attention.both(bias, attention.causal_mask(q.shape[2], k.shape[2], past_length))
    return attention.merge_heads(attention.attention(q, k, v, mask=bias, scale=scale or None))


@handles("com.microsoft.Attention", note="no rotary embedding or shared cache buffer")
def projected_attention(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    mask: Value | None = None,
    past: Value | None = None,
    attention_bias: Value | None = None,
    *,
    num_heads: int,
    do_rotary: int = 0,
    past_present_share_buffer: int = 0,
    qkv_hidden_sizes: list[int] | None = None,
    rotary_embedding_dim: int = 0,
    **shared: Any,
) -> tuple[Value, ...]:
    _refuse_if_set(do_rotary=do_rotary, past_present_share_buffer=past_present_share_buffer)
    projected = plus(matrix.matmul(x, weights), bias)
    parts = ops.split(projected, qkv_hidden_sizes or 3, axis=2)
    q, k, v = (attention.split_heads(part, num_heads) for part in parts)
    if past is not None:
        k, v = map(after, shapes.unstack(past, 0), (k, v))
    y = Handler(_attend)([q, k, v, mask, attention_bias, k.shape[2] - q.shape[2]], shared)
    return (y, shapes.stack([k, v], 0)) if k.shape == v.shape else (y,)


@handles("com.microsoft.MultiHeadAttention", note="no shared cache buffer or beam indirection")
def multi_head_attention(
    q: Value,
    k: Value | None = None,
    v: Value | None = None,
    bias: Value | None = None,
    mask: Value | None = None,
    attention_bias: Value | None = None,
    past_key: Value | None = None,
    past_value: Value | None = None,
    *,
    num_heads: int,
    **shared: Any,
) -> tuple[Value, Value, Value]:
    # Packed forms are [batch, sequence, heads, 3 or 2, features].
    if k is None:
        q, k, v = (shapes.flatten(x, 2) for x in shapes.unstack(q, 3))
    elif v is None:
        k, v = (shapes.flatten(x, 2) for x in shapes.unstack(k, 3))
    width = q.shape[2]
    biases = shapes.split(bias, [width, width, bias.size - 2 * width], 0) if bias else [None] * 3
    # Keys and values that are already split into heads have had their bias.
    q, k, v = (
        x if x.rank == 4 else attention.split_heads(plus(x, shift), num_heads)
        for x, shift in zip((q, k, v), biases, strict=True)
    )
    k, v = after(past_key, k), after(past_value, v)
    past_length = past_key.shape[2] if past_key else 0
    return Handler(_attend)([q, k, v, mask, attention_bias, past_length], shared), k, v


def _rotated(x: Value, cos: Value, sin: Value, positions: Value, interleaved: int) -> Value:
    """x is [batch, heads, sequence, features], and the positions [batch or 1, sequence]."""
    cos, sin = (
        shapes.unsqueeze(indexing.checked_gather(table, positions), [1]) for table in (cos, sin)
    )
    return attention.rotary(x, cos, sin, bool(interleaved))


@handles("com.microsoft.RotaryEmbedding")
def rotary_embedding(
    x: Value,
    positions: Value,
    cos: Value,
    sin: Value,
    *,
    interleaved: int = 0,
    is_packed_batching: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1.0,
) -> Value:
    _refuse_if_set(is_packed_batching=is_packed_batching, scale=scale != 1)
    if positions.rank < 2:  # the first position alone
        positions = shapes.iota(x.shape[-2], 1, 2, positions.dtype) + positions
    if rotary_embedding_dim:
        cos, sin = (shapes.narrow(table, 1, 0, rotary_embedding_dim // 2) for table in (cos, sin))
    if x.rank == 4:
        return _rotated(x, cos, sin, positions, interleaved)
    heads = attention.split_heads(x, num_heads or x.shape[2] // (2 * cos.shape[1]))
    return attention.merge_heads(_rotated(heads, cos, sin, positions, interleaved))


def _written(past: Value | None, new: Value, start: Value, size: int) -> Value:
    """A cache of `size` cells: each row's past up to `start`, then the new cells, then zeros."""
    if past is None or not past.size:
        return pad_axis(new, 2, 0, size - new.shape[2])
    cells, start = shapes.iota(size), shapes.reshape(start, (-1, 1))
    source = ops.where(ops.lesser(cells, start), cells, cells - start + past.shape[2])
    known = pad_axis(after(past, new), 2, 0, 1)
    return indexing.gather(known, source, 2, batch_dims=1)  # cells past the end clamp to the zeros


@handles("com.microsoft.GroupQueryAttention", note="no quantized cache or query normalization")
def group_query_attention(
    q: Value,
    k: Value | None,
    v: Value | None,
    past_key: Value | None,
    past_value: Value | None,
    last_positions: Value,
    total_length: Value,
    cos: Value | None = None,
    sin: Value | None = None,
    positions: Value | None = None,
    bias: Value | None = None,
    sinks: Value | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    do_rotary: int = 0,
    local_window_size: int = -1,
    qk_output: int = 0,
    rotary_interleaved: int = 0,
    scale: float = 0.0,
    smooth_softmax: int = 0,
    softcap: float = 0.0,
) -> tuple[Value, Value, Value]:
    if k is None or v is None:
        heads = [num_heads, kv_num_heads, kv_num_heads]
        q, k, v = shapes.split(attention.split_heads(q, sum(heads)), heads, 1)
    else:
        q = attention.split_heads(q, num_heads)
        k, v = (attention.split_heads(x, kv_num_heads) for x in (k, v))
    queries, last = q.shape[2], per_row(last_positions)
    size = _cache_size(past_key, queries, total_length)
    # A prompt starts at 0 even if it is padded; later steps end at the last position.
    start = ops.max(last + (1 - queries), last.scalar(0))
    if do_rotary:
        if cos is None or sin is None:
            raise Unsupported("do_rotary is set, but it has no tables")
        positions = positions or shapes.reshape(start, (-1, 1)) + shapes.iota(queries)
        q, k = (_rotated(x, cos, sin, positions, rotary_interleaved) for x in (q, k))
    k, v = _written(past_key, k, start, size), _written(past_value, v, start, size)
    near = visible(queries, size, start, max(local_window_size - 1, -1), 0)
    mask = attention.both(near, ops.lesser_or_equal(shapes.iota(size), last))
    mask = attention.both(bias and pad_axis(bias, 3, 0, size - bias.shape[3]), mask)
    if sinks is None and smooth_softmax != 1:
        y = attention.attention(q, k, v, mask=mask, scale=scale or None, softcap=softcap)
    else:
        logits = attention.scores(q, k, scale or None)
        logits = ops.tanh(logits / softcap) * softcap if softcap else logits
        weights = _softmax_with_sink(
            logits + attention.as_bias(mask, q.dtype), sinks or q.scalar(0)
        )
        y = weights @ attention.repeat_heads(v, num_heads)
    return attention.merge_heads(y), k, v


def _cache_size(past: Value | None, queries: int, total_length: Value) -> int:
    held = past.shape[2] if past else 0
    if total_length.is_static:
        return int(max(held, number(total_length, "the total length")))
    if not past or is_zero([held]):
        return queries
    if not total_length.node.reads_data and same(symbolic(total_length).item(), held):
        return held
    raise Unsupported(
        "the total sequence length, which sizes the cache, is only known at run time",
        "Compute it from the attention mask's shape in the source model.",
    )


def _softmax_with_sink(logits: Value, sinks: Value) -> Value:
    """Each head has one more logit, whose share of the attention is thrown away."""
    extra = shapes.expand(shapes.along(sinks, 1, 4), (*logits.shape[:3], 1))
    return shapes.narrow(ops.softmax(shapes.concat([logits, extra], 3), 3), 3, 0, logits.shape[3])
