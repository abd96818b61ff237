"""Conditions on casts and dequantization."""

from bridge.ir import Value, ops
from bridge.ir.types import float16
from bridge.legalize.conditions.registry import condition


@condition("it undoes a cast to float16")
def undoes_half_cast(input: Value) -> bool:
    source = input.node
    rounds = source.op is ops.cast and source.operands[0].dtype.bits > 16
    return input.dtype == float16 and rounds


@condition("its scales cover blocks of one axis, and are shared along the others")
def blocks_of_one_axis(input: Value, scale: Value, zero_point: Value) -> bool:
    wide = [(n, size) for n, size in zip(scale.shape, input.shape, strict=True) if n > 1]
    return len(wide) == 1 and wide[0][0] < wide[0][1]
