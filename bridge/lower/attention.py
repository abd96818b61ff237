"""Scaled dot-product attention on [..., heads, sequence, features], and rotary embedding.

A mask is either uint8, where 1 means attend, or a float that is added to the scores.
"""

import math

from bridge.ir import DataType, Value, ops, static
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic, surely, typical
from bridge.lower import shapes

_FEW_QUERIES = 32


def attention(
    query: Value,
    key: Value,
    value: Value,
    *,
    mask: Value | None = None,
    scale: float | None = None,
    causal: bool = False,
    softcap: float = 0.0,
) -> Value:
    """Keys and values may have fewer heads than queries. A fully masked query gives zeros."""
    logits = scores(query, key, scale)
    if softcap:
        logits = ops.tanh(logits / softcap) * softcap
    if causal and mask is None:  # every query sees the first key
        bias = as_bias(causal_mask(*logits.shape[-2:]), logits.dtype)
        return grouped_matmul(ops.softmax(logits + bias, logits.rank - 1), value)
    if causal:
        mask = both(mask, causal_mask(*logits.shape[-2:]))
    weights, alive = _softmax(logits, mask)
    result = grouped_matmul(weights, value)
    return result if alive is None else result * alive


def scores(query: Value, key: Value, scale: float | None = None) -> Value:
    if scale is None and is_dynamic(query.shape[-1]):
        query, scale = query / ops.sqrt(query.scalar(query.shape[-1])), 1
    scale = 1 / math.sqrt(max(query.shape[-1], 1)) if scale is None else scale
    return grouped_matmul(query if scale == 1 else query * scale, shapes.swap_axes(key, -1, -2))


def masked_softmax(scores: Value, mask: Value | None) -> Value:
    """Softmax over the last axis, with zeros in a row that is fully masked."""
    weights, alive = _softmax(scores, mask)
    return weights if alive is None else weights * alive


def causal_mask(queries: int, keys: int, offset: int = 0) -> Value:
    """Query i attends to the keys up to i + offset."""
    latest = shapes.iota(queries, 0, 2)
    return ops.lesser_or_equal(
        shapes.iota(keys, 1, 2), latest if surely(offset == 0) else latest + offset
    )


def both(mask: Value | None, allowed: Value) -> Value:
    """A mask of either kind, narrowed by a boolean one."""
    if mask is None:
        return allowed
    if mask.dtype.is_float:
        return ops.where(allowed, mask, mask.scalar(-math.inf))
    return ops.logical_and(mask, allowed)


def as_bias(mask: Value, dtype: DataType) -> Value:
    if mask.dtype.is_float:
        return shapes.cast(mask, dtype)
    return ops.where(mask, ops.constant(0, dtype), ops.constant(-math.inf, dtype))


def _softmax(scores: Value, mask: Value | None) -> tuple[Value, Value | None]:
    """The weights, and a factor that clears fully masked rows if there can be any.

    Those rows are unmasked first, which keeps NaN out. That work is on the mask's small shape.
    """
    last = scores.rank - 1
    if mask is None:
        return ops.softmax(scores, last), None
    bias = as_bias(mask if mask.rank else shapes.reshape(mask, [1]), scores.dtype)
    if bias.is_static and not static(bias).any():
        return ops.softmax(scores, last), None
    # Not the bias's own maximum: some backends' is never below the lowest finite number.
    visible = ops.cast(ops.not_equal(bias, bias.scalar(-math.inf)), bias.dtype)
    peak = ops.reduce_max(visible, axes=[bias.rank - 1], keep_dimensions=True)
    alive = ops.greater(peak, peak.scalar(0))
    if alive.is_static and static(alive).all():
        return ops.softmax(scores + bias, last), None
    weights = ops.softmax(scores + ops.where(alive, bias, bias.scalar(0)), last)
    return weights, ops.cast(alive, scores.dtype)


def stacks_queries(query: Value) -> bool:
    """Whether to stack grouped queries. With many, runtimes fuse repeated key heads instead."""
    return typical(query.shape[-2]) <= _FEW_QUERIES


def grouped_matmul(a: Value, b: Value) -> Value:
    """Heads of `a` that share a head of `b` become more rows, so `b` is not repeated."""
    if min(a.rank, b.rank) < 3 or is_dynamic((a.shape[-3], b.shape[-3])):
        return a @ b
    if a.shape[-3] in (1, b.shape[-3]) or b.shape[-3] == 1:
        return a @ b
    *batch, heads, rows, depth = a.shape
    groups = b.shape[-3]
    require(heads % groups == 0, f"{heads} query heads cannot share {groups} key heads")
    product = shapes.reshape(a, (*batch, groups, heads // groups * rows, depth)) @ b
    return shapes.reshape(product, (*product.shape[:-3], heads, rows, b.shape[-1]))


def split_heads(x: Value, heads: int) -> Value:
    """[..., sequence, heads * features] to [..., heads, sequence, features]."""
    require(heads > 0 and x.shape[-1] % heads == 0, f"{x.type} does not have {heads} heads")
    return shapes.swap_axes(shapes.reshape(x, (*x.shape[:-1], heads, x.shape[-1] // heads)), -2, -3)


def merge_heads(x: Value) -> Value:
    return shapes.flatten(shapes.swap_axes(x, -2, -3), -2)


def repeat_heads(x: Value, heads: int) -> Value:
    """Repeat each head in place until there are this many."""
    *batch, groups, rows, depth = x.shape
    require(heads % groups == 0, f"{heads} query heads cannot share {groups} key heads")
    copies = shapes.expand(
        shapes.unsqueeze(x, [-3]), (*batch, groups, heads // groups, rows, depth)
    )
    return shapes.reshape(copies, (*batch, heads, rows, depth))


def rotary(x: Value, cos: Value, sin: Value, interleaved: bool = False) -> Value:
    """Rotate as many pairs of leading features as `cos` has angles. The rest pass through."""
    half = cos.shape[-1]
    require(2 * half <= x.shape[-1], f"{x.type} does not have {half} pairs of features")
    if not interleaved:
        real, imaginary, rest = shapes.split(x, [half, half, x.shape[-1] - 2 * half], -1)
    else:
        real, imaginary = (shapes.strided_slice(x, {-1: slice(i, 2 * half, 2)}) for i in (0, 1))
        rest = shapes.strided_slice(x, {-1: slice(2 * half, None)})
    turned = [real * cos - imaginary * sin, real * sin + imaginary * cos]
    if interleaved:
        turned = [shapes.flatten(shapes.stack(turned, -1), -2)]
    return shapes.concat([*turned, rest], -1)
