"""Conditions on casts."""

from bridge.ir import Value, ops
from bridge.ir.types import float16
from bridge.legalize.conditions.registry import condition


@condition("it undoes a cast to float16")
def undoes_half_cast(input: Value) -> bool:
    source = input.node
    rounds = source.op is ops.cast and source.operands[0].dtype.bits > 16
    return input.dtype == float16 and rounds
