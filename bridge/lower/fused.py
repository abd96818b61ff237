"""Fused operators: layers that have a plain decomposition, and that a kernel runs far better whole.

Each is one function, whose body is the decomposition and so also its type rule and its meaning.
`optimize/fusion.py` recognizes them, and a profile lists those that its target has kernels for.
"""

import functools
from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, ParamSpec, TypeVar

import numpy as np

from bridge.ir import Value, ops, static
from bridge.ir.graph import as_values
from bridge.ir.op import AnyOp, Op, require
from bridge.ir.ops.checks import check_rank, check_shape
from bridge.ir.ops.extensions import GELU_CUBIC, GELU_LINEAR
from bridge.ir.shapes.dim import same
from bridge.ir.types import FLOATS
from bridge.lower import quantization, shapes
from bridge.lower.attention import grouped_matmul, repeat_heads, rotary, stacks_queries

P = ParamSpec("P")
R = TypeVar("R")

DECOMPOSITIONS: dict[AnyOp, Callable[..., Any]] = {
    # (1 + tanh(u)) / 2 is sigmoid(2u), which takes three passes fewer.
    ops.gelu_tanh: lambda input: (
        input * ops.sigmoid(input * (input * input * (2 * GELU_CUBIC) + 2 * GELU_LINEAR))
    )
}


def _as_argument(given: Any) -> Any:
    if isinstance(given, tuple):
        return tuple(map(_as_argument, given))
    return ops.constant(given) if isinstance(given, np.ndarray) else given


def fused(*integers: str) -> Callable[[Callable[P, R]], Op[P, R]]:
    """Declares an operator by its decomposition. All operands but the `integers` are floats."""

    def declare(decomposition: Callable[..., Any]) -> Any:
        @functools.wraps(decomposition)
        def rule(**args: Any) -> Any:
            return [value.type for value in as_values(decomposition(**args))]

        def kernel(*given: Any) -> Any:
            args = map(_as_argument, given)
            result: Any = decomposition(**dict(zip(op.annotations, args, strict=True)))
            return static(result) if isinstance(result, Value) else [*map(static, result)]

        has_many = decomposition.__annotations__["return"] is not Value
        op: AnyOp = Op(rule, kernel, FLOATS, has_many, {"fused": True, "own_type": integers})
        DECOMPOSITIONS[op] = decomposition
        return op

    return declare


@fused()
def attention(
    query: Value, key: Value, value: Value, *, mask: Value | None = None, scale: float = 1.0
) -> Value:
    """softmax(scale * query @ key.T + mask) @ value, on [batch, heads, sequence, features].

    With fewer key heads than query heads, consecutive query heads share one (grouped-query).
    """
    check_rank(4, query=query, key=key, value=value)
    shared = (query.shape[0], key.shape[1])
    require(same(key.shape[:2], shared) and same(value.shape[:2], shared), "the keys do not suit")
    broadcasts = same(key.shape[1], 1) or same(key.shape[1], query.shape[1])
    if not broadcasts and not stacks_queries(query):
        key, value = (repeat_heads(x, query.shape[1]) for x in (key, value))
    scores = grouped_matmul(query if scale == 1 else query * scale, shapes.swap_axes(key, 2, 3))
    logits = scores if mask is None else scores + mask
    require(same(logits.shape[:2], query.shape[:2]), "the keys or the mask have too many heads")
    return grouped_matmul(ops.softmax(logits, 3), value)


@fused()
def rms_normalization(input: Value, *, scale: Value | None = None, epsilon: float = 1e-5) -> Value:
    check_shape(input.shape[-1:], scale=scale)
    mean = ops.reduce_mean(input * input, axes=[input.rank - 1], keep_dimensions=True)
    unit = input * ops.reciprocal(ops.sqrt(mean + epsilon))
    return unit if scale is None else scale * unit


@fused()
def rotary_embedding(input: Value, cos: Value, sin: Value) -> Value:
    """RoPE, which pairs the two halves of the last axis."""
    half = input.shape[-1] // 2
    first, second = (shapes.narrow(input, input.rank - 1, start, half) for start in (0, half))
    return input * cos + shapes.concat([-second, first], -1) * sin


