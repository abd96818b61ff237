"""Casts that lose nothing."""

from bridge.ir import DataType, Value, ops
from bridge.ir.types import (
    float16,
    float32,
    float64,
    int4,
    int8,
    int32,
    int64,
    uint4,
    uint8,
    uint32,
    uint64,
)
from bridge.legalize.ranges import Ranges
from bridge.lower import shapes

# The types that hold each value of a type, in the order of preference.
WIDER: dict[DataType, tuple[DataType, ...]] = {
    float64: (),
    float32: (),
    float16: (float32,),
    int64: (),
    uint64: (),
    int32: (int64,),
    uint32: (int64, uint64),
    int8: (int32, int64, float32),
    uint8: (int32, uint32, int64, float32),
    int4: (int8, int32, float32),
    uint4: (uint8, int8, int32, float32),
}


def converted(value: Value, dtype: DataType, ranges: Ranges) -> Value:
    """A cast, which undoes an earlier one where that lost nothing."""
    if value.node.op is ops.cast and value.dtype != dtype:
        source = value.node.operands[0]
        if source.dtype == dtype and not dtype.is_float and ranges.of(source).fits(value.dtype):
            return source
    return shapes.cast(value, dtype)
