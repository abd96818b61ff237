"""Constant tables from keys to values."""

import numpy as np

from bridge.ir import Array, Value, ops
from bridge.ir.op import require
from bridge.ir.types import int32
from bridge.lower import shapes


def lookup(x: Value, keys: Array, values: Array, default: Value) -> Value:
    """The value of each element of x, by binary search. Of equal keys, the first counts."""
    require(keys.ndim == 1 and keys.shape == values.shape, "a table needs one value for each key")
    if not keys.size:
        return shapes.expand(default, x.shape)
    ordered, first = np.unique(keys, return_index=True)
    table, last = ops.constant(ordered, x.dtype), ops.constant(len(ordered) - 1, int32)
    at = shapes.full(x.shape, 0, int32)
    for bit in reversed(range((len(ordered) - 1).bit_length())):
        further = ops.min(at + (1 << bit), last)
        at = ops.where(ops.lesser_or_equal(ops.gather(table, further), x), further, at)
    found = ops.gather(ops.constant(values[first], default.dtype), at)
    return ops.where(ops.equal(ops.gather(table, at), x), found, default)
