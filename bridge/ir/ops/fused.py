"""Fused operators: layers that have a plain decomposition, and that engines run far better whole.

`optimize/fusion.py` recognizes them, and `legalize/fused.py` decomposes those that a target lacks.
"""

import math

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import broadcast_shapes, check_rank, check_shape
from bridge.ir.scope import assume_equal
from bridge.ir.types import FLOATS, Array, Type

# GELU's usual approximation is x * (1 + tanh(a * x + b * x^3)) / 2, with these a and b.
GELU_LINEAR = math.sqrt(2 / math.pi)
GELU_CUBIC = 0.044715 * GELU_LINEAR


@op(lambda x: x / (1 + np.exp(-2 * x * (GELU_LINEAR + GELU_CUBIC * x * x))), FLOATS, extension=True)
def gelu_tanh(input: Value) -> Type:
    return input.type


def _attention(query: Array, key: Array, value: Array, mask: Array | None, scale: float) -> Array:
    key, value = (x.repeat(query.shape[1] // key.shape[1], 1) for x in (key, value))
    scores = (query * scale) @ key.swapaxes(2, 3) + (0 if mask is None else mask)
    weights = np.exp(scores - scores.max(3, keepdims=True, initial=-np.inf))
    return np.asarray(weights / weights.sum(3, keepdims=True) @ value)


@op(_attention, FLOATS, fused=True)
def attention(
    query: Value, key: Value, value: Value, *, mask: Value | None = None, scale: float = 1.0
) -> Type:
    """softmax(scale * query @ key.T + mask) @ value, on [batch, heads, sequence, features].

    With fewer key heads than query heads, consecutive query heads share one (grouped-query).
    """
    check_rank(4, query=query, key=key, value=value)
    (batch, heads, queries, depth), (_, key_heads, keys, _) = query.shape, key.shape
    require(heads % key_heads == 0, f"{heads} query heads cannot share {key_heads} key heads")
    check_shape((batch, key_heads, keys, depth), key=key)
    check_shape((batch, key_heads, keys, value.shape[3]), value=value)
    _check_broadcasts((batch, heads, queries, keys), mask=mask)
    return Type(query.dtype, (batch, heads, queries, value.shape[3]))


def _rms_normalization(x: Array, scale: Array | None, epsilon: float) -> Array:
    unit: Array = x / np.sqrt(np.mean(x * x, -1, keepdims=True) + epsilon)
    return unit if scale is None else unit * scale


@op(_rms_normalization, FLOATS, fused=True)
def rms_normalization(input: Value, *, scale: Value | None = None, epsilon: float = 1e-5) -> Type:
    """input / sqrt(mean(input^2) + epsilon) * scale, over the last axis."""
    require(input.rank, "the input has no axis to normalize")
    check_shape(input.shape[-1:], scale=scale)
    return input.type


def _rotary_embedding(x: Array, cos: Array, sin: Array) -> Array:
    first, second = np.split(x, 2, -1)
    return np.asarray(x * cos + np.concatenate([-second, first], -1) * sin)


@op(_rotary_embedding, FLOATS, fused=True)
def rotary_embedding(input: Value, cos: Value, sin: Value) -> Type:
    """RoPE: input * cos + [-second, first] * sin, for the two halves of the last axis."""
    require(input.rank and input.shape[-1] % 2 == 0, f"{input.type} has no pairs of features")
    _check_broadcasts(input.shape, cos=cos, sin=sin)
    return input.type


def _check_broadcasts(shape: tuple[int, ...], **operands: Value | None) -> None:
    for name, x in operands.items():
        fits = x is None or assume_equal(broadcast_shapes(shape, x.shape), shape)
        require(fits, f"{name} does not broadcast to {list(shape)}")
