"""ONNX's operators for dynamic quantization, which the IR spells out in floats."""

from typing import Any

from bridge.exporters.onnx.builder import Builder, Wire, exports
from bridge.ir import Value, ops, static
from bridge.ir.dim import same
from bridge.ir.matching import unreshaped
from bridge.ir.patterns import Pattern, call, variables
from bridge.ir.types import float32, int32, uint8
from bridge.lower import shapes

_MOST_TERMS = int32.bounds[1] // 255**2

x, scale, zero, weight, ones, weight_zero = variables("x scale zero weight ones weight_zero")
_low, _high = call(ops.min, call(ops.reduce_min, x), 0), call(ops.max, call(ops.reduce_max, x), 0)
_SCALE = call(ops.where, call(ops.equal, _low, _high), 1, call(ops.div, _high - _low, 255))
_ZERO = call(
    ops.cast,
    call(ops.round_even, call(ops.clamp, call(ops.neg, _low) / scale, min_value=0, max_value=255)),
)


def _reshaped(pattern: Pattern) -> Pattern:
    return pattern | call(ops.reshape, pattern)


_DYNAMIC = call(ops.quantize_linear, x, _reshaped(scale & _SCALE), _reshaped(zero & _ZERO))
_PRODUCT = call(
    ops.matmul,
    call(ops.cast, x & call(ops.quantize_linear)) - call(ops.cast, zero),
    call(ops.dequantize_linear, weight, ones, weight_zero),
)


def dynamic_steps(g: Builder, steps: Value) -> Wire | None:
    """A quantization by `dynamic_parameters` as one node, which also gives those from here on."""
    for found in _DYNAMIC.matches(steps):
        if (found.x.dtype, steps.dtype) == (float32, uint8) and not found.scale.rank:
            types = [uint8, float32, uint8]
            made, *parameters = g.call("DynamicQuantizeLinear", [g.own(found.x)], types, {})
            for value, wire in zip((found.scale, found.zero), parameters, strict=True):
                g.bind(value, wire)
            return made
    return None


@exports(ops.matmul)
def matmul(g: Builder, a: Value, b: Value) -> Wire:
    found = next(_PRODUCT.matches(ops.matmul(a, b)), None)
    if not (found and _are_centred_steps(a, found) and _are_centred_weights(b, found)):
        return g.op("MatMul", a, b)
    zeros = shapes.reshape(unreshaped(found.zero), []), _flat(found.weight_zero)
    operands = [g.own(value) for value in (found.x, found.weight, *zeros)]
    return g.cast(g.call("MatMulInteger", operands, [int32], {})[0], float32)


def _are_centred_steps(a: Value, found: Any) -> bool:
    has_types = a.dtype == float32 and found.x.dtype == found.zero.dtype == uint8
    return has_types and same(found.zero.size, 1) and same(found.x.shape, a.shape)


def _are_centred_weights(b: Value, found: Any) -> bool:
    if not (b.is_static and b.rank == 2 and found.weight.dtype.bits == 8):
        return False
    by_column = found.ones.shape in [(1, 1), (1, b.shape[1])]
    return by_column and b.shape[0] <= _MOST_TERMS and bool((static(found.ones) == 1).all())


def _flat(zero_point: Value) -> Value:
    return ops.reshape(zero_point, [zero_point.size] if zero_point.size > 1 else [])
