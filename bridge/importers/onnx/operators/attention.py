"""ONNX's Attention and RotaryEmbedding."""

import math

from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import minimum
from bridge.ir.types import int32
from bridge.lower import attention, indexing, shapes
from bridge.lower.padding import pad_axis


def after(past: Value | None, new: Value) -> Value:
    """A cache of keys or values, with this step's added."""
    return new if past is None else shapes.concat([past, new], 2)


def visible(
    queries: int, keys: int, offset: Value | int, before: int = -1, beyond: int = -1
) -> Value | None:
    """Whether each key lies near enough to each query's position, which is its index + `offset`.

    A negative limit is no limit.
    """
    position, key = shapes.iota(queries, 0, 2) + offset, shapes.iota(keys, 1, 2)
    near = (
        None if beyond < 0 else ops.lesser_or_equal(key, position + minimum(beyond, keys + queries))
    )
    if before < 0:
        return near
    return attention.both(
        near, ops.greater_or_equal(key, position - minimum(before, keys + queries))
    )


def per_row(numbers: Value) -> Value:
    """One integer for each item of the batch, to broadcast against [batch, heads, query, key]."""
    return shapes.along(shapes.cast(numbers, int32), 0, 4)


@handles("Attention")
def scaled_dot_product(
    q: Value,
    k: Value,
    v: Value,
    mask: Value | None = None,
    past_key: Value | None = None,
    past_value: Value | None = None,
    key_counts: Value | None = None,
    *,
    context: Context,
    is_causal: int = 0,
    kv_num_heads: int = 0,
    left_window_size: int = -1,
    q_num_heads: int = 0,
    qk_matmul_output_mode: int = 0,
    right_window_size: int = -1,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int = 0,
) -> tuple[Value, ...]:
    merged = q.rank == 3
    if merged:
        q = attention.split_heads(q, q_num_heads)
        k, v = (attention.split_heads(x, kv_num_heads) for x in (k, v))
    k, v = after(past_key, k), after(past_value, v)
    queries, keys = q.shape[2], k.shape[2]
    if mask is not None:
        is_boolean = context.element(3) == "bool"
        mask = mask if is_boolean else shapes.cast(mask, q.dtype)
        if mask.rank:
            mask = pad_axis(mask, -1, 0, keys - mask.shape[-1], 0 if is_boolean else -math.inf)
    offset: Value | int = past_key.shape[2] if past_key else 0
    if key_counts is not None:
        offset = per_row(key_counts) - queries
        mask = attention.both(mask, ops.lesser(shapes.iota(keys), per_row(key_counts)))
    if near := visible(
        queries, keys, offset, left_window_size, 0 if is_causal else right_window_size
    ):
        mask = attention.both(mask, near)
    y = attention.attention(q, k, shapes.cast(v, q.dtype), mask=mask, scale=scale, softcap=softcap)
    results = (attention.merge_heads(y) if merged else y, k, v)
    if not context.wants(3):
        return results
    raw = attention.scores(q, k, scale)
    capped = ops.tanh(raw / softcap) * softcap if softcap else raw
    biased = capped + attention.as_bias(mask, q.dtype) if mask else capped
    stages = (raw, capped, biased, attention.masked_softmax(capped, mask))
    return *results, stages[qk_matmul_output_mode]


@handles("RotaryEmbedding")
def rotary_embedding(
    x: Value,
    cos: Value,
    sin: Value,
    positions: Value | None = None,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
) -> Value:
    # The sequence is the second axis of a merged input, so that needs no transpose.
    heads = shapes.reshape(x, (*x.shape[:2], num_heads, -1)) if x.rank == 3 else x
    angles = (rotary_embedding_dim or heads.shape[-1]) // 2

    def for_each_token(table: Value) -> Value:
        rows = table if positions is None else indexing.checked_gather(table, positions)
        return shapes.unsqueeze(shapes.narrow(rows, -1, 0, angles), [2 if x.rank == 3 else 1])

    turned = attention.rotary(heads, for_each_token(cos), for_each_token(sin), bool(interleaved))
    return shapes.reshape(turned, x.shape)