@fused()
def flash_attention(query: Value, key: Value, value: Value, *, scale: float = 1.0) -> Value:
    """Attention without a mask or shared heads, whose scores a kernel takes a tile at a time."""
    return attention(query, key, value, scale=scale)


@fused()
def rotary_by_halves(input: Value, cos: Value, sin: Value) -> Value:
    """RoPE whose tables, [tokens, features / 2], serve both halves and every head."""
    return rotary(input, cos, sin)


@fused("position")
def cached_attention(
    query: Value,
    key: Value,
    value: Value,
    past_key: Value,
    past_value: Value,
    position: Value,
    mask: Value,
    *,
    scale: float = 1.0,
) -> tuple[Value, ...]:
    """Attention over a cache that takes the new rows from `position` on, and that cache.

    The mask hides the slots after a token's own. So a kernel may skip or clear those after the new
    rows, and may give anything for tokens that pass the end.
    """
    tokens, slots = query.shape[2], past_key.shape[2]
    new_row = shapes.iota(slots) - position
    is_new = ops.logical_and(
        ops.greater_or_equal(new_row, new_row.scalar(0)),
        ops.lesser(new_row, new_row.scalar(tokens)),
    )
    rows = ops.where(is_new, new_row + slots, shapes.iota(slots))
    pairs = ([past_key, key], [past_value, value])
    keys, values = (ops.gather(ops.concat(pair, 2), rows, axis=2) for pair in pairs)
    return attention(query, keys, values, mask=mask, scale=scale), keys, values


@fused()
def dynamic_quantize(input: Value) -> tuple[Value, ...]:
    """The input in uint8, with the scale and zero point that just cover it."""
    return quantization.dynamic_quantize(input)


@fused("input", "zero_point")
def dequantize_weight(input: Value, scale: Value, zero_point: Value) -> Value:
    """An int8 weight, which reaches integer kernels as uint8 where they would saturate on it."""
    return ops.dequantize_linear(input, scale, zero_point)


@fused("a", "b", "a_zero_point", "b_zero_point")
def matmul_integer(a: Value, b: Value, a_zero_point: Value, b_zero_point: Value) -> Value:
    """The product of two 8-bit matrices, less their zero points, in float32."""
    return quantization.centred(a, a_zero_point, -2) @ quantization.centred(b, b_zero_point, -1)


def _on_quantized_factors(plain: AnyOp) -> AnyOp:
    """The same layer with the same options, where each factor has a scale and a zero point."""
    names = [x + part for x in plain.positional for part in ("", "_scale", "_zero_point")]

    def layer(**args: Any) -> Any:
        factors = [ops.dequantize_linear(*map(args.pop, x)) for x in (names[:3], names[3:])]
        return plain(*factors, **args)

    operands = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names]
    options = [*plain.__signature__.parameters.values()][2:]
    layer.__name__ = f"quantized_{plain.name}"
    layer.__annotations__ = plain.annotations | dict.fromkeys((*names, "return"), Value)
    vars(layer)["__signature__"] = Signature([*operands, *options])
    return fused(*names[0::3], *names[2::3])(layer)


# The statically quantized layers, by their float operators.
QUANTIZED = {op: _on_quantized_factors(op) for op in (ops.conv2d, ops.gemm, ops.matmul)}


@fused("weight", "zero_point")
def matmul_n_bits(
    input: Value, weight: Value, scale: Value, zero_point: Value, *, rounds_input: bool = False
) -> Value:
    """A product with a quantized weight that has a row for each output channel.

    With `rounds_input`, a kernel may round the input to 8 bits, by block.
    """
    return input @ ops.transpose(ops.dequantize_linear(weight, scale, zero_point))


@fused("indices", "weights", "zero_points")
def gather_matmul_n_bits(
    input: Value,
    indices: Value,
    weights: Sequence[Value],
    scales: Sequence[Value],
    zero_points: Sequence[Value],
    *,
    rounds_input: bool = False,
) -> Value:
    """`matmulNBits`, where each row picks its weight."""
    matrices = [*map(ops.dequantize_linear, weights, scales, zero_points)]
    return ops.gather_matmul(input, indices, matrices, transposed=True)


@fused("table", "indices", "zero_point")
def gather_block_quantized(table: Value, indices: Value, scale: Value, zero_point: Value) -> Value:
    return ops.gather(ops.dequantize_linear(table, scale, zero_point), indices)
