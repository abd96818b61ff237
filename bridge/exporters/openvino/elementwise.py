"""Element-wise operators and activations."""

import math
from functools import partial

import numpy as np

from bridge.exporters.openvino.network import ENTRIES, Network, Output, exports
from bridge.ir import DataType, Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.ops.checks import broadcast_shapes
from bridge.ir.shapes.dim import same
from bridge.lower import formulas, shapes

_LOGICAL: dict[AnyOp, str] = {
    ops.logical_and: "LogicalAnd", ops.logical_not: "LogicalNot", ops.logical_or: "LogicalOr",
    ops.logical_xor: "LogicalXor",
}  # fmt: skip


def _logical(kind: str, net: Network, **operands: Value) -> Output:
    return net.op(kind, *(net.as_type(value, "bool") for value in operands.values()))


ENTRIES.update({op: partial(_logical, kind) for op, kind in _LOGICAL.items()})


@exports(ops.div)
def div(net: Network, a: Value, b: Value) -> Output:
    return net.op("Divide", a, b, m_pythondiv=a.dtype.is_float)


@exports(ops.reciprocal)
def reciprocal(net: Network, input: Value) -> Value:
    return 1 / input


@exports(ops.where)
def where(net: Network, condition: Value, true_value: Value, false_value: Value) -> Output:
    shape = broadcast_shapes(condition.shape, true_value.shape, false_value.shape)
    # Select broadcasts its condition to the values, but not the values to the condition.
    if not same(broadcast_shapes(true_value.shape, false_value.shape), shape):
        false_value = ops.expand(false_value, shape)
    return net.op("Select", net.as_type(condition, "bool"), true_value, false_value)


@exports(ops.cast)
def cast(net: Network, input: Value, data_type: DataType) -> Output:
    if net.is_boolean(input):
        return input if data_type is DataType.uint8 else net.as_type(input, data_type)
    if input.dtype.is_float and not data_type.is_float:
        return _saturated(net, shapes.cast(input, DataType.float32), data_type)
    output = net.as_type(net.as_type(input, input.dtype), data_type)
    if input.is_constant and (input.dtype, data_type) == (DataType.float16, DataType.float32):
        output.get_node().get_rt_info()["decompression_0"] = ""
    return output


def _saturated(net: Network, x: Value, data_type: DataType) -> Output:
    """Convert wraps what is out of range. In float32, the largest 32-bit integers round up."""
    low, high = data_type.bounds
    ceiling = high if data_type.bits < 32 else float(np.nextafter(np.float32(high), np.float32(0)))
    number = ops.where(formulas.is_nan(x), x.scalar(0), x)
    inside = net.as_type(ops.clamp(number, min_value=low, max_value=ceiling), data_type)
    if ceiling == high:
        return inside
    return net.op(
        "Select",
        net.native(ops.lesser(x.scalar(ceiling), x)),
        ops.constant(high, data_type),
        inside,
    )


@exports(ops.clamp)
def clamp(net: Network, input: Value, min_value: float, max_value: float) -> Output:
    # Clamp's bounds are written as text, which holds neither infinities nor every integer.
    if input.dtype.is_float and math.isfinite(min_value) and math.isfinite(max_value):
        return net.op("Clamp", input, min=min_value, max=max_value)
    lowest, highest = input.dtype.bounds
    capped = input if max_value == highest else ops.min(input.scalar(max_value), input)
    return capped if min_value == lowest else ops.max(input.scalar(min_value), capped)


@exports(ops.hard_sigmoid)
def hard_sigmoid(net: Network, input: Value, alpha: float, beta: float) -> Output:
    return net.op("HardSigmoid", input, input.scalar(alpha), input.scalar(beta))


@exports(ops.leaky_relu)
def leaky_relu(net: Network, input: Value, alpha: float) -> Value:
    return ops.prelu(input, input.scalar(alpha))


@exports(ops.prelu)
def prelu(net: Network, input: Value, slope: Value) -> Output:
    shape = (1,) * (input.rank - slope.rank) + slope.shape
    if not same(broadcast_shapes(input.shape, shape), input.shape) or not input.dtype.is_float:
        return ops.where(ops.lesser(input, input.scalar(0)), input * slope, input)
    # PRelu would lay a slope of rank 1 along the channels instead of the last axis.
    return net.op("PRelu", input, ops.reshape(slope, shape))
